//! A position with its label, and how files hold them: the mover's discs, the opponent's and the label, little-endian.

use anyhow::{Result, ensure};
use othello::{
    Bitboard, Color, Position,
    training::{DISC, Inputs},
};

const BYTES: usize = size_of::<Sample>();

/// Packed, because there are hundreds of millions of them.
#[derive(Clone, Copy)]
#[repr(C, packed(2))]
pub struct Sample {
    mover: u64,
    opponent: u64,
    label: i16,
}

impl Sample {
    /// `label` is in discs, for the mover.
    pub fn new(position: Position, label: f32) -> Sample {
        let [mover, opponent] = [position.turn(), !position.turn()].map(|side| position.discs(side).bits());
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

    pub fn write(self, out: &mut Vec<u8>) {
        out.extend((u128::from(self.opponent) << 64 | u128::from(self.mover)).to_le_bytes());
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn samples_are_read_back_and_damaged_ones_refused() {
        let (mut bytes, mut samples) = (Vec::new(), Vec::new());
        Sample::new(Position::START, -1.5).write(&mut bytes);
        read_samples(&bytes, &mut samples).unwrap();
        assert_eq!((samples[0].position(), samples[0].label()), (Position::START, -1.5));
        assert!(read_samples(&bytes[1..], &mut samples).unwrap_err().to_string().contains("cut short"));
        assert!(read_samples(&[1; BYTES], &mut samples).unwrap_err().to_string().contains("one square"));
    }
}
