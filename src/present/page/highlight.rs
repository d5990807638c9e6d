//! Colouring source code: comments, strings, numbers and keywords, for Rust, the C family, TOML and Python.

const KEYWORDS: &str = "as auto bool break case char class const continue def do double elif else enum false float fn for from if impl import in include int let long loop match mod mut namespace pub return self Self static struct super switch trait true type typedef unsigned use using void where while";

pub fn escape(text: &str) -> String {
    let mut html = String::new();
    push_escaped(&mut html, text);
    html
}

pub fn push_escaped(html: &mut String, text: &str) {
    for character in text.chars() {
        match character {
            '&' => html.push_str("&amp;"),
            '<' => html.push_str("&lt;"),
            '>' => html.push_str("&gt;"),
            '\r' | '\0' => {}
            other => html.push(other),
        }
    }
}

/// The length of a token that begins with `open` and ends with `close`, or with the text.
fn enclosed(text: &str, open: &str, close: &str, has_escapes: bool) -> Option<usize> {
    let (inside, mut at) = (text.strip_prefix(open)?.as_bytes(), 0);
    while at < inside.len() && !inside[at..].starts_with(close.as_bytes()) && (close.len() > 1 || inside[at] != b'\n') {
        at += if has_escapes && inside[at] == b'\\' { 2 } else { 1 };
    }
    Some(text.ceil_char_boundary(open.len() + at + close.len()))
}

/// The length and CSS class of the token that `text` begins with.
fn token(text: &str, hash_comments: bool, starts_line: bool) -> (usize, Option<&'static str>) {
    let line = || text.find('\n').unwrap_or(text.len());
    let word = text.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(text.len());
    let quotes: &[_] = if hash_comments {
        &[("'''", "'''", false), ("\"\"\"", "\"\"\"", true), ("'", "'", false), ("\"", "\"", true)]
    } else {
        &[("r\"", "\"", false), ("'\"", "'", false), ("\"", "\"", true)]
    };
    if text.starts_with(if hash_comments { "#" } else { "//" }) {
        (line(), Some("comment"))
    } else if let Some(length) = enclosed(text, "/*", "*/", false).filter(|_| !hash_comments) {
        (length, Some("comment"))
    } else if let Some(length) =
        quotes.iter().find_map(|&(open, close, has_escapes)| enclosed(text, open, close, has_escapes))
    {
        (length, Some("string"))
    } else if hash_comments && starts_line && text.starts_with('[') {
        (text[..line()].find('#').unwrap_or(line()), Some("keyword"))
    } else if text.starts_with(|c: char| c.is_ascii_digit()) {
        (word.max(fast_float2::parse_partial::<f64, _>(text).map_or(0, |(_, length)| length)), Some("number"))
    } else if word > 0 {
        let is_keyword = KEYWORDS.split(' ').any(|keyword| keyword == &text[..word])
            && !(hash_comments && text[word..].starts_with(" ="));
        (word, if is_keyword { Some("keyword") } else { text[word..].starts_with('(').then_some("call") })
    } else {
        (text.ceil_char_boundary(1), None)
    }
}

/// The file's name tells its language.
pub fn to_html(name: &str, source: &str) -> String {
    let hash_comments = [".toml", ".py", ".sh", ".gp", ".plt", "Makefile"].iter().any(|ending| name.ends_with(ending));
    let (mut html, mut rest, mut starts_line) = (String::with_capacity(2 * source.len()), source.trim_end(), true);
    while !rest.is_empty() {
        let (length, class) = token(rest, hash_comments, starts_line);
        let (text, after) = rest.split_at(length);
        class.into_iter().for_each(|class| html.extend(["<span class=\"", class, "\">"]));
        push_escaped(&mut html, text);
        html.push_str(if class.is_some() { "</span>" } else { "" });
        (rest, starts_line) = (after, text.ends_with('\n'));
    }
    html
}
