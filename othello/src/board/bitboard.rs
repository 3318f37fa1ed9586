use core::{fmt, iter::FusedIterator, ops};

use super::Square;

/// A set of squares: bit *i* is the square with index *i*.
///
/// ```
/// use othello::{Bitboard, Square};
///
/// let top_corners = Bitboard::from_iter([Square::A1, Square::H1]);
/// assert_eq!(top_corners.bits(), 0x81);
/// assert!(top_corners.contains(Square::H1));
/// assert_eq!((!top_corners).count(), 62);
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Bitboard(u64);

impl Bitboard {
    /// No square.
    pub const EMPTY: Bitboard = Bitboard(0);
    /// All 64 squares.
    pub const FULL: Bitboard = Bitboard(u64::MAX);

    /// The set with these bits.
    pub const fn new(bits: u64) -> Bitboard {
        Bitboard(bits)
    }

    /// The set as a mask.
    pub const fn bits(self) -> u64 {
        self.0
    }

    /// How many squares the set holds.
    ///
    /// ```
    /// # use othello::Position;
    /// assert_eq!(Position::START.empty_mask().count(), 60);
    /// ```
    pub const fn count(self) -> u32 {
        self.0.count_ones()
    }

    /// Whether the set holds no square.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether the set holds `square`.
    ///
    /// ```
    /// # use othello::{Position, Square};
    /// assert!(Position::START.legal_mask().contains(Square::F5));
    /// ```
    pub const fn contains(self, square: Square) -> bool {
        self.0 & square.bit() != 0
    }

    /// The square with the lowest index.
    ///
    /// ```
    /// # use othello::{Bitboard, Square};
    /// assert_eq!(Bitboard::new(0b1100).first(), Some(Square::C1));
    /// assert_eq!(Bitboard::EMPTY.first(), None);
    /// ```
    pub const fn first(self) -> Option<Square> {
        if self.is_empty() { None } else { Some(Square::lowest(self.0)) }
    }

    /// The squares, from a1 to h8.
    ///
    /// ```
    /// # use othello::{Position, Square};
    /// let legal: Vec<Square> = Position::START.legal_mask().iter().collect();
    /// assert_eq!(legal, [Square::D3, Square::C4, Square::F5, Square::E6]);
    /// ```
    #[inline(always)]
    pub const fn iter(self) -> Squares {
        Squares(self.0)
    }
}

/// The squares of a [`Bitboard`], from a1 to h8.
#[derive(Clone, Debug)]
pub struct Squares(u64);

impl Iterator for Squares {
    type Item = Square;

    #[inline(always)]
    fn next(&mut self) -> Option<Square> {
        if self.0 == 0 {
            return None;
        }
        let square = Square::lowest(self.0);
        self.0 &= self.0 - 1;
        Some(square)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let count = self.0.count_ones() as usize;
        (count, Some(count))
    }
}

impl ExactSizeIterator for Squares {}
impl FusedIterator for Squares {}

impl IntoIterator for Bitboard {
    type Item = Square;
    type IntoIter = Squares;

    #[inline(always)]
    fn into_iter(self) -> Squares {
        self.iter()
    }
}

impl FromIterator<Square> for Bitboard {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Bitboard {
        Bitboard(squares.into_iter().fold(0, |bits, square| bits | square.bit()))
    }
}

impl From<Square> for Bitboard {
    fn from(square: Square) -> Bitboard {
        Bitboard(square.bit())
    }
}

impl From<u64> for Bitboard {
    fn from(bits: u64) -> Bitboard {
        Bitboard(bits)
    }
}

impl From<Bitboard> for u64 {
    fn from(set: Bitboard) -> u64 {
        set.0
    }
}

impl ops::Not for Bitboard {
    type Output = Bitboard;

    fn not(self) -> Bitboard {
        Bitboard(!self.0)
    }
}

macro_rules! set_operator {
    ($operator:ident $method:ident, $assigning:ident $assign:ident) => {
        impl ops::$operator for Bitboard {
            type Output = Bitboard;

            fn $method(self, other: Bitboard) -> Bitboard {
                Bitboard(ops::$operator::$method(self.0, other.0))
            }
        }

        impl ops::$assigning for Bitboard {
            fn $assign(&mut self, other: Bitboard) {
                ops::$assigning::$assign(&mut self.0, other.0);
            }
        }
    };
}

set_operator!(BitAnd bitand, BitAndAssign bitand_assign);
set_operator!(BitOr bitor, BitOrAssign bitor_assign);
set_operator!(BitXor bitxor, BitXorAssign bitxor_assign);

impl fmt::Debug for Bitboard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(*self).finish()
    }
}
