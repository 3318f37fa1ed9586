use core::{fmt, str::FromStr};

use super::typed::to_plain;
use crate::{
    board::Color,
    rules::{Game, Outcome},
};

/// Margins are kept in thousandths of a disc, as GGF writes them.
const UNIT: i32 = 1000;

/// The result that a file states. After a resignation, a loss on time or komi it is not the
/// board's, which is in [`Position::outcome`](crate::Position::outcome).
///
/// Displays and parses as `34-30` with Black first, as a margin such as `W+22.87`, or as `B+` or
/// `W+` where only the winner is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct GameResult(Stated);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Stated {
    Discs(u8, u8),
    /// One that no official score has: odd, fractional or beyond 64.
    Margin(i32),
    Winner(Color),
}

impl GameResult {
    /// A draw, which is scored 32-32.
    pub const DRAW: GameResult = GameResult(Stated::Discs(32, 32));

    /// A score, or `None` if it has more than 64 discs.
    pub const fn from_discs(black: u32, white: u32) -> Option<GameResult> {
        if black.saturating_add(white) <= 64 { Some(GameResult(Stated::Discs(black as u8, white as u8))) } else { None }
    }

    /// A win by an unknown margin.
    pub const fn win(winner: Color) -> GameResult {
        GameResult(Stated::Winner(winner))
    }

    /// The winner, or `None` for a draw.
    pub fn winner(self) -> Option<Color> {
        match (self.0, self.thousandths()) {
            (Stated::Winner(winner), _) => Some(winner),
            (_, Some(1..)) => Some(Color::Black),
            (_, Some(..=-1)) => Some(Color::White),
            _ => None,
        }
    }

    /// The discs that `color` won by, negative for a loss, unless only the winner is known.
    pub fn margin(self, color: Color) -> Option<f64> {
        let for_black = self.thousandths()?;
        Some(f64::from(if color == Color::Black { for_black } else { -for_black }) / f64::from(UNIT))
    }

    /// The score of `color`, if the result gives one.
    pub const fn discs(self, color: Color) -> Option<u32> {
        match (self.0, color) {
            (Stated::Discs(discs, _), Color::Black) | (Stated::Discs(_, discs), Color::White) => Some(discs as u32),
            _ => None,
        }
    }

    const fn thousandths(self) -> Option<i32> {
        match self.0 {
            Stated::Discs(black, white) => Some((black as i32 - white as i32) * UNIT),
            Stated::Margin(margin) => Some(margin),
            Stated::Winner(_) => None,
        }
    }

    /// Two numbers with Black's first: discs, or points such as 1-0 and ½-½.
    pub(super) fn from_pair(black: f64, white: f64) -> Option<GameResult> {
        match black + white {
            1.0 | 2.0 if black == white => Some(GameResult::DRAW),
            1.0 | 2.0 => Some(GameResult::win(if black > white { Color::Black } else { Color::White })),
            3.0.. if black % 1.0 == 0.0 && white % 1.0 == 0.0 => GameResult::from_discs(black as u32, white as u32),
            _ => None,
        }
    }

    /// The discs on the board, without the empty squares.
    pub(super) const fn counted(outcome: Outcome) -> GameResult {
        GameResult(Stated::Discs(outcome.discs(Color::Black) as u8, outcome.discs(Color::White) as u8))
    }

    /// Reads Black's margin, such as `-22.87`.
    pub(super) fn from_margin(text: &str) -> Option<GameResult> {
        let discs = text.replace(',', ".").parse::<f64>().ok().filter(|discs| (-1000.0..=1000.0).contains(discs))?;
        let margin = (discs * f64::from(UNIT) + if discs < 0.0 { -0.5 } else { 0.5 }) as i32;
        let is_official = margin % (2 * UNIT) == 0 && margin.abs() <= 64 * UNIT;
        let black = 32 + margin / (2 * UNIT);
        Some(GameResult(if is_official {
            Stated::Discs(black as u8, 64 - black as u8)
        } else {
            Stated::Margin(margin)
        }))
    }

    /// Some programs give the margin of the discs on the board, without the empty squares. This
    /// turns such a margin into those counts.
    pub(super) fn fitted_to(self, game: &Game) -> GameResult {
        let Some(outcome) = game.position().outcome() else { return self };
        let counted = GameResult::counted(outcome);
        if self != outcome.into() && self.thousandths() == counted.thousandths() { counted } else { self }
    }
}

/// The official score, with the empty squares given to the winner.
impl From<Outcome> for GameResult {
    fn from(outcome: Outcome) -> GameResult {
        GameResult(Stated::Discs(outcome.score(Color::Black) as u8, outcome.score(Color::White) as u8))
    }
}

impl fmt::Display for GameResult {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Stated::Discs(black, white) = self.0 {
            return write!(f, "{black}-{white}");
        }
        let winner = self.winner().unwrap_or(Color::Black);
        f.write_str(if winner == Color::Black { "B+" } else { "W+" })?;
        self.margin(winner).map_or(Ok(()), |margin| write!(f, "{margin}"))
    }
}

/// The text is not a result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error("expected a result such as 34-30, B+4, W+ or draw")]
#[non_exhaustive]
pub struct ParseResultError;

/// Also reads `black`, `white`, `draw`, and `1-0`, `0-1` and `1/2-1/2` with Black first.
impl FromStr for GameResult {
    type Err = ParseResultError;

    fn from_str(text: &str) -> Result<GameResult, ParseResultError> {
        let text = to_plain(text).to_ascii_lowercase().replace(' ', "");
        let unsigned = |margin: &&str| margin.starts_with(|c: char| c.is_ascii_digit());
        let result = match text.as_str() {
            "b+" | "b" | "black" | "blackwins" => Some(GameResult::win(Color::Black)),
            "w+" | "w" | "white" | "whitewins" => Some(GameResult::win(Color::White)),
            "1/2-1/2" | "½-½" | "draw" | "tie" => Some(GameResult::DRAW),
            _ => match text.split_once(['+', '-', ':']) {
                Some(("b", margin)) => Some(margin).filter(unsigned).and_then(GameResult::from_margin),
                Some(("w", margin)) => GameResult::from_margin(&["-", margin].concat()),
                Some((black, white)) => {
                    let counts = black.parse::<u8>().ok().zip(white.parse::<u8>().ok());
                    counts.and_then(|(black, white)| GameResult::from_pair(black.into(), white.into()))
                }
                None => None,
            },
        };
        result.ok_or(ParseResultError)
    }
}
