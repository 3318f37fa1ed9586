//! An action for every game, by chance or from a tier or a level.

use std::{sync::OnceLock, vec::Vec};

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{Batch, PASS};
use crate::{
    board::kernel::{Backend, Cpu, enter, with_cpu},
    opponents::{Opponent, Tier, TierError},
    parallel::{ShouldStop, run_tasks},
};

/// A thread takes about as long to start as Beginner takes for this many moves.
const LIGHT_MOVES_A_THREAD: usize = 512;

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
        let (generator, legal) = (self.next_generator(), &self.legal[..self.starts.len()]);
        with_cpu!(Backend::active(), |cpu| enter!(cpu, |cpu, generator, legal| {
            let (mut actions, mut generator) = (std::vec![PASS; legal.len()], generator);
            for (action, &legal) in actions.iter_mut().zip(legal) {
                *action = cpu.nth_bit(legal, ((generator.next_u64() >> 32) * u64::from(legal.count_ones())) >> 32);
            }
            actions
        }))
    }

    /// The move of a tier or a level in each game, with a seed drawn for each, on up to `threads` threads.
    /// The moves do not depend on how many. `should_stop` runs on the caller's thread.
    ///
    /// ```
    /// # use othello::{Position, Tier, batch::Batch};
    /// let mut batch = Batch::new(vec![Position::START; 2], 0)?;
    /// let actions = batch.opponent_actions(Tier::Club, 2, || false)?;
    /// assert_eq!(batch.step(&actions)?, [None, None]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// As for [`Tier::choose_unless`], except that a finished game gets a pass. The batch's seed is
    /// then as it was.
    pub fn opponent_actions(
        &mut self,
        opponent: impl Into<Opponent>,
        threads: usize,
        should_stop: impl FnMut() -> bool,
    ) -> Result<Vec<u8>, TierError> {
        let (seed, mut generator) = (self.seed, self.next_generator());
        let seeds: Vec<u64> = self.starts.iter().map(|_| generator.next_u64()).collect();
        self.seeded_actions(opponent, |game| seeds[game], threads, should_stop).inspect_err(|_| self.seed = seed)
    }

    /// [`opponent_actions`](Self::opponent_actions) with the caller's seed for each game's index.
    ///
    /// # Errors
    /// As for `opponent_actions`.
    pub fn seeded_actions(
        &self,
        opponent: impl Into<Opponent>,
        seed_of: impl Fn(usize) -> u64 + Sync,
        threads: usize,
        should_stop: impl FnMut() -> bool,
    ) -> Result<Vec<u8>, TierError> {
        let (opponent, games, failure) = (opponent.into(), self.starts.len(), OnceLock::new());
        let task_size = if opponent.rating() < Tier::Club.rating() { LIGHT_MOVES_A_THREAD } else { 1 };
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

    /// The source of one random number for each game.
    fn next_generator(&mut self) -> Xoshiro256PlusPlus {
        let mut generator = Xoshiro256PlusPlus::seed_from_u64(self.seed);
        self.seed = generator.next_u64();
        generator
    }
}
