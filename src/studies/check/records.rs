//! The lines of a log that are alike, and so may be the records of one `printf`.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use super::text::{LogText, NumberLine, Printed};
use crate::base::digits::{decade, decimal};

const MOST_SETS: usize = 32;
const MOST_LONE_LINES: usize = 8;

/// A column of whole numbers that rise evenly.
#[derive(Clone, Copy, PartialEq)]
pub struct Counter {
    /// It may stand on the line above the record.
    pub column: isize,
    pub counts_by_one: bool,
}

/// `%f` prints so many decimals, and `%g` so many significant digits but no zeros at the end. The most of each
/// that a column shows bound the rounding under either.
#[derive(Clone, Copy)]
struct Precision {
    last_place: i32,
    significant_digits: i32,
}

pub struct RecordSet<'a> {
    pub log: &'a LogText,
    /// Where each record's numbers begin among the log's.
    pub starts: Vec<usize>,
    pub width: usize,
    /// How many of a record's numbers stand on its first line, and how many on its last.
    pub ends: [usize; 2],
    pub counter: Option<Counter>,
    precisions: Vec<OnceLock<Precision>>,
}

impl<'a> RecordSet<'a> {
    /// `firsts` are the first lines of records that have `span` lines each.
    fn new(log: &'a LogText, firsts: &[usize], span: usize) -> Self {
        let [first, last] = [0, span - 1].map(|offset| &log.lines[firsts[0] + offset].numbers);
        let width = last.end - first.start;
        let starts = firsts.iter().map(|&first| log.lines[first].numbers.start).collect();
        Self { log, starts: Vec::new(), width, ends: [first.len(), last.len()], counter: None, precisions: Vec::new() }
            .with_records(starts)
    }

    fn with_records(&self, starts: Vec<usize>) -> Self {
        let set = Self { starts, counter: None, precisions: vec![OnceLock::new(); self.width], ..*self };
        Self { counter: (0..self.width as isize).chain([-1, -2, -3]).find_map(|column| set.counter_in(column)), ..set }
    }

    /// The sets into which this one falls if that many neurons are printed in turn, or trained one after another.
    pub fn dealt(&self, neurons: usize) -> Vec<Self> {
        // The line of the first may have a shape of its own, since the cycle's number stands on it.
        let hands = [neurons, neurons - 1].into_iter().filter(|&count| count > 1);
        let in_turn = hands.flat_map(|count| {
            (0..count).map(move |first| self.starts.iter().skip(first).step_by(count).copied().collect())
        });
        let bounds =
            self.beginnings(neurons).map_or(Vec::new(), |found| [vec![0], found, vec![self.starts.len()]].concat());
        let one_after_another = bounds.windows(2).map(|pair| self.starts[pair[0]..pair[1]].to_vec());
        one_after_another
            .chain(in_turn)
            .filter(|starts| starts.len() > 1)
            .map(|starts| self.with_records(starts))
            .collect()
    }

    /// Where each training but the first begins: at a heading, where a count falls or the neuron's number changes, or
    /// where the first record comes again.
    fn beginnings(&self, trainings: usize) -> Option<Vec<usize>> {
        let marked = |is_new: &dyn Fn(usize) -> bool| {
            Some((1..self.starts.len()).filter(|&record| is_new(record)).take(trainings).collect::<Vec<_>>())
                .filter(|found| found.len() + 1 == trainings)
        };
        let by_count = |column: isize| {
            let counts = |record: usize| self.count_at(record, column).zip(self.count_at(record - 1, column));
            marked(&|record| counts(record).is_some_and(|(now, before)| now < before))
                .or_else(|| marked(&|record| counts(record).is_some_and(|(now, before)| now == before + 1.0)))
        };
        let gap = |record: usize| self.log.line_of(self.starts[record]) - self.log.line_of(self.starts[record - 1]);
        let numbers = |record: usize| (0..self.width).map(move |column| self.number(record, column).value);
        let by_start = || marked(&|record| numbers(record).eq(numbers(0)) && !numbers(record).eq(numbers(record - 1)));
        marked(&|record| gap(record) > gap(1)).or_else(|| [0, 1, -1].into_iter().find_map(by_count)).or_else(by_start)
    }

    pub fn of_all_lines(log: &'a LogText) -> Option<Self> {
        (!log.lines.is_empty()).then(|| Self::new(log, &(0..log.lines.len()).collect::<Vec<_>>(), 1))
    }

    pub fn count_at(&self, record: usize, column: isize) -> Option<f64> {
        let number = self.log.numbers.get(self.starts[record].checked_add_signed(column)?)?;
        number.is_whole().then_some(number.value)
    }

    fn counter_in(&self, column: isize) -> Option<Counter> {
        // The first record may be the start, which is counted in its own way, and the last the result.
        let records = 1..(self.starts.len() - 1).min(8);
        let counts: Vec<_> = records.map(|record| self.count_at(record, column)).collect::<Option<_>>()?;
        let rises = || counts.windows(2).map(|pair| pair[1] - pair[0]);
        (counts.len() > 1 && rises().all(|rise| rise > 0.0 && rise == counts[1] - counts[0]))
            .then(|| Counter { column, counts_by_one: rises().all(|rise| rise == 1.0) })
    }

    pub fn number(&self, record: usize, column: usize) -> Printed {
        self.log.numbers[self.starts[record] + column]
    }

    /// The most that rounding can have changed this number of the column by.
    pub fn rounding(&self, number: Printed, column: usize) -> f64 {
        let precision = self.precisions[column].get_or_init(|| {
            let numbers = || (0..self.starts.len()).map(|record| self.number(record, column));
            Precision {
                last_place: numbers().map(|number| number.last_place).min().unwrap_or(0),
                significant_digits: numbers().take(2000).map(Printed::significant_digits).max().unwrap_or(0),
            }
        });
        let by_digits = number.value.is_normal().then(|| decade(number.value) + 1 - precision.significant_digits);
        let place = by_digits.unwrap_or(i32::MIN).max(precision.last_place).min(number.last_place);
        decimal(5.0, (place - 1).clamp(-22, 300))
    }
}

fn shape(line: &NumberLine) -> (u64, usize) {
    (line.words, line.numbers.len())
}

fn grouped(log: &LogText, key: impl Fn(&NumberLine) -> (u64, usize)) -> Vec<Vec<usize>> {
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    log.lines.iter().enumerate().for_each(|(at, line)| groups.entry(key(line)).or_default().push(at));
    groups.into_values().collect()
}

/// Of the lines in `group`, those that begin `span` lines like its middle one does, without overlap.
fn joined(log: &LogText, group: &[usize], span: usize) -> Option<Vec<usize>> {
    let shapes = |first: usize| log.lines.get(first..first + span).map(|lines| lines.iter().map(shape));
    let model = shapes(group[group.len() / 2 / span * span])?;
    let mut firsts: Vec<usize> = Vec::new();
    for &first in group {
        if firsts.last().is_none_or(|last| last + span <= first)
            && shapes(first).is_some_and(|own| own.eq(model.clone()))
        {
            firsts.push(first);
        }
    }
    Some(firsts).filter(|firsts| firsts.len() > 1)
}

/// The sets whose records have at least `least` numbers, the longest first. A record may have a line for each of
/// `weights`. `echo` says how many of some lines merely repeat the samples.
pub fn record_sets<'a>(
    log: &'a LogText,
    least: usize,
    weights: usize,
    echo: impl Fn(&mut dyn Iterator<Item = &[Printed]>) -> usize,
) -> Vec<RecordSet<'a>> {
    let mut by_shape = grouped(log, shape);
    by_shape.sort_by_key(|group| (std::cmp::Reverse(group.len()), std::cmp::Reverse(group[0])));
    let lone = by_shape.iter().filter(|group| group.len() == 1 && log.lines[group[0]].numbers.len() >= least);
    let lone: Vec<_> = lone.take(MOST_LONE_LINES).map(|group| (group.clone(), 1)).collect();
    by_shape.truncate(MOST_SETS);

    let mut spans = vec![2, 3, 4, least, weights];
    spans.retain(|&span| span > 1 && span <= weights);
    spans.sort_unstable();
    spans.dedup();
    let mut groups: Vec<_> = by_shape.iter().map(|group| (group.clone(), 1)).collect();
    // A word such as "ok" or "miss" may tell the lines of one `printf` apart.
    let loosely =
        [grouped(log, |line| (line.first_word, line.numbers.len())), grouped(log, |line| (0, line.numbers.len()))];
    groups.extend(loosely.into_iter().flatten().map(|group| (group, 1)));
    for group in &by_shape {
        groups.extend(spans.iter().filter_map(|&span| Some((joined(log, group, span)?, span))));
    }
    for (firsts, _) in groups.iter_mut().filter(|(_, span)| *span == 1) {
        firsts.drain(..echo(&mut firsts.iter().map(|&at| &log.numbers[log.lines[at].numbers.clone()])));
    }
    let width = |first: usize, span: usize| log.lines[first + span - 1].numbers.end - log.lines[first].numbers.start;
    groups.retain(|(firsts, span)| firsts.len() > 1 && width(firsts[0], *span) >= least);
    groups.sort_by(|a, b| (a.1 > 1, b.0.len(), a.1, &a.0).cmp(&(b.1 > 1, a.0.len(), b.1, &b.0)));
    groups.dedup();
    groups.truncate(2 * MOST_SETS);
    groups.iter().chain(&lone).map(|(firsts, span)| RecordSet::new(log, firsts, *span)).collect()
}
