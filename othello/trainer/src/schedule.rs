//! The rounds of training. Each plays games with the weights of the last, then fits new ones.

/// Games in one file. A stopped run loses at most one file for each thread.
pub const SHARD_GAMES: usize = 2000;

pub struct Round {
    pub games: usize,
    pub depth: u32,
    /// Positions with this many empty squares, or fewer, are solved.
    pub exact_empties: u32,
    /// The fit uses the games of this many rounds, ending with this one.
    pub memory: usize,
    /// Samples drawn by the fit.
    pub steps: usize,
    /// Scales the learning rates. A lower one keeps more of what earlier rounds taught.
    pub rate: f32,
}

const MILLION: usize = 1_000_000;

pub const ROUNDS: &[Round] = &[
    Round { games: 40_000, depth: 2, exact_empties: 10, memory: 1, steps: 10 * MILLION, rate: 1.0 },
    Round { games: 80_000, depth: 2, exact_empties: 11, memory: 1, steps: 20 * MILLION, rate: 1.0 },
    Round { games: 150_000, depth: 3, exact_empties: 12, memory: 1, steps: 40 * MILLION, rate: 1.0 },
    Round { games: 400_000, depth: 4, exact_empties: 13, memory: 1, steps: 150 * MILLION, rate: 1.0 },
    Round { games: 600_000, depth: 5, exact_empties: 13, memory: 2, steps: 300 * MILLION, rate: 1.0 },
    Round { games: 1_400_000, depth: 5, exact_empties: 13, memory: 3, steps: 1200 * MILLION, rate: 1.0 },
    Round { games: 570_000, depth: 4, exact_empties: 13, memory: 1, steps: 40 * MILLION, rate: 0.3 },
    Round { games: 800_000, depth: 4, exact_empties: 13, memory: 2, steps: 100 * MILLION, rate: 0.3 },
    Round { games: 1_500_000, depth: 8, exact_empties: 16, memory: 1, steps: 150 * MILLION, rate: 0.3 },
];

/// A run that is given trained weights starts at this round.
pub const FIRST_REFINING_ROUND: usize = 8;
