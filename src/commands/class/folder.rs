//! What setting and marking share: where things lie in a class's folder, and its pages.

use std::path::{Path, PathBuf};

use crate::base::error::Result;
use crate::present::lang::{Lang, say};
use crate::present::page::{Block, Cell, Composer, Section, Table};
use crate::report::{self, Templates};

pub const KEYS: &str = "keys.csv";

pub fn student_spec(folder: &Path, id: &str) -> PathBuf {
    folder.join("students").join(id).join("lab.toml")
}

pub fn link(text: String, href: String) -> Cell {
    Cell { href: Some(href), ..Cell::words(text) }
}

pub fn table_page(templates: &Templates, lang: Lang, title: String, table: Table) -> Result<String> {
    let part = Section::new("class", say!(lang, "class-students"), vec![Block::Table(table)]);
    report::sheet(templates, Composer::new(lang, false), title, vec![part])
}
