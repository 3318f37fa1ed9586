//! Proves forced wipe-outs, which the evaluation cannot see coming and ProbCut prunes.
//!
//! This is a mate search: it asks only whether one side can take every disc, so nearly every
//! defence ends a line, and five discs ahead cost a few microseconds.

use alloc::vec::Vec;

use crate::{
    board::{
        Bitboard, Discs, Square,
        kernel::{Backend, Cpu, enter, with_cpu},
        masks::CORNERS,
    },
    rules::{Move, Position},
};

/// A search looks at least this many discs ahead for a wipe-out, if its depth is as great.
const SURE_REACH: u32 = 5;
/// It looks one disc further whenever the search has cost this many times as much as the last look.
const COST_RATIO: u64 = 100;
/// Caps the time between two looks at the limits.
const MAX_COST: u64 = 30_000;

/// The wipe-outs from one position, whose mover has a legal square.
pub(super) struct WipeOuts {
    position: Position,
    /// How many discs ahead it has looked.
    reach: u32,
    cost: u64,
    /// The moves that are not known to lose every disc.
    pub(super) safe_moves: u64,
}

impl WipeOuts {
    pub(super) fn new(position: Position) -> WipeOuts {
        WipeOuts { position, reach: 0, cost: 0, safe_moves: position.legal_mask().bits() }
    }

    /// Looks as far as a search of this depth and cost can afford. If either side is sure to lose
    /// every disc, gives the line to the end of the game.
    pub(super) fn extend(&mut self, backend: Backend, depth: u32, search_nodes: u64) -> Option<Vec<Move>> {
        let empties = self.position.empty_mask().count();
        while self.reach < depth.min(SURE_REACH)
            || self.reach < empties && self.cost < MAX_COST && self.cost.max(10) * COST_RATIO < search_nodes
        {
            self.reach += 1;
            if let Some(line) = with_cpu!(backend, |cpu| self.look(cpu)) {
                return Some(line);
            }
        }
        None
    }

    fn look<C: Cpu>(&mut self, cpu: C) -> Option<Vec<Move>> {
        let (discs, mut prover) = (self.position.view(), Prover { cpu, nodes: 0 });
        let wins = prover.attack(discs, self.reach).is_some();
        for square in Bitboard::new(if wins { 0 } else { self.safe_moves }) {
            if prover.attack(self.position.play_unchecked(square).view(), self.reach - 1).is_some() {
                self.safe_moves ^= square.bit();
            }
        }
        self.cost = prover.nodes;
        (wins || self.safe_moves == 0).then(|| prover.line(self.position, wins, self.reach))
    }
}

struct Prover<C> {
    cpu: C,
    nodes: u64,
}

impl<C: Cpu> Prover<C> {
    /// A move by which the mover takes every disc within `reach` more discs placed.
    fn attack(&mut self, discs: Discs, reach: u32) -> Option<Move> {
        let prover = self;
        enter!(prover.cpu, |prover, discs, reach| {
            if reach == 0 || discs.opponent & CORNERS != 0 {
                return None;
            }
            prover.nodes += 1;
            let moves = prover.cpu.moves(discs);
            if moves == 0 {
                let goes_on = prover.cpu.moves(discs.passed()) != 0;
                return (goes_on && prover.is_lost(discs.passed(), reach)).then_some(Move::Pass);
            }
            for square in Bitboard::new(if reach == 1 { moves & in_line_with(discs.opponent) } else { moves }) {
                if prover.is_lost(prover.cpu.play(discs, square), reach - 1) {
                    return Some(square.into());
                }
            }
            None
        })
    }

    /// Whether the mover loses every disc within `reach` more discs placed, whatever it does.
    fn is_lost(&mut self, discs: Discs, reach: u32) -> bool {
        let prover = self;
        enter!(prover.cpu, |prover, discs, reach| {
            if discs.mover == 0 || reach == 0 {
                return discs.mover == 0;
            }
            prover.nodes += 1;
            let moves = prover.cpu.moves(discs);
            if moves == 0 {
                return prover.attack(discs.passed(), reach).is_some();
            }
            if moves & CORNERS != 0 {
                return false;
            }
            for square in Bitboard::new(moves) {
                if prover.attack(prover.cpu.play(discs, square), reach - 1).is_none() {
                    return false;
                }
            }
            true
        })
    }

    /// Plays a proven wipe-out to its end: the winner hurries, and the loser holds out.
    fn line(&mut self, mut position: Position, mut mover_wins: bool, reach: u32) -> Vec<Move> {
        let mut line = Vec::new();
        loop {
            let mut quickest =
                |position: Position| (1..=reach).find_map(|reach| Some((reach, self.attack(position.view(), reach)?)));
            let mv = match mover_wins {
                true => quickest(position).map(|(_, mv)| mv),
                false => position.legal_moves().max_by_key(|&mv| quickest(position.play_unchecked(mv))),
            };
            let Some(mv) = mv else { return line };
            line.push(mv);
            (position, mover_wins) = (position.play_unchecked(mv), !mover_wins);
        }
    }
}

/// The squares that share a line with each of `discs`: the only ones that could flip them all.
#[inline(always)]
fn in_line_with(discs: u64) -> u64 {
    Bitboard::new(discs).iter().fold(!0, |squares, disc| squares & LINES[disc.slot()])
}

static LINES: [u64; 64] = {
    let mut lines = [0; 64];
    let mut index = 0;
    while index < 64 * 9 {
        let (columns, rows) = ((index % 3) as i8 - 1, (index / 3 % 3) as i8 - 1);
        if columns != 0 || rows != 0 {
            lines[index / 9] |= Square::ALL[index / 9].ray(columns, rows);
        }
        index += 1;
    }
    lines
};
