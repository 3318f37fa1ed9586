//! Plays games side by side, so that a player can answer many positions at once.

use std::{string::ToString, vec::Vec};

use super::Pairing;
use crate::{
    records::Record,
    rules::{Game, IllegalMove, Move, Position},
};

/// A game in which a player is to choose between several moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Turn {
    /// The index of the game's pairing.
    pub game: usize,
    /// The position to move in.
    pub position: Position,
    /// The seed for a tier, a level or a book in this game.
    pub seed: u64,
}

/// Why the games could not be played to their ends. `player` is 0 for the first player, and 1 for the second.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum GameError<E> {
    /// A player failed to choose its moves.
    #[error("player {} failed in {}: {error}", player + 1, turn.position)]
    Failed {
        /// Who failed.
        player: usize,
        /// The first of the turns that it was given.
        turn: Turn,
        /// Its own error.
        error: E,
    },
    /// A player gave more or fewer moves than it had turns.
    #[error("player {} did not give one move for each of its games", player + 1)]
    Miscounted {
        /// Who answered.
        player: usize,
    },
    /// A player's move breaks the rules.
    #[error("player {} answered {mv} in {}: {reason}", player + 1, turn.position)]
    Illegal {
        /// Who answered.
        player: usize,
        /// What it was asked about.
        turn: Turn,
        /// Its answer.
        mv: Move,
        /// Why that is not legal.
        reason: IllegalMove,
    },
}

/// A game that [`play`] finished.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct PlayedGame {
    pairing: Pairing,
    game: Game,
}

/// Plays the games out, and gives them in the order of their pairings.
///
/// The players take turns. `choose` gets a player's number and all the games that wait for it, and returns a move
/// for each. It is never asked about a game with only one legal move.
///
/// # Errors
/// If `choose` fails, which is also the way to stop, or does not give a legal move for each turn.
pub fn play<E>(
    pairings: &[Pairing],
    mut choose: impl FnMut(usize, &[Turn]) -> Result<Vec<Move>, E>,
) -> Result<Vec<PlayedGame>, GameError<E>> {
    let begin = |pairing: &Pairing| PlayedGame { pairing: pairing.clone(), game: pairing.opening().clone() };
    let mut games = Vec::from_iter(pairings.iter().map(begin));
    while games.iter().any(|played| !played.game.position().is_game_over()) {
        for player in 0..2 {
            let turns = games.iter_mut().enumerate().filter_map(|(index, played)| played.turn_of(player, index));
            let turns = Vec::from_iter(turns);
            let Some(&turn) = turns.first() else { continue };
            let moves = choose(player, &turns).map_err(|error| GameError::Failed { player, turn, error })?;
            if moves.len() != turns.len() {
                return Err(GameError::Miscounted { player });
            }
            for (turn, mv) in turns.into_iter().zip(moves) {
                games[turn.game].game.play(mv).map_err(|reason| GameError::Illegal { player, turn, mv, reason })?;
            }
        }
    }
    Ok(games)
}

impl PlayedGame {
    /// Plays any forced moves, and gives the turn if it is then this player's.
    fn turn_of(&mut self, player: usize, index: usize) -> Option<Turn> {
        loop {
            let (position, mut moves) = (self.game.position(), self.game.position().legal_moves());
            let first = moves.next()?;
            if moves.len() > 0 {
                let is_players = usize::from(position.turn() != self.pairing.color()) == player;
                return is_players.then_some(Turn { game: index, position, seed: self.pairing.seed() });
            }
            self.game.play(first).ok()?;
        }
    }

    /// The first player's final margin.
    pub fn margin(&self) -> i32 {
        self.game.position().outcome().map_or(0, |outcome| outcome.margin(self.pairing.color()))
    }

    /// The whole game, with its opening.
    pub const fn game(&self) -> &Game {
        &self.game
    }

    /// The game with the first and the second player's names, and the tags `Event`, `Round` and `Dealt`.
    pub fn record(&self, [first, second]: [&str; 2], round: usize) -> Record {
        let mut record = Record::new(self.game.clone());
        record.set_player(self.pairing.color(), first);
        record.set_player(!self.pairing.color(), second);
        record.set_tag("Event", "Arena");
        record.set_tag("Round", round.to_string());
        record.set_tag("Dealt", self.pairing.opening().moves().iter().filter(|mv| !mv.is_pass()).count().to_string());
        record
    }
}

#[cfg(test)]
mod tests {
    use std::{slice, vec};

    use super::*;
    use crate::opponents::{Tier, TierError};

    fn tiers(player: usize, turns: &[Turn]) -> Result<Vec<Move>, TierError> {
        assert!(turns.iter().all(|turn| turn.position.legal_moves().len() > 1));
        turns.iter().map(|turn| [Tier::Casual, Tier::Beginner][player].choose(turn.position, turn.seed)).collect()
    }

    #[test]
    fn games_side_by_side_are_those_played_one_by_one() {
        let pairings = Vec::from_iter(Pairing::dealt(3).take(10).flatten());
        let together = play(&pairings, tiers).unwrap();
        let apart = pairings.iter().flat_map(|pairing| play(slice::from_ref(pairing), tiers).unwrap());
        assert_eq!(together, Vec::from_iter(apart));
        assert!(together.iter().all(|played| played.game().position().is_game_over()));

        let record = together[1].record(["Ada", "Bo"], 2);
        assert_eq!((record.black(), record.tag("Round"), record.dealt_moves()), (Some("Bo"), Some("2"), 8));
    }

    #[test]
    fn a_wrong_answer_names_the_player() {
        let [_, white] = Pairing::both(&Game::new(), 0);
        let fault = |moves: Vec<Move>| play(slice::from_ref(&white), |_, _| Ok::<_, &str>(moves.clone())).unwrap_err();
        let error = fault(vec![Move::Pass]).to_string();
        assert!(error.starts_with(&std::format!("player 2 answered pass in {}", Position::START)), "{error}");
        assert!(matches!(fault(vec![]), GameError::Miscounted { player: 1 }));
    }
}
