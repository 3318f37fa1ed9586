//! Starts other than the standard one: handicaps and dealt openings.

use core::fmt;

use crate::{
    board::{
        Bitboard, Color, Square, Symmetry,
        masks::{CORNERS, neighbours},
    },
    dice::Dice,
    rules::{Game, Move, Position},
};

/// Random games of eight moves that the evaluation of release 0.1.0 scores within 2 discs at depth 12, one
/// transcript to a line. What a seed deals depends on it, so it must never change.
const OPENINGS: &str = include_str!("dealt_openings.txt");
/// The ways to turn or mirror the board that leave the standard start as it is.
const START_SYMMETRIES: [Symmetry; 4] =
    [Symmetry::Identity, Symmetry::Rotate180, Symmetry::FlipDiagonal, Symmetry::FlipAntiDiagonal];
const HANDICAP_CORNERS: [Square; 4] = [Square::A1, Square::H8, Square::H1, Square::A8];

/// Why a match cannot be set up so.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum SetUpError {
    /// The number of corners is out of range.
    #[error("a handicap is from 1 to 4 corners")]
    Corners,
    /// A side's time is out of range.
    #[error("the time on a clock must be from a millisecond to a year")]
    Time,
    /// The increment is out of range.
    #[error("the increment can be at most a year")]
    Increment,
    /// The game to carry on from began in another way.
    #[error("the game does not begin with the handicap or the dealt opening")]
    OtherStart,
}

/// Corners that one side holds from the start: a1, then h8, h1 and a8. Black still moves first.
///
/// ```
/// use othello::{Color, Handicap, Square};
///
/// let start = Handicap::new(Color::Black, 2)?.start();
/// assert_eq!(start.color_at(Square::H8), Some(Color::Black));
/// # Ok::<(), othello::SetUpError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Handicap {
    color: Color,
    corners: u8,
}

impl Handicap {
    /// Gives `color` this many corners.
    ///
    /// # Errors
    /// Unless that is from 1 to 4.
    pub const fn new(color: Color, corners: u32) -> Result<Handicap, SetUpError> {
        if matches!(corners, 1..=4) { Ok(Handicap { color, corners: corners as u8 }) } else { Err(SetUpError::Corners) }
    }

    /// The side that gets the corners.
    pub const fn color(self) -> Color {
        self.color
    }

    /// How many it gets.
    pub const fn corners(self) -> u32 {
        self.corners as u32
    }

    /// The standard start with those corners.
    pub fn start(self) -> Position {
        let mut discs = Color::ALL.map(|color| Position::START.discs(color).bits());
        discs[self.color as usize] |=
            HANDICAP_CORNERS[..self.corners.into()].iter().map(|corner| corner.bit()).sum::<u64>();
        let [black, white] = discs.map(Bitboard::new);
        Position::from_discs(black, white, Color::Black).expect("the corners of the standard start are empty")
    }
}

/// Writes `black 2`.
impl fmt::Display for Handicap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.color, self.corners)
    }
}

/// Eight random moves that leave the game about level, as in XOT. A seed deals the same opening on
/// every platform and in every release.
///
/// ```
/// use othello::{DealtOpening, Match, MatchOptions, Player};
///
/// let options = MatchOptions::new(Player::Person, Player::Person).dealt_opening(DealtOpening::new(7));
/// let game = Match::with_options(options);
/// assert_eq!(game.move_count(), 8);
/// assert!(!game.can_undo());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DealtOpening([Move; DealtOpening::MOVES]);

impl DealtOpening {
    pub(super) const MOVES: usize = 8;
    pub(crate) const COUNT: u32 = 2000;

    /// The opening that this seed deals.
    pub fn new(seed: u64) -> DealtOpening {
        let mut dice = Dice::new(seed);
        let line = OPENINGS.lines().nth(dice.roll(DealtOpening::COUNT) as usize);
        let listed = line.and_then(|line| DealtOpening::first_of(&line.parse().ok()?));
        let view = START_SYMMETRIES[dice.roll(4) as usize];
        DealtOpening(listed.expect("every listed opening can be dealt").0.map(|mv| mv.transform(view)))
    }

    /// The first moves of a game from the standard start or a handicap, if they could have been
    /// dealt. None may touch a corner, so that they play alike under every handicap.
    pub(super) fn first_of(game: &Game) -> Option<DealtOpening> {
        let is_clear =
            |mv: &Move| mv.square().is_some_and(|square| square.bit() & (CORNERS | neighbours(CORNERS)) == 0);
        game.moves().first_chunk().filter(|moves| moves.iter().all(is_clear)).copied().map(DealtOpening)
    }

    /// The moves, none of which is a pass.
    pub const fn moves(&self) -> &[Move] {
        &self.0
    }
}

/// Writes the moves as a transcript.
impl fmt::Display for DealtOpening {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|mv| write!(f, "{mv}"))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn the_list_holds_distinct_openings_that_can_be_dealt() {
        let games: Vec<Game> = OPENINGS.lines().map(|line| line.parse().unwrap()).collect();
        assert!(games.iter().all(|game| game.moves().len() == 8 && DealtOpening::first_of(game).is_some()));
        assert!(games.iter().all(|game| !game.position().legal_mask().is_empty()));
        let positions: HashSet<Position> = games.iter().map(|game| game.position().canonical()).collect();
        assert_eq!([games.len(), positions.len()], [DealtOpening::COUNT as usize; 2]);
    }
}
