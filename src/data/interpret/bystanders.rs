//! Columns that are neither targets nor inputs, if the spec does not list the inputs.

use super::evidence::{FEWEST_ROWS, all_binary, are_pixels, view};
use super::headings::Heading;
use super::roles::{TargetSource, spec_line};
use crate::data::ambiguity::{Doubt, Meaning, ReadFailure};
use crate::data::note::{LeftOut, ReadingNote};
use crate::data::parse::CellTable;

/// What a column is, if it plainly is not data. `others` include the target, which may not be known yet.
pub fn plain_bystander(table: &CellTable, column: usize, others: &[usize], knows_target: bool) -> Option<LeftOut> {
    let own = view(table, column);
    let is_first = others.iter().all(|&other| other > column);
    let heading = own.heading();
    if matches!(heading, Heading::Target | Heading::TargetLetter | Heading::OneOfTargets | Heading::Input) {
        return None;
    }
    // Something else must be fit to be the target, or a label on every row is just that.
    let has_other_target = || {
        let last = view(table, others[others.len() - 1]);
        let next = view(table, others[0]);
        let is_next_label = is_first && (next.is_words() || next.is_coded()) && next.looks_like_classes();
        knows_target
            || matches!(last.heading(), Heading::Target | Heading::TargetLetter)
            || ((last.looks_like_classes() || is_next_label) && !are_pixels(table, others))
    };
    if own.values().take(80).all(f64::is_nan) {
        let is_numbered = || own.values().all(|word| table.text(word).starts_with('#'));
        // Beside nothing but bits, a word for each row is as likely the name of a letter.
        let is_vouched_for =
            knows_target || others.iter().any(|&other| view(table, other).heading() != Heading::Absent);
        let is_telling = (is_first || table.rows() >= FEWEST_ROWS)
            && (!all_binary(table, others) || is_numbered() || (is_first && is_vouched_for));
        return if own.is_truth_words() {
            None
        } else if own.is_constant() || own.is_mostly_empty() {
            (has_other_target() && !is_first).then_some(LeftOut::Remarks)
        } else if heading == Heading::Identifier && !are_pixels(table, others) && is_first {
            (own.is_distinct() || has_other_target()).then_some(LeftOut::Identifiers)
        } else {
            (is_telling && own.is_distinct() && has_other_target()).then_some(LeftOut::Identifiers)
        };
    }
    let is_blank_heading = heading == Heading::Absent && table.header.is_some() && table.declared_targets == 0;
    match heading {
        Heading::Identifier if own.numbers_the_rows() => Some(LeftOut::RowNumbers),
        Heading::Absent if is_blank_heading && is_first && own.is_whole() => Some(LeftOut::RowNumbers),
        Heading::Identifier if own.is_whole() && (is_first || (own.is_distinct() && has_other_target())) => {
            Some(LeftOut::Identifiers)
        }
        _ => None,
    }
}

/// Whether a column with no name, or one such as `n`, counts the rows of these inputs.
pub fn is_unnamed_index(table: &CellTable, column: usize, inputs_after: &[usize]) -> bool {
    let own = view(table, column);
    matches!(own.heading(), Heading::Absent | Heading::Counter)
        && table.rows() >= FEWEST_ROWS
        && !inputs_after.is_empty()
        && own.numbers_the_rows()
}

pub struct InputSearch<'t> {
    pub table: &'t CellTable<'t>,
    pub target: &'t TargetSource,
    pub inputs: Vec<usize>,
    pub notes: Vec<ReadingNote>,
}

impl InputSearch<'_> {
    fn leave_out(&mut self, column: usize, reason: LeftOut) {
        self.inputs.retain(|&input| input != column);
        self.notes.push(ReadingNote::LeftOut(self.table.title(column), reason));
    }

    fn in_or_out(&self, column: usize, doubt: Doubt) -> ReadFailure {
        let without: Vec<_> = self.inputs.iter().copied().filter(|&input| input != column).collect();
        let readings =
            [(spec_line("inputs", &without), Meaning::LeftOut), (spec_line("inputs", &self.inputs), Meaning::Input)];
        ReadFailure::ambiguous(self.table.file(), doubt.about_column(self.table.title(column)), readings)
    }

    /// A first input that counts 1, 2, 3…. As the only input, or under a name, it is ordinary.
    pub fn check_numbering(&mut self) -> Result<(), ReadFailure> {
        let [column, ref others @ ..] = self.inputs[..] else { return Ok(()) };
        let own = view(self.table, column);
        if others.is_empty() || self.table.rows() < FEWEST_ROWS {
            return Ok(());
        }
        if is_unnamed_index(self.table, column, others) {
            let is_continuous = matches!(self.target, &TargetSource::Column(target)
                if !view(self.table, target).looks_like_classes() && !view(self.table, target).is_words());
            let is_on_graph_paper = matches!(*others, [only] if view(self.table, only).is_whole());
            if is_continuous || is_on_graph_paper || *self.target == TargetSource::None && others.len() == 1 {
                return Err(self.in_or_out(column, Doubt::RowCounter));
            }
            self.leave_out(column, LeftOut::RowNumbers);
        } else if own.heading() == Heading::Absent {
            // Measurements this large are round far more often than serial numbers are.
            let is_serial = self.table.rows() >= 2 * FEWEST_ROWS
                && own.values().all(|value| value >= 1000.0 && value.fract() == 0.0)
                && own.values().filter(|value| *value >= 1e5 && value % 10.0 != 0.0).count() * 2 > self.table.rows();
            let has_gaps = self.table.rows() >= 2 * FEWEST_ROWS
                && own.counts_with_gaps()
                && !others.iter().all(|&other| view(self.table, other).is_whole());
            if is_serial || has_gaps || own.counts_from().is_some_and(|first| first >= 100.0) {
                return Err(self.in_or_out(column, Doubt::SerialNumbers));
            }
        } else if own.heading() == Heading::Other && own.numbers_the_rows() {
            self.notes.push(ReadingNote::CountingInput(self.table.title(column)));
        }
        Ok(())
    }

    /// A first or last input that is always 1 or −1, as a program without a bias of its own needs.
    pub fn check_bias(&mut self) {
        let is_bias = |&column: &usize| {
            let own = view(self.table, column);
            let is_unnamed = own.heading() == Heading::Absent && self.table.rows() >= FEWEST_ROWS;
            own.levels(1).is_some_and(|levels| matches!(levels[..], [(1.0 | -1.0, _)]))
                && (own.heading() == Heading::Bias || (is_unnamed && !are_pixels(self.table, &self.inputs)))
        };
        if let [first, .., last] = self.inputs[..]
            && let Some(column) = [first, last].into_iter().find(is_bias)
        {
            self.leave_out(column, LeftOut::Bias);
        }
    }

    /// An input that is the target over again. Among pixels, or in a truth table, that happens by itself.
    pub fn check_copies(&self) -> Result<(), ReadFailure> {
        const FEWEST_TELLING_ROWS: usize = 6;
        let &TargetSource::Column(target) = self.target else { return Ok(()) };
        if self.inputs.len() < 2 || self.table.rows() < FEWEST_TELLING_ROWS {
            return Ok(());
        }
        let target = view(self.table, target);
        let has_classes = target.looks_like_classes();
        let is_copy = |&column: &usize| {
            let own = view(self.table, column);
            (own.equals(target) || (has_classes && own.mirrors(target) && (own.is_words() || own.is_coded())))
                && !own.is_constant()
        };
        let is_logical =
            |&column: &usize| view(self.table, column).is_binary() || view(self.table, column).is_truth_words();
        match self.inputs.iter().copied().find(is_copy) {
            Some(copy) if !self.inputs.iter().all(is_logical) => Err(self.in_or_out(copy, Doubt::CopyOfTarget)),
            _ => Ok(()),
        }
    }
}
