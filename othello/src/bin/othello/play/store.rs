//! The folder that keeps the last game, the daily game and the streak.

use std::{
    env, fs, io,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use etcetera::base_strategy::{BaseStrategy, choose_native_strategy};
use othello::{LoadError, Match, Streak};

const LAST_GAME: &str = "last-game.txt";
const DAILY_GAME: &str = "daily-game.txt";
const STREAK: &str = "streak.txt";

pub struct Store {
    folder: Option<PathBuf>,
}

impl Store {
    pub fn new(folder: Option<PathBuf>) -> Store {
        Store { folder: folder.or_else(|| Some(data_folder()?.join("othello"))) }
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

    pub fn keep_last_game(&self, game: &Match) -> Result<()> {
        self.write(LAST_GAME, |path| game.save(path))
    }

    pub fn keep_daily_game(&self, game: &Match) -> Result<()> {
        self.write(DAILY_GAME, |path| game.save(path))
    }

    pub fn keep_streak(&self, streak: &Streak) -> Result<()> {
        self.write(STREAK, |path| streak.save(path))
    }

    fn folder(&self) -> Result<&Path> {
        self.folder.as_deref().context("there is no home folder; name one with --data-dir")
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

    fn write(&self, name: &str, save: impl FnOnce(&Path) -> io::Result<()>) -> Result<()> {
        let folder = self.folder()?;
        let path = folder.join(name);
        fs::create_dir_all(folder)
            .and_then(|()| save(&path))
            .with_context(|| format!("cannot write {}", path.display()))
    }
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
    let has_content = fs::metadata(path).is_ok_and(|file| file.is_file() && file.len() > 0);
    let is_foreign = |error: io::Error| matches!(error.downcast(), Ok(LoadError::WrongKind { .. }));
    ensure!(
        !(has_content && Match::load(path).is_err_and(is_foreign)),
        "{} exists and is not a saved game; choose another name",
        path.display()
    );
    game.save(path).with_context(|| format!("cannot write {}", path.display()))
}
