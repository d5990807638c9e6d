//! The state of a training, or of one in each lane.

use super::method::{Method, Numbers};
use super::schedule::Scheduler;
use super::strategy::{Running, Search, Step, descend};
use super::sums::Position;
use crate::math::neuron::{Learning, rounding};
use crate::math::parameter::ParameterValues;
use crate::math::real::Lanes;

/// A run that spends its budget is judged by how E behaved over this many cycles at its end.
pub const LAST_CYCLES: f64 = 10.0;

/// What E did over the last cycles of the budget.
pub struct Finale<R> {
    latest: R,
    lowest: R,
    /// The cycles in which it rose by more than one part in 10⁶.
    pub rises: R,
    /// The most that it stood above an earlier value.
    pub climb: R,
}

pub struct Run<'a, R: Lanes> {
    pub method: &'a Method,
    /// How many the table has.
    pub samples: usize,
    pub search: Search<R>,
    pub(super) strategy: Box<dyn Running<R>>,
    pub(super) strategy_keys: ParameterValues<R>,
    scheduler: Scheduler<R>,
    pub neuron_keys: ParameterValues<R>,
    /// How many samples each unit has won.
    pub wins: Vec<R>,
    warmup: R,
    pub weight_decay: R,
    pub eps: R,
    pub max_cycles: R,
    pub max_evaluations: R,
    pub evaluations: R,
    /// E over all samples at the present weights. Online, it is kept only where `needs_whole_error`.
    pub whole_error: R,
    /// E at the last trial, whether or not it was accepted.
    pub trial_error: R,
    /// Where no step lowers E any more.
    pub(super) is_stuck: R::Mask,
    /// Within this online cycle: the most that |g|² was, and that the weights were from its start.
    pub(super) largest_g_squared: R,
    pub(super) squared_drift: R,
    /// How often the sample that is being repeated has been shown, and all repetitions so far.
    pub showings: usize,
    pub(super) repetitions: usize,
    pub max_eta: R,
    pub final_eta: R,
    pub finale: Finale<R>,
    /// The lanes whose strategy has yet to forget the run before.
    fresh: u64,
}

impl<'a, R: Lanes> Run<'a, R> {
    pub fn new(zero: R, method: &'a Method, samples: usize, weights: usize, units: usize) -> Self {
        let at = Position::new(zero, weights, method.strategy.about().uses_curvature);
        Self {
            method,
            samples,
            search: Search { before: at.clone(), at, eta: zero, first_eta: zero, t: zero },
            strategy: method.strategy.begin(zero, weights),
            strategy_keys: [zero; 3],
            scheduler: Scheduler { keys: [zero; 3], rate: zero, waited: zero, best_error: zero },
            neuron_keys: [zero; 3],
            wins: vec![zero; units],
            warmup: zero,
            weight_decay: zero,
            eps: zero,
            max_cycles: zero,
            max_evaluations: zero,
            evaluations: zero,
            whole_error: zero,
            trial_error: zero,
            is_stuck: zero.compiled(|| zero.never()),
            largest_g_squared: zero,
            squared_drift: zero,
            showings: 0,
            repetitions: 0,
            max_eta: zero,
            final_eta: zero,
            finale: Finale { latest: zero, lowest: zero, rises: zero, climb: zero },
            fresh: 0,
        }
    }

    /// Starts a new run in `lane`.
    pub fn load(&mut self, lane: usize, numbers: &Numbers, weights: &[f64]) {
        let set = |number: &mut R, value: f64| number.set_lane(lane % R::COUNT, value);
        self.search.at.w.iter_mut().zip(weights).for_each(|(w, &value)| set(w, value));
        for at in 0..numbers.neuron_keys.len() {
            set(&mut self.neuron_keys[at], numbers.neuron_keys[at]);
            set(&mut self.strategy_keys[at], numbers.strategy_keys[at]);
            set(&mut self.scheduler.keys[at], numbers.schedule_keys[at]);
        }
        let Self { search, scheduler, finale, .. } = self;
        for eta in [&mut search.eta, &mut search.first_eta, &mut scheduler.rate, &mut self.final_eta] {
            set(eta, numbers.eta);
        }
        for count in [&mut search.t, &mut self.evaluations, &mut scheduler.waited, &mut finale.rises, &mut finale.climb]
        {
            set(count, 0.0);
        }
        for least in [&mut scheduler.best_error, &mut finale.latest, &mut finale.lowest] {
            set(least, f64::INFINITY);
        }
        self.wins.iter_mut().for_each(|wins| set(wins, 0.0));
        set(&mut self.max_eta, if self.method.is_scheduled() { 0.0 } else { numbers.eta });
        set(&mut self.warmup, numbers.warmup);
        set(&mut self.weight_decay, numbers.weight_decay);
        set(&mut self.eps, numbers.eps);
        set(&mut self.max_cycles, numbers.max_cycles);
        set(&mut self.max_evaluations, numbers.max_evaluations);
        self.repetitions = 0;
        self.fresh |= 1 << lane;
    }

    /// Gives the strategy its keys and a blank state, in the lanes that have just been loaded.
    #[inline(always)]
    pub(super) fn restart_strategy(&mut self, is_fresh: R::Mask) {
        if std::mem::take(&mut self.fresh) != 0 {
            self.strategy.restart(is_fresh, &self.strategy_keys[..self.method.strategy.about().parameters.len()]);
        }
    }

    /// Sets η for the coming cycle or trial.
    #[inline(always)]
    pub(super) fn choose_rate(&mut self) {
        let Search { eta, first_eta, t, .. } = &mut self.search;
        if self.method.is_scheduled() {
            let Method { schedule, formula, .. } = self.method;
            *eta =
                self.scheduler.next(*schedule, formula.as_ref(), *first_eta, [*t, self.max_cycles], self.whole_error);
            if self.method.warms_up {
                *eta = *eta * ((*t + 1.0) / self.warmup).min(t.constant(1.0));
            }
        } else if !self.method.strategy.about().rejects {
            return;
        }
        *eta = eta.min(eta.constant(f64::MAX));
        self.final_eta = *eta;
        self.max_eta = self.max_eta.max(*eta);
    }

    /// Moves the weights by the strategy's rule.
    #[inline(always)]
    pub(super) fn move_weights(&mut self) {
        match self.method.strategy.about().step {
            Step::Plain => descend(&mut self.search.at.w, &self.search.at.sums.g, self.search.eta),
            Step::Proportional | Step::Normalised => self.strategy.step(&mut self.search),
        }
        if self.method.neuron.about().learning == Learning::Corrections {
            // A weight that a step has cancelled is 0 on paper, and a tie at u = 0 depends on that.
            let Search { at: Position { w, sums }, eta, .. } = &mut self.search;
            for (w, &g) in w.iter_mut().zip(&sums.g) {
                *w = R::select(w.abs().below((*eta * g).abs() * rounding(&self.neuron_keys)), w.constant(0.0), *w);
            }
        }
    }

    /// The cycles that the budget still allows.
    #[inline(always)]
    pub fn cycles_left(&self) -> R {
        (self.max_cycles - self.search.t).min(self.max_evaluations - self.evaluations)
    }

    #[inline(always)]
    pub(super) fn is_in_finale(&self) -> R::Mask {
        self.eps.constant(LAST_CYCLES).at_least(self.cycles_left())
    }

    /// Notes `whole_error` in the runs that are near the end of their budget.
    #[inline(always)]
    pub(super) fn follow_finale(&mut self) {
        let is_in = self.is_in_finale();
        if R::bits(is_in) != 0 {
            let (error, finale) = (self.whole_error, &mut self.finale);
            finale.rises = finale.rises + error.one_if(is_in & (finale.latest * (1.0 + 1e-6)).below(error));
            finale.latest = R::select(is_in, error, finale.latest);
            finale.lowest = R::select(is_in, finale.lowest.min(error), finale.lowest);
            finale.climb = finale.climb.max(error - finale.lowest);
        }
    }
}
