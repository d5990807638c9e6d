//! Every piece of advice is followed, and the run must get better.

use crate::support::{LINE, Lab, Row};

/// Lower is better: failing, then mistakes, then cycles. For a failure, E stands in for the cycles.
fn badness(result: &Row) -> (bool, u64, f64) {
    let failed = !matches!(result.text("status"), "converged" | "finished");
    (
        failed,
        result.text("misclassified").parse().unwrap_or(u64::from(failed) * 1000),
        result.number(if failed { "error" } else { "cycles" }),
    )
}

/// The result of following the advice that has these words.
#[track_caller]
fn follow(spec: &str, words: &str) -> Row {
    let lab = Lab::new();
    let said = lab.run(spec, "--set figures=[]").stderr;
    let before = lab.rows("out/summary.csv").remove(0);
    assert!(said.contains(words), "no {words:?} in:\n{said}");
    let line = said.lines().find(|line| line.contains("--set")).unwrap_or_else(|| panic!("no remedy in {said}"));
    let flags = &line[line.find("--set").unwrap()..];
    assert!(lab.prose("out").contains(words) && lab.prose("out").contains(flags));
    lab.run(spec, &format!("{flags} --set figures=[]"));
    let after = lab.rows("out/summary.csv").remove(0);
    assert!(badness(&after) < badness(&before) && !badness(&after).0, "{line}\nbefore: {before:?}\nafter: {after:?}");
    after
}

#[test]
fn a_rate_above_the_stability_limit() {
    follow(&format!("{LINE}w1 = 1.2\neta = 0.6"), "η = 0.6 is above the stability limit 2/λ = 0.566");
    // XᵀX = [[2, 2], [2, 4]] has the largest eigenvalue 3 + √5.
    let words = "2/λ = 0.382, so each step near the minimum overshoots by more than it corrects. Here λ = 5.236";
    follow("dataset = [[0, 0], [2, 1]]\nneuron = 'linear'\neta = 0.5", words);
}

#[test]
fn a_rate_that_is_too_large_online() {
    follow(
        "dataset = [[1, 1.5], [2, 2], [3, 2.5]]\nneuron = 'linear'\nmode = 'online'\neta = 3",
        "too large for this data",
    );
}

#[test]
fn a_start_on_a_plateau() {
    follow(&format!("{LINE}w1 = 10\neta = 0.2\neps = 0.01"), "saturated plateau");
    follow(&format!("{LINE}w1 = 10\neta = 0.2"), "saturated plateau");
    follow("dataset = 'plane.csv'\ninit = [20, 30]\neta = 2", "saturated plateau");
}

#[test]
fn a_leap_onto_a_plateau() {
    follow(&format!("{LINE}w1 = 0.3\neta = 20\nstrategy = 'adaptive'"), "A long step threw");
}

#[test]
fn badly_scaled_inputs() {
    follow("dataset = { file = 'plane.csv', scale = 1000 }\neta = 0.5", "badly scaled");
    follow("dataset = { file = 'plane.csv', scale = 0.001 }\neta = 0.5\ninit = [-1, 1]", "badly scaled");
}

#[test]
fn classes_that_no_line_separates() {
    let overlapping = "dataset = [[0, 0, 0], [1, 0, 0], [0, 1, 0], [3, 3, 0], [2, 2, 1], [4, 3, 1], [3, 4, 1], [4, 4, 1]]\nmax_cycles = 500\n";
    follow(&format!("{overlapping}neuron = 'perceptron'"), "No straight line separates");
    follow(&format!("{overlapping}stop = 'classified'\neta = 0.3"), "No straight line separates");
}

#[test]
fn separable_data_left_with_mistakes() {
    assert_eq!(
        follow("dataset = 'plane.csv'\neta = 0.5\neps = 0.2\ninit = [0, 0]", "training stopped while").ending(),
        ("converged", "0")
    );
    let lopsided = "dataset = [[0, 0], [0.5, 0], [1, 0], [1.2, 1], [9, 1], [10, 1], [11, 1]]\nneuron = 'adaline'";
    assert_eq!(follow(lopsided, "does not aim at that").ending(), ("converged", "0"));
}

#[test]
fn a_budget_that_ran_out_while_e_was_falling() {
    follow(&format!("{LINE}w1 = 2\neta = 0.002\nmax_cycles = 100"), "still falling");
    follow("dataset = 'plane.csv'\nneuron = 'perceptron'\neta = 1\nmax_cycles = 2", "but not within this budget");
}

#[test]
fn a_threshold_out_of_reach() {
    follow(&format!("{LINE}w1 = 2\neta = 0.2\nstop = 'error'"), "the least error found");
    follow(
        "dataset = { function = 'x1', noise = 0.3 }\nneuron = 'linear'\nmode = 'online'\nmax_cycles = 300",
        "the least error found",
    );
}

#[test]
fn the_neurons_with_rules_of_their_own() {
    let ring =
        "dataset.clusters = [{ shape = 'circle', radius = 0.7 }, { shape = 'circle', radius = 2.2, hole = 0.65 }]\n";
    assert_eq!(
        follow(&format!("{ring}neuron = 'radial'"), "the class with the high target lies outside").ending(),
        ("converged", "0")
    );
    follow("dataset = { variant = 7 }\nneuron = 'hebb'\nteacher = false\neta = 1", "Oja’s form");
    follow(
        "dataset = { variant = 7 }\nneuron = 'instar'\neta = 0.3\nstop = 'settled'\nmax_cycles = 50",
        "come to rest",
    );

    let (lab, spec) = (Lab::new(), "dataset.variant = 7\nneuron = 'wta'\nunits = 6\nconscience = 0");
    assert!(lab.run(spec, "").stderr.contains("--set conscience=auto"));
    assert!(!lab.run(spec, "--set conscience=auto").stderr.contains("no sample"));
}
