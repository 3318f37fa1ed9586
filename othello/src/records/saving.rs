//! Saving records to a file, with the lists of names that stand beside a WTHOR file.

use std::{
    borrow::Borrow,
    io::{self, Write},
    path::{Path, PathBuf},
    vec::Vec,
};

use super::{
    Format, Omissions, Record, WriteError, Writer, WthorNames,
    name_files::{PLAYERS, TOURNAMENTS, in_either_case},
    replacing::{Owed, Replace},
};
use crate::files::{Draft, FileClaim};

/// Why [`save`] left the file as it was.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum SaveError {
    /// The file system refused.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// The format cannot hold a record.
    #[error("record {record}: {error}")]
    Record {
        /// Which one, counted from 1.
        record: u64,
        /// Why not.
        error: WriteError,
    },
}

/// Writes records to a file, all of them or none, and returns what the format did not keep.
///
/// ```
/// use othello::records::{Format, Record, save};
///
/// # let folder = tempfile::tempdir()?;
/// # let path = folder.path().join("games.sgf");
/// let omissions = save(&path, Format::Sgf, [Record::new("f5d6c3".parse()?)])?;
/// assert!(omissions.is_empty());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If a record or the file cannot be written. An existing file is then as it was.
pub fn save(
    path: impl AsRef<Path>,
    format: Format,
    records: impl IntoIterator<Item: Borrow<Record>>,
) -> Result<Omissions, SaveError> {
    let mut file = RecordFile::create(path, format, Replace::Anything)?;
    for (record, item) in (1..).zip(records) {
        file.write(item.borrow())?.map_err(|error| SaveError::Record { record, error })?;
    }
    Ok(file.finish(true)?)
}

/// [`save`] in steps, for a caller that makes its records as it goes, passes over those that are
/// refused, or must not replace just any file. Dropping it leaves the old file as it was.
///
/// WTHOR names that the lists [beside](WthorNames::beside) the file lack are added to copies
/// with the file's own stem, so other files in the folder keep their names.
#[derive(Debug)]
pub struct RecordFile {
    path: PathBuf,
    draft: Draft,
    writer: Writer,
    /// The lists that stood beside a WTHOR file.
    known_names: Option<WthorNames>,
    claim: Option<FileClaim>,
    owed: Option<Owed>,
}

impl RecordFile {
    /// Begins a file that will take the place of any at `path`.
    ///
    /// # Errors
    /// Those of the file system and of [`FileClaim::new`], and [`io::ErrorKind::AlreadyExists`] if
    /// it is plain already that `replace` does not allow it.
    pub fn create(path: impl AsRef<Path>, format: Format, replace: Replace) -> io::Result<RecordFile> {
        let path = path.as_ref();
        let draft = Draft::open(path)?;
        // A stream is added to, and has nothing beside it.
        let is_file = draft.target.is_some();
        let known_names = (is_file && format == Format::Wthor).then(|| WthorNames::beside(path)).transpose()?;
        let names = || known_names.clone().unwrap_or_default();
        let (claim, owed) = match replace {
            Replace::EarlierOutput { original, is_in_doubt } if is_file => {
                let claim = FileClaim::new(path)?;
                let owed = claim.has_content().then(|| Owed::to(path, format, names(), original, is_in_doubt));
                (Some(claim), owed.transpose()?)
            }
            _ => (None, None),
        };
        let writer = Writer::new(format).with_names(names());
        Ok(RecordFile { path: path.into(), draft, writer, known_names, claim, owed })
    }

    /// Adds a record.
    ///
    /// # Errors
    /// The outer one is the file system's. After the inner, that of [`Writer::write`], more records may follow.
    pub fn write(&mut self, record: &Record) -> io::Result<Result<(), WriteError>> {
        let kept = self.writer.write_and_read_back(record);
        self.draft.writer.write_all(&self.writer.take_output())?;
        Ok(kept.map(|kept| self.owed.iter_mut().for_each(|owed| owed.settle(&kept))))
    }

    /// Puts the file in its place, and returns what the format did not keep. It is not complete if
    /// records are missing because of errors.
    ///
    /// # Errors
    /// As for [`create`](Self::create). An existing file is then as it was.
    pub fn finish(self, is_complete: bool) -> io::Result<Omissions> {
        let RecordFile { path, mut draft, writer, known_names, claim, owed } = self;
        owed.map_or(Ok(()), |owed| owed.check(is_complete))?;
        let lists = known_names.map_or(Ok(Vec::new()), |known| draft_new_names(&path, &known, writer.names()))?;
        let omissions = writer.omissions().clone();
        draft.writer.write_all(&writer.finish())?;
        draft.sync()?;
        claim.iter().try_for_each(FileClaim::check)?;
        // The lists only grow, so the old games are still right until the new ones replace them.
        lists.into_iter().try_for_each(Draft::commit)?;
        match claim {
            Some(mut claim) => claim.commit(draft)?,
            None => draft.commit()?,
        }
        Ok(omissions)
    }
}

/// The lists that have grown, on the disk but not yet in their places.
fn draft_new_names(games: &Path, known: &WthorNames, names: &WthorNames) -> io::Result<Vec<Draft>> {
    let lists = [(PLAYERS, &known.players, &names.players), (TOURNAMENTS, &known.tournaments, &names.tournaments)];
    let grown = lists.into_iter().filter(|(_, known, list)| list.named() > known.named());
    let drafts = grown.map(|(extension, _, list)| {
        let path = games.with_extension(extension);
        let mut draft = Draft::open(&in_either_case(&path).unwrap_or(path))?;
        draft.writer.write_all(&list.to_bytes())?;
        draft.sync().map(|()| draft)
    });
    drafts.collect()
}
