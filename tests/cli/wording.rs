//! Many reports in every language, searched for what a person would not write.

use std::collections::BTreeSet;

use crate::problems::{Dice, Problem};
use crate::support::Lab;

/// The page's text with a line for each paragraph and cell, and without what is to be typed or is a formula.
fn passages(page: &str) -> Vec<String> {
    let body = &page[page.find("<body").unwrap()..page.find("id=\"source\"").unwrap()];
    let (mut text, mut skipped) = (String::new(), None);
    for (tag, rest) in body.split('<').filter_map(|part| part.split_once('>')) {
        let name = tag.split(' ').next().unwrap();
        match skipped {
            None if ["script", "code", "math", "nav", "h1", "h2", "h3"].contains(&name) => skipped = Some(name),
            Some(open) if name.strip_prefix('/') == Some(open) => skipped = None,
            _ => {}
        }
        if ["p", "td", "th", "dt", "dd", "li", "caption", "figcaption"].contains(&name) {
            text.push('\n');
        }
        text.push_str(if skipped.is_none() { rest } else { "" });
    }
    text.replace('\u{a0}', " ").lines().map(str::to_owned).collect()
}

fn is_number(word: &str) -> bool {
    word.starts_with(|c: char| c.is_ascii_digit()) && !word.contains(char::is_alphabetic)
}

/// Which form a Russian or Polish noun takes after this numeral: as after 1, 2 or 5, or after a fraction.
fn form_after(numeral: &str, lang: &str) -> Option<usize> {
    let Ok(count) = numeral.parse::<u64>() else { return numeral.replace(',', ".").parse::<f64>().ok().map(|_| 3) };
    Some(match (count % 10, count % 100) {
        _ if count == 1 => 0,
        (_, 11..=14) => 2,
        (1, _) if lang == "ru" => 0,
        (2..=4, _) => 1,
        _ => 2,
    })
}

const NOUNS: [[&str; 4]; 7] = [
    ["цикл", "цикла", "циклов", "цикла"],
    ["пример", "примера", "примеров", "примера"],
    ["вычисление", "вычисления", "вычислений", "вычисления"],
    ["ошибка", "ошибки", "ошибок", "ошибки"],
    ["cykl", "cykle", "cykli", "cyklu"],
    ["obliczenie", "obliczenia", "obliczeń", "obliczenia"],
    ["pomyłka", "pomyłki", "pomyłek", "pomyłki"],
];

/// These put the noun after a numeral into another case.
const PREPOSITIONS: [&str; 9] = ["из", "после", "у", "У", "по", "z", "po", "Po", "ciągu"];

fn disagrees(before: &str, numeral: &str, noun: &str, lang: &str) -> bool {
    match lang {
        "en" => {
            let is_counted = ["cycle", "sample", "mistake", "evaluation", "seed", "run", "input", "dataset", "step"]
                .contains(&noun.trim_end_matches('s'));
            is_counted && is_number(numeral) && before != "the" && (numeral == "1") == noun.ends_with('s')
                || is_counted && [before, numeral] == ["the", "1"]
        }
        _ if PREPOSITIONS.contains(&before) => false,
        _ => form_after(numeral, lang)
            .is_some_and(|form| NOUNS.iter().any(|forms| forms.contains(&noun) && forms[form] != noun)),
    }
}

/// The kinds of fault in one passage.
fn faults(passage: &str, lang: &str) -> BTreeSet<&'static str> {
    let bare = passage.split(' ').filter(|word| !word.is_empty());
    let words: Vec<_> = bare.map(|word| word.trim_matches(['(', ')', '[', ']', '.', ',', ';', ':'])).collect();
    let is_of = |word: &str| ["of", "из", "z"].contains(&word);
    let is_to = |word: &str| ["to", "до", "do", "–"].contains(&word);
    let is_mistake = |word: &str| ["mistake", "ошиб", "pomył"].iter().any(|stem| word.starts_with(stem));
    let is_english =
        |word: &&str| ["the", "of", "and", "with", "cycles", "true", "false", "cross-entropy"].contains(word);
    let digits = |run: &str| run.replace(['.', ','], "").trim_matches('0').len();

    let mut found = BTreeSet::new();
    let mut note = |fault, is_there| found.extend(Some(fault).filter(|_| is_there));
    for at in 0..words.len() {
        let word = |offset: usize| words.get(at + offset).copied().unwrap_or_default();
        let whole = if word(2) == "the" { word(3) } else { word(2) };
        let ends = word(0).split_once('–').filter(|(low, _)| is_number(low));
        let before = at.checked_sub(1).map_or("", |before| words[before]);
        note("all of a whole, in numbers", is_number(word(0)) && is_of(word(1)) && word(0) == whole);
        note("none, in numbers", word(0) == "0" && (is_of(word(1)) || is_mistake(word(1))));
        note("all or none, in percents", ["0%", "100%"].contains(&word(0)) && words.len() > 1);
        note("all or none, in percents", ["0", "100"].contains(&word(0)) && word(1) == "%" && words.len() > 2);
        note("a range of one value", is_number(word(0)) && is_to(word(1)) && word(0) == word(2));
        note("a range of one value", ends.is_some_and(|(low, high)| low == high));
        note("a share of one run", ["0/1", "1/1"].contains(&word(0)));
        note("a noun against its numeral", disagrees(before, word(0), word(1), lang));
    }
    let mut numbers = passage.split(|c: char| !c.is_ascii_digit() && !".,".contains(c));
    note("a long number", numbers.clone().any(|run| digits(run) > 8));
    note("a decimal point", lang != "en" && numbers.any(|run| run.trim_matches('.').contains('.')));
    note("English", lang != "en" && words.iter().any(is_english));
    note(
        "a program's signs",
        ["&lt;1%", "&gt;99", " | ", "NaN", "{", "..", " ,", "()"].iter().any(|sign| passage.contains(sign)),
    );
    found
}

#[test]
fn each_kind_of_fault_is_recognised() {
    for (lang, passage) in [
        ("en", "In all, 8 of the 8 runs are solved."),
        ("ru", "Верных ответов: 1 из 1."),
        ("en", "It is reached from 0 of 2 seeds."),
        ("pl", "Wynik: 0 pomyłek."),
        ("en", "It stays first in 100% of the resamples."),
        ("ru", "Она первая в 100 % выборок."),
        ("en", "E went from 0.5 to 0.5."),
        ("en", "Tuning uses the seeds 0–0."),
        ("en", "1/1"),
        ("en", "The share of the 1 seeds."),
        ("ru", "Лимит: 21 циклов."),
        ("pl", "Wynik: 3,5 cykle."),
        ("en", "The target is 14.520000000000001."),
        ("ru", "init = [-0.5, 0.5]"),
        ("pl", "Funkcja straty: cross-entropy"),
        ("en", "It lost &lt;1% of them."),
    ] {
        assert_eq!(faults(passage, lang).len(), 1, "{passage}");
    }
}

/// Small counts and extreme settings, since that is where sentences have their edge cases.
fn settings(number: usize, dice: &mut Dice) -> String {
    let training = dice.pick(&[
        "",
        "max_cycles = 1",
        "max_cycles = 21",
        "stop = 'cycles'\nmax_cycles = 22",
        "max_cycles = 40\ncontrol.folds = 3",
        "max_cycles = 60\ncontrol.split = 0.1",
        "max_cycles = 30\nbatch = 8\nweight_decay = 0.31622776601683794",
        "max_cycles = 50\ninit = [-6.309573444801933, 6.309573444801933]",
    ]);
    let study = match number % 3 {
        0 => dice.pick(&["", "eta = 1e-9", "eta = 6.309573444801933", "eta = 1e4", "w1 = 14.520000000000001"]),
        1 => dice.pick(&[
            "sweep.eta = [0.1]",
            "sweep.seed = [0, 1]",
            "sweep = { eta = [1e-9, 1e-8], seed = [0, 1] }",
            "sweep = { eta = [0.01, 0.0100001, 0.1], seed = [0, 1, 2, 3] }",
            "sweep.eta = { from = 0.001, to = 100, count = 26, log = true }",
            "sweep = { eta = [0.001, 0.1], init = [[-0.5, 0.5], [-1, 1]] }",
            "sweep = { eta = [0.01, 0.1], w1 = { from = 0.1, to = 10, count = 6, log = true } }",
        ]),
        _ => dice.pick(&[
            "compare = { strategies = ['adam'], repeats = 1, budget = 21 }",
            "compare = { strategies = ['adam', 'constant'], repeats = 2, budget = 3, target = 1e-9 }",
            "compare = { strategies = ['adam', 'constant', 'momentum'], repeats = 6, budget = 40 }",
            "compare = { strategies = ['adam', 'cosine'], repeats = 2, budget = 22, objective = 'error' }",
            "compare = { strategies = ['adam', 'constant'], repeats = 5, budget = 30, datasets = ['line.csv', 'plane.csv'] }",
        ]),
    };
    let training = if study.contains("init") { training.replace("init", "# init") } else { training.into() };
    // A training's figures are slow to draw, so only some trainings have them.
    let figures = if [3, 6, 9].contains(&(number % 12)) { "figures = []" } else { "" };
    format!("{training}\n{study}\n{figures}")
}

#[test]
fn no_report_reads_as_if_a_machine_wrote_it() {
    let (lab, mut dice) = (Lab::new(), Dice::new(4));
    let mut found = BTreeSet::new();
    for number in 0..45 {
        let spec = Problem::nth(number / 3, &mut dice).spec() + &settings(number, &mut dice);
        for lang in ["en", "ru", "pl"] {
            lab.run(&spec, &format!("--lang {lang}"));
            let passages = passages(&lab.read("out/index.html"));
            assert!(passages.len() > 20, "{passages:?}");
            for passage in passages {
                found.extend(faults(&passage, lang).into_iter().map(|fault| format!("{fault}: {passage}")));
            }
        }
    }
    assert!(found.is_empty(), "{found:#?}");
}
