//! Files to start from: a spec for a variant of the lab or for the user's own data, and the templates.

use std::path::{Path, PathBuf};

use crate::base::choice::Choice;
use crate::base::error::{Located, Place, Problem, Result, printable, quoted, suggestion};
use crate::base::limits;
use crate::data::inputs::{Inputs, read_file};
use crate::data::interpret::Purpose;
use crate::data::{
    Ambiguity, Dataset, DatasetCache, Learner, ReadFailure, ReadingNote, Recipe, SampleSource, TableFiles, TargetNeed,
    variant,
};
use crate::math::neuron::NeuronKind;
use crate::model::Coding;
use crate::present::lang::{Lang, say};
use crate::report::{TEMPLATE_NAMES, built_in_template};
use crate::store::create_all;

/// What a new spec is about.
#[derive(Clone, Copy, Debug)]
pub enum Start<'a> {
    /// A variant of the lab, written `NEURON-DATA`: `2-7`, `instar-5`.
    Variant(&'a str),
    /// A data file, which is copied next to the spec.
    Data(&'a Path),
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
struct Draft(String, Lang);

impl Draft {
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
        draft.explained("# listing = [\"neuron.c\"]", "new-listing").line("");
        draft
    }

    fn end(mut self, variant: &str) -> String {
        self.line("")
            .explained("[title_page]", "new-title-page")
            .line(&format!("variant = {}", toml::Value::from(variant)));
        ["university", "faculty", "department", "course", "student", "group", "teacher", "city", "year"]
            .iter()
            .for_each(|key| _ = self.line(&format!("{key} = \"\"")));
        self.0
    }
}

fn parse_variant(text: &str) -> Result<(NeuronKind, u64), Problem> {
    let (neuron, data) = text.trim().rsplit_once(['-', '–']).unwrap_or(("", text));
    let (Ok(data), false) = (data.parse(), neuron.is_empty()) else {
        return Err(Problem::new(format!("{} is not a variant", quoted(text)))
            .help("write the neuron and the data with a hyphen between: 2-7, or instar-7"));
    };
    match neuron {
        "1" => Ok((NeuronKind::Perceptron, data)),
        "2" => Ok((NeuronKind::Sigmoid, data)),
        number if number.parse::<u32>().is_ok() => Err(Problem::new(format!(
            "which neuron has the number {number} is not known: only 1, the perceptron, and 2, the sigmoid, are"
        ))
        .help(format!("give its name, as in instar-{data}; {}", suggestion("", &NeuronKind::names())))),
        name => NeuronKind::named(&name.to_lowercase()).map(|neuron| (neuron, data)).ok_or_else(|| {
            Problem::new(format!("there is no neuron {}", quoted(name))).help(suggestion(name, &NeuronKind::names()))
        }),
    }
}

fn for_variant(text: &str, lang: Lang) -> Result<(String, Option<String>), Problem> {
    let (neuron, data) = parse_variant(text)?;
    let mut draft = Draft::begin(lang, &say!(lang, "new-title"));
    draft.line(&format!("neuron = \"{}\"", neuron.name()));
    match neuron {
        NeuronKind::Perceptron | NeuronKind::Sign => draft.explained("eta = 1", "new-eta"),
        NeuronKind::Sigmoid | NeuronKind::Tanh => draft
            .explained("# eta = 0.5", "new-eta-optional")
            .explained("stop = \"error\"", "new-stop")
            .line("eps = 0.01"),
        _ => &mut draft,
    };
    draft
        .explained("seed = 0", "new-seed")
        .explained("control = { fresh = 8 }", "new-control")
        .line("")
        .line("[dataset]");
    let warning = variant(data).is_none().then(|| say!(lang, "new-unknown-variant", variant = data));
    match &warning {
        None => draft.line(&format!("variant = {data}")),
        Some(warning) => draft
            .line(&format!("# {warning}"))
            .line(&format!("# {}", say!(lang, "new-clusters")))
            .line("clusters = [")
            .line(
                "  { class = 0, center = [-0.4, 0.55], axes = [0.35, 0.2], angle = 120, count = 11, outline = true },",
            )
            .line("  { class = 1, center = [0.45, 0.35], axes = [0.4, 0.2], angle = 30, count = 15, outline = true },")
            .line("]"),
    };
    draft.explained("scale = [1, 1]", "new-scale");
    if neuron.about().geometry == crate::math::neuron::Geometry::Plane {
        draft.explained("standardize = true", "new-standardize");
    }
    Ok((draft.end(text.trim()), warning))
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
fn for_data(path: &Path, name: &str, lang: Lang) -> Result<(String, Option<String>), Problem> {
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

    let mut draft = Draft::begin(lang, &say!(lang, "new-title"));
    draft.line(if is_continuous { "neuron = \"linear\"" } else { "neuron = \"sigmoid\"" });
    draft
        .explained("# eta = 0.5", "new-eta-optional")
        .explained("seed = 0", "new-seed")
        .explained("# control = { split = 0.25 }", "new-split")
        .line("")
        .line("[dataset]")
        .line(&format!("{key} = {}", toml::Value::from(name)));
    let warning = outcome.is_err().then(|| say!(lang, "new-ambiguous", file = name));
    match outcome.map_err(|boxed| *boxed) {
        Ok(data) if data.schema.grid.is_some() => {}
        Ok(data) => reading_keys(&data).iter().for_each(|line| _ = draft.line(line)),
        Err(Ambiguity { evidence, readings, .. }) => {
            draft.line(&format!("# {} ({})", say!(lang, "new-choose"), printable(&evidence).replace('\n', " ")));
            readings.iter().for_each(|(line, meaning)| _ = draft.line(&format!("# {line:<25} # {meaning}")));
        }
    }
    draft.explained("standardize = true", "new-standardize");
    Ok((draft.end(""), warning))
}

/// Writes `lab.toml` into `folder`. It never replaces a file.
pub fn new_spec(folder: &Path, start: Start, lang: Lang) -> Result<Started> {
    let mut files = Vec::new();
    let (text, warning) = match start {
        Start::Variant(variant) => for_variant(variant, lang)?,
        Start::Data(path) => {
            let (name, bytes) = (
                path.file_name().unwrap_or_default().to_string_lossy().into_owned(),
                read_file(path, limits::DATA_BYTES)?,
            );
            let drafted = for_data(path, &name, lang)?;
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
