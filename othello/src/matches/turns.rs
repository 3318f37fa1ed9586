//! A game with players, and whose turn it is. The other files of this folder each add a part of `Match`.

use core::time::Duration;

use super::{
    Clocks, Daily, DealtOpening, Ending, Event, Events, Handicap, MatchError, MatchOptions, Passes, Player, SetUpError,
    TimeControl,
};
use crate::{
    board::{Bitboard, Color, Square},
    opponents::{Answer, Opponent, Request, TierError},
    rules::{Game, IllegalMove, Move, Outcome, Position},
};

/// What a [`Match`] is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Status {
    /// The person with this colour is to place a disc.
    PersonToMove(Color),
    /// The person with this colour is blocked and is to confirm the pass.
    PersonToPass(Color),
    /// The computer has this colour, and its [request](Match::request) is open.
    ComputerToMove(Color),
    /// The game is over. [`Match::ending`] says how.
    Over(Outcome),
}

/// A game in which each side is a person, a tier or a level: all that an app needs besides drawing.
///
/// It never allocates, and it thinks only when told to. `Display` writes it in the saved format and
/// `FromStr` reads it back.
///
/// ```
/// use othello::{Color, Event, Match, Square, Tier};
///
/// let mut game = Match::against(Tier::Club, Color::Black);
/// let events = game.play(Square::F5)?;
/// assert!(matches!(events[1], Event::Flipped { square: Square::E5, .. }));
/// game.play_computer()?;
/// game.take_back()?;
/// assert_eq!(game.move_count(), 0);
/// assert_eq!(game.to_string().parse(), Ok(game));
/// # Ok::<(), othello::MatchError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Match {
    /// Never rests where an automatic pass is due.
    pub(super) game: Game,
    pub(super) options: MatchOptions,
    pub(super) daily: Option<Daily>,
    /// There if the options have a time control.
    pub(super) clocks: Option<Clocks>,
    /// A resignation or a loss on time.
    pub(super) early_ending: Option<Ending>,
    /// Whether the time has been given since the board last changed. It is not saved.
    pub(super) is_ticked: bool,
}

impl Match {
    /// A match from the standard start, with the defaults of [`MatchOptions::new`].
    pub fn new(black: impl Into<Player>, white: impl Into<Player>) -> Match {
        Match::with_options(MatchOptions::new(black, white))
    }

    /// A match in which a person plays `color` against a tier or a level.
    pub fn against(opponent: impl Into<Opponent>, color: Color) -> Match {
        Match::with_options(MatchOptions::versus(opponent, color))
    }

    /// A match from the standard start, or from the options' handicap and dealt opening.
    pub fn with_options(options: MatchOptions) -> Match {
        Match::at(options.new_game(), options)
    }

    /// A match that carries on from `game`, which may have a set-up start, moves and undone moves.
    /// An automatic pass that is due is played at once.
    ///
    /// ```
    /// # use othello::{Color, Match, MatchOptions, Tier};
    /// let game = Match::from_game("f5d6c3".parse()?, MatchOptions::versus(Tier::Club, Color::White))?;
    /// assert_eq!(game.move_count(), 3);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the options have a handicap or a dealt opening, and `game` is neither new nor one that began with them.
    pub fn from_game(game: Game, options: MatchOptions) -> Result<Match, SetUpError> {
        Ok(Match::at(options.carry_on(game)?, options))
    }

    pub(super) fn at(game: Game, options: MatchOptions) -> Match {
        let mut new = Match { game, options, daily: None, clocks: None, early_ending: None, is_ticked: false };
        new.clocks = options.clock.map(|control| Clocks::new(control, new.move_count()));
        new.settle();
        new
    }

    /// A new match with the same players, rules, time control, handicap and dealt opening, and the
    /// next seed. For a daily game it is another try at the same day.
    #[must_use]
    pub fn rematch(&self) -> Match {
        let seed = self.seed().wrapping_add(u64::from(self.daily.is_none()));
        Match { daily: self.daily, ..Match::with_options(self.options.seed(seed)) }
    }

    /// The players, the seed and the house rules. They are fixed for the whole match.
    pub const fn options(&self) -> MatchOptions {
        self.options
    }

    /// The tier or level that plays `color`, or `None` for a person.
    pub const fn computer(&self, color: Color) -> Option<Opponent> {
        self.options.computers[color as usize]
    }

    /// The time control, if the match has clocks.
    pub const fn time_control(&self) -> Option<TimeControl> {
        self.options.clock
    }

    /// The corners that one side was given.
    pub const fn handicap(&self) -> Option<Handicap> {
        self.options.handicap
    }

    /// The first moves of the game, if they were dealt.
    pub const fn dealt_opening(&self) -> Option<DealtOpening> {
        self.options.dealt_opening
    }

    pub(super) fn dealt_count(&self) -> usize {
        self.dealt_opening().map_or(0, |opening| opening.moves().len())
    }

    /// The seed of the computer's moves.
    pub const fn seed(&self) -> u64 {
        self.options.seed
    }

    /// How a blocked person passes.
    pub const fn passes(&self) -> Passes {
        self.options.passes
    }

    /// Whether undo, redo and take back are available on the computer's turn.
    pub const fn undo_while_thinking(&self) -> bool {
        self.options.undo_while_thinking
    }

    /// The day's challenge, if this match came from [`Daily::start`].
    pub const fn daily(&self) -> Option<Daily> {
        self.daily
    }

    /// The moves so far, for a transcript or a review.
    pub const fn game(&self) -> &Game {
        &self.game
    }

    /// The position now.
    pub const fn position(&self) -> Position {
        self.game.position()
    }

    /// What the match is waiting for.
    ///
    /// ```
    /// # use othello::{Color, Match, Status, Tier};
    /// let game = Match::against(Tier::Club, Color::White);
    /// assert_eq!(game.status(), Status::ComputerToMove(Color::Black));
    /// ```
    pub fn status(&self) -> Status {
        let (position, turn) = (self.position(), self.position().turn());
        match (self.outcome(), self.computer(turn)) {
            (Some(outcome), _) => Status::Over(outcome),
            (None, Some(_)) => Status::ComputerToMove(turn),
            (None, None) if position.must_pass() => Status::PersonToPass(turn),
            (None, None) => Status::PersonToMove(turn),
        }
    }

    /// The squares that [`play`](Self::play) would take now: none on the computer's turn or in a pause.
    pub fn playable_mask(&self) -> Bitboard {
        match self.status() {
            Status::PersonToMove(_) if !self.is_paused() => self.position().legal_mask(),
            _ => Bitboard::EMPTY,
        }
    }

    /// How many discs `color` has on the board.
    pub const fn disc_count(&self, color: Color) -> u32 {
        self.position().discs(color).count()
    }

    /// How many discs of `color` can never be flipped again. No move lowers it.
    pub fn safe_count(&self, color: Color) -> u32 {
        self.position().safe_discs(color).count()
    }

    /// How many discs have been placed. Passes do not count.
    pub const fn move_count(&self) -> u32 {
        self.game.start().empty_mask().count() - self.position().empty_mask().count()
    }

    /// Where the last disc was placed.
    pub fn last_square(&self) -> Option<Square> {
        self.game.moves().iter().rev().find_map(|mv| mv.square())
    }

    /// Plays a person's move and forgets the undone ones.
    ///
    /// ```
    /// # use othello::{Color, Match, MatchError, Square, Tier};
    /// let mut game = Match::against(Tier::Club, Color::Black);
    /// game.play(Square::F5)?;
    /// assert_eq!(game.play(Square::D6), Err(MatchError::ComputersTurn));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the move is not legal, it is the computer's turn, the game is paused, or a timed match has had no
    /// [tick](Self::tick) since the last move.
    pub fn play(&mut self, mv: impl Into<Move>) -> Result<Events, MatchError> {
        self.check_in_play()?;
        if self.request().is_some() {
            return Err(MatchError::ComputersTurn);
        }
        let (before, mv) = (self.position(), mv.into());
        before.play(mv)?;
        self.spend_tick()?;
        self.game.play(mv)?;
        Ok(self.finish_move(before, mv))
    }

    /// For a server: checks that it is the turn of the person with `color`, [ticks](Self::tick) at `now`, and plays.
    /// If that side's time has run out, the game ends and the move is not played.
    ///
    /// ```
    /// # use core::time::Duration;
    /// # use othello::{Color, Match, MatchError, Player, Square};
    /// let (mut game, now) = (Match::new(Player::Person, Player::Person), Duration::from_secs(1_800_000_000));
    /// assert_eq!(game.play_as(Color::White, Square::F5, now), Err(MatchError::OutOfTurn(Color::White)));
    /// game.play_as(Color::Black, Square::F5, now)?;
    /// # Ok::<(), MatchError>(())
    /// ```
    ///
    /// # Errors
    /// If it is the other side's turn, and as for `tick` and [`play`](Self::play). The clocks are then as they were.
    pub fn play_as(&mut self, color: Color, mv: impl Into<Move>, now: Duration) -> Result<Events, MatchError> {
        match self.status() {
            Status::Over(_) => return Err(IllegalMove::GameOver.into()),
            _ if self.position().turn() != color => return Err(MatchError::OutOfTurn(color)),
            Status::ComputerToMove(_) => return Err(MatchError::ComputersTurn),
            Status::PersonToMove(_) | Status::PersonToPass(_) => {}
        }
        let mut played = self.clone();
        let loss_on_time = played.tick(now)?;
        let events = if loss_on_time.is_empty() { played.play(mv)? } else { loss_on_time };
        *self = played;
        Ok(events)
    }

    /// The thinking to be done, if it is the computer's turn.
    pub fn request(&self) -> Option<Request> {
        let Status::ComputerToMove(color) = self.status() else { return None };
        Some(Request::with_opponent(self.position(), self.computer(color)?, self.seed()))
    }

    /// Plays the computer's answer. If that is the move to redo, the later undone moves are kept.
    ///
    /// ```
    /// # use othello::{Color, Match, MatchError, Tier};
    /// let mut game = Match::against(Tier::Club, Color::White);
    /// let answer = game.request().expect("the computer has Black").answer()?;
    /// game.accept(answer)?;
    /// assert_eq!(game.accept(answer), Err(MatchError::StaleAnswer));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If its request is not the one that is open now, its move is not legal, the game is paused, or a timed
    /// match has had no [tick](Self::tick) since the last move. A daily game also refuses any move but the day's reply.
    pub fn accept(&mut self, answer: Answer) -> Result<Events, MatchError> {
        if self.request() != Some(answer.request()) {
            return Err(MatchError::StaleAnswer);
        }
        if self.daily.is_some() && answer != answer.request().answer()? {
            return Err(MatchError::WrongReply);
        }
        self.follow(answer.chosen_move())
    }

    /// Thinks on this thread and plays the computer's move. A timed match refuses this, since no [tick](Self::tick)
    /// could follow the thinking: there, use [`request`](Self::request), `tick` and [`accept`](Self::accept).
    ///
    /// ```
    /// # use othello::{Match, Tier};
    /// let mut game = Match::new(Tier::Beginner, Tier::Casual);
    /// while game.outcome().is_none() {
    ///     game.play_computer()?;
    /// }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If it is not the computer's turn, the match has clocks, or the computer gives no move.
    pub fn play_computer(&mut self) -> Result<Events, MatchError> {
        match self.request() {
            Some(_) if self.clocks.is_some() => Err(MatchError::UntimedThinking),
            Some(request) => self.follow(request.answer()?.chosen_move()),
            None if self.outcome().is_some() => Err(IllegalMove::GameOver.into()),
            None => Err(MatchError::PersonsTurn),
        }
    }

    /// The move of [`review::hint`](crate::review::hint) for the side to move, found on this thread. A build
    /// without the weights gives Club's move.
    ///
    /// ```
    /// # use othello::{Color, Match, Tier};
    /// let mut game = Match::against(Tier::Club, Color::Black);
    /// game.play(game.hint()?)?;
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the game is over, or memory runs out.
    pub fn hint(&self) -> Result<Move, TierError> {
        if self.early_ending.is_some() {
            return Err(TierError::GameOver);
        }
        #[cfg(feature = "weights")]
        return crate::review::hint(self.position(), Default::default()).map(|hint| hint.best());
        #[cfg(not(feature = "weights"))]
        crate::opponents::Tier::Club.choose(self.position(), self.seed())
    }

    /// Asks what a tier or a level would play for the side to move.
    pub fn hint_request(&self, opponent: impl Into<Opponent>) -> Request {
        Request::with_opponent(self.position(), opponent, self.seed())
    }

    /// Plays a move, by redoing it if it is the next undone one.
    pub(super) fn follow(&mut self, mv: Move) -> Result<Events, MatchError> {
        self.check_in_play()?;
        let before = self.position();
        before.play(mv)?;
        self.spend_tick()?;
        self.redo_or_play(mv)?;
        Ok(self.finish_move(before, mv))
    }

    /// Refuses any change to the board after an early ending and in a pause.
    pub(super) fn check_in_play(&self) -> Result<(), MatchError> {
        if self.early_ending.is_some() {
            return Err(IllegalMove::GameOver.into());
        }
        if self.is_paused() { Err(MatchError::Paused) } else { Ok(()) }
    }

    fn finish_move(&mut self, before: Position, mv: Move) -> Events {
        self.add_increment(before.turn());
        Events::of_move(before, mv).followed_by(self.settle())
    }

    fn redo_or_play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        if self.game.undone_moves().first() == Some(&mv) {
            self.game.redo();
            return Ok(());
        }
        self.game.play(mv).map(drop)
    }

    /// Plays an automatic pass if one is due, and returns the pass or the end.
    fn settle(&mut self) -> Option<Event> {
        let position = self.position();
        if self.is_skipped(position) {
            return self.redo_or_play(Move::Pass).ok().map(|()| Event::Passed(position.turn()));
        }
        position.outcome().map(Event::Ended)
    }

    /// Whether the mover in `position` passes without being asked.
    pub(super) fn is_skipped(&self, position: Position) -> bool {
        position.must_pass() && (self.passes() == Passes::Automatic || self.computer(position.turn()).is_some())
    }
}

/// Two matches are equal when all that is saved of them is, undone moves included.
impl PartialEq for Match {
    fn eq(&self, other: &Match) -> bool {
        (&self.game, self.game.undone_moves(), self.options, self.daily, self.clocks, self.early_ending)
            == (&other.game, other.game.undone_moves(), other.options, other.daily, other.clocks, other.early_ending)
    }
}

impl Eq for Match {}
