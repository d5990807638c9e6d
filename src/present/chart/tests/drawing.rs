//! Where data is drawn, read back from the pixels.

use crate::present::chart::picture::Placement;
use crate::present::chart::theme::{BLUE, Colour, GREEN, Marker, Pen, Ramp, Shape, VERMILLION};
use crate::present::chart::{Axis, Chart, ColourBar, HeightGrid, Point};
use crate::present::lang::Lang;

struct Decoded {
    pixels: Vec<u8>,
    width: usize,
    frame: Placement,
}

impl Decoded {
    fn of(chart: Chart) -> Self {
        let picture = chart.render(Lang::English);
        let mut reader = png::Decoder::new(std::io::Cursor::new(picture.png())).read_info().unwrap();
        let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
        let info = reader.next_frame(&mut pixels).unwrap();
        assert!(info.width >= 1400 && info.height >= 900);
        Self { pixels, width: info.width as usize, frame: picture.frames[0].clone() }
    }

    /// The pixels of this colour, in shares of the frame.
    fn where_is(&self, colour: Colour) -> Vec<Point> {
        let area = self.frame.area;
        let found = self.pixels.chunks(4).enumerate().filter(|(_, pixel)| pixel[..3] == colour);
        found
            .map(|(at, _)| {
                [
                    ((at % self.width) as f64 + 0.5 - area.left) / area.width,
                    (area.bottom() - (at / self.width) as f64 - 0.5) / area.height,
                ]
            })
            .collect()
    }
}

fn unit_chart() -> Chart<'static> {
    Chart::new(Axis::linear("x", [0.0, 1.0]), Axis::linear("y", [0.0, 1.0]))
}

fn fitted(values: &[f64]) -> Decoded {
    let mut chart = Chart::new(
        Axis::whole("x", [0.0, values.len().max(1) as f64 - 1.0]),
        Axis::auto("y", values.iter().copied(), 50.0),
    );
    chart.line(values.iter().enumerate().map(|(x, &y)| [x as f64, y]), Pen::new(BLUE, 4.0));
    Decoded::of(chart)
}

#[test]
fn a_curve_is_drawn_where_its_values_are() {
    let mut chart = unit_chart();
    chart.line(crate::base::statistics::spaced(0.0, 1.0, 500).map(|x| [x, x * x]), Pen::new(BLUE, 4.0));
    let drawn = Decoded::of(chart).where_is(BLUE);
    assert!(drawn.len() > 3000 && drawn.iter().all(|[x, y]| (y - x * x).abs() < 0.006));
}

#[test]
fn a_line_that_leaves_the_frame_is_cut_and_not_bent() {
    let mut chart = unit_chart();
    chart.line([[0.0, 0.5], [0.25, 0.5], [0.5, -1e10], [0.75, 0.5], [1.0, 1.5]], Pen::new(BLUE, 4.0));
    let drawn = Decoded::of(chart).where_is(BLUE);
    let is_near = |a: f64, b: f64| (a - b).abs() < 0.012;
    let is_true = |&[x, y]: &Point| {
        (x < 0.26 && is_near(y, 0.5))
            || ((is_near(x, 0.25) || is_near(x, 0.75)) && y < 0.51)
            || (is_near(y, 0.5 + 4.0 * (x - 0.75)) && y < 1.01)
    };
    assert!(drawn.iter().all(is_true) && drawn.iter().any(|&[x, y]| is_near(x, 0.875) && is_near(y, 1.0)));
}

#[test]
fn a_value_that_is_not_finite_breaks_the_line() {
    for gap in [f64::NAN, f64::INFINITY, f64::NEG_INFINITY] {
        let drawn = fitted(&[1.0, 2.0, gap, 2.0, 1.0]).where_is(BLUE);
        assert!(drawn.iter().any(|point| point[0] < 0.2) && drawn.iter().any(|point| point[0] > 0.8));
        assert!(!drawn.iter().any(|point| (0.28..0.72).contains(&point[0])), "{gap}");
    }
}

#[test]
fn empty_constant_and_one_point_series_are_truthful() {
    assert!(fitted(&[]).where_is(BLUE).is_empty() && fitted(&[f64::NAN; 3]).where_is(BLUE).is_empty());
    for value in [0.0, 3.0, -1e-200, 1e299] {
        let constant = fitted(&[value, value * (1.0 + f64::EPSILON), value]).where_is(BLUE);
        assert!(constant.len() > 2000 && constant.iter().all(|point| (point[1] - 0.5).abs() < 0.005), "{value}");
        let lone = fitted(&[value]).where_is(BLUE);
        assert!(
            lone.len() > 20 && lone.iter().all(|point| point.iter().all(|share| (share - 0.5).abs() < 0.01)),
            "{value}"
        );
    }
}

#[test]
fn a_diverging_series_rises_straight_on_a_log_axis() {
    let values: Vec<_> = (0..=28).map(|power| crate::base::digits::decimal(1.0, 10 * power - 20)).collect();
    let drawn = fitted(&values).where_is(BLUE);
    assert!(drawn.len() > 2000 && drawn.iter().all(|[x, y]| (y - 0.5 - (x - 0.5) * 1.05 / 1.12).abs() < 0.006));
}

#[test]
fn a_long_noisy_series_keeps_its_extremes() {
    let mut chart = unit_chart();
    chart.line(
        (0..200_000).map(|at| [f64::from(at) / 2e5, if at == 100_001 { 0.9 } else { 0.2 + 0.1 * f64::from(at % 2) }]),
        Pen::new(BLUE, 4.0),
    );
    let high: Vec<_> = Decoded::of(chart).where_is(BLUE).into_iter().filter(|point| point[1] > 0.31).collect();
    assert!(high.iter().any(|point| point[1] > 0.89) && high.iter().all(|point| (point[0] - 0.5).abs() < 0.005));
}

#[test]
fn the_legend_covers_no_data() {
    let mut chart = unit_chart();
    (0..9).for_each(|at| {
        _ = chart.marks([], Marker::new(Shape::Square, VERMILLION, 9.0)).named(format!("a long name, number {at}"))
    });
    let swatches = Decoded::of(chart).where_is(VERMILLION);
    assert!(!swatches.is_empty() && swatches.iter().all(|point| point[1] > 1.0));
}

#[test]
fn a_contour_map_has_each_band_where_its_values_are() {
    let (mut chart, size) = (unit_chart(), [41, 31]);
    let values =
        (0..41 * 31).map(|at| HeightGrid::node(size, &chart.x, &chart.y, at)).map(|[x, y]| x + 2.0 * y).collect();
    let bar = ColourBar { bands: Some(6), ..ColourBar::smooth(Axis::linear("z", [0.0, 3.0]), Ramp::Viridis) };
    chart.contours(HeightGrid { size, values }, bar.clone());
    let inside: Vec<_> =
        Decoded::of(chart).where_is(bar.colour(1.2)).into_iter().filter(|point| point[0] < 1.0).collect();
    assert!(inside.len() > 100_000 && inside.iter().all(|[x, y]| (0.99..1.51).contains(&(x + 2.0 * y))));
}

#[test]
fn a_strip_has_a_lane_for_each_row_above_the_frame() {
    let mut chart = Chart::new(Axis::log("x", [1.0, 1e4], 0.0), Axis::linear("y", [0.0, 1.0]));
    let row = |name: &str, colour, values| (name.into(), Marker::new(Shape::Square, colour, 7.0), values);
    chart.strip("failed", vec![row("a", VERMILLION, vec![10.0, f64::NAN, 1e9]), row("b", GREEN, vec![1000.0])]);
    let picture = Decoded::of(chart);
    let [upper, lower] = [(VERMILLION, 0.25), (GREEN, 0.75)].map(|(colour, share)| {
        // The legend is higher up than the strip's label.
        let (lane, legend): (Vec<Point>, _) = picture.where_is(colour).into_iter().partition(|point| point[1] < 1.12);
        assert!(!legend.is_empty() && lane.iter().all(|[x, y]| (x - share).abs() < 0.006 && *y > 1.0));
        lane[0][1]
    });
    assert!(upper > lower + 0.02);
}
