//! Numbers as decimal digits, the same on every machine.

/// Appends the shortest digits that read back to the same `f64`; whole numbers get no `.0`.
pub fn push_shortest(out: &mut Vec<u8>, value: f64) {
    let mut buffer = zmij::Buffer::new();
    let text = buffer.format(value).as_bytes();
    out.extend_from_slice(text.strip_suffix(b".0").unwrap_or(text));
}

pub fn shortest(value: f64) -> String {
    let mut out = Vec::new();
    push_shortest(&mut out, value);
    out.into_iter().map(char::from).collect()
}

/// The nearest number with `digits` significant decimal digits.
pub fn significant(value: f64, digits: usize) -> f64 {
    format!("{value:.*e}", digits.max(1) - 1).parse().unwrap_or(value)
}

/// ⌊log₁₀ |value|⌋, and 0 for 0.
pub fn decade(value: f64) -> i32 {
    if value == 0.0 || !value.is_finite() { 0 } else { libm::log10(value.abs()).floor() as i32 }
}

/// `whole` × 10^`exponent`, as it would be read from text.
pub fn decimal(whole: f64, exponent: i32) -> f64 {
    // Powers of ten up to 10²² are exact, so one multiplication or division rounds correctly.
    let power = || (0..exponent.abs()).fold(1.0, |power, _| power * 10.0);
    match exponent {
        0..=22 => whole * power(),
        -22..0 => whole / power(),
        _ => format!("{whole}e{exponent}").parse().unwrap_or(whole),
    }
}

/// The nearest multiple of 10^`exponent`, and never −0.
pub fn to_multiple(value: f64, exponent: i32) -> f64 {
    decimal(decimal(value, -exponent).round(), exponent) + 0.0
}

/// A positive value cut to two significant digits, for a default that a person can retype.
pub fn two_digits_below(value: f64) -> f64 {
    let value = value.clamp(1e-290, 1e290);
    let exponent = decade(value) - 1;
    decimal(decimal(value, -exponent).floor(), exponent)
}

/// Text with its digits lowered: `w12` becomes `w₁₂`.
pub fn subscript(text: &str) -> String {
    const DIGITS: [char; 10] = ['₀', '₁', '₂', '₃', '₄', '₅', '₆', '₇', '₈', '₉'];
    text.chars().map(|c| c.to_digit(10).map_or(c, |digit| DIGITS[digit as usize])).collect()
}

pub fn superscript(exponent: i32) -> String {
    const DIGITS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
    exponent.to_string().chars().map(|c| c.to_digit(10).map_or('⁻', |digit| DIGITS[digit as usize])).collect()
}
