//! The reference of keys, written from their declarations.

use super::declaration::{Declaration, Form, Key};
use super::experiment::StudyReader;
use super::settings::{DECLARED, parameter_owners};
use super::{data, figures, prose, range, shapes, spelling};
use crate::base::digits::shortest;
use crate::math::parameter::{Allowed, Parameter};

fn code(names: impl IntoIterator<Item = &'static str>) -> String {
    names.into_iter().map(|name| format!("`{name}`")).collect::<Vec<_>>().join(", ")
}

fn row(Key { names, default, meaning }: &Key, values: &str) -> String {
    format!("| {} | {default} |{meaning}{values} |\n", code(names.iter().copied())).replace("|  |", "| |")
}

fn section(heading: &str, rows: impl IntoIterator<Item = String>) -> String {
    format!(
        "\n## {heading}\n\n| Key | Default | Meaning |\n| --- | --- | --- |\n{}",
        rows.into_iter().collect::<String>()
    )
}

fn training() -> String {
    let declared = DECLARED.iter().map(|Declaration { form, line, .. }| match form {
        Form::Names(names) => row(line, &format!(" One of {}.", code(names()))),
        Form::Switch | Form::Number(_) | Form::Free => row(line, ""),
    });
    let others = [
        "| `dataset` | required | A file's name, a list of rows, or [a table](#dataset). |\n",
        "| `control` | | Points that are answered but not trained on: any such source, with or without targets, or [a table](#control). |\n",
        "| `w0`, `w1`, … | from `init` | The start, in the data's own units. |\n",
    ];
    section("Training", others.map(String::from).into_iter().chain(declared))
}

fn own_numbers() -> String {
    let mut rows: Vec<(Parameter, Vec<&str>)> = Vec::new();
    for (owner, parameter) in
        parameter_owners().flat_map(|(owner, own)| own.iter().map(move |parameter| (owner, parameter)))
    {
        match rows.iter_mut().find(|(known, _)| (known.name, known.default) == (parameter.name, parameter.default)) {
            Some((_, owners)) => owners.push(owner),
            None => rows.push((*parameter, vec![owner])),
        }
    }
    let row = |(Parameter { name, default, allowed, .. }, owners): (Parameter, Vec<&'static str>)| {
        let range = match allowed {
            Allowed::Any => "any".into(),
            Allowed::Positive => "above 0".into(),
            Allowed::Between(low, high) => format!("{}–{}", shortest(low), shortest(high)),
            Allowed::Whole(low, high) => format!("{low}–{high}, whole"),
        };
        // A default that is no value is worked out from the budget.
        let default = if allowed.admits(default) { shortest(default) } else { "⌈T/4⌉".into() };
        format!("| `{name}` | {default} | For {}: {range}. |\n", code(owners))
    };
    section("Numbers of [a neuron, a strategy or a schedule](neurons-and-strategies.md)", rows.into_iter().map(row))
}

/// In Markdown, as `docs/keys.md` has it.
pub fn reference(studies: &[StudyReader]) -> String {
    let table = |heading: &str, keys: &[Key]| section(heading, keys.iter().map(|key| row(key, "")));
    let studies = studies.iter().filter(|study| !study.keys.is_empty());
    let parts = [
        "# Keys\n\n`neuronlab keys` prints this page. [Specs](specs.md) says how the keys combine.\n".into(),
        table("The report", spelling::REPORT_KEYS),
        table("An experiment", spelling::SECTION_KEYS),
        training(),
        own_numbers(),
        table("`dataset`", data::DATASET_KEYS),
        table("A cluster", shapes::CLUSTER_KEYS),
        table("`control`", data::CONTROL_KEYS),
        table("A range", range::RANGE_KEYS),
        studies.map(|study| table(&format!("`{}`", study.key), study.keys)).collect(),
        table("A figure", figures::FIGURE_KEYS),
        table("`title_page`", prose::TITLE_PAGE_KEYS),
    ];
    parts.concat()
}
