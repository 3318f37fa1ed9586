//! Writes the golden file. Its positions come from the light tiers, so they never change.

use othello::{Color, Daily, Level, Match, MatchOptions, Opponent, Passes, Position, Tier};

const HEADER: &str = "\
# The moves that every platform and binding must give. `make golden` writes this file.
#   tier NAME SEED BOARD SIDE MOVE      SEED is an unsigned 64-bit number; MOVE is a square or `pass`
#   level N SEED BOARD SIDE MOVE        the same for a level
#   daily YYYY-MM-DD COLOUR TRANSCRIPT  the player's colour, and a whole game with the day's replies
# Only the lines of Strong, Master and the levels may change between releases.
";

/// The large ones catch a binding that loses the sign bit or passes a seed through a float.
const SEEDS: [u64; 5] = [0, 1, 20_270_101, (1 << 53) + 1, u64::MAX];

const DATES: [&str; 8] =
    ["0001-01-01", "1970-01-01", "2026-12-31", "2027-01-01", "2027-01-02", "2028-02-29", "2038-01-19", "9999-12-31"];

/// Every position of some games between light tiers, but for the final ones.
fn positions() -> Vec<Position> {
    let pairs = [(Tier::Club, Tier::Club), (Tier::Casual, Tier::Club), (Tier::Club, Tier::Beginner)];
    let mut positions = Vec::new();
    for (seed, (black, white)) in (0..).zip(pairs) {
        let mut game = Match::with_options(MatchOptions::new(black, white).seed(seed));
        while game.play_computer().is_ok() {}
        positions.extend(game.game().history().map(|(position, _)| position));
    }
    positions
}

fn tier_lines(tier: Tier, positions: &[Position]) -> String {
    // Master's lines are few, so that they are quick under an emulator.
    let step = match tier {
        Tier::Master => 23,
        Tier::Strong => 7,
        _ => 3,
    };
    move_lines(&format!("tier {tier}"), tier.into(), positions, step)
}

fn level_lines(level: Level, positions: &[Position]) -> String {
    move_lines(
        &format!("level {}", level.number()),
        level.into(),
        positions,
        if level.number() <= 16 { 17 } else { 47 },
    )
}

fn move_lines(name: &str, opponent: Opponent, positions: &[Position], step: usize) -> String {
    let blocked = positions.iter().find(|position| position.must_pass()).expect("one of the games has a pass");
    let chosen = positions.iter().step_by(step).chain([blocked]);
    let line = |(&position, seed)| format!("{name} {seed} {position} {}\n", opponent.choose(position, seed).unwrap());
    chosen.zip(SEEDS.into_iter().cycle()).map(line).collect()
}

fn daily_line(date: &str) -> String {
    let daily = Daily::new(date.parse().unwrap());
    let player = if daily.color() == Color::Black { Tier::Club } else { Tier::Casual };
    let mut game = daily.start(Passes::Automatic);
    while game.outcome().is_none() {
        match game.request() {
            Some(_) => game.play_computer().unwrap(),
            None => game.play(player.choose(game.position(), 1).unwrap()).unwrap(),
        };
    }
    format!("daily {date} {} {}\n", daily.color(), game.game().transcript())
}

pub fn golden_file() -> String {
    let positions = positions();
    let tiers = Tier::ALL.iter().map(|&tier| tier_lines(tier, &positions));
    let levels = Level::all().map(|level| level_lines(level, &positions));
    [HEADER.to_string()].into_iter().chain(tiers).chain(levels).chain(DATES.map(daily_line)).collect()
}
