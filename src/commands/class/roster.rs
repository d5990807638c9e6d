//! The list of students.

use std::collections::{HashMap, HashSet};
use std::path::Path;

use crate::base::error::{Problem, quoted};
use crate::base::file_names::is_device;
use crate::base::limits;
use crate::commands::starter::variant::{parse_scale, parse_variant};
use crate::data::csv_text::unguarded;
use crate::data::inputs::{encoding_of, read_file};
use crate::data::parse::{is_workbook, sheet_as_text};
use crate::math::neuron::NeuronKind;
use crate::present::lang::Lang;

pub struct Student {
    pub id: String,
    pub name: String,
    pub group: String,
    /// What the student's seed is made from. It does not depend on the other rows.
    pub identity: String,
    pub neuron: Option<NeuronKind>,
    pub variant: Option<u64>,
    pub scale: Option<[f64; 2]>,
}

/// A row's line, and its cells by their columns' names.
type RosterEntry = (u64, HashMap<String, String>);

fn entries(path: &Path, region: Option<&str>) -> Result<Vec<RosterEntry>, Problem> {
    let bytes = read_file(path, limits::LISTED_BYTES)?;
    let text = match is_workbook(&bytes) {
        true => sheet_as_text(&path.display().to_string(), &bytes, None)?.text.into(),
        false => encoding_of(&bytes, region).decode(&bytes).0,
    };
    let separator = text.trim_start().lines().next().unwrap_or_default().bytes().find(|byte| b",;\t".contains(byte));
    let mut reader = csv::ReaderBuilder::new();
    let mut reader =
        reader.delimiter(separator.unwrap_or(b'\t')).flexible(true).trim(csv::Trim::All).from_reader(text.as_bytes());
    let broken = |error: csv::Error| Problem::new(format!("{}: {error}", path.display())).help("save the table as CSV");
    let names: Vec<_> = reader.headers().map_err(broken)?.iter().map(str::to_lowercase).collect();
    if !names.iter().any(|name| name == "name") {
        return Err(Problem::new(format!("{} has no column `name`", path.display()))
            .help("save it as CSV, with a first line such as: id,name,group,variant,scale"));
    }
    let mut entries = Vec::new();
    for record in reader.records() {
        let record = record.map_err(broken)?;
        let line = record.position().map_or(0, csv::Position::line);
        if record.iter().skip(names.len()).any(|cell| !cell.is_empty()) {
            return Err(Problem::new(format!("{}:{line}: this row has more cells than the first", path.display()))
                .help("put a cell that has the separator in it in double quotes, as in \"5,200\""));
        }
        let cells: HashMap<_, _> =
            names.iter().cloned().zip(record.iter().map(unguarded)).filter(|(_, cell)| !cell.is_empty()).collect();
        entries.extend((!cells.is_empty()).then_some((line, cells)));
    }
    Ok(entries)
}

/// It names a folder on any system, and is part of links.
fn checked_id(id: &str) -> Result<String, Problem> {
    let is_plain =
        id.chars().all(|c| c.is_alphanumeric() || "-_.".contains(c)) && id.starts_with(char::is_alphanumeric);
    if is_plain && !id.ends_with('.') && id.len() <= 100 && !is_device(id) {
        return Ok(id.into());
    }
    Err(Problem::new(format!("the id {} cannot name a folder", quoted(id)))
        .help("use letters, digits, `-`, `_` and `.`"))
}

/// Each id in a class's `keys.csv`, with its name.
pub fn read_keys(path: &Path) -> Result<Vec<(String, String)>, Problem> {
    let pair = |(line, mut cells): RosterEntry| {
        let id = checked_id(&cells.remove("id").unwrap_or_default());
        Ok((
            id.map_err(|problem| problem.about(&format!("{}:{line}", path.display())))?,
            cells.remove("name").unwrap_or_default(),
        ))
    };
    entries(path, None)?.into_iter().map(pair).collect()
}

fn student(cells: &HashMap<String, String>, namesakes: &mut HashMap<String, usize>) -> Result<Student, Problem> {
    let name = cells
        .get("name")
        .ok_or_else(|| Problem::new("this student has no name").help("fill it in, or delete the row"))?;
    let id = cells.get("id").map(|id| checked_id(id)).transpose()?;
    let (neuron, variant) = match cells.get("variant").map(|text| (text, text.parse())) {
        None => (None, None),
        Some((_, Ok(number))) => (None, Some(number)),
        Some((text, Err(_))) => parse_variant(text).map(|(neuron, number)| (Some(neuron), Some(number)))?,
    };
    let turn = namesakes.entry(name.clone()).or_default();
    *turn += 1;
    Ok(Student {
        identity: id.clone().unwrap_or_else(|| format!("{name} {turn}")),
        id: id.unwrap_or_default(),
        name: name.clone(),
        group: cells.get("group").cloned().unwrap_or_default(),
        neuron,
        variant,
        scale: cells.get("scale").map(|text| parse_scale(text)).transpose()?,
    })
}

/// A student without an id keeps the one in `earlier`, or else gets the first number that is free.
pub fn read(path: &Path, lang: Lang, earlier: &[(String, String)]) -> Result<Vec<Student>, Problem> {
    let (mut students, mut namesakes, mut taken) = (Vec::new(), HashMap::new(), HashSet::new());
    for (line, cells) in entries(path, lang.region())? {
        let here = |problem: Problem| problem.about(&format!("{}:{line}", path.display()));
        let student = student(&cells, &mut namesakes).map_err(here)?;
        if !student.id.is_empty() && !taken.insert(student.id.to_lowercase()) {
            return Err(here(
                Problem::new(format!("the id {} is used twice", quoted(&student.id))).help("give each their own"),
            ));
        }
        students.push(student);
    }
    if !(1..=limits::STUDENTS).contains(&students.len()) {
        let message =
            format!("{} has {} students, and must have 1 to {}", path.display(), students.len(), limits::STUDENTS);
        return Err(Problem::new(message).help("write a row for each, under the columns' names"));
    }
    for student in students.iter_mut().filter(|student| student.id.is_empty()) {
        let known = earlier.iter().find(|(id, name)| *name == student.name && taken.insert(id.to_lowercase()));
        student.id = known.map(|(id, _)| id.clone()).unwrap_or_default();
    }
    taken.extend(earlier.iter().map(|(id, _)| id.to_lowercase()));
    let free = (1_usize..).map(|number| number.to_string()).filter(|id| !taken.contains(id));
    students.iter_mut().filter(|student| student.id.is_empty()).zip(free).for_each(|(student, id)| student.id = id);
    Ok(students)
}
