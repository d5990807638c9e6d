use super::about::{NeuronInfo, Outputs};
use super::traits::Activation;
use crate::math::real::Real;

/// The unipolar sigmoid.
pub struct Sigmoid;

impl Activation for Sigmoid {
    const ABOUT: NeuronInfo = NeuronInfo {
        formulas: &[r"y = f(u) = \frac{1}{1 + e^{-bu}}", r"f'(u) = b \, y \, (1 - y)"],
        outputs: Outputs::Between(0.0, 1.0),
        is_logistic: true,
        ..NeuronInfo::SMOOTH
    };

    #[inline(always)]
    fn activate<R: Real>(u: R, b: R) -> (R, R) {
        let one = u.constant(1.0);
        let y = (1.0 + (-b * u).exp()).recip();
        (y, b * y * (one - y))
    }
}
