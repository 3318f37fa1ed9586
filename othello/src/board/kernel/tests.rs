use proptest::prelude::*;

use super::{
    Backend, Cpu, Kernel,
    lanes::{self, Lanes, MAX_WIDTH},
    with_cpu,
};
use crate::{
    board::{Bitboard, Discs},
    testing::{any_discs, naive, seeded},
};

fn check<C: Cpu>(cpu: C, discs: Discs) {
    assert_eq!(cpu.moves(discs), naive::moves(discs.mover, discs.opponent));
    #[cfg(feature = "alloc")]
    assert_eq!(cpu.moves_of_both(discs), (cpu.moves(discs), naive::moves(discs.opponent, discs.mover)));
    for square in Bitboard::new(discs.empty()) {
        assert_eq!(cpu.flips(discs, square), naive::flips(discs.mover, discs.opponent, square.index()), "{square}");
    }
    #[cfg(feature = "std")]
    for (rank, square) in (0..).zip(Bitboard::new(discs.mover)) {
        assert_eq!((cpu.nth_bit(discs.mover, rank), cpu.nth_bit(0, 0)), (square.index(), 64));
    }

    let (mut left, mut seen) = (discs.empty(), 0);
    while left != 0 {
        let (squares, flips) = cpu.take_moves(discs, &mut left);
        let differences = flips ^ cpu.flips_of_each(cpu.splat(discs.mover), cpu.splat(discs.opponent), squares);
        assert_eq!(differences.count_ones().sum(), 0);
        let replies = lanes::moves(cpu, cpu.splat(discs.opponent) ^ flips, cpu.splat(discs.mover) ^ flips ^ squares);
        let [squares, flips, replies, counts] = [squares, flips, replies, replies.count_ones()].map(|vector| {
            let mut lanes = [0; MAX_WIDTH];
            vector.store(&mut lanes);
            lanes
        });
        for lane in 0..C::Lanes::WIDTH {
            let Some(square) = Bitboard::new(squares[lane]).first() else {
                assert_eq!((left, flips[lane]), (0, 0));
                continue;
            };
            assert_eq!(Some(square), Bitboard::new(discs.empty() & !seen).first());
            seen |= squares[lane];
            let child = discs.played(square, flips[lane]);
            assert_eq!(flips[lane], naive::flips(discs.mover, discs.opponent, square.index()));
            assert_eq!(replies[lane], naive::moves(child.mover, child.opponent));
            assert_eq!(counts[lane], u64::from(replies[lane].count_ones()));
        }
    }
    assert_eq!(seen, discs.empty());
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn every_kernel_agrees_with_the_naive_rules(discs in any_discs()) {
        for backend in Backend::supported() {
            with_cpu!(backend, |cpu| check(cpu, discs));
        }
    }
}

#[test]
fn the_active_kernel_is_the_forced_one_or_the_fastest() {
    let forced = std::env::var("OTHELLO_KERNEL").ok().filter(|_| cfg!(feature = "std"));
    let expected = forced.map(|name| name.parse().unwrap()).or(Kernel::supported().last());
    assert_eq!(Some(Kernel::active()), expected);
}
