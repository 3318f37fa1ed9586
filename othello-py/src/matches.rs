use std::path::PathBuf;

use othello::{
    Answer, Color, DailyResult, DailyStanding, Date, Ending, Events, Game, IllegalMove, Match, MatchOptions, Move,
    Opponent, Outcome, Passes, Request, Status, Verdict,
};
use pyo3::prelude::*;

use crate::{
    arguments,
    arguments::date_or_today,
    classes::{PyDaily, PyGame, PyPosition, PyRecord},
    convert::{self, Native, Object},
    errors::{self, Raise},
    game::game_repr,
    json, review,
    set_up::{self, SetUp},
    streak::PyStreak,
    thinking,
};

/// A game in which each side is a `Tier`, a `Level` or None for a person: all that an app needs besides drawing.
///
/// It carries on from `game` if one is given. The same seed gives the same replies to the same
/// moves. A refusal raises `IllegalMoveError` or `MatchError` and changes nothing.
///
/// `time` gives each side that many seconds, and `increment` more with each move; `tick` runs the
/// clocks. `handicap` gives 1 to 4 corners to `handicap_for`, by default the person, or else Black.
/// `deal` begins with eight random moves that leave the game level: True picks them by `seed`, and
/// an int is a seed of their own.
///
/// >>> match = Match.against(Tier.CLUB, BLACK)
/// >>> match.play("f5")[1]
/// Flipped(color=Color.BLACK, square=Move('e5'), run=0, distance=1)
/// >>> events = match.play_computer()
/// >>> match.take_back()
/// >>> Match.from_text(match.to_text()) == match
/// True
#[pyclass(name = "Match", module = "othello", eq)]
#[derive(PartialEq)]
pub struct PyMatch(pub Match);

#[pymethods]
impl PyMatch {
    #[new]
    #[pyo3(
        signature = (
            black = Native(None), white = Native(None), *,
            seed = 0, passes = Native(Passes::Automatic), undo_while_thinking = true, game = None,
            time = None, increment = None, handicap = None, handicap_for = None, deal = None
        ),
        text_signature = "(black=None, white=None, *, seed=0, passes='automatic', undo_while_thinking=True, game=None, \
            time=None, increment=None, handicap=None, handicap_for=None, deal=None)"
    )]
    #[expect(clippy::too_many_arguments)]
    fn new<'py>(
        black: Native<Option<Opponent>>,
        white: Native<Option<Opponent>>,
        #[pyo3(from_py_with = arguments::seed)] seed: u64,
        passes: Native<Passes>,
        undo_while_thinking: bool,
        game: Option<Native<Game>>,
        time: Option<&Object<'py>>,
        increment: Option<&Object<'py>>,
        handicap: Option<&Object<'py>>,
        handicap_for: Option<Native<Color>>,
        deal: Option<&Object<'py>>,
    ) -> PyResult<PyMatch> {
        let options = MatchOptions::new(black.0, white.0).passes(passes.0).undo_while_thinking(undo_while_thinking);
        let handicap_for = handicap_for.map_or(options.handicap_side(), |color| color.0);
        let options = SetUp { time, increment, handicap, handicap_for, deal, seed }.add_to(options)?;
        Match::from_game(game.map(|game| game.0).unwrap_or_default(), options).map(PyMatch).or_raise()
    }

    /// A match in which a person plays `color` against `tier`, which may be a `Level`.
    #[staticmethod]
    #[pyo3(
        signature = (
            tier, color = Native(Color::Black), *, seed = 0, passes = Native(Passes::Automatic),
            time = None, increment = None, handicap = None, handicap_for = None, deal = None
        ),
        text_signature = "(tier, color='black', *, seed=0, passes='automatic', \
            time=None, increment=None, handicap=None, handicap_for=None, deal=None)"
    )]
    #[expect(clippy::too_many_arguments)]
    fn against<'py>(
        tier: Native<Opponent>,
        color: Native<Color>,
        #[pyo3(from_py_with = arguments::seed)] seed: u64,
        passes: Native<Passes>,
        time: Option<&Object<'py>>,
        increment: Option<&Object<'py>>,
        handicap: Option<&Object<'py>>,
        handicap_for: Option<Native<Color>>,
        deal: Option<&Object<'py>>,
    ) -> PyResult<PyMatch> {
        let [black, white] = Color::ALL.map(|side| Native((side != color.0).then_some(tier.0)));
        PyMatch::new(black, white, seed, passes, true, None, time, increment, handicap, handicap_for, deal)
    }

    /// All that an app draws, as a dict that is the same JSON in every language. Its times are in milliseconds.
    ///
    /// >>> state = Match.against(Level(7), BLACK).state()
    /// >>> state["playable"], state["white"]["computer"]
    /// (['d3', 'c4', 'f5', 'e6'], 'level 7')
    fn state<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        json::plain(py, &self.0.state())
    }

    /// The tier or level that plays a colour, or None for a person.
    fn player(&self, color: Native<Color>) -> Option<Native<Opponent>> {
        self.0.computer(color.0).map(Native)
    }

    /// The person's colour in a game against the computer. None for two people or two computers.
    #[getter]
    fn person(&self) -> Option<Native<Color>> {
        self.0.person().map(Native)
    }

    /// The seed of the computer's moves.
    #[getter]
    fn seed(&self) -> u64 {
        self.0.seed()
    }

    /// How a blocked person passes.
    #[getter]
    fn passes(&self) -> Native<Passes> {
        Native(self.0.passes())
    }

    /// Whether undo, redo and take back are available on the computer's turn.
    #[getter]
    fn undo_while_thinking(&self) -> bool {
        self.0.undo_while_thinking()
    }

    /// Each side's seconds for the game, or None without clocks.
    #[getter]
    fn time(&self) -> Option<f64> {
        self.0.time_control().map(|control| control.time().as_secs_f64())
    }

    /// The seconds that a side gains with each disc that it places, or None without clocks.
    #[getter]
    fn increment(&self) -> Option<f64> {
        self.0.time_control().map(|control| control.increment().as_secs_f64())
    }

    /// Whether the clocks are paused.
    #[getter]
    fn paused(&self) -> bool {
        self.0.is_paused()
    }

    /// How many corners one side was given.
    #[getter]
    fn handicap(&self) -> u32 {
        self.0.handicap().map_or(0, |handicap| handicap.corners())
    }

    /// The side that was given corners, if one was.
    #[getter]
    fn handicap_for(&self) -> Option<Native<Color>> {
        self.0.handicap().map(|handicap| Native(handicap.color()))
    }

    /// How many of the first moves were dealt. They cannot be taken back.
    #[getter]
    fn dealt_moves(&self) -> usize {
        self.0.dealt_opening().map_or(0, |opening| opening.moves().len())
    }

    /// The day's challenge, if the match came from `Daily.start`.
    #[getter]
    fn daily(&self) -> Option<PyDaily> {
        self.0.daily().map(PyDaily)
    }

    /// A copy of the game so far.
    #[getter]
    fn game(&self) -> PyGame {
        PyGame(self.0.game().clone())
    }

    /// The position now.
    #[getter]
    fn position(&self) -> PyPosition {
        PyPosition(self.0.position())
    }

    /// What the match is waiting for.
    #[getter]
    fn status(&self) -> Native<Status> {
        Native(self.0.status())
    }

    /// The mask of the squares that `play` would take now: none on the computer's turn or in a pause.
    #[getter]
    fn playable_mask(&self) -> u64 {
        self.0.playable_mask().bits()
    }

    /// How many discs have been placed.
    #[getter]
    fn move_count(&self) -> u32 {
        self.0.move_count()
    }

    /// Where the last disc was placed.
    #[getter]
    fn last_square(&self) -> Option<Native<Move>> {
        self.0.last_square().map(|square| Native(square.into()))
    }

    /// The person's points against the computer: discs and a bonus for the result, times 1 to 5 by the tier.
    #[getter]
    fn score(&self) -> u32 {
        self.0.score()
    }

    /// The result, or None until the game is over. A resignation or a loss on time is scored 64-0.
    fn outcome(&self) -> Option<Native<Outcome>> {
        self.0.outcome().map(Native)
    }

    /// How the game ended, or None until it has.
    fn ending(&self) -> Option<Native<Ending>> {
        self.0.ending().map(Native)
    }

    /// The match so far, with the tags Termination, TimeControl, Handicap and Dealt where they apply.
    fn record(&self) -> PyRecord {
        PyRecord(self.0.record())
    }

    /// The person's result, once a game against the computer is over.
    fn verdict(&self) -> Option<Native<Verdict>> {
        self.0.verdict().map(Native)
    }

    /// The result for a `Streak`, once a daily game is over.
    fn daily_result(&self) -> Option<Native<DailyResult>> {
        self.0.daily_result().map(Native)
    }

    /// Whether this is the daily game to carry on with on a UTC date, by default today.
    ///
    /// It must be unfinished, and either that day's, or the day before's with a move by the player and a win that
    /// would still count for the streak.
    ///
    /// >>> Daily("2027-01-01").start().resumes_for(Streak(), "2027-01-01")
    /// True
    #[pyo3(signature = (streak, today = None))]
    fn resumes_for(&self, streak: &PyStreak, today: Option<Native<Date>>) -> PyResult<bool> {
        Ok(self.0.resumes_for(streak.0, date_or_today(today)?))
    }

    /// `resumes_for` for a daily game that is on the board. Times are seconds since 1970, as from `time.time()`.
    #[pyo3(signature = (streak, now, last_played = None))]
    fn daily_standing(&self, streak: &PyStreak, now: f64, last_played: Option<f64>) -> PyResult<Native<DailyStanding>> {
        self.0.daily_standing(streak.0, now as i64, last_played.map(|time| time as i64)).map(Native).or_raise()
    }

    /// Plays a person's move, and returns what happened in the order that an app shows it.
    #[pyo3(signature = (r#move, /))]
    fn play(&mut self, r#move: Native<Move>) -> PyResult<Native<Events>> {
        self.0.play(r#move.0).map(Native).or_raise()
    }

    /// For a server: checks that it is the turn of the person with `color`, ticks at `now`, and plays.
    ///
    /// If that side's time has run out, the game ends and the move is not played.
    #[pyo3(signature = (color, r#move, now = None))]
    fn play_as(
        &mut self,
        py: Python<'_>,
        color: Native<Color>,
        r#move: Native<Move>,
        now: Option<&Object<'_>>,
    ) -> PyResult<Native<Events>> {
        self.0.play_as(color.0, r#move.0, set_up::now(py, now)?).map(Native).or_raise()
    }

    /// Thinks, and plays the computer's move. Other threads may use the match meanwhile.
    ///
    /// A timed match refuses it: there, answer the `request`, then `tick`, then `accept`.
    fn play_computer(slf: &Bound<'_, Self>) -> PyResult<Native<Events>> {
        let request =
            Some(slf.try_borrow()?).filter(|game| game.0.time_control().is_none()).and_then(|game| game.0.request());
        let answer = request.map(|request| thinking::answer(slf.py(), request)).transpose()?;
        let game = &mut slf.try_borrow_mut()?.0;
        match answer {
            Some(answer) => game.accept(answer),
            None => game.play_computer(),
        }
        .map(Native)
        .or_raise()
    }

    /// The thinking to be done if it is the computer's turn, or else None.
    fn request(&self) -> Option<Native<Request>> {
        self.0.request().map(Native)
    }

    /// Plays an answer that was found elsewhere, unless the position has changed since.
    fn accept(&mut self, answer: Native<Answer>) -> PyResult<Native<Events>> {
        self.0.accept(answer.0).map(Native).or_raise()
    }

    /// Ends the game as a loss for `color`, by default the person, or else the side to move. It cannot be undone.
    #[pyo3(signature = (color = None))]
    fn resign(&mut self, color: Option<Native<Color>>) -> PyResult<Native<Events>> {
        let color = color.map(|color| color.0).or(self.0.person()).unwrap_or(self.0.position().turn());
        self.0.resign(color).map(Native).or_raise()
    }

    /// Charges the side to move for the time since the last tick. The first one starts the clocks.
    ///
    /// `now` is in seconds from any fixed moment, by default `time.monotonic()`. A move, undo or
    /// redo without its own tick before it is refused. There are no events unless the mover has now lost on time.
    ///
    /// >>> match = Match(time=60)
    /// >>> match.tick(0), match.tick(5), match.time_left(BLACK)
    /// ([], [], 55.0)
    #[pyo3(signature = (now = None))]
    fn tick(&mut self, py: Python<'_>, now: Option<&Object<'_>>) -> PyResult<Native<Events>> {
        self.0.tick(set_up::now(py, now)?).map(Native).or_raise()
    }

    /// Ticks, then stops the clocks. Until `resume`, moves, undo and redo are refused.
    #[pyo3(signature = (now = None))]
    fn pause(&mut self, py: Python<'_>, now: Option<&Object<'_>>) -> PyResult<Native<Events>> {
        self.0.pause(set_up::now(py, now)?).map(Native).or_raise()
    }

    /// Runs the clocks from `now`, and charges nobody for the time since the last tick. Call it after a load too.
    #[pyo3(signature = (now = None))]
    fn resume(&mut self, py: Python<'_>, now: Option<&Object<'_>>) -> PyResult<()> {
        set_up::now(py, now).map(|now| self.0.resume(now))
    }

    /// The seconds that a side's clock showed at the last tick, or None without clocks.
    fn time_left(&self, color: Native<Color>) -> Option<f64> {
        self.0.time_left(color.0).map(|time| time.as_secs_f64())
    }

    /// The best move of `othello.hint`, or else what a tier or a level would play.
    #[pyo3(signature = (tier = None))]
    fn hint(slf: &Bound<'_, Self>, tier: Option<Native<Opponent>>) -> PyResult<Native<Move>> {
        let (py, game) = (slf.py(), slf.try_borrow()?.0.clone());
        match tier {
            _ if game.outcome().is_some() => Err(IllegalMove::GameOver).or_raise(),
            Some(tier) => Ok(Native(thinking::answer(py, game.hint_request(tier.0))?.chosen_move())),
            None => Ok(Native(review::find_hint(py, game.position(), Default::default())?.best())),
        }
    }

    /// Undoes the last move of either side, with any automatic pass that followed it.
    fn undo(&mut self) -> PyResult<()> {
        self.0.undo().or_raise()
    }

    /// Plays the last undone move again.
    fn redo(&mut self) -> PyResult<Native<Events>> {
        self.0.redo().map(Native).or_raise()
    }

    /// Undoes the last disc that a person placed, and every reply since.
    fn take_back(&mut self) -> PyResult<()> {
        self.0.take_back().or_raise()
    }

    /// Whether `undo` would work now.
    fn can_undo(&self) -> bool {
        self.0.can_undo()
    }

    /// Whether `redo` would work now.
    fn can_redo(&self) -> bool {
        self.0.can_redo()
    }

    /// Whether `take_back` would work now.
    fn can_take_back(&self) -> bool {
        self.0.can_take_back()
    }

    /// A new match with the same players and set-up and the next seed, or another try at the same daily game.
    fn rematch(&self) -> PyMatch {
        PyMatch(self.0.rematch())
    }

    /// The match in the saved format, which Rust and C read too.
    fn to_text(&self) -> String {
        self.0.to_string()
    }

    /// Reads the saved format. Raises `ParseError` if it is damaged or from a newer release.
    #[staticmethod]
    fn from_text(text: &str) -> PyResult<PyMatch> {
        text.parse().map(PyMatch).or_raise()
    }

    /// Writes the saved format to a file, all at once or not at all.
    fn save(slf: &Bound<'_, Self>, path: PathBuf) -> PyResult<()> {
        let saved = slf.try_borrow()?.0.clone();
        slf.py().detach(|| saved.save(&path)).map_err(|error| errors::of_file(error, &path))
    }

    /// Reads a file that `save` wrote.
    #[staticmethod]
    fn load(py: Python<'_>, path: PathBuf) -> PyResult<PyMatch> {
        py.detach(|| Match::load(&path)).map(PyMatch).map_err(|error| errors::of_file(error, &path))
    }

    fn __repr__(&self) -> String {
        let [black, white] =
            Color::ALL.map(|color| self.0.computer(color).map_or("Person".into(), |computer| computer.to_string()));
        format!("<Match of {black} against {white}, seed {}: {}>", self.0.seed(), game_repr(self.0.game()))
    }

    fn _repr_svg_<'py>(slf: &Bound<'py, Self>) -> PyResult<Object<'py>> {
        convert::draw(slf)
    }

    fn __reduce__<'py>(slf: &Bound<'py, Self>) -> PyResult<Object<'py>> {
        convert::reduce(slf, (slf.try_borrow()?.to_text(),))
    }

    #[staticmethod]
    fn _from_state(text: &str) -> PyResult<PyMatch> {
        PyMatch::from_text(text)
    }
}
