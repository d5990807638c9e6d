//! What to say about a key that is not known.

use super::data;
use super::declaration::{Key, keys, names_of};
use super::node::{Node, canonical};
use super::values::weight_number;
use crate::base::error::{Problem, quoted, suggestion};
use crate::data::TargetKind;

/// Of the report as a whole. It has a `title` and `notes` too.
pub const REPORT_KEYS: &[Key] = keys! {
    /// `en`, `ru` or `pl`. Any text of the report can be a table by language; a missing one falls back to English, then to the first.
    lang = "`en`";
    /// The task as it was set, written like notes.
    assignment;
    /// Its [fields](#title_page).
    title_page;
    /// Your source files. On paper they replace the program's own.
    listing;
    /// What your program printed, to be [checked](checking.md) against the first single training.
    log;
    /// A folder of your own [templates](reports.md#templates).
    templates;
    /// One `[[experiment]]` table for each.
    experiment = "one, `main`";
};

/// Of an experiment's section of the report, not of its training.
pub const SECTION_KEYS: &[Key] = keys! {
    /// Of its folder: letters, digits, `-`, `_` and `.`.
    name = "required";
    /// A heading and [Markdown](reports.md#notes); at the top level, the report's.
    title, notes;
    /// A list of [figures](reports.md#figures).
    figures = "those that suit";
    /// Known results, to stand beside `status`, `cycles`, `evaluations`, `error`, `misclassified`, `max_eta`, `final_eta` and `final_w0`, ….
    published;
    /// Keeps the weights in every row of a [large trace](output.md#tracecsv).
    full_trace = "`false`";
    /// `false` leaves only notes, and figures that need no training.
    train = "`true`";
    /// Make it a [sweep or a comparison](sweeps-and-comparisons.md).
    sweep, compare;
};

pub fn is_among(keys: &'static [Key], key: &str) -> bool {
    names_of(keys).any(|name| name == key)
}

/// The key that the handouts' or a programmer's spelling stands for.
pub fn usual_spelling(key: &str) -> String {
    let lowered =
        |c: char| "₀₁₂₃₄₅₆₇₈₉".chars().position(|digit| digit == c).map_or(c, |digit| (b'0' + digit as u8).into());
    let key: String = key.trim_end_matches("(0)").to_lowercase().chars().map(lowered).collect();
    let squeezed = key.replace(['_', '-', ' ', '[', ']'], "");
    match canonical(&squeezed) {
        "eta" | "ν" | "lr" | "rate" | "learningrate" => "eta".into(),
        "ε" | "epsilon" | "emax" | "numin" | "etamin" | "ηmin" | "tol" => "eps".into(),
        "cmax" | "maxcycles" | "epochs" | "maxepochs" | "cycles" | "maxiter" => "max_cycles".into(),
        "data" | "file" => "dataset".into(),
        "batchsize" | "minibatch" => "batch".into(),
        "scheduler" | "lrscheduler" => "schedule".into(),
        "optimizer" | "optimiser" => "strategy".into(),
        "l2" | "lambda" | "λ" => "weight_decay".into(),
        "activation" => "neuron".into(),
        "experiments" => "experiment".into(),
        weight if weight_number(weight).is_some() => weight.into(),
        _ => key.replace([' ', '-'], "_"),
    }
}

/// `known` are the keys of settings.
pub fn unknown(node: &Node, mut known: Vec<&'static str>) -> Problem {
    known.extend(names_of(SECTION_KEYS).chain(names_of(REPORT_KEYS)));
    known.dedup();
    let meant = usual_spelling(&node.key);
    let help = match meant.as_str() {
        _ if is_among(REPORT_KEYS, node.key.as_str()) => {
            "it belongs to the whole report: write it at the top of the spec, above the first [table]".into()
        }
        "task" if node.choice::<TargetKind>().is_err() => {
            "the task that a report opens with is called `assignment`; write it at the top of the spec".into()
        }
        key if data::OPTIONS.contains(&key) => format!(
            "it belongs to the dataset: write dataset = {{ file = \"…\", {key} = {} }}, or --set dataset.{key}=…",
            node.to_toml()
        ),
        "folds" => format!("write: control = {{ folds = {} }}", node.to_toml()),
        "experiment" => "write [[experiment]] above each experiment".into(),
        key if known.contains(&key) || weight_number(key).is_some() => {
            let also = match node.key.to_lowercase().replace('_', "").as_str() {
                "emax" => ", and stop = \"error\"",
                "numin" | "etamin" => ", with stop = \"eta\" and strategy = \"adaptive\"",
                _ => "",
            };
            format!("write: {key} = {}{also}", node.to_toml())
        }
        _ => suggestion(&node.key, &known),
    };
    node.key_place.problem(format!("unknown key {}", quoted(&node.key))).help(help)
}
