//! From a strategy's name in a spec to its type.

/// Each line names a file, which has an `ABOUT`, and the strategy in it.
macro_rules! register {
    ($($file:ident::$strategy:ident,)*) => {
        $(mod $file;)*

        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum StrategyKind { $($strategy,)* }

        impl $crate::base::choice::Choice for StrategyKind {
            const ALL: &'static [Self] = &[$(Self::$strategy),*];

            fn name(self) -> &'static str {
                self.about().name
            }
        }

        impl StrategyKind {
            #[inline(always)]
            pub fn about(self) -> &'static about::StrategyInfo {
                [$(&$file::ABOUT,)*][self as usize]
            }

            /// The strategy with a blank state.
            pub fn begin<R: $crate::math::real::Lanes>(self, zero: R, weights: usize) -> Box<dyn Running<R>> {
                match self { $(Self::$strategy => Box::new(<$file::$strategy<R> as state::State<R>>::blank(zero, weights)),)* }
            }

            /// The name and text of the strategy's file.
            pub fn source(self) -> (&'static str, &'static str) {
                match self {
                    $(Self::$strategy => (concat!(stringify!($file), ".rs"), include_str!(concat!(stringify!($file), ".rs"))),)*
                }
            }
        }
    };
}
pub(super) use register;
