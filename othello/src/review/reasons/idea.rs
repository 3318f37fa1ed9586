//! The terms in which reasons are given.

use core::fmt;

/// A part of the game that players learn by name. The manual's glossary explains each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Idea {
    /// Corners, and the X- and C-squares beside empty ones.
    Corners,
    /// Weak edges and wedges.
    Edges,
    /// Control of the long diagonals.
    Diagonals,
    /// The last move in a region.
    Parity,
    /// Squares that both sides want, and so the order of moves.
    KeySquares,
    /// Whether a side can play a square at all.
    Access,
    /// Moves that only one side can play.
    FreeMoves,
    /// Quiet moves that a disc has made loud.
    Poison,
    /// Unbroken runs of frontier discs.
    Walls,
    /// Flipping inner discs, and few on the frontier.
    QuietMoves,
    /// Who runs out of harmless moves first.
    Tempo,
}

impl Idea {
    /// Every idea.
    pub const ALL: &[Idea] = &[
        Idea::Corners,
        Idea::Edges,
        Idea::Diagonals,
        Idea::Parity,
        Idea::KeySquares,
        Idea::Access,
        Idea::FreeMoves,
        Idea::Poison,
        Idea::Walls,
        Idea::QuietMoves,
        Idea::Tempo,
    ];

    /// The name, such as `quiet moves`.
    pub const fn name(self) -> &'static str {
        match self {
            Idea::Corners => "corners",
            Idea::Edges => "edges",
            Idea::Diagonals => "diagonals",
            Idea::Parity => "parity",
            Idea::KeySquares => "key squares",
            Idea::Access => "access",
            Idea::FreeMoves => "free moves",
            Idea::Poison => "poisoned moves",
            Idea::Walls => "walls",
            Idea::QuietMoves => "quiet moves",
            Idea::Tempo => "tempo",
        }
    }
}

impl fmt::Display for Idea {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
