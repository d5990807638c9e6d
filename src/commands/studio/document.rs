//! Changing a spec's text, with its comments and layout kept.

use toml_edit::{Array, Decor, DocumentMut, Item, Table, TableLike, Value};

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

fn comment_lines(text: &str) -> String {
    text.lines().filter(|line| line.contains('#')).map(|line| format!("{}\n", line.trim())).collect()
}

fn of_decor(decor: &Decor) -> String {
    comment_lines(text_of(decor.prefix())) + &comment_lines(text_of(decor.suffix()))
}

/// The comments between a list's brackets.
fn inside(value: &Value) -> String {
    let Some(array) = value.as_array() else { return String::new() };
    array.iter().map(|item| of_decor(item.decor()) + &inside(item)).collect::<String>()
        + &comment_lines(text_of(Some(array.trailing())))
}

/// Every comment above, beside and inside an entry, each as a line.
fn comments(table: &dyn TableLike, key: &str) -> String {
    fn of_table(table: &Table) -> String {
        of_decor(table.decor()) + &table.iter().map(|(key, _)| comments(table, key)).collect::<String>()
    }
    let Some((key, item)) = table.get_key_value(key) else { return String::new() };
    of_decor(key.leaf_decor())
        + &match item {
            Item::Value(value) => inside(value) + &of_decor(value.decor()),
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
    let kept = inside(&std::mem::replace(old, value));
    comment_above(table, &key, &kept);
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
        let toml: DocumentMut = text.parse().map_err(|error: toml_edit::TomlError| unreadable(error.message()))?;
        if toml.get("experiment").is_some_and(|tables| !tables.is_array_of_tables()) {
            return Err(unreadable("its experiments are in braces").help("write [[experiment]] above each"));
        }
        let experiment = toml.get("experiment").and_then(|tables| tables.get(position)).map(|_| position);
        Ok(Self { toml, experiment })
    }

    fn top(&mut self) -> &mut dyn TableLike {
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

    /// Where the key is to be written so that no other experiment changes.
    pub fn home(&mut self, key: &str) -> &mut dyn TableLike {
        if self.is_sole_heir(key) { self.top() } else { self.own() }
    }

    fn is_sole_heir(&self, key: &str) -> bool {
        self.heirs(key).into_iter().enumerate().all(|(at, is_heir)| is_heir == (Some(at) == self.experiment))
    }

    /// The same, with a copy of the key's value if that is shared.
    fn home_with(&mut self, key: &str) -> &mut dyn TableLike {
        let inherited = self.toml.get(key).cloned().and_then(|item| item.into_value().ok());
        let home = self.home(key);
        if let Some(copy) = inherited.filter(|_| !home.contains_key(key)) {
            home.insert(key, Item::Value(copy.decorated(" ", "")));
        }
        home
    }

    /// This experiment's own table of that name.
    pub fn table(&mut self, key: &str) -> &mut dyn TableLike {
        opened(self.home_with(key), key)
    }

    /// Keeps those items of a list that `stay`. With none left, it is as if no list had been given.
    pub fn retain(&mut self, key: &str, stay: &[bool]) {
        let is_inherited = self.is_on_top(key) && !self.is_sole_heir(key);
        let (home, mut stay) = (self.home_with(key), stay.iter().copied());
        match home.get_mut(key) {
            Some(_) if !is_inherited && !stay.clone().any(|stays| stays) => drop(home.remove(key)),
            Some(Item::ArrayOfTables(tables)) => tables.retain(|_| stay.next().unwrap_or(true)),
            Some(Item::Value(Value::Array(items))) => items.retain(|_| stay.next().unwrap_or(true)),
            _ => put(home, key, Array::new().into()),
        }
    }

    /// A comment that heads the file stays above a first key of the top level.
    pub fn set_on_top(&mut self, key: &str, value: Value) {
        let is_first = self.toml.get_values().is_empty();
        put(self.top(), key, value);
        let first = match self.toml.iter_mut().next().map(|(_, item)| item).filter(|_| is_first) {
            Some(Item::Table(table)) => Some(table),
            Some(Item::ArrayOfTables(tables)) => tables.get_mut(0),
            _ => None,
        };
        let Some(decor) = first.map(Table::decor_mut) else { return };
        let above = text_of(decor.prefix()).to_owned();
        let (heading, own) = above.split_at(above.rfind("\n\n").map_or(0, |blank| blank + 1));
        decor.set_prefix(own);
        comment_above(self.top(), key, heading);
    }

    /// For this experiment alone. None leaves the key to its default. A dotted key reaches into a table.
    pub fn set(&mut self, key: &str, value: Option<Value>) {
        if let Some((outer, inner)) = key.split_once('.') {
            let table = self.table(outer);
            return match value {
                Some(value) => put(table, inner, value),
                None => drop(table.remove(inner)),
            };
        }
        let hides_default = self.is_on_top(key) && !self.is_sole_heir(key);
        let table = self.home(key);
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

/// A comment after a row is stored as the first line of what follows it.
fn split_comment(following: &str) -> (&str, &str) {
    following.split_at(following.find('\n').unwrap_or(following.len()))
}

pub fn push_row(array: &mut Array, row: Value) {
    let trailing = text_of(Some(array.trailing())).to_owned();
    let is_on_lines = trailing.contains('\n') || array.iter().any(|row| text_of(row.decor().prefix()).contains('\n'));
    let (comment, rest) = split_comment(&trailing);
    array.push_formatted(row.decorated(if is_on_lines { format!("{comment}\n  ") } else { " ".into() }, ""));
    array.set_trailing(if is_on_lines { rest } else { &trailing });
}

/// Only the comment that stands after the row goes with it.
pub fn remove_row(array: &mut Array, at: usize) {
    let before = text_of(array.remove(at).decor().prefix()).to_owned();
    let joined =
        |following: &str| match (before.trim_end_matches([' ', '\t']).strip_suffix('\n'), split_comment(following)) {
            (Some(above), (_, rest)) if !rest.is_empty() => format!("{above}{rest}"),
            (_, (_, "")) => before.clone(),
            (_, (_, rest)) => rest.into(),
        };
    match array.get_mut(at) {
        Some(next) => {
            let prefix = joined(text_of(next.decor().prefix()));
            next.decor_mut().set_prefix(prefix);
        }
        None => array.set_trailing(
            Some(joined(text_of(Some(array.trailing())))).filter(|text| text.contains('\n')).unwrap_or_default(),
        ),
    }
}
