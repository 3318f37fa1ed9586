//! A match as saved text.

use core::{fmt, str::FromStr};

use super::{
    LoadError,
    envelope::{self, Fields, Kind, OrNone},
};
use crate::{
    play::{Daily, Match, MatchOptions, Passes, Player},
    rules::{Game, Move},
};

const KIND: Kind = Kind { name: "match", version: 1 };

const fn passes_name(passes: Passes) -> &'static str {
    match passes {
        Passes::Automatic => "automatic",
        Passes::Confirmed => "confirmed",
    }
}

/// Displays a space before each move.
struct Spaced<'a>(&'a [Move]);

impl fmt::Display for Spaced<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|mv| write!(f, " {mv}"))
    }
}

/// Writes the saved format: under 1 KiB of ASCII text, with its version and a checksum.
impl fmt::Display for Match {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let MatchOptions { black, white, seed, passes, undo_while_thinking } = self.options;
        let (passes, daily) = (passes_name(passes), OrNone(self.daily.map(Daily::date)));
        let (start, moves, undone) = (self.game.start(), Spaced(self.game.moves()), Spaced(self.game.undone_moves()));
        let body = format_args!(
            "black {black}\n\
             white {white}\n\
             seed {seed}\n\
             passes {passes}\n\
             undo-while-thinking {undo_while_thinking}\n\
             daily {daily}\n\
             start {start}\n\
             moves{moves}\n\
             undone{undone}\n"
        );
        envelope::write(f, KIND, body)
    }
}

/// Reads the saved format. Every move is replayed, and a daily game's replies are checked.
impl FromStr for Match {
    type Err = LoadError;

    fn from_str(text: &str) -> Result<Match, LoadError> {
        let read_passes = |name| [Passes::Automatic, Passes::Confirmed].into_iter().find(|&p| passes_name(p) == name);
        let mut fields = Fields::open(text, KIND)?;
        let options = MatchOptions::new(fields.take::<Player>("black")?, fields.take::<Player>("white")?)
            .seed(fields.take("seed")?)
            .passes(fields.take_with("passes", read_passes)?)
            .undo_while_thinking(fields.take("undo-while-thinking")?);
        let daily = fields.take_optional("daily")?.map(Daily::new);

        let mut game = Game::from_position(fields.take("start")?);
        fields.take_with("moves", |moves| replay(&mut game, moves))?;
        let undone = fields.take_with("undone", |moves| replay(&mut game, moves))?;
        fields.finish()?;
        for _ in 0..undone {
            game.undo();
        }

        let is_true_to = |daily: Daily| {
            daily.start(options.passes).options == options && undone == 0 && daily.check_replies(&game).is_ok()
        };
        if !daily.is_none_or(is_true_to) {
            return Err(LoadError::Invalid("daily"));
        }
        Ok(Match { daily, ..Match::from_game(game, options) })
    }
}

/// Plays the moves and counts them.
fn replay(game: &mut Game, moves: &str) -> Option<usize> {
    moves.split_whitespace().try_fold(0, |count, name| game.play(name.parse::<Move>().ok()?).ok().map(|_| count + 1))
}
