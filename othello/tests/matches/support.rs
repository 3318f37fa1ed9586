use std::time::Duration;

use othello::{Date, Game, Match, MatchOptions, Move, Passes, Player, Position, Status, Tier, TimeControl};

/// Black is blocked, and White then has e3, g5 and h6.
pub const PASS: &str = "e6f6d3e7e8d8g7f8";
/// Over at 13-0.
pub const WIPE: &str = "c4c5e6e3e2d6c6b4a4";
/// Over at 17-2, with 45 squares empty.
pub const STUCK: &str = "e6d6c6f4d3c4b3c2g4a4b1d1a2f5g6";
/// 55 moves and 23 passes.
pub const LONG: &str = "f5d6c4g5d7c7h5d8b8b7b6a7b5a6a5b4b3c6e8f8c8a8e7a4b2a2c2d2d1e2f2c5c3a1a3e6d3f6f7f1g2h2e3f4b1g1c1e1\
                        g8g7f3h1h3h4h6";
pub const WRAP: &str = "-------XO------------------------------------------------------- X";
pub const END_P: &str = "----X--XX-X-XXXXXXXXXXXXXXXXXXXXXXOOXXXXOOOOOOXXOOOXOOOXOOOOOOOO X";
pub const ALL7: &str = "XOOOOOX-XOOOOOXXXOOOOOXXXOXOOOXX-XOOXOXXXXXOOXXXOXXXXX----OXXXX- O";

pub fn two_people() -> MatchOptions {
    MatchOptions::new(Player::Person, Player::Person)
}

pub fn confirming() -> MatchOptions {
    two_people().passes(Passes::Confirmed)
}

pub fn after(transcript: &str, options: MatchOptions) -> Match {
    Match::from_game(transcript.parse().unwrap(), options).unwrap()
}

pub fn set_up(position: &str, options: MatchOptions) -> Match {
    Match::from_game(Game::from_position(position.parse().unwrap()), options).unwrap()
}

pub fn transcript(game: &Match) -> String {
    game.game().transcript().to_string()
}

pub fn date(text: &str) -> Date {
    text.parse().unwrap()
}

pub fn first_legal(position: Position) -> Move {
    position.legal_moves().next().unwrap()
}

/// Plays to the end, with `person` choosing for any person.
pub fn finish(mut game: Match, mut person: impl FnMut(Position) -> Move) -> Match {
    loop {
        match game.status() {
            Status::Over(_) => return game,
            Status::ComputerToMove(_) => game.play_computer().unwrap(),
            _ => game.play(person(game.position())).unwrap(),
        };
    }
}

/// A way to win `game`, found by letting Club play for the person with one seed after another.
pub fn won(game: &Match) -> Match {
    let tries = (0..).map(|seed| finish(game.clone(), |position| Tier::Club.choose(position, seed).unwrap()));
    tries.take(200).find(|game| game.verdict() == Some(othello::Verdict::Win)).unwrap()
}

pub fn seconds(count: u64) -> Duration {
    Duration::from_secs(count)
}

pub fn clock(time: u64, increment: u64) -> TimeControl {
    TimeControl::new(seconds(time), seconds(increment)).unwrap()
}

pub fn crc32(text: &str) -> u32 {
    crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(text.as_bytes())
}
