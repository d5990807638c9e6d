//! `class` and `mark`.

use std::path::Path;

use neuronlab::{Choice, Class, Mark, Marks, Result};

use super::terminal::{self, Monitor, tell};

pub fn class(class: &Class) -> Result<()> {
    let monitor = Monitor::new();
    let students = class.set(&monitor);
    monitor.finish();
    tell(&format!("Tasks written: {}. Give each student their own folder in students/, and keep the rest.", students?));
    terminal::print(&format!("{}\n", class.output.join("index.html").display()))
}

pub fn mark(folder: &Path, logs: &Path) -> Result<()> {
    let Marks { marks, strays } = neuronlab::mark_class(folder, logs)?;
    strays.iter().take(30).for_each(|file| tell(&format!("{file} is named for no student, so it was not checked")));
    let widest = |text: fn(&Mark) -> &str| marks.iter().map(|mark| text(mark).chars().count()).max().unwrap_or(0);
    let (ids, names) = (widest(|mark| &mark.id), widest(|mark| &mark.name));
    let line = |Mark { id, name, verdict, wrong, fits, caveat, .. }: &Mark| {
        let wrong =
            wrong.as_ref().map(|wrong| format!(" at line {}: {}", wrong.line, wrong.cause.name())).unwrap_or_default();
        let fits = fits.as_ref().map(|other| format!("; fits the task of {other}")).unwrap_or_default();
        let caveat = caveat.map(|caveat| format!(", but: {}", caveat.name())).unwrap_or_default();
        format!("{id:ids$}  {name:names$}  {}{wrong}{caveat}{fits}", verdict.name()).replace('\n', " ") + "\n"
    };
    terminal::print(&format!("{}{}\n", marks.iter().map(line).collect::<String>(), folder.join("marks.html").display()))
}
