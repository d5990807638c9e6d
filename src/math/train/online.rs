//! Online training. Until the run ends: `begin_cycle`, `present` each sample once, `end_cycle`.

use super::strategy::descend;
use super::{Method, Question, Run, Search, Stop, Verdict, add_sample};
use crate::math::neuron::{Inputs, Learning, Lesson, Neuron, squared_distance};
use crate::math::real::Real;

impl<R: Real> Run<R> {
    #[inline(always)]
    pub fn begin_cycle(&mut self, eta: R) {
        self.adopt_rate(eta);
        self.before.w.copy_from_slice(&self.search.at.w);
        self.search.at.sums.clear();
    }

    /// Shows one sample. Its error is counted before the weights change.
    /// `step` is the strategy's, or None for the plain w ← w − ηg.
    #[inline(always)]
    pub fn present<N: Neuron>(
        &mut self,
        x: &impl Inputs<R>,
        d: R,
        method: &Method,
        question: Question,
        step: Option<fn(&mut Search<R>)>,
    ) {
        let search = &mut self.search;
        let sums = &mut search.at.sums;
        sums.g[..x.count()].fill(d.constant(0.0));
        let response =
            add_sample::<N, R>(&mut sums.error, &mut sums.g, &search.at.w, x, d, &self.neuron_keys, question);
        sums.watch(x, response.y, d, question.watch);

        if let Learning::Own { .. } = N::ABOUT.learning {
            let d = if method.teacher { d } else { response.y };
            let lesson = Lesson { x, d, eta: search.eta, keys: &self.neuron_keys };
            N::learn(&mut search.at.w, &mut search.memory, lesson);
        } else {
            sums.freeze(&method.frozen);
            if method.stop == Stop::Gradient {
                sums.largest = sums.largest.max(sums.g_squared());
            }
            match step {
                None => descend(&mut search.at.w, &sums.g, search.eta),
                Some(step) => step(search),
            }
        }
        if method.stop == Stop::Settled {
            let strayed = squared_distance(&self.before.w, &search.at.w[..], 0);
            search.at.sums.largest = search.at.sums.largest.max(strayed);
        }
    }

    #[inline(always)]
    pub fn end_cycle(&mut self, method: &Method) -> Verdict<R> {
        self.search.t = self.search.t + 1.0;
        self.evaluations = self.search.t;
        self.verdict(method, self.eps.never())
    }
}
