//! Finding the training data's columns in another table: by name, or else by position.

use super::bystanders::{is_unnamed_index, plain_bystander};
use super::evidence::{all_binary, blocks, view};
use super::headings::Heading;
use super::options::ColumnOptions;
use super::roles::{Roles, TargetSource};
use super::targets::{by_block, by_file};
use super::training::stated_target;
use crate::base::error::{Problem, counted, quoted};
use crate::data::parse::CellTable;
use crate::data::schema::{PixelGrid, Schema};

/// Control points may also have their classes in their files' names, in blocks or in a file of their own.
pub fn match_control(table: &CellTable, schema: &Schema, options: &ColumnOptions) -> Result<Roles, Problem> {
    let mut roles = match_columns(table, schema)?;
    let had_runs = schema.target.is_some() && schema.target_columns().is_empty();
    if options.blocks == Some(true) || options.target.is_some() {
        roles.target = stated_target(table, options)?.unwrap_or(TargetSource::None);
    } else if had_runs && roles.target == TargetSource::None {
        let by_blocks = || blocks(table, 2).filter(|_| options.blocks.is_none()).map_or(TargetSource::None, by_block);
        roles.target = if table.files.len() > 1 { by_file(table) } else { by_blocks() };
    }
    Ok(roles)
}

pub fn match_columns(table: &CellTable, schema: &Schema) -> Result<Roles, Problem> {
    let named = |name: &String| if let [only] = table.columns_named(name)[..] { Some(only) } else { None };
    let (inputs, targets) = match schema.inputs.iter().map(named).collect::<Option<Vec<_>>>() {
        Some(inputs) => {
            let names = schema.target_group.as_ref().map_or(schema.target.as_slice(), |group| &group.names);
            let by_name = names.iter().map(named).collect::<Option<Vec<_>>>().filter(|found| !found.is_empty());
            let spare: Vec<_> = (0..table.width).filter(|column| !inputs.contains(column)).collect();
            let is_named_so = |&column: &usize| view(table, column).heading() == Heading::Target;
            let is_in_place = table.width == schema.columns && spare == schema.target_columns();
            let by_place = is_in_place.then(|| spare.clone());
            let declared = || (table.width - table.declared_targets..table.width).collect();
            let by_heading = spare.iter().copied().find(is_named_so).filter(|_| schema.target_columns().is_empty());
            (inputs, by_name.or(by_place).or(by_heading.map(|column| vec![column])).unwrap_or_else(declared))
        }
        None => by_position(table, schema)?,
    };
    let has_moved = |&(name, &at): &(&String, &usize)| named(name).is_some_and(|found| found != at);
    if let Some((name, _)) = schema.inputs.iter().zip(&inputs).find(has_moved) {
        let message = format!("the column {} has moved, and other inputs are not named as in training", quoted(name));
        return Err(Problem::new(message).help(wanted(schema)));
    }
    let target = match (&targets[..], &schema.target_group) {
        (&[only], _) => TargetSource::Column(only),
        (_, Some(group)) if group.columns.len() == targets.len() && group.one_hot => TargetSource::OneHot(targets),
        (_, Some(group)) if group.columns.len() == targets.len() => TargetSource::Outputs(targets),
        _ => TargetSource::None,
    };
    Ok(Roles { inputs, target, notes: Vec::new() })
}

/// The inputs and the targets. The table may lack the training data's targets, or the columns that were left out of it.
fn by_position(table: &CellTable, schema: &Schema) -> Result<(Vec<usize>, Vec<usize>), Problem> {
    let (inputs, targets) = (schema.inputs.len(), schema.target_columns());
    let spare: Vec<_> = (0..schema.columns)
        .filter(|column| !schema.input_columns.contains(column) && !targets.contains(column))
        .collect();
    let without = |absent: &[usize], from: usize| {
        let shifted = |columns: &[usize]| -> Vec<usize> {
            let present = columns.iter().filter(|column| !absent.contains(column));
            present.map(|&column| from + column - absent.iter().filter(|&&gone| gone < column).count()).collect()
        };
        (shifted(&schema.input_columns), shifted(targets))
    };
    let in_order = |from: usize, end: usize| ((from..from + inputs).collect(), (from + inputs..end).collect());
    if table.declared_targets > 0 && table.width == inputs + table.declared_targets {
        return Ok(in_order(0, table.width));
    }

    // Row numbers that the training data did not have.
    let rest: Vec<_> = (1..table.width).collect();
    let may_be_new = table.width > inputs && !spare.contains(&0);
    let is_named_index = may_be_new && table.header.is_some() && plain_bystander(table, 0, &rest, true).is_some();
    let counts = may_be_new && is_unnamed_index(table, 0, &rest) && !targets.contains(&0);
    let from = usize::from(is_named_index || (counts && table.width > schema.columns.max(inputs + 1)));
    let width = table.width - from;
    let last = view(table, table.width - 1);
    if counts && from == 0 && inputs > 1 && width == inputs + 1 && !last.is_words() && !last.is_whole() {
        return Err(Problem::new(format!(
            "the first column of {} may be an input, or may number the rows",
            table.file()
        ))
        .help(format!("put a line with the columns' names above them; the inputs are {}", listed(schema))));
    }

    // With as many targets as columns left out, only the cells can tell which of the two are absent.
    let looks_left_out = |&column: &usize| {
        let own = view(table, from + column - targets.iter().filter(|&&target| target < column).count());
        (own.is_words() || own.is_whole()) && (own.is_distinct() || own.is_constant())
    };
    let lacks_targets = width + targets.len() == schema.columns;
    let lacks_spare = width + spare.len() == schema.columns;
    Ok(match () {
        () if width == schema.columns => without(&[], from),
        () if lacks_targets && (!lacks_spare || spare.iter().all(looks_left_out)) => without(targets, from),
        () if width == inputs => in_order(from, table.width),
        () if lacks_spare => without(&spare, from),
        () if width == inputs + 1 && targets.len() != 1 && schema.target.is_some() && !all_binary(table, &rest) => {
            in_order(from, table.width)
        }
        () => {
            let message = format!("the neuron takes {}, but got {}", counted(inputs, "input"), counted(width, "value"));
            return Err(Problem::new(message).help(wanted(schema)));
        }
    })
}

fn listed(schema: &Schema) -> String {
    match &schema.inputs[..] {
        [first, .., last] if schema.inputs.len() > 8 => format!("{first} … {last}"),
        names => names.join(", "),
    }
}

fn wanted(schema: &Schema) -> String {
    match schema.grid {
        Some(PixelGrid { columns, rows }) => {
            format!("give a picture of {columns}×{rows} pixels, or {rows} groups of {columns} digits")
        }
        None => format!("give {}, as in the training data, with or without the target", listed(schema)),
    }
}
