use super::about::StrategyInfo;
use super::state::state;
use super::traits::Strategy;
use crate::math::real::Real;

pub const ABOUT: StrategyInfo =
    StrategyInfo { name: "constant", formulas: &[r"w \gets w - \eta \, g"], ..StrategyInfo::DESCENT };

state! {
    /// Gradient descent with one rate throughout: the default step of `Strategy`, w ← w − ηg.
    pub struct Constant<R> {}
}

impl<R: Real> Strategy<R> for Constant<R> {}
