//! The formats of other programs. Each is rewritten as a plain table, as far as possible line for
//! line, so that a message about a cell names the line where the user will find it.

mod arff;
mod arrays;
mod counts;
mod libsvm;
mod markdown;
mod rewritten;

pub use rewritten::Rewritten;

use super::dialect::{Dialect, Hints};
use crate::data::ambiguity::ReadFailure;
use crate::data::note::FileFormat;

/// The format that the beginning of a text looks like.
pub fn suspect(text: &str) -> Option<FileFormat> {
    let head = &text[..text.floor_char_boundary(1 << 16)];
    Some(match head {
        _ if arff::begins(head) => FileFormat::Arff,
        _ if markdown::begins(head) => FileFormat::Markdown,
        _ if libsvm::begins(head) => FileFormat::Libsvm,
        _ if arrays::begins(head) => FileFormat::Array,
        _ if counts::begins_fann(head) => FileFormat::Fann,
        _ if counts::begins_counted(head) => FileFormat::Counted,
        _ => return None,
    })
}

/// None for a plain table.
pub fn rewrite(
    name: &str,
    text: &str,
    dialect: &Dialect,
    hints: Hints,
) -> Result<Option<(FileFormat, Rewritten)>, ReadFailure> {
    let Some(format) = suspect(text) else { return Ok(None) };
    let rewritten = match format {
        FileFormat::Arff => Some(arff::rewrite(name, text)?),
        FileFormat::Libsvm => Some(libsvm::rewrite(name, text, hints.inputs)?),
        FileFormat::Markdown => {
            let inner = markdown::rewrite(text);
            // What stands in a fence may itself be in any format.
            let fenced = if inner.separator.is_some() { None } else { rewrite(name, &inner.text, dialect, hints)? };
            return Ok(fenced.or(Some((format, inner))));
        }
        FileFormat::Array => arrays::rewrite(name, text)?,
        FileFormat::Fann | FileFormat::Counted if dialect.skip > 0 || dialect.header.is_some() => None,
        FileFormat::Fann => Some(counts::rewrite_fann(name, text)?),
        FileFormat::Counted => counts::rewrite_counted(name, text)?,
    };
    Ok(rewritten.map(|rewritten| (format, rewritten)))
}
