use super::about::{NeuronInfo, Outputs};
use super::traits::Activation;
use crate::math::real::Real;

/// The bipolar step.
pub struct Sign;

impl Activation for Sign {
    const ABOUT: NeuronInfo = NeuronInfo {
        formulas: &[r"y = f(u) = \begin{cases} 1, & u \ge 0 \\ -1, & u < 0 \end{cases}"],
        outputs: Outputs::Levels(-1.0, 1.0),
        ..NeuronInfo::STEP
    };

    #[inline(always)]
    fn activate<R: Real>(u: R, _: R) -> (R, R) {
        let (zero, one) = (u.constant(0.0), u.constant(1.0));
        (R::select(u.at_least(zero), one, -one), zero)
    }
}
