//! Letters typed as pictures or as groups of digits.

use super::glyph::Glyph;
use crate::base::error::{Problem, quoted};
use crate::base::limits;

fn is_ink(character: char) -> bool {
    matches!(character, 'X' | 'x' | 'Х' | '#' | '*' | '1' | '█')
}

fn is_pixel(character: char) -> bool {
    is_ink(character) || matches!(character, '.' | '0' | ' ' | '·' | '-')
}

/// `1 -1 1` or `1, 0, 1`, as digits without gaps.
fn listed_pixels(line: &str) -> Option<String> {
    let digit = |number| match number {
        "1" | "+1" => Some('1'),
        "0" | "-1" | "−1" => Some('0'),
        _ => None,
    };
    let numbers = line.split([' ', '\t', ',', ';']).filter(|number| !number.is_empty());
    numbers.map(digit).collect::<Option<String>>().filter(|digits| digits.len() > 1)
}

/// `-1` alone is a label.
fn is_picture_row(line: &str) -> bool {
    (line.trim_end().chars().all(is_pixel) && line.trim() != "-1") || listed_pixels(line).is_some()
}

pub fn is_comment(line: &str) -> bool {
    (line.starts_with("# ") && !is_picture_row(line)) || line.starts_with("//")
}

/// `11111 10001 …`: a whole glyph on one line.
fn digit_groups(text: &str) -> Option<Vec<&str>> {
    let groups: Vec<_> = text.split_whitespace().collect();
    let digits = |group: &&str| group.bytes().all(|digit| matches!(digit, b'0' | b'1'));
    (groups.len() > 1 && groups[0].len() > 1 && groups.iter().all(digits)).then_some(groups)
}

fn bare_label(line: &str) -> String {
    line.trim().trim_end_matches([':', '=']).trim_matches(['[', ']']).trim().to_owned()
}

/// A line and where it begins.
type PlacedLine<'a> = (usize, &'a str);

struct GlyphReader<'a> {
    file: &'a str,
    text: &'a str,
}

impl GlyphReader<'_> {
    fn problem(&self, (offset, line): PlacedLine, message: impl Into<String>) -> Problem {
        Problem::new(message).at(self.file, self.text, 1, offset..offset + line.len())
    }

    fn picture(&self, label: Option<String>, lines: &[PlacedLine]) -> Result<Glyph, Problem> {
        // Beside zeros or dots, spaces only set the pixels apart.
        let has_paper = lines.iter().any(|(_, line)| line.contains(['0', '.', '·', '-', '−']));
        let pixels = |line: &str| -> Vec<bool> {
            let listed = listed_pixels(line).filter(|_| has_paper || line.contains([',', ';', '+', '\t']));
            listed.as_deref().unwrap_or(line).chars().filter(|&c| !has_paper || c != ' ').map(is_ink).collect()
        };
        let mut rows: Vec<_> = lines.iter().map(|(_, line)| pixels(line.trim_end())).collect();
        let width = rows.iter().map(Vec::len).max().unwrap_or(0);
        if width * rows.len() > limits::INPUTS {
            return Err(self
                .problem(
                    lines[0],
                    format!("this glyph has {width}×{} pixels, and the limit is {}", rows.len(), limits::INPUTS),
                )
                .help("put a blank line between glyphs, or draw them smaller"));
        }
        if has_paper && let Some(odd) = rows.iter().position(|row| row.len() != rows[0].len()) {
            let message =
                format!("this row is {} wide, and the first of its glyph is {}", rows[odd].len(), rows[0].len());
            return Err(self
                .problem(lines[odd], message)
                .help("make the rows equally long; a label that looks like pixels needs a colon, as in `X:`"));
        }
        rows.iter_mut().for_each(|row| row.resize(width, false));
        Ok(Glyph { label, rows, open_ended: !has_paper, offset: lines[0].0 })
    }

    /// `A = 11111 10001 …`, `A 11111 10001 …`, or the groups alone.
    fn on_one_line(&self, (offset, line): PlacedLine) -> Option<Result<Glyph, Problem>> {
        let after_label = line.split_once(['=', ':']).or_else(|| line.trim().split_once(char::is_whitespace));
        let (label, groups) = match digit_groups(line) {
            Some(groups) if groups.len() > 2 || line.contains('0') => (None, groups),
            _ => after_label.and_then(|(label, rest)| Some((Some(bare_label(label)), digit_groups(rest)?)))?,
        };
        let lines: Vec<_> =
            groups.into_iter().map(|group| (offset + (group.as_ptr().addr() - line.as_ptr().addr()), group)).collect();
        Some(self.picture(label, &lines))
    }

    /// The stretches between blank lines, without comments.
    fn blocks(&self) -> Vec<Vec<PlacedLine<'_>>> {
        let mut blocks = vec![Vec::new()];
        for line in self.text.lines() {
            match blocks.last_mut() {
                _ if line.trim().is_empty() => blocks.push(Vec::new()),
                Some(block) if !is_comment(line) => {
                    block.push((line.as_ptr().addr() - self.text.as_ptr().addr(), line))
                }
                _ => {}
            }
        }
        blocks.retain(|block| !block.is_empty());
        blocks
    }
}

/// Reads every glyph of a text.
pub fn parse(file: &str, text: &str) -> Result<Vec<Glyph>, Problem> {
    let reader = GlyphReader { file, text };
    let blocks = reader.blocks();
    let labels_in_use = blocks.iter().flatten().any(|(_, line)| !is_picture_row(line));
    let (mut glyphs, mut label) = (Vec::new(), None::<PlacedLine>);
    for block in &blocks {
        let mut rest = &block[..];
        while let [first, after @ ..] = rest {
            if let Some(glyph) = reader.on_one_line(*first) {
                let glyph = glyph?;
                glyphs.push(Glyph {
                    label: glyph.label.clone().or(label.take().map(|(_, line)| bare_label(line))),
                    ..glyph
                });
                rest = after;
                continue;
            }
            // `X`, `1` and `0` could be a row of pixels. They are labels where a label is due, or
            // above rows that are drawn with something else.
            let drawn_otherwise = || {
                after.first().is_some_and(|(_, next)| next.contains(['.', '0', '-']) || !next.contains(first.1.trim()))
            };
            let lone =
                first.1.trim_end().chars().count() == 1 && label.is_none() && (labels_in_use || drawn_otherwise());
            if lone || !is_picture_row(first.1) {
                let mostly_pixels = first.1.chars().filter(|&c| is_pixel(c) && c != ' ').count() * 2
                    > first.1.trim().len()
                    && first.1.trim().len() > 3;
                if label.is_some() || mostly_pixels {
                    return Err(reader
                        .problem(*first, format!("{} is not a row of pixels", quoted(first.1.trim())))
                        .help("draw with X, #, * or 1 against ., -, 0, -1 or a space, under a line with the label"));
                }
                (label, rest) = (Some(*first), after);
                continue;
            }
            let (picture, after) =
                rest.split_at(rest.iter().position(|(_, line)| !is_picture_row(line)).unwrap_or(rest.len()));
            glyphs.push(reader.picture(label.take().map(|(_, line)| bare_label(line)), picture)?);
            rest = after;
        }
    }
    match label {
        Some(line) => Err(reader
            .problem(line, "this label has no picture")
            .help("draw the glyph under it, with X against . or a space")),
        None if glyphs.is_empty() => {
            Err(Problem::new(format!("{file} has no glyph")).help("draw one with X against . or a space"))
        }
        None => Ok(glyphs),
    }
}
