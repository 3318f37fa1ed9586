//! The flags that set up a searcher.

use anyhow::{Context, Result};
use othello::{Kernel, KernelError, Searcher, SearcherOptions};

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
        let all_cores =
            || std::thread::available_parallelism().map_or(1, usize::from).min(SearcherOptions::MAX_THREADS);
        let options = SearcherOptions::new()
            .threads(self.threads.unwrap_or_else(all_cores))
            .table_mb(self.hash_mb)
            .kernel(self.kernel.unwrap_or_else(Kernel::active));
        Ok(Searcher::with_options(options)?)
    }
}

/// The library passes over a kernel that it cannot use; a command says so.
pub fn check_forced_kernel() -> Result<()> {
    let Some(name) = std::env::var("OTHELLO_KERNEL").ok().filter(|name| !name.is_empty()) else { return Ok(()) };
    let check = |kernel| if kernel == Kernel::active() { Ok(()) } else { Err(KernelError::Unsupported(kernel)) };
    name.parse().and_then(check).with_context(|| format!("OTHELLO_KERNEL={name}"))
}
