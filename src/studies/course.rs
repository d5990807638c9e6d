//! As much of a trace as figures can show.

#[derive(Clone, Debug)]
pub struct TraceRow {
    pub cycle: u64,
    /// Of the step that led here.
    pub eta: f64,
    pub error: f64,
    /// |g| over all samples.
    pub gradient: f64,
    /// Of all neurons, in the data's own units.
    pub weights: Vec<f64>,
}

#[derive(Clone, Copy, Debug)]
pub struct TriedRate {
    pub number: u64,
    pub eta: f64,
    pub accepted: bool,
}

/// Keeps every item at first. Later it keeps the lowest and highest of each stretch, whose length is
/// a fixed share of the way so far; so an oscillation still looks like one, on any axis.
pub struct Thinner<T> {
    kept: Vec<T>,
    extremes: Vec<(u64, f64, T)>,
    stretch_end: u64,
    stretches: u64,
}

impl<T> Thinner<T> {
    /// `size` is how many numbers an item holds.
    pub fn new(size: usize) -> Self {
        Self {
            kept: Vec::new(),
            extremes: Vec::new(),
            stretch_end: 0,
            stretches: ((1 << 17) / size as u64).clamp(8, 2048),
        }
    }

    /// Positions must rise. `item` is made only if it may be kept.
    #[inline]
    pub fn offer(&mut self, position: u64, value: f64, item: impl FnOnce() -> T) {
        if position >= self.stretch_end {
            self.close_stretch();
            self.stretch_end = position + (position / self.stretches).max(1);
        }
        let slot = match &self.extremes[..] {
            [] => 0,
            [(_, only, _)] if value < *only => return self.extremes.insert(0, (position, value, item())),
            [_] => 1,
            [(_, low, _), _] if value < *low => 0,
            [_, (_, high, _)] if value > *high => 1,
            _ => return,
        };
        let entry = (position, value, item());
        if slot < self.extremes.len() { self.extremes[slot] = entry } else { self.extremes.push(entry) }
    }

    fn close_stretch(&mut self) {
        self.extremes.sort_by_key(|&(position, ..)| position);
        self.kept.extend(self.extremes.drain(..).map(|(.., item)| item));
    }

    pub fn finish(mut self) -> Vec<T> {
        self.close_stretch();
        self.kept
    }
}

pub struct TraceExcerpt {
    /// The start, the end, and enough between.
    pub rows: Vec<TraceRow>,
    /// Of the first neuron; empty unless the strategy can reject a trial.
    pub trials: Vec<TriedRate>,
    /// The cycle from which the files have the weights only at intervals, if they came to that.
    pub spaced_from: Option<u64>,
}

impl TraceExcerpt {
    pub fn first(&self) -> &TraceRow {
        &self.rows[0]
    }

    pub fn last(&self) -> &TraceRow {
        &self.rows[self.rows.len() - 1]
    }

    /// The last row at or before `cycle`.
    pub fn at(&self, cycle: u64) -> &TraceRow {
        &self.rows[self.rows.partition_point(|row| row.cycle <= cycle) - 1]
    }

    /// At most `count` rows from the cycle `first` to the end, closer together early on, when most happens.
    pub fn stages_from(&self, first: u64, count: usize) -> Vec<&TraceRow> {
        let last = self.last().cycle;
        let mut stages = vec![self.at(first)];
        for stage in 1..count {
            let cycle =
                first + libm::pow((last - first) as f64 + 1.0, stage as f64 / (count - 1) as f64).round() as u64 - 1;
            stages.push(self.at(cycle.max(stages[stage - 1].cycle + 1)));
        }
        stages.dedup_by_key(|row| row.cycle);
        stages
    }
}
