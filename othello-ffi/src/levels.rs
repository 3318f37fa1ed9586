//! The twenty levels, which have numbers beside the tiers'.

use std::mem::MaybeUninit;

use engine::{Level, Opponent};

use crate::{
    codes::{OTHELLO_ERROR_OUT_OF_RANGE, othello_error},
    daily::{VERDICTS, othello_verdict},
    error::{Failure, Result},
    pointers::{produce, read_list},
    tier::{TIERS, othello_tier},
};

/// Level N, from 1 to 20, is this plus N, or `OTHELLO_LEVEL(N)`. It is taken wherever a tier is,
/// except on bare metal. Levels above 8 need a build with the weights.
pub const OTHELLO_LEVEL_BASE: othello_tier = 100;

/// One of a player's past games against the computer.
#[repr(C)]
pub struct othello_past_game {
    /// The tier or level.
    pub opponent: othello_tier,
    /// The player's result.
    pub verdict: othello_verdict,
}

pub(crate) fn read_opponent(number: othello_tier) -> Result<Opponent> {
    if number < OTHELLO_LEVEL_BASE {
        return TIERS.read(number).map(Opponent::Tier);
    }
    let level = number.abs_diff(OTHELLO_LEVEL_BASE);
    let refusal = |error| Failure::new(OTHELLO_ERROR_OUT_OF_RANGE, format_args!("{error}, not {level}"));
    Level::new(level).map(Opponent::Level).map_err(refusal)
}

pub(crate) fn opponent_number(opponent: Opponent) -> othello_tier {
    match opponent {
        Opponent::Level(level) => OTHELLO_LEVEL_BASE + level.number() as i32,
        _ => TIERS.number(opponent.nearest_tier()),
    }
}

/// The level to play next, as `OTHELLO_LEVEL(N)`, from `length` past games, oldest first. Recent
/// ones count most. With no games, `past_games` is not read.
///
/// Ownership: borrowed. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn othello_level_suggest(
    past_games: *const othello_past_game,
    length: usize,
    out: Option<&mut MaybeUninit<othello_tier>>,
) -> othello_error {
    produce(out, || {
        // SAFETY: the header has the caller vouch for these pointers.
        let games = unsafe { read_list(past_games, length) }?;
        let read = |game: &othello_past_game| Ok((read_opponent(game.opponent)?, VERDICTS.read(game.verdict)?));
        games.iter().try_for_each(|game| -> Result { read(game).map(drop) })?;
        Ok(opponent_number(Level::suggest(games.iter().flat_map(read)).into()))
    })
}
