//! The memory of a thread's caches.

use alloc::vec::Vec;
use core::ops::RangeInclusive;

/// As many empty slots as fit in `bytes`, kept within `counts` and rounded down to a power of two, so that a mask
/// picks one. There are none if memory is short.
pub(super) fn allocate<T: Clone + Default>(bytes: usize, counts: RangeInclusive<usize>) -> Option<Vec<T>> {
    let count = 1 << (bytes / size_of::<T>()).clamp(*counts.start(), *counts.end()).ilog2();
    let mut slots = Vec::new();
    slots.try_reserve_exact(count).ok()?;
    slots.resize(count, T::default());
    Some(slots)
}
