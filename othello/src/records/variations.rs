//! Keeps track of which line of a tree a tokeniser is on.

use alloc::vec::Vec;

use super::Record;
use crate::rules::Move;

/// Where a variation leaves the line that it stands in.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Branch {
    /// As in SGF. The first such variation carries the line on.
    AfterLastMove,
    /// As in PGN.
    InsteadOfLastMove,
}

/// A line that is being read, as a record of the moves from the start of the game.
struct SideLine {
    record: Record,
    /// The index of its first move of its own.
    first_ply: usize,
    is_cut: bool,
}

#[derive(Clone, Copy, Default)]
struct Place {
    /// How many side lines lead here.
    level: usize,
    /// The index at which the next token starts a new line, if it does.
    fork: Option<usize>,
}

/// The main line and the side lines that are open. A side line joins its parent when it is closed.
#[derive(Default)]
pub(super) struct Lines {
    pub(super) main: Record,
    sides: Vec<SideLine>,
    place: Place,
    /// Where each open bracket returns to.
    returns: Vec<Place>,
}

impl Lines {
    pub(super) const fn depth(&self) -> usize {
        self.returns.len()
    }

    pub(super) const fn is_on_main_line(&self) -> bool {
        self.place.level == 0 && self.place.fork.is_none()
    }

    pub(super) fn open(&mut self, branch: Branch) {
        let length = self.last().game.moves().len();
        let (before, fork) = (self.place, self.place.fork);
        let (inside, after) = match branch {
            Branch::AfterLastMove => (fork, fork.or(Some(length))),
            Branch::InsteadOfLastMove => (fork.or(Some(length.saturating_sub(1))), fork),
        };
        self.returns.push(Place { fork: after, ..before });
        self.place.fork = inside;
    }

    pub(super) fn close(&mut self) {
        self.place = self.returns.pop().unwrap_or_default();
        while self.sides.len() > self.place.level {
            self.join_last();
        }
    }

    /// The line that the next token belongs to, and the index of its first move. `None` after a cut.
    #[inline]
    pub(super) fn current(&mut self) -> Option<(&mut Record, usize)> {
        if let Some(ply) = self.place.fork.take() {
            self.fork(ply);
        }
        match self.sides.last_mut() {
            None => Some((&mut self.main, 0)),
            Some(side) => (!side.is_cut).then_some((&mut side.record, side.first_ply)),
        }
    }

    /// Ends the current side line before a token that it cannot take. The record stays readable.
    pub(super) fn cut(&mut self) {
        self.current();
        self.sides.last_mut().into_iter().for_each(|side| side.is_cut = true);
        self.main.has_cut_variation = true;
    }

    pub(super) fn finish(mut self) -> Record {
        while !self.sides.is_empty() {
            self.join_last();
        }
        // What follows the last move of the main line would lengthen it.
        let beyond = self.main.variations.split_off(&self.main.game.moves().len());
        self.main.has_cut_variation |= !beyond.is_empty();
        self.main
    }

    fn last(&mut self) -> &mut Record {
        self.sides.last_mut().map_or(&mut self.main, |side| &mut side.record)
    }

    fn fork(&mut self, first_ply: usize) {
        let is_cut = self.sides.last().is_some_and(|parent| parent.is_cut);
        let mut record = Record::default();
        record.game = self.last().game.clone();
        while record.game.moves().len() > first_ply {
            record.game.undo();
        }
        self.sides.push(SideLine { record, first_ply, is_cut });
        self.place.level = self.sides.len();
    }

    fn join_last(&mut self) {
        let Some(SideLine { mut record, mut first_ply, .. }) = self.sides.pop() else { return };
        let parent = self.last();
        // A file may leave a pass out, and then each line has put in its own.
        if [&record, &*parent].iter().all(|line| line.game.moves().get(first_ply) == Some(&Move::Pass)) {
            record.comments.remove(&first_ply).inspect(|comment| parent.add_comment(first_ply, comment));
            parent.marks.extend(record.marks_at(first_ply).map(|mark| (first_ply, mark.clone())));
            first_ply += 1;
        }
        // Brackets may also stand before a line's first move, or hold no move at all.
        for (ply, nodes) in record.variations.extract_if(..first_ply, |_, _| true) {
            parent.add_variations(ply, nodes);
        }
        let is_lost = record.comments.range(record.game.moves().len()..).next().is_some();
        parent.add_variations(first_ply, record.into_nodes(first_ply));
        self.main.has_cut_variation |= is_lost;
    }
}
