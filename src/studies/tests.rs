use std::collections::BTreeMap;
use std::sync::Mutex;

use super::*;
use crate::base::choice::Choice;
use crate::base::error::Result;
use crate::base::random::{Random, Stream};
use crate::data::inputs::Inputs;
use crate::math::engine::{TrainingSet, measure_each};
use crate::math::neuron::{Learning, NeuronKind};
use crate::math::real::Width;
use crate::math::train::strategy::StrategyKind;
use crate::math::train::{Numbers, Schedule};
use crate::spec::{Flags, Spec};
use crate::store::Files;

#[derive(Default)]
struct Memory(Mutex<BTreeMap<String, Vec<u8>>>);

impl Files for Memory {
    fn append(&self, path: &str, bytes: &[u8]) -> Result<()> {
        self.0.lock().unwrap().entry(path.into()).or_default().extend(bytes);
        Ok(())
    }
}

type Row = BTreeMap<String, String>;

/// The rows of `runs.csv`, or of `summary.csv` for a single training. None if the spec is refused.
fn rows(text: &str, set: Vec<String>, width: Width, threads: usize) -> Option<Vec<Row>> {
    let (spec, problems) = Spec::parse("s.toml", text, &Flags { set, ..Flags::default() }, &readers()).unwrap();
    let (inputs, files) = (Inputs::default(), Memory::default());
    let planner = Planner::new(&inputs, width);
    let design = design(&spec.experiments[0], &planner).ok()?.filter(|_| problems.is_empty())?;
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
    let study = pool.install(|| design.run(StudyContext { name: "main", files: &files, progress: &() })).unwrap();
    let csv = study
        .record()
        .map_or_else(|| files.0.lock().unwrap()["main/runs.csv"].clone(), |record| single::summary_csv(&[record]));
    Some(csv::Reader::from_reader(&csv[..]).deserialize().map(Result::unwrap).collect())
}

fn table(random: &mut Random, samples: usize, inputs: usize, classes: usize) -> String {
    let row = |k: usize| {
        let x: Vec<_> =
            (0..inputs).map(|j| format!("{:.2}", random.normal() + ((k % classes + j) % classes) as f64)).collect();
        format!("[{}, 'c{}']", x.join(", "), k % classes)
    };
    format!("[{}]", (0..samples).map(row).collect::<Vec<_>>().join(", "))
}

fn assert_rows_equal_single_runs(text: &str, swept: &[Row], axes: &[&str], every: usize) {
    for row in swept.iter().step_by(every) {
        let single = rows(text, axes.iter().map(|axis| format!("{axis}={}", row[*axis])).collect(), Width::widest(), 1)
            .unwrap()
            .remove(0);
        single
            .iter()
            .filter(|(column, _)| *column != "experiment")
            .for_each(|(column, value)| assert_eq!(&row[column], value, "{column} of {row:?} in\n{text}"));
    }
}

#[test]
fn a_row_equals_its_single_run_at_every_width_and_thread_count() {
    let (mut random, mut covered) = (Random::new(1, Stream::Analysis), std::collections::HashSet::new());
    let (neurons, strategies) = (NeuronKind::ALL, StrategyKind::ALL);
    let differentiable: Vec<_> =
        neurons.iter().filter(|neuron| neuron.about().learning == Learning::Gradient).collect();
    for case in 0..400 {
        let mut pick = |choices: &[&'static str]| choices[random.below(choices.len())];
        let (neuron, strategy) = match case % 2 {
            0 => (neurons[case / 2 % neurons.len()], strategies[0]),
            _ => (*differentiable[case % 7 % differentiable.len()], strategies[case / 2 % strategies.len()]),
        };
        let schedule = if case % 4 < 2 { Schedule::ALL[case / 4 % Schedule::ALL.len()] } else { Schedule::ALL[0] };
        let typed = if schedule == Schedule::Formula { "1 / sqrt(1 + t / T)" } else { schedule.name() };
        let extras = [
            pick(&["", "", "mode = 'online'", "mode = 'online'\nshuffle = false", "batch = 4"]),
            pick(&["", "", "", "stop = 'error'\neps = 0.6", "stop = 'classified'", "stop = 'correction'\neps = 0.7"]),
            pick(&["", "", "", "freeze = ['w1']", "bias = false", "control.folds = 3", "control.split = 0.3"]),
            pick(&["", "", "", "", "loss = 'cross-entropy'", "weight_decay = 0.1", "class_weight = 'balanced'"]),
            pick(&["", "", "", "warmup = 3"]),
        ];
        // Few of them suit a neuron with a rule of its own.
        let extras = extras.map(|extra| if case % 6 == 0 { "" } else { extra });
        let (samples, inputs, classes) = (
            [6, 11, 23, 530][random.below(if case % 8 == 1 { 4 } else { 3 })],
            [1, 2, 2, 3, 11][random.below(5)],
            [2, 2, 3][random.below(3)],
        );
        let standardize = if case % 10 == 5 { ", standardize = true" } else { "" };
        let text = format!(
            "dataset = {{ rows = {}{standardize} }}\nneuron = '{}'\nstrategy = '{}'\nschedule = '{}'\n{}\n[sweep]\nmax_cycles = [0, 7, 60]\neta = [0.003, 0.2, 1.5, 1e5]\nseed = [0, 1, 2, 9]",
            table(&mut random, samples, inputs, classes),
            neuron.name(),
            strategy.name(),
            typed,
            extras.join("\n")
        );
        let Some(swept) = rows(&text, Vec::new(), Width::Scalar, 1) else { continue };
        covered.extend([neuron.name(), strategy.name(), schedule.name()].into_iter().chain(extras));
        for (width, threads) in Width::available().into_iter().zip([3, 1, 2]) {
            assert_eq!(rows(&text, Vec::new(), width, threads).unwrap(), swept, "{width:?}\n{text}");
        }
        assert_rows_equal_single_runs(&text, &swept, &["max_cycles", "eta", "seed"], 7);
    }
    let names = [
        NeuronKind::names(),
        StrategyKind::names(),
        Schedule::names(),
        vec!["batch = 4", "control.folds = 3", "loss = 'cross-entropy'", "weight_decay = 0.1"],
    ];
    let missed: Vec<_> = names.concat().into_iter().filter(|name| !covered.contains(name)).collect();
    assert!(missed.is_empty(), "{missed:?}");
}

#[test]
fn skipping_an_orbit_and_chaos_leave_every_bit_as_it_is() {
    let line = "[[1, 0], [2, 0], [3, 0], [4, 0], [6, 1], [8, 1], [10, 1], [11, 1], [12, 1], [14, 1]]";
    let text = format!(
        "dataset = {line}\nw0 = -5\nfreeze = ['w0']\n[sweep]\neta = {{ from = 0.55, to = 1, count = 31 }}\nw1 = [1.2, 3]\nmax_cycles = [997, 1000]"
    );
    for width in Width::available() {
        assert_rows_equal_single_runs(
            &text,
            &rows(&text, Vec::new(), width, 2).unwrap(),
            &["eta", "w1", "max_cycles"],
            1,
        );
    }
}

#[test]
fn each_seed_of_generated_data_equals_its_single_run() {
    let text =
        "dataset.variant = 7\nmax_cycles = 50\n[sweep]\nb = [1, 3]\n'dataset.scale' = [1, 100]\nseed = [0, 1, 2]";
    let swept = rows(text, Vec::new(), Width::widest(), 2).unwrap();
    assert_rows_equal_single_runs(text, &swept, &["b", "dataset.scale", "seed"], 1);
    assert_ne!(swept[0]["eta"], swept[6]["eta"], "a default that follows b has a column");
}

#[test]
fn gradients_agree_with_finite_differences() {
    let mut random = Random::new(2, Stream::Analysis);
    for neuron in NeuronKind::ALL.iter().filter(|neuron| neuron.about().learning == Learning::Gradient) {
        let can_take_entropy = neuron.name() == "sigmoid";
        for (samples, inputs, extra) in [
            (9, 1, ""),
            (9, 2, "weight_decay = 0.3"),
            (14, 12, "class_weight = [1, 3]"),
            (530, 3, ""),
            (9, 3, "loss = 'cross-entropy'"),
        ] {
            if extra.starts_with("loss") && !can_take_entropy {
                continue;
            }
            let text =
                format!("{extra}\nneuron = '{}'\ndataset = {}", neuron.name(), table(&mut random, samples, inputs, 2));
            let (spec, inputs) =
                (Spec::parse("s.toml", &text, &Flags::default(), &readers()).unwrap().0, Inputs::default());
            let plan = Planner::new(&inputs, Width::widest()).plan(&spec.experiments[0].settings).unwrap();
            let measure = |w: &[f64]| {
                let mut found = (0.0, Vec::new());
                let numbers = Numbers { neuron_keys: [0.7; 3], ..plan.numbers(&plan.knobs, 0) };
                let set = TrainingSet { threshold: None, ..plan.training_set() };
                measure_each(set, w, &|_| &numbers, &mut |measured| found = (measured.error, measured.g.to_vec()));
                found
            };
            let w: Vec<_> =
                (0..plan.slots.count()).map(|j| if j == 0 { 1.9 } else { random.between(-0.6, 0.6) }).collect();
            for (j, g) in measure(&w).1.into_iter().enumerate() {
                let shifted = |h: f64| {
                    measure(&w.iter().enumerate().map(|(at, w)| if at == j { w + h } else { *w }).collect::<Vec<_>>()).0
                };
                let difference = (shifted(1e-5) - shifted(-1e-5)) / 2e-5;
                assert!((g - difference).abs() < 1e-6 * (1.0 + g.abs()), "{neuron:?}, w{j}: {g} against {difference}");
            }
        }
    }
}

#[test]
fn separability_agrees_with_trying_every_line() {
    let (mut random, mut answers) = (Random::new(4, Stream::Analysis), [0; 2]);
    for _ in 0..300 {
        let points: Vec<_> =
            (0..4 + random.below(4)).map(|k| ([random.below(4) as i64, random.below(4) as i64], k % 2)).collect();
        // On a 4×4 grid, every way of parting points by a line has a normal with parts up to 7.
        let parts = |a: i64, b: i64| {
            let sums =
                |class| points.iter().filter(move |point| point.1 == class).map(move |([x, y], _)| a * x + b * y);
            sums(0).max() < sums(1).min()
        };
        let expected = (-7..=7).any(|a| (-7..=7).any(|b| parts(a, b)));
        let rows: Vec<_> = points
            .iter()
            .map(|([x, y], class)| format!("[{}, {}, {class}]", *x as f64 * 1e-3, 5000 + y * 100))
            .collect();
        let (spec, inputs) = (
            Spec::parse("s.toml", &format!("eta = 1\ndataset = [{}]", rows.join(", ")), &Flags::default(), &readers())
                .unwrap()
                .0,
            Inputs::default(),
        );
        let plan = Planner::new(&inputs, Width::Scalar).plan(&spec.experiments[0].settings).unwrap();
        assert_eq!(plan.reference(&plan.knobs.numbers, &[0.0; 3]).is_separable(0), Some(expected), "{points:?}");
        answers[usize::from(expected)] += 1;
    }
    assert!(answers.iter().all(|&count| count > 30), "{answers:?}");
}
