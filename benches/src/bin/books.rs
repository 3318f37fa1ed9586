//! Measures how the cost of building a book grows with its size.

use std::time::Instant;

use anyhow::Result;
use clap::Parser;
use othello::{BookBuilder, Searcher};

/// Builds a book, and then one of ten times its size, on one thread and saving as a user's build does.
#[derive(Parser)]
struct Arguments {
    /// The positions of the smaller book
    #[arg(long, default_value_t = 1000)]
    positions: usize,
    /// A small depth shows the builder's own work most clearly
    #[arg(long, default_value_t = 10)]
    depth: u32,
}

fn main() -> Result<()> {
    let Arguments { positions, depth } = Arguments::parse();
    let path = std::env::temp_dir().join(format!("othello-bench-{}.book", std::process::id()));
    let seconds = |size: usize| -> Result<f64> {
        let (started, mut builder) = (Instant::now(), BookBuilder::new().depth(depth).saved_in(&path)?);
        builder.grow(&mut Searcher::with_options(builder.searcher_options())?, size, |_| {}, || false)?;
        std::fs::remove_file(&path)?;
        println!("{size} positions in {:.1?}", started.elapsed());
        Ok(started.elapsed().as_secs_f64())
    };
    let (small, large) = (seconds(positions)?, seconds(10 * positions)?);
    println!("ratio {:.1}", large / small);
    Ok(())
}
