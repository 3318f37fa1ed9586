//! A node whose moves are on offer to all threads.

use std::{
    iter,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::SeqCst},
    },
    vec::Vec,
};

use crate::search::{children::Child, draft::Window, parameters, standing::Standing, task::Task};

/// Work that is sure to be needed goes before any trial, whatever their depths. No doubt is larger.
const SURE: u32 = 64;

/// What a thread holds of a split point while it searches one of its moves.
pub(super) struct Link {
    above: Option<Arc<Link>>,
    /// A bit for the owner of this point, and of each above it.
    pub(super) owners: u64,
    /// It has its result, or has been given up.
    is_closed: AtomicBool,
}

impl Link {
    pub(super) fn new(above: Option<Arc<Link>>, owner: usize) -> Arc<Link> {
        let owners = above.as_ref().map_or(0, |above| above.owners) | 1 << owner;
        Arc::new(Link { above, owners, is_closed: AtomicBool::new(false) })
    }

    fn chain(&self) -> impl Iterator<Item = &Link> {
        iter::successors(Some(self), |link| link.above.as_deref())
    }

    pub(super) fn close(&self) {
        self.is_closed.store(true, SeqCst);
    }

    pub(super) fn is_closed(&self) -> bool {
        self.is_closed.load(SeqCst)
    }

    /// Whether work below it is of no more use.
    pub(super) fn is_void(&self) -> bool {
        self.chain().any(Link::is_closed)
    }

    pub(super) fn is_within(&self, other: &Link) -> bool {
        self.chain().any(|link| std::ptr::eq(link, other))
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Fresh,
    OnTrial,
    Tried,
    /// A later move of an open window is first only tested against alpha, which may rise meanwhile.
    UnderTest,
    /// It passed, and its score is wanted.
    Rising,
    UnderWay,
    Done,
}

/// What the scores of a point's moves are for.
#[derive(Clone, Copy)]
pub(super) enum Purpose {
    /// To find the best of the node's moves from this place on.
    Choosing { first_place: usize },
    /// To rank them. Each is searched with the task's own draft and window.
    Ranking,
}

/// One move of a split point, for one thread to search.
pub(super) struct Job {
    pub(super) link: Arc<Link>,
    pub(super) owner: usize,
    pub(super) purpose: Purpose,
    pub(super) task: Task,
    pub(super) child: Child,
    pub(super) window: Window,
    /// The move's index among the point's.
    pub(super) index: usize,
}

pub(super) struct SplitPoint {
    pub(super) link: Arc<Link>,
    purpose: Purpose,
    task: Task,
    pub(super) standing: Standing,
    /// Whether the result leans on ProbCut.
    pub(super) is_guess: bool,
    moves: Vec<(Child, Stage)>,
    /// The score that the first move of an open window is heading for. Meanwhile the other moves are tried against
    /// it, which only fills the table.
    foreseen: Option<i32>,
    /// New tests wait while this many moves are raising alpha. Against the old alpha they cost more, and more pass.
    most_rising: usize,
    /// The move to take next. It is kept, since each change to a thread's points asks them all.
    next: Option<usize>,
    /// The plies by which its offer is lowered.
    doubt: u32,
}

impl SplitPoint {
    pub(super) fn new(
        link: Arc<Link>,
        purpose: Purpose,
        task: Task,
        standing: Standing,
        moves: &[Child],
        most_rising: usize,
    ) -> SplitPoint {
        let moves = moves.iter().map(|&child| (child, Stage::Fresh)).collect();
        SplitPoint {
            link,
            purpose,
            task,
            standing,
            is_guess: false,
            moves,
            foreseen: None,
            most_rising,
            next: Some(0),
            doubt: 0,
        }
    }

    pub(super) fn children(&self) -> impl Iterator<Item = Child> {
        self.moves.iter().map(|&(child, _)| child)
    }

    /// Whether its moves can raise alpha without cutting.
    fn can_raise_alpha(&self) -> bool {
        matches!(self.purpose, Purpose::Choosing { .. }) && !self.task.window.is_null()
    }

    /// Whether the other moves lack the alpha that the first one will set.
    pub(super) fn awaits_first(&self) -> bool {
        matches!(self.purpose, Purpose::Choosing { first_place: 0 })
            && !self.task.window.is_null()
            && self.moves[0].1 == Stage::UnderWay
    }

    fn find_next(&self) -> Option<usize> {
        let awaits_first = self.awaits_first();
        if self.link.is_closed() || (awaits_first && self.foreseen.is_none()) {
            return None;
        }
        let count = |wanted: Stage| self.moves.iter().filter(|&&(_, stage)| stage == wanted).count();
        let tests_wait = self.can_raise_alpha() && count(Stage::Rising) + count(Stage::UnderWay) >= self.most_rising;
        let is_due = |stage: Stage| match stage {
            Stage::Fresh => !tests_wait,
            Stage::Tried => !awaits_first,
            // One at a time, so that each starts from the score of the one before.
            Stage::Rising => count(Stage::UnderWay) == 0,
            _ => false,
        };
        self.moves.iter().position(|&(_, stage)| is_due(stage))
    }

    /// How much the next move is worth taking, or 0 if there is none.
    pub(super) fn offer(&self) -> u32 {
        let certainty = if self.awaits_first() { 0 } else { SURE - self.doubt };
        self.next.map_or(0, |_| u32::from(self.task.draft.depth) + certainty)
    }

    /// How likely a move in hand is to cut, which would waste the next. The midgame has too few offers to choose from.
    fn find_doubt(&self) -> u32 {
        if !self.task.is_solving() || matches!(self.purpose, Purpose::Ranking) {
            return 0;
        }
        let floor = self.task.window.alpha - parameters::doubt_reach();
        let promise = |child: &Child| child.estimate.map_or(0, |estimate| -estimate.score() - floor);
        let in_hand = self.moves.iter().filter(|&&(_, stage)| stage == Stage::UnderWay);
        in_hand.map(|(child, _)| 1 + (promise(child) / parameters::doubt_step()).max(0) as u32).sum::<u32>().min(SURE)
    }

    fn refresh(&mut self) {
        (self.next, self.doubt) = (self.find_next(), self.find_doubt());
    }

    pub(super) fn take(&mut self, owner: usize) -> Option<Job> {
        let index = self.next?;
        let (stage, window) = match (self.foreseen.filter(|_| self.awaits_first()), self.purpose) {
            (Some(alpha), _) => (Stage::OnTrial, Window::above(alpha)),
            (None, Purpose::Choosing { first_place }) => {
                let window = self.standing.window_at(first_place + index);
                let is_test = first_place + index > 0 && !window.is_null() && self.moves[index].1 != Stage::Rising;
                if is_test { (Stage::UnderTest, Window::above(window.alpha)) } else { (Stage::UnderWay, window) }
            }
            (None, Purpose::Ranking) => (Stage::UnderWay, self.task.window),
        };
        self.moves[index].1 = stage;
        self.refresh();
        let (link, child) = (self.link.clone(), self.moves[index].0);
        Some(Job { link, owner, purpose: self.purpose, task: self.task, child, window, index })
    }

    /// Takes a job's score, and closes the point if that settles it. Gives the node's best score if that has risen.
    pub(super) fn finish(&mut self, job: &Job, score: i32, is_guess: bool) -> Option<i32> {
        let ((child, stage), before) = (&mut self.moves[job.index], self.standing.best.score);
        match (*stage, self.purpose) {
            (Stage::OnTrial, _) => *stage = Stage::Tried,
            (Stage::UnderTest, _) if job.window.alpha < score && score < job.task.window.beta => *stage = Stage::Rising,
            (_, Purpose::Ranking) => (child.rank, *stage) = (score, Stage::Done),
            (_, Purpose::Choosing { .. }) => {
                *stage = Stage::Done;
                self.standing.record(child.square, job.window, score);
                // A cut rests on this move alone.
                self.is_guess = is_guess || (self.is_guess && !self.standing.is_cut());
            }
        }
        if self.standing.is_cut() || self.moves.iter().all(|&(_, stage)| stage == Stage::Done) {
            self.link.close();
        }
        self.refresh();
        Some(self.standing.best.score).filter(|&best| best > before)
    }

    /// Hears of a new best score at a node further down the owner's path.
    pub(super) fn foresee(&mut self, below: Task, score: i32) {
        let plies = i32::from(self.task.draft.depth) - i32::from(below.draft.depth);
        if !below.window.is_null() && self.awaits_first() && plies <= parameters::trial_reach() {
            // A pass on the way would turn the sign, which only wastes some trials.
            let score = if plies % 2 == 0 { score } else { -score };
            self.foreseen = (score < self.task.window.beta).then(|| score.max(self.task.window.alpha));
            self.refresh();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        Position, Square,
        eval::estimate::Estimate,
        search::{draft::Draft, task::Choice},
    };

    /// The later moves of a node whose window is 0 to 90.
    fn open_point(squares: &[Square], most_rising: usize) -> SplitPoint {
        let task =
            Task { discs: Position::START.view(), draft: Draft::midgame(9), window: Window { alpha: 0, beta: 90 } };
        let child = |&square: &Square| Child { discs: task.discs, square, rank: 0, estimate: None };
        let (purpose, standing) = (Purpose::Choosing { first_place: 1 }, Standing::new(task.window, Square::C4, false));
        let moves = Vec::from_iter(squares.iter().map(child));
        SplitPoint::new(Link::new(None, 0), purpose, task, standing, &moves, most_rising)
    }

    #[test]
    fn a_proof_offers_less_while_a_move_in_hand_may_cut() {
        let task = Task { discs: Position::START.view(), draft: Draft::midgame(60), window: Window::above(0) };
        let offer_beside = |lead: i32| {
            let child =
                Child { discs: task.discs, square: Square::F5, rank: 0, estimate: Some(Estimate::plain(-lead)) };
            let (purpose, standing) =
                (Purpose::Choosing { first_place: 1 }, Standing::new(task.window, Square::C4, false));
            let mut point = SplitPoint::new(Link::new(None, 0), purpose, task, standing, &[child; 2], 2);
            point.take(0).unwrap();
            point.offer()
        };
        let offers = [-900, 0, 300, 4000].map(offer_beside);
        assert!(offers.is_sorted_by(|more, less| more > less) && offers[3] > 0, "{offers:?}");
    }

    #[test]
    fn a_test_can_wait_for_the_alpha_that_another_move_is_raising() {
        for (most_rising, waits) in [(1, true), (2, false)] {
            let mut point = open_point(&[Square::F5, Square::D3], most_rising);
            let test = point.take(0).unwrap();
            point.finish(&test, 1, false);
            let rising = point.take(0).unwrap();
            assert_eq!(point.offer() == 0, waits);
            point.finish(&rising, 30, false);
            assert_eq!(point.take(0).unwrap().window, Window::above(30));
        }
    }

    #[test]
    fn moves_that_beat_alpha_together_are_searched_in_turn_from_the_latest_alpha() {
        let mut point = open_point(&[Square::F5, Square::D3], 2);
        for test in [point.take(0).unwrap(), point.take(0).unwrap()] {
            assert_eq!(test.window, Window::above(0));
            assert_eq!(point.finish(&test, 1, false), None);
        }

        for (alpha, score) in [(0, 30), (30, 50)] {
            let job = point.take(0).unwrap();
            assert_eq!((job.window, point.offer()), (Window { alpha, beta: 90 }, 0));
            assert_eq!(point.finish(&job, score, false), Some(score));
        }
        assert!(point.link.is_closed() && matches!(point.standing.best, Choice { square: Square::D3, score: 50 }));
    }
}
