//! Games as rows to train on, from self-play or from records.

use core::ops::Range;
use std::vec::Vec;

use super::mcts::{Mcts, ModelError, Prediction, Tree, certain};
use crate::{
    board::Color,
    dice::Dice,
    records::Record,
    rules::{Game, Move, Position},
};

/// One move of a game, with how that game came out for the side that played it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Row {
    /// The position before the move.
    pub position: Position,
    /// The move, which may be a pass.
    pub mv: Move,
    /// The move's index in its game, where passes count.
    pub ply: u8,
    /// 1, 0 or -1. NaN if the game is unfinished and its record states no result.
    pub result: f32,
    /// The final margin in discs, or NaN if it is not known.
    pub margin: f32,
}

/// A row for each move of a record's main line. The board gives the result of a finished game, and the record that of any other.
///
/// ```
/// use othello::{batch::rows, records::Record};
///
/// let record: Record = "1. f5 d6 0-1".parse()?;
/// assert_eq!(Vec::from_iter(rows(&record).map(|row| row.result)), [-1.0, 1.0]);
/// # Ok::<(), othello::Error>(())
/// ```
pub fn rows(record: &Record) -> impl Iterator<Item = Row> {
    let (result, margin) = match (record.game().position().outcome(), record.result()) {
        (Some(outcome), _) => (outcome.margin(Color::Black).signum() as f32, outcome.margin(Color::Black) as f32),
        (None, Some(stated)) => (
            stated.winner().map_or(0.0, |winner| if winner == Color::Black { 1.0 } else { -1.0 }),
            stated.margin(Color::Black).map_or(f32::NAN, |margin| margin as f32),
        ),
        (None, None) => (f32::NAN, f32::NAN),
    };
    (0..).zip(record.game().history()).map(move |(ply, (position, mv))| {
        // The sum keeps a draw from becoming minus zero.
        let for_mover = |black: f32| if position.turn() == Color::Black { black } else { -black } + 0.0;
        Row { position, mv, ply, result: for_mover(result), margin: for_mover(margin) }
    })
}

/// A game that a tree search played against itself.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct SelfPlayGame {
    /// Its moves, which [`rows`] turns into rows.
    pub record: Record,
    /// The search's policy for each of them.
    pub policies: Vec<[f32; 65]>,
}

impl Mcts {
    /// Plays the games with these numbers side by side from the standard start, [exploring](Self::exploring).
    /// A game follows from its number, the seed and the model alone. `on_step` is called once each has moved.
    ///
    /// # Errors
    /// As for [`search`](Self::search).
    pub fn self_play<E>(
        self,
        numbers: Range<u64>,
        seed: u64,
        mut model: impl FnMut(&[f32]) -> Result<Prediction, E>,
        mut on_step: impl FnMut(),
    ) -> Result<Vec<SelfPlayGame>, ModelError<E>> {
        let first_seed = Dice::new(seed).seed();
        let begin = |number| (Tree::new(Position::START, first_seed.wrapping_add(number)), Game::new(), Vec::new());
        let mut games = Vec::from_iter(numbers.map(begin));
        let has_choice = |tree: &Tree| tree.position().legal_moves().len() > 1;
        while games.iter().any(|(tree, ..)| !tree.position().is_game_over()) {
            let trees = games.iter_mut().map(|(tree, ..)| tree).filter(|tree| has_choice(tree));
            let mut decisions = self.exploring().search(trees, &mut model)?.into_iter();
            for (tree, game, policies) in &mut games {
                let searched = has_choice(tree).then(|| decisions.next()).flatten().map(|it| (it.mv, it.policy));
                let forced = || tree.position().legal_moves().next().map(|mv| (mv, certain(mv)));
                let Some((mv, policy)) = searched.or_else(forced) else { continue };
                game.play(mv).expect("a tree has only legal moves");
                policies.push(policy);
                tree.move_to(game.position());
            }
            on_step();
        }
        Ok(games.into_iter().map(|(_, game, policies)| SelfPlayGame { record: Record::new(game), policies }).collect())
    }
}
