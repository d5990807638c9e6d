//! `check`.

use std::io::IsTerminal;
use std::process::ExitCode;

use neuronlab::{LogCheck, Result};

use super::arguments::Check;
use super::terminal::{self, END_OF_INPUT, tell};

pub fn check(Check { spec, log, pattern, json, output, changes }: Check) -> Result<ExitCode> {
    let log = log.filter(|path| path.as_os_str() != "-");
    if log.is_none() && std::io::stdin().is_terminal() {
        tell(&format!("paste the log; {END_OF_INPUT} ends it"));
    }
    let checked = LogCheck { spec, log, pattern, output: output.clone(), flags: changes.into() }.run()?;
    let verdict = ExitCode::from(u8::from(checked.wrong.is_some()));
    // The status is the verdict even if nobody reads the words.
    _ = terminal::print(&if json { checked.to_json() + "\n" } else { checked.text });
    output.iter().for_each(|folder| tell(&folder.join("index.html").display().to_string()));
    Ok(verdict)
}
