//! Opening and saving files, with the lists of names that stand beside a WTHOR file.

use std::{
    borrow::Borrow,
    fs::{self, File},
    io::{self, Read, Write},
    path::{Path, PathBuf},
    vec::Vec,
};

use super::{
    Format, Omissions, ReadError, Reader, Record, WriteError, Writer, WthorNames,
    folder::{Files, in_path},
};
use crate::files::Output;

const PLAYERS: &str = "jou";
const TOURNAMENTS: &str = "trn";

impl Reader<'static> {
    /// Opens a file in any format. A WTHOR file gets its names from [`WthorNames::beside`]. For
    /// folders and several files, use [`open_all`](Self::open_all).
    ///
    /// ```no_run
    /// for record in othello::records::Reader::open("WTH_2024.wtb")? {
    ///     println!("{}", record?.game());
    /// }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the file, or a list of names beside it, cannot be opened.
    pub fn open(path: impl AsRef<Path>) -> io::Result<Reader<'static>> {
        let path = path.as_ref();
        let mut file = File::open(path)?;
        // A folder opens, and fails only when it is read.
        file.read(&mut []).map(drop)?;
        let mut reader = Reader::new(file);
        reader.files = Files::single(path);
        Ok(if reader.is_wthor() { reader.with_names(WthorNames::beside(path)?) } else { reader })
    }
}

impl WthorNames {
    /// The lists in the folder of a file of games. For `games.wtb` the players are in `games.jou`,
    /// or else `WTHOR.JOU` or `WTH.JOU`, in either case; the tournaments end in `.trn`. A missing
    /// file gives an empty list.
    ///
    /// # Errors
    /// If a list is there and cannot be read.
    pub fn beside(games: impl AsRef<Path>) -> io::Result<WthorNames> {
        let games = games.as_ref();
        let names = load(WthorNames::new(), games, PLAYERS, WthorNames::with_players)?;
        load(names, games, TOURNAMENTS, WthorNames::with_tournaments)
    }
}

fn load(
    names: WthorNames,
    games: &Path,
    extension: &str,
    add: fn(WthorNames, &[u8]) -> Result<WthorNames, ReadError>,
) -> io::Result<WthorNames> {
    const LARGEST_LIST: u64 = 2 << 20;
    let shared = ["WTHOR", "WTH"].map(|stem| games.with_file_name(stem));
    let mut candidates = [games].into_iter().chain(shared.iter().map(PathBuf::as_path));
    let Some(path) = candidates.find_map(|stem| in_either_case(&stem.with_extension(extension))) else {
        return Ok(names);
    };
    let mut bytes = Vec::new();
    let read = File::open(&path).and_then(|file| file.take(LARGEST_LIST).read_to_end(&mut bytes));
    let added =
        read.and_then(|_| add(names, &bytes).map_err(|error| io::Error::new(io::ErrorKind::InvalidData, error)));
    added.map_err(|error| in_path(&path, &error))
}

fn in_either_case(path: &Path) -> Option<PathBuf> {
    if path.is_file() {
        return Some(path.into());
    }
    let (name, folder) = (path.file_name()?, path.parent().filter(|folder| *folder != "").unwrap_or(Path::new(".")));
    let entries = fs::read_dir(folder).ok()?.flatten();
    entries.filter(|entry| entry.file_name().eq_ignore_ascii_case(name)).map(|entry| entry.path()).min()
}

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
    Writer::save(path, format, |write| {
        let mut numbered = (1..).zip(records);
        numbered
            .try_for_each(|(record, item)| write(item.borrow())?.map_err(|error| SaveError::Record { record, error }))
    })
}

impl Writer {
    /// [`save`] for a caller that makes its records as it goes, or passes over those that are
    /// refused. `fill` gets a function that adds one record, and the file is replaced only if
    /// `fill` succeeds.
    ///
    /// WTHOR names that the lists [beside](WthorNames::beside) the file lack are added to copies
    /// with the file's own stem, so other files in the folder keep their names.
    ///
    /// # Errors
    /// Those of `fill` and of the file system.
    pub fn save<E: From<io::Error>>(
        path: impl AsRef<Path>,
        format: Format,
        fill: impl FnOnce(&mut dyn FnMut(&Record) -> io::Result<Result<(), WriteError>>) -> Result<(), E>,
    ) -> Result<Omissions, E> {
        let path = path.as_ref();
        let mut games = Output::open(path)?;
        let has_lists = format == Format::Wthor && games.target.is_some();
        let known = if has_lists { WthorNames::beside(path)? } else { WthorNames::new() };
        let mut writer = Writer::new(format).with_names(known.clone());
        fill(&mut |record| {
            let written = writer.write(record);
            games.writer.write_all(&writer.take_output()).map(|()| written)
        })?;
        let lists = if has_lists { draft_new_names(path, &known, writer.names())? } else { Vec::new() };
        let omissions = writer.omissions().clone();
        games.writer.write_all(&writer.finish())?;
        games.sync()?;
        // The lists only grow, so the old games are still right until the new ones replace them.
        lists.into_iter().chain([games]).try_for_each(Output::commit)?;
        Ok(omissions)
    }
}

/// The lists that have grown, on the disk but not yet in their places.
fn draft_new_names(games: &Path, known: &WthorNames, names: &WthorNames) -> io::Result<Vec<Output>> {
    let lists = [(PLAYERS, &known.players, &names.players), (TOURNAMENTS, &known.tournaments, &names.tournaments)];
    let grown = lists.into_iter().filter(|(_, known, list)| list.named() > known.named());
    let drafts = grown.map(|(extension, _, list)| {
        let path = games.with_extension(extension);
        let mut draft = Output::open(&in_either_case(&path).unwrap_or(path))?;
        draft.writer.write_all(&list.to_bytes())?;
        draft.sync().map(|()| draft)
    });
    drafts.collect()
}
