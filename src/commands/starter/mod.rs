//! Files to start from: a spec for a variant of the lab or for the user's own data, and the templates.

pub(crate) mod tuning;
pub(crate) mod variant;

use std::path::{Path, PathBuf};

use crate::base::choice::Choice;
use crate::base::digits::shortest;
use crate::base::error::{Located, Place, Problem, Result, printable, quoted, suggestion};
use crate::base::limits;
use crate::data::inputs::{Inputs, read_file};
use crate::data::interpret::Purpose;
use crate::data::{
    self, Ambiguity, Cluster, ClusterShape, Dataset, DatasetCache, Evidence, Learner, ReadFailure, ReadingNote, Recipe,
    SampleSource, TableFiles, TargetNeed,
};
use crate::math::neuron::NeuronKind;
use crate::model::Coding;
use crate::present::lang::{Lang, say, sentences};
use crate::report::{TEMPLATE_NAMES, built_in_template};
use crate::spec::weight_number;
use crate::store::create_all;
use crate::studies::names::neuron_title;
use tuning::LabTerms;
use variant::{parse_scale, parse_variant, seed_of, stand_in};

/// What a new spec is about.
#[derive(Clone, Copy, Debug)]
pub enum Start<'a> {
    /// A variant of the lab, written `NEURON-DATA`: `2-7`, `instar-5`.
    Variant(&'a str),
    /// A data file, which is copied next to the spec.
    Data(&'a Path),
}

/// What makes a new spec one student's own.
#[derive(Clone, Debug, Default)]
pub struct Personal {
    /// For a variant, x1m and x2m, written `5,200`.
    pub scale: Option<String>,
    /// For the title page, and for the seed if none is given.
    pub student: Option<String>,
    /// Of the data and the start.
    pub seed: Option<u64>,
}

impl Personal {
    fn seed(&self) -> u64 {
        self.seed.or(self.student.as_deref().map(seed_of)).unwrap_or(0)
    }
}

/// A spec that has been written.
#[derive(Debug)]
pub struct Started {
    /// Its path.
    pub spec: PathBuf,
    /// What the user should know before running it.
    pub warning: Option<String>,
}

/// A spec's text, with its comments in the user's language.
struct SpecWriter(String, Lang);

impl SpecWriter {
    fn line(&mut self, line: &str) -> &mut Self {
        self.0 = format!("{}{line}\n", self.0);
        self
    }

    fn explained(&mut self, line: &str, comment: &str) -> &mut Self {
        self.line(&format!("{line:<27} # {}", say!(self.1, comment)))
    }

    fn begin(lang: Lang, title: &str) -> Self {
        let mut draft = Self(String::new(), lang);
        draft.line(&format!("lang = \"{}\"", lang.name())).line(&format!("title = {}", toml::Value::from(title)));
        draft.explained("# listing = [\"neuron.c\"]", "new-listing");
        draft
    }

    /// Ends with the heading of the dataset.
    fn training(&mut self, terms: &LabTerms) -> &mut Self {
        let mut has_start = false;
        for (key, value) in &terms.keys {
            let line = format!("{key} = {value}");
            match key.as_str() {
                "eta" | "seed" => self.explained(&line, &format!("new-{key}")),
                "stop" if value.contains("error") => self.explained(&line, "new-stop"),
                _ if weight_number(key).is_some() && !std::mem::replace(&mut has_start, true) => {
                    self.explained(&line, "new-start")
                }
                _ => self.line(&line),
            };
        }
        self.explained("control = { fresh = 8 }", "new-control").line("").line("[dataset]")
    }

    fn end(mut self, variant: &str, personal: &Personal) -> String {
        self.line("")
            .explained("[title_page]", "new-title-page")
            .line(&format!("variant = {}", toml::Value::from(variant)));
        for key in ["university", "faculty", "department", "course", "student", "group", "teacher", "city", "year"] {
            let value = personal.student.as_deref().filter(|_| key == "student").unwrap_or_default();
            self.line(&format!("{key} = {}", toml::Value::from(value)));
        }
        self.0
    }
}

fn cluster_line(cluster: &Cluster) -> String {
    let Cluster { shape, center, angle, count, class } = cluster;
    let axes = if let ClusterShape::Ellipse { axes, .. } = shape { *axes } else { [1.0; 2] };
    format!(
        "  {{ class = {class}, center = {center:?}, axes = {axes:?}, angle = {angle}, count = {count}, outline = true }},\n"
    )
}

/// The lab for this data, trained before it is returned. Some draws of the points cannot be learned, and then
/// the next seeds are tried, unless the user has named one.
fn tuned_lab(neuron: NeuronKind, dataset: &str, personal: &Personal) -> Result<LabTerms> {
    let first = personal.seed();
    for seed in first..first + if personal.seed.is_some() { 1 } else { 10 } {
        let terms = LabTerms { dataset: dataset.into(), ..LabTerms::of_lab(neuron) }.with("seed", seed.to_string());
        if let Some(tuned) = terms.tuned(true)? {
            return Ok(tuned);
        }
    }
    let message = format!("no rate was found with which the `{}` neuron learns this data", neuron.name());
    Err(Problem::new(message).help("try another --seed, or a --scale nearer to 1,1").into())
}

/// The lab's task for this variant, in Markdown. It names a scale only if one was set.
fn assignment(variant: &str, neuron: NeuronKind, data: u64, scale: Option<[f64; 2]>, lang: Lang) -> String {
    let neuron = neuron_title(neuron, lang);
    let given = sentences([
        Some(say!(lang, "assignment-variant", variant = variant, neuron = neuron, data = data.to_string())),
        scale.map(|[first, second]| {
            say!(lang, "assignment-scale", first = lang.exact(first), second = lang.exact(second))
        }),
        data::variant(data).is_none().then(|| say!(lang, "assignment-stand-in")),
    ]);
    let steps = ["assignment-program", "assignment-train", "assignment-test"];
    let steps: String = (1..).zip(steps).map(|(number, step)| format!("\n{number}. {}", say!(lang, step))).collect();
    format!("{given}{steps}")
}

fn for_variant(text: &str, personal: &Personal, lang: Lang) -> Result<(String, Option<String>)> {
    let (neuron, data) = parse_variant(text)?;
    let given_scale = personal.scale.as_deref().map(parse_scale).transpose()?;
    let scale = given_scale.unwrap_or([1.0; 2]);
    let scale = format!("scale = [{}, {}]", shortest(scale[0]), shortest(scale[1]));
    let warning = data::variant(data).is_none().then(|| say!(lang, "new-unknown-variant", variant = data));
    let source = match &warning {
        None => format!("variant = {data}"),
        Some(warning) => {
            let clusters: String = stand_in(data).iter().map(cluster_line).collect();
            format!("# {warning}\n# {}\nclusters = [\n{clusters}]", say!(lang, "new-clusters"))
        }
    };
    let terms = tuned_lab(neuron, &format!("{source}\n{scale}\n"), personal)?;

    let mut draft = SpecWriter::begin(lang, &say!(lang, "new-title"));
    draft.explained("# log = \"log.txt\"", "new-log");
    let assignment = assignment(text.trim(), neuron, data, given_scale, lang);
    draft.line("assignment = '''").line(&assignment).explained("'''", "new-assignment").line("");
    draft.training(&terms).line(&source);
    draft.explained(&scale, "new-scale");
    if terms.standardizes {
        draft.explained("standardize = true", "new-must-standardize");
    }
    Ok((draft.end(text.trim(), personal), warning))
}

/// The keys that state how a table was read. Columns go by position, which any encoding leaves alone.
fn reading_keys(data: &Dataset) -> Vec<String> {
    const MOST_LISTED: usize = 16;
    let schema = &data.schema;
    let list = |columns: &[usize]| toml::Value::from(columns.iter().map(|&at| at as i64 + 1).collect::<Vec<_>>());
    let of_note = |note: &ReadingNote| match note {
        ReadingNote::Encoding(name) => Some(format!("encoding = {}", toml::Value::from(*name))),
        ReadingNote::Sheet(name) => Some(format!("sheet = {}", toml::Value::from(name.as_str()))),
        ReadingNote::Transposed => Some("transpose = true".into()),
        ReadingNote::ClassPerBlock => Some("blocks = true".into()),
        _ => None,
    };
    let uses_all = schema.inputs.len() + schema.target_columns().len() == schema.columns;
    let inputs =
        (!uses_all || schema.inputs.len() <= MOST_LISTED).then(|| format!("inputs = {}", list(&schema.input_columns)));
    let target = match schema.target_columns() {
        [] => None,
        [only] => Some(format!("target = {}", only + 1)),
        several => Some(format!("target = {}", list(several))),
    };
    data.notes.iter().filter_map(of_note).chain(inputs).chain(target).collect()
}

/// Reads the file as a run would, so that a mistake in it is reported before anything is written.
/// Returns the spec, and a warning if the user must first choose between two readings in it.
fn for_data(path: &Path, name: &str, personal: &Personal, lang: Lang) -> Result<(String, Option<String>), Problem> {
    let typed = path.display().to_string();
    let place = Place::of_argument(&typed);
    let file = Located { value: typed, place: place.clone() };
    let inputs = Inputs { region: lang.region(), ..Inputs::default() };
    let purpose = Purpose::Training(Learner { need: TargetNeed::Always, has_bias: true });
    let read = |recipe: &Recipe| DatasetCache::new(&inputs).read(recipe, &purpose);

    let as_glyphs = Recipe::of(SampleSource::Glyphs(vec![file.clone()]), place.clone());
    let as_table = Recipe::of(SampleSource::Files(TableFiles::one(file)), place.clone());
    let (key, recipe, outcome) = match read(&as_table) {
        Err(ReadFailure::Broken(problem)) => match read(&as_glyphs) {
            Ok(data) if data.count() > 1 => ("glyphs", as_glyphs, Ok(data)),
            _ => return Err(place.locate(problem)),
        },
        Err(ReadFailure::Ambiguous(ambiguity)) => ("file", as_table, Err(ambiguity)),
        Ok(data) => ("file", as_table, Ok(data)),
    };
    let is_continuous = |data: &Dataset| {
        let coding = Coding::choose(data, &recipe, NeuronKind::Sigmoid, false);
        coding.map(|coding| coding.threshold().is_none()).map_err(|problem| problem.about(name))
    };
    let is_continuous = outcome.as_ref().map_or(Ok(false), is_continuous)?;

    let mut draft = SpecWriter::begin(lang, &say!(lang, "new-title"));
    draft.line("").line(if is_continuous { "neuron = \"linear\"" } else { "neuron = \"sigmoid\"" });
    draft
        .explained("# eta = 0.5", "new-eta-optional")
        .explained(&format!("seed = {}", personal.seed()), "new-seed")
        .explained("# control = { split = 0.25 }", "new-split")
        .line("")
        .line("[dataset]")
        .line(&format!("{key} = {}", toml::Value::from(name)));
    let warning = outcome.is_err().then(|| say!(lang, "new-ambiguous", file = name));
    match outcome.map_err(|boxed| *boxed) {
        Ok(data) if data.schema.grid.is_some() => {}
        Ok(data) => reading_keys(&data).iter().for_each(|line| _ = draft.line(line)),
        Err(Ambiguity { evidence: Evidence { doubt, subject }, readings, .. }) => {
            let subject = printable(&subject).replace('\n', " ");
            let seen = say!(lang, &format!("doubt-{}", doubt.name()), subject = subject);
            draft.line(&format!("# {} ({seen})", say!(lang, "new-choose")));
            for (line, meaning) in readings {
                draft.explained(&format!("# {line}"), &format!("reading-{}", meaning.name()));
            }
        }
    }
    draft.explained("standardize = true", "new-standardize");
    Ok((draft.end("", personal), warning))
}

/// Writes `lab.toml` into `folder`. It never replaces a file.
pub fn new_spec(folder: &Path, start: Start, personal: &Personal, lang: Lang) -> Result<Started> {
    let mut files = Vec::new();
    let (text, warning) = match start {
        Start::Variant(variant) => for_variant(variant, personal, lang)?,
        Start::Data(path) => {
            let (name, bytes) = (
                path.file_name().unwrap_or_default().to_string_lossy().into_owned(),
                read_file(path, limits::DATA_BYTES)?,
            );
            let drafted = for_data(path, &name, personal, lang)?;
            if !same_file::is_same_file(path, folder.join(&name)).unwrap_or(false) {
                files.push((name, bytes));
            }
            drafted
        }
    };
    files.insert(0, ("lab.toml".into(), text.into_bytes()));
    Ok(Started { spec: create_all(folder, &files)?.swap_remove(0), warning })
}

/// Writes the named built-in templates, or all if none is named, into `folder`. It never replaces a file.
pub fn export_templates(folder: &Path, names: &[String]) -> Result<Vec<PathBuf>> {
    let names: Vec<&str> =
        if names.is_empty() { TEMPLATE_NAMES.to_vec() } else { names.iter().map(String::as_str).collect() };
    let file = |name: &str| {
        built_in_template(name).map(|text| (name.to_owned(), text.into())).ok_or_else(|| {
            Problem::new(format!("there is no template {}", quoted(name))).help(suggestion(name, TEMPLATE_NAMES))
        })
    };
    create_all(folder, &names.into_iter().map(file).collect::<Result<Vec<_>, _>>()?)
}

/// A lab that works, for whoever has no spec yet. It states no task, since its neuron and data are there to be changed.
pub(crate) fn example(lang: Lang) -> Result<String> {
    let (source, personal) = ("variant = 7", Personal::default());
    let mut draft = SpecWriter::begin(lang, &say!(lang, "new-title"));
    draft.line("").training(&tuned_lab(NeuronKind::Sigmoid, &format!("{source}\n"), &personal)?).line(source);
    Ok(draft.end("", &personal))
}
