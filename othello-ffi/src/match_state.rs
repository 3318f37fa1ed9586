//! What an app draws of a match.

use std::{
    ffi::c_char,
    mem::{MaybeUninit, offset_of},
    time::Duration,
};

use engine::{Ending, ErrorCode, Handicap, MatchState, Move, Opening, Status, TimeControl};

use crate::{
    codes::{OTHELLO_NONE, othello_error},
    date::othello_date,
    failure::{Failure, Result},
    game::{OTHELLO_MAX_PLIES, line_numbers},
    match_options::{OTHELLO_PERSON, PASSES, othello_passes, othello_player},
    matches::othello_match,
    moves::{COLORS, move_number, othello_color, othello_move},
    outcome::{VERDICTS, othello_outcome, othello_verdict},
    pointers::{produce, produce_text, required, text_field},
    position::othello_position,
    tier::opponent_number,
};

/// What a match is waiting for: one of the `OTHELLO_STATUS_` numbers.
pub type othello_status = i32;
/// A person is to place a disc.
pub const OTHELLO_STATUS_PERSON_TO_MOVE: othello_status = 0;
/// A person is blocked, and is to confirm the pass.
pub const OTHELLO_STATUS_PERSON_TO_PASS: othello_status = 1;
/// The computer is to move, and its request is open.
pub const OTHELLO_STATUS_COMPUTER_TO_MOVE: othello_status = 2;
/// The game is over.
pub const OTHELLO_STATUS_OVER: othello_status = 3;

/// How a match ended: one of the `OTHELLO_ENDING_` numbers. Later releases may add numbers.
pub type othello_ending = i32;
/// Neither side can move.
pub const OTHELLO_ENDING_PLAYED_OUT: othello_ending = 0;
/// The loser resigned.
pub const OTHELLO_ENDING_RESIGNED: othello_ending = 1;
/// The loser's clock ran out.
pub const OTHELLO_ENDING_OUT_OF_TIME: othello_ending = 2;

/// Room for the name of any opening, with its NUL.
pub const OTHELLO_OPENING_NAME_SIZE: usize = 64;

/// A match at one moment: all that an app draws.
#[repr(C)]
pub struct othello_match_state {
    /// How many of the struct's first bytes this library filled in.
    pub size: u32,
    /// What the match is waiting for.
    pub status: othello_status,
    /// The position now.
    pub position: othello_position,
    /// The position before the first move.
    pub start: othello_position,
    /// The squares that `othello_match_play` would take now: none on the computer's turn or in a pause.
    pub playable: u64,
    /// The seed of the computer's moves.
    pub seed: u64,
    /// Each side's time for the game, or 0 without clocks.
    pub milliseconds: u64,
    /// What a side gains with each disc that it places.
    pub increment_milliseconds: u64,
    /// What each colour's clock showed at the last tick.
    pub milliseconds_left: [u64; 2],
    /// The person, tier or level that plays each colour.
    pub players: [othello_player; 2],
    /// How many discs each colour has.
    pub discs: [u32; 2],
    /// How many discs of each colour can never be flipped again.
    pub safe_discs: [u32; 2],
    /// How many discs have been placed. Passes do not count.
    pub move_count: u32,
    /// Where the last disc was placed, or `OTHELLO_NONE`.
    pub last_square: othello_move,
    /// How many of `moves` are in use.
    pub moves_length: u32,
    /// The moves so far, passes included.
    pub moves: [othello_move; OTHELLO_MAX_PLIES],
    /// How the game ended, or `OTHELLO_NONE`.
    pub ending: othello_ending,
    /// The result. A resignation or a loss on time is scored 64-0. Until the game is over, it has no winner and
    /// its counts are 0.
    pub outcome: othello_outcome,
    /// The person's colour in a game against the computer. Otherwise `OTHELLO_NONE`, and the game is not scored.
    pub person: othello_color,
    /// That person's result once the game is over. Otherwise `OTHELLO_NONE`.
    pub verdict: othello_verdict,
    /// That person's points.
    pub score: u32,
    /// How a blocked person passes.
    pub passes: othello_passes,
    /// How many corners one side was given.
    pub handicap: u32,
    /// That side, or `OTHELLO_NONE`.
    pub handicap_for: othello_color,
    /// How many of the first moves were dealt.
    pub dealt_moves: u32,
    /// The date of a daily game. Otherwise all zeros.
    pub daily: othello_date,
    /// The last named opening that the game has reached, or empty text.
    pub opening: [c_char; OTHELLO_OPENING_NAME_SIZE],
    /// Whether `othello_match_undo` is available.
    pub can_undo: bool,
    /// Whether `othello_match_redo` is available.
    pub can_redo: bool,
    /// Whether `othello_match_take_back` is available.
    pub can_take_back: bool,
    /// Whether the clocks are paused.
    pub is_paused: bool,
    /// The option of that name.
    pub no_undo_while_thinking: bool,
    /// Room for later fields. It is zero.
    pub reserved: [u32; 32],
}

impl From<MatchState> for othello_match_state {
    fn from(state: MatchState) -> Self {
        let milliseconds = |time: Option<Duration>| time.unwrap_or_default().as_millis() as u64;
        let (sides, unfinished) =
            ([state.black, state.white], othello_outcome { winner: OTHELLO_NONE, discs: [0; 2], scores: [0; 2] });
        Self {
            size: offset_of!(Self, reserved) as u32,
            reserved: [0; _],
            status: match state.status {
                Status::PersonToMove(_) => OTHELLO_STATUS_PERSON_TO_MOVE,
                Status::PersonToPass(_) => OTHELLO_STATUS_PERSON_TO_PASS,
                Status::ComputerToMove(_) => OTHELLO_STATUS_COMPUTER_TO_MOVE,
                Status::Over(_) => OTHELLO_STATUS_OVER,
            },
            position: state.game.position().into(),
            start: state.game.start().into(),
            playable: state.playable.bits(),
            seed: state.seed,
            milliseconds: milliseconds(state.clock.map(TimeControl::time)),
            increment_milliseconds: milliseconds(state.clock.map(TimeControl::increment)),
            milliseconds_left: sides.map(|side| milliseconds(side.time_left)),
            players: sides.map(|side| side.computer.map_or(OTHELLO_PERSON, opponent_number)),
            discs: sides.map(|side| side.discs),
            safe_discs: sides.map(|side| side.safe_discs),
            move_count: state.move_count,
            last_square: move_number(state.last_square.map(Move::Place)),
            moves_length: state.game.moves().len() as u32,
            moves: line_numbers(state.game.moves()),
            ending: match state.ending {
                None => OTHELLO_NONE,
                Some(Ending::Resigned(_)) => OTHELLO_ENDING_RESIGNED,
                Some(Ending::OutOfTime(_)) => OTHELLO_ENDING_OUT_OF_TIME,
                Some(_) => OTHELLO_ENDING_PLAYED_OUT,
            },
            outcome: state.outcome.map_or(unfinished, Into::into),
            person: COLORS.number(state.person),
            verdict: VERDICTS.number(state.verdict),
            score: state.score,
            passes: PASSES.number(state.passes),
            handicap: state.handicap.map_or(0, Handicap::corners),
            handicap_for: COLORS.number(state.handicap.map(Handicap::color)),
            dealt_moves: state.dealt_moves as u32,
            daily: state.daily.map(Into::into).unwrap_or_default(),
            opening: text_field(state.opening.map_or("", Opening::name)),
            can_undo: state.can_undo,
            can_redo: state.can_redo,
            can_take_back: state.can_take_back,
            is_paused: state.paused,
            no_undo_while_thinking: !state.undo_while_thinking,
        }
    }
}

/// Everything that an app draws.
///
/// Ownership: borrowed. Threads: shared.
#[unsafe(no_mangle)]
pub extern "C" fn othello_match_get_state(
    r#match: Option<&othello_match>,
    out: Option<&mut MaybeUninit<othello_match_state>>,
) -> othello_error {
    produce(out, || Ok(required(r#match)?.0.state().into()))
}

#[cfg(feature = "json")]
fn json(state: &MatchState) -> Result<String> {
    serde_json::to_string(state).map_err(|error| Failure::new(ErrorCode::Internal, error))
}

#[cfg(not(feature = "json"))]
fn json(_: &MatchState) -> Result<String> {
    Err(Failure::new(ErrorCode::Unsupported, "this build lacks the feature `json`"))
}

/// Writes the state as the JSON that every language has for it, in about 2 KB. A build without the feature
/// `json` gets `OTHELLO_ERROR_UNSUPPORTED`.
///
/// Ownership: borrowed. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn othello_match_format_state(
    r#match: Option<&othello_match>,
    buffer: *mut c_char,
    capacity: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> othello_error {
    // SAFETY: the header has the caller vouch for these pointers.
    unsafe { produce_text(buffer, capacity, needed, || json(&required(r#match)?.0.state())) }
}

/// Writes the moves so far as a transcript, without passes.
///
/// Ownership: borrowed. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn othello_match_format_transcript(
    r#match: Option<&othello_match>,
    buffer: *mut c_char,
    capacity: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> othello_error {
    // SAFETY: the header has the caller vouch for these pointers.
    unsafe { produce_text(buffer, capacity, needed, || Ok(required(r#match)?.0.game().transcript())) }
}

#[test]
fn every_opening_has_room_for_its_name() {
    assert!(Opening::all().all(|opening| opening.name().len() < OTHELLO_OPENING_NAME_SIZE));
}
