use othello::{Color, Game, IllegalMove, Move, Position, Square};
use proptest::prelude::*;

use crate::{cases::*, strategies::*};

fn check_undo_and_redo(mut game: Game) {
    let (history, end): (Vec<_>, _) = (game.history().collect(), game.position());
    for &(before, mv) in history.iter().rev() {
        assert_eq!((game.undo(), game.position()), (Some(mv), before));
    }
    assert_eq!((game.undo(), game.position()), (None, game.start()));
    for &(before, mv) in &history {
        assert_eq!((game.position(), game.redo()), (before, Some(mv)));
    }
    assert_eq!((game.redo(), game.position()), (None, end));
}

#[test]
fn undo_and_redo_cross_passes() {
    let mut game: Game = PASS.parse().unwrap();
    game.play(Move::Pass).unwrap();
    game.play(Square::E3).unwrap();
    check_undo_and_redo(game);

    let long: Game = LONG.parse().unwrap();
    assert_eq!((long.moves().len(), long.moves().iter().filter(|mv| mv.is_pass()).count()), (78, 23));
    check_undo_and_redo(long);
}

#[test]
fn a_new_move_forgets_the_undone_ones_but_a_refused_move_does_not() {
    let mut game: Game = "f5d6".parse().unwrap();
    game.undo();
    assert_eq!(game.play(Square::A1), Err(IllegalMove::FlipsNothing(Square::A1)));
    assert_eq!(game.undone_moves(), [mv("d6")]);
    assert_eq!(game.play(Square::F6), Ok(Square::E5.into()));
    assert_eq!((game.redo(), game), (None, "f5f6".parse().unwrap()));
}

#[test]
fn an_implied_pass_is_not_kept_when_the_move_after_it_is_refused() {
    let mut game: Game = PASS.parse().unwrap();
    assert_eq!(game.play_after_any_pass(Square::A1), Err(IllegalMove::FlipsNothing(Square::A1)));
    assert_eq!(game.position(), position(PASS));
}

#[test]
fn a_displayed_game_keeps_its_start_and_its_last_pass() {
    for start in [Position::START, position(PASS)] {
        let moves = if start == Position::START { format!("{PASS} pass") } else { "pass".into() };
        let game = Game::from_transcript(start, &moves).unwrap();
        assert_eq!(game.to_string().parse(), Ok(game));
    }
    assert_eq!(format!("{} f5a1", Position::START).parse::<Game>().unwrap_err().offset(), 69);
}

#[test]
fn a_set_up_game_keeps_its_own_mover() {
    let mut game = Game::from_position(position(ALL7));
    game.play(Square::A8).unwrap();
    game.undo();
    assert_eq!(game.position().turn(), Color::White);
    assert_eq!(Game::new().position(), Position::START);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_game_undoes_redoes_and_replays(masks in any_masks(), seed: u64) {
        for start in [Position::START, from_masks(masks)] {
            let game = random_game(start, seed);
            assert_eq!(Game::from_transcript(start, &game.transcript().to_string()).as_ref(), Ok(&game));
            assert_eq!(game.to_string().parse().as_ref(), Ok(&game));
            check_undo_and_redo(game);
        }
    }
}
