//! The folder that keeps the last game, the daily game and the streak.

use std::{
    env,
    fmt::Display,
    fs, io,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, anyhow, ensure};
use etcetera::base_strategy::{BaseStrategy, choose_native_strategy};
use othello::{FileClaim, LoadError, Match, Streak};

const LAST_GAME: &str = "last-game.txt";
const DAILY_GAME: &str = "daily-game.txt";
const STREAK: &str = "streak.txt";
const NO_FOLDER: &str = "there is no home folder; name one with --data-dir";

/// How the game is kept after each move.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Keeping {
    /// For `--resume`.
    LastGame,
    /// For `--daily`, with its result going to the streak.
    Daily,
}

pub struct Store {
    folder: Option<PathBuf>,
    /// The file that this sitting keeps its game in.
    game: Option<FileClaim>,
}

impl Store {
    /// Refuses a second sitting that would keep its game in the same file.
    pub fn open(folder: Option<PathBuf>, keeping: Keeping) -> Result<Store> {
        let folder = folder.or_else(|| Some(data_folder()?.join("othello")));
        let name = if keeping == Keeping::Daily { DAILY_GAME } else { LAST_GAME };
        let claim = |path: PathBuf| {
            FileClaim::new(&path).map_err(|error| {
                let path = path.display();
                anyhow!(
                    "cannot keep the game in {path}: {error}; quit that one, or name another folder with --data-dir"
                )
            })
        };
        Ok(Store { game: folder.as_ref().map(|folder| claim(folder.join(name))).transpose()?, folder })
    }

    pub fn last_game(&self) -> Result<Match> {
        self.read(LAST_GAME, |path| Match::load(path))?.context("there is no game to resume")
    }

    pub fn daily_game(&self) -> Result<Option<Match>> {
        self.read(DAILY_GAME, |path| Match::load(path))
    }

    pub fn streak(&self) -> Result<Streak> {
        Ok(self.read(STREAK, |path| Streak::load(path))?.unwrap_or_default())
    }

    pub fn keep_game(&mut self, game: &Match) -> Result<()> {
        let claim = self.game.as_mut().context(NO_FOLDER)?;
        self.folder.iter().try_for_each(|folder| create(folder))?;
        write(claim, game)
    }

    /// Changes the streak as it is now on the disk, and returns it with what `change` gave.
    pub fn change_streak<T>(&self, change: impl FnOnce(&mut Streak) -> T) -> Result<(Streak, T)> {
        create(self.folder()?)?;
        let (mut claim, mut streak) = (claim(&self.folder()?.join(STREAK))?, self.streak()?);
        let value = change(&mut streak);
        write(&mut claim, streak).map(|()| (streak, value))
    }

    fn folder(&self) -> Result<&Path> {
        self.folder.as_deref().context(NO_FOLDER)
    }

    fn read<T>(&self, name: &str, load: impl FnOnce(&Path) -> io::Result<T>) -> Result<Option<T>> {
        let path = self.folder()?.join(name);
        match load(&path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            Err(error) if error.kind() == io::ErrorKind::InvalidData => {
                Err(error).with_context(|| format!("cannot read {} (remove it to start afresh)", path.display()))
            }
            loaded => loaded.map(Some).with_context(|| format!("cannot read {}", path.display())),
        }
    }
}

fn create(folder: &Path) -> Result<()> {
    fs::create_dir_all(folder).with_context(|| format!("cannot write {}", folder.display()))
}

fn claim(path: &Path) -> Result<FileClaim> {
    FileClaim::new(path).with_context(|| format!("cannot write {}", path.display()))
}

fn write(claim: &mut FileClaim, save: impl Display) -> Result<()> {
    claim.write(|file| write!(file, "{save}")).with_context(|| format!("cannot write {}", claim.path().display()))
}

fn data_folder() -> Option<PathBuf> {
    // The native strategy ignores this variable on macOS, where people who set it have their saves there.
    let chosen = env::var_os("XDG_DATA_HOME").map(PathBuf::from).filter(|path| cfg!(unix) && path.is_absolute());
    chosen.or_else(|| Some(choose_native_strategy().ok()?.data_dir()))
}

pub fn load(path: &Path) -> Result<Match> {
    Match::load(path).with_context(|| format!("cannot resume {}", path.display()))
}

/// Replaces an earlier save, but not a file that a slip of the hand has named.
pub fn save(game: &Match, path: &Path) -> Result<()> {
    let mut claim = claim(path)?;
    let is_foreign = |error: io::Error| matches!(error.downcast(), Ok(LoadError::WrongKind { .. }));
    ensure!(
        !(claim.has_content() && Match::load(path).is_err_and(is_foreign)),
        "{} exists and is not a saved game; choose another name",
        path.display()
    );
    write(&mut claim, game)
}
