use core::{fmt, ops::Neg};

use crate::eval::DISC;

/// The score of a wipe-out.
pub(super) const MAX_SCORE: i32 = 64 * DISC;
/// Beyond every score.
pub(super) const INFINITY: i32 = MAX_SCORE + 1;

/// A final margin in discs, from -64 to 64, in steps of 1/64.
///
/// Proven scores are whole and even. Displays as `+38`, `+0` or `-1.25`.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Score(i16);

impl Score {
    /// A whole margin, held within -64 to 64.
    pub fn from_discs(discs: i32) -> Score {
        Score::from_parts(discs.saturating_mul(DISC))
    }

    pub(crate) fn from_parts(parts: i32) -> Score {
        Score(parts.clamp(-MAX_SCORE, MAX_SCORE) as i16)
    }

    pub(crate) const fn parts(self) -> i32 {
        self.0 as i32
    }

    /// The margin, with its fraction.
    pub const fn discs(self) -> f32 {
        self.0 as f32 / DISC as f32
    }

    /// The margin to the nearest disc; halves go away from zero.
    pub const fn round(self) -> i32 {
        (self.parts() + self.parts().signum() * DISC / 2) / DISC
    }
}

impl Neg for Score {
    type Output = Score;

    fn neg(self) -> Score {
        Score(-self.0)
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let decimals = f.precision().unwrap_or(if self.parts() % DISC == 0 { 0 } else { 2 });
        let width = f.width().unwrap_or(0);
        write!(f, "{:+width$.decimals$}", self.discs())
    }
}

impl fmt::Debug for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
