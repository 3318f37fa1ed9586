//! A search of depth 1 at a fraction of its cost, for labelling in bulk.

use super::{
    Score,
    frontier::{short_of_a_wipe_out, static_score},
    score::INFINITY,
};
use crate::{
    board::{
        Bitboard, Discs, Square,
        kernel::{Backend, Cpu, enter, with_cpu},
    },
    eval::network::{EvalCpu, Network, siblings::Siblings},
    rules::Position,
};

/// The first square with the best static score, and that score, unless the mover is blocked.
pub(crate) fn favourite_move(position: Position) -> Option<(Square, Score)> {
    let (network, discs) = (Network::embedded(), position.view());
    with_cpu!(Backend::active(), |cpu| enter!(cpu, |cpu, network, discs| favourite_on(cpu, network, discs)))
}

#[inline(always)]
fn favourite_on<C: EvalCpu>(cpu: C, network: Option<Network>, discs: Discs) -> Option<(Square, Score)> {
    let (mut favourite, mut best) = (None, -INFINITY);
    for_each_move(cpu, network, discs, |square, _, score| {
        (favourite, best) = core::hint::select_unpredictable(score > best, (Some(square), score), (favourite, best));
    });
    Some((favourite?, Score::from_parts(best)))
}

/// Gives `visit` each legal square, the board after it, and the static score of that for the mover of `discs`.
#[inline(always)]
pub(crate) fn for_each_move<C: EvalCpu>(
    cpu: C,
    network: Option<Network>,
    discs: Discs,
    mut visit: impl FnMut(Square, Discs, i32),
) {
    let mut left = cpu.moves(discs);
    while left != 0 {
        let (squares, siblings) = (Bitboard::new(left), Siblings::take(cpu, discs, &mut left));
        let estimates = match network {
            Some(network) => siblings.evaluate(cpu, network),
            None => Default::default(),
        };
        for ((place, estimate), square) in estimates.into_iter().enumerate().zip(squares) {
            let reply = match estimate {
                Some(estimate) => short_of_a_wipe_out(estimate),
                None => static_score(cpu, network, siblings.discs(place)),
            };
            visit(square, siblings.discs(place), -reply);
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::{
        board::kernel::portable::Portable,
        testing::{any_discs, seeded},
    };

    proptest! {
        #![proptest_config(seeded(1000))]

        #[test]
        fn every_kernel_favours_the_first_best_static_score(discs in any_discs()) {
            for network in [Network::embedded(), None] {
                let scored = |square| (square, static_score(Portable, network, Portable.play(discs, square)));
                let least = Bitboard::new(Portable.moves(discs)).iter().map(scored).min_by_key(|&(_, reply)| reply);
                let expected = least.map(|(square, reply)| (square, Score::from_parts(-reply)));
                for backend in Backend::supported() {
                    assert_eq!(with_cpu!(backend, |cpu| favourite_on(cpu, network, discs)), expected);
                }
            }
        }
    }
}
