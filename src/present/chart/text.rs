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
const NAME_END: char = '\u{2060}';

pub fn name(text: &str) -> String {
    format!("{text}{NAME_END}")
}

/// The font has Hebrew and Arabic, but they would be set backwards and unjoined.
fn cannot_set(letter: char) -> bool {
    let runs_leftwards = matches!(letter, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}');
    !letter.is_ascii() && !letter.is_control() && (runs_leftwards || UPRIGHT.glyph_id(letter).0 == 0)
}

/// The text, with a stand-in for each run of words that the font cannot set.
pub fn legible(text: &str, mut stand_in: impl FnMut(&str) -> String) -> String {
    let words: Vec<_> = text.split_inclusive(' ').collect();
    let runs = words.chunk_by(|a, b| a.contains(cannot_set) && b.contains(cannot_set)).map(<[_]>::concat);
    let replaced = |run: String| {
        let words = run.trim_end_matches([' ', ',', ';', '…', NAME_END]);
        if words.contains(cannot_set) { stand_in(words) + &run[words.len()..] } else { run }
    };
    runs.map(replaced).collect()
}

/// The characters to show, and whether each is slanted.
pub fn letters(text: &str) -> Vec<(char, bool)> {
    let all: Vec<_> = text.chars().map(|letter| if letter.is_control() { ' ' } else { letter }).collect();
    let before = |at: usize| all.get(at.wrapping_sub(1)).copied();
    let shown = (0..all.len()).filter(|&at| all[at] != NAME_END);
    shown.map(|at| (all[at], is_variable(before(at), all[at], all.get(at + 1).copied()))).collect()
}

/// The glyphs along a baseline from 0, and their width. `size` is pixels to the em.
fn set(text: &str, size: f64) -> (Vec<(&'static FontRef<'static>, Glyph)>, f64) {
    let scale = PxScale::from(size as f32 * UPRIGHT.height_unscaled() / UPRIGHT.units_per_em().unwrap_or(2048.0));
    let mut x = 0.0;
    let place = |(letter, is_slanted)| {
        let font: &FontRef = if is_slanted { &SLANTED } else { &UPRIGHT };
        let glyph = font.glyph_id(letter).with_scale_and_position(scale, point(x, 0.0));
        x += font.as_scaled(scale).h_advance(glyph.id);
        (font, glyph)
    };
    (letters(text).into_iter().map(place).collect(), x.into())
}

pub fn width(text: &str, size: f64) -> f64 {
    set(&legible(text, |_| "[00]".into()), size).1
}

/// The text, cut short with an ellipsis if it is wider than `room`.
pub fn fitted(text: &str, size: f64, room: f64) -> String {
    if width(text, size) <= room {
        return text.into();
    }
    let cuts: Vec<_> = text.char_indices().map(|(at, _)| at).collect();
    let cut = |at: usize| format!("{}…", &text[..at]);
    let fitting = cuts.partition_point(|&at| width(&cut(at), size) <= room);
    cuts.get(fitting.saturating_sub(1)).map_or(String::new(), |&at| cut(at))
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
