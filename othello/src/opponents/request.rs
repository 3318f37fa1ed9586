//! The computer's thinking as plain data, so that it can be done anywhere.

use super::{Opponent, TierError};
use crate::rules::{Move, Position};

/// All that is needed to find the computer's move: a position, an opponent and a seed.
///
/// To think in another process or a Web Worker, send those three across and the move back.
///
/// ```
/// use othello::{Answer, Color, Match, Request, Tier};
///
/// let mut game = Match::against(Tier::Club, Color::White);
/// let request = game.request().expect("the computer has Black");
///
/// let elsewhere = Request::with_opponent(request.position(), request.opponent(), request.seed());
/// let mv = elsewhere.answer()?.chosen_move();
///
/// game.accept(Answer::new(request, mv))?;
/// assert_eq!(game.move_count(), 1);
/// # Ok::<(), othello::MatchError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Request {
    position: Position,
    opponent: Opponent,
    seed: u64,
}

impl Request {
    /// Puts a request together from its parts.
    pub fn with_opponent(position: Position, opponent: impl Into<Opponent>, seed: u64) -> Request {
        Request { position, opponent: opponent.into(), seed }
    }

    /// The position to move in.
    pub const fn position(self) -> Position {
        self.position
    }

    /// The tier or level that is to move.
    pub const fn opponent(self) -> Opponent {
        self.opponent
    }

    /// The seed for [`Opponent::choose`].
    pub const fn seed(self) -> u64 {
        self.seed
    }

    /// Thinks on this thread.
    ///
    /// ```
    /// # use othello::{Position, Request, Tier};
    /// let answer = Request::with_opponent(Position::START, Tier::Casual, 0).answer()?;
    /// assert!(Position::START.is_legal(answer.chosen_move()));
    /// # Ok::<(), othello::TierError>(())
    /// ```
    ///
    /// # Errors
    /// As for [`Opponent::choose`].
    pub fn answer(self) -> Result<Answer, TierError> {
        self.answer_unless(|| false)
    }

    /// Thinks on this thread until `should_stop` returns true.
    ///
    /// # Errors
    /// As for [`Opponent::choose_unless`].
    pub fn answer_unless(self, should_stop: impl FnMut() -> bool) -> Result<Answer, TierError> {
        self.opponent.choose_unless(self.position, self.seed, should_stop).map(|mv| Answer::new(self, mv))
    }
}

/// A move, with the request that it answers. [`Match::accept`](crate::Match::accept) plays it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Answer {
    request: Request,
    chosen_move: Move,
}

impl Answer {
    /// Puts an answer together from its parts.
    pub const fn new(request: Request, chosen_move: Move) -> Answer {
        Answer { request, chosen_move }
    }

    /// What was asked.
    pub const fn request(self) -> Request {
        self.request
    }

    /// The computer's move.
    pub const fn chosen_move(self) -> Move {
        self.chosen_move
    }
}
