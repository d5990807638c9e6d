//! What the student's program may hold at some moment, as far as the printed digits tell.
//!
//! Beside the weights goes a shadow for each of them, which begins off by that weight's uncertainty and takes the
//! same steps. The shadows' distances, summed, bound to first order how far the true weights can lie: they stay tiny
//! in a calm replay from an exact start, and grow as fast as chaos makes them.

use super::reading::LogRow;

/// Twice the relative rounding of a C `float`, which many programs train in.
pub const FLOAT_NOISE: f64 = 1.2e-7;
/// Covers what the first order leaves out.
pub const MARGIN: f64 = 1.5;

#[derive(Clone)]
pub struct Guess {
    pub count: usize,
    /// The weights, then each shadow.
    pub w: Vec<f64>,
    /// g for each of those, and then a bound on its rounding in `float`.
    pub g: Vec<f64>,
    /// The weights of a trial that was rejected, with their shadows.
    pub rejected: Vec<f64>,
    pub wins: Vec<f64>,
    /// The samples shown in this cycle, and the cycles done.
    pub position: usize,
    pub cycle: usize,
    pub eta: f64,
    pub successes: f64,
    /// The way to take at the next decision, in a guess that split off there.
    pub forced: Option<bool>,
    /// Its answer to u = 0, for as long as every weight is exactly 0.
    pub answer_at_zero: Option<bool>,
    /// Whether the shadows have strayed too far for the first order to bound anything.
    pub is_lost: bool,
    /// Whether it has come all the way from an exact start.
    pub is_replay: bool,
    pub last: LastStep,
}

#[derive(Clone, Copy, Default)]
pub struct LastStep {
    pub sample: usize,
    pub eta: f64,
    pub rejections: usize,
    /// Whether any weight has changed since the last row.
    pub has_moved: bool,
}

/// Σ |shadow − weight|, for the weight j.
pub fn spread(w: &[f64], count: usize, j: usize) -> f64 {
    (1..=count).map(|shadow| (w[shadow * count + j] - w[j]).abs()).sum()
}

impl Guess {
    pub fn new(w: &[f64], doubt: &[f64], eta: f64, units: usize) -> Self {
        let count = w.len();
        let mut guess = Self {
            count,
            w: vec![0.0; count * (count + 1)],
            g: vec![0.0; count * (count + 2)],
            rejected: Vec::new(),
            wins: vec![0.0; if units > 1 { units } else { 0 }],
            position: 0,
            cycle: 0,
            eta,
            successes: 0.0,
            forced: None,
            answer_at_zero: None,
            is_lost: false,
            is_replay: doubt.iter().all(|&doubt| doubt == 0.0),
            last: LastStep::default(),
        };
        (0..count).for_each(|j| guess.place(j, w[j], doubt[j]));
        guess
    }

    pub fn weights(&self) -> &[f64] {
        &self.w[..self.count]
    }

    fn place(&mut self, j: usize, w: f64, doubt: f64) {
        self.w.iter_mut().skip(j).step_by(self.count).for_each(|copy| *copy = w);
        self.w[(j + 1) * self.count + j] += doubt + FLOAT_NOISE * w.abs();
    }

    /// Moves the weight's own shadow further off.
    pub fn blur(w: &mut [f64], count: usize, j: usize, noise: f64) {
        let own = (j + 1) * count + j;
        w[own] += noise.copysign(w[own] - w[j]);
    }

    /// How far the row's weight j may lie from that in `w`.
    pub fn tolerance(&self, w: &[f64], row: &LogRow, j: usize) -> f64 {
        row.rounding[j] + MARGIN * spread(w, self.count, j) + FLOAT_NOISE * w[j].abs()
    }

    fn fits(&self, w: &[f64], row: &LogRow) -> bool {
        (0..self.count).all(|j| (row.w[j] - w[j]).abs() <= self.tolerance(w, row, j))
    }

    /// After a rejected trial a program may print the weights that it kept, or those that it tried.
    pub fn shown(&self, row: &LogRow) -> &[f64] {
        if self.rejected.is_empty() || self.fits(&self.w, row) { &self.w } else { &self.rejected }
    }

    /// Whether the row can be what this guess prints.
    pub fn accepts(&self, row: &LogRow) -> bool {
        row.w.iter().all(|w| w.is_finite()) && (self.is_lost || self.fits(self.shown(row), row))
    }

    /// Starts anew from a row that it accepts, if the row knows better.
    pub fn learn_from(&mut self, row: &LogRow) {
        let is_printed = |j: usize| row.rounding[j] > 0.0;
        let is_vague = (0..self.count).any(|j| is_printed(j) && spread(&self.w, self.count, j) > 2.0 * row.rounding[j]);
        if self.rejected.is_empty() && (self.is_lost || is_vague) {
            for j in 0..self.count {
                let reach = self.tolerance(&self.w, row, j) - row.rounding[j];
                let reach = if self.is_lost { f64::INFINITY } else { reach };
                let low = (row.w[j] - row.rounding[j]).max(self.w[j] - reach);
                let high = (row.w[j] + row.rounding[j]).min(self.w[j] + reach);
                self.place(j, low.midpoint(high), (high - low).abs() / 2.0);
            }
            self.is_replay = false;
        }
        self.is_lost = false;
    }

    /// Whether the two differ in nothing but their weights.
    pub fn is_in_step_with(&self, other: &Self) -> bool {
        (self.position, self.cycle, self.eta, self.successes, self.forced)
            == (other.position, other.cycle, other.eta, other.successes, other.forced)
            && (&self.wins, self.answer_at_zero) == (&other.wins, other.answer_at_zero)
    }

    /// Makes this one as uncertain as another that is like it.
    pub fn absorb(&mut self, other: &Self) {
        for j in 0..self.count {
            let more = spread(&other.w, self.count, j) - spread(&self.w, self.count, j);
            Self::blur(&mut self.w, self.count, j, more.max(0.0));
        }
    }

    /// Whether the other adds next to nothing to this one.
    pub fn is_like(&self, other: &Self) -> bool {
        let is_close = |j: usize| {
            let [own, theirs] = [self, other].map(|guess| spread(&guess.w, self.count, j));
            (self.w[j] - other.w[j]).abs() <= 0.1 * own.min(theirs) + 1e-14
                && own.max(theirs) <= 1.2 * own.min(theirs) + 1e-6
        };
        self.is_in_step_with(other) && (0..self.count).all(is_close) && self.g[..self.count] == other.g[..self.count]
    }
}
