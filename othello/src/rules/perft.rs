//! Counting the move tree, to check and time the kernels.

use super::Position;
use crate::board::{
    Bitboard, Discs, Kernel, KernelError,
    kernel::{
        Backend, Cpu, enter,
        lanes::{self, Lanes},
        with_cpu,
    },
};

impl Position {
    /// Counts the move sequences of `depth` plies. A pass is a ply, and a game that ends sooner
    /// counts once.
    ///
    /// ```
    /// assert_eq!(othello::Position::START.perft(6), 8200);
    /// ```
    pub fn perft(self, depth: u32) -> u64 {
        with_cpu!(Backend::active(), |cpu| count(cpu, self.view(), depth))
    }

    /// [`perft`](Self::perft) on a chosen kernel.
    ///
    /// # Errors
    /// If this processor cannot run the kernel.
    pub fn perft_on(self, kernel: Kernel, depth: u32) -> Result<u64, KernelError> {
        Ok(with_cpu!(kernel.backend()?, |cpu| count(cpu, self.view(), depth)))
    }
}

#[inline(always)]
fn count<C: Cpu>(cpu: C, discs: Discs, depth: u32) -> u64 {
    enter!(cpu, |cpu, discs, depth| {
        let moves = cpu.moves(discs);
        match depth {
            0 => 1,
            _ if moves == 0 && cpu.moves(discs.passed()) == 0 => 1,
            _ if moves == 0 => count(cpu, discs.passed(), depth - 1),
            1 => moves.count_ones().into(),
            2 => count_replies(cpu, discs, moves),
            _ => {
                let mut total = 0;
                for square in Bitboard::new(moves) {
                    total += count(cpu, cpu.play(discs, square), depth - 1);
                }
                total
            }
        }
    })
}

#[inline(always)]
fn count_replies<C: Cpu>(cpu: C, discs: Discs, mut moves: u64) -> u64 {
    let one = cpu.splat(1);
    // Every move has at least one leaf below it: a reply, a pass or the end of the game.
    let first_leaves = u64::from(moves.count_ones());
    let mut further_leaves = cpu.splat(0);
    while moves != 0 {
        let squares = cpu.take_squares(&mut moves);
        let flips = cpu.flips_of_each(discs, squares);
        let replies = lanes::moves(cpu, cpu.splat(discs.opponent) ^ flips, cpu.splat(discs.mover) ^ flips ^ squares);
        further_leaves = further_leaves + (replies & (replies - one)).count_ones().keep_where(squares);
    }
    first_leaves + further_leaves.sum()
}
