//! Every numeric key at the ends of `f64`, and traces at a size that is too much.

use proptest::prelude::*;

use crate::support::{Lab, assert_has};

const VALUES: [&str; 13] =
    ["1.7e308", "1e308", "1e155", "1e100", "1e17", "1", "0", "1e-17", "1e-155", "1e-299", "1e-308", "5e-324", "-1e308"];

/// Each makes a key count; its value goes in place of `@`.
const KEYS: &[&str] = &[
    "b = @",
    "neuron = 'tanh'\nb = @",
    "neuron = 'radial'\neta = @\nw1 = @",
    "figures = [{ kind = 'activation', b = [@, 1] }, { kind = 'derivative', b = [@] }]",
    "figures = [{ kind = 'error-map', x = [0, @] }, { kind = 'error-surface', y = [-@, @] }]",
    "figures = [{ kind = 'error-curve', w0 = [@] }, { kind = 'trajectory', x = [-@, 1] }, { kind = 'error-slope', x = [-1, @] }]",
    "eta = @",
    "eta = @\nneuron = 'linear'\nstrategy = 'constant'",
    "eta = @\nneuron = 'perceptron'",
    "eta = @\nneuron = 'oja'",
    "eta = @\nneuron = 'wta'",
    "eps = @",
    "w0 = @",
    "w1 = @\nw2 = -@",
    "w1 = @\nneuron = 'adaline'",
    "w0 = @\nfreeze = ['w0', 'w2']\nw2 = @",
    "init = [-@, @]",
    "seed = @",
    "max_evaluations = @",
    "neuron = 'wta'\nunits = @",
    "neuron = 'wta'\nconscience = @",
    "neuron = 'hebb'\nforgetting = @",
    "strategy = 'adaptive'\ngrow = @",
    "strategy = 'adaptive'\nshrink = @",
    "strategy = 'adaptive'\npatience = @",
    "strategy = 'levenberg-marquardt'\neta = @",
    "strategy = 'barzilai-borwein'\nb = @",
    "strategy = 'backtracking'\narmijo = @",
    "strategy = 'momentum'\nmomentum = @",
    "strategy = 'adam'\nbeta1 = @\nbeta2 = @",
    "strategy = 'rmsprop'\nalpha = @",
    "strategy = 'decay'\ndecay = @",
    "strategy = 'exponential'\ngamma = @",
    "control.split = @",
    "control.folds = @",
    "batch = @",
    "warmup = @",
    "weight_decay = @",
    "class_weight = [@, 1]",
    "loss = 'cross-entropy'\nw1 = @",
    "schedule = 'step'\nperiod = @",
    "schedule = '@ * t'",
    "published.error = @",
    "dataset = { variant = 7, scale = [@, 1] }",
    "dataset = { variant = 7, scale = [@, @], standardize = false }",
    "dataset = { variant = 7, scale = [@, 1] }\nneuron = 'instar'",
    "dataset = { variant = 7, scale = [1, @] }\nneuron = 'radial'",
    "dataset = { variant = 7, add = [[@, 0, 1]] }",
    "dataset = [[0, 0], [@, 1]]",
    "neuron = 'linear'\ndataset = { function = 'x', range = [0, @] }",
    "neuron = 'linear'\ndataset = { function = '@ * x', noise = @ }",
    "dataset.clusters = [{ axes = @, angle = @ }, { shape = 'gaussian', sigma = @ }]",
    "dataset.clusters = [{ axes = 1, center = [@, 0], hole = 0.5 }, { shape = 'rectangle', size = [1, @] }]",
    "sweep.eta = [@, 0.1, 0.2]",
    "sweep = { w1 = { from = 0, to = @, count = 3 }, b = [@, 2] }",
    "compare = { strategies = ['constant', 'adam'], repeats = 2, budget = 10, target = @ }",
    "w1 = @\ncompare = { strategies = ['constant', 'adam'], repeats = 2, budget = 10 }",
    "b = @\ncompare = { strategies = ['constant', 'adam'], repeats = 2, budget = 10 }",
];

/// Whether a report was written; a refusal is as good an end, and anything else is an error.
fn outcome(keys: &str) -> Result<bool, String> {
    let lab = Lab::new();
    let data = if keys.contains("dataset") { "" } else { "dataset = 'plane.csv'\n" };
    let cycles = if keys.contains("compare") { "" } else { "max_cycles = 20\n" };
    lab.write("spec.toml", format!("{data}{cycles}{}", keys.replace("--", "")));
    let output = lab.piping("run spec.toml -o out", b"");
    match output.code {
        // Only a training that has diverged may have left the numbers.
        Some(0) if lab.prose("out").contains("NaN") && !output.stdout.contains("diverged") => {
            Err(format!("{keys}\nThe page says NaN.\n"))
        }
        Some(0) => Ok(true),
        Some(2) if output.stderr.contains("help: ") => Ok(false),
        _ => Err(format!("{keys}\n{}", output.stderr)),
    }
}

#[test]
fn the_steepest_and_the_gentlest_activation_are_drawn() {
    for b in ["1e308", "1e-308", "5e-324"] {
        assert_eq!(outcome(&format!("b = {b}")), Ok(true));
    }
}

#[test]
#[ignore = "takes a minute"]
fn every_extreme_of_every_key_ends_well() {
    let mut failures = Vec::new();
    for keys in KEYS {
        let outcomes = VALUES.map(|value| outcome(&keys.replace('@', value)));
        let is_never_run = !outcomes.contains(&Ok(true)) && outcome(&keys.replace('@', "0.5")) != Ok(true);
        failures.extend(
            (is_never_run && outcome(&keys.replace('@', "2")) != Ok(true)).then(|| format!("{keys}\nNever runs.\n")),
        );
        failures.extend(outcomes.into_iter().filter_map(Result::err));
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1,
        max_shrink_iters: 0,
        rng_seed: prop::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn an_extreme_of_each_key_ends_well(values in prop::collection::vec(prop::sample::select(&VALUES[..]), KEYS.len())) {
        for (keys, value) in KEYS.iter().zip(values) {
            outcome(&keys.replace('@', value)).map_err(TestCaseError::fail)?;
        }
    }
}

#[test]
fn a_large_trace_has_its_weights_at_intervals() {
    let lab = Lab::new();
    let sample =
        |k: usize| (0..999).map(|j| format!("{},", (k + 2) * j % 7)).collect::<String>() + &format!("{}\n", k % 2);
    lab.write("wide.csv", (0..4).map(sample).collect::<String>());
    let spec =
        "dataset = 'wide.csv'\nfigures = []\nstrategy = 'constant'\neta = 1e-5\nstop = 'cycles'\nmax_cycles = 1101\n";
    assert_has(&lab.run(spec, "").stderr, &["from cycle 500", "full_trace = true"]);
    assert_has(&lab.prose("out"), &["from cycle 500", "full_trace = true"]);
    assert!(!lab.ok("run spec.toml --set full_trace=true -o full").stderr.contains("full_trace"));

    let (spaced, full) = (lab.read("out/main/trace.csv"), lab.read("full/main/trace.csv"));
    assert_eq!([spaced.lines().count(), full.lines().count()], [1103; 2]);
    // 500,000 weights are 500 rows of 1,000.
    let kept: Vec<_> = (0..500).chain((500..1000).step_by(4)).chain((1000..1101).step_by(8)).chain([1101]).collect();
    for (cycle, (spaced, full)) in spaced.lines().zip(full.lines()).skip(1).enumerate() {
        let mut cells: Vec<_> = full.split(',').collect();
        assert!(cells[3..1003].iter().all(|cell| !cell.is_empty()));
        if !kept.contains(&cycle) {
            cells[3..1003].fill("");
        }
        assert!(spaced == cells.join(","), "cycle {cycle}");
    }
}
