//! Finds the lists of names that stand beside a WTHOR file.

use std::{
    fs::{self, File},
    io::{self, Read},
    path::{Path, PathBuf},
    vec::Vec,
};

use super::{ReadError, WthorNames, folder::in_path};

pub(super) const PLAYERS: &str = "jou";
pub(super) const TOURNAMENTS: &str = "trn";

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

pub(super) fn in_either_case(path: &Path) -> Option<PathBuf> {
    if path.is_file() {
        return Some(path.into());
    }
    let (name, folder) = (path.file_name()?, path.parent().filter(|folder| *folder != "").unwrap_or(Path::new(".")));
    let entries = fs::read_dir(folder).ok()?.flatten();
    entries.filter(|entry| entry.file_name().eq_ignore_ascii_case(name)).map(|entry| entry.path()).min()
}
