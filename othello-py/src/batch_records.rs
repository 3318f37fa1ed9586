//! The positions of records, as a batch.

use othello::{Game, batch::Batch};
use pyo3::prelude::*;

use crate::{
    arguments,
    arrays::{bytes, check_batch_size, check_room},
    convert::{FromPython, Object},
    exit::iterate,
};

pub fn batch_of_records(records: &Object<'_>, empties: Option<&Object<'_>>) -> PyResult<Batch> {
    let mut is_wanted = [empties.is_none(); 65];
    for count in empties.map(iterate).transpose()?.into_iter().flatten() {
        is_wanted[arguments::whole(&count?, "a number of empty squares", 0..=64)? as usize] = true;
    }
    let mut positions = Vec::new();
    for record in iterate(records)? {
        records.py().check_signals()?;
        let game = Game::from_python(&record?)?;
        let last = Some(game.position()).filter(|last| game.moves().is_empty() || !last.is_game_over());
        let reached = game.history().map(|(position, _)| position).chain(last);
        positions.extend(reached.filter(|position| is_wanted[position.empty_mask().count() as usize]));
        check_batch_size(positions.len() as u64)?;
    }
    check_room(positions.len(), bytes::POSITIONS)?;
    Ok(Batch::from_positions(positions, 0))
}
