//! `new` and `templates`.

use std::path::Path;

use neuronlab::{Lang, Personal, Result, Start};

use super::terminal::{self, tell};

/// In double quotes, which every shell knows, if it needs any.
fn word(path: &Path) -> String {
    let text = path.display().to_string();
    if text.chars().all(|c| c.is_alphanumeric() || "-_./\\:".contains(c)) { text } else { format!("\"{text}\"") }
}

pub fn spec(folder: &Path, variant: &str, data: Option<&Path>, personal: &Personal, lang: Lang) -> Result<()> {
    let started = neuronlab::new_spec(folder, data.map_or(Start::Variant(variant), Start::Data), personal, lang)?;
    started.warning.iter().for_each(|warning| tell(warning));
    tell(&format!("Wrote {}. For the report, run:", started.spec.display()));
    terminal::print(&format!("neuronlab run {} -o {}\n", word(&started.spec), word(&folder.join("report"))))
}

pub fn templates(folder: &Path, names: &[String]) -> Result<()> {
    let paths = neuronlab::export_templates(folder, names)?;
    terminal::print(&paths.iter().map(|path| format!("{}\n", path.display())).collect::<String>())?;
    tell("To use them, name their folder at the top of the spec, relative to it: templates = \"…\"");
    Ok(())
}
