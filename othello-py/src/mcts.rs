//! Tree search and self-play on a Python model, for `othello._mcts`.

use std::collections::HashMap;

use numpy::{PyReadonlyArray1, PyReadonlyArray2};
use othello::batch::{Mcts, Method, ModelError, Prediction, Tree};
use pyo3::prelude::*;

use crate::{
    arguments::{self, Callback},
    arrays::{action_array, array, check_room},
    batch::PyBatch,
    convert::Object,
    errors::Raise,
    exit::call,
    interrupt::{self, Exclusive, Watch},
    trajectories::Columns,
};

/// What a tree takes for each simulation, with the room that it has grown into.
const SIMULATION_BYTES: usize = 500;

/// A search's settings, with the trees that it keeps by their games' numbers.
#[pyclass(name = "Forest", module = "othello._core", frozen)]
pub struct PyForest {
    mcts: Mcts,
    simulations: usize,
    trees: Exclusive<HashMap<u64, Tree>>,
}

/// Runs `work` without the GIL. It gets the model, which takes the GIL for each call and ends the work on Ctrl-C.
fn with_model<T: Send>(
    py: Python<'_>,
    model: &Callback,
    work: impl FnOnce(
        &dyn Fn(&[f32]) -> Result<Prediction, &'static str>,
        &Watch<'_>,
    ) -> Result<T, ModelError<&'static str>>
    + Send,
) -> PyResult<T> {
    let predict = |py: Python<'_>, planes: &[f32]| {
        py.check_signals()?;
        let answer = call(model.0.bind(py), (array(py, planes.to_vec(), &[planes.len() / 128, 2, 8, 8])?,))?;
        let (logits, values): (PyReadonlyArray2<'_, f32>, PyReadonlyArray1<'_, f32>) = answer.extract()?;
        Ok(Prediction { logits: logits.as_slice()?.into(), values: values.as_slice()?.into() })
    };
    interrupt::detached(py, None, |watch| {
        work(&|planes| watch.attach(|py| predict(py, planes)).ok_or("it was stopped"), watch)
    })?
    .or_raise()
}

#[pymethods]
impl PyForest {
    #[new]
    fn new(simulations: u32, is_puct: bool, explores: bool) -> PyForest {
        let mcts = Mcts::new(simulations).method(if is_puct { Method::Puct } else { Method::Gumbel });
        let mcts = if explores { mcts.exploring() } else { mcts };
        PyForest { mcts, simulations: simulations as usize, trees: Exclusive::new(HashMap::new()) }
    }

    /// The actions, policies and values. With `keeps`, the next search of each game carries on with its tree.
    fn search<'py>(
        &self,
        batch: &Bound<'py, PyBatch>,
        games: Vec<u64>,
        #[pyo3(from_py_with = arguments::seed)] seed: u64,
        model: Callback,
        keeps: bool,
    ) -> PyResult<[Object<'py>; 3]> {
        let (py, count) = (batch.py(), games.len());
        let positions = batch.get().batch.with(py, |batch| Ok(Vec::from_iter(batch.positions())))?;
        check_room(count, self.simulations * SIMULATION_BYTES)?;
        let decisions = self.trees.with(py, |kept| {
            with_model(py, &model, |model, _| {
                let tree = |(game, position): (&u64, _)| {
                    let fresh = Tree::new(position, seed.rotate_left(32) ^ game);
                    let mut tree = kept.remove(game).unwrap_or(fresh);
                    tree.move_to(position);
                    tree
                };
                let mut trees = Vec::from_iter(games.iter().zip(positions).map(tree));
                let decisions = self.mcts.search(&mut trees, model);
                kept.extend(games.iter().copied().zip(trees).filter(|_| keeps));
                decisions
            })
        })?;
        Ok([
            action_array(py, decisions.iter().map(|decision| decision.mv.index()).collect())?,
            array(py, decisions.iter().flat_map(|decision| decision.policy).collect(), &[count, 65])?,
            array(py, decisions.iter().map(|decision| decision.value).collect(), &[count])?,
        ])
    }

    /// The fields of `othello.Trajectories`, for this range of games.
    fn self_play<'py>(
        &self,
        py: Python<'py>,
        games: (u64, u64),
        #[pyo3(from_py_with = arguments::seed)] seed: u64,
        passes: bool,
        model: Callback,
        on_step: Callback,
    ) -> PyResult<[Object<'py>; 8]> {
        let (first, end) = games;
        check_room((end - first) as usize, self.simulations * SIMULATION_BYTES)?;
        let columns = with_model(py, &model, |model, watch| {
            let step = || _ = watch.attach(|py| call(on_step.0.bind(py), ()).map(drop));
            let mut columns = Columns::with_policies();
            for (number, game) in (first..).zip(self.mcts.self_play(first..end, seed, model, step)?) {
                columns.add(number, &game.record, &game.policies, passes);
            }
            Ok(columns)
        })?;
        columns.into_arrays(py)
    }
}
