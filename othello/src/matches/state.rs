//! What an app draws of a match.

use core::time::Duration;

use super::{Ending, Handicap, Match, Passes, Status, TimeControl};
use crate::{
    board::{Bitboard, Color, Square},
    date::Date,
    openings::Opening,
    opponents::{Opponent, Verdict},
    rules::{Game, Outcome},
};

/// A [`Match`] at one moment: all that an app draws. It has the same JSON in every language.
///
/// ```
/// use othello::{Color, Level, Match};
///
/// let state = Match::against(Level::new(7)?, Color::Black).state();
/// assert_eq!((state.playable.count(), state.white.computer), (4, Some(Level::new(7)?.into())));
/// # Ok::<(), othello::LevelError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MatchState {
    /// What the match is waiting for.
    pub status: Status,
    /// The start, the moves so far and the position now.
    pub game: Game,
    /// The squares that a person could play now: none on the computer's turn or in a pause.
    pub playable: Bitboard,
    /// Black's player, discs and clock.
    pub black: SideState,
    /// White's.
    pub white: SideState,
    /// The last named opening that the game has reached.
    pub opening: Option<Opening>,
    /// How many discs have been placed.
    pub move_count: u32,
    /// Where the last one was placed.
    pub last_square: Option<Square>,
    /// The result, once the game is over. A resignation or a loss on time is scored 64-0.
    pub outcome: Option<Outcome>,
    /// How the game ended.
    pub ending: Option<Ending>,
    /// The person's colour in a game against the computer.
    pub person: Option<Color>,
    /// That person's result.
    pub verdict: Option<Verdict>,
    /// That person's [points](Match::score).
    pub score: u32,
    /// Whether [`Match::undo`] is available.
    pub can_undo: bool,
    /// Whether [`Match::redo`] is available.
    pub can_redo: bool,
    /// Whether [`Match::take_back`] is available.
    pub can_take_back: bool,
    /// Whether the clocks are paused.
    pub paused: bool,
    /// The seed of the computer's moves.
    pub seed: u64,
    /// How a blocked person passes.
    pub passes: Passes,
    /// Whether undo is available on the computer's turn.
    pub undo_while_thinking: bool,
    /// The time control, if the match has clocks.
    pub clock: Option<TimeControl>,
    /// The corners that one side was given.
    pub handicap: Option<Handicap>,
    /// How many of the first moves were dealt.
    pub dealt_moves: usize,
    /// The date of a daily game.
    pub daily: Option<Date>,
}

/// One colour's part in a [`MatchState`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct SideState {
    /// The tier or level that plays it, or `None` for a person.
    pub computer: Option<Opponent>,
    /// Its discs on the board.
    pub discs: u32,
    /// How many of them can never be flipped again.
    pub safe_discs: u32,
    /// What its clock showed at the last tick.
    pub time_left: Option<Duration>,
}

impl Match {
    /// All that an app draws.
    pub fn state(&self) -> MatchState {
        let [black, white] = Color::ALL.map(|color| SideState {
            computer: self.computer(color),
            discs: self.disc_count(color),
            safe_discs: self.safe_count(color),
            time_left: self.time_left(color),
        });
        MatchState {
            status: self.status(),
            game: self.game.clone(),
            playable: self.playable_mask(),
            black,
            white,
            opening: Opening::of(&self.game),
            move_count: self.move_count(),
            last_square: self.last_square(),
            outcome: self.outcome(),
            ending: self.ending(),
            person: self.person(),
            verdict: self.verdict(),
            score: self.score(),
            can_undo: self.can_undo(),
            can_redo: self.can_redo(),
            can_take_back: self.can_take_back(),
            paused: self.is_paused(),
            seed: self.seed(),
            passes: self.passes(),
            undo_while_thinking: self.undo_while_thinking(),
            clock: self.time_control(),
            handicap: self.handicap(),
            dealt_moves: self.dealt_count(),
            daily: self.daily.map(|daily| daily.date()),
        }
    }
}
