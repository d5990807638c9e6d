//! The user's own pictures, which notes may show.

use std::collections::BTreeMap;

use base64::prelude::{BASE64_STANDARD, Engine};
use percent_encoding::percent_decode_str;

use crate::base::error::{Located, Problem, quoted};
use crate::data::inputs::{Inputs, Use};

/// By a file's first bytes. SVG is not among them, since its copy in the report could carry a script.
fn media_type(bytes: &[u8]) -> Option<&'static str> {
    match bytes {
        [0x89, b'P', b'N', b'G', ..] => Some("image/png"),
        [0xFF, 0xD8, 0xFF, ..] => Some("image/jpeg"),
        [b'G', b'I', b'F', b'8', ..] => Some("image/gif"),
        [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => Some("image/webp"),
        _ => None,
    }
}

/// The file that an address in Markdown means.
pub fn file_name(address: &str) -> String {
    percent_decode_str(address).decode_utf8_lossy().into_owned()
}

/// Where the page finds each picture, by its address in the notes.
#[derive(Default)]
pub struct Pictures(BTreeMap<String, String>);

impl Pictures {
    /// Comes after all other reading, since the name of a copy depends on what else is copied.
    pub fn read(addresses: Vec<Located<String>>, inputs: &Inputs, embeds: bool, problems: &mut Vec<Problem>) -> Self {
        let mut sources = BTreeMap::new();
        let mut linked = Vec::new();
        for Located { value: address, place } in addresses {
            let name = Located { value: file_name(&address), place };
            match inputs.read(&name, Use::Picture).map(|bytes| (media_type(&bytes), bytes)) {
                Ok((Some(kind), bytes)) if embeds => {
                    sources.insert(address, format!("data:{kind};base64,{}", BASE64_STANDARD.encode(bytes)));
                }
                Ok((Some(_), _)) => linked.push((address, name.value)),
                Ok((None, _)) => {
                    let message = format!("{} is not a PNG, JPEG, GIF or WebP picture", quoted(&name.value));
                    problems
                        .push(name.place.problem(message).help("save it as PNG; in gnuplot, set terminal pngcairo"));
                }
                Err(problem) => problems.push(problem),
            }
        }
        let copies = inputs.copy_paths();
        sources.extend(linked.into_iter().filter_map(|(address, name)| Some((address, copies.get(&name)?.clone()))));
        Self(sources)
    }

    pub fn source(&self, address: &str) -> Option<&str> {
        self.0.get(address).map(String::as_str)
    }
}
