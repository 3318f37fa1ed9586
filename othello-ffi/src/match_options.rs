//! How to set up a match.

use std::time::Duration;

use engine::{Color, DealtOpening, ErrorCode, Handicap, Match, MatchOptions, Passes, Player, TimeControl};

use crate::{
    failure::{Failure, Result},
    game::othello_game,
    numbering::Numbering,
    options::{Options, check_reserved, read_switch},
    tier::read_opponent,
};

/// `OTHELLO_PERSON`, or a tier or a level.
pub type othello_player = i32;
/// A side whose moves come from `othello_match_play`.
pub const OTHELLO_PERSON: othello_player = 0;

/// What happens when a person is blocked. A blocked computer always passes at once.
pub type othello_passes = i32;
/// The turn is skipped, and the move that blocked it reports the pass.
pub const OTHELLO_PASSES_AUTOMATIC: othello_passes = 0;
/// The match waits until the person plays `OTHELLO_PASS`.
pub const OTHELLO_PASSES_CONFIRMED: othello_passes = 1;

pub(crate) const PASSES: Numbering<Passes> = Numbering {
    what: "way to pass",
    pairs: &[(Passes::Automatic, OTHELLO_PASSES_AUTOMATIC), (Passes::Confirmed, OTHELLO_PASSES_CONFIRMED)],
};

/// How to set up a match. The defaults are two people, automatic passes, undo at any time, no clocks and the
/// standard start.
#[repr(C)]
pub struct othello_match_options {
    /// `sizeof(othello_match_options)`.
    pub size: u32,
    /// Who plays Black.
    pub black: othello_player,
    /// Who plays White.
    pub white: othello_player,
    /// How a blocked person passes.
    pub passes: othello_passes,
    /// The same seed gives the same replies to the same moves. Pass a random one for variety.
    pub seed: u64,
    /// 1 makes undo, redo and take back unavailable on the computer's turn.
    pub no_undo_while_thinking: u32,
    /// From 1 to 4 corners: a1, then h8, h1 and a8. They go to the person who plays the computer, and otherwise to
    /// Black. To name the side, set one of the next two fields in place of this one.
    pub handicap: u32,
    /// The same corners for Black.
    pub black_handicap: u32,
    /// The same corners for White.
    pub white_handicap: u32,
    /// 1 deals eight moves, chosen by `seed`, that leave the game about level. They cannot be taken back.
    pub deal: u32,
    /// Must be 0.
    pub reserved: u32,
    /// Each side's time for the game, up to a year. 0 is no clocks.
    pub milliseconds: u64,
    /// What a side gains with each disc that it places. It needs `milliseconds`.
    pub increment_milliseconds: u64,
    /// May be null. Otherwise it deals the moves of this seed, which are the same in every release.
    pub deal_seed: *const u64,
    /// May be null. Otherwise the match carries on from a copy of it. With a handicap or a deal it must be new or
    /// begin with them, or the error is `OTHELLO_ERROR_OTHER_START`.
    pub game: *const othello_game,
}

// SAFETY: it holds only integers and pointers that may be null.
unsafe impl Options for othello_match_options {}

impl othello_match_options {
    /// The pointers in `self` must be null or valid.
    pub(crate) unsafe fn start(&self) -> Result<Match> {
        check_reserved(self.reserved)?;
        // SAFETY: this function's contract.
        let (deal_seed, game) = unsafe { (self.deal_seed.as_ref(), self.game.as_ref()) };
        let mut options = MatchOptions::new(read_player(self.black)?, read_player(self.white)?)
            .seed(self.seed)
            .passes(PASSES.read(self.passes)?)
            .undo_while_thinking(!read_switch("no_undo_while_thinking", self.no_undo_while_thinking)?);
        if let Some(handicap) = self.handicap(options.handicap_side())? {
            options = options.handicap(handicap);
        }
        if let Some(&seed) = deal_seed.or(read_switch("deal", self.deal)?.then_some(&self.seed)) {
            options = options.dealt_opening(DealtOpening::new(seed));
        }
        if self.milliseconds > 0 || self.increment_milliseconds > 0 {
            let [time, increment] = [self.milliseconds, self.increment_milliseconds].map(Duration::from_millis);
            options = options.clock(TimeControl::new(time, increment)?);
        }
        Ok(Match::from_game(game.map(|game| game.game.clone()).unwrap_or_default(), options)?)
    }

    fn handicap(&self, usual_side: Color) -> Result<Option<Handicap>> {
        let (color, corners) = match [self.handicap, self.black_handicap, self.white_handicap] {
            [0, 0, 0] => return Ok(None),
            [corners, 0, 0] => (usual_side, corners),
            [0, corners, 0] => (Color::Black, corners),
            [0, 0, corners] => (Color::White, corners),
            _ => return Err(Failure::new(ErrorCode::InvalidArgument, "set only one of the three handicaps")),
        };
        Ok(Some(Handicap::new(color, corners)?))
    }
}

fn read_player(player: othello_player) -> Result<Player> {
    if player == OTHELLO_PERSON { Ok(Player::Person) } else { read_opponent(player).map(Player::Computer) }
}
