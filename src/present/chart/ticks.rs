//! Round values to mark along an axis, with labels that never touch.

use std::ops::Range;

use plotters::coord::ranged1d::{KeyPointHint, NoDefaultFormatting, Ranged, ValueFormatter};

use super::axis::{Axis, Scale};
use super::text;
use crate::base::digits::{decade, decimal, superscript, to_multiple};
use crate::present::lang::Lang;

/// An axis as plotters sees it: a range from 0 to 1 with these ticks.
#[derive(Clone, Default)]
pub struct Ticks {
    /// The share and the label of each major tick.
    pub major: Vec<(f64, String)>,
    pub minor: Vec<f64>,
    pub text_size: f64,
    /// Whether the labels, too wide to stand side by side, read upwards.
    pub is_turned: bool,
    name: String,
    /// What was taken from every value to shorten its label, such as " − 1.7·10⁹".
    offset: String,
}

/// The least distance between stacked labels, in ems.
pub const PITCH: f64 = 1.15;
/// In ems: about forty letters.
const LONGEST_NAME: f64 = 24.0;

/// The least of 1, 2 or 5 times a power of ten that is at least `rough`, as that digit and the exponent.
pub fn round_step(rough: f64) -> (f64, i32) {
    let exponent = decade(rough);
    [1.0, 2.0, 5.0]
        .into_iter()
        .find(|&digit| decimal(digit, exponent) >= rough * 0.999)
        .map_or((1.0, exponent + 1), |digit| (digit, exponent))
}

fn evenly([low, high]: [f64; 2], offset: f64, rough: f64, lang: Lang) -> Vec<(f64, String)> {
    let [low, high] = [low - offset, high - offset];
    let (digit, exponent) = round_step(rough);
    let step = decimal(digit, exponent);
    let [first, last] = [(low / step - 1e-9).ceil(), (high / step + 1e-9).floor()];
    let is_plain = (1e-3..1e7).contains(&high.max(-low));
    let label = |value| if is_plain { lang.fixed(value, (-exponent).max(0) as usize) } else { lang.exact(value) };
    (0..=(last - first).clamp(-1.0, 100.0) as i32)
        .map(|at| decimal((first + f64::from(at)) * digit, exponent) + 0.0)
        .map(|value| (offset + value, label(value)))
        .collect()
}

/// Powers of ten between two positive values, and some values between them where there are few.
fn by_decades([low, high]: [f64; 2], most: f64, lang: Lang) -> Vec<(f64, String)> {
    let decades = libm::log10(high) - libm::log10(low);
    let (digit, exponent) = round_step((decades / most).max(1.0));
    let every = decimal(digit, exponent) as i32;
    let labelled: &[i32] = match most / decades {
        3.5.. => &[1, 2, 5],
        2.2.. if decades < 2.5 => &[1, 3],
        _ => &[1],
    };
    let as_powers = low < 5e-5 || high > 2e5;
    let mut ticks = Vec::new();
    for power in (decade(low)..=decade(high)).filter(|power| power % every == 0) {
        for digit in 1..if decades <= 6.5 && every == 1 { 10 } else { 2 } {
            let value = decimal(digit.into(), power);
            let label = match digit {
                _ if !labelled.contains(&digit) => String::new(),
                1 if as_powers && !(0..=1).contains(&power) => format!("10{}", superscript(power)),
                _ => lang.exact(value),
            };
            ticks.push((value, label));
        }
    }
    ticks
}

/// Zero, and the same powers of ten on either side of it, up to `size`.
fn around_zero(axis: &Axis, size: f64, most: f64, lang: Lang) -> Vec<(f64, String)> {
    let from_zero = |value| (axis.share(value) - axis.share(0.0)).abs();
    let mut ticks = by_decades([1.0, size], (most * from_zero(size)).min(2.0 * libm::log10(size)), lang);
    ticks.retain(|tick| from_zero(tick.0) > 0.7 / most);
    let negated = |(value, label): &(f64, String)| (-value, if label.is_empty() { "" } else { "−" }.to_owned() + label);
    ticks.iter().map(negated).chain([(0.0, "0".into())]).chain(ticks.clone()).collect()
}

impl Ticks {
    /// About `most` labelled ones.
    fn about(axis: &Axis, most: f64, text_size: f64, lang: Lang) -> Self {
        let [from, to] = axis.range();
        let range @ [low, high] = [from.min(to), from.max(to)];
        let [span, size] = [high - low, high.max(-low)];
        let is_narrow = size > span * if (1e-3..1e7).contains(&size) { 1e6 } else { 1e3 };
        let offset = if is_narrow { to_multiple(low + span / 2.0, decade(span) + 1) } else { 0.0 };
        let values = match &axis.scale {
            Scale::Names(names) => (0..names.len())
                .step_by((names.len() as f64 / most).ceil().max(1.0) as usize)
                .map(|at| (at as f64, text::fitted(&text::name(&names[at]), 1.0, LONGEST_NAME)))
                .collect(),
            Scale::Log if high > 5.0 * low => by_decades(range, most, lang),
            Scale::SignedLog if size > 10.0 => around_zero(axis, size, most, lang),
            Scale::Whole => evenly(range, offset, (span / most).max(1.0), lang),
            Scale::Linear | Scale::Log | Scale::SignedLog => evenly(range, offset, span / most, lang),
        };
        let shares = values.into_iter().map(|(value, label)| (axis.share(value), label));
        let inside = shares.filter(|tick| (-1e-6..=1.000_001).contains(&tick.0));
        let (minor, mut major): (Vec<_>, _) = inside.partition(|tick| tick.1.is_empty());
        major.sort_by(|a, b| a.0.total_cmp(&b.0));
        let sign = if offset < 0.0 { '+' } else { '−' };
        let offset = if is_narrow { format!(" {sign} {}", lang.exact(offset.abs())) } else { String::new() };
        let minor = minor.into_iter().map(|tick| tick.0).collect();
        Self { major, minor, text_size, is_turned: false, name: axis.label.clone(), offset }
    }

    /// As many as fit along an axis that runs so many pixels `across` and `up` the picture.
    pub fn along(axis: &Axis, run @ [across, up]: [f64; 2], size: f64, lang: Lang) -> Self {
        let tries: Vec<_> = match axis.scale {
            Scale::Names(_) if up == 0.0 => vec![(across, size), (across, 0.8 * size)],
            Scale::Names(_) => vec![(up / (PITCH * size), size)],
            _ => {
                let most = (across / 3.6).max(up / 2.7) / size;
                let first = most.max(if across * up > 0.0 { 6.0 } else { 5.0 });
                std::iter::successors(Some((first, size)), |(most, _)| Some((0.8 * most, size))).take(12).collect()
            }
        };
        let mut tried = tries.into_iter().map(|(most, size)| Self::about(axis, most, size, lang));
        match tried.find(|ticks| ticks.are_apart(run)) {
            Some(ticks) if up > 0.0 || ticks.major.len() > 1 || matches!(axis.scale, Scale::Names(_)) => ticks,
            _ if up == 0.0 => Self { is_turned: true, ..Self::along(axis, [0.0, across.max(1.0)], size, lang) },
            _ => Self::about(axis, 1.0, size, lang),
        }
    }

    fn are_apart(&self, [across, up]: [f64; 2]) -> bool {
        self.major.windows(2).all(|pair| {
            let [first, second] = [0, 1].map(|at| text::width(&pair[at].1, self.text_size));
            // Under a level axis labels are centred; beside a sloping one they hang by an end.
            let width = if up == 0.0 { (first + second) / 2.0 } else { first.max(second) };
            let gap = pair[1].0 - pair[0].0;
            gap * up >= 0.95 * PITCH * self.text_size || gap * across >= width + 0.4 * self.text_size
        })
    }

    /// The same marks, with no words.
    pub fn bare(&self) -> Self {
        let major = self.major.iter().map(|tick| (tick.0, String::new())).collect();
        Self { major, minor: self.minor.clone(), ..Self::default() }
    }

    pub fn widest(&self) -> f64 {
        self.major.iter().map(|tick| text::width(&tick.1, self.text_size)).fold(0.0, f64::max)
    }

    /// How far the labels of a level axis reach past its start (0) or its end (1).
    pub fn overhang(&self, end: f64, length: f64) -> f64 {
        let width = |label| if self.is_turned { self.text_size } else { text::width(label, self.text_size) };
        self.major.iter().map(|(share, label)| width(label) / 2.0 - (share - end).abs() * length).fold(0.0, f64::max)
    }

    /// The axis's title and a size at which it fits in `room`. Only its name may be cut, never the offset.
    pub fn title(&self, size: f64, room: f64) -> (String, f64) {
        let size = (room / text::width(&format!("{}{}", self.name, self.offset), 1.01)).clamp(0.7 * size, size);
        let title = text::fitted(&self.name, size, room - text::width(&self.offset, size)) + &self.offset;
        let size = size.min(room / text::width(&title, 1.0));
        (title, size)
    }
}

impl Ranged for Ticks {
    type FormatOption = NoDefaultFormatting;
    type ValueType = f64;

    fn map(&self, share: &f64, (from, to): (i32, i32)) -> i32 {
        from + (share * f64::from(to - from)).round() as i32
    }

    fn key_points<Hint: KeyPointHint>(&self, hint: Hint) -> Vec<f64> {
        let major = self.major.iter().map(|tick| tick.0);
        if hint.weight().allow_light_points() { self.minor.clone() } else { major.collect() }
    }

    fn range(&self) -> Range<f64> {
        0.0..1.0
    }
}

impl ValueFormatter<f64> for Ticks {
    fn format(_: &f64) -> String {
        String::new()
    }

    fn format_ext(&self, share: &f64) -> String {
        let tick = self.major.iter().find(|tick| tick.0 == *share && !self.is_turned);
        tick.map(|tick| tick.1.clone()).unwrap_or_default()
    }
}
