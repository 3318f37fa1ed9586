//! An action for every game, by chance or from a tier or a level.

use core::{
    sync::atomic::{AtomicU8, AtomicUsize, Ordering::Relaxed},
    time::Duration,
};
use std::{
    sync::{OnceLock, mpsc},
    thread,
    vec::Vec,
};

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{Batch, PASS};
use crate::{
    board::kernel::{Backend, Cpu, enter, with_cpu},
    play::{Opponent, Tier, TierError},
};

const POLL: Duration = Duration::from_millis(5);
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
        mut should_stop: impl FnMut() -> bool,
    ) -> Result<Vec<u8>, TierError> {
        let opponent = opponent.into();
        let seed = self.seed;
        let seeds = self.next_randoms();
        let actions: Vec<AtomicU8> = seeds.iter().map(|_| AtomicU8::new(PASS)).collect();
        let (next, failure) = (AtomicUsize::new(0), OnceLock::new());
        let work = |should_stop: &mut dyn FnMut() -> bool| {
            while failure.get().is_none() {
                let game = next.fetch_add(1, Relaxed);
                let Some(position) = self.position(game) else { break };
                match opponent.choose_unless(position, seeds[game], || failure.get().is_some() || should_stop()) {
                    Ok(mv) => actions[game].store(mv.index(), Relaxed),
                    Err(TierError::GameOver) => {}
                    Err(error) => _ = failure.set(error),
                }
            }
        };
        let useful_threads =
            if opponent.nearest_tier() < Tier::Club { seeds.len() / LIGHT_MOVES_A_THREAD } else { seeds.len() };
        thread::scope(|scope| {
            let (at_work, all_done) = mpsc::channel::<()>();
            for at_work in std::vec![at_work; threads.min(useful_threads).saturating_sub(1)] {
                let help = move || {
                    work(&mut || false);
                    drop(at_work);
                };
                // The others do the work of a thread that cannot start.
                thread::Builder::new().spawn_scoped(scope, help).ok();
            }
            work(&mut should_stop);
            while all_done.recv_timeout(POLL) == Err(mpsc::RecvTimeoutError::Timeout) {
                if should_stop() {
                    failure.set(TierError::Stopped).ok();
                }
            }
        });
        if let Some(error) = failure.into_inner() {
            self.seed = seed;
            return Err(error);
        }
        Ok(actions.into_iter().map(AtomicU8::into_inner).collect())
    }

    /// One random number for each game.
    fn next_randoms(&mut self) -> Vec<u64> {
        let mut generator = Xoshiro256PlusPlus::seed_from_u64(self.seed);
        self.seed = generator.next_u64();
        self.starts.iter().map(|_| generator.next_u64()).collect()
    }
}
