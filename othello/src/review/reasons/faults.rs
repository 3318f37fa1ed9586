//! What is true of the move played and not of the best one. `bench reasons` checks that each tells mistakes from good moves.

use alloc::vec::Vec;

use super::{
    choice::{
        By::{Mover, Opponent},
        Choice,
    },
    kind::ReasonKind::*,
    reason::Reason,
    terms::*,
};
use crate::board::{
    Discs,
    masks::{BORDER, C_SQUARES, CORNERS, X_SQUARES, neighbours},
};

/// The plies of a line in which one thing is taken to follow from the move.
const SOON: usize = 8;
/// With this few empty squares, somebody has to play the X-squares anyway.
const ENDING: u32 = 16;
const EVER: usize = usize::MAX;
/// A smaller difference in moves or in a wall's discs explains nothing.
const CLEAR_GAP: u32 = 3;
/// Two lines are compared this far on, and one ply earlier.
const HORIZON: usize = 6;
/// What a harmless move and a frontier disc count in that.
const MOVE_WORTH: i32 = 4;
const FRONTIER_WORTH: i32 = 3;
/// If both end the game, a lead in edge discs that is this much smaller counts as `LOST_EDGES_DEFICIT`.
const LOST_EDGE_DISCS: i32 = 8;
const LOST_EDGES_DEFICIT: i32 = 24;

type Fault = fn(&Choice, &Choice) -> Option<Reason>;

/// The most telling first, each with the least [`deficit`] at which it is twice as common in mistakes as in good moves.
const FAULTS: &[(Fault, i32)] = &[
    (gives_up_corner, 20),
    (opens_x_square, 10),
    (loses_last_move, 20),
    (allows_wedge, 20),
    (weakens_edge, 24),
    (opens_c_square, 20),
    (breaks_wall, 10),
    (is_loud, 10),
    (misses_key_square, 14),
    (gives_access, 20),
    (spends_free_move, 10),
    (poisons_own_move, 20),
    (misses_poison, 24),
    (builds_wall, 24),
    (loses_tempo, 20),
    (gives_quiet_moves, 10),
    (forced_to_x_square, 20),
    (loses_edge, 20),
    (leaves_fewer_moves, 20),
    (gives_more_replies, 20),
];

pub(super) fn find(played: &Choice, best: &Choice) -> Vec<Reason> {
    let deficit = deficit(played, best);
    // A corner that falls at once needs no further proof.
    let is_plain = |reason: &Reason| reason.kind() == GivesUpCorner && reason.count() == 0;
    let borne_out =
        |&(fault, least): &(Fault, i32)| fault(played, best).filter(|reason| deficit >= least || is_plain(reason));
    FAULTS.iter().filter_map(borne_out).collect()
}

/// How far the line of the move played falls behind. A pattern is only a reason if it does harm of this kind.
fn deficit(played: &Choice, best: &Choice) -> i32 {
    let lead =
        |discs: Discs, of: fn(Discs) -> u64| of(discs).count_ones() as i32 - of(discs.passed()).count_ones() as i32;
    let worth = |discs| MOVE_WORTH * lead(discs, harmless_moves) - FRONTIER_WORTH * lead(discs, frontier);
    let horizon = HORIZON.min(played.squares.len()).min(best.squares.len());
    let outlook =
        |choice: &Choice| (horizon - 1..=horizon).filter_map(|plies| choice.own(plies)).map(worth).sum::<i32>();
    let edges = |choice: &Choice| choice.end().map(|end| lead(end, |discs| discs.mover & BORDER));
    let loses_edges = edges(best).zip(edges(played)).is_some_and(|(best, played)| best - played >= LOST_EDGE_DISCS);
    (outlook(best) - outlook(played)).max(if loses_edges { LOST_EDGES_DEFICIT } else { i32::MIN })
}

fn first(squares: u64) -> Option<u64> {
    each(squares).next()
}

fn gives_up_corner(played: &Choice, best: &Choice) -> Option<Reason> {
    // A line that ends on the corner's X-square has not yet shown who gets it.
    let is_kept = |corner: u64| {
        best.plays(Mover, corner, EVER)
            || !best.plays(Opponent, corner, EVER) && !best.plays(Mover, neighbours(corner) & X_SQUARES, EVER)
    };
    let mut replies = (0..).zip(played.moves(Opponent, SOON));
    let (turns, (_, corner)) = replies.find(|&(_, (_, square))| square & CORNERS != 0 && is_kept(square))?;
    Some(played.reason(GivesUpCorner).on(corner).counting(turns, 0))
}

/// The empty corner beside the move, if that is on one of `squares`, and the best line keeps off it.
fn opened_corner(played: &Choice, best: &Choice, squares: u64) -> Option<u64> {
    let corner = first(neighbours(played.square() & squares) & CORNERS & played.boards[0].empty())?;
    let is_avoided = best.square() & beside_empty_corners(best.boards[0]) & (squares | X_SQUARES) == 0;
    (is_avoided && !best.plays(Mover, played.square(), SOON) && !played.plays(Mover, corner, EVER)).then_some(corner)
}

fn opens_x_square(played: &Choice, best: &Choice) -> Option<Reason> {
    let corner = opened_corner(played, best, X_SQUARES).filter(|&corner| !best.plays(Opponent, corner, EVER))?;
    Some(played.reason(OpensXSquare).on(corner))
}

fn opens_c_square(played: &Choice, best: &Choice) -> Option<Reason> {
    let corner = opened_corner(played, best, C_SQUARES)?;
    // Beside a disc of one's own, it only extends an edge.
    let is_alone = neighbours(played.square()) & edge_of(played.square()) & played.own(1)?.mover == 0;
    (is_alone || played.plays(Opponent, corner, EVER) && !best.plays(Opponent, corner, EVER))
        .then(|| played.reason(OpensCSquare).on(corner))
}

fn loses_last_move(played: &Choice, best: &Choice) -> Option<Reason> {
    let is_lost = |&region: &u64| {
        (2..=LARGEST_REGION).contains(&region.count_ones())
            && (played.last_in(region), best.last_in(region)) == (Some(Opponent), Some(Mover))
    };
    let region = [played, best].map(|choice| region(choice.boards[0], choice.square())).into_iter().find(is_lost)?;
    Some(played.reason(LosesLastMove).on(region))
}

/// The mover's discs on an edge at the end of each line.
fn final_counts(played: &Choice, best: &Choice, edge: u64) -> Option<[u32; 2]> {
    Some([played.end()?, best.end()?].map(|end| (end.mover & edge).count_ones()))
}

fn allows_wedge(played: &Choice, best: &Choice) -> Option<Reason> {
    let wedge = |choice: &Choice, plies| choice.moves(Opponent, plies).find(|&(discs, square)| is_wedge(discs, square));
    let (_, square) = wedge(played, HORIZON).filter(|_| wedge(best, SOON).is_none())?;
    let [count, other] = final_counts(played, best, edge_of(square))?;
    (count + CLEAR_GAP <= other).then(|| played.reason(AllowsWedge).on(square))
}

fn loses_edge(played: &Choice, best: &Choice) -> Option<Reason> {
    EDGES.into_iter().find_map(|(edge, _)| {
        let [count, other] = final_counts(played, best, edge)?;
        (count + 5 <= other).then(|| played.reason(LosesEdge).on(edge).counting(count, other))
    })
}

fn weakens_edge(played: &Choice, best: &Choice) -> Option<Reason> {
    let new = holes(played.own(1)?) & !holes(played.boards[0]) & !holes(best.own(1)?) & edge_of(played.square());
    let hole = first(new).filter(|_| !best.plays(Mover, played.square(), HORIZON))?;
    Some(played.reason(WeakensEdge).on(hole))
}

fn breaks_wall(played: &Choice, best: &Choice) -> Option<Reason> {
    let [left, kept] = [played, best].map(|choice| wall(choice.boards[1]));
    let is_broken = flips(played.boards[0], played.square()) & kept != 0;
    (is_broken && kept.count_ones() >= LEAST_WALL.max(left.count_ones() + CLEAR_GAP))
        .then(|| played.reason(BreaksWall).on(kept))
}

fn builds_wall(played: &Choice, best: &Choice) -> Option<Reason> {
    let before = wall(played.boards[0]).count_ones();
    [(1, CLEAR_GAP), (4, CLEAR_GAP + 1)].into_iter().find_map(|(plies, gap)| {
        let (built, other) = (wall(played.own(plies)?), wall(best.own(plies)?).count_ones());
        (built.count_ones() >= LEAST_WALL.max(other + gap).max(before + 1))
            .then(|| played.reason(BuildsWall).on(built).counting(built.count_ones(), other))
    })
}

fn is_loud(played: &Choice, best: &Choice) -> Option<Reason> {
    let [flipped, fewer] = [played, best].map(|choice| noise(choice.boards[0], choice.square()));
    let (count, other) = (flipped.count_ones(), fewer.count_ones());
    (count >= other + 2).then(|| played.reason(IsLoud).on(flipped).counting(count, other))
}

fn misses_key_square(played: &Choice, best: &Choice) -> Option<Reason> {
    let is_taken = played.reply()? == best.square() && best.reply() != Some(played.square());
    is_taken.then(|| played.reason(MissesKeySquare).on(best.square()))
}

/// The expected reply, unless the best line has it soon too.
fn own_reply(played: &Choice, best: &Choice) -> Option<u64> {
    played.reply().filter(|&reply| reply != best.square() && !best.plays(Opponent, reply, 4))
}

fn gives_access(played: &Choice, best: &Choice) -> Option<Reason> {
    let reply = own_reply(played, best).filter(|reply| reply & legal(best.boards[1]) == 0)?;
    Some(played.reason(GivesAccess).on(reply))
}

fn misses_poison(played: &Choice, best: &Choice) -> Option<Reason> {
    let reply = own_reply(played, best)?;
    let [now, poisoned] = [played, best].map(|choice| noise(choice.boards[1], reply).count_ones());
    (now <= 1 && poisoned > now).then(|| played.reason(MissesPoison).on(reply))
}

fn poisons_own_move(played: &Choice, best: &Choice) -> Option<Reason> {
    let [now, later] = [played.own(0)?, played.own(2)?].map(|discs| noise(discs, best.square()).count_ones());
    (later >= now + 2).then(|| played.reason(PoisonsOwnMove).on(best.square()))
}

fn spends_free_move(played: &Choice, best: &Choice) -> Option<Reason> {
    let free = free_moves(played.boards[0]);
    let is_kept = free & free_moves(best.own(2)?) & played.square() != 0 && !best.plays(Mover, played.square(), 3);
    (is_kept && free & best.square() == 0).then(|| played.reason(SpendsFreeMove).on(played.square()))
}

fn loses_tempo(played: &Choice, best: &Choice) -> Option<Reason> {
    [2, 4, 6].into_iter().find_map(|plies| {
        let [count, other] = [played.own(plies)?, best.own(plies)?].map(|discs| harmless_moves(discs).count_ones());
        (count <= 3 && count + CLEAR_GAP <= other).then(|| played.reason(LosesTempo).counting(count, other))
    })
}

fn forced_to_x_square(played: &Choice, best: &Choice) -> Option<Reason> {
    let is_opening = |&(discs, square): &(Discs, u64)| square & beside_empty_corners(discs) & X_SQUARES != 0;
    let (_, square) =
        played.moves(Mover, SOON).skip(1).find(is_opening).filter(|(discs, _)| discs.empty_count() > ENDING)?;
    best.moves(Mover, SOON + 1).find(is_opening).is_none().then(|| played.reason(ForcedToXSquare).on(square))
}

fn gives_quiet_moves(played: &Choice, best: &Choice) -> Option<Reason> {
    let (quiet, other) = (quiet_moves(played.boards[1]), quiet_moves(best.boards[1]).count_ones());
    (quiet.count_ones() >= other + CLEAR_GAP)
        .then(|| played.reason(GivesQuietMoves).on(quiet).counting(quiet.count_ones(), other))
}

fn leaves_fewer_moves(played: &Choice, best: &Choice) -> Option<Reason> {
    let [count, other] = [played.own(2)?, best.own(2)?].map(|discs| legal(discs).count_ones());
    (count + CLEAR_GAP <= other).then(|| played.reason(LeavesFewerMoves).counting(count, other))
}

fn gives_more_replies(played: &Choice, best: &Choice) -> Option<Reason> {
    let [count, other] = [played, best].map(|choice| legal(choice.boards[1]).count_ones());
    (count >= other + CLEAR_GAP).then(|| played.reason(GivesMoreReplies).counting(count, other))
}
