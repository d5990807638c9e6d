//! What the command line adds to a spec, and how a report's `spec.toml` records it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use toml::de::DeValue;

use super::defaults::Defaults;
use super::node::{Node, NodeValue, canonical};
use super::range::Range;
use crate::base::error::{Place, Problem, line_breaks};

/// Begins the table that a report appends to the user's text.
const RECORD: &str = "\n# How this report was run. These flags win over the settings above.\n[as_run]\n";

/// The paths of a report's copies, by the names that the spec gives the originals.
pub type Redirects = BTreeMap<String, String>;

/// The flags that change what a report says.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Flags {
    /// `KEY=VALUE` settings that win over the file.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub set: Vec<String>,
    /// The one experiment to run.
    pub only: Option<String>,
    /// `en`, `ru` or `pl`.
    pub lang: Option<String>,
    /// `KEY=VALUES` axes, which make the experiment a sweep.
    pub sweep: Option<Vec<String>>,
    /// Strategies, which make the experiment a comparison; none stands for all that suit.
    pub compare: Option<Vec<String>>,
    /// Puts the pictures inside `index.html`.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub single_file: bool,
    /// Writes an SVG beside each PNG.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub svg: bool,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct FlagRecord {
    as_run: Flags,
    /// None in folder format 1.
    pinned: Option<Pinned>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    copies: Redirects,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Pinned {
    defaults: Defaults,
}

/// How a spec is to be run, by its record if it has one, and by the command line.
#[derive(Default)]
pub(super) struct Recorded {
    pub flags: Flags,
    pub redirects: Redirects,
    pub defaults: Defaults,
}

fn key_of(assignment: &str) -> &str {
    canonical(assignment.split('=').next().unwrap_or_default().trim())
}

impl Flags {
    /// The text of a report's `spec.toml`.
    pub(crate) fn record(&self, text: &str, defaults: Defaults, copies: Redirects) -> String {
        let record = toml::to_string(&FlagRecord { as_run: self.clone(), pinned: Some(Pinned { defaults }), copies })
            .expect("flags are strings and lists of them");
        format!("{text}{RECORD}{}", record.trim_start_matches("[as_run]\n"))
    }

    /// Parts the user's text from what a report appended, and puts these flags on top of the recorded ones.
    pub(super) fn over_record<'a>(&self, name: &str, text: &'a str) -> Result<(&'a str, Recorded), Problem> {
        // The last such table that is whole, since the user's notes may quote the heading.
        let Some(at) = text.rfind(RECORD).filter(|&at| {
            !text[at..].contains("'''") && !text[at..].contains("\"\"\"")
                || toml::from_str::<FlagRecord>(&text[at..]).is_ok()
        }) else {
            return Ok((text, Recorded { flags: self.clone(), ..Recorded::default() }));
        };
        let (own, record) = text.split_at(at);
        let FlagRecord { as_run: mut old, pinned, copies } = toml::from_str(record).map_err(|error| {
            let problem = Problem::new(format!("in the record of how the report was run: {}", error.message()));
            problem
                .at(name, record, 1 + line_breaks(own), error.span().unwrap_or_default())
                .help("write settings above this record")
        })?;
        let is_set = |key: &str| self.set.iter().any(|assignment| key_of(assignment) == key);
        old.set
            .retain(|old| !is_set(key_of(old)) && !self.sweep.iter().flatten().any(|axis| key_of(axis) == key_of(old)));
        if let Some(axes) = old.sweep.as_mut().filter(|axes| !axes.is_empty()) {
            axes.retain(|axis| !is_set(key_of(axis)));
            old.sweep.take_if(|axes| axes.is_empty());
        }
        let is_new_study = self.sweep.is_some() || self.compare.is_some();
        old.set.retain(|old| !(is_new_study && matches!(key_of(old), "sweep" | "compare")));
        let flags = Self {
            set: [old.set, self.set.clone()].concat(),
            only: self.only.clone().or(old.only),
            lang: self.lang.clone().or(old.lang),
            sweep: self.sweep.clone().or(old.sweep.filter(|_| !is_new_study && !is_set("sweep"))),
            compare: self.compare.clone().or(old.compare.filter(|_| !is_new_study && !is_set("compare"))),
            single_file: self.single_file || old.single_file,
            svg: self.svg || old.svg,
        };
        let defaults = pinned.map_or(Defaults::Format1, |pinned| pinned.defaults);
        Ok((own, Recorded { flags, redirects: copies, defaults }))
    }
}

/// An argument as a node whose value is its text.
pub fn argument(key: &str, text: &str) -> Node {
    let place = Place::of_argument(text);
    Node { key: key.into(), key_place: place.clone(), value: NodeValue::Text(text.into()), place }
}

/// `KEY=TEXT` as a node whose value is the text.
fn split(assignment: &str, example: &str) -> Result<(Node, String), Problem> {
    let mut node = argument(key_of(assignment), assignment);
    let parts = assignment
        .split_once('=')
        .filter(|(key, value)| !key.trim().is_empty() && !value.trim().is_empty() && key.matches('.').count() < 4);
    let (key, value) = parts.ok_or_else(|| {
        node.place.problem("this is not KEY=VALUE").help(format!("for example {example}, with no spaces around the ="))
    })?;
    (node.key_place.span, node.place.span) = (0..key.len(), key.len() + 1..assignment.len());
    Ok((node.with(NodeValue::Text(value.trim().into())), value.trim().into()))
}

/// TOML; a shell strips quotes, so a bare word is text, inside a list too.
fn typed(node: &Node, text: &str) -> Node {
    if let Ok(value) = DeValue::parse(text) {
        let mut parsed = Node::of(&node.key, node.key_place.clone(), &value);
        point_at(&mut parsed, &node.place);
        return Node { key_place: node.key_place.clone(), ..parsed };
    }
    node.with(match (text.strip_prefix('[').and_then(|list| list.strip_suffix(']')), text.parse::<f64>()) {
        (Some(list), _) if !list.contains('[') => {
            NodeValue::List(list.split(',').map(|item| typed(node, item.trim())).collect())
        }
        (_, Ok(number)) => NodeValue::Number(number),
        _ => NodeValue::Text(text.into()),
    })
}

fn point_at(node: &mut Node, place: &Place) {
    (node.key_place, node.place) = (place.clone(), place.clone());
    if let NodeValue::List(inner) | NodeValue::Table(inner) = &mut node.value {
        inner.iter_mut().for_each(|inner| point_at(inner, place));
    }
}

pub fn setting(assignment: &str) -> Result<Node, Problem> {
    split(assignment, "--set eta=0.1").map(|(node, text)| typed(&node, &text))
}

pub fn axis(assignment: &str) -> Result<Node, Problem> {
    const FORMS: &str = "eta=0.1,0.2,0.5 or w1=0..10:101 or eta=0.001..1:31:log or w1=0..1:step=0.1";
    let (node, text) = split(assignment, FORMS)?;
    if text.contains("..") && text.starts_with(|c: char| c.is_ascii_digit() || c == '-') {
        return Range::table_from_text(&node, &text).ok_or_else(|| {
            node.place.problem("this is not a range").help(format!("for example {FORMS}; decimals take a point"))
        });
    }
    Ok(if text.starts_with('{') && DeValue::parse(&text).is_ok() {
        typed(&node, &text)
    } else {
        typed(&node, &format!("[{text}]"))
    })
}

/// The arguments of `--set` that no later one overrides.
pub fn last_of_each_key(assignments: &[String]) -> impl Iterator<Item = &String> {
    let key = |at: usize| assignments[at].split('=').next().map(str::trim);
    let is_last = move |&at: &usize| (at + 1..assignments.len()).all(|later| key(later) != key(at));
    (0..assignments.len()).filter(is_last).map(|at| &assignments[at])
}
