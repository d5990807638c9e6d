use std::io::{BufRead, BufReader, Write};

use crate::support::{Lab, assert_has, rows};

const ASK: &str = "predict out/main/model.toml";

#[test]
fn the_answers_are_the_trainings_to_the_bit() {
    let lab = Lab::new();
    let result = lab.train("dataset = { file = 'plane.csv', scale = [3, 700] }");
    let answers = rows(&lab.ok(&format!("{ASK} --file plane.csv")).stdout);
    let mut error = 0.0;
    for (answer, sample) in answers.iter().zip(lab.rows("plane.csv")) {
        assert_eq!([answer.text("x2"), answer.text("class")], [sample.text("x2"), sample.text("d")]);
        let miss = answer.number("y") - sample.number("d");
        error = (miss * 0.5).mul_add(miss, error);
    }
    assert_eq!((answers.len(), error), (10, result.number("error")));
}

#[test]
fn values_may_be_negative_or_have_decimal_commas() {
    let lab = Lab::new();
    lab.train("dataset = 'plane.csv'\nneuron = 'linear'\nw0 = 1\nw1 = 2\nw2 = 4\nmax_cycles = 0");
    for values in ["-1.5 -0.25", "-1,5 −0,25", "-1.5,-0.25", "-15e-1 -.25 0"] {
        assert_eq!(lab.ok(&format!("{ASK} {values}")).stdout, "x1,x2,y,class\n-1.5,-0.25,-3,0\n", "{values}");
    }
    for piped in ["-1.5 -0.25", "x2;x1\n-0,25;-1,5\n", "# a point\n-1.5\t-0.25\tunknown\r\n"] {
        assert_eq!(lab.piping(ASK, piped.as_bytes()).stdout, "x1,x2,y,class\n-1.5,-0.25,-3,0\n", "{piped}");
    }
    assert_has(&lab.ends_with(2, &format!("{ASK} 1")).stderr, &["takes 2 inputs", "x1, x2"]);
    assert_has(&lab.ends_with(2, &format!("{ASK} 1 nan")).stderr, &["`nan` is not a number"]);
    assert_has(&lab.piping(ASK, b"1,2\n3,4\n5,x\n7,8\n").stderr, &["standard input:3"]);
}

#[test]
fn one_input_with_a_comma_is_read_as_the_model_allows() {
    let lab = Lab::new();
    lab.train("dataset = 'line.csv'");
    let inputs = |piped: &str| {
        rows(&lab.piping(ASK, piped.as_bytes()).stdout).iter().map(|row| row.number("x1")).collect::<Vec<_>>()
    };
    assert_eq!(
        (inputs("2,5\n7,25\n"), inputs("2,0\n7,1\n"), inputs("2\n7,5\n")),
        (vec![2.5, 7.25], vec![2.0, 7.0], vec![2.0, 7.5])
    );
    lab.train("dataset.function = 'x1'");
    assert_has(&lab.piping(ASK, b"2,5\n7,25\n").stderr, &["decimal commas, or inputs with their targets"]);
}

#[test]
fn a_letter_is_taken_as_a_picture_or_as_digits() {
    let lab = Lab::new();
    lab.copy("experiments/data", ".");
    lab.train("dataset.glyphs = 'alphabet.txt'");
    let by_groups = lab.ok(&format!("{ASK} 10000 10000 10000 10000 10000 10000 11111")).stdout;
    assert!(rows(&by_groups)[0].text("class") == "L" && rows(&by_groups)[0].number("y_L") > 0.9);
    assert_eq!(lab.ok(&format!("{ASK} X.... X.... X.... X.... X.... X.... XXXXX")).stdout, by_groups);
    for piped in ["#\n#\n#\n#\n#\n#\n#####\n", "10000 10000 10000 10000 10000 10000 11111\n", &by_groups] {
        assert_eq!(lab.piping(ASK, piped.as_bytes()).stdout, by_groups, "{piped}");
    }
    assert_eq!(
        rows(&lab.ok(&format!("{ASK} --file alphabet.txt")).stdout)
            .iter()
            .map(|row| row.text("class"))
            .collect::<String>(),
        "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
    );
    assert_has(&lab.ends_with(2, &format!("{ASK} 111 101 111")).stderr, &["3×3", "5×7"]);
}

#[test]
fn a_long_stream_comes_through_whole_and_a_closed_pipe_is_quiet() {
    let lab = Lab::new();
    lab.train("dataset = 'plane.csv'");
    let input: String = (0..400_000).map(|k| format!("{k};0,123456\r\n")).collect();
    let output = lab.piping(ASK, input.as_bytes()).stdout;
    assert!(
        output.lines().count() == 400_001
            && output.lines().skip(1).enumerate().all(|(k, line)| line.starts_with(&format!("{k},0.123456,")))
    );
    assert_has(&lab.piping(ASK, format!("{input}1;?\n").as_bytes()).stderr, &["standard input:400001"]);

    let mut child = lab.command(ASK).spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    std::thread::spawn(move || stdin.write_all(input.as_bytes()));
    assert_eq!(BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap(), "x1,x2,y,class");
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn a_broken_model_is_refused() {
    let lab = Lab::new();
    lab.train("dataset = 'plane.csv'");
    let model = lab.read("out/main/model.toml");
    for (from, to, message) in [
        ("format = 1", "format = 9", "upgrade"),
        ("\nweights = [[", "\nweights = [[1, ", "not the same neuron"),
        ("bias = true", "bias = false", "not a whole model"),
        ("neuron =", "neuron", "edited.toml:3"),
    ] {
        lab.write("edited.toml", model.replace(from, to));
        assert_has(&lab.ends_with(2, "predict edited.toml 1 2").stderr, &[message]);
    }
    lab.train("dataset = 'line.csv'\nneuron = 'linear'\neta = 1");
    assert_has(&lab.ends_with(2, &format!("{ASK} 1")).stderr, &["diverged"]);
}

#[test]
fn our_own_files_have_unique_columns_and_read_back() {
    let lab = Lab::new();
    lab.write("t.csv", "x,y,class\n1,2,+\n2,3,+\n5,1,-\n6,0,-\n");
    lab.train("dataset = 't.csv'\ncontrol = 't.csv'");
    let control = lab.read("out/main/control.csv");
    assert_eq!(control.lines().next(), Some("x,y,y_2,class,target"));
    assert_eq!(rows(&control).iter().map(|row| row.text("class")).collect::<String>(), "++--");
    let answers = lab.ok(&format!("{ASK} --file t.csv")).stdout;
    assert_eq!(lab.piping(ASK, answers.as_bytes()).stdout, answers);
    lab.write("answers.csv", answers);
    lab.train("dataset = 't.csv'\ncontrol = 'answers.csv'");
    assert_eq!(lab.read("out/main/control.csv"), control);
}
