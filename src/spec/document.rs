//! From a spec's text and flags to its experiments.

use super::defaults::Defaults;
use super::experiment::{Experiment, ExperimentKeys, StudyReader, Work};
use super::fields::{Fields, Problems};
use super::flags::Recorded;
use super::flags::{Flags, Redirects};
use super::node::{Node, NodeValue, find, put};
use super::relevance::{self, Scope};
use super::settings::Settings;
use super::spelling::{REPORT_KEYS, SECTION_KEYS, is_among};
use super::{axes, figures, flags, prose, repair};
use crate::base::error::{Error, Located, Problem, quoted, suggestion};
use crate::base::limits;
use crate::math::train::Method;
use crate::present::lang::Lang;

pub struct Spec {
    /// As the user wrote it, without the flags that a report appends.
    pub text: String,
    pub flags: Flags,
    /// Where a report keeps its copies of the files that the spec names.
    pub redirects: Redirects,
    pub defaults: Defaults,
    pub lang: Lang,
    pub title: Option<String>,
    pub notes: Option<Located<String>>,
    /// The task as it was set, in Markdown like the notes.
    pub assignment: Option<Located<String>>,
    pub title_page: Option<Vec<(&'static str, String)>>,
    pub listing: Vec<Located<String>>,
    /// What the user's own program printed, to be checked against the first single training.
    pub log: Option<Located<String>>,
    pub templates: Option<Located<String>>,
    pub experiments: Vec<Experiment>,
    /// Of every experiment in the file, also those that `--only` leaves out.
    pub names: Vec<String>,
    /// Where in the text the first `[[experiment]]` begins.
    pub first_table: usize,
    pub warnings: Vec<String>,
}

/// An `[[experiment]]` table, or the whole of a file that has none.
struct ExperimentTable<'a> {
    name: String,
    own: &'a [Node],
    /// With the defaults that it inherits.
    keys: Vec<Node>,
    studies: &'a [StudyReader],
}

fn is_study(studies: &[StudyReader], node: &Node) -> bool {
    studies.iter().any(|study| study.key == node.key)
}

impl Spec {
    /// `name` is the file's, for messages, and `studies` are the tables that an experiment may have.
    /// A spec with mistakes comes back too where it could be
    /// read, so that those in its data can be reported with them.
    pub fn parse(
        name: &str,
        text: &str,
        flags: &Flags,
        studies: &[StudyReader],
    ) -> Result<(Self, Vec<Problem>), Error> {
        let text = text.replace("\r\n", "\n");
        let (text, Recorded { flags, redirects, defaults }) = flags.over_record(name, &text)?;
        let mut problems = Problems::default();
        let Some(top) = repair::parse(name, text, &mut problems) else {
            return Err(Error::Input(problems.into_list(Settings::knows)));
        };
        let sets: Vec<_> =
            flags.set.iter().filter_map(|assignment| problems.keep(flags::setting(assignment))).collect();
        let is_of_report = |node: &&Node| {
            let key = node.key.split('.').next().unwrap_or_default();
            (is_among(REPORT_KEYS, key) && key != "experiment") || matches!(node.key.as_str(), "title" | "notes")
        };
        let mut report: Vec<_> = top.iter().filter(is_of_report).cloned().collect();
        let lang_flag = flags.lang.as_ref().map(|lang| flags::argument("lang", lang));
        sets.iter().filter(is_of_report).cloned().chain(lang_flag).for_each(|node| put(&mut report, node));
        let sets: Vec<_> = sets.iter().filter(|node| !is_of_report(node)).cloned().collect();

        let [title, notes] = ["title", "notes"].map(|key| find(&report, key));
        let mut fields = Fields::new(&report, "of the report", REPORT_KEYS, &mut problems);
        let lang = fields.read("lang", Node::choice).unwrap_or(Lang::English);
        let mut spec = Self {
            text: text.into(),
            redirects,
            defaults,
            lang,
            title: title.and_then(|node| fields.problems.keep(prose::in_language(node, lang))).map(|title| title.value),
            notes: notes.and_then(|node| fields.problems.keep(prose::in_language(node, lang))),
            assignment: fields
                .read("assignment", |node| prose::in_language(node, lang))
                .filter(|text| !text.value.trim().is_empty()),
            title_page: fields.node("title_page").and_then(|node| prose::title_page(node, lang, fields.problems)),
            listing: fields.read("listing", |node| node.each(Node::path)).unwrap_or_default(),
            log: fields.read("log", Node::path),
            templates: fields.read("templates", Node::path),
            experiments: Vec::new(),
            names: Vec::new(),
            first_table: find(&top, "experiment").map_or(usize::MAX, |node| node.key_place.span.start),
            warnings: Vec::new(),
            flags,
        };
        let defaults: Vec<_> =
            top.iter().filter(|node| !is_of_report(node) && node.key != "experiment").cloned().collect();
        let sections = sections(find(&top, "experiment"), &defaults, studies, &mut problems);
        spec.names = sections.iter().map(|section| section.name.clone()).collect();
        spec.read_experiments(name, &defaults, &sections, &sets, &mut problems);
        let mut problems = problems.into_list(Settings::knows);
        problems.sort_by(|a, b| a.place().cmp(&b.place()));
        Ok((spec, problems))
    }

    fn read_experiments(
        &mut self,
        file: &str,
        defaults: &[Node],
        sections: &[ExperimentTable],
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
            if let (Work::Study(..), Some(table)) = (&written.work, find(&section.keys, "sweep")) {
                axes::idle_axes(table, &written.methods()).into_iter().for_each(|problem| problems.add(problem));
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

    fn with_flags(&self, section: &ExperimentTable, sets: &[Node], problems: &mut Problems) -> Experiment {
        let mut keys = section.keys.clone();
        let table = |key: &str, keys: &[Node]| {
            find(keys, key)
                .filter(|node| node.table().is_ok())
                .cloned()
                .unwrap_or_else(|| flags::argument(key, key).with(NodeValue::Table(Vec::new())))
        };
        let mut axes = super::axes::axis_nodes(table("sweep", &keys).table().unwrap_or_default());
        let objective = find(table("sweep", &keys).table().unwrap_or_default(), "objective").cloned();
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
                NodeValue::Bool(false)
            } else {
                NodeValue::Table(axes.into_iter().chain(objective).collect())
            };
            let sweep = table("sweep", &keys).with(value);
            put(&mut keys, sweep);
        }
        if let Some(strategies) = &self.flags.compare {
            let compare = table("compare", &keys);
            put(&mut keys, compare.clone());
            if !strategies.is_empty() {
                let names = strategies.iter().map(|name| flags::argument("strategies", name)).collect();
                put(&mut keys, Node { key: "compare.strategies".into(), ..compare.with(NodeValue::List(names)) });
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
        let typed_axes = flags::argument("sweep", "").with(NodeValue::Table(added));
        super::axes::idle_axes(&typed_axes, &experiment.methods())
            .into_iter()
            .for_each(|problem| problems.add(problem));
        experiment
    }

    fn experiment(&self, section: &ExperimentTable, keys: &[Node], problems: &mut Problems) -> Experiment {
        let of_training = |nodes: &[Node]| {
            let is_setting =
                |node: &&Node| !is_among(SECTION_KEYS, node.key.as_str()) && !is_study(section.studies, node);
            nodes.iter().filter(is_setting).cloned().collect()
        };
        let to_single = section.keys.iter().filter_map(|node| match node.key.as_str() {
            "train" if node.is_off() => Some("train=true".to_owned()),
            key => (is_study(section.studies, node) && !node.is_off()).then(|| format!("{key}=false")),
        });
        let experiment_keys = ExperimentKeys {
            current: fitted_to_neuron(of_training(keys)),
            written: of_training(&section.keys),
            to_single: to_single.collect(),
            defaults: self.defaults,
        };
        let settings = experiment_keys.settings(&[], problems);

        let on = |key| find(keys, key).filter(|node| !node.is_off());
        let trains = find(keys, "train").and_then(|node| problems.keep(node.truth())).unwrap_or(true);
        let tables: Vec<_> = section.studies.iter().filter_map(|study| Some((study, on(study.key)?))).collect();
        let work = match tables[..] {
            _ if !trains => Some(Work::Nothing),
            [] => Some(Work::Single),
            [(study, table)] => {
                (study.read)(table, &experiment_keys, problems).map(|table| Work::Study(study.key, table))
            }
            [(first, _), (second, table), ..] => {
                let (first, second) = (first.key, second.key);
                let help = format!(
                    "make two [[experiment]] tables, with [experiment.{first}] in one and [experiment.{second}] in the other"
                );
                problems.keep(Err(table
                    .key_place
                    .problem(format!("one experiment cannot have both `{first}` and `{second}`"))
                    .help(help)))
            }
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
            keys: experiment_keys,
            settings,
        }
    }
}

impl Experiment {
    fn methods(&self) -> Vec<Method> {
        let mut variants = self.variants();
        // A study that replaces some settings still starts from the experiment's own.
        if matches!(self.work, Work::Study(key, _) if key != "sweep") {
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

fn sections<'a>(
    tables: Option<&'a Node>,
    defaults: &[Node],
    studies: &'a [StudyReader],
    problems: &mut Problems,
) -> Vec<ExperimentTable<'a>> {
    check_spelled_once(defaults, problems);
    if let Some(name) = find(defaults, "name") {
        problems.add(
            name.key_place
                .problem("`name` belongs to an experiment")
                .help("write [[experiment]] above it, or use `title` for the report's heading"),
        );
    }
    let Some(tables) = tables else {
        return vec![ExperimentTable { name: "main".into(), own: &[], keys: defaults.to_vec(), studies }];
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
    let mut sections: Vec<ExperimentTable> = Vec::new();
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
        if own.iter().any(|node| is_study(studies, node)) {
            keys.retain(|node| !is_study(studies, node));
        }
        keys.retain(|node| find(own, &node.key).is_none());
        keys.extend(own.iter().cloned());
        sections.push(ExperimentTable { name: name.unwrap_or_default(), own, keys, studies });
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
        .filter(|node| is_among(SECTION_KEYS, node.key.as_str()))
        .filter_map(|node| node.table().ok())
        .for_each(|inner| check_spelled_once(inner, problems));
}

/// The file's strategy and mode were chosen for its own neuron, and give way to one from a flag that cannot have them.
fn fitted_to_neuron(nodes: Vec<Node>) -> Vec<Node> {
    let works = |nodes: &[Node]| Settings::read(nodes, &mut Problems::default()).method().is_ok();
    if !find(&nodes, "neuron").is_some_and(|neuron| neuron.place.is_on_command_line()) || works(&nodes) {
        return nodes;
    }
    let stays = |node: &&Node| !matches!(node.key.as_str(), "strategy" | "mode") || node.place.is_on_command_line();
    Some(nodes.iter().filter(stays).cloned().collect::<Vec<_>>()).filter(|fewer| works(fewer)).unwrap_or(nodes)
}
