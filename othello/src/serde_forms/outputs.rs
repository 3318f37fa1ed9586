//! What the engine reports. These are only written.

use serde::{Serialize, Serializer};

use crate::{Color, Ending, Event, Events, Outcome, Square, Status};

/// Serialises `$value` as the form that `$form` makes of it.
macro_rules! serialize_as {
    ($value:ty, |$this:ident| $form:expr) => {
        impl Serialize for $value {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                let $this = self;
                $form.serialize(serializer)
            }
        }
    };
}
#[cfg(feature = "alloc")]
pub(super) use serialize_as;

#[derive(Serialize)]
#[serde(rename = "Outcome")]
struct OutcomeForm {
    winner: Option<Color>,
    black_discs: u32,
    white_discs: u32,
    black_score: u32,
    white_score: u32,
}

serialize_as!(Outcome, |outcome| OutcomeForm {
    winner: outcome.winner(),
    black_discs: outcome.discs(Color::Black),
    white_discs: outcome.discs(Color::White),
    black_score: outcome.score(Color::Black),
    white_score: outcome.score(Color::White),
});

/// Events, statuses and endings: objects that their `kind` tells apart.
#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
enum Kinded {
    Placed { color: Color, square: Square },
    Flipped { color: Color, square: Square, run: u8, distance: u8 },
    Passed { color: Color },
    Ended { outcome: Outcome },
    PersonToMove { color: Color },
    PersonToPass { color: Color },
    ComputerToMove { color: Color },
    Over { outcome: Outcome },
    PlayedOut,
    Resigned { color: Color },
    OutOfTime { color: Color },
}

serialize_as!(Event, |event| match *event {
    Event::Placed { color, square } => Kinded::Placed { color, square },
    Event::Flipped { color, square, run, distance } => Kinded::Flipped { color, square, run, distance },
    Event::Passed(color) => Kinded::Passed { color },
    Event::Ended(outcome) => Kinded::Ended { outcome },
});

serialize_as!(Events, |events| events[..]);

serialize_as!(Status, |status| match *status {
    Status::PersonToMove(color) => Kinded::PersonToMove { color },
    Status::PersonToPass(color) => Kinded::PersonToPass { color },
    Status::ComputerToMove(color) => Kinded::ComputerToMove { color },
    Status::Over(outcome) => Kinded::Over { outcome },
});

serialize_as!(Ending, |ending| match *ending {
    Ending::PlayedOut => Kinded::PlayedOut,
    Ending::Resigned(color) => Kinded::Resigned { color },
    Ending::OutOfTime(color) => Kinded::OutOfTime { color },
});

#[cfg(feature = "alloc")]
mod searches {
    use super::*;
    use crate::{Accuracy, Move, Score, SearchResult};

    serialize_as!(Score, |score| f64::from(score.discs()));

    serialize_as!(Accuracy, |accuracy| match accuracy {
        Accuracy::Estimate => "estimate",
        Accuracy::WinDrawLoss => "win_draw_loss",
        Accuracy::Exact => "exact",
    });

    #[derive(Serialize)]
    #[serde(rename = "SearchResult")]
    struct SearchResultForm<'a> {
        r#move: Option<Move>,
        score: Score,
        accuracy: Accuracy,
        line: &'a [Move],
        depth: u32,
        nodes: u64,
    }

    serialize_as!(SearchResult, |result| SearchResultForm {
        r#move: result.best_move(),
        score: result.score(),
        accuracy: result.accuracy(),
        line: result.line(),
        depth: result.depth(),
        nodes: result.nodes(),
    });
}
