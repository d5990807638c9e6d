//! What a column's name says about it, in English, Russian and Polish.

use crate::data::labels::label_key;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heading {
    Absent,
    /// `x`, `x1`
    Input,
    /// `class`, `target`
    Target,
    /// `d` and `y`, which may as well be a diameter and a coordinate.
    TargetLetter,
    /// `d1`, `y_2`, `class_a`
    OneOfTargets,
    /// `id`, `№`
    Identifier,
    /// `n`, `sample`: row numbers, if that is what the column holds.
    Counter,
    Bias,
    Other,
}

const TARGETS: &str = "class classes label labels target category kind species variety outcome output out desired \
    expected diagnosis класс метка цель выход ответ вид klasa etykieta gatunek cel wyjście";
const IDENTIFIERS: &str = "# № id index idx no nr lp l.p name nazwa имя фио название";
const COUNTERS: &str = "n k i j p num number row obs sample example pattern point номер пример numer wzorzec";

pub fn heading(name: Option<&str>) -> Heading {
    let Some(name) = name else { return Heading::Absent };
    // The normal form of `№` is `no`.
    let key = label_key(name);
    let is_in = |list: &str, word: &str| list.split_whitespace().any(|known| known == word);
    let stem = key.trim_end_matches(|c: char| c.is_ascii_digit()).trim_end_matches(['_', ' ', '-']);
    let is_target = |word: &str| is_in(TARGETS, word) || is_in("d y", word);
    let ends_in_id = key.ends_with("_id") || key.ends_with(" id") || name.ends_with("Id") || name.ends_with("ID");
    // `№` in the wrong encoding is some other lone sign.
    let is_lone_sign =
        name.chars().count() == 1 && !name.is_ascii() && !key.contains(|c| matches!(c, 'α'..='ω' | 'а'..='я'));
    match key.as_str() {
        "d" | "y" => Heading::TargetLetter,
        "x0" | "bias" | "const" | "intercept" => Heading::Bias,
        _ if is_in(TARGETS, &key) => Heading::Target,
        _ if is_in("x х", stem) => Heading::Input,
        _ if is_in(IDENTIFIERS, &key) || ends_in_id || key == "unnamed: 0" || key.starts_with("no п") => {
            Heading::Identifier
        }
        _ if is_target(stem) || key.split_once(['_', ' ']).is_some_and(|(head, _)| is_target(head)) => {
            Heading::OneOfTargets
        }
        _ if is_in(COUNTERS, &key) || is_lone_sign => Heading::Counter,
        _ => Heading::Other,
    }
}

/// The pair of words for 0 and 1 that this one belongs to.
pub fn truth_words(word: &str) -> Option<[&'static str; 2]> {
    const PAIRS: [[&str; 2]; 9] = [
        ["false", "true"],
        ["no", "yes"],
        ["n", "y"],
        ["off", "on"],
        ["-", "+"],
        ["нет", "да"],
        ["ложь", "истина"],
        ["nie", "tak"],
        ["fałsz", "prawda"],
    ];
    let key = label_key(word);
    PAIRS.into_iter().find(|pair| pair.contains(&key.as_str()))
}

pub fn names_a_total(word: &str) -> bool {
    const WORDS: &str = "total totals sum mean average итого всего сумма среднее razem suma średnia ogółem";
    let key = label_key(word);
    WORDS.split_whitespace().any(|known| known == key.trim_end_matches(':'))
}
