//! How η changes with the number t of cycles done, out of T.

use std::f64::consts::PI;
use std::sync::Arc;

use crate::base::choice::choices;
use crate::base::limits;
use crate::math::parameter::{Allowed, Parameter, ParameterValues};
use crate::math::real::{Lanes, Real, cos};

choices! {
    pub enum Schedule {
        Constant = "constant",
        Decay = "decay",
        Exponential = "exponential",
        Cosine = "cosine",
        Linear = "linear",
        Step = "step",
        Restarts = "restarts",
        OneCycle = "one-cycle",
        Plateau = "plateau",
        /// Typed by the user.
        Formula = "formula",
    }
}

/// Its default of 0 stands for ⌈T/4⌉.
const PERIOD: Parameter = Parameter::new("period", 0.0, Allowed::Whole(1, limits::CYCLES));

const fn gamma(default: f64, alternatives: &'static [f64]) -> Parameter {
    Parameter::new("gamma", default, Allowed::Between(1e-6, 1.0)).tuned_among(alternatives)
}

impl Schedule {
    /// As the value of `strategy`, each stands for `constant` with that schedule.
    pub const ALSO_STRATEGIES: [Self; 3] = [Self::Decay, Self::Exponential, Self::Cosine];

    pub fn parameters(self) -> &'static [Parameter] {
        match self {
            Self::Decay => {
                const {
                    &[Parameter::new("decay", 0.01, Allowed::Between(0.0, 1e6))
                        .tuned_among(&[0.001, 0.1, 0.03, 0.003, 0.3])]
                }
            }
            Self::Exponential => const { &[gamma(0.99, &[0.999, 0.95, 0.997, 0.98, 0.9])] },
            Self::Step => const { &[PERIOD, gamma(0.5, &[0.1, 0.8, 0.3])] },
            Self::Restarts => &[PERIOD],
            Self::Plateau => {
                const {
                    &[
                        Parameter::new("patience", 10.0, Allowed::Whole(0, 1_000_000)).tuned_among(&[2.0, 5.0, 30.0]),
                        gamma(0.1, &[0.5, 0.3]),
                    ]
                }
            }
            _ => &[],
        }
    }

    /// The keys with the default that follows from T filled in.
    pub fn resolved(self, mut keys: ParameterValues<f64>, max_cycles: f64) -> ParameterValues<f64> {
        if self.parameters().first() == Some(&PERIOD) && keys[0] == 0.0 {
            keys[0] = (max_cycles / 4.0).ceil().max(1.0);
        }
        keys
    }

    /// LaTeX. None where there is nothing to say, or the user has said it.
    pub fn formula(self) -> Option<&'static str> {
        Some(match self {
            Self::Constant | Self::Formula => return None,
            Self::Decay => r"\eta_t = \frac{\eta}{1 + \kappa t}",
            Self::Exponential => r"\eta_t = \eta \, \gamma^t",
            Self::Cosine => r"\eta_t = \frac{\eta}{2} \left( 1 + \cos \frac{\pi t}{T} \right)",
            Self::Linear => r"\eta_t = \eta \left( 1 - \frac{t}{T} \right)",
            Self::Step => r"\eta_t = \eta \, \gamma^{\lfloor t / P \rfloor}",
            Self::Restarts => r"\eta_t = \frac{\eta}{2} \left( 1 + \cos \frac{\pi \, (t \bmod P)}{P} \right)",
            Self::OneCycle => {
                r"\eta_0 = \frac{\eta}{25}, \qquad \eta_{0.3 T - 1} = \eta, \qquad \eta_{T - 1} = \frac{\eta}{250000}"
            }
            Self::Plateau => r"\eta_t = \eta \, \gamma^{m}",
        })
    }
}

/// A factor of η as a function of t and T.
#[derive(Clone)]
pub struct RateFormula {
    pub text: String,
    pub factor: Arc<dyn Fn(f64, f64) -> f64 + Send + Sync>,
}

impl PartialEq for RateFormula {
    fn eq(&self, other: &Self) -> bool {
        self.text == other.text
    }
}

impl std::fmt::Debug for RateFormula {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.text.fmt(formatter)
    }
}

/// A schedule under way.
pub struct Scheduler<R> {
    pub keys: ParameterValues<R>,
    /// The last cycle's η, before the warm-up's factor.
    pub rate: R,
    /// The cycles since the period began, or since E last improved.
    pub waited: R,
    pub best_error: R,
}

/// From `from` to `to` along half a cosine wave, as `share` goes from 0 to 1.
#[inline(always)]
fn along_cosine<R: Real>(from: R, to: R, share: R) -> R {
    to + (from - to) * half_wave(share * PI)
}

/// (1 + cos x) / 2
#[inline(always)]
fn half_wave<R: Real>(x: R) -> R {
    ((cos(x) + 1.0) * 0.5).max(x.constant(0.0)).min(x.constant(1.0))
}

impl<R: Lanes> Scheduler<R> {
    /// η for the cycle after `t` others, out of `total`. `error` is E at the present weights.
    /// It must be asked once for each t.
    #[inline(always)]
    pub fn next(
        &mut self,
        schedule: Schedule,
        formula: Option<&RateFormula>,
        eta: R,
        [t, total]: [R; 2],
        error: R,
    ) -> R {
        self.rate = match schedule {
            Schedule::Constant => eta,
            Schedule::Decay => self.decay(eta, t),
            Schedule::Exponential => self.exponential(eta, t),
            Schedule::Cosine => Self::cosine(eta, t, total),
            Schedule::Linear => Self::linear(eta, t, total),
            Schedule::Step => self.step(),
            Schedule::Restarts => self.restarts(eta),
            Schedule::OneCycle => Self::one_cycle(eta, t, total),
            Schedule::Plateau => self.plateau(t, error),
            Schedule::Formula => formula.map_or(eta, |formula| Self::formula(formula, eta, t, total)),
        };
        self.rate
    }

    #[inline(always)]
    fn decay(&self, eta: R, t: R) -> R {
        let [kappa, ..] = self.keys;
        eta / (kappa * t + 1.0)
    }

    #[inline(always)]
    fn exponential(&self, eta: R, t: R) -> R {
        let [gamma, ..] = self.keys;
        R::select(t.equals(t.constant(0.0)), eta, self.rate * gamma)
    }

    #[inline(always)]
    fn cosine(eta: R, t: R, total: R) -> R {
        eta * half_wave(t * PI / total)
    }

    #[inline(always)]
    fn linear(eta: R, t: R, total: R) -> R {
        eta * (-t / total + 1.0)
    }

    #[inline(always)]
    fn step(&mut self) -> R {
        let [period, gamma, _] = self.keys;
        let is_new_period = self.waited.equals(period);
        self.waited = R::select(is_new_period, period.constant(0.0), self.waited) + 1.0;
        R::select(is_new_period, self.rate * gamma, self.rate)
    }

    #[inline(always)]
    fn restarts(&mut self, eta: R) -> R {
        let [period, ..] = self.keys;
        let phase = R::select(self.waited.equals(period), period.constant(0.0), self.waited);
        self.waited = phase + 1.0;
        eta * half_wave(phase * PI / period)
    }

    /// The constants are those of PyTorch's `OneCycleLR`.
    #[inline(always)]
    fn one_cycle(eta: R, t: R, total: R) -> R {
        let peak = total * 0.3 - 1.0;
        let rising = along_cosine(eta / 25.0, eta, t / peak);
        let falling = along_cosine(eta, eta / 250_000.0, (t - peak) / (total - 1.0 - peak));
        R::select(peak.at_least(t), rising, falling)
    }

    /// PyTorch's `ReduceLROnPlateau`, told E after every cycle.
    #[inline(always)]
    fn plateau(&mut self, t: R, error: R) -> R {
        let [patience, gamma, _] = self.keys;
        let zero = t.constant(0.0);
        let has_trained = zero.below(t);
        let improved = has_trained & error.below(self.best_error * (1.0 - 1e-4));
        self.best_error = R::select(improved, error, self.best_error);
        let waited = R::select(improved | !has_trained, zero, self.waited + 1.0);
        let is_fed_up = patience.below(waited);
        self.waited = R::select(is_fed_up, zero, waited);
        let lowered = self.rate * gamma;
        R::select(is_fed_up & (zero + 1e-8).below(self.rate - lowered), lowered, self.rate)
    }

    #[inline(always)]
    fn formula(formula: &RateFormula, eta: R, t: R, total: R) -> R {
        let mut factor = eta;
        for lane in 0..R::COUNT {
            factor.set_lane(lane, (formula.factor)(t.lane(lane), total.lane(lane)));
        }
        eta * factor
    }
}
