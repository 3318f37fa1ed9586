//! Keeping two runs from writing over each other.

use std::{
    fs::{self, File, Metadata, TryLockError},
    io::{self, ErrorKind, Write},
    path::{Path, PathBuf},
    time::SystemTime,
};

use super::draft::Draft;

/// The right to replace a file that one has read, or means to write again and again.
///
/// A write fails if anything else has written the file since the claim or its last write. On Unix
/// a second claim on an existing file is refused at once. The lock for that is on the file itself,
/// so readers are not held up, and a killed process leaves none behind.
///
/// ```
/// # let folder = tempfile::tempdir()?;
/// # let path = folder.path().join("game.txt");
/// let (mut first, mut second) = (othello::FileClaim::new(&path)?, othello::FileClaim::new(&path)?);
/// first.write(|file| writeln!(file, "f5d6"))?;
/// assert!(second.write(|file| writeln!(file, "e6f4")).is_err());
/// # Ok::<(), std::io::Error>(())
/// ```
#[derive(Debug)]
pub struct FileClaim {
    path: PathBuf,
    /// `None` while there is no regular file.
    seen: Option<Version>,
    lock: Option<Lock>,
}

impl FileClaim {
    /// Claims the file at `path`, which need not exist. Read it only after this.
    ///
    /// # Errors
    /// [`ErrorKind::ResourceBusy`] if another run has claimed it.
    pub fn new(path: impl AsRef<Path>) -> io::Result<FileClaim> {
        let path = path.as_ref();
        let seen = Version::at(path);
        // A file that cannot be opened cannot be replaced either, and a write will say why.
        let file = seen.and_then(|_| File::options().append(true).open(path).ok());
        let claim = FileClaim { path: path.into(), seen, lock: file.map_or(Ok(None), Lock::take)? };
        claim.check().map(|()| claim)
    }

    /// The file's path.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Whether the file exists and is not empty.
    pub fn has_content(&self) -> bool {
        self.seen.is_some_and(|seen| seen.length > 0)
    }

    /// [`write_atomically`](crate::write_atomically), after which the claim is on the new file.
    ///
    /// # Errors
    /// Also [`ErrorKind::ResourceBusy`] if something else has written the file, which then stays.
    pub fn write<T>(&mut self, write: impl FnOnce(&mut dyn Write) -> io::Result<T>) -> io::Result<T> {
        let mut draft = Draft::open(&self.path)?;
        let value = write(&mut draft.writer)?;
        self.commit(draft).map(|()| value)
    }

    pub(crate) fn commit(&mut self, draft: Draft) -> io::Result<()> {
        draft.commit_by(|file, name, target| {
            let lock = Lock::take(file.try_clone()?)?;
            // Unlike a rename, a link never replaces a file that another run has just made.
            match (!target.exists()).then(|| fs::hard_link(name, target)) {
                Some(Ok(())) => _ = fs::remove_file(name),
                Some(Err(error)) if error.kind() == ErrorKind::AlreadyExists => return Err(overtaken()),
                Some(Err(_)) | None => self.check().and_then(|()| fs::rename(name, target))?,
            }
            (self.seen, self.lock) = (Version::at(target), lock);
            Ok(())
        })
    }

    /// Whether the file is still as it was seen. One that is gone holds nobody's work.
    pub(crate) fn check(&self) -> io::Result<()> {
        if Version::at(&self.path).is_none_or(|now| Some(now) == self.seen) { Ok(()) } else { Err(overtaken()) }
    }
}

fn overtaken() -> io::Error {
    io::Error::new(ErrorKind::ResourceBusy, "another run has written it meanwhile")
}

/// What tells one state of a file from the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Version {
    length: u64,
    modified: Option<SystemTime>,
    #[cfg(unix)]
    inode: u64,
}

impl Version {
    fn at(path: &Path) -> Option<Version> {
        fs::metadata(path).ok().filter(Metadata::is_file).map(|file| Version {
            length: file.len(),
            modified: file.modified().ok(),
            #[cfg(unix)]
            inode: std::os::unix::fs::MetadataExt::ino(&file),
        })
    }
}

#[derive(Debug)]
struct Lock(File);

impl Lock {
    /// `None` where the file system has no locks, and on Windows, whose locks shut readers out.
    fn take(file: File) -> io::Result<Option<Lock>> {
        match cfg!(unix).then(|| file.try_lock()) {
            Some(Ok(())) => Ok(Some(Lock(file))),
            Some(Err(TryLockError::WouldBlock)) => {
                Err(io::Error::new(ErrorKind::ResourceBusy, "another run is writing it"))
            }
            Some(Err(TryLockError::Error(_))) | None => Ok(None),
        }
    }
}

impl Drop for Lock {
    /// Closing would not be enough, since a forked process shares the lock.
    fn drop(&mut self) {
        self.0.unlock().ok();
    }
}
