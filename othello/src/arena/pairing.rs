//! Who plays which colour from which opening.

use std::collections::HashSet;

use crate::{
    board::Color,
    dice::Dice,
    matches::DealtOpening,
    rules::{Game, IllegalMove, Move, Position},
};

/// One game to be played between a first and a second player, who are numbered 0 and 1.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Pairing {
    opening: Game,
    color: Color,
    seed: u64,
}

/// A game that a [`Pairing`] gave.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct PlayedGame {
    game: Game,
    margin: i32,
}

/// Why a game could not be played to its end.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum GameError<E> {
    /// A player failed to choose a move.
    #[error("player {} failed in {position}: {error}", player + 1)]
    Failed {
        /// 0 for the first player, and 1 for the second.
        player: usize,
        /// What it was asked about.
        position: Position,
        /// Its own error.
        error: E,
    },
    /// A player's move breaks the rules.
    #[error("player {} answered {mv} in {position}: {reason}", player + 1)]
    Illegal {
        /// 0 for the first player, and 1 for the second.
        player: usize,
        /// What it was asked about.
        position: Position,
        /// Its answer.
        mv: Move,
        /// Why that is not legal.
        reason: IllegalMove,
    },
}

impl Pairing {
    /// The two games from one opening: the first player has Black, and then White.
    pub fn both(opening: &Game, seed: u64) -> [Pairing; 2] {
        Color::ALL.map(|color| Pairing { opening: opening.clone(), color, seed })
    }

    /// Endless pairs from [dealt openings](DealtOpening). None comes again until all 2,000 have been played.
    pub fn dealt(seed: u64) -> impl Iterator<Item = [Pairing; 2]> {
        let (mut dice, mut played) = (Dice::new(seed), HashSet::new());
        std::iter::repeat_with(move || dice.seed()).filter_map(move |seed| {
            let mut opening = Game::new();
            DealtOpening::new(seed).moves().iter().try_for_each(|&mv| opening.play(mv).map(drop)).ok()?;
            if played.len() == DealtOpening::COUNT as usize {
                played.clear();
            }
            played.insert(opening.position().canonical()).then(|| Pairing::both(&opening, seed))
        })
    }

    /// The moves that neither player chooses.
    pub const fn opening(&self) -> &Game {
        &self.opening
    }

    /// The first player's colour.
    pub const fn color(&self) -> Color {
        self.color
    }

    /// The seed for a tier, a level or a book in this game.
    pub const fn seed(&self) -> u64 {
        self.seed
    }

    /// Plays the game out. `choose` gets the player's number and the position, unless there is only one legal move.
    ///
    /// # Errors
    /// If `choose` fails, or its move is not legal.
    pub fn play<E>(
        &self,
        mut choose: impl FnMut(usize, Position) -> Result<Move, E>,
    ) -> Result<PlayedGame, GameError<E>> {
        let mut game = self.opening.clone();
        loop {
            let position = game.position();
            if let Some(outcome) = position.outcome() {
                return Ok(PlayedGame { game, margin: outcome.margin(self.color) });
            }
            let (player, mut moves) = (usize::from(position.turn() != self.color), position.legal_moves());
            let forced = moves.next().filter(|_| moves.len() == 0);
            let mv = forced.map_or_else(|| choose(player, position), Ok);
            let mv = mv.map_err(|error| GameError::Failed { player, position, error })?;
            game.play(mv).map_err(|reason| GameError::Illegal { player, position, mv, reason })?;
        }
    }
}

impl PlayedGame {
    /// The first player's final margin.
    pub const fn margin(&self) -> i32 {
        self.margin
    }

    /// The whole game, with its opening.
    pub const fn game(&self) -> &Game {
        &self.game
    }
}

#[cfg(test)]
mod tests {
    use std::{string::ToString, vec::Vec};

    use super::*;

    #[test]
    fn every_opening_is_dealt_before_any_comes_again() {
        let openings =
            Vec::from_iter(Pairing::dealt(1).take(2001).map(|[black, _]| black.opening.position().canonical()));
        assert_eq!(HashSet::<&Position>::from_iter(&openings[..2000]).len(), 2000);
    }

    #[test]
    fn an_illegal_move_names_the_player_and_position() {
        let [_, white] = Pairing::both(&Game::new(), 0);
        let error = white.play(|_, _| Ok::<_, &str>(Move::Pass)).unwrap_err().to_string();
        assert!(error.starts_with(&std::format!("player 2 answered pass in {}", Position::START)), "{error}");
    }
}
