//! Makes the embedded weights from self-play.

mod export;
mod fit;
mod import;
mod model;
mod probcut;
mod run;
mod samples;
mod schedule;
mod self_play;
mod store;
mod tree;

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::Parser;

use crate::{
    run::Run,
    schedule::{FIRST_REFINING_ROUND, ROUNDS},
    store::Store,
};

/// Makes the embedded weights from self-play. Stop it at any moment; the same command resumes.
#[derive(Parser)]
struct Arguments {
    /// Where the games and each round's results are kept
    #[arg(long, default_value = "target/training")]
    folder: PathBuf,
    /// Where the finished weights go
    #[arg(long, default_value = "othello/weights/network.bin")]
    out: PathBuf,
    /// Refine these weights, and skip the rounds that start from nothing
    #[arg(long)]
    start: Option<PathBuf>,
    /// Stop after this many rounds
    #[arg(long, default_value_t = ROUNDS.len())]
    rounds: usize,
    /// Threads for self-play [default: all cores]
    #[arg(long)]
    threads: Option<usize>,
}

fn main() -> Result<()> {
    let arguments = Arguments::parse();
    let rounds = ROUNDS.get(..arguments.rounds).filter(|rounds| !rounds.is_empty());
    let rounds = rounds.with_context(|| format!("--rounds must be from 1 to {}", ROUNDS.len()))?;
    rayon::ThreadPoolBuilder::new().num_threads(arguments.threads.unwrap_or(0)).build_global()?;

    let first = if arguments.start.is_some() { FIRST_REFINING_ROUND } else { 0 };
    ensure!(rounds.len() > first, "with --start, --rounds must be over {first}");
    let run = Run { store: Store::open(&arguments.folder)?, rounds, first, probcut_positions: 3000 };
    if let Some(path) = &arguments.start {
        run.start_from(&store::read(path)?).with_context(|| format!("cannot start from {}", path.display()))?;
    }
    store::write(&arguments.out, &run.complete()?)?;
    eprintln!("wrote {}", arguments.out.display());
    Ok(())
}
