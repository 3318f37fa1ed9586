//! Nodes with enough empty squares to repay sorting the moves.

use super::{
    ETC_FROM, ONE_SIDED_MARGIN, ORDERED_FROM, Solver, ceiling_below, last_squares::quadrant, move_list::Key,
    one_sided_ceiling,
};
use crate::board::{
    Discs, Square,
    kernel::{Cpu, enter, own_frame},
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
            if moves.is_power_of_two() {
                let square = Square::lowest(moves);
                let child = solver.cpu.play(discs, square);
                return -solver.test_with_moves(child, solver.cpu.moves(child), odd ^ quadrant(square), -threshold);
            }
            solver.test_in_order(discs, moves, odd, threshold)
        })
    }

    #[inline(always)]
    fn test_in_order(&mut self, discs: Discs, moves: u64, odd: u64, threshold: i32) -> i32 {
        let slot = self.cache.slot_of(discs);
        self.cache.prefetch(slot);
        let (level, count) = ((discs.empty_count() - ORDERED_FROM) as usize, moves.count_ones() as usize);
        let mut key = own_frame!(self.cpu, self.lists[level].fill(self.cpu, discs, moves, odd, threshold));

        // The cache is consulted only now, so that its slow load overlaps the work above.
        let mut known = self.cache.read(slot, discs);
        if let Some(score) = known.answer(threshold) {
            return score;
        }
        if discs.empty_count() >= ETC_FROM {
            for place in 0..count {
                if let Some(score) = self.known_cut(self.lists[level].play(discs, Key::at(place)).1, threshold) {
                    return score;
                }
            }
        }
        // A side that only has to escape a wipe-out often has a move that makes enough discs safe.
        if -threshold >= ONE_SIDED_MARGIN {
            let mut later = key;
            for _ in 1..count {
                later = self.lists[level].after(self.cpu, later, count);
                if let Some(ceiling) = one_sided_ceiling(self.cpu, self.lists[level].play(discs, later).1, -threshold) {
                    return -ceiling;
                }
            }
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
