//! Rows to train on, as the arrays of `othello.Trajectories`.

use othello::{
    batch::{Row, observation, rows},
    records::Record,
};
use pyo3::prelude::*;

use crate::{
    arrays::{array, bytes, check_room},
    convert::{FromPython, Object},
    exit::iterate,
};

#[derive(Default)]
pub struct Columns {
    rows: Vec<Row>,
    games: Vec<i64>,
    policies: Option<Vec<[f32; 65]>>,
}

impl Columns {
    pub fn with_policies() -> Columns {
        Columns { policies: Some(Vec::new()), ..Columns::default() }
    }

    pub fn add(&mut self, game: u64, record: &Record, policies: &[[f32; 65]], passes: bool) {
        for row in rows(record).filter(|row| passes || !row.mv.is_pass()) {
            self.policies.iter_mut().for_each(|all| all.push(policies[usize::from(row.ply)]));
            self.games.push(game.cast_signed());
            self.rows.push(row);
        }
    }

    pub fn into_arrays(self, py: Python<'_>) -> PyResult<[Object<'_>; 8]> {
        let (rows, count) = (self.rows.iter(), self.rows.len());
        check_room(count, bytes::PLANES + bytes::NUMBERS)?;
        let planes = Vec::from_iter(rows.clone().map(|row| observation(row.position)));
        Ok([
            crate::arrays::planes(py, planes.into_flattened(), &[count, 2, 8, 8])?,
            self.policies.map_or(Ok(py.None().into_bound(py)), |all| array(py, all.into_flattened(), &[count, 65]))?,
            array(py, rows.clone().map(|row| i64::from(row.mv.index())).collect(), &[count])?,
            array(py, rows.clone().map(|row| row.result).collect(), &[count])?,
            array(py, rows.clone().map(|row| row.margin).collect(), &[count])?,
            array(py, self.games, &[count])?,
            array(py, rows.clone().map(|row| i16::from(row.ply)).collect(), &[count])?,
            array(py, rows.map(|row| row.position.turn() as i8).collect(), &[count])?,
        ])
    }
}

/// Takes records from an iterator until it has `least` rows. Gives their fields and the next game's number.
#[pyfunction]
pub fn rows_of<'py>(
    records: &Object<'py>,
    first: u64,
    least: usize,
    passes: bool,
) -> PyResult<([Object<'py>; 8], u64)> {
    let (mut columns, mut next) = (Columns::default(), first);
    for record in iterate(records)? {
        records.py().check_signals()?;
        if columns.rows.spare_capacity_mut().len() < 128 {
            check_room(columns.rows.len(), 2 * (size_of::<Row>() + size_of::<i64>()))?;
        }
        columns.add(next, &Record::from_python(&record?)?, &[], passes);
        next += 1;
        if columns.rows.len() >= least {
            break;
        }
    }
    Ok((columns.into_arrays(records.py())?, next))
}
