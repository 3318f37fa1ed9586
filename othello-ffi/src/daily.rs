//! The daily game, which follows from its date.

use core::{ffi::c_char, mem::MaybeUninit};

use engine::Daily;

use crate::{
    codes::othello_error,
    date::{othello_date, read_date},
    moves::{COLORS, move_number, othello_color, othello_move},
    outcome::{VERDICTS, othello_outcome, othello_verdict},
    pointers::{produce, read_text},
    position::{othello_position, read_position},
    tier::{TIERS, othello_tier},
};

/// The game that everyone plays on one day.
#[repr(C)]
pub struct othello_daily {
    /// The seed of the computer's replies.
    pub seed: u64,
    /// The opponent.
    pub tier: othello_tier,
    /// The player's colour.
    pub color: othello_color,
}

/// A finished daily game whose replies are right.
#[repr(C)]
pub struct othello_daily_result {
    /// The final counts.
    pub outcome: othello_outcome,
    /// How the player did.
    pub verdict: othello_verdict,
}

/// The game of a date. `othello_match_new_daily` starts it.
///
/// Ownership: borrowed. Threads: shared.
#[unsafe(no_mangle)]
pub extern "C" fn othello_daily_get(
    date: Option<&othello_date>,
    out: Option<&mut MaybeUninit<othello_daily>>,
) -> othello_error {
    produce(out, || {
        let daily = Daily::new(read_date(date)?);
        Ok(othello_daily { seed: daily.seed(), tier: TIERS.number(daily.tier()), color: COLORS.number(daily.color()) })
    })
}

/// The computer's move in `position` on that day.
///
/// Ownership: borrowed. Threads: shared.
#[unsafe(no_mangle)]
pub extern "C" fn othello_daily_reply(
    date: Option<&othello_date>,
    position: Option<&othello_position>,
    out: Option<&mut MaybeUninit<othello_move>>,
) -> othello_error {
    produce(out, || Ok(move_number(Daily::new(read_date(date)?).reply(read_position(position)?)?)))
}

/// Replays a submitted transcript and gives its result. It fails at the first move that cannot be
/// read or played, or that the computer would not have played, and if the game is not finished.
///
/// Ownership: borrowed. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn othello_daily_verify(
    date: Option<&othello_date>,
    transcript: *const c_char,
    out: Option<&mut MaybeUninit<othello_daily_result>>,
) -> othello_error {
    produce(out, || {
        // SAFETY: the header has the caller vouch for these pointers.
        let result = Daily::new(read_date(date)?).verify(unsafe { read_text(transcript) }?)?;
        Ok(othello_daily_result { outcome: result.outcome().into(), verdict: VERDICTS.number(result.verdict()) })
    })
}
