//! `verify`.

use std::process::ExitCode;

use neuronlab::{OwnTemplates, Result, Verdict, Verification};

use super::arguments::Verify;
use super::terminal::{self, Monitor};

fn last_line(found: &Verification) -> String {
    let files = found.files;
    match found.verdict() {
        Verdict::Verified if found.ran_own_templates => format!(
            "verified with its own templates: all {files} files are what the spec gives, and the page says what those templates print"
        ),
        Verdict::Verified => format!("verified: all {files} files are what the spec gives"),
        Verdict::PartlyVerified if found.other_version.is_some() => format!(
            "partly verified: all {files} files match the manifest, and the numbers that were checked agree with a rerun"
        ),
        Verdict::PartlyVerified => "partly verified: all that was checked is what the spec gives".into(),
        Verdict::NotVerified if found.failure.is_some() => {
            "not verified: the report's spec could not be run again".into()
        }
        Verdict::NotVerified => "not verified".into(),
    }
}

pub fn verify(arguments: &Verify) -> Result<ExitCode> {
    let monitor = Monitor::new();
    let templates = if arguments.run_templates { OwnTemplates::Run } else { OwnTemplates::Skip };
    let found = neuronlab::verify(&arguments.dir, &arguments.data, templates, &monitor);
    monitor.finish();
    let found = found?;

    let mut lines = Vec::new();
    lines.extend(found.other_version.iter().map(|version| {
        format!(
            "the program changed: the manifest names neuronlab {version}, and this is {}",
            env!("CARGO_PKG_VERSION")
        )
    }));
    lines.extend(found.unchecked.iter().map(|part| format!("not checked: {part}")));
    lines.extend(found.faults.iter().map(ToString::to_string));
    let is_too_little = arguments.strict && found.verdict() == Verdict::PartlyVerified;
    lines.push(if is_too_little {
        "not verified: --strict needs everything checked".into()
    } else {
        last_line(&found)
    });
    found.failure.iter().for_each(terminal::report);
    // A name in the report must not be able to begin a line of the verdict.
    terminal::print(&lines.iter().map(|line| line.replace('\n', " ") + "\n").collect::<String>())?;
    Ok(if is_too_little || found.verdict() == Verdict::NotVerified { ExitCode::FAILURE } else { ExitCode::SUCCESS })
}
