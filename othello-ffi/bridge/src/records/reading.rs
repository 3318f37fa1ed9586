//! Reading games.

use engine::records::{Encoding, Reader, Record, WthorNames};
use macros::{export, value};

use super::Format;
use crate::{
    error::{Fault, Result, invalid},
    values::{GameRecord, Position},
};

/// How to read. The defaults suit nearly every file.
#[value(options)]
#[derive(Default)]
pub struct ReadOptions {
    /// By default it is recognised from the content.
    pub format: Option<Format>,
    /// That of text without a byte-order mark, such as `shift_jis`. By default it is recognised.
    pub encoding: Option<String>,
    /// Where the games of a text format start, unless they say so themselves.
    pub start: Option<Position>,
    /// Which column of a table is which: the heading of the moves, or pairs such as `black=me,moves=3`.
    pub column: Option<String>,
    /// The bytes of WTHOR's list of players.
    pub players: Option<Vec<u8>>,
    /// The bytes of WTHOR's list of tournaments.
    pub tournaments: Option<Vec<u8>>,
}

/// Games that were read. A bad record costs only itself.
#[value]
pub struct RecordFile {
    /// Null if the input has none, which `faults` then explains.
    pub format: Option<Format>,
    pub records: Vec<GameRecord>,
    pub faults: Vec<Fault>,
}

/// Reads one game in any text format, such as one that a user pasted.
#[export]
pub fn parse_record(text: String) -> Result<GameRecord> {
    Ok(GameRecord::from(&text.parse::<Record>()?))
}

/// Reads all the games of a file's bytes, and checks every move.
#[export]
pub fn read_records(bytes: Vec<u8>, options: Option<ReadOptions>) -> Result<RecordFile> {
    let mut reader = options.unwrap_or_default().apply(Reader::from_bytes(bytes))?;
    let mut file = RecordFile { format: reader.format().map(Into::into), records: Vec::new(), faults: Vec::new() };
    for read in reader {
        match read {
            Ok(record) => file.records.push(GameRecord::from(&record)),
            Err(error) => file.faults.push(engine::Error::from(error).into()),
        }
    }
    Ok(file)
}

impl ReadOptions {
    pub(crate) fn apply(self, mut reader: Reader<'static>) -> Result<Reader<'static>> {
        if let Some(format) = self.format {
            reader = reader.with_format(format.into());
        }
        if let Some(name) = self.encoding {
            reader = reader.with_encoding(name.parse::<Encoding>().map_err(invalid)?);
        }
        if let Some(start) = self.start {
            reader = reader.with_start(start.read()?);
        }
        if let Some(heading) = self.column {
            reader = reader.with_column(heading);
        }
        let mut names = self.players.map(|bytes| WthorNames::new().with_players(&bytes)).transpose()?;
        if let Some(bytes) = self.tournaments {
            names = Some(names.unwrap_or_default().with_tournaments(&bytes)?);
        }
        Ok(if let Some(names) = names { reader.with_names(names) } else { reader })
    }
}
