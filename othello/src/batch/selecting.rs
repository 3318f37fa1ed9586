//! New batches from old ones, as a tree search or an augmentation needs.

use super::{Batch, BatchError};
use crate::board::Symmetry;

impl Batch {
    /// A batch of these games, in this order and as often as they are named, each with its start. A game that
    /// ends there stays finished, as a search needs of its children.
    ///
    /// ```
    /// # use othello::{Position, Square, batch::Batch};
    /// let after_f5 = Position::START.play(Square::F5)?;
    /// let twice = Batch::new(vec![Position::START, after_f5], 0)?.select(&[1, 1])?;
    /// assert!(twice.positions().eq([after_f5; 2]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the batch has no game with one of the indices.
    pub fn select(&self, games: &[usize]) -> Result<Batch, BatchError> {
        self.check_indices(games)?;
        let mut selected = Batch::blank(games.iter().map(|&game| self.starts[game]).collect(), self.seed);
        games.iter().enumerate().for_each(|(place, &game)| selected.copy_game(place, self, game));
        Ok(selected)
    }

    /// Puts each of these games on the position of its fellow in `source`. Their starts stay as they are.
    ///
    /// # Errors
    /// If an index is out of range, `source` has another length, or it has a finished game while
    /// games reset themselves.
    pub fn assign(&mut self, games: &[usize], source: &Batch) -> Result<(), BatchError> {
        self.check_indices(games)?;
        if games.len() != source.starts.len() {
            return Err(BatchError::Length { games: games.len(), given: source.starts.len() });
        }
        if self.auto_reset
            && let Some(place) = source.positions().position(|position| position.is_game_over())
        {
            return Err(BatchError::Finished(games[place]));
        }
        games.iter().enumerate().for_each(|(place, &game)| self.copy_game(game, source, place));
        Ok(())
    }

    /// A copy in which each game and its start are turned or mirrored by the symmetry for its index.
    ///
    /// ```
    /// # use othello::{Position, Symmetry, batch::Batch};
    /// let turned = Batch::new(vec![Position::START; 8], 0)?.transform(|game| Symmetry::ALL[game]);
    /// assert_eq!(turned.position(1), Some(Position::START.transform(Symmetry::Rotate90)));
    /// # Ok::<(), othello::batch::BatchError>(())
    /// ```
    #[must_use]
    pub fn transform(&self, mut symmetry_of: impl FnMut(usize) -> Symmetry) -> Batch {
        let mut turned = self.clone();
        for (game, start) in turned.starts.iter_mut().enumerate() {
            let symmetry = symmetry_of(game);
            *start = start.transform(symmetry);
            for masks in [&mut turned.movers, &mut turned.opponents, &mut turned.legal] {
                masks[game] = symmetry.apply(masks[game]);
            }
        }
        turned
    }

    fn copy_game(&mut self, game: usize, source: &Batch, from: usize) {
        (self.movers[game], self.opponents[game]) = (source.movers[from], source.opponents[from]);
        (self.legal[game], self.turns[game]) = (source.legal[from], source.turns[from]);
    }

    fn check_indices(&self, games: &[usize]) -> Result<(), BatchError> {
        games.iter().find(|&&game| game >= self.starts.len()).map_or(Ok(()), |&game| Err(BatchError::NoSuchGame(game)))
    }
}
