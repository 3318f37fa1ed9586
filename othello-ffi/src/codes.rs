//! The error numbers. A number never changes, and is never used for anything else.

use engine::ErrorCode;

/// `OTHELLO_OK` or an `OTHELLO_ERROR_` number. Later releases may add numbers.
pub type othello_error = i32;

/// Stands for a colour, a move or any other number where there is none.
pub const OTHELLO_NONE: i32 = -1;

/// Success.
pub const OTHELLO_OK: othello_error = 0;
/// A required pointer is null.
pub const OTHELLO_ERROR_NULL: othello_error = 1;
/// An argument is out of range, or contradicts another.
pub const OTHELLO_ERROR_INVALID_ARGUMENT: othello_error = 2;
/// The text is not UTF-8.
pub const OTHELLO_ERROR_UTF8: othello_error = 3;
/// The buffer is too short.
pub const OTHELLO_ERROR_SHORT_BUFFER: othello_error = 4;
/// The option struct has a wrong size, or sets a field that this release lacks.
pub const OTHELLO_ERROR_OPTIONS: othello_error = 5;
/// The text cannot be read.
pub const OTHELLO_ERROR_PARSE: othello_error = 7;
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
/// It is the other side's turn.
pub const OTHELLO_ERROR_OUT_OF_TURN: othello_error = 52;
/// A timed match needs a tick just before each move, undo or redo.
pub const OTHELLO_ERROR_NEEDS_TICK: othello_error = 53;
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
/// The file or the searcher is in use.
pub const OTHELLO_ERROR_BUSY: othello_error = 65;
/// This build or platform cannot do that.
pub const OTHELLO_ERROR_UNSUPPORTED: othello_error = 80;
/// There is not enough memory.
pub const OTHELLO_ERROR_OUT_OF_MEMORY: othello_error = 81;
/// The work was cancelled.
pub const OTHELLO_ERROR_CANCELLED: othello_error = 82;
/// The library has a fault; please report it.
pub const OTHELLO_ERROR_INTERNAL: othello_error = 83;
/// A bot gave no move.
pub const OTHELLO_ERROR_BOT_FAILED: othello_error = 84;

/// The number of each code that the languages share.
pub(crate) const SHARED: &[(ErrorCode, othello_error)] = &[
    (ErrorCode::InvalidArgument, OTHELLO_ERROR_INVALID_ARGUMENT),
    (ErrorCode::Parse, OTHELLO_ERROR_PARSE),
    (ErrorCode::Occupied, OTHELLO_ERROR_OCCUPIED),
    (ErrorCode::FlipsNothing, OTHELLO_ERROR_FLIPS_NOTHING),
    (ErrorCode::MustPass, OTHELLO_ERROR_MUST_PASS),
    (ErrorCode::MayNotPass, OTHELLO_ERROR_MAY_NOT_PASS),
    (ErrorCode::GameOver, OTHELLO_ERROR_GAME_OVER),
    (ErrorCode::Unfinished, OTHELLO_ERROR_UNFINISHED),
    (ErrorCode::OtherGame, OTHELLO_ERROR_OTHER_GAME),
    (ErrorCode::NotAPuzzle, OTHELLO_ERROR_NOT_A_PUZZLE),
    (ErrorCode::ComputersTurn, OTHELLO_ERROR_COMPUTERS_TURN),
    (ErrorCode::PersonsTurn, OTHELLO_ERROR_PERSONS_TURN),
    (ErrorCode::OutOfTurn, OTHELLO_ERROR_OUT_OF_TURN),
    (ErrorCode::StaleAnswer, OTHELLO_ERROR_STALE_ANSWER),
    (ErrorCode::NothingToUndo, OTHELLO_ERROR_NOTHING_TO_UNDO),
    (ErrorCode::NothingToRedo, OTHELLO_ERROR_NOTHING_TO_REDO),
    (ErrorCode::NoTakeBacks, OTHELLO_ERROR_NO_TAKE_BACKS),
    (ErrorCode::WrongReply, OTHELLO_ERROR_WRONG_REPLY),
    (ErrorCode::NotDaily, OTHELLO_ERROR_NOT_DAILY),
    (ErrorCode::Paused, OTHELLO_ERROR_PAUSED),
    (ErrorCode::NoClock, OTHELLO_ERROR_NO_CLOCK),
    (ErrorCode::NeedsTick, OTHELLO_ERROR_NEEDS_TICK),
    (ErrorCode::ClockRanBackwards, OTHELLO_ERROR_CLOCK_RAN_BACKWARDS),
    (ErrorCode::OtherStart, OTHELLO_ERROR_OTHER_START),
    (ErrorCode::SaveDamaged, OTHELLO_ERROR_SAVE_DAMAGED),
    (ErrorCode::SaveNewer, OTHELLO_ERROR_SAVE_NEWER),
    (ErrorCode::Unwritable, OTHELLO_ERROR_UNWRITABLE),
    (ErrorCode::FileNotFound, OTHELLO_ERROR_FILE_NOT_FOUND),
    (ErrorCode::Io, OTHELLO_ERROR_IO),
    (ErrorCode::BotFailed, OTHELLO_ERROR_BOT_FAILED),
    (ErrorCode::Busy, OTHELLO_ERROR_BUSY),
    (ErrorCode::OutOfMemory, OTHELLO_ERROR_OUT_OF_MEMORY),
    (ErrorCode::Cancelled, OTHELLO_ERROR_CANCELLED),
    (ErrorCode::Unsupported, OTHELLO_ERROR_UNSUPPORTED),
    (ErrorCode::Internal, OTHELLO_ERROR_INTERNAL),
];
const _: () = assert!(SHARED.len() == ErrorCode::ALL.len(), "each code needs a number");

/// The faults that only C has, each with the shared code that covers it, and its meaning.
pub(crate) const OF_C_ALONE: &[(ErrorCode, othello_error, &str)] = &[
    (ErrorCode::InvalidArgument, OTHELLO_ERROR_NULL, "a required pointer is null"),
    (ErrorCode::Parse, OTHELLO_ERROR_UTF8, "the text is not UTF-8"),
    (ErrorCode::InvalidArgument, OTHELLO_ERROR_SHORT_BUFFER, "the buffer is too short"),
    (
        ErrorCode::InvalidArgument,
        OTHELLO_ERROR_OPTIONS,
        "the options have a wrong size, or set a field that this release lacks",
    ),
];

pub(crate) fn error_number(code: ErrorCode) -> othello_error {
    SHARED.iter().find(|pair| pair.0 == code).map_or(OTHELLO_ERROR_INTERNAL, |pair| pair.1)
}
