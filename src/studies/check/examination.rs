//! Finding each neuron's weights in a log, and making one verdict of what they show.

use std::collections::HashSet;

use rayon::prelude::*;

use super::exercise::Exercise;
use super::findings::{Inquiry, LogFindings, LogRemark, Unclear, judge};
use super::pattern::Pattern;
use super::reading::{self, Reading, WeightColumns};
use super::records::{RecordSet, record_sets};
use super::search::LogSearch;
use super::shortlist::shortlist;
use super::text::LogText;
use crate::base::statistics::thinned;

const MOST_READINGS: usize = 40_000;
const MOST_DEALT_SETS: usize = 3;

struct Examination<'a> {
    sets: Vec<RecordSet<'a>>,
    pattern: Option<&'a Pattern>,
}

/// `exercises` has one for each neuron.
pub fn examine(
    exercises: &[Exercise],
    log: &LogText,
    pattern: Option<&Pattern>,
    inquiry: Inquiry,
) -> Result<LogFindings, Unclear> {
    let (first, neurons) = (&exercises[0], exercises.len());
    let count = first.given.len();
    let least = (0..count).filter(|&j| !first.may_go_unprinted(j)).count().max(1);
    let matches = pattern.map(|pattern| pattern.apply(log));
    let sets = match &matches {
        Some(matches) => Vec::from_iter(RecordSet::of_all_lines(matches)),
        None => record_sets(log, least, count, |lines| first.echo(lines)),
    };
    if sets.is_empty() {
        return Err(Unclear::NoRecords);
    } else if neurons == 1 {
        return Examination { sets, pattern }.of_one(first, &HashSet::new(), inquiry);
    }
    let is_dealt = |set: &&RecordSet| set.starts.len() >= 2 * neurons && set.width < neurons * least + 8;
    let mut dealt: Vec<_> =
        sets.iter().filter(is_dealt).take(MOST_DEALT_SETS).flat_map(|set| set.dealt(neurons)).collect();
    dealt.extend(sets);
    dealt.sort_by_key(|set| std::cmp::Reverse(set.starts.len()));
    Examination { sets: dealt, pattern }.of_several(exercises, inquiry)
}

fn is_explained(found: &LogFindings) -> bool {
    found.deviation.as_ref().is_none_or(|deviation| deviation.explained > 0)
}

impl Examination<'_> {
    /// The log's numbers at `taken` are the weights of other neurons.
    fn of_one(&self, exercise: &Exercise, taken: &HashSet<usize>, inquiry: Inquiry) -> Result<LogFindings, Unclear> {
        let is_free = |reading: &Reading| {
            let mut places = thinned(reading.set.starts.len(), 16).flat_map(|record| reading.places(record));
            taken.is_empty() || !places.any(|place| taken.contains(&place))
        };
        let readings = |is_bias_apart: bool| -> Vec<_> {
            let of_set = |set| {
                let told = |pattern: &Pattern| {
                    vec![WeightColumns { columns: pattern.columns.clone(), is_threshold: false, is_unscaled: false }]
                };
                let layouts = self.pattern.map_or_else(|| reading::layouts(set, exercise, is_bias_apart), told);
                layouts.into_iter().flat_map(move |layout| reading::readings(set, layout, exercise))
            };
            self.sets.iter().flat_map(of_set).filter(is_free).take(MOST_READINGS).collect()
        };
        let search = |readings| judge(&LogSearch { exercise, readings, is_told: self.pattern.is_some() }, inquiry);
        let is_final = |found: &Result<_, _>| inquiry == Inquiry::Fit || found.as_ref().is_ok_and(is_explained);

        exercise.forget_work();
        let usual = readings(false);
        let has_shortlist = exercise.is_dear() && exercise.plan.method.rule.is_some();
        let likely = has_shortlist.then(|| search(shortlist(exercise, &usual)));
        let found = match likely {
            Some(likely) if !is_final(&likely) => {
                exercise.forget_work();
                // Only the limit on work can keep all readings from showing what the likeliest show.
                search(usual).or(likely)
            }
            likely => likely.unwrap_or_else(|| search(usual)),
        };
        if is_final(&found) || self.pattern.is_some() {
            return found;
        }
        search(readings(true)).ok().filter(is_explained).map_or(found, Ok)
    }

    /// To one neuron, the weights of another look like a wrong program's. So those that follow the spec are set aside
    /// first, and a deviation with no known cause counts only if every neuron has weights of its own.
    fn of_several(&self, exercises: &[Exercise], inquiry: Inquiry) -> Result<LogFindings, Unclear> {
        let places = |all: &[Result<LogFindings, Unclear>]| -> Vec<usize> {
            all.iter().flatten().flat_map(|found| found.reading.places.iter().copied()).collect()
        };
        let mut all: Vec<_> =
            exercises.par_iter().map(|exercise| self.of_one(exercise, &HashSet::new(), Inquiry::Fit)).collect();
        if inquiry == Inquiry::Causes {
            let taken = places(&all).into_iter().collect();
            let open = all.par_iter_mut().zip(exercises).filter(|(found, _)| found.is_err());
            open.for_each(|(found, exercise)| *found = self.of_one(exercise, &taken, inquiry));
        }
        let claimed = places(&all);
        let are_apart = all.iter().all(Result::is_ok) && claimed.iter().collect::<HashSet<_>>().len() == claimed.len();
        let follows =
            |found: &Result<LogFindings, Unclear>| found.as_ref().is_ok_and(|found| found.deviation.is_none());

        let first_wrong = all.iter().enumerate().filter_map(|(neuron, found)| {
            let found = found.as_ref().ok().filter(|found| are_apart || is_explained(found))?;
            Some((!is_explained(found), found.deviation.as_ref()?.line, neuron))
        });
        match (first_wrong.min(), all.iter().position(|found| !follows(found))) {
            (Some((.., neuron)), _) => all.swap_remove(neuron),
            (None, None) => Ok(together(all.into_iter().flatten().collect())),
            (None, Some(neuron)) if all.iter().any(follows) => Err(Unclear::NoNeuron(neuron)),
            (None, Some(neuron)) => all.swap_remove(neuron).and(Err(Unclear::NoReading)),
        }
    }
}

/// The findings about the neuron that must train longest, with the steps of all and what is unproved in any.
fn together(mut all: Vec<LogFindings>) -> LogFindings {
    let due_cycles = |found: &LogFindings| found.due_path.last().map(|(cycle, _)| *cycle as usize);
    all.sort_by_key(|found| std::cmp::Reverse(due_cycles(found)));
    let mut longest = all.remove(0);
    longest.remarks.retain(|remark| !matches!(remark, LogRemark::Replayed { .. }));
    for other in all {
        longest.steps += other.steps;
        for remark in other.remarks {
            let unproved = longest.remarks.iter_mut().find(|known| matches!(known, LogRemark::Unproved { .. }));
            match (remark, unproved) {
                (LogRemark::Unproved { count }, Some(LogRemark::Unproved { count: total })) => *total += count,
                (LogRemark::Unproved { .. } | LogRemark::NeuronUnchecked { .. }, _) => longest.remarks.push(remark),
                _ => {}
            }
        }
    }
    longest
}
