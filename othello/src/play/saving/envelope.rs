//! What all saves share: a header with the version, `key value` lines, and a checksum.

use core::{
    fmt::{self, Write},
    str::FromStr,
};

use super::LoadError;

const VERSION: u32 = 1;
const CHECK_DIGITS: usize = 8;

/// Writes a whole save. The lines of `body` must each end in a newline, with no space before it.
pub(super) fn write(f: &mut fmt::Formatter<'_>, kind: &str, body: fmt::Arguments<'_>) -> fmt::Result {
    let content = format_args!("othello-{kind} {VERSION}\n{body}");
    let mut checksum = Crc32::default();
    checksum.write_fmt(content)?;
    writeln!(f, "{content}check {:0CHECK_DIGITS$x}", checksum.0)
}

/// The lines between the header and the checksum, to be taken in order.
pub(super) struct Fields<'a>(Lines<'a>);

impl<'a> Fields<'a> {
    /// Checks the kind, then the version, then the checksum, which a later version may change.
    pub(super) fn open(text: &'a str, kind: &'static str) -> Result<Fields<'a>, LoadError> {
        let mut lines = Lines(text.trim_start_matches('\u{feff}').split(['\n', '\r']));
        let mut checked = lines.clone();
        let header = lines.next().ok_or(LoadError::Truncated)?;
        let (name, version) = split(header);
        if name.strip_prefix("othello-") != Some(kind) {
            let whole = "othello-".bytes().chain(kind.bytes());
            let is_cut = lines.next().is_none() && whole.take(header.len()).eq(header.bytes());
            return Err(if is_cut { LoadError::Truncated } else { LoadError::WrongKind { expected: kind } });
        }
        if let Some(newer) = version.parse().ok().filter(|&version| version > VERSION) {
            return Err(LoadError::Newer(newer));
        }

        let mut checksum = Crc32::default();
        let stated = loop {
            let line = checked.next().ok_or(LoadError::Truncated)?;
            if let ("check", stated) = split(line) {
                break stated;
            }
            checksum.add(line);
            checksum.add("\n");
        };
        match checked.next() {
            None if stated.len() < CHECK_DIGITS => Err(LoadError::Truncated),
            None if u32::from_str_radix(stated, 16) == Ok(checksum.0) => {
                (version.parse() == Ok(VERSION)).then_some(Fields(lines)).ok_or(LoadError::Invalid("version"))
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
        self.take_with(key, |value| if value == "none" { Some(None) } else { value.parse().ok().map(Some) })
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

/// The CRC-32 of zlib and PNG, without the table that would weigh on a small device.
#[derive(Default)]
struct Crc32(u32);

impl Crc32 {
    fn add(&mut self, text: &str) {
        const POLYNOMIAL: u32 = 0xedb8_8320;
        let shift = |crc: u32, _| (crc >> 1) ^ ((crc & 1) * POLYNOMIAL);
        self.0 = !text.bytes().fold(!self.0, |crc, byte| (0..8).fold(crc ^ u32::from(byte), shift));
    }
}

impl Write for Crc32 {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.add(text);
        Ok(())
    }
}
