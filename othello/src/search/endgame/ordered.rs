//! Nodes with enough empty squares to repay sorting the moves: those that leave the fewest replies
//! go first. All the moves are played and ranked side by side in the vector lanes.

use super::{Solver, ceiling_below, last_squares::quadrant};
use crate::board::{
    Discs, Square,
    kernel::{
        Cpu, enter,
        lanes::{self, Lanes},
    },
    masks::{CORNERS, X_SQUARES},
};

/// The most moves of a node, rounded up to whole vectors.
const CAPACITY: usize = 16;
/// A key holds a move's rank above its place in the list.
const PLACE_BITS: usize = 4;
const PLACES: [u64; CAPACITY] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15];

impl<C: Cpu> Solver<'_, C> {
    #[inline(always)]
    pub(super) fn test_ordered(&mut self, discs: Discs, moves: u64, odd: u64, threshold: i32) -> i32 {
        let solver = self;
        enter!(solver.cpu, |solver, discs, moves, odd, threshold| {
            solver.nodes += 1;
            if moves == 0 {
                return solver.test_blocked(discs, odd, threshold);
            }
            if let Some(ceiling) = ceiling_below(discs, threshold) {
                return ceiling;
            }
            solver.test_in_order(discs, moves, odd, threshold)
        })
    }

    #[inline(always)]
    fn test_in_order(&mut self, discs: Discs, moves: u64, odd: u64, threshold: i32) -> i32 {
        let cpu = self.cpu;
        let slot = self.cache.slot_of(discs);
        let mut known = self.cache.read(slot, discs);

        let mut keys = [u16::MAX; CAPACITY];
        let (mut squares, mut flips, mut replies) = ([0; CAPACITY], [0; CAPACITY], [0; CAPACITY]);
        let mut left = moves;
        for start in (0..CAPACITY).step_by(C::Lanes::WIDTH) {
            let played = cpu.take_squares(&mut left);
            let flipped = cpu.flips_of_each(discs, played);
            let (next_mover, next_opponent) =
                (cpu.splat(discs.opponent) ^ flipped, cpu.splat(discs.mover) ^ flipped ^ played);
            let next_moves = lanes::moves(cpu, next_mover, next_opponent);
            let key = (rank(cpu, played, next_moves, odd) << PLACE_BITS) | cpu.load(&PLACES[start..]);
            // Spare lanes keep the highest key.
            (!(!key).keep_where(played)).store_narrow(&mut keys[start..]);
            played.store(&mut squares[start..]);
            flipped.store(&mut flips[start..]);
            next_moves.store(&mut replies[start..]);
            if left == 0 {
                break;
            }
        }

        // The cache is consulted only now, so that its slow load overlaps the work above.
        if let Some(score) = known.answer(threshold) {
            return score;
        }
        let mut best = -64;
        for _ in 0..moves.count_ones() {
            let place = usize::from(least(&keys)) % CAPACITY;
            let square = Square::lowest(squares[place]);
            let child = discs.played(square, flips[place]);
            best = best.max(-self.test_with_moves(child, replies[place], odd ^ quadrant(square), -threshold));
            if best > threshold {
                break;
            }
            keys[place] = u16::MAX;
        }
        known.learn(threshold, best);
        self.cache.write(slot, known);
        best
    }
}

#[inline(always)]
fn least(keys: &[u16; CAPACITY]) -> u16 {
    let half: [u16; CAPACITY / 2] = core::array::from_fn(|place| keys[place].min(keys[place + CAPACITY / 2]));
    half.into_iter().fold(u16::MAX, u16::min)
}

/// Lower is tried sooner. A reply costs 16, and a reply in a corner half as much again.
#[inline(always)]
fn rank<C: Cpu>(cpu: C, squares: C::Lanes, replies: C::Lanes, odd: u64) -> C::Lanes {
    let half_reply = cpu.splat(8);
    (replies.count_ones() << 4)
        + ((replies & cpu.splat(CORNERS)).count_ones() << 3)
        + half_reply.keep_where(squares & cpu.splat(!odd))
        + half_reply.keep_where(squares & cpu.splat(!CORNERS))
        + half_reply.keep_where(squares & cpu.splat(X_SQUARES))
}
