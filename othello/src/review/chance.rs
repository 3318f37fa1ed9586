//! A score as a chance of winning between people. `bench chances` fits and checks the numbers here.

/// The logarithm of the odds is (lead / scale) to a power. These are the scale and the power at every eighth number of empty squares.
const CURVES: [(f32, f32); 7] = [(0.2, 0.4), (3.8, 0.7), (8.0, 1.0), (8.0, 0.9), (7.9, 0.9), (7.0, 1.0), (6.5, 1.2)];
const FIRST_EMPTIES: f32 = 4.0;
const EMPTIES_APART: f32 = 8.0;

/// The share of the points that tournament players take with this score and this many squares empty, from 0 to 1.
/// A draw counts half.
///
/// ```
/// use othello::review::win_chance;
///
/// assert!(win_chance(0.0, 30) == 0.5 && win_chance(4.0, 10) > win_chance(4.0, 40));
/// ```
pub fn win_chance(score: f32, empties: u32) -> f32 {
    let place = (empties as f32 - FIRST_EMPTIES) / EMPTIES_APART;
    let index = (place as usize).min(CURVES.len() - 2);
    let [here, next] = [index, index + 1].map(|index| (score.abs() / CURVES[index].0).powf(CURVES[index].1));
    let odds = match place < 0.0 {
        // With no square left, any lead has won.
        true => here * FIRST_EMPTIES / (empties as f32).max(f32::EPSILON),
        false => here + (next - here) * (place - index as f32).min(1.0),
    };
    1.0 / (1.0 + (-odds.copysign(score)).exp())
}
