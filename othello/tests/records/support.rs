use std::path::PathBuf;

use othello::{
    Game, Position, Searcher, SearcherOptions, Tier,
    records::{Format, Omissions, Reader, Record, Writer},
};

/// The games of every fixture: unfinished, with a pass, and a wipe-out.
pub const GAMES: [&str; 3] = ["f5d6c3d3c4", "e6f6d3e7e8d8g7f8e3", "c4c5e6e3e2d6c6b4a4"];
/// Black is blocked after these moves.
pub const BLOCKED: &str = "e6f6d3e7e8d8g7f8";
/// Exact scores: a7 -10, g2 -24, f1 -30, d1 -36.
pub const ENDING: &str = "OXX-O---OOOOO--OOXOOXXOOOOXXXOX-OOOXOOXOOOXOOOX--XOOXOXOXXXXXXX- X";
pub const TEXT_FIXTURES: [&str; 6] = ["games.txt", "games.csv", "games.ggf", "games.pgn", "games.sgf", "endings.obf"];

pub fn fixture(name: &str) -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "tests/records/fixtures", name].iter().collect()
}

pub fn fixture_text(name: &str) -> String {
    std::fs::read_to_string(fixture(name)).unwrap().replace("\r\n", "\n")
}

pub fn open(name: &str) -> Vec<Record> {
    Reader::open(fixture(name)).unwrap().map(Result::unwrap).collect()
}

pub fn read(bytes: impl AsRef<[u8]>) -> Vec<Record> {
    let bytes = bytes.as_ref();
    let read = Reader::from_bytes(bytes).collect::<Result<_, _>>();
    read.unwrap_or_else(|error| panic!("{error} in {:?}", String::from_utf8_lossy(bytes)))
}

/// Each item as its transcript or its error message.
pub fn outline(bytes: impl AsRef<[u8]>) -> Vec<String> {
    let items = Reader::from_bytes(bytes.as_ref());
    items
        .map(|item| item.map_or_else(|error| error.to_string(), |record| record.game().transcript().to_string()))
        .collect()
}

/// The records as they are read back, and what the writer reported.
pub fn through(format: Format, records: &[Record]) -> (Vec<Record>, Omissions) {
    let mut writer = Writer::new(format);
    records.iter().for_each(|record| writer.write(record).unwrap());
    let (names, omissions) = (writer.names().clone(), writer.omissions().clone());
    let mut reader = Reader::from_bytes(writer.finish()).with_names(names);
    assert!(reader.format() == Some(format) || format == Format::Transcript);
    (reader.map(Result::unwrap).collect(), omissions)
}

pub fn game(transcript: &str) -> Game {
    transcript.parse().unwrap()
}

/// A whole game between two weak tiers, whose moves never change.
pub fn played_out(start: Position, seed: u64) -> Game {
    let mut game = Game::from_position(start);
    while let Ok(mv) =
        [Tier::Beginner, Tier::Casual][(game.moves().len() + seed as usize) % 2].choose(game.position(), seed)
    {
        game.play(mv).unwrap();
    }
    game
}

pub fn searcher() -> Searcher {
    Searcher::with_options(SearcherOptions::new().hash_mb(1)).unwrap()
}

pub fn utf16(text: &str, unit: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(unit).collect()
}
