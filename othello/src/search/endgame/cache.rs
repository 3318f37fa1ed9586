//! A thread's own table of proven bounds, small enough to stay in the processor's cache.

use alloc::vec::Vec;

use crate::{board::Discs, search::table::hash};

#[derive(Clone, Copy, Default)]
pub(super) struct Bounds {
    pub(super) discs: Discs,
    pub(super) lower: i8,
    pub(super) upper: i8,
}

pub(in crate::search) struct Cache(Vec<Bounds>);

impl Cache {
    /// A cache that is no larger than the shared table, so that small devices can have both.
    pub(in crate::search) fn new(table_bytes: usize) -> Option<Cache> {
        let count = 1 << (table_bytes / size_of::<Bounds>()).clamp(1, 1 << crate::tune::get(44, 13)).ilog2();
        let mut slots = Vec::new();
        slots.try_reserve_exact(count).ok()?;
        slots.resize(count, Bounds::default());
        Some(Cache(slots))
    }

    pub(in crate::search) fn clear(&mut self) {
        self.0.fill(Bounds::default());
    }

    #[inline(always)]
    pub(super) fn slot(&mut self, discs: Discs) -> &mut Bounds {
        let index = (hash(discs) >> 40) as usize & (self.0.len() - 1);
        &mut self.0[index]
    }
}
