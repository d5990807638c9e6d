//! Several trainings in one figure.

use crate::base::statistics::thinned;
use crate::present::chart::theme::{Marker, Pen, Ramp, Shape, WHITE};
use crate::present::chart::{Axis, Chart, panels};
use crate::present::figure::{Figure, Sketch};
use crate::present::lang::{Lang, say};
use crate::spec::{FigureKind, FigureSpec};
use crate::studies::study::TrainingRecord;
use crate::studies::terrain::Terrain;

fn name(training: &TrainingRecord) -> String {
    training.experiment.title.clone().unwrap_or_else(|| training.experiment.name.clone())
}

/// None if none of the figure's experiments was trained, as under `--only`.
pub fn sketch<'a>(figure: &FigureSpec, trainings: &[TrainingRecord<'a>], lang: Lang) -> Option<Sketch<'a>> {
    let named = |name: &String| trainings.iter().find(|training| training.experiment.name == *name).copied();
    let shown: Vec<_> = figure.experiments.iter().filter_map(named).collect();
    shown.first()?;
    Some(match figure.kind {
        FigureKind::Trajectory => Sketch::new("trajectories", move || trajectories(&shown, lang)),
        _ => Sketch::new("errors", move || errors(&shown, lang)),
    })
}

fn errors(trainings: &[TrainingRecord], lang: Lang) -> Figure {
    let lengths = || trainings.iter().map(|training| training.result.cycles as f64);
    let (shortest, longest) = (lengths().fold(f64::INFINITY, f64::min), lengths().fold(1.0, f64::max));
    let label = say!(lang, "axis-cycle");
    let x = if longest > 10.0 * shortest.max(10.0) {
        Axis::signed_log(label, [0.0, longest])
    } else {
        Axis::whole(label, [0.0, longest])
    };
    let errors = trainings.iter().flat_map(|training| &training.course.rows).map(|row| row.error);
    let mut chart = Chart::new(x, Axis::auto("E", errors, 50.0));
    for (series, training) in trainings.iter().enumerate() {
        chart
            .line(training.course.rows.iter().map(|row| [row.cycle as f64, row.error]), Pen::distinct(series))
            .named(name(training));
    }
    Figure::plain(chart.render(lang), say!(lang, "caption-overlaid-errors"))
}

fn trajectories(trainings: &[TrainingRecord], lang: Lang) -> Figure {
    fn path<'a>(training: &TrainingRecord<'a>) -> Vec<&'a [f64]> {
        let points = training.course.rows.iter().map(|row| &row.weights[..training.plan.slots.count()]);
        points.take_while(|weights| weights.iter().all(|w| w.abs() < 1e100)).collect()
    }
    let terrain = Terrain::under(trainings[0].plan, &path(&trainings[0]));
    let paths: Vec<_> = trainings.iter().map(|training| terrain.locate(&path(training))).collect();
    let mut charts = terrain.charts(&[terrain.around(&paths.concat(), 0.1, 1.0)], Ramp::Terrain, lang);
    for (series, (training, path)) in trainings.iter().zip(&paths).enumerate() {
        let (pen, shown) = (Pen::distinct(series), || thinned(path.len(), 1500).map(|at| path[at]));
        charts[0].line(shown(), Pen::new(WHITE, pen.width + 3.0)).line(shown(), pen).named(name(training));
        charts[0].marks(path.last().copied(), Marker::new(Shape::Circle, pen.colour, 8.0));
    }
    charts[0]
        .marks(paths.iter().filter_map(|path| path.first().copied()), Marker::START)
        .named(say!(lang, "legend-start"));
    Figure::new(panels(charts, 1, lang), [Some(say!(lang, "caption-overlaid-trajectories")), terrain.remarks(lang)])
}
