//! Lets the engine make and reset a strategy's fields without knowing them.

use super::traits::{Search, Strategy};
use crate::math::real::{Lanes, Real};

/// One number, or one for each weight.
pub trait StateField<R> {
    fn blank(zero: R, weights: usize) -> Self;
    fn numbers(&mut self) -> &mut [R];
}

impl<R: Real> StateField<R> for R {
    fn blank(zero: R, _: usize) -> Self {
        zero
    }

    #[inline(always)]
    fn numbers(&mut self) -> &mut [R] {
        std::slice::from_mut(self)
    }
}

impl<R: Real> StateField<R> for Vec<R> {
    fn blank(zero: R, weights: usize) -> Self {
        vec![zero; weights]
    }

    #[inline(always)]
    fn numbers(&mut self) -> &mut [R] {
        self
    }
}

pub trait State<R> {
    fn blank(zero: R, weights: usize) -> Self;
    fn fields<'a>(&'a mut self) -> impl IntoIterator<Item = &'a mut [R]>
    where
        R: 'a;
}

/// Declares a strategy's struct. Its first fields get the spec's keys, in the order of `ABOUT.parameters`;
/// the others begin at 0. A `Vec` has a number for each weight.
macro_rules! state {
    ($(#[$doc:meta])* pub struct $name:ident<R> { $($(#[$field_doc:meta])* $field:ident: $type:ty),* $(,)? }) => {
        $(#[$doc])*
        pub struct $name<R> {
            $($(#[$field_doc])* $field: $type,)*
            real: std::marker::PhantomData<R>,
        }

        impl<R: $crate::math::real::Real> super::state::State<R> for $name<R> {
            fn blank(_zero: R, _weights: usize) -> Self {
                Self { $($field: super::state::StateField::blank(_zero, _weights),)* real: std::marker::PhantomData }
            }

            #[inline(always)]
            fn fields<'a>(&'a mut self) -> impl IntoIterator<Item = &'a mut [R]>
            where
                R: 'a,
            {
                [$(super::state::StateField::<R>::numbers(&mut self.$field),)*]
            }
        }
    };
}
pub(super) use state;

/// A strategy compiled for one kind of lanes.
pub trait Running<R: Lanes>: Send {
    fn restart(&mut self, lanes: R::Mask, keys: &[R]);
    fn step(&mut self, search: &mut Search<R>);
    fn judge(&mut self, search: &mut Search<R>) -> R::Mask;
}

impl<R: Lanes, S: Strategy<R> + State<R> + Send> Running<R> for S {
    fn restart(&mut self, lanes: R::Mask, keys: &[R]) {
        for (at, field) in self.fields().into_iter().enumerate() {
            restart_field(field, lanes, keys.get(at));
        }
    }

    fn step(&mut self, search: &mut Search<R>) {
        search.eta.compiled(
            #[inline(always)]
            || Strategy::step(self, search),
        )
    }

    fn judge(&mut self, search: &mut Search<R>) -> R::Mask {
        search.eta.compiled(
            #[inline(always)]
            || Strategy::judge(self, search),
        )
    }
}

#[inline(never)]
fn restart_field<R: Lanes>(field: &mut [R], lanes: R::Mask, key: Option<&R>) {
    field[0].compiled(
        #[inline(always)]
        || {
            for number in field {
                *number = R::select(lanes, key.copied().unwrap_or(number.constant(0.0)), *number);
            }
        },
    );
}
