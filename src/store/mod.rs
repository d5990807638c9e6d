//! The only code that writes to the disk.
//!
//! A report is written to a hidden folder inside its own, and moved into place once it is whole.

mod commit;
mod contents;
mod files;
mod fresh;
mod journal;
mod lock;
mod manifest;
mod replace;
mod staging;

pub use contents::{Contents, is_litter};
pub use files::Files;
pub use fresh::create_all;
pub use manifest::{Hashes, MANIFEST, Manifest, PAGE, hash_of_file};
pub use replace::replace;
pub use staging::{Staging, abandon_reports, is_interrupted};
