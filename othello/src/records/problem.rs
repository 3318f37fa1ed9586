//! One line of an OBF file.

use alloc::{string::String, vec::Vec};

use crate::rules::{Move, ParsePositionError, Position};

/// A position to solve, with any known scores.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Problem {
    position: Position,
    scores: Vec<(Move, i32)>,
}

/// Why a line is not a problem.
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum ParseProblemError {
    /// The board or the side to move is wrong.
    #[error(transparent)]
    Position(#[from] ParsePositionError),
    /// An item is not a legal move with a score.
    #[error("{0:?} is not a legal move and its score, such as G8:+18")]
    BadScore(String),
}

impl Problem {
    /// Reads a line such as `BOARD X; G8:+18; H1:+12;`. A blank line or a comment gives `None`.
    ///
    /// # Errors
    /// If the position or a score cannot be read.
    pub fn from_line(line: &str) -> Result<Option<Problem>, ParseProblemError> {
        let line = line.trim_start_matches('\u{feff}').split(['%', '#']).next().unwrap_or_default().trim();
        if line.is_empty() {
            return Ok(None);
        }
        let is_separator = |c: char| c == ';' || c.is_whitespace();
        let scores_start = line.find(':').and_then(|colon| line[..colon].rfind(is_separator)).unwrap_or(line.len());
        let (board, items) = line.split_at(scores_start);
        let position: Position = board.split(';').next().unwrap_or_default().parse()?;

        // Some files end each line with this placeholder.
        let items = items.split(is_separator).filter(|item| !item.is_empty() && *item != "--:-127");
        let read = |item: &str| {
            let (mv, score) = item.split_once(':')?;
            let score = score.parse().ok().filter(|score| (-64..=64).contains(score))?;
            Some((mv.parse().ok().filter(|&mv: &Move| position.is_legal(mv))?, score))
        };
        let scores = items.map(|item| read(item).ok_or_else(|| ParseProblemError::BadScore(item.into())));
        Ok(Some(Problem { position, scores: scores.collect::<Result<_, _>>()? }))
    }

    /// The position.
    pub const fn position(&self) -> Position {
        self.position
    }

    /// The listed moves with their exact scores for the side to move.
    pub fn scores(&self) -> &[(Move, i32)] {
        &self.scores
    }

    /// The highest listed score.
    pub fn best_score(&self) -> Option<i32> {
        self.scores.iter().map(|&(_, score)| score).max()
    }
}

impl From<Position> for Problem {
    fn from(position: Position) -> Problem {
        Problem { position, scores: Vec::new() }
    }
}
