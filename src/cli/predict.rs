//! `predict`.

use std::fs::File;
use std::io::{IsTerminal, Write, stderr, stdin, stdout};
use std::path::Path;

use neuronlab::{Error, Model, Result};

use super::results::short;
use super::terminal::{self, END_OF_INPUT, tell};

fn in_words(model: &Model, inputs: &[f64]) -> Result<String> {
    let answer = model.predict(inputs)?;
    let y: Vec<_> = model.telling_outputs(&answer).iter().map(|&y| short(y)).collect();
    Ok(format!(
        "y = {}{}\n",
        y.join(", "),
        answer.class.map_or(String::new(), |class| format!("   class: {}", model.classes()[class]))
    ))
}

fn answer(model: &Model, inputs: &[f64], with_header: bool) -> Result<()> {
    if stdout().is_terminal() {
        return terminal::print(&in_words(model, inputs)?);
    }
    terminal::write_out(&[if with_header { model.csv_header() } else { Vec::new() }, model.csv_lines(inputs)].concat())
}

/// None at the end of the input. Bytes that are not text become a mistake like any other.
fn ask(prompt: &str) -> Option<String> {
    _ = write!(stderr(), "{prompt}");
    let mut line = Vec::new();
    std::io::BufRead::read_until(&mut stdin().lock(), b'\n', &mut line).ok().filter(|&read| read > 0)?;
    Some(String::from_utf8_lossy(&line).trim_end_matches(['\r', '\n']).to_owned())
}

fn converse(model: &Model) -> Result<()> {
    tell(&match model.picture_rows() {
        Some(rows) => format!(
            "Draw a letter in {rows} lines with X and ., or type its {rows} groups of digits on one. `q` or {END_OF_INPUT} ends."
        ),
        None => format!("Type {}. `q` or {END_OF_INPUT} ends.", model.inputs().join(" ")),
    });
    let mut is_first = true;
    while let Some(mut text) = ask("> ").filter(|line| !matches!(line.trim(), "q" | "quit" | "exit")) {
        if text.trim().is_empty() {
            continue;
        }
        // A line with no more characters than a row has pixels begins a picture.
        let rows = model
            .picture_rows()
            .filter(|rows| text.trim_end().chars().count() <= model.inputs().len() / rows)
            .unwrap_or(1);
        (1..rows)
            .map_while(|_| ask("  ").filter(|row| !row.is_empty()))
            .for_each(|row| text = format!("{text}\n{row}"));
        match model.parse_inputs(&text) {
            Ok(inputs) => answer(model, &inputs, std::mem::take(&mut is_first))?,
            Err(mistake) => terminal::report(&mistake),
        }
    }
    Ok(())
}

pub fn predict(model: &Path, values: &[String], file: Option<&Path>) -> Result<()> {
    let model = Model::load(if model.is_dir() { model.join("model.toml") } else { model.to_owned() })?;
    let skipped = match file.filter(|file| *file != Path::new("-")) {
        _ if !values.is_empty() => {
            let is_picture = model.picture_rows() == Some(values.len());
            return answer(&model, &model.parse_inputs(&values.join(if is_picture { "\n" } else { " " }))?, true);
        }
        Some(path) => {
            let mut source = File::open(path).map_err(|source| Error::unreadable(path, &source))?;
            model.predict_all(&path.display().to_string(), &mut source, &mut stdout())?
        }
        None if stdin().is_terminal() => return converse(&model),
        None => model.predict_all("standard input", &mut stdin().lock(), &mut stdout())?,
    };
    skipped.iter().for_each(|line| tell(&format!("line {line} was taken for a title")));
    Ok(())
}
