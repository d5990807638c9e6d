//! Results go to stdout; messages and progress to stderr.

use std::io::{IsTerminal, Write, stderr, stdout};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use indicatif::{HumanDuration, ProgressBar, ProgressDrawTarget, ProgressStyle};
use neuronlab::{Error, Progress, Result, Watched};

pub const END_OF_INPUT: &str = if cfg!(windows) { "Ctrl-Z, then Enter," } else { "Ctrl-D" };

const FIRST_LINE: u64 = 5;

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

/// Shows progress once work has proved long: as a bar on a terminal, and elsewhere as a line now and then.
pub struct Monitor {
    bar: ProgressBar,
    is_terminal: bool,
    /// The seconds into the stage at which the next line is due.
    next_line: AtomicU64,
    pub files: Mutex<Vec<Watched>>,
}

impl Monitor {
    pub fn new() -> Self {
        let style = ProgressStyle::with_template("{msg} {wide_bar} {percent}%, {eta} left")
            .unwrap_or_else(|_| ProgressStyle::default_bar());
        Self {
            bar: ProgressBar::hidden().with_style(style),
            is_terminal: stderr().is_terminal(),
            next_line: AtomicU64::new(FIRST_LINE),
            files: Mutex::default(),
        }
    }

    pub fn finish(&self) {
        self.bar.finish_and_clear();
    }
}

impl Progress for Monitor {
    fn begin(&self, stage: &str, total: u64) {
        self.bar.reset();
        self.next_line.store(FIRST_LINE, Ordering::Relaxed);
        self.bar.set_length(total);
        self.bar.set_message(stage.to_owned());
    }

    fn advance(&self, done: u64) {
        self.bar.inc(done);
        let elapsed = self.bar.elapsed();
        if self.is_terminal {
            if self.bar.is_hidden() && elapsed > Duration::from_millis(300) {
                self.bar.set_draw_target(ProgressDrawTarget::stderr());
            }
            return;
        }
        let seconds = elapsed.as_secs();
        let postpone = |due| (seconds >= due).then_some(seconds + seconds.min(60));
        if self.next_line.fetch_update(Ordering::Relaxed, Ordering::Relaxed, postpone).is_ok() {
            let share = self.bar.position() as f64 / self.bar.length().unwrap_or(0).max(1) as f64;
            let left = (share > 0.001)
                .then(|| format!(", about {} left", HumanDuration(elapsed.mul_f64((1.0 / share - 1.0).max(0.0)))));
            tell(&format!("{}: {:.0}%{}", self.bar.message(), 100.0 * share, left.unwrap_or_default()));
        }
    }

    fn note(&self, message: &str) {
        self.bar.suspend(|| tell(message));
    }

    fn depends_on(&self, file: &Watched) {
        self.files.lock().unwrap_or_else(PoisonError::into_inner).push(file.clone());
    }
}

pub fn leave_nothing_on_interrupt() {
    // Without the handler Ctrl-C still loses nothing; it only leaves the clearing up to the next run.
    _ = ctrlc::set_handler(|| {
        neuronlab::abandon_reports();
        std::process::exit(130);
    });
}
