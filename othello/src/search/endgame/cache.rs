//! A thread's own table of proven bounds, small enough to stay in the processor's cache.

use alloc::vec::Vec;

use crate::{
    board::{Discs, kernel::prefetch},
    search::{slots, table::hash},
};

const MAX_SLOTS: usize = 8192;
/// Boards with this many empty squares keep half the slots, or the far more numerous smaller ones would oust them.
const COSTLY_FROM: u32 = 9;

#[derive(Clone, Copy, Default)]
pub(super) struct Bounds {
    discs: Discs,
    lower: i8,
    upper: i8,
}

impl Bounds {
    #[inline(always)]
    pub(super) fn upper(self) -> i32 {
        self.upper.into()
    }

    #[inline(always)]
    pub(super) fn answer(self, threshold: i32) -> Option<i32> {
        let (lower, upper) = (self.lower.into(), self.upper.into());
        ((lower > threshold) | (upper < threshold)).then_some(if lower > threshold { lower } else { upper })
    }

    #[inline(always)]
    pub(super) fn learn(&mut self, threshold: i32, score: i32) {
        (self.lower, self.upper) =
            if score > threshold { (score as i8, self.upper) } else { (self.lower, score as i8) };
    }
}

pub(in crate::search) struct Cache {
    slots: Vec<Bounds>,
    /// Most short searches never reach the solver, and so leave nothing to clear.
    is_used: bool,
}

impl Cache {
    pub(in crate::search) fn new(hash_bytes: usize) -> Option<Cache> {
        Some(Cache { slots: slots::allocate(hash_bytes, 2..=MAX_SLOTS)?, is_used: false })
    }

    pub(in crate::search) fn clear(&mut self) {
        if core::mem::take(&mut self.is_used) {
            self.slots.fill(Bounds::default());
        }
    }

    #[inline(always)]
    pub(super) fn slot_of(&self, discs: Discs) -> usize {
        let half = self.slots.len() / 2;
        ((hash(discs) >> 40) as usize & (half - 1)) + half * usize::from(discs.empty_count() >= COSTLY_FROM)
    }

    #[inline(always)]
    pub(super) fn prefetch(&self, slot: usize) {
        prefetch(&self.slots[slot]);
    }

    /// What the slot knows of `discs`, which may be nothing.
    #[inline(always)]
    pub(super) fn read(&self, slot: usize, discs: Discs) -> Bounds {
        let held = self.slots[slot];
        let is_same = (held.discs.mover ^ discs.mover) | (held.discs.opponent ^ discs.opponent) == 0;
        let (lower, upper) = core::hint::select_unpredictable(is_same, (held.lower, held.upper), (-64, 64));
        Bounds { discs, lower, upper }
    }

    #[inline(always)]
    pub(super) fn write(&mut self, slot: usize, bounds: Bounds) {
        (self.slots[slot], self.is_used) = (bounds, true);
    }
}
