//! A Markdown table, or a code fence around data, with any prose about it.

use super::rewritten::Rewritten;
use crate::data::parse::records::Separator;

fn is_fence(line: &str) -> bool {
    line.trim_start().starts_with("```")
}

/// `|---|:--:|`, under the header.
fn is_rule(line: &str) -> bool {
    line.contains('|') && line.contains("--") && line.chars().all(|c| "|-:+ \t".contains(c))
}

pub fn begins(head: &str) -> bool {
    head.lines().take(200).any(|line| is_fence(line) || is_rule(line))
}

pub fn rewrite(text: &str) -> Rewritten {
    let is_table = text.lines().any(is_rule);
    let mut in_fence = false;
    let mut kept = String::new();
    for line in text.lines() {
        in_fence ^= is_fence(line);
        if is_table && line.contains('|') && !is_rule(line) {
            kept.push_str(&line.replace("**", "").replace('`', ""));
        } else if !is_table && in_fence && !is_fence(line) {
            kept.push_str(line);
        }
        kept.push('\n');
    }
    Rewritten { text: kept, separator: is_table.then_some(Separator::Bar), ..Rewritten::default() }
}
