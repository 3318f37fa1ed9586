//! Opening books.

use macros::{export, object, value};

use crate::{
    error::Result,
    values::{Move, Position, Seed},
};

/// Positions of the opening, with a score for each of their moves. It never changes.
#[object]
pub struct Book(pub(crate) engine::Book);

/// A move with its score in a book.
#[value]
pub struct BookMove {
    pub r#move: Move,
    /// The expected final margin in discs, for the side that plays it.
    pub score: f64,
    /// Whether the book has the position after it.
    pub stays_in_book: bool,
    /// The true margin lies within this many discs of the score nine times in ten. It is 0 for an exact score.
    #[serde(default = "crate::values::unknown_error")]
    pub error: f64,
    /// How many discs ahead the score looks.
    #[serde(default)]
    pub depth: i32,
}

#[export]
impl Book {
    /// The book that comes with the engine.
    pub fn new() -> Self {
        Book(engine::Book::embedded())
    }

    /// Checks the bytes of a book of ours or of Edax.
    pub fn from_bytes(bytes: Vec<u8>) -> Result<Self> {
        Ok(Book(engine::Book::from_bytes(bytes)?))
    }

    /// Every legal move, best first, or none if the book lacks the position.
    pub fn moves(&self, position: Position) -> Result<Vec<BookMove>> {
        let convert = |found: engine::BookMove| BookMove {
            r#move: found.mv().into(),
            score: found.score().discs().into(),
            stays_in_book: found.stays_in_book(),
            error: found.error().into(),
            depth: found.depth() as i32,
        };
        Ok(self.0.moves(position.read()?).into_iter().map(convert).collect())
    }

    /// A move within half a disc of the best, which the seed picks. Null if the book lacks the position.
    pub fn choose(&self, position: Position, seed: Option<Seed>) -> Result<Option<Move>> {
        Ok(self.0.choose(position.read()?, seed.map_or(0, Seed::read)).map(Into::into))
    }
}
