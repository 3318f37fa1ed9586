use super::{
    draft::{Confidence, Draft, Window},
    score::MAX_SCORE,
};
use crate::board::Square;

/// What is known of one position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Entry {
    pub(super) lower: i32,
    pub(super) upper: i32,
    pub(super) draft: Draft,
    pub(super) best: Option<Square>,
}

impl Entry {
    /// What a fail-soft `score` for `window` shows.
    #[inline(always)]
    pub(super) fn new(draft: Draft, window: Window, score: i32, best: Square) -> Entry {
        let raised_alpha = score > window.alpha;
        Entry {
            lower: if raised_alpha { score } else { -MAX_SCORE },
            upper: if score < window.beta { score } else { MAX_SCORE },
            draft,
            best: raised_alpha.then_some(best),
        }
    }

    /// The score that answers a search, if this entry has it.
    #[inline(always)]
    pub(super) fn answer(self, draft: Draft, window: Window) -> Option<i32> {
        if !self.draft.covers(draft) {
            None
        } else if self.lower >= window.beta {
            Some(self.lower)
        } else {
            (self.upper <= window.alpha || self.upper == self.lower).then_some(self.upper)
        }
    }

    /// What is known once `new` is learned too.
    #[inline(always)]
    pub(super) fn updated(self, mut new: Entry) -> Entry {
        if new.draft < self.draft {
            // A proof of a lower score says nothing of which move reaches a higher one.
            let reaches_further = new.draft.depth == self.draft.depth && new.lower > self.lower;
            return Entry { best: if reaches_further { new.best } else { self.best.or(new.best) }, ..self };
        }
        // Selective results can contradict each other; the newer one then stands alone.
        if new.draft == self.draft && new.lower <= self.upper && self.lower <= new.upper {
            (new.lower, new.upper) = (new.lower.max(self.lower), new.upper.min(self.upper));
        }
        Entry { best: new.best.or(self.best), ..new }
    }

    #[inline(always)]
    pub(super) fn pack(self, generation: u8) -> u64 {
        let ([lower0, lower1], [upper0, upper1]) =
            ((self.lower as i16).to_le_bytes(), (self.upper as i16).to_le_bytes());
        let best = self.best.map_or(64, Square::index);
        u64::from_le_bytes([
            lower0,
            lower1,
            upper0,
            upper1,
            best,
            self.draft.confidence.0,
            self.draft.depth,
            generation,
        ])
    }

    #[inline(always)]
    pub(super) fn unpack(word: u64) -> Entry {
        let [_, _, _, _, best, confidence, depth, _] = word.to_le_bytes();
        Entry {
            lower: (word as i16).into(),
            upper: ((word >> 16) as i16).into(),
            draft: Draft { depth, confidence: Confidence(confidence) },
            best: Square::new(best),
        }
    }

    #[inline(always)]
    pub(super) fn generation(word: u64) -> u8 {
        word.to_le_bytes()[7]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::eval::DISC;

    fn at_least(discs: i32, confidence: Confidence, best: Square) -> Entry {
        Entry::new(Draft { depth: 30, confidence }, Window::above((discs - 1) * DISC), discs * DISC, best)
    }

    #[test]
    fn a_proof_outlasts_guesses_but_takes_the_move_of_one_that_promises_more() {
        let proof = at_least(62, Confidence::CERTAIN, Square::A1);
        assert_eq!(proof.updated(at_least(62, Confidence(1), Square::H8)), proof);
        assert_eq!(proof.updated(at_least(64, Confidence(1), Square::H8)), Entry { best: Some(Square::H8), ..proof });
    }
}
