use super::{Square, Symmetry};

/// The board as the side to move sees it, without colours. The masks never overlap.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Discs {
    pub(crate) mover: u64,
    pub(crate) opponent: u64,
}

impl Discs {
    #[inline(always)]
    pub(crate) const fn empty(self) -> u64 {
        !(self.mover | self.opponent)
    }

    #[inline(always)]
    pub(crate) const fn empty_count(self) -> u32 {
        self.empty().count_ones()
    }

    #[inline(always)]
    pub(crate) const fn passed(self) -> Discs {
        Discs { mover: self.opponent, opponent: self.mover }
    }

    #[inline(always)]
    pub(crate) const fn played(self, square: Square, flips: u64) -> Discs {
        Discs { mover: self.opponent ^ flips, opponent: self.mover ^ flips ^ square.bit() }
    }

    pub(crate) const fn transform(self, symmetry: Symmetry) -> Discs {
        Discs { mover: symmetry.apply(self.mover), opponent: symmetry.apply(self.opponent) }
    }

    /// The lowest of the board's eight images, and the first symmetry that gives it.
    pub(crate) fn canonical(self) -> (Discs, Symmetry) {
        let [movers, opponents] = [self.mover, self.opponent].map(Symmetry::apply_all);
        let lowest = (0..8).min_by_key(|&index| u128::from(movers[index]) << 64 | u128::from(opponents[index]));
        let index = lowest.unwrap_or(0);
        (Discs { mover: movers[index], opponent: opponents[index] }, Symmetry::ALL[index])
    }

    /// The mover's margin if the game ends here: empty squares go to the winner.
    #[inline(always)]
    pub(crate) const fn final_margin(self) -> i32 {
        let lead = self.mover.count_ones() as i32 - self.opponent.count_ones() as i32;
        lead + lead.signum() * self.empty_count() as i32
    }
}
