//! From a recipe to samples.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use super::columns::Choices;
use super::labels::Case;
use super::table::{self, Dialect, Table};
use super::{Control, Dataset, Labels, Layout, Recipe, Remark, Selection, Supply, Task, clusters, glyphs};
use crate::base::digits::significant;
use crate::base::error::{Located, Problem, counted};
use crate::base::limits;
use crate::base::random::{Random, Stream};
use crate::data::inputs::{Inputs, Use, decode};

/// Whether the last column is the target, where the spec does not say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TargetNeed {
    Always,
    /// A neuron that can learn without a teacher may well be given a table without targets.
    IfClasses,
}

#[derive(Clone)]
pub struct Loaded {
    pub training: Arc<Dataset>,
    pub control: Option<Arc<Dataset>>,
}

/// Reads each file once, however many experiments use it.
pub struct Shelf<'a> {
    inputs: &'a Inputs,
    kept: Mutex<HashMap<String, Arc<Dataset>>>,
}

/// What a recipe is being loaded as.
#[derive(Clone, Copy, Debug)]
enum Role<'a> {
    Training(TargetNeed),
    Control(&'a Layout),
}

impl<'a> Shelf<'a> {
    pub fn new(inputs: &'a Inputs) -> Self {
        Self { inputs, kept: Mutex::default() }
    }

    pub fn load(
        &self,
        recipe: &Recipe,
        control: Option<&Control>,
        need: TargetNeed,
        seed: u64,
    ) -> Result<Loaded, Problem> {
        let seed = recipe.seed.unwrap_or(seed);
        let training = self.dataset(recipe, Role::Training(need), None, seed)?;
        let like_training = Role::Control(&training.layout);
        let control = match control {
            None => None,
            Some(Control::Own(own)) => Some(self.dataset(own, like_training, None, own.seed.unwrap_or(seed))?),
            Some(Control::Fresh(count)) if recipe.is_generated() => {
                Some(self.dataset(recipe, like_training, Some(count.value), seed)?)
            }
            Some(Control::Fresh(count)) => {
                return Err(count
                    .place
                    .problem("fresh points can only be drawn from `clusters`, `variant` or `function`")
                    .help("hold some of the data back instead: control = { split = 0.25 }"));
            }
            Some(Control::Split(share)) => return split(&training, share, seed),
        };
        Ok(Loaded { training, control })
    }

    fn dataset(&self, recipe: &Recipe, role: Role, fresh: Option<usize>, seed: u64) -> Result<Arc<Dataset>, Problem> {
        let make =
            || self.make(recipe, role, fresh, seed).map(Arc::new).map_err(|problem| recipe.place.locate(problem));
        if recipe.is_generated() {
            return make();
        }
        let key = format!("{:?}", (&recipe.supply, &recipe.inputs, &recipe.target, &recipe.scale, recipe.task, role));
        let kept = || self.kept.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(dataset) = kept().get(&key) {
            return Ok(dataset.clone());
        }
        let dataset = make()?;
        kept().insert(key, dataset.clone());
        Ok(dataset)
    }

    fn make(&self, recipe: &Recipe, role: Role, fresh: Option<usize>, seed: u64) -> Result<Dataset, Problem> {
        let mut random =
            Random::new(seed, if matches!(role, Role::Training(_)) { Stream::Data } else { Stream::Control });
        let generated = |(x, labels): (Vec<f64>, Labels), inputs| Dataset {
            x: Arc::new(x),
            labels: Some(labels),
            layout: Layout::plain(inputs, true),
            remarks: Vec::new(),
        };
        let mut dataset = match &recipe.supply {
            Supply::File(name, dialect) => {
                from_file(&name.value, &self.inputs.read(name, Use::Data)?, dialect, recipe, role)?
            }
            Supply::Rows(rows) => from_rows(rows, recipe, role)?,
            Supply::Glyphs(names) => self.read_glyphs(names, role)?,
            Supply::Clusters { clusters, .. } => generated(clusters::generate(clusters, fresh, &mut random), 2),
            Supply::Function(function) => generated(function.generate(fresh, &mut random)?, function.ranges.len()),
        };
        if let Role::Control(layout) = role
            && layout.inputs.len() != dataset.inputs()
        {
            let message = format!(
                "the control points have {}, and the training data has {}",
                counted(dataset.inputs(), "input"),
                layout.inputs.len()
            );
            return Err(Problem::new(message).help("give them the same inputs"));
        }
        scale(&mut dataset, recipe, role)?;
        if let (Some(points), Role::Training(_), Some(labels)) = (&recipe.add, role, &mut dataset.labels) {
            Arc::make_mut(&mut dataset.x).extend(points.value.iter().flat_map(|(x, _)| x));
            let names: Vec<_> = labels
                .values
                .iter()
                .map(|&value| labels.name_of(value))
                .chain(points.value.iter().map(|(_, class)| class.clone()))
                .collect();
            *labels = Labels::from_cells(names.iter().map(String::as_str));
        }
        Ok(dataset)
    }

    fn read_glyphs(&self, names: &[Located<String>], role: Role) -> Result<Dataset, Problem> {
        let mut files = Vec::new();
        for name in names {
            let text = decode(&self.inputs.read(name, Use::Data)?).into_owned();
            files.push((&name.value, glyphs::parse(&name.value, &text)?, text));
        }
        let grid = match role {
            Role::Control(Layout { grid: Some(grid), .. }) => Some(*grid),
            _ => glyphs::common_grid(files.iter().flat_map(|(_, glyphs, _)| glyphs)),
        };
        let grid = grid.ok_or_else(|| Problem::new("no glyph file is named").help("write glyphs = \"letters.txt\""))?;
        let (mut x, mut labels) = (Vec::new(), Vec::new());
        for (name, glyphs, text) in &files {
            let file_name = name.rsplit(['/', '\\']).next().unwrap_or(name);
            let stem = file_name.rsplit_once('.').map_or(file_name, |(stem, _)| stem);
            for glyph in glyphs {
                let here = |problem: Problem| problem.at(name, text, 1, glyph.offset..glyph.offset + grid.columns);
                x.extend(glyph.pixels(grid).map_err(here)?);
                if x.len() > limits::CELLS {
                    return Err(here(table::too_many_cells()));
                }
                labels.push(glyph.label.as_deref().or((glyphs.len() == 1).then_some(stem)));
                if labels.last() == Some(&None) && matches!(role, Role::Training(TargetNeed::Always)) {
                    return Err(here(
                        Problem::new("this glyph has no label")
                            .help("write its class on the line above it, as in `A:`"),
                    ));
                }
            }
        }
        let labels = labels
            .into_iter()
            .collect::<Option<Vec<_>>>()
            .map(|labels| Labels::from_words(labels.into_iter(), Case::Kept));
        let layout = Layout { grid: Some(grid), ..Layout::plain(grid.columns * grid.rows, labels.is_some()) };
        Ok(Dataset { x: Arc::new(x), labels, layout, remarks: Vec::new() })
    }
}

/// `last_column` is asked for only where it may turn out not to be a target.
fn select(
    choices: &Choices,
    recipe: &Recipe,
    role: Role,
    last_column: impl FnOnce() -> Option<Labels>,
) -> Result<Selection, Problem> {
    let (inputs, target) = (recipe.inputs.as_deref(), recipe.target.as_ref());
    match role {
        Role::Control(layout) if inputs.is_none() && target.is_none() => {
            layout.find_in(choices.header, choices.columns)
        }
        Role::Control(_) => choices.select(inputs, target, false),
        Role::Training(TargetNeed::Always) => choices.select(inputs, target, true),
        Role::Training(TargetNeed::IfClasses) => {
            let classes = choices.columns > 2 - usize::from(recipe.task.is_some())
                && last_column().is_some_and(|labels| labels.look_like_classes());
            choices.select(inputs, target, classes).or_else(|_| choices.select(inputs, target, false))
        }
    }
}

fn from_file(name: &str, bytes: &[u8], dialect: &Dialect, recipe: &Recipe, role: Role) -> Result<Dataset, Problem> {
    let table = Table::open(name, bytes, dialect)?;
    let (choices, any_labels) = (table.choices(), recipe.task == Some(Task::Classify));
    let last_column =
        || table.read(&Selection { inputs: Vec::new(), target: Some(choices.columns - 1) }, any_labels).ok()?.labels;
    let selection = select(&choices, recipe, role, last_column)?;
    let rows = table.read(&selection, any_labels)?;
    let mut remarks = table.remarks();
    remarks.extend((rows.comments > 0).then_some(Remark::Comments(rows.comments)));
    remarks.extend(
        choices
            .row_numbers
            .filter(|column| !selection.inputs.contains(column) && selection.target != Some(*column))
            .map(|_| Remark::RowNumbers),
    );
    Ok(Dataset { x: Arc::new(rows.x), labels: rows.labels, layout: Layout::of(&choices, selection), remarks })
}

fn from_rows(rows: &[Vec<Located<String>>], recipe: &Recipe, role: Role) -> Result<Dataset, Problem> {
    let named = rows.len() > 1 && rows[0].iter().all(|cell| table::number(&cell.value).is_none());
    let header: Vec<_> = rows[0].iter().map(|cell| cell.value.clone()).collect();
    let (choices, rows) = (
        Choices { header: named.then_some(&header), columns: header.len(), row_numbers: None },
        &rows[usize::from(named)..],
    );
    let labels_in = |column: usize| Labels::from_cells(rows.iter().map(|row| row[column].value.as_str()));
    let selection = select(&choices, recipe, role, || Some(labels_in(choices.columns - 1)))?;
    let input = |cell: &Located<String>| {
        table::number(&cell.value).ok_or_else(|| {
            cell.place
                .problem("an input must be a number")
                .help("if this column holds the classes, name its position in `target`")
        })
    };
    let x = rows
        .iter()
        .flat_map(|row| selection.inputs.iter().map(|&column| input(&row[column])))
        .collect::<Result<_, _>>()?;
    Ok(Dataset {
        x: Arc::new(x),
        labels: selection.target.map(labels_in),
        layout: Layout::of(&choices, selection),
        remarks: Vec::new(),
    })
}

/// A file's scale is remembered, since questions come in the file's units. Generated data has no
/// units but the scaled ones.
fn scale(dataset: &mut Dataset, recipe: &Recipe, role: Role) -> Result<(), Problem> {
    let inputs = dataset.inputs();
    dataset.layout.scale = match (&recipe.scale, role) {
        (Some(Located { value, .. }), _) if value.len() == inputs => Some(value.clone()),
        (Some(Located { value, .. }), _) if value.len() == 1 => Some(vec![value[0]; inputs]),
        (Some(Located { value, place }), _) => {
            let message = format!(
                "`scale` has {}, and the data has {}",
                counted(value.len(), "number"),
                counted(inputs, "input")
            );
            return Err(place
                .problem(message)
                .help("give one number for each input, or one for all; decimals take a point, as in 0.5"));
        }
        (None, Role::Control(layout)) => layout.scale.clone(),
        (None, Role::Training(_)) => None,
    };
    dataset.layout.apply_scale(Arc::make_mut(&mut dataset.x).as_mut_slice());
    if (dataset.layout.scale.is_some() || recipe.is_generated())
        && dataset.x.iter().any(|x| x.is_nan() || x.abs() > limits::MAGNITUDE)
    {
        return Err(Problem::new("an input exceeds the limit of 1e100").help("use a smaller `scale` or smaller shapes"));
    }
    if recipe.is_generated() && dataset.layout.scale.take().is_some() {
        Arc::make_mut(&mut dataset.x).iter_mut().for_each(|x| *x = significant(*x, 15));
    }
    Ok(())
}

/// Takes the share from each class, and always leaves the class a training sample.
fn split(data: &Dataset, share: &Located<f64>, seed: u64) -> Result<Loaded, Problem> {
    let mut order: Vec<usize> = (0..data.count()).collect();
    Random::new(seed, Stream::Control).shuffle(&mut order);
    let classes = data.labels.as_ref().filter(|labels| labels.look_like_classes() || labels.distinct(2).is_some());
    let class_of = |&k: &usize| classes.map_or(0.0, |labels| labels.values[k]);
    order.sort_by(|a, b| class_of(a).total_cmp(&class_of(b)));
    let (mut training, mut control) = (Vec::new(), Vec::new());
    for class in order.chunk_by(|a, b| class_of(a) == class_of(b)) {
        let (held, kept) = class.split_at(((class.len() as f64 * share.value).round() as usize).min(class.len() - 1));
        control.extend_from_slice(held);
        training.extend_from_slice(kept);
    }
    if control.is_empty() {
        return Err(share
            .place
            .problem(format!("this share of {} leaves no control point", counted(data.count(), "sample")))
            .help("raise `split`, or list the control points"));
    }
    training.sort_unstable();
    control.sort_unstable();
    Ok(Loaded { training: Arc::new(data.subset(&training)), control: Some(Arc::new(data.subset(&control))) })
}
