//! The flags that set up a searcher.

use anyhow::{Context, Result, ensure};
use othello::{Kernel, KernelError, Searcher, SearcherError, SearcherOptions};

#[derive(clap::Args, Clone)]
pub struct EngineOptions {
    /// Threads to search on [default: all cores]
    #[arg(long, value_name = "N")]
    threads: Option<usize>,
    /// Size of the hash table in MiB
    #[arg(long, value_name = "MIB", default_value_t = 64)]
    hash_mb: usize,
    /// Force a kernel: portable, avx2, avx512 or neon [default: the fastest here]
    #[arg(long)]
    kernel: Option<Kernel>,
}

impl EngineOptions {
    pub fn searcher(&self) -> Result<Searcher> {
        self.searcher_on(self.threads())
    }

    /// Searchers of one thread each, every one with a table of its own.
    pub fn searcher_for_each_thread(&self) -> Result<Vec<Searcher>> {
        let threads = self.threads();
        ensure!((1..=SearcherOptions::MAX_THREADS).contains(&threads), SearcherError::Threads(threads));
        (0..threads).map(|_| self.searcher_on(1)).collect()
    }

    fn threads(&self) -> usize {
        let all_cores =
            || std::thread::available_parallelism().map_or(1, usize::from).min(SearcherOptions::MAX_THREADS);
        self.threads.unwrap_or_else(all_cores)
    }

    fn searcher_on(&self, threads: usize) -> Result<Searcher> {
        let kernel = self.kernel.unwrap_or_else(Kernel::active);
        Ok(Searcher::with_options(SearcherOptions::new().threads(threads).hash_mb(self.hash_mb).kernel(kernel))?)
    }
}

/// The library passes over a kernel that it cannot use; a command says so.
pub fn check_forced_kernel() -> Result<()> {
    let Some(name) = std::env::var("OTHELLO_KERNEL").ok().filter(|name| !name.is_empty()) else { return Ok(()) };
    let check = |kernel| if kernel == Kernel::active() { Ok(()) } else { Err(KernelError::Unsupported(kernel)) };
    name.parse().and_then(check).with_context(|| format!("OTHELLO_KERNEL={name}"))
}
