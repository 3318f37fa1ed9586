//! A match as a record, to review or to write.

use alloc::string::{String, ToString};
use core::fmt;

use super::{Ending, Match};
use crate::{
    board::Color,
    records::{GameResult, Record},
};

impl Match {
    /// The match so far as a record, with the computer's name, the result, and the tags
    /// `Termination`, `TimeControl`, `Handicap` and `Dealt` where they apply.
    ///
    /// ```
    /// # use othello::{Color, Match, Tier};
    /// let mut game = Match::against(Tier::Club, Color::Black);
    /// game.resign(Color::Black)?;
    /// let record = game.record();
    /// assert_eq!((record.white(), record.tag("Termination")), (Some("Club"), Some("resignation")));
    /// # Ok::<(), othello::MatchError>(())
    /// ```
    pub fn record(&self) -> Record {
        fn text(value: Option<impl fmt::Display>) -> String {
            value.map(|value| value.to_string()).unwrap_or_default()
        }
        let mut record = Record::new(self.game.clone());
        for color in Color::ALL {
            record.set_player(color, text(self.computer(color)));
        }
        if let Some(loser) = self.early_ending.and_then(Ending::forfeited_by) {
            record.set_result(Some(GameResult::win(!loser)));
        }
        match self.early_ending {
            Some(Ending::Resigned(_)) => record.set_tag("Termination", "resignation"),
            Some(Ending::OutOfTime(_)) => record.set_tag("Termination", "time forfeit"),
            Some(Ending::PlayedOut) | None => {}
        }
        record.set_tag("TimeControl", text(self.time_control()));
        record.set_tag("Handicap", text(self.handicap()));
        record.set_tag("Dealt", text(self.dealt_opening().map(|opening| opening.moves().len())));
        record
    }
}
