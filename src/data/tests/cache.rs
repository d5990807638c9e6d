use std::sync::Arc;

use super::support::{TAUGHT, in_memory, outcome, read_files, recipe};
use crate::data::DatasetCache;

#[test]
fn a_file_is_kept_and_what_is_derived_from_it_is_not() {
    let inputs = in_memory(&[("t.csv", "1,0\n3,1\n")]);
    let cache = DatasetCache::new(&inputs);
    let load = |keys: &str| cache.load(&recipe(&format!("file = 't.csv'\n{keys}")), None, TAUGHT, 0).unwrap().training;
    let doubled = load("scale = 2");
    assert_eq!((&doubled.x[..], &load("scale = 3").x[..]), (&[2.0, 6.0][..], &[3.0, 9.0][..]));
    assert!(Arc::ptr_eq(&doubled, &load("scale = [2]")));

    let (scaled, unscaled) = (Arc::downgrade(&doubled), Arc::downgrade(&load("")));
    drop(doubled);
    assert!(scaled.upgrade().is_none() && unscaled.upgrade().is_some());
}

#[test]
fn with_files_in_memory_the_disk_is_not_read() {
    let on_disk = format!("file = '{}/tests/data/line.csv'", env!("CARGO_MANIFEST_DIR"));
    assert!(outcome(read_files(&[("t.csv", "1,0\n3,1\n")], &on_disk)).contains("was supplied"));
}
