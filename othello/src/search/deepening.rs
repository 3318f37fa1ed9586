//! Takes a position through ever costlier stages: rising depths, then searches to the end of the
//! game at rising confidence, then the proof.

use alloc::{vec, vec::Vec};

use super::{
    Accuracy, Score, SearchResult,
    draft::{Confidence, Draft, Window},
    score::{INFINITY, MAX_SCORE},
    team::{Stopped, Team},
    worker::{Choice, Task},
};
use crate::{
    eval::DISC,
    rules::{Move, Position},
};

/// A search to the end of the game costs about as much as a midgame search this much less deep.
const MIDGAME_GAP: u32 = 12;
/// The empty squares from which a pass at each confidence repays its cost in the next.
const SELECTIVE_FROM: [u32; 3] = [17, 21, 23];
/// How far a first window reaches to each side of the last stage's score.
const ASPIRATION: i32 = 3 * DISC / 2;

/// The stages for a position, cheapest first.
fn stages(empties: u32, max_depth: Option<u32>, has_probcut: bool) -> impl Iterator<Item = Draft> {
    let max_depth = max_depth.unwrap_or(u32::MAX).max(1);
    let solves = max_depth >= empties;
    let midgame_depth =
        if solves { empties.saturating_sub(MIDGAME_GAP).max(1).min(empties.saturating_sub(1)) } else { max_depth };
    let worth_running = move |level: &u8| match Confidence(*level) {
        Confidence::CERTAIN => solves,
        _ => solves && has_probcut && empties >= SELECTIVE_FROM[usize::from(*level)],
    };
    let to_the_end = move |level| Draft { depth: empties as u8, confidence: Confidence(level) };
    (1..=midgame_depth).map(Draft::midgame).chain((0..=Confidence::CERTAIN.0).filter(worth_running).map(to_the_end))
}

impl Team<'_, '_> {
    fn stages(&self, position: Position) -> impl Iterator<Item = Draft> + use<> {
        stages(position.empty_mask().count(), self.budget.limits.depth, self.resources.network.is_some())
    }

    pub(super) fn best_move(&mut self, position: Position) -> SearchResult {
        let passes = position.must_pass();
        let searched = if passes { position.play_unchecked(Move::Pass) } else { position };
        let from_root = |result: SearchResult| if passes { result.preceded_by(Move::Pass) } else { result };
        let mut best = self.glance(searched);
        for draft in self.stages(position) {
            match self.appraise(searched, draft, best.score) {
                Ok(result) => best = result,
                Err(Stopped(choice)) => {
                    if let Some(choice) = choice.filter(|choice| best.best_move() != Some(choice.square.into())) {
                        best.score = Score::from_parts(choice.score);
                        best.line = vec![choice.square.into()];
                    }
                    break;
                }
            }
            if !self.budget.finish_stage(&from_root(best.clone())) {
                break;
            }
        }
        from_root(SearchResult { nodes: self.nodes, ..best })
    }

    pub(super) fn every_move(&mut self, position: Position) -> Vec<SearchResult> {
        let mut results: Vec<SearchResult> =
            position.legal_moves().map(|mv| self.glance(position.play_unchecked(mv)).preceded_by(mv)).collect();
        'stages: for draft in self.stages(position) {
            for result in &mut results {
                let mv = result.line[0];
                let draft = draft.less(u8::from(!mv.is_pass()));
                match self.appraise(position.play_unchecked(mv), draft, -result.score) {
                    Ok(reply) => *result = reply.preceded_by(mv),
                    Err(Stopped(_)) => break 'stages,
                }
            }
            sort_best_first(&mut results);
            let nodes = self.nodes;
            if !results.first().is_some_and(|best| self.budget.finish_stage(&SearchResult { nodes, ..best.clone() })) {
                break;
            }
        }
        sort_best_first(&mut results);
        results.into_iter().map(|result| SearchResult { nodes: self.nodes, ..result }).collect()
    }

    /// The result without looking ahead.
    fn glance(&mut self, position: Position) -> SearchResult {
        let accuracy = if position.is_game_over() { Accuracy::Exact } else { Accuracy::Estimate };
        let score = Score::from_parts(self.evaluate(position.view()));
        SearchResult { score, accuracy, line: Vec::new(), depth: 0, nodes: self.nodes }
    }

    /// One stage. `guess` is the score that the last one gave.
    fn appraise(&mut self, position: Position, draft: Draft, guess: Score) -> Result<SearchResult, Stopped> {
        if draft.depth == 0 || position.is_game_over() {
            return Ok(self.glance(position));
        }
        if position.must_pass() {
            return Ok(self.appraise(position.play_unchecked(Move::Pass), draft, -guess)?.preceded_by(Move::Pass));
        }
        let task = Task { discs: position.view(), draft, window: Window::above(guess.parts()) };
        let (choice, accuracy) =
            if task.is_solving() { self.close_in(task)? } else { (self.aspire(task)?, Accuracy::Estimate) };

        let mut line = vec![choice.square.into()];
        let next = position.play_unchecked(choice.square);
        match accuracy {
            Accuracy::Exact => self.prove_line(next, -choice.score, &mut line).map_err(|_| Stopped(Some(choice)))?,
            _ => self.recall_line(next, draft.depth - 1, &mut line),
        }
        let score = Score::from_parts(choice.score);
        Ok(SearchResult { score, accuracy, line, depth: draft.depth.into(), nodes: self.nodes })
    }

    /// Searches a window round the guess in `task`, and widens it until the score falls inside.
    fn aspire(&mut self, mut task: Task) -> Result<Choice, Stopped> {
        let mut reach = if task.draft.depth > 3 { ASPIRATION } else { 2 * INFINITY };
        let mut centre = task.window.alpha;
        let mut risen = None;
        loop {
            task.window = Window { alpha: (centre - reach).max(-INFINITY), beta: (centre + reach).min(INFINITY) };
            let choice = self.run(task).map_err(|Stopped(choice)| Stopped(choice.or(risen)))?;
            if choice.score >= task.window.beta {
                risen = Some(choice);
            } else if choice.score > task.window.alpha {
                return Ok(choice);
            }
            (centre, reach) = (choice.score, 2 * reach);
        }
    }

    /// Narrows the final margin down from the guess in `task`, by tests with a null window.
    fn close_in(&mut self, mut task: Task) -> Result<(Choice, Accuracy), Stopped> {
        let sign_only = self.budget.limits.win_draw_loss;
        let (mut lower, mut upper) = (-MAX_SCORE, MAX_SCORE);
        let mut guess = task.window.alpha;
        let mut best: Option<Choice> = None;
        loop {
            let (floor, ceiling) = if sign_only { (lower.max(-2 * DISC), upper.min(2 * DISC)) } else { (lower, upper) };
            // An odd threshold splits the even scores, and the guess lies just above it.
            let threshold = ((guess + DISC) & -(2 * DISC)) - DISC;
            task.window = Window::above(threshold.clamp(floor + DISC, ceiling - DISC));
            let choice = self.run(task).map_err(|Stopped(choice)| Stopped(choice.or(best)))?;
            if choice.score > task.window.alpha {
                (lower, best) = (choice.score, Some(choice));
            } else {
                upper = choice.score;
            }
            guess = choice.score;

            let (score, accuracy) = match () {
                _ if lower >= upper => (lower, Accuracy::Exact),
                _ if sign_only && lower > 0 => (lower, Accuracy::WinDrawLoss),
                _ if sign_only && upper < 0 => (upper, Accuracy::WinDrawLoss),
                _ => continue,
            };
            let is_proof = task.draft.confidence == Confidence::CERTAIN;
            return Ok((
                Choice { score, ..best.unwrap_or(choice) },
                if is_proof { accuracy } else { Accuracy::Estimate },
            ));
        }
    }

    /// Adds perfect play from `position`, whose exact score is `score`, to the end of the game.
    fn prove_line(&mut self, mut position: Position, mut score: i32, line: &mut Vec<Move>) -> Result<(), Stopped> {
        while let Some(mut mv) = position.legal_moves().next() {
            // Where all is lost, any move is perfect.
            if position.legal_moves().len() > 1 && score > -MAX_SCORE {
                let draft = Draft { depth: position.empty_mask().count() as u8, confidence: Confidence::CERTAIN };
                mv = self
                    .run(Task { discs: position.view(), draft, window: Window::above(score - DISC) })?
                    .square
                    .into();
            }
            line.push(mv);
            (position, score) = (position.play_unchecked(mv), -score);
        }
        Ok(())
    }

    /// Adds up to `depth` of the table's best moves from `position`.
    fn recall_line(&self, mut position: Position, depth: u8, line: &mut Vec<Move>) {
        for _ in 0..depth {
            if position.must_pass() {
                line.push(Move::Pass);
                position = position.play_unchecked(Move::Pass);
            }
            let recalled = self.resources.table.probe(position.view()).and_then(|entry| entry.best);
            let Some(square) = recalled.filter(|&square| position.is_legal(square)) else { return };
            line.push(square.into());
            position = position.play_unchecked(square);
        }
    }
}

fn sort_best_first(results: &mut [SearchResult]) {
    results.sort_by_key(|result| (-result.score, result.best_move()));
}
