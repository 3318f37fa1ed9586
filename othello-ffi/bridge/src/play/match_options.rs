//! How a match is set up.

use engine::{DealtOpening, Player};
use macros::value;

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
    pub deal: Option<Seed>,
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
#[cfg_attr(target_family = "wasm", derive(serde::Serialize))]
pub struct TimeControl {
    /// What a side has for the game, up to a year.
    pub time: TimeSpan,
    /// What it gains with each disc that it places. The default is nothing.
    pub increment: Option<TimeSpan>,
}

/// Corners that one side has at the start.
#[value]
pub struct Handicap {
    pub color: Color,
    /// From 1 to 4: a1, then h8, h1 and a8.
    pub corners: i32,
}

impl MatchOptions {
    pub(super) fn start(self) -> Result<engine::Match> {
        let mut options = engine::MatchOptions::new(Player::Person, Player::Person)
            .seed(self.seed.map_or(0, Seed::read))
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
            options = options.handicap(engine::Handicap::new(color.into(), corners.cast_unsigned())?);
        }
        if let Some(seed) = self.deal {
            options = options.dealt_opening(DealtOpening::new(seed.read()));
        }
        let game = self.game.unwrap_or_default().parse()?;
        options.check_start(&game)?;
        Ok(engine::Match::from_game(game, options))
    }
}
