//! How a match is set up.

use engine::{DealtOpening, Player};
use macros::value;

#[cfg(target_family = "wasm")]
use crate::js::Deal;
#[cfg(not(target_family = "wasm"))]
use crate::values::Seed as Deal;
use crate::{
    error::Result,
    values::{Color, Opponent, Seed, TimeSpan, mirror},
};

/// The players and the house rules.
#[value(options)]
#[derive(Default)]
pub struct MatchOptions {
    /// The computer that plays Black. The default is a person.
    pub black: Option<Opponent>,
    /// The computer that plays White. The default is a person.
    pub white: Option<Opponent>,
    /// The same seed gives the same replies to the same moves. The default is 0; pass a random one for variety.
    pub seed: Option<Seed>,
    /// The default is automatic.
    pub passes: Option<Passes>,
    /// Whether undo works on the computer's turn. The default is true.
    pub undo_while_thinking: Option<bool>,
    pub clock: Option<TimeControl>,
    pub handicap: Option<Handicap>,
    /// Begins with the eight level moves that this seed deals. They cannot be taken back.
    #[cfg_attr(target_family = "wasm", doc = " With true, the match's own seed deals them.")]
    pub deal: Option<Deal>,
    /// Carries on from a game's text: a transcript, which may follow a position.
    pub game: Option<String>,
}

/// How a blocked person passes.
#[value]
pub enum Passes {
    Automatic,
    /// The match waits until the pass is played.
    Confirmed,
}
mirror!(Passes = engine::Passes: Automatic, Confirmed);

/// Each side's clock.
#[value(options)]
#[derive(serde::Serialize)]
pub struct TimeControl {
    /// What a side has for the game, up to a year.
    pub time: TimeSpan,
    /// What it gains with each disc that it places. The default is nothing.
    pub increment: Option<TimeSpan>,
}

/// Corners that one side has at the start.
#[value(options)]
#[derive(serde::Serialize)]
pub struct Handicap {
    /// The default is the person in a game against the computer, and otherwise Black.
    pub color: Option<Color>,
    /// From 1 to 4: a1, then h8, h1 and a8.
    pub corners: i32,
}

impl MatchOptions {
    pub(super) fn start(self) -> Result<engine::Match> {
        let seed = self.seed.unwrap_or(Seed(0));
        let mut options = engine::MatchOptions::new(Player::Person, Player::Person)
            .seed(seed.read())
            .passes(self.passes.unwrap_or(Passes::Automatic).into())
            .undo_while_thinking(self.undo_while_thinking.unwrap_or(true));
        for (color, opponent) in engine::Color::ALL.into_iter().zip([self.black, self.white]) {
            options = opponent.map_or(options, |opponent| options.computer(color, opponent.read()));
        }
        if let Some(TimeControl { time, increment }) = self.clock {
            let increment = increment.map(TimeSpan::read).transpose()?.unwrap_or_default();
            options = options.clock(engine::TimeControl::new(time.read()?, increment)?);
        }
        if let Some(Handicap { color, corners }) = self.handicap {
            let color = color.map_or(options.handicap_side(), Into::into);
            options = options.handicap(engine::Handicap::new(color, corners.cast_unsigned())?);
        }
        #[cfg(target_family = "wasm")]
        let deal = self.deal.and_then(|deal| deal.seed(seed));
        #[cfg(not(target_family = "wasm"))]
        let deal = self.deal;
        if let Some(seed) = deal {
            options = options.dealt_opening(DealtOpening::new(seed.read()));
        }
        Ok(engine::Match::from_game(self.game.unwrap_or_default().parse()?, options)?)
    }
}
