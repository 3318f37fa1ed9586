//! One line of an OBF file.

use alloc::{format, string::String, vec::Vec};

use super::typed::{excerpt, short_name, to_plain, trim};
use crate::{
    rules::{Move, ParsePositionError, Position},
    search::{Accuracy, SearchResult},
};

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
        let line = trim(line.split(['%', '#']).next().unwrap_or_default());
        if line.is_empty() {
            return Ok(None);
        }
        let (position, items) = Position::read_prefix(line)?;
        Problem::with_scores(position, items).map(Some)
    }

    /// Reads items such as `G8:+18; H1:+12;`.
    pub(super) fn with_scores(position: Position, items: &str) -> Result<Problem, ParseProblemError> {
        let items = to_plain(items).split(':').map(str::trim).collect::<Vec<_>>().join(":");
        // Some files end each line with this placeholder.
        let items = items.split([';', ',', ' ', '\t', '\n']).filter(|item| !item.is_empty() && *item != "--:-127");
        let read = |item: &str| {
            let (mv, score) = item.trim_end_matches('.').split_once(':')?;
            let score = score.parse().ok().filter(|score| (-64..=64).contains(score))?;
            Some((mv.parse().ok().filter(|&mv: &Move| position.is_legal(mv))?, score))
        };
        let scores = items.map(|item| read(item).ok_or_else(|| ParseProblemError::BadScore(excerpt(item))));
        Ok(Problem { position, scores: scores.collect::<Result<_, _>>()? })
    }

    /// The scores as OBF lists them.
    pub(super) fn scores_text(&self) -> String {
        let items: Vec<String> =
            self.scores.iter().map(|&(mv, score)| format!("{}:{score:+};", short_name(mv))).collect();
        items.join(" ")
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

    /// Whether a solution of this position fits the listed scores: it has the best score, and its move
    /// is not listed with another. Of a result that proves only the winner, the signs are compared.
    /// `None` if no score is listed, or the result is an estimate.
    ///
    /// ```
    /// use othello::{Limits, Searcher, records::Problem};
    ///
    /// let line = "OXX-O---OOOOO--OOXOOXXOOOOXXXOX-OOOXOOXOOOXOOOX--XOOXOXOXXXXXXX- X; A7:-10; G2:-24;";
    /// let problem = Problem::from_line(line)?.unwrap();
    /// assert_eq!(problem.agrees_with(&Searcher::new().search(problem.position(), Limits::new())), Some(true));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn agrees_with(&self, result: &SearchResult) -> Option<bool> {
        let expected = self.best_score().filter(|_| result.accuracy() > Accuracy::Estimate)?;
        let proven = |score: i32| if result.is_exact() { score } else { score.signum() };
        let listed = self.scores.iter().filter(|&&(mv, _)| Some(mv) == result.best_move()).map(|&(_, score)| score);
        Some(listed.chain([result.score().round()]).all(|score| proven(score) == proven(expected)))
    }
}

impl From<Position> for Problem {
    fn from(position: Position) -> Problem {
        Problem { position, scores: Vec::new() }
    }
}
