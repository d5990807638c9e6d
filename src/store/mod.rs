//! The only code that writes to the disk.
//!
//! A report is written to a hidden folder inside its own, and moved into place once it is whole.

mod commit;
mod files;
mod fresh;
mod lock;
mod manifest;
mod staging;

pub use files::Files;
pub use fresh::create_all;
pub use manifest::{Hashes, MANIFEST, Manifest, hash_of_file};
pub use staging::{Staging, abandon_reports, is_interrupted};
