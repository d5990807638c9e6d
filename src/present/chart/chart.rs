//! A chart as a list of things to draw. It is laid out only when all of them are known.

use super::layer::Layer;
use super::legend::Swatch;
use super::theme::{Colour, Marker, Pen};
use super::{Axis, ColourBar, Field, Picture, Point, panels};
use crate::present::lang::Lang;

pub struct Chart<'a> {
    pub x: Axis,
    pub y: Axis,
    pub title: String,
    /// Whether a unit is as long on one axis as on the other.
    pub equal_units: bool,
    pub colour_bar: Option<ColourBar>,
    pub(super) layers: Vec<Layer<'a>>,
    pub(super) legend: Vec<(String, Swatch)>,
}

impl<'a> Chart<'a> {
    pub fn new(x: Axis, y: Axis) -> Self {
        Self {
            x,
            y,
            title: String::new(),
            equal_units: false,
            colour_bar: None,
            layers: Vec::new(),
            legend: Vec::new(),
        }
    }

    pub fn render(self, lang: Lang) -> Picture {
        panels(vec![self], 1, lang)
    }

    fn with(&mut self, layer: Layer<'a>) -> &mut Self {
        self.layers.push(layer);
        self
    }

    /// Puts the last line, markers or band into the legend.
    pub fn named(&mut self, name: impl Into<String>) -> &mut Self {
        let swatch = self.layers.iter().rev().find_map(Layer::swatch);
        self.legend.extend(swatch.map(|swatch| (name.into(), swatch)));
        self
    }

    pub fn legend_patch(&mut self, name: impl Into<String>, colour: Colour) {
        self.legend.push((name.into(), Swatch::Patch(colour)));
    }

    pub fn line(&mut self, points: impl IntoIterator<Item = Point>, pen: Pen) -> &mut Self {
        self.with(Layer::Line(points.into_iter().collect(), pen))
    }

    /// A line with a dot at each point, if they are few enough to be told apart.
    pub fn series(&mut self, points: impl IntoIterator<Item = Point>, pen: Pen) -> &mut Self {
        let points: Vec<_> = points.into_iter().collect();
        let dots = (points.len() <= 60).then(|| points.clone());
        self.line(points, pen);
        self.with(Layer::Dots(dots.unwrap_or_default(), pen.colour))
    }

    /// A line across the whole chart, at `value` on the x axis (0) or the y axis (1).
    pub fn rule(&mut self, axis: usize, value: f64, pen: Pen) -> &mut Self {
        self.with(Layer::Rule(axis, value, pen))
    }

    /// A bar along the edge of the chart, between two values on the x axis (0) or the y axis (1).
    pub fn stretch(&mut self, axis: usize, range: [f64; 2], colour: Colour) -> &mut Self {
        self.with(Layer::Stretch(axis, range, colour))
    }

    pub fn marks(&mut self, points: impl IntoIterator<Item = Point>, marker: Marker) -> &mut Self {
        self.with(Layer::Marks(points.into_iter().collect(), marker))
    }

    /// Too many points for markers, as small translucent dots, on linear axes. `point` gives each by its number.
    pub fn cloud(&mut self, count: usize, point: impl Fn(usize) -> (Point, Colour) + 'a) -> &mut Self {
        self.with(Layer::Cloud(count, Box::new(point)))
    }

    /// Arrowheads along a path, to show its direction.
    pub fn arrowheads(&mut self, points: impl IntoIterator<Item = Point>, colour: Colour) -> &mut Self {
        self.with(Layer::Arrowheads(points.into_iter().collect(), colour))
    }

    pub fn arrow(&mut self, from: Point, to: Point, pen: Pen) -> &mut Self {
        self.with(Layer::Arrow([from, to], pen))
    }

    /// The area between two curves, each point being x, the lower y and the upper y.
    pub fn band(&mut self, points: impl IntoIterator<Item = [f64; 3]>, colour: Colour) -> &mut Self {
        self.with(Layer::Band(points.into_iter().collect(), colour))
    }

    /// Short texts beside points, the most wanted first. One that has no free place is left out.
    pub fn tags(&mut self, tags: impl IntoIterator<Item = (Point, String)>) -> &mut Self {
        self.with(Layer::Tags(tags.into_iter().collect()))
    }

    /// Text centred on a point.
    pub fn text(&mut self, at: Point, text: String, colour: Colour) -> &mut Self {
        self.with(Layer::Text(at, text, colour))
    }

    pub fn field(&mut self, field: Field, bar: ColourBar) -> &mut Self {
        self.colour_bar = Some(bar.clone());
        self.with(Layer::Field(field, bar))
    }

    /// `colours` gives the colour at each of some points.
    pub fn regions(&mut self, colours: impl Fn(&[Point]) -> Vec<Colour> + 'a) -> &mut Self {
        self.with(Layer::Regions(Box::new(colours)))
    }

    /// `cell_at` finds the column (axis 0) or row (axis 1) of a value.
    pub fn cells(
        &mut self,
        cell_at: impl Fn(usize, f64) -> usize + 'a,
        colour: impl Fn(usize, usize) -> Colour + 'a,
    ) -> &mut Self {
        self.with(Layer::Cells(Box::new(cell_at), Box::new(colour)))
    }
}
