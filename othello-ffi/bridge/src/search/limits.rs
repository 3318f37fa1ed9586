//! How hard a search or a review looks.

use engine::review;
use macros::value;

use crate::{
    error::{Result, invalid},
    values::{TimeSpan, mirror, within},
};

/// A search ends at the first limit that it meets. Without any it solves the position, which takes seconds at 26
/// empty squares and days at 40.
#[value(options)]
#[derive(Default)]
pub struct Limits {
    /// The most discs to look ahead.
    pub depth: Option<i32>,
    /// The most positions to visit, give or take a few thousand.
    pub nodes: Option<i64>,
    /// The most time to take.
    pub time: Option<TimeSpan>,
    /// After this long, the search finishes the stage that it is in, which can take several times as long.
    pub soft_time: Option<TimeSpan>,
    /// The mover's time for the rest of the game. The engine decides what to spend.
    pub remaining: Option<TimeSpan>,
    /// What that clock gains after each move.
    pub increment: Option<TimeSpan>,
    /// Stops once the winner is proven, which takes less work than the exact margin.
    pub win_draw_loss: Option<bool>,
}

/// A ready choice between time and certainty.
#[value]
pub enum Preset {
    Quick,
    Default,
    /// Exact from 24 empty squares.
    Thorough,
}
mirror!(Preset = review::Preset: Quick, Default, Thorough);

/// A preset, or limits for each search.
#[value(options)]
#[derive(Default)]
pub struct ReviewOptions {
    pub preset: Option<Preset>,
    /// The most discs to look ahead.
    pub depth: Option<i32>,
    /// The most positions to visit in each search.
    pub nodes: Option<i64>,
    /// The most time for each search.
    pub time: Option<TimeSpan>,
    /// Solves each position with at most this many empty squares. The default is the preset's number, or 18.
    pub exact_from: Option<i32>,
    /// Reviews only the moves played with at most this many empty squares.
    pub from_empties: Option<i32>,
    /// How many of the first moves are charged to nobody. The default is what the record says.
    pub dealt_moves: Option<i32>,
}

impl Limits {
    pub(super) fn read(&self) -> Result<engine::Limits> {
        let mut limits = engine::Limits::new();
        if let Some(depth) = self.depth {
            limits = limits.depth(within("depth", 1..=i32::MAX, depth)? as u32);
        }
        if let Some(nodes) = self.nodes {
            limits = limits.nodes(within("nodes", 1..=i64::MAX, nodes)? as u64);
        }
        if let Some(time) = self.time {
            limits = limits.time(time.read()?);
        }
        if let Some(time) = self.soft_time {
            limits = limits.soft_time(time.read()?);
        }
        limits = match (self.remaining, self.increment.map(TimeSpan::read).transpose()?) {
            (Some(remaining), increment) => limits.clock(remaining.read()?, increment.unwrap_or_default()),
            (None, Some(_)) => return Err(invalid("increment needs remaining")),
            (None, None) => limits,
        };
        Ok(if self.win_draw_loss == Some(true) { limits.win_draw_loss() } else { limits })
    }
}

impl ReviewOptions {
    pub(super) fn read(self) -> Result<review::ReviewOptions> {
        let limits = Limits { depth: self.depth, nodes: self.nodes, time: self.time, ..Limits::default() }.read()?;
        let mut options = match self.preset {
            preset if limits == engine::Limits::new() => review::Preset::from(preset.unwrap_or(Preset::Default)).into(),
            None => review::ReviewOptions::new().limits(limits),
            Some(_) => return Err(invalid("give a preset or limits, not both")),
        };
        #[cfg(target_family = "wasm")]
        {
            options = options.time_source(crate::js::now);
        }
        if let Some(empties) = self.exact_from {
            options = options.exact_from(within("exactFrom", 0..=64, empties)? as u32);
        }
        if let Some(empties) = self.from_empties {
            options = options.from_empties(within("fromEmpties", 1..=64, empties)? as u32);
        }
        Ok(options)
    }
}
