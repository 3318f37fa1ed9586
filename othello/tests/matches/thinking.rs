use std::{thread, time::Duration};

use othello::{Color::*, Match, MatchError, MatchOptions, Request, Square, Thinking, Tier, TierError};

use crate::support::*;

const A_MOMENT: Duration = Duration::from_millis(30);

fn facing_master() -> (Match, Request) {
    let game = after("f5d6c3d3c4f4f6f3e6e7d7", MatchOptions::versus(Tier::Master, Black));
    let request = game.request().unwrap();
    (game, request)
}

#[test]
fn polling_and_waiting_give_the_move_that_thinking_in_place_gives() {
    let (mut game, request) = facing_master();
    let thinking = Thinking::start(request).unwrap();
    let polled = loop {
        assert_eq!(game.play(Square::A1), Err(MatchError::ComputersTurn), "taps are still answered");
        match thinking.poll() {
            Some(answer) => break answer,
            None => thread::sleep(Duration::from_millis(1)),
        }
    };
    assert_eq!(polled, request.answer());
    assert_eq!((thinking.wait(), thinking.wait_timeout(Duration::MAX)), (polled, Some(polled)));
    assert!(thinking.elapsed() > Duration::ZERO);
    game.accept(polled.unwrap()).unwrap();
    assert_eq!(game.move_count(), 12);
}

#[test]
fn a_pause_holds_the_answer_and_the_clock_and_does_not_change_the_move() {
    let request = facing_master().1;
    let thinking = Thinking::start(request).unwrap();
    thinking.pause();
    let elapsed = thinking.elapsed();
    assert_eq!(thinking.wait_timeout(A_MOMENT), None);
    assert_eq!((thinking.is_paused(), thinking.elapsed()), (true, elapsed));

    thread::scope(|scope| {
        let waiter = scope.spawn(|| thinking.wait());
        thinking.resume();
        assert_eq!(waiter.join().unwrap(), request.answer());
    });
    thinking.pause();
    assert_eq!(thinking.poll(), None, "a finished answer is held too");
    thinking.resume();
    assert_eq!(thinking.poll(), Some(request.answer()));
}

#[test]
fn cancelling_wakes_a_waiter_even_in_a_pause_and_is_final() {
    let thinking = Thinking::start(facing_master().1).unwrap();
    thinking.pause();
    thread::scope(|scope| {
        let waiter = scope.spawn(|| thinking.wait());
        thinking.cancel();
        assert_eq!(waiter.join().unwrap(), Err(TierError::Stopped));
    });
    thinking.resume();
    assert_eq!(thinking.poll(), Some(Err(TierError::Stopped)));
}

#[test]
fn a_tiers_error_comes_through() {
    let thinking = Thinking::start(after(WIPE, two_people()).hint_request(Tier::Club)).unwrap();
    assert_eq!(thinking.wait(), Err(TierError::GameOver));
}

#[test]
fn undo_races_a_deep_search_a_thousand_times() {
    let (mut game, request) = facing_master();
    let late_answer = request.answer().unwrap();
    for round in 0..1000 {
        let thinking = Thinking::start(game.request().unwrap()).unwrap();
        if round % 2 == 0 {
            // A paused search never ends by itself, so this round would hang if anything waited for it.
            thinking.pause();
        }
        game.take_back().unwrap();
        assert_ne!(game.request(), Some(thinking.request()));
        let answer = thinking.poll().map_or(late_answer, Result::unwrap);
        assert_eq!(game.accept(answer), Err(MatchError::StaleAnswer));
        drop(thinking);
        assert_eq!(game.move_count(), 10);
        game.redo().unwrap();
    }
}
