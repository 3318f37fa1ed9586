//! What the evaluation says of a board.

/// The volatility of an ordinary board at its stage of the game.
pub(crate) const USUAL_VOLATILITY: i32 = 64;

/// A static score for the side to move, and its volatility, which is how far a search is likely to move it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(4))]
pub(crate) struct Estimate {
    score: i16,
    volatility: i16,
}

impl Estimate {
    /// `score` is in parts of a [`DISC`](super::DISC).
    #[inline(always)]
    pub(crate) fn new(score: i32, volatility: i32) -> Estimate {
        Estimate {
            score: score as i16,
            volatility: volatility.clamp(USUAL_VOLATILITY / 3, 3 * USUAL_VOLATILITY) as i16,
        }
    }

    /// Of the usual volatility.
    #[inline(always)]
    pub(crate) fn plain(score: i32) -> Estimate {
        Estimate::new(score, USUAL_VOLATILITY)
    }

    #[inline(always)]
    pub(crate) fn score(self) -> i32 {
        self.score.into()
    }

    #[inline(always)]
    pub(crate) fn with_score(self, score: i32) -> Estimate {
        Estimate { score: score as i16, ..self }
    }

    /// The part of `margin` by which this board is more volatile than usual. It is negative for a calm one.
    #[inline(always)]
    pub(crate) fn excess(self, margin: i32) -> i32 {
        (margin * (i32::from(self.volatility) - USUAL_VOLATILITY)) >> USUAL_VOLATILITY.ilog2()
    }

    /// `margin`, of which `share` hundredths grow and shrink with the volatility.
    #[inline(always)]
    pub(crate) fn widened(self, margin: i32, share: i32) -> i32 {
        margin + self.excess(margin * share / 100)
    }

    #[inline(always)]
    pub(crate) fn to_bits(self) -> u32 {
        u32::from(self.score.cast_unsigned()) | (self.volatility as u32) << u16::BITS
    }

    /// Reads only the lowest [`BITS`](Self::BITS).
    #[inline(always)]
    pub(crate) fn from_bits(bits: u32) -> Estimate {
        Estimate { score: bits as i16, volatility: ((bits >> u16::BITS) as u8).into() }
    }

    pub(crate) const BITS: u32 = u16::BITS + u8::BITS;
}
