use std::{format, string::String, time::Duration, vec::Vec};

use super::clock::Clock;
use crate::{
    openings::{Book, BookMove},
    opponents::Opponent,
    review::ReviewOptions,
    rules::{Move, Position},
    search::{Control, Limits, SearchResult, Searcher},
};

/// For when neither the engine's owner nor the other program sets any limit.
const DEFAULT_DEPTH: u32 = 12;
/// A forced move is searched only for the score that goes with it.
const FORCED_MOVE_NODES: u64 = 100_000;

/// What is behind a move.
pub(super) enum Source {
    Opponent,
    Book(BookMove),
    Search(SearchResult),
}

/// A player that another program can drive.
///
/// Its limits are ceilings, which the other program's depth and clock can only lower. With a depth
/// of `d` it plays perfectly from `2 * d` empty squares, or from `d + 8` if that is fewer.
#[derive(Debug)]
#[must_use]
pub struct Engine {
    pub(super) searcher: Searcher,
    opponent: Option<(Opponent, u64)>,
    book: Option<Book>,
    /// It moves on with each choice, so that the games of a session differ.
    book_seed: u64,
    depth: Option<u32>,
    nodes: Option<u64>,
    time: Option<Duration>,
    /// The depth that the other program asks for.
    pub(super) asked_depth: Option<u32>,
}

impl Engine {
    /// An engine that plays from the embedded book, if the build has it, and then searches as the other
    /// program asks, or else 12 moves deep.
    pub const fn new(searcher: Searcher) -> Engine {
        Engine {
            searcher,
            opponent: None,
            book: Book::of_this_build(),
            book_seed: 0,
            depth: None,
            nodes: None,
            time: None,
            asked_depth: None,
        }
    }

    /// Plays the moves of this tier or level, and none from the book. Hints and analysis stay as they are.
    pub fn with_opponent(self, opponent: impl Into<Opponent>, seed: u64) -> Engine {
        Engine { opponent: Some((opponent.into(), seed)), ..self }
    }

    /// Plays from this book, in which the seed picks among the sound moves.
    pub fn with_book(self, book: Book, seed: u64) -> Engine {
        Engine { book: Some(book), book_seed: seed, ..self }
    }

    /// Searches every move.
    pub fn without_book(self) -> Engine {
        Engine { book: None, ..self }
    }

    /// Looks at most this many moves ahead before the endgame.
    pub const fn with_depth(mut self, depth: u32) -> Engine {
        self.depth = Some(depth);
        self
    }

    /// Stops each search after this many positions.
    pub const fn with_nodes(mut self, nodes: u64) -> Engine {
        self.nodes = Some(nodes);
        self
    }

    /// Stops each search after this long.
    pub const fn with_time(mut self, time: Duration) -> Engine {
        self.time = Some(time);
        self
    }

    /// One word, since NBoard shows no more.
    pub(super) fn name(&self) -> String {
        match (self.opponent, self.depth()) {
            (Some((opponent, _)), _) => format!("othello-{opponent}").replace(' ', ""),
            (None, Some(depth)) => format!("othello-{depth}"),
            (None, None) => "othello".into(),
        }
    }

    fn depth(&self) -> Option<u32> {
        self.depth.into_iter().chain(self.asked_depth).min().map(|depth| depth.max(1))
    }

    /// The limits before the endgame, and the empty squares from which it is solved.
    fn reach(&self, clock: Option<Clock>) -> (Limits, u32) {
        let is_unlimited = self.time.is_none() && self.nodes.is_none() && clock.is_none();
        let depth = self.depth().or(is_unlimited.then_some(DEFAULT_DEPTH));
        let limits = depth.map_or(Limits::new(), |depth| Limits::new().depth(depth));
        let limits = self.nodes.map_or(limits, |nodes| limits.nodes(nodes));
        let limits = self.time.map_or(limits, |time| limits.time(time));
        let limits = clock.map_or(limits, |clock| clock.limit(limits));
        (limits, depth.map_or(0, |depth| depth.saturating_add(depth.min(8))))
    }

    pub(super) fn limits(&self, position: Position, clock: Option<Clock>) -> Limits {
        let (limits, solved_from) = self.reach(clock);
        if position.empty_mask().count() <= solved_from { limits.depth(solved_from) } else { limits }
    }

    /// A review solves its endings whatever the limits, so under a ceiling it is told to solve none.
    pub(super) fn review_options(&self) -> ReviewOptions {
        let (limits, solved_from) = self.reach(None);
        let has_ceiling = self.time.is_some() || self.nodes.is_some();
        ReviewOptions::new().limits(limits).exact_from(if has_ceiling { 0 } else { solved_from })
    }

    /// The book's moves, best first.
    pub(super) fn book_moves(&self, position: Position) -> Vec<BookMove> {
        self.book.as_ref().map_or(Vec::new(), |book| book.moves(position))
    }

    /// The move to play, which is a pass in a finished game, and where it comes from.
    pub(super) fn choose(
        &mut self,
        position: Position,
        clock: Option<Clock>,
        control: &mut Control<'_>,
    ) -> (Move, Source) {
        // A tier or a level takes a fraction of a second, and has no move at all if it is stopped.
        if let Some(mv) = self.opponent.and_then(|(opponent, seed)| opponent.choose(position, seed).ok()) {
            return (mv, Source::Opponent);
        }
        let from_book = self.book.as_ref().and_then(|book| book.choose(position, self.book_seed));
        if let Some(found) = self.book_moves(position).into_iter().find(|found| Some(found.mv()) == from_book) {
            self.book_seed = self.book_seed.wrapping_add(1);
            return (found.mv(), Source::Book(found));
        }
        let mut limits = self.limits(position, clock);
        if position.legal_moves().len() < 2 {
            limits = limits.nodes(self.nodes.unwrap_or(u64::MAX).min(FORCED_MOVE_NODES));
        }
        let result = self.searcher.search_with(position, limits, control);
        (result.best_move().unwrap_or(Move::Pass), Source::Search(result))
    }
}
