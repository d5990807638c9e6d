//! Holds every kernel to the plain loops.

use std::ops::ControlFlow;
use std::sync::Arc;

use super::*;
use crate::base::choice::Choice;
use crate::base::random::{Random, Stream};
use crate::math::neuron::{Learning, Neuron, NeuronKind, NeuronVisitor};
use crate::math::parameter::default_values;
use crate::math::real::Width;
use crate::math::train::strategy::{Needs, StrategyKind};
use crate::math::train::{Ending, Loss, Method, Mode, Numbers, OtherStop, Rule, Run, Sample, Stop, Update, plain};

struct PlainRun<'a>(TrainingSet<'a>, &'a Numbers, &'a [f64]);

impl NeuronVisitor for PlainRun<'_> {
    type Output = (Ending, f64, Vec<f64>);

    fn visit<N: Neuron>(self) -> Self::Output {
        let Self(set, numbers, start) = self;
        let rows: Vec<_> = (0..set.samples.count()).map(|k| set.samples.row(k)).collect();
        let weight = |k: usize| set.class_weights.get(k).copied().unwrap_or(1.0);
        let sample = |k: usize| Sample { x: &rows[k], d: set.targets[numbers.neuron][k], c: weight(k) };
        let mut samples: Vec<_> = (0..rows.len()).map(sample).collect();
        let mut run = Run::new(0.0, set.method, rows.len(), start.len(), 1);
        run.load(0, numbers, start);
        let mut random = Random::new(numbers.seed, Stream::Order);
        let ending = match set.method.mode {
            Mode::Offline => plain::train_offline::<N>(&mut run, &samples, set.training_options()),
            Mode::Online if set.method.repeats => {
                plain::train_until_right::<N>(&mut run, &mut samples, &mut random, set.training_options())
            }
            Mode::Online => plain::train_online::<N>(&mut run, &mut samples, &mut random, set.training_options()),
        };
        (ending, run.evaluations, run.search.at.w)
    }
}

fn random_method(random: &mut Random) -> Method {
    let neuron = NeuronKind::ALL[if random.below(3) == 0 { 0 } else { random.below(NeuronKind::ALL.len()) }];
    if let Learning::Own { .. } = neuron.about().learning {
        let teacher = neuron.about().teacher != crate::math::neuron::Teacher::Never && random.below(2) == 0;
        return Method {
            mode: Mode::Online,
            rule: None,
            stop: Stop::Cycles,
            shuffle: true,
            teacher,
            normalizes: neuron == NeuronKind::Instar && random.below(2) == 0,
            ..Method::plain(neuron)
        };
    }
    let is_smooth = neuron.about().learning == Learning::Gradient;
    let strategy = StrategyKind::ALL[if random.below(3) == 0 { 0 } else { random.below(StrategyKind::ALL.len()) }];
    let is_online = strategy.about().needs == Needs::Nothing && random.below(2) == 0;
    let batch = [1, 1, 4, 50][random.below(4)];
    let other_stop = OtherStop { rule: Stop::Correction, threshold: Some(0.9) };
    Method {
        update: if strategy.about().needs == Needs::Nothing && random.below(4) == 0 {
            Update::OnMistake
        } else {
            Update::Always
        },
        repeats: is_online && batch == 1 && random.below(4) == 0,
        other_stops: if random.below(4) == 0 { vec![other_stop] } else { Vec::new() },
        loss: if neuron.about().is_logistic && random.below(3) == 0 { Loss::CrossEntropy } else { Loss::Squared },
        mode: if is_online { Mode::Online } else { Mode::Offline },
        batch,
        rule: Some(if is_smooth { Rule::Delta } else { Rule::WidrowHoff }),
        strategy: if is_smooth || is_online { strategy } else { StrategyKind::Constant },
        decays_from: (is_smooth && random.below(4) == 0).then_some(1),
        stop: [Stop::Cycles, Stop::Cycles, Stop::Gradient, Stop::Correction][random.below(4)],
        shuffle: is_online && random.below(4) > 0,
        frozen: if random.below(5) == 0 { vec![0] } else { Vec::new() },
        ..Method::plain(neuron)
    }
}

#[test]
fn every_kernel_gives_the_bits_of_the_plain_loop_or_differs_only_in_the_order_of_additions() {
    let mut random = Random::new(7, Stream::Analysis);
    for case in 0..300 {
        let method = random_method(&mut random);
        let count = if case % 100 == 99 { 8300 } else { [5, 13, 61, 61, 533][random.below(5)] };
        let count = if method.repeats { 13 } else { count };
        let inputs = [1, 2, 3, 7, 15, 37][random.below(if count > 1000 { 3 } else { 6 })];
        let x = (0..count * inputs).map(|_| random.normal() / (inputs as f64).sqrt()).collect();
        let samples = Samples::new(Arc::new(x), inputs, method.neuron == NeuronKind::Radial || random.below(4) > 0);
        let mut column = |low: f64| (0..count).map(|_| low + random.below(2) as f64).collect::<Vec<_>>();
        let (targets, class_weights) = ([column(0.0), column(0.0)], column(0.5));
        let set = TrainingSet {
            samples: &samples,
            targets: &targets[..1 + case % 2],
            class_weights: if case % 3 == 0 { &class_weights } else { &[] },
            threshold: Some(0.5),
            weights: samples.width,
            method: &method,
            width: Width::Scalar,
        };
        let numbers: Vec<_> = (0..37)
            .map(|job| Numbers {
                neuron_keys: [0.8; 3],
                strategy_keys: default_values(method.strategy.about().parameters),
                eta: random.between(0.1, 0.5) / count as f64,
                eps: 0.3,
                weight_decay: 0.2,
                max_cycles: (2 + job % 4) as f64,
                max_evaluations: 9.0,
                seed: job as u64 / [1, 30][case % 2],
                neuron: job % set.targets.len(),
                ..Numbers::default()
            })
            .collect();
        // A ball far from all samples has an E that changes only by rounding, on which no two orders of adding agree.
        let is_centre = |at: usize| method.neuron == NeuronKind::Radial && !at.is_multiple_of(set.weights);
        let size = |at: usize| if is_centre(at) { 1.0 / inputs as f64 } else { 1.0 };
        let starts: Vec<_> = (0..37 * set.weights).map(|at| size(at) * random.between(0.5, 1.0)).collect();

        let train = |width| {
            let mut jobs = Jobs { numbers: numbers.clone(), weights: starts.clone(), ..Jobs::default() };
            let finishes = train_each(TrainingSet { width, ..set }, &mut jobs, &|_| ControlFlow::Continue(())).unwrap();
            (
                finishes
                    .iter()
                    .map(|finish| (finish.conduct.ending, finish.conduct.evaluations as f64))
                    .collect::<Vec<_>>(),
                jobs.weights,
            )
        };
        let (endings, weights) = train(Width::Scalar);
        for width in Width::available().into_iter().skip(1) {
            assert_eq!(train(width), (endings.clone(), weights.clone()), "{width:?}, {count}×{inputs}, {method:?}");
        }
        let is_reordered =
            if method.mode == Mode::Online { method.batch == 1 && set.weights > 8 } else { samples.is_big() };
        for job in [0, 19, 36] {
            let (start, ours) =
                (&starts[job * set.weights..][..set.weights], &weights[job * set.weights..][..set.weights]);
            let (ending, evaluations, plain) = method.neuron.visit(PlainRun(set, &numbers[job], start));
            assert_eq!((ending, evaluations), endings[job], "{count}×{inputs}, {method:?}");
            let agree = |(ours, plain): (&f64, &f64)| (ours - plain).abs() <= if is_reordered { 1e-9 } else { 0.0 };
            assert!(ours.iter().zip(&plain).all(agree), "{ours:?} against {plain:?}: {count}×{inputs}, {method:?}");

            let mut stepper =
                Stepper::new(TrainingSet { width: Width::widest(), ..set }, &numbers[job], start, Detail::Samples);
            let cycles = stepper.by_ref().filter(|event| matches!(event, Event::Cycle { .. })).count() as u64;
            assert_eq!((stepper.finish().unwrap().conduct.cycles + 1, stepper.weights()), (cycles, ours), "{method:?}");
        }
    }
}
