//! The flags that set up a searcher.

use anyhow::{Context, Result, ensure};
use othello::{Kernel, KernelError, Searcher, SearcherError, SearcherOptions};

#[derive(clap::Args, Clone)]
pub struct EngineOptions {
    /// Threads to search on [default: all cores]
    #[arg(long, value_name = "N")]
    threads: Option<usize>,
    /// Size of the hash table in MiB. Without it, a review takes no more than its limits can use [default: 64]
    #[arg(long, value_name = "MIB")]
    hash_mb: Option<usize>,
    /// Force a kernel: portable, avx2, avx512 or neon [default: the fastest here]
    #[arg(long)]
    kernel: Option<Kernel>,
}

impl EngineOptions {
    pub fn searcher(&self) -> Result<Searcher> {
        self.searcher_from(SearcherOptions::new())
    }

    /// A searcher with the table of `defaults`, unless a flag gives its size.
    pub fn searcher_from(&self, defaults: SearcherOptions) -> Result<Searcher> {
        self.build(defaults.threads(self.threads()))
    }

    /// Searchers of one thread each, every one with a table of its own.
    pub fn searcher_for_each_thread(&self, defaults: SearcherOptions) -> Result<Vec<Searcher>> {
        let threads = self.threads();
        ensure!((1..=SearcherOptions::MAX_THREADS).contains(&threads), SearcherError::Threads(threads));
        (0..threads).map(|_| self.build(defaults.threads(1))).collect()
    }

    fn threads(&self) -> usize {
        let all_cores =
            || std::thread::available_parallelism().map_or(1, usize::from).min(SearcherOptions::MAX_THREADS);
        self.threads.unwrap_or_else(all_cores)
    }

    fn build(&self, options: SearcherOptions) -> Result<Searcher> {
        let options = self.hash_mb.map_or(options, |mebibytes| options.hash_mb(mebibytes));
        Ok(Searcher::with_options(options.kernel(self.kernel.unwrap_or_else(Kernel::active)))?)
    }
}

/// The library passes over a kernel that it cannot use; a command says so.
pub fn check_forced_kernel() -> Result<()> {
    let Some(name) = std::env::var("OTHELLO_KERNEL").ok().filter(|name| !name.is_empty()) else { return Ok(()) };
    let check = |kernel| if kernel == Kernel::active() { Ok(()) } else { Err(KernelError::Unsupported(kernel)) };
    name.parse().and_then(check).with_context(|| format!("OTHELLO_KERNEL={name}"))
}
