//! An action for every game, by chance or from a tier or a level.

use std::{sync::OnceLock, vec::Vec};

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{Batch, PASS};
use crate::{
    board::kernel::{Backend, Cpu, enter, with_cpu},
    parallel::{ShouldStop, run_tasks},
    play::{Opponent, Tier, TierError},
};

/// A thread takes about as long to start as Beginner takes for this many moves.
const LIGHT_MOVES_A_THREAD: usize = 512;

/// The index of the set bit that has `rank` set bits below it. It has no branches, so that the
/// compiler can work on several masks at once.
#[inline(always)]
fn nth_bit(mut mask: u64, mut rank: u64) -> u8 {
    let mut index = 0;
    for half in [32, 16, 8, 4, 2, 1] {
        let below = u64::from((mask & ((1 << half) - 1)).count_ones());
        let is_above = u64::from(rank >= below).wrapping_neg();
        rank -= below & is_above;
        mask >>= half & is_above;
        index += half & is_above;
    }
    index as u8
}

impl Batch {
    /// A legal action for each game, each as likely as the others.
    ///
    /// ```
    /// # use othello::{Position, batch::Batch};
    /// let mut batch = Batch::new(vec![Position::START; 2], 0)?;
    /// let actions = batch.random_actions();
    /// assert!(actions.iter().all(|action| [19, 26, 37, 44].contains(action)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn random_actions(&mut self) -> Vec<u8> {
        let (randoms, legal) = (self.next_randoms(), self.legal.as_slice());
        with_cpu!(Backend::active(), |cpu| enter!(cpu, |randoms, legal| {
            let mut actions = std::vec![PASS; randoms.len()];
            for ((action, &legal), random) in actions.iter_mut().zip(legal).zip(randoms) {
                let square = nth_bit(legal, ((random >> 32) * u64::from(legal.count_ones())) >> 32);
                *action = if legal == 0 { PASS } else { square };
            }
            actions
        }))
    }

    /// The move of `tier` in each game, with a seed drawn for each, on up to `threads` threads.
    /// The moves do not depend on how many. `should_stop` runs on the caller's thread.
    ///
    /// ```
    /// # use othello::{Position, Tier, batch::Batch};
    /// let mut batch = Batch::new(vec![Position::START; 2], 0)?;
    /// let actions = batch.tier_actions(Tier::Club, 2, || false)?;
    /// assert_eq!(batch.step(&actions)?, [None, None]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// As for [`Tier::choose_unless`], except that a finished game gets a pass. The batch's seed is
    /// then as it was.
    pub fn tier_actions(
        &mut self,
        tier: Tier,
        threads: usize,
        should_stop: impl FnMut() -> bool,
    ) -> Result<Vec<u8>, TierError> {
        self.opponent_actions(tier, threads, should_stop)
    }

    /// [`tier_actions`](Self::tier_actions) for a tier or a level.
    ///
    /// # Errors
    /// As for `tier_actions`.
    pub fn opponent_actions(
        &mut self,
        opponent: impl Into<Opponent>,
        threads: usize,
        should_stop: impl FnMut() -> bool,
    ) -> Result<Vec<u8>, TierError> {
        let (seed, seeds) = (self.seed, self.next_randoms());
        self.seeded_actions(opponent, |game| seeds[game], threads, should_stop).inspect_err(|_| self.seed = seed)
    }

    /// [`opponent_actions`](Self::opponent_actions) with the caller's seed for each game's index.
    ///
    /// # Errors
    /// As for [`tier_actions`](Self::tier_actions).
    pub fn seeded_actions(
        &self,
        opponent: impl Into<Opponent>,
        seed_of: impl Fn(usize) -> u64 + Sync,
        threads: usize,
        should_stop: impl FnMut() -> bool,
    ) -> Result<Vec<u8>, TierError> {
        let (opponent, games, failure) = (opponent.into(), self.starts.len(), OnceLock::new());
        let task_size = if opponent.nearest_tier() < Tier::Club { LIGHT_MOVES_A_THREAD } else { 1 };
        let task = |(): &mut (), task: usize, should_stop: ShouldStop<'_>| {
            let choose = |game| match opponent.choose_unless(self.position(game)?, seed_of(game), &mut *should_stop) {
                Err(TierError::GameOver) => Some(PASS),
                chosen => chosen.map(|mv| mv.index()).map_err(|error| failure.set(error)).ok(),
            };
            (task * task_size..games).take(task_size).map(choose).collect::<Option<Vec<u8>>>()
        };
        let mut actions = std::vec![PASS; games];
        let deliver = |task: usize, part: Vec<u8>| actions[task * task_size..][..part.len()].copy_from_slice(&part);
        match run_tasks(&mut std::vec![(); threads.max(1)], games.div_ceil(task_size), task, deliver, should_stop) {
            true => Ok(actions),
            false => Err(failure.into_inner().unwrap_or(TierError::Stopped)),
        }
    }

    /// One random number for each game.
    fn next_randoms(&mut self) -> Vec<u64> {
        let mut generator = Xoshiro256PlusPlus::seed_from_u64(self.seed);
        self.seed = generator.next_u64();
        self.starts.iter().map(|_| generator.next_u64()).collect()
    }
}
