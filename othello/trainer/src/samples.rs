//! A position with its label, and how files hold them: the mover's discs, the opponent's and the label, little-endian.

use anyhow::{Result, ensure};
use othello::{
    Bitboard, Color, Position,
    training::{DISC, Inputs},
};

const BYTES: usize = size_of::<Sample>();
/// With up to this many discs there are so few boards that their heads would starve without the repeats.
const OPENING_DISCS: u32 = 13;

/// Packed, because there are hundreds of millions of them.
#[derive(Clone, Copy)]
#[repr(C, packed(2))]
pub struct Sample {
    mover: u64,
    opponent: u64,
    label: i16,
}

impl Sample {
    /// `label` is in discs, for the mover. Mirror images and swapped colours give the same sample.
    pub fn new(position: Position, label: f32) -> Sample {
        let [mover, opponent] = [position.turn(), !position.turn()].map(|side| position.discs(side).bits());
        let canonical = Sample { mover, opponent, label: 0 }.position().canonical();
        let [mover, opponent] = Color::ALL.map(|side| canonical.discs(side).bits());
        Sample { mover, opponent, label: (label * DISC as f32).round() as i16 }
    }

    pub fn inputs(self) -> Inputs {
        Inputs::new(Bitboard::new(self.mover), Bitboard::new(self.opponent))
    }

    pub fn position(self) -> Position {
        let (mover, opponent) = (Bitboard::new(self.mover), Bitboard::new(self.opponent));
        Position::from_discs(mover, opponent, Color::Black).expect("a sample comes from a position")
    }

    pub fn label(self) -> f32 {
        f32::from(self.label) / DISC as f32
    }

    fn board(&self) -> u128 {
        u128::from(self.opponent) << 64 | u128::from(self.mover)
    }

    pub fn write(self, out: &mut Vec<u8>) {
        out.extend(self.board().to_le_bytes());
        out.extend(self.label.to_le_bytes());
    }
}

/// Adds the samples in `bytes`.
pub fn read_samples(bytes: &[u8], samples: &mut Vec<Sample>) -> Result<()> {
    let (records, rest) = bytes.as_chunks::<BYTES>();
    ensure!(rest.is_empty(), "the last sample is cut short");
    for &[discs @ .., low, high] in records {
        let discs = u128::from_le_bytes(discs);
        let (mover, opponent) = (discs as u64, (discs >> 64) as u64);
        ensure!(mover & opponent == 0, "a sample has two discs on one square");
        samples.push(Sample { mover, opponent, label: i16::from_le_bytes([low, high]) });
    }
    Ok(())
}

/// Keeps one sample of each board, and takes out the last `count` to measure the fit, less the boards that it sees.
///
/// Self-play repeats its favourite games thousands of times, and a fit would learn the noise in their labels by heart.
pub fn drop_repeats_and_hold_out(samples: &mut Vec<Sample>, count: usize) -> Vec<Sample> {
    let mut held_out = samples.split_off(samples.len() - count);
    samples.sort_unstable_by_key(Sample::board);
    samples.dedup_by(|a, b| a.board() == b.board() && a.board().count_ones() > OPENING_DISCS);
    held_out.retain(|sample| samples.binary_search_by_key(&sample.board(), Sample::board).is_err());
    held_out
}

#[cfg(test)]
mod tests {
    use othello::{Game, Symmetry};

    use super::*;

    #[test]
    fn samples_are_read_back_and_damaged_ones_refused() {
        let (mut bytes, mut samples) = (Vec::new(), Vec::new());
        Sample::new(Position::START, -1.5).write(&mut bytes);
        read_samples(&bytes, &mut samples).unwrap();
        assert_eq!((samples[0].position(), samples[0].label()), (Position::START.canonical(), -1.5));
        assert!(read_samples(&bytes[1..], &mut samples).unwrap_err().to_string().contains("cut short"));
        assert!(read_samples(&[1; BYTES], &mut samples).unwrap_err().to_string().contains("one square"));
    }

    #[test]
    fn a_board_is_learned_once_in_any_mirror_and_not_measured_again() {
        let after = |moves: &str| moves.parse::<Game>().unwrap().position();
        let (seen, unseen) = (after("f5d6c3d3c4f4f6f3e6e7"), after("f5d6c3d3c4f4c5b3c2e6"));
        let mirrored = seen.transform(Symmetry::FlipVertical);
        let boards = [seen, Position::START, mirrored, Position::START, seen, mirrored, unseen];
        let mut samples = Vec::from(boards.map(|board| Sample::new(board, 0.0)));
        let held_out = drop_repeats_and_hold_out(&mut samples, 2);

        let count = |samples: &[Sample], board: Position| {
            samples.iter().filter(|sample| sample.position() == board.canonical()).count()
        };
        assert_eq!([seen, Position::START, unseen].map(|board| count(&samples, board)), [1, 2, 0]);
        assert_eq!((held_out.len(), count(&held_out, unseen)), (1, 1));
    }
}
