//! The exact solver for the last empty squares, where a node must cost next to nothing.
//!
//! Scores here are whole discs, and so even. A test asks on which side of an odd `threshold` the
//! score lies, and answers with a fail-soft bound on that side.

mod cache;
mod edges;
mod last_flip;
mod last_squares;
mod move_list;
mod ordered;

pub(super) use cache::Cache;
use move_list::MoveList;

use crate::{
    board::{
        Discs,
        kernel::{Cpu, enter},
        masks::CORNERS,
        safe::held_discs,
    },
    eval::DISC,
};

/// The most empty squares that this solver takes on.
pub(super) const MAX_EMPTIES: u32 = 11;
/// With fewer empty squares, sorting the moves costs more than it saves.
const ORDERED_FROM: u32 = 6;
/// From this many empty squares, a node looks for a cut among its children in the cache.
const ETC_FROM: u32 = 10;
/// From this margin on, a handful of the loser's safe discs settles a test.
const ONE_SIDED_MARGIN: i32 = 46;

/// The threshold that asks whether the score is above `alpha`, which is in parts of a disc.
#[inline(always)]
pub(super) const fn threshold(alpha: i32) -> i32 {
    alpha.div_euclid(DISC) | 1
}

/// The stability cut: the most that the mover can get given the opponent's safe discs, if that is
/// below `threshold`.
#[inline(always)]
pub(super) fn ceiling_below(discs: Discs, threshold: i32) -> Option<i32> {
    let ceiling = |lost: u64| 64 - 2 * lost.count_ones() as i32;
    let mut on_edges = 0;
    if threshold >= ONE_SIDED_MARGIN {
        on_edges = edges::safe_on_edges(discs.opponent, discs.mover);
        if ceiling(on_edges) < threshold {
            return Some(ceiling(on_edges));
        }
    } else if ceiling(discs.opponent) + likely_unsafe(discs) > threshold {
        return None;
    }
    Some(ceiling(held_discs(discs.opponent, discs.empty(), on_edges))).filter(|&ceiling| ceiling < threshold)
}

/// What the opponent's unsafe discs will add to the ceiling, at a hopeful guess. Finding the safe ones repays its
/// cost only where it has that much to spare.
#[inline(always)]
fn likely_unsafe(discs: Discs) -> i32 {
    const WITHOUT_CORNERS: i32 = 25;
    const LESS_A_CORNER: i32 = 4;
    WITHOUT_CORNERS + discs.empty_count() as i32 - LESS_A_CORNER * (discs.opponent & CORNERS).count_ones() as i32
}

/// The stability cut in a one-sided test, where it pays even for the last three squares.
#[inline(always)]
fn one_sided_ceiling<C: Cpu>(cpu: C, discs: Discs, threshold: i32) -> Option<i32> {
    if threshold < ONE_SIDED_MARGIN { None } else { enter!(cpu, |discs, threshold| ceiling_below(discs, threshold)) }
}

pub(super) struct Solver<'a, C> {
    cpu: C,
    cache: &'a mut Cache,
    pub(super) nodes: u64,
    /// One for each number of empty squares at which moves are sorted.
    lists: [MoveList; (MAX_EMPTIES - ORDERED_FROM + 1) as usize],
}

impl<'a, C: Cpu> Solver<'a, C> {
    pub(super) fn new(cpu: C, cache: &'a mut Cache) -> Self {
        Solver { cpu, cache, nodes: 0, lists: Default::default() }
    }

    /// Tests a board with at most [`MAX_EMPTIES`] empty squares.
    #[inline(always)]
    pub(super) fn test(&mut self, discs: Discs, threshold: i32) -> i32 {
        let solver = self;
        enter!(solver.cpu, |solver, discs, threshold| {
            let odd = last_squares::odd_quadrants(discs.empty());
            solver.test_with_moves(discs, solver.cpu.moves(discs), odd, threshold)
        })
    }

    /// The score of the move that leads to `child`, if the cache shows it to be above `threshold`.
    #[inline(always)]
    pub(super) fn known_cut(&self, child: Discs, threshold: i32) -> Option<i32> {
        Some(-self.cache.read(self.cache.slot_of(child), child).upper()).filter(|&score| score > threshold)
    }

    /// `odd` holds the quadrants that have an odd number of empty squares.
    #[inline(always)]
    fn test_with_moves(&mut self, discs: Discs, moves: u64, odd: u64, threshold: i32) -> i32 {
        if discs.empty_count() >= ORDERED_FROM {
            self.test_ordered(discs, moves, odd, threshold)
        } else if discs.empty_count() == 5 {
            self.test_by_parity::<true>(discs, moves, odd, threshold)
        } else {
            self.test_by_parity::<false>(discs, moves, odd, threshold)
        }
    }

    /// The mover is blocked.
    #[inline(always)]
    fn test_blocked(&mut self, discs: Discs, odd: u64, threshold: i32) -> i32 {
        match self.cpu.moves(discs.passed()) {
            0 => discs.final_margin(),
            replies => -self.test_with_moves(discs.passed(), replies, odd, -threshold),
        }
    }
}
