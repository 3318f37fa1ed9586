use othello::{
    Answer, Color::*, IllegalMove, Match, MatchError, MatchOptions, Position, Request, Square, Tier, TierError,
};

use crate::support::*;

fn waiting() -> (Match, Answer) {
    let game = after("f5", MatchOptions::versus(Tier::Club, Black).seed(9));
    let answer = game.request().unwrap().answer().unwrap();
    (game, answer)
}

#[test]
fn a_whole_game_can_be_thought_out_elsewhere_from_plain_data() {
    let worker = |position: String, tier: String, seed: u64| {
        let request = Request::with_opponent(position.parse().unwrap(), tier.parse::<Tier>().unwrap(), seed);
        request.answer().unwrap().chosen_move().to_string()
    };
    let start = Match::with_options(MatchOptions::new(Tier::Club, Tier::Casual).seed(5));
    let mut game = start.clone();
    while let Some(request) = game.request() {
        let mv = worker(request.position().to_string(), request.opponent().to_string(), request.seed());
        game.accept(Answer::new(request, mv.parse().unwrap())).unwrap();
    }
    assert_eq!(game, finish(start, |_| unreachable!()));
}

#[test]
fn an_answer_is_refused_once_anything_it_was_for_has_changed() {
    let changes: [fn(&mut Match); 5] = [
        |game| game.undo().unwrap(),
        |game| drop(game.play_computer().unwrap()),
        |game| *game = after("e6", game.options()),
        |game| *game = after("f5", game.rematch().options()),
        |game| *game = after("f5", MatchOptions::versus(Tier::Casual, Black).seed(9)),
    ];
    for change in changes {
        let (mut game, answer) = waiting();
        change(&mut game);
        let before = game.clone();
        assert_eq!(game.accept(answer), Err(MatchError::StaleAnswer));
        assert_eq!(game, before);
    }
}

#[test]
fn an_answer_outlasts_a_save_and_a_load() {
    let (game, answer) = waiting();
    let mut loaded: Match = game.to_string().parse().unwrap();
    loaded.accept(answer).unwrap();
    assert_eq!(loaded.last_square(), answer.chosen_move().square());
}

#[test]
fn an_illegal_answer_and_a_hint_are_not_played() {
    let (mut game, answer) = waiting();
    let illegal = Answer::new(answer.request(), Square::A1.into());
    assert_eq!(game.accept(illegal), Err(IllegalMove::FlipsNothing(Square::A1).into()));

    let mut game = Match::against(Tier::Club, Black);
    assert_eq!(game.accept(game.hint_request(Tier::Club).answer().unwrap()), Err(MatchError::StaleAnswer));
    assert_eq!(game.position(), Position::START);
}

#[test]
fn a_request_can_be_stopped() {
    assert_eq!(waiting().1.request().answer_unless(|| true), Err(TierError::Stopped));
}

/// As on a page whose worker has the weights.
#[cfg(not(feature = "weights"))]
#[test]
fn a_build_without_weights_still_hosts_a_match_against_master() {
    let mut game = Match::against(Tier::Master, White);
    assert_eq!(game.play_computer(), Err(TierError::Unavailable(Tier::Master.into()).into()));
    game.accept(Answer::new(game.request().unwrap(), Square::F5.into())).unwrap();
    assert_eq!(game.move_count(), 1);
}
