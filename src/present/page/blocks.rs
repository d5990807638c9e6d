//! What the templates are given. `docs/reports.md` describes it for those who replace one.

use std::collections::BTreeMap;

use serde::Serialize;

#[derive(Serialize)]
pub struct Page {
    pub lang: &'static str,
    pub title: String,
    pub title_page: Option<BTreeMap<&'static str, String>>,
    /// HTML.
    pub notes: Option<String>,
    /// The flags that changed the spec, as they would be typed.
    pub overrides: Vec<String>,
    pub parts: Vec<Section>,
    /// By experiment, then by the names that notes use.
    pub results: BTreeMap<String, BTreeMap<String, Value>>,
    pub is_interactive: bool,
    /// Whether it is a short page, and no report that could be verified.
    pub is_sheet: bool,
    pub version: &'static str,
}

#[derive(Clone, Serialize)]
#[serde(untagged)]
pub enum Value {
    Count(u64),
    Number(f64),
    Status(#[serde(serialize_with = "status_name")] crate::math::train::Status),
}

fn status_name<S: serde::Serializer>(status: &crate::math::train::Status, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(crate::base::choice::Choice::name(*status))
}

#[derive(Serialize)]
pub struct Section {
    pub id: String,
    pub number: String,
    pub title: String,
    pub blocks: Vec<Block>,
    /// Every block is in exactly one.
    pub groups: Vec<Group>,
    pub sections: Vec<Section>,
}

/// Neighbouring blocks of a section. The first group also holds the section's heading.
#[derive(Debug, PartialEq, Serialize)]
pub struct Group {
    pub start: usize,
    pub end: usize,
    pub keep: Keep,
}

/// What a printed page must not break.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Keep {
    Nothing,
    Together,
    /// Together, and with the first lines of what follows.
    WithNext,
}

impl Section {
    pub fn new(id: &str, title: String, blocks: Vec<Block>) -> Self {
        Self { id: id.into(), number: String::new(), title, blocks, groups: Vec::new(), sections: Vec::new() }
    }
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Block {
    Heading {
        text: String,
    },
    Text {
        text: String,
    },
    Notes {
        html: String,
    },
    Formula {
        number: usize,
        mathml: String,
        /// What a listing of its code calls it.
        #[serde(skip)]
        topic: String,
    },
    Facts {
        facts: Vec<Fact>,
    },
    Table(Table),
    Figure(FigureBlock),
    Links {
        label: String,
        links: Vec<Link>,
    },
    Conclusion {
        tone: Tone,
        lead: String,
        remarks: Vec<super::remark::Remark>,
    },
    /// Why there is none. Like the panel, it is not printed.
    #[serde(rename = "no-widget")]
    NoWidget {
        text: String,
    },
    /// `json` is safe inside a script element.
    Widget {
        json: String,
    },
    Listing {
        name: String,
        html: String,
        /// Of the formulas whose numbers are to head it.
        #[serde(skip)]
        topic: Option<String>,
    },
}

impl Block {
    pub fn text(text: String) -> Self {
        Self::Text { text }
    }

    pub fn formula(topic: impl Into<String>, latex: &str) -> Self {
        Self::Formula { number: 0, mathml: super::math::own(latex), topic: topic.into() }
    }
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Tone {
    Good,
    Bad,
    Plain,
}

#[derive(Serialize)]
pub struct Fact {
    pub name: String,
    pub value: String,
    /// Whether the value is a default that was worked out from the data.
    pub from_data: bool,
}

#[derive(Default, Serialize)]
pub struct Table {
    pub number: usize,
    pub caption: String,
    pub head: Vec<Cell>,
    pub rows: Vec<Vec<Cell>>,
    /// A last row that sums up.
    pub foot: Vec<Cell>,
    pub note: String,
    /// Whether it may run on over printed pages. It is set with the number.
    pub is_breakable: bool,
}

impl Table {
    /// Whether it may take much of a printed page. A long cell wraps, and counts as several lines.
    pub fn is_tall(&self) -> bool {
        const MOST_LINES: usize = 32;
        const CHARACTERS_IN_LINE: usize = 40;
        let lines = |cell: &Cell| cell.text.chars().count().div_ceil(CHARACTERS_IN_LINE);
        self.rows.iter().map(|row| row.iter().map(lines).fold(1, usize::max)).sum::<usize>() > MOST_LINES
    }
}

#[derive(Clone, Default, Serialize)]
pub struct Cell {
    pub text: String,
    pub is_number: bool,
    pub href: Option<String>,
    pub tone: Option<Tone>,
}

impl Cell {
    pub fn words(text: impl Into<String>) -> Self {
        Self { text: text.into(), ..Self::default() }
    }

    pub fn number(text: impl Into<String>) -> Self {
        Self { is_number: true, ..Self::words(text) }
    }

    pub fn toned(self, is_good: bool) -> Self {
        Self { tone: Some(if is_good { Tone::Good } else { Tone::Bad }), ..self }
    }
}

#[derive(Default, Serialize)]
pub struct FigureBlock {
    /// Its position among the figures to be drawn.
    #[serde(skip)]
    pub sketch: usize,
    pub id: String,
    pub number: usize,
    pub src: String,
    pub width: u32,
    pub height: u32,
    pub caption: String,
    /// JSON: where its charts lie, in pixels and in data.
    pub frames: String,
}

#[derive(Serialize)]
pub struct Link {
    pub text: String,
    pub href: String,
    pub is_file: bool,
}
