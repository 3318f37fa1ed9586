//! Choosing the level to play next.

use std::mem::MaybeUninit;

use engine::Level;

use crate::{
    codes::othello_error,
    failure::Result,
    outcome::{VERDICTS, othello_verdict},
    pointers::{produce, read_list},
    tier::{opponent_number, othello_tier, read_opponent},
};

/// One of a player's past games against the computer.
#[repr(C)]
pub struct othello_past_game {
    /// The tier or level.
    pub opponent: othello_tier,
    /// The player's result.
    pub verdict: othello_verdict,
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
