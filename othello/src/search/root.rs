//! One stage at the root: aspiration windows before the end of the game, and MTD(f) to it.

use alloc::{vec, vec::Vec};

use super::{
    Accuracy, Score, SearchResult,
    draft::{Confidence, Draft, Window},
    error_of_estimate, parameters,
    score::{INFINITY, MAX_SCORE},
    table::Table,
    task::{Choice, Task},
    team::{Stopped, Team},
    wipe_out::WipeOuts,
};
use crate::{
    eval::DISC,
    rules::{Move, Position},
};

/// A position under iterative deepening, and what its stages have found so far.
pub(super) struct Root {
    position: Position,
    /// The position after a forced pass. All that follows is from its mover's side.
    searched: Position,
    best: SearchResult,
    wipe_outs: WipeOuts,
    /// The nodes of this root's own stages.
    nodes: u64,
    /// The score of the last stage to finish.
    finished: Option<i32>,
    /// The score of the stage before the one that `best` is from.
    previous: Option<i32>,
}

impl Root {
    /// Starts from the static score.
    pub(super) fn new(team: &mut Team<'_, '_>, position: Position) -> Root {
        let searched = position.play(Move::Pass).unwrap_or(position);
        let accuracy = if position.is_game_over() { Accuracy::Exact } else { Accuracy::Estimate };
        let score = Score::from_parts(team.evaluate(searched.view()));
        let error = error_of_estimate(position.empty_mask().count(), 0);
        let error = if position.is_game_over() { Score::default() } else { error };
        let best = SearchResult { score, error, accuracy, line: Vec::new(), depth: 0, nodes: 0, smoothing: 0 };
        Root { position, searched, best, wipe_outs: WipeOuts::new(searched), nodes: 0, previous: None, finished: None }
    }

    pub(super) fn position(&self) -> Position {
        self.position
    }

    pub(super) fn is_solved(&self) -> bool {
        self.best.is_exact()
    }

    /// Whether a stage short of the end would be wasted on the way there.
    pub(super) fn is_too_one_sided_for(&self, draft: Draft) -> bool {
        let (depth, empties) = (i32::from(draft.depth), self.searched.empty_mask().count() as i32);
        self.best.score.parts().abs() >= parameters::one_sided_score()
            && empties <= parameters::one_sided_empties()
            && (parameters::one_sided_depth() + 1..empties).contains(&depth)
    }

    pub(super) fn result(&self, nodes: u64) -> SearchResult {
        let mut result = SearchResult { nodes, ..self.best.clone() };
        let score = result.score.parts();
        // A mean of two stages errs less than the later alone.
        if let Some(previous) =
            self.previous.filter(|_| result.accuracy == Accuracy::Estimate && score.abs() < MAX_SCORE)
        {
            result.smoothing = (previous - score) * parameters::previous_stage_share() / 100;
            result.score = Score::from_parts(score + result.smoothing);
        }
        if self.searched == self.position { result } else { result.preceded_by(Move::Pass) }
    }

    /// Runs one stage. If that is stopped, what it had learned is kept.
    pub(super) fn deepen(&mut self, team: &mut Team<'_, '_>, draft: Draft) -> Result<(), Stopped> {
        if draft.depth == 0 || self.is_solved() {
            return Ok(());
        }
        let (depth, nodes_before) = (u32::from(draft.depth), team.nodes);
        if let Some(line) = self.wipe_outs.extend(team.resources.backend, depth, self.nodes) {
            // Passes are in the line, so the sides take turns, and the winner moves last.
            let score = Score::from_parts(if line.len() % 2 == 1 { MAX_SCORE } else { -MAX_SCORE });
            let error = Score::default();
            self.best = SearchResult { score, error, accuracy: Accuracy::Exact, line, depth, ..self.best };
            return Ok(());
        }

        let task = Task { discs: self.searched.view(), draft, window: Window::above(self.best.score.parts()) };
        let (earlier_score, empties) = (self.best.score, task.discs.empty_count());
        if task.is_solving() {
            self.mtdf(team, task)?
        } else {
            self.aspiration_search(team, task)?
        }
        self.best.depth = draft.stated_depth(empties);
        self.best.error = match self.best.accuracy {
            Accuracy::Estimate => error_of_estimate(empties, self.best.depth),
            // The score is a bound, which may lie far from the estimate before it.
            Accuracy::WinDrawLoss => {
                Score::from_parts(self.best.error.parts() + (earlier_score.parts() - self.best.score.parts()).abs())
            }
            Accuracy::Exact => Score::default(),
        };
        self.finished = Some(self.best.score.parts());
        self.best.line.truncate(1);
        let next = self.searched.play_unchecked(self.best.line[0]);
        if self.is_solved() {
            // An exact result promises a whole line, so a stop before that leaves the proven score a bound.
            self.best.accuracy = Accuracy::WinDrawLoss;
            prove_line(team, next, -self.best.score.parts(), &mut self.best.line)?;
            self.best.accuracy = Accuracy::Exact;
        } else {
            recall_line(&team.resources.table, next, draft.depth - 1, &mut self.best.line);
        }
        self.nodes += team.nodes - nodes_before;
        Ok(())
    }

    /// Searches `task`. A move that beats alpha becomes the best, even if the search is then stopped.
    fn run(&mut self, team: &mut Team<'_, '_>, task: Task) -> Result<Choice, Stopped> {
        let outcome = team.run(task, self.wipe_outs.safe_moves);
        match outcome {
            Ok(choice) | Err(Stopped(Some(choice))) if choice.score > task.window.alpha => self.take(choice),
            // The score is at most this, but no move has shown itself to be better than the last best.
            Ok(choice) => self.best.score = self.best.score.min(Score::from_parts(choice.score)),
            Err(_) => return outcome,
        }
        self.previous = self.finished.filter(|_| !task.is_solving());
        outcome
    }

    fn take(&mut self, choice: Choice) {
        self.best.score = Score::from_parts(choice.score);
        if self.best.best_move() != Some(choice.square.into()) {
            self.best.line = vec![choice.square.into()];
        }
    }

    /// Searches a window round the guess in `task`, and widens it until the score falls inside.
    fn aspiration_search(&mut self, team: &mut Team<'_, '_>, mut task: Task) -> Result<(), Stopped> {
        let mut reach = if task.draft.depth > 3 { parameters::aspiration_reach() } else { 2 * INFINITY };
        let mut centre = task.window.alpha;
        loop {
            task.window = Window { alpha: (centre - reach).max(-INFINITY), beta: (centre + reach).min(INFINITY) };
            let choice = self.run(team, task)?;
            if task.window.alpha < choice.score && choice.score < task.window.beta {
                return Ok(());
            }
            (centre, reach) = (choice.score, 2 * reach);
        }
    }

    /// MTD(f): narrows the final margin down from the guess in `task`, by tests with a null window.
    fn mtdf(&mut self, team: &mut Team<'_, '_>, mut task: Task) -> Result<(), Stopped> {
        let sign_only = team.budget.limits.win_draw_loss;
        let (mut lower, mut upper) = (-MAX_SCORE, MAX_SCORE);
        let mut guess = task.window.alpha;
        let mut best: Option<Choice> = None;
        loop {
            let (floor, ceiling) = if sign_only { (lower.max(-2 * DISC), upper.min(2 * DISC)) } else { (lower, upper) };
            task.window = Window::near(guess, floor, ceiling);
            let choice = self.run(team, task)?;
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
            self.take(Choice { score, ..best.unwrap_or(choice) });
            if task.draft.confidence == Confidence::CERTAIN {
                self.best.accuracy = accuracy;
            }
            return Ok(());
        }
    }
}

/// Adds perfect play from `position`, whose exact score is `score`, to the end of the game.
fn prove_line(
    team: &mut Team<'_, '_>,
    mut position: Position,
    mut score: i32,
    line: &mut Vec<Move>,
) -> Result<(), Stopped> {
    while let Some(mut mv) = position.legal_moves().next() {
        // Where all is lost, any move is perfect.
        if position.legal_moves().len() > 1 && score > -MAX_SCORE {
            let draft = Draft { depth: position.empty_mask().count() as u8, confidence: Confidence::CERTAIN };
            let task = Task { discs: position.view(), draft, window: Window::above(score - DISC) };
            mv = team.run(task, position.legal_mask().bits())?.square.into();
        }
        line.push(mv);
        (position, score) = (position.play_unchecked(mv), -score);
    }
    Ok(())
}

/// Adds up to `depth` of the table's best moves from `position`.
pub(super) fn recall_line(table: &Table, mut position: Position, depth: u8, line: &mut Vec<Move>) {
    for _ in 0..depth {
        if position.must_pass() {
            line.push(Move::Pass);
            position = position.play_unchecked(Move::Pass);
        }
        let recalled = table.recall(position.view(), u8::MAX).and_then(|entry| entry.best);
        let Some(square) = recalled.filter(|&square| position.is_legal(square)) else { return };
        line.push(square.into());
        position = position.play_unchecked(square);
    }
}
