use super::*;
use crate::base::random::{Random, Stream};

fn worst_relative_error(range: (f64, f64), ours: fn(f64) -> f64, reference: fn(f64) -> f64) -> f64 {
    let mut random = Random::new(1, Stream::Analysis);
    let errors = (0..100_000).map(|_| random.between(range.0, range.1)).map(|x| (ours(x) / reference(x) - 1.0).abs());
    errors.fold(0.0, f64::max)
}

#[test]
fn exp_and_tanh_agree_with_libm_to_the_last_digits() {
    for range in [(-1e-9, 1e-9), (-1.0, 1.0), (-40.0, 40.0), (-700.0, 700.0)] {
        assert!(worst_relative_error(range, |x| Real::exp(x).value(), libm::exp) < 4.5e-16, "{range:?}");
        assert!(worst_relative_error(range, Real::tanh, libm::tanh) < 7e-16, "{range:?}");
    }
}

#[test]
fn extremes_saturate_and_nan_survives() {
    let logistic = |x: f64| (1.0 + Real::exp(-x)).recip();
    assert_eq!([f64::NEG_INFINITY, -1e9, 0.0, 1e9, f64::INFINITY].map(logistic), [0.0, 0.0, 0.5, 1.0, 1.0]);
    assert_eq!([-1e300, 0.0, 1e300].map(Real::tanh), [-1.0, 0.0, 1.0]);
    assert!(logistic(f64::NAN).is_nan() && Real::tanh(f64::NAN).is_nan());
}

#[test]
fn cos_agrees_with_libm_on_half_a_turn() {
    for x in crate::base::statistics::spaced(0.0, std::f64::consts::PI, 10_001) {
        assert!((cos(x) - libm::cos(x)).abs() < 5e-16, "{x}");
    }
}
