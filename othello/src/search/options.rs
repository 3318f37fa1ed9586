use super::Limits;
use crate::board::{Kernel, KernelError};

const DEFAULT_HASH_BYTES: usize = if cfg!(feature = "std") { 64 << 20 } else { 64 << 10 };

/// 1 MiB suits a solve of 18 empty squares or a depth of 9, and each further one doubles it.
pub(crate) fn useful_hash_bytes(empties: u32, limits: Limits) -> usize {
    const BYTES_A_NODE: u64 = 16;
    let doublings = empties.saturating_add(2).min(limits.depth.unwrap_or(u32::MAX).saturating_add(11));
    let bytes = 2_u64.saturating_pow(doublings).min(limits.nodes.unwrap_or(u64::MAX).saturating_mul(BYTES_A_NODE));
    #[cfg(feature = "std")]
    let bytes = {
        const NODES_A_SECOND: f64 = 1e7;
        limits.time.map_or(bytes, |time| bytes.min((time.as_secs_f64() * NODES_A_SECOND * BYTES_A_NODE as f64) as u64))
    };
    bytes.min(DEFAULT_HASH_BYTES as u64) as usize
}

/// How to build a [`Searcher`](crate::Searcher).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct SearcherOptions {
    pub(super) threads: usize,
    pub(super) hash_bytes: usize,
    pub(super) kernel: Option<Kernel>,
}

impl SearcherOptions {
    /// The most threads that a searcher takes: 64, or 1 without `std`.
    pub const MAX_THREADS: usize = if cfg!(feature = "std") { 64 } else { 1 };

    /// One thread, the [active](Kernel::active) kernel, and a table of 64 MiB (64 KiB without `std`).
    pub const fn new() -> SearcherOptions {
        SearcherOptions { threads: 1, hash_bytes: DEFAULT_HASH_BYTES, kernel: None }
    }

    /// Searches on this many threads, the caller's included: 1 to [`MAX_THREADS`](Self::MAX_THREADS).
    ///
    /// With several, node counts, estimates and the choice among equal moves vary from run to run.
    /// Proven scores do not.
    pub const fn threads(mut self, threads: usize) -> SearcherOptions {
        self.threads = threads;
        self
    }

    /// The size of the hash table. Any size works; one below 4 KiB is raised to that.
    pub const fn hash_bytes(mut self, bytes: usize) -> SearcherOptions {
        self.hash_bytes = bytes;
        self
    }

    /// The size of the hash table in MiB.
    pub const fn hash_mb(self, mebibytes: usize) -> SearcherOptions {
        self.hash_bytes(mebibytes.saturating_mul(1 << 20))
    }

    /// A table in step with a search of that many empty squares within `limits`, up to the default
    /// size. For a searcher that lasts for one search, a larger table costs more time than it saves.
    ///
    /// ```
    /// use othello::{Limits, Searcher, SearcherOptions};
    ///
    /// let searcher = Searcher::with_options(SearcherOptions::new().hash_for(12, Limits::new()))?;
    /// assert!(searcher.hash_bytes() <= 64 << 10);
    /// # Ok::<(), othello::SearcherError>(())
    /// ```
    pub fn hash_for(self, empties: u32, limits: Limits) -> SearcherOptions {
        self.hash_bytes(useful_hash_bytes(empties, limits))
    }

    /// Forces a kernel.
    pub const fn kernel(mut self, kernel: Kernel) -> SearcherOptions {
        self.kernel = Some(kernel);
        self
    }
}

impl Default for SearcherOptions {
    fn default() -> SearcherOptions {
        SearcherOptions::new()
    }
}

/// Why a [`Searcher`](crate::Searcher) could not be built.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum SearcherError {
    /// The number of threads is out of range.
    #[error("cannot search on {0} threads: choose from 1 to {most}", most = SearcherOptions::MAX_THREADS)]
    Threads(usize),
    /// A table of this many bytes could not be allocated.
    #[error("not enough memory for a table of {0} bytes")]
    OutOfMemory(usize),
    /// The kernel cannot run here.
    #[error(transparent)]
    Kernel(#[from] KernelError),
}
