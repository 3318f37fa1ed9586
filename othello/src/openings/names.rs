//! Traditional openings, recognised by the positions that their lines reach.

use core::{fmt, str::FromStr};

use arrayvec::ArrayVec;

use crate::{
    board::Discs,
    rules::{Game, Position},
};

/// A transcript, its id and its name to a line, in the order of the transcripts.
const TABLE: &str = include_str!("names.txt");
const COUNT: usize = 71;
/// Every named position has fewer discs.
const MOST_DISCS: usize = 24;

/// A traditional opening, such as the Tiger. It displays and parses as its name.
///
/// ```
/// use othello::Opening;
///
/// let opening = Opening::of(&"c4e3f6e6f5".parse()?).expect("it has a name");
/// assert_eq!((opening.name(), opening.transcript()), ("Tiger", "f5d6c3d3c4"));
/// # Ok::<(), othello::TranscriptError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Opening {
    transcript: &'static str,
    id: &'static str,
    name: &'static str,
}

impl Opening {
    /// The last named position that the game has reached, by any order of moves and under any symmetry.
    pub fn of(game: &Game) -> Option<Opening> {
        Opening::last_among(game.positions())
    }

    pub(crate) fn last_among(positions: impl Iterator<Item = Position>) -> Option<Opening> {
        Opening::all().nth(NamedPositions::new().last_among(positions)?.into())
    }

    /// Every named opening, each before its variations.
    pub fn all() -> impl Iterator<Item = Opening> + Clone {
        TABLE.lines().filter_map(|line| {
            let mut fields = line.splitn(3, ' ');
            Some(Opening { transcript: fields.next()?, id: fields.next()?, name: fields.next()? })
        })
    }

    /// A key that never changes, such as `rose-bill`. It parses as the name does.
    pub const fn id(self) -> &'static str {
        self.id
    }

    /// Its usual name in English.
    pub const fn name(self) -> &'static str {
        self.name
    }

    /// The usual moves to it, starting with f5.
    pub const fn transcript(self) -> &'static str {
        self.transcript
    }

    /// The position that bears the name.
    pub fn position(self) -> Position {
        Game::from_transcript(Position::START, self.transcript).expect("every named line is legal").position()
    }
}

impl fmt::Display for Opening {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name)
    }
}

#[cfg(feature = "translation")]
impl crate::language::Text for Opening {
    fn text(&self, language: &crate::language::Language) -> std::string::String {
        language.name_of("opening", self.id, self)
    }
}

/// The text names no opening.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error("expected the name of an opening, such as Tiger or Rose")]
#[non_exhaustive]
pub struct ParseOpeningError;

/// Reads a name in any case, whatever its spaces and punctuation.
impl FromStr for Opening {
    type Err = ParseOpeningError;

    fn from_str(text: &str) -> Result<Opening, ParseOpeningError> {
        fn letters(text: &str) -> impl Iterator<Item = char> {
            text.chars().filter(|c| c.is_alphanumeric()).map(|c| c.to_ascii_lowercase())
        }
        Opening::all()
            .find(|opening| opening.id == text || letters(opening.name).eq(letters(text)))
            .ok_or(ParseOpeningError)
    }
}

/// The canonical named positions in order, each with its place in [`Opening::all`].
pub(crate) struct NamedPositions {
    positions: ArrayVec<(Discs, u8), COUNT>,
    /// For each number of the mover's discs, a bit for each number of the opponent's that comes with it.
    disc_counts: [u32; MOST_DISCS],
}

impl NamedPositions {
    pub(crate) fn new() -> NamedPositions {
        let mut positions: ArrayVec<_, COUNT> =
            Opening::all().map(|opening| opening.position().view().canonical().0).zip(0..).collect();
        positions.sort_unstable();
        let mut disc_counts = [0; MOST_DISCS];
        for (discs, _) in &positions {
            disc_counts[discs.mover.count_ones() as usize] |= 1 << discs.opponent.count_ones();
        }
        NamedPositions { positions, disc_counts }
    }

    /// The place of the last one among a game's positions.
    pub(crate) fn last_among(&self, positions: impl Iterator<Item = Position>) -> Option<u8> {
        let early = positions.map(Position::view).take_while(|discs| discs.empty_count() as usize > 64 - MOST_DISCS);
        let may_be_named =
            |discs: &Discs| self.disc_counts[discs.mover.count_ones() as usize] >> discs.opponent.count_ones() & 1 == 1;
        let find = |discs: Discs| self.positions.binary_search_by_key(&discs.canonical().0, |&(named, _)| named).ok();
        early.filter(may_be_named).filter_map(find).last().map(|index| self.positions[index].1)
    }
}
