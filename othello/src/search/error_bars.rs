//! How far the true margin may lie from an estimate, nine times in ten. `bench errors` checks the numbers here.

use super::{Score, parameters};
use crate::eval::DISC;

/// The error at depth 1 in tenths of a disc, by the empty squares. It does not depend on the score.
const BY_STAGE: [(u32, u32); 9] =
    [(1, 20), (7, 75), (15, 93), (18, 94), (24, 81), (29, 68), (36, 58), (44, 52), (64, 52)];
/// The hundredths of that which remain at each depth.
const BY_DEPTH: [(u32, u32); 9] =
    [(0, 110), (1, 100), (2, 91), (4, 78), (8, 64), (12, 54), (17, 46), (22, 38), (64, 30)];
/// The hundredths that remain of those in a small ending, by the empty squares that the search does not reach.
const BY_UNSEEN: [(u32, u32); 3] = [(0, 30), (6, 100), (64, 100)];
/// The least error in tenths, by the empty squares. Early scores cannot be checked, so no depth makes them surer.
const LEAST: [(u32, u32); 4] = [(0, 20), (30, 20), (36, 25), (64, 25)];
/// The error in discs of a search to the end that prunes, by the levels of confidence that it lacks. Its scores are even.
const NEAR_THE_END: [i32; 3] = [2, 4, 4];

fn interpolate(points: &[(u32, u32)], at: u32) -> u32 {
    let after = points.partition_point(|&(x, _)| x < at).clamp(1, points.len() - 1);
    let ((left, from), (right, to)) = (points[after - 1], points[after]);
    let at = at.clamp(left, right);
    (from * (right - at) + to * (at - left)) / (right - left)
}

/// It is never 0.
pub(crate) fn error_of_estimate(empties: u32, depth: u32) -> Score {
    let unseen = empties.saturating_sub(depth).max(1);
    let is_small = (empties as i32) < parameters::first_confidence_empties();
    if let Some(&discs) = NEAR_THE_END.get(unseen as usize - 1).filter(|_| !is_small) {
        return Score::from_discs(discs);
    }
    let share = interpolate(&BY_DEPTH, depth) * if is_small { interpolate(&BY_UNSEEN, unseen) } else { 100 };
    let tenths = (interpolate(&BY_STAGE, empties) * share / 10_000).max(interpolate(&LEAST, empties));
    Score::from_parts(tenths as i32 * DISC / 10)
}
