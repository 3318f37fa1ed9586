//! Scores, search results and book moves.

use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use crate::{Accuracy, BookMove, Move, Score, SearchResult, review::Findings};

serde_as_name!(Accuracy: Estimate, WinDrawLoss, Exact);

/// For the JSON of releases that stated no error.
fn unknown_error() -> Score {
    Score::from_discs(64)
}

serde_as!(
    Score: f64,
    |score| f64::from(score.discs()),
    |discs| (discs.abs() <= 64.0).then(|| Findings::score(discs as f32)).ok_or("a score is from -64 to 64")
);

#[derive(Serialize, Deserialize)]
#[serde(rename = "SearchResult")]
struct SearchResultForm {
    r#move: Option<Move>,
    score: Score,
    #[serde(default = "unknown_error")]
    error: Score,
    accuracy: Accuracy,
    line: Vec<Move>,
    depth: u32,
    nodes: u64,
}

serde_as!(
    SearchResult: SearchResultForm,
    |result| SearchResultForm {
        r#move: result.best_move(),
        score: result.score(),
        error: result.error,
        accuracy: result.accuracy(),
        line: result.line().into(),
        depth: result.depth(),
        nodes: result.nodes(),
    },
    |SearchResultForm { r#move, score, error, accuracy, line, depth, nodes }| {
        let error = if accuracy == Accuracy::Exact { Score::default() } else { error };
        let result = SearchResult { score, error, accuracy, line, depth, nodes, smoothing: 0 };
        (result.best_move() == r#move).then_some(result).ok_or("the line does not start with the move")
    }
);

#[derive(Serialize, Deserialize)]
#[serde(rename = "BookMove")]
struct BookMoveForm {
    r#move: Move,
    score: Score,
    stays_in_book: bool,
    #[serde(default = "unknown_error")]
    error: Score,
    #[serde(default)]
    depth: u32,
}

serde_as!(
    BookMove: BookMoveForm,
    |found| {
        let BookMove { mv, score, stays_in_book, error, depth } = *found;
        BookMoveForm { r#move: mv, score, stays_in_book, error, depth }
    },
    |BookMoveForm { r#move: mv, score, stays_in_book, error, depth }| {
        Ok::<_, &str>(BookMove { mv, score, stays_in_book, error, depth })
    }
);

#[cfg(feature = "std")]
#[derive(Serialize)]
#[serde(rename = "Update")]
struct UpdateForm<'a> {
    rows: &'a [SearchResult],
    seconds_left: Option<f64>,
}

#[cfg(feature = "std")]
serde_as!(crate::Update<'_>, |update| UpdateForm {
    rows: &update.rows,
    seconds_left: update.time_left.map(|time| time.as_secs_f64())
});
