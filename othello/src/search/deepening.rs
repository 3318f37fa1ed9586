//! Iterative deepening: takes a position through ever costlier stages. These are rising depths,
//! then searches to the end of the game at rising confidence, then the proof.

use alloc::vec::Vec;

use super::{
    Limits, SearchResult,
    draft::{Confidence, Draft},
    parameters,
    root::Root,
    team::Team,
};
use crate::{
    board::Symmetry,
    rules::{Move, Position},
};

const EVERY_DEPTH_BELOW: u32 = 4;

/// The stages for a position, cheapest first.
fn stages(empties: u32, limits: Limits, has_probcut: bool) -> impl Iterator<Item = Draft> {
    let to_the_end = move |level| Draft { depth: empties as u8, confidence: Confidence(level) };
    let limit = limits.depth.map_or(empties, |depth| depth.max(1).min(empties));
    let repays =
        move |draft: &Draft| draft.confidence.worth_running_from().is_none_or(|least| has_probcut && empties >= least);
    let nears_the_end = limit == empties || repays(&to_the_end(0)) && limit >= to_the_end(0).stated_depth(empties);

    let (from, share) = match limits.bounds_effort() {
        true => (parameters::limited_depth_from(), parameters::limited_depth_share()),
        false => (parameters::midgame_depth_from(), parameters::midgame_depth_share()),
    };
    let worthwhile = empties.saturating_sub(from as u32) * share as u32 / 100;
    let before_the_end = empties.saturating_sub(parameters::midgame_gap() as u32).min(worthwhile);
    let midgame_depth = if nears_the_end { before_the_end.max(1).min(empties.saturating_sub(1)) } else { limit };
    let is_wanted = move |draft: &Draft| {
        let depth = draft.stated_depth(empties);
        let is_last = depth == limit && (limit < empties || draft.confidence == Confidence::CERTAIN);
        nears_the_end && (is_last || depth < limit && repays(draft))
    };
    // One more ply adds too little to repay a stage of its own. Where only the last stage is wanted, so do two more.
    let stride = if nears_the_end || limits.bounds_effort() { 2 } else { 4 };
    let is_stage = move |&depth: &u32| depth < EVERY_DEPTH_BELOW || (midgame_depth - depth).is_multiple_of(stride);
    (1..=midgame_depth)
        .filter(is_stage)
        .map(Draft::midgame)
        .chain((0..=Confidence::CERTAIN.0).map(to_the_end).filter(is_wanted))
}

/// A move and the search after it. Moves that lead to mirror images share one, and so one score.
struct Candidate {
    mv: Move,
    root: usize,
    /// Turns that root's position into the one after `mv`.
    symmetry: Symmetry,
}

impl Team<'_, '_> {
    pub(super) fn stages(&self, position: Position) -> impl Iterator<Item = Draft> + use<> {
        stages(position.empty_mask().count(), self.budget.limits, self.resources.network.is_some())
    }

    pub(super) fn skips(&self, root: &Root, draft: Draft) -> bool {
        root.is_too_one_sided_for(draft) && self.budget.limits.reaches_the_end(root.position().empty_mask().count())
    }

    pub(super) fn best_move(&mut self, position: Position) -> SearchResult {
        let mut root = Root::new(self, position);
        for draft in self.stages(position) {
            if self.skips(&root, draft) {
                continue;
            }
            let is_finished = root.is_solved() || root.deepen(self, draft).is_err();
            if is_finished || !self.budget.finish_stage(&root.result(self.nodes)) {
                break;
            }
        }
        root.result(self.nodes)
    }

    pub(super) fn every_move(&mut self, position: Position) -> Vec<SearchResult> {
        let (mut roots, mut candidates) = (Vec::<Root>::new(), Vec::new());
        for mv in position.legal_moves() {
            let next = position.play_unchecked(mv);
            let image = roots.iter().enumerate().find_map(|(place, root)| {
                let turns_into_next = |symmetry: &Symmetry| root.position().transform(*symmetry) == next;
                Some((place, Symmetry::ALL.into_iter().find(turns_into_next)?))
            });
            let (root, symmetry) = image.unwrap_or((roots.len(), Symmetry::Identity));
            candidates.push(Candidate { mv, root, symmetry });
            roots.extend(image.is_none().then(|| Root::new(self, next)));
        }

        let discs_placed = u8::from(!position.must_pass());
        for draft in self.stages(position) {
            let draft = draft.less(discs_placed);
            let deepen = |root: &mut Root| if self.skips(root, draft) { Ok(()) } else { root.deepen(self, draft) };
            if roots.iter_mut().try_for_each(deepen).is_err() {
                break;
            }
            let results = best_first(&candidates, &roots, self.nodes);
            if !results.first().is_some_and(|best| self.budget.finish_stage(best)) {
                break;
            }
        }
        best_first(&candidates, &roots, self.nodes)
    }
}

fn best_first(candidates: &[Candidate], roots: &[Root], nodes: u64) -> Vec<SearchResult> {
    let result = |candidate: &Candidate| {
        let mut reply = roots[candidate.root].result(nodes);
        reply.line.iter_mut().for_each(|mv| *mv = mv.transform(candidate.symmetry));
        reply.preceded_by(candidate.mv)
    };
    let mut results: Vec<SearchResult> = candidates.iter().map(result).collect();
    results.sort_by_key(|result| (-result.score, result.best_move()));
    results
}
