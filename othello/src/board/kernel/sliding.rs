//! Flips for a different square in each lane, where each lane can shift by its own count.

use core::ops::{Shl, Shr};

use super::{
    Cpu,
    lanes::{Lanes, closed_run_up},
};
use crate::board::masks::SIDE_FILES;

pub(super) trait Sliding: Lanes + Shl<Self, Output = Self> + Shr<Self, Output = Self> {
    /// The run of `opponent` discs at the high end of `ray`, if a `mover` disc closes it. The
    /// squares of the ray are `step` apart.
    fn closed_run_down(mover: Self, opponent: Self, ray: Self, step: usize) -> Self;
}

/// The discs flipped by the square with the index in each lane. An index of 64 or more flips nothing.
#[inline(always)]
pub(super) fn flips<C: Cpu<Lanes = L>, L: Sliding>(cpu: C, mover: L, opponent: L, indexes: L) -> L {
    // A ray may wrap round the board, but a run cannot follow it across the side files.
    let inner = opponent & cpu.splat(!SIDE_FILES);
    (line(cpu, mover, inner, indexes, 1) | line(cpu, mover, inner, indexes, 7))
        | (line(cpu, mover, opponent, indexes, 8) | line(cpu, mover, inner, indexes, 9))
}

#[inline(always)]
fn line<C: Cpu<Lanes = L>, L: Sliding>(cpu: C, mover: L, opponent: L, indexes: L, step: usize) -> L {
    let from_first = (1..8).fold(0u64, |ray, distance| ray | 1 << (distance * step));
    let up = cpu.splat(from_first) << indexes;
    let down = cpu.splat(from_first.reverse_bits()) >> (indexes ^ cpu.splat(63));
    closed_run_up(cpu, mover, opponent, up) | L::closed_run_down(mover, opponent, down, step)
}
