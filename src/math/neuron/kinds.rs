//! From a neuron's name in a spec to its type.

use super::{About, Neuron, NeuronKind, Response};
use crate::math::parameter::Keys;
use crate::math::real::Real;

/// Code that is written once and compiled for each neuron.
pub trait Visitor {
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
            pub fn visit<V: Visitor>(self, visitor: V) -> V::Output {
                match self { $(Self::$neuron => visitor.visit::<$file::$neuron>(),)* }
            }

            /// The path and text of the neuron's file.
            pub fn source(self) -> (&'static str, &'static str) {
                match self {
                    $(Self::$neuron => (
                        concat!("src/math/neuron/", stringify!($file), ".rs"),
                        include_str!(concat!(stringify!($file), ".rs")),
                    ),)*
                }
            }
        }
    };
}
pub(super) use register;

impl NeuronKind {
    pub fn about(self) -> &'static About {
        struct Describe;
        impl Visitor for Describe {
            type Output = &'static About;

            fn visit<N: Neuron>(self) -> &'static About {
                &N::ABOUT
            }
        }
        self.visit(Describe)
    }

    /// The response to one sample as training sees it, and the answer that the user is told.
    #[inline(always)]
    fn respond_and_answer<R: Real>(self, w: &[R], x: &[R], keys: &Keys<R>) -> (Response<R>, R) {
        struct Respond<'a, R>(&'a [R], &'a [R], &'a Keys<R>);
        impl<R: Real> Visitor for Respond<'_, R> {
            type Output = (Response<R>, R);

            #[inline(always)]
            fn visit<N: Neuron>(self) -> Self::Output {
                let response = N::respond(self.0, self.1, self.2);
                (response, N::answer(response.y))
            }
        }
        self.visit(Respond(w, x, keys))
    }

    pub fn respond(self, w: &[f64], x: &[f64], keys: &Keys<f64>) -> Response<f64> {
        self.respond_and_answer(w, x, keys).0
    }

    /// The response with `y` as the user sees it.
    #[inline(always)]
    pub fn answer<R: Real>(self, w: &[R], x: &[R], keys: &Keys<R>) -> Response<R> {
        let (response, y) = self.respond_and_answer(w, x, keys);
        Response { y, ..response }
    }

    /// y and f′ at the weighted sum `u`.
    pub fn activate(self, u: f64, keys: &Keys<f64>) -> Response<f64> {
        self.answer(&[u], &[1.0], keys)
    }
}
