//! Measures the ladder of levels, and rates the levels and the tiers.

use std::{
    collections::HashMap,
    io::{self, Write},
    thread,
};

use anyhow::{Result, anyhow, ensure};
use clap::Parser;
use othello::{
    DealtOpening, Level, Match, MatchOptions, Opponent, Player as Side, Tier,
    arena::{self, Tally},
};
use othello_benches::{duel::play_pair, player::Player};

/// What each level must take from the one below.
const STEP: std::ops::RangeInclusive<f64> = 0.58..=0.78;
const CLUB_RATING: f64 = 1600.0;
/// Games up to this level take so little time that more are played.
const LAST_QUICK_LEVEL: u32 = 13;
const QUICK_MULTIPLE: u64 = 5;
/// The levels that each tier plays. Master is level 20, and needs no games.
const RIVALS: [(Tier, [u32; 2]); 4] =
    [(Tier::Beginner, [1, 2]), (Tier::Casual, [6, 7]), (Tier::Club, [9, 10]), (Tier::Strong, [16, 15])];

/// Plays each level against the one below, and each tier against two levels of like strength, from
/// dealt openings with both colours. A run over all levels ends with the ratings for opponents/rating.rs.
/// It fails if a step is outside 58% to 78%.
#[derive(Parser)]
struct Arguments {
    /// Games for each pairing; five times as many up to level 13
    #[arg(long, default_value_t = 400, value_parser = clap::value_parser!(u64).range(4..1_000_000))]
    games: u64,
    /// The lowest level
    #[arg(long, default_value = "1")]
    from: Level,
    /// The highest level
    #[arg(long, default_value = "20")]
    to: Level,
    /// Games to play at once. The results do not depend on it
    #[arg(long, default_value_t = 2, value_parser = clap::value_parser!(u16).range(1..))]
    threads: u16,
    /// Picks the openings and the players' seeds
    #[arg(long, default_value_t = 0)]
    seed: u32,
}

struct Pairing {
    sides: [Opponent; 2],
    games: f64,
    /// The first side's share of the points.
    score: f64,
}

fn play(level: Level, other: Opponent, arguments: &Arguments) -> Result<Pairing> {
    let multiple = if level.number() <= LAST_QUICK_LEVEL { QUICK_MULTIPLE } else { 1 };
    let pairs = arguments.games.div_ceil(2) * multiple;
    let threads = usize::from(arguments.threads);
    let share = |thread: usize| -> Result<Vec<[i32; 2]>> {
        let mut players = [Player::new(&level.to_string())?, Player::new(&other.to_string())?];
        let seeds = (u64::from(arguments.seed) << 32..).take(pairs as usize).skip(thread).step_by(threads);
        let play = |seed| {
            let options = MatchOptions::new(Side::Person, Side::Person).dealt_opening(DealtOpening::new(seed));
            play_pair(&mut players, &arena::Pairing::both(Match::with_options(options).game(), seed))
        };
        seeds.map(play).collect()
    };
    let mut tally = Tally::default();
    thread::scope(|scope| -> Result<()> {
        for handle in Vec::from_iter((0..threads).map(|thread| scope.spawn(move || share(thread)))) {
            let pairs = handle.join().map_err(|_| anyhow!("a game ended in a panic"))??;
            pairs.into_iter().for_each(|margins| tally.add(margins));
        }
        Ok(())
    })?;
    writeln!(io::stdout(), "{level} against {other}: {tally}")?;
    Ok(Pairing { sides: [level.into(), other], games: 2.0 * pairs as f64, score: tally.score() })
}

/// The Elo ratings under which the results are most likely (Bradley and Terry's model).
fn fit(pairings: &[Pairing]) -> HashMap<Opponent, f64> {
    const ROUNDS: usize = 20_000;
    let mut ratings: HashMap<Opponent, f64> = pairings.iter().flat_map(|it| it.sides).map(|side| (side, 0.0)).collect();
    let most_games = pairings.iter().map(|pairing| pairing.games).fold(0.0, f64::max);
    for _ in 0..ROUNDS {
        for &Pairing { sides: [first, second], games, score } in pairings {
            let expected = 1.0 / (1.0 + 10_f64.powf((ratings[&second] - ratings[&first]) / 400.0));
            let nudge = 50.0 * (score - expected) * games / most_games;
            ratings.entry(first).and_modify(|rating| *rating += nudge);
            ratings.entry(second).and_modify(|rating| *rating -= nudge);
        }
    }
    ratings
}

fn main() -> Result<()> {
    let arguments = Arguments::parse();
    let levels: Vec<Level> = Level::all().filter(|level| (arguments.from..=arguments.to).contains(level)).collect();
    ensure!(levels.len() > 1, "--from must be below --to");
    let steps = levels.windows(2).map(|step| play(step[1], step[0].into(), &arguments));
    let mut pairings = steps.collect::<Result<Vec<_>>>()?;
    let uneven = pairings.iter().filter(|step| !STEP.contains(&step.score));
    let uneven: Vec<String> = uneven.map(|step| step.sides[0].to_string()).collect();

    for (tier, rivals) in RIVALS {
        for level in rivals.into_iter().flat_map(Level::new).filter(|level| levels.contains(level)) {
            pairings.push(play(level, tier.into(), &arguments)?);
        }
    }

    if levels.len() == Level::all().len() {
        let ratings = fit(&pairings);
        let rating = |side| ((ratings[&side] - ratings[&Tier::Club.into()] + CLUB_RATING) / 10.0).round() as i32 * 10;
        writeln!(io::stdout(), "levels: {:?}", Vec::from_iter(levels.iter().map(|&level| rating(level.into()))))?;
        writeln!(io::stdout(), "tiers: {:?}", RIVALS.map(|(tier, _)| rating(tier.into())))?;
    }
    ensure!(uneven.is_empty(), "outside 58% to 78% against the level below: {}", uneven.join(", "));
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_fit_follows_elos_formula() {
        let [low, middle, high] = [Tier::Beginner, Tier::Casual, Tier::Club].map(Opponent::Tier);
        let pairing = |sides, score| Pairing { sides, games: 100.0, score };
        let ratings = fit(&[pairing([middle, low], 0.64), pairing([high, middle], 10.0 / 11.0)]);
        assert_eq!([middle, high].map(|side| (ratings[&side] - ratings[&low]).round()), [100.0, 500.0]);
    }
}
