//! The figures of a comparison. Many contenders get a panel each, with the others in grey behind.

mod courses;
mod looks;
mod paths;
mod standings;

use super::findings::Judged;
use super::score::Criterion;
use crate::present::figure::{Figure, Sketch};
use crate::present::page::Composer;
use looks::{ContestView, MOST_TOGETHER};

type Draw = fn(&ContestView) -> Figure;

pub fn sketches<'a>(all: &'a [Judged<'a>], composer: &mut Composer) -> Vec<Sketch<'a>> {
    let views: Vec<_> = all.iter().map(|judged| ContestView::of(&judged.contest, composer)).collect();
    let mut sketches = Vec::new();
    if all.iter().filter(|judged| judged.is_telling()).count() > 1 {
        let view = views[0].clone();
        sketches.push(Sketch::new("profile", move || standings::profile(all, &view)));
    }
    for view in views {
        let (entries, is_only) = (&view.contest.entries, all.len() == 1);
        let (first, by_cost) = (entries[0].plan, view.contest.criterion == Criterion::ExpectedCost);
        let is_one_landscape = entries
            .iter()
            .all(|entry| entry.plan.slots == first.slots && entry.target.by_neuron == entries[0].target.by_neuron);
        let free = if is_only && is_one_landscape { first.slots.free.len() } else { 0 };
        let figures: [(&str, bool, Draw); 7] = [
            ("ranking", true, standings::ranking),
            ("error", true, courses::error),
            ("solved", is_only && by_cost, courses::solved),
            (
                "sensitivity",
                is_only && entries.iter().any(|entry| entry.tuned.entrants.len() > 1),
                courses::sensitivity,
            ),
            ("rate", is_only, courses::rate),
            ("trajectories", free > 1, paths::together),
            ("paths", free == 1 || (free > 1 && entries.len() > MOST_TOGETHER), paths::apart),
        ];
        for (name, _, draw) in figures.into_iter().filter(|&(_, suits, _)| suits) {
            let view = view.clone();
            sketches.push(Sketch::new(name, move || view.with_dataset(draw(&view))));
        }
    }
    sketches
}
