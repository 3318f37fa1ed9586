//! The upper part of a proof: which tests are still needed, and how large they look.
//!
//! The tree is the ledger's claims, so a saved book is all that a proof needs to carry on. A position whose test looks
//! too large is split, and its children all have claims. The others are leaves, which jobs test.

use std::{
    collections::{HashMap, HashSet},
    vec::Vec,
};

use super::{
    findings::{Bounds, Claim, children},
    ledger::Ledger,
};
use crate::{board::Discs, rules::Position, search::Score};

/// A test of whether a position's margin is above an odd threshold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Test {
    pub(super) discs: Discs,
    pub(super) threshold: i8,
}

impl Test {
    pub(super) fn is_answered_by(self, bounds: Bounds) -> bool {
        bounds.lower > self.threshold || bounds.upper < self.threshold
    }

    pub(super) fn is_expected_to_pass(self, claim: Claim) -> bool {
        claim.estimate > Score::from_discs(self.threshold.into())
    }

    /// A guess at its nodes, fitted to the tests of generated endings.
    pub(super) fn size(self, claim: Claim) -> f64 {
        let moves = |discs: Discs| f64::from(Position::from_view(discs).legal_mask().count().max(1)).ln();
        let (own, other) = (moves(self.discs), moves(self.discs.passed()));
        let passes = self.is_expected_to_pass(claim);
        let (winners_moves, losers_moves) = if passes { (own, other) } else { (other, own) };
        let lead = f64::from((claim.estimate.discs() - f32::from(self.threshold)).abs());
        let empties = f64::from(self.discs.empty_count());
        (-3.5 + 0.73 * empties - 0.6 * lead.sqrt() + 2.2 * losers_moves - 0.9 * winners_moves - 0.6 * f64::from(passes))
            .exp()
    }
}

pub(super) fn is_split(ledger: &Ledger, discs: Discs) -> bool {
    children(discs).all(|(_, child)| ledger.claims.contains_key(&child))
}

/// Backs the claims below `discs` up to it by negamax, and returns its own.
pub(super) fn back_up(ledger: &mut Ledger, discs: Discs, seen: &mut HashSet<Discs>) -> Claim {
    let own = ledger.claims[&discs];
    if own.proven.exact().is_some() || !seen.insert(discs) || !is_split(ledger, discs) {
        return own;
    }
    let better = |best: Bounds, reply: Bounds| Bounds {
        lower: best.lower.max(-reply.upper),
        upper: best.upper.max(-reply.lower),
    };
    let below = children(discs).fold(Claim::exact(Score::from_discs(-64)), |best, (_, child)| {
        let reply = back_up(ledger, child, seen);
        Claim {
            estimate: best.estimate.max(-reply.estimate),
            likely: better(best.likely, reply.likely),
            proven: better(best.proven, reply.proven),
        }
    });
    // What was only likely here is dropped, since the children may have shown it wrong.
    let claim = below.with(Claim { likely: Bounds::ANY, ..own });
    ledger.claims.insert(discs, claim);
    claim
}

/// The cheapest way to show what the estimates expect.
pub(super) struct Plan<'a> {
    ledger: &'a Ledger,
    /// Whether the tests must be proven, or only likely.
    proves: bool,
    sizes: HashMap<Test, f64>,
    seen: HashSet<Test>,
    /// The tests to run, with those of a subtree together.
    pub(super) leaves: Vec<Test>,
}

impl<'a> Plan<'a> {
    pub(super) fn new(ledger: &'a Ledger, proves: bool) -> Plan<'a> {
        Plan { ledger, proves, sizes: HashMap::new(), seen: HashSet::new(), leaves: Vec::new() }
    }

    /// Adds what the test still needs.
    pub(super) fn add(&mut self, test: Test) {
        let claim = self.ledger.claims[&test.discs];
        if test.is_answered_by(if self.proves { claim.proven } else { claim.likely }) || !self.seen.insert(test) {
            return;
        }
        if !is_split(self.ledger, test.discs) {
            return self.leaves.push(test);
        }
        self.needed(test).into_iter().for_each(|below| self.add(below));
    }

    /// One good move shows that a test passes. That it fails takes them all, and the most doubtful go first.
    fn needed(&mut self, test: Test) -> Vec<Test> {
        let claims = &self.ledger.claims;
        let mut below: Vec<Test> =
            children(test.discs).map(|(_, discs)| Test { discs, threshold: -test.threshold }).collect();
        below.sort_by_key(|reply| claims[&reply.discs].estimate);
        if test.is_expected_to_pass(claims[&test.discs]) {
            let good = below
                .iter()
                .take_while(|&&reply| -claims[&reply.discs].estimate > Score::from_discs(test.threshold.into()));
            let rank = |&reply: &Test| (!reply.is_answered_by(claims[&reply.discs].likely), self.size(reply) as u64);
            let cheapest = good.copied().min_by_key(rank);
            below = cheapest.map_or(below, |cheapest| [cheapest].into());
        }
        below
    }

    /// A guess at the nodes that proving it still takes.
    fn size(&mut self, test: Test) -> f64 {
        let claim = self.ledger.claims[&test.discs];
        if test.is_answered_by(claim.proven) {
            return 0.0;
        }
        if let Some(&size) = self.sizes.get(&test) {
            return size;
        }
        let size = match is_split(self.ledger, test.discs) {
            true => self.needed(test).into_iter().map(|below| self.size(below)).sum(),
            false => test.size(claim),
        };
        self.sizes.insert(test, size);
        size
    }
}
