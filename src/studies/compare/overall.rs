//! The ranking over several datasets, by each contender's ratio to the best on each (Dolan and Moré).

use super::contest::Entry;
use super::findings::Judged;
use super::score::Criterion;

pub struct OverallRow<'a> {
    pub name: &'a str,
    /// For each telling dataset; infinite where it solved nothing or could not take part.
    pub ratios: Vec<f64>,
}

/// A dataset on which another contender is clearly better than the first overall.
pub struct Exception<'a> {
    pub dataset: &'a str,
    pub better: &'a str,
    pub ratio: f64,
}

pub struct Overall<'a> {
    /// The best first.
    pub rows: Vec<OverallRow<'a>>,
    /// The share of resamples of the seeds in which the first stays first; None without seeds.
    pub confidence: Option<f64>,
    pub exceptions: Vec<Exception<'a>>,
}

impl OverallRow<'_> {
    pub fn solved(&self) -> usize {
        self.ratios.iter().filter(|ratio| ratio.is_finite()).count()
    }

    pub fn wins(&self) -> usize {
        self.ratios.iter().filter(|&&ratio| ratio == 1.0).count()
    }

    /// The geometric mean, over the datasets that it solved.
    pub fn mean_ratio(&self) -> f64 {
        let logs: f64 = self.ratios.iter().filter(|ratio| ratio.is_finite()).map(|&ratio| libm::log(ratio)).sum();
        if self.solved() == 0 { f64::INFINITY } else { libm::exp(logs / self.solved() as f64) }
    }

    pub fn worst_ratio(&self) -> f64 {
        self.ratios.iter().copied().fold(1.0, f64::max)
    }
}

fn ranked<'a>(telling: &[&'a Judged<'a>], names: &[&'a str], value: impl Fn(&Entry) -> f64) -> Vec<OverallRow<'a>> {
    let ratio = |judged: &Judged, name: &str| {
        let entries = &judged.contest.entries;
        // Errors of next to nothing are all as good, and a count of mistakes may be 0.
        let floor = match judged.contest.criterion {
            Criterion::ExpectedCost => 0.0,
            Criterion::Mistakes => 1.0,
            Criterion::Misfit => f64::MIN_POSITIVE,
            _ => 1e-3 * entries[0].target.baseline,
        };
        // What no training can remove would make all errors look alike.
        let value = |entry: &Entry| {
            value(entry) - if judged.contest.criterion == Criterion::Error { entry.target.least } else { 0.0 }
        };
        let best = entries.iter().map(&value).fold(f64::INFINITY, f64::min).max(floor);
        entries
            .iter()
            .find(|entry| entry.name == name)
            .map(&value)
            .filter(|own| own.is_finite())
            .map_or(f64::INFINITY, |own| own.max(floor) / best)
    };
    let mut rows: Vec<_> = names
        .iter()
        .map(|&name| OverallRow { name, ratios: telling.iter().map(|judged| ratio(judged, name)).collect() })
        .collect();
    rows.sort_by(|a, b| b.solved().cmp(&a.solved()).then(a.mean_ratio().total_cmp(&b.mean_ratio())));
    rows
}

impl<'a> Overall<'a> {
    pub fn of(all: &'a [Judged<'a>]) -> Self {
        let telling: Vec<_> = all.iter().filter(|judged| judged.is_telling()).collect();
        let mut names = Vec::new();
        for (contender, _) in all.iter().flat_map(|judged| &judged.contest.lineup.plans) {
            names.extend((!names.contains(&contender.name.as_str())).then_some(contender.name.as_str()));
        }
        let rows = ranked(&telling, &names, |entry| entry.score.value);
        let first = rows[0].name;

        let resamples =
            telling.iter().map(|judged| judged.contest.entries[0].score.resampled.len()).max().unwrap_or(0).min(400);
        let stays_first = |&at: &usize| {
            ranked(&telling, &names, |entry| entry.score.resampled.get(at).copied().unwrap_or(entry.score.value))[0]
                .name
                == first
        };
        let has_seeds = telling.iter().all(|judged| judged.contest.terms.repeats >= 5) && resamples > 0;
        let exception = |(judged, &ratio): (&&'a Judged<'a>, &f64)| {
            let contest = &judged.contest;
            let own = contest.entries.iter().find(|entry| entry.name == first);
            let is_beaten = own.is_none_or(|own| contest.clearly_beats(&contest.entries[0], own));
            is_beaten.then_some(Exception { dataset: contest.lineup.dataset?, better: contest.entries[0].name, ratio })
        };
        Self {
            confidence: has_seeds.then(|| (0..resamples).filter(stays_first).count() as f64 / resamples as f64),
            exceptions: telling.iter().zip(&rows[0].ratios).filter_map(exception).collect(),
            rows,
        }
    }

    /// Those that solve every dataset, and on average do half as badly again as the first.
    pub fn laggards(&self) -> impl Iterator<Item = &OverallRow<'a>> {
        let bar = 1.5 * self.rows[0].mean_ratio();
        self.rows.iter().filter(move |row| row.solved() == row.ratios.len() && row.mean_ratio() >= bar)
    }

    /// Whether the first is surely first, and ahead of the second by a tenth or by a dataset.
    pub fn is_clear(&self) -> bool {
        let is_ahead = self.rows.get(1).is_none_or(|second| {
            second.solved() < self.rows[0].solved() || second.mean_ratio() > 1.1 * self.rows[0].mean_ratio()
        });
        is_ahead && self.confidence.is_some_and(|share| share >= 0.95)
    }
}
