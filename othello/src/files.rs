//! Writing a file so that a failure never damages the one already there.

use std::{
    format,
    fs::{self, File},
    io::{self, BufWriter, Write},
    path::{Path, PathBuf},
    sync::atomic::{AtomicUsize, Ordering},
};

/// Replaces the file at `path` with what `write` writes, all at once or not at all.
///
/// The data goes through a buffer to a temporary file beside the target, which is synced and then
/// renamed. An existing file keeps its permissions, and a symbolic link stays a link. A target that
/// is not a regular file, such as a pipe, cannot be replaced and is written directly.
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
    let path = path.as_ref();
    let existing = fs::metadata(path).ok();
    if existing.as_ref().is_some_and(|existing| !existing.is_file()) {
        return write_buffered(&File::create(path)?, write);
    }
    let permissions = existing.map(|existing| existing.permissions());
    if permissions.as_ref().is_some_and(fs::Permissions::readonly) {
        return Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only"));
    }

    let target = follow_links(path)?;
    let (temporary, file) = Temporary::beside(&target)?;
    if let Some(permissions) = permissions {
        // Some file systems have no permissions to set.
        file.set_permissions(permissions).ok();
    }
    let value = write_buffered(&file, write)?;
    file.sync_all()?;
    drop(file);
    temporary.rename(&target)?;
    Ok(value)
}

fn write_buffered<T>(file: &File, write: impl FnOnce(&mut dyn Write) -> io::Result<T>) -> io::Result<T> {
    let mut writer = BufWriter::new(file);
    let value = write(&mut writer)?;
    writer.flush()?;
    Ok(value)
}

/// Unlike `canonicalize`, this works where the last link's target does not exist yet.
fn follow_links(path: &Path) -> io::Result<PathBuf> {
    const MOST_LINKS: usize = 40;
    let mut path = path.to_path_buf();
    for _ in 0..MOST_LINKS {
        let Ok(link) = fs::read_link(&path) else { return Ok(path) };
        path = path.with_file_name(link);
    }
    Err(io::Error::other("too many levels of symbolic links"))
}

/// A file that is removed, even on a panic, unless it is renamed.
struct Temporary(Option<PathBuf>);

impl Temporary {
    fn beside(target: &Path) -> io::Result<(Temporary, File)> {
        static COUNT: AtomicUsize = AtomicUsize::new(0);
        loop {
            let name = format!(".othello-{}.tmp", COUNT.fetch_add(1, Ordering::Relaxed));
            let path = target.with_file_name(name);
            match File::create_new(&path) {
                Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {}
                created => return created.map(|file| (Temporary(Some(path)), file)),
            }
        }
    }

    fn rename(mut self, target: &Path) -> io::Result<()> {
        self.0.as_ref().map_or(Ok(()), |path| fs::rename(path, target))?;
        self.0 = None;
        // The rename outlasts a power cut once its folder is synced, which not every system can do.
        let folder = target.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        File::open(folder).and_then(|folder| folder.sync_all()).ok();
        Ok(())
    }
}

impl Drop for Temporary {
    fn drop(&mut self) {
        if let Some(path) = &self.0 {
            fs::remove_file(path).ok();
        }
    }
}
