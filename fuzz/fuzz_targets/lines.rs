//! Transcripts and OBF, and the values that parse from a line.
#![no_main]

use std::str::FromStr;

use othello::{
    Date, Game, Move, Position,
    records::{Format, GameResult, Problem},
};

fn round_trip<T: FromStr + ToString + PartialEq>(text: &str) {
    if let Ok(value) = text.parse::<T>() {
        assert!(value.to_string().parse().is_ok_and(|again: T| again == value));
    }
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    othello_fuzz::read_and_write(data, Format::Transcript);
    let text = String::from_utf8_lossy(data);
    round_trip::<Position>(&text);
    round_trip::<Game>(&text);
    round_trip::<Move>(&text);
    round_trip::<GameResult>(&text);
    round_trip::<Date>(&text);
    if let Err(error) = text.parse::<Game>() {
        assert!(text.is_char_boundary(error.offset()));
    }
    if let Ok(Some(problem)) = Problem::from_line(&text) {
        assert!(problem.scores().iter().all(|&(mv, _)| problem.position().is_legal(mv)));
    }
});
