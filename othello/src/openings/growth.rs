//! Where a book grows next.

use core::iter;
use std::{
    collections::{BTreeSet, HashMap, HashSet},
    vec::Vec,
};

use super::{findings::children, ledger::Ledger};
use crate::{board::Discs, eval::DISC, rules::Position, search::Score};

/// A move costs as much as a disc's parts, so these are the moves that giving a disc away costs.
/// The book's owner keeps close to the best, but has to be ready for an opponent who does not.
const OWN_LOSS_COST: i32 = 6;
const OPPONENTS_LOSS_COST: i32 = 2;
/// The main lines are the best lines from the book's first position, and from those up to this many moves on.
const MAIN_LINE_MOVES: u32 = 2;
/// A side that is further behind on a main line gives up looking.
const CLOSE_SCORE: i32 = 3 * DISC;

/// The position after each scored move, with that move's score.
fn scored(ledger: &Ledger, discs: Discs) -> impl Iterator<Item = (Discs, Score)> {
    let findings = ledger.positions.get(&discs).into_iter().flatten();
    children(discs).zip(findings).filter_map(|((_, child), &found)| Some((child, found?.score)))
}

fn is_exit(ledger: &Ledger, discs: Discs) -> bool {
    !ledger.positions.contains_key(&discs) && !Position::from_view(discs).is_game_over()
}

/// Where the main lines leave the book. Every early score rests on them, so they are followed until
/// they are solved, and the side that is behind on one keeps looking for something better.
pub(super) fn main_line_exits(ledger: &Ledger, solved_from: u32) -> Vec<Discs> {
    let first = ledger.positions.keys().map(|discs| discs.empty_count()).max().unwrap_or(0);
    let mut exits = BTreeSet::new();
    for &early in ledger.positions.keys().filter(|discs| discs.empty_count() + MAIN_LINE_MOVES >= first) {
        let best_line = iter::successors(Some(early), |&discs| Some(best_move(ledger, discs)?.0));
        let end = best_line.last().filter(|&end| is_exit(ledger, end) && end.empty_count() >= solved_from);
        exits.extend(end.or_else(|| best_try(ledger, early, solved_from)));
    }
    Vec::from_iter(exits)
}

/// The position after the best move, and that move's score.
fn best_move(ledger: &Ledger, discs: Discs) -> Option<(Discs, Score)> {
    scored(ledger, discs).max_by_key(|&(_, score)| score)
}

/// The most promising unsolved exit that the side that is behind can reach against the best replies.
fn best_try(ledger: &Ledger, from: Discs, solved_from: u32) -> Option<Discs> {
    let score = best_move(ledger, from)?.1.parts();
    if !(1..=CLOSE_SCORE).contains(&score.abs()) {
        return None;
    }
    let (mut waiting, mut seen, mut best) = (std::vec![(from, score < 0)], HashSet::new(), None);
    while let Some((discs, is_behind)) = waiting.pop() {
        let reply = best_move(ledger, discs);
        let moves = scored(ledger, discs);
        for (child, score) in moves.filter(|&found| is_behind || Some(found) == reply) {
            if ledger.positions.contains_key(&child) {
                waiting.extend(seen.insert(child).then_some((child, !is_behind)));
            } else if is_exit(ledger, child) && child.empty_count() >= solved_from {
                best = best.max(Some((if is_behind { score } else { -score }, child)));
            }
        }
    }
    best.map(|(_, exit)| exit)
}

/// Drop-out expansion: the unfinished positions that are one move outside the book, cheapest first, where
/// each move costs a little and each disc given away costs more.
pub(super) fn cheapest_exits(ledger: &Ledger, roots: &[Discs]) -> Vec<Discs> {
    // What it costs to reach a position with the book's owner to move, and with the opponent.
    let mut costs: HashMap<Discs, [i32; 2]> = roots.iter().map(|&root| (root, [0; 2])).collect();
    for discs in ledger.parents_first() {
        let (Some(&[as_owner, as_opponent]), Some((_, best))) = (costs.get(&discs), best_move(ledger, discs)) else {
            continue;
        };
        for (child, score) in scored(ledger, discs) {
            let loss = best.parts() - score.parts();
            let cost = [as_opponent + DISC + OPPONENTS_LOSS_COST * loss, as_owner + DISC + OWN_LOSS_COST * loss];
            let known = costs.entry(child).or_insert(cost);
            *known = [known[0].min(cost[0]), known[1].min(cost[1])];
        }
    }
    let exits = costs.into_iter().filter(|&(discs, _)| is_exit(ledger, discs));
    let mut exits: Vec<(i32, Discs)> = exits.map(|(discs, [first, second])| (first.min(second), discs)).collect();
    exits.sort_unstable();
    exits.into_iter().map(|(_, discs)| discs).collect()
}
