//! One look for all figures. The colours are Okabe and Ito's, which stay distinct under the common
//! kinds of colour blindness; shapes and dashes repeat what colour says.

pub type Colour = [u8; 3];

pub const WIDTH: u32 = 1440;
pub const HEIGHT: u32 = 900;
/// Pixels to the em. A picture is shown at about half its size, and printed with text of 7 pt.
pub const TEXT: f64 = 30.0;

pub const WHITE: Colour = [255, 255, 255];
pub const INK: Colour = [34, 38, 44];
pub const MUTED: Colour = [110, 117, 126];
pub const FAINT: Colour = [200, 205, 211];
pub const GRID: Colour = [231, 234, 237];
pub const PANE: Colour = [247, 248, 249];
pub const BLUE: Colour = [0, 114, 178];
pub const VERMILLION: Colour = [213, 94, 0];
pub const GREEN: Colour = [0, 158, 115];
pub const PURPLE: Colour = [204, 121, 167];
pub const ORANGE: Colour = [230, 159, 0];
pub const SKY: Colour = [86, 180, 233];
const SERIES: [Colour; 7] = [BLUE, VERMILLION, GREEN, PURPLE, ORANGE, SKY, INK];

pub fn colour(series: usize) -> Colour {
    SERIES[series % SERIES.len()]
}

/// `share` of the way from one colour to the other.
#[inline]
pub fn mix(from: Colour, to: Colour, share: f64) -> Colour {
    let share = (share.clamp(0.0, 1.0) * 256.0) as i32;
    let channel = |from: u8, to: u8| (i32::from(from) + (((i32::from(to) - i32::from(from)) * share) >> 8)) as u8;
    [channel(from[0], to[0]), channel(from[1], to[1]), channel(from[2], to[2])]
}

#[derive(Clone, Copy, PartialEq)]
pub enum Ramp {
    /// Dark for low values.
    Viridis,
    /// Light for low values, which are the good ones.
    Cost,
    /// From the first class's colour through white to the second's, pale enough to draw samples on.
    Classes,
    /// The same at full strength.
    Signed,
    Blues,
    /// Pale for the plateaus of E and deep for its valleys, quiet enough to draw paths on.
    Terrain,
}

impl Ramp {
    pub fn at(self, share: f64) -> Colour {
        let share = if share.is_nan() { 0.0 } else { share.clamp(0.0, 1.0) };
        let diverging = |strength: f64| {
            mix([250; 3], if share < 0.5 { BLUE } else { VERMILLION }, strength * (2.0 * share - 1.0).abs())
        };
        match self {
            Self::Viridis => colorous::VIRIDIS.eval_continuous(share).into_array(),
            Self::Cost => colorous::VIRIDIS.eval_continuous(1.0 - 0.85 * share).into_array(),
            Self::Classes => diverging(0.5),
            Self::Signed => diverging(1.0),
            Self::Terrain => {
                mix(colorous::YELLOW_GREEN_BLUE.eval_continuous(0.04 + 0.8 * (1.0 - share)).into_array(), WHITE, 0.2)
            }
            Self::Blues => mix(WHITE, BLUE, share),
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub struct Pen {
    pub colour: Colour,
    pub width: f64,
    /// The lengths of a dash and of a gap.
    pub dash: Option<[f64; 2]>,
}

impl Pen {
    /// For another run, laid under the one that a figure is about.
    pub const PINNED: Self = Self::new([139, 104, 190], 5.5).dashed();

    pub const fn new(colour: Colour, width: f64) -> Self {
        Self { colour, width, dash: None }
    }

    /// Distinct for the first 21 series.
    pub fn series(series: usize) -> Self {
        Self {
            dash: [None, Some([14.0, 9.0]), Some([3.0, 8.0])][series / SERIES.len() % 3],
            ..Self::new(colour(series), 3.5)
        }
    }

    /// For a few curves that must be told apart in a grey print too: each has a dash of its own.
    pub fn distinct(series: usize) -> Self {
        let dashes = [None, Some([16.0, 9.0]), Some([3.0, 7.0]), Some([30.0, 9.0]), Some([8.0, 7.0])];
        Self { dash: dashes[series % dashes.len()], ..Self::new(colour(series), 3.5) }
    }

    pub const fn dashed(self) -> Self {
        Self { dash: Some([13.0, 10.0]), ..self }
    }

    pub const fn dotted(self) -> Self {
        Self { dash: Some([2.0, 8.0]), ..self }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Shape {
    Circle,
    Triangle,
    Square,
    Diamond,
    Wedge,
    Star,
    Cross,
    /// An empty circle to put around another marker.
    Ring,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Marker {
    pub shape: Shape,
    pub fill: Colour,
    pub edge: Colour,
    pub radius: f64,
}

impl Marker {
    pub const START: Self = Self { shape: Shape::Circle, fill: WHITE, edge: INK, radius: 11.0 };
    pub const END: Self = Self { shape: Shape::Star, fill: [240, 228, 66], edge: INK, radius: 13.0 };

    pub const fn new(shape: Shape, fill: Colour, radius: f64) -> Self {
        Self { shape, fill, edge: WHITE, radius }
    }

    /// Distinct for the first 35 series.
    pub fn series(series: usize) -> Self {
        Self::new(
            [Shape::Circle, Shape::Triangle, Shape::Square, Shape::Diamond, Shape::Wedge][series % 5],
            colour(series),
            11.0,
        )
    }

    pub const fn sized(self, radius: f64) -> Self {
        Self { radius, ..self }
    }

    pub const fn hollow(self) -> Self {
        Self { fill: WHITE, edge: self.fill, ..self }
    }
}
