//! Looking moves up in a book.

use alloc::vec::Vec;
use core::fmt;

use super::{
    book_bytes::Book,
    findings::{Finding, best_first},
};
use crate::{
    board::{Bitboard, Color, Discs},
    dice::Dice,
    eval::DISC,
    rules::{Game, Move, Position},
    search::Score,
};

/// A move that trails the best by no more than this is sound.
const SOUND_LOSS: i32 = DISC / 2;

/// A move with its score in a [`Book`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct BookMove {
    pub(crate) mv: Move,
    pub(crate) score: Score,
    pub(crate) stays_in_book: bool,
    pub(crate) error: Score,
    pub(crate) depth: u32,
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

    /// The true margin lies within this many discs of the score nine times in ten. It is 0 for an exact score.
    pub const fn error(self) -> f32 {
        self.error.discs()
    }

    /// Whether the score is the margin after perfect play.
    pub const fn is_exact(self) -> bool {
        self.error.parts() == 0
    }

    /// How many discs ahead the score looks. A plainly bad move gets a shallower search.
    pub const fn depth(self) -> u32 {
        self.depth
    }

    /// Whether the book has the position after it.
    pub const fn stays_in_book(self) -> bool {
        self.stays_in_book
    }
}

impl Book {
    /// The book that comes with the engine. It takes no time or memory to open.
    #[cfg(feature = "book")]
    pub const fn embedded() -> Book {
        static FILE: &[u8] = include_bytes!("../../book/openings.book");
        Book { bytes: alloc::borrow::Cow::Borrowed(FILE) }
    }

    /// Whether it has the position.
    pub fn contains(&self, position: Position) -> bool {
        self.has(position.view().canonical().0)
    }

    /// Its positions, each in one of its orientations. A book knows no colours, so Black is to move
    /// where the number of discs is even.
    pub fn positions(&self) -> impl ExactSizeIterator<Item = Position> {
        self.boards().map(|Discs { mover, opponent }| {
            let turn = Color::ALL[(mover | opponent).count_ones() as usize % 2];
            let [black, white] = if turn == Color::Black { [mover, opponent] } else { [opponent, mover] };
            Position::from_discs(Bitboard::new(black), Bitboard::new(white), turn).unwrap_or_default()
        })
    }

    /// Every legal move, best first, or none if the book lacks the position. Edax's books score only the better moves.
    pub fn moves(&self, position: Position) -> Vec<BookMove> {
        let (findings, empties) = (self.findings(position.view().canonical().0), position.empty_mask().count());
        let book_move = |(mv, found): (Move, Finding)| BookMove {
            mv,
            score: found.score,
            stays_in_book: self.contains(position.play_unchecked(mv)),
            error: found.error(empties),
            depth: found.depth.into(),
        };
        best_first(position, &findings.unwrap_or_default()).into_iter().map(book_move).collect()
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
