//! The moves of an interior node.

use arrayvec::ArrayVec;

use crate::{
    board::{Bitboard, Discs, Square, kernel::Cpu},
    eval::estimate::Estimate,
};

#[derive(Clone, Copy)]
pub(super) struct Child {
    pub(super) discs: Discs,
    pub(super) square: Square,
    /// Lower ranks are searched first.
    pub(super) rank: i32,
    /// The evaluation of `discs`, once it has been worked out.
    pub(super) estimate: Option<Estimate>,
}

pub(super) type Children = ArrayVec<Child, 64>;

/// Adds a child for each of `moves`, with `first` at the front if it is among them.
#[inline(always)]
pub(super) fn expand<C: Cpu>(cpu: C, discs: Discs, moves: u64, first: Option<Square>, children: &mut Children) {
    let first = moves & first.map_or(0, Square::bit);
    for group in [first, moves ^ first] {
        for square in Bitboard::new(group) {
            children.push(Child { discs: cpu.play(discs, square), square, rank: 0, estimate: None });
        }
    }
}

/// Moves the child with the lowest rank to the front.
#[inline(always)]
pub(super) fn bring_best_forward(children: &mut [Child]) {
    let mut best = (i32::MAX, 0);
    for (place, child) in children.iter().enumerate() {
        best = if child.rank < best.0 { (child.rank, place) } else { best };
    }
    children.swap(0, best.1);
}
