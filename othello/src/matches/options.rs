//! Who plays a match, and by which house rules.

use super::{DealtOpening, Handicap, SetUpError, TimeControl};
use crate::{
    board::Color,
    opponents::{Level, Opponent, Tier},
    rules::{Game, Position},
};

/// Who plays one side of a match. A tier, a level and an `Option<Opponent>` convert into it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Player {
    /// Moves come from [`Match::play`](super::Match::play).
    Person,
    /// Moves come from this tier or level.
    Computer(Opponent),
}

impl From<Option<Opponent>> for Player {
    fn from(computer: Option<Opponent>) -> Player {
        computer.map_or(Player::Person, Player::Computer)
    }
}

impl From<Opponent> for Player {
    fn from(opponent: Opponent) -> Player {
        Player::Computer(opponent)
    }
}

impl From<Tier> for Player {
    fn from(tier: Tier) -> Player {
        Player::Computer(tier.into())
    }
}

impl From<Level> for Player {
    fn from(level: Level) -> Player {
        Player::Computer(level.into())
    }
}

/// What happens when a person is blocked. A blocked computer always passes at once.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Passes {
    /// The turn is skipped, and the move that blocked it reports the pass.
    #[default]
    Automatic,
    /// The match waits until the person plays [`Move::Pass`](crate::Move::Pass).
    Confirmed,
}

/// How to set up a [`Match`](super::Match).
///
/// ```
/// use othello::{Match, MatchOptions, Passes, Player, Tier};
///
/// let options = MatchOptions::new(Tier::Casual, Player::Person).seed(7).passes(Passes::Confirmed);
/// assert_eq!(Match::with_options(options).seed(), 7);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct MatchOptions {
    /// By colour; `None` is a person.
    pub(super) computers: [Option<Opponent>; 2],
    pub(super) seed: u64,
    pub(super) passes: Passes,
    pub(super) undo_while_thinking: bool,
    pub(super) clock: Option<TimeControl>,
    pub(super) handicap: Option<Handicap>,
    pub(super) dealt_opening: Option<DealtOpening>,
}

impl MatchOptions {
    /// These players, seed 0, automatic passes, undo at any time, no clocks and the standard start.
    pub fn new(black: impl Into<Player>, white: impl Into<Player>) -> MatchOptions {
        MatchOptions {
            computers: [black.into(), white.into()].map(|player| match player {
                Player::Person => None,
                Player::Computer(opponent) => Some(opponent),
            }),
            seed: 0,
            passes: Passes::Automatic,
            undo_while_thinking: true,
            clock: None,
            handicap: None,
            dealt_opening: None,
        }
    }

    /// A person who plays `color` against a tier or a level.
    ///
    /// ```
    /// # use othello::{Color, Level, Match, MatchOptions};
    /// let level = Level::new(7)?;
    /// let game = Match::with_options(MatchOptions::versus(level, Color::Black));
    /// assert_eq!(game.computer(Color::White), Some(level.into()));
    /// # Ok::<(), othello::LevelError>(())
    /// ```
    pub fn versus(opponent: impl Into<Opponent>, color: Color) -> MatchOptions {
        MatchOptions::new(Player::Person, Player::Person).computer(!color, opponent)
    }

    /// Has a tier or a level play `color`.
    pub fn computer(mut self, color: Color, opponent: impl Into<Opponent>) -> MatchOptions {
        self.computers[color as usize] = Some(opponent.into());
        self
    }

    /// The same seed gives the same replies to the same moves. Pass a random one for variety.
    pub const fn seed(self, seed: u64) -> MatchOptions {
        MatchOptions { seed, ..self }
    }

    /// Whether a blocked person passes automatically or confirms it.
    pub const fn passes(self, passes: Passes) -> MatchOptions {
        MatchOptions { passes, ..self }
    }

    /// With `false`, undo, redo and take back are unavailable on the computer's turn.
    pub const fn undo_while_thinking(self, undo_while_thinking: bool) -> MatchOptions {
        MatchOptions { undo_while_thinking, ..self }
    }

    /// Gives each side a clock, which [`Match::tick`](super::Match::tick) runs.
    pub const fn clock(self, control: TimeControl) -> MatchOptions {
        MatchOptions { clock: Some(control), ..self }
    }

    /// Gives one side corners at the start.
    pub const fn handicap(self, handicap: Handicap) -> MatchOptions {
        MatchOptions { handicap: Some(handicap), ..self }
    }

    /// The side that gets a handicap for which none is named: the person against the computer, and otherwise Black.
    pub fn handicap_side(self) -> Color {
        self.person().unwrap_or(Color::Black)
    }

    /// Begins with these moves, which cannot be taken back.
    pub const fn dealt_opening(self, opening: DealtOpening) -> MatchOptions {
        MatchOptions { dealt_opening: Some(opening), ..self }
    }

    pub(super) fn person(self) -> Option<Color> {
        match self.computers {
            [None, Some(_)] => Some(Color::Black),
            [Some(_), None] => Some(Color::White),
            _ => None,
        }
    }

    pub(super) fn start(self) -> Position {
        self.handicap.map_or(Position::START, Handicap::start)
    }

    /// The game before any player has moved.
    pub(super) fn new_game(self) -> Game {
        let mut game = Game::from_position(self.start());
        for &mv in self.dealt_opening.iter().flat_map(DealtOpening::moves) {
            game.play(mv).expect("a dealt opening is legal under every handicap");
        }
        game
    }

    /// The game to carry on from: `game` itself, or in place of a new one, the handicap and the dealt opening.
    pub(super) fn carry_on(self, game: Game) -> Result<Game, SetUpError> {
        let is_standard = self.handicap.is_none() && self.dealt_opening.is_none();
        if is_standard || (game.start() == self.start() && game.moves().starts_with(self.new_game().moves())) {
            return Ok(game);
        }
        if game == Game::new() { Ok(self.new_game()) } else { Err(SetUpError::OtherStart) }
    }
}
