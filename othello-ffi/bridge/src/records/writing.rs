//! Writing games.

use engine::records::{Omissions, SaveError, Writer};
use macros::{export, value};

use super::Format;
use crate::{error::Result, values::GameRecord};

/// Games as one file.
#[value]
pub struct WrittenFile {
    pub bytes: Vec<u8>,
    /// For WTHOR, the `.jou` file that names the players.
    pub players: Option<Vec<u8>>,
    /// For WTHOR, the `.trn` file that names the tournaments.
    pub tournaments: Option<Vec<u8>>,
    pub omissions: Vec<Omission>,
}

/// Something that a format did not keep.
#[value]
pub struct Omission {
    /// In English, such as `the players`.
    pub what: String,
    /// How many records had it.
    pub records: i64,
}

/// One game in a text format. `writeRecords` also says what the format leaves out.
#[export]
pub fn format_record(record: GameRecord, format: Format) -> Result<String> {
    Ok(record.read()?.to_text(format.into())?)
}

/// Games as the bytes of one file.
#[export]
pub fn write_records(records: Vec<GameRecord>, format: Format) -> Result<WrittenFile> {
    let mut writer = Writer::new(format.into());
    for (number, record) in (1..).zip(records) {
        writer.write(&record.read()?).map_err(|error| SaveError::Record { record: number, error })?;
    }
    let has_lists = matches!(format, Format::Wthor);
    Ok(WrittenFile {
        players: has_lists.then(|| writer.names().players_file()),
        tournaments: has_lists.then(|| writer.names().tournaments_file()),
        omissions: omissions(writer.omissions()),
        bytes: writer.finish(),
    })
}

pub(crate) fn omissions(all: &Omissions) -> Vec<Omission> {
    all.iter().map(|(what, records)| Omission { what: what.to_string(), records: records.cast_signed() }).collect()
}
