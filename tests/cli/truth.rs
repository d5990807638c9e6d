//! Each sentence about a random problem is checked by running it, or against an independent calculation.

use std::collections::BTreeMap;

use crate::problems::{Dice, Kind, Problem};
use crate::support::{Lab, Row};

/// What the program said, and how often each kind of claim has come up.
#[derive(Default)]
struct Claims {
    text: String,
    context: String,
    seen: BTreeMap<&'static str, usize>,
}

/// The numbers in a text, as English pages write them.
fn numbers(text: &str) -> Vec<f64> {
    let plain =
        |digit: char| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().position(|own| own == digit).map_or(digit, |at| (b'0' + at as u8) as char);
    let text = text.replace("·10", "e").replace(" 10⁻", " 1e⁻");
    let text: String = text.replace(['⁻', '−'], "-").replace(',', "").chars().map(plain).collect();
    text.split([' ', '(', ')', ';', '%', ':', '\n'])
        .filter_map(|word| word.trim_end_matches('.').parse().ok())
        .collect()
}

impl Claims {
    /// `is_true` gets the numbers that follow the words.
    #[track_caller]
    fn check(&mut self, words: &'static str, is_true: impl FnOnce(&[f64]) -> bool) {
        let count = self.seen.entry(words).or_default();
        if let Some((_, rest)) = self.text.split_once(words) {
            *count += 1;
            assert!(is_true(&numbers(rest)), "{words:?} is false in:\n{}\n{}", self.text, self.context);
        }
    }

    fn assert_all_came_up(&self) {
        assert!(self.seen.values().all(|&count| count > 0), "{:#?}", self.seen);
    }
}

fn is_near(printed: f64, value: f64) -> bool {
    (printed - value).abs() <= 6e-3 * value.abs() + 1e-9
}

/// No fit is good that a plain descent beats by more than the allowed gap.
fn could_be_good(problem: &Problem, run: &Row) -> bool {
    let least = problem.attainable();
    run.text("misclassified") == "0" || problem.error(run) <= least + 0.0501 * (problem.baseline() - least)
}

fn check_training(lab: &Lab, problem: &Problem, claims: &mut Claims) {
    let (run, trace) = (lab.rows("out/summary.csv").remove(0), lab.rows("out/main/trace.csv"));
    let errors: Vec<_> = trace.iter().map(|row| row.number("error")).collect();
    let (early, late) = errors.split_at((errors.len() - 1) * 4 / 5 + 1);
    let lowest = |errors: &[f64]| errors.iter().copied().fold(f64::INFINITY, f64::min);
    let (error, is_perceptron) = (run.number("error"), claims.context.contains("perceptron"));
    if run.text("status") != "diverged" && !is_perceptron {
        assert!((problem.error(&run) - error).abs() <= 1e-6 * (1.0 + error), "{run:?}\n{}", claims.context);
        let is_least = |least: f64| {
            least <= problem.attainable() * 1.006 + 1e-3
                && (problem.kind != Kind::Regression || is_near(least, problem.attainable()))
        };
        let are_right = |n: &[f64]| is_near(n[0], error) && is_least(n[1]) && is_near(n[2], problem.baseline());
        claims.check("This is a good fit: E =", |n| are_right(n) && could_be_good(problem, &run));
        claims.check("the best found for this neuron: E =", |n| {
            are_right(&[n[0], n[0], n[1]]) && could_be_good(problem, &run)
        });
        claims.check("can do markedly better: E =", |n| are_right(n) && error - n[1] > 0.049 * (n[2] - n[1]));
    }
    let recalls = [0.0, 1.0].map(|class| problem.recall(&run, class));
    claims.check("” makes", |n| n[0] == recalls[0][1].min(recalls[1][1]) as f64);
    let [first, second] = recalls.map(|[right, count]| match right {
        0 => "none".into(),
        _ if right == count => format!("all {count}"),
        _ => format!("{right} of {count} ({}%)", (100.0 * (right as f64 / count as f64)).round()),
    });
    let has_recalls = claims.text.contains(&format!("(its recall): class 0, {first}; class 1, {second}."));
    claims.check("Right answers in each class", |_| has_recalls);
    let has_ends = |n: &[f64]| is_near(n[0], errors[0]) && is_near(n[1], error);
    claims.check("E fell from", |n| has_ends(n) && error < errors[0]);
    claims.check("E rose from", |n| has_ends(n) && error > errors[0]);
    claims.check("No straight line separates", |_| !problem.is_separable());
    claims.check("The classes can be separated", |_| problem.is_separable());
    claims.check("nothing to learn", |_| problem.trend() < 3.8);
    claims.check("still falling", |_| error < lowest(early));
    claims.check("has stopped falling", |_| lowest(late) > lowest(early) * (1.0 - 2e-4));
    claims.check("badly scaled", |_| problem.kind == Kind::BadlyScaled);
    claims.check("above the stability limit 2/λ =", |n| {
        // A regression has one minimum, so a rate on each side of the limit tells.
        let keeps_still = |factor: f64| {
            let flags = format!(
                "--set eta={} --set stop=cycles --set max_cycles=3000 --set max_evaluations=auto",
                n[0] * factor
            );
            lab.ok(&format!("run spec.toml -o other {flags}"));
            let trace = lab.rows("other/main/trace.csv");
            trace.iter().rev().take(20).all(|row| row.number("error") <= problem.attainable() * 1.0001)
        };
        problem.kind != Kind::Regression || (keeps_still(0.95) && !keeps_still(1.05))
    });
    let flags =
        claims.text.split_once("To repeat it, add:").map(|(_, rest)| rest.lines().next().unwrap().trim().to_owned());
    claims.check("A trial with other settings did better", |n| {
        lab.ok(&format!("run spec.toml -o other {}", flags.unwrap()));
        let after = lab.rows("other/summary.csv").remove(0);
        let misfit = |run: &Row| {
            run.text(if problem.kind == Kind::Regression { "error" } else { "misclassified" })
                .parse()
                .unwrap_or(f64::INFINITY)
        };
        let is_success = |run: &Row| ["converged", "finished"].contains(&run.text("status"));
        let has_gained = misfit(&after) < misfit(&run)
            || after.number("error") < error
            || (is_success(&after) && (!is_success(&run) || after.number("evaluations") < run.number("evaluations")));
        let is_no_worse = run.text("status") == "diverged" || misfit(&after) <= 1.001 * misfit(&run);
        n[0] == after.number("cycles") && is_near(n[1], after.number("error")) && has_gained && is_no_worse
    });
}

#[test]
fn what_is_said_of_a_training_is_true() {
    let (lab, mut dice, mut claims) = (Lab::new(), Dice::new(1), Claims::default());
    let (mut noisy, mut seen_through) = (0, 0);
    for number in 0..300 {
        let problem = Problem::nth(number, &mut dice);
        let settings = [
            dice.pick(&["", "", "eta = 0.001", "eta = 0.1", "eta = 6"]),
            dice.pick(&["", "", "max_cycles = 30", "max_cycles = 400"]),
            dice.pick(&[
                "",
                "",
                "",
                "mode = 'online'",
                "batch = 8",
                "eps = 0.5",
                "init = [-9, 9]",
                "strategy = 'adam+cosine'",
            ]),
        ];
        let mut spec = format!("{}figures = []\n{}\n", problem.spec(), settings.join("\n"));
        if number % 5 == 0 && problem.kind != Kind::Regression {
            spec = spec.replace("sigmoid", "perceptron").replace("eps = 0.5", "").replace("adam+", "");
        }
        lab.run(&spec, "");
        (claims.text, claims.context) = (lab.prose("out"), spec);
        let conclusions = claims.text.rfind("Conclusion").unwrap_or(0);
        claims.text.drain(..conclusions);
        check_training(&lab, &problem, &mut claims);
        noisy += usize::from(problem.kind == Kind::Noise);
        seen_through += usize::from(problem.kind == Kind::Noise && claims.text.contains("nothing to learn"));
    }
    claims.assert_all_came_up();
    assert!(10 * seen_through >= 8 * noisy, "noise is recognised {seen_through} times in {noisy}");
}

/// Runs the last command in the text, and checks that it gives one of these rows.
fn assert_repeats_a_row(lab: &Lab, text: &str, rows: &[&Row]) {
    lab.ok(&format!(
        "{} --set figures=[]",
        text.lines().rev().find_map(|line| line.strip_prefix("neuronlab ")).unwrap()
    ));
    let single = lab.rows("reports/spec-best/summary.csv").remove(0);
    let is_same = |row: &&Row| {
        ["status", "evaluations", "error", "final_w1"].iter().all(|column| row.text(column) == single.text(column))
    };
    assert!(rows.iter().any(is_same), "{text}\n{single:?}");
}

#[test]
fn what_is_said_of_a_sweep_is_true() {
    let (lab, mut dice, mut claims) = (Lab::new(), Dice::new(2), Claims::default());
    for number in 0..60 {
        let problem = Problem::nth(number, &mut dice);
        let extra = dice.pick(&[
            "",
            "",
            "mode = 'online'",
            "strategy = 'momentum'",
            "objective = 'error'",
            "control.folds = 4",
        ]);
        let spec = format!(
            "{}max_cycles = 300\n{extra}\n[sweep]\neta = [1e-5, 1e-3, 0.01, 0.1, 1, 10, 100]\nseed = [0, 1, 2]",
            problem.spec()
        );
        let output = lab.run(&spec, "");
        (claims.text, claims.context) = (output.stdout + &output.stderr, spec);
        let (runs, best) = (lab.rows("out/main/runs.csv"), lab.rows("out/main/best.csv").remove(0));
        let is_solved = |run: &Row| run.text("solved") == "true";
        assert!(runs.iter().filter(|run| is_solved(run)).all(|run| could_be_good(&problem, run)), "{}", claims.context);
        assert!(runs.iter().filter(|run| run.ending() == ("converged", "0")).all(is_solved));

        let at = |eta: f64| runs.iter().filter(|run| run.number("eta") == eta).collect::<Vec<_>>();
        let solved_at = |eta: f64| at(eta).into_iter().filter(|run| is_solved(run)).count();
        let median = |eta: f64, column: &str| {
            let mut values: Vec<_> =
                at(eta).iter().map(|run| run.text(column).parse::<f64>().unwrap_or(f64::INFINITY)).collect();
            values.sort_by(|a, b| a.abs().total_cmp(&b.abs()));
            values[1].abs()
        };
        let (rates, text) = (|| runs.iter().map(|run| run.number("eta")), claims.text.clone());
        let is_named = |eta: f64| {
            assert_repeats_a_row(&lab, &text, &at(eta));
            eta == best.number("eta") && best.number("median_error") == median(eta, "error")
        };
        let is_least = |eta: f64, column| {
            rates().all(|other| median(eta, column) <= median(other, column) || median(other, column).is_nan())
        };
        claims.check("The recommended setting is η =", |n| {
            let is_sound = |&eta: &f64| solved_at(eta) >= solved_at(n[0]) && eta <= n[0];
            let closest = rates().filter(is_sound).map(|eta| median(eta, "error")).fold(f64::INFINITY, f64::min);
            is_named(n[0]) && solved_at(n[0]) > 0 && median(n[0], "error") <= closest + 0.0101 * problem.baseline()
        });
        claims.check("The closest fit comes with η =", |n| is_named(n[0]) && is_least(n[0], "error"));
        claims.check("On the control samples, η =", |n| is_named(n[0]) && is_least(n[0], "control_error"));
        claims.check("A good fit is reached with", |n| n[0] == solved_at(best.number("eta")) as f64);
        claims.check("All 3 seeds give a good fit", |_| solved_at(best.number("eta")) == 3);
        if text.contains("No seed gives a good fit") || text.contains("No setting gives a good fit") {
            assert_eq!(solved_at(best.number("eta")), 0, "{text}");
        }
        assert!(!text.contains("No run of the sweep") || !runs.iter().any(is_solved), "{text}");
        assert!(!text.contains("Every run of the sweep") || runs.iter().all(is_solved), "{text}");
        claims.check("Every rate tried from η =", |n| {
            rates().filter(|eta| (n[0]..=n[1]).contains(eta)).all(|eta| solved_at(eta) == 3)
        });
        claims.check("The working range ends between η =", |n| {
            solved_at(n[0]) > solved_at(n[1]) && is_near(n[1], 10.0 * n[0])
        });
        claims.check("In all,", |n| n[0] == runs.iter().filter(|run| is_solved(run)).count() as f64);
        claims.check("nothing to learn", |_| problem.trend() < 3.8 && !text.contains("neuronlab run"));
    }
    claims.assert_all_came_up();
}

#[test]
fn what_is_said_of_a_comparison_is_true() {
    let (lab, mut dice, mut claims) = (Lab::new(), Dice::new(3), Claims::default());
    for number in 0..24 {
        let problem = Problem::nth(number, &mut dice);
        let rivals =
            dice.pick(&["'adagrad', 'levenberg-marquardt'", "'constant', 'cosine'", "'rprop', 'barzilai-borwein'"]);
        let spec = format!("{}[compare]\nstrategies = [{rivals}]\nrepeats = 12\nbudget = 300", problem.spec());
        let output = lab.run(&spec, "");
        (claims.text, claims.context) = (output.stdout + &output.stderr, spec);
        let (runs, table) = (lab.rows("out/main/runs.csv"), lab.rows("out/main/comparison.csv"));
        let solved = runs.iter().filter(|run| run.text("phase") == "scoring" && run.text("solved") == "true");
        assert!(solved.clone().all(|run| problem.error(run) < table[0].number("target") * (1.0 + 1e-6)));
        assert_eq!(table[0].text("leads") == "true", claims.text.contains("clearly the cheapest"));
        if !claims.text.contains("nothing to learn") {
            assert_repeats_a_row(
                &lab,
                &claims.text,
                &solved.filter(|run| run.text("strategy") == table[0].text("strategy")).collect::<Vec<_>>(),
            );
        }
        claims.check("clearly the cheapest", |_| {
            lab.ok("run spec.toml -o other --set seed=1000");
            lab.rows("other/main/comparison.csv")[0].text("strategy") == table[0].text("strategy")
        });
        claims.check("no clear winner", |_| table.iter().all(|row| row.text("leads") == "false"));
        claims.check("nothing to learn", |_| problem.trend() < 3.8);
    }
    claims.assert_all_came_up();
}
