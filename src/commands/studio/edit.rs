//! What a click on the page does to the spec's text.

use serde::{Deserialize, Serialize};
use toml_edit::{Array, Item, Value};

use super::document::{Document, push_row, put, remove_row, replace_entries};
use super::draft::{Draft, OpenDraft};
use super::reconcile::{STANDARDIZE, key_of, reconcile};
use super::samples::{HandSample, HandSamples, labelled};
use super::workspace::Workspace;
use crate::base::choice::Choice;
use crate::base::digits::shortest;
use crate::base::error::{Problem, Result, printable, quoted};
use crate::base::limits;
use crate::data::{Control, PixelGrid, SampleSource, glyphs, number, same_label};
use crate::math::parameter::Allowed;
use crate::present::lang::Lang;
use crate::spec::{FigureSpec, Knob, NodeValue, Settings, setting, weight_number};
use crate::studies::single::figures;

const FIRST_GLYPHS: &str =
    "\nT:\nXXXXX\n..X..\n..X..\n..X..\n..X..\n..X..\n..X..\n\nL:\nX....\nX....\nX....\nX....\nX....\nX....\nXXXXX\n";

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
enum Edit {
    /// Arguments of `--set`.
    Set {
        assignments: Vec<String>,
    },
    Language {
        lang: String,
    },
    /// With no `at` a new one; with no `x` none.
    Sample {
        at: Option<usize>,
        x: Option<Vec<f64>>,
        class: String,
    },
    EmptyPlane,
    FirstGlyphs,
    Table {
        name: String,
    },
}

#[derive(Deserialize)]
pub struct EditRequest {
    draft: Draft,
    edit: Edit,
}

#[derive(Serialize)]
pub struct Edited {
    text: String,
    /// The keys that had to give way.
    retired: Vec<String>,
}

struct Editor<'a> {
    workspace: &'a Workspace,
    open: &'a OpenDraft,
    document: Document,
    retired: Vec<String>,
}

fn toml_value(text: &str) -> Value {
    text.parse().unwrap_or_else(|_| text.into())
}

/// A number as the page prints it, or as people type it. In a count, `1,000` is left to be refused.
fn plainly(assignment: &str) -> String {
    let (key, value) = assignment.split_once('=').unwrap_or_default();
    let is_real = Knob::named(key).is_some_and(|(_, allowed)| !matches!(allowed, Allowed::Whole(..)));
    number(value.trim())
        .filter(|_| is_real)
        .map_or_else(|| assignment.into(), |meant| format!("{key}={}", shortest(meant)))
}

fn row_of(cells: impl IntoIterator<Item = Value>) -> Value {
    Value::Array(cells.into_iter().collect()).decorated("\n  ", "")
}

fn row(HandSample { x, class }: &HandSample) -> Value {
    let label = class.parse::<i64>().ok().filter(|whole| whole.to_string() == *class).map_or(class.into(), Value::from);
    row_of(x.iter().map(|&x| toml_value(&shortest(x))).chain((!class.is_empty()).then_some(label)))
}

fn rows(names: &[String], samples: &[HandSample]) -> Value {
    let mut array = Array::new();
    let header = (!names.is_empty()).then(|| row_of(names.iter().map(Value::from)));
    header.into_iter().chain(samples.iter().map(row)).for_each(|row| array.push_formatted(row));
    array.set_trailing_comma(true);
    array.set_trailing("\n");
    array.into()
}

/// The comments of `old`, a text of glyphs, come first.
fn drawn(samples: &[HandSample], grid: PixelGrid, old: &str) -> Value {
    let glyph = |HandSample { x, class }: &HandSample| {
        let line =
            |row: &[f64]| row.iter().map(|&ink| if ink > 0.0 { 'X' } else { '.' }).chain(['\n']).collect::<String>();
        format!("\n{class}:\n{}", x.chunks(grid.columns).map(line).collect::<String>())
    };
    let comments: String =
        old.lines().filter(|line| glyphs::is_comment(line)).map(|line| format!("{line}\n")).collect();
    (comments + &samples.iter().map(glyph).collect::<String>()[1..]).into()
}

impl Editor<'_> {
    fn reopened(&self) -> Result<OpenDraft> {
        Draft { text: self.document.to_string(), experiment: Some(self.open.experiment().name.clone()) }
            .open(self.workspace)
    }

    fn retire(&mut self, keys: impl IntoIterator<Item = String>) {
        for key in keys {
            self.document.set(&key, None);
            self.retired.push(key);
        }
    }

    /// The run becomes the one that these arguments of `--set` would give.
    fn set(&mut self, assignments: &[String]) -> Result<()> {
        let assignments: Vec<_> = assignments.iter().map(|assignment| plainly(assignment)).collect();
        for assignment in &assignments {
            let node = setting(assignment)?;
            if !Settings::knows(node.key.split('.').next().unwrap_or_default()) {
                return Err(Problem::new(format!("{} is no key of a training", quoted(&node.key)))
                    .help("type it in the spec")
                    .into());
            }
            let is_default = node.is_auto() || matches!(&node.value, NodeValue::List(items) if items.is_empty());
            self.document.set(&node.key, (!is_default).then(|| toml_value(&node.to_toml())));
        }
        let reconciled = reconcile(self.open.experiment(), &self.open.planner(), &assignments);
        self.retire(reconciled.retired);

        // A key from the top level that only this experiment could use has now lost its use.
        let changed = self.reopened()?;
        let touched = assignments.iter().map(|own| key_of(own)).chain(self.retired.iter().map(String::as_str));
        for key in touched.filter(|key| changed.problems.iter().any(|problem| problem.is_about_idle(key))) {
            self.document.retire_default(key);
        }
        // Written in the file, a rate or a weight would change whether the inputs are standardised.
        let changed = self.reopened()?;
        let standardizes = changed.plan(&changed.planner()).ok().map(|plan| plan.prepared.transform.standardizes());
        if let Some((meant, _)) = reconciled.standardizes.zip(standardizes).filter(|(meant, got)| meant != got) {
            self.document.set(STANDARDIZE, Some(meant.into()));
        }
        Ok(())
    }

    fn write_rows(&mut self, value: Option<Value>, inputs: usize) {
        let dataset = self.document.table("dataset");
        if let Some(value) = value {
            replace_entries(dataset, &["standardize", "positive"], "rows", value);
        }
        // Stated, so that no few points can be taken for row numbers or for values to fit.
        put(dataset, "inputs", Value::from_iter(1..=inputs as i64));
        put(dataset, "target", (inputs as i64 + 1).into());
        put(dataset, "task", "classify".into());
    }

    /// Control points that came from the old source, or are in its units or its order of columns, are written out too.
    fn keep_control_points(&mut self) -> Result<()> {
        let settings = &self.open.experiment().settings;
        let data = self.open.planner().whole_data(settings)?;
        let schema = &data.training.schema;
        let is_same_layout = schema.scale.is_none()
            && schema.input_columns.iter().chain(schema.target_columns()).copied().eq(0..schema.columns);
        if matches!(settings.control, Some(Control::Fresh(_))) || !is_same_layout {
            let points = data.control.filter(|data| data.count() <= limits::HAND_POINTS);
            points.iter().for_each(|data| put(self.document.home("control"), "control", rows(&[], &labelled(data))));
        }
        Ok(())
    }

    fn change_sample(&mut self, at: Option<usize>, new: Option<HandSample>) -> Result<()> {
        let refusal = |message: &str, help: &str| Err(Problem::new(message).help(help).into());
        let Some(mut hand) = HandSamples::of(&self.open.experiment().settings, &self.open.planner(), None) else {
            return refusal("these samples cannot be changed by hand", "change them in their file");
        };
        let (count, most) =
            (hand.samples.len(), if hand.grid.is_some() { limits::HAND_GLYPHS } else { limits::HAND_POINTS });
        if at.is_some_and(|at| at >= count) || new.as_ref().is_some_and(|new| new.x.len() != hand.inputs()) {
            return refusal("the samples have changed meanwhile", "try again");
        } else if new.as_ref().is_some_and(|new| new.class.is_empty()) {
            return refusal("a class needs a name", "type one");
        } else if at.is_none() && count >= most {
            return refusal(&format!("at most {most} samples can be made by hand"), "keep more of them in a file");
        }
        if let Some(grid) = hand.grid {
            hand.samples.splice(at.map_or(count..count, |at| at..at + 1), new);
            if hand.samples.is_empty() {
                return refusal("the last glyph gives the grid its size", "draw another one first");
            }
            let source = self.open.experiment().settings.dataset.as_ref().map(|recipe| &recipe.source);
            let old = if let Some(SampleSource::DrawnGlyphs(text)) = source { text.as_str() } else { "" };
            replace_entries(
                self.document.table("dataset"),
                &["standardize", "positive"],
                "glyphs",
                drawn(&hand.samples, grid, old),
            );
            let changed = self.reopened()?;
            let read = HandSamples::of(&changed.experiment().settings, &changed.planner(), None);
            let is_alike = |read: HandSamples| {
                read.samples.len() == hand.samples.len()
                    && read.samples.iter().zip(&hand.samples).all(|(a, b)| same_label(&a.class, &b.class))
            };
            return if read.is_some_and(is_alike) {
                Ok(())
            } else {
                refusal("this name would not be read as a class", "use letters or digits")
            };
        }
        if !hand.are_rows {
            self.keep_control_points()?;
        }
        self.write_rows((!hand.are_rows).then(|| rows(&hand.names, &hand.samples)), hand.inputs());
        let Some(array) = self.document.table("dataset").get_mut("rows").and_then(Item::as_array_mut) else {
            return Ok(());
        };
        match (at.map(|at| at + array.len() - count), new) {
            (Some(at), Some(new)) => drop(array.replace(at, row(&new))),
            (Some(at), None) => remove_row(array, at),
            (None, new) => new.iter().for_each(|new| push_row(array, row(new))),
        }
        if array.is_empty() {
            array.push_formatted(row_of(hand.names.iter().map(Value::from)));
        }
        Ok(())
    }

    /// What was chosen for the old data would only mislead on the new.
    fn forget_old_data(&mut self) {
        const TIED: [&str; 8] = ["eta", "init", "freeze", "control", "class_weight", "stop", "eps", "units"];
        let given = self.open.experiment().settings.given().iter().map(|node| node.key.clone());
        self.retire(
            given.filter(|key| TIED.contains(&key.as_str()) || weight_number(key).is_some()).collect::<Vec<_>>(),
        );
    }

    fn drop_unfit_figures(&mut self) -> Result<()> {
        let changed = self.reopened()?;
        let (Ok(plan), Some(figures)) = (changed.plan(&changed.planner()), &changed.experiment().figures) else {
            return Ok(());
        };
        let suits = |figure: &FigureSpec| {
            !figure.experiments.is_empty() || figures::check(figure, plan.method.neuron, Some(&plan), true).is_ok()
        };
        let unfit =
            figures.iter().filter(|figure| !suits(figure)).map(|figure| format!("figures.{}", figure.kind.name()));
        self.retired.extend(unfit);
        if !figures.iter().all(suits) {
            self.document.retain("figures", &figures.iter().map(suits).collect::<Vec<_>>());
        }
        Ok(())
    }

    fn take_source(&mut self, key: &str, value: Value) {
        replace_entries(self.document.table("dataset"), &[], key, value);
    }

    fn take_table(&mut self, name: &str) {
        let is_read = |editor: &Self| {
            editor.reopened().is_ok_and(|open| open.planner().whole_data(&open.experiment().settings).is_ok())
        };
        // If it is neither a table nor glyphs, what is wrong with it as a table is the more telling.
        for key in ["file", "glyphs", "file"] {
            self.take_source(key, name.into());
            if is_read(self) {
                break;
            }
        }
    }
}

pub fn apply(workspace: &Workspace, EditRequest { draft, edit }: EditRequest) -> Result<Edited> {
    let open = draft.open(workspace)?;
    if !open.spec.flags.set.is_empty() || open.spec.flags.lang.is_some() {
        let problem =
            Problem::new("this is a report's copy of a spec, and the flags under [as_run] win over any control");
        return Err(problem.help("open the original, or delete that table and all below it").into());
    }
    let position = open.spec.names.iter().position(|name| *name == open.experiment().name).unwrap_or(0);
    let mut editor =
        Editor { workspace, open: &open, document: Document::parse(&draft.text, position)?, retired: Vec::new() };
    if matches!(edit, Edit::EmptyPlane | Edit::FirstGlyphs | Edit::Table { .. }) {
        editor.forget_old_data();
    }
    match edit {
        Edit::Set { assignments } => editor.set(&assignments)?,
        Edit::Language { lang } => {
            Lang::named(&lang).into_iter().for_each(|lang| editor.document.set_on_top("lang", lang.name().into()))
        }
        Edit::Sample { at, x, class } => {
            let class = printable(&class).replace('\n', " ").trim().to_owned();
            editor.change_sample(at, x.map(|x| HandSample { x, class }))?
        }
        Edit::EmptyPlane => {
            editor.take_source("rows", rows(&["x1", "x2", "d"].map(String::from), &[]));
            editor.write_rows(None, 2);
        }
        Edit::FirstGlyphs => editor.take_source("glyphs", FIRST_GLYPHS[1..].into()),
        Edit::Table { name } => editor.take_table(&name),
    }
    editor.drop_unfit_figures()?;
    Ok(Edited { text: editor.document.to_string(), retired: editor.retired })
}
