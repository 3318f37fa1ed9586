//! How each level plays. Up to level 16, each move's score gets a random error with a limit, which shrinks as the
//! level rises, so a level confuses only moves that it finds close.
//!
//! A change here, to the search or to the weights needs a new calibration
//! (docs/contributing/training.md), and then new ratings in `rating`.

#[cfg(feature = "weights")]
use super::with_weights::{MASTER, Style};
use super::{Level, TierError, without_weights::Learner};
use crate::{
    dice::Dice,
    rules::{Move, Position},
};

pub(super) const LEVELS: usize = 20;

/// Levels 1 to 8.
#[rustfmt::skip]
const LEARNERS: [Learner; 8] = [
    Learner { depth: 1, perfect_from: 0, greed: 3, corners: 0,  position: 0,  noise: 100 },
    Learner { depth: 1, perfect_from: 0, greed: 3, corners: 2,  position: 1,  noise: 110 },
    Learner { depth: 1, perfect_from: 0, greed: 2, corners: 3,  position: 2,  noise: 85 },
    Learner { depth: 1, perfect_from: 2, greed: 1, corners: 5,  position: 4,  noise: 80 },
    Learner { depth: 2, perfect_from: 2, greed: 2, corners: 6,  position: 3,  noise: 115 },
    Learner { depth: 2, perfect_from: 3, greed: 1, corners: 8,  position: 5,  noise: 125 },
    Learner { depth: 2, perfect_from: 4, greed: 0, corners: 11, position: 8,  noise: 125 },
    Learner { depth: 2, perfect_from: 5, greed: 0, corners: 16, position: 16, noise: 70 },
];

/// Levels 9 to 20.
#[cfg(feature = "weights")]
const SEARCHERS: [Style; LEVELS - LEARNERS.len()] = [
    Style::misjudging(1, 5, 2470),
    Style::misjudging(1, 6, 1680),
    Style::misjudging(2, 7, 1740),
    Style::misjudging(2, 8, 1000),
    Style::misjudging(3, 10, 820),
    Style::misjudging(4, 11, 780),
    Style::misjudging(5, 12, 500),
    Style::misjudging(6, 12, 80),
    Style::within(2_800, 12),
    Style::within(12_500, 12),
    Style::within(50_000, 13),
    MASTER,
];

pub(super) const fn is_light(level: Level) -> bool {
    level.index() < LEARNERS.len()
}

pub(super) const fn version(level: Level) -> u32 {
    const LEARNERS_VERSION: u32 = 1;
    const SEARCHERS_VERSION: u32 = 2;
    if is_light(level) { LEARNERS_VERSION } else { SEARCHERS_VERSION }
}

#[cfg_attr(not(feature = "weights"), expect(unused_variables))]
pub(super) fn choose(
    level: Level,
    position: Position,
    dice: Dice,
    should_stop: &mut dyn FnMut() -> bool,
) -> Result<Move, TierError> {
    match LEARNERS.get(level.index()) {
        Some(learner) => learner.choose(position, dice).map(Move::Place).ok_or(TierError::GameOver),
        #[cfg(feature = "weights")]
        None => SEARCHERS[level.index() - LEARNERS.len()].choose(position, dice, should_stop),
        #[cfg(not(feature = "weights"))]
        None => Err(TierError::Unavailable(level.into())),
    }
}
