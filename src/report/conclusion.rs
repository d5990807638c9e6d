//! The conclusion of an experiment.

use super::item::Item;
use crate::present::lang::{Lang, say};
use crate::present::page::{Block, Remark, set_flags, shell_word};
use crate::spec::{Spec, last_of_each_key};

/// The command that makes the run which the study points to, from the spec at `path`.
/// `recorded` tells whether that file records the flags that this report was made with.
pub fn repeat_command(item: &Item, spec: &Spec, path: &str, recorded: bool) -> Option<String> {
    let key = |assignment: &str| assignment.split(['=', '.']).next().unwrap_or_default().trim().to_owned();
    let studies: Vec<_> = crate::studies::readers().iter().map(|reader| reader.key.to_owned()).collect();
    let is_of_study = |assignment: &&String| studies.contains(&key(assignment));
    // What the record of a report adds to its file is switched off in the same way as a table of the file.
    let of_flags = studies
        .iter()
        .filter(|study| recorded && item.experiment.is_study(study))
        .map(|study| format!("{study}=false"));
    let mut assignments: Vec<_> =
        spec.flags.set.iter().filter(|assignment| !recorded && !is_of_study(assignment)).cloned().collect();
    assignments
        .extend(item.experiment.keys.to_single.iter().cloned().chain(of_flags).chain(item.study.repeat()?.assignments));
    let assignments = last_of_each_key(&assignments).cloned();
    let lang = spec.flags.lang.as_ref().filter(|_| !recorded).map(|lang| format!(" --lang {lang}"));
    let only = (spec.names.len() > 1).then(|| format!(" --only {}", item.experiment.name));
    let stem = std::path::Path::new(path).file_stem().unwrap_or_default().to_string_lossy();
    let output = shell_word(&if recorded { "../best".into() } else { format!("reports/{stem}-best") });
    Some(format!(
        "neuronlab run {}{}{} {} -o {output}",
        shell_word(path),
        only.unwrap_or_default(),
        lang.unwrap_or_default(),
        set_flags(assignments)
    ))
}

fn ways_to_repeat(item: &Item, spec: &Spec, lang: Lang) -> Vec<Remark> {
    let Some((repeat, command)) = item.study.repeat().zip(repeat_command(item, spec, "spec.toml", true)) else {
        return Vec::new();
    };
    let lines = item.experiment.keys.lines_for(&repeat.assignments, repeat.standardizes);
    let paste = (!lines.is_empty()).then(|| Remark::advice(say!(lang, "repeat-paste"), Some(lines.join("\n"))));
    std::iter::once(Remark::advice(say!(lang, "repeat-command"), Some(command))).chain(paste).collect()
}

pub(super) fn block(item: &Item, spec: &Spec) -> Option<Block> {
    let mut remarks = item.study.remarks(spec.lang).into_iter();
    let lead = remarks.next()?.text;
    Some(Block::Conclusion {
        tone: item.study.tone(),
        lead,
        remarks: remarks.chain(ways_to_repeat(item, spec, spec.lang)).collect(),
    })
}
