//! Names of files that every system accepts.

/// Whether Windows takes the name for a device, as it does `con` and `COM1.csv`.
pub fn is_device(name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or_default().to_lowercase();
    let port = stem.strip_prefix("com").or(stem.strip_prefix("lpt"));
    matches!(&*stem, "con" | "prn" | "aux" | "nul")
        || port.is_some_and(|port| port.chars().count() == 1 && "0123456789¹²³".contains(port))
}

/// Portable names that resemble `name`, the nearest first.
pub fn portable_names(name: &str) -> impl Iterator<Item = String> {
    let plain = name.replace(|c: char| !c.is_alphanumeric() && !"-_.".contains(c), "_");
    let plain = plain[plain.ceil_char_boundary(plain.len().saturating_sub(150))..].trim_matches('.').to_owned();
    (1..).map(
        move |copy| {
            if copy > 1 || plain.is_empty() || is_device(&plain) { format!("{copy}-{plain}") } else { plain.clone() }
        },
    )
}
