//! A glyph from a PBM or PNG picture. Dark is ink.

use std::io::Cursor;

use super::glyph::Glyph;
use crate::base::error::Problem;
use crate::base::limits;

const PNG: &[u8] = b"\x89PNG";

pub fn is_picture(bytes: &[u8]) -> bool {
    bytes.starts_with(PNG) || pbm_header(bytes).is_some()
}

pub fn read(name: &str, bytes: &[u8]) -> Result<Glyph, Problem> {
    let (width, ink) = match pbm_header(bytes) {
        Some(header) => read_pbm(name, bytes, header)?,
        None => read_png(name, bytes)?,
    };
    Ok(Glyph { label: None, rows: ink.chunks(width).map(<[bool]>::to_vec).collect(), open_ended: false, offset: 0 })
}

fn check_size(name: &str, width: usize, height: usize) -> Result<(), Problem> {
    if (1..=limits::INPUTS).contains(&width.saturating_mul(height)) {
        return Ok(());
    }
    Err(Problem::new(format!("{name} has {width}×{height} pixels, and a glyph may have 1 to {}", limits::INPUTS))
        .help("scale the picture to 64×64 or less"))
}

/// The width, the height, and where the pixels begin. A text of glyphs may begin with the label `P1` too,
/// but its rows of digits are not the size of a picture that is then all there.
fn pbm_header(bytes: &[u8]) -> Option<[usize; 3]> {
    bytes.get(..3).filter(|magic| matches!(magic, [b'P', b'1' | b'4', gap] if gap.is_ascii_whitespace()))?;
    let mut at = 2;
    let mut number = || {
        while matches!(bytes.get(at)?, b'#' | b' ' | b'\t' | b'\r' | b'\n') {
            at += if bytes[at] == b'#' { bytes[at..].iter().position(|&byte| byte == b'\n')? } else { 1 };
        }
        let digits = bytes[at..].iter().take_while(|byte| byte.is_ascii_digit()).count();
        at += digits;
        str::from_utf8(&bytes[at - digits..at]).ok()?.parse::<usize>().ok()
    };
    let (width, height) = (number()?, number()?);
    let is_pixels = |size: usize| size.to_string().bytes().all(|digit| digit <= b'1');
    let raster = bytes[at..].iter().filter(|byte| !byte.is_ascii_whitespace()).count();
    let is_glyph_text =
        bytes[1] == b'1' && is_pixels(width) && is_pixels(height) && width.checked_mul(height) != Some(raster);
    (!is_glyph_text).then_some([width, height, bytes.len().min(at + 1)])
}

fn read_pbm(name: &str, bytes: &[u8], [width, height, start]: [usize; 3]) -> Result<(usize, Vec<bool>), Problem> {
    check_size(name, width, height)?;
    let raster = &bytes[start..];
    let ink: Option<Vec<bool>> = if bytes[1] == b'1' {
        let digits = raster.iter().filter(|byte| !byte.is_ascii_whitespace());
        digits.map(|digit| matches!(digit, b'0' | b'1').then_some(*digit == b'1')).collect()
    } else {
        // Eight pixels to a byte, the first in the highest bit; each row begins a new byte.
        let pixel = |at: usize| {
            Some(raster.get(at / width * width.div_ceil(8) + at % width / 8)? & (128 >> (at % width % 8)) != 0)
        };
        (0..width * height).map(pixel).collect()
    };
    ink.filter(|ink| ink.len() == width * height).map(|ink| (width, ink)).ok_or_else(|| {
        Problem::new(format!("{name} does not hold the {width}×{height} pixels that it announces"))
            .help("save it again as PBM or PNG, one picture in each file")
    })
}

fn read_png(name: &str, bytes: &[u8]) -> Result<(usize, Vec<bool>), Problem> {
    let broken = |error| Problem::new(format!("cannot read {name} as a PNG picture: {error}")).help("save it again");
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    let mut reader = decoder.read_info().map_err(broken)?;
    let (width, height) = (reader.info().width as usize, reader.info().height as usize);
    check_size(name, width, height)?;
    let mut channels = vec![0; reader.output_buffer_size().unwrap_or_default()];
    let frame = reader.next_frame(&mut channels).map_err(broken)?;
    // More than half as dark as black, on white paper. The weights are those of Rec. 601.
    let is_ink = |pixel: &[u8]| {
        let channel = |at: usize| u32::from(pixel[at]);
        let grey =
            if pixel.len() < 3 { channel(0) } else { (299 * channel(0) + 587 * channel(1) + 114 * channel(2)) / 1000 };
        let opacity = if pixel.len().is_multiple_of(2) { channel(pixel.len() - 1) } else { 255 };
        2 * (255 - grey) * opacity > 255 * 255
    };
    Ok((width, channels.chunks_exact(frame.color_type.samples()).map(is_ink).collect()))
}
