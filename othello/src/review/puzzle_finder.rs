//! Where puzzles come from: any games, or the engine's own.

use alloc::{collections::BTreeSet, vec::Vec};
use core::ops::RangeInclusive;

use super::{Puzzle, PuzzleError, puzzle::Prover};
use crate::{
    board::Bitboard,
    date::Date,
    opponents::Tier,
    rules::{Game, Position},
};

const DAILY_EMPTIES: RangeInclusive<u32> = 6..=12;
/// Odd and large, so that the games tried for one seed are not those of its neighbours.
const SEED_STEP: u64 = 0x9e37_79b9_7f4a_7c15;

/// Finds the puzzles of games.
///
/// ```
/// use othello::review::PuzzleFinder;
///
/// let game = "f5d6c3d3c4f4f6f3e6e7d7c5b6d8c6c7d2b5a5a6a7g5e3b4c8g6g4c2e8d1f7e2g3h4f1e1f2g1b1f8\
///             g8b3h3b2h5b7a3a4a1a2c1h2h1g2b8a8g7h8h7h6".parse()?;
/// let mut finder = PuzzleFinder::new(8..=12)?;
/// assert!(finder.in_game(&game).is_empty(), "both sides kept the draw");
/// assert!((8..=12).contains(&finder.by_seed(7).position().empty_mask().count()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct PuzzleFinder {
    prover: Prover,
    empties: RangeInclusive<u32>,
    /// The mover's and the opponent's discs in each puzzle that games have given.
    seen: BTreeSet<[Bitboard; 2]>,
}

impl PuzzleFinder {
    /// The empty squares of a puzzle that a club player can work out.
    pub const USUAL_EMPTIES: RangeInclusive<u32> = 8..=14;

    /// A finder of puzzles with these numbers of empty squares.
    ///
    /// # Errors
    /// If the range is empty, or reaches outside [`Puzzle::EMPTIES`].
    pub fn new(empties: RangeInclusive<u32>) -> Result<PuzzleFinder, PuzzleError> {
        let is_allowed = [empties.start(), empties.end()].into_iter().all(|end| Puzzle::EMPTIES.contains(end));
        if is_allowed && *empties.end() > Puzzle::PROVEN_FROM && !cfg!(feature = "weights") {
            return Err(PuzzleError::NeedsWeights);
        }
        (is_allowed && !empties.is_empty()).then(|| PuzzleFinder::of(empties)).ok_or(PuzzleError::Empties)
    }

    fn of(empties: RangeInclusive<u32>) -> PuzzleFinder {
        PuzzleFinder { prover: Prover::new(*empties.end()), empties, seen: BTreeSet::new() }
    }

    /// The puzzles among a game's positions, its last included, in the order of play. One that an
    /// earlier game has given, or its mirror image, is left out.
    pub fn in_game(&mut self, game: &Game) -> Vec<Puzzle> {
        let positions = game.history().map(|(position, _)| position).chain([game.position()]);
        let wanted = positions.filter(|position| self.empties.contains(&position.empty_mask().count()));
        let is_new = |puzzle: &Puzzle| {
            let position = puzzle.position().canonical();
            self.seen.insert([position.turn(), !position.turn()].map(|color| position.discs(color)))
        };
        wanted.filter_map(|position| self.prover.puzzle(position).ok()).filter(is_new).collect()
    }

    /// A puzzle from a game of Club against itself. It depends only on the seed and the range of
    /// empty squares, on every platform. An ending is also the same in every release.
    pub fn by_seed(&mut self, mut seed: u64) -> Puzzle {
        let empties = self.empties.start() + (seed % self.empties.clone().count() as u64) as u32;
        loop {
            let mut position = Position::START;
            while let Ok(mv) = Tier::Club.choose(position, seed)
                && (position.empty_mask().count() > empties || mv.is_pass())
            {
                position = position.play_unchecked(mv);
            }
            if position.empty_mask().count() == empties
                && let Ok(puzzle) = self.prover.puzzle(position)
            {
                return puzzle;
            }
            seed = seed.wrapping_add(SEED_STEP);
        }
    }
}

impl Puzzle {
    /// The puzzle of a day, the same for everyone. It has 6 empty squares on a Monday, and one more
    /// each day up to Sunday.
    pub fn daily(date: Date) -> Puzzle {
        PuzzleFinder::of(DAILY_EMPTIES).by_seed(date.day_number() as u64)
    }
}
