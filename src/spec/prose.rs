//! The keys that are words for the report: titles, notes, names, the title page, published results.

use super::declaration::{Key, keys, names_of};
use super::fields::{Fields, Problems};
use super::node::{Node, NodeValue, find};
use super::values::weight_number;
use crate::base::choice::Choice;
use crate::base::error::{Located, Problem, quoted, suggestion};
use crate::base::file_names::is_device;
use crate::math::parameter::Allowed;
use crate::present::lang::Lang;

pub const TITLE_PAGE_KEYS: &[Key] = keys! {
    /// Lines of the title page.
    ministry, university, faculty, department, course, topic, variant, student, group, teacher, city, year;
};
const PUBLISHED: [&str; 7] = ["status", "cycles", "evaluations", "error", "misclassified", "max_eta", "final_eta"];

/// Text, or a table of texts by language. One that is missing falls back to English, then to the first.
pub fn in_language(node: &Node, lang: Lang) -> Result<Located<String>, Problem> {
    let NodeValue::Table(texts) = &node.value else {
        return node.label();
    };
    if let Some(odd) = texts.iter().find(|text| Lang::named(&text.key).is_none()) {
        return Err(odd
            .key_place
            .problem(format!("{} is not a language", quoted(&odd.key)))
            .help(suggestion(&odd.key, &Lang::names())));
    }
    let text = find(texts, lang.name()).or(find(texts, Lang::English.name())).or(texts.first());
    text.ok_or_else(|| node.wrong("text", "\"…\""))?.label()
}

pub fn title_page(node: &Node, lang: Lang, problems: &mut Problems) -> Option<Vec<(&'static str, String)>> {
    if node.is_off() {
        return None;
    }
    let mut fields = Fields::of(node, "of the title page", TITLE_PAGE_KEYS, problems)?;
    let page = names_of(TITLE_PAGE_KEYS)
        .map(|key| (key, fields.read(key, |node| in_language(node, lang)).map(|text| text.value).unwrap_or_default()))
        .collect();
    fields.finish();
    Some(page)
}

pub fn published(node: &Node, lang: Lang, problems: &mut Problems) -> Vec<(String, Published)> {
    let entry = |node: &Node| {
        let is_weight = node.key.strip_prefix("final_").and_then(weight_number).is_some();
        if !is_weight && !PUBLISHED.contains(&node.key.as_str()) {
            return Err(node
                .key_place
                .problem(format!("{} is not a result", quoted(&node.key)))
                .help(suggestion(&node.key, &[&PUBLISHED[..], &["final_w0", "final_w1"]].concat())));
        }
        let value = match node.value {
            NodeValue::Number(_) => Published::Number(node.number(Allowed::Any)?),
            _ => Published::Text(in_language(node, lang)?.value),
        };
        Ok((node.key.clone(), value))
    };
    problems.keep(node.table()).unwrap_or_default().iter().filter_map(|node| problems.keep(entry(node))).collect()
}

/// The name becomes a folder's, on any system, and part of links and of cells in a spreadsheet.
pub fn experiment_name<'a>(node: &Node, mut earlier: impl Iterator<Item = &'a str>) -> Result<String, Problem> {
    const TAKEN: [&str; 5] = ["inputs", "index.html", "summary.csv", "manifest.toml", "spec.toml"];
    let name = node.label()?.value;
    let lower = name.to_lowercase();
    let is_plain = |character: char| character.is_alphanumeric() || matches!(character, '-' | '_' | '.');
    if !name.chars().all(is_plain)
        || !name.starts_with(char::is_alphanumeric)
        || name.ends_with('.')
        || name.len() > 100
    {
        let words: Vec<_> = name
            .split(|character: char| !character.is_alphanumeric())
            .filter(|word| !word.is_empty())
            .take(5)
            .collect();
        let plain = Some(words.join("-")).filter(|plain| (1..=100).contains(&plain.len())).unwrap_or("first".into());
        return Err(node.place.problem("a name is used for a folder, so it must be short, begin with a letter or digit, and have only those, `-`, `_` and `.`").help(format!("write: name = \"{plain}\", and put the heading in `title`")));
    }
    let stem = lower.split('.').next().unwrap_or_default();
    if TAKEN.contains(&lower.as_str()) || is_device(&name) {
        return Err(node
            .place
            .problem(format!("the name {} is taken by the report or by Windows", quoted(&name)))
            .help(format!("write: name = \"my-{stem}\"")));
    }
    if earlier.any(|other| other.to_lowercase() == lower) {
        return Err(node
            .place
            .problem(format!("an earlier experiment is also named {}", quoted(&name)))
            .help(format!("each has a folder of its own; write: name = \"{name}-2\"")));
    }
    Ok(name)
}

#[derive(Clone)]
pub enum Published {
    Number(f64),
    Text(String),
}
