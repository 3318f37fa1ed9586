//! A move with the play that is expected from it on.

use alloc::vec::Vec;
use core::iter;

use super::{kind::ReasonKind, reason::Reason, terms};
use crate::{
    board::{Discs, Square},
    rules::{Move, Position},
};

/// Who makes a move of a line.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum By {
    Mover,
    Opponent,
}

pub(super) struct Choice {
    mv: Move,
    /// Each ply's square, or none for a pass. There is at least one.
    pub(super) squares: Vec<u64>,
    /// The board before each ply and after the last, for the side that is to move.
    pub(super) boards: Vec<Discs>,
}

impl Choice {
    /// `line` starts with `mv`, or is empty.
    pub(super) fn new(position: Position, mv: Move, line: &[Move]) -> Choice {
        let moves = iter::once(&mv).chain(line.iter().skip(1));
        let squares: Vec<u64> = moves.map(|mv| mv.square().map_or(0, Square::bit)).collect();
        let mut boards = Vec::from([position.view()]);
        squares.iter().for_each(|&square| boards.push(terms::after(boards[boards.len() - 1], square)));
        Choice { mv, squares, boards }
    }

    pub(super) fn reason(&self, kind: ReasonKind) -> Reason {
        Reason::new(kind, self.mv)
    }

    pub(super) fn square(&self) -> u64 {
        self.squares[0]
    }

    pub(super) fn reply(&self) -> Option<u64> {
        self.squares.get(1).copied().filter(|&square| square != 0)
    }

    /// The board after this many plies, as the side that chose sees it.
    pub(super) fn own(&self, plies: usize) -> Option<Discs> {
        self.boards.get(plies).map(|&discs| if plies.is_multiple_of(2) { discs } else { discs.passed() })
    }

    /// The same at the end of the game, if the line gets there.
    pub(super) fn end(&self) -> Option<Discs> {
        self.own(self.squares.len()).filter(|&discs| Position::from_view(discs).is_game_over())
    }

    /// One side's moves among the first `plies`, each with its board.
    pub(super) fn moves(&self, by: By, plies: usize) -> impl Iterator<Item = (Discs, u64)> {
        iter::zip(&self.boards, &self.squares).take(plies).skip(by as usize).step_by(2).map(|(&discs, &mv)| (discs, mv))
    }

    /// Whether that side plays the square within this many plies.
    pub(super) fn plays(&self, by: By, square: u64, plies: usize) -> bool {
        self.moves(by, plies).any(|(_, played)| played == square)
    }

    /// Who fills the last of these empty squares, if the line fills them all.
    pub(super) fn last_in(&self, mut empty: u64) -> Option<By> {
        let ply = self.squares.iter().position(|square| {
            empty &= !square;
            empty == 0
        })?;
        Some(if ply.is_multiple_of(2) { By::Mover } else { By::Opponent })
    }

    pub(super) fn wipes_out(&self, loser: By) -> bool {
        self.end().is_some_and(|end| if loser == By::Mover { end.mover == 0 } else { end.opponent == 0 })
    }
}
