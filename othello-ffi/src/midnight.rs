//! What becomes of a daily game once its day has passed.

use std::mem::{MaybeUninit, offset_of};

use crate::{
    codes::othello_error,
    date::{othello_date, read_date},
    matches::othello_match,
    pointers::{produce, required},
    streak::{CHANGES, othello_streak, othello_streak_change},
};

/// What an app that stays open shows of a daily game.
#[repr(C)]
pub struct othello_daily_standing {
    /// How many of the struct's first bytes this library filled in.
    pub size: u32,
    /// The streak to show. While yesterday's game can still be won, it stands as it did yesterday.
    pub streak: u32,
    /// What a win in this game does to the streak. `OTHELLO_NONE` unless it is a daily game.
    pub if_won: othello_streak_change,
    /// Whether the game stays on the board. Otherwise today's takes its place.
    pub stays: bool,
    /// Room for later fields. It is zero.
    pub reserved: [u32; 4],
}

/// Whether this is the daily game to carry on with on `today`, rather than start that day's. It must be
/// unfinished, and either today's, or yesterday's with a move by the player and a win that would still count.
///
/// Ownership: borrowed. Threads: shared.
#[unsafe(no_mangle)]
pub extern "C" fn othello_match_resumes_for(
    r#match: Option<&othello_match>,
    streak: Option<&othello_streak>,
    today: Option<&othello_date>,
    out: Option<&mut MaybeUninit<bool>>,
) -> othello_error {
    produce(out, || Ok(required(r#match)?.0.resumes_for(required(streak)?.0, read_date(today)?)))
}

/// Applies `othello_match_resumes_for` to a game that is on the board. Today's game stays when it is over too, and
/// so does an earlier one that was last played today, or is unfinished and was played in the last five minutes.
/// Times are in seconds since 1970. `last_played`, which may be null, is when the game last changed.
///
/// Ownership: borrowed. Threads: shared.
#[unsafe(no_mangle)]
pub extern "C" fn othello_match_get_daily_standing(
    r#match: Option<&othello_match>,
    streak: Option<&othello_streak>,
    now: i64,
    last_played: Option<&i64>,
    out: Option<&mut MaybeUninit<othello_daily_standing>>,
) -> othello_error {
    produce(out, || {
        let standing = required(r#match)?.0.daily_standing(required(streak)?.0, now, last_played.copied())?;
        Ok(othello_daily_standing {
            size: offset_of!(othello_daily_standing, reserved) as u32,
            reserved: [0; _],
            streak: standing.streak,
            if_won: CHANGES.number(standing.if_won),
            stays: standing.stays,
        })
    })
}
