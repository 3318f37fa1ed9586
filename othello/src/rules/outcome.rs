use core::fmt;

use super::Position;
use crate::board::{Color, Discs};

/// How a finished game came out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Outcome {
    black_discs: u8,
    white_discs: u8,
    black_margin: i8,
}

impl Outcome {
    pub(super) const fn new(black: u64, white: u64) -> Outcome {
        Outcome {
            black_discs: black.count_ones() as u8,
            white_discs: white.count_ones() as u8,
            black_margin: Discs { mover: black, opponent: white }.final_margin() as i8,
        }
    }

    /// A game that `loser` gave up in `position`, which is scored as a wipe-out.
    pub(crate) const fn forfeit(position: Position, loser: Color) -> Outcome {
        let black_margin = if matches!(loser, Color::Black) { -64 } else { 64 };
        Outcome {
            black_margin,
            ..Outcome::new(position.discs(Color::Black).bits(), position.discs(Color::White).bits())
        }
    }

    /// The outcome with these discs and this official score for Black, unless no game could end so.
    #[cfg(feature = "serde")]
    pub(crate) fn from_counts([black_discs, white_discs]: [u8; 2], black_score: u8) -> Option<Outcome> {
        let board = u64::MAX.unbounded_shr(64_u32.checked_sub(black_discs.into())?);
        let played_out = Outcome::new(board, u64::MAX.unbounded_shl(64_u32.checked_sub(white_discs.into())?));
        let is_possible =
            black_discs + white_discs <= 64 && [0, 64, played_out.score(Color::Black)].contains(&black_score.into());
        is_possible.then(|| Outcome { black_margin: 2 * (black_score as i8 - 32), ..played_out })
    }

    /// The side with the higher score, or `None` for a draw.
    pub const fn winner(self) -> Option<Color> {
        match self.black_margin {
            1.. => Some(Color::Black),
            0 => None,
            ..0 => Some(Color::White),
        }
    }

    /// The discs that `color` has on the board.
    pub const fn discs(self, color: Color) -> u32 {
        match color {
            Color::Black => self.black_discs as u32,
            Color::White => self.white_discs as u32,
        }
    }

    /// The official score of `color`: empty squares go to the winner and are shared in a draw.
    pub const fn score(self, color: Color) -> u32 {
        (32 + self.margin(color) / 2) as u32
    }

    /// The official score of `color` less that of the other side, from -64 to 64.
    pub const fn margin(self, color: Color) -> i32 {
        match color {
            Color::Black => self.black_margin as i32,
            Color::White => -(self.black_margin as i32),
        }
    }
}

/// Writes `black wins 62-2` or `draw 32-32`, with Black's official score first.
impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.winner() {
            Some(winner) => write!(f, "{winner} wins")?,
            None => f.write_str("draw")?,
        }
        write!(f, " {}-{}", self.score(Color::Black), self.score(Color::White))
    }
}
