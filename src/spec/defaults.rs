//! Editions of the defaults. A report pins its own, so that its spec is always run as it was made.

use serde::{Deserialize, Serialize};

/// The rules that fill in what a spec leaves out.
///
/// To change a default after a release, give today's rules a variant of their own under today's
/// number, and `Current` the next number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u32", into = "u32")]
pub enum Defaults {
    /// Those of folder format 1, whose reports name no edition.
    Format1 = 1,
    #[default]
    Current = 2,
}

impl From<Defaults> for u32 {
    fn from(defaults: Defaults) -> Self {
        defaults as Self
    }
}

impl TryFrom<u32> for Defaults {
    type Error = String;

    fn try_from(edition: u32) -> Result<Self, String> {
        let known = [Self::Format1, Self::Current].into_iter().find(|&known| u32::from(known) == edition);
        known.ok_or_else(|| format!("this neuronlab does not know edition {edition} of the defaults; a newer one may"))
    }
}
