use std::convert::Infallible;

use othello::{
    Move, Position, Searcher, SearcherOptions,
    batch::{Mcts, Method, ModelError, Prediction, Tree, rows},
};
use proptest::prelude::*;

use crate::cases::with_empties;

const METHODS: [Method; 2] = [Method::Gumbel, Method::Puct];

/// A model whose answers follow from the board, and have nothing to do with how good it is.
fn arbitrary(planes: &[f32]) -> Result<Prediction, Infallible> {
    let mix =
        |board: &[f32], salt: usize| board.iter().zip(salt..).map(|(disc, at)| disc * at as f32).sum::<f32>().sin();
    let logits = planes.chunks(128).flat_map(|board| (0..65).map(move |action| mix(board, action))).collect();
    Ok(Prediction { logits, values: planes.chunks(128).map(|board| mix(board, 99) / 2.0).collect() })
}

fn solved_result(position: Position) -> i32 {
    Searcher::with_options(SearcherOptions::new().hash_mb(1)).unwrap().solve(position).score().round().signum()
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(40))]

    #[test]
    fn enough_simulations_find_a_proven_best_move(empties in 1..=6u32, index in 0..200usize) {
        let position = with_empties(empties).filter(|position| !position.is_game_over()).nth(index).unwrap();
        for method in METHODS {
            let decision = Mcts::new(30_000).method(method).search([&mut Tree::new(position, 0)], arbitrary).unwrap()[0];
            let result = solved_result(position);
            prop_assert_eq!(-solved_result(position.play(decision.mv).unwrap()), result, "{:?} in {}", method, position);
            prop_assert!((decision.value - result as f32).abs() < 0.6, "{:?} values {} at {}", method, position, decision.value);
        }
    }
}

#[test]
fn a_blocked_side_passes_and_a_finished_game_needs_no_model() {
    let blocked: Position = format!("XO{} O", "-".repeat(62)).parse().unwrap();
    let won = Position::reached_by("c4c5e6e3e2d6c6b4a4").unwrap();
    for method in METHODS {
        let mut trees = [Tree::new(blocked, 0), Tree::new(won, 0)];
        let decisions = Mcts::new(50).method(method).search(&mut trees, arbitrary).unwrap();
        assert!(
            decisions.iter().all(|it| it.mv == Move::Pass && it.policy[64] == 1.0 && it.value < -0.9),
            "{decisions:?}"
        );
    }
    assert!(Mcts::new(5).search([&mut Tree::new(won, 0)], |_| Err("it was called")).is_ok());
}

#[test]
fn a_tree_keeps_what_it_knows_of_the_move_played() {
    let (mcts, mut tree) = (Mcts::new(100).method(Method::Puct), Tree::new(Position::START, 0));
    let decision = mcts.search([&mut tree], arbitrary).unwrap()[0];
    tree.move_to(Position::START.play(decision.mv).unwrap());
    let kept = (100.0 * decision.policy[usize::from(decision.mv.index())]).round() as u32 - 1;
    assert_eq!(tree.simulations(), kept);
    mcts.search([&mut tree], arbitrary).unwrap();
    assert_eq!(tree.simulations(), kept + 100);
    tree.move_to(Position::START);
    assert_eq!(tree.simulations(), 0);
}

#[test]
fn a_game_of_self_play_follows_from_its_seed_and_number_alone() {
    for mcts in METHODS.map(|method| Mcts::new(6).method(method)) {
        let play = |numbers, seed| mcts.self_play(numbers, seed, arbitrary, || {}).unwrap();
        let games = play(0..3, 7);
        assert_eq!(games[2..], play(2..3, 7));
        assert!(games[0] != games[1] && games[..1] != play(0..1, 8));
        for game in games {
            assert!(game.record.game().position().is_game_over());
            assert_eq!(game.policies.len(), game.record.game().moves().len());
            for (row, policy) in rows(&game.record).zip(&game.policies) {
                let legal: f32 = row.position.legal_moves().map(|mv| policy[usize::from(mv.index())]).sum();
                assert!((legal - 1.0).abs() < 1e-5 && (policy.iter().sum::<f32>() - 1.0).abs() < 1e-5);
            }
        }
    }
}

#[test]
fn a_wrong_answer_is_named_and_leaves_the_tree_usable() {
    let mut tree = Tree::new(Position::START, 0);
    let mut fault = |logit: f32, values: Vec<f32>| {
        let model = |_: &[f32]| Ok::<_, Infallible>(Prediction { logits: vec![logit; 65], values: values.clone() });
        Mcts::new(4).search([&mut tree], model).err()
    };
    assert_eq!(fault(0.0, vec![]), Some(ModelError::Shape(1)));
    assert_eq!(fault(0.0, vec![12.0]), Some(ModelError::Value(Position::START, 12.0)));
    assert!(matches!(fault(0.0, vec![f32::NAN]), Some(ModelError::Value(..))));
    assert!(matches!(fault(f32::NAN, vec![0.0]), Some(ModelError::Logit(..))));
    assert_eq!(fault(f32::NEG_INFINITY, vec![0.0]), None);
}
