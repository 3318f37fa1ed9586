//! What SGF and PGN say about a move besides its comment.

use alloc::string::String;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Mark {
    /// A numeric annotation glyph of PGN, such as 1 for a good move.
    Glyph(u8),
    /// One value of an SGF property, such as a clock or a label on the board.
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
    /// Reads a suffix such as `?!`. Of a longer one, the first two signs count.
    pub(super) fn from_suffix(suffix: &str) -> Option<Mark> {
        let suffix = suffix.get(..2).unwrap_or(suffix);
        (1..).zip(JUDGEMENTS).find(|(_, (known, _))| *known == suffix).map(|(glyph, _)| Mark::Glyph(glyph))
    }

    pub(super) fn from_property(name: &str, value: &str) -> Mark {
        let judgement = (1..).zip(JUDGEMENTS).find(|(_, (_, known))| *known == (name, value));
        judgement.map_or_else(|| Mark::Property(name.into(), value.into()), |(glyph, _)| Mark::Glyph(glyph))
    }

    pub(super) fn suffix(&self) -> Option<&'static str> {
        self.judgement().map(|(suffix, _)| suffix)
    }

    pub(super) fn property(&self) -> Option<(&str, &str)> {
        match self {
            Mark::Property(name, value) => Some((name, value)),
            Mark::Glyph(_) => self.judgement().map(|(_, property)| property),
        }
    }

    fn judgement(&self) -> Option<(&'static str, (&'static str, &'static str))> {
        let Mark::Glyph(glyph) = self else { return None };
        JUDGEMENTS.get(usize::from(*glyph).checked_sub(1)?).copied()
    }
}
