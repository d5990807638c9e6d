//! What to say about a key that is not known.

use super::data;
use super::node::{Node, canonical};
use super::values::weight_number;
use crate::base::error::{Problem, quoted, suggestion};
use crate::data::TargetKind;

/// Keys of an experiment that are about its section of the report, not about training.
pub const SECTION_KEYS: [&str; 9] =
    ["name", "title", "notes", "figures", "published", "full_trace", "train", "sweep", "compare"];
/// Keys of the report as a whole.
pub const REPORT_KEYS: [&str; 7] = ["lang", "assignment", "title_page", "listing", "log", "templates", "experiment"];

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
pub fn unknown(node: &Node, mut known: Vec<&str>) -> Problem {
    known.extend(SECTION_KEYS.into_iter().chain(REPORT_KEYS));
    known.dedup();
    let meant = usual_spelling(&node.key);
    let help = match meant.as_str() {
        _ if REPORT_KEYS.contains(&node.key.as_str()) => {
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
