//! The sides of a match.

use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use othello::{Move, Opponent, Position, arena::NBoardProgram};

use crate::contender::{Clock, Contender};

enum Kind {
    Opponent(Opponent),
    Searcher(Box<Contender>),
    Engine(NBoardProgram),
}

/// A tier, a level, our searcher or another engine, with the time that it has taken.
pub struct Player {
    kind: Kind,
    /// What is left on its clock in this game, if it has one.
    remaining: Option<Duration>,
    /// The time taken by all its moves.
    pub thinking: Duration,
    /// How many moves it has chosen. Forced moves are played for it.
    pub moves: u32,
    /// The games that it has started.
    pub games: u32,
    /// The games in which its clock ran out. They are played to the end all the same.
    pub oversteps: u32,
}

impl Player {
    /// Reads a tier's name, `level7`, `search:SETTING,…` or `nboard:DEPTH:COMMAND`.
    pub fn new(description: &str) -> Result<Player> {
        let kind = match description.split_once(':') {
            None => Kind::Opponent(description.parse()?),
            Some(("search", settings)) => Kind::Searcher(Box::new(settings.parse()?)),
            Some(("nboard", rest)) => {
                let (depth, command) = rest.split_once(':').context("expected nboard:DEPTH:COMMAND")?;
                let (depth, mut words) =
                    (depth.parse().context("the depth is not a number")?, command.split_whitespace());
                let program = words.next().context("the engine's command is empty")?;
                let engine = NBoardProgram::start(program, words, depth, Duration::MAX, || false);
                Kind::Engine(engine.with_context(|| format!("cannot start {program}"))?)
            }
            Some((kind, _)) => bail!("{kind:?} is not a kind of player: expected a tier, a level, search or nboard"),
        };
        Ok(Player { kind, remaining: None, thinking: Duration::ZERO, moves: 0, games: 0, oversteps: 0 })
    }

    /// The mean time of its games so far.
    pub fn time_a_game(&self) -> Duration {
        self.thinking / self.games.max(1)
    }

    /// Sets its clock, if it has one, and empties its table, which would otherwise learn an opening that recurs.
    pub fn start_game(&mut self, opponents_time_a_game: Duration) {
        self.games += 1;
        if let Kind::Searcher(contender) = &mut self.kind {
            contender.searcher().clear();
            self.remaining = contender.clock.map(|clock| match clock {
                Clock::Fixed(time) => time,
                Clock::Opponents => opponents_time_a_game,
            });
        }
    }

    /// Chooses a move, and takes the time off its clock.
    pub fn choose(&mut self, position: Position, seed: u64) -> Result<Move> {
        if let Kind::Engine(engine) = &mut self.kind {
            engine.set_position(position, || false)?;
        }
        let started = Instant::now();
        let mv = match &mut self.kind {
            Kind::Opponent(opponent) => opponent.choose(position, seed)?,
            Kind::Engine(engine) => engine.go(|| false)?,
            Kind::Searcher(contender) => {
                let limits = contender.limits;
                let limits = self.remaining.map_or(limits, |remaining| limits.clock(remaining, Duration::ZERO));
                let from_book = contender.book.as_ref().and_then(|book| book.choose(position, seed));
                from_book.or_else(|| contender.search(position, limits).best_move()).context("the game is over")?
            }
        };
        let taken = started.elapsed();
        if let Some(remaining) = &mut self.remaining {
            self.oversteps += u32::from(!remaining.is_zero() && taken >= *remaining);
            *remaining = remaining.saturating_sub(taken);
        }
        self.thinking += taken;
        self.moves += 1;
        Ok(mv)
    }
}
