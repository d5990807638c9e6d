//! Round values to mark along an axis.

use super::axis::{Axis, Scale};
use super::text;
use crate::base::digits::{decade, decimal, superscript};
use crate::present::lang::Lang;

pub struct Tick {
    pub share: f64,
    /// Empty for a minor tick.
    pub label: String,
}

/// The least of 1, 2 or 5 times a power of ten that is at least `rough`, as that digit and the exponent.
pub fn round_step(rough: f64) -> (f64, i32) {
    let exponent = decade(rough);
    [1.0, 2.0, 5.0]
        .into_iter()
        .find(|&digit| decimal(digit, exponent) >= rough * 0.999)
        .map_or((1.0, exponent + 1), |digit| (digit, exponent))
}

fn evenly([low, high]: [f64; 2], rough: f64, lang: Lang) -> Vec<(f64, String)> {
    let (digit, exponent) = round_step(rough);
    let step = decimal(digit, exponent);
    let (first, last, size) = ((low / step - 1e-9).ceil(), (high / step + 1e-9).floor(), low.abs().max(high.abs()));
    let label = |value: f64| {
        if (1e-3..1e7).contains(&size) { lang.fixed(value, (-exponent).max(0) as usize) } else { lang.exact(value) }
    };
    (0..=(last - first).clamp(-1.0, 100.0) as i32)
        .map(|at| decimal((first + f64::from(at)) * digit, exponent) + 0.0)
        .map(|value| (value, label(value)))
        .collect()
}

/// Powers of ten between two positive values, and some values between them where there are few.
fn by_decades([low, high]: [f64; 2], most: f64, lang: Lang) -> Vec<(f64, String)> {
    let (first, last, decades) = (decade(low), decade(high), libm::log10(high) - libm::log10(low));
    let (digit, exponent) = round_step((decades / most).max(1.0));
    let every = decimal(digit, exponent) as i32;
    let labelled: &[i32] = if decades * 3.5 <= most {
        &[1, 2, 5]
    } else if decades * 2.2 <= most && decades < 2.5 {
        &[1, 3]
    } else {
        &[1]
    };
    let as_powers = low < 5e-5 || high > 2e5;
    let mut ticks = Vec::new();
    for power in (first..=last).filter(|power| power % every == 0) {
        for digit in 1..if decades <= 6.5 && every == 1 { 10 } else { 2 } {
            let value = decimal(digit.into(), power);
            ticks.push((
                value,
                match digit {
                    _ if !labelled.contains(&digit) => String::new(),
                    1 if as_powers && !(0..=1).contains(&power) => format!("10{}", superscript(power)),
                    _ => lang.exact(value),
                },
            ));
        }
    }
    ticks
}

impl Axis {
    fn candidates(&self, most: f64, lang: Lang) -> Vec<(f64, String)> {
        let [from, to] = self.range();
        let range @ [low, high] = [from.min(to), from.max(to)];
        match &self.scale {
            Scale::Names(names) => (0..names.len())
                .step_by((names.len() as f64 / most).ceil().max(1.0) as usize)
                .map(|at| (at as f64, format!("{}{}", names[at], text::NAME_END)))
                .collect(),
            Scale::Log if high > 5.0 * low => by_decades(range, most, lang),
            Scale::SignedLog if high.max(-low) > 10.0 => {
                let both = low < -1.0 && high > 1.0;
                let side = |end: f64, sign: f64| {
                    let ticks = if end > 1.0 {
                        by_decades(
                            [1.0, end],
                            if both { most / 2.0 } else { most }.min(libm::log10(end) * 2.0).max(1.0),
                            lang,
                        )
                    } else {
                        Vec::new()
                    };
                    let is_clear_of_zero = move |value: f64| (self.share(value) - self.share(0.0)).abs() > 0.45 / most;
                    ticks.into_iter().filter(move |&(value, _)| is_clear_of_zero(value)).map(move |(value, label)| {
                        (sign * value, if sign < 0.0 && !label.is_empty() { format!("−{label}") } else { label })
                    })
                };
                side(-low, -1.0).chain([(0.0, "0".into())]).chain(side(high, 1.0)).collect()
            }
            Scale::Whole => evenly(range, ((high - low) / most).max(1.0), lang),
            Scale::Linear | Scale::Log | Scale::SignedLog => evenly(range, (high - low) / most, lang),
        }
    }

    /// As many as fit in `length` pixels with labels of this `size`, set side by side or stacked.
    pub(super) fn ticks(&self, length: f64, size: f64, side_by_side: bool, lang: Lang) -> Vec<Tick> {
        let is_named = matches!(self.scale, Scale::Names(_));
        let mut most = if is_named {
            length / (1.15 * size)
        } else {
            (length / (size * if side_by_side { 3.6 } else { 2.7 })).max(5.0)
        };
        loop {
            let tick = |(value, label): (f64, String)| Tick {
                share: self.share(value),
                label: text::fitted(&label, size, 11.0 * size),
            };
            let ticks: Vec<_> = self
                .candidates(most, lang)
                .into_iter()
                .map(tick)
                .filter(|tick| (-1e-6..=1.000_001).contains(&tick.share))
                .collect();
            let labelled: Vec<_> = ticks.iter().filter(|tick| !tick.label.is_empty()).collect();
            let room = |a: &Tick, b: &Tick| (a.share - b.share).abs() * length;
            let needed =
                |a: &Tick, b: &Tick| (text::width(&a.label, size) + text::width(&b.label, size)) / 2.0 + 0.4 * size;
            if !side_by_side
                || most < 2.0
                || labelled.windows(2).all(|pair| room(pair[0], pair[1]) >= needed(pair[0], pair[1]))
            {
                return ticks;
            }
            if let Scale::Names(names) = &self.scale
                && names.len() <= 12
            {
                // Every one of a few names must show, if only in part.
                return ticks
                    .into_iter()
                    .map(|tick| Tick {
                        label: text::fitted(&tick.label, size, length / names.len() as f64 - 0.3 * size),
                        ..tick
                    })
                    .collect();
            }
            most *= 0.8;
        }
    }
}
