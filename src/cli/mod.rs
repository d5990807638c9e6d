//! The command line: a file for each command, which only wires the library to the terminal.

mod arguments;
mod check;
mod class;
mod new;
mod predict;
mod results;
mod run;
mod studio;
mod terminal;
mod verify;

use std::io::ErrorKind;
use std::process::ExitCode;

use clap::{CommandFactory, Parser};
use neuronlab::{Class, Error, Flags, Personal, Result};

use arguments::{Cli, Command};

fn execute(command: Command) -> Result<ExitCode> {
    match command {
        Command::Run(arguments) => run::run(arguments, Flags::default())?,
        Command::Sweep { run, axes } => run::run(run, Flags { sweep: Some(axes), ..Flags::default() })?,
        Command::Compare { run, strategies } => run::run(run, Flags { compare: Some(strategies), ..Flags::default() })?,
        Command::Studio { spec, port, no_open, lang } => studio::studio(spec.as_deref(), port, !no_open, lang)?,
        Command::Predict { model, values, file } => predict::predict(&model, &values, file.as_deref())?,
        Command::New { dir, variant, data, scale, student, seed, lang } => {
            new::spec(&dir, &variant, data.as_deref(), &Personal { scale, student, seed }, lang)?
        }
        Command::Class { spec, roster, output, changes } => {
            class::class(&Class { spec, roster, output, flags: changes.into() })?
        }
        Command::Mark { dir, logs } => class::mark(&dir, &logs)?,
        Command::Check(arguments) => return check::check(arguments),
        Command::Verify(arguments) => return verify::verify(&arguments),
        Command::Templates { dir, names } => new::templates(&dir, &names)?,
        Command::Keys => terminal::print(&neuronlab::key_reference())?,
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "neuronlab", &mut script);
            terminal::print(&String::from_utf8_lossy(&script))?;
        }
    }
    Ok(ExitCode::SUCCESS)
}

pub fn main() -> ExitCode {
    let Cli { command, threads } = Cli::parse();
    // Without the pool, which can only fail for want of threads, rayon makes its own on first use.
    _ = rayon::ThreadPoolBuilder::new()
        .num_threads(threads.unwrap_or(0).into())
        .stack_size(16 << 20)
        .use_current_thread()
        .build_global();
    match execute(command) {
        Ok(code) => code,
        // Whoever was reading has seen enough.
        Err(Error::Io { source, .. }) if source.kind() == ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(error) => {
            terminal::report(&error);
            ExitCode::from(if matches!(error, Error::Input(_)) { 2 } else { 1 })
        }
    }
}
