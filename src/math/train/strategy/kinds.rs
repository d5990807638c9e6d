//! From a strategy's name in a spec to its type.

use super::Strategy;

/// Code that is written once and compiled for each strategy.
pub trait Visitor {
    type Output;

    fn visit<S: Strategy>(self) -> Self::Output;
}

macro_rules! register {
    ($($file:ident::$strategy:ident,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum StrategyKind { $($strategy,)* }

        impl $crate::base::choice::Choice for StrategyKind {
            const ALL: &'static [Self] = &[$(Self::$strategy),*];

            fn name(self) -> &'static str {
                self.about().name
            }
        }

        impl StrategyKind {
            pub fn visit<V: Visitor>(self, visitor: V) -> V::Output {
                match self { $(Self::$strategy => visitor.visit::<$file::$strategy>(),)* }
            }

            pub fn about(self) -> &'static About {
                match self { $(Self::$strategy => &$file::$strategy::ABOUT,)* }
            }

            /// The path and text of the strategy's file.
            pub fn source(self) -> (&'static str, &'static str) {
                match self {
                    $(Self::$strategy => (
                        concat!("src/math/train/strategy/", stringify!($file), ".rs"),
                        include_str!(concat!(stringify!($file), ".rs")),
                    ),)*
                }
            }
        }
    };
}
pub(super) use register;
