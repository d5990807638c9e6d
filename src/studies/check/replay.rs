//! Carrying a guess from one record to the next. Where the digits leave a decision open, both ways are taken.

use super::exercise::Exercise;
use super::guess::{FLOAT_NOISE, Guess, LastStep, MARGIN, spread};
use super::program::{Adaptation, Clearing, Derivative, Program};
use super::reading::Cadence;
use crate::base::digits::to_multiple;
use crate::base::statistics::{dot, norm};
use crate::math::neuron::{Geometry, Learning, Outputs, Response, Stimulus};
use crate::math::train::{PassOptions, Rule, Watch};

/// More ways than this between two records, and the log says too little to be followed.
const MOST_WAYS: usize = 400;
const MOST_OPEN_TRIALS: usize = 12;
const MOST_REJECTIONS: usize = 64;
const MOST_REPEATS: usize = 2000;

pub struct Replay<'a> {
    pub exercise: &'a Exercise<'a>,
    pub program: &'a Program,
    pub cadence: Cadence,
}

/// What has been done since the last record.
#[derive(Clone, Copy, Default)]
struct Stretch {
    showings: usize,
    cycles: usize,
    /// Whether the last sample is done with.
    has_moved_on: bool,
}

impl Replay<'_> {
    /// Whether any sample may come next.
    pub fn is_any_order(&self) -> bool {
        self.program.shuffles && self.program.batch == 1 && self.cadence.is_by_sample()
    }

    fn inputs(&self, k: usize) -> &[f64] {
        &self.exercise.rows_in(self.program.inputs)[k]
    }

    fn target(&self, k: usize) -> f64 {
        self.exercise.target(k) * self.program.target_map[0] + self.program.target_map[1]
    }

    pub fn respond(&self, w: &[f64], k: usize) -> Response<f64> {
        (self.exercise.formulas.respond)(w, self.inputs(k), &self.program.keys)
    }

    /// The sample's δ. Its part of E is added to `error`.
    pub fn delta(&self, mut response: Response<f64>, k: usize, error: &mut f64) -> f64 {
        let (plan, keys) = (self.exercise.plan, &self.program.keys);
        let rule =
            if self.program.derivative == Derivative::Omitted { Some(Rule::WidrowHoff) } else { plan.method.rule };
        if self.program.derivative == Derivative::OfOutput {
            response.slope = plan.method.neuron.activate(response.y, keys).slope;
        }
        let options =
            PassOptions { loss: plan.method.loss, rule, teacher: true, only_mistakes: None, watch: Watch::NOTHING };
        let class_weight = plan.prepared.class_weights.get(k).copied().unwrap_or(1.0);
        (self.exercise.formulas.add_error)(error, response, [self.target(k), class_weight], keys[0], options)
    }

    pub fn partial(&self, j: usize, w: &[f64], x: &[f64], u: f64) -> f64 {
        let is_ball = self.exercise.plan.method.neuron.about().geometry == Geometry::Ball;
        if is_ball { (self.exercise.formulas.partial)(j, w, x, u) } else { x[j] }
    }

    pub fn error(&self, w: &[f64]) -> f64 {
        let decayed = self.exercise.plan.method.decays_from.map_or(&[][..], |first| &w[first..]);
        let mut error = 0.5 * self.exercise.numbers.weight_decay * decayed.iter().map(|w| w * w).sum::<f64>();
        self.program.samples.clone().for_each(|k| _ = self.delta(self.respond(w, k), k, &mut error));
        error
    }

    /// Whether the first of `margins` is at least 0, and whether the others, its shadows', leave that open.
    fn side(mut margins: impl Iterator<Item = f64>, safety: f64, noise: f64) -> (bool, bool) {
        let own = margins.next().unwrap_or(0.0);
        (own >= 0.0, own.abs() <= safety * margins.map(|margin| (margin - own).abs()).sum::<f64>() + noise)
    }

    /// Takes the likelier way, and leaves the other to a copy if the decision is open.
    fn decide(guess: &mut Guess, (way, is_open): (bool, bool), forks: &mut Vec<Guess>) -> bool {
        guess.forced.take().unwrap_or_else(|| {
            forks.extend(is_open.then(|| Guess { forced: Some(!way), ..guess.clone() }));
            way
        })
    }

    /// Whether the neuron answers with the high class, where anything depends on that.
    fn answer(&self, guess: &mut Guess, k: usize, forks: &mut Vec<Guess>) -> Option<bool> {
        let (plan, program) = (self.exercise.plan, self.program);
        let is_step = plan.method.neuron.about().learning == Learning::Corrections;
        let asks = program.learns_only_mistakes || program.repeats_until_right;
        let threshold = if is_step { 0.0 } else { plan.prepared.threshold().filter(|_| asks)? };
        let margin = |w| if is_step { dot(w, self.inputs(k)) } else { self.respond(w, k).y - threshold };
        let size: f64 = guess.weights().iter().zip(self.inputs(k)).map(|(w, x)| (w * x).abs()).sum();
        let side = Self::side(guess.w.chunks(guess.count).map(margin), MARGIN, 2.0 * FLOAT_NOISE * size + 1e-15);
        let is_at_zero = is_step && guess.w.iter().all(|&w| w == 0.0);
        let answer = guess.answer_at_zero.filter(|_| is_at_zero).unwrap_or_else(|| Self::decide(guess, side, forks));
        guess.answer_at_zero = is_at_zero.then_some(answer);
        Some(answer)
    }

    fn add_to_sum(&self, guess: &mut Guess, k: usize, is_high: Option<bool>) {
        let (method, x) = (&self.exercise.plan.method, self.inputs(k));
        let about = method.neuron.about();
        let b = if about.has_steepness() { self.program.keys[0] } else { 1.0 };
        let (sums, noise) = guess.g.split_at_mut(guess.w.len());
        let (mut own_u, mut u_spread) = (None, 0.0);
        for (w, g) in guess.w.chunks(guess.count).zip(sums.chunks_mut(guess.count)) {
            let mut response = self.respond(w, k);
            if let (Learning::Corrections, Outputs::Levels(low, high)) = (about.learning, about.outputs) {
                response.y = if is_high == Some(true) { high } else { low };
            }
            let delta = self.delta(response, k, &mut 0.0);
            g.iter_mut().enumerate().for_each(|(j, g)| *g += delta * self.partial(j, w, x, response.u));
            if own_u.is_none() {
                let Response { u, y, slope } = response;
                let has_slope = method.rule == Some(Rule::Delta) && self.program.derivative == Derivative::Right;
                let gain = if has_slope || about.learning == Learning::Corrections { slope.abs() } else { b };
                let terms: f64 = w.iter().zip(x).map(|(w, x)| (w * x).abs()).sum();
                let rounding =
                    2.0 * delta.abs() + gain * (y.abs() + slope.abs() * terms) + b * (y - self.target(k)).abs();
                (0..w.len()).for_each(|j| noise[j] += 2.0 * FLOAT_NOISE * rounding * self.partial(j, w, x, u).abs());
            }
            u_spread += (response.u - *own_u.get_or_insert(response.u)).abs();
        }
        let is_curved = about.has_steepness() || about.geometry == Geometry::Ball;
        guess.is_lost |= is_curved && b * u_spread > 0.4 && b * (own_u.unwrap_or(0.0).abs() - 2.0 * u_spread) < 10.0;
    }

    fn is_free(&self, j: usize) -> bool {
        !self.exercise.plan.method.frozen.contains(&j) && (j > 0 || self.program.learns_bias)
    }

    fn rate(&self, guess: &Guess) -> f64 {
        guess.eta * self.program.first_t.map_or(1.0, |first| self.exercise.factor(first + guess.cycle))
    }

    /// What follows any step: rounding, and the noise of `float`.
    fn finish_step(&self, w: &mut [f64], count: usize, noise: impl Fn(usize) -> f64) {
        if self.program.normalizes_weights {
            for unit in w.chunks_mut(self.exercise.plan.slots.width) {
                let length = norm(unit).max(f64::MIN_POSITIVE);
                unit.iter_mut().for_each(|w| *w /= length);
            }
        }
        if let Some(decimals) = self.program.decimals {
            w.iter_mut().filter(|w| w.abs() < 1e9).for_each(|w| *w = to_multiple(*w, -decimals));
        }
        (0..count)
            .filter(|&j| self.is_free(j))
            .for_each(|j| Guess::blur(w, count, j, noise(j) + FLOAT_NOISE * w[j].abs()));
    }

    /// w − ηg, with its shadows. `batch` are the samples that g is summed over.
    fn stepped(&self, guess: &Guess, batch: std::ops::Range<usize>) -> Vec<f64> {
        let (count, eta) = (guess.count, self.rate(guess) * self.program.factor);
        let decay = self.exercise.numbers.weight_decay * batch.len() as f64 / self.exercise.rows.len() as f64;
        let decays_from = self.exercise.plan.method.decays_from.unwrap_or(count);
        let mut stepped = guess.w.clone();
        for (w, g) in stepped.chunks_mut(count).zip(guess.g.chunks(count)) {
            for j in (0..count).filter(|&j| self.is_free(j)) {
                let afresh = |k: usize| {
                    let response = self.respond(w, k);
                    self.delta(response, k, &mut 0.0) * self.partial(j, w, self.inputs(k), response.u)
                };
                let g = if self.program.is_in_place && j > 0 { batch.clone().map(afresh).sum() } else { g[j] };
                w[j] -= eta * (g + if j >= decays_from { decay * w[j] } else { 0.0 });
            }
        }
        if stepped[..count] != guess.w[..count] {
            self.finish_step(&mut stepped, count, |j| eta.abs() * guess.g[guess.w.len() + j]);
        }
        stepped
    }

    fn keep(&self, guess: &mut Guess, stepped: Vec<f64>) {
        guess.last.eta = self.rate(guess);
        guess.last.has_moved |= stepped[..guess.count] != *guess.weights();
        guess.w = stepped;
    }

    fn learn_by_own_rule(&self, guess: &mut Guess, k: usize) {
        let (count, eta) = (guess.count, self.rate(guess) * self.program.factor);
        let learn = |w: &mut [f64]| {
            let d = if self.exercise.plan.method.teacher { self.target(k) } else { self.respond(w, k).y };
            let mut wins = guess.wins.clone();
            (self.exercise.formulas.learn)(
                w,
                Stimulus { x: self.inputs(k), d, eta, keys: &self.program.keys, wins: &mut wins },
            );
            wins
        };
        let mut stepped = guess.w.clone();
        let wins: Vec<_> = stepped.chunks_mut(count).map(learn).collect();
        // The winner is in doubt if some weight alone, pushed as far as all together might push, changes it.
        let reach = 4.0 * self.exercise.plan.slots.width as f64;
        let changes_winner = |(j, sign): (usize, f64)| {
            let mut w = guess.weights().to_vec();
            w[j] += sign * reach * spread(&guess.w, count, j);
            learn(&mut w) != wins[0]
        };
        let is_open = !guess.wins.is_empty() && (0..count).flat_map(|j| [(j, 1.0), (j, -1.0)]).any(changes_winner);
        let size = norm(&stepped[..count]) + eta.abs() * norm(self.inputs(k));
        if stepped[..count] != guess.w[..count] {
            self.finish_step(&mut stepped, count, |_| 2.0 * FLOAT_NOISE * size);
        }
        guess.is_lost |= is_open;
        guess.wins.clone_from(&wins[0]);
        self.keep(guess, stepped);
    }

    /// Tries the step that g calls for, and says whether it was kept.
    fn try_step(&self, guess: &mut Guess, rule: Adaptation, forks: &mut Vec<Guess>) -> bool {
        let tried = self.stepped(guess, self.program.samples.clone());
        let before = self.error(guess.weights());
        let gains = tried.chunks(guess.count).zip(guess.w.chunks(guess.count)).enumerate();
        let gains = gains.map(|(copy, (new, old))| if copy == 0 { before } else { self.error(old) } - self.error(new));
        let noise = 4.0 * FLOAT_NOISE * (before + (before * self.exercise.rows.len() as f64).sqrt());
        let is_lower = Self::decide(guess, Self::side(gains, 1.0 + guess.count as f64, noise), forks);
        let is_kept = is_lower || !rule.undoes_failure;
        if is_kept {
            self.keep(guess, tried);
        } else {
            guess.last.rejections += 1;
            guess.last.eta = guess.eta;
            guess.rejected = if self.cadence == Cadence::Attempt { tried } else { Vec::new() };
        }
        let grows = is_lower && guess.successes + 1.0 > rule.patience;
        let recounts = if is_lower { grows && rule.recounts_after_growth } else { rule.recounts_after_failure };
        guess.successes = if recounts { 0.0 } else { guess.successes + f64::from(u8::from(is_lower)) };
        guess.eta *= if is_lower { if grows { rule.grow } else { 1.0 } } else { rule.shrink };
        is_kept
    }

    /// Shows one sample, and updates if that is due. Says whether the program moves on to the next.
    fn show(&self, guess: &mut Guess, k: usize, forks: &mut Vec<Guess>) -> bool {
        let (plan, program) = (self.exercise.plan, self.program);
        let is_high = self.answer(guess, k, forks);
        let is_wrong =
            is_high.zip(plan.prepared.threshold()).map(|(is_high, at)| is_high != (self.exercise.target(k) >= at));
        let learns = !(program.learns_only_mistakes && is_wrong == Some(false));
        guess.last.sample = k;
        if program.clearing == Clearing::EachSample {
            guess.g.fill(0.0);
        }
        match plan.method.rule {
            Some(_) if learns => self.add_to_sum(guess, k, is_high),
            None if learns => self.learn_by_own_rule(guess, k),
            _ => {}
        }
        let shown = guess.position + 1;
        let ends_batch = shown.is_multiple_of(program.batch) || shown == program.samples.len();
        if plan.method.rule.is_some() && ends_batch && program.adaptation.is_none() {
            let stepped = self.stepped(guess, k - guess.position % program.batch..k + 1);
            self.keep(guess, stepped);
            if matches!(program.clearing, Clearing::EachUpdate | Clearing::EachSample) {
                guess.g.fill(0.0);
            }
        }
        !(program.repeats_until_right && is_wrong == Some(true))
    }

    /// One showing or one trial.
    fn tick(&self, guess: &mut Guess, stretch: &mut Stretch, sample: Option<usize>, forks: &mut Vec<Guess>) {
        let count = self.program.samples.len();
        if guess.position < count {
            stretch.has_moved_on =
                self.show(guess, sample.unwrap_or(self.program.samples.start + guess.position), forks);
            stretch.showings += 1;
            guess.position += usize::from(stretch.has_moved_on);
            if guess.position < count || self.program.adaptation.is_some() {
                return;
            }
        } else if self.program.adaptation.is_some_and(|rule| !self.try_step(guess, rule, forks)) {
            return;
        }
        (guess.position, guess.cycle) = (0, guess.cycle + 1);
        stretch.cycles += 1;
        if self.program.clearing != Clearing::Never {
            guess.g.fill(0.0);
        }
    }

    fn has_arrived(&self, guess: &Guess, stretch: Stretch, cycles: usize) -> bool {
        match self.cadence {
            Cadence::Sample => stretch.has_moved_on && guess.position < self.program.samples.len(),
            Cadence::Correction => guess.last.has_moved,
            Cadence::Attempt if self.program.adaptation.is_some() => stretch.cycles + guess.last.rejections > 0,
            Cadence::Attempt => stretch.showings > 0,
            _ => stretch.cycles >= cycles,
        }
    }

    /// Hands `arrive` all that the guess may have become by the next record. False if that is too much to follow.
    pub fn advance(&self, guess: &Guess, cycles: usize, arrive: &mut dyn FnMut(Guess)) -> bool {
        let samples = self.program.samples.clone();
        let most_showings =
            (cycles + 1) * samples.len() + if self.program.repeats_until_right { MOST_REPEATS } else { 0 };
        let most_ways = if self.program.adaptation.is_some() { MOST_OPEN_TRIALS } else { MOST_WAYS };
        let (mut ways, mut work) = (0, 0);
        let (mut waiting, mut forks) = (Vec::new(), Vec::new());
        for turn in 0..if self.is_any_order() { samples.len() } else { 1 } {
            let sample = self.is_any_order().then_some(samples.start + turn);
            waiting
                .push((Guess { last: LastStep::default(), rejected: Vec::new(), ..guess.clone() }, Stretch::default()));
            while let Some((mut guess, mut stretch)) = waiting.pop() {
                while !self.has_arrived(&guess, stretch, cycles) {
                    let is_in_vain = sample.is_some() && stretch.has_moved_on;
                    if is_in_vain || stretch.showings > most_showings || guess.last.rejections > MOST_REJECTIONS {
                        break;
                    }
                    let before = stretch;
                    work += if guess.position < samples.len() { 1 } else { 2 * samples.len() };
                    self.tick(&mut guess, &mut stretch, sample, &mut forks);
                    ways += forks.len();
                    waiting.extend(forks.drain(..).map(|fork| (fork, before)));
                    if ways > most_ways || (work > 4096 && !self.exercise.spend(std::mem::take(&mut work))) {
                        return false;
                    }
                }
                if self.has_arrived(&guess, stretch, cycles) {
                    arrive(guess);
                }
            }
        }
        self.exercise.spend(work)
    }
}
