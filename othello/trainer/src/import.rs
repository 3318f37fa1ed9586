//! Reads the engine's weights file back into a model, so that training can go on from it.

use anyhow::{Result, ensure};
use othello::training::layout::{
    GROUP, HEAD_BIAS_ROW, HEAD_OUTPUT_ROW, HEAD_ROWS, HEADS, HEADS_START, Row, UNITS, VOLATILITY_UNIT, WIDTH,
};

use crate::{
    export::{ONE, OUTPUT_STEPS, VOLATILITY_STEPS},
    model::{Head, Model},
};

/// Only the network is read, and not ProbCut's tables after it.
pub fn model_from(file: &[u8]) -> Result<Model> {
    let rows: &[Row] = file.as_chunks().0;
    ensure!(rows.len() >= HEADS_START + HEADS * HEAD_ROWS, "the file is too short to hold the network");
    let mut model = Model::untrained();
    for (values, row) in model.rows.iter_mut().zip(rows) {
        values.0 = row.map(|byte| f32::from(byte.cast_signed()) / ONE);
    }
    for (head, rows) in model.heads.iter_mut().zip(rows[HEADS_START..].as_chunks().0) {
        read_head(rows, head);
    }
    Ok(model)
}

fn read_head(rows: &[Row; HEAD_ROWS], head: &mut Head) {
    for unit in 0..UNITS {
        let word = |row: usize| i32::from_le_bytes(rows[row].as_chunks().0[unit]) as f32;
        let weights: [f32; WIDTH] =
            std::array::from_fn(|input| rows[input / GROUP][unit * GROUP + input % GROUP].cast_signed().into());
        let output = word(HEAD_OUTPUT_ROW) / OUTPUT_STEPS;
        // The file does not keep a unit's scale. Descent works best with both its sides of one size.
        let length = weights.iter().map(|weight| weight * weight).sum::<f32>().sqrt();
        let balanced = (length / output.abs().max(1e-6)).sqrt().max(1.0);
        let scale = if unit == VOLATILITY_UNIT { VOLATILITY_STEPS } else { balanced };
        head.by_unit[unit].0 = weights.map(|weight| weight / scale);
        head.bias.0[unit] = word(HEAD_BIAS_ROW) / ONE / scale;
        head.output.0[unit] = output * scale;
    }
    head.transpose();
}
