//! Builds a record from its written moves, and counts them for messages.

use alloc::format;

use super::Fault;
use crate::{
    board::Color,
    records::{ReadErrorKind, Record, words::excerpt},
    rules::{Game, Move, Position, TranscriptErrorKind, written_moves},
};

#[derive(Clone)]
pub(super) struct Replay {
    pub(super) record: Record,
    written: usize,
}

impl Replay {
    pub(super) fn new(start: Position) -> Replay {
        let mut record = Record::default();
        record.game = Game::from_position(start);
        Replay { record, written: 0 }
    }

    pub(super) fn written(&self) -> usize {
        self.written
    }

    pub(super) fn set_start(&mut self, at: usize, start: Position) -> Result<(), Fault> {
        if self.written > 0 {
            return Err(Fault::malformed(at, "the board is set up after the first move"));
        }
        self.record.game = Game::from_position(start);
        Ok(())
    }

    /// Plays a transcript that stands at byte `at`.
    pub(super) fn play_text(&mut self, at: usize, text: &str) -> Result<(), Fault> {
        written_moves(text).try_for_each(|(offset, mv)| {
            let played = mv.and_then(|mv| self.record.game.play_written(mv));
            self.count(at + offset, played.map_err(ReadErrorKind::Move))
        })
    }

    /// Plays a move that is marked with its colour. `mv` is `None` if `text` names none.
    pub(super) fn play_as(&mut self, at: usize, color: Color, mv: Option<Move>, text: &str) -> Result<(), Fault> {
        let unreadable =
            || ReadErrorKind::Malformed(format!("{:?} is not a square from a1 to h8, or a pass", excerpt(text)));
        let played = mv.ok_or_else(unreadable).and_then(|mv| play_in_turn(&mut self.record.game, color, mv));
        self.count(at, played)
    }

    fn count(&mut self, at: usize, played: Result<(), ReadErrorKind>) -> Result<(), Fault> {
        self.written += 1;
        played.map_err(|kind| Fault { at, move_number: Some(self.written), kind })
    }
}

fn play_in_turn(game: &mut Game, color: Color, mv: Move) -> Result<(), ReadErrorKind> {
    if game.position().turn() != color && game.position().must_pass() {
        game.play_written(Move::Pass)?;
    }
    let position = game.position();
    if position.turn() != color && !position.is_game_over() {
        return Err(ReadErrorKind::WrongTurn(color));
    }
    match position.play(mv) {
        Err(illegal) if position.must_pass() => Err(TranscriptErrorKind::Illegal(illegal).into()),
        _ => Ok(game.play_written(mv)?),
    }
}
