//! Beginner, Casual, Club and the lower levels. They need no allocator and no weights.
//!
//! The daily game and saved games depend on the three tiers' moves, so those must never change.

use crate::{
    board::{
        Bitboard, Discs, Square,
        kernel::{Backend, Cpu, enter, with_cpu},
        masks::{CORNERS, X_SQUARES},
    },
    dice::Dice,
    eval::heuristic,
    rules::Position,
};

const CLUB_DEPTH: u32 = 3;
/// Club solves the game from this many empty squares.
const CLUB_EXACT_EMPTIES: u32 = 7;
/// Club takes any move within about this many points of its best, so that its games vary.
const CLUB_NOISE: u32 = 12;
/// With more empty squares than this, Club chooses more freely, so that each daily game is new.
const CLUB_OPENING: u32 = 50;
const CLUB_OPENING_NOISE: u32 = 60;
/// The points for each disc of a finished game's margin: beyond any estimate.
const FINISHED_DISC: i32 = 10_000;
const INFINITY: i32 = 65 * FINISHED_DISC;

pub(super) fn beginner(position: Position, dice: Dice) -> Option<Square> {
    best_square(position, dice, 1, |square| position.flips(square).count() as i32)
}

pub(super) fn casual(position: Position, dice: Dice) -> Option<Square> {
    best_square(position, dice, 4, |square| {
        let next = position.play_unchecked(square);
        let gives_corner = next.legal_mask().bits() & CORNERS != 0;
        -heuristic::corners(next.view()) - 60 * i32::from(gives_corner)
    })
}

pub(super) fn club(position: Position, dice: Dice) -> Option<Square> {
    let empties = position.empty_mask().count();
    let depth = if empties <= CLUB_EXACT_EMPTIES { empties } else { CLUB_DEPTH };
    let noise = if empties > CLUB_OPENING { CLUB_OPENING_NOISE } else { CLUB_NOISE };
    best_square(position, dice, noise, |square| {
        let next = position.play_unchecked(square).view();
        -with_cpu!(Backend::active(), |cpu| alpha_beta(cpu, ClubTerms, next, depth - 1, -INFINITY, INFINITY))
    })
}

/// A player who is still learning what counts.
#[derive(Clone, Copy)]
pub(super) struct Learner {
    pub(super) depth: u32,
    /// It solves the game from this many empty squares.
    pub(super) perfect_from: u32,
    /// The points that it sees in a mere disc.
    pub(super) greed: i32,
    /// How much of Club's regard it has for corners, in sixteenths.
    pub(super) corners: i32,
    /// The same for mobility and safe discs.
    pub(super) position: i32,
    /// For [`Dice::misjudge`], in points.
    pub(super) noise: u32,
}

impl Learner {
    pub(super) fn choose(&self, position: Position, mut dice: Dice) -> Option<Square> {
        let empties = position.empty_mask().count();
        let depth = if empties <= self.perfect_from { empties } else { self.depth };
        position.legal_mask().iter().max_by_key(|&square| {
            let next = position.play_unchecked(square).view();
            let points =
                -with_cpu!(Backend::active(), |cpu| alpha_beta(cpu, self, next, depth - 1, -INFINITY, INFINITY));
            (points + dice.misjudge(position, self.noise), dice.roll(u32::MAX))
        })
    }
}

/// What a position in which the mover has `moves` is worth to the mover.
trait Terms: Copy {
    fn points(self, discs: Discs, moves: u64, replies: u64) -> i32;
}

#[derive(Clone, Copy)]
struct ClubTerms;

impl Terms for ClubTerms {
    #[inline(always)]
    fn points(self, discs: Discs, moves: u64, replies: u64) -> i32 {
        heuristic::positional(discs, moves, replies)
    }
}

impl Terms for &Learner {
    #[inline(always)]
    fn points(self, discs: Discs, moves: u64, replies: u64) -> i32 {
        let corners = heuristic::corners(discs);
        let position = heuristic::positional(discs, moves, replies) - corners;
        self.greed * heuristic::lead_in(discs, u64::MAX) + (self.corners * corners + self.position * position) / 16
    }
}

/// The legal square with the most points once each has gained a roll below `noise`. Ties are drawn by lot.
fn best_square(position: Position, mut dice: Dice, noise: u32, points: impl Fn(Square) -> i32) -> Option<Square> {
    position.legal_mask().iter().max_by_key(|&square| (points(square) + dice.roll(noise) as i32, dice.roll(u32::MAX)))
}

/// Plain alpha-beta over the hand-written terms.
#[inline(always)]
fn alpha_beta<C: Cpu>(cpu: C, terms: impl Terms, discs: Discs, depth: u32, alpha: i32, beta: i32) -> i32 {
    let window = (alpha, beta);
    enter!(cpu, |cpu, terms, discs, depth, window| {
        let (alpha, beta) = window;
        let moves = cpu.moves(discs);
        if moves == 0 || depth == 0 {
            let replies = cpu.moves(discs.passed());
            return match (moves, replies) {
                (0, 0) => discs.final_margin() * FINISHED_DISC,
                (0, _) => -alpha_beta(cpu, terms, discs.passed(), depth, -beta, -alpha),
                _ => terms.points(discs, moves, replies),
            };
        }
        let mut best = alpha;
        for group in [CORNERS, !(CORNERS | X_SQUARES), X_SQUARES] {
            for square in Bitboard::new(moves & group) {
                best = best.max(-alpha_beta(cpu, terms, cpu.play(discs, square), depth - 1, -beta, -best));
                if best >= beta {
                    return best;
                }
            }
        }
        best
    })
}
