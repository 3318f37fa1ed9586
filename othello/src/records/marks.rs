//! What SGF and PGN say about a move besides its comment.

use alloc::string::String;
use core::{fmt, str::FromStr};

/// The properties of SGF that play, set up or describe the game. Any other is a mark on its node's move.
const NO_MARKS: &str =
    "B W C GM FF CA SZ AP ST AB AW AE PL PB PW RE EV PC DT RO BR WR KM GC DL AN BT WT CP GN ON OT RU SO TM US";

/// A mark on a move: a glyph of PGN, or one value of an SGF property such as a clock or a label.
///
/// As text it is `!`, `?`, `!!`, `??`, `!?` or `?!`, which both formats hold; another glyph such as
/// `$14`, which only PGN holds; or a property such as `LB[dc:A]`, which only SGF holds.
///
/// ```
/// use othello::records::Mark;
///
/// assert_eq!(["??".parse(), "$4".parse(), "BM[2]".parse()], [const { Ok(Mark::BLUNDER) }; 3]);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Mark(Kind);

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Kind {
    Glyph(u8),
    Property(String, String),
}

/// The glyphs from 1 up that judge a move, as PGN's suffix and as SGF's property and value.
const JUDGEMENTS: [(&str, (&str, &str)); 6] = [
    ("!", ("TE", "1")),
    ("?", ("BM", "1")),
    ("!!", ("TE", "2")),
    ("??", ("BM", "2")),
    ("!?", ("IT", "")),
    ("?!", ("DO", "")),
];

impl Mark {
    /// `!`
    pub const GOOD: Mark = Mark::glyph(1);
    /// `?`
    pub const MISTAKE: Mark = Mark::glyph(2);
    /// `!!`
    pub const BRILLIANT: Mark = Mark::glyph(3);
    /// `??`
    pub const BLUNDER: Mark = Mark::glyph(4);
    /// `!?`
    pub const INTERESTING: Mark = Mark::glyph(5);
    /// `?!`
    pub const DUBIOUS: Mark = Mark::glyph(6);

    /// Whether it is one of the six that judge a move.
    pub fn is_judgement(&self) -> bool {
        self.judgement().is_some()
    }

    pub(super) const fn glyph(number: u8) -> Mark {
        Mark(Kind::Glyph(number))
    }

    /// Reads a suffix such as `?!`. Of a longer one, the first two signs count.
    pub(super) fn from_suffix(suffix: &str) -> Option<Mark> {
        let suffix = suffix.get(..2).unwrap_or(suffix);
        (1..).zip(JUDGEMENTS).find(|(_, (known, _))| *known == suffix).map(|(glyph, _)| Mark::glyph(glyph))
    }

    pub(super) fn is_property(name: &str) -> bool {
        let is_name = !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_uppercase());
        is_name && !NO_MARKS.split(' ').any(|other| other == name)
    }

    pub(super) fn from_property(name: &str, value: &str) -> Mark {
        let judgement = (1..).zip(JUDGEMENTS).find(|(_, (_, known))| *known == (name, value));
        judgement.map_or_else(|| Mark(Kind::Property(name.into(), value.into())), |(glyph, _)| Mark::glyph(glyph))
    }

    pub(super) const fn glyph_number(&self) -> Option<u8> {
        if let Kind::Glyph(number) = self.0 { Some(number) } else { None }
    }

    pub(super) fn suffix(&self) -> Option<&'static str> {
        self.judgement().map(|(suffix, _)| suffix)
    }

    pub(super) fn property(&self) -> Option<(&str, &str)> {
        match &self.0 {
            Kind::Property(name, value) => Some((name, value)),
            Kind::Glyph(_) => self.judgement().map(|(_, property)| property),
        }
    }

    fn judgement(&self) -> Option<(&'static str, (&'static str, &'static str))> {
        JUDGEMENTS.get(usize::from(self.glyph_number()?).checked_sub(1)?).copied()
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.suffix(), &self.0) {
            (Some(suffix), _) => f.write_str(suffix),
            (_, Kind::Glyph(number)) => write!(f, "${number}"),
            (_, Kind::Property(name, value)) => write!(f, "{name}[{value}]"),
        }
    }
}

/// The text is no mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error("expected a mark: !, ?, !!, ??, !?, ?!, a glyph such as $14, or a move's SGF property such as LB[dc:A]")]
#[non_exhaustive]
pub struct ParseMarkError;

impl FromStr for Mark {
    type Err = ParseMarkError;

    fn from_str(text: &str) -> Result<Mark, ParseMarkError> {
        let mark = match (text.strip_prefix('$'), text.strip_suffix(']').and_then(|text| text.split_once('['))) {
            (Some(number), _) => number.parse().ok().map(Mark::glyph),
            (_, Some((name, value))) => Mark::is_property(name).then(|| Mark::from_property(name, value)),
            _ => Mark::from_suffix(text).filter(|_| text.len() <= 2),
        };
        mark.ok_or(ParseMarkError)
    }
}
