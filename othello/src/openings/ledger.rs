//! A book while it is being worked on.

use core::{cmp::Reverse, iter};
use std::{collections::BTreeMap, vec, vec::Vec};

use super::{
    book_bytes::Book,
    findings::{Bounds, Claim, Finding, Findings, best_first, children, is_candidate},
};
use crate::{
    board::{Bitboard, Discs, Square},
    rules::{Move, Position},
    search::Score,
};

/// All positions are canonical.
#[derive(Clone, Default)]
pub(super) struct Ledger {
    pub(super) positions: BTreeMap<Discs, Findings>,
    /// The positions inside proofs, and along the lines of exact scores.
    pub(super) claims: BTreeMap<Discs, Claim>,
}

impl Bounds {
    pub(super) const ANY: Bounds = Bounds { lower: -64, upper: 64 };

    pub(super) fn exact(self) -> Option<Score> {
        (self.lower == self.upper).then(|| Score::from_discs(self.lower.into()))
    }

    pub(super) fn hold(self, score: Score) -> Score {
        score.clamp(Score::from_discs(self.lower.into()), Score::from_discs(self.upper.into()))
    }

    /// The part of it that is inside `outer`, or else the nearest end of that.
    pub(super) fn within(self, outer: Bounds) -> Bounds {
        let [lower, upper] = [self.lower, self.upper].map(|bound| bound.clamp(outer.lower, outer.upper));
        Bounds { lower, upper }
    }
}

impl Claim {
    pub(super) fn guess(estimate: Score) -> Claim {
        Claim { estimate, likely: Bounds::ANY, proven: Bounds::ANY }
    }

    pub(super) fn exact(score: Score) -> Claim {
        let proven = Bounds { lower: score.round() as i8, upper: score.round() as i8 };
        Claim { estimate: score, likely: proven, proven }
    }

    /// What is known once `new` is too. A proof overrules what was likely, and of two guesses the first stands.
    pub(super) fn with(self, new: Claim) -> Claim {
        let (proven, likely) = (new.proven.within(self.proven), new.likely.within(self.likely));
        let likely =
            if likely.upper < proven.lower || likely.lower > proven.upper { proven } else { likely.within(proven) };
        Claim { estimate: likely.hold(self.estimate), likely, proven }
    }
}

impl From<&Book> for Ledger {
    fn from(book: &Book) -> Ledger {
        Ledger { positions: book.entries().collect(), claims: book.claims().collect() }
    }
}

impl Ledger {
    pub(super) fn book(&self) -> Book {
        let claims = self.claims.iter().map(|(&discs, &claim)| (discs, claim));
        Book::write(self.positions.iter().map(|(&discs, findings)| (discs, findings)), claims)
    }

    pub(super) fn moves(&self, position: Position) -> Vec<(Move, Finding)> {
        self.positions.get(&position.view().canonical().0).map_or(Vec::new(), |findings| best_first(position, findings))
    }

    /// Takes whatever of `book` looks further than what is known. The scores are not yet backed up.
    pub(super) fn merge(&mut self, book: &Book) {
        for (discs, findings) in book.entries() {
            let known = self.positions.entry(discs).or_insert_with(|| findings.clone());
            iter::zip(known, findings).for_each(|(known, new)| keep_deeper(known, new));
        }
        book.claims().for_each(|(discs, claim)| self.claim(discs, claim));
    }

    pub(super) fn claim(&mut self, discs: Discs, new: Claim) {
        self.claims.entry(discs).and_modify(|known| *known = known.with(new)).or_insert(new);
    }

    /// Takes the score of a move and its mirror images, unless a deeper one is known.
    pub(super) fn learn(&mut self, position: Position, mv: Move, found: Finding) {
        let [discs, after] = [position, position.play_unchecked(mv)].map(|position| position.view().canonical().0);
        let findings = self.positions.entry(discs).or_insert_with(|| vec![None; position.legal_moves().len()].into());
        let images = iter::zip(children(discs), findings).filter(|&((_, child), _)| child == after);
        images.for_each(|(_, known)| keep_deeper(known, Some(found)));
    }

    /// Notes the exact score of each position along a line of perfect play, which is how the line is kept.
    pub(super) fn learn_line(&mut self, mut position: Position, mut score: Score, line: &[Move]) {
        for &mv in line {
            self.claim(position.view().canonical().0, Claim::exact(score));
            (position, score) = (position.play_unchecked(mv), -score);
        }
    }

    /// The margin after perfect play, if that is known.
    pub(super) fn exact_score(&self, discs: Discs) -> Option<Score> {
        if Position::from_view(discs).is_game_over() {
            return Some(Score::from_discs(discs.final_margin()));
        }
        let best_of_all = || {
            let exact =
                |found: &Option<Finding>| Some(found.filter(|found| found.is_exact(discs.empty_count()))?.score);
            self.positions
                .get(&discs)?
                .iter()
                .try_fold(Score::from_discs(-64), |best, found| Some(best.max(exact(found)?)))
        };
        self.claims.get(&discs).and_then(|claim| claim.proven.exact()).or_else(best_of_all)
    }

    /// The best score of a position, and the least depth among the moves that may be best.
    fn best(&self, discs: Discs) -> Option<(Score, u32)> {
        let scored = || self.positions.get(&discs).into_iter().flatten().flatten();
        let best = scored().map(|found| found.score).max()?;
        Some((best, scored().filter(|found| is_candidate(found.score, best)).map(|found| found.depth).min()?.into()))
    }

    /// What the move to `child` scores, given `own` from a search of it.
    fn backed_up(&self, own: Option<Finding>, mv: Move, child: Discs) -> Option<Finding> {
        let placed = u32::from(!mv.is_pass());
        let empties = child.empty_count() + placed;
        if let Some(score) = self.exact_score(child) {
            return Some(Finding::exact(-score, empties));
        }
        let follows = |new: &Finding| {
            own.is_none_or(|own| !own.is_exact(empties) && (own.is_backed_up || new.depth >= own.depth))
        };
        let from_below = |(best, depth): (Score, u32)| Finding {
            is_backed_up: true,
            ..Finding::estimate(-best, depth + placed, empties)
        };
        let found = self.best(child).map(from_below).filter(follows).or(own)?;
        Some(match self.claims.get(&child).filter(|_| !found.is_exact(empties)) {
            Some(claim) if claim.likely.exact().is_some() => Finding::estimate(-claim.estimate, empties, empties),
            Some(claim) => Finding { score: -claim.likely.hold(-found.score), ..found },
            None => found,
        })
    }

    /// Brings a position's scores in line with the positions after it, and says whether any changed.
    pub(super) fn refresh(&mut self, discs: Discs) -> bool {
        let Some(known) = self.positions.get(&discs) else { return false };
        let ceiling = Score::from_discs(self.claims.get(&discs).map_or(Bounds::ANY, |claim| claim.proven).upper.into());
        let fresh = iter::zip(children(discs), known).map(|((mv, child), &own)| self.backed_up(own, mv, child));
        let fresh: Findings =
            fresh.map(|found| found.map(|found| Finding { score: found.score.min(ceiling), ..found })).collect();
        *known != fresh && self.positions.insert(discs, fresh).is_some()
    }

    /// The positions, each before all that its moves lead to.
    pub(super) fn parents_first(&self) -> Vec<Discs> {
        let mut order: Vec<Discs> = self.positions.keys().copied().collect();
        order.sort_by_cached_key(|&discs| Reverse((discs.empty_count(), Position::from_view(discs).must_pass())));
        order
    }

    /// Negamax over the whole book.
    pub(super) fn back_up(&mut self) {
        self.parents_first().into_iter().rev().for_each(|discs| _ = self.refresh(discs));
    }

    /// The same for the positions that lead to this one, at a cost that does not grow with the book.
    pub(super) fn back_up_from(&mut self, discs: Discs) {
        self.refresh(discs);
        let mut changed = vec![discs];
        while let Some(child) = changed.pop() {
            changed.extend(possible_parents(child).filter(|&parent| self.refresh(parent)));
        }
    }
}

fn keep_deeper(known: &mut Option<Finding>, new: Option<Finding>) {
    if new.map(|new| new.depth) > known.map(|known| known.depth) {
        *known = new;
    }
}

/// Every canonical position that a move could have led here from, and some that none could.
fn possible_parents(discs: Discs) -> impl Iterator<Item = Discs> {
    const DIRECTIONS: [(i8, i8); 8] = [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];
    let before = move |placed: Square| {
        let mut all_flips = vec![0];
        for (columns, rows) in DIRECTIONS {
            let step =
                |&(column, row): &(u8, u8)| Some((column.checked_add_signed(columns)?, row.checked_add_signed(rows)?));
            let ray = iter::successors(Some((placed.column(), placed.row())), step).skip(1);
            let bits = ray.map_while(|(column, row)| (column < 8 && row < 8).then(|| 1 << (8 * row + column)));
            let run: Vec<u64> = bits.take_while(|bit| discs.opponent & bit != 0).collect();
            let (others, mut flipped) = (all_flips.len(), 0);
            // The run's last disc can only have been the one that closed it.
            for bit in &run[..run.len().saturating_sub(1)] {
                flipped |= bit;
                (0..others).for_each(|index| all_flips.push(all_flips[index] | flipped));
            }
        }
        let undo = move |flips| Discs { mover: discs.opponent ^ flips ^ placed.bit(), opponent: discs.mover | flips };
        all_flips.into_iter().skip(1).map(undo)
    };
    Bitboard::new(discs.opponent).iter().flat_map(before).chain([discs.passed()]).map(|parent| parent.canonical().0)
}

impl Book {
    /// All that either book knows. Where both score a move, the deeper search counts, and the scores are backed up again.
    #[must_use]
    pub fn merge(&self, other: &Book) -> Book {
        let mut ledger = Ledger::from(self);
        ledger.merge(other);
        ledger.back_up();
        ledger.book()
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{any_discs, seeded};

    proptest! {
        #![proptest_config(seeded(50))]

        #[test]
        fn a_position_is_among_the_possible_parents_of_its_children(discs in any_discs()) {
            for (_, child) in children(discs) {
                assert!(possible_parents(child).any(|parent| parent == discs.canonical().0));
            }
        }
    }
}
