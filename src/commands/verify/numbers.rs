//! Checking a report of another version, whose bytes cannot be expected, by its numbers.
//!
//! Versions may round differently, and some trainings magnify that without bound. Such a difference
//! is left unchecked only where the numbers show how it arose; any other is a fault.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::sync::{Mutex, PoisonError};

use super::findings::{Fault, Mismatch, SPEC, Unchecked, Verification};
use super::rows::{ComparedRow, Comparer, Records, TOLERANCE, distance};
use crate::base::choice::Choice;
use crate::base::error::Result;
use crate::base::limits;
use crate::data::inputs::{COPIES, read_file};
use crate::math::train::Status;
use crate::store::{Files, Hashes, Manifest, PAGE};

fn is_input(path: &str) -> bool {
    path == SPEC || path.split('/').next() == Some(COPIES)
}

fn has_numbers(path: &str) -> bool {
    !is_input(path) && (path.ends_with(".csv") || path.ends_with(".toml"))
}

/// The hashes of a rerun's files, and the contents of those that are to be compared by number.
pub struct Rerun {
    pub hashes: Hashes,
    /// One that grows too large is dropped.
    kept: Mutex<BTreeMap<String, Vec<u8>>>,
}

impl Files for Rerun {
    fn append(&self, path: &str, bytes: &[u8]) -> Result<()> {
        let mut kept = self.kept.lock().unwrap_or_else(PoisonError::into_inner);
        match kept.get_mut(path) {
            Some(file) if (file.len() + bytes.len()) as u64 > limits::COMPARED_BYTES => _ = kept.remove(path),
            Some(file) => file.extend_from_slice(bytes),
            None => {}
        }
        drop(kept);
        self.hashes.append(path, bytes)
    }
}

impl Rerun {
    pub fn keeping(paths: &BTreeSet<String>) -> Self {
        let kept = paths.iter().filter(|path| has_numbers(path)).map(|path| (path.clone(), Vec::new()));
        Self { hashes: Hashes::default(), kept: Mutex::new(kept.collect()) }
    }

    /// `intact` are the files of `folder` that are as its manifest says.
    pub fn compare(
        self,
        folder: &Path,
        manifest: &Manifest,
        intact: &BTreeSet<String>,
        found: &mut Verification,
    ) -> Result<()> {
        let again = self.hashes.finish();
        let kept = self.kept.into_inner().unwrap_or_else(PoisonError::into_inner);
        let differs =
            |path: &&String| !is_input(path) && *path != PAGE && manifest.files.get(*path) != again.get(*path);
        let (mut tables, figures): (Vec<_>, Vec<_>) = intact.iter().filter(differs).partition(|path| has_numbers(path));
        let (figures, others): (Vec<_>, Vec<_>) =
            figures.into_iter().partition(|path| path.ends_with(".png") || path.ends_with(".svg"));
        found.unchecked.push(Unchecked::Presentation(figures.len()));
        found.unchecked.extend(others.into_iter().cloned().map(Unchecked::Retired));

        // A trace shows whether its training drifted, which bears on its other files.
        tables.sort_by_key(|path| !path.ends_with("/trace.csv"));
        let mut judge =
            NumberJudge { found, is_first_release: manifest.version.starts_with("0.1."), drifted: BTreeSet::new() };
        for path in tables {
            let (experiment, file) = path.split_once('/').unwrap_or(("", path));
            let is_small = folder.join(path).metadata().is_ok_and(|stored| stored.len() <= limits::COMPARED_BYTES);
            let is_of_comparison = again.contains_key(&format!("{experiment}/comparison.csv")) && file != "data.csv";
            match kept.get(path) {
                _ if !again.contains_key(path) => judge.found.unchecked.push(Unchecked::Retired(path.clone())),
                _ if is_of_comparison && judge.is_first_release => {
                    judge.found.unchecked.push(Unchecked::Tuning(path.clone()))
                }
                _ if judge.drifted.contains(experiment) && file != "data.csv" => {}
                Some(rerun) if is_small => {
                    let stored = read_file(&folder.join(path), limits::COMPARED_BYTES)?;
                    let records = if path.ends_with(".csv") { Records::of_csv } else { Records::of_model };
                    judge.table(path, Comparer::new(records(&stored), records(rerun)));
                }
                _ => judge.found.unchecked.push(Unchecked::TooLarge(path.clone())),
            }
        }
        Ok(())
    }
}

struct NumberJudge<'a> {
    found: &'a mut Verification,
    /// Statuses and the tuning of comparisons have changed since.
    is_first_release: bool,
    /// The experiments whose training has magnified a difference in rounding.
    drifted: BTreeSet<String>,
}

impl NumberJudge<'_> {
    fn table(&mut self, path: &str, mut comparer: Comparer) {
        let mut other_status = None;
        let rows = comparer.by_ref().map(|mut row| {
            if self.is_first_release {
                other_status = other_status.take().or(row.other_status.take());
            }
            row.mismatch = row.mismatch.take().or(row.other_status.take());
            row
        });
        let outcome = match path.split_once('/') {
            Some((experiment, "trace.csv")) => judge_trace(experiment, rows),
            Some((_, "runs.csv")) => judge_runs(path, rows),
            _ => {
                let mut steady = rows.filter(|row| !self.drifted.contains(&row.experiment.rerun));
                steady.find_map(|row| row.mismatch).map_or(Ok(None), Err)
            }
        };
        match outcome {
            Err(first) => self.found.faults.push(Fault::OtherNumbers(path.into(), first)),
            Ok(unchecked) => {
                if let Some(Unchecked::Drift(experiment, _)) = &unchecked {
                    self.drifted.insert(experiment.clone());
                }
                let columns: Vec<_> = comparer.unanswered.into_iter().collect();
                let all = [
                    unchecked,
                    other_status.map(|first| Unchecked::Statuses(path.into(), first)),
                    (!columns.is_empty()).then(|| Unchecked::Columns(path.into(), columns)),
                ];
                self.found.unchecked.extend(all.into_iter().flatten());
            }
        }
    }
}

/// Rounding explains a difference that has grown row by row; or one that comes when E has stopped
/// changing but for its last bits, on which the next trial's fate then hangs.
fn judge_trace(experiment: &str, rows: impl Iterator<Item = ComparedRow>) -> Result<Option<Unchecked>, Mismatch> {
    let mut is_growing = false;
    let mut is_flat = false;
    let mut rounds_differently = false;
    let mut last_error = String::new();
    for row in rows {
        if let Some(first) = row.mismatch {
            let is_explained = is_growing || (is_flat && rounds_differently);
            return if is_explained {
                Ok(Some(Unchecked::Drift(experiment.into(), first.row - 1)))
            } else {
                Err(first)
            };
        }
        is_growing = row.distance > TOLERANCE / 1e3;
        is_flat = distance(&last_error, &row.error.rerun) < 1e-12;
        rounds_differently |= row.rounds_differently;
        last_error = row.error.rerun;
    }
    Ok(None)
}

/// A sweep keeps no traces. If its numbers show a change in rounding, that explains runs that are
/// unstable or reach the same E by another way, and one more in ten, which may have begun unstably.
fn judge_runs(path: &str, rows: impl Iterator<Item = ComparedRow>) -> Result<Option<Unchecked>, Mismatch> {
    let mut runs = 0;
    let mut different = 0;
    let mut unexplained = 0;
    let mut rounds_differently = false;
    let mut first = None;
    for row in rows {
        runs += 1;
        rounds_differently |= row.rounds_differently;
        let Some(mismatch) = row.mismatch else { continue };
        if mismatch.stored.is_none() || mismatch.rerun.is_none() {
            return Err(mismatch);
        }
        // A chaotic run may land on the minimum by luck; and one that only counts its cycles does not say how it went.
        let is_unstable = [&row.status.stored, &row.status.rerun].iter().any(|status| {
            matches!(Status::named(status), Some(Status::Oscillating | Status::Diverged | Status::Finished))
        });
        different += 1;
        unexplained += usize::from(!is_unstable && distance(&row.error.stored, &row.error.rerun) > TOLERANCE);
        first.get_or_insert(mismatch);
    }
    match first {
        None => Ok(None),
        Some(_) if rounds_differently && unexplained <= usize::div_ceil(runs, 10) => {
            Ok(Some(Unchecked::SensitiveRuns(path.into(), different)))
        }
        Some(first) => Err(first),
    }
}
