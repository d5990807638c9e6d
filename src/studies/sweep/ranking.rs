//! The order of a sweep's settings. Under `cost` the fit comes before the price, since a run that
//! saturates stops soonest.

use super::grid::FitMeasure;
use super::rates::RateFindings;
use super::results::SweepResults;
use crate::base::statistics::or_worst;
use crate::math::train::Status;
use crate::spec::Objective;
use crate::studies::plan::SOLVED_GAP;

pub const MOST_LISTED: usize = 1000;
/// Fits that differ by this share of the way from a constant answer count as alike.
const ALIKE: f64 = 0.01;

/// Lower is better, from the first number on.
type SortKey = [f64; 5];

pub struct Ranking {
    /// The first rows of the best settings, the best first.
    pub order: Vec<usize>,
    /// How many of them, from the first, do equally well.
    pub tied: usize,
    /// Whether a setting that would have come first was passed over as lucky.
    pub passed_over: bool,
}

pub struct Ranker<'a> {
    results: &'a SweepResults<'a>,
    rates: Option<&'a RateFindings>,
    measure: FitMeasure,
    /// Mistakes and squared errors cannot be compared, so then only those with classes compete.
    mixes_tasks: bool,
    /// The numeric axes on which neighbours are close enough to vouch for each other.
    fine_axes: Vec<usize>,
    /// Training samples always favour the least weight decay, so without control samples only that competes.
    pub least_decay: Option<(usize, usize)>,
}

/// What it takes to be among the settings that cost decides between.
#[derive(Clone, Copy)]
struct Bar {
    /// The worst fit that competes at all.
    near: f64,
    share: f64,
    fit: f64,
    admits_lucky: bool,
}

impl<'a> Ranker<'a> {
    pub fn new(results: &'a SweepResults<'a>, rates: Option<&'a RateFindings>) -> Self {
        let grid = results.grid;
        let is_fine = |&axis: &usize| grid.axes[axis].numbers().is_some_and(|values| values.len() >= 20);
        let decay = grid.parameter("weight_decay").filter(|_| !grid.has_control_scores());
        let least = |axis: usize| {
            let value = |index: usize| grid.axes[axis].word(index).parse().unwrap_or(0.0_f64);
            (axis, (0..grid.axes[axis].len()).min_by(|&a, &b| value(a).total_cmp(&value(b))).unwrap_or(0))
        };
        let fine_axes = grid.parameters.iter().copied().filter(is_fine).collect();
        Self {
            results,
            rates,
            measure: grid.fit_measure(),
            mixes_tasks: grid.mixes_tasks(),
            fine_axes,
            least_decay: decay.map(least),
        }
    }

    pub fn settings(&self) -> impl Iterator<Item = usize> {
        let grid = self.results.grid;
        let firsts = (0..grid.settings())
            .map(|number| if grid.seed_axis.is_some() { grid.nth_row(number, &[grid.seed_axis]) } else { number });
        firsts.filter(|&row| self.results.records[row].status.is_some())
    }

    #[inline]
    fn competes(&self, row: usize) -> bool {
        self.least_decay.is_none_or(|(axis, index)| self.results.grid.index(row, axis) == index)
            && (!self.mixes_tasks || self.results.grid.variant(row).is_some_and(|variant| variant.has_classes))
    }

    #[inline]
    pub fn fit(&self, row: usize) -> f64 {
        or_worst(self.results.median(row, |row| self.results.records[row].fit.into()))
    }

    /// Whether its successes are luck: its η is chaotic or unstable, or on a fine axis a neighbour does much worse.
    fn is_lucky(&self, row: usize) -> bool {
        let (grid, share) = (self.results.grid, self.results.share(row));
        let has_failing_neighbour = |&axis: &usize| {
            let index = grid.index(row, axis);
            let neighbours =
                [index.wrapping_sub(1), index + 1].into_iter().filter(|&index| index < grid.axes[axis].len());
            neighbours.map(|index| grid.moved(row, axis, index)).any(|row| self.results.share(row) < 0.5 * share)
        };
        share > 0.0
            && (self.fine_axes.iter().any(has_failing_neighbour)
                || self.rates.is_some_and(|rates| rates.is_risky(self.results, row)))
    }

    /// The least `value` among the settings that compete, and that are not lucky unless those are admitted.
    fn least(&self, admits_lucky: bool, value: impl Fn(usize) -> f64) -> f64 {
        self.settings().filter(|&row| self.competes(row)).fold(f64::INFINITY, |least, row| match value(row) {
            value if value < least && (admits_lucky || !self.is_lucky(row)) => value,
            _ => least,
        })
    }

    /// The way from the best constant answer to this fit.
    fn range_to(&self, fit: f64) -> f64 {
        let variants = self.results.grid.possible();
        match self.measure {
            FitMeasure::Gap => 1.0,
            FitMeasure::Error => variants.map(|variant| variant.baseline - fit).fold(0.0, f64::max),
            FitMeasure::Misfit => variants.map(|variant| variant.constant_misfit - fit).fold(0.0, f64::max),
        }
    }

    fn bar(&self, admits_lucky: bool) -> Bar {
        // Where references differ, a setting may solve its own problem and still fit far worse than another.
        let best =
            if self.measure == FitMeasure::Gap { f64::INFINITY } else { self.least(admits_lucky, |row| self.fit(row)) };
        let near = best + SOLVED_GAP * self.range_to(best);
        let is_near = |row| near == f64::INFINITY || self.fit(row) <= near;
        let share = -self.least(admits_lucky, |row| if is_near(row) { -self.results.share(row) } else { 1.0 });
        let fit = self
            .least(admits_lucky, |row| if self.results.share(row) == share { self.fit(row) } else { f64::INFINITY });
        Bar { near, share, fit: (fit + ALIKE * self.range_to(fit)).min(near), admits_lucky }
    }

    /// Whether its runs are solved by meeting a stop rule that is itself about the fit.
    fn meets_fit_rule(&self, row: usize) -> bool {
        let met = |row: usize| f64::from(u8::from(self.results.records[row].status == Some(Status::Converged)));
        self.results.grid.variant(row).is_some_and(|variant| variant.method.stops().all(|rule| rule.is_about_fit()))
            && self.results.median(row, met) >= 0.5
    }

    #[inline]
    fn cost_key(&self, row: usize, bar: Bar, is_lucky: bool) -> SortKey {
        let (share, fit, records) = (self.results.share(row), self.fit(row), &self.results.records);
        let is_sound = self.competes(row) && fit <= bar.near && share >= bar.share && (bar.admits_lucky || !is_lucky);
        let is_finalist = is_sound && (fit <= bar.fit || (share > 0.0 && self.meets_fit_rule(row)));
        let evaluations = self.results.median(row, |row| records[row].evaluations.into());
        match (is_finalist, is_sound) {
            (true, _) if self.measure == FitMeasure::Misfit => [0.0, evaluations, fit, 0.0, 0.0],
            (true, _) => [0.0, evaluations, self.results.median(row, |row| records[row].error), 0.0, 0.0],
            (false, true) => [1.0, fit, evaluations, 0.0, 0.0],
            (false, false) => [2.0, -share, fit, evaluations, 0.0],
        }
    }

    /// The first number after the tier is what the objective asks for; the others break ties in the table only.
    fn error_key(&self, row: usize, objective: Objective) -> SortKey {
        let medians = self.results.medians(row);
        let (own, is_comparable) = match objective {
            Objective::Control => (medians.control_error, !self.results.grid.changes_error()),
            _ => (medians.error, self.measure != FitMeasure::Misfit),
        };
        let tier = f64::from(u8::from(!self.competes(row) || self.fit(row) == f64::INFINITY));
        [tier, if is_comparable { own } else { self.fit(row) }, medians.evaluations, 0.0, 0.0]
    }

    /// `key` is told whether the setting is lucky, which is found out only if it could matter.
    fn best_by(&self, count: usize, key: impl Fn(usize, bool) -> SortKey) -> Vec<(SortKey, usize)> {
        let (mut best, mut worst_kept) = (Vec::<(SortKey, usize)>::new(), [f64::INFINITY; 5]);
        let trim = |best: &mut Vec<(SortKey, usize)>| {
            best.sort_by(|a, b| a.partial_cmp(b).unwrap_or(std::cmp::Ordering::Equal));
            best.truncate(count);
        };
        for row in self.settings() {
            if key(row, false) < worst_kept {
                best.push((key(row, self.is_lucky(row)), row));
            }
            if best.len() >= 4 * count {
                trim(&mut best);
                worst_kept = best[count - 1].0;
            }
        }
        trim(&mut best);
        best
    }

    pub fn rank(&self, objective: Objective) -> Ranking {
        let is_close = |a: f64, b: f64, share: f64| a == b || (a - b).abs() <= share * a.abs().min(b.abs());
        let (ranked, passed_over) = if objective == Objective::Cost {
            let (strict, lenient) = rayon::join(|| self.bar(false), || self.bar(true));
            let bar = if strict.share > 0.0 || lenient.share <= 0.0 { strict } else { lenient };
            let (ranked, unguarded) = rayon::join(
                || self.best_by(MOST_LISTED, |row, is_lucky| self.cost_key(row, bar, is_lucky)),
                || self.best_by(1, |row, _| self.cost_key(row, lenient, false)),
            );
            let passed_over = !bar.admits_lucky && unguarded.first().is_some_and(|&(_, row)| self.is_lucky(row));
            (ranked, passed_over)
        } else {
            (self.best_by(MOST_LISTED, |row, _| self.error_key(row, objective)), false)
        };
        let is_tied = |(key, _): &&(SortKey, usize)| {
            let first = ranked[0].0;
            key[0] == first[0]
                && if objective == Objective::Cost {
                    key[1] == first[1] && is_close(key[2], first[2], 1e-9)
                } else {
                    is_close(key[1], first[1], 1e-6)
                }
        };
        Ranking {
            tied: ranked.iter().take_while(is_tied).count(),
            order: ranked.into_iter().map(|(_, row)| row).collect(),
            passed_over,
        }
    }
}
