//! Many games that move in step, for training an agent. [`Mcts`] searches them with your own model.
//!
//! ```
//! use othello::{Position, batch::Batch};
//!
//! let mut batch = Batch::new(vec![Position::START; 100], 7)?;
//! let mut finished = 0;
//! for _ in 0..70 {
//!     let actions = batch.random_actions();
//!     finished += batch.step(&actions)?.iter().flatten().count();
//! }
//! assert!(finished >= 100);
//! # Ok::<(), othello::batch::BatchError>(())
//! ```

mod choosing;
mod labels;
mod mcts;
mod planes;
mod selecting;
mod stepping;
#[cfg(test)]
mod tests;
mod trajectories;

use std::vec::Vec;

pub use labels::LabelError;
pub use mcts::{Decision, Mcts, Method, ModelError, Prediction, Tree};
pub use planes::{action_mask, from_observation, observation};
pub use trajectories::{Row, SelfPlayGame, rows};

use crate::{
    board::{Bitboard, Color, kernel::lanes::MAX_WIDTH},
    rules::{IllegalMove, Position},
};

/// The action that passes. The others are squares.
const PASS: u8 = 64;

/// Games that each make one move in every [`step`](Self::step). An action is a
/// [`Move::index`](crate::Move::index).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Batch {
    starts: Vec<Position>,
    turns: Vec<Color>,
    // These three are padded with empty boards to fill the last vector register.
    movers: Vec<u64>,
    opponents: Vec<u64>,
    legal: Vec<u64>,
    seed: u64,
    auto_reset: bool,
}

/// Why a [`Batch`] refused something. A refusal changes no game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum BatchError {
    /// The list has the wrong length.
    #[error("expected one item for each of the {games} games, not {given}")]
    Length {
        /// The size of the batch.
        games: usize,
        /// The length of the list.
        given: usize,
    },
    /// The game with this index has an action above 64.
    #[error("game {0}: an action is a number from 0 to 64")]
    NoSuchAction(usize),
    /// An action breaks the rules.
    #[error("game {game}: {reason}")]
    Illegal {
        /// The first game with such an action.
        game: usize,
        /// Why it is not legal.
        reason: IllegalMove,
    },
    /// The game with this index would be over before its first move.
    #[error("game {0}: neither side can move in the position")]
    Finished(usize),
    /// No game has this index.
    #[error("the batch has no game {0}")]
    NoSuchGame(usize),
}

impl Batch {
    /// One game for each of `starts`. A game that ends begins again from its own start.
    ///
    /// ```
    /// # use othello::{Position, Square, batch::Batch};
    /// let after_f5 = Position::START.play(Square::F5)?;
    /// let batch = Batch::new(vec![Position::START, after_f5], 0)?;
    /// assert_eq!(batch.position(1), Some(after_f5));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If a start is a finished game.
    pub fn new(starts: Vec<Position>, seed: u64) -> Result<Batch, BatchError> {
        check_playable(&starts)?;
        Ok(Batch { auto_reset: true, ..Batch::from_positions(starts, seed) })
    }

    /// One game on each position, which may be a finished one, [`without_auto_reset`](Self::without_auto_reset).
    pub fn from_positions(positions: Vec<Position>, seed: u64) -> Batch {
        let mut batch = Batch::blank(positions, seed);
        batch.reset();
        batch
    }

    /// Its games are yet to be put on any position.
    fn blank(starts: Vec<Position>, seed: u64) -> Batch {
        let masks = || std::vec![0; starts.len().next_multiple_of(MAX_WIDTH)];
        let turns = std::vec![Color::Black; starts.len()];
        Batch { movers: masks(), opponents: masks(), legal: masks(), turns, starts, seed, auto_reset: false }
    }

    /// Makes a game that ends stay on its last position, where its only action is a pass that does
    /// nothing.
    ///
    /// ```
    /// # use othello::{Position, batch::Batch};
    /// let mut batch = Batch::new(vec![Position::START; 8], 0)?.without_auto_reset();
    /// while !batch.positions().all(|position| position.is_game_over()) {
    ///     let actions = batch.random_actions();
    ///     batch.step(&actions)?;
    /// }
    /// assert_eq!(batch.random_actions(), [64; 8]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn without_auto_reset(self) -> Batch {
        Batch { auto_reset: false, ..self }
    }

    /// Whether a game that ends begins again within the same step.
    pub const fn auto_reset(&self) -> bool {
        self.auto_reset
    }

    /// Where each game begins.
    pub fn starts(&self) -> &[Position] {
        &self.starts
    }

    /// The side to move in each game.
    pub fn turns(&self) -> &[Color] {
        &self.turns
    }

    /// The position of the game with this index, if there is one.
    pub fn position(&self, game: usize) -> Option<Position> {
        let turn = *self.turns.get(game)?;
        let (mover, opponent) = (Bitboard::new(self.movers[game]), Bitboard::new(self.opponents[game]));
        let (black, white) = if turn == Color::Black { (mover, opponent) } else { (opponent, mover) };
        Position::from_discs(black, white, turn).ok()
    }

    /// The position of each game.
    pub fn positions(&self) -> impl Iterator<Item = Position> {
        (0..self.starts.len()).filter_map(|game| self.position(game))
    }

    /// Puts each game on a position. Their starts stay as they are.
    ///
    /// ```
    /// # use othello::{Position, Square, batch::Batch};
    /// let mut batch = Batch::new(vec![Position::START; 2], 0)?;
    /// batch.set_positions(&[Position::START.play(Square::F5)?; 2])?;
    /// batch.reset();
    /// assert_eq!(batch.position(0), Some(Position::START));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the list has the wrong length, or has a finished game while games reset themselves.
    pub fn set_positions(&mut self, positions: &[Position]) -> Result<(), BatchError> {
        self.check_length(positions.len())?;
        if self.auto_reset {
            check_playable(positions)?;
        }
        positions.iter().enumerate().for_each(|(game, &position)| self.put(game, position));
        Ok(())
    }

    /// Puts each game back on its start.
    pub fn reset(&mut self) {
        (0..self.starts.len()).for_each(|game| self.put(game, self.starts[game]));
    }

    /// The seed of the next choice of actions. Each choice replaces it.
    pub const fn seed(&self) -> u64 {
        self.seed
    }

    /// Makes the choices from here on those of a new batch with this seed.
    pub const fn set_seed(&mut self, seed: u64) {
        self.seed = seed;
    }

    fn put(&mut self, game: usize, position: Position) {
        self.movers[game] = position.view().mover;
        self.opponents[game] = position.view().opponent;
        self.legal[game] = position.legal_mask().bits();
        self.turns[game] = position.turn();
    }

    fn check_length(&self, given: usize) -> Result<(), BatchError> {
        let games = self.starts.len();
        if given == games { Ok(()) } else { Err(BatchError::Length { games, given }) }
    }
}

fn check_playable(positions: &[Position]) -> Result<(), BatchError> {
    positions.iter().position(|position| position.is_game_over()).map_or(Ok(()), |game| Err(BatchError::Finished(game)))
}
