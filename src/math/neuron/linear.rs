use super::about::{NeuronInfo, Outputs};
use super::traits::Activation;
use crate::math::real::Real;

/// The weighted sum itself. Its E is a paraboloid, with the least-squares solution at the bottom.
pub struct Linear;

impl Activation for Linear {
    const ABOUT: NeuronInfo = NeuronInfo {
        formulas: &[r"y = f(u) = u", r"f'(u) = 1"],
        parameters: &[],
        outputs: Outputs::Unbounded,
        ..NeuronInfo::SMOOTH
    };

    #[inline(always)]
    fn activate<R: Real>(u: R, _: R) -> (R, R) {
        (u, u.constant(1.0))
    }
}
