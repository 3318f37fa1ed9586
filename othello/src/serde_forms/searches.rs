//! Scores, search results and book moves.

use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use crate::{Accuracy, BookMove, Move, Score, SearchResult, review::Findings};

serde_as_name!(Accuracy: Estimate, WinDrawLoss, Exact);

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
        accuracy: result.accuracy(),
        line: result.line().into(),
        depth: result.depth(),
        nodes: result.nodes(),
    },
    |SearchResultForm { r#move, score, accuracy, line, depth, nodes }| {
        let result = SearchResult { score, accuracy, line, depth, nodes, smoothing: 0 };
        (result.best_move() == r#move).then_some(result).ok_or("the line does not start with the move")
    }
);

#[derive(Serialize, Deserialize)]
#[serde(rename = "BookMove")]
struct BookMoveForm {
    r#move: Move,
    score: Score,
    stays_in_book: bool,
}

serde_as!(
    BookMove: BookMoveForm,
    |found| BookMoveForm { r#move: found.mv(), score: found.score(), stays_in_book: found.stays_in_book() },
    |BookMoveForm { r#move: mv, score, stays_in_book }| Ok::<_, &str>(BookMove { mv, score, stays_in_book })
);
