//! Small pictures of pixels, side by side.

use super::colour_bar::ColourBar;
use super::paper::paper;
use super::picture::Picture;
use super::sheet::{Anchor, Sheet};
use super::text;
use super::theme::{Colour, FAINT, INK, TEXT, WHITE};
use crate::present::lang::Lang;

const MARGIN: f64 = 24.0;

pub struct Tile {
    /// Row by row from the top.
    pub pixels: Vec<Colour>,
    pub title: String,
    pub note: String,
    pub note_colour: Colour,
}

/// Every tile has `columns` × `rows` pixels.
pub fn gallery(tiles: &[Tile], [columns, rows]: [usize; 2], bar: Option<ColourBar>, lang: Lang) -> Picture {
    let sheet = Sheet::new(paper().map(|side| side as u32));
    let size = if tiles.len() > 12 { 0.85 * TEXT } else { 1.15 * TEXT };
    let mut room = paper().map(|side| side - 2.0 * MARGIN);
    if let Some(bar) = &bar {
        let length = paper()[1] - 240.0;
        room[0] -= TEXT + bar.width(length, TEXT, lang);
        bar.draw(&sheet, [MARGIN + room[0] + TEXT, 120.0], length, TEXT, lang);
    }
    let words = size * if tiles.iter().any(|tile| !tile.note.is_empty()) { 3.6 } else { 2.2 };
    let down = |across: usize| tiles.len().div_ceil(across) as f64;
    let pixel_for = |across: usize| {
        let [width, height] = [room[0] / across as f64 - size, room[1] / down(across) - words];
        (width / columns as f64).min(height / rows as f64).min(90.0)
    };
    let across = (1..=tiles.len().max(1)).max_by(|&a, &b| pixel_for(a).total_cmp(&pixel_for(b))).unwrap_or(1);
    let pixel = if pixel_for(across) >= 2.0 { pixel_for(across).floor() } else { pixel_for(across).max(0.1) };
    let gap = if pixel >= 12.0 { 1.0 } else { 0.0 };
    let [width, height] = [columns, rows].map(|count| pixel * count as f64);
    let pitch = [(room[0] / across as f64).min(1.5 * width + size), height + words];

    for (at, tile) in tiles.iter().enumerate() {
        let middle = MARGIN + room[0] / 2.0 + ((at % across) as f64 - (across - 1) as f64 / 2.0) * pitch[0];
        let left = (middle - width / 2.0).round();
        let top =
            (MARGIN + room[1] / 2.0 + ((at / across) as f64 - down(across) / 2.0) * pitch[1] + 1.6 * size).round();
        let seams = if tile.pixels.contains(&WHITE) { FAINT } else { WHITE };
        sheet.rectangle([left, top], [left + width, top + height], seams, 1.0);
        for (at, &colour) in tile.pixels.iter().enumerate() {
            let [x, y] = [left + (at % columns) as f64 * pixel, top + (at / columns) as f64 * pixel];
            sheet.rectangle([x, y], [x + pixel - gap, y + pixel - gap], colour, 1.0);
        }
        sheet.border([left, top], [left + width - gap, top + height - gap], FAINT, 2.0);
        let write = |words: &str, y, size, colour| {
            sheet.text(&text::fitted(words, size, pitch[0] - 6.0), [middle, y], size, colour, Anchor::Middle)
        };
        write(&tile.title.split(" →").map(text::name).collect::<Vec<_>>().join(" →"), top - 0.8 * size, size, INK);
        write(&tile.note, top + height + 0.85 * size, 0.9 * size, tile.note_colour);
    }
    sheet.finish(Vec::new())
}
