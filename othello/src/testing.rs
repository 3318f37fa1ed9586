//! What the unit tests share with the integration tests.
#![allow(dead_code, reason = "each kind of test uses a part")]

use proptest::prelude::*;

use crate::board::Discs;

#[path = "../tests/common/naive.rs"]
pub(crate) mod naive;
#[path = "../tests/common/strategies.rs"]
mod strategies;

pub(crate) use strategies::seeded;

pub(crate) fn any_discs() -> impl Strategy<Value = Discs> {
    strategies::any_masks().prop_map(|(mover, opponent)| Discs { mover, opponent })
}
