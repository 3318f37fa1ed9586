//! The match runner.

use std::{
    io::{self, Write},
    path::PathBuf,
};

use anyhow::{Context, Result, ensure};
use clap::Parser;
use othello::{
    Game,
    arena::{Pairing, Tally},
};
use othello_benches::{duel::play_pair, openings, player::Player, sprt::Sprt};

/// Plays each opening with both colours, and prints the first player's score with its standard error.
///
/// A player is a tier's name, a level such as `level7`, `nboard:DEPTH:PATH ARGUMENTS`, or `search:` and settings
/// between commas: depth=N, nodes=N, ms=N, hash-mb=N, kernel=NAME, book or book=PATH, clock-ms=N for a game clock, and
/// equal-time for a game clock of the opponent's mean time. With `--features tuning`, also weights=PATH and the search's
/// parameters.
#[derive(Parser)]
struct Arguments {
    first: String,
    second: String,
    /// Games to play, two for each opening
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u32).range(4..))]
    games: u32,
    /// A file with one transcript on each line [default: dealt openings]
    #[arg(long)]
    openings: Option<PathBuf>,
    /// Play every game from the standard start
    #[arg(long, conflicts_with = "openings")]
    from_start: bool,
    /// Picks the openings and the tiers' seeds
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Stop once a sequential test tells whether the first player is stronger by LOW or by HIGH Elo points
    #[arg(long, value_name = "LOW,HIGH", allow_hyphen_values = true)]
    sprt: Option<Sprt>,
}

fn main() -> Result<()> {
    let arguments = Arguments::parse();
    let pairs = arguments.games.div_ceil(2) as usize;
    let seeded = |(number, opening): (u64, &Game)| Pairing::both(opening, arguments.seed.wrapping_add(number));
    let openings: Vec<[Pairing; 2]> = match &arguments.openings {
        Some(path) => (0..).zip(&openings::from_file(path, arguments.seed)?).map(seeded).collect(),
        None if arguments.from_start => (0..).zip(&vec![Game::new(); pairs]).map(seeded).collect(),
        None => Pairing::dealt(arguments.seed).take(pairs).collect(),
    };
    ensure!(
        openings.len() >= pairs,
        "{} games need {pairs} openings, but there are {}",
        arguments.games,
        openings.len()
    );

    let names = [&arguments.first, &arguments.second];
    let [first, second] = names.map(|name| Player::new(name).with_context(|| format!("player {name:?}")));
    let mut players = [first?, second?];
    let mut tally = Tally::default();
    for pair in &openings[..pairs] {
        tally.add(play_pair(&mut players, pair)?);
        if arguments.sprt.is_some_and(|sprt| sprt.verdict(&tally).is_some()) {
            break;
        }
    }

    let mut out = io::stdout();
    writeln!(out, "{}: {tally}", arguments.first)?;
    if let Some(sprt) = arguments.sprt {
        let verdict =
            sprt.verdict(&tally).map_or("undecided", |has_passed| if has_passed { "passed" } else { "failed" });
        writeln!(out, "  SPRT {verdict}, log-likelihood ratio {:.2}", sprt.log_likelihood_ratio(&tally))?;
    }
    for (name, player) in names.iter().zip(&players) {
        let seconds = player.thinking.as_secs_f64();
        writeln!(
            out,
            "  {name} thought for {seconds:.2} s, {:.3} ms a move",
            1000.0 * seconds / f64::from(player.moves)
        )?;
        if player.oversteps > 0 {
            writeln!(out, "  its clock ran out in {} games", player.oversteps)?;
        }
    }
    Ok(())
}
