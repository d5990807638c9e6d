//! `verify`.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use neuronlab::Result;

use super::terminal::{self, Monitor};

pub fn verify(folder: &Path, data: &[PathBuf]) -> Result<ExitCode> {
    let monitor = Monitor::new();
    let found = neuronlab::verify(folder, data, &monitor);
    monitor.finish();
    let found = found?;

    let mut lines = Vec::new();
    lines.extend(found.other_version.iter().map(|version| {
        format!(
            "the program changed: the report was written by neuronlab {version}, and this is {}",
            env!("CARGO_PKG_VERSION")
        )
    }));
    let kinds = [
        ("the data changed", &found.changed_inputs),
        ("missing", &found.missing),
        ("edited since it was written", &found.edited),
        ("differs when the spec is run again", &found.different),
    ];
    lines.extend(kinds.iter().flat_map(|(what, paths)| paths.iter().map(move |path| format!("{what}: {path}"))));
    found.failure.iter().for_each(terminal::report);
    lines.push(match (found.is_genuine(), found.failure.is_some()) {
        (true, _) => format!("verified: all {} files are what the spec gives", found.files),
        (_, true) => "not verified: the report's spec could not be run again".into(),
        _ if found.changed_inputs.is_empty() && found.other_version.is_none() => {
            "not verified; the data and the program's version are the same".into()
        }
        _ => "not verified".into(),
    });
    terminal::print(&(lines.join("\n") + "\n"))?;
    Ok(if found.is_genuine() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
