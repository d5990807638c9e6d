//! A chart as a list of things to draw. It is laid out only when all of them are known.

use super::axis::Axis;
use super::backdrop::{self, HeightGrid};
use super::canvas::Look;
use super::colour_bar::ColourBar;
use super::geometry::Point;
use super::picture::Bitmap;
use super::plot::Plot;
use super::sheet::Anchor;
use super::text;
use super::theme::{Colour, Marker, Pen, Shape};

type Layer<'a> = Box<dyn FnOnce(&mut Plot) + 'a>;

pub struct Chart<'a> {
    pub x: Axis,
    pub y: Axis,
    pub title: String,
    /// Whether a unit is as long on one axis as on the other.
    pub equal_units: bool,
    /// Whether it waits to be drawn on, so that having no data needs no word.
    pub is_canvas: bool,
    pub colour_bar: Option<ColourBar>,
    pub(super) layers: Vec<Layer<'a>>,
    pub(super) legend: Vec<(String, Look)>,
    pub(super) strip: Option<Strip>,
    last_look: Option<Look>,
}

pub struct Strip {
    pub label: String,
    pub lanes: Vec<(Marker, Vec<f64>)>,
}

/// A point by its share `along` the x axis (0) or the y axis (1), and its share of the other.
fn oriented(axis: usize, along: f64, across: f64) -> Point {
    if axis == 0 { [along, across] } else { [across, along] }
}

impl<'a> Chart<'a> {
    pub fn new(x: Axis, y: Axis) -> Self {
        Self {
            x,
            y,
            title: String::new(),
            equal_units: false,
            is_canvas: false,
            colour_bar: None,
            layers: Vec::new(),
            legend: Vec::new(),
            strip: None,
            last_look: None,
        }
    }

    /// `look` is how the layer would show in the legend.
    fn with(&mut self, look: Option<Look>, layer: impl FnOnce(&mut Plot) + 'a) -> &mut Self {
        self.last_look = look.or(self.last_look);
        self.layers.push(Box::new(layer));
        self
    }

    fn with_backdrop(&mut self, painter: impl FnOnce(&mut Bitmap, &Plot) + 'a) -> &mut Self {
        self.layers.insert(0, Box::new(|plot| plot.paint(painter)));
        self
    }

    /// Puts the last line, markers or band into the legend.
    pub fn named(&mut self, name: impl Into<String>) -> &mut Self {
        self.legend.extend(self.last_look.map(|look| (name.into(), look)));
        self
    }

    pub fn legend_patch(&mut self, name: impl Into<String>, colour: Colour) {
        self.legend.push((name.into(), Look::Patch(colour, 1.0)));
    }

    pub fn line(&mut self, points: impl IntoIterator<Item = Point>, pen: Pen) -> &mut Self {
        let points = Vec::from_iter(points);
        self.with(Some(Look::Line(pen)), move |plot| plot.line(&points, pen))
    }

    /// A line with a dot at each point, if they are few enough to be told apart.
    pub fn series(&mut self, points: impl IntoIterator<Item = Point>, pen: Pen) -> &mut Self {
        let points = Vec::from_iter(points);
        let dots = if points.len() <= 60 { points.clone() } else { Vec::new() };
        self.line(points, pen);
        self.with(None, move |plot| plot.marks(&dots, Marker::new(Shape::Circle, pen.colour, 0.26 * plot.text_size)))
    }

    /// A line across the whole chart, at `value` on the x axis (0) or the y axis (1).
    pub fn rule(&mut self, axis: usize, value: f64, pen: Pen) -> &mut Self {
        self.with(Some(Look::Line(pen)), move |plot| {
            if let share @ 0.0..=1.0 = plot.axes[axis].share(value) {
                plot.draw([0.0, 1.0].map(|across| oriented(axis, share, across)), Look::Line(pen));
            }
        })
    }

    /// A bar along the edge of the chart, between two values on the x axis (0) or the y axis (1).
    pub fn stretch(&mut self, axis: usize, range: [f64; 2], colour: Colour) -> &mut Self {
        let pen = Pen::new(colour, 9.0);
        self.with(Some(Look::Line(pen)), move |plot| {
            let ends = range.map(|value| plot.pixel(oriented(axis, plot.axes[axis].share(value).clamp(0.0, 1.0), 1.0)));
            plot.sheet.line(&ends.map(|[x, y]| if axis == 0 { [x, y - 9.0] } else { [x + 9.0, y] }), pen);
        })
    }

    pub fn marks(&mut self, points: impl IntoIterator<Item = Point>, marker: Marker) -> &mut Self {
        let points = Vec::from_iter(points);
        self.with(Some(Look::Markers(marker)), move |plot| plot.marks(&points, marker))
    }

    /// A narrow band above the chart for what has no height: a lane of markers at the x values of each named row.
    pub fn strip(&mut self, label: impl Into<String>, rows: Vec<(String, Marker, Vec<f64>)>) -> &mut Self {
        self.legend.extend(rows.iter().map(|(name, marker, _)| (name.clone(), Look::Markers(*marker))));
        let lanes: Vec<_> = rows.into_iter().map(|(_, marker, values)| (marker, values)).collect();
        self.strip = (!lanes.is_empty()).then(|| Strip { label: label.into(), lanes });
        self
    }

    /// Arrowheads along a path, to show its direction.
    pub fn arrowheads(&mut self, points: impl IntoIterator<Item = Point>, colour: Colour) -> &mut Self {
        let points = Vec::from_iter(points);
        self.with(None, move |plot| plot.arrowheads(&points, colour))
    }

    pub fn arrow(&mut self, from: Point, to: Point, pen: Pen) -> &mut Self {
        self.with(Some(Look::Line(pen)), move |plot| match plot.inside(from).zip(plot.inside(to)) {
            Some((from, to)) => plot.sheet.arrow(plot.pixel(from), plot.pixel(to), pen),
            None => plot.line(&[from, to], pen),
        })
    }

    /// The area between two curves, each point being x, the lower y and the upper y.
    pub fn band(&mut self, points: impl IntoIterator<Item = [f64; 3]>, colour: Colour) -> &mut Self {
        let points = Vec::from_iter(points);
        let look = Look::Patch(colour, 0.22);
        self.with(Some(look), move |plot| {
            for run in points.split(|point| point.iter().any(|value| value.is_nan())) {
                let edge = |side: usize| run.iter().map(move |point| [point[0], point[side]]);
                let outline: Vec<_> = edge(1).chain(edge(2).rev()).map(|point| plot.shares(point)).collect();
                let held = |share: f64| if share.is_nan() { 0.0 } else { share.clamp(0.0, 1.0) };
                plot.draw(outline.into_iter().map(|shares| shares.map(held)), look);
            }
        })
    }

    /// Short texts beside points, the most wanted first. One that has no free place is left out.
    pub fn tags(&mut self, tags: impl IntoIterator<Item = (Point, String)>) -> &mut Self {
        let tags = Vec::from_iter(tags);
        self.with(None, move |plot| plot.tags(&tags))
    }

    /// Text centred on a point, or as near to it as the frame allows.
    pub fn text(&mut self, at: Point, words: String, colour: Colour) -> &mut Self {
        self.with(None, move |plot| {
            let Some([x, y]) = plot.inside(at).map(|shares| plot.pixel(shares)) else { return };
            let size = 0.9 * plot.text_size;
            let half = text::width(&words, size) / 2.0 + 2.0;
            let x = x.min(plot.area.right() - half).max(plot.area.left + half);
            plot.sheet.text(&words, [x, y], size, colour, Anchor::Middle);
        })
    }

    pub fn contours(&mut self, heights: HeightGrid, bar: ColourBar) -> &mut Self {
        self.colour_bar = Some(bar.clone());
        self.with_backdrop(move |bitmap, plot| heights.paint(bitmap, plot.area, &bar))
    }

    /// Too many points for markers, as small translucent dots. `point` gives each by its number.
    pub fn cloud(&mut self, count: usize, point: impl Fn(usize) -> (Point, Colour) + 'a) -> &mut Self {
        self.with_backdrop(move |bitmap, plot| backdrop::cloud(bitmap, plot, count, point))
    }

    /// `colours` gives the colour at each of some points.
    pub fn regions(&mut self, colours: impl Fn(&[Point]) -> Vec<Colour> + 'a) -> &mut Self {
        self.with_backdrop(|bitmap, plot| backdrop::regions(bitmap, plot, colours))
    }

    /// `cell_at` finds the column (axis 0) or row (axis 1) of a value.
    pub fn cells(
        &mut self,
        cell_at: impl Fn(usize, f64) -> usize + 'a,
        colour: impl Fn(usize, usize) -> Colour + 'a,
    ) -> &mut Self {
        self.with_backdrop(|bitmap, plot| backdrop::cells(bitmap, plot, cell_at, colour))
    }
}
