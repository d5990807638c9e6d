//! How the data's targets map to a neuron's outputs, and back.

use serde::{Deserialize, Serialize};

use crate::base::choice::Choice;
use crate::base::error::{Problem, quoted, suggestion};
use crate::base::limits;
use crate::base::statistics::extent;
use crate::data::{Labels, Recipe, SampleSource, TargetKind, number, same_label};
use crate::math::neuron::{NeuronKind, Outputs};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case", deny_unknown_fields)]
pub enum Coding {
    /// Two names share one neuron, the second being its high class. More have a neuron each.
    Classes {
        names: Vec<String>,
        /// The first name stands for every class but the second.
        rest: bool,
        low: f64,
        high: f64,
        threshold: f64,
    },
    /// d = target·factor + offset
    Values { offset: f64, factor: f64 },
}

/// The samples' targets in the user's terms.
#[derive(Clone, Debug, PartialEq)]
pub enum Targets {
    None,
    /// Positions among the coding's names.
    Classes(Vec<u16>),
    Values(Vec<f64>),
}

impl Targets {
    pub fn class(&self, k: usize) -> Option<usize> {
        match self {
            Self::Classes(classes) => Some(classes[k].into()),
            _ => None,
        }
    }
}

impl Coding {
    pub const UNCHANGED: Self = Self::Values { offset: 0.0, factor: 1.0 };

    /// `may_stretch` lets targets that hardly vary be spread out, as their gradient would be too small to follow.
    pub fn choose(labels: &Labels, recipe: &Recipe, neuron: NeuronKind, may_stretch: bool) -> Result<Self, Problem> {
        let outputs = neuron.about().outputs;
        let looks_classed = labels.distinct(2).is_some()
            || !labels.words.is_empty()
            || (outputs != Outputs::Unbounded && labels.look_like_classes());
        let implied = match recipe.source {
            _ if recipe.positive.is_some() => TargetKind::Classes,
            SampleSource::Clusters { .. } => TargetKind::Classes,
            SampleSource::Function(_) => TargetKind::Values,
            _ if looks_classed => TargetKind::Classes,
            _ => TargetKind::Values,
        };
        match (recipe.columns.task.unwrap_or(implied), outputs) {
            (TargetKind::Classes, _) => Self::classes(labels, recipe, outputs),
            _ if !labels.words.is_empty() => Err(Problem::new("words cannot be approximated").help("remove `task`, or name a numeric column in `target`")),
            (_, Outputs::Levels(..)) => Err(Problem::new(format!("the targets are continuous, and the `{}` neuron only tells classes apart", neuron.name()))
                .help("use neuron = \"linear\" or \"sigmoid\"; if the targets are classes, set `task = \"classify\"` in the dataset's table").conflict()),
            _ => Ok(Self::values(labels, outputs, may_stretch)),
        }
    }

    fn values(labels: &Labels, outputs: Outputs, may_stretch: bool) -> Self {
        let (least, most) = extent(labels.values.iter().copied()).unwrap_or_default();
        let (low, high, outside) = match outputs {
            Outputs::Between(low, high) => (low, high, least < low || most > high),
            _ => (0.0, 1.0, false),
        };
        if !(outside || (may_stretch && least < most && most - least < 0.05)) {
            return Self::UNCHANGED;
        }
        // A tenth is left free at each end, which a saturating neuron could only reach with infinite weights.
        let factor = if least < most { 0.8 * (high - low) / (most - least).max(1e-200) } else { 1.0 };
        Self::Values { offset: (low + high) / 2.0 - factor * (least + most) / 2.0, factor }
    }

    fn classes(labels: &Labels, recipe: &Recipe, outputs: Outputs) -> Result<Self, Problem> {
        let too_many = || {
            Problem::new(format!("the targets have more than the limit of {} classes", limits::CLASSES))
                .help("name the column that holds the classes in `target`, or set `task = \"approximate\"`")
        };
        let values: Vec<_> =
            labels.distinct(limits::CLASSES).ok_or_else(too_many)?.into_iter().map(|(value, _)| value).collect();
        let mut names: Vec<_> = values.iter().map(|&value| labels.name_of(value)).collect();
        if let [only] = &names[..] {
            let column = if matches!(recipe.source, SampleSource::Files(_) | SampleSource::Rows(_)) {
                ", or name the column that holds the classes in `target`; the last is the default"
            } else {
                ""
            };
            return Err(Problem::new(format!(
                "every sample is of the one class {}, so there is nothing to learn",
                quoted(only)
            ))
            .help(format!("add samples of another class{column}")));
        }
        let (mut low, mut high) = match outputs {
            Outputs::Between(low, high) | Outputs::Levels(low, high) => (low, high),
            Outputs::Unbounded | Outputs::Winner => (0.0, 1.0),
        };
        if let (&[first, second], true) = (&values[..], labels.words.is_empty())
            && (outputs == Outputs::Unbounded
                || (matches!(outputs, Outputs::Between(..)) && low < first && second < high))
        {
            (low, high) = (first, second);
        }
        let rest = recipe.positive.is_some() && names.len() > 2;
        if let Some(positive) = &recipe.positive {
            let unknown = || {
                positive
                    .place
                    .problem(format!("no class is named {}", quoted(&positive.value)))
                    .help(suggestion(&positive.value, &names))
            };
            let name = names.remove(position_of(&names, &positive.value).ok_or_else(unknown)?);
            names = vec![if rest { format!("not {name}") } else { names.remove(0) }, name];
        }
        Ok(Self::Classes { names, rest, low, high, threshold: (low + high) / 2.0 })
    }

    pub fn names(&self) -> &[String] {
        match self {
            Self::Classes { names, .. } => names,
            Self::Values { .. } => &[],
        }
    }

    pub fn threshold(&self) -> Option<f64> {
        match *self {
            Self::Classes { threshold, .. } => Some(threshold),
            Self::Values { .. } => None,
        }
    }

    pub fn class_named(&self, label: &str) -> Option<usize> {
        match self {
            Self::Classes { names, rest: true, .. } => Some(usize::from(position_of(&names[1..], label).is_some())),
            _ => position_of(self.names(), label),
        }
    }

    /// Reads labels, of the training data or of control points, in this coding's terms.
    pub fn targets(&self, labels: &Labels) -> Result<Targets, Problem> {
        let Self::Classes { names, rest, .. } = self else {
            return match labels.words.first() {
                None => Ok(Targets::Values(labels.values.clone())),
                Some(word) => Err(Problem::new(format!("the target {} is not a number", quoted(word)))
                    .help("give numbers as in the training data, or leave the targets out")),
            };
        };
        let distinct = labels.distinct(limits::CLASSES).ok_or_else(|| {
            Problem::new("these targets are not classes")
                .help("give the classes of the training data, or leave the targets out")
        })?;
        // Glyphs may have both `a` and `A`; then only the exact name is the positive class.
        let exact_exists = *rest && labels.words.contains(&names[1]);
        let mut classes = Vec::new();
        for &(value, _) in &distinct {
            let name = labels.name_of(value);
            let class = if exact_exists { Some(usize::from(name == names[1])) } else { self.class_named(&name) };
            classes.push(class.ok_or_else(|| {
                Problem::new(format!("the class {} does not occur in the training data", quoted(&name)))
                    .help(suggestion(&name, names))
            })? as u16);
        }
        Ok(Targets::Classes(
            labels.values.iter().map(|&value| classes[distinct.partition_point(|&(known, _)| known < value)]).collect(),
        ))
    }

    /// What each neuron is trained towards.
    pub fn outputs(&self, targets: &Targets) -> Vec<Vec<f64>> {
        match (self, targets) {
            (&Self::Classes { ref names, low, high, .. }, Targets::Classes(classes)) => {
                let high_classes = if names.len() == 2 { 1..2 } else { 0..names.len() as u16 };
                high_classes
                    .map(|own| classes.iter().map(|&class| if class == own { high } else { low }).collect())
                    .collect()
            }
            (&Self::Values { offset, factor }, Targets::Values(values)) => {
                vec![values.iter().map(|value| value * factor + offset).collect()]
            }
            _ => Vec::new(),
        }
    }
}

/// The same text; or else the same number, or the same word in another letter case.
fn position_of(names: &[String], label: &str) -> Option<usize> {
    let alike =
        |name: &String| same_label(name, label) || number(name).is_some_and(|value| number(label) == Some(value));
    names.iter().position(|name| name == label).or_else(|| names.iter().position(alike))
}
