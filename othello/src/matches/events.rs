//! What a move did, in the order that an app shows it.

use core::{fmt, ops::Deref, slice};

use arrayvec::ArrayVec;

use crate::{
    board::{Color, Square},
    rules::{Move, Outcome, Position},
};

/// Columns and rows of a step, clockwise from the top of the board.
const DIRECTIONS: [(i8, i8); 8] = [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)];

/// One thing that happened in a [`Match`](super::Match).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Event {
    /// A disc was placed.
    Placed {
        /// The side that moved.
        color: Color,
        /// Where.
        square: Square,
    },
    /// A disc was flipped.
    Flipped {
        /// Its new colour.
        color: Color,
        /// Where.
        square: Square,
        /// Which of the move's runs it is in, from 0. Runs come clockwise from the top of the board.
        run: u8,
        /// Its steps from the placed disc, from 1.
        distance: u8,
    },
    /// This side was blocked and passed.
    Passed(Color),
    /// The game is over. [`Match::ending`](super::Match::ending) says how.
    Ended(Outcome),
}

/// What one move did: the disc placed, the flips run by run and outward from it, then a pass or the
/// end. A confirmed pass is a lone [`Event::Passed`]. It derefs to a slice.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Events(pub(crate) ArrayVec<Event, { Events::MOST }>);

impl Events {
    /// One disc, at most 19 flips, and a pass or the end.
    pub(crate) const MOST: usize = 21;

    pub(super) const fn none() -> Events {
        Events(ArrayVec::new_const())
    }

    /// The events of a legal move itself, without what follows from it.
    pub(super) fn of_move(before: Position, mv: Move) -> Events {
        let color = before.turn();
        let Move::Place(origin) = mv else { return Events([Event::Passed(color)].into_iter().collect()) };
        let flips = before.flips(origin);
        let next_flip = |from: Square, (columns, rows)| from.offset(columns, rows).filter(|&next| flips.contains(next));

        let mut events = Events([Event::Placed { color, square: origin }].into_iter().collect());
        for (run, step) in (0..).zip(DIRECTIONS.into_iter().filter(|&step| next_flip(origin, step).is_some())) {
            let squares = core::iter::successors(next_flip(origin, step), |&square| next_flip(square, step));
            events.0.extend((1..).zip(squares).map(|(distance, square)| Event::Flipped {
                color,
                square,
                run,
                distance,
            }));
        }
        events
    }

    pub(super) fn followed_by(mut self, event: Option<Event>) -> Events {
        self.0.extend(event);
        self
    }
}

impl Deref for Events {
    type Target = [Event];

    fn deref(&self) -> &[Event] {
        &self.0
    }
}

impl<'a> IntoIterator for &'a Events {
    type Item = &'a Event;
    type IntoIter = slice::Iter<'a, Event>;

    fn into_iter(self) -> slice::Iter<'a, Event> {
        self.0.iter()
    }
}

impl fmt::Debug for Events {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
