//! The rules, for one position.

use macros::{export, value};

use crate::{
    error::Result,
    values::{Color, Move, Outcome, Position, mirror, squares},
};

/// One of the eight ways to turn or mirror the board.
#[value]
#[derive(Clone, Copy)]
pub enum Symmetry {
    Identity,
    /// Clockwise.
    Rotate90,
    Rotate180,
    Rotate270,
    FlipHorizontal,
    FlipVertical,
    FlipDiagonal,
    FlipAntiDiagonal,
}
mirror!(Symmetry = engine::Symmetry:
    Identity, Rotate90, Rotate180, Rotate270, FlipHorizontal, FlipVertical, FlipDiagonal, FlipAntiDiagonal);

pub(super) fn board(position: engine::Position) -> Vec<Option<Color>> {
    engine::Square::ALL.iter().map(|&square| position.color_at(square).map(Into::into)).collect()
}

#[export]
impl Position {
    /// The 64 squares row by row, from a1 to h8. An empty one is null.
    pub fn board(&self) -> Result<Vec<Option<Color>>> {
        Ok(board(self.read()?))
    }

    /// The colour of the disc on a square, or null.
    pub fn color_at(&self, square: Move) -> Result<Option<Color>> {
        Ok(self.read()?.color_at(square.square()?).map(Into::into))
    }

    /// The squares that hold a disc of this colour.
    pub fn discs(&self, color: Color) -> Result<Vec<Move>> {
        Ok(squares(self.read()?.discs(color.into())))
    }

    /// The discs of this colour that can never be flipped again.
    pub fn safe_discs(&self, color: Color) -> Result<Vec<Move>> {
        Ok(squares(self.read()?.safe_discs(color.into())))
    }

    /// A blocked side has only a pass, and a finished game has none.
    pub fn legal_moves(&self) -> Result<Vec<Move>> {
        Ok(self.read()?.legal_moves().map(Into::into).collect())
    }

    /// The discs that this move would flip. None if it is not legal.
    pub fn flips(&self, r#move: Move) -> Result<Vec<Move>> {
        let position = self.read()?;
        Ok(r#move.read().square().map(|square| squares(position.flips(square))).unwrap_or_default())
    }

    /// Whether a pass is the only legal move.
    pub fn must_pass(&self) -> Result<bool> {
        Ok(self.read()?.must_pass())
    }

    /// Whether neither side can move.
    pub fn is_game_over(&self) -> Result<bool> {
        Ok(self.read()?.is_game_over())
    }

    /// The result, or null until the game is over.
    pub fn outcome(&self) -> Result<Option<Outcome>> {
        Ok(self.read()?.outcome().map(Into::into))
    }

    /// The position after a move.
    pub fn play(&self, r#move: Move) -> Result<Self> {
        Ok(self.read()?.play(r#move.read())?.into())
    }

    /// The position turned or mirrored.
    pub fn transform(&self, symmetry: Symmetry) -> Result<Self> {
        Ok(self.read()?.transform(symmetry.into()).into())
    }

    /// The symmetry that gives the one form that all eight transforms share.
    pub fn canonical_symmetry(&self) -> Result<Symmetry> {
        Ok(self.read()?.canonical_symmetry().into())
    }
}

/// The same move on a board that is turned or mirrored.
#[export]
pub fn transform_move(r#move: Move, symmetry: Symmetry) -> Move {
    r#move.read().transform(symmetry.into()).into()
}

/// The symmetry that undoes this one.
#[export]
pub fn invert_symmetry(symmetry: Symmetry) -> Symmetry {
    engine::Symmetry::from(symmetry).inverse().into()
}
