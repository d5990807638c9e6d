//! Choosing the vector instructions at run time.

use fearless_simd::Level;

use super::pack::Pack;
use super::traits::Lanes;

/// Work written once for every kind of lanes.
pub trait LanesTask {
    type Output;

    /// `zero` stands for the chosen kind: other numbers are made from it.
    fn run<R: Lanes>(self, zero: R) -> Self::Output;
}

/// A set of vector instructions that this CPU has. Results are the same with each.
/// Without fused multiply-add vectors gain nothing, so such CPUs train one run at a time.
#[derive(Clone, Copy, Debug)]
pub enum Width {
    Scalar,
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    Avx2(fearless_simd::Avx2),
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    Avx512(fearless_simd::Avx512),
    #[cfg(target_arch = "aarch64")]
    Neon(fearless_simd::Neon),
}

impl Width {
    /// From the narrowest to the widest.
    pub fn available() -> Vec<Self> {
        let mut widths = vec![Self::Scalar];
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        widths.extend(
            [Level::new().as_avx2().map(Self::Avx2), Level::new().as_avx512().map(Self::Avx512)].into_iter().flatten(),
        );
        #[cfg(target_arch = "aarch64")]
        widths.extend(Level::new().as_neon().map(Self::Neon));
        widths
    }

    pub fn widest() -> Self {
        Self::available().pop().unwrap_or(Self::Scalar)
    }

    pub fn has_vectors(self) -> bool {
        !matches!(self, Self::Scalar)
    }

    /// With sixteen lanes. None without vectors.
    pub fn run_on_tiles<T: LanesTask>(self, task: T) -> Option<T::Output> {
        Some(match self {
            Self::Scalar => return None,
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Self::Avx2(simd) => task.run(Pack::<_, 4>::zero(simd)),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Self::Avx512(simd) => task.run(Pack::<_, 2>::zero(simd)),
            #[cfg(target_arch = "aarch64")]
            Self::Neon(simd) => task.run(Pack::<_, 8>::zero(simd)),
        })
    }

    /// With as many lanes as hide the latency best.
    pub fn run<T: LanesTask>(self, task: T) -> T::Output {
        match self {
            Self::Scalar => task.run(0.0),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Self::Avx2(simd) => task.run(Pack::<_, 4>::zero(simd)),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Self::Avx512(simd) => task.run(Pack::<_, 4>::zero(simd)),
            #[cfg(target_arch = "aarch64")]
            Self::Neon(simd) => task.run(Pack::<_, 4>::zero(simd)),
        }
    }
}
