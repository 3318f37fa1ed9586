//! What a player reads, in their own language. JavaScript's and Kotlin's `text` choose among these calls.

use engine::{Language, Text, review};
use macros::{export, value};

use crate::{
    error::{Fault, Result, invalid},
    values::{GameRecord, Move},
    verdicts::{MoveReview, Reason, Review},
};

/// A language.
#[value]
pub struct Translation {
    /// Such as `ja`.
    pub tag: String,
    /// The text of its file, in Fluent's format. Null for one that is built in.
    pub messages: Option<String>,
}

impl Translation {
    fn read(self) -> Result<Language> {
        Ok(self.messages.map_or_else(|| self.tag.parse(), |messages| Language::from_ftl(&self.tag, &messages))?)
    }
}

/// A colour, grade, idea, tier, level, opening or error code, from its English name.
#[export]
pub fn name_text(name: String, language: Translation) -> Result<String> {
    Ok(language.read()?.name(&name)?)
}

/// A reason's sentence.
#[export]
pub fn reason_text(reason: Reason, language: Translation) -> Result<String> {
    let squares = reason.squares.into_iter().map(Move::square).collect::<Result<_>>()?;
    let counts = [reason.count, reason.other_count].map(i32::cast_unsigned);
    Ok(review::Reason::from_parts(&reason.kind, reason.subject.read(), squares, counts)
        .map_err(invalid)?
        .text(&language.read()?))
}

/// A verdict with its reasons.
#[export]
pub fn comment_text(review: MoveReview, language: Translation) -> Result<String> {
    Ok(review.read()?.text(&language.read()?))
}

/// What is wrong, and where.
#[export]
pub fn fault_text(fault: Fault, language: Translation) -> Result<String> {
    let places =
        [fault.move_number.map(i64::from), fault.line, fault.record].map(|place| place.map(i64::cast_unsigned));
    let error =
        engine::Error::new(fault.code.into(), fault.message).at(fault.square.and_then(|mv| mv.read().square()), places);
    Ok(error.text(&language.read()?))
}

/// A copy of the record that was reviewed, with marks, comments and the better lines, to write as PGN or SGF. The
/// default is English.
#[export]
pub fn annotate(record: GameRecord, review: Review, language: Option<Translation>) -> Result<GameRecord> {
    let review: review::Review = review.moves.iter().map(MoveReview::read).collect::<Result<_>>()?;
    let language = language.map(Translation::read).transpose()?.unwrap_or_default();
    Ok(GameRecord::from(&review.annotated_in(&record.read()?, &language).ok_or(engine::ErrorCode::OtherGame)?))
}
