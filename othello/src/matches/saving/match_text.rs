//! A match as saved text.

use core::{fmt, str::FromStr};

use super::{
    LoadError,
    envelope::{self, Fields, Kind, OrNone},
    match_additions::{self, Additions},
};
use crate::{
    matches::{Daily, Ending, Match, MatchOptions, Passes, Player},
    opponents::Opponent,
    rules::{Game, Move},
};

const FIRST: Kind = Kind { name: "match", version: 1 };
const NEWEST: Kind = Kind { version: 2, ..FIRST };
const PERSON: &str = "Person";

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
        let MatchOptions { computers, seed, passes, undo_while_thinking, .. } = self.options;
        let [black, white] = computers.each_ref().map(|computer| match computer {
            Some(opponent) => opponent as &dyn fmt::Display,
            None => &PERSON,
        });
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
        match match_additions::are_needed(self) {
            true => envelope::write(f, NEWEST, format_args!("{body}{}", Additions(self))),
            false => envelope::write(f, FIRST, body),
        }
    }
}

/// Reads the saved format. Every move is replayed, and a daily game's replies are checked.
impl FromStr for Match {
    type Err = LoadError;

    fn from_str(text: &str) -> Result<Match, LoadError> {
        let (mut fields, version) = Fields::open(text, NEWEST)?;
        let read_passes = |name| [Passes::Automatic, Passes::Confirmed].into_iter().find(|&p| passes_name(p) == name);
        let read_player = |name: &str| match name.parse().ok() {
            Some(Opponent::Level(_)) if version == FIRST.version => None,
            Some(opponent) => Some(Player::Computer(opponent)),
            None => name.eq_ignore_ascii_case(PERSON).then_some(Player::Person),
        };
        let options =
            MatchOptions::new(fields.take_with("black", read_player)?, fields.take_with("white", read_player)?)
                .seed(fields.take("seed")?)
                .passes(fields.take_with("passes", read_passes)?)
                .undo_while_thinking(fields.take("undo-while-thinking")?);
        let daily = fields.take_optional("daily")?.map(Daily::new);

        let mut game = Game::from_position(fields.take("start")?);
        fields.take_with("moves", |moves| replay(&mut game, moves))?;
        let undone = fields.take_with("undone", |moves| replay(&mut game, moves))?;
        for _ in 0..undone {
            game.undo();
        }
        let mut loaded = Match { daily, ..Match::at(game, options) };
        if version > FIRST.version {
            match_additions::read(&mut fields, &mut loaded)?;
        }
        fields.finish()?;

        let is_true_to = |daily: Daily| {
            let forfeiter = loaded.early_ending.and_then(Ending::forfeited_by);
            daily.start(options.passes).options == loaded.options
                && undone == 0
                && forfeiter.is_none_or(|color| color == daily.color())
                && daily.check_replies(&loaded.game).is_ok()
        };
        if daily.is_none_or(is_true_to) { Ok(loaded) } else { Err(LoadError::Invalid("daily")) }
    }
}

/// Plays the moves and counts them.
fn replay(game: &mut Game, moves: &str) -> Option<usize> {
    moves.split_whitespace().try_fold(0, |count, name| game.play(name.parse::<Move>().ok()?).ok().map(|_| count + 1))
}
