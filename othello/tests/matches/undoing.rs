use othello::{Color::*, Event, Match, MatchError, MatchOptions, Move, Passes, Square, Status, Tier};

use crate::support::*;

#[test]
fn undo_reaches_the_start_and_redo_the_end_across_passes() {
    for (moves, discs, plies) in [(format!("{PASS}e3"), 9, 10), (LONG.to_owned(), 55, 78)] {
        for options in [two_people(), confirming()] {
            let mut game = after(&moves, options);
            let end = game.clone();
            let is_stop = |mv: Move| !mv.is_pass() || game.passes() == Passes::Confirmed;
            let mut stops: Vec<_> = end.game().history().filter(|&(_, mv)| is_stop(mv)).map(|(at, _)| at).collect();
            assert_eq!(stops.len(), if options == confirming() { plies } else { discs });

            for &position in stops.iter().rev() {
                game.undo().unwrap();
                assert_eq!(game.position(), position);
            }
            assert_eq!((game.can_undo(), game.undo()), (false, Err(MatchError::NothingToUndo)));
            stops.push(end.position());
            for &position in &stops[1..] {
                game.redo().unwrap();
                assert_eq!(game.position(), position);
            }
            assert_eq!((game.can_redo(), game.redo()), (false, Err(MatchError::NothingToRedo)));
            assert_eq!(game, end);
        }
    }
}

#[test]
fn redo_tells_what_the_move_told() {
    let mut game = after(&PASS[..14], two_people());
    let played = game.play(Square::F8).unwrap();
    game.undo().unwrap();
    assert_eq!(game.redo().unwrap(), played);
    assert_eq!(played.last(), Some(&Event::Passed(Black)));
}

#[test]
fn take_back_has_no_limit_at_any_tier() {
    for &tier in Tier::ALL {
        for color in [Black, White] {
            let mut game = after(LONG, MatchOptions::versus(tier, color));
            let decisions = game.game().history().filter(|(at, mv)| at.turn() == color && !mv.is_pass());
            for (position, _) in decisions.collect::<Vec<_>>().into_iter().rev() {
                game.take_back().unwrap();
                assert_eq!((game.position(), game.status()), (position, Status::PersonToMove(color)));
            }
            assert_eq!(transcript(&game), if color == Black { "" } else { "f5" });
            assert_eq!((game.can_take_back(), game.take_back()), (false, Err(MatchError::NothingToUndo)));
        }
    }
}

#[test]
fn take_back_crosses_a_pass_of_either_side() {
    for passes in [Passes::Automatic, Passes::Confirmed] {
        let mut passed = after(&format!("{PASS}e3"), MatchOptions::versus(Tier::Club, Black).passes(passes));
        passed.take_back().unwrap();
        assert_eq!(transcript(&passed), PASS[..12]);

        let mut unanswered = after(PASS, MatchOptions::versus(Tier::Club, White).passes(passes));
        unanswered.take_back().unwrap();
        assert_eq!(transcript(&unanswered), PASS[..14]);
    }
}

#[test]
fn between_two_people_take_back_undoes_one_disc() {
    let mut game = after("f5d6c3", two_people());
    game.take_back().unwrap();
    assert_eq!(transcript(&game), "f5d6");
}

#[test]
fn a_persons_move_forgets_the_undone_ones_but_the_computers_same_reply_does_not() {
    let end = finish(Match::against(Tier::Casual, Black), first_legal);
    let mut game = end.clone();
    while game.take_back().is_ok() {}
    let mut diverged = game.clone();
    diverged.play(Square::F5).unwrap();
    assert!(!diverged.can_redo());

    while game.play_computer().is_ok() || game.redo().is_ok() {}
    assert_eq!(game, end);
}

#[test]
fn undo_can_be_unavailable_only_while_the_computer_thinks() {
    let mut game = Match::with_options(MatchOptions::versus(Tier::Club, Black).undo_while_thinking(false));
    while game.outcome().is_none() {
        if game.request().is_some() {
            assert!(!game.can_undo() && !game.can_take_back() && !game.can_redo());
            assert_eq!(game.take_back(), Err(MatchError::ComputersTurn));
            game.play_computer().unwrap();
        } else {
            assert_eq!(game.can_take_back(), game.move_count() > 0);
            game.play(first_legal(game.position())).unwrap();
        }
    }
    assert!(game.can_take_back() && game.can_undo());
}
