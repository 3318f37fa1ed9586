//! The serde forms, as JSON.

use othello::{Answer, Color, Game, Level, Match, Move, Opponent, Position, Request, Square, Tier, Verdict};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Value, from_str, from_value, json, to_value};

use crate::support::*;

const START: &str = "---------------------------OX------XO--------------------------- X";

#[track_caller]
fn assert_form<T: Serialize + DeserializeOwned + PartialEq + std::fmt::Debug>(value: T, form: Value) {
    assert_eq!(to_value(&value).unwrap(), form);
    assert_eq!(from_str::<T>(&form.to_string()).unwrap(), value);
}

#[track_caller]
fn assert_refused<T: DeserializeOwned + std::fmt::Debug>(form: Value, cause: &str) {
    let message = from_value::<T>(form).unwrap_err().to_string();
    assert!(message.contains(cause), "{message}");
}

fn request() -> (Request, Value) {
    let form = json!({"position": START, "opponent": "level 20", "seed": "18446744073709551615"});
    (Request::with_opponent(Position::START, Level::MAX, u64::MAX), form)
}

#[test]
fn inputs_have_plain_forms_and_come_back_equal() {
    assert_form(Position::START, json!(START));
    assert_form([Move::Place(Square::F5), Move::Pass], json!(["f5", "pass"]));
    assert_form((Square::A1, Color::White, Verdict::Draw), json!(["a1", "white", "draw"]));
    assert_form((Tier::Club, Level::MAX), json!(["club", 20]));
    assert_form([Opponent::Tier(Tier::Beginner), Level::MIN.into()], json!(["beginner", "level 1"]));
    assert_form("f5d6".parse::<Game>().unwrap(), json!({"start": START, "moves": ["f5", "d6"]}));
    let (request, form) = request();
    assert_form(Answer::new(request, Square::F5.into()), json!({"request": form, "move": "f5"}));
    for game in [after(LONG, two_people()), set_up(END_P, two_people())] {
        assert_eq!(&from_value::<Game>(to_value(game.game()).unwrap()).unwrap(), game.game());
    }
}

#[test]
fn a_client_may_leave_out_the_start_and_passes_and_send_a_small_seed_as_a_number() {
    let game: Game = LONG.parse().unwrap();
    let squares: Vec<Square> = game.moves().iter().filter_map(|mv| mv.square()).collect();
    assert_eq!(from_value::<Game>(json!({"moves": squares})).unwrap(), game);
    let request = from_value::<Request>(json!({"position": START, "opponent": "Expert", "seed": 7}));
    assert_eq!(request.unwrap(), Request::with_opponent(Position::START, Tier::Master, 7));
    assert_eq!(from_value::<Opponent>(json!(20)).unwrap(), Level::MAX.into());
}

#[test]
fn damaged_inputs_are_refused_with_the_cause() {
    assert_refused::<Position>(json!(&START[..30]), "only 30 symbols");
    assert_refused::<Move>(json!("i9"), "from a1 to h8");
    assert_refused::<Move>(json!(37), "a move such as");
    assert_refused::<Tier>(json!("level 7"), "expected a tier");
    for number in [-1, 0, 21, (1_i64 << 32) + 7] {
        assert_refused::<Level>(json!(number), "from 1 to 20");
    }
    assert_refused::<Game>(json!({"moves": ["f5", "a1"]}), "move 2: a1 would flip nothing");
    assert_refused::<Game>(json!({"strat": START, "moves": []}), "unknown field `strat`");
    assert_refused::<Game>(json!({"moves": vec!["pass"; 129]}), "128");
    assert_refused::<Request>(json!({"position": START, "opponent": "club"}), "missing field `seed`");
    for seed in [json!(1_u64 << 53), json!(-1), json!(1.5), json!("18446744073709551616")] {
        assert_refused::<Request>(json!({"position": START, "opponent": "club", "seed": seed}), "a seed");
    }
    assert_refused::<Answer>(json!({"request": request().1, "move": "a1"}), "a1 would flip nothing");

    let outcome =
        json!({"winner": "white", "black_discs": 40, "white_discs": 24, "black_score": 40, "white_score": 24});
    assert_refused::<othello::Outcome>(outcome, "no game has this outcome");
    let mut state = json!(after("f5d6", two_people()).state());
    state["moves"][1] = json!("f6");
    assert_refused::<othello::MatchState>(state, "do not fit");

    let whole = request().1.to_string();
    assert!((0..whole.len()).all(|length| from_str::<Request>(&whole[..length]).is_err()));
}

#[test]
fn what_a_match_reports_has_a_plain_form() {
    let mut game = Match::with_options(two_people());
    let events = json!([
        {"kind": "placed", "color": "black", "square": "f5"},
        {"kind": "flipped", "color": "black", "square": "e5", "run": 0, "distance": 1},
    ]);
    assert_eq!(json!(game.play(Square::F5).unwrap()), events);
    assert_eq!(json!(game.status()), json!("person_to_move"));

    let outcome = json!({"winner": "white", "black_discs": 4, "white_discs": 1, "black_score": 0, "white_score": 64});
    assert_eq!(json!(game.resign(Color::Black).unwrap()), json!([{"kind": "ended", "outcome": outcome}]));
    assert_eq!(json!(game.ending()), json!("resigned"));
    let passed = after(&PASS[..14], two_people()).play(Square::F8).unwrap();
    assert_eq!(json!(passed.last()), json!({"kind": "passed", "color": "black"}));
}

#[cfg(feature = "alloc")]
#[test]
fn a_search_result_has_a_plain_form() {
    let ending = "OXX-O---OOOOO--OOXOOXXOOOOXXXOX-OOOXOOXOOOXOOOX--XOOXOXOXXXXXXX- X".parse().unwrap();
    let result = othello::Searcher::new().solve(ending);
    let (line, depth, nodes) = (result.line(), result.depth(), result.nodes());
    let form = json!({"move": "a7", "score": -10.0, "error": 0.0, "accuracy": "exact", "line": line, "depth": depth, "nodes": nodes});
    assert_eq!(json!(result), form);
}

#[test]
#[cfg(feature = "alloc")]
fn reviews_and_puzzles_are_written() {
    use othello::review::{Puzzle, Review, ReviewOptions};

    let start = "--XXXXXXO-XXXXXXOXXXXXXXOXXXXXOXOXOOXOXXOXOXOXX-OOXOXXX-OOOOOOO- O";
    let puzzle = Puzzle::new(start.parse().unwrap()).unwrap();
    let line = json!(["b2", "a1", "b1", "pass", "h8", "h7", "h6"]);
    let form = json!({"position": start, "solution": line, "margin": puzzle.margin(), "difficulty": puzzle.difficulty(), "exact": true});
    assert_eq!(to_value(&puzzle).unwrap(), form);
    let attempt = to_value(puzzle.check(&puzzle.solution()[..1]).unwrap()).unwrap();
    assert_eq!(attempt, json!({"right": true, "solved": false, "wrong_move": null, "reply": "a1"}));

    let game = Game::from_transcript(puzzle.position(), "b1").unwrap();
    let review = to_value(Review::new(&mut othello::Searcher::new(), &game, ReviewOptions::new())).unwrap();
    let verdict = &review["moves"][0];
    assert_eq!([&verdict["color"], &verdict["played"], &verdict["best"]], ["white", "b1", "b2"]);
    assert_eq!((&verdict["best_score"], &verdict["exact"]), (&json!(f64::from(puzzle.margin())), &json!(true)));
    let text = "b2 is the only move that wins";
    let reason =
        json!({"kind": "only_win", "subject": "b2", "squares": [], "count": 0, "other_count": 0, "text": text});
    assert_eq!((&verdict["reasons"][0], &review["white"]["turning_point"]), (&reason, verdict));
    let mut forged = verdict.clone();
    forged["line"][1] = json!("d4");
    assert_refused::<othello::review::MoveReview>(forged, "legal play");
    assert_eq!((&review["black"]["accuracy"], &review["complete"]), (&json!(100.0), &json!(true)));
}
