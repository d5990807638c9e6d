//! Parsing TOML as people type it: a line that is not TOML is reported with the line to write
//! instead, and reading goes on with that, so that several mistakes are reported together.

use std::sync::Arc;

use toml::de::DeTable;

use super::fields::Problems;
use super::node::{Node, table_of};
use super::settings::Knob;
use super::spelling::usual_spelling;
use crate::base::digits::shortest;
use crate::base::error::{Problem, Source};
use crate::data::{as_thousands, number};
use crate::math::parameter::Allowed;

pub fn parse(name: &str, text: &str, problems: &mut Problems) -> Option<Vec<Node>> {
    let mut text = unfenced(text);
    let mut mistakes = 0;
    while mistakes < 20 {
        let source = Arc::new(Source { name: name.into(), text: text.clone() });
        let error = match DeTable::parse(&source.text) {
            Ok(table) => return Some(table_of(table.get_ref(), &source)),
            Err(error) => error,
        };
        let span = error.span().unwrap_or_default();
        let at = text.floor_char_boundary(span.start);
        if let Some(plainer) = with_plain_gaps(&text, at) {
            text = plainer;
            continue;
        }
        mistakes += 1;
        let start = text[..at].rfind('\n').map_or(0, |newline| newline + 1);
        let end = text[at..].find(['\r', '\n']).map_or(text.len(), |length| at + length);
        let problem = Problem::new(format!("this is not valid TOML: {}", error.message())).at(name, &text, 1, span);
        let Some(line) = repaired(&text[start..end]) else {
            problems.add(problem.help(general_remedy(error.message())));
            return None;
        };
        problems.add(problem.help(format!("write: {}{}", line.trim(), other_reading(&text[start..end], &line))));
        text.replace_range(start..end, &line);
    }
    None
}

/// A spec copied with the code fence around it. The fence's lines become comments of the same length.
fn unfenced(text: &str) -> String {
    let closing = text.rfind("\n```").filter(|_| text.trim_start().starts_with("```"));
    closing.map_or_else(|| text.into(), |at| text[..at].replacen('`', "#", 1) + &text[at..].replacen('`', "#", 1))
}

/// What cannot be seen is not reported, but mended: lines that end in a lone CR, and no-break spaces
/// around the `=` of the line at `at`.
fn with_plain_gaps(text: &str, at: usize) -> Option<String> {
    if text.replace("\r\n", "").contains('\r') {
        return Some(text.replace("\r\n", "\n").replace('\r', "\n"));
    }
    let is_in_gap = |line: &str| line.split(['"', '\'', '#']).next().is_some_and(|head| head.contains('\u{a0}'));
    let start = text[..at].rfind('\n').map_or(0, |newline| newline + 1);
    let line = text[start..].lines().next().filter(|line| is_in_gap(line) && line.len() < 1000)?;
    let head = line.find(['"', '\'', '#']).unwrap_or(line.len());
    let (before, after) = (&text[..start], &text[start + head..]);
    Some(format!("{before}{}{after}", line[..head].replace('\u{a0}', " "))).filter(|_| before.len() < 1 << 16)
}

/// Whether the key that ends `text` takes only whole numbers, so that `10,000` is ten thousand.
fn counts(text: &str) -> bool {
    let key = text.rsplit(['{', ',', '.']).next().unwrap_or(text).trim();
    let key = usual_spelling(key);
    matches!(Knob::named(&key), Some((_, Allowed::Whole(..))))
        || ["count", "fresh", "repeats", "budget", "skip"].contains(&key.as_str())
}

/// `1,500` may have been meant as thousands where a fraction is allowed too.
fn other_reading(typed: &str, repaired: &str) -> String {
    let value = typed.split_once(['=', ':']).map_or("", |(_, value)| value.split('#').next().unwrap_or(value).trim());
    match as_thousands(value).map(shortest) {
        Some(whole) if !repaired.ends_with(&format!(" {whole}")) => {
            format!(", or {whole} if the comma marks thousands")
        }
        _ => String::new(),
    }
}

fn general_remedy(message: &str) -> &'static str {
    if message.contains("duplicate") {
        "give each key once; several experiments each begin with [[experiment]], in double brackets"
    } else if message.contains("recurs") {
        "nest lists and tables less deeply"
    } else if message.contains("escape") {
        "text with backslashes goes in single quotes, '…' or '''…'''"
    } else {
        "write one `key = value` on each line, with text in \"quotes\", decimals with a point, and every bracket closed"
    }
}

fn repaired(line: &str) -> Option<String> {
    let plain =
        line.replace(['“', '”', '„', '«', '»', '‘', '’', '‚'], "\"").replace('\u{a0}', " ").replace(['−', '–'], "-");
    let fixed = match plain.split_once('=').or_else(|| plain.split_once(':')) {
        Some((key, value)) if !key.contains(['[', '{', '#']) => {
            format!("{} = {}", repaired_key(key.trim()), repaired_value(key, value.trim()))
        }
        _ => plain,
    };
    // A line that opens a list, or stands inside one, is not TOML by itself.
    let in_list =
        DeTable::parse(&format!("{fixed}\n]")).is_ok() || DeTable::parse(&format!("list = [{fixed}\n]")).is_ok();
    let same = |a: &str, b: &str| a.split(' ').collect::<String>() == b.split(' ').collect::<String>();
    (line.len() < 1000 && !same(&fixed, line) && (DeTable::parse(&fixed).is_ok() || in_list)).then_some(fixed)
}

fn repaired_key(key: &str) -> String {
    if DeTable::parse(&format!("{key} = 0")).is_ok() { key.to_owned() } else { usual_spelling(key) }
}

fn repaired_value(key: &str, value: &str) -> String {
    let parses = |value: &str| DeTable::parse(&format!("key = {value}")).is_ok();
    if parses(value) {
        return value.to_owned();
    }
    let bare = value
        .split(" #")
        .next()
        .unwrap_or(value)
        .split(" //")
        .next()
        .unwrap_or(value)
        .trim_end_matches([' ', ';', ',']);
    let mut pointed = String::new();
    for (at, character) in bare.char_indices() {
        let digit_at = |at: Option<usize>| at.and_then(|at| bare.as_bytes().get(at)).is_some_and(u8::is_ascii_digit);
        let before_thousands = || {
            let own_key = bare[..at].rsplit_once('=').map_or(key, |(head, _)| head);
            counts(own_key) && bare[at + 1..].bytes().take_while(u8::is_ascii_digit).count() == 3
        };
        match character {
            ',' | '.' if digit_at(at.checked_sub(1)) && before_thousands() => {}
            ',' if digit_at(at.checked_sub(1))
                && digit_at(Some(at + 1))
                && (bare.contains(';') || !bare.contains('[')) =>
            {
                pointed.push('.')
            }
            '.' if !digit_at(at.checked_sub(1)) && digit_at(Some(at + 1)) => pointed.push_str("0."),
            '.' if digit_at(at.checked_sub(1)) && !bare[at + 1..].starts_with(char::is_alphanumeric) => {}
            ';' => pointed.push(','),
            _ => pointed.push(character),
        }
    }
    let is_path = bare.contains(":\\")
        || [".csv", ".txt", ".xlsx", ".tsv", ".dat", ".c"].iter().any(|ending| bare.contains(ending));
    let words = |list: &str| list.split(',').map(|word| format!("\"{}\"", word.trim())).collect::<Vec<_>>().join(", ");
    let candidates = [
        as_thousands(bare).filter(|_| counts(key)).map(shortest),
        Some(bare.to_owned()),
        number(bare).map(shortest),
        is_path.then(|| bare.replace('\\', "/")),
        bare.contains('\\').then(|| bare.replace('"', "'")),
        Some(pointed),
        matches!(bare.to_lowercase().as_str(), "true" | "false").then(|| bare.to_lowercase()),
        bare.strip_prefix('[')
            .and_then(|list| list.strip_suffix(']'))
            .filter(|list| list.starts_with(char::is_alphabetic))
            .map(|list| format!("[{}]", words(list))),
        bare.starts_with(char::is_alphabetic).then(|| format!("\"{}\"", bare.replace('\\', "/"))),
    ];
    candidates.into_iter().flatten().find(|candidate| parses(candidate)).unwrap_or_else(|| value.to_owned())
}
