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

/// A setting with its TOML strings in single quotes, if that means the same.
fn with_literal_strings(setting: &str) -> Option<String> {
    let value = |setting: &str| setting.split_once('=')?.1.parse::<toml::Value>().ok();
    Some(setting.replace('"', "'")).filter(|other| value(setting).is_some_and(|own| Some(own) == value(other)))
}

/// One argument, written so that sh, cmd and PowerShell all read it alike: bare, or in double quotes.
/// What one of them would expand even there goes in single quotes, which cmd does not know.
pub fn shell_word(text: &str) -> String {
    // PowerShell makes a list at a comma, and splits a word that begins with a dash at a dot.
    let is_plain = |c: char| c.is_alphanumeric() || "=._-+:/".contains(c);
    if !text.is_empty() && text.chars().all(is_plain) && !(text.starts_with('-') && text.contains(['.', ':'])) {
        return text.into();
    }
    let word = with_literal_strings(text).unwrap_or_else(|| text.into());
    let would_change =
        word.contains(['"', '$', '`', '!', '“', '”', '„']) || word.contains(r"\\") || word.ends_with('\\');
    if would_change { format!("'{}'", text.replace('\'', r"'\''")) } else { format!("\"{word}\"") }
}

pub fn set_flags(settings: impl IntoIterator<Item = String>) -> String {
    settings.into_iter().map(|setting| format!("--set {}", shell_word(&setting))).collect::<Vec<_>>().join(" ")
}

#[cfg(test)]
mod tests {
    use super::shell_word;

    #[test]
    fn a_word_is_quoted_for_all_three_shells_where_it_can_be() {
        for (text, word) in [
            ("eta=1e-3", "eta=1e-3"),
            ("eta=0.1,0.2", r#""eta=0.1,0.2""#),
            ("dataset.scale=[5,5]", r#""dataset.scale=[5,5]""#),
            (r#"freeze=["w0", "w1"]"#, r#""freeze=['w0', 'w1']""#),
            (r"C:\my lab\it's.toml", r#""C:\my lab\it's.toml""#),
            (r#"title="it's""#, r#"'title="it'\''s"'"#),
            ("notes=$x$", "'notes=$x$'"),
        ] {
            assert_eq!(shell_word(text), word);
        }
    }

    #[cfg(unix)]
    #[test]
    fn sh_reads_every_word_back() {
        let marks = ["", " ", "a", "'", "\"", "\\", "$", "`", "!", "*", "~", "#", "&", ";", "{", ","];
        let texts: Vec<_> = marks.iter().flat_map(|a| marks.map(|b| format!("{a}{b}{a}"))).collect();
        let words: Vec<_> = texts.iter().map(|text| shell_word(text)).collect();
        let script = format!("printf '%s\\n' {}", words.join(" "));
        let printed = std::process::Command::new("sh").args(["-c", &script]).output().unwrap().stdout;
        assert_eq!(String::from_utf8(printed).unwrap().lines().collect::<Vec<_>>(), texts);
    }
}
