//! A game with players. Undo is in `undoing`, time in `clocks`, the end in `ending`, points in
//! `scoring`, and the text form in `saving`.

use super::{
    Answer, Clocks, Daily, DealtOpening, Ending, Event, Events, Handicap, MatchError, MatchOptions, Opponent, Passes,
    Player, Request, Tier, TierError, TimeControl,
};
use crate::{
    board::{Bitboard, Color, Square},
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
}

impl Match {
    /// A match from the standard start, with the defaults of [`MatchOptions::new`].
    pub fn new(black: impl Into<Player>, white: impl Into<Player>) -> Match {
        Match::with_options(MatchOptions::new(black, white))
    }

    /// A match in which a person plays `color` against `tier`.
    pub fn against(tier: Tier, color: Color) -> Match {
        Match::with_options(MatchOptions::against(tier, color))
    }

    /// A match from the standard start, or from the options' handicap and dealt opening.
    pub fn with_options(options: MatchOptions) -> Match {
        Match::from_game(Game::new(), options)
    }

    /// A match that carries on from `game`, which may have a set-up start, moves and undone moves.
    /// An automatic pass that is due is played at once. The options lose their handicap and dealt
    /// opening if the game [began in another way](MatchOptions::check_start).
    ///
    /// ```
    /// # use othello::{Color, Match, MatchOptions, Tier};
    /// let game = Match::from_game("f5d6c3".parse()?, MatchOptions::against(Tier::Club, Color::White));
    /// assert_eq!(game.move_count(), 3);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn from_game(game: Game, options: MatchOptions) -> Match {
        let (game, options) = match options.check_start(&game) {
            Ok(()) if game == Game::new() && options.new_game() != game => (options.new_game(), options),
            Ok(()) => (game, options),
            Err(_) => (game, MatchOptions { handicap: None, dealt_opening: None, ..options }),
        };
        let mut new = Match { game, options, daily: None, clocks: None, early_ending: None };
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

    /// Who plays `color`. A level shows as its [nearest tier](Opponent::nearest_tier).
    pub const fn player(&self, color: Color) -> Player {
        match self.computer(color) {
            Some(opponent) => Player::Computer(opponent.nearest_tier()),
            None => Player::Person,
        }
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
        match (self.outcome(), self.player(turn)) {
            (Some(outcome), _) => Status::Over(outcome),
            (None, Player::Computer(_)) => Status::ComputerToMove(turn),
            (None, Player::Person) if position.must_pass() => Status::PersonToPass(turn),
            (None, Player::Person) => Status::PersonToMove(turn),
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
    /// If the move is not legal, it is the computer's turn, or the game is paused.
    pub fn play(&mut self, mv: impl Into<Move>) -> Result<Events, MatchError> {
        self.check_in_play()?;
        if self.request().is_some() {
            return Err(MatchError::ComputersTurn);
        }
        let (before, mv) = (self.position(), mv.into());
        self.game.play(mv)?;
        Ok(self.finish_move(before, mv))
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
    /// If its request is not the one that is open now, its move is not legal, or the game is paused.
    /// A daily game also refuses any move but the day's reply.
    pub fn accept(&mut self, answer: Answer) -> Result<Events, MatchError> {
        if self.request() != Some(answer.request()) {
            return Err(MatchError::StaleAnswer);
        }
        if self.daily.is_some() && answer != answer.request().answer()? {
            return Err(MatchError::WrongReply);
        }
        self.follow(answer.chosen_move())
    }

    /// Thinks on this thread and plays the computer's move. No [tick](Self::tick) comes between the
    /// two, so with clocks use [`request`](Self::request) and [`accept`](Self::accept) instead.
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
    /// If it is not the computer's turn, the game is paused, or the computer gives no move.
    pub fn play_computer(&mut self) -> Result<Events, MatchError> {
        match self.request() {
            Some(request) => self.follow(request.answer()?.chosen_move()),
            None if self.outcome().is_some() => Err(IllegalMove::GameOver.into()),
            None => Err(MatchError::PersonsTurn),
        }
    }

    /// A good move for the side to move, found on this thread: Master's, or Club's in a build
    /// without the weights.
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
        let tier = if Tier::Master.is_available() { Tier::Master } else { Tier::Club };
        self.hint_request(tier).answer().map(Answer::chosen_move)
    }

    /// A hint from `tier`, as a request that can be answered in the background.
    pub const fn hint_request(&self, tier: Tier) -> Request {
        Request::new(self.position(), tier, self.seed())
    }

    /// Plays a move, by redoing it if it is the next undone one.
    pub(super) fn follow(&mut self, mv: Move) -> Result<Events, MatchError> {
        self.check_in_play()?;
        let before = self.position();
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
        position.must_pass() && (self.passes() == Passes::Automatic || self.player(position.turn()) != Player::Person)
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
