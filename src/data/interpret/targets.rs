//! Where the targets are, if the spec does not say. The rules are tried in order; each finds the
//! targets, or finds two readings, or has nothing to say. If none has, the last column is the target.

use super::evidence::{
    ColumnView, FEWEST_ROWS, all_binary, are_pixels, blocks, is_high, is_one_hot, is_transposed_pixels, one_hot_prefix,
    view,
};
use super::headings::Heading;
use super::options::{ColumnOptions, TargetKind};
use super::roles::{TargetSource, spec_line};
use crate::base::limits;
use crate::data::ambiguity::{Doubt, Evidence, Meaning, ReadFailure};
use crate::data::folder::stem;
use crate::data::parse::CellTable;

type RuleOutcome = Result<Option<TargetSource>, ReadFailure>;

pub struct TargetSearch<'t> {
    pub table: &'t CellTable<'t>,
    pub options: &'t ColumnOptions,
    /// In order, without those that only identify rows. Never empty.
    pub columns: &'t [usize],
}

/// Several columns are classes if every row has exactly one high, and otherwise outputs.
pub fn in_columns(table: &CellTable, columns: Vec<usize>) -> TargetSource {
    match columns[..] {
        [] => TargetSource::None,
        [only] => TargetSource::Column(only),
        _ if is_one_hot(table, &columns) => TargetSource::OneHot(columns),
        _ => TargetSource::Outputs(columns),
    }
}

pub fn by_file(table: &CellTable) -> TargetSource {
    TargetSource::Runs(table.files.iter().map(|(name, start)| (stem(name).to_owned(), *start)).collect())
}

pub fn by_block(starts: Vec<usize>) -> TargetSource {
    TargetSource::Runs((1..).zip(starts).map(|(number, start): (usize, _)| (number.to_string(), start)).collect())
}

impl TargetSearch<'_> {
    pub fn find(&self) -> RuleOutcome {
        let rules: [fn(&Self) -> RuleOutcome; 8] = [
            Self::named,
            Self::pixels_in_columns,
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

    fn headed(&self, wanted: &[Heading]) -> Vec<usize> {
        self.columns.iter().copied().filter(|&column| wanted.contains(&self.view(column).heading())).collect()
    }

    /// The columns whose names most suggest a target. A `y` next to an `x` is a coordinate.
    fn named_like_targets(&self) -> Vec<usize> {
        let is_named = |column: usize, name| self.table.name(column).is_some_and(|own| own.eq_ignore_ascii_case(name));
        let mut letters = self.headed(&[Heading::TargetLetter]);
        letters.retain(|&column| !(column > 0 && is_named(column, "y") && is_named(column - 1, "x")));
        Some(self.headed(&[Heading::Target])).filter(|words| !words.is_empty()).unwrap_or(letters)
    }

    /// Whether the header or the spec's `task` vouches for the last column.
    fn last_is_vouched_for(&self) -> bool {
        self.options.task == Some(TargetKind::Values) || self.named_like_targets().contains(&self.last())
    }

    /// Whether there is no reason to look further than the last column.
    fn last_is_plausible(&self) -> bool {
        let last = self.view(self.last());
        self.last_is_vouched_for() || last.is_words() || last.looks_like_classes()
    }

    /// `columns` hold the targets, unless the last column does.
    fn either(&self, evidence: Evidence, columns: &[usize]) -> RuleOutcome {
        let own = if columns.len() == 1 { Meaning::Target } else { Meaning::Classes };
        let readings =
            [(spec_line("target", columns), own), (spec_line("target", &[self.last()]), Meaning::LastIsTarget)];
        Err(ReadFailure::ambiguous(self.table.file(), evidence, readings))
    }

    /// `class,x1,x2`, `d,x1,x2`, or `x1,x2,d1,d2`.
    fn named(&self) -> RuleOutcome {
        if self.last_is_vouched_for() {
            return Ok(None);
        }
        let group = self.headed(&[Heading::OneOfTargets]);
        let inputs = self.headed(&[Heading::Input, Heading::Bias]);
        // `x1,y1,x2,y2` are two points.
        let at_an_end = self.columns.ends_with(&group) || self.columns.starts_with(&group);
        if at_an_end
            && (2..self.columns.len()).contains(&group.len())
            && (group.len() + inputs.len() == self.columns.len() || is_one_hot(self.table, &group))
        {
            return Ok(Some(in_columns(self.table, group)));
        }
        let [column] = self.named_like_targets()[..] else { return Ok(None) };
        let own = self.view(column);
        let is_word = own.heading() == Heading::Target;
        let has_classes = own.looks_like_classes();
        let has_the_only_classes = has_classes && !self.view(self.last()).looks_like_classes();
        let is_only_other = inputs.len() + 1 == self.columns.len() && (inputs.len() > 1 || has_classes);
        let follows_inputs = inputs.len() > 1 && self.columns.starts_with(&[&inputs[..], &[column]].concat());
        if is_only_other || (has_classes && follows_inputs) || (is_word && has_the_only_classes) {
            Ok(Some(TargetSource::Column(column)))
        } else if is_word || (has_the_only_classes && own.is_coded()) {
            self.either(Doubt::NamedLikeTarget.about_column(self.table.title(column)), &[column])
        } else {
            Ok(None)
        }
    }

    /// Pictures that were given as columns seldom have a row of labels.
    fn pixels_in_columns(&self) -> RuleOutcome {
        if is_transposed_pixels(self.table) {
            return self.last_may_be_a_pixel(Meaning::NoTarget);
        }
        Ok(None)
    }

    fn last_may_be_a_pixel(&self, without_target: Meaning) -> RuleOutcome {
        let readings =
            [("target = false".into(), without_target), (spec_line("target", &[self.last()]), Meaning::LastIsTarget)];
        Err(ReadFailure::ambiguous(self.table.file(), Doubt::LastPixel, readings))
    }

    /// How unlikely it is, in bits, that binary columns are one-hot by chance: w of the 2ʷ rows are.
    fn surprise(&self, group: &[usize]) -> f64 {
        self.table.rows() as f64 * (group.len() as f64 - libm::log2(group.len() as f64))
    }

    fn one_hot_at(&self, columns: impl Iterator<Item = usize> + Clone) -> Option<Vec<usize>> {
        let begins_well = |column| self.view(column).values().take(16).all(|cell| is_high(self.table, cell).is_some());
        if !columns.clone().take(2).all(begins_well) {
            return None;
        }
        let group = one_hot_prefix(self.table, columns.take((self.columns.len() - 1).min(limits::CLASSES)))?;
        let is_class = |&column: &usize| {
            !self.view(column).is_constant() && !matches!(self.view(column).heading(), Heading::Input | Heading::Bias)
        };
        Some(group).filter(|group| group.iter().all(is_class) && self.surprise(group) >= 4.0)
    }

    fn one_hot_last(&self) -> RuleOutcome {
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
        self.either(Doubt::OneHotLast.about(group.len()), &group)
    }

    /// The only column of words, among numbers.
    fn words(&self) -> RuleOutcome {
        let worded: Vec<_> = self.columns.iter().copied().filter(|&column| self.view(column).is_words()).collect();
        let [column] = worded[..] else { return Ok(None) };
        let own = self.view(column);
        if column == self.last() || self.last_is_vouched_for() || own.is_constant() {
            return Ok(None);
        }
        if are_pixels(self.table, &self.others(&[column])) && !own.is_truth_words() {
            return Ok(Some(TargetSource::Column(column)));
        }
        let evidence = Doubt::Words.about_column(self.table.title(column));
        let others = self.others(&[column, self.last()]);
        let is_named = own.heading() != Heading::Absent;
        let is_named_input =
            is_named && (own.is_truth_words() || own.heading() == Heading::Input || column != self.columns[0]);
        if own.is_distinct() && !own.is_truth_words() {
            self.either(evidence, &[column])
        } else if self.last_is_plausible() || is_named_input {
            Ok(None)
        } else if (!is_named && !own.is_truth_words()) || others.is_empty() && own.word_pair().is_none() {
            Ok(Some(TargetSource::Column(column)))
        } else if own.word_pair().is_some() {
            self.either(evidence, &[column])
        } else {
            let readings = [
                (spec_line("target", &[column]), Meaning::Classes),
                (spec_line("inputs", &others), Meaning::LeftOutLastIsTarget),
            ];
            Err(ReadFailure::ambiguous(self.table.file(), evidence, readings))
        }
    }

    /// These may as well be a categorical input, spread over several columns.
    fn one_hot_first(&self) -> RuleOutcome {
        let Some(group) = self.one_hot_at(self.columns.iter().copied()) else { return Ok(None) };
        let beside_pixels = are_pixels(self.table, &self.others(&group)) && self.surprise(&group) >= 8.0;
        if self.last_is_vouched_for() || (self.last_is_plausible() && !beside_pixels) {
            return Ok(None);
        }
        self.either(Doubt::OneHotFirst.about(group.len()), &group)
    }

    /// An unnamed first column of class numbers, where the last has none or is one pixel among many.
    fn codes_first(&self) -> RuleOutcome {
        let column = self.columns[0];
        let (first, rest) = (self.view(column), &self.columns[1..]);
        if first.heading() != Heading::Absent || self.last_is_vouched_for() {
            return Ok(None);
        }
        if are_pixels(self.table, rest) && !first.is_binary() && first.is_whole() {
            return self.either(Doubt::CodesBeforePixels.into(), &[column]);
        }
        let recurs = || first.levels(self.table.rows() / 2).is_some();
        if self.table.rows() < FEWEST_ROWS || self.last_is_plausible() || !first.is_coded() || !recurs() {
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
        self.either(Doubt::LikeClasses.about(column + 1), &[column])
    }

    fn files(&self) -> RuleOutcome {
        if self.table.files.len() < 2 {
            return Ok(None);
        }
        if self.columns.len() < 2 || !self.last_is_plausible() {
            return Ok(Some(by_file(self.table)));
        }
        if !are_pixels(self.table, self.columns) || self.last_is_vouched_for() {
            return Ok(None);
        }
        self.last_may_be_a_pixel(Meaning::ClassPerFile)
    }

    /// gnuplot sets its sets of points apart with two blank lines. One may as well be there for the eye.
    fn blocks(&self) -> RuleOutcome {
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
                    ("blocks = true".into(), Meaning::ClassPerBlock),
                    (spec_line("target", &[self.last()]), Meaning::LastIsTarget),
                ];
                Err(ReadFailure::ambiguous(self.table.file(), Doubt::Blocks, readings))
            }
        }
    }
}
