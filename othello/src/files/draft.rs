//! Writing a file so that a failure never damages the one already there.

use std::{
    fs::{self, File, Metadata},
    io::{self, BufWriter, Seek, Write},
    path::{Path, PathBuf},
    vec::Vec,
};

use tempfile::{Builder, NamedTempFile};

const TEMPORARY_PREFIX: &str = ".othello-";

/// Replaces the file at `path` with what `write` writes, all at once or not at all.
///
/// The data goes through a buffer to a file that has no name until it is whole. Only a process that
/// is killed between naming and renaming that leaves a hidden `.othello-` file. An existing file keeps its permissions and, where the system
/// allows, its owner. A symbolic link stays a link. A pipe, a device or an open descriptor such as
/// `/dev/stdout` cannot be replaced, and is added to directly.
///
/// ```
/// # let folder = tempfile::tempdir()?;
/// # let path = folder.path().join("game.txt");
/// othello::write_atomically(&path, |file| writeln!(file, "f5d6c3"))?;
/// assert_eq!(std::fs::read_to_string(&path)?, "f5d6c3\n");
/// # Ok::<(), std::io::Error>(())
/// ```
///
/// # Errors
/// Those of `write` and of the file system, which include a read-only target. The old file is then
/// as it was, and the temporary one is gone.
pub fn write_atomically<T>(
    path: impl AsRef<Path>,
    write: impl FnOnce(&mut dyn Write) -> io::Result<T>,
) -> io::Result<T> {
    let mut draft = Draft::open(path.as_ref())?;
    let value = write(&mut draft.writer)?;
    draft.commit()?;
    Ok(value)
}

/// [`write_atomically`] in steps, for files that belong together. Dropping it leaves the target as it was.
#[derive(Debug)]
pub(crate) struct Draft {
    pub(crate) writer: BufWriter<File>,
    /// The file to replace. `None` for a stream, which `writer` goes straight to.
    pub(crate) target: Option<PathBuf>,
}

impl Draft {
    pub(crate) fn open(path: &Path) -> io::Result<Draft> {
        let stream = |file| Draft { writer: BufWriter::new(file), target: None };
        let mut links = follow_links(path)?;
        if let Some(file) = links.iter().find_map(|link| open_descriptor(link)) {
            return file.map(stream);
        }
        if let Ok(existing) = fs::metadata(path) {
            // Renaming asks only the folder's permission, so this asks the file's.
            let file = File::options().append(true).open(path)?;
            if !existing.is_file() {
                return Ok(stream(file));
            }
            if existing.permissions().readonly() {
                return Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only"));
            }
        }
        let target = links.pop().unwrap_or_else(|| path.into());
        Ok(Draft { writer: BufWriter::new(tempfile::tempfile_in(folder_of(&target))?), target: Some(target) })
    }

    /// Puts the data on the disk, which is the step that takes long or finds the disk full.
    pub(crate) fn sync(&mut self) -> io::Result<()> {
        self.writer.flush()?;
        if self.target.is_some() { self.writer.get_ref().sync_all() } else { Ok(()) }
    }

    pub(crate) fn commit(self) -> io::Result<()> {
        // On Windows, tempfile's own `persist` fails on a long path and on a target that is open.
        self.commit_by(|_, name, target| fs::rename(name, target))
    }

    /// `place` moves the finished file from its temporary name to the target.
    pub(super) fn commit_by(mut self, place: impl FnOnce(&File, &Path, &Path) -> io::Result<()>) -> io::Result<()> {
        self.sync()?;
        let Some(target) = &self.target else { return Ok(()) };
        let (draft, folder, old) = (self.writer.get_ref(), folder_of(target), fs::metadata(target).ok());
        let mut named = link(draft, folder, old.as_ref()).or_else(|_| copy(draft, folder, old.as_ref()))?;
        place(named.as_file(), named.path(), target)?;
        named.disable_cleanup(true);
        // The rename outlasts a power cut once its folder is synced, which not every system can do.
        File::open(folder).and_then(|folder| folder.sync_all()).ok();
        Ok(())
    }
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| *folder != "").unwrap_or(Path::new("."))
}

/// `path` and each link's target. Unlike `canonicalize`, this works where the last does not exist yet.
fn follow_links(path: &Path) -> io::Result<Vec<PathBuf>> {
    const MOST_LINKS: usize = 40;
    let target = |link: &PathBuf| Some(link.with_file_name(fs::read_link(link).ok()?));
    let links: Vec<_> = core::iter::successors(Some(path.into()), target).take(MOST_LINKS + 1).collect();
    if links.len() > MOST_LINKS { Err(io::Error::other("too many levels of symbolic links")) } else { Ok(links) }
}

/// Opens `path` if it is one such as `/dev/fd/1`.
#[cfg(unix)]
fn open_descriptor(path: &Path) -> Option<io::Result<File>> {
    use std::os::fd::AsFd;

    if fs::canonicalize(folder_of(path)).ok()? != fs::canonicalize("/dev/fd").ok()? {
        return None;
    }
    // A duplicate shares its place in the file with whatever else writes there.
    Some(match path.file_name()?.to_str()? {
        "1" => io::stdout().as_fd().try_clone_to_owned().map(File::from),
        "2" => io::stderr().as_fd().try_clone_to_owned().map(File::from),
        _ => File::options().append(true).open(path),
    })
}

#[cfg(not(unix))]
fn open_descriptor(_: &Path) -> Option<io::Result<File>> {
    None
}

/// Gives the draft a name in one step, which only Linux can, and not on every file system.
#[cfg(target_os = "linux")]
fn link(draft: &File, folder: &Path, old: Option<&Metadata>) -> io::Result<NamedTempFile> {
    use std::os::fd::AsRawFd;

    use rustix::fs::{AtFlags, CWD, linkat};

    keep_access(draft, old);
    let source = std::format!("/proc/self/fd/{}", draft.as_raw_fd());
    Builder::new().prefix(TEMPORARY_PREFIX).make_in(folder, |name| {
        let file = draft.try_clone()?;
        linkat(CWD, &source, CWD, name, AtFlags::SYMLINK_FOLLOW)?;
        Ok(file)
    })
}

#[cfg(not(target_os = "linux"))]
fn link(_: &File, _: &Path, _: Option<&Metadata>) -> io::Result<NamedTempFile> {
    Err(io::ErrorKind::Unsupported.into())
}

fn copy(mut draft: &File, folder: &Path, old: Option<&Metadata>) -> io::Result<NamedTempFile> {
    let mut named = Builder::new().prefix(TEMPORARY_PREFIX).make_in(folder, |name| File::create_new(name))?;
    keep_access(named.as_file(), old);
    draft.rewind()?;
    io::copy(&mut draft, named.as_file_mut())?;
    named.as_file().sync_all()?;
    Ok(named)
}

/// Only root can give a file away, and some file systems have no owners or permissions to set.
fn keep_access(file: &File, old: Option<&Metadata>) {
    let Some(old) = old else { return };
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};

        fchown(file, None, Some(old.gid())).ok();
        fchown(file, Some(old.uid()), None).ok();
    }
    file.set_permissions(old.permissions()).ok();
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_draft_that_cannot_be_linked_is_copied_whole_with_the_old_permissions() {
        let old = NamedTempFile::new().unwrap();
        let (folder, old) = (folder_of(old.path()), old.as_file().metadata().unwrap());
        let mut draft = tempfile::tempfile_in(folder).unwrap();
        write!(draft, "f5d6").unwrap();
        let named = copy(&draft, folder, Some(&old)).unwrap();
        assert_eq!(fs::read_to_string(&named).unwrap(), "f5d6");
        assert_eq!(fs::metadata(&named).unwrap().permissions(), old.permissions());
    }
}
