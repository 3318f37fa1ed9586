//! Counting the move tree, to check and time the kernels.

use super::Position;
use crate::board::{
    Bitboard, Discs, Kernel, KernelError,
    kernel::{
        Backend, Cpu, enter,
        lanes::{self, Lanes, MAX_WIDTH},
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

fn count<C: Cpu>(cpu: C, discs: Discs, depth: u32) -> u64 {
    let mut counter = Counter {
        cpu,
        leaves: 0,
        waiting: 0,
        movers: [0; MAX_WIDTH],
        opponents: [0; MAX_WIDTH],
        moves: [0; MAX_WIDTH],
    };
    counter.visit(discs, depth);
    counter.count_waiting();
    counter.leaves
}

struct Counter<C> {
    cpu: C,
    leaves: u64,
    /// Boards two plies from the end wait until there is one for each lane.
    waiting: usize,
    movers: [u64; MAX_WIDTH],
    opponents: [u64; MAX_WIDTH],
    moves: [u64; MAX_WIDTH],
}

impl<C: Cpu> Counter<C> {
    #[inline(always)]
    fn visit(&mut self, discs: Discs, depth: u32) {
        let counter = self;
        enter!(counter.cpu, |counter, discs, depth| {
            let cpu = counter.cpu;
            let moves = cpu.moves(discs);
            match depth {
                0 => counter.leaves += 1,
                _ if moves == 0 && cpu.moves(discs.passed()) == 0 => counter.leaves += 1,
                _ if moves == 0 => counter.visit(discs.passed(), depth - 1),
                1 => counter.leaves += u64::from(moves.count_ones()),
                2 => counter.wait(discs, moves),
                _ => {
                    for square in Bitboard::new(moves) {
                        counter.visit(cpu.play(discs, square), depth - 1);
                    }
                }
            }
        });
    }

    #[inline(always)]
    fn wait(&mut self, discs: Discs, moves: u64) {
        let lane = self.waiting;
        (self.movers[lane], self.opponents[lane], self.moves[lane]) = (discs.mover, discs.opponent, moves);
        self.waiting += 1;
        if self.waiting == C::Lanes::WIDTH {
            self.count_waiting();
        }
    }

    #[inline(always)]
    fn count_waiting(&mut self) {
        let counter = self;
        enter!(counter.cpu, |counter| {
            let cpu = counter.cpu;
            let (mover, opponent, one) = (cpu.load(&counter.movers), cpu.load(&counter.opponents), cpu.splat(1));
            let mut moves = cpu.load(&counter.moves);
            // Every move has at least one leaf below it: a reply, a pass or the end of the game.
            let mut leaves = moves.count_ones();
            for _ in 0..counter.moves[..C::Lanes::WIDTH].iter().fold(0, |most, moves| moves.count_ones().max(most)) {
                let square = moves & !(moves - one);
                moves = moves ^ square;
                let flips = cpu.flips_of_each(mover, opponent, square);
                let replies = lanes::moves(cpu, opponent ^ flips, mover ^ flips ^ square);
                leaves = leaves + (replies & (replies - one)).count_ones().keep_where(square);
            }
            counter.leaves += leaves.sum();
            (counter.waiting, counter.moves) = (0, [0; MAX_WIDTH]);
        });
    }
}
