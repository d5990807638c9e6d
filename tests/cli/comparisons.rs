use crate::support::{LINE, Lab, Row, assert_has};

#[test]
fn the_strategies_agree_with_pytorch() {
    let lab = Lab::new();
    let expected = lab.rows("pytorch.csv");
    let strategies: Vec<_> =
        expected.iter().filter(|row| row.text("mode") == "offline").map(|row| row.text("strategy")).collect();
    let found = lab.sweep(&format!("dataset = 'plane.csv'\nb = 2\nw0 = -0.9\nw1 = -0.5\nw2 = 0.3\neta = 0.05\nstop = 'cycles'\nmax_cycles = 40\nshuffle = false\n[sweep]\nmode = ['offline', 'online']\nstrategy = {strategies:?}"));
    assert_eq!(found.len(), 19);
    for (found, expected) in found.iter().zip(&expected) {
        assert_eq!([found.text("mode"), found.text("strategy")], [expected.text("mode"), expected.text("strategy")]);
        ["final_w0", "final_w1", "final_w2"]
            .into_iter()
            .for_each(|weight| found.assert_near(weight, expected.number(weight), 1e-9));
    }
}

#[test]
fn the_line_searches_take_the_steps_worked_by_hand() {
    // E = ½(w − 1)² + ½(2w − 2)² = 2.5(w − 1)², so g = 5(w − 1) and JᵀJ = 5.
    let lab = Lab::new();
    let trace = |settings: &str| {
        lab.train(&format!("dataset = {{ rows = [[1, 1], [2, 2]], task = 'approximate' }}\nneuron = 'linear'\nbias = false\nw1 = 0\nstop = 'cycles'\nmax_cycles = 2\n{settings}"));
        lab.rows("out/main/trace.csv")
            .iter()
            .skip(1)
            .map(|row| [row.number("eta"), (row.number("w1") * 1e12).round() / 1e12])
            .collect::<Vec<_>>()
    };
    // η = 1 and ½ overshoot to w = 5 and 2.5; ¼ gives 1.25, and then again 1.25 − ¼·1.25.
    assert_eq!(trace("strategy = 'backtracking'\neta = 1"), [[0.25, 1.25], [0.25, 0.9375]]);
    assert_eq!(lab.rows("out/summary.csv")[0].text("evaluations"), "7");
    // Δw = ½ and Δg = 2.5 give η = 0.2, the exact step.
    assert_eq!(trace("strategy = 'barzilai-borwein'\neta = 0.1"), [[0.1, 0.5], [0.2, 1.0]]);
    // 5 / (5 + 5) = ½; then with η = 0.6, 2.5 / (5 + 5/3) = 0.375 more.
    assert_eq!(trace("strategy = 'levenberg-marquardt'\neta = 0.2"), [[0.2, 0.5], [0.2 * 3.0, 0.875]]);
}

#[test]
fn the_line_searches_find_known_minima() {
    let (lab, strategies) =
        (Lab::new(), "[sweep]\nstrategy = ['backtracking', 'barzilai-borwein', 'levenberg-marquardt']");
    lab.sweep(&format!("{LINE}w1 = 2\neta = 1\neps = 1e-7\n{strategies}"))
        .iter()
        .for_each(|row| row.assert_near("final_w1", 1.022_329, 1e-6));
    // The targets are exactly 3 − 2·x1 + ½·x2.
    for row in lab.sweep(&format!("dataset = [[0, 0, 3], [1, 0, 1], [0, 1, 3.5], [2, 3, 0.5]]\nneuron = 'linear'\neta = 1\neps = 1e-9\n{strategies}")) {
        [("final_w0", 3.0), ("final_w1", -2.0), ("final_w2", 0.5)].into_iter().for_each(|(weight, value)| row.assert_near(weight, value, 1e-7));
    }
}

#[test]
fn a_strategy_that_cannot_work_is_refused_with_the_reason() {
    let lab = Lab::new();
    assert_has(
        &lab.refusal("dataset = 'plane.csv'\nmode = 'online'\nstrategy = 'rprop'"),
        &["spec.toml:3", "cannot work online"],
    );
    lab.write("online.toml", "dataset = 'plane.csv'\nmode = 'online'\nmax_cycles = 20");
    assert_has(&lab.ends_with(2, "compare online.toml adam adaptive").stderr, &["`adaptive`", "cannot work online"]);
    lab.ok("compare online.toml --set compare.repeats=2");
    assert!(!lab.read("reports/online-compare/main/comparison.csv").contains("adaptive"));
    assert_eq!(lab.rows("reports/online-compare/main/comparison.csv").len(), 9);
}

#[test]
fn the_table_follows_from_runs_on_fresh_seeds() {
    let lab = Lab::new();
    let runs = lab.sweep(&format!("{LINE}init = [0, 10]\n[compare]\nrepeats = 21\nbudget = 120"));
    let table = lab.rows("out/main/comparison.csv");
    assert_eq!(table.len(), 14);
    let is_solved = |run: &&&Row| run.text("status") == "converged";
    let expected_cost = |runs: &[&Row]| {
        runs.iter().map(|run| run.number("evaluations")).sum::<f64>() / runs.iter().filter(is_solved).count() as f64
    };
    for line in &table {
        let of = |phase: &str| {
            runs.iter()
                .filter(|run| run.text("strategy") == line.text("strategy") && run.text("phase") == phase)
                .collect::<Vec<_>>()
        };
        let (tuning, scoring) = (of("tuning"), of("scoring"));
        assert_eq!((tuning.len(), scoring.len()), (49 * 21, 21));
        assert!(
            tuning.iter().all(|run| run.number("seed") < 21.0)
                && scoring.iter().all(|run| run.number("seed") >= 21.0 && run.text("eta") == line.text("eta"))
        );
        assert!(tuning.iter().all(|run| run.number("evaluations") <= 120.0
            && (run.text("status") == "converged") == (run.number("error") < line.number("target"))));
        let keys =
            ["eta", "decay", "gamma", "momentum", "patience", "grow", "shrink", "alpha", "beta1", "beta2", "armijo"];
        let is_chosen = |run: &Row| keys.iter().all(|&key| run.0.get(key) == line.0.get(key));
        let chosen = tuning.chunks(21).find(|runs| is_chosen(runs[0])).unwrap();
        assert!(tuning.chunks(21).all(|other| expected_cost(other) >= expected_cost(chosen)));
        assert_eq!(scoring.iter().filter(is_solved).count() as f64, line.number("solved"));
        line.assert_near("expected_evaluations", expected_cost(&scoring), 1e-9);
        assert!(
            line.number("expected_low") <= line.number("expected_evaluations")
                && line.number("expected_evaluations") <= line.number("expected_high")
        );
    }
    assert!(table.is_sorted_by(|a, b| a.number("expected_evaluations") <= b.number("expected_evaluations")));

    let run = runs.iter().find(|run| run.text("strategy") == "adam" && run.text("phase") == "scoring").unwrap();
    let single = lab.train(&format!(
        "{LINE}init = [0, 10]\nstrategy = 'adam'\nstop = 'error'\nmax_evaluations = 120\neps = {}\neta = {}\nseed = {}\nbeta1 = {}\nbeta2 = {}",
        table[0].text("target"),
        run.text("eta"),
        run.text("seed"),
        run.text("beta1"),
        run.text("beta2")
    ));
    assert_eq!([single.text("evaluations"), single.text("final_w1")], [run.text("evaluations"), run.text("final_w1")]);
}

#[test]
fn where_e_only_tends_to_zero_the_target_is_tight_and_an_easy_problem_is_called_that() {
    let lab = Lab::new();
    let table = |data: &str| {
        let said = lab.run(&format!("dataset = {data}\n[compare]\nrepeats = 5"), "").stderr;
        let solved = lab.rows("out/main/comparison.csv").into_iter().filter(|line| line.text("solved") == "5");
        (solved.map(|line| line.number("expected_evaluations")).collect::<Vec<_>>(), said)
    };
    let (costs, said) = table("{ file = 'plane.csv', standardize = false }");
    assert!(costs.len() >= 5 && costs[costs.len() - 1] > 10.0 * costs[0] && !said.contains("too easy"), "{costs:?}");
    // Standardised, the classes part along the first gradient, and a tuned rate gets there in a few long steps.
    let (costs, said) = table("'plane.csv'");
    let quick = match costs.iter().filter(|&&cost| cost <= 10.0).count() {
        14 => "all 14 reach".into(),
        quick => format!("{quick} of the 14 reach"),
    };
    assert_has(&said, &["too easy", &quick]);
}

#[test]
fn the_verdict_claims_only_what_the_data_shows() {
    let lab = Lab::new();
    let twins =
        "cases = [{ name = 'one', strategy = 'adaptive' }, { name = 'two', strategy = 'adaptive', patience = 2 }]";
    assert_has(&lab.run(&format!("{LINE}init = [0, 10]\n[compare]\n{twins}"), "").stdout, &["no clear winner"]);
    let output = lab
        .run(&format!("{LINE}init = [6, 10]\n[compare]\nstrategies = ['constant', 'adaptive']\neta = [0.01, 0.1]"), "");
    let table = lab.rows("out/main/comparison.csv");
    assert_has(&output.stdout, &["main: adaptive (η = ", "is clearly the cheapest"]);
    assert!(
        table[0].text("leads") == "true" && table.iter().all(|line| line.number("eta") > 0.1),
        "the grid is extended"
    );

    let fixed = format!("{LINE}w1 = 10\n[compare]\nstrategies = ['constant', 'adaptive']\neta = 0.2\n");
    assert_has(&lab.run(&fixed, "").stderr, &["this one start"]);
    assert!(
        lab.rows("out/main/comparison.csv")
            .iter()
            .all(|line| line.text("repeats") == "1" && line.text("expected_low").is_empty())
    );
    assert_eq!(lab.sweep(&format!("{fixed}random_starts = true")).len(), 100);
}
