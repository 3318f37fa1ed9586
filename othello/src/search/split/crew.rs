//! Where the threads of one task offer moves, find work and sleep.

use std::{
    sync::{
        Arc, Condvar, Mutex, MutexGuard, PoisonError,
        atomic::{
            AtomicBool, AtomicU32,
            Ordering::{Relaxed, SeqCst},
        },
    },
    time::Duration,
    vec::Vec,
};

use super::point::{Job, Link, SplitPoint};
use crate::{
    board::Bitboard,
    search::{parameters, shared_cell::Word},
};

/// A sleeper looks up this often, since the lead has the limits to watch.
const LONGEST_SLEEP: Duration = Duration::from_millis(1);

/// A thread's place in its crew.
#[derive(Default)]
pub(in crate::search) struct Member {
    /// The lead is 0.
    pub(super) thread: usize,
    /// The lowest split point above the node in hand.
    pub(super) above: Option<Arc<Link>>,
    #[cfg(feature = "unstable-tuning")]
    pub(super) paced_nodes: u64,
}

/// One thread's split points. Its own cache lines keep other threads' locks from slowing it.
#[derive(Default)]
#[repr(align(128))]
struct Seat {
    /// The best offer among the points, or 0. Threads that look for work read it without the lock.
    offer: AtomicU32,
    /// A bit for each thread that waits on a point with an offer here, or on one above it.
    serves: Word,
    /// From the top of the tree down.
    points: Mutex<Vec<SplitPoint>>,
    bell: Condvar,
}

#[derive(Default)]
pub(in crate::search) struct Crew {
    seats: Vec<Seat>,
    is_dismissed: AtomicBool,
    /// A bit for each sleeping thread: first those that will take any work, then those that wait on a split point.
    sleepers: [Word; 2],
    bed: Mutex<()>,
    /// How many threads have no work, asleep or not.
    idle: AtomicU32,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Crew {
    pub(in crate::search) fn new(threads: usize) -> Crew {
        let seats = (0..threads).map(|_| Seat::default()).collect();
        Crew { seats, ..Crew::default() }
    }

    /// Ends the work of every thread.
    pub(in crate::search) fn dismiss(&self) {
        if !self.is_dismissed.swap(true, SeqCst) {
            (0..self.seats.len()).for_each(|thread| self.wake(thread));
        }
    }

    pub(super) fn is_dismissed(&self) -> bool {
        self.is_dismissed.load(SeqCst)
    }

    pub(super) fn makes_trials(&self) -> bool {
        self.seats.len() >= parameters::trial_threads() as usize
    }

    pub(super) fn has_idle_thread(&self) -> bool {
        self.idle.load(Relaxed) > 0
    }

    /// Counts the calling thread as idle while it waits.
    pub(super) fn idly<R>(&self, wait: impl FnOnce() -> R) -> R {
        self.idle.fetch_add(1, Relaxed);
        let result = wait();
        self.idle.fetch_sub(1, Relaxed);
        result
    }

    /// Changes the points of `owner`, and wakes a thread if it can take one of their moves.
    fn change<R>(&self, owner: usize, change: impl FnOnce(&mut Vec<SplitPoint>) -> R) -> R {
        simulated!(|cores| cores.lock(owner));
        let seat = &self.seats[owner];
        let mut points = lock(&seat.points);
        let result = change(&mut points);
        let offers = points.iter().map(|point| (point.offer(), point.link.owners)).filter(|&(offer, _)| offer > 0);
        let (offer, serves) = offers.fold((0, 0), |(best, all), (offer, owners)| (offer.max(best), all | owners));
        seat.offer.store(offer, Relaxed);
        seat.serves.store(serves, Relaxed);
        drop(points);

        let [free, waiting] = self.sleepers.each_ref().map(|sleepers| sleepers.load(Relaxed));
        let able = if free != 0 { free } else { waiting & serves & !(1 << owner) };
        if offer > 0 && able != 0 {
            self.wake(able.trailing_zeros() as usize);
        }
        result
    }

    /// Offers the moves of `point`, and gives its owner the first.
    pub(super) fn open(&self, owner: usize, mut point: SplitPoint) -> Option<Job> {
        let job = point.take(owner);
        self.change(owner, |points| points.push(point));
        job
    }

    /// Takes back the owner's lowest point, and stops all work on it.
    pub(super) fn withdraw(&self, owner: usize) -> SplitPoint {
        self.change(owner, |points| points.pop().inspect(|point| point.link.close())).expect("it was opened")
    }

    /// The best move on offer. A thread that waits on a point of its own takes only moves that lead to that
    /// point's result, so that it is free as soon as the result is there.
    pub(super) fn find_job(&self, thread: usize, awaited: Option<&Link>) -> Option<Job> {
        let take_from = |owner: usize| {
            self.change(owner, |points| {
                let is_wanted = |point: &&mut SplitPoint| awaited.is_none_or(|link| point.link.is_within(link));
                points.iter_mut().filter(is_wanted).max_by_key(|point| point.offer())?.take(owner)
            })
        };
        let own = awaited.filter(|_| self.seats[thread].offer.load(Relaxed) > 0).and_then(|_| take_from(thread));
        own.or_else(|| {
            let serves = |seat: &Seat| awaited.is_none() || seat.serves.load(Relaxed) >> thread & 1 == 1;
            let has_offer =
                |&(owner, seat): &(usize, &Seat)| owner != thread && seat.offer.load(Relaxed) > 0 && serves(seat);
            let mut owners =
                self.seats.iter().enumerate().filter(has_offer).fold(0, |all, (owner, _)| all | 1 << owner);
            loop {
                let each = Bitboard::new(owners).iter().map(|bit| usize::from(bit.index()));
                let best = each.max_by_key(|&owner| self.seats[owner].offer.load(Relaxed))?;
                owners ^= 1 << best;
                if let Some(job) = take_from(best) {
                    return Some(job);
                }
            }
        })
    }

    /// Hands in a job's score, and whether that leans on ProbCut. A job that was interrupted has neither. Gives
    /// the point's next move if that is sure to be needed, which saves a visit to another core's cache.
    pub(super) fn finish(&self, job: &Job, result: Option<(i32, bool)>) -> Option<Job> {
        let next = result.and_then(|(score, is_guess)| {
            self.change(job.owner, |points| {
                let index = points.iter().rposition(|point| Arc::ptr_eq(&point.link, &job.link));
                let index = index.filter(|_| !job.link.is_closed())?;
                if let Some(best) = points[index].finish(job, score, is_guess) {
                    points[..index].iter_mut().for_each(|above| above.foresee(job.task, best));
                }
                if points[index].awaits_first() { None } else { points[index].take(job.owner) }
            })
        });
        self.wake(job.owner);
        next
    }

    /// Sleeps until there may be work, unless `has_news` shows that a call to wake came too early.
    pub(super) fn sleep(&self, thread: usize, is_waiting: bool, has_news: impl Fn() -> bool) {
        let (sleepers, bit) = (&self.sleepers[usize::from(is_waiting)], 1 << thread);
        sleepers.fetch_or(bit, SeqCst);
        if !has_news() {
            self.wait_for_bell(thread, || sleepers.load(SeqCst) & bit != 0);
        }
        sleepers.fetch_and(!bit, SeqCst);
    }

    fn wait_for_bell(&self, thread: usize, is_asleep: impl Fn() -> bool) {
        simulated!(|cores| return cores.sleep(LONGEST_SLEEP));
        drop(self.seats[thread].bell.wait_timeout_while(lock(&self.bed), LONGEST_SLEEP, |()| is_asleep()));
    }

    fn wake(&self, thread: usize) {
        let bit = 1 << thread;
        let was_asleep =
            |sleepers: &Word| sleepers.load(SeqCst) & bit != 0 && sleepers.fetch_and(!bit, SeqCst) & bit != 0;
        if self.sleepers.iter().any(was_asleep) {
            simulated!(|cores| return cores.wake(thread));
            // The sleeper holds this from its last look at the bit until it waits.
            drop(lock(&self.bed));
            self.seats[thread].bell.notify_one();
        }
    }
}
