//! Undo, redo and take back.

use super::{Events, Match, MatchError};
use crate::rules::{Move, Position};

impl Match {
    /// Whether [`undo`](Self::undo) would work now.
    pub fn can_undo(&self) -> bool {
        self.undo_target().is_ok()
    }

    /// Whether [`redo`](Self::redo) would work now.
    pub fn can_redo(&self) -> bool {
        self.move_to_redo().is_ok()
    }

    /// Whether [`take_back`](Self::take_back) would work now.
    pub fn can_take_back(&self) -> bool {
        self.take_back_target().is_ok()
    }

    /// Undoes the last move of either side, with any automatic pass that followed it. There is no
    /// limit. Against the computer this can hand it the turn; [`take_back`](Self::take_back) never does.
    ///
    /// # Errors
    /// At the start or the end of a dealt opening, in a daily game or a pause, after a resignation
    /// or a loss on time, or on the computer's turn if the
    /// [options](super::MatchOptions::undo_while_thinking) say so. A timed match needs a [tick](Self::tick) first.
    pub fn undo(&mut self) -> Result<(), MatchError> {
        self.undo_target().and_then(|plies| self.rewind_to(plies))
    }

    /// Plays the last undone move again, with any automatic pass that follows it.
    ///
    /// ```
    /// # use othello::{Match, Player, Square};
    /// let mut game = Match::new(Player::Person, Player::Person);
    /// game.play(Square::F5)?;
    /// game.undo()?;
    /// game.redo()?;
    /// assert_eq!(game.last_square(), Some(Square::F5));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If no move has been undone, and otherwise as for [`undo`](Self::undo).
    pub fn redo(&mut self) -> Result<Events, MatchError> {
        self.follow(self.move_to_redo()?)
    }

    /// Returns to a person's last decision: undoes the last disc that a person placed, and every
    /// reply and pass since. There is no limit.
    ///
    /// ```
    /// # use othello::{Color, Match, Square, Tier};
    /// let mut game = Match::against(Tier::Club, Color::Black);
    /// game.play(Square::F5)?;
    /// game.play_computer()?;
    /// game.take_back()?;
    /// assert_eq!(game.move_count(), 0);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If no person has placed a disc, and otherwise as for [`undo`](Self::undo).
    pub fn take_back(&mut self) -> Result<(), MatchError> {
        self.take_back_target().and_then(|plies| self.rewind_to(plies))
    }

    fn undo_target(&self) -> Result<usize, MatchError> {
        self.last_ply(|position, _| !self.is_skipped(position))
    }

    fn take_back_target(&self) -> Result<usize, MatchError> {
        self.last_ply(|position, mv| !mv.is_pass() && self.computer(position.turn()).is_none())
    }

    fn move_to_redo(&self) -> Result<Move, MatchError> {
        self.check_undo_is_allowed()?;
        self.game.undone_moves().first().copied().ok_or(MatchError::NothingToRedo)
    }

    fn last_ply(&self, is_wanted: impl Fn(Position, Move) -> bool) -> Result<usize, MatchError> {
        self.check_undo_is_allowed()?;
        let wanted = self
            .game
            .history()
            .enumerate()
            .skip(self.dealt_count())
            .filter(|&(_, (position, mv))| is_wanted(position, mv));
        wanted.last().map(|(ply, _)| ply).ok_or(MatchError::NothingToUndo)
    }

    fn check_undo_is_allowed(&self) -> Result<(), MatchError> {
        self.check_in_play()?;
        if self.daily.is_some() {
            Err(MatchError::NoTakeBacks)
        } else if !self.options.undo_while_thinking && self.request().is_some() {
            Err(MatchError::ComputersTurn)
        } else {
            Ok(())
        }
    }

    fn rewind_to(&mut self, plies: usize) -> Result<(), MatchError> {
        self.spend_tick()?;
        while self.game.moves().len() > plies {
            self.game.undo();
        }
        Ok(())
    }
}
