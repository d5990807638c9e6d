//! The samples of glyph files and folders, and the class of each.

use std::sync::Arc;

use super::glyph::{Glyph, common_grid};
use super::{picture, text};
use crate::base::error::{Located, Problem, quoted};
use crate::base::limits;
use crate::data::dataset::Dataset;
use crate::data::folder::{files_in, path_in, stem};
use crate::data::inputs::{Inputs, Use, encoding_of};
use crate::data::interpret::{Learner, Purpose, TargetNeed};
use crate::data::labels::{Case, Labels};
use crate::data::note::ReadingNote;
use crate::data::parse::too_many_cells;
use crate::data::schema::{PixelGrid, Schema};

pub struct GlyphFile {
    name: String,
    /// None for a picture.
    text: Option<String>,
    pub glyphs: Vec<Glyph>,
}

impl GlyphFile {
    pub fn read(name: &str, bytes: &[u8], region: Option<&str>) -> Result<Self, Problem> {
        if picture::is_picture(bytes) {
            return Ok(Self { name: name.into(), text: None, glyphs: vec![picture::read(name, bytes)?] });
        }
        let text = encoding_of(bytes, region).decode(bytes).0.into_owned();
        if text.contains('\0') {
            return Err(Problem::new(format!("{name} is not a text, a PBM or a PNG picture")).help("save it as PNG"));
        }
        Ok(Self { name: name.into(), glyphs: text::parse(name, &text)?, text: Some(text) })
    }

    fn locate(&self, glyph: &Glyph, problem: Problem) -> Problem {
        match &self.text {
            Some(text) => problem.at(&self.name, text, 1, glyph.offset..glyph.offset + glyph.grid().columns),
            None => problem.about(&self.name),
        }
    }

    /// The inputs of all its glyphs, one after another.
    pub fn pixels(&self, grid: PixelGrid) -> Result<Vec<f64>, Problem> {
        let pixels = |glyph: &Glyph| glyph.pixels(grid).map_err(|problem| self.locate(glyph, problem));
        Ok(self.glyphs.iter().map(pixels).collect::<Result<Vec<_>, _>>()?.concat())
    }
}

/// `a/x.png`, `a1.txt` and `a (2).pbm` are of class `a`; `7.png` and `7_1.png` are of class `7`.
fn class_in_folder(path: &str) -> &str {
    if let Some((folder, _)) = path.split_once('/') {
        return folder;
    }
    let uncounted = stem(path).trim_end_matches(')').trim_end_matches(|c: char| c.is_ascii_digit());
    Some(uncounted.trim_end_matches(['_', '-', ' ', '.', '('])).filter(|class| !class.is_empty()).unwrap_or(stem(path))
}

/// Each file that `names` stand for, with the class that its name gives.
fn expand(inputs: &Inputs, names: &[Located<String>]) -> Result<Vec<(Located<String>, String)>, Problem> {
    // Other pictures are among these so that they are refused, and not passed over in silence.
    const ENDINGS: [&str; 10] = ["txt", "pbm", "png", "dat", "bmp", "jpg", "jpeg", "gif", "pgm", "ppm"];
    let mut files = Vec::new();
    for name in names {
        let Some(mut paths) = files_in(inputs, name)? else {
            files.push((name.clone(), stem(&name.value).to_owned()));
            continue;
        };
        paths.retain(|path| {
            let ending = path.rsplit_once('.').map(|(_, ending)| ending.to_lowercase());
            ending.is_some_and(|ending| ENDINGS.contains(&ending.as_str()))
                && !stem(path).eq_ignore_ascii_case("readme")
        });
        if paths.is_empty() {
            return Err(name
                .place
                .problem(format!("the folder {} has no glyphs", quoted(&name.value)))
                .help("put .txt, .pbm or .png files in it, or in a folder for each class"));
        }
        let file = |path: &String| Located { value: path_in(&name.value, path), place: name.place.clone() };
        files.extend(paths.iter().map(|path| (file(path), class_in_folder(path).to_owned())));
    }
    Ok(files)
}

pub fn samples(inputs: &Inputs, names: &[Located<String>], purpose: &Purpose) -> Result<Dataset, Problem> {
    let mut files = Vec::new();
    for (name, class) in expand(inputs, names)? {
        files.push((GlyphFile::read(&name.value, &inputs.read(&name, Use::Data)?, inputs.region)?, class));
    }
    dataset(&files, purpose)
}

pub fn drawn_samples(text: &str, purpose: &Purpose) -> Result<Dataset, Problem> {
    let name = "the value of `glyphs`";
    let file = GlyphFile { name: name.into(), glyphs: text::parse(name, text)?, text: Some(text.into()) };
    dataset(&[(file, "1".into())], purpose)
}

/// Each file comes with the class that its name gives.
fn dataset(files: &[(GlyphFile, String)], purpose: &Purpose) -> Result<Dataset, Problem> {
    let all = || files.iter().flat_map(|(file, _)| &file.glyphs);
    let grid = purpose.schema().and_then(|schema| schema.grid).or_else(|| common_grid(all()));
    let grid = grid.ok_or_else(|| Problem::new("no glyph file is named").help("write glyphs = \"letters.txt\""))?;
    if all().count() * grid.columns * grid.rows > limits::CELLS {
        return Err(too_many_cells());
    }
    let x = files.iter().map(|(file, _)| file.pixels(grid)).collect::<Result<Vec<_>, _>>()?.concat();

    let needs_labels = matches!(purpose, Purpose::Training(Learner { need: TargetNeed::Always, .. }));
    let mut labels = Vec::new();
    for (file, class) in files {
        let has_labels = file.glyphs.iter().any(|glyph| glyph.label.is_some());
        let is_named = !has_labels && (file.glyphs.len() == 1 || (files.len() > 1 && needs_labels));
        for glyph in &file.glyphs {
            if has_labels && needs_labels && glyph.label.is_none() {
                let problem = Problem::new("this glyph has no label, and others in its file have");
                return Err(file.locate(glyph, problem.help("write its class on the line above it, as in `A:`")));
            }
            labels.push(glyph.label.as_deref().or(is_named.then_some(class)));
        }
    }
    let mut notes = Vec::new();
    let labels = match labels.iter().copied().collect::<Option<Vec<_>>>() {
        Some(words) => Some(Labels::from_words(words.into_iter(), Case::Kept)),
        None if needs_labels => {
            notes.push(ReadingNote::NumberedGlyphs);
            let words = (1..=labels.len()).map(|number| number.to_string()).collect();
            Some(Labels { values: (0..labels.len()).map(|position| position as f64).collect(), words })
        }
        None => None,
    };
    let schema = Schema { grid: Some(grid), ..Schema::plain(grid.columns * grid.rows, labels.is_some()) };
    Ok(Dataset { x: Arc::new(x), targets: labels.into_iter().collect(), schema, notes })
}
