//! Whether the log of somebody's own program follows a spec. The log is only ever read as text.

use std::io::Read;
use std::path::{Path, PathBuf};

use crate::base::choice::Choice;
use crate::base::error::{Error, Problem, Result};
use crate::base::limits;
use crate::commands::stepping::{DataFiles, Setup, SpecText};
use crate::data::inputs::{decode, read_file};
use crate::present::lang::{Lang, say};
use crate::present::page::Composer;
use crate::report::{self, Templates};
use crate::spec::Flags;
use crate::store::{Files, MANIFEST, PAGE, Staging};
use crate::studies::Plan;
use crate::studies::check::{self, Cause, Exercise, Inquiry, LogFindings, LogText, Pattern, words};

/// A log to check, and how.
#[derive(Clone, Debug, Default)]
pub struct LogCheck {
    /// The spec's file.
    pub spec: PathBuf,
    /// The log's file; None for the standard input.
    pub log: Option<PathBuf>,
    /// Where the weights stand, as in `W = [ {w0} {w1} ]`. Without it they are looked for.
    pub pattern: Option<String>,
    /// A folder for a page with the log's path drawn over the spec's.
    pub output: Option<PathBuf>,
    /// What the command line would add.
    pub flags: Flags,
}

/// The first step that does not follow the spec.
#[derive(Clone, Debug)]
pub struct WrongStep {
    /// From 1: where the first wrong weights stand.
    pub line: usize,
    /// The mistake that explains the whole log.
    pub cause: Cause,
    /// Another, where only two together explain it.
    pub second_cause: Option<Cause>,
    /// The rate that the program uses, if that is a cause.
    pub eta: Option<f64>,
}

/// What a log has shown.
#[derive(Clone, Debug)]
pub struct CheckedLog {
    /// The steps that were checked, the wrong one included.
    pub steps: usize,
    /// None if all follow the spec.
    pub wrong: Option<WrongStep>,
    /// What is worth knowing and is no deviation, in the spec's language.
    pub remarks: Vec<String>,
    /// All of it in words, with the arithmetic.
    pub text: String,
}

impl CheckedLog {
    pub(crate) fn of(findings: &LogFindings, plan: &Plan, lang: Lang) -> Self {
        let remarks: Vec<_> = findings.remarks.iter().map(|&remark| words::remark(remark, lang)).collect();
        let mut lines = vec![words::verdict(findings, lang), words::reading(&findings.reading, plan, lang)];
        if let Some(deviation) = &findings.deviation {
            let arithmetic = words::arithmetic(deviation, findings.reading.cadence, plan, lang);
            lines.push(format!("\n  {} | {}\n", deviation.line, deviation.excerpt));
            lines.push(arithmetic.iter().map(|line| format!("  {line}\n")).collect());
            lines.extend(words::causes(deviation, plan, lang));
        }
        let wrong = findings.deviation.as_ref().map(|deviation| WrongStep {
            line: deviation.line,
            cause: deviation.mistakes[0].cause,
            second_cause: deviation.mistakes.get(1).map(|mistake| mistake.cause),
            eta: deviation
                .mistakes
                .iter()
                .find(|mistake| mistake.cause == Cause::OtherEta)
                .map(|mistake| mistake.value),
        });
        let text = lines.iter().chain(&remarks).map(|line| format!("{line}\n")).collect();
        Self { steps: findings.steps + usize::from(wrong.is_some()), wrong, remarks, text }
    }

    /// `follows` or `deviates`.
    pub fn verdict(&self) -> &'static str {
        if self.wrong.is_some() { "deviates" } else { "follows" }
    }

    /// One object, on one line.
    pub fn to_json(&self) -> String {
        let mut object = serde_json::json!({ "verdict": self.verdict(), "steps": self.steps, "remarks": self.remarks });
        if let Some(wrong) = &self.wrong {
            object["line"] = wrong.line.into();
            object["cause"] = wrong.cause.name().into();
            wrong.second_cause.into_iter().for_each(|cause| object["second_cause"] = cause.name().into());
            wrong.eta.into_iter().for_each(|eta| object["eta"] = eta.into());
        }
        object.to_string()
    }
}

/// The one training of the spec in this file.
pub(crate) fn read_setup(path: &Path, flags: &Flags) -> Result<Setup> {
    let text = decode(&read_file(path, limits::SPEC_BYTES)?).into_owned();
    let data = DataFiles::Folder(path.parent().unwrap_or(path).to_owned());
    Setup::named(&path.display().to_string(), &SpecText { text, flags: flags.clone(), data })
}

/// Begins a folder that must not be a report, whose files it would replace.
pub(crate) fn begin_folder(folder: &Path, own_file: &str) -> Result<Staging> {
    let is_other = folder.join(MANIFEST).exists() && !folder.join(own_file).exists();
    if is_other {
        let problem = Problem::new(format!("{} holds other work of neuronlab", folder.display()));
        return Err(problem.help("name a new or empty folder with -o; nothing was changed").into());
    }
    Staging::begin(folder, &())
}

fn standard_input() -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let read = std::io::stdin().take(limits::LOG_BYTES + 1).read_to_end(&mut bytes);
    if read.map_err(|reason| Error::unreadable(Path::new("the standard input"), &reason))? as u64 > limits::LOG_BYTES {
        let problem = Problem::new(format!("the log is longer than the limit of {} MiB", limits::LOG_BYTES >> 20));
        return Err(problem.help("check its beginning; the program may never stop").into());
    }
    Ok(bytes)
}

impl LogCheck {
    /// A log that cannot be understood is an [`Error::Input`].
    pub fn run(&self) -> Result<CheckedLog> {
        let setup = read_setup(&self.spec, &self.flags)?;
        let (plan, lang) = (&setup.plan, setup.spec.lang);
        let exercises = Exercise::all(plan)?;
        let parse = |text: &String| Pattern::parse(text, &plan.slots.own_names(), |j| exercises[0].may_go_unprinted(j));
        let pattern = self.pattern.as_ref().map(parse).transpose()?;
        let (name, bytes) = match &self.log {
            Some(path) => (path.display().to_string(), read_file(path, limits::LOG_BYTES)?),
            None => ("stdin".into(), standard_input()?),
        };
        let log = LogText::new(&decode(&bytes));
        let found = check::examine(&exercises, &log, pattern.as_ref(), Inquiry::Causes);
        let checked = found.as_ref().map(|findings| CheckedLog::of(findings, plan, lang)).map_err(|&why| {
            let [message, remedy] = words::unclear(why, plan, lang);
            Problem::new(message).about(&name).help(remedy)
        })?;
        if let Some(folder) = &self.output {
            let mut composer = Composer::new(lang, false);
            let section =
                check::section(&mut composer, &found, &log, plan, [crate::data::inputs::file_name(&name), "main"]);
            let page = report::sheet(&Templates::built_in(lang), composer, say!(lang, "check-title"), vec![section])?;
            let staging = begin_folder(folder, "check.json")?;
            staging.append(PAGE, page.as_bytes())?;
            staging.append("check.json", checked.to_json().as_bytes())?;
            staging.commit(Default::default(), &())?;
        }
        Ok(checked)
    }
}
