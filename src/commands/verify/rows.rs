//! A stored table beside the rerun's, row by row, with columns matched by name.

use std::collections::{BTreeSet, HashMap};

use csv::StringRecord;

use super::findings::Mismatch;

/// Numbers agree if their `distance` is at most this.
pub const TOLERANCE: f64 = 1e-6;

/// Relative; but near zero, where rounding is all that there is, a thousand times the difference.
pub fn distance(stored: &str, rerun: &str) -> f64 {
    if stored == rerun {
        return 0.0;
    }
    match (stored.parse::<f64>(), rerun.parse::<f64>()) {
        (Ok(a), Ok(b)) if a.is_finite() && b.is_finite() => (a - b).abs() / a.abs().max(b.abs()).max(1e-3),
        _ => f64::INFINITY,
    }
}

pub struct Records<'a> {
    head: StringRecord,
    rows: Box<dyn Iterator<Item = StringRecord> + 'a>,
}

impl<'a> Records<'a> {
    /// A row that cannot be read is empty, and so agrees with nothing.
    pub fn of_csv(bytes: &'a [u8]) -> Self {
        let reader = csv::ReaderBuilder::new().has_headers(false).from_reader(bytes);
        let mut rows = reader.into_records().map(Result::unwrap_or_default);
        Self { head: rows.next().unwrap_or_default(), rows: Box::new(rows) }
    }

    /// One row, with a column for each value, named by the keys that lead to it.
    pub fn of_model(bytes: &[u8]) -> Self {
        fn flatten(key: &str, value: &toml::Value, head: &mut StringRecord, row: &mut StringRecord) {
            match value {
                toml::Value::Table(table) => table.iter().for_each(|(own, inner)| {
                    flatten(format!("{key}.{own}").trim_start_matches('.'), inner, head, row);
                }),
                toml::Value::Array(list) => list.iter().for_each(|inner| flatten(key, inner, head, row)),
                _ if key == "format" => {}
                plain => {
                    head.push_field(key);
                    row.push_field(&plain.to_string());
                }
            }
        }
        let mut head = StringRecord::new();
        let row = toml::from_slice(bytes).ok().map(|model| {
            let mut row = StringRecord::new();
            flatten("", &toml::Value::Table(model), &mut head, &mut row);
            row
        });
        Self { head, rows: Box::new(row.into_iter()) }
    }
}

/// What a stored row and the rerun's say in the columns that decide how their differences are judged.
#[derive(Clone, Default)]
pub struct Both {
    pub stored: String,
    pub rerun: String,
}

pub struct ComparedRow {
    /// The first cell that is past the tolerance, `status` aside.
    pub mismatch: Option<Mismatch>,
    pub other_status: Option<Mismatch>,
    /// The largest of its cells, `status` aside.
    pub distance: f64,
    /// Whether some number agrees, but not to the last bit.
    pub rounds_differently: bool,
    pub experiment: Both,
    pub status: Both,
    pub error: Both,
}

pub struct Comparer<'a> {
    stored: Records<'a>,
    rerun: Records<'a>,
    /// For each stored column, the rerun's.
    columns: Vec<Option<usize>>,
    rows_done: usize,
    /// Stored columns with values to which the rerun has no answer.
    pub unanswered: BTreeSet<String>,
}

impl<'a> Comparer<'a> {
    pub fn new(stored: Records<'a>, rerun: Records<'a>) -> Self {
        // Columns that share a name pair off in order.
        let mut places = HashMap::<&str, Vec<usize>>::new();
        (0..rerun.head.len()).rev().for_each(|at| places.entry(&rerun.head[at]).or_default().push(at));
        let columns = stored.head.iter().map(|name| places.get_mut(name)?.pop()).collect();
        Self { stored, rerun, columns, rows_done: 0, unanswered: BTreeSet::new() }
    }
}

impl Iterator for Comparer<'_> {
    type Item = ComparedRow;

    fn next(&mut self) -> Option<ComparedRow> {
        self.rows_done += 1;
        let mismatch = |column: &str, stored: Option<&str>, rerun: Option<&str>| Mismatch {
            row: self.rows_done,
            column: column.into(),
            stored: stored.map(Into::into),
            rerun: rerun.map(Into::into),
        };
        let mut row = ComparedRow {
            mismatch: None,
            other_status: None,
            distance: 0.0,
            rounds_differently: false,
            experiment: Both::default(),
            status: Both::default(),
            error: Both::default(),
        };
        let (stored, rerun) = match (self.stored.rows.next(), self.rerun.rows.next()) {
            (None, None) => return None,
            (Some(stored), Some(rerun)) => (stored, rerun),
            (stored, rerun) => {
                let odd = mismatch("", stored.map(|_| ""), rerun.map(|_| ""));
                return Some(ComparedRow { mismatch: Some(odd), distance: f64::INFINITY, ..row });
            }
        };
        for (at, name) in self.stored.head.iter().enumerate() {
            let old = stored.get(at).unwrap_or_default();
            let new = self.columns[at].and_then(|at| rerun.get(at)).unwrap_or_default();
            let both = || Both { stored: old.into(), rerun: new.into() };
            match name {
                "experiment" => row.experiment = both(),
                "status" => row.status = both(),
                "error" => row.error = both(),
                _ => {}
            }
            if old == new {
                continue;
            }
            if new.is_empty() {
                self.unanswered.insert(name.into());
            } else if name == "status" {
                row.other_status = Some(mismatch(name, Some(old), Some(new)));
            } else {
                let apart = distance(old, new);
                row.distance = row.distance.max(apart);
                row.rounds_differently |= apart > 0.0 && apart <= TOLERANCE;
                if apart > TOLERANCE && row.mismatch.is_none() {
                    row.mismatch = Some(mismatch(name, Some(old), Some(new)));
                }
            }
        }
        Some(row)
    }
}
