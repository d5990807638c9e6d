use super::{About, Strategy};

/// Gradient descent with one rate throughout: the default step of `Strategy`, w ← w − ηg.
pub struct Constant;

impl Strategy for Constant {
    const ABOUT: About = About { name: "constant", formulas: &[r"w \gets w - \eta \, g"], ..About::SCHEDULE };
}
