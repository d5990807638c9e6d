//! Parsing TOML as people type it: a line that is not TOML is reported with the line to write
//! instead, and reading goes on with that, so that several mistakes are reported together.

use std::sync::Arc;

use toml::de::DeTable;

use super::fields::Problems;
use super::node::{Node, table_of};
use super::settings::usual_spelling;
use crate::base::digits::shortest;
use crate::base::error::{Problem, Source};
use crate::data::table::number;

pub fn parse(name: &str, text: &str, problems: &mut Problems) -> Option<Vec<Node>> {
    let mut text = text.to_owned();
    for _ in 0..20 {
        let source = Arc::new(Source { name: name.into(), text: text.clone() });
        let error = match DeTable::parse(&source.text) {
            Ok(table) => return Some(table_of(table.get_ref(), &source)),
            Err(error) => error,
        };
        let span = error.span().unwrap_or_default();
        let at = text.floor_char_boundary(span.start);
        let start = text[..at].rfind('\n').map_or(0, |newline| newline + 1);
        let end = text[at..].find(['\r', '\n']).map_or(text.len(), |length| at + length);
        let problem = Problem::new(format!("this is not valid TOML: {}", error.message())).at(name, &text, 1, span);
        let Some(line) = repaired(&text[start..end]) else {
            problems.add(problem.help(general_remedy(error.message())));
            return None;
        };
        problems.add(problem.help(format!("write: {}", line.trim())));
        text.replace_range(start..end, &line);
    }
    None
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
            format!("{} = {}", repaired_key(key.trim()), repaired_value(value.trim()))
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

fn repaired_value(value: &str) -> String {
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
        match character {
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
