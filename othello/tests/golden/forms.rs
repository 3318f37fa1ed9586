//! forms.json: the JSON that every language writes and reads, the errors that each gives, and a timed match that
//! each replays to the same state after every call.

use std::{env, fmt::Debug, fs, time::Duration};

use othello::{
    Answer, Book, Color, Daily, DealtOpening, Error, ErrorCode, Game, Handicap, Level, Match, MatchError, MatchOptions,
    Passes, Position, Request, Searcher, Square, Streak, Tier, TimeControl, Verdict,
    records::Record,
    review::{Puzzle, Review, ReviewOptions},
};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Value, from_value, json};

const PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/golden/forms.json");
const ENDING: &str = "--XXXXXXO-XXXXXXOXXXXXXXOXXXXXOXOXOOXOXXOXOXOXX-OOXOXXX-OOOOOOO- O";

/// The value's JSON, which must read back as the value.
fn form<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: T) -> Value {
    assert_eq!(from_value::<T>(json!(value)).unwrap(), value);
    json!(value)
}

fn values() -> Vec<(&'static str, Value)> {
    let ending: Position = ENDING.parse().unwrap();
    let (puzzle, played) = (Puzzle::new(ending).unwrap(), Game::from_transcript(ending, "b1a1").unwrap());
    let request = Request::with_opponent(Position::START, Level::new(7).unwrap(), u64::MAX);
    let date = "2027-01-31".parse().unwrap();
    let (mut daily, mut streak) = (Daily::new(date).start(Passes::Confirmed), Streak::new());
    let resignation = daily.resign(Daily::new(date).color()).unwrap();
    streak.record_verdict(date, Verdict::Win);
    vec![
        ("Position", form(ending)),
        ("Game", form(played.clone())),
        ("Request", form(request)),
        ("Request", form(Request::with_opponent(ending, Tier::Club, 42))),
        ("Answer", form(Answer::new(request, Square::F5.into()))),
        ("Match", form(daily.clone())),
        ("MatchState", form(daily.state())),
        ("Streak", form(streak)),
        ("Events", form(resignation)),
        ("Outcome", form(daily.outcome().unwrap())),
        ("SearchResult", form(Searcher::new().solve(ending))),
        ("Review", form(Review::new(&mut Searcher::new(), &played, ReviewOptions::new()))),
        ("Puzzle", form(puzzle.clone())),
        ("Attempt", form(puzzle.check(&puzzle.solution()[..1]).unwrap())),
        ("BookMove", form(Book::embedded().moves(Position::START)[0])),
    ]
}

/// A text, what it is read as, and the error.
fn errors() -> Vec<Value> {
    let save = Match::against(Tier::Club, Color::Black).to_string();
    let texts = [
        ("Game", "f5d6a1".into()),
        ("Game", "f5f5".into()),
        ("Record", "[Black \"Ada\"]\n1. f5 d6 2. h8 *".into()),
        ("Match", save.replace("seed 0", "seed 1")),
        ("Match", save.replace("othello-match 1", "othello-match 99")),
    ];
    let error = |(kind, text): (&str, String)| {
        let error: Error = match kind {
            "Game" => text.parse::<Game>().unwrap_err().into(),
            "Record" => text.parse::<Record>().unwrap_err().into(),
            _ => text.parse::<Match>().unwrap_err().into(),
        };
        json!({"parse": kind, "text": text, "error": form(error)})
    };
    texts.into_iter().map(error).collect()
}

/// Makes the call of a step, and adds its events or its error's code, and the state after it.
fn call(game: &mut Match, mut step: Value) -> Value {
    let now = Duration::from_millis(step["now"].as_u64().unwrap_or_default());
    let (color, mv) = (from_value::<Color>(step["color"].clone()), from_value::<othello::Move>(step["move"].clone()));
    let result: Result<_, MatchError> = match step["call"].as_str().unwrap() {
        "tick" => game.tick(now).map(form),
        "pause" => game.pause(now).map(form),
        "resume" => {
            game.resume(now);
            Ok(json!([]))
        }
        "take_back" => game.take_back().map(|()| json!([])),
        "play" => game.play(mv.unwrap()).map(form),
        "play_as" => game.play_as(color.unwrap(), mv.unwrap(), now).map(form),
        "play_computer" => game.play_computer().map(form),
        "accept" => game.accept(game.request().unwrap().answer().unwrap()).map(form),
        other => panic!("no such call: {other}"),
    };
    match result {
        Ok(events) => step["events"] = events,
        Err(error) => step["error"] = form(Error::from(error).code()),
    }
    step["state"] = form(game.state());
    step
}

/// The options, and then the steps of a whole game with slips, a take-back and a pause near its start.
fn timed_match() -> (Value, Vec<Value>) {
    let (level, seed) = (Level::new(7).unwrap(), 5);
    let clock = TimeControl::new(Duration::from_secs(300), Duration::from_secs(3)).unwrap();
    let handicap = Handicap::new(Color::Black, 1).unwrap();
    let options = MatchOptions::versus(level, Color::Black).seed(seed).clock(clock).handicap(handicap);
    let mut game = Match::with_options(options.dealt_opening(DealtOpening::new(seed)));
    let first = game.playable_mask().first().unwrap();
    let opening = [
        json!({"call": "play", "move": first}),
        json!({"call": "tick", "now": 1000}),
        json!({"call": "play_as", "color": "white", "move": first, "now": 2000}),
        json!({"call": "play_as", "color": "black", "move": "h8", "now": 2000}),
        json!({"call": "play_as", "color": "black", "move": first, "now": 2500}),
        json!({"call": "play_computer"}),
        json!({"call": "accept"}),
        json!({"call": "tick", "now": 4000}),
        json!({"call": "accept"}),
        json!({"call": "tick", "now": 5000}),
        json!({"call": "take_back"}),
        json!({"call": "pause", "now": 6000}),
        json!({"call": "resume", "now": 100}),
    ];
    let mut steps = opening.map(|step| call(&mut game, step)).to_vec();
    for now in (1..).map(|turn| 1234 * turn) {
        if game.request().is_some() {
            steps
                .extend([json!({"call": "tick", "now": now}), json!({"call": "accept"})].map(|it| call(&mut game, it)));
        } else if let Some(square) = game.playable_mask().first() {
            steps.push(call(&mut game, json!({"call": "play_as", "color": "black", "move": square, "now": now})));
        } else {
            break;
        }
    }
    (json!({"white": "level 7", "seed": seed, "clock": clock, "handicap": handicap, "deal": seed}), steps)
}

/// One item to a line, so that a change shows as few lines.
fn golden_file() -> String {
    let list = |items: Vec<Value>| format!("[\n{}\n]", Vec::from_iter(items.iter().map(Value::to_string)).join(",\n"));
    let values = list(values().into_iter().map(|(kind, json)| json!({"type": kind, "json": json})).collect());
    let (codes, errors, (options, steps)) = (json!(ErrorCode::ALL), list(errors()), timed_match());
    let timed_match = format!("{{\"options\": {options}, \"steps\": {}}}", list(steps));
    format!(
        "{{\n\"codes\": {codes},\n\"values\": {values},\n\"errors\": {errors},\n\"timed_match\": {timed_match}\n}}\n"
    )
}

#[test]
fn values_errors_and_a_timed_match_have_the_golden_json() {
    let text = golden_file();
    if env::var_os("OTHELLO_WRITE_GOLDEN").is_some() {
        fs::write(PATH, &text).unwrap();
    }
    let golden = fs::read_to_string(PATH).unwrap();
    text.lines().zip(golden.lines()).for_each(|(new, old)| assert_eq!(new, old));
    assert_eq!(text.lines().count(), golden.lines().count());
}
