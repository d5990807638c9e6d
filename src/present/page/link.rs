//! Where the user's text may link to.

/// Whether the address is a path that starts at the page or the spec, and names no scheme or host.
fn is_relative(address: &str) -> bool {
    // A browser drops spaces and control characters from the start.
    !address.contains([':', '\\']) && !address.starts_with(|c| c == '/' || c <= ' ')
}

/// The web, an e-mail address, or a place near the page.
pub fn is_safe_link(address: &str) -> bool {
    let begins = |start: &&str| address.get(..start.len()).is_some_and(|own| own.eq_ignore_ascii_case(start));
    ["https://", "http://", "mailto:", "#"].iter().any(begins) || is_relative(address)
}

/// Whether the address names a host or a scheme; one letter before a colon is a Windows drive.
pub fn is_remote(address: &str) -> bool {
    let is_scheme = |start: &str| start.len() > 1 && !start.contains(['/', '\\']);
    address.replace('\\', "/").starts_with("//") || address.split_once(':').is_some_and(|(start, _)| is_scheme(start))
}
