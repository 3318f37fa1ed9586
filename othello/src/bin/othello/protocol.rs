//! `othello nboard` and `othello gtp`

use std::{io, path::PathBuf};

use anyhow::Result;
use othello::{Book, Level, Opponent, protocol::Engine};

use crate::{engine_options::EngineOptions, input::load_book, limit_options::LimitOptions};

#[derive(clap::Args)]
#[command(after_help = "The other program's depth and clock can only lower the limits. Without any, the depth is 12.")]
pub struct Arguments {
    /// Play a tier's moves instead of searching: beginner, casual, club, strong or master, or a level
    #[arg(long)]
    tier: Option<Opponent>,
    /// Play a level's moves instead of searching: 1 to 20
    #[arg(long, value_name = "N", conflicts_with = "tier")]
    level: Option<Level>,
    /// Picks the moves of the book, a tier or a level
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Use this book, ours or Edax's [default: the embedded one]
    #[arg(long, value_name = "FILE")]
    book: Option<PathBuf>,
    /// Search every move
    #[arg(long, conflicts_with = "book")]
    no_book: bool,
    #[command(flatten)]
    limits: LimitOptions,
    #[command(flatten)]
    engine: EngineOptions,
}

impl Arguments {
    fn engine(&self) -> Result<Engine> {
        let LimitOptions { depth, nodes, time } = self.limits;
        let book = self.book.as_deref().map_or(Ok(Book::embedded()), load_book)?;
        let engine = Engine::new(self.engine.searcher()?);
        let engine = if self.no_book { engine.without_book() } else { engine.with_book(book, self.seed) };
        let opponent = self.tier.or(self.level.map(Opponent::Level));
        let engine = opponent.into_iter().fold(engine, |engine, opponent| engine.with_opponent(opponent, self.seed));
        let engine = depth.into_iter().fold(engine, Engine::with_depth);
        let engine = nodes.into_iter().fold(engine, Engine::with_nodes);
        Ok(time.into_iter().fold(engine, Engine::with_time))
    }
}

pub fn run_nboard(arguments: Arguments) -> Result<()> {
    Ok(arguments.engine()?.run_nboard(io::stdin(), io::stdout())?)
}

pub fn run_gtp(arguments: Arguments) -> Result<()> {
    Ok(arguments.engine()?.run_gtp(io::stdin(), io::stdout())?)
}
