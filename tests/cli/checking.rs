use neuronlab::{CheckedLog, Choice, LogCheck};
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

use crate::students::{FORMATS, Homework, Neuron, Rate, printed};
use crate::support::{Lab, assert_has};

fn check(lab: &Lab, spec: &str, log: &str) -> Option<CheckedLog> {
    lab.write("spec.toml", spec);
    lab.write("log.txt", log);
    match (LogCheck { spec: lab.path("spec.toml"), log: Some(lab.path("log.txt")), ..LogCheck::default() }).run() {
        Ok(checked) => Some(checked),
        Err(error) => (assert_has(&error.to_string(), &["log.txt: "]), None).1,
    }
}

fn homework() -> impl Strategy<Value = Homework> {
    let hundredths = |most: i32| (-most..most).prop_map(|whole| f64::from(whole) / 100.0);
    let points = proptest::collection::vec([hundredths(150), hundredths(150)], 8..16);
    let choices = (0..4_usize, 0..3_usize, any::<[bool; 4]>(), 0..3_usize);
    (choices, points, [hundredths(90), hundredths(90), hundredths(90)]).prop_map(
        |((neuron, rate, flags, eta), points, start)| {
            let neuron = [Neuron::Sigmoid, Neuron::Tanh, Neuron::Adaline, Neuron::Perceptron][neuron];
            let is_online = flags[0] || neuron == Neuron::Perceptron;
            let sample = |(k, [x1, x2]): (usize, [f64; 2])| [x1 + (k % 2) as f64 - 0.25, x2, (k % 2) as f64];
            Homework {
                neuron,
                rate: [Rate::Constant, Rate::Decaying, if is_online { Rate::Constant } else { Rate::Adaptive }][rate],
                is_online,
                shuffles: is_online && flags[1] && flags[2],
                in_float: flags[3],
                b: 1.5,
                eta: if matches!(neuron, Neuron::Adaline | Neuron::Tanh) {
                    [0.02, 0.03, 0.05]
                } else {
                    [0.1, 0.3, 0.8]
                }[eta],
                start,
                cycles: 20,
                samples: points.into_iter().enumerate().map(sample).collect(),
                only_mistakes: false,
                repeats: false,
                mistake: "",
            }
        },
    )
}

#[derive(Debug)]
struct Printing {
    format: usize,
    decimals: usize,
    by_update: bool,
    prints_start: bool,
    gives_start: bool,
}

fn cases(count: usize) -> impl Iterator<Item = (Homework, Printing)> {
    let mut runner = TestRunner::deterministic();
    let strategy = (homework(), 0..FORMATS, 2..=6_usize, any::<[bool; 4]>());
    (0..count).map(move |_| {
        let (work, format, decimals, flags) = strategy.new_tree(&mut runner).unwrap().current();
        let by_update = work.shuffles || (work.is_online && flags[0]);
        let gives_start = flags[1] || flags[2];
        (work, Printing { format, decimals, by_update, prints_start: flags[3] || !gives_start, gives_start })
    })
}

fn checked(lab: &Lab, work: &Homework, how: &Printing) -> Option<CheckedLog> {
    let log = printed(&work.train(how.by_update), how.format, how.decimals, how.prints_start);
    check(lab, &work.spec(how.gives_start), &log)
}

#[test]
fn no_right_program_is_accused() {
    let lab = Lab::new();
    let (mut accused, mut unread) = (Vec::new(), Vec::new());
    for (at, (mut work, how)) in cases(600).enumerate() {
        // Every fourth is chaotic, or diverges.
        work.eta *= if at % 4 == 0 { 20.0 } else { 1.0 };
        match checked(&lab, &work, &how) {
            Some(checked) => accused.extend(checked.wrong.map(|_| format!("{at}: {work:?} {how:?}\n{}", checked.text))),
            None => unread.extend((at % 4 != 0).then_some((work.neuron, work.rate, work.shuffles, how))),
        }
    }
    assert!(accused.is_empty() && unread.len() < 10, "{}\n{unread:?}", accused.join("\n"));
}

#[test]
fn no_right_program_is_accused_whose_start_is_neither_given_nor_printed() {
    let (lab, mut unread) = (Lab::new(), Vec::new());
    for (at, (work, how)) in cases(150).enumerate() {
        let how =
            Printing { gives_start: false, prints_start: false, decimals: how.decimals.max(4) + at % 3 * 4, ..how };
        match checked(&lab, &work, &how) {
            Some(checked) => assert!(checked.wrong.is_none(), "{work:?} {how:?}\n{}", checked.text),
            None => unread.push((work.neuron, work.rate, how)),
        }
    }
    assert!(unread.len() < 10, "{unread:#?}");
}

#[test]
fn small_weights_are_allowed_the_rounding_of_the_first_record() {
    for (work, how) in cases(120).filter(|(work, _)| work.rate != Rate::Adaptive) {
        let work = Homework { start: work.start.map(|w| w / 37.0), eta: work.eta / 30.0, in_float: false, ..work };
        let how = Printing { gives_start: false, decimals: 6, ..how };
        assert!(checked(&Lab::new(), &work, &how).is_none_or(|checked| checked.wrong.is_none()), "{work:?} {how:?}");
    }
}

#[test]
fn a_perceptron_may_start_from_zero_on_a_long_table() {
    let sample =
        |k: u32| [f64::from(k * k % 97) / 37.0 + f64::from(k / 300), f64::from(k * 7 % 89) / 41.0, f64::from(k / 300)];
    let samples = (0..600).map(sample).collect();
    let work = Homework { neuron: Neuron::Perceptron, is_online: true, start: [0.0; 3], cycles: 8, samples, ..plain() };
    let checked = check(&Lab::new(), &work.spec(true), &printed(&work.train(false), 1, 6, true)).unwrap();
    assert_eq!((checked.verdict(), checked.steps), ("follows", 8));
}

#[test]
fn the_trace_of_a_default_training_on_a_real_table_follows() {
    for (table, flags) in [("wine", ""), ("wine", "--set dataset.positive='1'"), ("iris", "--set max_cycles=300")] {
        let lab = Lab::new();
        lab.ok(&format!("new . --data {}/experiments/data/{table}.csv", env!("CARGO_MANIFEST_DIR")));
        lab.ok(&format!("run lab.toml -o out --set figures=[] {flags}"));
        lab.ok(&format!("check lab.toml out/main/trace.csv {flags}"));
    }
}

#[test]
fn planted_mistakes_are_named() {
    const MISTAKES: [&str; 12] = [
        "wrong-sign",
        "no-derivative",
        "no-steepness",
        "mean-not-sum",
        "other-eta",
        "bias-not-learned",
        "stale-sum",
        "in-place",
        "other-mode",
        "skips-samples",
        "patience",
        "rounding",
    ];
    let (lab, mut planted, mut missed) = (Lab::new(), 0, Vec::new());
    for (at, (right, how)) in cases(300).enumerate() {
        let mistake =
            if right.rate == Rate::Adaptive && at % 2 == 0 { "patience" } else { MISTAKES[at % MISTAKES.len()] };
        let work = Homework { mistake, ..right.clone() };
        let [due, made] = [&right, &work].map(|work| work.train(how.by_update));
        // A mistake counts as planted if it shows in the digits, and a shuffled log cannot show a missing sample.
        let unit = 1.0 / f64::from(10_u32.pow(how.decimals as u32));
        let shows = due.iter().flatten().zip(made.iter().flatten()).any(|(due, made)| (due - made).abs() > 5.0 * unit);
        let has_other_rule = right.rate == Rate::Adaptive
            && ["other-mode", "stale-sum", "wrong-sign", "skips-samples"].contains(&mistake);
        if !shows || has_other_rule || (right.shuffles && mistake == "skips-samples") {
            continue;
        }
        planted += 1;
        let named = checked(&lab, &work, &how).map(|checked| checked.wrong.map(|wrong| wrong.cause.name()));
        if named != Some(Some(mistake)) {
            missed.push(format!(
                "{at} {mistake} as {named:?}: {:?} {:?} online {} shuffles {} {how:?}",
                work.neuron, work.rate, work.is_online, work.shuffles
            ));
        }
    }
    assert!(planted > 200 && missed.len() * 20 <= planted, "{} of {planted}:\n{}", missed.len(), missed.join("\n"));
}

#[test]
fn the_rarer_mistakes_are_named_too() {
    type Suits = fn(&Homework, &Printing) -> bool;
    let mistakes: [(&str, Suits); 8] = [
        ("derivative-of-output", |work, _| work.neuron == Neuron::Sigmoid),
        ("last-sample-only", |work, _| !work.is_online),
        ("other-targets", |_, _| true),
        ("other-start", |_, how| how.gives_start && how.prints_start),
        ("other-order", |work, how| work.is_online && how.by_update),
        ("fixed-rate", |work, _| work.rate == Rate::Decaying),
        ("early-schedule", |work, _| work.rate == Rate::Decaying),
        ("repeats-sample", |work, _| work.is_online),
    ];
    let (lab, mut missed) = (Lab::new(), Vec::new());
    for (mistake, suits) in mistakes {
        let is_fit = |(work, how): &(Homework, Printing)| {
            suits(work, how) && !work.shuffles && work.rate != Rate::Adaptive && how.decimals > 3
        };
        let suiting: Vec<_> = cases(600).filter(is_fit).take(10).collect();
        assert_eq!(suiting.len(), 10, "{mistake}");
        for (right, how) in suiting {
            let checked = checked(&lab, &Homework { mistake, ..right.clone() }, &how);
            let named = checked.map(|checked| checked.wrong.map(|wrong| wrong.cause.name()));
            missed.extend((named != Some(Some(mistake))).then(|| format!("{mistake} as {named:?}: {right:?} {how:?}")));
        }
    }
    assert!(missed.len() <= 4, "of 80:\n{}", missed.join("\n"));
}

#[test]
fn a_departure_that_the_spec_states_is_trained_and_checked_as_a_student_would_program_it() {
    let (lab, mut tried) = (Lab::new(), 0);
    for (at, (lab_work, how)) in cases(90).filter(|(work, _)| work.rate != Rate::Adaptive && !work.shuffles).enumerate()
    {
        let is_step = lab_work.neuron == Neuron::Perceptron;
        let repeats = lab_work.is_online && (is_step || at % 3 > 0);
        let work =
            Homework { repeats, only_mistakes: !is_step && (!repeats || at % 3 == 1), in_float: false, ..lab_work };
        let result = lab.train(&work.spec(true));
        let end = work.train(false)[work.cycles];
        (0..3).for_each(|j| result.assert_near(&format!("final_w{j}"), end[j], 1e-9));
        let showings = if work.is_online { work.train(true).len() - 1 } else { (work.cycles + 1) * work.samples.len() };
        assert_eq!(result.number("evaluations"), showings.div_ceil(work.samples.len()) as f64, "{work:?}");

        // A start that makes no mistake never moves, and a log of constants proves nothing.
        if end == work.start {
            continue;
        }
        let how = Printing { decimals: 6, gives_start: true, ..how };
        assert_eq!(checked(&lab, &work, &how).map(|checked| checked.verdict()), Some("follows"), "{work:?} {how:?}");
        let mistake = if work.only_mistakes { "always-updates" } else { "no-repeat" };
        let forgetful = Homework { mistake, ..work.clone() };
        if forgetful.train(false) != work.train(false) {
            let wrong = checked(&lab, &forgetful, &how).and_then(|checked| checked.wrong);
            assert_eq!(wrong.map(|wrong| wrong.cause.name()), Some(mistake), "{work:?} {how:?}");
            tried += 1;
        }
    }
    assert!(tried > 30, "{tried}");
}

fn plain() -> Homework {
    Homework {
        neuron: Neuron::Sigmoid,
        rate: Rate::Constant,
        is_online: false,
        shuffles: false,
        in_float: false,
        b: 1.0,
        eta: 0.5,
        start: [0.1, -0.2, 0.3],
        cycles: 60,
        samples: vec![[0.0, 1.0, 0.0], [0.5, 1.5, 0.0], [2.0, 0.5, 1.0], [1.5, -1.0, 1.0]],
        only_mistakes: false,
        repeats: false,
        mistake: "",
    }
}

#[test]
fn the_first_wrong_step_is_shown_with_its_arithmetic() {
    let (lab, work) = (Lab::new(), plain());
    let log = printed(&Homework { mistake: "stale-sum", ..plain() }.train(false), 1, 6, true);
    lab.write("spec.toml", work.spec(true));
    let output = lab.piping("check spec.toml --json -o page", log.as_bytes());
    // Two lines of heading, the start, and a first step that has no earlier sum to keep.
    let json: serde_json::Value = serde_json::from_str(&output.stdout).unwrap();
    assert_eq!((output.code, &json["line"], &json["cause"]), (Some(1), &5.into(), &"stale-sum".into()));
    assert_has(&lab.read("page/index.html"), &["data:image/png", "leaves the spec at line 5"]);

    let text = lab.piping("check spec.toml", log.as_bytes()).stdout;
    let line = text.lines().find(|line| line.starts_with("  w1 = ")).unwrap().replace(" − ", " ").replace('−', "-");
    let numbers: Vec<f64> = line.split([' ', '·', '(', ')', ',']).filter_map(|word| word.parse().ok()).collect();
    let [old, eta, g, due, _] = numbers[..] else { panic!("{line}") };
    assert!((old - eta * g - due).abs() < 1e-6 && (due - work.train(false)[2][1]).abs() < 1e-6, "{line}");
    assert_has(&lab.piping("check spec.toml --lang pl", log.as_bytes()).stdout, &["w wierszu 5"]);
}

#[test]
fn a_printed_start_is_not_counted_among_the_right_steps() {
    let log = printed(&Homework { mistake: "other-eta", ..plain() }.train(false), 1, 6, true);
    assert_has(&check(&Lab::new(), &plain().spec(true), &log).unwrap().text, &["at line 4, before any right step"]);
}

#[test]
fn a_log_may_leave_cycles_out() {
    let (lab, rows) = (Lab::new(), plain().train(false));
    let line = |cycle: usize| format!("{:.6} {:.6} {:.6}\n", rows[cycle][0], rows[cycle][1], rows[cycle][2]);
    let tenths = || (0..=60).step_by(10);
    for (log, gives_start) in [
        (tenths().map(line).collect(), true),
        (tenths().map(|cycle| format!("cycle {cycle}: {}", line(cycle))).collect(), false),
        (format!("start {}result {}", line(0), line(60)), true),
    ] {
        assert_eq!(
            check(&lab, &plain().spec(gives_start), &log).map(|checked| checked.verdict()),
            Some("follows"),
            "{log}"
        );
    }
}

#[test]
fn a_late_stop_and_a_second_training_are_remarks() {
    let lab = Lab::new();
    let longer = printed(&Homework { cycles: 61, ..plain() }.train(false), 0, 6, true);
    let other = printed(&Homework { eta: 0.1, ..plain() }.train(false), 0, 6, true);
    let checked = check(&lab, &plain().spec(true), &(longer + &other)).unwrap();
    assert_eq!((checked.verdict(), checked.steps), ("follows", 61));
    assert_has(&checked.remarks.join(" "), &["starts at line 68", "after cycle 61", "after cycle 60"]);
}

#[test]
fn a_log_that_is_not_understood_gets_no_verdict_until_a_pattern_tells() {
    let lab = Lab::new();
    lab.write("spec.toml", plain().spec(false));
    let scrambled: String = plain()
        .train(false)
        .iter()
        .map(|w| format!("b {:.5} c {:.5} a {:.5}\n", w[2], w[0], w[1]).replace(" c ", " 1 c "))
        .collect();
    for log in ["", "hello\n", "1 2 3\n4 5 6\n7 8 9\n1e999 nan 1e-999\n", &scrambled] {
        let output = lab.piping("check spec.toml", log.as_bytes());
        assert_eq!(output.code, Some(2), "{}", output.stdout);
        assert_has(&output.stderr, &["--pattern"]);
    }
    assert_eq!(lab.piping("check spec.toml --pattern 'b {w2} {} c {w0} a {w1}'", scrambled.as_bytes()).code, Some(0));
    assert_has(&lab.piping("check spec.toml --pattern '{w0} {w1}'", b"").stderr, &["no {w2}"]);
}

#[test]
fn every_neurons_own_steps_follow_and_another_rate_does_not() {
    for neuron in
        ["perceptron", "sign", "sigmoid", "tanh", "adaline", "linear", "radial", "instar", "wta", "hebb", "oja"]
    {
        let lab = Lab::new();
        lab.ok(&format!("new . --variant {neuron}-7"));
        let eta = lab.read("lab.toml").parse::<toml::Table>().unwrap()["eta"].to_string().parse::<f64>().unwrap();
        lab.ok("run lab.toml -o out --set figures=[]");
        let log = if lab.path("out/main/steps.csv").exists() { "out/main/steps.csv" } else { "out/main/trace.csv" };
        assert_has(&lab.ok(&format!("check lab.toml {log}")).stdout, &["follows"]);
        let wrong = lab.ends_with(1, &format!("check lab.toml {log} --json --set eta={}", eta * 1.25)).stdout;
        assert_has(&wrong, &["other-eta"]);
    }
}

#[test]
fn steps_csv_has_each_update_and_a_report_checks_the_log_that_it_names() {
    let (lab, work) = (Lab::new(), Homework { is_online: true, ..plain() });
    let rows = work.train(true);
    lab.write("log.txt", printed(&rows, 1, 6, true).replace("epoch", "<b>"));
    lab.run(&format!("log = 'log.txt'\nfigures = []\n{}", work.spec(true)), "");
    let steps = lab.rows("out/main/steps.csv");
    assert_eq!(steps.len(), 240);
    for (at, (step, w)) in steps.iter().zip(&rows[1..]).enumerate() {
        assert_eq!([step.number("cycle"), step.number("sample")], [(at / 4 + 1) as f64, (at % 4 + 1) as f64]);
        (0..3).for_each(|j| step.assert_near(&format!("w{j}"), w[j], 1e-12));
    }
    assert_has(&lab.prose("out"), &["The log follows the spec in all 240 steps that were checked."]);
    lab.ok("verify out");
}

#[test]
fn an_error_without_its_half_is_a_remark() {
    let (lab, work) = (Lab::new(), plain());
    for factor in [1.0, 2.0] {
        let line =
            |w: &[f64; 3]| format!("E = {:.5}, w = {:.6} {:.6} {:.6}\n", factor * work.error(*w), w[0], w[1], w[2]);
        let checked = check(&lab, &work.spec(true), &work.train(false).iter().map(line).collect::<String>()).unwrap();
        assert_eq!((checked.verdict(), checked.text.contains('½')), ("follows", factor == 2.0));
    }
}

#[test]
fn mistakes_in_the_inputs_are_named() {
    let (lab, right) = (Lab::new(), plain());
    let samples =
        vec![[0.31, 141.7, 0.0], [0.57, 163.9, 0.0], [2.23, 52.1, 1.0], [1.79, -97.3, 1.0], [1.13, 12.9, 1.0]];
    let raw = Homework { samples: samples.clone(), eta: 0.05, start: [0.1, -0.02, 0.003], ..right };
    let spec = raw.spec(true).replace("dataset =", "dataset.standardize = true\ndataset.rows =");
    let mean = [0, 1].map(|j| samples.iter().map(|x| x[j]).sum::<f64>() / 5.0);
    let deviation = |divisor: f64| {
        [0, 1].map(|j| (samples.iter().map(|x| (x[j] - mean[j]) * (x[j] - mean[j])).sum::<f64>() / divisor).sqrt())
    };
    let ([w0, w1, w2], [s1, s2]) = (raw.start, deviation(5.0));
    let standardized = |m: [f64; 2], s: [f64; 2]| Homework {
        samples: samples.iter().map(|x| [(x[0] - m[0]) / s[0], (x[1] - m[1]) / s[1], x[2]]).collect(),
        start: [w0 + w1 * mean[0] + w2 * mean[1], w1 * s1, w2 * s2],
        ..raw.clone()
    };
    let four_digits = |values: [f64; 2]| values.map(|value| format!("{value:.3e}").parse().unwrap());
    for (work, said) in [
        (standardized(mean, deviation(5.0)), "follows the spec"),
        (standardized(mean, deviation(4.0)), "computed with n − 1"),
        (standardized(four_digits(mean), four_digits(deviation(5.0))), "rounded to four digits"),
        (raw.clone(), "used as they are"),
    ] {
        assert_has(&check(&lab, &spec, &printed(&work.train(false), 1, 7, true)).unwrap().text, &[said]);
    }
    let cut = Homework { samples: plain().samples.iter().map(|x| x.map(f64::trunc)).collect(), ..plain() };
    assert_has(
        &check(&lab, &plain().spec(true), &printed(&cut.train(false), 1, 6, true)).unwrap().text,
        &["cut to whole numbers"],
    );
}

#[test]
fn a_log_with_an_unknown_mistake_is_read_as_what_it_is_nearest_to() {
    let (lab, right) = (Lab::new(), Homework { is_online: true, start: [0.1234, -0.2345, 0.3456], ..plain() });
    let mut mistyped = right.clone();
    mistyped.samples[2][1] = 0.8;
    for (by_update, cadence) in [(false, "after each cycle"), (true, "after each sample")] {
        let checked = check(&lab, &right.spec(true), &printed(&mistyped.train(by_update), 1, 6, true)).unwrap();
        assert_has(&checked.text, &[cadence, "No known mistake"]);
    }
}

#[test]
fn a_run_says_when_the_log_that_its_spec_names_is_wrong_or_short() {
    let (lab, work) = (Lab::new(), Homework { is_online: true, ..plain() });
    let spec = format!("log = 'log.txt'\nfigures = []\n{}", work.spec(true));
    lab.write("log.txt", printed(&Homework { mistake: "bias-not-learned", ..work.clone() }.train(true), 1, 6, true));
    assert_has(&lab.run(&spec, "").stderr, &["log.txt: The log leaves the spec at line 4"]);
    assert_has(&lab.prose("out"), &["epoch 1: E=", "done, 0 mistakes"]);
    for (rows, place) in [(4, "within the first cycle"), (11, "after cycle 2")] {
        let checked = check(&lab, &spec, &printed(&work.train(true)[..rows], 1, 6, true)).unwrap();
        assert_has(&checked.remarks.join(" "), &[place, "stops after cycle 60"]);
    }
}

#[test]
fn on_a_long_table_right_programs_follow_and_mistakes_are_named() {
    let (lab, mut missed) = (Lab::new(), Vec::new());
    for (at, (work, how)) in cases(60).enumerate() {
        let shifted = |k: usize| {
            let [x1, x2, d] = work.samples[k % work.samples.len()];
            [x1 + (k * 37 % 100) as f64 / 200.0, x2 - (k * 53 % 100) as f64 / 200.0, d]
        };
        let cycles = if how.by_update { 2 } else { work.cycles };
        let right = Homework { samples: (0..300).map(shifted).collect(), eta: work.eta / 20.0, cycles, ..work.clone() };
        let how = Printing { decimals: 6, ..how };
        let verdict = checked(&lab, &right, &how).map(|checked| checked.verdict());
        assert_eq!(verdict, Some("follows"), "{at} {work:?} {how:?}");

        let mistake = ["bias-not-learned", "other-eta", "mean-not-sum"][at % 3];
        let named = checked(&lab, &Homework { mistake, ..right }, &how).and_then(|checked| checked.wrong);
        let named = named.map(|wrong| wrong.cause.name());
        missed.extend((named != Some(mistake)).then(|| {
            format!("{at}: {mistake} as {named:?} {:?} {:?} {} {how:?}", work.neuron, work.rate, work.shuffles)
        }));
    }
    assert!(missed.len() <= 3, "of 60: {missed:#?}");
}

#[test]
fn the_search_for_a_reading_of_many_weights_ends_with_its_limit() {
    let lab = Lab::new();
    let row = |k: u32| {
        (0..101_u32).map(|j| if j == 100 { k % 2 } else { (k * 31 + j * j * 7 + k * j) % 5 }).collect::<Vec<_>>()
    };
    let spec = format!("neuron = 'sigmoid'\ninit = [0, 0]\ndataset = {:?}\n", (0..200).map(row).collect::<Vec<_>>());
    let line = |k: u32| {
        (0..140).map(|j| format!("0.{:06} ", (k * 7919 + j * j * 104_729) % 1_000_000)).collect::<String>() + "\n"
    };
    assert!(check(&lab, &spec, &(0..50).map(line).collect::<String>()).is_none());
}

/// Three classes with a neuron each, all from one start; and the spec that asks for them.
fn three_neurons(work: &Homework, gives_start: bool) -> ([Homework; 3], String) {
    let labelled = |label: &dyn Fn(usize) -> f64| {
        let samples = work.samples.iter().enumerate().map(|(k, x)| [x[0], x[1] + (k % 3) as f64 - 1.0, label(k % 3)]);
        Homework { samples: samples.collect(), ..work.clone() }
    };
    ([0, 1, 2].map(|own| labelled(&|class| f64::from(class == own))), labelled(&|class| class as f64).spec(gives_start))
}

const ARRANGEMENTS: usize = 6;

/// The rows of several neurons, as programs arrange them.
fn arranged(rows: &[Vec<[f64; 3]>], arrangement: usize) -> String {
    let weights = |neuron: usize, step: usize| {
        rows[neuron][step.min(rows[neuron].len() - 1)].map(|w| format!("{w:.6}")).join(" ")
    };
    let in_turn = |line: &dyn Fn(usize, usize) -> String| -> String {
        (0..rows.iter().map(Vec::len).max().unwrap())
            .flat_map(|step| (0..rows.len()).map(move |neuron| line(neuron, step)))
            .collect()
    };
    let is_last = |neuron: usize| neuron + 1 == rows.len();
    match arrangement {
        0 => in_turn(&|n, step| format!("epoch {step}, neuron {n}: {}\n", weights(n, step))),
        1 => in_turn(&|n, step| format!("{}: {}\n", ["red", "green", "blue"][n], weights(n, step))),
        2 => in_turn(&|n, step| format!("{}{}", weights(n, step), if is_last(n) { "\n" } else { " | " })),
        3 => in_turn(&|n, step| {
            format!("{} {}\n", if n == 0 { format!("step {step}") } else { " ".into() }, weights(n, step))
        }),
        4 => rows.iter().map(|rows| printed(rows, 1, 6, true)).collect(),
        _ => rows.iter().rev().map(|rows| printed(rows, 0, 6, false)).collect(),
    }
}

#[test]
fn each_of_several_neurons_is_found_and_checked() {
    let (lab, mut planted, mut missed) = (Lab::new(), 0, Vec::new());
    for (at, (work, how)) in cases(72).filter(|(work, _)| !work.shuffles).enumerate() {
        let (arrangement, gives_start) = (at % ARRANGEMENTS, how.gives_start || at % ARRANGEMENTS == 5);
        let (neurons, spec) = three_neurons(&work, gives_start);
        let rows = neurons.each_ref().map(|neuron| neuron.train(how.by_update));
        // A start that makes no mistake never moves, and a log of constants proves nothing.
        if rows.iter().any(|rows| rows.last() == Some(&work.start)) {
            continue;
        }
        let right = check(&lab, &spec, &arranged(&rows, arrangement));
        assert_eq!(right.as_ref().map(CheckedLog::verdict), Some("follows"), "{arrangement} {work:?} {right:?}");

        // The weights of the others must not be taken for a wrong training of the one that is not printed.
        assert!(at >= 18 || check(&lab, &spec, &arranged(&rows[..2], arrangement)).is_none(), "{arrangement} {work:?}");

        let mistake = ["bias-not-learned", "mean-not-sum", "other-eta"][at / ARRANGEMENTS % 3];
        let is_wrong = |neuron: usize| at % 5 < 2 || neuron == at % 5 - 2;
        let made = |neuron: usize| Homework {
            mistake: if is_wrong(neuron) { mistake } else { "" },
            ..neurons[neuron].clone()
        };
        let wrong =
            check(&lab, &spec, &arranged(&[0, 1, 2].map(|neuron| made(neuron).train(how.by_update)), arrangement));
        let named = wrong.and_then(|checked| checked.wrong).map(|wrong| wrong.cause.name());
        planted += 1;
        missed.extend((named != Some(mistake)).then(|| format!("{at}: {mistake} as {named:?} in {arrangement}")));
    }
    assert!(planted > 50 && missed.len() * 20 <= planted, "of {planted}: {missed:#?}");
}

#[test]
fn the_neuron_that_goes_wrong_is_named_with_its_own_target() {
    let samples = (0..9).map(|k| [f64::from(k * k % 7) / 4.0, f64::from(k) / 8.0, 0.0]).collect();
    let (neurons, spec) = three_neurons(&Homework { is_online: true, samples, ..plain() }, true);
    let mut rows = neurons.map(|neuron| neuron.train(true));
    // Sample 5 of the second cycle is of the second class.
    rows[1][14][2] += 0.01;
    let checked = check(&Lab::new(), &spec, &arranged(&rows, 0)).unwrap();
    assert_eq!(checked.wrong.map(|wrong| wrong.line), Some(3 * 14 + 2));
    assert_has(&checked.text, &["the one for “1”", "Cycle 2, sample 5", "d = 1,"]);
}
