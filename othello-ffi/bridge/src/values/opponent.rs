//! The computer's strengths, and their moves.

use std::sync::Arc;

use engine::{Level, Tier};
use macros::export;

use super::{Move, Position, Seed};
use crate::{
    control::{Canceller, stop_condition},
    error::Result,
};

macro_rules! opponents {
    ($($name:ident)+) => {
        /// One of the five tiers, or one of the twenty levels.
        #[derive(Clone, Copy)]
        #[cfg_attr(not(target_family = "wasm"), derive(uniffi::Enum))]
        #[allow(non_camel_case_types, reason = "the underscore reaches Kotlin's names")]
        pub enum Opponent {
            $($name,)+
        }

        const OPPONENTS: [Opponent; 25] = [$(Opponent::$name),+];
    };
}

opponents! {
    Beginner Casual Club Strong Master
    Level_1 Level_2 Level_3 Level_4 Level_5 Level_6 Level_7 Level_8 Level_9 Level_10
    Level_11 Level_12 Level_13 Level_14 Level_15 Level_16 Level_17 Level_18 Level_19 Level_20
}

impl Opponent {
    pub(crate) fn read(self) -> engine::Opponent {
        let mut all = Tier::ALL.iter().map(|&tier| tier.into()).chain(Level::all().map(Into::into));
        all.nth(self as usize).expect("the opponents are in the engine's order")
    }
}

impl From<engine::Opponent> for Opponent {
    fn from(opponent: engine::Opponent) -> Opponent {
        OPPONENTS.into_iter().find(|ours| ours.read() == opponent).expect("the bridge has every opponent")
    }
}

/// The computer's move, which is a pass if it is blocked. The same seed gives the same move on every platform.
#[cfg(any(feature = "play", feature = "search"))]
#[export]
pub fn choose_move(
    position: Position,
    opponent: Opponent,
    seed: Option<Seed>,
    canceller: Option<Arc<Canceller>>,
) -> Result<Move> {
    let seed = seed.map_or(0, Seed::read);
    Ok(opponent.read().choose_unless(position.read()?, seed, stop_condition(canceller))?.into())
}
