use super::about::{NeuronInfo, Outputs};
use super::traits::Activation;
use crate::math::real::Real;

/// The bipolar sigmoid.
pub struct Tanh;

impl Activation for Tanh {
    const ABOUT: NeuronInfo = NeuronInfo {
        formulas: &[r"y = f(u) = \tanh(bu)", r"f'(u) = b \, (1 - y^2)"],
        outputs: Outputs::Between(-1.0, 1.0),
        is_logistic: true,
        ..NeuronInfo::SMOOTH
    };

    #[inline(always)]
    fn activate<R: Real>(u: R, b: R) -> (R, R) {
        let one = u.constant(1.0);
        let y = (b * u).tanh();
        (y, b * (one - y * y))
    }
}
