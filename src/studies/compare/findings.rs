//! What may be said of a comparison on one dataset.

use rayon::prelude::*;

use super::contest::{Contest, Entry};
use super::race::{Entrant, expected_cost};
use super::score::Criterion;
use crate::base::error::Result;
use crate::base::progress::Progress;

/// A leader costs at most this share of every rival.
const CLEARLY_CHEAPER: f64 = 0.8;
/// Or its error is lower by this share of the way from a constant answer.
const CLEARLY_CLOSER: f64 = 0.01;

/// A cost that leaves a strategy no time to show what it does.
pub const FEW_EVALUATIONS: f64 = 10.0;

/// A target with half or twice the gap.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum OtherTarget {
    Tighter,
    Looser,
}

/// Contenders are given by their place in the ranking. All of it is about the first.
#[derive(Clone, Debug, PartialEq)]
pub enum ContestVerdict {
    NothingToLearn,
    NoneSolved,
    /// It has no rival.
    Alone,
    Leads,
    /// It leads at this target only. At the other, `cheapest` is at least as cheap; None if it cannot reach that.
    DependsOnTarget {
        other: OtherTarget,
        cheapest: Option<usize>,
    },
    /// The rivals that it does not surely beat by a clear margin.
    Tied(Vec<usize>),
}

impl Contest<'_> {
    /// Whether `ours` is surely better than `theirs`, and by enough to matter.
    pub fn clearly_beats(&self, ours: &Entry, theirs: &Entry) -> bool {
        let their_runs = theirs.runs_at_least();
        let (own, other) = (ours.score.value, self.criterion.of(their_runs.iter()));
        let is_by_enough = match self.criterion {
            Criterion::ExpectedCost => own.is_finite() && own <= CLEARLY_CHEAPER * other,
            Criterion::Error => other - own >= CLEARLY_CLOSER * (ours.target.baseline - ours.target.least),
            // The control samples are themselves a sample, so a small difference may be theirs alone.
            Criterion::ControlError | Criterion::Mistakes | Criterion::Misfit => {
                own < 0.9 * other && other - own >= 2.0 * self.one_sample(ours)
            }
        };
        is_by_enough && (!self.terms.is_random || self.criterion.is_surely_lower(&ours.runs, &their_runs))
    }

    /// About what one badly missed sample adds to the criterion.
    fn one_sample(&self, entry: &Entry) -> f64 {
        let prepared = &entry.plan.prepared;
        match (self.criterion, prepared.threshold()) {
            (Criterion::Mistakes, _) => 1.0,
            (_, Some(_)) => 4.0 * entry.target.baseline / prepared.data.count() as f64,
            (_, None) => 4.0 * entry.score.value / prepared.data.count() as f64,
        }
    }

    /// The entry's expected cost at another target, with the same settings; or at least `to_beat`, if it is that.
    fn cost_at(&self, entry: &Entry, factor: f64, to_beat: f64, progress: &dyn Progress) -> Result<f64> {
        let (target, mut entrant) = (entry.target.scaled(factor), [Entrant::new(entry.tuned.chosen.clone())]);
        self.track(entry.plan, &target, progress).race(&mut entrant, self.terms.scoring_seeds(), to_beat)?;
        Ok(expected_cost(&entrant[0].runs))
    }

    pub fn verdict(&self, progress: &dyn Progress) -> Result<ContestVerdict> {
        let (first, rivals) = (&self.entries[0], 1..self.entries.len());
        let is_learnable =
            |entry: &Entry| entry.plan.reference(&entry.plan.knobs.numbers, &entry.plan.own_start()).is_learnable();
        let close: Vec<_> = rivals.clone().filter(|&at| !self.clearly_beats(first, &self.entries[at])).collect();
        if !self.entries.iter().any(is_learnable) {
            return Ok(ContestVerdict::NothingToLearn);
        } else if first.score.value.is_infinite() {
            return Ok(ContestVerdict::NoneSolved);
        } else if rivals.is_empty() {
            return Ok(ContestVerdict::Alone);
        } else if !close.is_empty() {
            return Ok(ContestVerdict::Tied(close));
        }
        for (other, factor) in [(OtherTarget::Looser, 2.0), (OtherTarget::Tighter, 0.5)]
            .into_iter()
            .filter(|_| self.criterion == Criterion::ExpectedCost)
        {
            let own = self.cost_at(first, factor, f64::INFINITY, progress)?;
            if own.is_infinite() {
                return Ok(ContestVerdict::DependsOnTarget { other, cheapest: None });
            }
            // A tighter target is no cheaper than this one.
            let could_win = rivals
                .clone()
                .into_par_iter()
                .filter(|&at| other == OtherTarget::Looser || self.entries[at].score.value <= own);
            let costs: Vec<_> = could_win
                .map(|at| Ok((self.cost_at(&self.entries[at], factor, own, progress)?, at)))
                .collect::<Result<_>>()?;
            if let Some((_, at)) = costs.into_iter().filter(|&(cost, _)| cost <= own).min_by(|a, b| a.0.total_cmp(&b.0))
            {
                return Ok(ContestVerdict::DependsOnTarget { other, cheapest: Some(at) });
            }
        }
        Ok(ContestVerdict::Leads)
    }
}

/// A comparison on one dataset, with what follows from it.
pub struct Judged<'a> {
    pub contest: Contest<'a>,
    pub verdict: ContestVerdict,
}

impl Judged<'_> {
    /// How many contenders reach the target within `FEW_EVALUATIONS`, if most of several do.
    pub fn quick_majority(&self) -> Option<usize> {
        let (entries, is_by_cost) = (&self.contest.entries, self.contest.criterion == Criterion::ExpectedCost);
        let quick = entries.iter().filter(|entry| entry.score.value <= FEW_EVALUATIONS).count();
        (is_by_cost && self.is_telling() && quick > 2 && 2 * quick > entries.len()).then_some(quick)
    }

    /// Whether its order says anything.
    pub fn is_telling(&self) -> bool {
        !matches!(self.verdict, ContestVerdict::NothingToLearn | ContestVerdict::NoneSolved)
    }
}
