//! Time management: how much of a game clock one move gets.

use core::time::Duration;

use super::{SearchResult, parameters};
use crate::rules::{Move, Position};

/// Never spent, since a search notices its limit late and the caller needs time too.
const RESERVE: Duration = Duration::from_millis(2);
/// Also kept for each empty square, since even the shortest search takes a moment.
const RESERVE_A_SQUARE: Duration = Duration::from_micros(100);
/// Kept as well, since a busy system can leave a thread waiting this long.
const STALL: Duration = Duration::from_millis(20);
/// Of that, one part in this many may be spent after all, so that the last few squares are still solved.
const STALL_PARTS: u32 = 16;
/// No move takes more than this share of what is left.
const MOST_OF_CLOCK: f64 = 0.6;
/// The work to prove the winner doubles with about this many more empty squares.
const EMPTIES_PER_DOUBLING: f64 = 0.85;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Clock {
    pub(super) remaining: Duration,
    pub(super) increment: Duration,
}

/// The time for one move. It stretches while the best move changes or its rivals are hard to refute, and shrinks
/// in a decided game.
pub(super) struct Allowance {
    /// In seconds.
    usual: f64,
    pub(super) hard_limit: Duration,
    best_move: Option<Move>,
    instability: f64,
}

impl Allowance {
    pub(super) fn new(clock: Clock, position: Position) -> Allowance {
        let spare = clock.remaining.saturating_sub(RESERVE + RESERVE_A_SQUARE * position.empty_mask().count());
        let usable = (spare.saturating_sub(STALL) + spare.min(STALL) / STALL_PARTS).as_secs_f64();
        let empties = f64::from(position.empty_mask().count());
        // Once the game can be solved, the later moves cost next to nothing.
        let last_move_ms = (1000.0 * (usable / 8.0 + clock.increment.as_secs_f64())).max(1.0);
        let solved_from = f64::from(parameters::clock_solved_empties()) + EMPTIES_PER_DOUBLING * last_move_ms.log2();
        let moves_to_go = (empties - solved_from).max(0.0) / 2.0 + share(parameters::clock_spare_moves());

        let usual = (usable / moves_to_go + clock.increment.as_secs_f64()).min(usable);
        let hard_limit = (usual * share(parameters::clock_hard_share())).min(usable * MOST_OF_CLOCK);
        // A forced move is searched only for the score that goes with it.
        let usual = if position.legal_moves().len() > 1 { usual } else { usual / 100.0 };
        Allowance { usual, hard_limit: Duration::from_secs_f64(hard_limit), best_move: None, instability: 0.0 }
    }

    /// The time after which no stage starts, now that one has given `result`.
    pub(super) fn soft_limit_after(&mut self, result: &SearchResult, rival_nodes: u64) -> Duration {
        let has_changed = self.best_move.is_some() && self.best_move != result.best_move();
        self.best_move = result.best_move();
        self.instability = self.instability / 2.0 + f64::from(u8::from(has_changed));

        let lead = f64::from(result.score().parts()) / f64::from(parameters::clock_halving_score());
        let stretch = (1.0 + self.instability * share(parameters::clock_unstable_share())) / (1.0 + lead * lead);
        let rivalry = rival_nodes as f64 / result.nodes().max(1) as f64;
        let difficulty = share(parameters::clock_obvious_share()) + rivalry * share(parameters::clock_rival_share());
        let seconds = self.usual * share(parameters::clock_soft_share()) * stretch * difficulty;
        Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX)
    }
}

fn share(hundredths: i32) -> f64 {
    f64::from(hundredths) / 100.0
}
