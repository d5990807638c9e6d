//! Small pictures of pixels, side by side.

use super::frame::Area;
use super::theme::{Colour, FAINT, HEIGHT, INK, TEXT, WHITE, WIDTH};
use super::{Anchor, ColourBar, Picture, Sheet, text};
use crate::present::lang::Lang;

pub struct Tile {
    /// Row by row from the top.
    pub pixels: Vec<Colour>,
    pub title: String,
    pub note: String,
    pub note_colour: Colour,
}

/// Every tile has `columns` × `rows` pixels.
pub fn gallery(tiles: &[Tile], [columns, rows]: [usize; 2], bar: Option<ColourBar>, lang: Lang) -> Picture {
    let sheet = Sheet::new([WIDTH, HEIGHT]);
    let size = if tiles.len() > 12 { 0.85 * TEXT } else { 1.15 * TEXT };
    let mut room = Area { left: 24.0, top: 24.0, width: f64::from(WIDTH) - 48.0, height: f64::from(HEIGHT) - 48.0 };
    if let Some(bar) = &bar {
        room.width -= bar.width(room.height, TEXT, lang);
        bar.draw(&sheet, Area { top: 120.0, height: room.height - 192.0, ..room }, TEXT, lang);
    }
    let words = size * if tiles.iter().any(|tile| !tile.note.is_empty()) { 3.6 } else { 2.2 };
    let pixel_for = |across: usize| {
        let (width, height) =
            (room.width / across as f64 - size, room.height / tiles.len().div_ceil(across) as f64 - words);
        (width / columns as f64).min(height / rows as f64).min(90.0)
    };
    let across = (1..=tiles.len().max(1)).max_by(|&a, &b| pixel_for(a).total_cmp(&pixel_for(b))).unwrap_or(1);
    let (down, pixel) = (
        tiles.len().div_ceil(across),
        Some(pixel_for(across)).map_or(1.0, |pixel| if pixel >= 2.0 { pixel.floor() } else { pixel.max(0.1) }),
    );
    let (width, height) = (pixel * columns as f64, pixel * rows as f64);
    let pitch = [(room.width / across as f64).min(1.5 * width + size), height + words];

    for (at, tile) in tiles.iter().enumerate() {
        let middle = room.left + room.width / 2.0 + ((at % across) as f64 - (across - 1) as f64 / 2.0) * pitch[0];
        let (left, top) = (
            (middle - width / 2.0).round(),
            (room.top + (room.height - down as f64 * pitch[1]) / 2.0 + (at / across) as f64 * pitch[1] + 1.6 * size)
                .round(),
        );
        let gap = if pixel >= 12.0 { 1.0 } else { 0.0 };
        sheet.rectangle(
            [left, top],
            [left + width, top + height],
            if tile.pixels.contains(&WHITE) { FAINT } else { WHITE },
            1.0,
        );
        for (at, &colour) in tile.pixels.iter().enumerate() {
            let (x, y) = (left + (at % columns) as f64 * pixel, top + (at / columns) as f64 * pixel);
            sheet.rectangle([x, y], [x + pixel - gap, y + pixel - gap], colour, 1.0);
        }
        sheet.border([left, top], [left + width - gap, top + height - gap], FAINT, 2.0);
        sheet.text(
            &text::fitted(
                &tile
                    .title
                    .replace(" →", &format!("{} →", text::NAME_END))
                    .chars()
                    .chain([text::NAME_END])
                    .collect::<String>(),
                size,
                pitch[0] - 6.0,
            ),
            [middle, top - 0.8 * size],
            size,
            INK,
            Anchor::Middle,
        );
        sheet.text(
            &text::fitted(&tile.note, 0.9 * size, pitch[0] - 6.0),
            [middle, top + height + 0.85 * size],
            0.9 * size,
            tile.note_colour,
            Anchor::Middle,
        );
    }
    sheet.finish(Vec::new())
}
