use crate::{
    rules::Position,
    search::{Limits, SearcherOptions, useful_hash_bytes},
};

/// How hard a review looks at each position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct ReviewOptions {
    limits: Limits,
    exact_from: u32,
    from_empties: u32,
}

impl ReviewOptions {
    /// Every move, ten moves deep, and exactly from 18 empty squares.
    pub fn new() -> ReviewOptions {
        ReviewOptions { limits: Limits::new().depth(10), exact_from: 18, from_empties: 64 }
    }

    /// The limits of each search. A move takes one search, or two if a better one is found.
    pub const fn limits(mut self, limits: Limits) -> ReviewOptions {
        self.limits = limits;
        self
    }

    /// Solves each position with at most this many empty squares, whatever the limits.
    pub const fn exact_from(mut self, empties: u32) -> ReviewOptions {
        self.exact_from = empties;
        self
    }

    /// Reviews only the moves played with at most this many empty squares.
    pub const fn from_empties(mut self, empties: u32) -> ReviewOptions {
        self.from_empties = empties;
        self
    }

    /// One thread and a table in step with these options, for a searcher that is new or cleared for
    /// each game.
    ///
    /// ```
    /// use othello::{Searcher, review::{Review, ReviewOptions}};
    ///
    /// let options = ReviewOptions::new().exact_from(12);
    /// let mut searcher = Searcher::with_options(options.searcher_options())?;
    /// assert_eq!(Review::new(&mut searcher, &"f5d6".parse()?, options).moves().len(), 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn searcher_options(self) -> SearcherOptions {
        let solving = useful_hash_bytes(self.exact_from.min(self.from_empties), Limits::new());
        SearcherOptions::new().hash_bytes(solving.max(useful_hash_bytes(self.from_empties, self.limits)))
    }

    pub(super) fn limits_for(self, position: Position) -> Limits {
        if position.empty_mask().count() <= self.exact_from { Limits::new() } else { self.limits }
    }

    pub(super) const fn covers(self, position: Position) -> bool {
        position.empty_mask().count() <= self.from_empties
    }
}

impl Default for ReviewOptions {
    fn default() -> ReviewOptions {
        ReviewOptions::new()
    }
}
