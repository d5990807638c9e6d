//! Changing a spec's text, with its comments and layout kept.

use toml_edit::{Decor, DocumentMut, Item, Table, TableLike, Value};

use crate::base::error::Problem;
use crate::spec::canonical;

pub struct Document {
    toml: DocumentMut,
    /// The `[[experiment]]` that is changed, unless the file has none.
    experiment: Option<usize>,
}

fn text_of(part: Option<&toml_edit::RawString>) -> &str {
    part.and_then(|part| part.as_str()).unwrap_or_default()
}

/// `nu` for `eta`, if the table says so.
fn spelled(table: &dyn TableLike, key: &str) -> String {
    table.iter().map(|(own, _)| own).find(|own| canonical(own) == key).unwrap_or(key).into()
}

/// Every comment above, beside and inside an entry, each as a line.
fn comments(table: &dyn TableLike, key: &str) -> String {
    fn of_decor(decor: &Decor) -> String {
        let lines = [decor.prefix(), decor.suffix()].into_iter().flat_map(|part| text_of(part).lines());
        lines.filter(|line| line.contains('#')).map(|line| format!("{}\n", line.trim())).collect()
    }
    fn of_value(value: &Value) -> String {
        let inner: String = value.as_array().into_iter().flatten().map(of_value).collect();
        let last = value.as_array().map(|array| of_decor(&Decor::new(text_of(Some(array.trailing())), "")));
        of_decor(value.decor()) + &inner + &last.unwrap_or_default()
    }
    fn of_table(table: &Table) -> String {
        of_decor(table.decor()) + &table.iter().map(|(key, _)| comments(table, key)).collect::<String>()
    }
    let Some((key, item)) = table.get_key_value(key) else { return String::new() };
    of_decor(key.leaf_decor())
        + &match item {
            Item::Value(value) => of_value(value),
            Item::Table(inner) => of_table(inner),
            Item::ArrayOfTables(all) => all.iter().map(of_table).collect(),
            Item::None => String::new(),
        }
}

/// Takes the place of the key's value. A comment beside it stays in its column.
pub fn put(table: &mut dyn TableLike, key: &str, mut value: Value) {
    let key = spelled(table, key);
    let Some(Item::Value(old)) = table.get_mut(&key) else {
        let kept = comments(table, &key);
        table.remove(&key);
        table.insert(&key, Item::Value(value));
        return comment_above(table, &key, &kept);
    };
    let width = |value: &Value| {
        value.clone().decorated("", "").to_string().lines().last().map_or(0, |line| line.chars().count())
    };
    let suffix = text_of(old.decor().suffix());
    let suffix = match suffix.find('#') {
        Some(gap) if gap > 2 => " ".repeat((gap + width(old)).saturating_sub(width(&value)).max(3)) + &suffix[gap..],
        _ => suffix.into(),
    };
    *value.decor_mut() = old.decor().clone();
    value.decor_mut().set_suffix(suffix);
    *old = value;
}

fn comment_above(table: &mut dyn TableLike, key: &str, lines: &str) {
    if let Some(mut key) = table.key_mut(key).filter(|_| !lines.is_empty()) {
        let prefix = format!("{}{lines}", text_of(key.leaf_decor().prefix()));
        key.leaf_decor_mut().set_prefix(prefix);
    }
}

/// Puts `key` in place of all entries but those that `stays` names. Their comments go above it.
pub fn replace_entries(table: &mut dyn TableLike, stays: &[&str], key: &str, value: Value) {
    let gone: Vec<String> = table
        .iter()
        .map(|(own, _)| own.into())
        .filter(|own: &String| own != key && !stays.contains(&own.as_str()))
        .collect();
    let kept: String = gone.iter().map(|own| comments(table, own)).collect();
    gone.iter().for_each(|own| _ = table.remove(own));
    put(table, key, value);
    comment_above(table, key, &kept);
}

/// The key's table, into which a short form such as `dataset = "a.csv"` is first written out.
fn opened<'a>(parent: &'a mut dyn TableLike, key: &str) -> &'a mut dyn TableLike {
    if !parent.get(key).is_some_and(Item::is_table) {
        let above = parent.key(key).map(|key| text_of(key.leaf_decor().prefix()).to_owned()).unwrap_or_default();
        let slot = parent.entry(key).or_insert(Item::None);
        let mut table = Table::new();
        match std::mem::take(slot) {
            Item::Value(Value::InlineTable(inline)) => {
                let beside = text_of(inline.decor().suffix()).to_owned();
                table = inline.into_table();
                table
                    .iter_mut()
                    .take(1)
                    .filter_map(|(_, first)| first.as_value_mut())
                    .for_each(|first| first.decor_mut().set_suffix(&beside));
            }
            Item::Value(short) => {
                drop(table.insert(if short.is_array() { "rows" } else { "file" }, Item::Value(short)))
            }
            _ => {}
        }
        table.iter_mut().take(1).for_each(|(mut first, _)| first.leaf_decor_mut().set_prefix(&above));
        table.set_dotted(true);
        *slot = Item::Table(table);
        parent.key_mut(key).into_iter().for_each(|mut key| key.fmt());
    }
    parent.get_mut(key).and_then(Item::as_table_like_mut).expect("it has just been made a table")
}

impl Document {
    /// `position` is the experiment's among those of the file.
    pub fn parse(text: &str, position: usize) -> Result<Self, Problem> {
        let unreadable = |error: &str| {
            Problem::new(format!("the controls cannot change this text: {error}")).help("mend it by typing")
        };
        let mut toml: DocumentMut = text.parse().map_err(|error: toml_edit::TomlError| unreadable(error.message()))?;
        if let Some(tables) = toml.get_mut("experiment") {
            *tables = Item::ArrayOfTables(
                std::mem::take(tables)
                    .into_array_of_tables()
                    .map_err(|_| unreadable("write [[experiment]] above each experiment"))?,
            );
        }
        let experiment = toml.get("experiment").and_then(|tables| tables.get(position)).map(|_| position);
        Ok(Self { toml, experiment })
    }

    pub fn top(&mut self) -> &mut dyn TableLike {
        self.toml.as_table_mut()
    }

    fn tables(&self) -> impl Iterator<Item = &Table> {
        self.toml.get("experiment").and_then(Item::as_array_of_tables).into_iter().flatten()
    }

    fn own(&mut self) -> &mut dyn TableLike {
        match self.experiment {
            Some(at) => self.toml["experiment"][at].as_table_like_mut().expect("`parse` has seen it"),
            None => self.toml.as_table_mut(),
        }
    }

    fn is_on_top(&self, key: &str) -> bool {
        self.toml.contains_key(&spelled(self.toml.as_table(), key))
    }

    /// For each experiment, whether it takes the key from the top level.
    fn heirs(&self, key: &str) -> Vec<bool> {
        self.tables().map(|table| self.is_on_top(key) && !table.contains_key(&spelled(table, key))).collect()
    }

    /// Where the key is written for this experiment, which others may share.
    pub fn home(&mut self, key: &str) -> &mut dyn TableLike {
        if self.experiment.is_some_and(|at| self.heirs(key)[at]) { self.top() } else { self.own() }
    }

    /// Where the key is to be written so that no other experiment changes.
    fn private_home(&mut self, key: &str) -> &mut dyn TableLike {
        if self.heirs(key).iter().filter(|&&is_heir| is_heir).count() > 1 { self.own() } else { self.home(key) }
    }

    /// The dataset's table, wherever it is written.
    pub fn dataset(&mut self) -> &mut dyn TableLike {
        opened(self.home("dataset"), "dataset")
    }

    /// For this experiment alone. None leaves the key to its default. A dotted key reaches into a table.
    pub fn set(&mut self, key: &str, value: Option<Value>) {
        if let Some((outer, inner)) = key.split_once('.') {
            let inherited = self.toml.get(outer).cloned().and_then(|item| item.into_value().ok());
            let parent = self.private_home(outer);
            if let Some(copy) = inherited.filter(|_| !parent.contains_key(outer)) {
                parent.insert(outer, Item::Value(copy.decorated(" ", "")));
            }
            let table = opened(parent, outer);
            return match value {
                Some(value) => put(table, inner, value),
                None => drop(table.remove(inner)),
            };
        }
        let hides_default = self.experiment.is_some()
            && self.is_on_top(key)
            && self.heirs(key).iter().enumerate().any(|(at, &is_heir)| is_heir && Some(at) != self.experiment);
        let table = self.private_home(key);
        match value {
            Some(value) => put(table, key, value),
            None => retire(table, key, hides_default),
        }
    }

    /// Leaves a top-level key to its default.
    pub fn retire_default(&mut self, key: &str) {
        retire(self.top(), key, false);
    }
}

/// A key that has comments, or that hides an inherited value, stays as `"auto"`.
fn retire(table: &mut dyn TableLike, key: &str, hides_default: bool) {
    let written = spelled(table, key);
    let opens_paragraph = table.key(&written).is_some_and(|key| text_of(key.leaf_decor().prefix()).contains('\n'));
    if hides_default || opens_paragraph || !comments(table, &written).is_empty() {
        put(table, key, "auto".into());
    } else {
        table.remove(&written);
    }
}

impl std::fmt::Display for Document {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.toml.fmt(formatter)
    }
}
