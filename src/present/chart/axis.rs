//! An axis whose range is always finite and never empty, whatever the data.

use serde::Serialize;

use crate::base::statistics::extent;

#[derive(Clone, Debug, PartialEq)]
pub enum Scale {
    Linear,
    /// Linear, with ticks at whole numbers only.
    Whole,
    Log,
    /// ±log₁₀(1 + |v|): logarithmic far out, with a place for 0.
    SignedLog,
    /// One unit for each name, the first centred at 0.
    Names(Vec<String>),
}

/// As much of a `Scale` as a script needs to place a value.
#[derive(Clone, Copy, Debug, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum AxisSpacing {
    Even,
    Log,
    SignedLog,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Axis {
    pub label: String,
    pub(super) scale: Scale,
    /// The ends, after the scale's transformation.
    ends: [f64; 2],
}

impl Scale {
    /// The farthest that an end may lie, so that sums of a few values on the axis stay finite.
    fn limit(&self) -> f64 {
        if matches!(self, Self::Log | Self::SignedLog) { 305.0 } else { 1e305 }
    }

    #[inline]
    fn forward(&self, value: f64) -> f64 {
        match self {
            Self::Log if value > 0.0 => libm::log10(value),
            Self::Log => f64::NAN,
            Self::SignedLog => libm::log10(1.0 + value.abs()).copysign(value),
            _ => value,
        }
    }

    #[inline]
    fn back(&self, position: f64) -> f64 {
        match self {
            Self::Log => libm::pow(10.0, position),
            Self::SignedLog => (libm::pow(10.0, position.abs()) - 1.0).copysign(position),
            _ => position,
        }
    }
}

impl Axis {
    fn holding(label: impl Into<String>, scale: Scale, values: impl IntoIterator<Item = f64>, margin: f64) -> Self {
        let (low, high) = extent(values.into_iter().map(|value| scale.forward(value))).unwrap_or((0.0, 1.0));
        let ends @ [low, high] = [low, high].map(|end| end.clamp(2.0 - scale.limit(), scale.limit() - 2.0));
        let size = low.abs().max(high.abs());
        let pad = match scale {
            Scale::Whole if high - low < 1e-9 * size.max(1.0) => 1.0_f64.max(1e-6 * size),
            Scale::SignedLog | Scale::Log if high - low < 1e-9 * size.max(1.0) => 1.0,
            _ if size < 1e-280 => 1.0,
            // Differences in the last digits are rounding, and must not be blown up into a trend.
            _ if high - low <= 1e-11 * size => 0.1 * size,
            _ => margin * (high - low),
        };
        Self { label: label.into(), scale, ends }.moved(pad, pad)
    }

    fn moved(self, below: f64, above: f64) -> Self {
        let limit = self.scale.limit();
        Self { ends: [self.ends[0] - below, self.ends[1] + above].map(|end| end.clamp(-limit, limit)), ..self }
    }

    pub fn linear(label: impl Into<String>, range: [f64; 2]) -> Self {
        Self::holding(label, Scale::Linear, range, 0.0)
    }

    /// Holds all finite values, with a margin.
    pub fn fit(label: impl Into<String>, values: impl IntoIterator<Item = f64>) -> Self {
        Self::holding(label, Scale::Linear, values, 0.06)
    }

    pub fn whole(label: impl Into<String>, values: impl IntoIterator<Item = f64>) -> Self {
        Self::holding(label, Scale::Whole, values, 0.025)
    }

    pub fn log(label: impl Into<String>, values: impl IntoIterator<Item = f64>, margin: f64) -> Self {
        Self::holding(label, Scale::Log, values, margin)
    }

    pub fn signed_log(label: impl Into<String>, values: impl IntoIterator<Item = f64>) -> Self {
        Self::holding(label, Scale::SignedLog, values.into_iter().chain([0.0]), 0.03)
    }

    /// Logarithmic where the values are all positive and span more than `ratio`.
    pub fn auto(label: impl Into<String>, values: impl IntoIterator<Item = f64> + Clone, ratio: f64) -> Self {
        let (low, high) = extent(values.clone()).unwrap_or_default();
        let size = high.max(-low);
        if low > 0.0 && high > ratio * low {
            Self::log(label, values, 0.06)
        } else if low <= 0.0 && size > 1e9 && values.clone().into_iter().any(|value| value.abs() < 1e-6 * size) {
            Self::signed_log(label, values)
        } else {
            Self::fit(label, values)
        }
    }

    pub fn names(label: impl Into<String>, names: Vec<String>) -> Self {
        Self { label: label.into(), ends: [-0.5, names.len().max(1) as f64 - 0.5], scale: Scale::Names(names) }
    }

    /// The same axis with each end moved outwards by a share of its length.
    pub fn widened(self, below: f64, above: f64) -> Self {
        let length = self.ends[1] - self.ends[0];
        self.moved(below * length, above * length)
    }

    pub fn reversed(mut self) -> Self {
        self.ends.reverse();
        self
    }

    pub fn spacing(&self) -> AxisSpacing {
        match self.scale {
            Scale::Log => AxisSpacing::Log,
            Scale::SignedLog => AxisSpacing::SignedLog,
            Scale::Linear | Scale::Whole | Scale::Names(_) => AxisSpacing::Even,
        }
    }

    pub fn is_log(&self) -> bool {
        matches!(self.scale, Scale::Log | Scale::SignedLog)
    }

    /// 0 at the start and 1 at the end; not finite for a value that has no place.
    #[inline]
    pub fn share(&self, value: f64) -> f64 {
        (self.scale.forward(value) - self.ends[0]) / (self.ends[1] - self.ends[0])
    }

    #[inline]
    pub fn value(&self, share: f64) -> f64 {
        self.scale.back(self.ends[0] + share * (self.ends[1] - self.ends[0]))
    }

    pub fn range(&self) -> [f64; 2] {
        self.ends.map(|end| self.scale.back(end))
    }
}
