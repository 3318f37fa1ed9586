//! The only source of chance for opponents, dealt openings and the book. Released moves depend on it, so it must never change.

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::rules::Position;

pub(crate) struct Dice(Xoshiro256PlusPlus);

impl Dice {
    pub(crate) fn new(seed: u64) -> Dice {
        Dice(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// Dice that differ from one position to the next, so that one seed serves a whole game.
    pub(crate) fn for_position(position: Position, seed: u64) -> Dice {
        let view = position.view();
        [view.mover, view.opponent]
            .into_iter()
            .fold(Dice::new(seed), |mut dice, word| Dice::new(dice.0.next_u64() ^ word))
    }

    /// A seed for other dice.
    #[cfg(feature = "std")]
    pub(crate) fn seed(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number below `sides`. The scaling is done here because `rand` may change its own.
    pub(crate) fn roll(&mut self, sides: u32) -> u32 {
        (((self.0.next_u64() >> 32) * u64::from(sides)) >> 32) as u32
    }

    /// An error of judgement from 0 to a limit, and most often near its middle. The limit grows from
    /// a third of `noise` at the start, where moves differ least, to all of it on a full board.
    pub(crate) fn misjudge(&mut self, position: Position, noise: u32) -> i32 {
        let reach = noise * (90 - position.empty_mask().count()) / 180;
        (self.roll(reach + 1) + self.roll(reach + 1)) as i32
    }
}
