//! Results go to stdout; messages and progress to stderr.

use std::io::{IsTerminal, Write, stderr, stdout};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use neuronlab::{Error, Progress, Result, Watched};

pub const END_OF_INPUT: &str = if cfg!(windows) { "Ctrl-Z, then Enter," } else { "Ctrl-D" };

/// Names from a spec or a data file must not carry commands to the terminal.
fn printable(text: &str) -> String {
    text.replace(|character: char| character.is_control() && !matches!(character, '\n' | '\t'), " ")
}

pub fn write_out(bytes: &[u8]) -> Result<()> {
    let mut out = stdout().lock();
    out.write_all(bytes).and_then(|()| out.flush()).map_err(|source| Error::Io {
        action: "write to",
        path: "standard output".into(),
        source,
    })
}

pub fn print(text: &str) -> Result<()> {
    write_out(printable(text).as_bytes())
}

/// A message that cannot be shown is no reason to stop.
pub fn tell(message: &str) {
    _ = writeln!(stderr(), "{}", printable(message));
}

/// In colour where stderr can show it.
pub fn report(error: &Error) {
    _ = writeln!(anstream::stderr(), "{}", error.render(true));
}

/// A progress bar that shows only on a terminal, and only once work has proved long.
pub struct Monitor {
    bar: ProgressBar,
    pub files: Mutex<Vec<Watched>>,
}

impl Monitor {
    pub fn new() -> Self {
        let style = ProgressStyle::with_template("{msg} {wide_bar} {percent}%, {eta} left")
            .unwrap_or_else(|_| ProgressStyle::default_bar());
        Self { bar: ProgressBar::hidden().with_style(style), files: Mutex::default() }
    }

    pub fn finish(&self) {
        self.bar.finish_and_clear();
    }
}

impl Progress for Monitor {
    fn begin(&self, stage: &str, total: u64) {
        self.bar.reset();
        self.bar.set_length(total);
        self.bar.set_message(stage.to_owned());
    }

    fn advance(&self, done: u64) {
        if self.bar.is_hidden() && self.bar.elapsed() > Duration::from_millis(300) && stderr().is_terminal() {
            self.bar.set_draw_target(ProgressDrawTarget::stderr());
        }
        self.bar.inc(done);
    }

    fn note(&self, message: &str) {
        self.bar.suspend(|| tell(message));
    }

    fn depends_on(&self, file: &Watched) {
        self.files.lock().unwrap_or_else(PoisonError::into_inner).push(file.clone());
    }
}
