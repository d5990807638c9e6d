//! Comparisons whose numbers are not all of one kind.

use crate::support::{Lab, assert_has};

fn with_irises() -> Lab {
    let lab = Lab::new();
    lab.copy("experiments/data", ".");
    lab
}

#[test]
fn a_squared_error_is_never_ranked_against_mistakes() {
    let lab = with_irises();
    let cases = "cases = [{ name = 'line', neuron = 'linear' }, { name = 'curve', neuron = 'sigmoid' }]";
    let output = lab
        .run(&format!("dataset = 'iris.csv'\n[compare]\nobjective = 'error'\nbudget = 50\nrepeats = 6\n{cases}"), "");
    let (table, runs) = (lab.rows("out/main/comparison.csv"), lab.rows("out/main/runs.csv"));
    assert_eq!(table.iter().map(|row| row.text("strategy")).collect::<Vec<_>>(), ["curve", "line"]);
    assert!(table.iter().all(|row| row.text("leads") == "false"));

    let scored = |name: &'static str| {
        runs.iter().filter(move |run| run.text("strategy") == name && run.text("phase") == "scoring")
    };
    let mut mistakes: Vec<_> = scored("curve").map(|run| run.number("misclassified")).collect();
    mistakes.sort_by(f64::total_cmp);
    let median = (mistakes[2] + mistakes[3]) / 2.0;
    assert!(2.0 * table[1].number("median_error") < median, "as a bare number, the line’s squared error would win");
    assert_eq!(scored("line").count(), 6);
    assert_has(&output.stdout, &["main: curve (", &format!("its result is {median} mistakes")]);
    assert_has(&output.stderr, &["line is not ranked", "--set neuron=sigmoid"]);
}

#[test]
fn nobody_leads_by_what_a_rival_spent_under_the_target() {
    let lab = with_irises();
    let spec = |eta: f64| {
        format!(
            "dataset = 'iris.csv'\n[compare]\nstrategies = ['rprop', 'constant']\neta = {eta}\nbudget = 200\nrepeats = 8"
        )
    };
    let output = lab.run(&spec(0.3), "");
    let table = lab.rows("out/main/comparison.csv");
    let (first, rival) = (&table[0], &table[1]);
    assert_eq!(
        [rival.text("strategy"), rival.text("solved"), rival.text("expected_evaluations")],
        ["constant", "8", "200"]
    );
    assert!(first.number("expected_evaluations") < 20.0 && first.text("leads") == "false");
    assert_has(&output.stderr, &["The cost of constant is overstated"]);

    // Alone, the same run shows its sum under the target long before the neuron that never gets there gives up.
    let (target, eps) = (rival.number("target"), rival.text("eps"));
    let alone = lab.train(&format!(
        "dataset = {{ file = 'iris.csv', standardize = true }}\neta = 0.3\nstop = 'target'\neps = {eps}\nmax_evaluations = 200\nseed = 8"
    ));
    let under = lab.rows("out/main/trace.csv").iter().position(|row| row.number("error") < target);
    assert!(alone.text("evaluations") == "200" && under.is_some_and(|cycle| cycle < 50), "{under:?}");

    // At this rate every neuron reaches its part, and the lead is real.
    let output = lab.run(&spec(0.2), "");
    assert!(lab.rows("out/main/runs.csv").iter().all(|run| run.text("status") == "converged"));
    assert!(output.stdout.contains("clearly the cheapest") && !output.stderr.contains("overstated"));
}
