use crate::support::{LINE, Lab, assert_has};

#[test]
fn the_axes_multiply_with_the_last_fastest() {
    let lab = Lab::new();
    lab.write("line.toml", format!("{LINE}w1 = 0\neta = 9"));
    lab.ok("sweep line.toml nu=0.1,0.2 strategy=constant,adaptive w1=0..0.3:4");
    let runs = lab.rows("reports/line-sweep/main/runs.csv");
    let settings: Vec<_> =
        runs.iter().map(|run| ["eta", "strategy", "w1"].map(|key| run.text(key)).join(" ")).collect();
    assert_eq!(
        (settings.len(), &settings[3..5], settings[15].as_str()),
        (16, &["0.1 constant 0.3".to_owned(), "0.1 adaptive 0".to_owned()][..], "0.2 adaptive 0.3")
    );
    assert!(lab.rows("reports/line-sweep/summary.csv").is_empty());
}

#[test]
fn the_report_finds_the_stability_limit_and_passes_over_luck() {
    let lab = Lab::new();
    let advice = lab.run(&format!("{LINE}max_cycles = 1000\n[sweep]\neta = {{ from = 0.4, to = 1, step = 0.005 }}\nw1 = {{ from = 2, to = 4, count = 41 }}"), "").stderr;
    // λ = E″(1.022329), from a second difference of the definition.
    let samples = lab.rows("line.csv");
    let error = |w: f64| {
        samples
            .iter()
            .map(|row| 1.0 / (1.0 + libm::exp(5.0 - w * row.number("x1"))) - row.number("d"))
            .map(|miss| miss * miss / 2.0)
            .sum::<f64>()
    };
    let lambda = (error(1.022_429) - 2.0 * error(1.022_329) + error(1.022_229)) / 1e-8;
    assert_has(
        &advice,
        &[
            &format!("λ = {lambda:.3}"),
            &format!("2/λ = {:.3}", 2.0 / lambda),
            "oscillate between η = 0.565 and 0.57",
            "is chaotic",
        ],
    );

    let command = advice.lines().find_map(|line| line.strip_prefix("neuronlab ")).unwrap();
    lab.ok(command);
    let best = &lab.rows("reports/spec-best/summary.csv")[0];
    assert!(best.text("status") == "converged" && best.number("max_eta") < 2.0 / lambda);
    assert!(
        lab.rows("out/main/runs.csv").iter().any(|run| run.number("eta") > 0.77 && run.text("status") == "converged")
    );
    assert!(lab.read("out/index.html").len() < 150_000);
}

#[test]
fn a_run_that_diverges_is_a_row_and_one_that_cannot_be_is_counted() {
    let lab = Lab::new();
    let runs = lab.sweep("dataset = 'line.csv'\nneuron = 'linear'\nmax_cycles = 500\n[sweep]\neta = [1000, 0.001]\nmode = ['offline', 'online']\nstrategy = ['constant', 'rprop']");
    assert_eq!((runs.len(), runs[0].text("status"), runs[0].text("misclassified")), (6, "diverged", ""));
    assert_eq!([runs[0].text("stop"), runs[2].text("stop")], ["gradient", "error"]);
    assert_has(&lab.prose("out"), &["2 combinations are left out"]);
}

#[test]
fn the_whole_grid_is_checked_first() {
    let lab = Lab::new();
    let refusal = |axes: &str| lab.refusal(&format!("dataset = 'line.csv'\n[sweep]\n{axes}"));
    assert_has(&refusal("eta = { from = 1, to = 0, count = 11 }"), &["spec.toml:3", "includes 0"]);
    assert_has(
        &refusal("eta = { from = 1, to = 2, count = 100000 }\nw1 = { from = 0, to = 1, count = 100000 }"),
        &["10000000000 runs", "200000000"],
    );
    assert_has(&refusal("w1 = { from = 0, to = 1, step = 1e-300 }"), &["the limit is"]);
    assert_has(&refusal("dataset = ['line.csv', 'lime.csv']"), &["lime.csv"]);
    assert_has(&refusal("w2 = [0, 1]"), &["no weight w2"]);
    assert_has(&refusal("patience = [1, 2]\neta = [1]"), &["affects no run"]);
}

#[test]
fn set_removes_an_axis() {
    let lab = Lab::new();
    let spec = format!("{LINE}[sweep]\neta = [0.1, 0.2]\nw1 = [0, 2, 10]");
    lab.run(&spec, "--set eta=0.2");
    assert_eq!(
        lab.rows("out/main/runs.csv").iter().skip(1).map(|run| run.text("cycles")).collect::<Vec<_>>(),
        ["11", "914"]
    );
    lab.run(&spec, "--set eta=0.2 --set w1=10");
    assert_eq!(lab.rows("out/summary.csv")[0].text("cycles"), "914");
}

#[test]
fn each_number_of_axes_gets_its_figures() {
    let lab = Lab::new();
    let cases: [(&str, &[&str]); 5] = [
        ("seed = [0, 1, 2]", &["solved"]),
        ("eta = [0.1]", &["solved"]),
        ("neuron = ['sigmoid', 'perceptron', 'wta', 'radial']", &["cost", "error"]),
        ("eta = [0.1, 1]\nseed = [0, 1, 2]", &["cost", "error", "solved"]),
        (
            "eta = [0.1, 1]\nb = [1, 2]\nbias = [true, false]\nseed = [0, 1]",
            &["map", "solved", "effect-eta", "effect-b", "effect-bias"],
        ),
    ];
    for (axes, figures) in cases {
        lab.sweep(&format!("dataset = 'plane.csv'\nmax_cycles = 200\n[sweep]\n{axes}"));
        figures
            .iter()
            .for_each(|figure| assert_has(&lab.read("out/index.html"), &[&format!("src=\"main/{figure}.png\"")]));
        assert!(!lab.path("out/main/effect-seed.png").exists());
    }
}
