//! Colours, moves and symmetries as numbers.

use core::{ffi::c_char, mem::MaybeUninit};

use engine::{Color, Move, Symmetry};

use crate::{
    codes::{OTHELLO_NONE, othello_error},
    failure::{Failure, Result},
    numbering::Numbering,
    pointers::{produce, produce_text, read_text},
};

/// `OTHELLO_BLACK` or `OTHELLO_WHITE`, and the index into any array that has a value for each.
pub type othello_color = i32;
/// Moves first.
pub const OTHELLO_BLACK: othello_color = 0;
/// Moves second.
pub const OTHELLO_WHITE: othello_color = 1;

/// A square from a1 = 0 and h1 = 7 to h8 = 63, or `OTHELLO_PASS`. Bit i of a mask is square i.
pub type othello_move = i32;
/// The move of a blocked side.
pub const OTHELLO_PASS: othello_move = 64;
const _: () = assert!(Move::Pass.index() as othello_move == OTHELLO_PASS);

/// One of the `OTHELLO_SYMMETRY_` numbers.
pub type othello_symmetry = i32;
/// Changes nothing.
pub const OTHELLO_SYMMETRY_IDENTITY: othello_symmetry = 0;
/// A quarter turn clockwise: a1 goes to h1.
pub const OTHELLO_SYMMETRY_ROTATE_90: othello_symmetry = 1;
/// A half turn, which shows the board from the other side.
pub const OTHELLO_SYMMETRY_ROTATE_180: othello_symmetry = 2;
/// A quarter turn anticlockwise: a1 goes to a8.
pub const OTHELLO_SYMMETRY_ROTATE_270: othello_symmetry = 3;
/// Swaps left and right.
pub const OTHELLO_SYMMETRY_FLIP_HORIZONTAL: othello_symmetry = 4;
/// Swaps top and bottom.
pub const OTHELLO_SYMMETRY_FLIP_VERTICAL: othello_symmetry = 5;
/// Mirrors in the diagonal from a1 to h8.
pub const OTHELLO_SYMMETRY_FLIP_DIAGONAL: othello_symmetry = 6;
/// Mirrors in the diagonal from h1 to a8.
pub const OTHELLO_SYMMETRY_FLIP_ANTI_DIAGONAL: othello_symmetry = 7;

pub(crate) const COLORS: Numbering<Color> =
    Numbering { what: "colour", pairs: &[(Color::Black, OTHELLO_BLACK), (Color::White, OTHELLO_WHITE)] };

pub(crate) const SYMMETRIES: Numbering<Symmetry> = Numbering {
    what: "symmetry",
    pairs: &[
        (Symmetry::Identity, OTHELLO_SYMMETRY_IDENTITY),
        (Symmetry::Rotate90, OTHELLO_SYMMETRY_ROTATE_90),
        (Symmetry::Rotate180, OTHELLO_SYMMETRY_ROTATE_180),
        (Symmetry::Rotate270, OTHELLO_SYMMETRY_ROTATE_270),
        (Symmetry::FlipHorizontal, OTHELLO_SYMMETRY_FLIP_HORIZONTAL),
        (Symmetry::FlipVertical, OTHELLO_SYMMETRY_FLIP_VERTICAL),
        (Symmetry::FlipDiagonal, OTHELLO_SYMMETRY_FLIP_DIAGONAL),
        (Symmetry::FlipAntiDiagonal, OTHELLO_SYMMETRY_FLIP_ANTI_DIAGONAL),
    ],
};

pub(crate) fn read_move(number: othello_move) -> Result<Move> {
    u8::try_from(number).ok().and_then(Move::from_index).ok_or_else(|| Failure::out_of_range("move", number))
}

pub(crate) fn move_number(mv: impl Into<Option<Move>>) -> othello_move {
    mv.into().map_or(OTHELLO_NONE, |mv| mv.index().into())
}

/// Reads a move such as `f5` or `pass`, in either case.
///
/// Ownership: borrowed. Threads: any.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn othello_move_parse(
    text: *const c_char,
    out: Option<&mut MaybeUninit<othello_move>>,
) -> othello_error {
    // SAFETY: the header has the caller vouch for these pointers.
    produce(out, || Ok(move_number(unsafe { read_text(text) }?.parse::<Move>()?)))
}

/// Writes a move as `f5` or `pass`, in at most 5 bytes.
///
/// Ownership: borrowed. Threads: any.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn othello_move_format(
    mv: othello_move,
    buffer: *mut c_char,
    capacity: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> othello_error {
    // SAFETY: the header has the caller vouch for these pointers.
    unsafe { produce_text(buffer, capacity, needed, || read_move(mv)) }
}

/// The same move on a turned or mirrored board.
///
/// Ownership: borrowed. Threads: any.
#[unsafe(no_mangle)]
pub extern "C" fn othello_move_transform(
    mv: othello_move,
    symmetry: othello_symmetry,
    out: Option<&mut MaybeUninit<othello_move>>,
) -> othello_error {
    produce(out, || Ok(move_number(read_move(mv)?.transform(SYMMETRIES.read(symmetry)?))))
}

/// The symmetry that undoes this one.
///
/// Ownership: borrowed. Threads: any.
#[unsafe(no_mangle)]
pub extern "C" fn othello_symmetry_invert(
    symmetry: othello_symmetry,
    out: Option<&mut MaybeUninit<othello_symmetry>>,
) -> othello_error {
    produce(out, || Ok(SYMMETRIES.number(SYMMETRIES.read(symmetry)?.inverse())))
}
