//! Where the targets are, if the spec does not say. The rules are tried in order; each finds the
//! targets, or finds two readings, or has nothing to say. If none has, the last column is the target.

use super::evidence::{ColumnView, FEWEST_ROWS, all_binary, are_pixels, blocks, is_one_hot, one_hot_prefix, view};
use super::headings::Heading;
use super::options::{ColumnOptions, TargetKind};
use super::roles::{TargetSource, spec_line};
use crate::base::limits;
use crate::data::ambiguity::ReadFailure;
use crate::data::folder::stem;
use crate::data::parse::Table;

type Verdict = Result<Option<TargetSource>, ReadFailure>;

pub struct TargetSearch<'t> {
    pub table: &'t Table<'t>,
    pub options: &'t ColumnOptions,
    /// In order, without those that only identify rows. Never empty.
    pub columns: &'t [usize],
}

/// Several columns are classes if every row has exactly one high, and otherwise outputs.
pub fn in_columns(table: &Table, columns: Vec<usize>) -> TargetSource {
    match columns[..] {
        [] => TargetSource::None,
        [only] => TargetSource::Column(only),
        _ if is_one_hot(table, &columns) => TargetSource::OneHot(columns),
        _ => TargetSource::Outputs(columns),
    }
}

pub fn by_file(table: &Table) -> TargetSource {
    TargetSource::Runs(table.files.iter().map(|(name, start)| (stem(name).to_owned(), *start)).collect())
}

pub fn by_block(starts: Vec<usize>) -> TargetSource {
    TargetSource::Runs((1..).zip(starts).map(|(number, start): (usize, _)| (number.to_string(), start)).collect())
}

impl TargetSearch<'_> {
    pub fn find(&self) -> Verdict {
        let rules: [fn(&Self) -> Verdict; 7] = [
            Self::named,
            Self::one_hot_last,
            Self::words,
            Self::one_hot_first,
            Self::codes_first,
            Self::files,
            Self::blocks,
        ];
        if self.columns.len() < 2 {
            return self.files();
        }
        rules.iter().find_map(|rule| rule(self).transpose()).transpose()
    }

    fn view(&self, column: usize) -> ColumnView<'_> {
        view(self.table, column)
    }

    fn last(&self) -> usize {
        self.columns[self.columns.len() - 1]
    }

    fn others(&self, than: &[usize]) -> Vec<usize> {
        self.columns.iter().copied().filter(|column| !than.contains(column)).collect()
    }

    /// Whether the header or the spec's `task` vouches for the last column.
    fn last_is_vouched_for(&self) -> bool {
        let last = self.view(self.last());
        let is_coordinate = self.table.name(self.last()).is_some_and(|name| name.eq_ignore_ascii_case("y"))
            && self.table.name(self.columns[self.columns.len() - 2]).is_some_and(|name| name.eq_ignore_ascii_case("x"));
        match last.heading() {
            Heading::Target => true,
            Heading::TargetLetter if !is_coordinate => true,
            _ => self.options.task == Some(TargetKind::Values),
        }
    }

    /// Whether there is no reason to look further than the last column.
    fn last_is_plausible(&self) -> bool {
        let last = self.view(self.last());
        self.last_is_vouched_for() || last.is_words() || last.looks_like_classes()
    }

    /// `columns` hold the targets, unless the last column does.
    fn either(&self, evidence: String, columns: &[usize]) -> Verdict {
        let own = if columns.len() == 1 { "that column is the target" } else { "those columns are the classes" };
        let readings = [
            (spec_line("target", columns), own),
            (spec_line("target", &[self.last()]), "the last column is the target, and the others are inputs"),
        ];
        Err(ReadFailure::ambiguous(self.table.file(), evidence, readings))
    }

    /// `class,x1,x2`, `d,x1,x2`, or `x1,x2,d1,d2`.
    fn named(&self) -> Verdict {
        let with = |wanted: &[Heading]| -> Vec<usize> {
            self.columns.iter().copied().filter(|&column| wanted.contains(&self.view(column).heading())).collect()
        };
        let (group, inputs) = (with(&[Heading::OneOfTargets]), with(&[Heading::Input, Heading::Bias]));
        if self.last_is_vouched_for() {
            return Ok(None);
        }
        if group.len() > 1 && group.len() < self.columns.len() {
            // `x1,y1,x2,y2` are two points.
            let at_an_end = self.columns.ends_with(&group) || self.columns.starts_with(&group);
            if at_an_end && (group.len() + inputs.len() == self.columns.len() || is_one_hot(self.table, &group)) {
                return Ok(Some(in_columns(self.table, group)));
            }
        }
        let strong = with(&[Heading::Target]);
        let [column] = (if strong.is_empty() { with(&[Heading::TargetLetter]) } else { strong })[..] else {
            return Ok(None);
        };
        let own = self.view(column);
        let is_strong = own.heading() == Heading::Target;
        let inputs_before = inputs.len() > 1 && self.columns.starts_with(&[&inputs[..], &[column]].concat());
        let is_clear = inputs.len() + 1 == self.columns.len() && (inputs.len() > 1 || own.looks_like_classes())
            || (own.looks_like_classes() && inputs_before)
            || (own.looks_like_classes()
                && !self.view(self.last()).looks_like_classes()
                && (is_strong || own.is_coded()));
        match (column == self.last(), is_clear, is_strong) {
            (false, true, _) => Ok(Some(TargetSource::Column(column))),
            (false, false, true) => {
                self.either(format!("{} is named like a target", self.table.describe(column)), &[column])
            }
            _ => Ok(None),
        }
    }

    /// How unlikely it is, in bits, that binary columns are one-hot by chance: w of the 2ʷ rows are.
    fn surprise(&self, group: &[usize]) -> f64 {
        self.table.rows() as f64 * (group.len() as f64 - libm::log2(group.len() as f64))
    }

    fn one_hot_at(&self, columns: impl Iterator<Item = usize>) -> Option<Vec<usize>> {
        let group = one_hot_prefix(self.table, columns.take((self.columns.len() - 1).min(limits::CLASSES)))?;
        let is_class = |&column: &usize| {
            !self.view(column).is_constant() && !matches!(self.view(column).heading(), Heading::Input | Heading::Bias)
        };
        Some(group).filter(|group| group.iter().all(is_class) && self.surprise(group) >= 4.0)
    }

    fn one_hot_last(&self) -> Verdict {
        let Some(group) = self.one_hot_at(self.columns.iter().rev().copied()).filter(|_| !self.last_is_vouched_for())
        else {
            return Ok(None);
        };
        let inputs = self.others(&group);
        let is_binary = all_binary(self.table, &inputs);
        // A truth table has more rows than the columns before the group can tell apart.
        if is_binary && group.len() == 2 && self.table.rows() > 1 << inputs.len().min(30) {
            return Ok(None);
        }
        if self.surprise(&group) >= 8.0 || (group.len() > 2 && !is_binary && self.table.rows() > FEWEST_ROWS) {
            return Ok(Some(TargetSource::OneHot(group)));
        }
        self.either(format!("each row has exactly one high value in its last {} columns", group.len()), &group)
    }

    /// The only column of words, among numbers.
    fn words(&self) -> Verdict {
        let worded: Vec<_> = self.columns.iter().copied().filter(|&column| self.view(column).is_words()).collect();
        let [column] = worded[..] else { return Ok(None) };
        let own = self.view(column);
        if column == self.last() || self.last_is_vouched_for() || own.is_constant() {
            return Ok(None);
        }
        if are_pixels(self.table, &self.others(&[column])) && !own.is_truth_words() {
            return Ok(Some(TargetSource::Column(column)));
        }
        let can_be_input = own.word_pair().is_some();
        match (self.last_is_plausible(), own.heading()) {
            (true, _) => Ok(None),
            (false, Heading::Absent) if !own.is_truth_words() && !own.is_distinct() => {
                Ok(Some(TargetSource::Column(column)))
            }
            (false, Heading::Input) => Ok(None),
            (false, Heading::Other) if own.is_truth_words() => Ok(None),
            _ if can_be_input || own.is_distinct() => self.either(
                format!("{} holds words, and the last holds no classes", self.table.describe(column)),
                &[column],
            ),
            _ => {
                let inputs = self.others(&[column, self.last()]);
                if inputs.is_empty() {
                    return Ok(Some(TargetSource::Column(column)));
                }
                let readings = [
                    (spec_line("target", &[column]), "the words are the classes"),
                    (spec_line("inputs", &inputs), "the words are left out, and the last column is the target"),
                ];
                let evidence = format!("{} holds words, and the last holds no classes", self.table.describe(column));
                Err(ReadFailure::ambiguous(self.table.file(), evidence, readings))
            }
        }
    }

    /// These may as well be a categorical input, spread over several columns.
    fn one_hot_first(&self) -> Verdict {
        let Some(group) = self.one_hot_at(self.columns.iter().copied()) else { return Ok(None) };
        let beside_pixels = are_pixels(self.table, &self.others(&group)) && self.surprise(&group) >= 8.0;
        if self.last_is_vouched_for() || (self.last_is_plausible() && !beside_pixels) {
            return Ok(None);
        }
        self.either(format!("each row has exactly one high value in its first {} columns", group.len()), &group)
    }

    /// An unnamed first column of class numbers, where the last has none or is one pixel among many.
    fn codes_first(&self) -> Verdict {
        let column = self.columns[0];
        let (first, rest) = (self.view(column), &self.columns[1..]);
        if first.heading() != Heading::Absent || self.last_is_vouched_for() {
            return Ok(None);
        }
        if !first.is_binary() && first.is_whole() && are_pixels(self.table, rest) {
            return self
                .either("the first column holds whole numbers, and all the others look like pixels".into(), &[column]);
        }
        let recurs = first.levels(self.table.rows() / 2).is_some();
        if self.table.rows() < FEWEST_ROWS || self.last_is_plausible() || !first.is_coded() || !recurs {
            return Ok(None);
        }
        if self.options.task == Some(TargetKind::Classes) && !self.view(self.last()).is_whole() {
            return Ok(Some(TargetSource::Column(column)));
        }
        // Measurements at a few levels of one input, or on a grid of several, are ordinary.
        let between = &rest[..rest.len() - 1];
        let is_grid = between.iter().all(|&column| self.view(column).looks_like_classes());
        if is_grid && !(between.is_empty() && first.levels(2).is_some()) {
            return Ok(None);
        }
        self.either("the first column looks like classes, and the last does not".into(), &[column])
    }

    fn files(&self) -> Verdict {
        if self.table.files.len() < 2 {
            return Ok(None);
        }
        if self.columns.len() < 2 || !self.last_is_plausible() {
            return Ok(Some(by_file(self.table)));
        }
        if !are_pixels(self.table, self.columns) || self.last_is_vouched_for() {
            return Ok(None);
        }
        let readings = [
            ("target = false".into(), "each file is a class"),
            (spec_line("target", &[self.last()]), "the last column is the target"),
        ];
        Err(ReadFailure::ambiguous(self.table.file(), "its last column may be a pixel like the others", readings))
    }

    /// gnuplot sets its sets of points apart with two blank lines. One may as well be there for the eye.
    fn blocks(&self) -> Verdict {
        if self.options.blocks.is_some() || self.last_is_plausible() {
            return Ok(None);
        }
        let sizeable = |starts: &Vec<usize>| {
            let ends = starts[1..].iter().copied().chain([self.table.rows()]);
            starts.len() <= limits::CLASSES && starts.iter().zip(ends).all(|(start, end)| end - start > 1)
        };
        let first = self.view(self.columns[0]);
        let is_one_curve = self.columns.len() == 2 && first.values().is_sorted();
        let (wide, narrow) = (blocks(self.table, 2).filter(sizeable), blocks(self.table, 1).filter(sizeable));
        match (wide, narrow) {
            (Some(starts), _) if !is_one_curve => Ok(Some(by_block(starts))),
            (None, Some(_)) if first.values().is_sorted() => Ok(None),
            (None, None) => Ok(None),
            _ => {
                let readings = [
                    ("blocks = true".into(), "each block is a class"),
                    (spec_line("target", &[self.last()]), "the last column is the target"),
                ];
                Err(ReadFailure::ambiguous(self.table.file(), "blank lines divide it into blocks", readings))
            }
        }
    }
}
