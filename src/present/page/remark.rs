//! One statement of a conclusion, with what to type.

use serde::Serialize;

#[derive(Serialize)]
pub struct Remark {
    pub text: String,
    /// Flags or a command to type.
    pub command: Option<String>,
    /// Whether the terminal repeats it.
    #[serde(skip)]
    pub is_advice: bool,
}

impl Remark {
    pub fn plain(text: String) -> Self {
        Self { text, command: None, is_advice: false }
    }

    pub fn advice(text: String, command: Option<String>) -> Self {
        Self { text, command, is_advice: true }
    }
}

/// In single quotes, unless a shell would leave it alone.
pub fn shell_word(text: &str) -> String {
    let is_plain = !text.is_empty() && text.chars().all(|c| c.is_alphanumeric() || "=._-+:,/".contains(c));
    if is_plain { text.into() } else { format!("'{}'", text.replace('\'', r"'\''")) }
}

pub fn set_flags(settings: impl IntoIterator<Item = String>) -> String {
    settings.into_iter().map(|setting| format!("--set {}", shell_word(&setting))).collect::<Vec<_>>().join(" ")
}
