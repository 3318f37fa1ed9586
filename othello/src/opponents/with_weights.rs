//! Strong, Master and the upper levels: a fresh searcher for each move, so that nothing carries over.

use super::TierError;
use crate::{
    board::Symmetry,
    dice::Dice,
    rules::{Move, Position},
    search::{Control, Limits, Searcher, SearcherOptions},
};

/// How one of them thinks.
pub(super) struct Style {
    /// It plays perfectly from this many empty squares.
    perfect_from: u32,
    depth: u32,
    nodes: u64,
    hash_bytes: usize,
    /// For [`Dice::misjudge`], in parts of a disc.
    noise: u32,
}

pub(super) const STRONG: Style = Style { perfect_from: 12, depth: 6, nodes: u64::MAX, hash_bytes: 64 << 10, noise: 0 };
pub(super) const MASTER: Style =
    Style { perfect_from: 14, depth: u32::MAX, nodes: 400_000, hash_bytes: 1 << 20, noise: 0 };

impl Style {
    /// It scores every move at `depth`, and errs in each score.
    pub(super) const fn misjudging(depth: u32, perfect_from: u32, noise: u32) -> Style {
        Style { perfect_from, depth, nodes: u64::MAX, hash_bytes: 16 << 10, noise }
    }

    /// Master with fewer positions to spend.
    pub(super) const fn within(nodes: u64, perfect_from: u32) -> Style {
        Style { perfect_from, nodes, hash_bytes: 256 << 10, ..MASTER }
    }

    pub(super) fn choose(
        &self,
        position: Position,
        mut dice: Dice,
        should_stop: &mut dyn FnMut() -> bool,
    ) -> Result<Move, TierError> {
        let (limits, noise) = match position.empty_mask().count() <= self.perfect_from {
            true => (Limits::new(), 0),
            false => (Limits::new().depth(self.depth).nodes(self.nodes), self.noise),
        };
        let options = SearcherOptions::new().hash_bytes(self.hash_bytes);
        let mut searcher = Searcher::with_options(options).map_err(|_| TierError::OutOfMemory)?;
        // Seen from another side, close and equal moves come out in another order.
        let view = Symmetry::ALL[dice.roll(8) as usize];

        let mut stopped = false;
        let stop = || {
            stopped = should_stop();
            stopped
        };
        let mut control = Control::new().stop_when(stop);
        let result = if noise == 0 {
            Some(searcher.search_with(position.transform(view), limits, &mut control))
        } else {
            let results = searcher.analyse_with(position.transform(view), limits, &mut control);
            results.into_iter().max_by_key(|result| result.score().parts() + dice.misjudge(position, noise))
        };
        drop(control);
        if stopped {
            return Err(TierError::Stopped);
        }
        result.and_then(|result| result.best_move()).map(|mv| mv.transform(view.inverse())).ok_or(TierError::GameOver)
    }
}
