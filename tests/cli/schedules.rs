//! Schedules, batches, losses and folds. `scripts/references.py` writes the other libraries' values.

use crate::support::{Lab, Row, assert_has};

fn assert_same_weights(found: &Row, expected: &Row, tolerance: f64) {
    for weight in ["final_w0", "final_w1", "final_w2"] {
        assert!((found.number(weight) - expected.number(weight)).abs() < tolerance, "{found:?}\n{expected:?}");
    }
}

#[test]
fn every_schedule_and_batch_agrees_with_pytorch() {
    let lab = Lab::new();
    let expected = lab.rows("pytorch-schedules.csv");
    let schedules: Vec<_> = expected.iter().step_by(2).take(10).map(|row| row.text("schedule")).collect();
    let mut found = Vec::new();
    for batch in ["", "batch = 1\nshuffle = false", "batch = 4\nshuffle = false"] {
        found.extend(lab.sweep(&format!(
            "dataset = 'plane.csv'\nb = 2\nw0 = -0.9\nw1 = -0.5\nw2 = 0.3\neta = 1\npatience = 0\nstop = 'cycles'\n\
             max_cycles = 40\n{batch}\n[sweep]\nstrategy = ['constant', 'momentum', 'adam']\nschedule = {schedules:?}\nwarmup = [0, 5]"
        )));
    }
    assert_eq!([found.len(), expected.len()], [180; 2]);
    found.iter().zip(&expected).for_each(|(found, expected)| assert_same_weights(found, expected, 1e-8));
    let plateau_differs = |rows: &[Row]| rows[16].text("final_w1") != rows[0].text("final_w1");
    assert!(expected.chunks(20).filter(|rows| plateau_differs(rows)).count() >= 3, "no plateau is ever met");
}

#[test]
fn cross_entropy_with_decay_and_class_weights_agrees_with_scikit_learn() {
    let lab = Lab::new();
    lab.copy("tests/cases", ".");
    let expected = lab.rows("scikit-learn.csv");
    assert_eq!(expected.len(), 6);
    for fit in &expected {
        let classes = fit.text("class_weight").replace("balanced", "'balanced'");
        let found = lab.train(&format!(
            "dataset = {{ file = 'unbalanced.csv', standardize = false }}\nloss = 'cross-entropy'\nweight_decay = {}\n\
             class_weight = {classes}\nstrategy = 'levenberg-marquardt'\neps = 1e-9",
            fit.text("weight_decay")
        ));
        assert_same_weights(&found, fit, 1e-6);
    }
}

#[test]
fn cross_entropy_does_not_overflow_at_saturation() {
    // Both samples are on the wrong side by u = 5000, and each costs that.
    let spec = "dataset = [[-1, 1], [1, 0]]\nloss = 'cross-entropy'\nw0 = 0\nw1 = 5000\neta = 1\nmax_cycles = 0";
    assert_eq!(Lab::new().train(spec).number("error"), 10_000.0);
}

#[test]
fn a_batch_of_all_samples_is_offline() {
    let (lab, spec) =
        (Lab::new(), "dataset = 'plane.csv'\neta = 0.3\ninit = [0, 0]\nstop = 'cycles'\nmax_cycles = 30\n");
    assert_same_weights(&lab.train(&format!("{spec}batch = 10")), &lab.train(spec), 1e-12);
}

#[test]
fn as_many_folds_as_samples_equal_leaving_each_out_in_turn() {
    let samples =
        ["[0.5, 10, 0]", "[1.2, 50, 0]", "[2.1, 20, 1]", "[3, 90, 0]", "[4, 30, 1]", "[9, 70, 1]", "[5, 80, 0]"];
    let lab = Lab::new();
    let train = |rows: &[&str], control: &str| {
        lab.train(&format!(
            "dataset = {{ rows = [{}], standardize = true }}\n{control}\nweight_decay = 0.1\neta = 0.5\nstop = 'cycles'\nmax_cycles = 50",
            rows.join(", ")
        ))
    };
    let leaving =
        |k: usize| train(&[&samples[..k], &samples[k + 1..]].concat(), &format!("control = [{}]", samples[k]));
    let (each, folded): (Vec<_>, _) = ((0..7).map(leaving).collect(), train(&samples, "control.folds = 7"));
    for column in ["control_error", "control_misclassified"] {
        folded.assert_near(column, each.iter().map(|row| row.number(column)).sum(), 1e-12);
    }
    assert!(folded.number("control_misclassified") > 0.0);
}

#[test]
fn a_formula_that_fails_is_refused_with_its_cycle() {
    let (lab, spec) = (Lab::new(), "dataset = 'plane.csv'\neta = 1\nmax_cycles = 100\n");
    assert_has(&lab.refusal(&format!("{spec}schedule = '1 - t / 40'")), &["spec.toml:4", "negative", "t = 41"]);
    assert_has(&lab.refusal(&format!("{spec}schedule = '1 / t'")), &["not finite", "t = 0"]);
    assert_has(&lab.refusal(&format!("{spec}strategy = 'adaptive'\nschedule = 'cosine'")), &["adaptive", "own rate"]);
}

#[test]
fn contenders_get_as_many_candidates_and_keep_their_fixed_keys() {
    let lab = Lab::new();
    lab.copy("experiments/data", ".");
    let cases = "[{ name = 'plain', strategy = 'constant' }, { name = 'free', strategy = 'momentum' }, \
                 { name = 'fixed', strategy = 'momentum', momentum = 0.9 }, { name = 'both', strategy = 'adam+cosine' }]";
    let runs = lab.sweep(&format!("dataset = 'iris.csv'\n[compare]\nrepeats = 6\ncases = {cases}"));
    for name in ["plain", "free", "fixed", "both"] {
        let own = || runs.iter().filter(|run| run.text("strategy") == name && run.text("phase") == "tuning");
        assert_eq!(own().filter(|run| run.text("seed") == "0").count(), 49, "{name}");
        assert_eq!(own().any(|run| !["0.9", ""].contains(&run.text("momentum"))), name == "free", "{name}");
    }
}

#[test]
fn the_overall_ranking_follows_from_each_datasets() {
    let lab = Lab::new();
    lab.copy("experiments/data", ".");
    let output = lab.run("[compare]\ndatasets = ['iris.csv', 'wine.csv']\nstrategies = ['constant', 'adam', 'barzilai-borwein']\nrepeats = 8", "");
    let (table, overall) = (lab.rows("out/main/comparison.csv"), lab.rows("out/main/overall.csv"));
    let product = |name: &str| {
        table
            .iter()
            .filter(|row| row.text("strategy") == name)
            .map(|row| row.number("expected_evaluations"))
            .product::<f64>()
    };
    assert_eq!([table.len(), overall.len()], [6, 3]);
    assert!(overall.is_sorted_by_key(|row| product(row.text("strategy"))), "{overall:?}");
    let behind = output.stderr.lines().find(|line| line.contains("Well behind")).unwrap();
    for name in ["constant", "adam", "barzilai-borwein"] {
        let ratio = (product(name) / product(overall[0].text("strategy"))).sqrt();
        assert_eq!(behind.contains(name), ratio >= 1.5, "{behind}");
    }
    assert!(output.stdout.lines().next().unwrap().contains(overall[0].text("strategy")), "{}", output.stdout);
}
