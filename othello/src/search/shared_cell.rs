//! A 64-bit cell that threads can share. Without `std` there is one thread, and perhaps no atomics.

#[cfg(feature = "std")]
pub(super) use portable_atomic::AtomicU64 as Word;
#[cfg(not(feature = "std"))]
pub(super) use single::Word;

#[cfg(not(feature = "std"))]
mod single {
    use core::{cell::Cell, sync::atomic::Ordering};

    #[derive(Default)]
    pub(in crate::search) struct Word(Cell<u64>);

    impl Word {
        pub(in crate::search) fn load(&self, _: Ordering) -> u64 {
            self.0.get()
        }

        pub(in crate::search) fn store(&self, value: u64, _: Ordering) {
            self.0.set(value);
        }

        pub(in crate::search) fn fetch_add(&self, value: u64, _: Ordering) -> u64 {
            self.0.replace(self.0.get().wrapping_add(value))
        }

        pub(in crate::search) fn fetch_or(&self, value: u64, _: Ordering) -> u64 {
            self.0.replace(self.0.get() | value)
        }
    }
}
