//! Positions in which one move is right.

use alloc::{string::ToString, vec::Vec};
use core::ops::RangeInclusive;

use super::{Reason, clear_move, reasons};
use crate::{
    opponents::Tier,
    records::Record,
    rules::{Game, IllegalMove, Move, Position},
    search::{Limits, Score, Searcher, SearcherOptions},
};

/// A puzzle is a step harder from each of these numbers of empty squares on.
const HARDER_FROM: [u32; 2] = [6, 11];
/// It is a step harder if the winner has to find this many further only moves.
const FURTHER_ONLY_MOVES: usize = 2;

/// An ending in which exactly one of several moves is proven to win, or a midgame in which a deep search finds one
/// move four discs better than any other, with an idea behind it. It depends on the position alone.
///
/// ```
/// use othello::review::Puzzle;
///
/// let puzzle = Puzzle::daily("2027-01-01".parse()?);
/// let attempt = puzzle.check(&puzzle.solution()[..1])?;
/// assert!(attempt.is_right() && !attempt.is_solved());
/// assert_eq!(attempt.reply(), Some(puzzle.solution()[1]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    position: Position,
    solution: Vec<Move>,
    margin: i32,
    difficulty: u32,
}

/// Why there is no puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum PuzzleError {
    /// The number of empty squares is outside [`Puzzle::EMPTIES`], or a range of them is empty.
    #[error("a puzzle has from {} to {} empty squares", Puzzle::EMPTIES.start(), Puzzle::EMPTIES.end())]
    Empties,
    /// The mover has fewer than two moves.
    #[error("the position is no puzzle: there is no choice of moves")]
    NoChoice,
    /// No move wins.
    #[error("the position is no puzzle: no move wins")]
    NoWin,
    /// Two or more moves win.
    #[error("the position is no puzzle: several moves win")]
    SeveralWins,
    /// In this midgame no move with an idea behind it is clearly best.
    #[error("the position is no puzzle: no move with an idea behind it is clearly best")]
    NoClearMove,
    /// This build cannot judge a midgame.
    #[error("a puzzle of over {} empty squares needs the feature `weights`", Puzzle::PROVEN_FROM)]
    NeedsWeights,
}

impl Puzzle {
    /// The empty squares that a puzzle may have.
    pub const EMPTIES: RangeInclusive<u32> = 2..=50;
    /// With more empty squares than this, a puzzle is an estimate.
    pub const PROVEN_FROM: u32 = 20;

    /// The puzzle of a position.
    ///
    /// # Errors
    /// If the position is no puzzle, with the reason.
    pub fn new(position: Position) -> Result<Puzzle, PuzzleError> {
        Prover::new(position.empty_mask().count()).puzzle(position)
    }

    /// The position to solve, for the side to move.
    pub const fn position(&self) -> Position {
        self.position
    }

    /// For bindings that keep a puzzle as a plain value. An ending is proven anew, and a midgame is taken as it was
    /// found, since another release may estimate it otherwise. It is not part of the stable interface.
    #[doc(hidden)]
    pub fn restore(
        position: Position,
        solution: Vec<Move>,
        margin: i32,
        difficulty: u32,
    ) -> Result<Puzzle, PuzzleError> {
        let puzzle = Puzzle { position, solution, margin, difficulty };
        if puzzle.is_exact() {
            return Puzzle::new(position);
        }
        let is_legal = puzzle.solution.iter().try_fold(position, |position, &mv| position.play(mv)).is_ok();
        (is_legal && !puzzle.solution.is_empty()).then_some(puzzle).ok_or(PuzzleError::NoClearMove)
    }

    /// Whether it is a proven ending. A midgame's solution and margin are estimates.
    pub const fn is_exact(&self) -> bool {
        self.position.empty_mask().count() <= Puzzle::PROVEN_FROM
    }

    /// What speaks for the solution's first move. A midgame always has something.
    pub fn reasons(&self) -> Vec<Reason> {
        reasons::for_line(self.position, &self.solution)
    }

    /// The best play by both sides, passes included, and in an ending to the end of the game. Only its first move is
    /// sure to be the only right one.
    pub fn solution(&self) -> &[Move] {
        &self.solution
    }

    /// The final margin of the solution, in discs for the solver.
    pub const fn margin(&self) -> i32 {
        self.margin
    }

    /// From 1 for the easiest to 5.
    pub const fn difficulty(&self) -> u32 {
        self.difficulty
    }

    /// Checks the moves of both sides from the puzzle's position, with or without passes. Every move
    /// of the solver that keeps the win is right, whether or not the solution has it. In a midgame only the first
    /// move counts.
    ///
    /// # Errors
    /// If a move is not legal.
    pub fn check(&self, moves: &[Move]) -> Result<Attempt, IllegalMove> {
        if !self.is_exact() {
            let mut game = Game::from_position(self.position);
            moves.iter().try_for_each(|&mv| game.play_after_any_pass(mv).map(drop))?;
            let is_found = moves.first().map(|&mv| mv == self.solution[0]);
            let wrong_move = (is_found == Some(false)).then_some(0);
            return Ok(Attempt { wrong_move, is_solved: is_found == Some(true), reply: None });
        }
        let (mut prover, solver) = (Prover::new(self.position.empty_mask().count()), self.position.turn());
        let (mut game, mut first_wrong) = (Game::from_position(self.position), None);
        for (index, &mv) in moves.iter().enumerate() {
            game.play_after_any_pass(mv)?;
            let position = game.position();
            if first_wrong.is_none() && position.turn() != solver && !prover.is_lost(position) {
                first_wrong = Some((index, position));
            }
        }
        let position = first_wrong.map_or(game.position(), |(_, position)| position);
        Ok(Attempt {
            wrong_move: first_wrong.map(|(index, _)| index),
            is_solved: first_wrong.is_none() && position.is_game_over(),
            reply: if position.turn() == solver { None } else { prover.perfect_move(position) },
        })
    }

    /// The puzzle as a game from its position, with the solution as the moves and a `Difficulty` tag. A midgame also has
    /// the tags `Estimate`, with its margin, and `Idea`.
    pub fn to_record(&self) -> Record {
        let mut game = Game::from_position(self.position);
        self.solution.iter().for_each(|&mv| _ = game.play(mv));
        let mut record = Record::new(game);
        record.set_tag("Difficulty", self.difficulty.to_string());
        if !self.is_exact() {
            record.set_tag("Estimate", self.margin.to_string());
            self.reasons().iter().take(1).for_each(|reason| record.set_tag("Idea", reason.to_string()));
        }
        record
    }
}

/// What [`Puzzle::check`] makes of some moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Attempt {
    pub(crate) wrong_move: Option<usize>,
    pub(crate) is_solved: bool,
    pub(crate) reply: Option<Move>,
}

impl Attempt {
    /// Whether the solver still wins.
    pub const fn is_right(self) -> bool {
        self.wrong_move.is_none()
    }

    /// Whether the solver has played the game out and won, or found a midgame's move.
    pub const fn is_solved(self) -> bool {
        self.is_solved
    }

    /// The index, among the moves given, of the one that threw the win away.
    pub const fn wrong_move(self) -> Option<usize> {
        self.wrong_move
    }

    /// The opponent's best answer to the wrong move, or else to the last one. It may be a pass.
    /// `None` if it is the solver's turn or the game is over, and in a midgame.
    pub const fn reply(self) -> Option<Move> {
        self.reply
    }
}

/// In an ending it is asked only for what is proven, so that neither weights nor table show in an answer.
#[derive(Debug)]
pub(super) struct Prover {
    endings: Searcher,
    /// Its table has one size, so that a position always gets the same estimates.
    midgames: Option<Searcher>,
}

impl Prover {
    pub(super) fn new(empties: u32) -> Prover {
        let options = SearcherOptions::new().hash_for(empties.min(Puzzle::PROVEN_FROM), Limits::new());
        Prover { endings: Searcher::with_options(options).unwrap_or_default(), midgames: None }
    }

    pub(super) fn puzzle(&mut self, position: Position) -> Result<Puzzle, PuzzleError> {
        let empties = position.empty_mask().count();
        if !Puzzle::EMPTIES.contains(&empties) {
            return Err(PuzzleError::Empties);
        }
        if empties > Puzzle::PROVEN_FROM {
            return self.midgame(position);
        }
        let answer = self.only_win(position)?;
        let (mut solution, mut further_only_moves) = (Vec::from([answer]), 0);
        let mut current = position.play_unchecked(answer);
        while let Some(mv) = self.perfect_move(current) {
            further_only_moves += usize::from(current.turn() == position.turn() && self.only_win(current).is_ok());
            solution.push(mv);
            current = current.play_unchecked(mv);
        }
        let is_hidden = Tier::Club.choose(position, 0) != Ok(answer);
        let steps = HARDER_FROM.map(|from| empties >= from);
        let steps = steps.into_iter().chain([is_hidden, further_only_moves >= FURTHER_ONLY_MOVES]);
        let margin = current.outcome().map_or(0, |outcome| outcome.margin(position.turn()));
        Ok(Puzzle { position, solution, margin, difficulty: 1 + steps.map(u32::from).sum::<u32>() })
    }

    fn midgame(&mut self, position: Position) -> Result<Puzzle, PuzzleError> {
        if !cfg!(feature = "weights") {
            return Err(PuzzleError::NeedsWeights);
        }
        if position.legal_moves().len() < 2 {
            return Err(PuzzleError::NoChoice);
        }
        let options = SearcherOptions::new().hash_for(*Puzzle::EMPTIES.end(), clear_move::deepest_look());
        let searcher = self.midgames.get_or_insert_with(|| Searcher::with_options(options).unwrap_or_default());
        let found = clear_move::find(searcher, position).ok_or(PuzzleError::NoClearMove)?;
        let is_hidden = Tier::Club.choose(position, 0) != Ok(found.line[0]);
        let difficulty = 2 + u32::from(is_hidden) + found.misses;
        Ok(Puzzle { position, solution: found.line, margin: found.score.round(), difficulty })
    }

    fn only_win(&mut self, position: Position) -> Result<Move, PuzzleError> {
        if position.legal_moves().len() < 2 {
            return Err(PuzzleError::NoChoice);
        }
        let mut wins = position.legal_moves().filter(|&mv| self.is_lost(position.play_unchecked(mv)));
        let first = wins.next().ok_or(PuzzleError::NoWin)?;
        wins.next().map_or(Ok(first), |_| Err(PuzzleError::SeveralWins))
    }

    fn is_lost(&mut self, position: Position) -> bool {
        self.endings.solve_win_draw_loss(position).score() < Score::default()
    }

    /// The first of the best moves, from a1 to h8.
    fn perfect_move(&mut self, position: Position) -> Option<Move> {
        let best = self.endings.solve(position);
        let is_perfect = |&mv: &Move| {
            Some(mv) == best.best_move() || -self.endings.solve(position.play_unchecked(mv)).score() == best.score()
        };
        position.legal_moves().find(is_perfect)
    }
}
