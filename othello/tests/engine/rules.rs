use othello::{Bitboard, Color, IllegalMove, Kernel, Move, Position, Square, Symmetry};
use proptest::prelude::*;

use crate::{cases::*, naive, strategies::*};

const PERFT: [u64; 13] = [1, 4, 12, 56, 244, 1396, 8200, 55092, 390216, 3005288, 24571284, 212258800, 1939886636];

#[test]
fn perft_on_every_kernel() {
    // The deepest counts take seconds, so each kernel does them only in the run that has it active.
    for kernel in Kernel::supported() {
        let depths = if kernel == Kernel::active() && cfg!(feature = "std") { PERFT.len() } else { 10 };
        for (depth, &count) in (0..).zip(&PERFT[..depths]) {
            assert_eq!(Position::START.perft_on(kernel, depth), Ok(count), "{kernel}, depth {depth}");
        }
    }
}

#[test]
fn a_kernel_for_another_processor_is_refused() {
    let foreign = if cfg!(target_arch = "aarch64") { Kernel::Avx2 } else { Kernel::Neon };
    assert_eq!(Position::START.perft_on(foreign, 1), Err(othello::KernelError::Unsupported(foreign)));
}

#[test]
fn the_start_is_the_standard_one() {
    assert_eq!(Position::START.to_string(), "---------------------------OX------XO--------------------------- X");
    assert_eq!(Position::START.legal_moves().collect::<Vec<_>>(), ["d3", "c4", "f5", "e6"].map(mv));
    assert_eq!(Position::START.flips(Square::F5), Square::E5.into());
}

#[test]
fn a_blocked_side_passes_and_the_game_goes_on() {
    let blocked = position(PASS);
    assert_eq!((blocked.turn(), blocked.must_pass(), blocked.outcome()), (Color::Black, true, None));
    assert_eq!((blocked.legal_mask(), blocked.legal_moves().collect()), (Bitboard::EMPTY, vec![Move::Pass]));
    assert_eq!(blocked.play(Move::Pass).unwrap().legal_moves().collect::<Vec<_>>(), ["e3", "g5", "h6"].map(mv));
}

#[test]
fn each_refusal_gives_its_reason() {
    assert_eq!(Position::START.play(Square::D4), Err(IllegalMove::Occupied(Square::D4)));
    assert_eq!(Position::START.play(Square::A1), Err(IllegalMove::FlipsNothing(Square::A1)));
    assert_eq!(Position::START.play(Move::Pass), Err(IllegalMove::MayNotPass));
    assert_eq!(position(PASS).play(Square::E3), Err(IllegalMove::MustPass));
    assert_eq!(position(STUCK).play(Move::Pass), Err(IllegalMove::GameOver));
    assert_eq!(position(STUCK).play(Square::H8), Err(IllegalMove::GameOver));
}

#[test]
fn finished_games_are_scored_with_the_empty_squares_to_the_winner() {
    for (case, discs, text) in [
        (WIPE, [13, 0], "black wins 64-0"),
        (STUCK, [17, 2], "black wins 62-2"),
        (LONG, [0, 59], "white wins 0-64"),
        (WRAP, [1, 1], "draw 32-32"),
    ] {
        let outcome = position(case).outcome().unwrap();
        assert_eq!((Color::ALL.map(|color| outcome.discs(color)), outcome.to_string().as_str()), (discs, text));
        assert_eq!(position(case).legal_moves().count(), 0);
    }
}

#[test]
fn a_finished_board_has_one_result_whoever_is_to_move() {
    let [black, white] = Color::ALL.map(|color| position(STUCK).discs(color));
    for turn in Color::ALL {
        let outcome = Position::from_discs(black, white, turn).unwrap().outcome().unwrap();
        assert_eq!((outcome.winner(), outcome.margin(Color::White)), (Some(Color::Black), -60));
    }
}

#[test]
fn the_most_mobile_positions_list_every_move() {
    assert_eq!([MOB33, MOB34].map(|case| position(case).legal_moves().len()), [33, 34]);
}

#[test]
fn overlapping_masks_are_refused() {
    let error = Position::from_discs(Bitboard::new(0b011), Bitboard::new(0b110), Color::Black).unwrap_err();
    assert_eq!(error.to_string(), "both colours have a disc on {b1}");
}

#[test]
fn symmetries_move_squares_as_named() {
    let images = Symmetry::ALL.map(|symmetry| Square::B1.transform(symmetry).to_string());
    assert_eq!(images, ["b1", "h2", "g8", "a7", "g1", "b8", "a2", "h7"]);
}

fn plain_perft(position: Position, depth: u32) -> u64 {
    if depth == 0 || position.is_game_over() {
        return 1;
    }
    position.legal_moves().map(|mv| plain_perft(position.play(mv).unwrap(), depth - 1)).sum()
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn play_agrees_with_the_naive_rules((mover, opponent) in any_masks()) {
        let position = from_masks((mover, opponent));
        let legal = naive::moves(mover, opponent);
        assert_eq!(position.legal_mask().bits(), legal);
        for square in Square::ALL {
            assert_eq!(position.is_legal(square), Bitboard::new(legal).contains(square));
            let next = position.play_unchecked(square);
            assert!((next.discs(Color::Black) & next.discs(Color::White)).is_empty());
            if let Ok(checked) = position.play(square) {
                assert_eq!(checked, next);
                assert_eq!(next.discs(Color::White).bits(), opponent ^ naive::flips(mover, opponent, square.index()));
            }
        }
    }

    #[test]
    fn bulk_counting_agrees_with_playing_every_move(masks in any_masks()) {
        let position = from_masks(masks);
        for kernel in Kernel::supported() {
            assert_eq!(position.perft_on(kernel, 3), Ok(plain_perft(position, 3)));
        }
    }

    #[test]
    fn symmetries_keep_the_rules_and_share_a_canonical_form(masks in any_masks()) {
        let position = from_masks(masks);
        for symmetry in Symmetry::ALL {
            let turned = position.transform(symmetry);
            assert_eq!(turned.transform(symmetry.inverse()), position);
            assert_eq!(turned.legal_mask(), position.legal_mask().transform(symmetry));
            assert_eq!(turned.safe_discs(Color::Black), position.safe_discs(Color::Black).transform(symmetry));
            assert_eq!(turned.canonical(), position.canonical());
        }
    }
}
