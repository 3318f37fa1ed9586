use othello::{Book, Color, Repertoire, Response, records::Record};

use crate::support::*;

const TREE: &str = "1. f5 d6 (1... f6 2. e6) 2. c3 (2. c7) 2... d3 3. c4 *";

fn repertoire() -> Repertoire {
    Repertoire::new(TREE.parse::<Record>().unwrap().lines(), Color::Black)
}

#[test]
fn the_lines_are_the_main_one_and_each_variation() {
    let lines = Vec::from_iter(repertoire().lines().iter().map(|line| line.transcript().to_string()));
    assert_eq!(lines, ["f5d6c3d3c4", "f5d6c7", "f5f6e6"]);
}

#[cfg(feature = "database")]
#[test]
fn gaps_are_the_replies_without_an_answer_under_any_symmetry() {
    let games = ["e6d6", "f5f4", "f5d6c3g5", "f5d6c3d3c4", "f5d6c5f4"].map(|text| Record::new(game(text)));
    let gaps = othello::records::Database::from_iter(games).gaps(&repertoire());
    let gaps = Vec::from_iter(gaps.iter().map(|gap| format!("{} {} {}", gap.line.transcript(), gap.mv, gap.games)));
    assert_eq!(gaps, ["f5 f4 2", "f5d6c3 g5 1"]);
}

#[cfg(feature = "book")]
#[test]
fn doubts_are_the_own_moves_that_the_book_dislikes() {
    let doubts = repertoire().doubts(&Book::embedded());
    assert_eq!(Vec::from_iter(doubts.iter().map(|doubt| doubt.played.mv().to_string())), ["c7"]);
    assert!(doubts[0].loss() > 5.0 && doubts[0].line == game("f5d6"));
    assert_eq!([Book::embedded(), othello::BookBuilder::new().book()].map(|book| repertoire().unscored(&book)), [0, 5]);
}

#[test]
fn a_drill_repeats_a_line_until_it_is_known() {
    let repertoire = repertoire();
    let (mut drill, mut responses) = (repertoire.drill(1), Vec::new());
    while let Some(asked) = drill.question() {
        assert!(drill.answer("a1".parse().unwrap()).is_err());
        let answer = match asked.transcript().to_string().as_str() {
            "" => "c4",
            "f5d6" => "c3",
            "f5f6" if !responses.iter().any(|response| matches!(response, Response::Wrong(_))) => "c4",
            "f5f6" => "e6",
            _ => "c4",
        };
        responses.push(drill.answer(answer.parse().unwrap()).unwrap());
    }
    let [other, wrong] = [Response::OtherLine("c7".parse().unwrap()), Response::Wrong("e6".parse().unwrap())];
    let count = |wanted| responses.iter().filter(|&&response| response == wanted).count();
    assert_eq!([Response::Right, other, wrong].map(count), [7, 1, 1]);
}

#[cfg(feature = "cli")]
#[test]
fn the_commands_check_drill_and_play_a_line() {
    let folder = tempfile::tempdir().unwrap();
    let run = |arguments: &str, input: &str| {
        crate::command_line::othello_in(folder.path(), &Vec::from_iter(arguments.split(' ')), input.as_bytes()).1
    };
    std::fs::write(folder.path().join("mine.pgn"), TREE).unwrap();
    std::fs::write(folder.path().join("games.csv"), "white,moves\nBo,f5f4\nAda,f5d6c3g5\n").unwrap();
    let checked = run("repertoire mine.pgn --color black --games games.csv --against bo", "");
    assert!(
        checked.contains("c7 after f5d6 scores") && checked.contains("1 gap in 1 game\n  f4 after f5,"),
        "{checked}"
    );

    let drilled = run("drill f5d6c3 --color black", "f5\nwhat\nc5\nf5\nc3\n");
    assert!(drilled.contains("No, your line has c3") && drilled.ends_with("You knew 3 of 4 moves.\n"), "{drilled}");
    let played = run("play --from f5d6c3 --two-players --data-dir .", "d3\nnew\nmoves\n");
    assert!(played.contains("White played d3") && played.contains("Moves: f5d6c3\n"), "{played}");
}
