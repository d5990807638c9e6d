//! The figures of a comparison. Many strategies get a panel each, with the others in grey behind.

use crate::base::statistics::{sorted, thinned};
use crate::present::chart::theme::{FAINT, INK, MUTED, Marker, Pen, Ramp, Shape, WHITE, mix};
use crate::present::chart::{Axis, Chart, Picture, Point, panels};
use crate::present::figure::{Figure, Sketch};
use crate::present::lang::{Lang, say};
use crate::studies::compare::{Compared, Entry};
use crate::studies::terrain::Terrain;

/// More than this many curves on one chart cannot be followed.
const MOST_TOGETHER: usize = 5;

type Draw = fn(&Compared, Lang) -> Figure;

pub fn sketches<'a>(compared: &'a Compared, lang: Lang) -> Vec<Sketch<'a>> {
    let plan = compared.entries[0].plan;
    let has_paths = !plan.free().is_empty();
    let figures: [(&str, bool, Draw); 7] = [
        ("ranking", true, ranking),
        ("error", true, error),
        ("solved", true, solved),
        ("sensitivity", compared.terms.rates.len() > 1, sensitivity),
        ("rate", true, rate),
        ("trajectories", has_paths && plan.free().len() > 1, together),
        ("paths", has_paths && (plan.free().len() == 1 || compared.entries.len() > MOST_TOGETHER), apart),
    ];
    figures
        .into_iter()
        .filter(|&(_, suits, _)| suits)
        .map(|(name, _, draw)| Sketch::new(name, move || draw(compared, lang)))
        .collect()
}

/// By the order in the spec, so that a strategy looks the same in every comparison of a report.
fn pen(compared: &Compared, entry: &Entry) -> Pen {
    Pen::series(compared.field.plans.iter().position(|(name, _)| *name == entry.name).unwrap_or(0))
}

fn columns(panels: usize) -> usize {
    if panels > 9 {
        4
    } else if panels == 4 {
        2
    } else {
        3
    }
}

fn cost_axis(compared: &Compared, lang: Lang) -> Axis {
    let longest =
        compared.entries.iter().filter_map(|entry| entry.history.checkpoints.last().copied()).max().unwrap_or(1);
    Axis::log(say!(lang, "axis-evaluations"), [1.0, (longest as f64).max(10.0)], 0.03)
}

/// `finish` adds what belongs to one entry, in its pen; `common` what every chart has.
fn each(
    compared: &Compared,
    [x, y]: [Axis; 2],
    curve: impl Fn(&Entry) -> Vec<Point>,
    finish: impl Fn(&mut Chart, &Entry, Pen),
    common: impl Fn(&mut Chart),
    lang: Lang,
) -> Picture {
    let (entries, curves): (_, Vec<_>) = (&compared.entries, compared.entries.iter().map(curve).collect());
    let blank = || {
        let mut chart = Chart::new(x.clone(), y.clone());
        common(&mut chart);
        chart
    };
    if entries.len() <= MOST_TOGETHER {
        let mut chart = blank();
        for (entry, curve) in entries.iter().zip(curves) {
            chart.line(curve, pen(compared, entry)).named(entry.name);
            finish(&mut chart, entry, pen(compared, entry));
        }
        return chart.render(lang);
    }
    let panel = |(entry, own): (&Entry, &Vec<Point>)| {
        let (mut chart, pen) = (blank(), Pen { dash: None, ..pen(compared, entry) });
        curves.iter().for_each(|other| _ = chart.line(other.iter().copied(), Pen::new(mix(FAINT, MUTED, 0.1), 1.0)));
        chart.title = entry.name.into();
        finish(chart.line(own.iter().copied(), pen), entry, pen);
        chart
    };
    panels(entries.iter().zip(&curves).map(panel).collect(), columns(entries.len()), lang)
}

fn ranking(compared: &Compared, lang: Lang) -> Figure {
    let ends = |entry: &Entry| {
        entry.score.expected_interval.map_or([entry.score.expected; 2], |interval| [interval.low, interval.high])
    };
    // An interval may have no upper end, and its estimate must still be on the axis.
    let shown = compared.entries.iter().flat_map(|entry| ends(entry).into_iter().chain([entry.score.expected]));
    let x = Axis::log(say!(lang, "axis-expected"), shown, 0.08).widened(0.0, 0.06);
    let mut chart = Chart::new(
        x.clone(),
        Axis::names("", compared.entries.iter().map(|entry| entry.name.into()).collect()).reversed(),
    );
    for (row, entry) in compared.entries.iter().enumerate() {
        let (row, colour) = (row as f64, pen(compared, entry).colour);
        if entry.score.solved == 0 {
            chart.text([x.value(0.85), row], say!(lang, "never-solved"), MUTED);
            continue;
        }
        chart
            .line(ends(entry).map(|end| [end.min(x.value(1.0)), row]), Pen::new(colour, 4.5))
            .marks([[entry.score.expected, row]], Marker::new(Shape::Circle, colour, 11.0));
    }
    Figure::new(
        chart.render(lang),
        [Some(say!(lang, "caption-ranking")), (compared.terms.repeats > 1).then(|| say!(lang, "caption-intervals"))],
    )
}

fn error(compared: &Compared, lang: Lang) -> Figure {
    // Above a minimum it is the excess that falls by decades.
    let (terms, target) = (&compared.terms, compared.terms.target());
    let floor = terms.least_error.filter(|&least| least > 0.1 * target && least < target);
    let (excess, goal) = (|error: f64| error - floor.unwrap_or(0.0), target - floor.unwrap_or(0.0));
    let start = compared.entries.iter().map(|entry| excess(entry.history.errors[0].high)).fold(goal, f64::max);
    let y = Axis::log(if floor.is_some() { "E − E*" } else { "E" }, [goal / 5.0, start * 3.0], 0.02);
    let shown = |error: f64| excess(error).max(goal * 1e-3);
    let steps = |entry: &Entry| {
        entry.history.checkpoints.iter().map(|&at| at as f64).zip(entry.history.errors.clone()).collect::<Vec<_>>()
    };
    let picture = each(
        compared,
        [cost_axis(compared, lang), y],
        |entry| steps(entry).into_iter().map(|(at, error)| [at, shown(error.median)]).collect(),
        |chart, entry, pen| {
            _ = chart
                .band(steps(entry).into_iter().map(|(at, error)| [at, shown(error.low), shown(error.high)]), pen.colour)
        },
        |chart| _ = chart.rule(1, goal, Pen::new(INK, 2.0).dashed()).named(say!(lang, "legend-target")),
        lang,
    );
    Figure::new(
        picture,
        [
            Some(say!(lang, "caption-compare-error")),
            floor.map(|least| say!(lang, "caption-excess", least = lang.number(least, 6))),
            (terms.repeats > 1).then(|| say!(lang, "caption-median-band")),
        ],
    )
}

fn solved(compared: &Compared, lang: Lang) -> Figure {
    let budget = compared.field.comparison.budget as f64;
    let curve = |entry: &Entry| {
        let costs = sorted(entry.runs.iter().filter(|run| run.status.is_success()).map(|run| run.evaluations as f64));
        let share = |solved: usize| 100.0 * solved as f64 / entry.runs.len() as f64;
        let steps = thinned(costs.len(), 300).flat_map(|at| [[costs[at], share(at)], [costs[at], share(at + 1)]]);
        [[1.0, 0.0]].into_iter().chain(steps).chain([[budget, share(costs.len())]]).collect()
    };
    let axes = [
        Axis::log(say!(lang, "axis-evaluations"), [1.0, budget], 0.03),
        Axis::fit(say!(lang, "axis-solved"), [0.0, 100.0]),
    ];
    Figure::plain(each(compared, axes, curve, |_, _, _| {}, |_| {}, lang), say!(lang, "caption-compare-solved"))
}

fn sensitivity(compared: &Compared, lang: Lang) -> Figure {
    let rates = &compared.terms.rates;
    let axes = [
        Axis::log("η", rates.iter().copied(), 0.04),
        Axis::log(
            say!(lang, "axis-evaluations"),
            compared.entries.iter().flat_map(|entry| entry.tuning.iter().copied()),
            0.1,
        ),
    ];
    let curve =
        |entry: &Entry| rates.iter().copied().zip(entry.tuning.iter().copied()).map(Into::into).collect::<Vec<Point>>();
    let chosen = |chart: &mut Chart, entry: &Entry, _| {
        _ = chart
            .marks(curve(entry).into_iter().filter(|point| point[0] == entry.eta), Marker::END.sized(10.0))
            .named(say!(lang, "legend-chosen"))
    };
    Figure::plain(each(compared, axes, curve, chosen, |_| {}, lang), say!(lang, "caption-sensitivity"))
}

fn rate(compared: &Compared, lang: Lang) -> Figure {
    let y =
        Axis::log("‖Δw‖ / ‖g‖", compared.entries.iter().flat_map(|entry| entry.history.rates.iter().copied()), 0.06);
    let curve = |entry: &Entry| {
        entry.history.checkpoints.iter().zip(&entry.history.rates).map(|(&at, &rate)| [at as f64, rate]).collect()
    };
    Figure::plain(
        each(compared, [cost_axis(compared, lang), y], curve, |_, _, _| {}, |_| {}, lang),
        say!(lang, "caption-rate"),
    )
}

/// The landscape under the best strategy's path, `count` charts of it, and every path on it.
fn on_terrain<'a>(
    compared: &'a Compared,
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
    let typical = &compared.entries[compared.entries.iter().filter(|entry| entry.score.solved > 0).count() / 2];
    let terrain = Terrain::under(typical.plan, &path(typical));
    let paths: Vec<_> = compared.entries.iter().map(|entry| terrain.locate(&path(entry))).collect();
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

fn draw_path(chart: &mut Chart, path: &[Point], pen: Pen, name: Option<&str>, haloed: bool) {
    let shown =
        || path.iter().copied().take(400).chain(thinned(path.len().saturating_sub(400), 200).map(|at| path[400 + at]));
    if haloed {
        chart.line(shown(), Pen::new(WHITE, pen.width + 3.0));
    }
    chart.line(shown(), pen);
    name.into_iter().for_each(|name| _ = chart.named(name));
}

fn together(compared: &Compared, lang: Lang) -> Figure {
    let (terrain, mut charts, paths) = on_terrain(compared, 1, lang);
    for (entry, path) in compared.entries.iter().zip(&paths) {
        draw_path(
            &mut charts[0],
            path,
            Pen { width: 2.6, ..pen(compared, entry) },
            Some(entry.name),
            compared.entries.len() <= MOST_TOGETHER,
        );
    }
    for (entry, path) in compared.entries.iter().zip(&paths) {
        charts[0].marks(path.last().copied(), Marker::new(Shape::Circle, pen(compared, entry).colour, 8.0));
    }
    charts[0].marks(paths[0].first().copied(), Marker::START).named(say!(lang, "legend-start"));
    Figure::new(panels(charts, 1, lang), [Some(say!(lang, "caption-trajectories")), terrain.remarks(lang)])
}

fn apart(compared: &Compared, lang: Lang) -> Figure {
    let (terrain, mut charts, paths) = on_terrain(compared, compared.entries.len(), lang);
    for ((chart, entry), path) in charts.iter_mut().zip(&compared.entries).zip(&paths) {
        let pen = Pen::new(crate::present::chart::theme::VERMILLION, 2.2);
        draw_path(chart, path, pen, None, false);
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
