//! The error numbers. A number never changes, and is never used for anything else.

use core::ffi::CStr;

/// `OTHELLO_OK` or an `OTHELLO_ERROR_` number. Later releases may add numbers.
pub type othello_error = i32;

/// Success.
pub const OTHELLO_OK: othello_error = 0;
/// A required pointer is null.
pub const OTHELLO_ERROR_NULL: othello_error = 1;
/// A number is out of range.
pub const OTHELLO_ERROR_OUT_OF_RANGE: othello_error = 2;
/// The text is not UTF-8.
pub const OTHELLO_ERROR_UTF8: othello_error = 3;
/// The buffer is too short.
pub const OTHELLO_ERROR_SHORT_BUFFER: othello_error = 4;
/// The option struct has a wrong size, or sets a field that this release lacks.
pub const OTHELLO_ERROR_OPTIONS: othello_error = 5;
/// Both colours have a disc on one square.
pub const OTHELLO_ERROR_BOARD: othello_error = 6;
/// The text cannot be read.
pub const OTHELLO_ERROR_PARSE: othello_error = 7;
/// There is no such date.
pub const OTHELLO_ERROR_DATE: othello_error = 8;
/// The square is occupied.
pub const OTHELLO_ERROR_OCCUPIED: othello_error = 20;
/// The move would flip nothing.
pub const OTHELLO_ERROR_FLIPS_NOTHING: othello_error = 21;
/// No square is legal, so the mover must pass.
pub const OTHELLO_ERROR_MUST_PASS: othello_error = 22;
/// The mover has a legal square and may not pass.
pub const OTHELLO_ERROR_MAY_NOT_PASS: othello_error = 23;
/// The game is over.
pub const OTHELLO_ERROR_GAME_OVER: othello_error = 24;
/// The game is not finished.
pub const OTHELLO_ERROR_UNFINISHED: othello_error = 25;
/// The record is not of the game that was reviewed.
pub const OTHELLO_ERROR_OTHER_GAME: othello_error = 26;
/// The position is no puzzle.
pub const OTHELLO_ERROR_NOT_A_PUZZLE: othello_error = 27;
/// It is the computer's turn.
pub const OTHELLO_ERROR_COMPUTERS_TURN: othello_error = 40;
/// It is not the computer's turn.
pub const OTHELLO_ERROR_PERSONS_TURN: othello_error = 41;
/// The answer is for a position that has since changed.
pub const OTHELLO_ERROR_STALE_ANSWER: othello_error = 42;
/// There is no move to take back.
pub const OTHELLO_ERROR_NOTHING_TO_UNDO: othello_error = 43;
/// There is no move to redo.
pub const OTHELLO_ERROR_NOTHING_TO_REDO: othello_error = 44;
/// There are no take-backs in the daily game.
pub const OTHELLO_ERROR_NO_TAKE_BACKS: othello_error = 45;
/// A move of the computer is not the daily game's reply.
pub const OTHELLO_ERROR_WRONG_REPLY: othello_error = 46;
/// This is not a daily game.
pub const OTHELLO_ERROR_NOT_DAILY: othello_error = 47;
/// The game is paused.
pub const OTHELLO_ERROR_PAUSED: othello_error = 48;
/// The game has no clock.
pub const OTHELLO_ERROR_NO_CLOCK: othello_error = 49;
/// The time is earlier than the last one given.
pub const OTHELLO_ERROR_CLOCK_RAN_BACKWARDS: othello_error = 50;
/// The game does not begin with the handicap or the dealt opening.
pub const OTHELLO_ERROR_OTHER_START: othello_error = 51;
/// The save is damaged, cut short or of another kind.
pub const OTHELLO_ERROR_SAVE_DAMAGED: othello_error = 60;
/// The save needs a newer release.
pub const OTHELLO_ERROR_SAVE_NEWER: othello_error = 61;
/// There is no such file or directory.
pub const OTHELLO_ERROR_FILE_NOT_FOUND: othello_error = 62;
/// The file cannot be read or written.
pub const OTHELLO_ERROR_IO: othello_error = 63;
/// The file format cannot hold the record.
pub const OTHELLO_ERROR_UNWRITABLE: othello_error = 64;
/// This build or platform cannot do that.
pub const OTHELLO_ERROR_UNSUPPORTED: othello_error = 80;
/// There is not enough memory.
pub const OTHELLO_ERROR_OUT_OF_MEMORY: othello_error = 81;
/// The work was cancelled.
pub const OTHELLO_ERROR_CANCELLED: othello_error = 82;
/// The library has a fault; please report it.
pub const OTHELLO_ERROR_INTERNAL: othello_error = 83;

pub(crate) const fn message(error: othello_error) -> &'static CStr {
    match error {
        OTHELLO_OK => c"success",
        OTHELLO_ERROR_NULL => c"a required pointer is null",
        OTHELLO_ERROR_OUT_OF_RANGE => c"a number is out of range",
        OTHELLO_ERROR_UTF8 => c"the text is not UTF-8",
        OTHELLO_ERROR_SHORT_BUFFER => c"the buffer is too short",
        OTHELLO_ERROR_OPTIONS => c"the option struct has a wrong size, or sets a field that this release lacks",
        OTHELLO_ERROR_BOARD => c"both colours have a disc on one square",
        OTHELLO_ERROR_PARSE => c"the text cannot be read",
        OTHELLO_ERROR_DATE => c"there is no such date",
        OTHELLO_ERROR_OCCUPIED => c"the square is occupied",
        OTHELLO_ERROR_FLIPS_NOTHING => c"the move would flip nothing",
        OTHELLO_ERROR_MUST_PASS => c"no square is legal, so the mover must pass",
        OTHELLO_ERROR_MAY_NOT_PASS => c"the mover has a legal square and may not pass",
        OTHELLO_ERROR_GAME_OVER => c"the game is over",
        OTHELLO_ERROR_UNFINISHED => c"the game is not finished",
        OTHELLO_ERROR_OTHER_GAME => c"the record is not of the game that was reviewed",
        OTHELLO_ERROR_NOT_A_PUZZLE => c"the position is no puzzle",
        OTHELLO_ERROR_COMPUTERS_TURN => c"it is the computer's turn",
        OTHELLO_ERROR_PERSONS_TURN => c"it is not the computer's turn",
        OTHELLO_ERROR_STALE_ANSWER => c"the answer is for a position that has since changed",
        OTHELLO_ERROR_NOTHING_TO_UNDO => c"there is no move to take back",
        OTHELLO_ERROR_NOTHING_TO_REDO => c"there is no move to redo",
        OTHELLO_ERROR_NO_TAKE_BACKS => c"there are no take-backs in the daily game",
        OTHELLO_ERROR_WRONG_REPLY => c"a move of the computer is not the daily game's reply",
        OTHELLO_ERROR_NOT_DAILY => c"this is not a daily game",
        OTHELLO_ERROR_PAUSED => c"the game is paused",
        OTHELLO_ERROR_NO_CLOCK => c"the game has no clock",
        OTHELLO_ERROR_CLOCK_RAN_BACKWARDS => c"the time is earlier than the last one given",
        OTHELLO_ERROR_OTHER_START => c"the game does not begin with the handicap or the dealt opening",
        OTHELLO_ERROR_SAVE_DAMAGED => c"the save is damaged, cut short or of another kind",
        OTHELLO_ERROR_SAVE_NEWER => c"the save needs a newer release",
        OTHELLO_ERROR_FILE_NOT_FOUND => c"there is no such file or directory",
        OTHELLO_ERROR_IO => c"the file cannot be read or written",
        OTHELLO_ERROR_UNWRITABLE => c"the file format cannot hold the record",
        OTHELLO_ERROR_UNSUPPORTED => c"this build or platform cannot do that",
        OTHELLO_ERROR_OUT_OF_MEMORY => c"there is not enough memory",
        OTHELLO_ERROR_CANCELLED => c"the work was cancelled",
        OTHELLO_ERROR_INTERNAL => c"the library has a fault; please report it",
        _ => c"unknown error number",
    }
}
