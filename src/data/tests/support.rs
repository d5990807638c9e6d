//! Reading files that are held in memory, under the keys of a dataset's table.

use crate::base::error::Problem;
use crate::data::inputs::Inputs;
use crate::data::interpret::Purpose;
use crate::data::{Dataset, DatasetCache, Learner, ReadFailure, Recipe, TargetNeed};
use crate::spec::{Flags, Spec};

pub const TAUGHT: Learner = Learner { need: TargetNeed::Always, has_bias: true };

pub fn in_memory<B: AsRef<[u8]>>(files: &[(&str, B)]) -> Inputs {
    let files = files.iter().map(|(name, bytes)| (name.to_string(), bytes.as_ref().to_vec()));
    Inputs { supplied: Some(files.collect()), ..Inputs::default() }
}

pub fn recipe(keys: &str) -> Recipe {
    let (mut spec, problems) = Spec::parse("s.toml", &format!("[dataset]\n{keys}"), &Flags::default(), &[]).unwrap();
    assert_eq!(problems, []);
    spec.experiments.remove(0).settings.dataset.unwrap()
}

pub fn read_files<B: AsRef<[u8]>>(files: &[(&str, B)], keys: &str) -> Result<Dataset, ReadFailure> {
    DatasetCache::new(&in_memory(files)).read(&recipe(keys), &Purpose::Training(TAUGHT))
}

pub fn read(text: impl AsRef<[u8]>, keys: &str) -> Result<Dataset, ReadFailure> {
    read_files(&[("t.csv", text)], &format!("file = 't.csv'\n{keys}"))
}

/// `1 2>a|3 4>b`: each sample's inputs and targets.
pub fn shown(data: &Dataset) -> String {
    let sample = |(k, x): (usize, &[f64])| {
        let targets: Vec<_> = data.targets.iter().map(|labels| labels.name_of(labels.values[k])).collect();
        format!("{}>{}", x.iter().map(f64::to_string).collect::<Vec<_>>().join(" "), targets.join(" "))
    };
    data.rows().enumerate().map(sample).collect::<Vec<_>>().join("|")
}

/// The samples, or the message of the refusal.
pub fn outcome(read: Result<Dataset, ReadFailure>) -> String {
    read.map_or_else(|failure| Problem::from(failure).to_string(), |data| shown(&data))
}

/// What each of the two lines offered for an ambiguous file gives.
#[track_caller]
pub fn both_readings(text: &str) -> [String; 2] {
    match read(text, "") {
        Err(ReadFailure::Ambiguous(ambiguity)) => ambiguity.readings.map(|(line, _)| outcome(read(text, &line))),
        other => panic!("{text:?} is not ambiguous: {}", outcome(other)),
    }
}

/// Six points, three of each class.
pub const POINTS: [[f64; 2]; 6] = [[0.5, 2.5], [1.25, 2.75], [0.75, 3.5], [3.5, 0.25], [2.25, 1.5], [4.5, 0.75]];

/// A piece of text for each of the points: `{k}` is its number, `{a}` and `{b}` its inputs, and `{d}` is one of `classes`.
pub fn each_point(pattern: &str, classes: [&str; 2]) -> String {
    let line = |(k, [a, b]): (usize, &[f64; 2])| {
        let pattern = pattern.replace("{d}", classes[k / 3]).replace("{k}", &(k + 1).to_string());
        pattern.replace("{a}", &a.to_string()).replace("{b}", &b.to_string())
    };
    POINTS.iter().enumerate().map(line).collect()
}

pub fn expected(pattern: &str, classes: [&str; 2]) -> String {
    each_point(&format!("{pattern}|"), classes).trim_end_matches('|').into()
}
