use core::{
    fmt,
    hash::{Hash, Hasher},
};

use arrayvec::ArrayVec;

use super::{IllegalMove, Move, Position};
use crate::board::{Bitboard, Square, Symmetry};

/// At most 64 discs are placed, and at most one pass comes before each.
const MAX_PLIES: usize = 128;

/// A starting position and the moves from it, with unlimited undo and redo. It never allocates.
///
/// Two games are equal when their start and their moves up to now are; undone moves do not count.
///
/// ```
/// use othello::{Game, Square};
///
/// let mut game: Game = "f5d6c3".parse()?;
/// game.play(Square::D3)?;
/// game.undo();
/// assert_eq!(game.transcript().to_string(), "f5d6c3");
/// assert_eq!(game.redo(), Some(Square::D3.into()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Game {
    start: Position,
    position: Position,
    /// The moves played, then those that can be redone.
    line: ArrayVec<Move, MAX_PLIES>,
    played: usize,
    /// What the move on each square flipped; a square is played at most once.
    flips: [Bitboard; 64],
}

impl Game {
    /// A game from the standard start.
    pub const fn new() -> Game {
        Game::from_position(Position::START)
    }

    /// A game from a set-up position.
    pub const fn from_position(start: Position) -> Game {
        Game { start, position: start, line: ArrayVec::new_const(), played: 0, flips: [Bitboard::EMPTY; 64] }
    }

    /// The position before the first move.
    pub const fn start(&self) -> Position {
        self.start
    }

    /// The position now.
    pub const fn position(&self) -> Position {
        self.position
    }

    /// The moves from the start to now, passes included.
    pub fn moves(&self) -> &[Move] {
        &self.line[..self.played]
    }

    /// The moves that [`redo`](Self::redo) would play, in that order.
    pub fn undone_moves(&self) -> &[Move] {
        &self.line[self.played..]
    }

    /// Each move so far, with the position that it was played in.
    ///
    /// ```
    /// use othello::{Color, Game, Square};
    ///
    /// let (position, mv) = "f5d6".parse::<Game>()?.history().last().unwrap();
    /// assert_eq!((position.turn(), mv), (Color::White, Square::D6.into()));
    /// # Ok::<(), othello::TranscriptError>(())
    /// ```
    pub fn history(&self) -> impl Iterator<Item = (Position, Move)> {
        self.moves().iter().scan(self.start, |position, &mv| {
            let before = *position;
            *position = mv.square().map_or(before.passed(), |square| before.placed(square, self.flips[square.slot()]));
            Some((before, mv))
        })
    }

    /// Every position from the start to now.
    pub(crate) fn positions(&self) -> impl Iterator<Item = Position> {
        self.history().map(|(position, _)| position).chain([self.position])
    }

    /// The same game on a board turned or mirrored by `symmetry`, undone moves included. Four of the
    /// eight leave the standard start as it is.
    ///
    /// ```
    /// use othello::{Game, Symmetry};
    ///
    /// assert_eq!("f5d6c3".parse::<Game>()?.transform(Symmetry::Rotate180), "c4e3f6".parse()?);
    /// # Ok::<(), othello::TranscriptError>(())
    /// ```
    #[must_use]
    pub fn transform(&self, symmetry: Symmetry) -> Game {
        let flips_at = |square: Square| self.flips[square.transform(symmetry.inverse()).slot()].transform(symmetry);
        Game {
            start: self.start.transform(symmetry),
            position: self.position.transform(symmetry),
            line: self.line.iter().map(|mv| mv.transform(symmetry)).collect(),
            played: self.played,
            flips: Square::ALL.map(flips_at),
        }
    }

    /// Plays a move and forgets the undone ones. Returns the discs that it flipped.
    ///
    /// # Errors
    /// If the move is not legal. The game is then unchanged.
    pub fn play(&mut self, mv: impl Into<Move>) -> Result<Bitboard, IllegalMove> {
        let mv = mv.into();
        let next = self.position.play(mv)?;
        self.line.truncate(self.played);
        self.line.push(mv);
        Ok(self.advance(mv, next))
    }

    /// Like [`play`](Self::play), but a blocked side passes first if `mv` is the other side's
    /// square. This is how most records, which leave passes out, are replayed.
    ///
    /// ```
    /// use othello::{Game, Move, Square};
    ///
    /// let mut game: Game = "e6f6d3e7e8d8g7f8".parse()?;
    /// game.play_after_any_pass(Square::E3)?;
    /// assert_eq!(game.moves()[8..], [Move::Pass, Square::E3.into()]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the move is not legal. The game is then unchanged.
    pub fn play_after_any_pass(&mut self, mv: impl Into<Move>) -> Result<Bitboard, IllegalMove> {
        let mv = mv.into();
        match self.play(mv) {
            Err(IllegalMove::MustPass) => {
                self.position.passed().play(mv)?;
                self.play(Move::Pass)?;
                self.play(mv)
            }
            played => played,
        }
    }

    /// Takes back the last move, which may be a pass, and returns it. `None` at the start.
    pub fn undo(&mut self) -> Option<Move> {
        let mv = *self.moves().last()?;
        self.played -= 1;
        self.position = match mv {
            Move::Place(square) => self.position.unplaced(square, self.flips[square.slot()]),
            Move::Pass => self.position.passed(),
        };
        Some(mv)
    }

    /// Plays the last undone move again, and returns it. `None` if there is none.
    pub fn redo(&mut self) -> Option<Move> {
        let mv = *self.undone_moves().first()?;
        self.advance(mv, self.position.play_unchecked(mv));
        Some(mv)
    }

    fn advance(&mut self, mv: Move, next: Position) -> Bitboard {
        let flips = Bitboard::new(self.position.view().opponent ^ next.view().mover);
        if let Move::Place(square) = mv {
            self.flips[square.slot()] = flips;
        }
        self.position = next;
        self.played += 1;
        flips
    }
}

impl Default for Game {
    fn default() -> Game {
        Game::new()
    }
}

impl PartialEq for Game {
    fn eq(&self, other: &Game) -> bool {
        (self.start, self.moves()) == (other.start, other.moves())
    }
}

impl Eq for Game {}

impl Hash for Game {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.start, self.moves()).hash(state);
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Game")
            .field("start", &self.start)
            .field("moves", &self.moves())
            .field("undone_moves", &self.undone_moves())
            .finish()
    }
}
