//! Files to start from: a spec for a variant of the lab or for the user's own data, and the templates.

use std::path::{Path, PathBuf};

use crate::base::choice::Choice;
use crate::base::error::{Located, Place, Problem, Result, quoted, suggestion};
use crate::base::limits;
use crate::data::inputs::{Inputs, read_file};
use crate::data::table::Dialect;
use crate::data::{Recipe, Shelf, Supply, TargetNeed, variant};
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

/// Reads the file as a run would, so that a mistake in it is reported before anything is written.
fn for_data(path: &Path, name: &str, lang: Lang) -> Result<String, Problem> {
    let typed = path.display().to_string();
    let place = Place::of_argument(&typed);
    let recipe = Recipe::of(Supply::File(Located { value: typed, place: place.clone() }, Dialect::default()), place);
    let data = Shelf::new(&Inputs::default()).load(&recipe, None, TargetNeed::Always, 0)?.training;
    let coding = Coding::choose(&data.labels.clone().unwrap_or_default(), &recipe, NeuronKind::Sigmoid, false)
        .map_err(|problem| problem.about(name))?;

    let mut draft = Draft::begin(lang, &say!(lang, "new-title"));
    draft.line(if coding.threshold().is_some() { "neuron = \"sigmoid\"" } else { "neuron = \"linear\"" });
    draft
        .explained("# eta = 0.5", "new-eta-optional")
        .explained("seed = 0", "new-seed")
        .explained("# control = { split = 0.25 }", "new-split")
        .line("")
        .line("[dataset]");
    draft.line(&format!("file = {}", toml::Value::from(name))).explained("standardize = true", "new-standardize");
    Ok(draft.end(""))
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
            let text = for_data(path, &name, lang)?;
            if !same_file::is_same_file(path, folder.join(&name)).unwrap_or(false) {
                files.push((name, bytes));
            }
            (text, None)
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
