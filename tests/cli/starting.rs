use crate::support::{Lab, assert_has};

/// Runs the command that `new` printed.
fn follow(lab: &Lab, printed: &str, flags: &str) -> crate::support::Row {
    lab.ok(&format!("{} {flags}", printed.trim().strip_prefix("neuronlab ").unwrap()));
    lab.rows("my lab/report/summary.csv").remove(0)
}

#[test]
fn one_flag_changes_the_neuron_of_a_new_variant() {
    let lab = Lab::new();
    let printed = lab.ok("new 'my lab' --variant 2-7").stdout;
    assert_eq!(follow(&lab, &printed, "--set neuron=perceptron").ending(), ("converged", "0"));
    lab.ends_with(2, "run 'my lab/lab.toml' --set neuron=perceptron --set strategy=adaptive");
}

#[test]
fn a_new_variant_converges_at_every_scale() {
    for variant in ["2-7", "1-7", "2-5", "1-5", "2-4"] {
        for scale in ["0.1", "1", "5,200"] {
            let lab = Lab::new();
            let output = lab.ok(&format!("new 'my lab' --variant {variant} --scale {scale} --lang ru"));
            assert_eq!(output.stderr.contains("неизвестны"), variant == "2-4");
            assert!(lab.read("my lab/lab.toml").lines().count() < 45);
            assert!(scale != "1" || !lab.read("my lab/lab.toml").contains("standardize"));
            assert_eq!(
                follow(&lab, &output.stdout, "--set figures=[]").ending(),
                ("converged", "0"),
                "{variant} at {scale}"
            );
            assert_has(
                &lab.prose("my lab/report"),
                &["Все 26 примеров классифицированы верно", &format!("Вариант {variant}"), "Преподаватель"],
            );
        }
    }
}

#[test]
fn every_neuron_has_a_variant() {
    for neuron in ["tanh", "sign", "adaline", "radial", "instar", "wta", "hebb", "oja"] {
        let lab = Lab::new();
        let result = follow(&lab, &lab.ok(&format!("new 'my lab' --variant {neuron}-5")).stdout, "");
        assert_eq!(result.text("status"), if neuron == "hebb" { "finished" } else { "converged" }, "{neuron}");
    }
    assert_has(&Lab::new().ends_with(2, "new a --variant 3-7").stderr, &["instar-7"]);
}

#[test]
fn a_new_spec_takes_the_users_data_and_overwrites_nothing() {
    let lab = Lab::new();
    lab.write("points.csv", "рост;вес;класс\n150,5;45000;a\n160;52000;a\n181;90000;b\n175;88000;b\n");
    let printed = lab.ok("new 'my lab' --data points.csv").stdout;
    assert_eq!(follow(&lab, &printed, "").ending(), ("converged", "0"));
    lab.write("my lab/lab.toml", "mine");
    assert_has(&lab.ends_with(2, "new 'my lab'").stderr, &["already exists"]);
    assert_eq!(lab.read("my lab/lab.toml"), "mine");
    lab.write("points.csv", "1,2,0\n3,,1\n4,5,1\n");
    assert_has(&lab.ends_with(2, "new other --data points.csv").stderr, &["points.csv:2"]);
    assert!(!lab.path("other").exists());
}

#[test]
fn help_has_examples_and_completions_have_the_commands() {
    let lab = Lab::new();
    for command in ["", "run", "sweep", "compare", "predict", "new", "check", "class", "mark", "verify", "templates"] {
        assert_has(&lab.ok(&format!("{command} --help")).stdout, &["Example", &format!("  neuronlab {command}")]);
    }
    assert_has(&lab.ok("completions bash").stdout, &["--single-file", "compare"]);
}

#[test]
fn a_new_spec_states_its_reading_or_offers_both() {
    let lab = Lab::new();
    lab.write("t.txt", "1 0.5 2.5 0\n2 1.5 3.5 0\n3 4.5 0.5 1\n4 5.5 1.5 1\n");
    lab.ok("new clear --data t.txt");
    assert_has(&lab.read("clear/lab.toml"), &["\ninputs = [2, 3]\ntarget = 4\n"]);

    lab.write("t.txt", "0 0.5 2.5\n0 1.5 3.5\n1 4.5 0.5\n1 5.5 1.5\n");
    let output = lab.ok("new 'my lab' --data t.txt");
    assert_has(&output.stderr, &["two ways"]);
    lab.ends_with(2, "run 'my lab/lab.toml'");
    lab.write("my lab/lab.toml", lab.read("my lab/lab.toml").replace("# target = 1", "target = 1"));
    assert_eq!(follow(&lab, &output.stdout, "--set figures=[]").ending(), ("converged", "0"));

    lab.write("letters.txt", "T\nXXX\n.X.\n\nL\nX..\nXXX\n");
    lab.ok("new glyphs --data letters.txt");
    assert_has(&lab.read("glyphs/lab.toml"), &["glyphs = \"letters.txt\""]);
}
