use super::parameters;
use crate::eval::DISC;

/// How boldly ProbCut prunes. Higher levels prune less, and the highest not at all.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Confidence(pub(super) u8);

impl Confidence {
    /// For searches that stop short of the end of the game.
    pub(super) const MIDGAME: Confidence = Confidence(0);
    pub(super) const CERTAIN: Confidence = Confidence(3);

    /// How many hundredths of a standard deviation a shallow result must clear in a search to the end.
    #[inline(always)]
    pub(super) fn deviations(self) -> Option<i32> {
        [parameters::first_confidence(), parameters::second_confidence(), parameters::third_confidence()]
            .get(usize::from(self.0))
            .copied()
    }

    /// The empty squares from which a search to the end at this level repays its cost in the next.
    pub(super) fn worth_running_from(self) -> Option<u32> {
        let least_empties = [
            parameters::first_confidence_empties(),
            parameters::second_confidence_empties(),
            parameters::third_confidence_empties(),
        ];
        least_empties.get(usize::from(self.0)).map(|&empties| empties as u32)
    }
}

/// How thorough a search is. The depth never exceeds the empty squares; where it equals them, the
/// search reaches the end of the game. The order ranks depth first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Draft {
    pub(super) depth: u8,
    pub(super) confidence: Confidence,
}

impl Draft {
    #[inline(always)]
    pub(super) const fn midgame(depth: u32) -> Draft {
        Draft { depth: depth as u8, confidence: Confidence::MIDGAME }
    }

    #[inline(always)]
    pub(super) const fn less(self, plies: u8) -> Draft {
        Draft { depth: self.depth.saturating_sub(plies), ..self }
    }

    /// The plies for which the margins of the midgame have grown.
    #[inline(always)]
    pub(super) fn widening(self) -> i32 {
        let depth = i32::from(self.depth);
        if depth >= parameters::widening_end() {
            return 0;
        }
        (depth.min(parameters::widening_to()) - parameters::widening_from()).max(0)
    }

    /// Two plies less, so that the same side moves last.
    #[inline(always)]
    pub(super) const fn reduced(self) -> Draft {
        self.less(2)
    }

    /// The depth that a result states. A search to the end that prunes has not seen all that is there, so it
    /// counts as one square short for each level of confidence that it lacks.
    pub(super) fn stated_depth(self, empties: u32) -> u32 {
        let depth = u32::from(self.depth);
        if depth < empties { depth } else { depth.saturating_sub((Confidence::CERTAIN.0 - self.confidence.0).into()) }
    }

    /// Whether a result of this draft may stand in for one of `wanted`.
    #[inline(always)]
    pub(super) fn covers(self, wanted: Draft) -> bool {
        self.depth >= wanted.depth && self.confidence >= wanted.confidence
    }
}

/// The open range of scores that a search must tell apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Window {
    pub(super) alpha: i32,
    pub(super) beta: i32,
}

impl Window {
    /// Asks only whether the score is above `alpha`.
    #[inline(always)]
    pub(super) const fn above(alpha: i32) -> Window {
        Window { alpha, beta: alpha + 1 }
    }

    #[inline(always)]
    pub(super) const fn is_null(self) -> bool {
        self.beta == self.alpha + 1
    }

    /// Asks whether a final margin reaches the even number of discs nearest to `guess`, as far as
    /// that is open between the even scores `lower` and `upper`.
    #[inline(always)]
    pub(super) fn near(guess: i32, lower: i32, upper: i32) -> Window {
        Window::above((((guess + DISC) & -(2 * DISC)) - DISC).clamp(lower + DISC, upper - DISC))
    }

    /// The same range as the other side sees it.
    #[inline(always)]
    pub(super) const fn flipped(self) -> Window {
        Window { alpha: -self.beta, beta: -self.alpha }
    }
}
