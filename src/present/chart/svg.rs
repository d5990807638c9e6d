//! A picture as an SVG. Lines stay lines and text stays text; only what is painted pixel by pixel is an image.

use base64::prelude::{BASE64_STANDARD, Engine};

use super::geometry::Area;
use super::picture::{Lettering, Picture, Primitive};
use super::text;
use super::theme::Colour;

fn hex([red, green, blue]: Colour) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

/// XML cannot hold control characters, U+FFFE or U+FFFF, even escaped.
fn escaped(text: &str) -> String {
    let text = text.replace(|letter: char| letter.is_control() || matches!(letter, '\u{fffe}' | '\u{ffff}'), " ");
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

fn text_element(&Lettering { ref words, at: [x, y], before, size, colour, is_turned }: &Lettering) -> String {
    let run = |letters: &[(char, bool)]| {
        let run = escaped(&letters.iter().map(|letter| letter.0).collect::<String>());
        if letters[0].1 { format!("<tspan font-style='italic'>{run}</tspan>") } else { run }
    };
    let runs: String = text::letters(words).chunk_by(|a, b| a.1 == b.1).map(run).collect();
    let colour = hex(colour);
    let anchor = ["start", "middle", "end"][(2.0 * before) as usize];
    let turn = if is_turned { format!(" transform='rotate(-90 {x} {y})'") } else { String::new() };
    format!("<text x='{x}' y='{y}' font-size='{size:.1}' text-anchor='{anchor}' fill='{colour}'{turn}>{runs}</text>")
}

fn element(primitive: &Primitive) -> String {
    match *primitive {
        Primitive::Path(ref points, fill, pen) => {
            let points = points.iter().map(|[x, y]| format!("{x:.1},{y:.1}")).collect::<Vec<_>>().join(" ");
            let style = [
                fill.map(|(colour, opacity)| format!(" fill='{}' fill-opacity='{opacity}'", hex(colour))),
                pen.map(|pen| format!(" stroke='{}' stroke-width='{:.2}'", hex(pen.colour), pen.width)),
                pen.and_then(|pen| pen.dash).map(|[dash, gap]| format!(" stroke-dasharray='{dash} {gap}'")),
            ];
            format!("<polyline points='{points}'{}/>", style.into_iter().flatten().collect::<String>())
        }
        Primitive::Disc([x, y], radius, colour) => {
            format!("<circle cx='{x:.1}' cy='{y:.1}' r='{radius:.1}' fill='{}'/>", hex(colour))
        }
        Primitive::Text(ref lettering) => text_element(lettering),
        Primitive::Bitmap(Area { left, top, width, height }, ref bitmap) => {
            let png = BASE64_STANDARD.encode(bitmap.png());
            format!(
                "<image x='{left}' y='{top}' width='{width}' height='{height}' href='data:image/png;base64,{png}'/>"
            )
        }
    }
}

impl Picture {
    pub fn svg(&self, title: &str) -> String {
        let [width, height] = self.size;
        let elements: String = self.primitives.iter().map(|primitive| element(primitive) + "\n").collect();
        format!(
            "<svg xmlns='http://www.w3.org/2000/svg' xml:space='preserve' \
             width='{width}' height='{height}' viewBox='0 0 {width} {height}' fill='none' stroke-linecap='round' \
             stroke-linejoin='round' font-family='DejaVu Sans, Verdana, sans-serif'>\n<title>{}</title>\n\
             <rect width='{width}' height='{height}' fill='#ffffff'/>\n{elements}</svg>\n",
            escaped(title)
        )
    }
}
