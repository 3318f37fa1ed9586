use super::{Bitboard, Square};

/// One of the eight ways to turn or mirror the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Symmetry {
    /// Changes nothing.
    Identity,
    /// A quarter turn clockwise: a1 goes to h1.
    Rotate90,
    /// A half turn: a1 goes to h8.
    Rotate180,
    /// A quarter turn anticlockwise: a1 goes to a8.
    Rotate270,
    /// Swaps left and right: a1 goes to h1.
    FlipHorizontal,
    /// Swaps top and bottom: a1 goes to a8.
    FlipVertical,
    /// Mirrors in the a1–h8 diagonal: h1 goes to a8.
    FlipDiagonal,
    /// Mirrors in the h1–a8 diagonal: a1 goes to h8.
    FlipAntiDiagonal,
}

impl Symmetry {
    /// All eight, in the order of their declaration.
    pub const ALL: [Symmetry; 8] = [
        Symmetry::Identity,
        Symmetry::Rotate90,
        Symmetry::Rotate180,
        Symmetry::Rotate270,
        Symmetry::FlipHorizontal,
        Symmetry::FlipVertical,
        Symmetry::FlipDiagonal,
        Symmetry::FlipAntiDiagonal,
    ];

    /// The symmetry that undoes this one.
    ///
    /// ```
    /// # use othello::{Square, Symmetry};
    /// let turn = Symmetry::Rotate90;
    /// assert_eq!(Square::F5.transform(turn).transform(turn.inverse()), Square::F5);
    /// ```
    #[must_use]
    pub const fn inverse(self) -> Symmetry {
        match self {
            Symmetry::Rotate90 => Symmetry::Rotate270,
            Symmetry::Rotate270 => Symmetry::Rotate90,
            own_inverse => own_inverse,
        }
    }

    /// `bits` under each of [`ALL`](Self::ALL), which share most of their work.
    #[inline]
    pub(crate) const fn apply_all(bits: u64) -> [u64; 8] {
        let (half_turn, diagonal) = (bits.reverse_bits(), transpose(bits));
        let anti_diagonal = diagonal.reverse_bits();
        let (quarter_turn, three_quarters) = (anti_diagonal.swap_bytes(), diagonal.swap_bytes());
        [
            bits,
            quarter_turn,
            half_turn,
            three_quarters,
            half_turn.swap_bytes(),
            bits.swap_bytes(),
            diagonal,
            anti_diagonal,
        ]
    }

    pub(crate) const fn apply(self, bits: u64) -> u64 {
        match self {
            Symmetry::Identity => bits,
            Symmetry::Rotate90 => transpose(bits.swap_bytes()),
            Symmetry::Rotate180 => bits.reverse_bits(),
            Symmetry::Rotate270 => transpose(bits).swap_bytes(),
            Symmetry::FlipHorizontal => bits.reverse_bits().swap_bytes(),
            Symmetry::FlipVertical => bits.swap_bytes(),
            Symmetry::FlipDiagonal => transpose(bits),
            Symmetry::FlipAntiDiagonal => transpose(bits).reverse_bits(),
        }
    }
}

impl Square {
    /// Where `symmetry` takes this square.
    ///
    /// ```
    /// # use othello::{Square, Symmetry};
    /// assert_eq!(Square::F5.transform(Symmetry::FlipDiagonal), Square::E6);
    /// ```
    #[must_use]
    pub const fn transform(self, symmetry: Symmetry) -> Square {
        Square::lowest(symmetry.apply(self.bit()))
    }
}

impl Bitboard {
    /// Where `symmetry` takes these squares.
    ///
    /// ```
    /// # use othello::{Bitboard, Symmetry};
    /// let row_1 = Bitboard::new(0xff);
    /// assert_eq!(row_1.transform(Symmetry::FlipVertical), Bitboard::new(0xff << 56));
    /// ```
    #[must_use]
    pub const fn transform(self, symmetry: Symmetry) -> Bitboard {
        Bitboard::new(symmetry.apply(self.bits()))
    }
}

/// Swaps the off-diagonal halves of ever larger blocks.
const fn transpose(bits: u64) -> u64 {
    let bits = swap_bits(bits, 0x00aa_00aa_00aa_00aa, 7);
    let bits = swap_bits(bits, 0x0000_cccc_0000_cccc, 14);
    swap_bits(bits, 0x0000_0000_f0f0_f0f0, 28)
}

const fn swap_bits(bits: u64, lower: u64, distance: u32) -> u64 {
    let differing = (bits ^ bits >> distance) & lower;
    bits ^ differing ^ differing << distance
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn all_at_once_agrees_with_one_at_a_time() {
        for bits in Square::ALL.map(Square::bit) {
            assert_eq!(Symmetry::apply_all(bits), Symmetry::ALL.map(|symmetry| symmetry.apply(bits)));
        }
    }
}
