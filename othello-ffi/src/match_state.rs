//! What an app draws of a match.

use std::{ffi::c_char, mem::MaybeUninit};

use engine::{Color, Match, Move, Status};

use crate::{
    codes::othello_error,
    daily::{VERDICTS, othello_date, othello_verdict, read_date},
    game::othello_game,
    matches::{PASSES, othello_match, othello_passes, othello_player, player_numbers},
    moves::{COLORS, move_number, othello_color, othello_move},
    pointers::{produce, produce_text, required},
    position::othello_position,
};

/// What a match is waiting for: one of the `OTHELLO_STATUS_` numbers.
pub type othello_status = i32;
/// A person is to place a disc.
pub const OTHELLO_STATUS_PERSON_TO_MOVE: othello_status = 0;
/// A person is blocked, and is to confirm the pass.
pub const OTHELLO_STATUS_PERSON_TO_PASS: othello_status = 1;
/// The computer is to move, and its request is open.
pub const OTHELLO_STATUS_COMPUTER_TO_MOVE: othello_status = 2;
/// The game is over. `othello_match_get_outcome` has the result.
pub const OTHELLO_STATUS_OVER: othello_status = 3;

/// A match at one moment.
#[repr(C)]
pub struct othello_match_state {
    /// The position now.
    pub position: othello_position,
    /// The squares that `othello_match_play` would take now: none on the computer's turn or in a pause.
    pub playable: u64,
    /// The seed of the computer's moves.
    pub seed: u64,
    /// What the match is waiting for.
    pub status: othello_status,
    /// Who plays each colour. A level shows as the tier nearest in strength; see `othello_match_details`.
    pub players: [othello_player; 2],
    /// How many discs each colour has.
    pub discs: [u32; 2],
    /// How many discs of each colour can never be flipped again.
    pub safe_discs: [u32; 2],
    /// How many discs have been placed. Passes do not count.
    pub move_count: u32,
    /// Where the last disc was placed, or `OTHELLO_NONE`.
    pub last_square: othello_move,
    /// The person's colour in a game against the computer. Otherwise `OTHELLO_NONE`, and the game is not scored.
    pub person: othello_color,
    /// That person's result once the game is over. Otherwise `OTHELLO_NONE`.
    pub verdict: othello_verdict,
    /// That person's points.
    pub score: u32,
    /// How a blocked person passes.
    pub passes: othello_passes,
    /// The date of a daily game. Otherwise all zeros.
    pub daily: othello_date,
    /// Whether `othello_match_undo` would work now.
    pub can_undo: bool,
    /// Whether `othello_match_redo` would work now.
    pub can_redo: bool,
    /// Whether `othello_match_take_back` would work now.
    pub can_take_back: bool,
    /// The option of that name.
    pub no_undo_while_thinking: bool,
}

impl From<&Match> for othello_match_state {
    fn from(game: &Match) -> Self {
        Self {
            position: game.position().into(),
            playable: game.playable_mask().bits(),
            seed: game.seed(),
            status: match game.status() {
                Status::PersonToMove(_) => OTHELLO_STATUS_PERSON_TO_MOVE,
                Status::PersonToPass(_) => OTHELLO_STATUS_PERSON_TO_PASS,
                Status::ComputerToMove(_) => OTHELLO_STATUS_COMPUTER_TO_MOVE,
                Status::Over(_) => OTHELLO_STATUS_OVER,
            },
            players: player_numbers(game),
            discs: Color::ALL.map(|color| game.disc_count(color)),
            safe_discs: Color::ALL.map(|color| game.safe_count(color)),
            move_count: game.move_count(),
            last_square: move_number(game.last_square().map(Move::Place)),
            person: COLORS.number(game.person()),
            verdict: VERDICTS.number(game.verdict()),
            score: game.score(),
            passes: PASSES.number(game.passes()),
            daily: game.daily().map(|daily| daily.date().into()).unwrap_or_default(),
            can_undo: game.can_undo(),
            can_redo: game.can_redo(),
            can_take_back: game.can_take_back(),
            no_undo_while_thinking: !game.undo_while_thinking(),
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
    produce(out, || Ok((&required(r#match)?.0).into()))
}

/// Whether this is the daily game to carry on with on `today`, rather than start that day's. It must
/// be unfinished, and either today's, or yesterday's with a move by the player.
///
/// Ownership: borrowed. Threads: shared.
#[unsafe(no_mangle)]
pub extern "C" fn othello_match_resumes_on(
    r#match: Option<&othello_match>,
    today: Option<&othello_date>,
    out: Option<&mut MaybeUninit<bool>>,
) -> othello_error {
    produce(out, || Ok(required(r#match)?.0.resumes_on(read_date(today)?)))
}

/// A copy of the moves so far, for a record or a review.
///
/// Ownership: the caller frees `*out`. Threads: shared.
#[unsafe(no_mangle)]
pub extern "C" fn othello_match_copy_game(
    r#match: Option<&othello_match>,
    out: Option<&mut MaybeUninit<Box<othello_game>>>,
) -> othello_error {
    produce(out, || Ok(Box::new(othello_game(required(r#match)?.0.game().clone()))))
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
