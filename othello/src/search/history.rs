//! The history heuristic: what each move has lately done to the static score. Nearby boards share most of their
//! moves, so that ranks them without evaluating each.

use alloc::vec::Vec;

use super::{children::Child, parameters, slots};
use crate::board::Discs;

const MAX_SLOTS: usize = 4096;

/// A move's gain is foretold by the sum of two terms: one for its square, and one for the discs that it flips.
pub(super) struct History {
    /// For even and odd numbers of empty squares, which tell the sides apart but for passes.
    by_square: [[i16; 64]; 2],
    by_flips: Vec<i16>,
}

impl History {
    pub(super) fn new(hash_bytes: usize) -> Option<History> {
        Some(History { by_square: [[0; 64]; 2], by_flips: slots::allocate(hash_bytes, 1..=MAX_SLOTS)? })
    }

    pub(super) fn clear(&mut self) {
        self.by_square = [[0; 64]; 2];
        self.by_flips.fill(0);
    }

    /// How far the move from `parent` to `child` is expected to raise the mover's static score.
    #[inline(always)]
    pub(super) fn gain(&self, parent: Discs, child: &Child) -> i32 {
        let (side, slot) = self.places(parent, child);
        i32::from(self.by_square[side][child.square.slot()]) + i32::from(self.by_flips[slot])
    }

    #[inline(always)]
    pub(super) fn learn(&mut self, parent: Discs, child: &Child, gain: i32) {
        let surprise = gain.max(-parameters::history_worst_loss()) - self.gain(parent, child);
        let (side, slot) = self.places(parent, child);
        let adjust = |term: &mut i16, share: i32| *term = term.saturating_add((surprise * share / 100) as i16);
        adjust(&mut self.by_square[side][child.square.slot()], parameters::history_square_share());
        adjust(&mut self.by_flips[slot], parameters::history_flips_share());
    }

    #[inline(always)]
    fn places(&self, parent: Discs, child: &Child) -> (usize, usize) {
        let side = parent.empty_count() as usize % 2;
        let taken = (parent.mover ^ child.discs.opponent).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let slot = (taken >> (u64::BITS - MAX_SLOTS.ilog2())) as usize ^ (2 * child.square.slot() + side);
        (side, slot & (self.by_flips.len() - 1))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Position, Square, eval::DISC};

    fn child(square: Square) -> Child {
        Child { discs: Position::START.play(square).unwrap().view(), square, rank: 0, estimate: None }
    }

    #[test]
    fn a_gain_is_learned_for_its_own_move_until_it_is_cleared() {
        let (mut history, start) = (History::new(1 << 20).unwrap(), Position::START.view());
        for _ in 0..30 {
            history.learn(start, &child(Square::F5), -3 * DISC);
        }
        assert!((history.gain(start, &child(Square::F5)) + 3 * DISC).abs() < DISC / 8);
        assert_eq!(history.gain(start, &child(Square::D3)), 0);
        history.clear();
        assert_eq!(history.gain(start, &child(Square::F5)), 0);
    }
}
