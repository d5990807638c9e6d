//! Numbers as each language writes them.

use super::Lang;
use crate::base::digits::{decade, shortest, significant, superscript, to_multiple};

fn grouped(count: u64, separator: char) -> String {
    let digits = count.to_string();
    let mut text = String::new();
    for (index, digit) in digits.chars().enumerate() {
        if digits.len() > 4 && index > 0 && (digits.len() - index).is_multiple_of(3) {
            text.push(separator);
        }
        text.push(digit);
    }
    text
}

impl Lang {
    pub(crate) fn decimal_mark(self) -> &'static str {
        if self == Self::English { "." } else { "," }
    }

    pub(crate) fn count(self, count: u64) -> String {
        grouped(count, if self == Self::English { ',' } else { '\u{a0}' })
    }

    /// Rounded to `digits` significant digits, but never inside the whole part.
    pub(crate) fn number(self, value: f64, digits: usize) -> String {
        let whole_digits = if value.abs() < 1e7 { (decade(value) + 1).max(0) as usize } else { 0 };
        self.exact(significant(value, digits.max(whole_digits)))
    }

    /// A setting: whole if a person could have typed it, and rounded if it was computed.
    pub(crate) fn given(self, value: f64) -> String {
        if significant(value, 8) == value { self.exact(value) } else { self.number(value, 6) }
    }

    /// Two numbers with `digits` significant digits, or with as many more as tell them apart.
    pub(crate) fn told_apart(self, values: [f64; 2], digits: usize) -> [String; 2] {
        let with = |digits| values.map(|value| self.number(value, digits));
        (digits..=17).map(with).find(|[a, b]| a != b).unwrap_or_else(|| with(digits))
    }

    /// With every digit.
    pub(crate) fn exact(self, value: f64) -> String {
        let size = value.abs();
        let digits = match format!("{size:e}").split_once('e') {
            _ if value.is_nan() => "NaN".into(),
            _ if value.is_infinite() => "∞".into(),
            Some((mantissa, exponent)) if size != 0.0 && !(1e-4..1e7).contains(&size) => {
                let power = format!("10{}", superscript(exponent.parse().unwrap_or(0)));
                if mantissa == "1" { power } else { format!("{mantissa}·{power}") }
            }
            _ => shortest(size),
        };
        self.signed(value < 0.0, &digits)
    }

    /// With exactly `decimals` digits after the mark.
    pub(crate) fn fixed(self, value: f64, decimals: usize) -> String {
        let digits = format!("{:.decimals$}", value.abs());
        self.signed(value < 0.0 && digits.contains(|digit| ('1'..='9').contains(&digit)), &digits)
    }

    fn signed(self, negative: bool, digits: &str) -> String {
        format!("{}{}", if negative { "−" } else { "" }, digits.replace('.', self.decimal_mark()))
    }

    /// Whole percents; near all and none, as many decimals as tell the share from those.
    pub(crate) fn percent(self, share: f64) -> String {
        let percent = 100.0 * share;
        let rounded = |decimals: i32| to_multiple(percent, -decimals);
        let fewest = i32::from(!(1.0..=99.0).contains(&percent));
        let shown = (fewest..12).map(rounded).find(|&shown| shown != 0.0 && shown != 100.0).unwrap_or(rounded(0));
        format!("{}{}%", self.exact(shown), if self == Self::Russian { "\u{a0}" } else { "" })
    }
}
