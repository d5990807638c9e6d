//! TOML values that remember where they were written.

use std::sync::Arc;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use crate::base::choice::Choice;
use crate::base::digits::shortest;
use crate::base::error::{Located, Place, Problem, Source, line_breaks, quoted, suggestion};
use crate::data::{as_thousands, number};
use crate::math::parameter::Allowed;

#[derive(Clone)]
pub enum NodeValue {
    Number(f64),
    Bool(bool),
    Text(String),
    List(Vec<Node>),
    /// In the order written.
    Table(Vec<Node>),
}

/// A value and its key. The items of a list have the list's key.
#[derive(Clone)]
pub struct Node {
    pub key: String,
    pub key_place: Place,
    pub value: NodeValue,
    pub place: Place,
}

pub fn table_of(table: &DeTable, source: &Arc<Source>) -> Vec<Node> {
    let place = |span| Place { source: source.clone(), span };
    let mut nodes: Vec<_> =
        table.iter().map(|(key, value)| Node::of(canonical(key.get_ref()), place(key.span()), value)).collect();
    nodes.sort_by_key(|node| node.key_place.span.start);
    nodes
}

pub fn canonical(key: &str) -> &str {
    if matches!(key, "nu" | "η") { "eta" } else { key }
}

impl Node {
    pub fn of(key: &str, key_place: Place, value: &Spanned<DeValue>) -> Self {
        let place = Place { source: key_place.source.clone(), span: value.span() };
        let value = match value.get_ref() {
            DeValue::Integer(whole) => NodeValue::Number(
                i128::from_str_radix(whole.as_str(), whole.radix()).map_or(f64::INFINITY, |whole| whole as f64),
            ),
            DeValue::Float(float) => NodeValue::Number(float.as_str().parse().unwrap_or(f64::NAN)),
            DeValue::Boolean(truth) => NodeValue::Bool(*truth),
            DeValue::String(text) => NodeValue::Text(text.to_string()),
            DeValue::Datetime(date) => NodeValue::Text(date.to_string()),
            DeValue::Array(items) => {
                NodeValue::List(items.iter().map(|item| Self::of(key, key_place.clone(), item)).collect())
            }
            DeValue::Table(table) => NodeValue::Table(table_of(table, &place.source)),
        };
        Self { key: key.into(), key_place, value, place }
    }

    /// Where its key stands, from 1.
    pub fn line(&self) -> usize {
        1 + line_breaks(&self.key_place.source.text[..self.key_place.span.start])
    }

    pub fn with(&self, value: NodeValue) -> Self {
        Self { key: self.key.clone(), key_place: self.key_place.clone(), value, place: self.place.clone() }
    }

    pub fn located<T>(&self, value: T) -> Located<T> {
        Located { value, place: self.place.clone() }
    }

    /// `false` switches off a table that would otherwise be inherited.
    pub fn is_off(&self) -> bool {
        matches!(self.value, NodeValue::Bool(false))
    }

    /// `"auto"` leaves a setting to its default.
    pub fn is_auto(&self) -> bool {
        matches!(&self.value, NodeValue::Text(text) if text == "auto")
    }

    fn key_as_toml(&self) -> String {
        let is_bare = !self.key.is_empty() && self.key.chars().all(|c| c.is_ascii_alphanumeric() || "_-".contains(c));
        if is_bare { self.key.clone() } else { self.with(NodeValue::Text(self.key.clone())).to_toml() }
    }

    /// As TOML on one line.
    pub fn to_toml(&self) -> String {
        let joined = |parts: Vec<String>| parts.join(", ");
        match &self.value {
            NodeValue::Number(number) => shortest(*number),
            NodeValue::Bool(truth) => truth.to_string(),
            NodeValue::Text(text) => serde_json::Value::from(text.as_str()).to_string(),
            NodeValue::List(items) => format!("[{}]", joined(items.iter().map(Self::to_toml).collect())),
            NodeValue::Table(nodes) => format!(
                "{{ {} }}",
                joined(nodes.iter().map(|node| format!("{} = {}", node.key_as_toml(), node.to_toml())).collect())
            ),
        }
    }

    /// As `--set` takes it, and as a table shows it.
    pub fn to_word(&self) -> String {
        match &self.value {
            NodeValue::Text(text) => text.clone(),
            _ => self.to_toml(),
        }
    }

    pub fn must_be(&self, what: &str) -> Problem {
        self.place.problem(format!("`{}` must be {what}, not {}", self.key, quoted(&self.to_toml())))
    }

    pub fn wrong(&self, what: &str, example: &str) -> Problem {
        self.must_be(what).help(format!("for example: {} = {example}", self.key))
    }

    pub fn number(&self, allowed: Allowed) -> Result<f64, Problem> {
        let written = self.place.source.text.get(self.place.span.clone()).unwrap_or_default();
        let grouped = as_thousands(written.trim_matches(['"', '\''])).filter(|_| matches!(allowed, Allowed::Whole(..)));
        // On the command line, each value of `seed=100,200` points at the whole list.
        if let Some(whole) = grouped.filter(|_| number(written.trim_matches(['"', '\''])) == number(&self.to_word())) {
            return Err(self
                .place
                .problem(format!("`{}` takes a whole number, without marks between its thousands", self.key))
                .help(format!("write: {} = {}", self.key, shortest(whole))));
        }
        let meant = number(&self.to_word()).filter(|&number| allowed.admits(number));
        let example = match allowed {
            Allowed::Any | Allowed::Positive => 0.1,
            Allowed::Between(low, high) => 0.5_f64.clamp(low, high),
            Allowed::Whole(low, high) => 10.clamp(low, high) as f64,
        };
        match (&self.value, meant) {
            (&NodeValue::Number(number), _) if allowed.admits(number) => Ok(number),
            (_, Some(meant)) => {
                Err(self.must_be(&allowed.describe()).help(format!("write: {} = {}", self.key, shortest(meant))))
            }
            (NodeValue::List(_) | NodeValue::Table(_), _) => Err(self
                .must_be(&allowed.describe())
                .help("give one number; to try several, put the key under [sweep]")),
            _ => Err(self.wrong(&allowed.describe(), &shortest(example))),
        }
    }

    pub fn whole(&self, low: u64, high: u64) -> Result<u64, Problem> {
        self.count(Allowed::Whole(low, high))
    }

    pub fn count(&self, allowed: Allowed) -> Result<u64, Problem> {
        Ok(self.number(allowed)? as u64)
    }

    pub fn truth(&self) -> Result<bool, Problem> {
        match self.value {
            NodeValue::Bool(truth) => Ok(truth),
            _ => Err(self.wrong("true or false", "true")),
        }
    }

    pub fn text(&self) -> Result<String, Problem> {
        self.text_without(|character| character.is_control() && !matches!(character, '\n' | '\r' | '\t'))
    }

    pub fn path(&self) -> Result<Located<String>, Problem> {
        Ok(self.located(self.text_without(char::is_control)?))
    }

    /// In double quotes TOML reads the `\n` of `data\new.csv`, or the `\b` of `\beta`, as one character.
    fn text_without(&self, is_stray: fn(char) -> bool) -> Result<String, Problem> {
        let NodeValue::Text(text) = &self.value else {
            return Err(self.wrong("text in quotes", "\"…\""));
        };
        if text.contains(is_stray) {
            let written = self.place.source.text.get(self.place.span.clone()).filter(|written| !written.contains('\n'));
            let help = written.map_or("put the text between ''' and '''".into(), |written| {
                format!("write: {} = '{}'", self.key, written.trim_matches('"'))
            });
            return Err(self
                .place
                .problem("in double quotes a backslash and the letter after it stand for a control character")
                .help(help));
        }
        Ok(text.clone())
    }

    /// A class or a cell: text, or a number or truth value as text.
    pub fn label(&self) -> Result<Located<String>, Problem> {
        match self.value {
            NodeValue::Number(_) => self
                .number(Allowed::Between(-crate::base::limits::MAGNITUDE, crate::base::limits::MAGNITUDE))
                .map(shortest),
            NodeValue::Bool(truth) => Ok(truth.to_string()),
            _ => self.text(),
        }
        .map(|label| self.located(label))
    }

    pub fn choice<T: Choice>(&self) -> Result<T, Problem> {
        let name = self.to_word();
        T::named(&name).ok_or_else(|| {
            self.place
                .problem(format!("{} is not a value of `{}`", quoted(&name), self.key))
                .help(suggestion(&name, &T::names()))
        })
    }

    /// A single value stands for a list of one.
    pub fn items(&self) -> &[Node] {
        match &self.value {
            NodeValue::List(items) => items,
            _ => std::slice::from_ref(self),
        }
    }

    pub fn each<T>(&self, read: impl FnMut(&Node) -> Result<T, Problem>) -> Result<Vec<T>, Problem> {
        self.items().iter().map(read).collect()
    }

    pub fn pair(&self, allowed: Allowed) -> Result<[f64; 2], Problem> {
        match self.items() {
            [first, second] => Ok([first.number(allowed)?, second.number(allowed)?]),
            _ => Err(self
                .must_be("two numbers")
                .help(format!("for example: {} = [0.5, 1.5]; decimals take a point", self.key))),
        }
    }

    /// Two numbers in order, which may be equal only if `may_be_empty`.
    pub fn interval(&self, may_be_empty: bool) -> Result<[f64; 2], Problem> {
        let [low, high] =
            self.pair(Allowed::Between(-crate::base::limits::MAGNITUDE, crate::base::limits::MAGNITUDE))?;
        if low < high || (may_be_empty && low == high) {
            Ok([low, high])
        } else {
            Err(self.wrong("two numbers, the lower first", "[-1, 1]"))
        }
    }

    pub fn table(&self) -> Result<&[Node], Problem> {
        match &self.value {
            NodeValue::Table(nodes) => Ok(nodes),
            _ => Err(self
                .must_be("a table")
                .help(format!("write [{0}] on a line of its own, or {0} = {{ key = value }}", self.key))),
        }
    }
}

pub fn find<'a>(nodes: &'a [Node], key: &str) -> Option<&'a Node> {
    nodes.iter().find(|node| node.key == key)
}

/// Puts `node` in place of the one with its key. A dotted key reaches into a table.
pub fn put(nodes: &mut Vec<Node>, mut node: Node) {
    if let Some((outer, inner)) = node.key.clone().split_once('.') {
        let mut table = match find(nodes, outer) {
            Some(Node { value: NodeValue::Table(table), .. }) => table.clone(),
            // `dataset = "a.csv"` is short for `dataset = { file = "a.csv" }`, and a list for `rows`.
            Some(short @ Node { value: NodeValue::Text(_), .. }) => vec![Node { key: "file".into(), ..short.clone() }],
            Some(short @ Node { value: NodeValue::List(_), .. }) => vec![Node { key: "rows".into(), ..short.clone() }],
            _ => Vec::new(),
        };
        let whole = Node { key: outer.into(), ..find(nodes, outer).unwrap_or(&node).with(NodeValue::Bool(false)) };
        put(&mut table, Node { key: canonical(inner).into(), ..node });
        node = Node { value: NodeValue::Table(table), ..whole };
    }
    match nodes.iter_mut().find(|old| old.key == node.key) {
        Some(old) => *old = node,
        None => nodes.push(node),
    }
}
