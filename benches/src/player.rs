//! The sides of a match.

use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use othello::{Accuracy, Limits, Move, Opponent, Position, SearchResult, Searcher};

use crate::nboard::Engine;

enum Mind {
    Opponent(Opponent),
    Searcher { searcher: Searcher, limits: Limits, on_opponents_clock: bool },
    Engine(Engine),
}

/// A tier, a level, our searcher or another engine, with its clock.
pub struct Player {
    mind: Mind,
    /// The time taken by all its moves.
    pub thinking: Duration,
    /// How many moves it has chosen. Forced moves are played for it.
    pub moves: u32,
}

impl Player {
    /// Reads a tier's name, `level7`, `search:LIMIT,…` or `nboard:DEPTH:COMMAND`.
    pub fn new(description: &str) -> Result<Player> {
        let mind = match description.split_once(':') {
            None => Mind::Opponent(description.parse()?),
            Some(("search", limits)) => searcher(limits)?,
            Some(("nboard", rest)) => {
                let (depth, command) = rest.split_once(':').context("expected nboard:DEPTH:COMMAND")?;
                Mind::Engine(Engine::start(command, depth.parse().context("the depth is not a number")?)?)
            }
            Some((kind, _)) => bail!("{kind:?} is not a kind of player: expected a tier, a level, search or nboard"),
        };
        Ok(Player { mind, thinking: Duration::ZERO, moves: 0 })
    }

    /// Chooses a move, and adds the time to the player's clock.
    pub fn choose(&mut self, position: Position, seed: u64, opponents_thinking: Duration) -> Result<Move> {
        if let Mind::Engine(engine) = &mut self.mind {
            engine.set_position(position)?;
        }
        let started = Instant::now();
        let mv = match &mut self.mind {
            Mind::Opponent(opponent) => opponent.choose(position, seed)?,
            Mind::Engine(engine) => engine.go()?,
            Mind::Searcher { searcher, limits, on_opponents_clock } => {
                let result = match on_opponents_clock {
                    true => {
                        search_on_clock(searcher, position, *limits, opponents_thinking.saturating_sub(self.thinking))
                    }
                    false => searcher.search(position, *limits),
                };
                result.best_move().context("the game is over")?
            }
        };
        self.thinking += started.elapsed();
        self.moves += 1;
        Ok(mv)
    }
}

/// Spends a small part of the time in hand: less once the game looks decided, and more where its
/// end comes within reach. Only the winner counts, so that is all it proves.
fn search_on_clock(searcher: &mut Searcher, position: Position, limits: Limits, in_hand: Duration) -> SearchResult {
    const DECIDED_DISCS: f32 = 7.0;
    let aim = in_hand / if position.empty_mask().count() <= 26 { 25 } else { 50 };
    let quick = searcher.search(position, limits.win_draw_loss().soft_time(aim / 8).time(aim));
    if quick.accuracy() != Accuracy::Estimate || quick.score().discs().abs() > DECIDED_DISCS {
        return quick;
    }
    searcher.search(position, limits.win_draw_loss().soft_time(aim).time(4 * aim))
}

fn searcher(description: &str) -> Result<Mind> {
    let (mut limits, mut on_opponents_clock) = (Limits::new(), false);
    for limit in description.split(',') {
        let not_a_number = || format!("{limit:?} needs a whole number");
        match limit.split_once('=') {
            Some(("depth", depth)) => limits = limits.depth(depth.parse().with_context(not_a_number)?),
            Some(("nodes", nodes)) => limits = limits.nodes(nodes.parse().with_context(not_a_number)?),
            Some(("ms", time)) => limits = limits.time(Duration::from_millis(time.parse().with_context(not_a_number)?)),
            None if limit == "equal-time" => on_opponents_clock = true,
            _ => bail!("{limit:?} is not a limit: expected depth=N, nodes=N, ms=N or equal-time"),
        }
    }
    Ok(Mind::Searcher { searcher: Searcher::new(), limits, on_opponents_clock })
}
