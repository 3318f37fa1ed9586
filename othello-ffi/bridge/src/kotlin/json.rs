//! The JSON that every language reads and writes. Json.kt gives these calls their Kotlin form.

use macros::{export, value};

use crate::{
    book::BookMove,
    error::{Fault, Result, refusal},
    play::{Event, MatchState, Request},
    puzzles::{Attempt, Puzzle},
    search::SearchResult,
    values::{Move, Outcome, Position},
    verdicts::{MoveReview, Review},
};

/// The computer's move with its request, as a server sends it back.
#[value(strict)]
pub struct Answer {
    pub request: Request,
    pub r#move: Move,
}

/// A game as JSON has it.
#[value(strict)]
pub struct GameMoves {
    /// Null for the standard start.
    pub start: Option<Position>,
    pub moves: Vec<Move>,
}

macro_rules! json {
    ($($kind:ident: $value:ty,)+) => {
        /// Any value that has a JSON form, for `toJson` and `fromJson`.
        #[derive(uniffi::Enum)]
        #[allow(clippy::large_enum_variant, clippy::enum_variant_names, reason = "it only crosses to Kotlin")]
        pub enum JsonValue {
            $($kind { value: $value },)+
        }

        /// Writes a value as JSON.
        #[export]
        pub fn write_json(value: JsonValue) -> Result<String> {
            match value {
                $(JsonValue::$kind { value } => serde_json::to_string(&value),)+
            }
            .map_err(crate::error::invalid)
        }

        /// Reads JSON as the value of this name, such as `Review`.
        #[export]
        pub fn read_json(name: String, text: String) -> Result<JsonValue> {
            match name.as_str() {
                $(name if name == &stringify!($kind)[2..] => serde_json::from_str(&text).map(|value| JsonValue::$kind { value }),)+
                _ => return Err(crate::error::invalid(format!("a {name} has no JSON form"))),
            }
            .map_err(|why| refusal(engine::ErrorCode::Parse, why))
        }
    };
}

// In Kotlin a variant would hide the class of the same name.
json! {
    OfAnswer: Answer,
    OfAttempt: Attempt,
    OfBookMove: BookMove,
    OfList: Vec<Event>,
    OfFault: Fault,
    OfGameMoves: GameMoves,
    OfMatchState: MatchState,
    OfMoveReview: MoveReview,
    OfOutcome: Outcome,
    OfPosition: Position,
    OfPuzzle: Puzzle,
    OfRequest: Request,
    OfReview: Review,
    OfSearchResult: SearchResult,
    OfString: String,
}
