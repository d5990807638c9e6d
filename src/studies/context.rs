//! What a study needs from its surroundings.

use crate::base::error::Result;
use crate::base::progress::Progress;
use crate::store::Files;

#[derive(Clone, Copy)]
pub struct StudyContext<'a> {
    /// The experiment's name, which is also its folder's.
    pub name: &'a str,
    pub files: &'a dyn Files,
    pub progress: &'a dyn Progress,
}

impl StudyContext<'_> {
    /// Adds to a file in the experiment's folder.
    pub fn append(&self, file: &str, bytes: &[u8]) -> Result<()> {
        self.files.append(&format!("{}/{file}", self.name), bytes)
    }
}
