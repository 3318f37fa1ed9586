//! What all saves share: a header with the version, `key value` lines, and a checksum.

use core::{
    fmt::{self, Write},
    str::FromStr,
};

use crc::{CRC_32_ISO_HDLC, Crc, Digest, NoTable};

use super::LoadError;

const CHECK_DIGITS: usize = 8;
/// The CRC-32 of zlib and PNG, without the table that would weigh on a small device.
static CRC_32: Crc<u32, NoTable> = Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC);

/// A kind of save. Each has its own version, so that a change to one leaves the others readable.
#[derive(Clone, Copy)]
pub(super) struct Kind {
    pub(super) name: &'static str,
    pub(super) version: u32,
}

/// Writes a whole save. The lines of `body` must each end in a newline, with no space before it.
pub(super) fn write(f: &mut fmt::Formatter<'_>, kind: Kind, body: fmt::Arguments<'_>) -> fmt::Result {
    let content = format_args!("othello-{} {}\n{body}", kind.name, kind.version);
    let mut checksum = Checksum(CRC_32.digest());
    checksum.write_fmt(content)?;
    writeln!(f, "{content}check {:0CHECK_DIGITS$x}", checksum.0.finalize())
}

/// The lines between the header and the checksum, to be taken in order.
pub(super) struct Fields<'a>(Lines<'a>);

impl<'a> Fields<'a> {
    /// Checks the kind, then the version, then the checksum, which a later version may change.
    /// It takes every version up to the kind's, and says which this is.
    pub(super) fn open(text: &'a str, kind: Kind) -> Result<(Fields<'a>, u32), LoadError> {
        let mut lines = Lines(text.trim_start_matches('\u{feff}').split(['\n', '\r']));
        let mut checked = lines.clone();
        let header = lines.next().ok_or(LoadError::Truncated)?;
        let (name, version) = split(header);
        if name.strip_prefix("othello-") != Some(kind.name) {
            let whole = "othello-".bytes().chain(kind.name.bytes());
            let is_cut = lines.next().is_none() && whole.take(header.len()).eq(header.bytes());
            return Err(if is_cut { LoadError::Truncated } else { LoadError::WrongKind { expected: kind.name } });
        }
        if let Some(newer) = version.parse().ok().filter(|&version| version > kind.version) {
            return Err(LoadError::Newer(newer));
        }

        let mut checksum = CRC_32.digest();
        let stated = loop {
            let line = checked.next().ok_or(LoadError::Truncated)?;
            if let ("check", stated) = split(line) {
                break stated;
            }
            checksum.update(line.as_bytes());
            checksum.update(b"\n");
        };
        match checked.next() {
            None if stated.len() < CHECK_DIGITS => Err(LoadError::Truncated),
            None if u32::from_str_radix(stated, 16) == Ok(checksum.finalize()) => {
                let version = version.parse().ok().filter(|&version| version > 0);
                Ok((Fields(lines), version.ok_or(LoadError::Invalid("version"))?))
            }
            _ => Err(LoadError::Altered),
        }
    }

    /// The next line's value, which must have this key.
    pub(super) fn take_with<T>(
        &mut self,
        key: &'static str,
        read: impl FnOnce(&'a str) -> Option<T>,
    ) -> Result<T, LoadError> {
        let line = self.0.next().map(split).filter(|&(found, _)| found == key);
        line.and_then(|(_, value)| read(value)).ok_or(LoadError::Invalid(key))
    }

    pub(super) fn take<T: FromStr>(&mut self, key: &'static str) -> Result<T, LoadError> {
        self.take_with(key, |value| value.parse().ok())
    }

    /// Reads what [`OrNone`] writes.
    pub(super) fn take_optional<T: FromStr>(&mut self, key: &'static str) -> Result<Option<T>, LoadError> {
        self.take_optional_with(key, |value| value.parse().ok())
    }

    pub(super) fn take_optional_with<T>(
        &mut self,
        key: &'static str,
        read: impl FnOnce(&'a str) -> Option<T>,
    ) -> Result<Option<T>, LoadError> {
        self.take_with(key, |value| if value == "none" { Some(None) } else { read(value).map(Some) })
    }

    /// Refuses lines that nobody took, rather than lose what they say.
    pub(super) fn finish(mut self) -> Result<(), LoadError> {
        self.take_with("check", |_| Some(()))
    }
}

/// Displays a value, or `none`.
pub(super) struct OrNone<T>(pub(super) Option<T>);

impl<T: fmt::Display> fmt::Display for OrNone<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Some(value) => value.fmt(f),
            None => f.write_str("none"),
        }
    }
}

fn split(line: &str) -> (&str, &str) {
    line.split_once(' ').unwrap_or((line, ""))
}

/// The lines that are not blank, trimmed, so that a save survives editors and mail.
#[derive(Clone)]
struct Lines<'a>(core::str::Split<'a, [char; 2]>);

impl<'a> Iterator for Lines<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        self.0.by_ref().map(str::trim).find(|line| !line.is_empty())
    }
}

struct Checksum(Digest<'static, u32, NoTable>);

impl Write for Checksum {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.0.update(text.as_bytes());
        Ok(())
    }
}
