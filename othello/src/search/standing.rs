//! What the moves of a node have achieved so far.

use super::{
    draft::Window,
    parameters,
    score::{INFINITY, MAX_SCORE},
    task::Choice,
};
use crate::board::Square;

#[derive(Clone, Copy)]
pub(super) struct Standing {
    /// Its alpha rises with the best score.
    pub(super) window: Window,
    pub(super) best: Choice,
    /// The last stage's best move at the root. Another must beat it by a margin (hysteresis), since a small
    /// lead at one depth is mostly noise.
    defender: Option<Square>,
}

impl Standing {
    #[inline(always)]
    pub(super) fn new(window: Window, first: Square, is_defended: bool) -> Standing {
        Standing { window, best: Choice { square: first, score: -INFINITY }, defender: is_defended.then_some(first) }
    }

    /// The window for the move at `place` in the order.
    #[inline(always)]
    pub(super) fn window_at(&self, place: usize) -> Window {
        let Window { alpha, beta } = self.window;
        match place > 0 && self.defender == Some(self.best.square) {
            true => Window { alpha: (alpha + parameters::hysteresis()).min(beta.min(MAX_SCORE) - 1).max(alpha), beta },
            false => self.window,
        }
    }

    /// Takes the score of a move that was searched in `window`.
    #[inline(always)]
    pub(super) fn record(&mut self, square: Square, window: Window, score: i32) {
        let score = if score > window.alpha { score } else { score.min(self.window.alpha) };
        if score > self.best.score {
            self.best = Choice { square, score };
        }
        self.window.alpha = self.window.alpha.max(score);
    }

    #[inline(always)]
    pub(super) fn is_cut(&self) -> bool {
        self.best.score >= self.window.beta
    }
}
