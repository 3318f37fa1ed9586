//! The lines that version 2 adds to a saved match: its set-up, its clocks and an early ending.

use core::{fmt, str::FromStr, time::Duration};

use super::{
    LoadError,
    envelope::{Fields, OrNone},
};
use crate::{
    board::Color,
    matches::{ClockState, Clocks, DealtOpening, Ending, Handicap, Match, TimeControl},
    opponents::Opponent,
};

/// Whether version 1 cannot hold the match.
pub(super) fn are_needed(game: &Match) -> bool {
    let has_level = game.options.computers.iter().any(|computer| matches!(computer, Some(Opponent::Level(_))));
    let has_set_up = game.handicap().is_some() || game.dealt_opening().is_some();
    has_level || has_set_up || game.clocks.is_some() || game.early_ending.is_some()
}

pub(super) struct Additions<'a>(pub(super) &'a Match);

impl fmt::Display for Additions<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Additions(game) = self;
        writeln!(f, "handicap {}\ndealt {}", OrNone(game.handicap()), game.dealt_count())?;
        match game.time_control().zip(game.clocks) {
            None => writeln!(f, "clock none")?,
            Some((control, Clocks { left_ms: [black, white], state, furthest_move })) => {
                writeln!(f, "clock {} {}\nleft {black} {white}", control.time_ms, control.increment_ms)?;
                writeln!(f, "furthest-move {furthest_move}")?;
                match state {
                    ClockState::Waiting => writeln!(f, "last-tick none")?,
                    ClockState::Running { tick_ms } => writeln!(f, "last-tick {tick_ms}")?,
                    ClockState::Paused => writeln!(f, "last-tick paused")?,
                }
            }
        }
        match game.early_ending {
            Some(Ending::Resigned(color)) => writeln!(f, "forfeit {color} resigned"),
            Some(Ending::OutOfTime(color)) => writeln!(f, "forfeit {color} time"),
            Some(Ending::PlayedOut) | None => writeln!(f, "forfeit none"),
        }
    }
}

/// Adds the lines to a match that has all of version 1's. Each must fit what came before it.
pub(super) fn read(fields: &mut Fields<'_>, game: &mut Match) -> Result<(), LoadError> {
    game.options.handicap = fields.take_optional_with("handicap", |value| {
        let (color, corners) = pair(value)?;
        Handicap::new(color, corners).ok().filter(|handicap| handicap.start() == game.game.start())
    })?;
    game.options.dealt_opening = fields.take_with("dealt", |count| match count.parse().ok()? {
        0 => Some(None),
        DealtOpening::MOVES if game.game.start() == game.options.start() => {
            DealtOpening::first_of(&game.game).map(Some)
        }
        _ => None,
    })?;
    game.options.clock = fields.take_optional_with("clock", |value| {
        let (time, increment) = pair(value)?;
        TimeControl::new(Duration::from_millis(time), Duration::from_millis(increment)).ok()
    })?;
    game.clocks = game.options.clock.map(|control| read_clocks(fields, control, game)).transpose()?;

    let early_ending = fields.take_optional_with("forfeit", |value| match value.split_once(' ')? {
        (color, "resigned") => color.parse().ok().map(Ending::Resigned),
        (color, "time") => color.parse().ok().filter(|&color| color == game.position().turn()).map(Ending::OutOfTime),
        _ => None,
    })?;
    let fits_clock =
        |color| (game.time_left(color) == Some(Duration::ZERO)) == (early_ending == Some(Ending::OutOfTime(color)));
    let was_in_play = !game.position().is_game_over() && !game.is_paused();
    if !Color::ALL.into_iter().all(fits_clock) || (early_ending.is_some() && !was_in_play) {
        return Err(LoadError::Invalid("forfeit"));
    }
    game.early_ending = early_ending;
    Ok(())
}

fn read_clocks(fields: &mut Fields<'_>, control: TimeControl, game: &Match) -> Result<Clocks, LoadError> {
    let left_ms = fields.take_with("left", |value| pair::<u64, u64>(value).map(<[u64; 2]>::from))?;
    let furthest_move = fields.take_with("furthest-move", |count| {
        count.parse().ok().filter(|count| (game.move_count()..=64).contains(count))
    })?;
    if left_ms.iter().any(|&left| left > control.time_ms + u64::from(furthest_move) * control.increment_ms) {
        return Err(LoadError::Invalid("left"));
    }
    let state = fields.take_with("last-tick", |value| match value {
        "none" => Some(ClockState::Waiting),
        "paused" => (!game.position().is_game_over()).then_some(ClockState::Paused),
        tick_ms => tick_ms.parse().ok().map(|tick_ms| ClockState::Running { tick_ms }),
    })?;
    Ok(Clocks { left_ms, state, furthest_move })
}

fn pair<A: FromStr, B: FromStr>(value: &str) -> Option<(A, B)> {
    let (first, second) = value.split_once(' ')?;
    first.parse().ok().zip(second.parse().ok())
}
