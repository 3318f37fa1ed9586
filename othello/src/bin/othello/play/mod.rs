//! `othello play`

mod board;
mod coach;
mod command;
pub mod drill;
mod keyboard;
mod session;
mod store;
mod words;

use std::{path::PathBuf, time::Duration};

use anyhow::Result;
use othello::{
    Color, Daily, Date, DealtOpening, Game, Handicap, Level, Match, MatchOptions, Opponent, Passes, Player, Tier,
    TimeControl,
};

use crate::{
    input::{game, random_seed},
    limit_options::seconds,
};
use session::Session;
use store::{Keeping, Store};

const SET_UP: [&str; 11] = [
    "tier",
    "level",
    "color",
    "seed",
    "two_players",
    "minutes",
    "increment",
    "handicap",
    "handicap_for",
    "deal",
    "from",
];

#[derive(clap::Args)]
#[command(after_help = command::HELP)]
pub struct Arguments {
    /// The opponent: beginner, casual, club, strong or master, or a level
    #[arg(long, default_value_t = Tier::Club.into())]
    tier: Opponent,
    /// An opponent from 1 to 20, in place of a tier
    #[arg(long, value_name = "N", conflicts_with = "tier")]
    level: Option<Level>,
    /// Your colour: black or white
    #[arg(long, alias = "colour", default_value_t = Color::Black)]
    color: Color,
    /// The same seed gives the same replies [default: random]
    #[arg(long)]
    seed: Option<u64>,
    /// Two people take turns at this keyboard
    #[arg(long, conflicts_with_all = ["tier", "level", "color"])]
    two_players: bool,
    /// Give each side a clock with this many minutes
    #[arg(long, value_parser = minutes)]
    minutes: Option<Duration>,
    /// Add this to a side's clock with each of its moves
    #[arg(long, value_name = "SECONDS", value_parser = seconds, requires = "minutes")]
    increment: Option<Duration>,
    /// Start with 1 to 4 corners
    #[arg(long, value_name = "CORNERS")]
    handicap: Option<u32>,
    /// The side that gets those corners [default: yours, or black with --two-players]
    #[arg(long, value_name = "COLOR", requires = "handicap")]
    handicap_for: Option<Color>,
    /// Begin with eight random moves that leave the game level, as in XOT
    #[arg(long, alias = "xot")]
    deal: bool,
    /// Begin after these moves, or from this position
    #[arg(long, value_name = "TRANSCRIPT|POSITION", allow_hyphen_values = true, value_parser = game, conflicts_with_all = ["handicap", "deal"])]
    from: Option<Game>,
    /// Type `pass` when blocked, in place of being skipped
    #[arg(long)]
    confirm_passes: bool,
    /// Play today's daily game for your streak, or that of another date for practice
    #[arg(long, value_name = "YYYY-MM-DD", conflicts_with_all = SET_UP)]
    daily: Option<Option<Date>>,
    /// Carry on with the last game, or with one that was saved to a file
    #[arg(long, value_name = "FILE", conflicts_with_all = SET_UP, conflicts_with_all = ["daily", "confirm_passes"])]
    resume: Option<Option<PathBuf>>,
    /// Where the last game and the streak are kept [default: othello in your data folder]
    #[arg(long, value_name = "FOLDER")]
    data_dir: Option<PathBuf>,
}

fn minutes(text: &str) -> Result<Duration, &'static str> {
    seconds(text).ok().and_then(|time| time.checked_mul(60)).ok_or("expected minutes, such as 5 or 0.5")
}

impl Arguments {
    fn passes(&self) -> Passes {
        if self.confirm_passes { Passes::Confirmed } else { Passes::Automatic }
    }

    fn new_match(&self) -> Result<Match> {
        let mut options = match self.two_players {
            true => MatchOptions::new(Player::Person, Player::Person),
            false => MatchOptions::versus(self.level.map_or(self.tier, Opponent::Level), self.color),
        };
        let seed = self.seed.unwrap_or_else(random_seed);
        if let Some(time) = self.minutes {
            options = options.clock(TimeControl::new(time, self.increment.unwrap_or_default())?);
        }
        if let Some(corners) = self.handicap {
            options = options.handicap(Handicap::new(self.handicap_for.unwrap_or(options.handicap_side()), corners)?);
        }
        if self.deal {
            options = options.dealt_opening(DealtOpening::new(seed));
        }
        Ok(Match::from_game(self.from.clone().unwrap_or_default(), options.seed(seed).passes(self.passes()))?)
    }
}

pub fn run(arguments: Arguments) -> Result<()> {
    let keeping = if arguments.daily == Some(None) { Keeping::Daily } else { Keeping::LastGame };
    let store = Store::open(arguments.data_dir.clone(), keeping)?;
    let game = match (&arguments.resume, arguments.daily) {
        (Some(Some(file)), _) => store::load(file)?,
        (Some(None), _) => store.last_game()?,
        (None, Some(Some(date))) => Daily::new(date).start(arguments.passes()),
        (None, Some(None)) => daily_game(&store, arguments.passes())?,
        (None, None) => arguments.new_match()?,
    };
    Session::new(game, store, keeping, arguments.resume.flatten(), arguments.from.unwrap_or_default()).run()
}

/// The unfinished daily game from today or from before midnight, or else a new one.
fn daily_game(store: &Store, passes: Passes) -> Result<Match> {
    let today = Date::today()?;
    let streak = store.streak()?;
    let unfinished = store.daily_game()?.filter(|game| game.resumes_for(streak, today));
    Ok(unfinished.unwrap_or_else(|| Daily::new(today).start(passes)))
}
