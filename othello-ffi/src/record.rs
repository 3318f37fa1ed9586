//! A game with what a file says about it.

use std::{ffi::c_char, mem::MaybeUninit};

use engine::{Color, records::Record};

use crate::{
    codes::{OTHELLO_NONE, othello_error},
    failure::{Result, guard},
    file_format::{FILE_FORMATS, othello_file_format},
    game::othello_game,
    moves::{COLORS, move_number, othello_color, othello_move},
    pointers::{Buffer, produce, produce_text, read_text, required},
};

/// A game with its players, stated result, tags and comments. Text that it lacks is empty. A position
/// of an OBF file is a game without moves.
pub struct othello_record(pub(crate) Record);

/// The result that a file states. After a resignation or a loss on time it is not the board's.
#[repr(C)]
pub struct othello_record_result {
    /// The discs that Black won by, if `has_margin`; negative for a loss.
    pub black_margin: f64,
    /// `OTHELLO_NONE` for a draw, and if no result is stated.
    pub winner: othello_color,
    /// The score of each colour, or `OTHELLO_NONE` if that is not given.
    pub scores: [i32; 2],
    /// Whether the record has a result.
    pub is_stated: bool,
    /// Whether it gives more than the winner.
    pub has_margin: bool,
}

/// A move with the exact score that an OBF file lists for it.
#[repr(C)]
pub struct othello_scored_move {
    /// The move.
    pub mv: othello_move,
    /// The final margin for the side that plays it.
    pub score: i32,
}

/// The body of a function that stores one text in a record. `text` must be null or end in a NUL.
pub(crate) unsafe fn store(
    record: Option<&mut othello_record>,
    text: *const c_char,
    store: impl FnOnce(&mut Record, &str) -> Result,
) -> othello_error {
    // SAFETY: this function's contract.
    guard(|| store(&mut required(record)?.0, unsafe { read_text(text) }?))
}

/// A record of a copy of `game`, without players or tags. A finished game gets its result.
///
/// Ownership: the caller frees `*out`. Threads: shared.
#[unsafe(no_mangle)]
pub extern "C" fn othello_record_new(
    game: Option<&othello_game>,
    out: Option<&mut MaybeUninit<Box<othello_record>>>,
) -> othello_error {
    produce(out, || Ok(Box::new(othello_record(Record::new(required(game)?.game.clone())))))
}

/// How many of the first moves were dealt: the number in the tag Dealt, or else 8 if the tag Variant names XOT.
///
/// Ownership: borrowed. Threads: shared.
#[unsafe(no_mangle)]
pub extern "C" fn othello_record_get_dealt_moves(
    record: Option<&othello_record>,
    out: Option<&mut MaybeUninit<u32>>,
) -> othello_error {
    produce(out, || Ok(required(record)?.0.dealt_moves().min(64) as u32))
}

/// Reads text that holds exactly one record, in any text format.
///
/// Ownership: the caller frees `*out`. Threads: any.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn othello_record_parse(
    text: *const c_char,
    out: Option<&mut MaybeUninit<Box<othello_record>>>,
) -> othello_error {
    // SAFETY: the header has the caller vouch for these pointers.
    produce(out, || Ok(Box::new(othello_record(unsafe { read_text(text) }?.parse()?))))
}

/// A copy.
///
/// Ownership: the caller frees `*out`. Threads: shared.
#[unsafe(no_mangle)]
pub extern "C" fn othello_record_clone(
    record: Option<&othello_record>,
    out: Option<&mut MaybeUninit<Box<othello_record>>>,
) -> othello_error {
    produce(out, || Ok(Box::new(othello_record(required(record)?.0.clone()))))
}

/// Frees a record. Null is ignored.
///
/// Ownership: taken. Threads: exclusive.
#[unsafe(no_mangle)]
pub extern "C" fn othello_record_free(record: Option<Box<othello_record>>) {
    drop(record);
}

/// Writes the record as a file of its own, in a text format.
///
/// Ownership: borrowed. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn othello_record_format(
    record: Option<&othello_record>,
    format: othello_file_format,
    buffer: *mut c_char,
    capacity: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> othello_error {
    // SAFETY: the header has the caller vouch for these pointers.
    unsafe { produce_text(buffer, capacity, needed, || Ok(required(record)?.0.to_text(FILE_FORMATS.read(format)?)?)) }
}

/// A copy of the start and the moves, which knows those that were dealt.
///
/// Ownership: the caller frees `*out`. Threads: shared.
#[unsafe(no_mangle)]
pub extern "C" fn othello_record_copy_game(
    record: Option<&othello_record>,
    out: Option<&mut MaybeUninit<Box<othello_game>>>,
) -> othello_error {
    produce(out, || required(record).map(|record| othello_game::new(record.0.game().clone(), record.0.dealt_moves())))
}

/// Writes who played `color`.
///
/// Ownership: borrowed. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn othello_record_get_player(
    record: Option<&othello_record>,
    color: othello_color,
    buffer: *mut c_char,
    capacity: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> othello_error {
    let name = || Ok(required(record)?.0.player(COLORS.read(color)?).unwrap_or_default());
    // SAFETY: the header has the caller vouch for these pointers.
    unsafe { produce_text(buffer, capacity, needed, name) }
}

/// Names a player.
///
/// Ownership: borrowed. Threads: exclusive.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn othello_record_set_player(
    record: Option<&mut othello_record>,
    color: othello_color,
    name: *const c_char,
) -> othello_error {
    // SAFETY: the header has the caller vouch for these pointers.
    unsafe { store(record, name, |record, name| COLORS.read(color).map(|color| record.set_player(color, name))) }
}

/// The stated result.
///
/// Ownership: borrowed. Threads: shared.
#[unsafe(no_mangle)]
pub extern "C" fn othello_record_get_result(
    record: Option<&othello_record>,
    out: Option<&mut MaybeUninit<othello_record_result>>,
) -> othello_error {
    produce(out, || {
        let result = required(record)?.0.result();
        let margin = result.and_then(|result| result.margin(Color::Black));
        let score = |color| result.and_then(|result| result.discs(color)).map_or(OTHELLO_NONE, |discs| discs as i32);
        Ok(othello_record_result {
            black_margin: margin.unwrap_or_default(),
            winner: COLORS.number(result.and_then(|result| result.winner())),
            scores: Color::ALL.map(score),
            is_stated: result.is_some(),
            has_margin: margin.is_some(),
        })
    })
}

/// Writes the stated result, such as `34-30`, `B+3` or `W+`.
///
/// Ownership: borrowed. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn othello_record_format_result(
    record: Option<&othello_record>,
    buffer: *mut c_char,
    capacity: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> othello_error {
    let text = || Ok(required(record)?.0.result().map(|result| result.to_string()).unwrap_or_default());
    // SAFETY: the header has the caller vouch for these pointers.
    unsafe { produce_text(buffer, capacity, needed, text) }
}

/// Writes a warning to show with the record, such as that its finished board contradicts the stated winner, or
/// else nothing.
///
/// Ownership: borrowed. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn othello_record_get_note(
    record: Option<&othello_record>,
    buffer: *mut c_char,
    capacity: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> othello_error {
    // SAFETY: the header has the caller vouch for these pointers.
    unsafe { produce_text(buffer, capacity, needed, || Ok(required(record)?.0.note().unwrap_or_default())) }
}

/// States a result, such as `34-30`, `B+4`, `W+` or `draw`. Empty text removes it.
///
/// Ownership: borrowed. Threads: exclusive.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn othello_record_set_result(
    record: Option<&mut othello_record>,
    result: *const c_char,
) -> othello_error {
    let set = |record: &mut Record, text: &str| {
        record.set_result(if text.is_empty() { None } else { Some(text.parse()?) });
        Ok(())
    };
    // SAFETY: the header has the caller vouch for these pointers.
    unsafe { store(record, result, set) }
}

/// The scores that an OBF file lists for the last position.
///
/// Ownership: borrowed. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn othello_record_get_scores(
    record: Option<&othello_record>,
    scores: *mut othello_scored_move,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> othello_error {
    guard(|| {
        // SAFETY: the header has the caller vouch for these pointers.
        let buffer = unsafe { Buffer::new(scores, capacity, Some(required(count)?)) }?;
        let problem = required(record)?.0.problem();
        buffer.fill(problem.scores().iter().map(|&(mv, score)| othello_scored_move { mv: move_number(mv), score }))
    })
}
