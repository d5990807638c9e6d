//! What can go wrong, and how it is shown to the user.

use std::fmt;
use std::io;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

/// The result of anything in this crate that can fail.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a command could not be carried out.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The command line, a spec, a model or a data file has mistakes.
    #[error("{}", render_all(.0, false))]
    Input(Vec<Problem>),
    /// The output folder cannot be used as it is.
    #[error("{0}")]
    Folder(Problem),
    /// The caller broke the work off, and nothing was written.
    #[error("cancelled")]
    Cancelled,
    /// The system refused to read or write a file.
    #[error("cannot {action} {}: {source}", path.display())]
    Io {
        /// What was tried, such as "write".
        action: &'static str,
        /// The file or folder.
        path: PathBuf,
        /// The system's reason.
        source: io::Error,
    },
}

impl Error {
    pub(crate) fn io(action: &'static str, path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |source| Self::Io { action, path: path.to_owned(), source }
    }

    /// An input file that cannot be opened is the user's mistake, not the system's failure.
    pub fn unreadable(path: &Path, reason: &io::Error) -> Self {
        Problem::new(format!("cannot read {}: {reason}", path.display())).help("check the file's name").into()
    }

    /// The message for a terminal, with or without ANSI colours.
    pub fn render(&self, coloured: bool) -> String {
        match self {
            Self::Input(problems) => render_all(problems, coloured),
            Self::Folder(problem) => problem.render(coloured),
            Self::Cancelled | Self::Io { .. } => Problem::new(self.to_string()).render(coloured),
        }
    }
}

impl From<Problem> for Error {
    fn from(problem: Problem) -> Self {
        Self::Input(vec![problem])
    }
}

fn render_all(problems: &[Problem], coloured: bool) -> String {
    const SHOWN: usize = 20;
    let mut messages: Vec<_> = problems.iter().take(SHOWN).map(|p| p.render(coloured)).collect();
    if problems.len() > SHOWN {
        messages.push(format!("… and {} more", problems.len() - SHOWN));
    }
    messages.join("\n\n")
}

/// One mistake in the user's input: what is wrong, where, and the remedy.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    message: String,
    help: Option<String>,
    excerpt: Option<Box<Excerpt>>,
    kind: ProblemKind,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum ProblemKind {
    Plain,
    Conflict,
    /// With the key that affects no run.
    Idle(Box<str>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Excerpt {
    file: String,
    line: usize,
    text: String,
    span: Range<usize>,
}

impl Problem {
    pub(crate) fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), help: None, excerpt: None, kind: ProblemKind::Plain }
    }

    /// Marks settings that are each valid but cannot go together. A sweep leaves such rows out.
    pub(crate) fn conflict(self) -> Self {
        Self { kind: ProblemKind::Conflict, ..self }
    }

    pub(crate) fn is_conflict(&self) -> bool {
        self.kind == ProblemKind::Conflict
    }

    pub(crate) fn idle(self, key: &str) -> Self {
        Self { kind: ProblemKind::Idle(key.into()), ..self }
    }

    pub(crate) fn is_about_idle(&self, key: &str) -> bool {
        self.kind == ProblemKind::Idle(key.into())
    }

    /// Says first what the message is about.
    pub(crate) fn about(self, subject: &str) -> Self {
        Self { message: format!("{subject}: {}", self.message), ..self }
    }

    pub(crate) fn help(mut self, help: impl Into<String>) -> Self {
        self.help = Some(help.into());
        self
    }

    /// Points at the bytes `span` of `text`, which begins at line `first_line` of `file`.
    /// A problem that already has a place keeps it, since the first is the more exact.
    pub(crate) fn at(mut self, file: &str, text: &str, first_line: usize, span: Range<usize>) -> Self {
        const CONTEXT: usize = 200;
        let start = text.floor_char_boundary(span.start);
        let line_start = text[..start].rfind(['\n', '\r']).map_or(0, |at| at + 1);
        let line_end = text[start..].find(['\n', '\r']).map_or(text.len(), |at| start + at);
        let from = text.floor_char_boundary(line_start.max(start.saturating_sub(CONTEXT)));
        let to = text.floor_char_boundary(line_end.min(start + CONTEXT));
        self.excerpt.get_or_insert_with(|| {
            Box::new(Excerpt {
                file: file.to_owned(),
                line: first_line + line_breaks(&text[..line_start]),
                text: text[from..to].to_owned(),
                span: start - from..text.floor_char_boundary(span.end.clamp(start, to)) - from,
            })
        });
        self
    }

    /// The file and line that the problem points at.
    pub fn place(&self) -> Option<(&str, usize)> {
        self.excerpt.as_ref().map(|excerpt| (excerpt.file.as_str(), excerpt.line))
    }

    /// What is wrong, without the place or the remedy.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// What to do about it.
    pub fn remedy(&self) -> Option<&str> {
        self.help.as_deref()
    }

    fn render(&self, coloured: bool) -> String {
        let mut group = Group::with_title(Level::ERROR.primary_title(&self.message));
        if let Some(excerpt) = &self.excerpt {
            let snippet = Snippet::source(&excerpt.text).path(&excerpt.file).line_start(excerpt.line);
            group = group.element(snippet.annotation(AnnotationKind::Primary.span(excerpt.span.clone())));
        }
        if let Some(help) = &self.help {
            // Unlike titles, messages are printed as they are, and a remedy may quote the user's text.
            group = group.element(Level::HELP.message(printable(help)));
        }
        let renderer = if coloured { Renderer::styled() } else { Renderer::plain() };
        renderer.render(&[group])
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.render(false))
    }
}

/// A text that problems can point into.
pub(crate) struct Source {
    pub name: String,
    pub text: String,
}

/// A stretch of a spec or of the command line.
#[derive(Clone)]
pub(crate) struct Place {
    pub source: Arc<Source>,
    pub span: Range<usize>,
}

impl Place {
    const COMMAND_LINE: &str = "command line";

    /// The whole of one argument.
    pub fn of_argument(text: &str) -> Self {
        Self { source: Arc::new(Source { name: Self::COMMAND_LINE.into(), text: text.into() }), span: 0..text.len() }
    }

    pub fn is_on_command_line(&self) -> bool {
        self.source.name == Self::COMMAND_LINE
    }

    pub fn problem(&self, message: impl Into<String>) -> Problem {
        self.locate(Problem::new(message))
    }

    pub fn locate(&self, problem: Problem) -> Problem {
        problem.at(&self.source.name, &self.source.text, 1, self.span.clone())
    }
}

/// Prints nothing: settings that differ only in where they were written are the same settings.
impl fmt::Debug for Place {
    fn fmt(&self, _: &mut fmt::Formatter<'_>) -> fmt::Result {
        Ok(())
    }
}

/// A value that can only be checked later, against the data, and the place to blame then.
#[derive(Clone, Debug)]
pub(crate) struct Located<T> {
    pub value: T,
    pub place: Place,
}

/// Where it was written is no part of the value.
impl<T: PartialEq> PartialEq for Located<T> {
    fn eq(&self, other: &Self) -> bool {
        self.value == other.value
    }
}

/// Counts LF, CRLF and lone CR alike.
pub(crate) fn line_breaks(text: &str) -> usize {
    let count = |wanted| text.bytes().filter(|&byte| byte == wanted).count();
    count(b'\n').max(count(b'\r'))
}

/// The user's text without the control characters that a terminal would obey.
pub(crate) fn printable(text: &str) -> String {
    text.replace(|character: char| character.is_control() && character != '\n', " ")
}

/// "1 sample", "2 samples".
pub(crate) fn counted(count: usize, noun: &str) -> String {
    let ending = if count == 1 {
        ""
    } else if noun.ends_with('s') {
        "es"
    } else {
        "s"
    };
    format!("{count} {noun}{ending}")
}

/// The user's text in backquotes, cut short if it is long.
pub(crate) fn quoted(text: &str) -> String {
    let end = text.floor_char_boundary(60);
    format!("`{}{}`", &text[..end], if end < text.len() { "…" } else { "" })
}

/// The remedy for a name that is not one of `known`: the nearest spelling, or else the list.
pub(crate) fn suggestion<S: AsRef<str>>(typed: &str, known: &[S]) -> String {
    let typed = typed[..typed.floor_char_boundary(80)].to_lowercase();
    let distance = |name: &S| strsim::damerau_levenshtein(&typed, &name.as_ref().to_lowercase());
    match known.iter().min_by_key(|name| distance(name)) {
        Some(name) if distance(name) <= typed.chars().count().div_ceil(4) => {
            format!("did you mean {}?", quoted(name.as_ref()))
        }
        _ => {
            let names: Vec<_> = known.iter().take(60).map(|name| quoted(name.as_ref())).collect();
            format!("the choices are {}", names.join(", "))
        }
    }
}
