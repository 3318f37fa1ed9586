use std::{cell::Cell, time::Duration};

use othello::{
    Color, Game, Limits, Position, Searcher, Square,
    review::{Review, ReviewOptions, review_many},
};

use crate::support::*;

fn quick() -> ReviewOptions {
    ReviewOptions::new().limits(Limits::new().depth(3)).exact_from(8)
}

#[test]
fn exact_losses_add_up_to_the_perfect_result_less_the_real_one() {
    let (mut passes, mut reviewer) = (0, searcher());
    for seed in 0..20 {
        let game = played_out(Position::START, seed);
        let review = Review::new(&mut reviewer, &game, ReviewOptions::new().from_empties(12));
        let Some(first) = review.moves().first() else { continue };
        let perfect = searcher().solve(first.position()).score().round();
        let real = game.position().outcome().unwrap().margin(first.color());
        let [own, other] = [first.color(), !first.color()].map(|color| review.side(color));
        assert!(own.is_exact() && other.is_exact());
        assert_eq!(own.total_loss() - other.total_loss(), (perfect - real) as f32, "{game:?}");

        for mv in review.moves() {
            let results = reviewer.analyse(mv.position(), Limits::new());
            let score = |wanted| results.iter().find(|result| result.best_move() == Some(wanted)).unwrap().score();
            assert_eq!(
                (mv.best_score(), score(mv.best()), score(mv.played())),
                (results[0].score(), results[0].score(), mv.played_score())
            );
            passes += usize::from(mv.played().is_pass());
        }
    }
    assert!(passes > 0);
}

#[test]
fn a_known_mistake_has_its_loss_and_is_the_turning_point() {
    let game = Game::from_transcript(ENDING.parse().unwrap(), "g2").unwrap();
    let review = Review::new(&mut searcher(), &game, ReviewOptions::new());
    let (mv, black, white) = (review.moves()[0], review.side(Color::Black), review.side(Color::White));
    assert_eq!((mv.best(), mv.loss(), mv.is_exact()), (Square::A7.into(), 14.0, true));
    assert_eq!(review.black_scores().map(|score| score.round()).collect::<Vec<_>>(), [-10, -24]);
    assert_eq!((black.mean_loss(), black.turning_point()), (14.0, Some(mv)));
    assert_eq!((white.move_count(), white.mean_loss(), white.turning_point()), (0, 0.0, None));
}

#[test]
fn a_mirror_image_of_the_best_move_loses_nothing() {
    for first in Position::START.legal_moves() {
        let review = Review::new(&mut searcher(), &game(&first.to_string()), quick());
        assert_eq!((review.moves()[0].best(), review.moves()[0].loss()), (first, 0.0));
    }
}

#[test]
fn the_turning_point_is_the_last_move_that_changed_the_result() {
    let mut changes = 0;
    for seed in 0..20 {
        let review =
            Review::new(&mut searcher(), &played_out(Position::START, seed), ReviewOptions::new().from_empties(12));
        for color in Color::ALL {
            let mut moves = review.moves().iter().filter(|mv| mv.color() == color);
            if let Some(last) = moves.rfind(|mv| mv.played_score().round().signum() < mv.best_score().round().signum())
            {
                assert_eq!(review.side(color).turning_point(), Some(*last));
                changes += 1;
            }
        }
    }
    assert!(changes > 0);
}

#[test]
fn estimates_are_marked_and_never_negative() {
    let game = played_out(Position::START, 3);
    let review = Review::new(&mut searcher(), &game, quick());
    assert!(review.moves().iter().map(|mv| (mv.position(), mv.played())).eq(game.history()));
    assert!(review.is_complete() && !review.moves()[0].is_exact() && !review.side(Color::Black).is_exact());
    for mv in review.moves() {
        assert!(mv.loss() >= 0.0 && (mv.loss() == 0.0) == (mv.best() == mv.played()), "{mv:?}");
        assert!(mv.is_exact() || mv.position().empty_mask().count() > 8);
    }
}

#[test]
fn a_move_that_is_not_the_best_has_a_loss_that_can_be_written() {
    for seed in 0..30 {
        let review = Review::new(&mut searcher(), &played_out(Position::START, seed), quick());
        for mv in review.moves() {
            assert_eq!(format!("{:.1}", mv.loss()) == "0.0", mv.best() == mv.played(), "{mv:?}");
        }
    }
}

#[test]
fn passes_are_listed_but_not_counted() {
    let review = Review::new(&mut searcher(), &game(GAMES[1]), quick());
    assert_eq!(
        review.moves()[7..].iter().map(|mv| (mv.ply(), mv.number())).collect::<Vec<_>>(),
        [(7, 8), (8, 9), (9, 9)]
    );
    assert_eq!(Color::ALL.map(|color| review.side(color).move_count()), [4, 5]);
    assert_eq!(Review::new(&mut searcher(), &Game::new(), quick()).black_scores().count(), 0);
}

#[test]
fn a_stopped_review_keeps_the_moves_that_it_finished() {
    let (game, endless) = (played_out(Position::START, 3), ReviewOptions::new().limits(Limits::new()));
    let (left, polls) = (Cell::new(usize::MAX), Cell::new(0));
    let should_stop = || left.get() <= game.moves().len() - 10 && polls.replace(polls.get() + 1) > 1;
    let review = Review::with_callbacks(&mut searcher(), &game, endless, |_, to_come| left.set(to_come), should_stop);
    assert!(!review.is_complete() && review.moves().iter().all(|mv| mv.is_exact()));
    assert_eq!((review.moves()[0].ply(), review.moves().len()), (left.get(), game.moves().len() - left.get()));
}

#[test]
fn many_games_come_back_in_order_and_the_same_on_any_number_of_threads() {
    let games: Vec<Game> = (0..30)
        .map(|seed| if seed % 5 == 0 { played_out(Position::START, seed) } else { game(GAMES[seed as usize % 3]) })
        .collect();
    let alone: Vec<_> = games.iter().map(|game| (game, Review::new(&mut searcher(), game, quick()))).collect();
    for threads in [1, 3] {
        let (mut searchers, mut found): (Vec<_>, _) = ((0..threads).map(|_| searcher()).collect(), Vec::new());
        assert!(review_many(
            &mut searchers,
            &games,
            |game| game,
            quick(),
            |game, review| found.push((game, review)),
            || false
        ));
        assert_eq!(found, alone);
    }
}

#[test]
fn endless_work_on_many_games_can_be_stopped() {
    let (endless, mut polls) = (ReviewOptions::new().limits(Limits::new()), 0..3);
    let (games, no_review) = (std::iter::repeat(game("f5d6")), |_, _| panic!("an opening cannot be solved"));
    assert!(!review_many(
        &mut [searcher(), searcher()],
        games,
        |game| game,
        endless,
        no_review,
        || polls.next().is_none()
    ));
}

#[test]
#[should_panic = "on purpose"]
fn a_callback_that_panics_stops_endless_work() {
    let (endless, mut polls) = (ReviewOptions::new().limits(Limits::new()), 0..3);
    let should_stop = || polls.next().map_or_else(|| panic!("on purpose"), |_| false);
    review_many(
        &mut [searcher(), searcher()],
        std::iter::repeat(game("f5d6")),
        |game| game,
        endless,
        |_, _| {},
        should_stop,
    );
}

#[test]
fn the_table_is_in_step_with_the_work() {
    let bytes = |options: ReviewOptions| Searcher::with_options(options.searcher_options()).unwrap().hash_bytes();
    let limited = |limits| bytes(ReviewOptions::new().exact_from(0).limits(limits));
    assert_eq!([bytes(ReviewOptions::new()), limited(Limits::new().depth(10))], [16 << 20, 2 << 20]);
    assert_eq!(bytes(ReviewOptions::new().exact_from(30).from_empties(20)), 4 << 20);
    assert_eq!([limited(Limits::new()), limited(Limits::new().depth(u32::MAX))], [64 << 20; 2]);
    assert!(limited(Limits::new().nodes(10_000)) < 1 << 20);
    assert!(limited(Limits::new().time(Duration::from_millis(1))) < 1 << 20);
}
