//! Saves and game files on disk.

use engine::records::Reader;
use macros::{export, object, value};

use crate::{
    book::Book,
    control::Shared,
    error::{Fault, Result},
    play::{Match, Streak},
    records::{Format, Omission, ReadOptions, omissions},
    values::GameRecord,
};

#[export]
impl Match {
    /// Reads a file that `save` wrote. A match with clocks then needs `resume`.
    pub fn load(path: String) -> Result<Self> {
        Ok(engine::Match::load(path)?.into())
    }

    /// Replaces a file, all at once or not at all.
    pub fn save(&self, path: String) -> Result<()> {
        Ok(self.0.lock().save(path)?)
    }
}

#[export]
impl Streak {
    /// Reads a file that `save` wrote.
    pub fn load(path: String) -> Result<Self> {
        Ok(Streak(Shared::new(engine::Streak::load(path)?)))
    }

    /// Replaces a file, all at once or not at all.
    pub fn save(&self, path: String) -> Result<()> {
        Ok(self.0.lock().save(path)?)
    }
}

#[export]
impl Book {
    /// Reads a book of ours or of Edax.
    pub fn load(path: String) -> Result<Self> {
        Ok(Book(engine::Book::load(path)?))
    }
}

/// Replaces a file of games, all at once or not at all, and returns what the format did not keep.
#[export]
pub fn save_records(path: String, records: Vec<GameRecord>, format: Format) -> Result<Vec<Omission>> {
    let records = records.iter().map(GameRecord::read).collect::<Result<Vec<_>>>()?;
    Ok(omissions(&engine::records::save(path, format.into(), records)?))
}

/// Reads files of any size, one record at a time.
#[object]
pub struct RecordReader(Shared<Reader<'static>>);

/// A record, or why one could not be read.
#[value]
pub struct ReadEntry {
    /// Null if there is a fault.
    pub record: Option<GameRecord>,
    pub fault: Option<Fault>,
    /// The file that it is in, and that file's format.
    pub path: Option<String>,
    pub format: Option<Format>,
    /// How much of all the files has been taken in, for showing progress.
    pub bytes_read: i64,
}

#[export]
impl RecordReader {
    /// Opens files and folders. A folder stands for the game files in and below it, in the order of their names.
    pub fn new(paths: Vec<String>, options: Option<ReadOptions>) -> Result<Self> {
        Ok(RecordReader(Shared::new(options.unwrap_or_default().apply(Reader::open_all(paths)?)?)))
    }

    /// The next entry, or null at the end. A bad record costs only itself.
    pub fn next(&self) -> Option<ReadEntry> {
        let mut reader = self.0.lock();
        let read = reader.next()?;
        Some(ReadEntry {
            record: read.as_ref().ok().map(Into::into),
            fault: read.err().map(|error| engine::Error::from(error).into()),
            path: reader.path().map(|path| path.to_string_lossy().into()),
            format: reader.format().map(Into::into),
            bytes_read: reader.bytes_read().cast_signed(),
        })
    }
}
