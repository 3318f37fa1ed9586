use othello::{Bitboard, Color, Game, Move, Position, Square, Tier, TierError};

use crate::cases::*;

fn available() -> impl Iterator<Item = Tier> {
    Tier::ALL.iter().copied().filter(|tier| tier.is_available())
}

fn play(black: Tier, white: Tier, seed: u64) -> Game {
    let mut game = Game::new();
    loop {
        let position = game.position();
        let tier = if position.turn() == Color::Black { black } else { white };
        match tier.choose(position, seed) {
            Ok(mv) => game.play(mv).unwrap(),
            Err(error) => return Some(game).filter(|_| error == TierError::GameOver).unwrap(),
        };
    }
}

#[test]
fn tiers_are_read_by_name_or_alias() {
    let names = ["beginner", "Starter", "CASUAL", "club", "advanced", "strong", "master", "Expert"];
    let tiers = [
        Tier::Beginner,
        Tier::Beginner,
        Tier::Casual,
        Tier::Club,
        Tier::Club,
        Tier::Strong,
        Tier::Master,
        Tier::Master,
    ];
    assert_eq!(names.map(str::parse), tiers.map(Ok));
    assert!("grandmaster".parse::<Tier>().is_err());
}

#[test]
fn every_tier_passes_when_blocked_and_has_no_move_when_the_game_is_over() {
    for tier in available() {
        assert_eq!([PASS, END_P].map(|case| tier.choose(position(case), 0)), [Ok(Move::Pass); 2]);
        assert_eq!(tier.choose(position(STUCK), 0), Err(TierError::GameOver));
        assert!(position(MOB34).is_legal(tier.choose(position(MOB34), 0).unwrap()));
        assert_eq!(tier.choose_unless(Position::START, 0, || true), Err(TierError::Stopped));
    }
}

#[test]
fn a_tier_that_the_build_lacks_says_so() {
    let expected = (!cfg!(feature = "weights")).then_some(TierError::Unavailable(Tier::Strong.into()));
    assert_eq!(Tier::Strong.choose(Position::START, 0).err(), expected);
}

#[test]
fn a_move_depends_on_the_position_and_the_seed_alone() {
    let position = with_empties(30).next().unwrap();
    for tier in available() {
        let first = tier.choose(position, 5);
        tier.choose(position.play(first.unwrap()).unwrap(), 5).unwrap();
        assert_eq!(tier.choose(position, 5), first);
    }
    for tier in available().filter(|&tier| tier != Tier::Master) {
        let openings: Bitboard =
            (0..40).filter_map(|seed| tier.choose(Position::START, seed).unwrap().square()).collect();
        assert_eq!(openings, Position::START.legal_mask(), "{tier}");
    }
}

/// These games stand for all the moves of the three tiers, which must be the same in every release.
#[test]
fn the_light_tiers_keep_their_moves() {
    let games = [
        (Tier::Beginner, Tier::Casual),
        (Tier::Casual, Tier::Club),
        (Tier::Club, Tier::Beginner),
        (Tier::Club, Tier::Club),
    ];
    let digests = games.map(|(black, white)| {
        let moves = (0..50).flat_map(|seed| play(black, white, seed).moves().to_vec());
        moves.fold(0u64, |digest, mv| (digest ^ u64::from(mv.index())).wrapping_mul(0x100_0000_01b3))
    });
    assert_eq!(digests, [14767676685547876137, 3912441596521448985, 15351594553438651041, 17618183404664011265]);
}

#[test]
fn beginner_always_flips_the_most_discs() {
    for (position, _) in (0..20).flat_map(|seed| random_game(Position::START, seed).history().collect::<Vec<_>>()) {
        let flipped = |square| position.flips(square).count();
        let chosen = Tier::Beginner.choose(position, 1).unwrap().square();
        assert_eq!(chosen.map(flipped), position.legal_mask().iter().map(flipped).max());
    }
}

#[test]
fn casual_takes_a_corner_that_beginner_passes_by() {
    let position = position("-OX------------------------OOOX--------------------------------- X");
    assert_eq!(Tier::Beginner.choose(position, 0), Ok(Square::C4.into()));
    assert_eq!(Tier::Casual.choose(position, 0), Ok(Square::A1.into()));
}

#[cfg(feature = "weights")]
#[test]
fn the_upper_tiers_are_perfect_near_the_end() {
    let mut searcher = crate::search::searcher();
    for (tier, empties) in [(Tier::Club, 7), (Tier::Strong, 12), (Tier::Master, 14)] {
        for (seed, position) in (0..).zip(with_empties(empties).take(100)) {
            let next = position.play(tier.choose(position, seed).unwrap()).unwrap();
            assert_eq!(-searcher.solve(next).score(), searcher.solve(position).score(), "{tier} in {position}");
        }
    }
}

#[test]
fn each_tier_up_to_strong_takes_four_points_in_five_from_the_one_below() {
    for (weaker, stronger) in available().zip(available().skip(1)).filter(|&(_, stronger)| stronger != Tier::Master) {
        let half_points = |seed| {
            let margin = |game: Game, color| game.position().outcome().unwrap().margin(color).signum();
            2 + margin(play(stronger, weaker, seed), Color::Black) + margin(play(weaker, stronger, seed), Color::White)
        };
        assert!((0..50).map(half_points).sum::<i32>() >= 160, "{stronger} against {weaker}");
    }
}
