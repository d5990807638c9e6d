//! A scratch folder to run the program in.

use std::collections::BTreeMap;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

pub fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

pub struct Lab(tempfile::TempDir);

pub struct Output {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

#[derive(Debug, PartialEq)]
pub struct Row(pub BTreeMap<String, String>);

impl Row {
    pub fn text(&self, column: &str) -> &str {
        self.0.get(column).unwrap_or_else(|| panic!("no column {column} in {self:?}"))
    }

    pub fn number(&self, column: &str) -> f64 {
        self.text(column).parse().unwrap_or_else(|_| panic!("{column} is not a number in {self:?}"))
    }

    #[track_caller]
    pub fn assert_near(&self, column: &str, expected: f64, tolerance: f64) {
        assert!((self.number(column) - expected).abs() <= tolerance, "{column} should be {expected} in {self:?}");
    }

    /// Without the columns of the control samples.
    pub fn of_training(mut self) -> Self {
        self.0.retain(|column, _| !column.starts_with("control_"));
        self
    }

    /// The status and the number of mistakes.
    pub fn ending(&self) -> (&str, &str) {
        (self.text("status"), self.text("misclassified"))
    }
}

pub fn rows(csv: &str) -> Vec<Row> {
    csv::Reader::from_reader(csv.as_bytes()).deserialize().map(|row| Row(row.unwrap())).collect()
}

#[track_caller]
pub fn assert_has(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "{part:?} is not in:\n{}", &text[..text.floor_char_boundary(3000)]);
    }
}

/// Every file under `folder`, by its path from there.
pub fn files_in(folder: &Path) -> BTreeMap<String, Vec<u8>> {
    let mut files = BTreeMap::new();
    for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let name = entry.file_name().into_string().unwrap();
        match entry.file_type().unwrap().is_dir() {
            true => {
                files.extend(files_in(&entry.path()).into_iter().map(|(path, bytes)| (format!("{name}/{path}"), bytes)))
            }
            false => files.extend([(name, fs::read(entry.path()).unwrap_or_default())]),
        }
    }
    files
}

/// Splits as a shell does, for words and quotes.
pub fn words(line: &str) -> Vec<String> {
    let (mut words, mut quote) = (vec![String::new()], None);
    for character in line.chars() {
        match (character, quote) {
            ('\'' | '"', None) => quote = Some(character),
            (_, Some(open)) if character == open => quote = None,
            (' ', None) => words.push(String::new()),
            _ => words.last_mut().unwrap().push(character),
        }
    }
    words.into_iter().filter(|word| !word.is_empty()).collect()
}

impl Lab {
    /// With the lab's two tables in it.
    pub fn new() -> Self {
        let lab = Self(tempfile::tempdir().unwrap());
        lab.copy("tests/data", ".");
        lab
    }

    pub fn path(&self, path: &str) -> PathBuf {
        self.0.path().join(path)
    }

    /// Copies a folder of the project.
    pub fn copy(&self, from: &str, to: &str) {
        files_in(&project(from)).into_iter().for_each(|(path, bytes)| self.write(&format!("{to}/{path}"), bytes));
    }

    pub fn write(&self, path: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(path).parent().unwrap()).unwrap();
        fs::write(self.path(path), contents).unwrap();
    }

    pub fn read(&self, path: &str) -> String {
        fs::read_to_string(self.path(path)).unwrap_or_else(|error| panic!("{path}: {error}"))
    }

    pub fn rows(&self, path: &str) -> Vec<Row> {
        rows(&self.read(path))
    }

    /// The words of a report's page, without its markup and its listings.
    pub fn prose(&self, folder: &str) -> String {
        let page = self.read(&format!("{folder}/index.html"));
        let body = &page[page.find("<body>").unwrap()..page.find("id=\"source\"").unwrap()];
        body.split('<')
            .filter(|part| !part.starts_with("script"))
            .filter_map(|part| Some(part.split_once('>')?.1))
            .collect()
    }

    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_neuronlab"));
        command
            .args(words(arguments))
            .current_dir(self.0.path())
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        command
    }

    pub fn piping(&self, arguments: &str, input: &[u8]) -> Output {
        let mut child = self.command(arguments).spawn().unwrap();
        let mut stdin = child.stdin.take().unwrap();
        let output = std::thread::scope(|scope| {
            scope.spawn(move || stdin.write_all(input));
            child.wait_with_output().unwrap()
        });
        Output {
            code: output.status.code(),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }

    #[track_caller]
    pub fn ends_with(&self, code: i32, arguments: &str) -> Output {
        let output = self.piping(arguments, b"");
        assert_eq!(output.code, Some(code), "neuronlab {arguments}\n{}{}", output.stdout, output.stderr);
        output
    }

    #[track_caller]
    pub fn ok(&self, arguments: &str) -> Output {
        self.ends_with(0, arguments)
    }

    /// Runs the spec into `out`, with these flags.
    #[track_caller]
    pub fn run(&self, spec: &str, flags: &str) -> Output {
        self.write("spec.toml", spec);
        self.ok(&format!("run spec.toml -o out {flags}"))
    }

    /// The result of a spec with one training, for which few figures are drawn.
    #[track_caller]
    pub fn train(&self, spec: &str) -> Row {
        self.run(spec, "--set figures=[]");
        self.rows("out/summary.csv").remove(0)
    }

    /// The rows of a spec with one sweep or comparison.
    #[track_caller]
    pub fn sweep(&self, spec: &str) -> Vec<Row> {
        self.run(spec, "");
        self.rows("out/main/runs.csv")
    }

    /// The message for a spec that must be refused with nothing written.
    #[track_caller]
    pub fn refusal(&self, spec: &str) -> String {
        self.write("spec.toml", spec);
        let message = self.ends_with(2, "run spec.toml -o refused/report").stderr;
        assert!(!self.path("refused").exists() && message.contains("help: "), "{message}");
        message
    }
}

/// The lab's problem on a line, to which a test adds `w1` and the rest.
pub const LINE: &str = "dataset = 'line.csv'\nw0 = -5\nfreeze = ['w0']\n";
