//! Small cases on which a careless conclusion is wrong. Their specs are in `tests/cases`.

use crate::support::{Lab, Row, assert_has};

struct Case {
    lab: Lab,
    said: String,
}

impl Case {
    fn of(command: &str) -> Self {
        let lab = Lab::new();
        lab.copy("experiments/data", ".");
        lab.copy("tests/cases", ".");
        let output = lab.ok(&format!("{command} -o out"));
        Self { lab, said: output.stdout + &output.stderr }
    }

    fn result(&self) -> Row {
        self.lab.rows("out/summary.csv").remove(0)
    }

    fn best(&self) -> Row {
        self.lab.rows("out/main/best.csv").remove(0)
    }

    /// The result of the same spec with the flags that it advises.
    fn advised(&self, spec: &str) -> Row {
        let flags = self.said.lines().find_map(|line| line.find("--set").map(|at| &line[at..])).unwrap();
        let again = self.lab.ok(&format!("run {spec} -o again {flags}"));
        assert!(!again.stderr.contains("--set"), "{}", again.stderr);
        self.lab.rows("again/summary.csv").remove(0)
    }
}

#[test]
fn on_iris_the_fit_comes_before_the_price() {
    let case = Case::of("sweep iris.toml eta=0.001..100:26:log seed=0..19 --set dataset.standardize=true");
    let best = case.best();
    assert_eq!([best.text("eta"), best.text("median_misclassified")], ["0.1", "4"]);
    best.assert_near("median_error", 13.1, 0.05);
    case.lab.ok(case.said.lines().rev().find_map(|line| line.strip_prefix("neuronlab ")).unwrap());
    assert_eq!(case.lab.rows("reports/iris-best/summary.csv")[0].text("misclassified"), "4");
}

#[test]
fn on_wine_an_axis_leaves_standardising_on() {
    let best = Case::of("sweep wine.toml eta=0.001..100:11:log seed=0..3").best();
    assert_eq!([best.text("solved"), best.text("median_misclassified")], ["4", "0"]);
}

#[test]
fn finishing_the_cycles_is_not_solving() {
    let case = Case::of("run fixed-cycles.toml");
    let runs = case.lab.rows("out/main/runs.csv");
    assert!(runs.iter().all(|run| (run.text("solved") == "true") == (run.text("misclassified") == "0")), "{runs:?}");
    assert_has(&case.said, &["from η = 0.01 to 10 "]);
}

#[test]
fn online_contenders_are_judged_where_they_end() {
    let case = Case::of("compare online.toml constant adam decay rmsprop --set max_cycles=200");
    let target = case.lab.rows("out/main/comparison.csv")[0].number("target");
    let runs = case.lab.rows("out/main/runs.csv");
    assert!(runs.iter().all(|run| (run.text("solved") == "true") == (run.number("error") < target)));
    assert!(runs.iter().all(|run| run.text("status") != "converged" || run.number("error") < target));
}

#[test]
fn nobody_leads_on_random_labels() {
    let case = Case::of("compare noise.toml");
    assert_has(&case.said, &["nothing to learn"]);
    assert!(case.lab.rows("out/main/comparison.csv").iter().all(|row| row.text("leads") == "false"));
}

#[test]
fn two_mistakes_in_569_are_a_good_fit() {
    let case = Case::of("run cancer.toml");
    assert_has(&case.said, &["This is a good fit"]);
    assert!(case.advised("cancer.toml").number("misclassified") < case.result().number("misclassified"));
}

#[test]
fn statuses_say_how_a_run_ended() {
    assert_eq!(Case::of("run blow-up.toml").result().text("status"), "diverged");
    assert_eq!(Case::of("run xor-stuck.toml").result().text("status"), "stalled");
    let early = Case::of("run xor-cycles.toml");
    assert_has(
        &early.said,
        &[&format!("ended early, after {} of the 500", early.result().text("cycles")), "no step lowered E"],
    );
}

#[test]
fn a_missing_bias_is_advised_and_no_proof_ignores_the_tie() {
    assert_eq!(Case::of("run and-no-bias.toml").advised("and-no-bias.toml").ending(), ("converged", "0"));
    let tie = Case::of("run or-tie.toml");
    assert!(!tie.lab.prose("out").contains("cannot separate"));
    assert_eq!(tie.advised("or-tie.toml").ending(), ("converged", "0"));
    assert_eq!(Case::of("run or-tie.toml --set eta=1 --set init=[0,0]").result().ending(), ("converged", "0"));
}

#[test]
fn a_perceptron_takes_as_many_cycles_as_on_paper_at_every_rate() {
    let case = Case::of("run and-tie.toml");
    assert!(case.lab.rows("out/main/runs.csv").iter().all(|run| run.text("cycles") == "6"));
    assert!(case.said.contains("no single winner") && !case.said.contains("chaotic"));
}

#[test]
fn a_rare_class_gets_its_recall() {
    let said = Case::of("run unbalanced.toml").said;
    assert_has(&said, &["makes 12 mistakes", "class 0, all 288;", "class 1, 1 of 12 (8%)"]);
    assert!(!said.contains("nothing to learn"), "x1 goes with the class, at 3.4 standard deviations");
}

#[test]
fn competing_units_see_only_directions() {
    assert_has(&Case::of("run wta-ray.toml").said, &["share a direction"]);
    let (lab, centres) = (Lab::new(), [(90, "[3, 0]"), (20, "[-2, 2]"), (6, "[-1, -3]")]);
    let clusters =
        centres.map(|(count, at)| format!("{{ shape = 'gaussian', center = {at}, sigma = 0.3, count = {count} }}"));
    for seed in 0..8 {
        lab.train(&format!("neuron = 'wta'\nseed = {seed}\ndataset.clusters = [{}]", clusters.join(", ")));
        let answers = lab.piping("predict out/main/model.toml", b"3 0\n-2 2\n-1 -3\n").stdout;
        let units: std::collections::BTreeSet<_> =
            crate::support::rows(&answers).iter().map(|row| row.text("class").to_owned()).collect();
        assert_eq!(units.len(), 3, "seed {seed}: {answers}");
    }
}

#[test]
fn tiny_and_constant_inputs_leave_only_numbers() {
    let lab = Lab::new();
    for (neuron, scale) in [("sigmoid", "1e-320"), ("linear", "1e-320"), ("instar", "1e-300"), ("wta", "1e-300")] {
        let result = lab.train(&format!(
            "neuron = '{neuron}'\ndataset = {{ file = 'plane.csv', scale = {scale} }}\nmax_cycles = 200"
        ));
        let is_finite = result
            .0
            .iter()
            .filter(|(column, _)| column.starts_with("final_w"))
            .all(|(column, _)| result.number(column).is_finite());
        assert!(is_finite || result.text("status") == "diverged", "{result:?}");
    }
    let unscaled = lab.train("neuron = 'instar'\ndataset = 'plane.csv'");
    let tiny = lab.train("neuron = 'instar'\ndataset = { file = 'plane.csv', scale = 1e-300 }");
    tiny.assert_near("final_w1", unscaled.number("final_w1"), 1e-9);
    lab.run("neuron = 'oja'\ndataset = [[1, 2], [1, 2], [1, 2]]", "");
    assert!(!lab.prose("out").contains("NaN"));
}

#[test]
fn the_cheapest_poor_fit_never_wins() {
    for axis in
        ["max_cycles=1,3,30,1000", "eps=30,3,0.01", "b=0.0001,1,300 --set eta=0.05", "neuron=linear,sigmoid,perceptron"]
    {
        let case = Case::of(&format!("sweep iris.toml {axis}"));
        let least = case
            .lab
            .rows("out/main/runs.csv")
            .iter()
            .filter_map(|run| run.text("misclassified").parse().ok())
            .fold(150.0, f64::min);
        assert!(case.best().number("median_misclassified") <= least + 2.0, "{axis}: {}", case.said);
    }
}
