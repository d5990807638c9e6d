//! Setting a line of text in DejaVu Sans, which has Cyrillic, Polish, Greek and subscripts.

use std::sync::LazyLock;

use ab_glyph::{Font, FontRef, Glyph, PxScale, ScaleFont, point};

static UPRIGHT: LazyLock<FontRef> =
    LazyLock::new(|| FontRef::try_from_slice(dejavu::sans::regular()).expect("the built-in font is valid"));
static SLANTED: LazyLock<FontRef> =
    LazyLock::new(|| FontRef::try_from_slice(dejavu::sans::oblique()).expect("the built-in font is valid"));

/// The height of a digit, in ems.
pub const DIGIT_HEIGHT: f64 = 0.73;

/// Variables are slanted, as in a formula. A lone `w` is not one: in Polish it is a word.
pub fn is_variable(before: Option<char>, letter: char, after: Option<char>) -> bool {
    let has_subscript = after.is_some_and(|after| ('₀'..='₉').contains(&after));
    let stands_alone = !before.is_some_and(char::is_alphabetic)
        && !after
            .is_some_and(|after| after.is_alphabetic() || after.is_ascii_digit() || after == '_' || after == NAME_END);
    stands_alone && ("ENxyubdfgktηλσεγμκ".contains(letter) || (has_subscript && letter.is_alphabetic()))
}

/// Ends a name, such as that of the class E, to keep it from being taken for a variable.
pub const NAME_END: char = '\u{2060}';

/// The glyphs along a baseline from 0, and their width. `size` is pixels to the em.
fn set(text: &str, size: f64) -> (Vec<(&'static FontRef<'static>, Glyph)>, f64) {
    let characters: Vec<_> =
        text.chars().map(|character| if character.is_control() { ' ' } else { character }).collect();
    let scale = PxScale::from(size as f32 * UPRIGHT.height_unscaled() / UPRIGHT.units_per_em().unwrap_or(2048.0));
    let (mut glyphs, mut x) = (Vec::with_capacity(characters.len()), 0.0);
    for (at, &character) in characters.iter().enumerate().filter(|&(_, &character)| character != NAME_END) {
        let slanted =
            is_variable(at.checked_sub(1).map(|before| characters[before]), character, characters.get(at + 1).copied());
        let font: &FontRef = if slanted { &SLANTED } else { &UPRIGHT };
        let id = font.glyph_id(character);
        glyphs.push((font, id.with_scale_and_position(scale, point(x, 0.0))));
        x += font.as_scaled(scale).h_advance(id);
    }
    (glyphs, x.into())
}

pub fn width(text: &str, size: f64) -> f64 {
    set(text, size).1
}

/// The text, cut short with an ellipsis if it is wider than `room`.
pub fn fitted(text: &str, size: f64, room: f64) -> String {
    let text = &text[..text.floor_char_boundary(400)];
    let (glyphs, whole) = set(text, size);
    if whole <= room {
        return text.into();
    }
    let fitting = glyphs.iter().take_while(|(_, glyph)| f64::from(glyph.position.x) + size <= room).count();
    text.chars().take(fitting.saturating_sub(1)).chain(['…']).collect()
}

/// Gives `put` each pixel's offset from the start of the baseline, and how much of it is covered.
pub fn rasterise(text: &str, size: f64, mut put: impl FnMut(i32, i32, f32)) {
    for outline in set(text, size).0.into_iter().filter_map(|(font, glyph)| font.outline_glyph(glyph)) {
        let corner = outline.px_bounds().min;
        outline.draw(|x, y, coverage| {
            if coverage > 0.004 {
                put(corner.x as i32 + x as i32, corner.y as i32 + y as i32, coverage);
            }
        });
    }
}
