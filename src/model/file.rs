//! `model.toml`.

use std::collections::BTreeMap;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::coding::Coding;
use super::trained::Model;
use super::transform::Transform;
use crate::base::choice::Choice;
use crate::base::error::Problem;
use crate::base::limits;
use crate::data::Schema;
use crate::data::inputs::{decode, read_file};
use crate::math::neuron::{NeuronKind, Outputs};

const FORMAT: u32 = 1;

#[derive(Deserialize)]
struct Version {
    format: u32,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct ModelFile {
    format: u32,
    /// E can overflow while the weights are still finite, so they alone do not tell.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    diverged: bool,
    neuron: String,
    bias: bool,
    /// In the data's own units, a list for each neuron.
    weights: Vec<Vec<f64>>,
    /// The same weights as they were trained. Answers use these, to equal the training's to the bit.
    standardized_weights: Option<Vec<Vec<f64>>>,
    parameters: BTreeMap<String, f64>,
    data: Schema,
    transform: Transform,
    output: Coding,
}

fn write(model: &Model, diverged: bool) -> String {
    let parameters = model.neuron.about().parameters.iter().zip(model.keys);
    let file = ModelFile {
        format: FORMAT,
        diverged,
        neuron: model.neuron.name().into(),
        bias: model.bias,
        weights: canonical((0..model.weights.len()).map(|neuron| model.own_weights(neuron))),
        standardized_weights: model.transform.standardizes().then(|| canonical(model.weights.iter().cloned())),
        parameters: parameters.map(|(parameter, value)| (parameter.name.into(), value)).collect(),
        data: model.schema.clone(),
        transform: model.transform.clone(),
        output: model.coding.clone(),
    };
    let text = toml::to_string(&file).expect("every field of a model has a TOML form");
    format!("# A trained neuron. Ask it with: neuronlab predict model.toml\n{text}")
}

/// The sign of a NaN depends on the CPU, and TOML would print it.
fn canonical(weights: impl Iterator<Item = Vec<f64>>) -> Vec<Vec<f64>> {
    weights.map(|weights| weights.into_iter().map(|w| if w.is_nan() { f64::NAN } else { w }).collect()).collect()
}

fn read(path: &Path) -> Result<Model, Problem> {
    const REMEDY: &str = "give the model.toml from an experiment's folder of a report, as it was written";
    let (name, bytes) = (path.display().to_string(), read_file(path, limits::MODEL_BYTES)?);
    let text = decode(&bytes);
    let malformed = |error: toml::de::Error| {
        Problem::new(format!("this is not a model: {}", error.message()))
            .at(&name, &text, 1, error.span().unwrap_or_default())
            .help(REMEDY)
    };
    let Version { format } = toml::from_str(&text).map_err(malformed)?;
    if format != FORMAT {
        return Err(Problem::new(format!("{name} has format {format}, and this program reads format {FORMAT}"))
            .help("upgrade neuronlab"));
    }
    let file: ModelFile = toml::from_str(&text).map_err(malformed)?;
    if file.diverged || file.weights.iter().flatten().any(|w| !w.is_finite()) {
        return Err(Problem::new(format!("{name} comes from a training that diverged, so it has no answers"))
            .help("train again with a smaller `eta`"));
    }
    check(file).map_err(|fault| Problem::new(format!("{name} is not a whole model: {fault}")).help(REMEDY))
}

fn check(file: ModelFile) -> Result<Model, &'static str> {
    let ModelFile {
        neuron,
        bias,
        weights,
        standardized_weights,
        parameters,
        data: schema,
        transform,
        output: coding,
        ..
    } = file;
    let neuron = NeuronKind::named(&neuron).ok_or("this program has no such `neuron`")?;
    let mut keys = [0.0; 3];
    for (key, parameter) in keys.iter_mut().zip(neuron.about().parameters) {
        *key = parameters
            .get(parameter.name)
            .copied()
            .filter(|&value| parameter.allowed.admits(value))
            .ok_or("a value in `parameters` is missing or out of range")?;
    }

    let inputs = schema.inputs.len();
    let columns_fit = schema.input_columns.len() == inputs
        && schema.input_columns.iter().chain(schema.target_columns()).all(|&column| column < schema.columns)
        && schema.target_columns().iter().all(|target| !schema.input_columns.contains(target))
        && schema.target_group.as_ref().is_none_or(|group| group.names.len() == group.columns.len())
        && schema.columns <= limits::CELLS;
    let transform_fits = match &transform {
        Transform::Standardize { mean, deviation } => bias && mean.len() == inputs && deviation.len() == inputs,
        Transform::Center { mean } => mean.len() == inputs,
        Transform::None | Transform::UnitLength => true,
    };
    let grid_fits = schema.grid.is_none_or(|grid| grid.columns.checked_mul(grid.rows) == Some(inputs));
    if inputs == 0
        || !columns_fit
        || !transform_fits
        || !grid_fits
        || schema.scale.as_ref().is_some_and(|scale| scale.len() != inputs)
    {
        return Err("`data` and `transform` disagree about the inputs");
    }

    let (classes, width) = (coding.names().len(), inputs + usize::from(bias));
    let several = coding.several().len();
    let (neurons, length) = match neuron.about().outputs {
        Outputs::Winner => (1, width * classes),
        _ if several > 0 => (several, width),
        _ => (if classes > 2 { classes } else { 1 }, width),
    };
    let model = Model {
        neuron,
        keys,
        bias,
        schema,
        transform,
        coding,
        weights: standardized_weights.unwrap_or_else(|| weights.clone()),
    };
    let too_few_classes = model.coding.threshold().is_some()
        && (classes < 2 || (several > 0 && 1_usize.checked_shl(several as u32) != Some(classes)));
    if length == 0
        || too_few_classes
        || model.weights.len() != neurons
        || model.weights.iter().any(|weights| weights.len() != length)
    {
        return Err("the number of `weights` does not fit the inputs and classes");
    }
    if !(0..neurons).map(|neuron| model.own_weights(neuron)).eq(weights) {
        return Err(
            "`weights` and `standardized_weights` are not the same neuron; to use edited `weights`, remove the other and set the transform's kind to \"none\"",
        );
    }
    Ok(model)
}

impl Model {
    /// Reads a `model.toml`.
    pub fn load(path: impl AsRef<Path>) -> crate::base::error::Result<Self> {
        Ok(read(path.as_ref())?)
    }

    pub(crate) fn to_toml(&self, diverged: bool) -> String {
        write(self, diverged)
    }
}
