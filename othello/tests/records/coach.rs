//! Languages, chances, midgame puzzles and reports.

use std::collections::BTreeSet;

use othello::{
    Color, Error, ErrorCode, Game, Language, LanguageError, Level, Limits, Opening, Position, Text, Tier,
    records::{Format, Record},
    review::{
        Grade, Idea, Puzzle, PuzzleFinder, ReasonKind, Report, ReportError, Review, ReviewOptions, Stage, Topic,
        win_chance,
    },
};

use crate::support::*;

const FILES: [(&str, &str); 2] =
    [("ja", include_str!("../../languages/ja.ftl")), ("zh", include_str!("../../languages/zh.ftl"))];

fn ids(file: &str) -> BTreeSet<&str> {
    file.lines().filter_map(|line| Some(line.split_once(" = ")?.0)).collect()
}

fn reviewed(record: &Record) -> Review {
    Review::of_record(&mut searcher(), record, ReviewOptions::new().limits(Limits::new().depth(4)).exact_from(10))
}

fn has_english(text: &str) -> bool {
    text.split(|c: char| !c.is_ascii_alphabetic()).any(|word| word.len() > 2)
}

#[test]
fn no_message_is_missing_in_any_language() {
    assert!(Language::tags().skip(1).eq(FILES.map(|(tag, _)| tag)));
    for (tag, file) in FILES {
        let (language, known) = (tag.parse::<Language>().unwrap(), ids(file));
        assert!(known == ids(FILES[0].1) && known.is_superset(&ids(include_str!("../../languages/en.ftl"))));
        let reasons = ReasonKind::ALL.iter().map(|kind| format!("reason-{}", kind.name()));
        for id in reasons.chain(Opening::all().map(|opening| format!("opening-{}", opening.id()))) {
            assert!(known.contains(&*id), "{tag} lacks {id}");
        }
        let names = Grade::ALL.map(Grade::name).into_iter().chain(Idea::ALL.iter().map(|idea| idea.name()));
        let others =
            "black white beginner casual club strong master starter advanced expert".split(' ').chain(["level 7"]);
        for name in names.chain(ErrorCode::ALL.iter().map(|code| code.name())).chain(others) {
            assert!(!has_english(&language.name(name).unwrap()), "{tag} lacks {name}");
        }
        for review in (0..10).map(|seed| reviewed(&Record::new(played_out(Position::START, seed)))) {
            for mv in review.moves() {
                assert!(!has_english(&mv.text(&language)), "{}", mv.text(&language));
                assert_eq!(mv.text(&Language::default()), mv.comment());
            }
        }
    }
}

#[test]
fn a_language_is_a_file_and_what_it_lacks_is_english() {
    let french = Language::from_ftl(
        "fr",
        "\u{feff}# Français\rgrade-best = meilleur\r\nlevel = niveau {$count}\r\ngrade-good = {$oops}",
    )
    .unwrap();
    let texts =
        [Grade::Best.text(&french), Level::MIN.text(&french), Grade::Good.text(&french), Tier::Club.text(&french)];
    assert_eq!(texts, ["meilleur", "niveau 1", "good", "Club"]);
    assert_eq!(Language::from_ftl("fr", "a = b\n\n!").unwrap_err(), LanguageError::Syntax(3));
    assert_eq!("ko".parse::<Language>().unwrap_err(), LanguageError::Unknown);
    let refusal = Error::from("f5d6d6".parse::<Game>().unwrap_err());
    assert_eq!(refusal.text(&"ja_JP".parse().unwrap()), "3手目 d6：そのマスにはすでに石があります");
    assert_eq!(refusal.text(&french), refusal.to_string());
}

#[test]
fn openings_have_distinct_ids() {
    assert!(Opening::all().all(|opening| opening.id().parse() == Ok(opening)));
}

#[test]
fn notes_in_any_language_replace_each_other_and_keep_the_users() {
    let languages = Vec::from_iter(Language::tags().map(|tag| tag.parse::<Language>().unwrap()));
    for seed in 0..6 {
        let text = format!("{} {{[mine: 私]}} *", played_out(Position::START, seed).transcript());
        let record = format!("[Event \"?\"]\n\n{text}").parse::<Record>().unwrap();
        let review = reviewed(&record);
        for (first, second) in languages.iter().zip(languages.iter().cycle().skip(1)) {
            let file = review.annotated_in(&record, first).unwrap().to_text(Format::Pgn).unwrap();
            let read: Record = file.parse().unwrap();
            assert!(file.contains("[mine: 私]"));
            assert_eq!(read.without_annotations().unwrap().tree(), record.tree());
            assert_eq!(
                review.annotated_in(&read, second).unwrap().tree(),
                review.annotated_in(&record, second).unwrap().tree()
            );
        }
    }
}

#[test]
fn a_chance_rises_with_the_score_and_is_shared_between_the_sides() {
    for empties in 0..=64 {
        let chances = Vec::from_iter((-64..=64).map(|score| win_chance(score as f32, empties)));
        assert!(chances.is_sorted() && chances[0] < 0.02 && chances[64] == 0.5);
        assert!(chances.iter().zip(chances.iter().rev()).all(|(own, other)| (own + other - 1.0).abs() < 1e-5));
    }
    assert_eq!(win_chance(2.0, 0), 1.0);
}

#[test]
fn a_midgame_puzzle_is_an_estimate_with_an_idea() {
    let puzzle = PuzzleFinder::new(30..=40).unwrap().by_seed(3);
    let (position, answer) = (puzzle.position(), puzzle.solution()[0]);
    assert!(!puzzle.is_exact() && puzzle.reasons().iter().any(|reason| reason.kind().idea().is_some()));
    assert_eq!(Puzzle::new(position).as_ref(), Ok(&puzzle));
    let results = searcher().analyse(position, Limits::new().depth(14));
    assert!(results[0].best_move() == Some(answer) && results[0].score().discs() - results[1].score().discs() > 2.0);
    for mv in position.legal_moves() {
        let attempt = puzzle.check(&[mv]).unwrap();
        assert_eq!([attempt.is_right(), attempt.is_solved()], [mv == answer; 2]);
    }
    assert!(
        puzzle.to_record().tag("Estimate").is_some() && Puzzle::new(game("f5d6c3d3c4f4f6f3e6e7").position()).is_err()
    );
}

/// Level 12 plays both sides, but `<i>Ann</i> Lee` plays the ending as level 3.
fn careless_ending(seed: u64) -> Record {
    let (mut game, ann) = (Game::new(), Color::ALL[seed as usize % 2]);
    while !game.position().is_game_over() {
        let is_careless = game.position().turn() == ann && game.position().empty_mask().count() <= 20;
        game.play(Level::new(if is_careless { 3 } else { 12 }).unwrap().choose(game.position(), seed).unwrap())
            .unwrap();
    }
    let mut record = Record::new(game);
    record.set_player(ann, "<i>Ann</i> Lee");
    record.set_player(!ann, "Bo Lee");
    record
}

#[test]
fn a_report_finds_a_planted_weakness_once_there_are_enough_games() {
    let games = Vec::from_iter((0..24).map(careless_ending));
    let report_of =
        |count| Report::new("ann", games.iter().take(count).map(|record| (record, reviewed(record)))).unwrap();
    let (report, early) = (report_of(24), report_of(4));
    let stages = report.weaknesses().into_iter().filter(|row| row.topic.kind() == "stage");
    assert_eq!(Vec::from_iter(stages.map(|row| row.topic)), [Topic::Stage(Stage::Ending)]);
    assert!(early.weaknesses().is_empty() && early.findings(&Language::default())[1].contains("too few"));
    assert!(
        report.rows().iter().flat_map(|row| &row.examples).all(|example| example.opponent.as_deref() == Some("Bo Lee"))
    );
    assert!(report.puzzles().next().is_some());

    let page = early.to_html(&"ja".parse().unwrap());
    assert!(page.contains("&lt;i&gt;Ann") && !page.contains("<i>Ann") && page.contains("対局数が足りません"));
    assert!(
        matches!(Report::games_of("lee", games.clone()), Err(ReportError::SeveralPlayers(names)) if names.len() == 2)
    );
    assert_eq!(Report::games_of("cy", games).unwrap_err(), ReportError::NoGames);
}
