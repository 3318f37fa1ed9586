//! A position from whatever text a user gives for one.

use crate::{
    error::Error,
    rules::{Game, Position},
};

impl Position {
    /// The position that a text leads to: position text, a transcript, or the one followed by the other.
    ///
    /// ```
    /// use othello::{Position, Square};
    ///
    /// assert_eq!(Position::reached_by("f5")?, Position::START.play(Square::F5)?);
    /// assert_eq!(Position::reached_by(&Position::START.to_string())?, Position::START);
    /// assert!(Position::reached_by("---OX--- X").unwrap_err().to_string().contains("symbols"));
    /// assert_eq!(Position::reached_by("f5z9").unwrap_err().move_number(), Some(2));
    /// # Ok::<(), othello::Error>(())
    /// ```
    ///
    /// # Errors
    /// That of the transcript if the text has a move, and otherwise that of the position.
    pub fn reached_by(text: &str) -> Result<Position, Error> {
        text.parse().or_else(|as_position| match text.parse::<Game>() {
            // Punctuation alone, such as a board cut short before its first disc, is no transcript.
            Ok(game) if game.moves().is_empty() && !text.trim().is_empty() => Err(Error::from(as_position)),
            Ok(game) => Ok(game.position()),
            // A board's `--` reads as a pass.
            Err(error) if error.move_number() == 1 && Error::from(error).square().is_none() => Err(as_position.into()),
            Err(error) => Err(error.into()),
        })
    }
}
