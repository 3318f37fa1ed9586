use std::path::PathBuf;

use othello::{
    Answer, Color, DailyResult, Date, Events, Game, Match, MatchOptions, Move, Outcome, Passes, Player, Request,
    Status, Tier, Verdict,
};
use pyo3::prelude::*;

use crate::{
    arguments,
    convert::{self, Native, Object},
    daily::{PyDaily, date_or_today},
    errors::{self, Raise},
    game::{PyGame, game_repr},
    position::PyPosition,
    thinking,
};

/// A game in which each side is a `Tier`, or None for a person: all that an app needs besides drawing.
///
/// It carries on from `game` if one is given. The same seed gives the same replies to the same
/// moves. A refusal raises `IllegalMoveError` or `MatchError` and changes nothing.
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
            black = Native(Player::Person), white = Native(Player::Person), *,
            seed = 0, passes = Native(Passes::Automatic), undo_while_thinking = true, game = None
        ),
        text_signature = "(black=None, white=None, *, seed=0, passes='automatic', undo_while_thinking=True, game=None)"
    )]
    fn new(
        black: Native<Player>,
        white: Native<Player>,
        #[pyo3(from_py_with = arguments::seed)] seed: u64,
        passes: Native<Passes>,
        undo_while_thinking: bool,
        game: Option<Native<Game>>,
    ) -> PyMatch {
        let options =
            MatchOptions::new(black.0, white.0).seed(seed).passes(passes.0).undo_while_thinking(undo_while_thinking);
        PyMatch(Match::from_game(game.map(|game| game.0).unwrap_or_default(), options))
    }

    /// A match in which a person plays `color` against `tier`.
    #[staticmethod]
    #[pyo3(
        signature = (tier, color = Native(Color::Black), *, seed = 0, passes = Native(Passes::Automatic)),
        text_signature = "(tier, color='black', *, seed=0, passes='automatic')"
    )]
    fn against(
        tier: Native<Tier>,
        color: Native<Color>,
        #[pyo3(from_py_with = arguments::seed)] seed: u64,
        passes: Native<Passes>,
    ) -> PyMatch {
        PyMatch(Match::with_options(MatchOptions::against(tier.0, color.0).seed(seed).passes(passes.0)))
    }

    /// The tier that plays a colour, or None for a person.
    fn player(&self, color: Native<Color>) -> Option<Native<Tier>> {
        self.0.player(color.0).tier().map(Native)
    }

    /// The person's colour in a game against the computer. None for two people or two tiers.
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

    /// The mask of the squares that `play` would take now: none on the computer's turn.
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

    /// The person's points against the computer: discs and a bonus for the result, times the tier's level.
    #[getter]
    fn score(&self) -> u32 {
        self.0.score()
    }

    /// The result, or None until the game is over.
    fn outcome(&self) -> Option<Native<Outcome>> {
        self.0.outcome().map(Native)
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
    /// It must be unfinished, and either that day's, or the day before's with a move by the player.
    ///
    /// >>> Daily("2027-01-01").start().resumes_on("2027-01-01")
    /// True
    #[pyo3(signature = (today = None))]
    fn resumes_on(&self, today: Option<Native<Date>>) -> PyResult<bool> {
        Ok(self.0.resumes_on(date_or_today(today)?))
    }

    /// Plays a person's move, and returns what happened in the order that an app shows it.
    #[pyo3(signature = (r#move, /))]
    fn play(&mut self, r#move: Native<Move>) -> PyResult<Native<Events>> {
        self.0.play(r#move.0).map(Native).or_raise()
    }

    /// Thinks, and plays the computer's move. Other threads may use the match meanwhile.
    fn play_computer(slf: &Bound<'_, Self>) -> PyResult<Native<Events>> {
        let request = slf.try_borrow()?.0.request();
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

    /// A good move for the side to move.
    #[pyo3(signature = (tier = Native(Tier::Master)), text_signature = "($self, tier='master')")]
    fn hint(slf: &Bound<'_, Self>, tier: Native<Tier>) -> PyResult<Native<Move>> {
        let request = slf.try_borrow()?.0.hint_request(tier.0);
        Ok(Native(thinking::answer(slf.py(), request)?.chosen_move()))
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

    /// A new match with the same players and the next seed, or another try at the same daily game.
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
        let [black, white] = Color::ALL.map(|color| self.0.player(color));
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
