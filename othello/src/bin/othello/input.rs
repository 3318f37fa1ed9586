//! Where a command's games and positions come from.

use std::{
    fmt::Display,
    hash::{BuildHasher, RandomState},
    io,
    ops::RangeInclusive,
    path::{Path, PathBuf},
    str::FromStr,
};

use anyhow::{Context, Result, anyhow, ensure};
use othello::{
    Book, Game, Position, Square,
    records::{Encoding, Format, ReadError, Reader, Record},
};

use crate::terminal::tell;

#[derive(clap::Args)]
pub struct InputOptions {
    /// The input's format: transcript, csv, wthor, ggf, pgn, sgf, obf or json [default: recognised from the content]
    #[arg(long, value_name = "FORMAT")]
    from: Option<Format>,
    /// The input's encoding, such as shift_jis or windows-1252 [default: recognised from the content]
    #[arg(long, value_name = "NAME")]
    encoding: Option<Encoding>,
    /// Which column of a table is which: the heading of the moves, or such as black=Name or result=3 [default: recognised]
    #[arg(long, value_name = "[ROLE=]HEADING")]
    column: Vec<String>,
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
    /// Opens a file or folder, standard input for `-`, or a game or position given as the argument itself.
    pub fn open(&self, argument: &Path) -> Result<Input> {
        self.open_all(&[argument.into()])
    }

    /// Several arguments must all be files and folders, or all games and positions.
    pub fn open_all(&self, arguments: &[PathBuf]) -> Result<Input> {
        let texts = arguments
            .iter()
            .map(|argument| argument.to_str().filter(|text| !argument.exists() && is_game_or_position(text)));
        let mut encoding = self.encoding;
        let (name, mut reader) = match (arguments, texts.collect::<Option<Vec<_>>>()) {
            ([path], _) if path == "-" => ("standard input".into(), Reader::new(io::stdin())),
            (_, Some(texts)) => {
                encoding = None;
                ("the argument".into(), Reader::from_bytes(texts.join("\n\n").into_bytes()))
            }
            ([path], None) if !path.is_dir() => {
                let name = path.display().to_string();
                let reader = Reader::open(path).with_context(|| format!("cannot read {name}"))?;
                (name, reader)
            }
            (_, None) => ("the input".into(), Reader::open_all(arguments).context("cannot read the input")?),
        };
        reader = reader.with_start(self.start.unwrap_or_default());
        if let Some(format) = self.from {
            reader = reader.with_format(format);
        }
        if let Some(encoding) = encoding {
            reader = reader.with_encoding(encoding);
        }
        reader = self.column.iter().fold(reader, Reader::with_column);
        let bytes = reader.paths().iter().flat_map(|path| path.metadata()).map(|file| file.len()).sum();
        Ok(Input { name, reader, bytes: Some(bytes).filter(|&bytes| bytes > 0) })
    }
}

impl Input {
    /// All its records, or an error if any is bad or there is none.
    pub fn all_records(self) -> Result<Vec<Record>> {
        let Input { name, reader, .. } = self;
        let records: Vec<Record> =
            reader.collect::<Result<_, _>>().map_err(|error| anyhow!(locate_error(&name, &error)))?;
        ensure!(!records.is_empty(), "{name} holds no game or position");
        Ok(records)
    }
}

/// Reads a transcript, a position, or the one followed by the other.
pub fn game(text: &str) -> Result<Game> {
    Ok(text.parse::<Record>()?.into_game())
}

pub fn load_book(path: &Path) -> Result<Book> {
    Book::load(path).with_context(|| format!("cannot read {}", path.display()))
}

/// An error, after the name of the file that it is in.
pub fn locate_error(name: &str, error: &ReadError) -> String {
    if error.file().is_some() { error.to_string() } else { format!("{name}: {error}") }
}

/// A message about the record that was read last.
pub fn locate_record(name: &str, reader: &Reader<'_>, message: impl Display) -> String {
    let name = reader.path().map_or(name.into(), Path::to_string_lossy);
    format!("{name}: record {}: {message}", reader.record_number())
}

/// Shows the note of the record that was read last, if it has one.
pub fn tell_note(name: &str, reader: &Reader<'_>, record: &Record) {
    if let Some(note) = record.note() {
        tell(format_args!("note: {}", locate_record(name, reader, note)));
    }
}

/// Tells a mistyped game from a mistyped file name, so that each gets its own message.
fn is_game_or_position(text: &str) -> bool {
    let text = text.trim_start();
    let starts_with_board = text.chars().take_while(|c| "-.*XOxo".contains(*c)).count() >= 8;
    let has_extension = text.rsplit_once('.').is_some_and(|(_, end)| end.parse::<Format>().is_ok());
    let starts_with_square = text.get(..2).is_some_and(|square| square.parse::<Square>().is_ok());
    let is_recognised = || Reader::from_bytes(text.as_bytes()).format().is_some() && !text.is_empty();
    // A game may have words round it, but a path that only mentions a few squares is still a path.
    let is_path = text.contains(['/', '\\']) && !text.contains(char::is_whitespace) && !text.contains("://");
    !has_extension && (starts_with_board || starts_with_square || !is_path && is_recognised())
}

/// Such as `1 record` or `2 records`.
pub fn count(number: u64, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// Reads `8` or `8-14`.
pub fn range<T: FromStr>(text: &str) -> Option<RangeInclusive<T>> {
    let (least, most) = text.split_once(['-', '–']).unwrap_or((text, text));
    Some(least.trim().parse().ok()?..=most.trim().parse().ok()?)
}

/// Short enough to be typed again.
pub fn random_seed() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000
}
