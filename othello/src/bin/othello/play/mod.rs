//! `othello play`

mod board;
mod command;
mod session;
mod store;
mod words;

use std::{
    hash::{BuildHasher, RandomState},
    path::PathBuf,
};

use anyhow::Result;
use othello::{Color, Daily, Date, Match, MatchOptions, Passes, Player, Tier};

use session::{Keeping, Session};
use store::Store;

const SET_UP: [&str; 4] = ["tier", "color", "seed", "two_players"];

#[derive(clap::Args)]
#[command(after_help = command::HELP)]
pub struct Arguments {
    /// The opponent: beginner, casual, club, strong or master
    #[arg(long, default_value_t = Tier::Club)]
    tier: Tier,
    /// Your colour: black or white
    #[arg(long, alias = "colour", default_value_t = Color::Black)]
    color: Color,
    /// The same seed gives the same replies [default: random]
    #[arg(long)]
    seed: Option<u64>,
    /// Two people take turns at this keyboard
    #[arg(long, conflicts_with_all = ["tier", "color"])]
    two_players: bool,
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

impl Arguments {
    fn passes(&self) -> Passes {
        if self.confirm_passes { Passes::Confirmed } else { Passes::Automatic }
    }

    fn new_match(&self) -> Match {
        let options = match self.two_players {
            true => MatchOptions::new(Player::Person, Player::Person),
            false => MatchOptions::against(self.tier, self.color),
        };
        let seed = self.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000);
        Match::with_options(options.seed(seed).passes(self.passes()))
    }
}

pub fn run(arguments: Arguments) -> Result<()> {
    let store = Store::new(arguments.data_dir.clone());
    let game = match (&arguments.resume, arguments.daily) {
        (Some(Some(file)), _) => store::load(file)?,
        (Some(None), _) => store.last_game()?,
        (None, Some(Some(date))) => Daily::new(date).start(arguments.passes()),
        (None, Some(None)) => daily_game(&store, arguments.passes())?,
        (None, None) => arguments.new_match(),
    };
    let keeping = if arguments.daily == Some(None) { Keeping::Daily } else { Keeping::LastGame };
    Session::new(game, store, keeping, arguments.resume.flatten()).run()
}

/// The unfinished daily game from today or from before midnight, or else a new one.
fn daily_game(store: &Store, passes: Passes) -> Result<Match> {
    let today = Date::today()?;
    let unfinished = store.daily_game()?.filter(|game| game.resumes_on(today));
    Ok(unfinished.unwrap_or_else(|| Daily::new(today).start(passes)))
}
