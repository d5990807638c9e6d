//! What is known of a key without reading a spec. The studio's controls and the reference of keys are made from it.

use crate::math::parameter::Allowed;
use crate::math::train::Method;

/// When a key has an effect, and whom it is for, in words.
pub type Audience = (fn(&Method) -> bool, &'static str);

/// What a key's value looks like.
#[derive(Clone, Copy)]
pub enum Form {
    Names(fn() -> Vec<&'static str>),
    Switch,
    Number(Allowed),
    /// Its meaning says how it is written.
    Free,
}

/// A line of the reference, in Markdown. Keys that are explained together share one.
pub struct Key {
    pub names: &'static [&'static str],
    pub default: &'static str,
    pub meaning: &'static str,
}

/// A key of a training.
pub struct Declaration {
    pub key: &'static str,
    pub form: Form,
    pub audience: Audience,
    pub line: Key,
}

pub fn names_of(keys: &'static [Key]) -> impl Iterator<Item = &'static str> {
    keys.iter().flat_map(|key| key.names).copied()
}

/// The keys of one table: `name, other = "default";` under a comment that gives their meaning.
macro_rules! keys {
    ($($(#[doc = $meaning:literal])+ $($name:ident),+ $(= $default:literal)?;)*) => {
        &[$($crate::spec::Key {
            names: &[$(stringify!($name)),+],
            default: concat!("" $(, $default)?),
            meaning: concat!($($meaning),+),
        }),*]
    };
}
pub(crate) use keys;
