//! The searches from one start, on the error's landscape.

use super::looks::{ContestView, MOST_TOGETHER, columns};
use crate::base::statistics::thinned;
use crate::present::chart::theme::{MUTED, Marker, Pen, Ramp, Shape, VERMILLION, WHITE};
use crate::present::chart::{Chart, Point, panels};
use crate::present::figure::Figure;
use crate::present::lang::{Lang, say};
use crate::studies::compare::contest::{Contest, Entry};
use crate::studies::terrain::Terrain;

/// The landscape under the best strategy's path, `count` charts of it, and every path on it.
fn on_terrain<'a>(
    contest: &'a Contest,
    count: usize,
    lang: Lang,
) -> (Terrain<'a>, Vec<Chart<'static>>, Vec<Vec<Point>>) {
    let path = |entry: &'a Entry| {
        entry
            .history
            .path
            .iter()
            .map(Vec::as_slice)
            .take_while(|weights| weights.iter().all(|w| w.abs() < 1e100))
            .collect::<Vec<_>>()
    };
    // The middle of the ranking ends where most do; the first may have leapt far past.
    let typical = &contest.entries[contest.entries.iter().filter(|entry| entry.score.value.is_finite()).count() / 2];
    let terrain = Terrain::under(typical.plan, &path(typical));
    let paths: Vec<_> = contest.entries.iter().map(|entry| terrain.locate(&path(entry))).collect();
    let framed: Vec<_> = terrain.locate(&path(typical));
    let near = terrain.around(&framed, 1.0, 3.0);
    let is_near = |point: &&Point| {
        (0..if terrain.is_curve() { 1 } else { 2 }).all(|axis| (near[axis][0]..=near[axis][1]).contains(&point[axis]))
    };
    let window = terrain.around(
        &paths.iter().flatten().filter(is_near).copied().collect::<Vec<_>>(),
        0.1,
        if terrain.is_curve() { 4.0 } else { 1.0 },
    );
    let charts = terrain.charts(&vec![window; count], Ramp::Terrain, lang);
    (terrain, charts, paths)
}

/// Every step at first, and fewer later.
fn shown(path: &[Point]) -> impl Iterator<Item = Point> {
    path.iter().copied().take(400).chain(thinned(path.len().saturating_sub(400), 200).map(|at| path[400 + at]))
}

/// Of many, the first four are in colour and the rest in grey, named at their ends.
pub fn together(view: &ContestView) -> Figure {
    let (entries, lang) = (&view.contest.entries, view.lang);
    let (terrain, mut charts, paths) = on_terrain(view.contest, 1, lang);
    let (chart, coloured) = (&mut charts[0], if entries.len() > MOST_TOGETHER { 4 } else { entries.len() });
    paths[coloured..].iter().for_each(|path| _ = chart.line(shown(path), Pen::new(MUTED, 1.2)));
    for (place, (entry, path)) in entries.iter().zip(&paths).enumerate().take(coloured) {
        let own = view.pen(entry.name);
        let pen = Pen {
            width: 2.8,
            dash: if coloured < entries.len() { Pen::distinct(place).dash } else { own.dash },
            ..own
        };
        chart.line(shown(path), Pen::new(WHITE, 5.8)).line(shown(path), pen).named(entry.name);
        chart.marks(path.last().copied(), Marker::new(Shape::Circle, pen.colour, 8.0));
    }
    if coloured < entries.len() {
        chart.line([], Pen::new(MUTED, 1.2)).named(say!(lang, "legend-others"));
        chart.tags(
            entries
                .iter()
                .zip(&paths)
                .skip(coloured)
                .filter_map(|(entry, path)| Some((*path.last()?, entry.name.to_owned()))),
        );
    }
    chart.marks(paths[0].first().copied(), Marker::START).named(say!(lang, "legend-start"));
    Figure::new(panels(charts, 1, lang), [Some(say!(lang, "caption-trajectories")), terrain.remarks(lang)])
}

pub fn apart(&ContestView { contest, lang, .. }: &ContestView) -> Figure {
    let (terrain, mut charts, paths) = on_terrain(contest, contest.entries.len(), lang);
    for ((chart, entry), path) in charts.iter_mut().zip(&contest.entries).zip(&paths) {
        let pen = Pen::new(VERMILLION, 2.2);
        chart.line(shown(path), pen);
        chart.title = entry.name.into();
        chart.marks(
            path.iter().copied().take(if terrain.is_curve() { 60 } else { 0 }),
            Marker::new(Shape::Circle, pen.colour, 4.5),
        );
        chart.marks(path.first().copied(), Marker::START.sized(8.0)).named(say!(lang, "legend-start"));
        chart.marks(path.last().copied(), Marker::END.sized(9.0)).named(say!(lang, "legend-end"));
    }
    Figure::new(panels(charts, columns(paths.len()), lang), [Some(say!(lang, "caption-paths")), terrain.remarks(lang)])
}
