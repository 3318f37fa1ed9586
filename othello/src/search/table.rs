//! The hash table that all threads share.
//!
//! An entry holds the whole board, so a hit is never a collision. A bucket's version is odd while
//! it is being written; a reader that sees it odd or changed takes the probe for a miss.
//!
//! Shallow results are most of the traffic and are soon of no use, so they keep to the first buckets.
#![allow(unsafe_code)]

use alloc::alloc::{Layout, alloc_zeroed, dealloc};
use core::{
    ptr::NonNull,
    sync::atomic::{
        Ordering::{Acquire, Relaxed, Release},
        fence,
    },
};

use super::{entry::Entry, parameters, shared_cell::Word};
use crate::board::{Discs, kernel::prefetch};

struct Slot {
    mover: Word,
    opponent: Word,
    entry: Word,
}

impl Slot {
    #[inline(always)]
    fn holds(&self, discs: Discs) -> bool {
        (self.mover.load(Relaxed) ^ discs.mover) | (self.opponent.load(Relaxed) ^ discs.opponent) == 0
    }

    /// Entries of earlier searches go first, and then the shallow ones.
    #[inline(always)]
    fn worth(&self, generation: u8) -> (bool, u8) {
        let word = self.entry.load(Relaxed);
        (Entry::generation(word) == generation, Entry::unpack(word).draft.depth)
    }
}

#[repr(align(64))]
struct Bucket {
    version: Word,
    slots: [Slot; 2],
}

#[inline(always)]
pub(super) fn hash(discs: Discs) -> u64 {
    let mixed = discs.mover.wrapping_mul(0x9e37_79b9_7f4a_7c15)
        ^ discs.opponent.wrapping_mul(0xd6e8_feb8_6659_fd93).rotate_left(32);
    mixed.wrapping_mul(0xbf58_476d_1ce4_e5b9)
}

const MIN_BUCKETS: usize = 64;
/// Two threads are faster with one thread's share, since more of it stays in their caches.
const SHALLOW_BUCKETS_A_HELPER: usize = (1 << 20) / size_of::<Bucket>();

#[inline(always)]
fn is_shallow(depth: u8) -> bool {
    i32::from(depth) <= parameters::shallow_entry_depth()
}

pub(super) struct Table {
    memory: NonNull<u8>,
    layout: Layout,
    buckets: NonNull<[Bucket]>,
    shallow_buckets: usize,
    generation: u8,
}

// SAFETY: the table owns its memory.
unsafe impl Send for Table {}
// SAFETY: with `std`, all that is reached through a shared table is atomic.
#[cfg(feature = "std")]
unsafe impl Sync for Table {}

impl Table {
    pub(super) fn new(bytes: usize, threads: usize) -> Option<Table> {
        let count = (bytes / size_of::<Bucket>()).max(MIN_BUCKETS);
        let shallow_buckets = count.min(SHALLOW_BUCKETS_A_HELPER * threads.saturating_sub(1).max(1));
        // Asking for no alignment lets the system hand over zero pages without touching them.
        let layout = Layout::array::<u8>((count + 1).checked_mul(size_of::<Bucket>())?).ok()?;
        // SAFETY: the layout is not empty, and its spare bucket leaves room to align the start.
        unsafe {
            let memory = NonNull::new(alloc_zeroed(layout))?;
            let first = memory.add(memory.addr().get().wrapping_neg() % align_of::<Bucket>());
            let buckets = NonNull::slice_from_raw_parts(first.cast(), count);
            Some(Table { memory, layout, buckets, shallow_buckets, generation: 1 })
        }
    }

    pub(super) fn bytes(&self) -> usize {
        self.buckets.len() * size_of::<Bucket>()
    }

    pub(super) fn clear(&mut self) {
        // SAFETY: the buckets are ours alone, and zeros are an empty bucket.
        unsafe { self.buckets.cast::<Bucket>().write_bytes(0, self.buckets.len()) };
        self.generation = 1;
    }

    pub(super) fn start_search(&mut self) {
        self.generation = self.generation.checked_add(1).unwrap_or(1);
    }

    #[inline(always)]
    fn bucket(&self, discs: Discs, depth: u8) -> &Bucket {
        let count = if is_shallow(depth) { self.shallow_buckets } else { self.buckets.len() };
        let index = (u128::from(hash(discs)) * count as u128) >> 64;
        // SAFETY: scaling a 64-bit hash by a count gives an index below it; zeros are a valid bucket.
        unsafe { self.buckets.cast::<Bucket>().add(index as usize).as_ref() }
    }

    #[inline(always)]
    pub(super) fn prefetch(&self, discs: Discs, depth: u8) {
        prefetch(self.bucket(discs, depth));
    }

    /// [`probe`](Self::probe), or else a shallow result, whose move is still worth trying first.
    #[inline(always)]
    pub(super) fn recall(&self, discs: Discs, depth: u8) -> Option<Entry> {
        let found = self.probe(discs, depth);
        if found.is_some() || is_shallow(depth) { found } else { self.probe(discs, 0) }
    }

    /// Looks where a result of this depth would be. `discs` must not be the empty board, which every unused slot holds.
    #[inline(always)]
    pub(super) fn probe(&self, discs: Discs, depth: u8) -> Option<Entry> {
        let bucket = self.bucket(discs, depth);
        let version = bucket.version.load(Acquire);
        let entry = bucket.slots.iter().find(|slot| slot.holds(discs))?.entry.load(Relaxed);
        fence(Acquire);
        (version & !1 == bucket.version.load(Relaxed)).then(|| Entry::unpack(entry))
    }

    #[inline(always)]
    pub(super) fn store(&self, discs: Discs, new: Entry) {
        let bucket = self.bucket(discs, new.draft.depth);
        if bucket.version.fetch_or(1, Acquire) & 1 == 1 {
            return;
        }
        fence(Release);
        if let Some(slot) = bucket.slots.iter().find(|slot| slot.holds(discs)) {
            slot.entry.store(Entry::unpack(slot.entry.load(Relaxed)).updated(new).pack(self.generation), Relaxed);
        } else {
            let [first, second] = &bucket.slots;
            let slot = if second.worth(self.generation) < first.worth(self.generation) { second } else { first };
            slot.mover.store(discs.mover, Relaxed);
            slot.opponent.store(discs.opponent, Relaxed);
            slot.entry.store(new.pack(self.generation), Relaxed);
        }
        bucket.version.store(bucket.version.load(Relaxed).wrapping_add(1), Release);
    }
}

impl Drop for Table {
    fn drop(&mut self) {
        // SAFETY: `new` allocated this memory with this layout.
        unsafe { dealloc(self.memory.as_ptr(), self.layout) }
    }
}
