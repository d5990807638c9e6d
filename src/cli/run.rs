//! `run`, and `sweep` and `compare`, which are `run` with a table added.

use std::sync::PoisonError;
use std::time::Duration;

use neuronlab::{Flags, Job, Result, Watched};

use super::arguments::RunArguments;
use super::results;
use super::terminal::{self, Monitor, tell};

fn once(job: &Job, monitor: &Monitor, open: bool) -> Result<()> {
    let report = job.run(monitor);
    monitor.finish();
    let report = report?;
    terminal::print(&results::table(&report))?;
    for summary in &report.experiments {
        summary.advice.iter().for_each(|advice| tell(&format!("{}: {advice}", summary.name)));
        summary.command.iter().for_each(|command| tell(command));
    }
    terminal::print(&format!("{}\n", report.page.display()))?;
    if open && let Err(error) = open::that_detached(&report.page) {
        tell(&format!("cannot start a browser ({error}); open the file yourself"));
    }
    Ok(())
}

/// Returns once a file that the last run looked at is no longer as it was then.
fn wait_for_change(monitor: Monitor) {
    let files = monitor.files.into_inner().unwrap_or_else(PoisonError::into_inner);
    while !files.iter().any(Watched::has_changed) {
        std::thread::sleep(Duration::from_millis(40));
    }
    // An editor may save in several steps.
    std::thread::sleep(Duration::from_millis(20));
}

pub fn run(arguments: RunArguments, study: Flags) -> Result<()> {
    let RunArguments { spec, output, changes, single_file, svg, mut open, watch, allow_outside } = arguments;
    let job = Job {
        spec,
        output,
        allow_outside,
        flags: Flags { single_file, svg, sweep: study.sweep, compare: study.compare, ..changes.into() },
    };
    terminal::leave_nothing_on_interrupt();
    if !watch {
        return once(&job, &Monitor::new(), open);
    }
    loop {
        let monitor = Monitor::new();
        match once(&job, &monitor, open) {
            Ok(()) => open = false,
            Err(error) => terminal::report(&error),
        }
        tell("watching for changes; Ctrl-C stops");
        wait_for_change(monitor);
    }
}
