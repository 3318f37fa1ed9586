use super::*;
use crate::{
    board::{Kernel, Square},
    opponents::{Tier, TierError},
    rules::Move,
    search::{Limits, Searcher, SearcherOptions},
};

fn batch(games: usize) -> Batch {
    Batch::new(vec![Position::START; games], 1).unwrap()
}

#[test]
fn every_kernel_steps_as_single_positions_do() {
    for kernel in Kernel::supported() {
        for mut batch in [batch(61), batch(61).without_auto_reset()] {
            let mut positions = batch.starts().to_vec();
            for _ in 0..200 {
                let actions = batch.random_actions();
                let margins = batch.step_on(kernel.backend().unwrap(), &actions).unwrap();
                for ((position, action), margin) in positions.iter_mut().zip(actions).zip(margins) {
                    if position.is_game_over() {
                        assert_eq!((action, margin), (PASS, Some(0)));
                        continue;
                    }
                    let next = position.play(Move::from_index(action).unwrap()).unwrap();
                    assert_eq!(margin, next.outcome().map(|outcome| outcome.margin(position.turn()) as i8));
                    *position = if margin.is_some() && batch.auto_reset() { Position::START } else { next };
                }
                assert_eq!(batch.positions().collect::<Vec<_>>(), positions, "{kernel}");
            }
        }
    }
}

#[test]
fn a_refusal_names_the_game_and_changes_nothing() {
    let (mut refusing, f5) = (batch(3), Square::F5.index());
    let illegal = |game, reason| Err(BatchError::Illegal { game, reason });
    assert_eq!(refusing.step(&[f5, f5]), Err(BatchError::Length { games: 3, given: 2 }));
    assert_eq!(refusing.step(&[f5, f5, f5 + 64]), Err(BatchError::NoSuchAction(2)));
    assert_eq!(refusing.step(&[f5, 0, PASS]), illegal(1, IllegalMove::FlipsNothing(Square::A1)));
    assert_eq!(refusing.step(&[f5, f5, PASS]), illegal(2, IllegalMove::MayNotPass));
    assert_eq!(refusing, batch(3));
}

#[test]
fn tier_moves_do_not_depend_on_the_threads() {
    let alone = batch(40).opponent_actions(Tier::Club, 1, || false).unwrap();
    assert_eq!(batch(40).opponent_actions(Tier::Club, 3, || false).unwrap(), alone);
    assert!(alone.iter().any(|&action| action != alone[0]));

    let mut stopped = batch(40);
    assert_eq!(stopped.opponent_actions(Tier::Club, 1, || true), Err(TierError::Stopped));
    assert_eq!(stopped, batch(40));
}

/// Games at every stage, some of them finished.
fn staggered(games: usize) -> Batch {
    let (mut playing, mut positions) = (batch(games).without_auto_reset(), Vec::new());
    for _ in 0..66 {
        positions.extend(playing.positions());
        let actions = playing.random_actions();
        playing.step(&actions).unwrap();
    }
    Batch::from_positions(positions, 0)
}

#[test]
fn labels_of_one_ply_are_those_of_a_search() {
    let (games, limits) = (staggered(80), Limits::new().depth(1));
    let mut searcher = Searcher::with_options(SearcherOptions::new().hash_bytes(0)).unwrap();
    let search = |position| {
        searcher.clear();
        let result = searcher.search(position, limits);
        (result.best_move().map_or(PASS, Move::index), result.score().discs())
    };
    assert!(games.positions().map(search).eq(games.search(limits, 2, |_| {}, || false).unwrap()));
}

#[test]
fn labels_do_not_depend_on_the_threads_and_can_be_stopped() {
    let (games, limits, mut done) = (staggered(2), Limits::new().depth(4), 0);
    let alone = games.analyse(limits, 1, |_| {}, || false);
    assert_eq!((games.analyse(limits, 3, |count| done = count, || false), done), (alone, 132));
    assert_eq!(games.search(Limits::new(), 3, |_| {}, || true), Err(LabelError::Stopped));
    assert!(games.search(limits, 0, |_| {}, || false).is_err());
}
