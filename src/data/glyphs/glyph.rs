//! One letter's pixels.

use crate::base::error::Problem;
use crate::data::schema::PixelGrid;

#[derive(Clone, Debug, PartialEq)]
pub struct Glyph {
    pub label: Option<String>,
    /// Row by row, equally long and not empty; true is ink.
    pub rows: Vec<Vec<bool>>,
    /// Drawn with spaces, which editors strip from the ends of lines: it may be wider than it looks.
    pub open_ended: bool,
    /// Where it begins in the text.
    pub offset: usize,
}

impl Glyph {
    pub fn grid(&self) -> PixelGrid {
        PixelGrid { columns: self.rows[0].len(), rows: self.rows.len() }
    }

    /// The inputs, 1 for ink, on a grid that the glyph must fit.
    pub fn pixels(&self, grid: PixelGrid) -> Result<Vec<f64>, Problem> {
        let own = self.grid();
        if own.rows != grid.rows || own.columns > grid.columns || (own.columns < grid.columns && !self.open_ended) {
            let message = format!(
                "this glyph is {}×{}, and must be {}×{} like the others",
                own.columns, own.rows, grid.columns, grid.rows
            );
            return Err(Problem::new(message).help("draw all glyphs in one size, with dots for a row that has no ink"));
        }
        let ink = |row: &Vec<bool>, column| f64::from(u8::from(row.get(column) == Some(&true)));
        Ok(self.rows.iter().flat_map(|row| (0..grid.columns).map(move |column| ink(row, column))).collect())
    }
}

/// The size of the first glyph whose width is certain, or else the widest.
pub fn common_grid<'a>(glyphs: impl Iterator<Item = &'a Glyph> + Clone) -> Option<PixelGrid> {
    let rows = glyphs.clone().next()?.grid().rows;
    let certain = glyphs.clone().find(|glyph| !glyph.open_ended).map(|glyph| glyph.grid().columns);
    Some(PixelGrid { columns: certain.or(glyphs.map(|glyph| glyph.grid().columns).max())?, rows })
}
