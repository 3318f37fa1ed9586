//! Where a book grows next.

use core::{cmp::Reverse, iter};
use std::{
    collections::{BTreeSet, HashMap, HashSet},
    vec::Vec,
};

use crate::{board::Discs, eval::DISC, rules::Position, search::Score};

/// A move costs as much as a disc's parts, so these are the moves that giving a disc away costs.
/// The book's owner keeps close to the best, but has to be ready for an opponent who does not.
const OWN_LOSS_COST: i32 = 6;
const OPPONENTS_LOSS_COST: i32 = 2;
/// The main lines are the best lines from the book's first position, and from those up to this many moves on.
const MAIN_LINE_MOVES: u32 = 2;
/// A side that is further behind on a main line gives up looking.
const CLOSE_SCORE: i32 = 3 * DISC;

/// The scores of each canonical position's legal moves, in their order.
pub(super) type Scores = HashMap<Discs, Vec<Score>>;

/// The canonical position after each legal move.
pub(super) fn children(discs: Discs) -> impl Iterator<Item = Discs> {
    let position = Position::from_view(discs);
    position.legal_moves().map(move |mv| position.play_unchecked(mv).view().canonical().0)
}

/// The positions, each before all that its moves lead to.
fn parents_first(scores: &Scores) -> Vec<Discs> {
    let mut order: Vec<Discs> = scores.keys().copied().collect();
    order.sort_by_cached_key(|&discs| Reverse((discs.empty_count(), Position::from_view(discs).must_pass())));
    order
}

/// Negamax: a move to another of the book's positions takes that position's best score.
pub(super) fn back_up(scores: &mut Scores) {
    for discs in parents_first(scores).into_iter().rev() {
        let of_child = |child| scores.get(&child).and_then(|replies| replies.iter().max()).map(|&best| -best);
        let backed_up = children(discs).zip(&scores[&discs]).map(|(child, &own)| of_child(child).unwrap_or(own));
        scores.insert(discs, backed_up.collect());
    }
}

fn is_exit(scores: &Scores, discs: Discs) -> bool {
    !scores.contains_key(&discs) && !Position::from_view(discs).is_game_over()
}

/// Where the main lines leave the book. Every early score rests on them, so they are followed until
/// they are solved, and the side that is behind on one keeps looking for something better.
pub(super) fn main_line_exits(scores: &Scores, solved_from: u32) -> Vec<Discs> {
    let first = scores.keys().map(|discs| discs.empty_count()).max().unwrap_or(0);
    let mut exits = BTreeSet::new();
    for &early in scores.keys().filter(|discs| discs.empty_count() + MAIN_LINE_MOVES >= first) {
        let best_line = iter::successors(Some(early), |&discs| Some(best_move(scores, discs)?.0));
        let end = best_line.last().filter(|&end| is_exit(scores, end) && end.empty_count() >= solved_from);
        exits.extend(end.or_else(|| best_try(scores, early, solved_from)));
    }
    Vec::from_iter(exits)
}

/// The position after the best move, and that move's score.
fn best_move(scores: &Scores, discs: Discs) -> Option<(Discs, Score)> {
    children(discs).zip(scores.get(&discs)?.iter().copied()).max_by_key(|&(_, score)| score)
}

/// The most promising unsolved exit that the side that is behind can reach against the best replies.
fn best_try(scores: &Scores, from: Discs, solved_from: u32) -> Option<Discs> {
    let score = best_move(scores, from)?.1.parts();
    if !(1..=CLOSE_SCORE).contains(&score.abs()) {
        return None;
    }
    let (mut waiting, mut seen, mut best) = (std::vec![(from, score < 0)], HashSet::new(), None);
    while let Some((discs, is_behind)) = waiting.pop() {
        let reply = best_move(scores, discs);
        let moves = children(discs).zip(scores[&discs].iter().copied());
        for (child, score) in moves.filter(|&found| is_behind || Some(found) == reply) {
            if scores.contains_key(&child) {
                waiting.extend(seen.insert(child).then_some((child, !is_behind)));
            } else if is_exit(scores, child) && child.empty_count() >= solved_from {
                best = best.max(Some((if is_behind { score } else { -score }, child)));
            }
        }
    }
    best.map(|(_, exit)| exit)
}

/// Drop-out expansion: the unfinished positions that are one move outside the book, cheapest first, where
/// each move costs a little and each disc given away costs more.
pub(super) fn cheapest_exits(scores: &Scores, roots: impl Iterator<Item = Discs>) -> Vec<Discs> {
    // What it costs to reach a position with the book's owner to move, and with the opponent.
    let mut costs: HashMap<Discs, [i32; 2]> = roots.map(|root| (root, [0; 2])).collect();
    for discs in parents_first(scores) {
        let (Some(&[as_owner, as_opponent]), Some(best)) = (costs.get(&discs), scores[&discs].iter().max()) else {
            continue;
        };
        for (child, score) in children(discs).zip(&scores[&discs]) {
            let loss = best.parts() - score.parts();
            let cost = [as_opponent + DISC + OPPONENTS_LOSS_COST * loss, as_owner + DISC + OWN_LOSS_COST * loss];
            let known = costs.entry(child).or_insert(cost);
            *known = [known[0].min(cost[0]), known[1].min(cost[1])];
        }
    }
    let exits = costs.into_iter().filter(|&(discs, _)| is_exit(scores, discs));
    let mut exits: Vec<(i32, Discs)> = exits.map(|(discs, [first, second])| (first.min(second), discs)).collect();
    exits.sort_unstable();
    exits.into_iter().map(|(_, discs)| discs).collect()
}
