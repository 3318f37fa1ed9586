//! The rules, for a whole game.

use std::fmt;

use macros::{export, object};

use super::position::board;
use crate::{
    control::Shared,
    error::Result,
    values::{Color, GameRecord, Move, Outcome, Position, list, squares},
};

/// A start and the moves since, with undo and redo. It has no players: for those, use `Match`.
#[object(text)]
pub struct Game(pub(crate) Shared<engine::Game>);

#[export]
impl Game {
    /// A game from a set-up position.
    pub fn from_position(start: Position) -> Result<Self> {
        Ok(Game(Shared::new(engine::Game::from_position(start.read()?))))
    }

    /// The main line of a record.
    pub fn from_record(record: GameRecord) -> Result<Self> {
        Ok(Game(Shared::new(record.game()?)))
    }

    /// An independent copy, with the undone moves.
    pub fn copy(&self) -> Self {
        Game(Shared::new(self.0.lock().clone()))
    }

    /// Plays a move, and returns the discs that it flipped. A blocked side passes first if the square is the other's.
    pub fn play(&self, r#move: Move) -> Result<Vec<Move>> {
        Ok(squares(self.0.lock().play_after_any_pass(r#move.read())?))
    }

    /// Takes back the last move, which may be a pass, and returns it. Null at the start.
    pub fn undo(&self) -> Option<Move> {
        self.0.lock().undo().map(Into::into)
    }

    /// Plays the last undone move again, and returns it. Null if there is none.
    pub fn redo(&self) -> Option<Move> {
        self.0.lock().redo().map(Into::into)
    }

    /// The position before the first move.
    pub fn start(&self) -> Position {
        self.0.lock().start().into()
    }

    /// The position now.
    pub fn position(&self) -> Position {
        self.0.lock().position().into()
    }

    /// The side to move.
    pub fn turn(&self) -> Color {
        self.0.lock().position().turn().into()
    }

    /// The 64 squares row by row, from a1 to h8. An empty one is null.
    pub fn board(&self) -> Vec<Option<Color>> {
        board(self.0.lock().position())
    }

    /// A blocked side has only a pass, and a finished game has none.
    pub fn legal_moves(&self) -> Vec<Move> {
        self.0.lock().position().legal_moves().map(Into::into).collect()
    }

    /// Whether neither side can move.
    pub fn is_game_over(&self) -> bool {
        self.0.lock().position().is_game_over()
    }

    /// The result, or null until the game is over.
    pub fn outcome(&self) -> Option<Outcome> {
        self.0.lock().position().outcome().map(Into::into)
    }

    /// The moves so far, passes included.
    pub fn moves(&self) -> Vec<Move> {
        list(self.0.lock().moves())
    }

    /// The moves that `redo` would play, in that order.
    pub fn undone_moves(&self) -> Vec<Move> {
        list(self.0.lock().undone_moves())
    }

    /// The moves so far as one text, without passes.
    pub fn transcript(&self) -> String {
        self.0.lock().transcript().to_string()
    }

    /// The name of the last named opening that the game has reached, such as `Tiger`, or null.
    pub fn opening(&self) -> Option<String> {
        engine::Opening::of(&self.0.lock()).map(|opening| opening.name().into())
    }

    /// The game as a record, to review or to write.
    pub fn record(&self) -> GameRecord {
        GameRecord::plain(&self.0.lock().clone().into())
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.lock().fmt(f)
    }
}

/// The key of a named opening, such as `rose-bill`, which never changes.
#[export]
pub fn opening_id(name: String) -> Result<String> {
    Ok(name.parse::<engine::Opening>()?.id().into())
}
