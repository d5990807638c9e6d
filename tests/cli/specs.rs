use crate::support::{LINE, Lab, assert_has};

#[test]
fn a_message_has_the_line_a_caret_and_the_remedy() {
    let expected = "\
error: unknown key `etta`
 --> spec.toml:2:1
  |
2 | etta = 0.1
  | ^^^^
  |
  = help: did you mean `eta`?

error: `eps` must be a finite number above 0, not `-1`
 --> spec.toml:3:7
  |
3 | eps = -1
  |       ^^
  |
  = help: for example: eps = 0.1
";
    assert_eq!(Lab::new().refusal("dataset = 'line.csv'\netta = 0.1\neps = -1\n"), expected);
}

#[test]
fn each_slip_is_told_exactly_what_to_write() {
    let cases = [
        ("eta = 0,5", "write: eta = 0.5"),
        ("eta = \"0,5\"", "write: eta = 0.5"),
        ("eta = .5;", "write: eta = 0.5"),
        ("eta = nan", "above 0"),
        ("eta = -1", "above 0"),
        ("Eta = 0.5", "write: eta = 0.5"),
        ("η = 0.5", "write: eta = 0.5"),
        ("eta: 0.5", "write: eta = 0.5"),
        ("w_1 = 2", "write: w1 = 2"),
        ("w1(0) = 0", "write: w1 = 0"),
        ("w0 = −5", "write: w0 = -5"),
        ("Emax = 0.01", "write: eps = 0.01, and stop = \"error\""),
        ("Cmax = 100", "write: max_cycles = 100"),
        ("nu_min = 0.001", "write: eps = 0.001, with stop = \"eta\""),
        ("neuron = “tanh”", "write: neuron = \"tanh\""),
        ("neuron = tanh", "write: neuron = \"tanh\""),
        ("neuron = 'sigmod'", "did you mean `sigmoid`?"),
        ("bias = False", "write: bias = false"),
        ("freeze = [w0]", "write: freeze = [\"w0\"]"),
        ("control = \"C:\\Users\\me\\c.csv\"", "write: control = \"C:/Users/me/c.csv\""),
        ("control = \"data\\new.csv\"", "write: control = 'data\\new.csv'"),
        ("control = 'lane.csv'", "did you mean `line.csv`?"),
        ("w3 = 1", "weights are w0 to w2"),
        ("freeze = ['w3']", "weights are w0 to w2"),
        ("scale = [5, 5]", "it belongs to the dataset"),
        ("init = [-0,5, 0,5]", "decimals take a point"),
        ("momentum = 0.5", "affects no run"),
        ("shuffle = false", "affects no run"),
        ("stop = 'settled'", "use stop = \"gradient\""),
        ("figures = ['response']", "needs one input"),
        ("notes = '{{ cycels }}'", "did you mean `cycles`?"),
        ("notes = '$\\fraq{1}{2}$'", "correct the LaTeX"),
        ("max_cycles = 10,000", "write: max_cycles = 10000\n"),
        ("max_cycles = 1,000,000", "write: max_cycles = 1000000\n"),
        ("max_cycles = 10.000", "write: max_cycles = 10000\n"),
        ("max_cycles = '10,000'", "write: max_cycles = 10000\n"),
        ("control = { fresh = 1,000 }", "write: control = { fresh = 1000 }"),
        ("w1 = 1,500", "write: w1 = 1.5, or 1500 if the comma marks thousands"),
        ("max_cycles = 1e12", "1000000000"),
    ];
    let lab = Lab::new();
    for (line, remedy) in cases {
        assert_has(&lab.refusal(&format!("dataset = 'plane.csv'\n{line}\n")), &["spec.toml:2:", "^", remedy]);
    }
}

#[test]
fn thousands_on_the_command_line_are_told_from_a_list() {
    let lab = Lab::new();
    lab.write("s.toml", LINE);
    assert_has(&lab.ends_with(2, "run s.toml --set max_cycles=10,000").stderr, &["max_cycles = 10000"]);
    lab.ok("sweep s.toml max_cycles=100,200 -o out --set figures=[]");
    assert_eq!(lab.rows("out/main/runs.csv").len(), 2);
}

#[test]
fn only_a_flag_that_can_remove_a_weight_excuses_it() {
    let lab = Lab::new();
    lab.write("s.toml", "dataset = 'plane.csv'\nw7 = 1\n");
    for flag in ["dataset.scale=2", "neuron=tanh", "bias=false"] {
        assert_has(&lab.ends_with(2, &format!("run s.toml --set {flag}")).stderr, &["no weight w7"]);
    }
    lab.run("dataset = 'plane.csv'\nw0 = 1\nw2 = 1\nfigures = []", "--set dataset.inputs=[1] --set bias=false");
}

#[test]
fn several_mistakes_are_reported_together() {
    let message = Lab::new().refusal("dataset = 'plane.csv'\neta = 0,5\n[[experiment]]\nname = 'a'\nw1(0) = 0\nw3 = 1\n[[experiment]]\nname = 'A'\nCmax = 5\n[[experiment]]\nname = '../up'\ndataset = 'none.csv'\n");
    assert_has(
        &message,
        &["eta = 0.5", "w1 = 0", "also named `A`", "max_cycles", "name = \"up\"", "none.csv", "no weight w3"],
    );
}

#[test]
fn other_spellings_and_encodings_work() {
    let lab = Lab::new();
    lab.write("данные/line.csv", lab.read("line.csv"));
    let spec = "# Моя лабораторная работа, первый вариант\r\ndataset = 'данные\\line.csv'\r\nw0 = -5\r\nw1 = 2\r\nfreeze = 'w0'\r\nnu = 0.2\r\n";
    for bytes in [
        format!("\u{feff}{}", spec.replace("nu", "\"η\"")).into_bytes(),
        encoding_rs::WINDOWS_1251.encode(spec).0.into(),
        spec.replace('\n', "").into(),
        spec.replace(" =", "\u{a0}=").into(),
        format!("```toml\n{spec}```\n").into(),
    ] {
        lab.write("saved.toml", bytes);
        lab.ok("run saved.toml --set figures=[]");
        assert_eq!(lab.rows("reports/saved/summary.csv")[0].text("cycles"), "11");
    }
}

#[test]
fn a_key_must_affect_some_run_of_the_file_as_written() {
    let lab = Lab::new();
    let spec = format!("{LINE}b = 2\n[[experiment]]\nname = 'a'\nneuron = 'linear'\n[[experiment]]\nname = 'b'\n");
    lab.run(&spec, "--only a --set figures=[]");
    assert_has(
        &lab.run(&spec, "--set neuron=perceptron --set gamma=0.5 --set figures=[]").stderr,
        &["--set gamma has no effect"],
    );
    assert_has(&lab.refusal(&format!("{spec}b = 3")), &["spec.toml:4", "affects no run"]);
}

#[test]
fn flags_win_and_the_report_says_so() {
    let lab = Lab::new();
    lab.ok("run published.toml --only from-zero --set w1=2 --set eta=0.2 --set eps=auto");
    let summary = lab.rows("reports/published-from-zero/summary.csv");
    assert_eq!((summary.len(), summary[0].text("cycles")), (1, "11"));
    assert_has(
        &lab.prose("reports/published-from-zero"),
        &["any notes are about the spec as it is written", "--set eta=0.2"],
    );
    for (arguments, message) in [
        ("--only from-zer", "did you mean `from-zero`?"),
        ("--set eta", "KEY=VALUE"),
        ("--set eta=0,5", "eta = 0.5"),
        ("--set w7=1", "no weight w7"),
    ] {
        assert_has(&lab.ends_with(2, &format!("run published.toml {arguments}")).stderr, &[message]);
    }
    assert_has(&lab.ends_with(2, "sweep published.toml eta=1,2").stderr, &["--only"]);
}

#[test]
fn a_spec_past_a_limit_is_refused() {
    let lab = Lab::new();
    assert_has(&lab.refusal(&format!("# {}", "x".repeat(1 << 20))), &["1 MiB"]);
    assert_has(&lab.refusal(&format!("dataset = {}", "[".repeat(100_000))), &["less deeply"]);
    assert_has(
        &lab.refusal(&format!("dataset = 'line.csv'\nnotes = '${}1{}$'", "{".repeat(900), "}".repeat(900))),
        &["levels of braces"],
    );
}
