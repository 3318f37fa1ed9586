//! What the trainer needs from inside the crate. None of it is part of the stable interface.

use alloc::boxed::Box;

pub use crate::eval::network::layout;
#[cfg(feature = "unstable-tuning")]
pub use crate::search::{
    parameters::settings::PARAMETERS,
    simulation::{CORES, Cores},
};
use crate::{
    Bitboard, Position, Searcher,
    board::{
        Discs,
        kernel::{Backend, Cpu, enter, with_cpu},
    },
    eval::network::{Image, Network},
};
use layout::{PACKED_SHAPES, ROWS, SHAPES, VIEWS, WIDTH, WeightsFile};

/// The parts of a disc that the network's output counts in.
pub const DISC: i32 = crate::eval::DISC;

/// The squares on the edges of the board.
pub const BORDER: Bitboard = Bitboard::new(crate::board::masks::BORDER);

/// What the network sees of a position.
#[derive(Clone, Copy, Debug)]
pub struct Inputs {
    /// The row of each pattern, view by view.
    pub patterns: [[u32; SHAPES + PACKED_SHAPES]; VIEWS],
    /// The rows that every view adds.
    pub context: [usize; 3],
    /// The head that gives the score.
    pub head: usize,
}

impl Inputs {
    /// The inputs for the mover's and the opponent's discs, which must not overlap.
    pub fn new(mover: Bitboard, opponent: Bitboard) -> Inputs {
        let discs = Discs { mover: mover.bits(), opponent: opponent.bits() };
        with_cpu!(Backend::active(), |cpu| enter!(cpu, |cpu, discs| {
            let (empties, moves) = (discs.empty_count(), cpu.moves_of_both(discs));
            let (images, mut patterns) = (Image::both(cpu, discs, moves), [[0; SHAPES + PACKED_SHAPES]; VIEWS]);
            for (rows, (first, packed)) in patterns.iter_mut().zip(images.iter().flat_map(Image::views)) {
                rows[..SHAPES].copy_from_slice(&first.map(u32::from));
                rows[SHAPES..].copy_from_slice(&packed.map(|row| row as u32));
            }
            Inputs { patterns, context: layout::context_rows(empties, moves), head: layout::head_of(empties) }
        }))
    }
}

/// Weights other than the embedded ones. They stay in memory until the process ends.
#[derive(Clone, Copy)]
pub struct Weights(Network);

impl Weights {
    /// Reads a weights file; `None` if its size is wrong.
    pub fn from_bytes(bytes: &[u8]) -> Option<Weights> {
        let bytes: &[u8; ROWS * WIDTH] = bytes.try_into().ok()?;
        // The file is too large for the stack of an ordinary thread.
        let copy = || Box::leak(Box::new(WeightsFile(*bytes)));
        let roomy = std::thread::Builder::new().stack_size(8 * bytes.len());
        let file = std::thread::scope(|scope| roomy.spawn_scoped(scope, copy).ok()?.join().ok())?;
        Network::from_file(file).map(Weights)
    }

    /// The static score of a position whose mover has a legal square, in discs.
    pub fn evaluate(self, position: Position) -> f32 {
        let (network, discs) = (self.0, position.view());
        let parts = with_cpu!(Backend::active(), |cpu| enter!(cpu, |cpu, network, discs| {
            network.evaluate(cpu, discs, cpu.moves_of_both(discs)).score()
        }));
        parts as f32 / DISC as f32
    }
}

/// Makes `searcher` use `weights`, or the hand-written evaluation for `None`.
pub fn set_weights(searcher: &mut Searcher, weights: Option<Weights>) {
    searcher.set_network(weights.map(|weights| weights.0));
}

/// Gives `visit` the position after each legal square, with Black as its mover, and its static score in discs
/// for the side that moved.
pub fn score_moves(searcher: &Searcher, position: Position, mut visit: impl FnMut(Position, f32)) {
    let (network, discs) = (searcher.network(), position.view());
    let visit = |_, next, score| visit(Position::from_view(next), score as f32 / DISC as f32);
    with_cpu!(Backend::active(), |cpu| enter!(cpu, |cpu, network, discs, visit| {
        crate::search::for_each_move(cpu, network, discs, visit)
    }))
}

/// Runs `work` with the widest vector instructions here. Only code inlined into it gains.
#[inline(always)]
pub fn vectorised<A, R>(argument: A, work: impl Fn(A) -> R) -> R {
    with_cpu!(Backend::active(), |cpu| enter!(cpu, |argument, work| work(argument)))
}

/// The score of the last stage alone, in discs, where a result gives a mean with the stage before.
pub fn stage_score(result: &crate::SearchResult) -> f32 {
    result.score().discs() - result.smoothing as f32 / DISC as f32
}
