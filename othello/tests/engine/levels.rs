//! The twenty levels. The calibration in benches measures their strength closely.

use std::collections::HashSet;

use othello::{
    Color, Level, Match, MatchOptions, Move, Opponent, Player, Position, Request, Tier, TierError,
    Verdict::{self, Draw, Loss, Win},
};

fn level(number: u32) -> Level {
    Level::new(number).unwrap()
}

fn played(black: Opponent, white: Opponent, seed: u64) -> Match {
    let options = MatchOptions::versus(black, Color::White).computer(Color::White, white);
    let mut game = Match::with_options(options.seed(seed));
    while game.outcome().is_none() {
        game.play_computer().unwrap();
    }
    game
}

#[test]
fn levels_run_from_1_to_20_and_have_names() {
    assert!(Level::all().map(Level::number).eq(1..=20));
    for number in [0, 21, 257, u32::MAX] {
        assert_eq!(Level::new(number).unwrap_err().to_string(), "expected a level from 1 to 20");
    }
    assert_eq!(format!("{:9}|{}", level(7), level(20)), "Level 7  |Level 20");
    assert_eq!(["7", "Level 7", "level7", "LEVEL-7"].map(str::parse), [Ok(level(7)); 4]);
    assert!(["", "level", "0", "-7", "21", "7.5", "club", "leveé7"].iter().all(|text| text.parse::<Level>().is_err()));
    assert!("level 21".parse::<Opponent>().unwrap_err().to_string().ends_with("or a level from 1 to 20"));
}

#[test]
fn ratings_span_the_tiers_in_steps_of_58_to_78_percent() {
    let ratings: Vec<u32> = Level::all().map(Level::rating).collect();
    assert!(ratings.windows(2).all(|step| (56..=220).contains(&(step[1] - step[0]))), "{ratings:?}");
    assert!(Level::MIN.rating() <= Tier::Beginner.rating());
    assert_eq!((Tier::Club.rating(), Tier::Master.rating()), (1600, Level::MAX.rating()));
}

#[test]
fn a_level_beats_the_one_three_below() {
    for (high, low) in [4, 7, 10, 13].map(|number| (level(number), level(number - 3))) {
        if high.is_available() {
            let won = |seed, color| {
                let [black, white] = if color == Color::Black { [high, low] } else { [low, high] };
                played(black.into(), white.into(), seed).outcome().unwrap().winner() == Some(color)
            };
            let wins = (0..40).filter(|&seed| won(seed, Color::ALL[seed as usize % 2])).count();
            assert!(wins >= 29, "{high} won {wins} of 40");
        }
    }
}

#[test]
fn a_move_depends_on_the_position_and_the_seed_alone() {
    let game = played(Tier::Club.into(), Tier::Club.into(), 1);
    let (position, _) = game.game().history().nth(20).unwrap();
    for level in Level::all().filter(|level| level.is_available()) {
        let mv = level.choose(position, 5).unwrap();
        assert!(position.is_legal(mv));
        assert_eq!(Request::with_opponent(position, level, 5).answer().unwrap().chosen_move(), mv);
        assert_eq!(level.choose_unless(position, 5, || true), Err(TierError::Stopped));
        assert_eq!(level.choose(game.position(), 5), Err(TierError::GameOver));
    }
    for level in [1, 8, 14].map(level).into_iter().filter(|level| level.is_available()) {
        let games = (0..10).map(|seed| played(level.into(), level.into(), seed).game().clone());
        assert_eq!(HashSet::<_>::from_iter(games).len(), 10, "{level}");
    }
    let blocked = "e6f6d3e7e8d8g7f8".parse::<othello::Game>().unwrap().position();
    assert_eq!(Level::MIN.choose(blocked, 0), Ok(Move::Pass));
}

#[test]
fn the_levels_above_8_need_the_weights() {
    for level in Level::all() {
        let is_available = level.number() <= 8 || cfg!(feature = "weights");
        assert_eq!(level.is_available(), is_available);
        assert_eq!(
            level.choose(Position::START, 0).err(),
            (!is_available).then_some(TierError::Unavailable(level.into()))
        );
    }
}

#[cfg(feature = "weights")]
#[test]
fn level_20_plays_masters_moves() {
    for (position, _) in played(Tier::Club.into(), Tier::Club.into(), 2).game().history().step_by(15) {
        assert_eq!(Level::MAX.choose(position, 3), Tier::Master.choose(position, 3));
    }
}

#[test]
fn whatever_names_the_opponent_names_its_level() {
    let game = Match::with_options(MatchOptions::versus(level(10), Color::White));
    let request = game.request().unwrap();
    let named = [game.computer(Color::Black), game.state().black.computer, Some(request.opponent())];
    assert_eq!(named, [Some(level(10).into()); 3]);
    assert_eq!(
        [Match::against(level(10), Color::White), Match::new(level(10), Player::Person)],
        [game.clone(), game.clone()]
    );
    assert_eq!((game.person(), game.score()), (Some(Color::White), 3 * 2));
}

#[cfg(feature = "std")]
#[test]
fn background_thinking_and_batches_take_a_level() {
    let request = Request::with_opponent(Position::START, level(6), 9);
    assert_eq!(othello::Thinking::start(request).unwrap().wait(), request.answer());
    let actions = |threads| {
        let mut batch = othello::batch::Batch::new(vec![Position::START; 40], 1).unwrap();
        batch.opponent_actions(level(8), threads, || false).unwrap()
    };
    assert_eq!(actions(1), actions(3));
    assert_eq!(HashSet::<_>::from_iter(actions(1)), HashSet::from([19, 26, 37, 44]));
}

fn suggested(results: &[(u32, Verdict)]) -> u32 {
    Level::suggest(results.iter().map(|&(number, verdict)| (level(number), verdict))).number()
}

#[test]
fn one_result_moves_the_suggestion_by_one_level() {
    assert_eq!(suggested(&[]), 3);
    for number in 1..=20 {
        let expected = [(number + 1).min(20), number, (number - 1).max(1)];
        assert_eq!([Win, Draw, Loss].map(|verdict| suggested(&[(number, verdict)])), expected);
    }
    assert!(Level::suggest([(Tier::Club, Draw)]).rating().abs_diff(Tier::Club.rating()) < 100);
}

#[test]
fn the_suggestion_finds_a_players_level_and_follows_it() {
    let mut results = Vec::new();
    for strength in [14, 5, 20, 1] {
        for _ in 0..20 {
            let number = suggested(&results);
            results.push((number, [Win, Draw, Loss][(number.cmp(&strength) as i32 + 1) as usize]));
        }
        assert!(suggested(&results).abs_diff(strength) <= 1, "{results:?}");
    }
}

#[test]
fn a_loss_never_raises_the_suggestion() {
    let first = (Level::MIN, Verdict::Win);
    assert!(Level::all().all(|level| Level::suggest([first, (level, Verdict::Loss)]) <= Level::suggest([first])));
}
