//! Saves in files.

use core::str::FromStr;
use std::{
    fs::File,
    io::{self, Read},
    path::Path,
    string::String,
    vec::Vec,
};

use super::LoadError;
use crate::{
    files::write_atomically,
    matches::{Match, Streak},
};

/// Far more than any save, so that the wrong file is refused without being read to its end.
const MOST_BYTES: u64 = 1 << 16;

fn load<T: FromStr<Err = LoadError>>(path: &Path) -> io::Result<T> {
    let mut bytes = Vec::new();
    File::open(path)?.take(MOST_BYTES).read_to_end(&mut bytes)?;
    String::from_utf8_lossy(&bytes).parse().map_err(|error| io::Error::new(io::ErrorKind::InvalidData, error))
}

macro_rules! save_and_load {
    ($saved:ident) => {
        impl $saved {
            /// Writes the saved format to a file, all at once or not at all.
            ///
            /// # Errors
            /// As for [`write_atomically`]. Any file that was there is then unchanged.
            pub fn save(&self, path: impl AsRef<Path>) -> io::Result<()> {
                write_atomically(path, |file| write!(file, "{self}"))
            }

            /// Reads a file that [`save`](Self::save) wrote.
            ///
            /// # Errors
            /// Those of the file system, and [`io::ErrorKind::InvalidData`] holding a [`LoadError`].
            pub fn load(path: impl AsRef<Path>) -> io::Result<$saved> {
                load(path.as_ref())
            }
        }
    };
}

save_and_load!(Match);
save_and_load!(Streak);
