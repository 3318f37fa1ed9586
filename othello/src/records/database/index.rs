//! Which games reach a position. A game has each number of discs at most once, so the index is a
//! column for each number, with one word for each game, and a query scans a single column.

use std::vec::Vec;

use crate::{
    board::{Color, Symmetry},
    rules::{Game, Move, Position},
};

/// Below a cell's hash of the board stand whose turn it is, whether the other side has just passed,
/// and the next move.
const HASH: u64 = !0 << 9;
const WHITE_TO_MOVE: u64 = 1 << 8;
const AFTER_PASS: u64 = 1 << 7;
const NEXT_MOVE: u64 = AFTER_PASS - 1;
const NO_MOVE: u8 = NEXT_MOVE as u8;
/// The cell of a game that never has this number of discs.
const ABSENT: u64 = 0;

pub(super) struct Index([Vec<u64>; 65]);

fn disc_count(position: Position) -> usize {
    64 - position.empty_mask().count() as usize
}

/// The hash and the turn. Two boards share a hash about once in 10^16, and none gets that of `ABSENT`.
#[inline]
fn key(position: Position) -> u64 {
    let mix = |word: u64| {
        let word = (word ^ word >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        (word ^ word >> 27).wrapping_mul(0x94d0_49bb_1331_11eb)
    };
    let hash = mix(mix(position.discs(Color::Black).bits()) ^ position.discs(Color::White).bits());
    (hash & HASH).max(HASH.wrapping_neg()) | if position.turn() == Color::White { WHITE_TO_MOVE } else { 0 }
}

impl Index {
    pub(super) fn new() -> Index {
        Index([const { Vec::new() }; 65])
    }

    pub(super) fn add(&mut self, game: &Game) {
        let mut cells = [ABSENT; 65];
        let mut discs = disc_count(game.start());
        let mut put = |position, next: u8| {
            cells[discs] = key(position) | if cells[discs] == ABSENT { 0 } else { AFTER_PASS } | u64::from(next);
            discs += usize::from(next < Move::Pass.index());
        };
        game.history().for_each(|(position, mv)| put(position, mv.index()));
        put(game.position(), NO_MOVE);
        self.0.iter_mut().zip(cells).for_each(|(column, cell)| column.push(cell));
    }
}

/// One position under each symmetry, ready to be looked for in many games.
pub(super) struct Probe<'a> {
    column: &'a [u64],
    keys: [u64; 8],
}

impl Probe<'_> {
    pub(super) fn new(index: &Index, position: Position) -> Probe<'_> {
        let keys = Symmetry::ALL.map(|symmetry| key(position.transform(symmetry)));
        Probe { column: &index.0[disc_count(position)], keys }
    }

    /// `None` if the game does not reach the position. Otherwise the first symmetry that turns the position
    /// into the game's, and the game's next move, if it has one.
    #[inline]
    pub(super) fn find(&self, game: u32) -> Option<(Symmetry, Option<Move>)> {
        let cell = self.column[game as usize];
        let image = self.keys.iter().position(|key| (cell ^ key) & HASH == 0)?;
        let next = match (cell ^ self.keys[image]) & WHITE_TO_MOVE {
            0 => Move::from_index((cell & NEXT_MOVE) as u8),
            _ if cell & AFTER_PASS != 0 => Some(Move::Pass),
            _ => return None,
        };
        Some((Symmetry::ALL[image], next))
    }
}
