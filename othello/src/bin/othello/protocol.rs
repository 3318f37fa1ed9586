//! `othello nboard` and `othello gtp`

use std::io;

use anyhow::Result;
use othello::{Level, Opponent, Tier, protocol::Engine};

use crate::{engine_options::EngineOptions, limit_options::LimitOptions};

#[derive(clap::Args)]
#[command(after_help = "The other program's depth and clock can only lower the limits. Without any, the depth is 12.")]
pub struct Arguments {
    /// Play a tier's moves instead of searching: beginner, casual, club, strong or master
    #[arg(long)]
    tier: Option<Tier>,
    /// Play a level's moves instead of searching: 1 to 20
    #[arg(long, value_name = "N", conflicts_with = "tier")]
    level: Option<Level>,
    /// With --tier or --level, the same seed gives the same moves
    #[arg(long, default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    limits: LimitOptions,
    #[command(flatten)]
    engine: EngineOptions,
}

impl Arguments {
    fn engine(&self) -> Result<Engine> {
        let LimitOptions { depth, nodes, time } = self.limits;
        let engine = Engine::new(self.engine.searcher()?);
        let opponent = self.tier.map(Opponent::Tier).or(self.level.map(Opponent::Level));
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
