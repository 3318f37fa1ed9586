//! Looking moves up in a book.

use alloc::{borrow::Cow, vec::Vec};
use core::fmt;

use crate::{
    dice::Dice,
    eval::DISC,
    rules::{Game, Move, Position},
    search::Score,
};

/// A move that trails the best by no more than this is sound.
const SOUND_LOSS: i32 = DISC / 2;

/// Positions of the opening, with a score for each of their moves. A position is found under any
/// symmetry and order of moves.
///
/// ```
/// # #[cfg(feature = "book")] {
/// use othello::{Book, Position, Square};
///
/// let (book, position) = (Book::embedded(), Position::START.play(Square::F5).unwrap());
/// let moves = book.moves(position);
/// assert_eq!(moves.last().unwrap().mv(), Square::F4.into());
/// assert!(position.is_legal(book.choose(position, 7).unwrap()));
/// # }
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Book {
    /// A whole file, which is known to be sound.
    pub(super) bytes: Cow<'static, [u8]>,
}

/// A move with its score in a [`Book`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct BookMove {
    pub(crate) mv: Move,
    pub(crate) score: Score,
    pub(crate) stays_in_book: bool,
}

impl BookMove {
    /// The move, in the orientation of the position that was asked about.
    pub const fn mv(self) -> Move {
        self.mv
    }

    /// The expected final margin for the side that plays it.
    pub const fn score(self) -> Score {
        self.score
    }

    /// Whether the book has the position after it. Otherwise the score is that of one search, which
    /// for a plainly bad move was a shallow one.
    pub const fn stays_in_book(self) -> bool {
        self.stays_in_book
    }
}

impl Book {
    /// The book that comes with the engine. It takes no time or memory to open.
    #[cfg(feature = "book")]
    pub const fn embedded() -> Book {
        static FILE: &[u8] = include_bytes!("../../book/openings.book");
        Book { bytes: Cow::Borrowed(FILE) }
    }

    /// Whether it has the position.
    pub fn contains(&self, position: Position) -> bool {
        self.scores(position.view().canonical().0).is_some()
    }

    /// Every legal move, best first, or none if the book lacks the position.
    pub fn moves(&self, position: Position) -> Vec<BookMove> {
        let (canonical, symmetry) = position.view().canonical();
        let scored = position.transform(symmetry).legal_moves().zip(self.scores(canonical).into_iter().flatten());
        let book_move = |(mv, score): (Move, Score)| {
            let mv = mv.transform(symmetry.inverse());
            BookMove { mv, score, stays_in_book: self.contains(position.play_unchecked(mv)) }
        };
        let mut moves: Vec<BookMove> = scored.map(book_move).collect();
        moves.sort_by_key(|found| (-found.score, found.mv));
        moves
    }

    /// A move within half a disc of the best, or `None` if the book lacks the position. The seed picks
    /// among them, alike on every platform, and one seed serves for a whole game.
    pub fn choose(&self, position: Position, seed: u64) -> Option<Move> {
        let moves = self.moves(position);
        let least = moves.first()?.score.parts() - SOUND_LOSS;
        let sound = moves.partition_point(|found| found.score.parts() >= least);
        Some(moves[Dice::for_position(position, seed).roll(sound as u32) as usize].mv)
    }

    /// The index in [`Game::moves`] of the first move that is no book move, if there is one. A book
    /// move leads from one of the book's positions to another.
    pub fn exit(&self, game: &Game) -> Option<usize> {
        game.history().position(|(position, mv)| !self.has_move(position, mv))
    }

    pub(crate) fn has_move(&self, position: Position, mv: Move) -> bool {
        self.contains(position) && self.contains(position.play_unchecked(mv))
    }

    /// The embedded book, if this build has it.
    pub(crate) const fn of_this_build() -> Option<Book> {
        #[cfg(feature = "book")]
        return Some(Book::embedded());
        #[cfg(not(feature = "book"))]
        None
    }
}

impl fmt::Debug for Book {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Book").field("positions", &self.len()).finish_non_exhaustive()
    }
}
