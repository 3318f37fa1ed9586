//! A score as a chance of winning between people. `bench chances` fits and checks the numbers here.

/// The lead in discs that multiplies the odds by e, at every eighth number of empty squares from 4 on.
const SCALES: [f32; 8] = [1.0, 3.0, 5.0, 6.0, 7.0, 8.0, 9.0, 9.0];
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
    let index = (place as usize).min(SCALES.len() - 2);
    let scale = match place < 0.0 {
        // With no square left, any lead has won.
        true => (SCALES[0] * empties as f32 / FIRST_EMPTIES).max(f32::EPSILON),
        false => SCALES[index] + (SCALES[index + 1] - SCALES[index]) * (place - index as f32).min(1.0),
    };
    1.0 / (1.0 + (-score / scale).exp())
}
