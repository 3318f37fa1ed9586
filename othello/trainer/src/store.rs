//! The folder that holds a run. A file is there whole or not at all, so a run can stop at any moment.

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};

pub struct Store(PathBuf);

impl Store {
    pub fn open(folder: &Path) -> Result<Store> {
        fs::create_dir_all(folder).with_context(|| format!("cannot create {}", folder.display()))?;
        Ok(Store(folder.to_owned()))
    }

    pub fn games(&self, round: usize, shard: usize) -> PathBuf {
        self.0.join(format!("round-{round}-games-{shard:04}.bin"))
    }

    pub fn model(&self, round: usize) -> PathBuf {
        self.0.join(format!("round-{round}-model.bin"))
    }

    pub fn weights(&self, round: usize) -> PathBuf {
        self.0.join(format!("round-{round}-weights.bin"))
    }
}

pub fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}

pub fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    othello::write_atomically(path, |file| file.write_all(bytes))
        .with_context(|| format!("cannot write {}", path.display()))
}
