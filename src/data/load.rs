//! From a recipe to samples.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

use super::ambiguity::ReadFailure;
use super::dataset::Dataset;
use super::generate::draw_clusters;
use super::inputs::{Inputs, Use};
use super::interpret::{self, ColumnOptions, Learner, Purpose};
use super::labels::Labels;
use super::parse::{self, CellTable, Hints};
use super::recipe::{Control, Recipe, SampleSource, TableFiles};
use super::schema::Schema;
use super::{glyphs, split};
use crate::base::digits::significant;
use crate::base::error::{Located, Problem, counted};
use crate::base::limits;
use crate::base::random::{Random, Stream};

#[derive(Clone)]
pub struct Loaded {
    pub training: Arc<Dataset>,
    pub control: Option<Arc<Dataset>>,
}

/// All that decides which samples a file gives, in its own units.
#[derive(PartialEq)]
struct ReadingKey {
    source: SampleSource,
    columns: ColumnOptions,
    purpose: Purpose,
}

#[derive(PartialEq, Eq, Hash)]
struct ScalingKey {
    /// A position in `DatasetCache::read`.
    reading: usize,
    factor_bits: Vec<u64>,
}

/// Reads each file once, however many experiments use it. What is derived from it is shared while
/// somebody holds it, and no longer: a sweep may ask for thousands of scales.
pub struct DatasetCache<'a> {
    inputs: &'a Inputs,
    read: Mutex<Vec<(ReadingKey, Arc<Dataset>)>>,
    scaled: Mutex<HashMap<ScalingKey, Weak<Dataset>>>,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl<'a> DatasetCache<'a> {
    pub fn new(inputs: &'a Inputs) -> Self {
        Self { inputs, read: Mutex::default(), scaled: Mutex::default() }
    }

    pub fn load(
        &self,
        recipe: &Recipe,
        control: Option<&Control>,
        learner: Learner,
        seed: u64,
    ) -> Result<Loaded, Problem> {
        let seed = recipe.seed.unwrap_or(seed);
        let training = self.dataset(recipe, Purpose::Training(learner), None, seed)?;
        let like_training = || Purpose::Questions(training.schema.clone().into());
        let control = match control {
            None => None,
            Some(Control::Own(own)) => Some(self.dataset(own, like_training(), None, own.seed.unwrap_or(seed))?),
            Some(Control::Fresh(count)) if recipe.is_generated() => {
                Some(self.dataset(recipe, like_training(), Some(count.value), seed)?)
            }
            Some(Control::Fresh(count)) => {
                return Err(count
                    .place
                    .problem("fresh points can only be drawn from `clusters`, `variant` or `function`")
                    .help("hold some of the data back instead: control = { split = 0.25 }"));
            }
            Some(Control::Split(share)) => {
                let [training, control] = split::split(&training, share, seed)?.map(Arc::new);
                return Ok(Loaded { training, control: Some(control) });
            }
        };
        Ok(Loaded { training, control })
    }

    fn dataset(
        &self,
        recipe: &Recipe,
        mut purpose: Purpose,
        fresh: Option<usize>,
        seed: u64,
    ) -> Result<Arc<Dataset>, Problem> {
        // The scale has no bearing on how a file is read, and must not make it be read again.
        let inherited_scale = match &mut purpose {
            Purpose::Questions(schema) => schema.scale.take(),
            Purpose::Training(_) => None,
        };
        let made = if recipe.is_generated() {
            generate(recipe, &purpose, inherited_scale, fresh, seed).map(Arc::new)
        } else {
            self.read_and_scale(recipe, purpose, inherited_scale)
        };
        made.map_err(|problem| recipe.place.locate(problem))
    }

    fn read_and_scale(
        &self,
        recipe: &Recipe,
        purpose: Purpose,
        inherited_scale: Option<Vec<f64>>,
    ) -> Result<Arc<Dataset>, Problem> {
        let key = ReadingKey { source: recipe.source.clone(), columns: recipe.columns.clone(), purpose };
        let known = lock(&self.read).iter().position(|(known, _)| *known == key);
        let reading = match known {
            Some(reading) => reading,
            None => {
                let dataset = Arc::new(self.read(recipe, &key.purpose)?);
                let mut read = lock(&self.read);
                read.push((key, dataset));
                read.len() - 1
            }
        };
        let unscaled = lock(&self.read)[reading].1.clone();
        let Some(factors) = factors(recipe, unscaled.inputs())?.or(inherited_scale) else { return Ok(unscaled) };
        let key = ScalingKey { reading, factor_bits: factors.iter().map(|factor| factor.to_bits()).collect() };
        if let Some(alive) = lock(&self.scaled).get(&key).and_then(Weak::upgrade) {
            return Ok(alive);
        }
        let mut dataset = Dataset::clone(&unscaled);
        dataset.schema.scale = Some(factors);
        dataset.schema.apply_scale(Arc::make_mut(&mut dataset.x).as_mut_slice());
        check_magnitude(&dataset.x)?;
        let dataset = Arc::new(dataset);
        lock(&self.scaled).insert(key, Arc::downgrade(&dataset));
        Ok(dataset)
    }

    /// The samples of tables or glyphs, in their own units. Nothing is kept.
    pub fn read(&self, recipe: &Recipe, purpose: &Purpose) -> Result<Dataset, ReadFailure> {
        let mut dataset = match &recipe.source {
            SampleSource::Files(files) => self.read_tables(files, &recipe.columns, purpose)?,
            SampleSource::Rows(rows) => interpret::samples(CellTable::of_spec(rows), &recipe.columns, purpose)?,
            SampleSource::Glyphs(names) => glyphs::samples(self.inputs, names, purpose)?,
            SampleSource::DrawnGlyphs(text) => glyphs::drawn_samples(text, purpose)?,
            SampleSource::Clusters { .. } | SampleSource::Function(_) => unreachable!("generated data is not read"),
        };
        check_width(dataset.inputs(), purpose)?;
        if let Purpose::Training(_) = purpose {
            dataset.note_contradictions();
        }
        Ok(dataset)
    }

    fn read_tables(
        &self,
        files: &TableFiles,
        options: &ColumnOptions,
        purpose: &Purpose,
    ) -> Result<Dataset, ReadFailure> {
        let hints = Hints { region: self.inputs.region, inputs: purpose.schema().map_or(0, |s| s.inputs.len()) };
        let read = |name: &Located<String>| self.inputs.read(name, Use::Data);
        let contents = files.names.iter().map(read).collect::<Result<Vec<_>, _>>()?;
        let target_contents = files.target_file.as_ref().map(read).transpose()?;
        let mut tables = Vec::new();
        for (name, bytes) in files.names.iter().zip(&contents) {
            let table = parse::table(&name.value, bytes, &files.dialect, hints)?;
            tables.push(interpret::samples_in_rows(table, files.dialect.transpose, options)?);
        }
        let mut table = CellTable::stack(tables)?;
        if let Some((name, bytes)) = files.target_file.as_ref().zip(target_contents.as_ref()) {
            let targets = parse::target_table(&name.value, bytes, &files.dialect, hints, table.rows())?;
            table = interpret::with_targets(table, targets);
        }
        interpret::samples(table, options, purpose)
    }
}

/// Generated data has no units but the scaled ones, so its scale is not remembered.
fn generate(
    recipe: &Recipe,
    purpose: &Purpose,
    inherited_scale: Option<Vec<f64>>,
    fresh: Option<usize>,
    seed: u64,
) -> Result<Dataset, Problem> {
    let is_training = purpose.schema().is_none();
    let mut random = Random::new(seed, if is_training { Stream::Data } else { Stream::Control });
    let ((mut x, mut labels), inputs) = match &recipe.source {
        SampleSource::Clusters { clusters, .. } => (draw_clusters(clusters, fresh, &mut random), 2),
        SampleSource::Function(function) => (function.generate(fresh, &mut random)?, function.ranges.len()),
        _ => unreachable!("files are not generated"),
    };
    check_width(inputs, purpose)?;
    let scale = factors(recipe, inputs)?.or(inherited_scale);
    if let Some(factors) = &scale {
        x.iter_mut().zip(factors.iter().cycle()).for_each(|(x, factor)| *x *= factor);
    }
    check_magnitude(&x)?;
    if scale.is_some() {
        x.iter_mut().for_each(|x| *x = significant(*x, 15));
    }
    if let Some(points) = recipe.add.as_ref().filter(|_| is_training) {
        x.extend(points.value.iter().flat_map(|(x, _)| x));
        let own = labels.values.iter().map(|&value| labels.name_of(value));
        let names: Vec<_> = own.chain(points.value.iter().map(|(_, class)| class.clone())).collect();
        labels = Labels::from_cells(names.iter().map(String::as_str));
    }
    Ok(Dataset { x: Arc::new(x), targets: vec![labels], schema: Schema::plain(inputs, true), notes: Vec::new() })
}

/// The recipe's own scale, a factor for each input.
fn factors(recipe: &Recipe, inputs: usize) -> Result<Option<Vec<f64>>, Problem> {
    let Some(Located { value, place }) = &recipe.scale else { return Ok(None) };
    match value[..] {
        [factor] => Ok(Some(vec![factor; inputs])),
        _ if value.len() == inputs => Ok(Some(value.clone())),
        _ => Err(place
            .problem(format!(
                "`scale` has {}, and the data has {}",
                counted(value.len(), "number"),
                counted(inputs, "input")
            ))
            .help("give one number for each input, or one for all; decimals take a point, as in 0.5")),
    }
}

fn check_width(inputs: usize, purpose: &Purpose) -> Result<(), Problem> {
    match purpose.schema().map(|schema| schema.inputs.len()) {
        Some(trained) if trained != inputs => Err(Problem::new(format!(
            "the control points have {}, and the training data has {trained}",
            counted(inputs, "input")
        ))
        .help("give them the same inputs")),
        _ => Ok(()),
    }
}

fn check_magnitude(x: &[f64]) -> Result<(), Problem> {
    if x.iter().any(|x| x.is_nan() || x.abs() > limits::MAGNITUDE) {
        return Err(Problem::new("an input exceeds the limit of 1e100").help("use a smaller `scale` or smaller shapes"));
    }
    Ok(())
}
