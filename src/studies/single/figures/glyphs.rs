//! Letters: the glyphs, the weights as pictures, and what spoiling does.

use crate::base::statistics::thinned;
use crate::data::Dataset;
use crate::math::neuron::Geometry;
use crate::present::chart::theme::{Colour, INK, MUTED, Pen, Ramp, VERMILLION, WHITE};
use crate::present::chart::{Axis, Chart, ColourBar, Tile, gallery};
use crate::present::figure::Figure;
use crate::present::lang::{Lang, say};
use crate::studies::names;
use crate::studies::plan::Plan;
use crate::studies::single::quality::under_noise;
use crate::studies::single::training::Training;

const MOST_TILES: usize = 60;

fn size(plan: &Plan) -> [usize; 2] {
    plan.prepared.data.schema.grid.map_or([1, 1], |grid| [grid.columns, grid.rows])
}

fn ink(pixels: &[f64]) -> Vec<Colour> {
    pixels.iter().map(|&pixel| if pixel == 0.0 { WHITE } else { INK }).collect()
}

fn left_out(data: &Dataset, lang: Lang) -> Option<String> {
    (data.count() > MOST_TILES).then(|| say!(lang, "caption-thinned", shown = MOST_TILES, count = data.count()))
}

pub fn samples(plan: &Plan, lang: Lang) -> Figure {
    let (prepared, [columns, rows]) = (&plan.prepared, size(plan));
    let title =
        |k| prepared.targets.class(k).map(|class| names::class(&prepared.labelling, class, lang)).unwrap_or_default();
    let tiles: Vec<_> = thinned(prepared.data.count(), MOST_TILES)
        .map(|k| Tile { pixels: ink(prepared.data.row(k)), title: title(k), note: String::new(), note_colour: INK })
        .collect();
    Figure::new(
        gallery(&tiles, size(plan), None, lang),
        [Some(say!(lang, "caption-glyphs", columns = columns, rows = rows)), left_out(&prepared.data, lang)],
    )
}

pub fn control(training: &Training, lang: Lang) -> Figure {
    let (plan, coding) = (training.plan, &training.model.coding);
    let (data, targets) = plan
        .prepared
        .control
        .as_ref()
        .map_or((&plan.prepared.data, &plan.prepared.targets), |(data, targets)| (data, targets));
    let tile = |k: usize| {
        let answer = training.model.answer(data.row(k));
        let (said, truth) =
            (answer.class.map(|class| names::class(coding, class, lang)).unwrap_or_default(), targets.class(k));
        let is_wrong = plan.method.teacher && truth.is_some_and(|truth| Some(truth) != answer.class);
        let title = truth.map_or(said.clone(), |truth| {
            format!(
                "{} → {said}{}",
                names::class(&plan.prepared.labelling, truth, lang),
                if is_wrong { " ✗" } else { "" }
            )
        });
        let y = answer.y[answer.class.filter(|_| answer.y.len() > 1).unwrap_or(0)];
        Tile {
            pixels: ink(data.row(k)),
            title,
            note: format!("y = {}", lang.fixed(y, 3)),
            note_colour: if is_wrong { VERMILLION } else { MUTED },
        }
    };
    let tiles: Vec<_> = thinned(data.count(), MOST_TILES).map(tile).collect();
    Figure::new(
        gallery(&tiles, size(plan), None, lang),
        [Some(say!(lang, "caption-control-glyphs")), left_out(data, lang)],
    )
}

pub fn weights(training: &Training, lang: Lang) -> Figure {
    let (plan, course, width) = (training.plan, &training.course, training.plan.prepared.samples.width);
    let pictures_of =
        |weights: &[f64]| weights.chunks(width).map(|unit| unit[1 - plan.slots.first..].to_vec()).collect::<Vec<_>>();
    let (start, end) = (pictures_of(&course.first().weights), pictures_of(&course.last().weights));
    let single = end.len() == 1;
    let pictures: Vec<_> = if single {
        let change = end[0].iter().zip(&start[0]).map(|(end, start)| end - start).collect();
        vec![
            (say!(lang, "tile-start"), start[0].clone()),
            (say!(lang, "tile-end"), end[0].clone()),
            (say!(lang, "tile-change"), change),
        ]
    } else {
        end.into_iter()
            .enumerate()
            .take(MOST_TILES)
            .map(|(class, picture)| (names::class(&training.model.coding, class, lang), picture))
            .collect()
    };
    let reach =
        pictures.iter().flat_map(|(_, picture)| picture).fold(0.0, |reach: f64, weight| reach.max(weight.abs()));
    let bar = ColourBar::smooth(Axis::linear(say!(lang, "axis-weight"), [-reach, reach]), Ramp::Signed);
    let tiles: Vec<_> = pictures
        .into_iter()
        .map(|(title, picture)| Tile {
            pixels: picture.iter().map(|&weight| bar.colour(weight)).collect(),
            title,
            note: String::new(),
            note_colour: INK,
        })
        .collect();
    let votes = (single
        && plan.prepared.threshold().is_some()
        && plan.method.neuron.about().geometry == Geometry::Plane)
        .then(|| {
            let [low, high] = [0, 1].map(|class| names::class(&training.model.coding, class, lang));
            say!(lang, "caption-votes", low = low, high = high)
        });
    Figure::new(gallery(&tiles, size(plan), Some(bar), lang), [Some(say!(lang, "caption-weight-picture")), votes])
}

pub fn noise(training: &Training, lang: Lang) -> Figure {
    let prepared = &training.plan.prepared;
    let tries = (500_000 / (prepared.data.inputs() * prepared.neurons())).clamp(100, 2000);
    let share = |flipped| {
        under_noise(&training.model, prepared, training.numbers.seed, flipped, tries).right().unwrap_or(0) as f64
            / tries as f64
    };
    let shares: Vec<_> = thinned(prepared.data.inputs() / 2 + 1, 25).map(|flipped| (flipped, share(flipped))).collect();
    let x = Axis::whole(say!(lang, "axis-flipped"), shares.iter().map(|&(flipped, _)| flipped as f64));
    let mut chart = Chart::new(x, Axis::fit(say!(lang, "axis-recognised"), [0.0, 100.0]));
    chart
        .series(shares.iter().map(|&(flipped, share)| [flipped as f64, 100.0 * share]), Pen::series(0))
        .named(say!(lang, "legend-neuron"));
    chart
        .rule(1, 100.0 / training.model.classes().len() as f64, Pen::new(MUTED, 2.5).dashed())
        .named(say!(lang, "legend-guessing"));
    Figure::plain(chart.render(lang), say!(lang, "caption-noise", count = tries))
}
