//! Seeded random boards for property tests.

use proptest::{prelude::*, test_runner::RngSeed};

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(64), failure_persistence: None, ..ProptestConfig::default() }
}

/// Masks from nearly empty to nearly full, so that long runs and full lines turn up.
fn any_mask() -> impl Strategy<Value = u64> {
    (any::<[u64; 3]>(), 0..5usize).prop_map(|([a, b, c], density)| [a & b & c, a & b, a, a | b, a | b | c][density])
}

/// Two masks that do not overlap, whether or not a game could reach them.
pub fn any_masks() -> impl Strategy<Value = (u64, u64)> {
    (any_mask(), any_mask()).prop_map(|(filled, colours)| (filled & colours, filled & !colours))
}

/// Two masks that leave at most `empties` squares empty.
pub fn nearly_full_masks(empties: usize) -> impl Strategy<Value = (u64, u64)> {
    (any_mask(), proptest::collection::vec(0..64u32, 0..=empties)).prop_map(|(colours, holes)| {
        let filled = holes.iter().fold(u64::MAX, |filled, hole| filled & !(1 << hole));
        (filled & colours, filled & !colours)
    })
}
