//! What a move in a match did.

use engine::{Event, Events, Square};

use crate::{
    codes::OTHELLO_NONE,
    moves::{COLORS, move_number, othello_color, othello_move},
};

/// One of the `OTHELLO_EVENT_` numbers. Skip any that you do not know.
pub type othello_event_kind = i32;
/// `color` placed a disc on `square`.
pub const OTHELLO_EVENT_PLACED: othello_event_kind = 1;
/// The disc on `square` turned to `color`.
pub const OTHELLO_EVENT_FLIPPED: othello_event_kind = 2;
/// `color` was blocked and passed.
pub const OTHELLO_EVENT_PASSED: othello_event_kind = 3;
/// The game is over. `color` is the winner, or `OTHELLO_NONE` for a draw.
pub const OTHELLO_EVENT_ENDED: othello_event_kind = 4;

/// No move has more events.
pub const OTHELLO_MAX_EVENTS: usize = 32;

/// One thing that happened in a match.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct othello_event {
    /// What happened.
    pub kind: othello_event_kind,
    /// To whom.
    pub color: othello_color,
    /// Where, or `OTHELLO_NONE`.
    pub square: othello_move,
    /// For a flip, which of the move's runs it is in, from 0. Runs come clockwise from the top.
    pub run: u32,
    /// For a flip, its steps from the placed disc, from 1.
    pub distance: u32,
}

/// What one move did, in the order to show it: the disc placed, the flips run by run and outward
/// from it, then a pass or the end.
#[repr(C)]
#[derive(Default)]
pub struct othello_events {
    /// How many of `items` are in use.
    pub count: u32,
    /// The events.
    pub items: [othello_event; OTHELLO_MAX_EVENTS],
}

fn convert(event: &Event) -> Option<othello_event> {
    let new = |kind, color, square: Option<Square>| {
        let square = square.map_or(OTHELLO_NONE, |square| move_number(engine::Move::Place(square)));
        othello_event { kind, color: COLORS.number(color), square, run: 0, distance: 0 }
    };
    Some(match *event {
        Event::Placed { color, square, .. } => new(OTHELLO_EVENT_PLACED, Some(color), Some(square)),
        Event::Flipped { color, square, run, distance, .. } => othello_event {
            run: run.into(),
            distance: distance.into(),
            ..new(OTHELLO_EVENT_FLIPPED, Some(color), Some(square))
        },
        Event::Passed(color) => new(OTHELLO_EVENT_PASSED, Some(color), None),
        Event::Ended(outcome) => new(OTHELLO_EVENT_ENDED, outcome.winner(), None),
        _ => return None,
    })
}

impl From<Events> for othello_events {
    fn from(events: Events) -> Self {
        let mut list = Self::default();
        for (slot, event) in list.items.iter_mut().zip(events.iter().filter_map(convert)) {
            *slot = event;
            list.count += 1;
        }
        list
    }
}
