//! Reading the files that a spec names, and remembering what was read.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::fs;
use std::path::{Component, Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

use crate::base::error::{Located, Problem, quoted, suggestion};
use crate::base::file_names::portable_names;
use crate::base::limits;
use crate::base::watched::Watched;

/// The encoding of a text that begins with `bytes`. A byte order mark overrules it in decoding.
/// `region` is the top-level domain of the country where it was probably written.
pub fn encoding_of(bytes: &[u8], region: Option<&str>) -> &'static Encoding {
    // The detector is slow, and needs only a little from the first byte that is not ASCII on.
    let plain = Encoding::ascii_valid_up_to(bytes);
    let enough = bytes.len().min(plain + 65_536);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[plain.saturating_sub(64)..enough], enough == bytes.len());
    detector.guess(region.map(str::as_bytes), Utf8Detection::Allow)
}

pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    encoding_of(bytes, None).decode(bytes).0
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

fn supplied_file(files: &BTreeMap<String, Vec<u8>>, name: &Located<String>) -> Result<Vec<u8>, Problem> {
    files.get(&name.value).cloned().ok_or_else(|| {
        let names: Vec<_> = files.keys().collect();
        let help = if names.is_empty() { "supply it with the spec".into() } else { suggestion(&name.value, &names) };
        name.place.problem(format!("no file named {} was supplied", quoted(&name.value))).help(help)
    })
}

/// The folder of a report that holds the copies.
pub const COPIES: &str = "inputs";

/// The last part of a path in a spec.
pub fn file_name(name: &str) -> &str {
    name.rsplit(['/', '\\']).next().unwrap_or(name)
}

/// What a file is read for. All but data is shown in the report.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Use {
    Data,
    Listing,
    Template,
    Picture,
    Log,
}

/// What [`verify`](crate::verify) does with the templates that a report brings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OwnTemplates {
    /// The page is left unchecked.
    Skip,
    /// They are programs, which may never end.
    Run,
}

/// All that there is to read when a report is verified.
pub struct Seal {
    /// The ordinary files in its folder.
    pub files: BTreeSet<String>,
    /// For the inputs of which it has no copy, by name.
    pub stand_ins: BTreeMap<String, PathBuf>,
    pub templates: OwnTemplates,
}

/// Which files a spec may name.
#[derive(Default)]
pub enum Reach {
    /// Data anywhere; what is shown, only in the spec's folder.
    #[default]
    Usual,
    Anywhere,
    Sealed(Seal),
    /// As usual; but of what is hidden or outside the spec's folder, only these paths.
    Confined(BTreeSet<PathBuf>),
}

/// A file that a report was made from.
#[derive(Default)]
pub struct Input {
    hash: String,
    uses: BTreeSet<Use>,
    /// None if the report keeps only the hash.
    copy: Option<Vec<u8>>,
}

#[derive(Default)]
pub struct Inputs {
    /// The spec's folder.
    pub folder: PathBuf,
    /// If the spec is a report's: the paths of its copies, by the names that it gives the originals.
    pub redirects: BTreeMap<String, String>,
    pub reach: Reach,
    /// Files held in memory, by the name that the spec gives them. With these, the disk is read only if confined.
    pub supplied: Option<BTreeMap<String, Vec<u8>>>,
    /// A hint for telling encodings apart: see `encoding_of`.
    pub region: Option<&'static str>,
    pub read: Mutex<BTreeMap<String, Input>>,
    /// Every path that was tried, for `--watch`.
    pub tried: Mutex<Vec<Watched>>,
}

impl Inputs {
    /// An empty path, at which there is nothing, if the name is out of reach.
    pub fn resolve(&self, name: &str) -> PathBuf {
        match (&self.reach, self.redirects.get(name)) {
            (Reach::Sealed(seal), Some(copy)) if seal.files.contains(copy) => self.folder.join(copy),
            (Reach::Sealed(seal), _) => seal.stand_ins.get(name).cloned().unwrap_or_default(),
            (Reach::Confined(trusted), copy) => {
                let name = copy.map_or(name, String::as_str).replace('\\', "/");
                let path = self.folder.join(&name);
                if trusted.contains(&path) || self.encloses(Path::new(&name)) { path } else { PathBuf::new() }
            }
            (_, Some(copy)) => self.folder.join(copy),
            (_, None) => self.folder.join(name.replace('\\', "/")),
        }
    }

    /// Whether this path from the spec's folder stays in it and in sight, whether or not the file exists.
    pub fn encloses(&self, relative: &Path) -> bool {
        // The words come first, so that the system is never asked about a place outside.
        let is_plain = relative.components().all(|part| matches!(part, Component::Normal(_) | Component::CurDir));
        let path = self.folder.join(relative);
        let nearest = || path.ancestors().find(|ancestor| ancestor.symlink_metadata().is_ok());
        is_plain && nearest().is_some_and(|nearest| self.whereabouts(nearest) == Whereabouts::Inside)
    }

    /// Whether the files in memory are all that there is.
    pub fn is_in_memory(&self) -> bool {
        self.supplied.is_some() && !matches!(self.reach, Reach::Confined(_))
    }

    pub fn may_run_templates(&self) -> bool {
        !matches!(self.reach, Reach::Sealed(Seal { templates: OwnTemplates::Skip, .. }))
    }

    /// Comes before the reading, so that no later change is missed.
    pub fn note_tried(&self, path: &Path) {
        self.tried.lock().unwrap_or_else(PoisonError::into_inner).push(Watched::now(path));
    }

    pub fn read(&self, name: &Located<String>, purpose: Use) -> Result<Vec<u8>, Problem> {
        if let Some(files) =
            self.supplied.as_ref().filter(|files| self.is_in_memory() || files.contains_key(&name.value))
        {
            return Ok(self.remember(&name.value, supplied_file(files, name)?, purpose, true));
        }
        let path = self.resolve(&name.value);
        self.note_tried(&path);
        let may_copy = self.admit(&name.value, &path, purpose).map_err(|problem| name.place.locate(problem))?;
        let limit = match purpose {
            Use::Data => limits::DATA_BYTES,
            Use::Listing | Use::Template => limits::LISTED_BYTES,
            Use::Picture | Use::Log => limits::COPIED_BYTES as u64,
        };
        let bytes = read_file(&path, limit).map_err(|problem| name.place.locate(problem))?;
        Ok(self.remember(&name.value, bytes, purpose, may_copy))
    }

    fn remember(&self, name: &str, bytes: Vec<u8>, purpose: Use, may_copy: bool) -> Vec<u8> {
        let hash = blake3::Hasher::new().update_rayon(&bytes).finalize().to_string();
        let mut all = self.all_read();
        let input = all.entry(name.into()).or_default();
        input.hash = hash;
        input.uses.insert(purpose);
        if may_copy && bytes.len() <= limits::COPIED_BYTES {
            input.copy = Some(bytes.clone());
        }
        bytes
    }

    /// Refuses a file that is out of reach; otherwise says whether the report may have a copy.
    fn admit(&self, name: &str, path: &Path, purpose: Use) -> Result<bool, Problem> {
        match self.reach {
            Reach::Sealed(_) if path.as_os_str().is_empty() => {
                let why = if self.redirects.contains_key(name) {
                    "has lost its copy in the report"
                } else {
                    "was too large to be copied into the report, or was hidden"
                };
                Err(Problem::new(format!("{} {why}", quoted(name))).help("give it with --data FILE"))
            }
            Reach::Sealed(_) => Ok(self.redirects.contains_key(name)),
            Reach::Confined(_) if path.as_os_str().is_empty() => {
                let message = "is hidden or lies outside the spec's folder, where the studio does not read";
                Err(Problem::new(format!("{} {message}", quoted(name)))
                    .help("copy it next to the spec; or save, and start the studio again"))
            }
            _ if purpose == Use::Data => Ok(self.whereabouts(path) != Whereabouts::Hidden),
            Reach::Usual | Reach::Confined(_) if self.whereabouts(path) != Whereabouts::Inside && path.exists() => {
                let message = "is hidden or lies outside the spec's folder, and would be printed in the report";
                Err(Problem::new(format!("{} {message}", quoted(name)))
                    .help("if you trust this spec, add --allow-outside; or copy the file next to the spec"))
            }
            Reach::Usual | Reach::Confined(_) | Reach::Anywhere => Ok(true),
        }
    }

    /// Follows links. The hidden folders in which the spec itself lies hide nothing from it.
    fn whereabouts(&self, path: &Path) -> Whereabouts {
        let (Ok(folder), Ok(path)) = (self.folder.join(".").canonicalize(), path.canonicalize()) else {
            return Whereabouts::Outside;
        };
        let shared = folder.iter().zip(&path).take_while(|(ours, its)| ours == its).count();
        if path.iter().skip(shared).any(|part| part.as_encoded_bytes().starts_with(b".")) {
            Whereabouts::Hidden
        } else if path.starts_with(folder) {
            Whereabouts::Inside
        } else {
            Whereabouts::Outside
        }
    }

    fn all_read(&self) -> MutexGuard<'_, BTreeMap<String, Input>> {
        self.read.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn all_tried(&self) -> Vec<Watched> {
        self.tried.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    /// Of every file that was read, by its name in the spec.
    pub fn hashes(&self) -> BTreeMap<String, String> {
        self.all_read().iter().map(|(name, input)| (name.clone(), input.hash.clone())).collect()
    }

    pub fn hashes_for(&self, purpose: Use) -> BTreeMap<String, String> {
        let mut hashes = self.hashes();
        hashes.retain(|name, _| self.all_read()[name].uses.contains(&purpose));
        hashes
    }

    /// Where in the report each copy goes, by the original's name.
    pub fn copy_paths(&self) -> BTreeMap<String, String> {
        let mut taken = HashSet::new();
        let mut path_for = |name: &str| {
            let free = portable_names(file_name(name)).find(|copy| taken.insert(copy.to_lowercase()));
            format!("{COPIES}/{}", free.unwrap_or_default())
        };
        let all = self.all_read();
        all.iter().filter(|(_, input)| input.copy.is_some()).map(|(name, _)| (name.clone(), path_for(name))).collect()
    }

    /// The files of which the report keeps only the hash.
    pub fn uncopied(&self) -> Vec<String> {
        self.all_read().iter().filter(|(_, input)| input.copy.is_none()).map(|(name, _)| name.clone()).collect()
    }

    /// The copies, each with its path in the report.
    pub fn copies(&self) -> impl Iterator<Item = (String, Vec<u8>)> {
        self.copy_paths().into_iter().filter_map(|(name, path)| Some((path, self.all_read()[&name].copy.clone()?)))
    }
}

/// Where a file lies, seen from the spec's folder.
#[derive(PartialEq, Eq)]
enum Whereabouts {
    Inside,
    Outside,
    /// Its name, or that of a folder on the way to it, begins with a dot.
    Hidden,
}
