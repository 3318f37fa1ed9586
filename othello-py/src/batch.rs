use othello::{Color, Opponent, Position, Symmetry, batch::Batch};
use pyo3::{
    IntoPyObjectExt,
    exceptions::{PyIndexError, PyOverflowError, PyValueError},
    prelude::*,
    types::{PyInt, PyString, PyTuple},
};

use crate::{
    arguments,
    arrays::{self, MOST_GAMES, action_array, bytes, check_room},
    batch_records::batch_of_records,
    classes::{PyGame, PyPosition},
    convert::{self, FromPython, Native, Object, python, wrong_type},
    errors::Raise,
    exit::call,
    interrupt::{self, Exclusive},
};

/// A smaller batch is done sooner than a busy thread would hand the GIL back.
const GAMES_WORTH_DETACHING: usize = 1024;

/// Many games that each make one move in every `step`, on NumPy arrays.
///
/// `start` is one position for all games, or one for each. With `auto_reset`, a game that ends is
/// back on its start within the same step; without, it stays and takes only a pass, which does
/// nothing. `reward` is "result" for 1, 0 or -1, or "margin" for the final margin in discs.
///
/// `batch[i]` is a position. A slice, an array of indices or a mask gives a new batch, whose games do not
/// reset, and can be assigned one.
///
/// >>> batch = Batch(256, seed=0)
/// >>> batch.observation().shape, batch.legal_action_mask().shape
/// ((256, 2, 8, 8), (256, 65))
/// >>> rewards, ended = batch.step(batch.random_actions())
/// >>> batch[0].turn, bool(ended.any())
/// (Color.WHITE, False)
#[pyclass(name = "Batch", module = "othello", frozen, sequence)]
pub struct PyBatch {
    pub batch: Exclusive<Batch>,
    size: usize,
    rewards_margin: bool,
}

fn positions(object: &Object<'_>, size: usize) -> PyResult<Vec<Position>> {
    check_room(size, bytes::POSITIONS)?;
    if object.is_instance_of::<PyPosition>() || object.is_instance_of::<PyGame>() || object.is_instance_of::<PyString>()
    {
        return Ok(vec![Position::from_python(object)?; size]);
    }
    let items = crate::exit::iterate(object)?.take(size + 1);
    let positions = items.map(|item| Position::from_python(&item?)).collect::<PyResult<Vec<_>>>()?;
    if positions.len() != size {
        return Err(PyValueError::new_err(format!("expected one position, or one for each of the {size} games")));
    }
    Ok(positions)
}

impl From<Batch> for PyBatch {
    fn from(batch: Batch) -> PyBatch {
        PyBatch { size: batch.starts().len(), batch: Exclusive::new(batch), rewards_margin: false }
    }
}

impl PyBatch {
    fn run<T: Send>(
        &self,
        py: Python<'_>,
        bytes_a_game: usize,
        work: impl FnOnce(&mut Batch) -> T + Send,
    ) -> PyResult<T> {
        self.batch.with(py, |batch| {
            check_room(self.size, bytes_a_game)?;
            Ok(if self.size < GAMES_WORTH_DETACHING { work(batch) } else { py.detach(|| work(batch)) })
        })
    }

    /// A new batch with the same kind of reward.
    fn derive(&self, batch: Batch) -> PyBatch {
        PyBatch { rewards_margin: self.rewards_margin, ..batch.into() }
    }

    /// The game that an int names, or `None` for an index that may name several.
    fn game(&self, index: &Object<'_>) -> PyResult<Option<usize>> {
        let game = match index.extract::<isize>() {
            Ok(from_end @ ..0) => self.size.wrapping_add_signed(from_end),
            Ok(game) => game.unsigned_abs(),
            Err(error) if error.is_instance_of::<PyOverflowError>(index.py()) => usize::MAX,
            Err(_) => return Ok(None),
        };
        if game < self.size {
            Ok(Some(game))
        } else {
            Err(PyIndexError::new_err("the batch has no game with that index"))
        }
    }

    fn games(&self, index: &Object<'_>) -> PyResult<Vec<usize>> {
        let games: Vec<usize> =
            call(python!(index.py(), "othello._arrays", "game_indices"), (index, self.size))?.extract()?;
        check_room(games.len(), bytes::POSITIONS).map(|()| games)
    }

    fn reward_name(&self) -> &'static str {
        if self.rewards_margin { "margin" } else { "result" }
    }
}

#[pymethods]
#[allow(clippy::too_many_arguments, reason = "they are keyword arguments in Python")]
impl PyBatch {
    #[new]
    #[pyo3(signature = (size, seed = 0, *, start = None, auto_reset = true, reward = "result"))]
    fn new(
        size: &Object<'_>,
        #[pyo3(from_py_with = arguments::seed)] seed: u64,
        start: Option<&Object<'_>>,
        auto_reset: bool,
        reward: &str,
    ) -> PyResult<PyBatch> {
        let size = arguments::whole(size, "size", 1..=MOST_GAMES)? as usize;
        if !matches!(reward, "result" | "margin") {
            return Err(PyValueError::new_err("reward must be 'result' or 'margin'"));
        }
        check_room(size, bytes::POSITIONS)?;
        let starts = start.map_or_else(|| Ok(vec![Position::START; size]), |start| positions(start, size))?;
        let batch = Batch::new(starts, seed).or_raise()?;
        let batch = if auto_reset { batch } else { batch.without_auto_reset() };
        Ok(PyBatch { batch: Exclusive::new(batch), size, rewards_margin: reward == "margin" })
    }

    /// A batch on the boards of an `observation()`, with 0 or 1 in any numeric dtype.
    ///
    /// `turns` is a colour, or an array as from `turn()`. Its games may be finished, and do not reset themselves.
    #[staticmethod]
    #[pyo3(signature = (planes, turns = None))]
    fn from_observations<'py>(planes: &Object<'py>, turns: Option<&Object<'py>>) -> PyResult<Object<'py>> {
        call(python!(planes.py(), "othello._arrays", "from_observations"), (planes, turns))
    }

    /// `from_observations` for the uint64 masks of Black's and White's discs.
    #[staticmethod]
    fn from_bitboards<'py>(black: &Object<'py>, white: &Object<'py>, turns: &Object<'py>) -> PyResult<Object<'py>> {
        call(python!(black.py(), "othello._arrays", "from_bitboards"), (black, white, turns))
    }

    /// A batch of every position in records, games or a `Database`, in order, but for the end of a finished game.
    ///
    /// `empties` keeps only those with one of these numbers of empty squares. A `Position` stands for
    /// itself. The games do not reset themselves.
    ///
    /// >>> len(Batch.from_records(["f5d6c3", "f5"])), len(Batch.from_records(["f5d6c3"], empties=[58, 57]))
    /// (6, 2)
    #[staticmethod]
    #[pyo3(signature = (records, *, empties = None))]
    fn from_records(records: &Object<'_>, empties: Option<&Object<'_>>) -> PyResult<PyBatch> {
        if records.is_instance_of::<PyString>() {
            return Err(wrong_type(records, "a list of records or games"));
        }
        let one =
            empties.filter(|count| count.is_instance_of::<PyInt>()).map(|count| PyTuple::new(records.py(), [count]));
        batch_of_records(records, one.transpose()?.as_deref().or(empties)).map(PyBatch::from)
    }

    /// The masks of Black's and of White's discs: two uint64 of shape (size,).
    fn bitboards<'py>(&self, py: Python<'py>) -> PyResult<(Object<'py>, Object<'py>)> {
        let masks = |position: Position| (position.discs(Color::Black).bits(), position.discs(Color::White).bits());
        let (black, white) = self.run(py, bytes::NUMBERS, |batch| batch.positions().map(masks).unzip())?;
        Ok((arrays::array::<u64>(py, black, &[self.size])?, arrays::array::<u64>(py, white, &[self.size])?))
    }

    /// The best action in each game and its score in discs for the mover: int64 and float32 of shape (size,).
    ///
    /// The limits are for each position, and a depth that covers the empty squares is exact. It uses all
    /// cores unless `threads` is given, or any `concurrent.futures` executor. Without a limit of time, a
    /// result depends on its position alone. A finished game gets a pass and its margin.
    ///
    /// >>> moves, scores = Batch(3, start=Game("c4c5e6e3e2d6c6b4")).search(depth=2)
    /// >>> Move(moves[0]), float(scores[0])
    /// (Move('a4'), 64.0)
    #[pyo3(signature = (*, depth = None, nodes = None, time = None, threads = None, executor = None, progress = None))]
    fn search<'py>(
        slf: &Bound<'py, Self>,
        depth: Option<&Object<'py>>,
        nodes: Option<&Object<'py>>,
        time: Option<&Object<'py>>,
        threads: Option<&Object<'py>>,
        executor: Option<&Object<'py>>,
        progress: Option<bool>,
    ) -> PyResult<(Object<'py>, Object<'py>)> {
        let arguments = (slf, false, (depth, nodes, time), threads, executor, progress);
        let arrays = call(python!(slf.py(), "othello._labels", "label"), arguments)?;
        Ok((arrays.get_item(0)?, arrays.get_item(1)?))
    }

    /// `search` with a score for each action: float32 of shape (size, 65), and -inf where it is not legal.
    #[pyo3(signature = (*, depth = None, nodes = None, time = None, threads = None, executor = None, progress = None))]
    fn analyse<'py>(
        slf: &Bound<'py, Self>,
        depth: Option<&Object<'py>>,
        nodes: Option<&Object<'py>>,
        time: Option<&Object<'py>>,
        threads: Option<&Object<'py>>,
        executor: Option<&Object<'py>>,
        progress: Option<bool>,
    ) -> PyResult<Object<'py>> {
        let arguments = (slf, true, (depth, nodes, time), threads, executor, progress);
        call(python!(slf.py(), "othello._labels", "label"), arguments)?.get_item(0)
    }

    /// A copy whose games are turned or mirrored by a `Symmetry`, or by an array with a number for each.
    fn transform(&self, symmetry: &Object<'_>) -> PyResult<PyBatch> {
        let py = symmetry.py();
        let numbers = call(python!(py, "othello._arrays", "symmetry_numbers"), (symmetry, self.size))?;
        let numbers: Vec<u8> = numbers.call_method0("tobytes")?.extract()?;
        let symmetry_of = |game: usize| Symmetry::ALL[usize::from(numbers[game % numbers.len()])];
        Ok(self.derive(self.run(py, bytes::POSITIONS, |batch| batch.transform(symmetry_of))?))
    }

    /// A batch of its own with the same games and seed.
    fn copy(&self, py: Python<'_>) -> PyResult<PyBatch> {
        Ok(self.derive(self.run(py, bytes::POSITIONS, |batch| batch.clone())?))
    }

    fn __copy__(&self, py: Python<'_>) -> PyResult<PyBatch> {
        self.copy(py)
    }

    /// The discs of each game's mover, then the other side's: int8 of shape (size, 2, 8, 8).
    fn observation<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        arrays::planes(
            py,
            self.run(py, bytes::PLANES, |batch| batch.observations())?.into_flattened(),
            &[self.size, 2, 8, 8],
        )
    }

    /// Which actions are legal: bool of shape (size, 65). Every row has at least one.
    fn legal_action_mask<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        arrays::array(py, self.run(py, bytes::PLANES, |batch| batch.action_masks())?.into_flattened(), &[self.size, 65])
    }

    /// The side to move, 0 for Black and 1 for White: int8 of shape (size,).
    fn turn<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        let turns = self.run(py, bytes::NUMBERS, |batch| {
            batch.turns().iter().map(|&turn| i8::from(turn == Color::White)).collect()
        })?;
        arrays::array(py, turns, &[self.size])
    }

    /// Plays one action in each game, and returns the float32 rewards and the bool ended flags.
    ///
    /// A reward is for the side that moved, and is 0 unless that move ended the game. A wrong shape
    /// or dtype, or any illegal action, raises an error and changes no game.
    fn step<'py>(&self, actions: &Object<'py>) -> PyResult<(Object<'py>, Object<'py>)> {
        let py = actions.py();
        let actions = arrays::actions(actions, self.size)?;
        let margins = self.run(py, bytes::NUMBERS, |batch| batch.step(&actions))?.or_raise()?;
        let limit = if self.rewards_margin { 64 } else { 1 };
        let (mut rewards, mut ended) = (vec![0.0; self.size], vec![false; self.size]);
        for (game, margin) in margins.into_iter().enumerate() {
            if let Some(margin) = margin {
                (rewards[game], ended[game]) = (margin.clamp(-limit, limit).into(), true);
            }
        }
        Ok((arrays::array::<f32>(py, rewards, &[self.size])?, arrays::array::<bool>(py, ended, &[self.size])?))
    }

    /// A random legal action for each game, drawn from the batch's seed: int64 of shape (size,).
    fn random_actions<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        action_array(py, self.run(py, bytes::NUMBERS, Batch::random_actions)?)
    }

    /// The move of a tier or a level in each game, with seeds drawn from the batch's: int64 of shape (size,).
    ///
    /// It uses all cores unless `threads` is given. The moves do not depend on how many.
    #[pyo3(signature = (tier, *, threads = None))]
    fn tier_actions<'py>(
        &self,
        py: Python<'py>,
        tier: Native<Opponent>,
        threads: Option<&Object<'_>>,
    ) -> PyResult<Object<'py>> {
        let threads = arguments::threads_or_cores(threads)?;
        let actions = self.batch.with(py, |batch| {
            check_room(self.size, bytes::NUMBERS)?;
            interrupt::detached(py, None, |watch| batch.opponent_actions(tier.0, threads, || watch.should_stop()))
        })?;
        action_array(py, actions.or_raise()?)
    }

    /// Puts every game back on its start. With `seed`, the batch is as a new one with that seed.
    #[pyo3(signature = (seed = None))]
    fn reset(&self, py: Python<'_>, seed: Option<&Object<'_>>) -> PyResult<()> {
        let seed = seed.map(arguments::seed).transpose()?;
        self.run(py, 0, |batch| {
            batch.reset();
            batch.set_seed(seed.unwrap_or(batch.seed()));
        })
    }

    /// Puts each game on a position. Their starts stay as they are.
    fn set_positions(&self, positions: &Object<'_>) -> PyResult<()> {
        let given = self::positions(positions, self.size)?;
        self.run(positions.py(), 0, |batch| batch.set_positions(&given))?.or_raise()
    }

    fn __len__(&self) -> usize {
        self.size
    }

    fn __getitem__<'py>(&self, index: &Object<'py>) -> PyResult<Object<'py>> {
        let py = index.py();
        if let Some(game) = self.game(index)? {
            return self.batch.with(py, |batch| Ok(batch.position(game)))?.map(PyPosition).into_bound_py_any(py);
        }
        let games = self.games(index)?;
        self.derive(self.run(py, 0, |batch| batch.select(&games))?.or_raise()?).into_bound_py_any(py)
    }

    fn __setitem__(&self, index: &Object<'_>, value: &Object<'_>) -> PyResult<()> {
        let py = index.py();
        let games = self.game(index)?.map_or_else(|| self.games(index), |game| Ok(vec![game]))?;
        let source = match value.cast::<PyBatch>() {
            Ok(source) => source.get().run(py, bytes::POSITIONS, |batch| batch.clone())?,
            Err(_) => Batch::from_positions(positions(value, games.len())?, 0),
        };
        self.run(py, 0, |batch| batch.assign(&games, &source))?.or_raise()
    }

    fn __iter__<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        let positions: Vec<_> = self.run(py, bytes::POSITIONS, |batch| batch.positions().map(PyPosition).collect())?;
        Ok(positions.into_pyobject(py)?.try_iter()?.into_any())
    }

    fn __eq__(&self, py: Python<'_>, other: &PyBatch) -> PyResult<bool> {
        let copy = other.run(py, bytes::POSITIONS, |batch| batch.clone())?;
        Ok(self.rewards_margin == other.rewards_margin && self.run(py, 0, |batch| *batch == copy)?)
    }

    fn __repr__(&self) -> String {
        format!("<Batch of {} games, rewarding the {}>", self.size, self.reward_name())
    }

    fn __reduce__<'py>(slf: &Bound<'py, Self>) -> PyResult<Object<'py>> {
        let lines = |positions: &mut dyn Iterator<Item = Position>| -> String {
            positions.map(|position| format!("{position}\n")).collect()
        };
        let reward = slf.get().reward_name();
        let state = slf.get().run(slf.py(), bytes::TEXT, |batch| {
            let (starts, now) = (lines(&mut batch.starts().iter().copied()), lines(&mut batch.positions()));
            (starts, now, batch.seed(), batch.auto_reset(), reward)
        })?;
        convert::reduce(slf, state)
    }

    #[staticmethod]
    fn _from_state(
        starts: &Object<'_>,
        now: &Object<'_>,
        seed: u64,
        auto_reset: bool,
        reward: &str,
    ) -> PyResult<PyBatch> {
        let starts = starts.call_method0("splitlines")?;
        let starts = positions(&starts, starts.len()?)?;
        let batch = if auto_reset { Batch::new(starts, seed).or_raise()? } else { Batch::from_positions(starts, seed) };
        let batch = PyBatch { rewards_margin: reward == "margin", ..batch.into() };
        batch.set_positions(&now.call_method0("splitlines")?)?;
        Ok(batch)
    }
}
