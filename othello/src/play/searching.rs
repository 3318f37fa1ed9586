//! Strong and Master: a fresh searcher for each move, so that nothing carries over.

use super::{TierError, dice::Dice};
use crate::{
    board::Symmetry,
    rules::{Move, Position},
    search::{Control, Limits, Searcher, SearcherOptions},
};

/// How one of the searching tiers thinks.
pub(super) struct Style {
    /// It plays perfectly from this many empty squares.
    perfect_from: u32,
    depth: u32,
    nodes: u64,
    hash_bytes: usize,
}

pub(super) const STRONG: Style = Style { perfect_from: 12, depth: 6, nodes: u64::MAX, hash_bytes: 64 << 10 };
pub(super) const MASTER: Style = Style { perfect_from: 14, depth: u32::MAX, nodes: 400_000, hash_bytes: 1 << 20 };

impl Style {
    pub(super) fn choose(
        &self,
        position: Position,
        mut dice: Dice,
        should_stop: &mut dyn FnMut() -> bool,
    ) -> Result<Move, TierError> {
        let limits = match position.empty_mask().count() <= self.perfect_from {
            true => Limits::new(),
            false => Limits::new().depth(self.depth).nodes(self.nodes),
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
        let result = searcher.search_with(position.transform(view), limits, &mut Control::new().stop_when(stop));
        if stopped {
            return Err(TierError::Stopped);
        }
        result.best_move().map(|mv| mv.transform(view.inverse())).ok_or(TierError::GameOver)
    }
}
