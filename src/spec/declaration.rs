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

pub struct Declaration {
    pub key: &'static str,
    pub form: Form,
    /// Markdown, like `default`.
    pub meaning: &'static str,
    pub default: &'static str,
    pub audience: Audience,
}
