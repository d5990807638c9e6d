//! From a neuron's name in a spec to its type.

use super::about::{Geometry, NeuronInfo};
use super::traits::{Neuron, Response, weighted_sum};
use crate::math::parameter::ParameterValues;
use crate::math::real::Real;

/// Code that is written once and compiled for each neuron.
pub trait NeuronVisitor {
    type Output;

    fn visit<N: Neuron>(self) -> Self::Output;
}

macro_rules! register {
    ($($file:ident::$neuron:ident,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum NeuronKind { $($neuron,)* }

        impl $crate::base::choice::Choice for NeuronKind {
            const ALL: &'static [Self] = &[$(Self::$neuron),*];

            fn name(self) -> &'static str {
                match self { $(Self::$neuron => stringify!($file),)* }
            }
        }

        impl NeuronKind {
            #[inline(always)]
            pub fn visit<V: NeuronVisitor>(self, visitor: V) -> V::Output {
                match self { $(Self::$neuron => visitor.visit::<super::$file::$neuron>(),)* }
            }

            #[inline(always)]
            pub fn about(self) -> &'static NeuronInfo {
                [$(&<super::$file::$neuron as Neuron>::ABOUT,)*][self as usize]
            }

            /// The name and text of the neuron's file.
            pub fn source(self) -> (&'static str, &'static str) {
                match self {
                    $(Self::$neuron => (
                        concat!(stringify!($file), ".rs"),
                        include_str!(concat!(stringify!($file), ".rs")),
                    ),)*
                }
            }
        }
    };
}

register! {
    sigmoid::Sigmoid,
    tanh::Tanh,
    linear::Linear,
    perceptron::Perceptron,
    sign::Sign,
    adaline::Adaline,
    radial::Radial,
    instar::Instar,
    wta::Wta,
    hebb::Hebb,
    oja::Oja,
}

impl NeuronKind {
    /// The response to one sample as training sees it, and the answer that the user is told.
    #[inline(always)]
    fn respond_and_answer<R: Real>(self, w: &[R], x: &[R], keys: &ParameterValues<R>) -> (Response<R>, R) {
        struct Respond<'a, R>(&'a [R], &'a [R], &'a ParameterValues<R>);
        impl<R: Real> NeuronVisitor for Respond<'_, R> {
            type Output = (Response<R>, R);

            #[inline(always)]
            fn visit<N: Neuron>(self) -> Self::Output {
                let response = N::respond(weighted_sum(self.0, self.1), self.0, self.1, self.2);
                (response, N::answer(response.y))
            }
        }
        self.visit(Respond(w, x, keys))
    }

    pub fn respond(self, w: &[f64], x: &[f64], keys: &ParameterValues<f64>) -> Response<f64> {
        self.respond_and_answer(w, x, keys).0
    }

    /// The response with `y` as the user sees it.
    #[inline(always)]
    pub fn answer<R: Real>(self, w: &[R], x: &[R], keys: &ParameterValues<R>) -> Response<R> {
        let (response, y) = self.respond_and_answer(w, x, keys);
        Response { y, ..response }
    }

    /// y and f′ at the weighted sum `u`.
    pub fn activate(self, u: f64, keys: &ParameterValues<f64>) -> Response<f64> {
        match self.about().geometry {
            // u = x²/2 for a bell of width 1 around 0.
            Geometry::Ball => self.answer(&[1.0, 0.0], &[1.0, (2.0 * u.max(0.0)).sqrt()], keys),
            _ => self.answer(&[u], &[1.0], keys),
        }
    }
}
