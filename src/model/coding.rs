//! How the data's targets map to a neuron's outputs, and back.

use serde::{Deserialize, Serialize};

use super::several;
use crate::base::choice::Choice;
use crate::base::error::{Problem, counted, quoted, suggestion};
use crate::base::limits;
use crate::base::statistics::extent;
use crate::data::{Dataset, Labels, Recipe, SampleSource, TargetKind, number, same_label};
use crate::math::neuron::{Geometry, NeuronKind, Outputs};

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
        /// The names of several two-valued targets. Each has a neuron, and `names` are their combinations.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        outputs: Vec<String>,
    },
    /// d = target·factor + offset
    Values { offset: f64, factor: f64 },
    /// The same for each of several targets, which have a neuron each.
    Columns { outputs: Vec<ScaledOutput> },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ScaledOutput {
    pub name: String,
    pub offset: f64,
    pub factor: f64,
}

/// The samples' targets in the user's terms.
#[derive(Clone, Debug, PartialEq)]
pub enum Targets {
    None,
    /// Positions among the coding's names.
    Classes(Vec<u16>),
    /// Of several targets, all values of the first, then all of the second.
    Values(Vec<f64>),
}

impl Targets {
    /// The values of sample `k`, one for each of `outputs` targets; none if the targets are classes.
    pub fn values(&self, k: usize, outputs: usize) -> impl Iterator<Item = f64> {
        let values = if let Self::Values(values) = self { &values[..] } else { &[] };
        values.iter().copied().skip(k).step_by((values.len() / outputs.max(1)).max(1))
    }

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
    pub fn choose(data: &Dataset, recipe: &Recipe, neuron: NeuronKind, may_stretch: bool) -> Result<Self, Problem> {
        match data.labels() {
            Some(labels) => Self::for_one(labels, recipe, neuron, may_stretch),
            None => Self::for_several(data, recipe, neuron, may_stretch),
        }
    }

    fn for_several(data: &Dataset, recipe: &Recipe, neuron: NeuronKind, may_stretch: bool) -> Result<Self, Problem> {
        let outputs: Vec<_> = data.schema.target_group.iter().flat_map(|group| group.names.clone()).collect();
        let range = neuron.about().outputs;
        let refusal = |message: &str| Problem::new(message).help("name one column in `target`").conflict();
        if recipe.positive.is_some() || neuron.about().geometry == Geometry::Direction {
            return Err(refusal("neither `positive` nor a neuron that sees only directions goes with several targets"));
        }
        if let Some(names) =
            several::combinations(&data.targets).filter(|_| recipe.columns.task != Some(TargetKind::Values))
        {
            let (low, high) = levels(range);
            return Ok(Self::Classes { names, rest: false, low, high, threshold: (low + high) / 2.0, outputs });
        }
        let has_words = data.targets.iter().any(|labels| !labels.words.is_empty());
        if has_words || recipe.columns.task == Some(TargetKind::Classes) || matches!(range, Outputs::Levels(..)) {
            return Err(refusal("several targets can be classified only if there are at most 8, with two values each"));
        }
        let scaled = |(labels, name)| {
            let (offset, factor) = mapping(labels, range, may_stretch);
            ScaledOutput { name, offset, factor }
        };
        Ok(Self::Columns { outputs: data.targets.iter().zip(outputs).map(scaled).collect() })
    }

    fn for_one(labels: &Labels, recipe: &Recipe, neuron: NeuronKind, may_stretch: bool) -> Result<Self, Problem> {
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
            _ => {
                let (offset, factor) = mapping(labels, outputs, may_stretch);
                Ok(Self::Values { offset, factor })
            }
        }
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
        let (mut low, mut high) = levels(outputs);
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
        Ok(Self::Classes { names, rest, low, high, threshold: (low + high) / 2.0, outputs: Vec::new() })
    }

    pub fn names(&self) -> &[String] {
        match self {
            Self::Classes { names, .. } => names,
            _ => &[],
        }
    }

    /// The targets' names, if there are several with a neuron each.
    pub fn several(&self) -> Vec<String> {
        match self {
            Self::Classes { outputs, .. } => outputs.clone(),
            Self::Values { .. } => Vec::new(),
            Self::Columns { outputs } => outputs.iter().map(|output| output.name.clone()).collect(),
        }
    }

    /// Where there are several neurons, the target or the class of each.
    pub fn neuron_names(&self) -> Vec<String> {
        Some(self.several()).filter(|names| !names.is_empty()).unwrap_or_else(|| self.names().to_vec())
    }

    pub fn threshold(&self) -> Option<f64> {
        match *self {
            Self::Classes { threshold, .. } => Some(threshold),
            _ => None,
        }
    }

    pub fn class_named(&self, label: &str) -> Option<usize> {
        match self {
            Self::Classes { names, rest: true, .. } => Some(usize::from(position_of(&names[1..], label).is_some())),
            _ => position_of(self.names(), label),
        }
    }

    /// Reads labels, of the training data or of control points, in this coding's terms.
    pub fn targets(&self, columns: &[Labels]) -> Result<Targets, Problem> {
        let wanted = self.several().len().max(1);
        if columns.len() != wanted {
            let message = format!("there are {}, and the training data has {wanted}", counted(columns.len(), "target"));
            return Err(Problem::new(message).help("give the same targets, or none"));
        }
        let Self::Classes { names, rest, .. } = self else {
            return match columns.iter().find_map(|labels| labels.words.first()) {
                None => Ok(Targets::Values(columns.iter().flat_map(|labels| &labels.values).copied().collect())),
                Some(word) => Err(Problem::new(format!("the target {} is not a number", quoted(word)))
                    .help("give numbers as in the training data, or leave the targets out")),
            };
        };
        let combined = (wanted > 1).then(|| several::combined(columns));
        let labels = combined.as_ref().unwrap_or(&columns[0]);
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
            (&Self::Classes { low, high, ref outputs, .. }, Targets::Classes(classes)) if !outputs.is_empty() => {
                let level =
                    |class: u16, own| if several::is_high(class.into(), own, outputs.len()) { high } else { low };
                (0..outputs.len()).map(|own| classes.iter().map(|&class| level(class, own)).collect()).collect()
            }
            (Self::Columns { outputs }, Targets::Values(values)) => {
                let columns = values.chunks(values.len() / outputs.len()).zip(outputs);
                columns.map(|(values, own)| values.iter().map(|v| v * own.factor + own.offset).collect()).collect()
            }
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

/// The outputs for the low and the high class.
fn levels(outputs: Outputs) -> (f64, f64) {
    match outputs {
        Outputs::Between(low, high) | Outputs::Levels(low, high) => (low, high),
        Outputs::Unbounded | Outputs::Winner => (0.0, 1.0),
    }
}

/// The offset and the factor that bring continuous targets into the neuron's range.
fn mapping(labels: &Labels, outputs: Outputs, may_stretch: bool) -> (f64, f64) {
    let (least, most) = extent(labels.values.iter().copied()).unwrap_or_default();
    let (low, high, outside) = match outputs {
        Outputs::Between(low, high) => (low, high, least < low || most > high),
        _ => (0.0, 1.0, false),
    };
    if !(outside || (may_stretch && least < most && most - least < 0.05)) {
        return (0.0, 1.0);
    }
    // A tenth is left free at each end, which a saturating neuron could only reach with infinite weights.
    let factor = if least < most { 0.8 * (high - low) / (most - least).max(1e-200) } else { 1.0 };
    ((low + high) / 2.0 - factor * (least + most) / 2.0, factor)
}

/// The same text; or else the same number, or the same word in another letter case.
fn position_of(names: &[String], label: &str) -> Option<usize> {
    let alike =
        |name: &String| same_label(name, label) || number(name).is_some_and(|value| number(label) == Some(value));
    names.iter().position(|name| name == label).or_else(|| names.iter().position(alike))
}
