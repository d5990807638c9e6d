use crate::support::{LINE, Lab, assert_has, files_in};

#[test]
fn the_published_results_are_reproduced() {
    let lab = Lab::new();
    lab.ok("run published.toml");
    let summary = lab.rows("reports/published/summary.csv");
    let expected = [
        ("from-zero", "converged", 14.0),
        ("from-two", "converged", 11.0),
        ("from-ten", "converged", 914.0),
        ("large-rate", "converged", 22.0),
        ("too-large-rate", "oscillating", 200.0),
        ("plateau", "stalled", 0.0),
        ("online", "converged", 16.0),
    ];
    let row = |name: &str| summary.iter().find(|row| row.text("experiment") == name).unwrap();
    for (name, status, cycles) in expected {
        assert_eq!((row(name).text("status"), row(name).number("cycles")), (status, cycles), "{name}");
        assert_eq!(lab.rows(&format!("reports/published/{name}/trace.csv")).len() as f64, cycles + 1.0);
    }
    let weights = [
        ("from-zero", "w1", 1.020_060_055_4),
        ("from-two", "w1", 1.022_578_957_7),
        ("from-ten", "w1", 1.022_417_266_7),
        ("large-rate", "w1", 1.022_591_115_1),
        ("online", "w0", -4.192_011_561_1),
        ("online", "w1", 4.163_985_482),
        ("online", "w2", 4.246_929_898_1),
    ];
    weights
        .into_iter()
        .for_each(|(name, weight, value)| row(name).assert_near(&format!("final_{weight}"), value, 1e-10));
    row("plateau").assert_near("error", 1.993_329_240_3, 1e-10);
    assert_eq!(
        (row("from-ten").text("evaluations"), row("online").text("evaluations"), row("from-ten").text("final_w2")),
        ("915", "16", "")
    );

    let adaptive = row("adaptive");
    assert_eq!(
        (adaptive.text("status"), adaptive.text("max_eta"), adaptive.text("final_eta")),
        ("converged", "76.8", "0.0005859375")
    );
    adaptive.assert_near("cycles", 32.0, 4.0);
    adaptive.assert_near("final_w1", 1.022_329, 1e-6);
    let trials = lab.rows("reports/published/adaptive/trials.csv");
    assert_eq!(trials.len() as f64, adaptive.number("evaluations") - 1.0);
    assert_eq!(
        trials.iter().filter(|trial| trial.text("accepted") == "true").count() as f64,
        adaptive.number("cycles")
    );
    assert_eq!(lab.train(&format!("{LINE}w1 = 10\neta = 0.2\nstrategy = 'adaptive'")).text("evaluations"), "42");
}

#[test]
fn every_file_is_the_same_on_any_thread_count_and_from_any_folder() {
    let (first, second) = (Lab::new(), Lab::new());
    let big: String = (0..20_000)
        .map(|k| format!("{},{},{}\n", k * 37 % 101, k * 53 % 89, u8::from(k * 37 % 101 + k % 7 > k * 53 % 89)))
        .collect();
    let spec = "dataset = 'plane.csv'\nmax_cycles = 40\n[[experiment]]\nname = 'big'\ndataset = 'big.csv'\n[[experiment]]\nname = 'online'\nmode = 'online'\n[[experiment]]\nname = 'sweep'\nsweep = { eta = [0.1, 1, 9], seed = { from = 0, to = 99 } }\n[[experiment]]\nname = 'compare'\ncompare = { repeats = 6, strategies = ['adam', 'constant'] }";
    first.write("big.csv", &big);
    first.write("a.toml", spec);
    second.write("deep/big.csv", &big);
    second.write("deep/plane.csv", second.read("plane.csv"));
    second.write("deep/other-name.toml", spec);
    first.ok("run a.toml -o one --threads 1");
    second.ok(&format!("run {} -o elsewhere/two --threads 2", second.path("deep/other-name.toml").display()));
    let (ours, theirs) = (files_in(&first.path("one")), files_in(&second.path("elsewhere/two")));
    assert_eq!(ours.keys().collect::<Vec<_>>(), theirs.keys().collect::<Vec<_>>());
    ours.iter().for_each(|(path, bytes)| assert!(theirs[path] == *bytes, "{path}"));
}

#[test]
fn a_spec_with_only_a_dataset_learns_at_any_scale() {
    let lab = Lab::new();
    for (scale, offset) in [(0.01, 0.0), (1.0, 0.0), (1000.0, 0.0), (1e-40, 0.0), (1.0, 1e6)] {
        let row = |row: &crate::support::Row| {
            format!("{},{},{}\n", row.number("x1") * scale + offset, row.number("x2") * scale, row.text("d"))
        };
        lab.write("scaled.csv", lab.rows("plane.csv").iter().map(row).collect::<String>());
        let result = lab.train("dataset = 'scaled.csv'");
        assert_eq!(result.ending(), ("converged", "0"), "{scale}");
        // The weights are in the data's own units.
        for sample in lab.rows("plane.csv") {
            let u = result.number("final_w0")
                + result.number("final_w1") * (sample.number("x1") * scale + offset)
                + result.number("final_w2") * sample.number("x2") * scale;
            assert_eq!(u > 0.0, sample.text("d") == "1");
        }
    }
}

#[test]
fn the_first_step_is_the_one_worked_by_hand() {
    // With w = (0, 0) and the samples (1 → 0) and (3 → 1): sigmoid y = ½ and f′ = b/4; tanh y = 0 and f′ = b.
    let cases = [
        ("b = 2", [0.0, 0.25]),
        ("neuron = 'tanh'\nb = 2", [0.0, 2.0]),
        ("neuron = 'linear'", [0.5, 1.5]),
        ("rule = 'widrow-hoff'\nmode = 'offline'", [0.0, 0.5]),
        ("neuron = 'adaline'", [0.0, 1.0]),
        // Online: y = 1 at u = 0, so w = (−½, −½); then y = 0, so w += ½·(1, 3).
        ("neuron = 'perceptron'\nshuffle = false", [0.0, 1.0]),
        ("neuron = 'sign'\nshuffle = false", [0.0, 2.0]),
        ("neuron = 'hebb'\nteacher = true\nshuffle = false\nforgetting = 0.5", [0.25, 1.25]),
        ("neuron = 'linear'\nfreeze = ['w1']", [0.5, 0.0]),
    ];
    let lab = Lab::new();
    for (settings, [w0, w1]) in cases {
        let result = lab.train(&format!(
            "dataset = [[1, 0], [3, 1]]\ninit = [0, 0]\neta = 0.5\nstop = 'cycles'\nmax_cycles = 1\n{settings}"
        ));
        assert_eq!(
            (result.text("status"), result.number("final_w0"), result.number("final_w1")),
            ("finished", w0, w1),
            "{settings}"
        );
    }
    lab.train("dataset = [[1, 0], [3, 1]]\ninit = [0, 0]\neta = 0.5\nb = 2");
    assert_has(
        &lab.prose("out"),
        &["110.00000.50000−0.125000−0.125000", "230.00000.500010.1250000.375000", "Σ0.0000000.250000"],
    );
}

#[test]
fn each_stop_rule_stops_at_the_first_cycle_that_meets_it() {
    let lab = Lab::new();
    let cases = [("", "gradient"), ("stop = 'error'", "error"), ("mode = 'online'", "cycle_error")];
    for (settings, column) in cases {
        assert_eq!(
            lab.train(&format!("dataset = 'plane.csv'\neta = 2\neps = 0.06\nw0 = 1\n{settings}")).text("status"),
            "converged"
        );
        let values: Vec<_> = lab
            .rows("out/main/trace.csv")
            .iter()
            .filter(|row| !row.text(column).is_empty())
            .map(|row| row.number(column) < 0.06)
            .collect();
        assert_eq!(values.iter().position(|&met| met), Some(values.len() - 1), "{column}");
    }
    for mode in ["offline", "online"] {
        let spec = format!("dataset = 'plane.csv'\neta = 2\nmode = '{mode}'\n");
        let cycles = lab.train(&format!("{spec}stop = 'classified'")).number("cycles");
        assert_eq!(lab.rows("out/summary.csv")[0].ending(), ("converged", "0"));
        assert_ne!(
            lab.train(&format!("{spec}stop = 'cycles'\nmax_cycles = {}", cycles - 1.0)).text("misclassified"),
            "0"
        );
    }
}

#[test]
fn every_run_ends_with_the_status_that_fits() {
    let cases = [
        (format!("{LINE}w1 = 10\neta = 0.2\nmax_cycles = 50"), "out-of-cycles"),
        (format!("{LINE}w1 = 900\nstrategy = 'adaptive'\nstop = 'eta'"), "stalled"),
        (format!("{LINE}w1 = 2\nstrategy = 'adaptive'\nstop = 'error'"), "stalled"),
        (format!("{LINE}w1 = 2\nstrategy = 'adaptive'\neps = 1e-300"), "converged"),
        (format!("{LINE}w1 = 2\nstrategy = 'adaptive'\neta = 1e308\nstop = 'eta'\neps = 5e-324"), "converged"),
        ("dataset = 'line.csv'\nneuron = 'linear'\neta = 1".into(), "diverged"),
        ("dataset = 'line.csv'\nneuron = 'linear'\neta = 1e308\nmode = 'online'".into(), "diverged"),
        ("dataset = 'line.csv'\nmode = 'online'\nmax_cycles = 0".into(), "out-of-cycles"),
        ("dataset = [[0, 0, 0], [0, 1, 1], [1, 0, 1], [1, 1, 0]]".into(), "stalled"),
        ("dataset = 'plane.csv'\nfreeze = ['w0', 'w1', 'w2']".into(), "stalled"),
    ];
    let lab = Lab::new();
    for (spec, status) in cases {
        lab.run(&spec, "");
        assert_eq!(lab.rows("out/summary.csv")[0].text("status"), status, "{spec}");
    }
}

#[test]
fn only_the_seed_changes_a_start() {
    let lab = Lab::new();
    let start = |settings: &str| {
        lab.train(&format!("dataset = 'plane.csv'\ninit = [-1, 1]\nmax_cycles = 1\n{settings}"));
        ["w0", "w1", "w2"].map(|weight| lab.rows("out/main/trace.csv")[0].number(weight))
    };
    let usual = start("");
    assert_eq!(start("eta = 3\nstrategy = 'adam'\nmode = 'online'"), usual);
    assert_eq!(start("w1 = 7"), [usual[0], 7.0, usual[2]]);
    assert!(start("seed = 1").iter().zip(usual).all(|(other, usual)| *other != usual && other.abs() <= 1.0));
}

#[test]
fn classes_map_to_outputs_as_the_manual_says() {
    let lab = Lab::new();
    let trained = |[low, high]: [&str; 2], more: &str| {
        lab.train(&format!("dataset = {{ rows = [[1, {low}], [2, {low}], [6, {high}]]{more} }}\neta = 0.5\nw0 = 0\nw1 = 0\nmax_cycles = 30"))
    };
    let usual = trained(["0", "1"], "");
    [["-1", "1"], ["9", "10"], ["'no'", "'yes'"], ["false", "true"]]
        .into_iter()
        .for_each(|labels| assert_eq!(trained(labels, ""), usual));
    assert_eq!(trained(["'yes'", "'no'"], ", positive = 'NO'"), usual);
    trained(["0.1", "0.9"], "");
    lab.rows("out/main/trace.csv")[0].assert_near("error", 1.5 * 0.4 * 0.4, 1e-15);

    let three = lab.train("dataset = [[0, 0, 'a'], [0, 1, 'a'], [5, 0, 'b'], [6, 0, 'b'], [0, 5, 'c'], [0, 6, 'c']]");
    assert_eq!(three.ending(), ("converged", "0"));
    let last = lab.rows("out/main/trace.csv").pop().unwrap();
    assert_eq!(
        [last.text("cycle"), last.text("error"), last.text("w2_c")],
        [three.text("cycles"), three.text("error"), three.text("final_w2_c")]
    );
}
