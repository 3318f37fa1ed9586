//! A thread's recent static scores. Each stage of a search meets many positions of the one before.

use alloc::vec::Vec;

use super::{slots, table::hash};
use crate::board::Discs;

/// More would crowd the weights out of the processor's cache.
const MAX_SLOTS: usize = 8192;
const SCORE_MASK: u64 = u16::MAX as u64;

/// A slot holds a score below the rest of its board's hash. No proof rests on a static score, so that will do.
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
    pub(super) fn get_or(&mut self, discs: Discs, evaluate: impl FnOnce() -> i32) -> i32 {
        let key = hash(discs);
        let mask = self.0.len() - 1;
        let slot = &mut self.0[(key >> 40) as usize & mask];
        if (*slot ^ key) & !SCORE_MASK != 0 {
            *slot = key & !SCORE_MASK | u64::from(evaluate() as u16);
        }
        (*slot as i16).into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Position, Square};

    #[test]
    fn a_score_is_kept_for_its_own_board_alone() {
        let mut estimates = Estimates::new(0).unwrap();
        let (start, next) = (Position::START.view(), Position::START.play(Square::F5).unwrap().view());
        assert_eq!(estimates.get_or(start, || -4096), -4096);
        assert_eq!(estimates.get_or(start, || 0), -4096);
        assert_eq!(estimates.get_or(next, || 4096), 4096);
        assert_eq!(estimates.get_or(start, || 7), 7);
    }
}
