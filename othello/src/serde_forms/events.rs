//! What a move did, and how a game came out.

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use crate::{Color, Event, Events, Outcome, Square};

#[derive(Serialize, Deserialize)]
#[serde(rename = "Outcome")]
struct OutcomeForm {
    winner: Option<Color>,
    black_discs: u8,
    white_discs: u8,
    black_score: u8,
    white_score: u8,
}

serde_as!(
    Outcome: OutcomeForm,
    |outcome| OutcomeForm {
        winner: outcome.winner(),
        black_discs: outcome.discs(Color::Black) as u8,
        white_discs: outcome.discs(Color::White) as u8,
        black_score: outcome.score(Color::Black) as u8,
        white_score: outcome.score(Color::White) as u8,
    },
    |form| Outcome::from_counts([form.black_discs, form.white_discs], form.black_score)
        .filter(|outcome| (outcome.winner(), outcome.score(Color::White)) == (form.winner, form.white_score.into()))
        .ok_or("no game has this outcome")
);

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Kind {
    Placed,
    Flipped,
    Passed,
    Ended,
}

/// One struct for every kind, since serde needs an allocator to read a tagged enum.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Event")]
struct EventForm {
    kind: Kind,
    #[serde(skip_serializing_if = "Option::is_none")]
    color: Option<Color>,
    #[serde(skip_serializing_if = "Option::is_none")]
    square: Option<Square>,
    #[serde(skip_serializing_if = "Option::is_none")]
    run: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    distance: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    outcome: Option<Outcome>,
}

impl EventForm {
    fn of(event: Event) -> EventForm {
        let form = |kind, color, square| EventForm { kind, color, square, run: None, distance: None, outcome: None };
        match event {
            Event::Placed { color, square } => form(Kind::Placed, Some(color), Some(square)),
            Event::Flipped { color, square, run, distance } => {
                EventForm { run: Some(run), distance: Some(distance), ..form(Kind::Flipped, Some(color), Some(square)) }
            }
            Event::Passed(color) => form(Kind::Passed, Some(color), None),
            Event::Ended(outcome) => EventForm { outcome: Some(outcome), ..form(Kind::Ended, None, None) },
        }
    }

    fn event(self) -> Option<Event> {
        let EventForm { kind, color, square, run, distance, outcome } = self;
        Some(match kind {
            Kind::Placed => Event::Placed { color: color?, square: square? },
            Kind::Flipped => Event::Flipped { color: color?, square: square?, run: run?, distance: distance? },
            Kind::Passed => Event::Passed(color?),
            Kind::Ended => Event::Ended(outcome?),
        })
    }
}

serde_as!(Event: EventForm, |event| EventForm::of(*event), |form| form.event().ok_or("the event lacks a key of its kind"));
serde_as!(Events: ArrayVec<Event, { Events::MOST }>, |events| &events[..], |events| Ok::<_, &str>(Events(events)));
