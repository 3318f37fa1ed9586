//! Beginner, Casual and Club. They need no allocator and no weights.
//!
//! The daily game and saved games depend on their moves, so those must never change.

use super::dice::Dice;
use crate::{
    board::{
        Bitboard, Discs, Square,
        kernel::{Backend, Cpu, enter, with_cpu},
        masks::{CORNERS, X_SQUARES},
    },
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
        -with_cpu!(Backend::active(), |cpu| alpha_beta(cpu, next, depth - 1, -INFINITY, INFINITY))
    })
}

/// The legal square with the most points once each has gained a roll below `noise`. Ties are drawn by lot.
fn best_square(position: Position, mut dice: Dice, noise: u32, points: impl Fn(Square) -> i32) -> Option<Square> {
    position.legal_mask().iter().max_by_key(|&square| (points(square) + dice.roll(noise) as i32, dice.roll(u32::MAX)))
}

/// Plain alpha-beta over the hand-written terms.
#[inline(always)]
fn alpha_beta<C: Cpu>(cpu: C, discs: Discs, depth: u32, alpha: i32, beta: i32) -> i32 {
    enter!(cpu, |cpu, discs, depth, alpha, beta| {
        let moves = cpu.moves(discs);
        if moves == 0 || depth == 0 {
            let replies = cpu.moves(discs.passed());
            return match (moves, replies) {
                (0, 0) => discs.final_margin() * FINISHED_DISC,
                (0, _) => -alpha_beta(cpu, discs.passed(), depth, -beta, -alpha),
                _ => heuristic::positional(discs, moves, replies),
            };
        }
        let mut best = alpha;
        for group in [CORNERS, !(CORNERS | X_SQUARES), X_SQUARES] {
            for square in Bitboard::new(moves & group) {
                best = best.max(-alpha_beta(cpu, cpu.play(discs, square), depth - 1, -beta, -best));
                if best >= beta {
                    return best;
                }
            }
        }
        best
    })
}
