//! Which kernel runs.

use core::{fmt, str::FromStr};

use super::portable::Portable;
#[cfg(target_arch = "x86_64")]
use super::{avx2::Avx2, avx512::Avx512};

/// An instruction set for the move, flip and evaluation code. All give the same results.
///
/// With `std` the best one is found at run time, and the environment variable `OTHELLO_KERNEL`
/// can name another. Without `std` the compile-time target features decide.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Kernel {
    /// Plain integer code, for every processor.
    Portable,
    /// x86-64 with AVX2 and BMI2.
    Avx2,
    /// x86-64 with AVX-512: Xeons from Skylake on, and Zen 4 or later.
    Avx512,
    /// 64-bit ARM.
    Neon,
}

/// A kernel cannot be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum KernelError {
    /// The text does not name a kernel.
    #[error("expected a kernel: portable, avx2, avx512 or neon")]
    Unknown,
    /// The processor lacks its instructions.
    #[error("this processor cannot run the {0} kernel")]
    Unsupported(Kernel),
}

impl Kernel {
    const SLOWEST_FIRST: [Kernel; 4] = [Kernel::Portable, Kernel::Avx2, Kernel::Avx512, Kernel::Neon];

    /// The kernels that this processor can run, slowest first.
    ///
    /// ```
    /// # use othello::Kernel;
    /// assert_eq!(Kernel::supported().next(), Some(Kernel::Portable));
    /// assert!(Kernel::supported().any(|kernel| kernel == Kernel::active()));
    /// ```
    pub fn supported() -> impl Iterator<Item = Kernel> {
        Kernel::SLOWEST_FIRST.into_iter().filter(|kernel| kernel.backend().is_ok())
    }

    /// The kernel used where none is asked for: the one in `OTHELLO_KERNEL` if that is supported,
    /// or else the fastest.
    pub fn active() -> Kernel {
        Backend::active().kernel()
    }

    /// `portable`, `avx2`, `avx512` or `neon`.
    pub const fn name(self) -> &'static str {
        match self {
            Kernel::Portable => "portable",
            Kernel::Avx2 => "avx2",
            Kernel::Avx512 => "avx512",
            Kernel::Neon => "neon",
        }
    }

    #[inline]
    pub(crate) fn backend(self) -> Result<Backend, KernelError> {
        match self {
            Kernel::Portable => Some(Backend::Portable(Portable)),
            #[cfg(target_arch = "x86_64")]
            Kernel::Avx2 => Avx2::detect().map(Backend::Avx2),
            #[cfg(target_arch = "x86_64")]
            Kernel::Avx512 => Avx512::detect().map(Backend::IceLake).or_else(|| Avx512::detect().map(Backend::Skylake)),
            #[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
            Kernel::Neon => Some(Backend::Neon(super::neon::Neon)),
            _ => None,
        }
        .ok_or(KernelError::Unsupported(self))
    }
}

impl fmt::Display for Kernel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Kernel {
    type Err = KernelError;

    fn from_str(text: &str) -> Result<Kernel, KernelError> {
        let named = |kernel: &Kernel| text.eq_ignore_ascii_case(kernel.name());
        Kernel::SLOWEST_FIRST.into_iter().find(named).ok_or(KernelError::Unknown)
    }
}

/// A kernel with the proof that it can run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Backend {
    Portable(Portable),
    #[cfg(target_arch = "x86_64")]
    Avx2(Avx2),
    #[cfg(target_arch = "x86_64")]
    Skylake(Avx512<false>),
    #[cfg(target_arch = "x86_64")]
    IceLake(Avx512<true>),
    #[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
    Neon(super::neon::Neon),
}

impl Backend {
    #[cfg(feature = "std")]
    #[inline]
    pub(crate) fn active() -> Backend {
        static ACTIVE: std::sync::LazyLock<Backend> = std::sync::LazyLock::new(|| {
            let forced = || std::env::var("OTHELLO_KERNEL").ok()?.parse::<Kernel>().ok()?.backend().ok();
            forced().unwrap_or_else(Backend::fastest)
        });
        *ACTIVE
    }

    #[cfg(not(feature = "std"))]
    #[inline]
    pub(crate) fn active() -> Backend {
        Backend::fastest()
    }

    #[inline]
    fn fastest() -> Backend {
        let mut backends = Kernel::SLOWEST_FIRST.into_iter().filter_map(|kernel| kernel.backend().ok());
        backends.next_back().unwrap_or(Backend::Portable(Portable))
    }

    /// All that can run here, even one that [`Kernel::backend`] passes over for a faster.
    #[cfg(test)]
    pub(crate) fn supported() -> impl Iterator<Item = Backend> {
        let chosen = Kernel::SLOWEST_FIRST.into_iter().filter_map(|kernel| kernel.backend().ok());
        #[cfg(target_arch = "x86_64")]
        let chosen = chosen.chain(Avx512::<true>::detect().and(Avx512::detect()).map(Backend::Skylake));
        chosen
    }

    pub(crate) const fn kernel(self) -> Kernel {
        match self {
            Backend::Portable(_) => Kernel::Portable,
            #[cfg(target_arch = "x86_64")]
            Backend::Avx2(_) => Kernel::Avx2,
            #[cfg(target_arch = "x86_64")]
            Backend::Skylake(_) | Backend::IceLake(_) => Kernel::Avx512,
            #[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
            Backend::Neon(_) => Kernel::Neon,
        }
    }
}

/// `with_cpu!(backend, |cpu| body)` compiles `body` for each kernel and runs the one of `backend`.
macro_rules! with_cpu {
    ($backend:expr, |$cpu:ident| $body:expr) => {
        match $backend {
            $crate::board::kernel::Backend::Portable($cpu) => $body,
            #[cfg(target_arch = "x86_64")]
            $crate::board::kernel::Backend::Avx2($cpu) => $body,
            #[cfg(target_arch = "x86_64")]
            $crate::board::kernel::Backend::Skylake($cpu) => $body,
            #[cfg(target_arch = "x86_64")]
            $crate::board::kernel::Backend::IceLake($cpu) => $body,
            #[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
            $crate::board::kernel::Backend::Neon($cpu) => $body,
        }
    };
}
pub(crate) use with_cpu;
