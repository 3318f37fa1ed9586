//! What the package's Python half needs to make, label and play batches. It has checked the arrays.

use numpy::PyReadonlyArray1;
use othello::{
    Bitboard, Color, ErrorCode, Opponent, OverlapError, Position,
    batch::{Batch, from_observation},
};
use pyo3::{exceptions::PyValueError, prelude::*};

use crate::{
    arguments::{self, Callback},
    arrays::{self, action_array, bytes, check_room},
    batch::PyBatch,
    convert::{Native, Object},
    errors::{self, Raise},
    interrupt, searcher,
};

/// `turns` has 0 for Black and 1 for White.
fn from_boards(turns: &[u8], board: impl Fn(usize, Color) -> Result<Position, OverlapError>) -> PyResult<PyBatch> {
    check_room(turns.len(), bytes::POSITIONS)?;
    let position = |(game, &turn): (usize, &u8)| match board(game, Color::ALL[usize::from(turn != 0)]) {
        Ok(position) if position.empty_mask().count() < 64 => Ok(position),
        Ok(_) => Err(errors::new(ErrorCode::InvalidArgument, format_args!("game {game}: the board has no disc"))),
        Err(error) => Err(errors::new(ErrorCode::InvalidArgument, format_args!("game {game}: {error}"))),
    };
    Ok(Batch::from_positions(turns.iter().enumerate().map(position).collect::<PyResult<_>>()?, 0).into())
}

#[pyfunction]
pub fn batch_of_planes(planes: PyReadonlyArray1<'_, u8>, turns: PyReadonlyArray1<'_, u8>) -> PyResult<PyBatch> {
    let rows = planes.as_slice()?.as_chunks::<8>().0;
    let boards = rows.as_chunks::<8>().0.as_chunks::<2>().0;
    let flags = |game: usize| boards[game].map(|plane| plane.map(|row| row.map(|flag| flag != 0)));
    from_boards(turns.as_slice()?, |game, turn| from_observation(&flags(game), turn))
}

#[pyfunction]
pub fn batch_of_masks(
    black: PyReadonlyArray1<'_, u64>,
    white: PyReadonlyArray1<'_, u64>,
    turns: PyReadonlyArray1<'_, u8>,
) -> PyResult<PyBatch> {
    let (black, white) = (black.as_slice()?, white.as_slice()?);
    from_boards(turns.as_slice()?, |game, turn| {
        Position::from_discs(Bitboard::new(black[game]), Bitboard::new(white[game]), turn)
    })
}

/// The arrays of `Batch.search`, or with `every_action` that of `Batch.analyse`.
#[pyfunction]
pub fn label<'py>(
    batch: &Bound<'py, PyBatch>,
    every_action: bool,
    limits: [Option<Object<'_>>; 3],
    threads: Option<&Object<'_>>,
    on_done: Option<Callback>,
    should_stop: Option<Callback>,
) -> PyResult<Vec<Object<'py>>> {
    let (py, [depth, nodes, time]) = (batch.py(), limits.each_ref().map(Option::as_ref));
    let limits = searcher::limits(depth, nodes, time, None)?;
    let limits =
        limits.ok_or_else(|| PyValueError::new_err("give depth, nodes or time, which are for each position"))?;
    let threads = arguments::threads_or_cores(threads)?;
    batch.get().batch.with(py, |batch| {
        let games = batch.starts().len();
        check_room(games, if every_action { bytes::TEXT } else { bytes::NUMBERS })?;
        let report =
            |watch: &interrupt::Watch<'_>, done| on_done.iter().for_each(|on_done| watch.report(on_done, done));
        if every_action {
            let scores = interrupt::detached(py, should_stop.as_ref(), |watch| {
                batch.analyse(limits, threads, |done| report(watch, done), || watch.should_stop())
            })?;
            return Ok(vec![arrays::array(py, scores.or_raise()?.into_flattened(), &[games, 65])?]);
        }
        let labels = interrupt::detached(py, should_stop.as_ref(), |watch| {
            batch.search(limits, threads, |done| report(watch, done), || watch.should_stop())
        })?;
        let (actions, scores): (Vec<u8>, Vec<f32>) = labels.or_raise()?.into_iter().unzip();
        Ok(vec![action_array(py, actions)?, arrays::array(py, scores, &[games])?])
    })
}

/// The moves of a tier or a level, with a seed for each game.
#[pyfunction]
pub fn seeded_actions<'py>(
    batch: &Bound<'py, PyBatch>,
    opponent: Native<Opponent>,
    seeds: PyReadonlyArray1<'_, u64>,
    threads: Option<&Object<'_>>,
) -> PyResult<Object<'py>> {
    let (py, seeds, threads) = (batch.py(), seeds.as_slice()?.to_vec(), arguments::threads_or_cores(threads)?);
    let actions = batch.get().batch.with(py, |batch| {
        interrupt::detached(py, None, |watch| {
            batch.seeded_actions(opponent.0, |game| seeds[game], threads, || watch.should_stop())
        })
    })?;
    action_array(py, actions.or_raise()?)
}
