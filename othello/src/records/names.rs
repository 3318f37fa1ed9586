//! The player and tournament files of WTHOR.

use alloc::{collections::BTreeMap, format, string::String, vec::Vec};

use super::{
    ReadError, ReadErrorKind,
    encoding::{decode_name, encode_letter},
};

/// The header that lists and files of games share. Its date of creation is fixed, so that the same
/// games always give the same file.
pub(super) const BLANK_HEADER: [u8; HEADER] = [20, 0, 1, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
pub(super) const HEADER: usize = 16;
/// The name of player 0.
const UNKNOWN: &str = "???";

/// The lists that give names to the numbers in a WTHOR file of games.
///
/// A number that is not in its list stays a number, in the tag `BlackId`, `WhiteId` or `EventId`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WthorNames {
    pub(super) players: NameList,
    pub(super) tournaments: NameList,
}

impl WthorNames {
    /// Empty lists.
    pub const fn new() -> WthorNames {
        WthorNames { players: NameList::new(20), tournaments: NameList::new(26) }
    }

    /// Takes the players from the bytes of a `.jou` file.
    ///
    /// # Errors
    /// If the bytes are not such a file.
    pub fn with_players(mut self, file: &[u8]) -> Result<WthorNames, ReadError> {
        self.players.load(file, "players")?;
        Ok(self)
    }

    /// Takes the tournaments from the bytes of a `.trn` file.
    ///
    /// # Errors
    /// If the bytes are not such a file.
    pub fn with_tournaments(mut self, file: &[u8]) -> Result<WthorNames, ReadError> {
        self.tournaments.load(file, "tournaments")?;
        Ok(self)
    }

    /// The players, in the order of their numbers.
    pub fn players(&self) -> impl ExactSizeIterator<Item = &str> {
        self.players.names.iter().map(String::as_str)
    }

    /// The tournaments, in the order of their numbers.
    pub fn tournaments(&self) -> impl ExactSizeIterator<Item = &str> {
        self.tournaments.names.iter().map(String::as_str)
    }

    /// The bytes of the `.jou` file.
    pub fn players_file(&self) -> Vec<u8> {
        self.players.to_bytes()
    }

    /// The bytes of the `.trn` file.
    pub fn tournaments_file(&self) -> Vec<u8> {
        self.tournaments.to_bytes()
    }
}

impl Default for WthorNames {
    fn default() -> WthorNames {
        WthorNames::new()
    }
}

/// One list. It only ever grows, so the files that use it stay right.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct NameList {
    width: usize,
    names: Vec<String>,
    numbers: BTreeMap<String, u16>,
}

impl NameList {
    const fn new(width: usize) -> NameList {
        NameList { width, names: Vec::new(), numbers: BTreeMap::new() }
    }

    fn load(&mut self, file: &[u8], what: &str) -> Result<(), ReadErrorKind> {
        let count = file.get(8..10).map(|count| usize::from(u16::from_le_bytes([count[0], count[1]])));
        if count.is_none_or(|count| file.len() != HEADER + count * self.width) {
            let width = self.width;
            return Err(ReadErrorKind::Malformed(format!(
                "not a whole WTHOR list of {what}, with {width} bytes to a name"
            )));
        }
        *self = NameList::new(self.width);
        for name in file[HEADER..].chunks(self.width) {
            self.push(decode_name(name.split(|&byte| byte == 0).next().unwrap_or_default()));
        }
        Ok(())
    }

    fn push(&mut self, name: String) -> Option<u16> {
        let number = u16::try_from(self.names.len()).ok().filter(|&number| number < u16::MAX)?;
        self.numbers.entry(name.clone()).or_insert(number);
        self.names.push(name);
        Some(number)
    }

    /// `Some("")` for the unknown player, and `None` for a number without a name.
    pub(super) fn name(&self, number: u16) -> Option<&str> {
        match self.names.get(usize::from(number)).map(String::as_str).filter(|name| !name.is_empty()) {
            Some(UNKNOWN) => Some(""),
            None if number == 0 => Some(""),
            name => name,
        }
    }

    /// The number of a name, which is added if it is new, as far as it fits.
    pub(super) fn number(&mut self, name: &str) -> u16 {
        if let Some(&number) = self.numbers.get(name) {
            return number;
        }
        let bytes = name.chars().map(|c| encode_letter(c).filter(|&byte| byte != 0).unwrap_or(b'?'));
        let fitted = decode_name(&Vec::from_iter(bytes.take(self.width - 1)));
        if self.names.is_empty() {
            self.push(UNKNOWN.into());
        }
        self.numbers.get(&fitted).copied().or_else(|| self.push(fitted)).unwrap_or(0)
    }

    /// The number for someone without a name: `wanted` if it is free, and it then stays free.
    pub(super) fn nameless(&mut self, wanted: Option<u16>) -> u16 {
        match wanted.filter(|&number| self.name(number).is_none()) {
            Some(number) => {
                while self.names.len() <= usize::from(number) && self.push(String::new()).is_some() {}
                number
            }
            None if self.name(0) == Some("") => 0,
            None => self.number(UNKNOWN),
        }
    }

    /// How many of the numbers have a name.
    #[cfg(feature = "std")]
    pub(super) fn named(&self) -> usize {
        self.names.iter().filter(|name| !name.is_empty()).count()
    }

    pub(super) fn to_bytes(&self) -> Vec<u8> {
        let mut file = BLANK_HEADER.to_vec();
        file[8..10].copy_from_slice(&(self.names.len() as u16).to_le_bytes());
        for name in &self.names {
            file.extend(name.chars().filter_map(encode_letter).chain(core::iter::repeat(0)).take(self.width));
        }
        file
    }
}
