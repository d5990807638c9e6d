//! Every student's log, checked against their task.

use std::path::{Path, PathBuf};

use rayon::prelude::*;

use super::folder::{KEYS, link, student_spec, table_page};
use super::roster;
use crate::base::choice::{Choice, choices};
use crate::base::error::{Error, Result};
use crate::base::limits;
use crate::commands::check::{CheckedLog, WrongStep, read_setup};
use crate::commands::stepping::Setup;
use crate::data::csv_text::Line;
use crate::data::inputs::{decode, read_file};
use crate::present::lang::{Lang, say};
use crate::present::page::{Cell, Table};
use crate::report::Templates;
use crate::spec::Flags;
use crate::store::{Contents, replace};
use crate::studies::check::{Cause, Exercise, Inquiry, LogFindings, LogRemark, LogText, Unclear, examine, words};

/// Of a student's folder, which may hold a whole project.
const MOST_FILES: usize = 16;

choices! {
    /// What became of a student's log.
    pub enum MarkVerdict {
        /// Every step follows the task.
        Follows = "follows",
        /// One does not.
        Deviates = "deviates",
        /// It cannot be read or understood.
        Unreadable = "unreadable",
        /// There is none.
        Missing = "missing",
    }
}

choices! {
    /// Why a log whose steps are right is still no solution.
    pub enum Caveat {
        /// It ends more than a cycle before the task does.
        Unfinished = "unfinished",
        /// It is a file that neuronlab writes.
        OwnOutput = "neuronlab-output",
    }
}

/// A class's logs, checked.
#[derive(Clone, Debug)]
pub struct Marks {
    /// In the order of `keys.csv`.
    pub marks: Vec<Mark>,
    /// The files that are named for no student.
    pub strays: Vec<String>,
}

/// One row of `marks.csv`.
#[derive(Clone, Debug)]
pub struct Mark {
    /// As in `keys.csv`.
    pub id: String,
    /// The student's.
    pub name: String,
    /// What became of the log.
    pub verdict: MarkVerdict,
    /// Where it deviates, and why.
    pub wrong: Option<WrongStep>,
    /// Only where it follows.
    pub caveat: Option<Caveat>,
    /// The steps that were checked.
    pub steps: usize,
    /// The id of another student, whose task the log follows.
    pub fits: Option<String>,
    /// In the task's language.
    pub note: String,
}

fn belongs_to(path: &str, id: &str) -> bool {
    let owner = path.split_once('/').or_else(|| path.rsplit_once('.')).map_or(path, |(owner, _)| owner);
    owner.to_lowercase() == id.to_lowercase()
}

fn caveat(log: &LogText, findings: &LogFindings) -> Option<Caveat> {
    let is_short = |remark: &LogRemark| matches!(*remark, LogRemark::OtherLength { printed, due } if printed + 1 < due);
    match ["cycle,eta,error,w", "cycle,sample,u,y,d,eta,"].iter().any(|header| log.text.starts_with(header)) {
        true => Some(Caveat::OwnOutput),
        false => findings.remarks.iter().any(is_short).then_some(Caveat::Unfinished),
    }
}

/// `ID` with any ending, or the files in the folder `ID`; those that are named like logs first.
fn files_of(id: &str, logs: &Path, contents: &Contents) -> Vec<PathBuf> {
    let is_own = |path: &&String| belongs_to(path, id) && !path.contains("/.");
    let mut paths: Vec<_> = contents.files.iter().filter(is_own).collect();
    paths.sort_by_key(|path| {
        (![".txt", ".log", ".out"].iter().any(|ending| path.ends_with(ending)), path.matches('/').count())
    });
    // A report of our own in the folder is not the student's work.
    paths.retain(|path| {
        !["trace.csv", "steps.csv", "trials.csv", "summary.csv", ".toml", ".html", ".png"]
            .iter()
            .any(|ours| path.ends_with(ours))
    });
    paths.into_iter().take(MOST_FILES).map(|path| logs.join(path)).collect()
}

/// A student's id, name and task.
type Member = (String, String, Setup);

/// What the log shows of the student's own task, and whose task it follows instead. A search for causes that finds
/// none is the slowest step, so the tasks whose start the log prints are tried before it.
fn identify<'a>(
    own: usize,
    class: &'a [Member],
    log: &LogText,
) -> Result<(Result<LogFindings, Unclear>, Option<&'a Member>)> {
    let fit = |plan| Exercise::all(plan).ok().and_then(|exercises| examine(&exercises, log, None, Inquiry::Fit).ok());
    let (id, _, Setup { plan, .. }) = &class[own];
    if let Some(findings) = fit(plan) {
        return Ok((Ok(findings), None));
    }
    let is_printed = |w: &f64| log.numbers.iter().take(2000).any(|number| number.value.abs() == w.abs());
    let others = class.iter().filter(|(other, ..)| other != id);
    let (likely, unlikely): (Vec<_>, Vec<_>) =
        others.partition(|(_, _, setup)| setup.plan.own_start().iter().all(is_printed));
    let owner = |members: Vec<&'a Member>| members.into_iter().find(|(_, _, setup)| fit(&setup.plan).is_some());
    let other = owner(likely);
    if other.is_some_and(|(_, _, setup)| setup.plan.prepared.data.x != plan.prepared.data.x) {
        return Ok((Err(Unclear::NoReading), other));
    }
    let found = examine(&Exercise::all(plan)?, log, None, Inquiry::Causes);
    let is_own_work = found.as_ref().is_ok_and(|findings| {
        findings
            .deviation
            .as_ref()
            .is_none_or(|wrong| wrong.explained > 0 && wrong.mistakes[0].cause != Cause::OtherStart)
    });
    Ok((found, if is_own_work { other } else { other.or_else(|| owner(unlikely)) }))
}

fn mark(own: usize, class: &[Member], files: &[PathBuf]) -> Result<Mark> {
    let (id, name, setup) = &class[own];
    let (plan, lang) = (&setup.plan, setup.spec.lang);
    let verdict = if files.is_empty() { MarkVerdict::Missing } else { MarkVerdict::Unreadable };
    let mut mark = Mark {
        id: id.clone(),
        name: name.clone(),
        verdict,
        wrong: None,
        caveat: None,
        steps: 0,
        fits: None,
        note: String::new(),
    };
    for file in files {
        let log = match read_file(file, limits::LOG_BYTES) {
            Ok(bytes) => LogText::new(&decode(&bytes)),
            Err(problem) => {
                mark.note = problem.message().into();
                continue;
            }
        };
        let (found, other) = identify(own, class, &log)?;
        let is_right = found.as_ref().is_ok_and(|findings| findings.deviation.is_none());
        mark.fits = other.map(|(id, ..)| id.clone());
        let mut notes = Vec::from_iter(other.map(|(id, name, _)| say!(lang, "mark-fits", id = id, name = name)));
        match &found {
            Ok(findings) => {
                let checked = CheckedLog::of(findings, plan, lang);
                notes.extend(findings.deviation.iter().flat_map(|deviation| words::causes(deviation, plan, lang)));
                notes.extend(checked.remarks);
                mark.verdict = if is_right { MarkVerdict::Follows } else { MarkVerdict::Deviates };
                mark.caveat = caveat(&log, findings).filter(|_| is_right);
                (mark.wrong, mark.steps) = (checked.wrong, checked.steps);
            }
            Err(why) => notes.extend(words::unclear(*why, plan, lang).into_iter().take(usize::from(other.is_none()))),
        }
        mark.note = notes.join(" ");
        if found.is_ok() || other.is_some() {
            break;
        }
    }
    Ok(mark)
}

fn as_csv(marks: &[Mark]) -> Vec<u8> {
    let mut csv = Vec::new();
    csv.texts(["id", "name", "verdict", "line", "cause", "steps", "fits", "caveat", "note"]).end();
    for mark in marks {
        let wrong = mark.wrong.as_ref();
        csv.text(&mark.id).text(&mark.name).text(mark.verdict.name());
        csv.text(&wrong.map(|wrong| wrong.line.to_string()).unwrap_or_default())
            .text(wrong.map_or("", |wrong| wrong.cause.name()));
        csv.whole(mark.steps as u64)
            .text(mark.fits.as_deref().unwrap_or_default())
            .text(mark.caveat.map_or("", Choice::name))
            .text(&mark.note)
            .end();
    }
    csv
}

fn table(Marks { marks, strays }: &Marks, lang: Lang) -> Table {
    let is_right = |mark: &Mark| mark.verdict == MarkVerdict::Follows && mark.caveat.is_none();
    let row = |mark: &Mark| {
        let verdict =
            mark.fits.as_ref().map(|_| "anothers").or(mark.caveat.map(Choice::name)).unwrap_or(mark.verdict.name());
        vec![
            link(mark.id.clone(), format!("keys/{}/index.html", mark.id)),
            Cell::words(&mark.name),
            Cell::words(say!(lang, &format!("mark-{verdict}"))).toned(is_right(mark)),
            Cell::number(mark.wrong.as_ref().map(|wrong| wrong.line.to_string()).unwrap_or_default()),
            Cell::words(&mark.note),
        ]
    };
    let head =
        ["class-id", "title-student", "mark-verdict", "mark-line", "mark-note"].map(|id| Cell::words(say!(lang, id)));
    let right = marks.iter().filter(|mark| is_right(mark)).count();
    let caption = say!(lang, "mark-caption", right = right, count = marks.len());
    let note = (!strays.is_empty()).then(|| say!(lang, "mark-strays", files = lang.and_at_most(30, strays.clone())));
    Table {
        caption,
        note: note.unwrap_or_default(),
        head: head.into(),
        rows: marks.iter().map(row).collect(),
        ..Table::default()
    }
}

/// Checks the logs in the folder `logs` against the class in `folder`, and writes `marks.csv` and `marks.html` there.
pub fn mark_class(folder: &Path, logs: &Path) -> Result<Marks> {
    let keys = roster::read_keys(&folder.join(KEYS))
        .map_err(|problem| problem.help("name the folder that `neuronlab class` wrote"))?;
    let setup = |(id, name): (String, String)| {
        read_setup(&student_spec(folder, &id), &Flags::default()).map(|setup| (id, name, setup))
    };
    let class: Vec<_> = keys.into_par_iter().map(setup).collect::<Result<_>>()?;
    std::fs::read_dir(logs).map_err(|reason| Error::unreadable(logs, &reason))?;
    let contents = Contents::of(logs)?;
    let marks =
        (0..class.len()).into_par_iter().map(|own| mark(own, &class, &files_of(&class[own].0, logs, &contents)));
    let is_stray = |path: &&String| !path.starts_with('.') && class.iter().all(|(id, ..)| !belongs_to(path, id));
    let marks = Marks {
        marks: marks.collect::<Result<_>>()?,
        strays: contents.files.iter().filter(is_stray).cloned().collect(),
    };

    let lang = class.first().map_or(Lang::English, |(_, _, setup)| setup.spec.lang);
    let page = table_page(&Templates::built_in(lang), lang, say!(lang, "mark-title"), table(&marks, lang))?;
    replace(&folder.join("marks.csv"), &as_csv(&marks.marks))?;
    replace(&folder.join("marks.html"), page.as_bytes())?;
    Ok(marks)
}
