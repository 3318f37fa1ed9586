//! Boards as arrays of flags, the form that a network takes.

use std::vec::Vec;

use super::{Batch, PASS};
use crate::{
    board::{Bitboard, Color},
    rules::{OverlapError, Position},
};

/// The eight flags of each possible row.
static ROWS: [[bool; 8]; 256] = {
    let mut rows = [[false; 8]; 256];
    let mut flag = 0;
    while flag < 256 * 8 {
        rows[flag / 8][flag % 8] = (flag / 8) >> (flag % 8) & 1 == 1;
        flag += 1;
    }
    rows
};

#[inline]
fn plane(mask: u64) -> [[bool; 8]; 8] {
    mask.to_le_bytes().map(|row| ROWS[usize::from(row)])
}

#[inline]
fn actions(squares: u64, pass: bool) -> [bool; 65] {
    let mut flags = [pass; 65];
    flags[..usize::from(PASS)].copy_from_slice(plane(squares).as_flattened());
    flags
}

/// The discs of the side to move, then those of the other side, each by row and column.
///
/// ```
/// # use othello::{Position, batch::observation};
/// let [own, other] = observation(Position::START);
/// assert!(own[3][4] && other[3][3]); // e4 and d4
/// ```
pub fn observation(position: Position) -> [[[bool; 8]; 8]; 2] {
    [position.view().mover, position.view().opponent].map(plane)
}

/// The position that has this [`observation`].
///
/// ```
/// # use othello::{Color, Position, batch::{from_observation, observation}};
/// assert_eq!(from_observation(&observation(Position::START), Color::Black), Ok(Position::START));
/// ```
///
/// # Errors
/// If a square is in both planes.
pub fn from_observation(planes: &[[[bool; 8]; 8]; 2], turn: Color) -> Result<Position, OverlapError> {
    let mask = |color: Color| {
        let flags = planes[usize::from(color != turn)].as_flattened().iter();
        Bitboard::new(flags.rev().fold(0, |mask, &flag| mask << 1 | u64::from(flag)))
    };
    Position::from_discs(mask(Color::Black), mask(Color::White), turn)
}

/// Which of the 65 actions are legal. None is in a finished game.
///
/// ```
/// # use othello::{Position, Square, batch::action_mask};
/// let legal = action_mask(Position::START);
/// assert!(legal[usize::from(Square::F5.index())] && !legal[64]);
/// ```
pub fn action_mask(position: Position) -> [bool; 65] {
    actions(position.legal_mask().bits(), position.must_pass())
}

impl Batch {
    /// The [`observation`] of each game.
    ///
    /// ```
    /// # use othello::{Position, batch::{Batch, observation}};
    /// let batch = Batch::new(vec![Position::START; 2], 0)?;
    /// assert_eq!(batch.observations(), [observation(Position::START); 2]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn observations(&self) -> Vec<[[[bool; 8]; 8]; 2]> {
        let boards = self.movers.iter().zip(&self.opponents).take(self.starts.len());
        boards.map(|(&mover, &opponent)| [plane(mover), plane(opponent)]).collect()
    }

    /// Which actions [`step`](Self::step) takes in each game. There is always at least one.
    pub fn action_masks(&self) -> Vec<[bool; 65]> {
        self.legal[..self.starts.len()].iter().map(|&squares| actions(squares, squares == 0)).collect()
    }
}
