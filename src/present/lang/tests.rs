use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use super::*;
use crate::math::neuron::NeuronKind;
use crate::math::train::strategy::StrategyKind;
use crate::math::train::{Status, Stop};

/// Each message's variables.
fn messages(lang: Lang) -> BTreeMap<&'static str, BTreeSet<&'static str>> {
    let (mut messages, mut id) = (BTreeMap::<_, BTreeSet<_>>::new(), "");
    for line in lang.source().lines().filter(|line| !line.starts_with('#') && !line.is_empty()) {
        id = line.split_once(" = ").filter(|_| !line.starts_with(' ')).map_or(id, |(id, _)| id);
        messages.entry(id).or_default().extend(line.split("{ $").skip(1).filter_map(|rest| rest.split(' ').next()));
    }
    messages
}

fn all_text(folder: &Path) -> String {
    let entries = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    entries
        .map(|path| if path.is_dir() { all_text(&path) } else { std::fs::read_to_string(path).unwrap_or_default() })
        .collect()
}

#[test]
fn every_language_has_every_message_with_the_same_variables() {
    let english = messages(Lang::English);
    for &lang in Lang::ALL {
        assert_eq!(messages(lang), english, "{lang:?}");
        for (id, variables) in &english {
            let arguments: Vec<_> = variables.iter().map(|&name| (name, &3_usize as &dyn Argument)).collect();
            assert!(lang.try_message(id, &arguments).is_some_and(|text| !text.contains("{$")), "{lang:?}: {id}");
        }
    }
}

#[test]
fn every_message_that_is_asked_for_exists() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let (code, known) = (
        (all_text(&root.join("src")) + &all_text(&root.join("templates"))).replace([' ', '\n'], ""),
        messages(Lang::English),
    );
    let asked: Vec<_> = ["say!(lang,\"", "t(id=\""]
        .iter()
        .flat_map(|call| code.split(call).skip(1))
        .filter_map(|rest| rest.split('"').next())
        .collect();
    let missing: Vec<_> = asked
        .iter()
        .filter(|id| !known.contains_key(*id) && id.chars().all(|c| c.is_ascii_lowercase() || c == '-'))
        .collect();
    assert!(asked.len() > 300 && missing.is_empty(), "{missing:?}");

    let named = [
        ("neuron", &NeuronKind::names()),
        ("neuron-title", &NeuronKind::names()),
        ("strategy", &StrategyKind::names()),
        ("stop", &Stop::names()),
        ("stop-name", &Stop::names()),
        ("status", &Status::names()),
        ("meaning", &Status::names()),
        ("outcome", &Status::names()),
    ];
    for (prefix, names) in named {
        names
            .iter()
            .for_each(|name| assert!(known.contains_key(format!("{prefix}-{name}").as_str()), "{prefix}-{name}"));
    }
}

#[test]
fn plurals_and_numbers_follow_the_language() {
    let cycles = |lang: Lang| {
        [1_u64, 2, 5, 11, 21, 22, 10_000]
            .map(|count| say!(lang, "budget-cycles", count = count).replace('\u{a0}', "_"))
            .join(", ")
    };
    assert_eq!(cycles(Lang::English), "1 cycle, 2 cycles, 5 cycles, 11 cycles, 21 cycles, 22 cycles, 10,000 cycles");
    assert_eq!(cycles(Lang::Russian), "1 цикл, 2 цикла, 5 циклов, 11 циклов, 21 цикл, 22 цикла, 10_000 циклов");
    assert_eq!(cycles(Lang::Polish), "1 cykl, 2 cykle, 5 cykli, 11 cykli, 21 cykli, 22 cykle, 10_000 cykli");
    assert_eq!(
        [-4.19201, 0.000_585_937_5, 1.25e-7, 123_456.7].map(|value| Lang::Russian.number(value, 3)),
        ["−4,19", "0,000586", "1,25·10⁻⁷", "123457"]
    );
}

#[test]
fn nouns_agree_with_fractions() {
    let cycles =
        |lang: Lang| [1.0, 1.5, 2.0, 5.5, 21.0].map(|count| say!(lang, "budget-cycles", count = Amount(count)));
    assert_eq!(cycles(Lang::English), ["1 cycle", "1.5 cycles", "2 cycles", "5.5 cycles", "21 cycles"]);
    assert_eq!(cycles(Lang::Russian), ["1 цикл", "1,5 цикла", "2 цикла", "5,5 цикла", "21 цикл"]);
    assert_eq!(cycles(Lang::Polish), ["1 cykl", "1,5 cyklu", "2 cykle", "5,5 cyklu", "21 cykli"]);
    assert_eq!(say!(Lang::English, "budget-cycles", count = Amount(1e300)), "10³⁰⁰ cycles");
}

#[test]
fn shares_settings_and_lists_read_as_a_person_writes_them() {
    assert_eq!(
        [0.0, 0.000_04, 0.005, 0.01, 0.333, 0.99, 0.994, 0.999_96, 1.0].map(|share| Lang::English.percent(share)),
        ["0%", "0.004%", "0.5%", "1%", "33%", "99%", "99.4%", "99.996%", "100%"]
    );
    assert_eq!(
        [6.309_573_444_8, 14.520_000_000_000_001, 1.022_329_1].map(|value| Lang::Polish.given(value)),
        ["6,30957", "14,52", "1,0223291"]
    );
    let and = |lang: Lang, items: &[&str]| lang.and_at_most(3, items.iter().map(|&item| item.to_owned()));
    assert_eq!(and(Lang::English, &["a"]), "a");
    assert_eq!(and(Lang::English, &["a", "b", "c", "d"]), "a, b, c, …");
    assert_eq!(and(Lang::Polish, &["adam", "rprop", "cosine"]), "adam, rprop i cosine");
    assert_eq!(and(Lang::Russian, &["0", "1", "2"]), "0, 1 и 2");
    assert_eq!(and(Lang::Russian, &["1", "2", "0,5"]), "1; 2 и 0,5");
}

#[test]
fn every_built_in_formula_is_valid_latex() {
    let neurons = NeuronKind::ALL.iter().map(|neuron| neuron.about());
    let rules = neurons.clone().filter_map(|about| {
        if let crate::math::neuron::Learning::Own { rule, .. } = about.learning { Some(rule) } else { None }
    });
    let stops =
        Stop::ALL.iter().flat_map(|stop| crate::math::train::Mode::ALL.iter().filter_map(|&mode| stop.formula(mode)));
    let formulas = neurons
        .flat_map(|about| about.formulas)
        .chain(StrategyKind::ALL.iter().flat_map(|strategy| strategy.about().formulas))
        .copied();
    formulas
        .chain(rules)
        .chain(stops)
        .for_each(|latex| assert!(crate::present::page::math::own(latex).starts_with("<math"), "{latex}"));
}
