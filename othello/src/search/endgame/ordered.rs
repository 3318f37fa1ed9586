//! Nodes with enough empty squares to repay sorting the moves.

use super::{ORDERED_FROM, Solver, ceiling_below, last_squares::quadrant};
use crate::board::{
    Discs,
    kernel::{Cpu, aside, enter},
};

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
        let slot = self.cache.slot_of(discs);
        let mut known = self.cache.read(slot, discs);
        let (level, count) = ((discs.empty_count() - ORDERED_FROM) as usize, moves.count_ones() as usize);
        let mut key = aside!(self.cpu, self.lists[level].fill(self.cpu, discs, moves, odd, threshold));

        // The cache is consulted only now, so that its slow load overlaps the work above.
        if let Some(score) = known.answer(threshold) {
            return score;
        }
        let mut best = -64;
        for _ in 0..count {
            let (square, child, replies) = self.lists[level].play(discs, key);
            // Finding the next move before this one is searched hides its delay.
            key = self.lists[level].after(self.cpu, key, count);
            best = best.max(-self.test_with_moves(child, replies, odd ^ quadrant(square), -threshold));
            if best > threshold {
                break;
            }
        }
        known.learn(threshold, best);
        self.cache.write(slot, known);
        best
    }
}
