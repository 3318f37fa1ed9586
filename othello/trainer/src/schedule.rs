//! The rounds of training. Each plays games with the weights of the last, then fits new ones.

/// Games in one file. A stopped run loses at most one file for each thread.
pub const SHARD_GAMES: usize = 20_000;

pub struct Round {
    pub games: usize,
    /// The leaves that are expanded below each position of a game.
    pub visits: u32,
    /// The fit uses the games of this many rounds, ending with this one.
    pub memory: usize,
    /// Samples drawn by the fit.
    pub steps: usize,
    /// Scales the learning rates. A lower one keeps more of what earlier rounds taught.
    pub rate: f32,
}

const MILLION: usize = 1_000_000;

/// A label corrects only about half of the bias in the weights that played its game, so most rounds are short.
const SHORT: Round = Round { games: MILLION, visits: 6, memory: 2, steps: 60 * MILLION, rate: 0.3 };

pub const ROUNDS: &[Round] = &[
    Round { games: 100_000, visits: 2, memory: 1, steps: 10 * MILLION, rate: 1.3 },
    Round { games: 200_000, visits: 3, memory: 1, steps: 20 * MILLION, rate: 1.3 },
    Round { games: 500_000, visits: 4, memory: 1, steps: 50 * MILLION, rate: 1.3 },
    Round { games: 3 * MILLION, visits: 4, memory: 1, steps: 400 * MILLION, rate: 1.0 },
    SHORT,
    SHORT,
    SHORT,
    SHORT,
    Round { games: 4 * MILLION, visits: 6, memory: 1, steps: 400 * MILLION, rate: 0.5 },
    Round { games: 3 * MILLION, visits: 16, memory: 1, steps: 400 * MILLION, rate: 0.6 },
    Round { games: 3 * MILLION, visits: 16, memory: 2, steps: 1000 * MILLION, rate: 0.3 },
];

/// A run that is given trained weights starts at this round.
pub const FIRST_REFINING_ROUND: usize = ROUNDS.len() - 1;
