//! The names of openings, and books.

use std::{
    ffi::{c_char, c_void},
    mem::{MaybeUninit, offset_of},
};

use engine::{Book, BookMove, Opening};

use crate::{
    codes::{OTHELLO_NONE, othello_error},
    failure::Result,
    game::othello_game,
    moves::{move_number, othello_move},
    pointers::{produce, produce_list, produce_text, read_bytes, read_path, read_text, required},
    position::{othello_position, read_position},
};

/// Writes the name of the last named opening that the game has reached, such as `Tiger`, by any order
/// of moves and under any symmetry. The text is empty if there is none.
///
/// Ownership: borrowed. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn othello_game_get_opening(
    game: Option<&othello_game>,
    buffer: *mut c_char,
    capacity: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> othello_error {
    let name = || Ok(Opening::of(&required(game)?.game).map_or("", Opening::name));
    // SAFETY: the header has the caller vouch for these pointers.
    unsafe { produce_text(buffer, capacity, needed, name) }
}

/// Writes the key of an opening, such as `rose-bill`, which never changes. `term` is its English name.
///
/// Ownership: borrowed. Threads: any.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn othello_opening_get_id(
    term: *const c_char,
    buffer: *mut c_char,
    capacity: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> othello_error {
    // SAFETY: the header has the caller vouch for these pointers.
    unsafe { produce_text(buffer, capacity, needed, || Ok(read_text(term)?.parse::<Opening>()?.id())) }
}

/// Positions of the opening, with a score for each of their moves. It never changes.
pub struct othello_book(Book);

/// A move with its score in a book.
#[repr(C)]
pub struct othello_book_move {
    /// How many of the struct's first bytes this library filled in.
    pub size: u32,
    /// The move.
    pub mv: othello_move,
    /// The expected final margin in discs, for the side that plays it.
    pub score: f32,
    /// Whether the book has the position after it.
    pub stays_in_book: bool,
    /// The true margin lies within this many discs of the score nine times in ten. It is 0 for an exact score.
    pub error: f32,
    /// How many discs ahead the score looks.
    pub depth: u32,
    /// Room for later fields. It is zero.
    pub reserved: [u32; 2],
}

impl From<BookMove> for othello_book_move {
    fn from(found: BookMove) -> Self {
        Self {
            size: offset_of!(Self, reserved) as u32,
            reserved: [0; _],
            mv: move_number(found.mv()),
            score: found.score().discs(),
            error: found.error(),
            depth: found.depth(),
            stays_in_book: found.stays_in_book(),
        }
    }
}

fn embedded() -> Result<Book> {
    #[cfg(feature = "book")]
    return Ok(Book::embedded());
    #[cfg(not(feature = "book"))]
    Err(crate::failure::Failure::new(engine::ErrorCode::Unsupported, "this build lacks the feature `book`"))
}

/// The book that comes with the engine. A build without it gets `OTHELLO_ERROR_UNSUPPORTED`.
///
/// Ownership: the caller frees `*out`. Threads: any.
#[unsafe(no_mangle)]
pub extern "C" fn othello_book_new(out: Option<&mut MaybeUninit<Box<othello_book>>>) -> othello_error {
    produce(out, || Ok(Box::new(othello_book(embedded()?))))
}

/// Reads a book of ours or of Edax. Any other file, or a damaged one, gets `OTHELLO_ERROR_SAVE_DAMAGED`.
///
/// Ownership: the caller frees `*out`. Threads: any.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn othello_book_load(
    path: *const c_char,
    out: Option<&mut MaybeUninit<Box<othello_book>>>,
) -> othello_error {
    // SAFETY: the header has the caller vouch for these pointers.
    produce(out, || Ok(Box::new(othello_book(Book::load(unsafe { read_path(path) }?)?))))
}

/// `othello_book_load` for a file's bytes, which it copies.
///
/// Ownership: the caller frees `*out`. Threads: any.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn othello_book_from_bytes(
    bytes: *const c_void,
    size: usize,
    out: Option<&mut MaybeUninit<Box<othello_book>>>,
) -> othello_error {
    // SAFETY: the header has the caller vouch for these pointers.
    produce(out, || Ok(Box::new(othello_book(Book::from_bytes(unsafe { read_bytes(bytes, size) }?)?))))
}

/// Frees a book. Null is ignored.
///
/// Ownership: taken. Threads: exclusive.
#[unsafe(no_mangle)]
pub extern "C" fn othello_book_free(book: Option<Box<othello_book>>) {
    drop(book);
}

/// Every legal move, best first, or none if the book lacks the position. Edax's books score only the better moves.
///
/// Ownership: borrowed. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn othello_book_get_moves(
    book: Option<&othello_book>,
    position: Option<&othello_position>,
    moves: *mut othello_book_move,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> othello_error {
    let list = || Ok(required(book)?.0.moves(read_position(position)?).into_iter().map(Into::into));
    // SAFETY: the header has the caller vouch for these pointers.
    unsafe { produce_list(moves, capacity, count, list) }
}

/// A move within half a disc of the best, which the seed picks, or `OTHELLO_NONE` if the book lacks the position.
///
/// Ownership: borrowed. Threads: shared.
#[unsafe(no_mangle)]
pub extern "C" fn othello_book_choose(
    book: Option<&othello_book>,
    position: Option<&othello_position>,
    seed: u64,
    out: Option<&mut MaybeUninit<othello_move>>,
) -> othello_error {
    produce(out, || Ok(required(book)?.0.choose(read_position(position)?, seed).map_or(OTHELLO_NONE, move_number)))
}
