//! A thread's recent static scores. Each stage of a search meets many positions of the one before.

use alloc::vec::Vec;

use super::{slots, table::hash};
use crate::{board::Discs, eval::estimate::Estimate};

/// More would crowd the weights out of the processor's cache.
const MAX_SLOTS: usize = 8192;
const ESTIMATE_MASK: u64 = (1 << Estimate::BITS) - 1;

/// A slot holds an estimate below the rest of its board's hash. No proof rests on a static score, so that will do.
pub(super) struct Estimates(Vec<u64>);

impl Estimates {
    pub(super) fn new(hash_bytes: usize) -> Option<Estimates> {
        slots::allocate(hash_bytes, 1..=MAX_SLOTS).map(Estimates)
    }

    #[cfg(feature = "unstable-training")]
    pub(super) fn clear(&mut self) {
        self.0.fill(0);
    }

    #[inline(always)]
    pub(super) fn get_or(&mut self, discs: Discs, evaluate: impl FnOnce() -> Estimate) -> Estimate {
        let key = hash(discs);
        let mask = self.0.len() - 1;
        // Some of the bits that the estimate replaces choose the slot, so they are checked too.
        let slot = &mut self.0[(key >> 40 ^ key >> (Estimate::BITS - MAX_SLOTS.ilog2())) as usize & mask];
        if (*slot ^ key) & !ESTIMATE_MASK != 0 {
            *slot = key & !ESTIMATE_MASK | u64::from(evaluate().to_bits());
        }
        Estimate::from_bits(*slot as u32)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Position, Square};

    #[test]
    fn an_estimate_is_kept_for_its_own_board_alone() {
        let mut estimates = Estimates::new(0).unwrap();
        let (start, next) = (Position::START.view(), Position::START.play(Square::F5).unwrap().view());
        let (lost, won, level) = (Estimate::new(-4096, 190), Estimate::new(4096, 30), Estimate::plain(7));
        assert_eq!(estimates.get_or(start, || lost), lost);
        assert_eq!(estimates.get_or(start, || level), lost);
        assert_eq!(estimates.get_or(next, || won), won);
        assert_eq!(estimates.get_or(start, || level), level);
    }

    #[test]
    fn one_disc_more_anywhere_makes_another_board() {
        let (mut estimates, start) = (Estimates::new(0).unwrap(), Position::START.view());
        for square in Position::START.empty_mask() {
            estimates.get_or(start, || Estimate::plain(0));
            let fuller = Discs { mover: start.mover | square.bit(), ..start };
            assert_eq!(estimates.get_or(fuller, || Estimate::plain(1)), Estimate::plain(1));
        }
    }
}
