//! Several stop rules, an instar of unit length, and the units of a trace.

#![allow(clippy::disallowed_methods)]

use crate::support::{Lab, assert_has};

const PLANE: &str = "dataset = 'plane.csv'\neta = 0.05\ninit = [0.1, 0.1]\nmax_cycles = 3000\n";

#[test]
fn the_first_of_several_stop_rules_to_be_met_ends_the_run() {
    let lab = Lab::new();
    for mode in ["offline", "online"] {
        let ending = |stop: &str| {
            let result = lab.train(&format!("{PLANE}mode = '{mode}'\nstop = {stop}"));
            (result.number("cycles") as u64, result.text("status").to_owned())
        };
        let rules = ["error < 0.2", "gradient < 0.15", "correction < 1.5", "classified"];
        let alone = rules.map(|rule| ending(&format!("'{rule}'")));
        for (a, b) in (0..4).flat_map(|a| (0..a).map(move |b| (a, b))) {
            assert_ne!(alone[a].0, alone[b].0, "{mode}: {alone:?}");
            let first = alone[a].clone().min(alone[b].clone());
            assert_eq!(ending(&format!("['{}', '{}']", rules[a], rules[b])), first, "{mode}: {alone:?}");
            assert_eq!(ending(&format!("'{} or {} or cycles'", rules[b], rules[a])), first, "{mode}: {alone:?}");
        }
    }
    lab.run(&format!("{PLANE}stop = ['classified', 'gradient < 1e-4', 'error']\neps = 0.2"), "");
    assert_has(&lab.prose("out"), &["error, ε = 0.2; or gradient, ε = 0.0001; or classification"]);
    lab.ok("verify out");
}

#[test]
fn departures_that_cannot_be_carried_out_are_refused() {
    let lab = Lab::new();
    for (keys, message) in [
        ("stop = 'error < 0.1'\neps = 0.2", "`eps` has no rule"),
        ("stop = ['error', 'error < 1']", "twice"),
        ("stop = 'classified < 1'", "has no threshold"),
        ("stop = 'error < 0'", "above 0"),
        ("stop = []", "at least one"),
        ("stop = 'error or eta'", "adaptive"),
        ("repeat = true\nbatch = 2", "update of its own"),
        ("repeat = true\nmode = 'offline'", "affects no run"),
        ("update = 'on-mistake'\nstrategy = 'adaptive'", "mistakes alone"),
        ("normalize = true", "`instar`"),
    ] {
        assert_has(&lab.refusal(&format!("{PLANE}{keys}")), &[message]);
    }
    assert_has(&lab.refusal("dataset.function = 'x'\nneuron = 'linear'\nrepeat = true"), &["needs classes"]);
}

#[test]
fn a_row_of_a_sweep_over_departures_equals_its_single_run() {
    let lab = Lab::new();
    let spec = format!("{PLANE}mode = 'online'\nstop = 'error < 0.3 or classified'\n");
    let axes = "sweep = { repeat = [true, false], update = ['always', 'on-mistake'], seed = [1, 2, 3, 4] }";
    for row in lab.sweep(&format!("{spec}{axes}")) {
        let [repeat, update, seed] = ["repeat", "update", "seed"].map(|key| row.text(key));
        let single = lab.train(&format!("{spec}repeat = {repeat}\nupdate = '{update}'\nseed = {seed}"));
        ["status", "cycles", "evaluations", "final_w0", "final_w2"]
            .iter()
            .for_each(|key| assert_eq!(row.text(key), single.text(key)));
    }
}

#[test]
fn an_instar_can_keep_its_weights_at_unit_length() {
    let lab = Lab::new();
    let samples: [[f64; 3]; 4] = [[4.0, -1.0, 0.0], [3.0, 4.0, 1.0], [1.0, 2.0, 1.0], [5.0, 0.5, 0.0]];
    let spec = format!(
        "dataset = {samples:?}\nneuron = 'instar'\neta = 0.3\nw1 = 2\nw2 = 0\nshuffle = false\nmax_cycles = 6\n"
    );
    let (mut w, mut log) = ([2.0, 0.0], String::new());
    for [x1, x2, _] in samples.iter().filter(|sample| sample[2] == 1.0).cycle().take(12) {
        let moved = [w[0] + 0.3 * (x1 / x1.hypot(*x2) - w[0]), w[1] + 0.3 * (x2 / x1.hypot(*x2) - w[1])];
        w = moved.map(|part| part / moved[0].hypot(moved[1]));
        log += &format!("{:.6} {:.6}\n", w[0], w[1]);
    }
    let result = lab.train(&format!("{spec}normalize = true"));
    result.assert_near("final_w1", w[0], 1e-12);
    result.assert_near("final_w2", w[1], 1e-12);
    lab.write("log.txt", log);
    lab.ok("check spec.toml log.txt");
    assert_has(&lab.ends_with(1, "check spec.toml log.txt --json --set normalize=false").stdout, &["normalization"]);

    lab.ok("run spec.toml -o plain --set normalize=false --set figures=[]");
    assert_has(&lab.ends_with(1, "check spec.toml plain/main/steps.csv").stdout, &["Divide w by"]);
}

#[test]
fn a_standardised_trace_has_the_weights_that_its_rate_and_gradient_go_with() {
    let lab = Lab::new();
    lab.run("dataset = { file = 'plane.csv', standardize = true }\neta = 0.3\nmax_cycles = 20\nfigures = []", "");
    let trace = lab.rows("out/main/trace.csv");
    assert_eq!(trace.len(), 21);
    for pair in trace.windows(2) {
        let step: f64 = ["v0", "v1", "v2"].iter().map(|v| (pair[1].number(v) - pair[0].number(v)).powi(2)).sum();
        pair[0].assert_near("gradient", step.sqrt() / pair[1].number("eta"), 1e-12);
    }
}
