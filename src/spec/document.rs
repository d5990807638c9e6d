//! From a spec's text and flags to its experiments.

use super::fields::{Fields, Problems};
use super::flags::Recorded;
use super::node::{Node, Value, find, put};
use super::relevance::{self, Scope};
use super::settings::{REPORT_KEYS, SECTION_KEYS};
use super::{
    Comparison, Defaults, Experiment, Flags, Settings, Spec, Sweep, Work, figures, flags, prose, repair, sweep,
};
use crate::base::error::{Error, Problem, quoted, suggestion};
use crate::base::limits;
use crate::math::train::Method;
use crate::present::lang::Lang;

/// An `[[experiment]]` table, or the whole of a file that has none.
struct Section<'a> {
    name: String,
    own: &'a [Node],
    /// With the defaults that it inherits.
    keys: Vec<Node>,
}

impl Spec {
    /// `name` is the file's, for messages. A spec with mistakes comes back too where it could be
    /// read, so that those in its data can be reported with them.
    pub fn parse(name: &str, text: &str, flags: &Flags) -> Result<(Self, Vec<Problem>), Error> {
        let text = text.replace("\r\n", "\n");
        let (text, Recorded { flags, redirects, defaults }) = flags.over_record(name, &text)?;
        let mut problems = Problems::default();
        let Some(top) = repair::parse(name, text, &mut problems) else {
            return Err(Error::Input(problems.0));
        };
        let sets: Vec<_> =
            flags.set.iter().filter_map(|assignment| problems.keep(flags::setting(assignment))).collect();
        let is_of_report = |node: &&Node| {
            REPORT_KEYS[..4].contains(&node.key.split('.').next().unwrap_or_default())
                || matches!(node.key.as_str(), "title" | "notes")
        };
        let mut report: Vec<_> = top.iter().filter(is_of_report).cloned().collect();
        let lang_flag = flags.lang.as_ref().map(|lang| flags::argument("lang", lang));
        sets.iter().filter(is_of_report).cloned().chain(lang_flag).for_each(|node| put(&mut report, node));
        let sets: Vec<_> = sets.iter().filter(|node| !is_of_report(node)).cloned().collect();

        let mut fields = Fields::new(&report, "of the report", &mut problems);
        let lang = fields.read("lang", Node::choice).unwrap_or(Lang::English);
        let mut spec = Self {
            text: text.into(),
            redirects,
            defaults,
            lang,
            title: fields.read("title", |node| prose::in_language(node, lang)).map(|title| title.value),
            notes: fields.read("notes", |node| prose::in_language(node, lang)),
            title_page: fields.node("title_page").and_then(|node| prose::title_page(node, lang, fields.problems)),
            listing: fields.read("listing", |node| node.each(Node::path)).unwrap_or_default(),
            templates: fields.read("templates", Node::path),
            experiments: Vec::new(),
            names: Vec::new(),
            first_table: find(&top, "experiment").map_or(usize::MAX, |node| node.key_place.span.start),
            warnings: Vec::new(),
            flags,
        };
        let defaults: Vec<_> =
            top.iter().filter(|node| !is_of_report(node) && node.key != "experiment").cloned().collect();
        let sections = sections(find(&top, "experiment"), &defaults, &mut problems);
        spec.names = sections.iter().map(|section| section.name.clone()).collect();
        spec.read_experiments(name, &defaults, &sections, &sets, &mut problems);
        problems.0.sort_by(|a, b| a.place().cmp(&b.place()));
        Ok((spec, problems.0))
    }

    fn read_experiments(
        &mut self,
        file: &str,
        defaults: &[Node],
        sections: &[Section],
        sets: &[Node],
        problems: &mut Problems,
    ) {
        let studies = self.flags.sweep.is_some() || self.flags.compare.is_some();
        match &self.flags.only {
            Some(only) if !self.names.contains(only) => problems.add(
                flags::argument("", only)
                    .place
                    .problem(format!("{file} has no experiment named {}", quoted(only)))
                    .help(suggestion(only, &self.names)),
            ),
            None if studies && sections.len() > 1 => problems.add(
                Problem::new(format!("this command needs one experiment, and {file} has {}", sections.len()))
                    .help(format!("pick one with --only: {}", self.names.join(", "))),
            ),
            _ => {}
        }

        let (mut scopes, mut methods_run) = (Vec::new(), Vec::new());
        for section in sections {
            let is_run = self.flags.only.as_ref().map_or(!studies || sections.len() == 1, |only| *only == section.name);
            let is_changed = studies || !sets.is_empty();
            // Conflicts count only in what is run, since a flag may have settled them.
            let mut as_written = Problems::default();
            let written =
                self.experiment(section, &section.keys, if is_run && is_changed { &mut as_written } else { problems });
            scopes.push(Scope { own: section.own, methods: written.methods() });
            if let (Work::Sweep(_), Some(table)) = (&written.work, find(&section.keys, "sweep")) {
                Sweep::idle_axes(table, &written.methods()).into_iter().for_each(|problem| problems.add(problem));
            }
            if !is_run {
                continue;
            }
            let experiment = if is_changed { self.with_flags(section, sets, problems) } else { written };
            experiment.check_runnable(file, problems);
            methods_run.extend(experiment.methods());
            self.experiments.push(experiment);
        }
        if !sections.is_empty() {
            relevance::check(defaults, &scopes).into_iter().for_each(|problem| problems.add(problem));
        }
        let idle = sets.iter().filter_map(|node| {
            Some(format!("--set {} has no effect: {}", node.key, relevance::why_always_idle(&node.key, &methods_run)?))
        });
        self.warnings.extend(idle);
    }

    fn with_flags(&self, section: &Section, sets: &[Node], problems: &mut Problems) -> Experiment {
        let mut keys = section.keys.clone();
        let table = |key: &str, keys: &[Node]| {
            find(keys, key)
                .filter(|node| node.table().is_ok())
                .cloned()
                .unwrap_or_else(|| flags::argument(key, key).with(Value::Table(Vec::new())))
        };
        let mut axes = sweep::axis_nodes(table("sweep", &keys).table().unwrap_or_default());
        let had_axes = !axes.is_empty();
        axes.retain(|axis| find(sets, &axis.key).is_none());
        let added: Vec<_> =
            self.flags.sweep.iter().flatten().filter_map(|axis| problems.keep(flags::axis(axis))).collect();
        for axis in &added {
            if find(sets, &axis.key).is_some() {
                problems.add(
                    axis.key_place
                        .problem(format!("`{}` is both swept and fixed with --set", axis.key))
                        .help("keep one of the two"),
                );
            }
            put(&mut axes, axis.clone());
        }
        if self.flags.sweep.is_some() || had_axes {
            let value = if axes.is_empty() && self.flags.sweep.as_ref().is_none_or(|axes| axes.len() > added.len()) {
                Value::Bool(false)
            } else {
                Value::Table(axes)
            };
            let sweep = table("sweep", &keys).with(value);
            put(&mut keys, sweep);
        }
        if let Some(strategies) = &self.flags.compare {
            let compare = table("compare", &keys);
            put(&mut keys, compare.clone());
            if !strategies.is_empty() {
                let names = strategies.iter().map(|name| flags::argument("strategies", name)).collect();
                put(&mut keys, Node { key: "compare.strategies".into(), ..compare.with(Value::List(names)) });
            }
        }
        // The section's own words and pictures are about another run.
        let replaced: &[&str] = match (&self.flags.sweep, &self.flags.compare) {
            (Some(_), _) => &["compare", "figures", "published", "train", "notes"],
            (_, Some(_)) => &["sweep", "figures", "published", "train", "notes"],
            _ => &[],
        };
        keys.retain(|node| !replaced.contains(&node.key.as_str()));
        sets.iter().for_each(|node| put(&mut keys, node.clone()));
        let experiment = self.experiment(section, &keys, problems);
        let typed_axes = flags::argument("sweep", "").with(Value::Table(added));
        Sweep::idle_axes(&typed_axes, &experiment.methods()).into_iter().for_each(|problem| problems.add(problem));
        experiment
    }

    fn experiment(&self, section: &Section, keys: &[Node], problems: &mut Problems) -> Experiment {
        let settings = Settings::read(keys, problems);
        let on = |key| find(keys, key).filter(|node| !node.is_off());
        let trains = find(keys, "train").and_then(|node| problems.keep(node.truth())).unwrap_or(true);
        let work = match (on("sweep"), on("compare")) {
            _ if !trains => Some(Work::Nothing),
            (Some(_), Some(compare)) => problems.keep(Err(compare.key_place.problem("one experiment cannot be both a sweep and a comparison").help("make two [[experiment]] tables, with [experiment.sweep] in one and [experiment.compare] in the other"))),
            (Some(table), None) => Sweep::read(table, keys, problems).map(Work::Sweep),
            (None, Some(table)) => Comparison::read(table, keys, &settings, problems).map(Work::Comparison),
            (None, None) => Some(Work::Single),
        };
        let full_trace = find(keys, "full_trace").and_then(|node| problems.keep(node.truth()));
        let mut text = |key| problems.keep(prose::in_language(find(keys, key)?, self.lang));
        Experiment {
            name: section.name.clone(),
            title: text("title").map(|title| title.value),
            notes: text("notes"),
            figures: find(keys, "figures").map(|node| figures::read(node, problems)),
            published: on("published").map(|node| prose::published(node, self.lang, problems)).unwrap_or_default(),
            full_trace: full_trace.unwrap_or(self.defaults == Defaults::Format1),
            work: work.unwrap_or(Work::Broken),
            settings,
        }
    }
}

impl Experiment {
    /// The settings of everything that it trains or draws.
    pub fn variants(&self) -> Vec<&Settings> {
        match &self.work {
            Work::Broken => Vec::new(),
            Work::Nothing | Work::Single => vec![&self.settings],
            Work::Sweep(sweep) => sweep.variants.iter().collect(),
            Work::Comparison(comparison) => comparison.contenders.iter().map(|contender| &contender.settings).collect(),
        }
    }

    fn methods(&self) -> Vec<Method> {
        let mut variants = self.variants();
        if matches!(self.work, Work::Comparison(_)) {
            variants.push(&self.settings);
        }
        variants
            .into_iter()
            .filter(|settings| settings.is_whole)
            .filter_map(|settings| settings.method().ok())
            .collect()
    }

    fn check_runnable(&self, file: &str, problems: &mut Problems) {
        let variants = self.variants();
        if variants.iter().all(|settings| settings.is_whole && settings.method().is_err()) {
            variants
                .iter()
                .take(1)
                .filter_map(|settings| settings.method().err())
                .for_each(|conflict| problems.add(conflict));
        }
        if !matches!(self.work, Work::Nothing) && variants.iter().any(|settings| !settings.gives("dataset")) {
            let whose = if self.name == "main" {
                file.to_owned()
            } else {
                format!("the experiment {} in {file}", quoted(&self.name))
            };
            problems.add(
                Problem::new(format!("{whose} has no `dataset`"))
                    .help("add, above the first [table]: dataset = \"points.csv\""),
            );
        }
    }
}

fn sections<'a>(tables: Option<&'a Node>, defaults: &[Node], problems: &mut Problems) -> Vec<Section<'a>> {
    check_spelled_once(defaults, problems);
    if let Some(name) = find(defaults, "name") {
        problems.add(
            name.key_place
                .problem("`name` belongs to an experiment")
                .help("write [[experiment]] above it, or use `title` for the report's heading"),
        );
    }
    let Some(tables) = tables else {
        return vec![Section { name: "main".into(), own: &[], keys: defaults.to_vec() }];
    };
    if !(1..=limits::EXPERIMENTS).contains(&tables.items().len()) {
        problems.add(
            tables
                .key_place
                .problem(format!(
                    "the spec has {} experiments, and must have 1 to {}",
                    tables.items().len(),
                    limits::EXPERIMENTS
                ))
                .help("use [sweep] for many runs of one kind"),
        );
        return Vec::new();
    }
    let mut sections: Vec<Section> = Vec::new();
    for table in tables.items() {
        let Some(own) = problems.keep(table.table()) else { continue };
        check_spelled_once(own, problems);
        let named = find(own, "name").ok_or_else(|| {
            table.place.problem("this experiment has no name").help("add, for example: name = \"first\"")
        });
        let name = problems.keep(
            named.and_then(|node| prose::experiment_name(node, sections.iter().map(|section| section.name.as_str()))),
        );
        let mut keys = defaults.to_vec();
        // A study of its own replaces an inherited one of either kind.
        if own.iter().any(|node| matches!(node.key.as_str(), "sweep" | "compare")) {
            keys.retain(|node| !matches!(node.key.as_str(), "sweep" | "compare"));
        }
        keys.retain(|node| find(own, &node.key).is_none());
        keys.extend(own.iter().cloned());
        sections.push(Section { name: name.unwrap_or_default(), own, keys });
    }
    sections
}

/// TOML refuses a repeated key, but cannot know that `nu` and `eta` are one.
fn check_spelled_once(nodes: &[Node], problems: &mut Problems) {
    if let Some(second) = nodes.iter().filter(|node| node.key == "eta").nth(1) {
        problems.add(
            second
                .key_place
                .problem("the learning rate is given twice")
                .help("`eta`, `nu` and `\"η\"` are one key: keep one of them"),
        );
    }
    nodes
        .iter()
        .filter(|node| SECTION_KEYS.contains(&node.key.as_str()))
        .filter_map(|node| node.table().ok())
        .for_each(|inner| check_spelled_once(inner, problems));
}
