//! Reading the files that a spec names, and remembering what was read.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fs;
use std::path::{Component, Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

use crate::base::error::{Located, Problem, quoted, suggestion};
use crate::base::limits;

/// The encoding of a text that begins with `bytes`. A byte order mark overrules it in decoding.
pub fn encoding_of(bytes: &[u8]) -> &'static Encoding {
    // The detector is slow, and needs only a little from the first byte that is not ASCII on.
    let plain = Encoding::ascii_valid_up_to(bytes);
    let enough = bytes.len().min(plain + 65_536);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[plain.saturating_sub(64)..enough], enough == bytes.len());
    detector.guess(None, Utf8Detection::Allow)
}

pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    encoding_of(bytes).decode(bytes).0
}

/// Reads an ordinary file of at most `limit` bytes. Devices and pipes could block or never end.
pub fn read_file(path: &Path, limit: u64) -> Result<Vec<u8>, Problem> {
    let shown = path.display();
    let unreadable =
        |error: std::io::Error| Problem::new(format!("cannot read {shown}: {error}")).help(neighbours(path));
    let metadata = fs::metadata(path).map_err(unreadable)?;
    if !metadata.is_file() {
        return Err(
            Problem::new(format!("{shown} is not a file")).help("name an ordinary file, not a folder or a device")
        );
    }
    if metadata.len() > limit {
        let message =
            format!("{shown} has {} bytes, and the limit for such a file is {} MiB", metadata.len(), limit >> 20);
        return Err(Problem::new(message).help("use a smaller file"));
    }
    fs::read(path).map_err(unreadable)
}

fn neighbours(path: &Path) -> String {
    let folder = path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let entries = fs::read_dir(folder).into_iter().flatten().flatten().take(1000);
    let mut names: Vec<_> = entries.map(|entry| entry.file_name().to_string_lossy().into_owned()).collect();
    names.sort();
    let typed = path.file_name().unwrap_or_default().to_string_lossy();
    let nearest = suggestion(&typed, &names);
    let advice = "check the name: paths in a spec are relative to the spec's folder";
    if nearest.starts_with("did you mean") && !names.contains(&typed.into_owned()) {
        format!("{nearest} Otherwise {advice}")
    } else {
        advice.into()
    }
}

/// What a file is read for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Use {
    Data,
    /// Printed in the report: a listed source or a template.
    Quotation,
}

/// A file that a report was made from.
#[derive(Clone)]
pub struct Input {
    pub hash: String,
    /// None above `limits::COPIED_BYTES`.
    pub copy: Option<Vec<u8>>,
}

#[derive(Default)]
pub struct Inputs {
    /// The spec's folder.
    pub folder: PathBuf,
    /// Where to find files, by the name that the spec gives them, instead of at that name.
    pub redirects: BTreeMap<String, PathBuf>,
    pub may_quote_outside: bool,
    pub read: Mutex<BTreeMap<String, Input>>,
    /// Every path that was tried, for `--watch`.
    pub tried: Mutex<Vec<PathBuf>>,
}

impl Inputs {
    pub fn resolve(&self, name: &str) -> PathBuf {
        self.folder.join(self.redirects.get(name).cloned().unwrap_or_else(|| name.replace('\\', "/").into()))
    }

    pub fn note_tried(&self, path: &Path) {
        self.tried.lock().unwrap_or_else(PoisonError::into_inner).push(path.to_owned());
    }

    pub fn read(&self, name: &Located<String>, purpose: Use) -> Result<Vec<u8>, Problem> {
        let path = self.resolve(&name.value);
        self.note_tried(&path);
        if purpose == Use::Quotation && !self.may_quote_outside && self.lies_outside(&path) {
            let message = format!(
                "{} is hidden or lies outside the spec's folder, and would be printed in the report",
                quoted(&name.value)
            );
            return Err(name
                .place
                .problem(message)
                .help("if you trust this spec, add --allow-outside; or copy the file next to the spec"));
        }
        let limit = if purpose == Use::Data { limits::DATA_BYTES } else { limits::LISTED_BYTES };
        let bytes = read_file(&path, limit).map_err(|problem| name.place.locate(problem))?;
        let copy = (bytes.len() <= limits::COPIED_BYTES).then(|| bytes.clone());
        let input = Input { hash: blake3::Hasher::new().update_rayon(&bytes).finalize().to_string(), copy };
        self.read.lock().unwrap_or_else(PoisonError::into_inner).insert(name.value.clone(), input);
        Ok(bytes)
    }

    /// Follows links. Hidden files count as outside, since a spec may lie in the home folder.
    fn lies_outside(&self, path: &Path) -> bool {
        let (Ok(folder), Ok(path)) = (self.folder.join(".").canonicalize(), path.canonicalize()) else {
            return path.exists();
        };
        let hidden = |part: Component| part.as_os_str().to_string_lossy().starts_with('.');
        path.strip_prefix(folder).map_or(true, |inside| inside.components().any(hidden))
    }

    pub fn all_tried(&self) -> Vec<PathBuf> {
        self.tried.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    /// Of every file that was read, by its name in the spec.
    pub fn hashes(&self) -> BTreeMap<String, String> {
        self.read
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .iter()
            .map(|(name, input)| (name.clone(), input.hash.clone()))
            .collect()
    }

    /// The contents of those that are small enough to go into the report.
    pub fn take_copies(&self) -> Vec<(String, Vec<u8>)> {
        self.read
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .iter_mut()
            .filter_map(|(name, input)| Some((name.clone(), input.copy.take()?)))
            .collect()
    }
}
