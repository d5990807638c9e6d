//! The roles of a table's columns: as the spec says, and otherwise as the rules find.

use super::bystanders::{InputSearch, is_unnamed_index, plain_bystander};
use super::evidence::{are_pixels, blocks, is_transposed_pixels, view};
use super::options::{ColumnOptions, Learner, TargetNeed, find_columns};
use super::roles::{Roles, TargetSource};
use super::targets::{TargetSearch, by_block, by_file, in_columns};
use crate::base::error::Problem;
use crate::base::limits;
use crate::data::ambiguity::ReadFailure;
use crate::data::note::ReadingNote;
use crate::data::parse::CellTable;

pub fn assign_roles(table: &CellTable, options: &ColumnOptions, learner: Learner) -> Result<Roles, ReadFailure> {
    let stated = stated_target(table, options)?;
    let stated_columns = stated.as_ref().map_or(&[][..], TargetSource::columns);
    let listed = options.inputs.as_ref().map(|inputs| find_columns(table, inputs, stated_columns)).transpose()?;

    let mut columns: Vec<usize> = (0..table.width).collect();
    let mut notes = Vec::new();
    // An input and a target must remain, and from the end, since remarks are added on the right.
    for column in (0..table.width).rev().filter(|_| table.width <= 2 * limits::INPUTS) {
        let is_taken = stated_columns.contains(&column) || listed.as_ref().is_some_and(|own| own.contains(&column));
        let others: Vec<_> = columns.iter().copied().filter(|&other| other != column).collect();
        let least = if matches!(stated, Some(TargetSource::None | TargetSource::Runs(_))) { 1 } else { 2 };
        if !is_taken
            && others.len() >= least
            && let Some(reason) = plain_bystander(table, column, &others, stated.is_some())
        {
            notes.insert(0, ReadingNote::LeftOut(table.title(column), reason));
            columns = others;
        }
    }

    let target = match stated {
        Some(target) => target,
        None => {
            let target = guessed_target(table, options, &columns, listed.as_deref(), learner.need)?;
            if let TargetSource::Column(column) = target {
                notes.extend((column + 1 != table.width).then(|| ReadingNote::Target(table.title(column))));
            }
            target
        }
    };
    let titles = || target.columns().iter().map(|&column| table.title(column)).collect();
    notes.extend(match target {
        TargetSource::None | TargetSource::Column(_) => None,
        TargetSource::OneHot(_) => Some(ReadingNote::ColumnPerClass(titles())),
        TargetSource::Outputs(_) => Some(ReadingNote::NeuronPerColumn(titles())),
        TargetSource::Runs(_) if table.files.len() > 1 => Some(ReadingNote::ClassPerFile),
        TargetSource::Runs(_) => Some(ReadingNote::ClassPerBlock),
    });

    let inputs = match &options.inputs {
        Some(listed) => {
            notes.retain(|note| !matches!(note, ReadingNote::LeftOut(..)));
            find_columns(table, listed, target.columns())?
        }
        None => {
            columns.retain(|column| !target.columns().contains(column));
            let mut search = InputSearch { table, target: &target, inputs: columns, notes };
            search.check_numbering()?;
            if learner.has_bias {
                search.check_bias();
            }
            search.check_copies()?;
            notes = search.notes;
            search.inputs
        }
    };
    check_count(inputs.len())?;
    Ok(Roles { inputs, target, notes })
}

/// As the spec or the file's format states it.
pub fn stated_target(table: &CellTable, options: &ColumnOptions) -> Result<Option<TargetSource>, Problem> {
    if options.blocks == Some(true) {
        let starts = blocks(table, 2).or_else(|| blocks(table, 1)).ok_or_else(|| {
            Problem::new(format!("{} has no blocks", table.file()))
                .help("put blank lines between the classes of one file, or remove `blocks`")
        })?;
        return Ok(Some(by_block(starts)));
    }
    Ok(match &options.target {
        Some(listed) if listed.is_empty() && table.files.len() > 1 => Some(by_file(table)),
        Some(listed) => Some(in_columns(table, find_columns(table, listed, &[])?)),
        None if table.declared_targets > 0 => {
            Some(in_columns(table, (table.width - table.declared_targets..table.width).collect()))
        }
        None => None,
    })
}

fn guessed_target(
    table: &CellTable,
    options: &ColumnOptions,
    columns: &[usize],
    listed_inputs: Option<&[usize]>,
    need: TargetNeed,
) -> Result<TargetSource, ReadFailure> {
    let last = columns[columns.len() - 1];
    // Row numbers must not hide a label that follows them. Before pixels they may be that label.
    let has_index =
        columns.len() > 2 && is_unnamed_index(table, columns[0], columns) && !are_pixels(table, &columns[1..]);
    let is_free =
        |target: &TargetSource| target.columns().iter().all(|c| !listed_inputs.is_some_and(|own| own.contains(c)));
    let found = TargetSearch { table, options, columns: &columns[usize::from(has_index)..] }.find();
    let found = match (found, need) {
        (_, TargetNeed::IfNamed) => return Ok(TargetSource::None),
        (Err(ambiguity), TargetNeed::Always) if listed_inputs.is_none() => return Err(ambiguity),
        (found, _) => found.ok().flatten().filter(is_free),
    };
    let spare: Vec<_> = columns.iter().copied().filter(|&column| is_free(&TargetSource::Column(column))).collect();
    let column = if let [only] = spare[..] { only } else { last };
    let has_classes = || {
        let own = view(table, column);
        let recurs =
            own.levels(10).is_some_and(|levels| levels.iter().all(|&(v, count)| v.fract() == 0.0 && count > 1));
        columns.len() > 2 - usize::from(options.task.is_some())
            && spare.contains(&column)
            && (own.is_words() || recurs)
            && !is_transposed_pixels(table)
    };
    Ok(match found {
        Some(target) => target,
        None if need == TargetNeed::Always || has_classes() => TargetSource::Column(column),
        None => TargetSource::None,
    })
}

fn check_count(inputs: usize) -> Result<(), Problem> {
    match inputs {
        0 => Err(Problem::new("the table has no column left for an input")
            .help("each row needs its inputs and then its target; if the cells were not told apart, set `separator` in the dataset's table")),
        _ if inputs > limits::INPUTS => Err(Problem::new(format!("the table has {inputs} inputs, and the limit is {}", limits::INPUTS))
            .help("choose some with `inputs`; if each sample is a column, set `transpose = true`")),
        _ => Ok(()),
    }
}
