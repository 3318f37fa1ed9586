//! Self-play games on disk, and the training samples that they give.
//!
//! A game is a byte that counts the discs of its opening, and their squares; then a byte that counts
//! the later discs, and three bytes for each: the square with two flags, and the mover's search
//! score as a little-endian `i16`.

use std::ops::RangeInclusive;

use anyhow::{Context, Result};
use othello::{
    Bitboard, Move, Position, Square,
    training::{DISC, Inputs},
};

const RANDOM_FLAG: u8 = 0x80;
const EXACT_FLAG: u8 = 0x40;
/// TD(λ): how much of a label comes from what happened next, and not from the search at that move.
const TD_LAMBDA: f32 = 0.7;
/// The empty squares at which searches lean on the evaluation. Openings repeat, and endings are solved.
const MAIN_STAGES: RangeInclusive<u32> = 9..=52;
/// One game in this many gives samples at the other stages too.
const WHOLE_GAME_SHARE: usize = 8;
/// About what a game gives, after its opening.
pub const SAMPLES_A_GAME: usize = 30;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ply {
    pub square: Square,
    /// In discs, for the mover, before the move.
    pub score: f32,
    pub is_exact: bool,
    /// The move was drawn by lot, so what follows says nothing of `score`.
    pub is_random: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Game {
    /// Played without a search, so these give no samples.
    pub opening: Vec<Square>,
    pub plies: Vec<Ply>,
}

pub fn encode(game: &Game, out: &mut Vec<u8>) {
    out.push(game.opening.len() as u8);
    out.extend(game.opening.iter().map(|square| square.index()));
    out.push(game.plies.len() as u8);
    for ply in &game.plies {
        out.push(ply.square.index() | (u8::from(ply.is_random) * RANDOM_FLAG) | (u8::from(ply.is_exact) * EXACT_FLAG));
        out.extend(((ply.score * DISC as f32) as i16).to_le_bytes());
    }
}

/// Takes the first game off `bytes`.
fn decode(bytes: &mut &[u8]) -> Option<Game> {
    let square = |byte: u8| Square::ALL[usize::from(byte) % 64];
    let count = usize::from(*bytes.split_off_first()?);
    let opening = bytes.split_off(..count)?.iter().copied().map(square).collect();
    let count = usize::from(*bytes.split_off_first()?);
    let ply = |&[flagged, low, high]: &[u8; 3]| Ply {
        square: square(flagged),
        score: f32::from(i16::from_le_bytes([low, high])) / DISC as f32,
        is_exact: flagged & EXACT_FLAG != 0,
        is_random: flagged & RANDOM_FLAG != 0,
    };
    Some(Game { opening, plies: bytes.split_off(..3 * count)?.as_chunks().0.iter().map(ply).collect() })
}

/// A position and its target score. Packed, because there are a hundred million of them.
#[derive(Clone, Copy)]
#[repr(C, packed(2))]
pub struct Sample {
    mover: u64,
    opponent: u64,
    label: i16,
}

impl Sample {
    pub fn inputs(self) -> Inputs {
        Inputs::new(Bitboard::new(self.mover), Bitboard::new(self.opponent))
    }

    pub fn position(self) -> Position {
        let (mover, opponent) = (Bitboard::new(self.mover), Bitboard::new(self.opponent));
        Position::from_discs(mover, opponent, othello::Color::Black).expect("a sample comes from a position")
    }

    /// In discs, for the mover.
    pub fn label(self) -> f32 {
        f32::from(self.label) / DISC as f32
    }
}

/// Adds the samples of the games in `bytes`.
pub fn read_samples(mut bytes: &[u8], samples: &mut Vec<Sample>) -> Result<()> {
    let mut games = 0;
    while !bytes.is_empty() {
        let is_whole = games % WHOLE_GAME_SHARE == 0;
        games += 1;
        let game = decode(&mut bytes).context("the last game is cut short")?;
        let positions = replay(&game).context("a game has an illegal move")?;
        let mut later = None;
        for (ply, position) in game.plies.iter().rev().zip(positions.into_iter().rev()) {
            let turn = position.turn();
            let label = match later {
                Some((later_turn, later_label)) if !ply.is_exact && !ply.is_random => {
                    let outcome: f32 = later_label;
                    (1.0 - TD_LAMBDA) * ply.score + TD_LAMBDA * if later_turn == turn { outcome } else { -outcome }
                }
                _ => ply.score,
            };
            later = Some((turn, label));
            if is_whole || MAIN_STAGES.contains(&position.empty_mask().count()) {
                let (mover, opponent) = (position.discs(turn).bits(), position.discs(!turn).bits());
                samples.push(Sample { mover, opponent, label: (label * DISC as f32).round() as i16 });
            }
        }
    }
    Ok(())
}

/// The position before each disc.
fn replay(game: &Game) -> Result<Vec<Position>, othello::IllegalMove> {
    let mut next = Position::START;
    let squares = game.opening.iter().copied().chain(game.plies.iter().map(|ply| ply.square));
    squares
        .map(|square| {
            let position = next.play(Move::Pass).unwrap_or(next);
            next = position.play(square)?;
            Ok(position)
        })
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn game(opening: &[Square], plies: &[Ply]) -> Game {
        Game { opening: opening.to_vec(), plies: plies.to_vec() }
    }

    fn ply(square: Square, score: f32, is_random: bool) -> Ply {
        Ply { square, score, is_exact: false, is_random }
    }

    #[test]
    fn labels_look_back_from_later_scores_but_not_across_a_random_move() {
        let mut bytes = Vec::new();
        let plies = [ply(Square::D6, 1.5, true), ply(Square::C3, 0.0, false), ply(Square::D3, 10.0, false)];
        encode(&game(&[Square::F5], &plies), &mut bytes);
        let mut samples = Vec::new();
        read_samples(&bytes, &mut samples).unwrap();
        assert_eq!(samples.iter().map(|sample| sample.label()).collect::<Vec<_>>(), [10.0, -7.0, 1.5]);
        assert_eq!(samples[2].position().empty_mask().count(), 59);
    }

    #[test]
    fn only_some_games_give_their_openings() {
        let (mut bytes, mut samples) = (Vec::new(), Vec::new());
        (0..2 * WHOLE_GAME_SHARE).for_each(|_| encode(&game(&[], &[ply(Square::F5, 0.0, true)]), &mut bytes));
        read_samples(&bytes, &mut samples).unwrap();
        assert_eq!(samples.len(), 2);
    }

    #[test]
    fn damaged_games_are_refused() {
        let mut bytes = Vec::new();
        encode(&game(&[], &[ply(Square::A1, 0.0, false)]), &mut bytes);
        assert!(read_samples(&bytes, &mut Vec::new()).unwrap_err().to_string().contains("illegal"));
        assert!(read_samples(&bytes[..3], &mut Vec::new()).unwrap_err().to_string().contains("cut short"));
    }
}
