//! Positions, which are plain values.

use core::{ffi::c_char, mem::MaybeUninit};

use engine::{Color, ErrorCode, Position};

use crate::{
    codes::othello_error,
    failure::{Result, guard},
    moves::{COLORS, SYMMETRIES, move_number, othello_color, othello_move, othello_symmetry, read_move},
    outcome::othello_outcome,
    pointers::{produce, produce_list, produce_text, read_text, required},
};

/// The discs and the side to move. Copy it freely, or fill it in to set up any board.
#[repr(C)]
pub struct othello_position {
    /// The mask of Black's discs.
    pub black: u64,
    /// The mask of White's discs. No square may be in both masks.
    pub white: u64,
    /// The side to move.
    pub turn: othello_color,
}

impl From<Position> for othello_position {
    fn from(position: Position) -> Self {
        let [black, white] = Color::ALL.map(|color| position.discs(color).bits());
        Self { black, white, turn: COLORS.number(position.turn()) }
    }
}

pub(crate) fn read_position(position: Option<&othello_position>) -> Result<Position> {
    let position = required(position)?;
    Ok(Position::from_discs(position.black.into(), position.white.into(), COLORS.read(position.turn)?)?)
}

fn change(
    position: Option<&mut othello_position>,
    changed: impl FnOnce(Position) -> Result<Position>,
) -> othello_error {
    guard(|| {
        let position = required(position)?;
        *position = changed(read_position(Some(position))?)?.into();
        Ok(())
    })
}

/// The standard start, with Black to move.
///
/// Ownership: borrowed. Threads: any.
#[unsafe(no_mangle)]
pub extern "C" fn othello_position_init(out: Option<&mut MaybeUninit<othello_position>>) -> othello_error {
    produce(out, || Ok(Position::START.into()))
}

/// Reads 64 of `X`, `O` and `-` from a1 to h8, then the side to move. It also takes a transcript such as
/// `f5d6`, alone or after such a board, and gives the position that this reaches.
///
/// Ownership: borrowed. Threads: any.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn othello_position_parse(
    text: *const c_char,
    out: Option<&mut MaybeUninit<othello_position>>,
) -> othello_error {
    // SAFETY: the header has the caller vouch for these pointers.
    produce(out, || Ok(Position::reached_by(unsafe { read_text(text) }?)?.into()))
}

/// Writes the text that `othello_position_parse` reads, in 67 bytes.
///
/// Ownership: borrowed. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn othello_position_format(
    position: Option<&othello_position>,
    buffer: *mut c_char,
    capacity: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> othello_error {
    // SAFETY: the header has the caller vouch for these pointers.
    unsafe { produce_text(buffer, capacity, needed, || read_position(position)) }
}

/// The squares where the mover may place a disc: none for a blocked side and in a finished game.
///
/// Ownership: borrowed. Threads: shared.
#[unsafe(no_mangle)]
pub extern "C" fn othello_position_get_legal_mask(
    position: Option<&othello_position>,
    out: Option<&mut MaybeUninit<u64>>,
) -> othello_error {
    produce(out, || Ok(read_position(position)?.legal_mask().bits()))
}

/// The legal moves: the squares from a1 to h8, a lone pass for a blocked side, or none in a finished game.
///
/// Ownership: borrowed. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn othello_position_get_legal_moves(
    position: Option<&othello_position>,
    moves: *mut othello_move,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> othello_error {
    let list = || Ok(read_position(position)?.legal_moves().map(move_number));
    // SAFETY: the header has the caller vouch for these pointers.
    unsafe { produce_list(moves, capacity, count, list) }
}

/// The discs that a move would flip: none for a pass, or if it is not legal.
///
/// Ownership: borrowed. Threads: shared.
#[unsafe(no_mangle)]
pub extern "C" fn othello_position_get_flips(
    position: Option<&othello_position>,
    mv: othello_move,
    out: Option<&mut MaybeUninit<u64>>,
) -> othello_error {
    produce(out, || {
        let position = read_position(position)?;
        Ok(read_move(mv)?.square().map_or(0, |square| position.flips(square).bits()))
    })
}

/// The discs of `color` that can never be flipped again.
///
/// Ownership: borrowed. Threads: shared.
#[unsafe(no_mangle)]
pub extern "C" fn othello_position_get_safe_discs(
    position: Option<&othello_position>,
    color: othello_color,
    out: Option<&mut MaybeUninit<u64>>,
) -> othello_error {
    produce(out, || Ok(read_position(position)?.safe_discs(COLORS.read(color)?).bits()))
}

/// Whether a pass is the only legal move.
///
/// Ownership: borrowed. Threads: shared.
#[unsafe(no_mangle)]
pub extern "C" fn othello_position_must_pass(
    position: Option<&othello_position>,
    out: Option<&mut MaybeUninit<bool>>,
) -> othello_error {
    produce(out, || Ok(read_position(position)?.must_pass()))
}

/// Whether neither side can move.
///
/// Ownership: borrowed. Threads: shared.
#[unsafe(no_mangle)]
pub extern "C" fn othello_position_is_game_over(
    position: Option<&othello_position>,
    out: Option<&mut MaybeUninit<bool>>,
) -> othello_error {
    produce(out, || Ok(read_position(position)?.is_game_over()))
}

/// The result, or `OTHELLO_ERROR_UNFINISHED` while a side can move.
///
/// Ownership: borrowed. Threads: shared.
#[unsafe(no_mangle)]
pub extern "C" fn othello_position_get_outcome(
    position: Option<&othello_position>,
    out: Option<&mut MaybeUninit<othello_outcome>>,
) -> othello_error {
    produce(out, || Ok(read_position(position)?.outcome().ok_or(ErrorCode::Unfinished)?.into()))
}

/// Plays a move, in place. If it is not legal, the error says why.
///
/// Ownership: borrowed. Threads: exclusive.
#[unsafe(no_mangle)]
pub extern "C" fn othello_position_play(position: Option<&mut othello_position>, mv: othello_move) -> othello_error {
    change(position, |position| Ok(position.play(read_move(mv)?)?))
}

/// Turns or mirrors the board, in place.
///
/// Ownership: borrowed. Threads: exclusive.
#[unsafe(no_mangle)]
pub extern "C" fn othello_position_transform(
    position: Option<&mut othello_position>,
    symmetry: othello_symmetry,
) -> othello_error {
    change(position, |position| Ok(position.transform(SYMMETRIES.read(symmetry)?)))
}

/// The symmetry that gives the one form which all eight transforms of this position share.
///
/// Ownership: borrowed. Threads: shared.
#[unsafe(no_mangle)]
pub extern "C" fn othello_position_get_canonical_symmetry(
    position: Option<&othello_position>,
    out: Option<&mut MaybeUninit<othello_symmetry>>,
) -> othello_error {
    produce(out, || Ok(SYMMETRIES.number(read_position(position)?.canonical_symmetry())))
}
