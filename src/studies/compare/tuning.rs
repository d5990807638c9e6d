//! Finding a contender's best rate and keys. All get the same number of candidates: a grid of rates,
//! and then three waves around the best so far, which also go past an end of the grid.

use std::ops::Range;

use super::race::{Entrant, Racetrack, Tuning, expected_cost};
use crate::base::digits::significant;
use crate::base::error::Result;
use crate::base::statistics::{extent, median};
use crate::math::parameter::Parameter;
use crate::spec::Objective;
use crate::studies::plan::Plan;

const WAVES: usize = 3;
const WAVE: usize = 8;
/// The candidates beyond the grid.
pub const REFINEMENTS: usize = WAVES * WAVE;
/// So many of the best are run on more seeds before one is chosen.
const FINALISTS: usize = 5;

pub struct Tuned {
    /// In the order in which they were tried.
    pub entrants: Vec<Entrant>,
    pub chosen: Tuning,
    /// Whether the chosen rate is the least or the greatest that was tried.
    pub is_on_edge: bool,
}

/// The keys of the plan's strategy and schedule that the user has left open.
pub fn open_keys(plan: &Plan) -> Vec<&'static Parameter> {
    let own = plan.method.strategy.about().parameters.iter().chain(plan.method.schedule.parameters());
    own.filter(|parameter| !parameter.alternatives.is_empty() && !plan.settings.gives(parameter.name)).collect()
}

/// Of equally good ones, the middle rate is the furthest from those that are worse.
fn best_of<'a>(entrants: impl Iterator<Item = &'a Entrant> + Clone, objective: Objective) -> Option<&'a Entrant> {
    let best = entrants
        .clone()
        .map(|entrant| entrant.merit(objective))
        .reduce(|best, merit| if merit < best { merit } else { best })?;
    let mut ties: Vec<_> = entrants.filter(|entrant| entrant.merit(objective) == best).collect();
    let keys = ties.first()?.tuning.keys.clone();
    ties.retain(|entrant| entrant.tuning.keys == keys);
    ties.sort_by(|a, b| a.tuning.eta.total_cmp(&b.tuning.eta));
    Some(ties[ties.len() / 2])
}

struct Proposer<'a> {
    keys: &'a [&'static Parameter],
    /// In decades; 0 where the rate is fixed.
    spacing: f64,
}

impl Proposer<'_> {
    /// Every other rate goes with the keys' first alternatives, so that a poor default cannot hide a good rate.
    fn grid(&self, rates: &[f64]) -> Vec<Tuning> {
        let keys = |at: usize| {
            self.keys.iter().map(move |key| {
                (key.name, if at % 2 == 1 && rates.len() > 8 { key.alternatives[0] } else { key.default })
            })
        };
        rates.iter().enumerate().map(|(at, &eta)| Tuning { eta, keys: keys(at).collect() }).collect()
    }

    /// One key changed at a time: first to the values never tried, then to those nearest its present one.
    fn key_moves(&self, best: &Tuning, tried: &[Entrant]) -> Vec<Tuning> {
        let mut moves = Vec::new();
        for (at, key) in self.keys.iter().enumerate() {
            let (present, values) = (best.keys[at].1, || key.alternatives.iter().copied().chain([key.default]));
            for (promise, value) in values().enumerate().filter(|&(_, value)| value != present) {
                let is_known = tried.iter().any(|entrant| entrant.tuning.keys[at].1 == value);
                let between = values().filter(|&other| (other - present) * (value - other) > 0.0).count();
                let mut moved = best.clone();
                moved.keys[at].1 = value;
                moves.push(((between > 0 && is_known, between.min(2), promise), moved));
            }
        }
        moves.sort_by_key(|&(order, _)| order);
        moves.into_iter().map(|(_, moved)| moved).collect()
    }

    fn rate_moves(&self, best: &Tuning, tried: &[Entrant], wave: usize) -> Vec<Tuning> {
        let (lowest, highest) = extent(tried.iter().map(|entrant| entrant.tuning.eta)).unwrap_or_default();
        let outwards = f64::from(i8::from(best.eta == highest) - i8::from(best.eta == lowest));
        // A change of keys moves the best rate, so with keys the search stays wider.
        let radius = self.spacing * if self.keys.is_empty() { [0.8, 0.35, 0.15] } else { [1.2, 0.8, 0.4] }[wave];
        let near = [0.5, 1.0, 0.25, 0.75]
            .into_iter()
            .chain((2..40).map(|step| f64::from(step) * 0.6))
            .flat_map(|share| [-share * radius, share * radius]);
        let beyond = [0.25, 0.5, 1.0, 2.0, 1.5, 3.0].map(|decades| decades * outwards);
        let moved = |decades: f64| Tuning { eta: significant(best.eta * libm::pow(10.0, decades), 3), ..best.clone() };
        beyond
            .into_iter()
            .filter(|_| outwards != 0.0)
            .chain(near)
            .map(moved)
            .filter(|moved| self.spacing > 0.0 && moved.eta.is_normal())
            .collect()
    }

    fn wave(&self, best: &Tuning, tried: &[Entrant], wave: usize) -> Vec<Tuning> {
        let is_new = |tuning: &Tuning| tried.iter().all(|entrant| entrant.tuning != *tuning);
        let by_key = self.key_moves(best, tried).into_iter().filter(is_new).take(if self.spacing > 0.0 {
            WAVE / 2
        } else {
            WAVE
        });
        let mut proposed = Vec::new();
        for tuning in by_key.chain(self.rate_moves(best, tried, wave).into_iter().filter(is_new)) {
            if proposed.len() < WAVE && !proposed.contains(&tuning) {
                proposed.push(tuning);
            }
        }
        proposed
    }
}

/// The best, and then the next best that differ markedly from those before them, which may all fail together.
fn finalists(entrants: &[Entrant], objective: Objective) -> Vec<usize> {
    let best = entrants.iter().map(|entrant| entrant.merit(objective).0).fold(f64::INFINITY, f64::min);
    let promise = |entrant: &Entrant| match expected_cost(&entrant.runs) {
        // It was dropped once it had cost this much; one that was dropped sooner was far behind.
        at_least if objective == Objective::Cost && !entrant.is_settled() && at_least >= best => {
            (at_least, median(entrant.runs.iter().map(|run| run.error(objective))))
        }
        _ => entrant.merit(objective),
    };
    let mut order: Vec<_> = entrants.iter().map(promise).zip(0..entrants.len()).collect();
    order.sort_by(|a, b| a.partial_cmp(b).unwrap_or(std::cmp::Ordering::Equal));
    let are_alike = |a: &Tuning, b: &Tuning| a.keys == b.keys && (0.87..1.15).contains(&(a.eta / b.eta));
    let mut chosen: Vec<usize> = Vec::new();
    for (_, at) in order {
        let is_new =
            chosen.len() < 2 || !chosen.iter().any(|&other| are_alike(&entrants[at].tuning, &entrants[other].tuning));
        chosen.extend((is_new && chosen.len() < FINALISTS).then_some(at));
    }
    chosen
}

/// Races candidates on the first `first_seeds` of `seeds`, and the best of them on more.
pub fn tune(track: &Racetrack, rates: &[f64], seeds: Range<u64>, first_seeds: usize) -> Result<Tuned> {
    let (keys, objective) = (open_keys(track.plan), track.objective);
    let spacing = libm::log10(rates[rates.len() - 1] / rates[0]) / (rates.len().max(2) - 1) as f64;
    let proposer = Proposer { keys: &keys, spacing };
    let seeds_for = |count: usize| seeds.start..seeds.end.min(seeds.start + count as u64);

    let mut entrants: Vec<_> = proposer.grid(rates).into_iter().map(Entrant::new).collect();
    track.race(&mut entrants, seeds_for(first_seeds), f64::INFINITY)?;
    for wave in 0..WAVES {
        track.progress.advance(1);
        let Some(best) = best_of(entrants.iter(), objective) else { break };
        let (to_beat, known) = (best.merit(objective).0, entrants.len());
        entrants.extend(proposer.wave(&best.tuning, &entrants, wave).into_iter().map(Entrant::new).collect::<Vec<_>>());
        track.race(&mut entrants[known..], seeds_for(first_seeds), to_beat)?;
    }

    // A rate at the edge of stability may be the quickest on a few seeds, and fail on the next.
    let final_seeds = seeds_for((4 * first_seeds).max(8));
    let mut contending = 0..entrants.len();
    if final_seeds != seeds_for(first_seeds) {
        let finalists = finalists(&entrants, objective);
        let to_beat = entrants[finalists[0]].merit(objective).0;
        let is_finalist = |at: &usize| finalists.contains(at);
        let (finalists, others): (Vec<_>, Vec<_>) =
            entrants.into_iter().enumerate().partition(|(at, _)| is_finalist(at));
        contending = others.len()..contending.end;
        entrants = others.into_iter().chain(finalists).map(|(_, entrant)| entrant).collect();
        let sure = Racetrack { is_thrifty: false, ..*track };
        sure.race(&mut entrants[contending.clone()], final_seeds.clone(), 1.5 * to_beat)?;
        if entrants[contending.clone()].iter().all(|entrant| entrant.merit(objective).0 > 1.5 * to_beat) {
            sure.race(&mut entrants[contending.clone()], final_seeds, f64::INFINITY)?;
        }
    }
    track.progress.advance(1);
    let chosen = best_of(entrants[contending].iter(), objective)
        .map_or_else(|| entrants[0].tuning.clone(), |best| best.tuning.clone());
    let (lowest, highest) = extent(entrants.iter().map(|entrant| entrant.tuning.eta)).unwrap_or_default();
    Ok(Tuned { is_on_edge: lowest < highest && (chosen.eta == lowest || chosen.eta == highest), chosen, entrants })
}
