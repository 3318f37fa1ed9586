//! Where a command's games and positions come from.

use std::{io, path::Path};

use anyhow::{Context, Result};
use othello::{
    Position, Square,
    records::{Format, Reader},
};

#[derive(clap::Args)]
pub struct InputOptions {
    /// The input's format: transcript, csv, wthor, ggf, pgn, sgf or obf [default: recognised from the content]
    #[arg(long, value_name = "FORMAT")]
    from: Option<Format>,
    /// The heading of the CSV column with the moves [default: recognised]
    #[arg(long, value_name = "HEADING")]
    column: Option<String>,
    /// The starting position of games that give none: 64 of X, O and -, then the side to move
    #[arg(long, value_name = "POSITION", allow_hyphen_values = true)]
    start: Option<Position>,
}

pub struct Input {
    /// What messages call it.
    pub name: String,
    pub reader: Reader<'static>,
    /// Its size, if that is known.
    pub bytes: Option<u64>,
}

impl InputOptions {
    /// Opens a file, standard input for `-`, or a game or position given as the argument itself.
    pub fn open(&self, argument: &Path) -> Result<Input> {
        let text = argument.to_str().filter(|text| !argument.exists() && is_game_or_position(text));
        let mut input = match text {
            Some(text) => {
                Input { name: "the argument".into(), reader: Reader::from_bytes(Vec::from(text)), bytes: None }
            }
            None if argument == "-" => {
                Input { name: "standard input".into(), reader: Reader::new(io::stdin()), bytes: None }
            }
            None => {
                let name = argument.display().to_string();
                let reader = Reader::open(argument).with_context(|| format!("cannot read {name}"))?;
                Input { name, reader, bytes: argument.metadata().ok().map(|file| file.len()).filter(|&len| len > 0) }
            }
        };
        input.reader = input.reader.with_start(self.start.unwrap_or_default());
        if let Some(format) = self.from {
            input.reader = input.reader.with_format(format);
        }
        if let Some(column) = &self.column {
            input.reader = input.reader.with_column(column);
        }
        Ok(input)
    }
}

/// Tells a mistyped game from a mistyped file name, so that each gets its own message.
fn is_game_or_position(text: &str) -> bool {
    let text = text.trim_start();
    let starts_with_board = text.chars().take_while(|c| "-.*XOxo".contains(*c)).count() >= 8;
    let has_extension = text.rsplit_once('.').is_some_and(|(_, end)| end.parse::<Format>().is_ok());
    let starts_with_square = text.get(..2).is_some_and(|square| square.parse::<Square>().is_ok());
    let is_recognised = || Reader::from_bytes(text.as_bytes()).format().is_some() && !text.is_empty();
    !has_extension && (starts_with_board || starts_with_square || is_recognised())
}

/// Text from a file, safe to show on a terminal.
pub fn printable(text: &str) -> String {
    text.chars().map(|c| if c.is_control() { ' ' } else { c }).collect()
}

/// Such as `1 record` or `2 records`.
pub fn count(number: u64, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
