use othello::{Bitboard, Color, Position, Square};
use proptest::prelude::*;

use crate::{cases::*, strategies::*};

fn safe(position: Position) -> Bitboard {
    position.safe_discs(Color::Black) | position.safe_discs(Color::White)
}

/// Every disc that some sequence of moves flips.
fn flippable(position: Position) -> Bitboard {
    position.legal_moves().fold(Bitboard::EMPTY, |all, mv| {
        all | mv.square().map_or(Bitboard::EMPTY, |square| position.flips(square))
            | flippable(position.play(mv).unwrap())
    })
}

#[test]
fn corners_their_neighbours_and_sheltered_discs_are_safe() {
    assert_eq!(safe(Position::START), Bitboard::EMPTY);
    let edge = position("XXO--OX-X-----------------XO------OX---------------------------- X");
    assert_eq!(safe(edge), Bitboard::from_iter([Square::A1, Square::B1, Square::A2]));
    let full_edge = position("XOXOXOXO------------------XO------OX---------------------------- X");
    assert_eq!(safe(full_edge), Bitboard::new(0xff));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn no_sequence_of_moves_flips_a_safe_disc(masks in nearly_full_masks(7)) {
        let position = from_masks(masks);
        assert_eq!(safe(position) & flippable(position), Bitboard::EMPTY);
    }

    #[test]
    fn a_safe_disc_stays_safe_and_keeps_its_colour(masks in any_masks(), seed: u64) {
        for start in [Position::START, from_masks(masks)] {
            for (before, mv) in random_game(start, seed).history() {
                let after = before.play(mv).unwrap();
                for color in Color::ALL {
                    assert_eq!(before.safe_discs(color) & !after.safe_discs(color), Bitboard::EMPTY);
                }
            }
        }
    }

    #[test]
    fn every_disc_of_a_full_board_is_safe(black: u64) {
        assert_eq!(safe(from_masks((black, !black))), Bitboard::FULL);
    }
}
