//! A class: a task of their own for each student, a key to each for the teacher, and marks for their logs.

mod folder;
mod marks;
mod roster;
mod tasks;

use std::collections::BTreeMap;
use std::path::PathBuf;

use rayon::prelude::*;

pub use marks::{Caveat, Mark, MarkVerdict, Marks, mark_class};

use crate::base::error::Result;
use crate::base::progress::Progress;
use crate::commands::check::{begin_folder, read_setup};
use crate::commands::job::Job;
use crate::data::csv_text::Line;
use crate::present::lang::{Lang, say};
use crate::present::page::{Cell, Table};
use crate::report::{self, Templates};
use crate::spec::Flags;
use crate::store::{Files, PAGE};
use crate::studies::ResultColumns;
use folder::{KEYS, link, student_spec, table_page};
use tasks::{Task, TaskSetter};

/// A class to set tasks for.
#[derive(Clone, Debug, Default)]
pub struct Class {
    /// The teacher's spec, with one training.
    pub spec: PathBuf,
    /// A table with a `name` column, and perhaps `id`, `group`, `variant` and `scale`.
    pub roster: PathBuf,
    /// The folder for `students/`, `keys/` and `keys.csv`.
    pub output: PathBuf,
    /// What the command line would add.
    pub flags: Flags,
}

fn keys_csv(tasks: &[Task]) -> Vec<u8> {
    let columns = ResultColumns::of(tasks.iter().map(|task| &task.setup.plan.slots), false, false);
    let mut csv = Vec::new();
    columns.write_header(csv.texts(["id", "name"]));
    for Task { student, setup, result, weights, .. } in tasks {
        columns.write(csv.text(&student.id).text(&student.name), result, weights, &columns.placing(&setup.plan.slots));
    }
    csv
}

fn overview(tasks: &[Task], lang: Lang) -> Table {
    let row = |Task { student, result, .. }: &Task| {
        vec![
            Cell::words(&student.id),
            Cell::words(&student.name),
            Cell::words(&student.group),
            Cell::number(lang.count(result.cycles)),
            link(say!(lang, "class-task"), format!("students/{}/task.html", student.id)),
            link(say!(lang, "class-key"), format!("keys/{}/{PAGE}", student.id)),
        ]
    };
    let words = ["class-id", "title-student", "title-group"].map(|id| Cell::words(say!(lang, id)));
    let head = words.into_iter().chain([Cell::number(say!(lang, "class-cycles")), Cell::default(), Cell::default()]);
    Table {
        caption: say!(lang, "class-overview"),
        head: head.collect(),
        rows: tasks.iter().map(row).collect(),
        ..Table::default()
    }
}

impl Class {
    /// Writes every task and key, and returns how many students there are. Nothing is written if any task fails.
    pub fn set(&self, progress: &dyn Progress) -> Result<usize> {
        let teacher = read_setup(&self.spec, &self.flags)?;
        let lang = teacher.spec.lang;
        let earlier = self.output.join(KEYS);
        let earlier = if earlier.is_file() { roster::read_keys(&earlier)? } else { Vec::new() };
        let students = roster::read(&self.roster, lang, &earlier)?;
        let setter = TaskSetter::new(&teacher, &self.spec, &students)?;
        let tasks: Vec<_> = students.par_iter().map(|student| setter.task(student)).collect::<Result<_>>()?;

        progress.begin("tasks and keys", 2 * tasks.len() as u64);
        let templates = Templates::built_in(lang);
        let staging = begin_folder(&self.output, KEYS)?;
        tasks.par_iter().try_for_each(|task| {
            let page = report::task_sheet(
                &templates,
                &task.setup.plan,
                &setter.assignment,
                task.title.clone(),
                task.addressee(lang),
                lang,
            )?;
            let files = [("task.html", page.as_bytes()), ("data.csv", &task.data), ("lab.toml", task.spec.as_bytes())];
            progress.advance(1);
            let pictures = setter.assignment.files.iter().map(|(path, bytes)| (path.as_str(), bytes.as_slice()));
            files
                .into_iter()
                .chain(pictures)
                .try_for_each(|(name, bytes)| staging.append(&format!("students/{}/{name}", task.student.id), bytes))
        })?;
        staging.append(KEYS, &keys_csv(&tasks))?;
        staging.append(
            PAGE,
            table_page(&templates, lang, say!(lang, "class-title"), overview(&tasks, lang))?.as_bytes(),
        )?;
        staging.commit(BTreeMap::new(), progress)?;

        tasks.par_iter().try_for_each(|Task { student, .. }| {
            let mut key = Job::new(student_spec(&self.output, &student.id));
            key.output = Some(self.output.join("keys").join(&student.id));
            key.flags.set.push("figures=['error']".into());
            key.run(&()).map(|_| progress.advance(1))
        })?;
        Ok(tasks.len())
    }
}
