//! Moves and flips on several boards at once, written once for every vector width.

use core::ops::{Add, BitAnd, BitOr, BitXor, Not, Shl, Shr, Sub};

use super::Cpu;
use crate::board::masks::SIDE_FILES;

/// The widest [`Lanes::WIDTH`] of any kernel.
pub(crate) const MAX_WIDTH: usize = 8;

/// A vector of 64-bit masks. Sums and differences wrap.
pub(crate) trait Lanes:
    Copy
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + Add<Output = Self>
    + Sub<Output = Self>
    + Shl<usize, Output = Self>
    + Shr<usize, Output = Self>
{
    const WIDTH: usize;

    /// Keeps the lanes where `condition` is not zero, and clears the others.
    fn keep_where(self, condition: Self) -> Self;

    fn count_ones(self) -> Self;

    /// Writes the lanes to the start of `out`.
    fn store(self, out: &mut [u64]);

    /// The least of the lanes' low 16 bits.
    #[cfg(feature = "alloc")]
    #[inline(always)]
    fn least_word(self) -> u16 {
        let mut lanes = [0; MAX_WIDTH];
        self.store(&mut lanes);
        lanes[..Self::WIDTH].iter().fold(u16::MAX, |least, &lane| least.min(lane as u16))
    }

    #[inline(always)]
    fn sum(self) -> u64 {
        let mut lanes = [0; MAX_WIDTH];
        self.store(&mut lanes);
        lanes.into_iter().fold(0, u64::wrapping_add)
    }
}

/// The unbroken runs of `opponent` discs that start next to `origin`, towards higher and towards
/// lower squares. A run is at most six long.
#[inline(always)]
pub(super) fn runs<L, S: Copy + Add<Output = S>>(origin: L, opponent: L, step: S) -> (L, L)
where
    L: Lanes + Shl<S, Output = L> + Shr<S, Output = L>,
{
    let pairs = opponent & (opponent << step);
    let mut up = opponent & (origin << step);
    up = up | (opponent & (up << step));
    up = up | (pairs & (up << (step + step)));
    up = up | (pairs & (up << (step + step)));

    let pairs = pairs >> step;
    let mut down = opponent & (origin >> step);
    down = down | (opponent & (down >> step));
    down = down | (pairs & (down >> (step + step)));
    down = down | (pairs & (down >> (step + step)));
    (up, down)
}

#[inline(always)]
pub(super) fn run_ends<L, S: Copy + Add<Output = S>>(mover: L, opponent: L, step: S) -> L
where
    L: Lanes + Shl<S, Output = L> + Shr<S, Output = L>,
{
    let (up, down) = runs(mover, opponent, step);
    (up << step) | (down >> step)
}

#[inline(always)]
fn closed_runs<L: Lanes>(mover: L, opponent: L, square: L, step: usize) -> L {
    let (up, down) = runs(square, opponent, step);
    up.keep_where(up & (mover >> step)) | down.keep_where(down & (mover << step))
}

/// The legal moves of each lane.
#[inline(always)]
pub(crate) fn moves<C: Cpu>(cpu: C, mover: C::Lanes, opponent: C::Lanes) -> C::Lanes {
    // Leaving out the side files keeps runs from wrapping round the board.
    let inner = opponent & cpu.splat(!SIDE_FILES);
    let (_, leftwards) = runs(mover, inner, 1);
    // A carry crosses a run to the right in one step.
    let ends = (inner + (inner & (mover << 1)))
        | (leftwards >> 1)
        | run_ends(mover, inner, 7)
        | run_ends(mover, opponent, 8)
        | run_ends(mover, inner, 9);
    ends & !(mover | opponent)
}

/// The step along each of the four lines through a square, twice over.
#[cfg(target_arch = "x86_64")]
pub(super) const STEPS: [u64; MAX_WIDTH] = [1, 7, 8, 9, 1, 7, 8, 9];

/// The squares, empty or not, that close a run on the line of each lane; see [`STEPS`].
#[cfg(target_arch = "x86_64")]
#[inline(always)]
pub(super) fn moves_by_direction<C: Cpu<Lanes = L>, L>(cpu: C, mover: L, opponent: L) -> L
where
    L: Lanes + Shl<L, Output = L> + Shr<L, Output = L>,
{
    const INNER: u64 = !SIDE_FILES;
    let unwrapped = cpu.load(&[INNER, INNER, !0, INNER, INNER, INNER, !0, INNER]);
    run_ends(mover, opponent & unwrapped, cpu.load(&STEPS))
}

/// Those of [`moves_by_direction`] that close no run of `calm` discs alone.
#[cfg(all(target_arch = "x86_64", feature = "alloc"))]
#[inline(always)]
pub(super) fn loud_ends_by_direction<C: Cpu<Lanes = L>, L>(cpu: C, mover: L, opponent: L, calm: u64) -> L
where
    L: Lanes + Shl<L, Output = L> + Shr<L, Output = L>,
{
    moves_by_direction(cpu, mover, opponent) & !moves_by_direction(cpu, mover, opponent & cpu.splat(calm))
}

/// The discs that the move on `square` flips in each lane.
#[inline(always)]
pub(super) fn flips<C: Cpu>(cpu: C, mover: C::Lanes, opponent: C::Lanes, square: C::Lanes) -> C::Lanes {
    let inner = opponent & cpu.splat(!SIDE_FILES);
    closed_runs(mover, inner, square, 1)
        | closed_runs(mover, inner, square, 7)
        | closed_runs(mover, opponent, square, 8)
        | closed_runs(mover, inner, square, 9)
}

/// The run of `opponent` discs at the low end of `ray`, if a `mover` disc closes it.
#[inline(always)]
pub(super) fn closed_run_up<C: Cpu>(cpu: C, mover: C::Lanes, opponent: C::Lanes, ray: C::Lanes) -> C::Lanes {
    // The borrow sets every bit below the nearest blocker, and clears that one alone.
    let borrowed = (ray & !opponent) - cpu.splat(1);
    (ray & opponent & borrowed).keep_where(ray & mover & !borrowed)
}

/// Takes the lowest bit out of `squares`; zero when there is none.
#[inline(always)]
#[cfg_attr(not(feature = "alloc"), allow(dead_code, reason = "only the solver needs it"))]
pub(super) fn take_lowest(squares: &mut u64) -> u64 {
    let lowest = *squares & squares.wrapping_neg();
    *squares ^= lowest;
    lowest
}

/// Implements the operators of [`Lanes`] for a wrapped register. Values of the wrapper are made
/// only by a [`Cpu`] that has the instructions.
#[allow(unused_macros, reason = "some targets have no vector kernel")]
macro_rules! lane_operators {
    (impl $generics:tt for $lanes:ty:
        $($operator:ident<$rhs:ty> $method:ident |$a:ident, $b:ident| $body:expr;)+ ! |$value:ident| $not:expr
    ) => {
        $(lane_operators!(@one $generics $lanes, $operator<$rhs>, $method |$a, $b: $rhs| $body);)+
        lane_operators!(@one $generics $lanes, Not, not |$value| $not);
    };
    (@one [$($generics:tt)*] $lanes:ty, $operator:ident$(<$of:ty>)?,
        $method:ident |$a:ident $(, $b:ident: $rhs:ty)?| $body:expr
    ) => {
        impl<$($generics)*> core::ops::$operator$(<$of>)? for $lanes {
            type Output = Self;

            #[inline(always)]
            fn $method(self $(, $b: $rhs)?) -> Self {
                let $a = self;
                // SAFETY: a value of this type proves the instruction set.
                Self(unsafe { $body })
            }
        }
    };
}
#[allow(unused_imports, reason = "some targets have no vector kernel")]
pub(super) use lane_operators;
