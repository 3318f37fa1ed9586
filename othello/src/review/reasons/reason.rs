//! One fact about a move.

use core::fmt::{self, Write};

use super::kind::ReasonKind;
use crate::{
    board::{Bitboard, Square},
    rules::Move,
};

/// What these kinds say with a count of 0.
pub(in crate::review) const WITHOUT_COUNT: [(ReasonKind, &str); 3] = [
    (ReasonKind::LeavesFewestReplies, "@ leaves the opponent no move"),
    (ReasonKind::GivesUpCorner, "@ gives up the corner*"),
    (ReasonKind::IsQuiet, "@ is quiet: it flips only inner discs"),
];

/// A fact about a move. It displays as an English sentence without the full stop.
///
/// ```
/// use othello::{Limits, Searcher, review::{ReasonKind, Review, ReviewOptions}};
///
/// let options = ReviewOptions::new().limits(Limits::new().depth(4));
/// let review = Review::new(&mut Searcher::new(), &"c4c5e6e3e2d6c6b4a4".parse()?, options);
/// let reason = review.moves()[7].reasons()[0];
/// assert_eq!((reason.kind(), reason.to_string()), (ReasonKind::AllowsWipeOut, "b4 allows a wipe-out".into()));
/// # Ok::<(), othello::TranscriptError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Reason {
    kind: ReasonKind,
    subject: Move,
    squares: Bitboard,
    counts: [u32; 2],
}

impl Reason {
    /// What it states.
    pub const fn kind(self) -> ReasonKind {
        self.kind
    }

    /// The move that it is about.
    pub const fn subject(self) -> Move {
        self.subject
    }

    /// The squares that show it on the board, if any.
    pub const fn squares(self) -> Bitboard {
        self.squares
    }

    /// The number of moves or discs that its kind names, or 0.
    pub const fn count(self) -> u32 {
        self.counts[0]
    }

    /// The number that [`count`](Self::count) is compared with, or 0.
    pub const fn other_count(self) -> u32 {
        self.counts[1]
    }

    /// For bindings that keep a reason as a plain value. It is not part of the stable interface.
    #[doc(hidden)]
    pub fn from_parts(kind: &str, subject: Move, squares: Bitboard, counts: [u32; 2]) -> Result<Reason, &'static str> {
        let kind =
            ReasonKind::ALL.iter().find(|known| known.name() == kind).ok_or("there is no such kind of reason")?;
        Ok(Reason { kind: *kind, subject, squares, counts })
    }

    pub(super) const fn new(kind: ReasonKind, subject: Move) -> Reason {
        Reason { kind, subject, squares: Bitboard::EMPTY, counts: [0; 2] }
    }

    pub(super) const fn on(self, squares: u64) -> Reason {
        Reason { squares: Bitboard::new(squares), ..self }
    }

    pub(super) const fn counting(self, count: u32, other_count: u32) -> Reason {
        Reason { counts: [count, other_count], ..self }
    }

    /// The first and the last of its squares.
    pub(in crate::review) fn span(self) -> Option<[Square; 2]> {
        Some([self.squares.first()?, self.squares.iter().last()?])
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let own = WITHOUT_COUNT.into_iter().find(|&(kind, _)| kind == self.kind && self.count() == 0);
        let sentence = own.map_or(self.kind.sentence(), |(_, sentence)| sentence);
        sentence.chars().try_for_each(|sign| match sign {
            '@' => write!(f, "{}", self.subject),
            '#' => write!(f, "{}", self.count()),
            '%' => write!(f, "{}", self.other_count()),
            '~' => f.write_str(if self.count() == 1 { "" } else { "s" }),
            '*' => self.squares.iter().try_for_each(|square| write!(f, " {square}")),
            '^' => self.span().map_or(Ok(()), |[first, last]| write!(f, " {first}-{last}")),
            _ => f.write_char(sign),
        })
    }
}
