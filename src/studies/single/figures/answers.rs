//! The trained neuron's answers beside the targets.

use super::samples::{input_axis, overlay, overlay_control};
use crate::base::statistics::{dot, spaced, thinned};
use crate::math::neuron::Geometry;
use crate::model::{Coding, Targets};
use crate::present::chart::theme::{INK, MUTED, Pen, Ramp, VERMILLION, WHITE};
use crate::present::chart::{Axis, Chart, ColourBar};
use crate::present::figure::Figure;
use crate::present::lang::{Lang, say};
use crate::studies::names;
use crate::studies::single::quality::under_noise;
use crate::studies::single::training::Training;

/// The target of training sample k on the scale of the answers.
pub fn target(training: &Training, k: usize) -> f64 {
    match (&training.plan.prepared.targets, &training.model.coding) {
        (Targets::Values(values), _) => values[k],
        (_, &Coding::Classes { high, .. }) if training.model.weights.len() > 1 => high,
        _ if training.plan.method.teacher => training.plan.prepared.outputs[0][k],
        _ => training.model.answer(training.plan.prepared.data.row(k)).y[0],
    }
}

pub fn targets(training: &Training) -> impl Iterator<Item = f64> + Clone {
    thinned(training.plan.prepared.data.count(), 100_000).map(move |k| target(training, k))
}

fn draw_threshold(chart: &mut Chart, training: &Training, lang: Lang) {
    if let Some(threshold) = training.plan.prepared.threshold().filter(|_| training.model.weights.len() == 1) {
        chart.rule(1, threshold, Pen::new(MUTED, 2.5).dashed()).named(say!(lang, "legend-threshold"));
    }
}

/// y(x) for one input.
pub fn response(training: &Training, lang: Lang) -> Figure {
    let (plan, model, x) = (training.plan, &training.model, input_axis(training.plan, 0));
    let mut curves = vec![Vec::new(); model.weights.len()];
    model.answer_each(&spaced(x.range()[0], x.range()[1], 1200).collect::<Vec<_>>(), |x, answer| {
        curves.iter_mut().zip(&answer.y).for_each(|(curve, &y)| curve.push([x[0], y]))
    });
    let control_target = |k: usize| {
        if let Some((_, Targets::Values(values))) = &plan.prepared.control { values.get(k).copied() } else { None }
    };
    let heights =
        curves.iter().flatten().map(|point| point[1]).chain(targets(training)).chain((0..).map_while(control_target));
    let is_fit = matches!(plan.prepared.targets, Targets::Values(_));
    let mut chart =
        Chart::new(x, Axis::fit(if is_fit { format!("y, {}", names::target(plan)) } else { "y".into() }, heights));
    draw_threshold(&mut chart, training, lang);
    let draw_curves = |chart: &mut Chart| match &curves[..] {
        [only] => {
            _ = chart
                .line(only.iter().copied(), Pen::new(if is_fit { VERMILLION } else { INK }, 3.5))
                .named(say!(lang, "legend-output"))
        }
        _ => curves
            .iter()
            .enumerate()
            .for_each(|(class, curve)| _ = chart.line(curve.iter().copied(), Pen::series(class))),
    };
    if !is_fit {
        draw_curves(&mut chart);
    }
    let thinning = overlay(&mut chart, plan, |k| [plan.prepared.data.row(k)[0], target(training, k)], lang);
    if is_fit {
        draw_curves(&mut chart);
    }
    overlay_control(
        &mut chart,
        plan,
        |data, k| [data.row(k)[0], control_target(k).unwrap_or_else(|| model.answer(data.row(k)).y[0])],
        lang,
    );
    Figure::new(chart.render(lang), [Some(say!(lang, "caption-response")), thinning])
}

/// Any number of inputs: each sample on the activation curve, or each answer against its target.
pub fn outputs(training: &Training, lang: Lang) -> Figure {
    let (plan, model, keys) = (training.plan, &training.model, &training.numbers.neuron_keys);
    let (data, rows) = (&plan.prepared.data, thinned(plan.prepared.data.count(), 20_000));
    let y = |k: usize| model.answer(data.row(k)).y[0];
    if plan.prepared.threshold().is_none() {
        let both = Axis::fit(names::target(plan), rows.map(y).chain(targets(training)));
        let mut chart = Chart::new(both.clone(), Axis::linear("y", both.range()));
        chart.line(both.range().map(|end| [end, end]), Pen::new(MUTED, 2.5).dashed()).named(say!(lang, "legend-exact"));
        let thinning = overlay(&mut chart, plan, |k| [target(training, k), y(k)], lang);
        return Figure::new(chart.render(lang), [Some(say!(lang, "caption-fit")), thinning]);
    }
    let is_ball = plan.method.neuron.about().geometry == Geometry::Ball;
    let u = |k: usize| {
        if is_ball {
            plan.method.neuron.respond(&model.weights[0], &plan.prepared.samples.row(k), keys).u
        } else {
            dot(&model.weights[0], &plan.prepared.samples.row(k))
        }
    };
    let x = Axis::fit("u", rows.clone().map(u).chain([0.0]));
    let curve: Vec<_> =
        spaced(x.range()[0], x.range()[1], 1200).map(|u| [u, plan.method.neuron.activate(u, keys).y]).collect();
    let mut chart = Chart::new(x, Axis::fit("y", curve.iter().map(|point| point[1]).chain(targets(training))));
    draw_threshold(&mut chart, training, lang);
    chart.line(curve, Pen::new(INK, 3.0)).named("y = f(u)");
    let thinning = overlay(&mut chart, plan, |k| [u(k), y(k)], lang);
    Figure::new(chart.render(lang), [Some(say!(lang, "caption-outputs")), thinning])
}

pub fn residuals(training: &Training, lang: Lang) -> Figure {
    let (plan, data) = (training.plan, &training.plan.prepared.data);
    let place = |k: usize| {
        Some(training.model.answer(data.row(k)).y[0])
            .map_or([0.0; 2], |y| [if data.inputs() == 1 { data.row(k)[0] } else { y }, target(training, k) - y])
    };
    let points: Vec<_> = thinned(data.count(), 20_000).map(place).collect();
    let x = Axis::fit(
        if data.inputs() == 1 { names::input(plan, 0) } else { "y".into() },
        points.iter().map(|point| point[0]),
    );
    let mut chart = Chart::new(
        x,
        Axis::fit(format!("{} − y", names::target(plan)), points.iter().flat_map(|point| [point[1], -point[1]])),
    );
    chart.rule(1, 0.0, Pen::new(MUTED, 2.0));
    let thinning = overlay(&mut chart, plan, place, lang);
    Figure::new(chart.render(lang), [Some(say!(lang, "caption-residuals")), thinning])
}

/// Of the control points if they have classes, and otherwise of the training samples. A few glyphs
/// that are all learned would show a bare diagonal, so those are spoiled first.
pub fn confusion(training: &Training, lang: Lang) -> Figure {
    let (prepared, control) =
        (&training.plan.prepared, training.control.as_ref().filter(|control| control.confusion.len() > 1));
    let (flipped, copies) = (prepared.data.inputs().div_ceil(12), 20);
    let is_trivial =
        prepared.data.schema.grid.is_some() && training.result.misclassified == Some(0) && prepared.data.count() <= 500;
    let spoiled = (is_trivial && control.is_none()).then(|| {
        under_noise(&training.model, prepared, training.numbers.seed, flipped, copies * prepared.data.count())
    });
    let counts =
        control.or(spoiled.as_ref()).or(training.quality.as_ref()).map_or(&[][..], |quality| &quality.confusion);
    let axis = |label, coding: &Coding| {
        Axis::names(label, (0..coding.names().len()).map(|class| names::class(coding, class, lang)).collect())
    };
    let answers = if training.plan.slots.units > 1 { say!(lang, "axis-winner") } else { say!(lang, "axis-answer") };
    let mut chart = Chart::new(
        axis(answers, &prepared.coding),
        axis(say!(lang, "axis-true-class"), &prepared.labelling).reversed(),
    );
    let most = counts.iter().flatten().copied().max().unwrap_or(1) as f64;
    let bar =
        ColourBar::smooth(Axis::whole(say!(lang, "axis-samples"), [0.0, most]).widened(-0.0238, -0.0238), Ramp::Blues);
    chart.colour_bar = Some(bar.clone());
    let (columns, rows) = (prepared.coding.names().len(), counts.len());
    chart.cells(
        move |axis, value| (value.round().max(0.0) as usize).min([columns, rows][axis] - 1),
        move |column, row| bar.colour(counts[row][column] as f64),
    );
    for (row, counts) in counts.iter().enumerate().filter(|_| rows.max(columns) <= 36) {
        for (column, &count) in counts.iter().enumerate().filter(|&(_, &count)| count > 0 || rows <= 8) {
            chart.text(
                [column as f64, row as f64],
                lang.count(count as u64),
                if count as f64 > 0.6 * most { WHITE } else { INK },
            );
        }
    }
    let caption = match (control, &spoiled) {
        (Some(_), _) => say!(lang, "caption-confusion-control"),
        (_, Some(_)) => say!(lang, "caption-confusion-noise", copies = copies, flipped = flipped),
        _ => say!(lang, "caption-confusion"),
    };
    Figure::plain(chart.render(lang), caption)
}
