//! Points and rectangles, and cutting lines and polygons to what can be seen.

use serde::Serialize;

use crate::base::statistics::distance;

/// In data, in shares of the axes or in pixels, as the function says.
pub type Point = [f64; 2];

/// Whole pixels.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Area {
    pub left: f64,
    pub top: f64,
    pub width: f64,
    pub height: f64,
}

impl Area {
    pub fn right(&self) -> f64 {
        self.left + self.width
    }

    pub fn bottom(&self) -> f64 {
        self.top + self.height
    }
}

pub fn between(from: Point, to: Point, share: f64) -> Point {
    [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * share)
}

/// Moves `from` along the line to `to` until it is inside the unit square, if it ever is.
fn entering(mut from: Point, to: Point) -> Option<Point> {
    for axis in 0..2 {
        let edge = from[axis].clamp(0.0, 1.0);
        if edge != from[axis] {
            if (to[axis] - edge) * (from[axis] - edge).signum() > 0.0 {
                return None;
            }
            // Measured from the nearer end: from one far away, rounding would lose the crossing.
            let (near, far) = if (to[axis] - edge).abs() < (from[axis] - edge).abs() { (to, from) } else { (from, to) };
            from = between(near, far, (edge - near[axis]) / (far[axis] - near[axis]));
            from[axis] = edge;
        }
    }
    from.iter().all(|share| (-1e-9..=1.0 + 1e-9).contains(share)).then_some(from)
}

/// The parts of a line that lie in the unit square. A point that is not finite breaks the line.
pub fn visible_parts(points: impl IntoIterator<Item = Point>) -> Vec<Vec<Point>> {
    let mut parts: Vec<Vec<Point>> = Vec::new();
    let mut last: Option<Point> = None;
    let mut is_joined = false;
    for point in points {
        let point = Some(point)
            .filter(|point| point.iter().all(|share| share.is_finite()))
            .map(|point| point.map(|share| share.clamp(-1e300, 1e300)));
        let segment = last.zip(point).and_then(|(from, to)| Some((entering(from, to)?, entering(to, from)?)));
        match (segment, parts.last_mut()) {
            (Some((_, to)), Some(part)) if is_joined => part.push(to),
            (Some((from, to)), _) => parts.push(vec![from, to]),
            (None, _) => {}
        }
        is_joined = segment.is_some_and(|(_, to)| Some(to) == point);
        last = point;
    }
    parts
}

/// Of the points in one column of pixels, keeps the first, lowest, highest and last.
pub fn decimated(points: &[Point]) -> Vec<Point> {
    let mut kept: Vec<Point> = Vec::new();
    for column in points.chunk_by(|a, b| a[0].floor() == b[0].floor()) {
        let by_height = |&a: &usize, &b: &usize| column[a][1].total_cmp(&column[b][1]);
        let mut chosen =
            [Some(0), (0..column.len()).min_by(by_height), (0..column.len()).max_by(by_height), Some(column.len() - 1)];
        chosen.sort_unstable();
        for point in chosen.into_iter().flatten().map(|at| column[at]) {
            if kept.last().is_none_or(|last| distance(last, &point) > 0.3) {
                kept.push(point);
            }
        }
    }
    straightened(&kept)
}

/// Drops the points that lie on the way between their neighbours, within a twentieth of a pixel.
fn straightened(points: &[Point]) -> Vec<Point> {
    const LOOK_BACK: usize = 24;
    let mut kept = Vec::from_iter(points.first().copied());
    let mut anchor = 0;
    for end in 2..points.len() {
        let (from, to) = (points[anchor], points[end]);
        let (dx, dy) = (to[0] - from[0], to[1] - from[1]);
        let square = dx * dx + dy * dy;
        let is_on_the_way = |point: &Point| {
            let (px, py) = (point[0] - from[0], point[1] - from[1]);
            (px * dy - py * dx) * (px * dy - py * dx) < 0.0025 * square && (0.0..=square).contains(&(px * dx + py * dy))
        };
        if end - anchor > LOOK_BACK || !points[anchor + 1..end].iter().all(is_on_the_way) {
            anchor = end - 1;
            kept.push(points[anchor]);
        }
    }
    kept.extend(points.last().filter(|_| points.len() > 1));
    kept
}

/// The part of a convex polygon where the linear function `height` is at least 0.
pub fn clip_polygon(corners: &[Point], height: impl Fn(Point) -> f64) -> Vec<Point> {
    let mut kept = Vec::new();
    for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
        let (here, there) = (height(from), height(to));
        kept.extend((here >= 0.0).then_some(from));
        kept.extend(((here >= 0.0) != (there >= 0.0)).then(|| between(from, to, here / (here - there))));
    }
    kept
}
