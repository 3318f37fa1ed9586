//! Move and flip kernels, one for each instruction set.
#![allow(unsafe_code)]

#[cfg(target_arch = "x86_64")]
pub(crate) mod avx2;
#[cfg(target_arch = "x86_64")]
pub(crate) mod avx512;
mod choice;
pub(crate) mod lanes;
#[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
pub(crate) mod neon;
pub(crate) mod portable;
mod rays;
#[cfg(target_arch = "x86_64")]
mod sliding;
#[cfg(test)]
mod tests;

pub(crate) use choice::{Backend, with_cpu};
pub use choice::{Kernel, KernelError};

use super::{Discs, Square};
use lanes::Lanes;

/// A zero-sized proof that the processor has an instruction set, and the board operations on it.
///
/// Generic code gets those instructions only where it is inlined into [`Cpu::enter`]. So it is
/// marked `#[inline(always)]`, keeps kernel calls out of closures, and recurses through [`enter!`].
pub(crate) trait Cpu: Copy + Send + Sync {
    /// As many boards as one register holds.
    type Lanes: Lanes;

    /// Calls `body` in a function compiled for this instruction set. The arguments are separate so
    /// that they travel in registers.
    fn enter<A, B, C, D, E, R>(self, a: A, b: B, c: C, d: D, e: E, body: impl FnOnce(A, B, C, D, E) -> R) -> R;

    /// The squares where the mover may place a disc.
    fn moves(self, discs: Discs) -> u64;

    /// [`Cpu::moves`] for the mover and for the opponent.
    #[cfg(feature = "alloc")]
    #[inline(always)]
    fn moves_of_both(self, discs: Discs) -> (u64, u64) {
        (self.moves(discs), self.moves(discs.passed()))
    }

    /// For the mover and for the opponent, the squares, empty or not, that close runs along some line,
    /// but none of `calm` discs alone.
    #[cfg(feature = "alloc")]
    #[inline(always)]
    fn loud_ends_of_both(self, discs: Discs, calm: u64) -> (u64, u64) {
        (portable::loud_ends(discs, calm), portable::loud_ends(discs.passed(), calm))
    }

    /// The discs that a move on the empty `square` flips.
    fn flips(self, discs: Discs, square: Square) -> u64;

    fn splat(self, bits: u64) -> Self::Lanes;

    /// Fills the lanes from the start of `lanes`.
    fn load(self, lanes: &[u64]) -> Self::Lanes;

    /// [`Cpu::flips`] for the board and the square in each lane. A lane with no square flips nothing.
    #[inline(always)]
    fn flips_of_each(self, mover: Self::Lanes, opponent: Self::Lanes, squares: Self::Lanes) -> Self::Lanes {
        lanes::flips(self, mover, opponent, squares)
    }

    /// Takes the lowest of the empty `squares`, one to a lane, and gives each with its
    /// [flips](Cpu::flips). Spare lanes are zero in both.
    #[cfg_attr(not(feature = "alloc"), allow(dead_code, reason = "only the solver needs it"))]
    fn take_moves(self, discs: Discs, squares: &mut u64) -> (Self::Lanes, Self::Lanes);

    /// The index of the set bit that has `rank` set bits below it, or 64 if `mask` is empty.
    #[cfg(feature = "std")]
    #[inline(always)]
    fn nth_bit(self, mut mask: u64, mut rank: u64) -> u8 {
        // With no branches, the compiler can work on several masks at once.
        let mut index = u64::from(mask == 0);
        for half in [32, 16, 8, 4, 2, 1] {
            let below = u64::from((mask & ((1 << half) - 1)).count_ones());
            let is_above = u64::from(rank >= below).wrapping_neg();
            rank -= below & is_above;
            mask >>= half & is_above;
            index += half & is_above;
        }
        index as u8
    }

    /// The board after a legal move.
    #[inline(always)]
    fn play(self, discs: Discs, square: Square) -> Discs {
        discs.played(square, self.flips(discs, square))
    }
}

/// Starts to bring the cache line of `value` in, where the processor has an instruction for that.
#[cfg(feature = "alloc")]
#[inline(always)]
pub(crate) fn prefetch<T>(value: &T) {
    let _address: *const T = value;
    #[cfg(target_arch = "x86_64")]
    // SAFETY: a prefetch has no effect but on the cache.
    unsafe {
        core::arch::x86_64::_mm_prefetch::<{ core::arch::x86_64::_MM_HINT_T0 }>(_address.cast());
    }
    #[cfg(target_arch = "aarch64")]
    // SAFETY: a prefetch has no effect but on the cache.
    unsafe {
        core::arch::asm!("prfm pldl1keep, [{}]", in(reg) _address, options(nostack, readonly, preserves_flags));
    }
}

/// `enter!(cpu, |a, b| body)` runs `body` in its own function, compiled for `cpu`, and hands it up
/// to five variables as arguments.
macro_rules! enter {
    ($cpu:expr, |$($name:ident),+| $body:expr) => {
        enter!(@pad $cpu, $body, $(($name, $name))+ ((), ()) ((), ()) ((), ()) ((), ()))
    };
    (@pad $cpu:expr, $body:expr,
        ($a:expr, $pa:pat) ($b:expr, $pb:pat) ($c:expr, $pc:pat) ($d:expr, $pd:pat) ($e:expr, $pe:pat) $($unused:tt)*
    ) => {
        $cpu.enter($a, $b, $c, $d, $e, #[inline(always)] |$pa, $pb, $pc, $pd, $pe| $body)
    };
}
pub(crate) use enter;

/// `own_frame!(cpu, body)` is `body`. Unoptimised code gives every inlined temporary its own place on the
/// stack, so debug builds run `body` in a frame that recursion does not pile up.
#[cfg(feature = "alloc")]
macro_rules! own_frame {
    ($cpu:expr, $body:expr) => {{
        #[cfg(debug_assertions)]
        let result = $cpu.enter(
            (),
            (),
            (),
            (),
            (),
            #[inline(always)]
            |(), (), (), (), ()| $body,
        );
        #[cfg(not(debug_assertions))]
        let result = $body;
        result
    }};
}
#[cfg(feature = "alloc")]
pub(crate) use own_frame;

/// Implements [`Cpu::enter`] for a type whose values prove the listed features. Where a constant
/// tells which of two lists they prove, it takes the form of an `if`.
macro_rules! enter_with_features {
    (if $condition:ident { $these:literal } else { $those:literal }) => {
        #[inline(always)]
        fn enter<A, B, C, D, E, R>(self, a: A, b: B, c: C, d: D, e: E, body: impl FnOnce(A, B, C, D, E) -> R) -> R {
            enter_with_features!(@function with_these $these);
            enter_with_features!(@function with_those $those);
            // SAFETY: `self` exists only where these features are present.
            unsafe { if const { $condition } { with_these(a, b, c, d, e, body) } else { with_those(a, b, c, d, e, body) } }
        }
    };
    ($($features:literal)?) => {
        #[inline(always)]
        fn enter<A, B, C, D, E, R>(self, a: A, b: B, c: C, d: D, e: E, body: impl FnOnce(A, B, C, D, E) -> R) -> R {
            enter_with_features!(@function enabled $($features)?);
            // SAFETY: `self` exists only where these features are present.
            unsafe { enabled(a, b, c, d, e, body) }
        }
    };
    (@function $name:ident $($features:literal)?) => {
        $(#[target_feature(enable = $features)])?
        unsafe fn $name<A, B, C, D, E, R>(a: A, b: B, c: C, d: D, e: E, body: impl FnOnce(A, B, C, D, E) -> R) -> R {
            body(a, b, c, d, e)
        }
    };
}
use enter_with_features;

/// Whether the processor has all these features. Without `std`, the build's target decides.
#[cfg(target_arch = "x86_64")]
macro_rules! has_x86_features {
    ($($feature:tt),+) => {{
        #[cfg(feature = "std")]
        let present = $(std::is_x86_feature_detected!($feature))&&+;
        #[cfg(not(feature = "std"))]
        let present = cfg!(all($(target_feature = $feature),+));
        present
    }};
}
#[cfg(target_arch = "x86_64")]
use has_x86_features;
