//! The ways in which a set of records can be taken for a row of weights after each step.

use std::sync::Arc;

use super::exercise::Exercise;
use super::records::RecordSet;
use crate::base::choice::choices;
use crate::math::train::Mode;
use crate::model::Transform;

choices! {
    /// What lies between one record and the next.
    pub enum Cadence {
        Cycle = "cycle",
        Sample = "sample",
        /// The samples up to the next that changes the weights.
        Correction = "correction",
        /// A step, whether or not it is kept; or one showing of a sample that is repeated.
        Attempt = "attempt",
        /// As many cycles as the counter says. It counts those that are done,
        Counted = "counted",
        /// or numbers them from 0.
        CountedFromZero = "counted-from-zero",
        /// Any number of cycles.
        Sparse = "sparse",
    }
}

impl Cadence {
    pub fn is_by_sample(self) -> bool {
        matches!(self, Self::Sample | Self::Correction | Self::Attempt)
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum FirstRecord {
    AfterAStep,
    Start,
}

/// Where in a record the weights stand.
#[derive(Clone, PartialEq)]
pub struct WeightColumns {
    /// None for a frozen weight that is not printed.
    pub columns: Vec<Option<usize>>,
    /// Whether the first is printed as θ = −w₀.
    pub is_threshold: bool,
    /// Whether they are in the data's own units, though training standardises.
    pub is_unscaled: bool,
}

#[derive(Clone)]
pub struct Reading<'a> {
    pub set: &'a RecordSet<'a>,
    pub layout: Arc<WeightColumns>,
    pub cadence: Cadence,
    pub first: FirstRecord,
    /// Whether a record that repeats the one before is passed over.
    pub skips_repeats: bool,
}

/// One record's weights, in the units that they are trained in.
#[derive(Clone, Default)]
pub struct LogRow {
    pub record: usize,
    pub w: Vec<f64>,
    /// For each, the most that printing has changed it by.
    pub rounding: Vec<f64>,
    /// Since the row before, where the cadence is in cycles.
    pub cycles: usize,
}

impl LogRow {
    pub fn is_near(&self, w: &[f64], share: f64) -> bool {
        (0..w.len()).all(|j| (self.w[j] - w[j]).abs() <= self.rounding[j] + share * w[j].abs())
    }
}

impl Reading<'_> {
    /// Where the first of this record's weights stands.
    pub fn line(&self, record: usize) -> usize {
        self.line_of(record, self.layout.columns.iter().flatten().copied().min())
    }

    pub fn line_of(&self, record: usize, column: Option<usize>) -> usize {
        self.set.log.line_of(self.set.starts[record] + column.unwrap_or(0))
    }

    /// Where this record's weights are among the log's numbers.
    pub fn places(&self, record: usize) -> impl Iterator<Item = usize> {
        self.layout.columns.iter().flatten().map(move |column| self.set.starts[record] + column)
    }

    fn cycles_before(&self, record: usize) -> usize {
        let (Cadence::Counted | Cadence::CountedFromZero, Some(counter)) = (self.cadence, self.set.counter) else {
            return 1;
        };
        let shift = f64::from(u8::from(self.cadence == Cadence::CountedFromZero));
        let done = |record| self.set.count_at(record, counter.column).unwrap_or(0.0) + shift;
        let is_first = record <= usize::from(self.first == FirstRecord::Start);
        (done(record) - if is_first { 0.0 } else { done(record - 1) }).clamp(0.0, 1e6) as usize
    }

    pub fn row(&self, record: usize, exercise: &Exercise) -> LogRow {
        let weight = |(j, column): (usize, &Option<usize>)| match *column {
            None => (exercise.given[j].unwrap_or(0.0), 0.0),
            Some(column) => {
                let number = self.set.number(record, column);
                let sign = if j == 0 && self.layout.is_threshold { -1.0 } else { 1.0 };
                (sign * number.value, self.set.rounding(number, column))
            }
        };
        let (mut w, mut rounding): (Vec<_>, Vec<_>) = self.layout.columns.iter().enumerate().map(weight).unzip();
        let transform = &exercise.plan.prepared.transform;
        if let (true, Transform::Standardize { mean, deviation }) = (self.layout.is_unscaled, transform) {
            transform.to_trained_units(&mut w);
            for j in 1..w.len() {
                rounding[0] += rounding[j] * mean[j - 1].abs();
                rounding[j] *= deviation[j - 1];
            }
        }
        LogRow { record, w, rounding, cycles: self.cycles_before(record).min(exercise.numbers.max_cycles as usize + 1) }
    }

    pub fn rows<'b>(&'b self, exercise: &'b Exercise) -> impl Iterator<Item = LogRow> + 'b {
        let is_wanted = |&record: &usize| !(self.skips_repeats && repeats(self.set, &self.layout, record));
        (0..self.set.starts.len()).filter(is_wanted).map(|record| self.row(record, exercise))
    }
}

fn repeats(set: &RecordSet, layout: &WeightColumns, record: usize) -> bool {
    let is_same = |&column: &usize| set.number(record, column).value == set.number(record - 1, column).value;
    record > 0 && layout.columns.iter().flatten().all(is_same)
}

/// The weights stand at even distances, with the bias first or last; or with `is_bias_apart`, anywhere else.
pub fn layouts(set: &RecordSet, exercise: &Exercise, is_bias_apart: bool) -> Vec<WeightColumns> {
    const MOST: usize = 600;
    let (count, has_bias) = (exercise.given.len(), exercise.plan.slots.first == 0);
    let evenly = |length: usize| {
        let strides = 1..=if length > 1 { 6 } else { 1 };
        strides.flat_map(move |stride| {
            let firsts = 0..set.width.saturating_sub(length.saturating_sub(1) * stride).min(MOST);
            firsts.map(move |first| (0..length).map(|j| Some(first + j * stride)).collect::<Vec<_>>())
        })
    };
    let mut orders: Vec<Vec<Option<usize>>> = Vec::new();
    if is_bias_apart && has_bias {
        for inputs in evenly(count - 1).take(MOST) {
            let free = (0..set.width.min(MOST)).map(Some).filter(|column| !inputs.contains(column));
            orders.extend(free.map(|bias| [&[bias], &inputs[..]].concat()));
        }
    } else if !is_bias_apart {
        for order in evenly(count) {
            let bias_last = has_bias.then(|| [&order[count - 1..], &order[..count - 1]].concat());
            orders.extend(std::iter::once(order).chain(bias_last.filter(|_| count > 1)));
        }
        let printed: Vec<_> = (0..count).filter(|&j| !exercise.may_go_unprinted(j)).collect();
        for order in evenly(printed.len()).filter(|_| (1..count).contains(&printed.len())) {
            orders.push((0..count).map(|j| order[printed.iter().position(|&own| own == j)?]).collect());
        }
    }
    let counter = set.counter.filter(|counter| counter.counts_by_one && set.starts.len() > 8);
    orders.retain(|order| {
        let columns = || order.iter().flatten().copied();
        columns().any(|column| column < set.ends[0])
            && columns().any(|column| column >= set.width - set.ends[1])
            && columns().all(|column| counter.is_none_or(|counter| counter.column != column as isize))
    });
    let signs: &[bool] = if has_bias { &[false, true] } else { &[false] };
    let signed = |columns: Vec<Option<usize>>| {
        let signs = signs.iter().filter(|&&is_threshold| !is_threshold || columns[0].is_some());
        signs
            .map(|&is_threshold| WeightColumns { columns: columns.clone(), is_threshold, is_unscaled: false })
            .collect::<Vec<_>>()
    };
    orders.into_iter().take(MOST).flat_map(signed).collect()
}

/// Every reading of the set with this layout, the plainest first.
pub fn readings<'a>(set: &'a RecordSet<'a>, layout: WeightColumns, exercise: &Exercise) -> Vec<Reading<'a>> {
    let method = &exercise.plan.method;
    let mut cadences = match method.mode {
        Mode::Offline => vec![Cadence::Cycle, Cadence::Sample],
        Mode::Online => vec![Cadence::Sample, Cadence::Cycle, Cadence::Correction],
    };
    if method.strategy.about().rejects || (method.mode == Mode::Online && method.rule.is_some()) {
        cadences.push(Cadence::Attempt);
    }
    if set.counter.is_some_and(|counter| !counter.counts_by_one) {
        cadences.extend([Cadence::Counted, Cadence::CountedFromZero]);
    }
    // A neuron that has finished may be printed until the others have.
    let last = (exercise.plan.prepared.neurons() > 1).then(|| set.starts.len() - 1);
    let has_repeats = (0..set.starts.len().min(64)).chain(last).any(|record| repeats(set, &layout, record));
    let unscaled =
        exercise.plan.prepared.transform.standardizes().then(|| WeightColumns { is_unscaled: true, ..layout.clone() });
    let mut all = Vec::new();
    for layout in std::iter::once(layout).chain(unscaled).map(Arc::new) {
        for skips_repeats in [false, true].into_iter().filter(|&skips| !skips || has_repeats) {
            for &cadence in &cadences {
                let reading = |first| Reading { set, layout: layout.clone(), cadence, first, skips_repeats };
                all.extend([FirstRecord::Start, FirstRecord::AfterAStep].map(reading));
            }
        }
    }
    all
}
