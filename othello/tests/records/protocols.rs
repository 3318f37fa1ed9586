use std::{
    io::{self, BufRead, BufReader, Cursor, Write},
    thread,
};

use othello::{
    Color, Game, Move, Position, Tier,
    protocol::Engine,
    records::{Format, MAX_RECORD_BYTES, Record},
};

use crate::support::*;

fn engine() -> Engine {
    Engine::new(searcher()).with_depth(6).without_book()
}

/// The replies without the lines that only show progress.
fn nboard(mut engine: Engine, script: impl Into<Vec<u8>>) -> Vec<String> {
    let mut output = Vec::new();
    engine.run_nboard(Cursor::new(script.into()), &mut output).unwrap();
    let is_progress =
        |line: &&str| line.starts_with("nodestats") || line.starts_with("status") && !line.contains("error");
    String::from_utf8(output).unwrap().lines().filter(|line| !is_progress(line)).map(String::from).collect()
}

fn gtp(mut engine: Engine, script: impl Into<Vec<u8>>) -> Vec<String> {
    let mut output = Vec::new();
    engine.run_gtp(Cursor::new(script.into()), &mut output).unwrap();
    String::from_utf8(output).unwrap().split_terminator("\n\n").map(|reply| reply.trim_end().into()).collect()
}

fn set_game(game: &Game) -> String {
    format!("set game {}", Record::new(game.clone()).to_text(Format::Ggf).unwrap())
}

fn ending() -> Game {
    Game::from_position(ENDING.parse().unwrap())
}

fn answers(replies: &[String]) -> Vec<&str> {
    replies.iter().filter_map(|line| Some(line.strip_prefix("=== ")?.rsplit_once('/')?.0)).collect()
}

fn plays(transcript: &str) -> String {
    let placed = |(position, mv): (Position, Move)| Some(format!("play {} {}\n", position.turn(), mv.square()?));
    game(transcript).history().filter_map(placed).collect()
}

#[test]
fn go_answers_without_playing_the_move() {
    let replies = nboard(
        engine(),
        format!("nboard 2\nset depth 20\nset contempt 0\n{}go\ngo\nmove G2/1.0/2\ngo\nlearn\n", set_game(&ending())),
    );
    assert_eq!((&*replies[0], replies.last().unwrap().as_str()), ("set myname othello-6", "learned"));
    let answers = answers(&replies);
    assert!(answers[..2] == ["A7/-10.00"; 2] && answers[2].ends_with("/24.00"), "{answers:?}");
}

#[test]
fn hint_gives_the_best_moves_with_exact_scores() {
    let replies = nboard(engine(), format!("{}hint 3\n", set_game(&ending())));
    let fields = replies[replies.len() - 3..].iter().map(|line| line.split(' ').collect::<Vec<_>>());
    let found: Vec<_> =
        fields.map(|fields| [fields[0], &fields[1][..2], fields[2], fields[3], fields[4]].join(" ")).collect();
    assert_eq!(found, ["search A7 -10.00 0 100%", "search G2 -24.00 0 100%", "search F1 -30.00 0 100%"]);
}

#[test]
fn nboard_passes_are_pa_and_count_as_plies() {
    let club = || engine().with_depth(2).with_opponent(Tier::Club, 0);
    let reply = Tier::Club.choose(game(&format!("{BLOCKED}--")).position(), 0).unwrap().to_string().to_uppercase();
    let replies = nboard(club(), format!("{}go\nPA\ngo\nanalyze\n", set_game(&game(BLOCKED))));
    assert_eq!(answers(&replies), ["PA/".into(), format!("{reply}/")]);
    let plies =
        replies.iter().filter_map(|line| line.strip_prefix("analysis ")?.split(' ').next()?.parse::<usize>().ok());
    assert!(plies.eq((0..=9).rev()));
}

#[test]
fn analysis_is_from_blacks_side() {
    let mut game = ending();
    game.play(othello::Square::G2).unwrap();
    let replies = nboard(engine(), format!("{}analyze\n", set_game(&game)));
    assert_eq!(replies, ["analysis 1 -24.00", "analysis 0 -10.00"]);
}

#[test]
fn gogui_gets_the_board_and_moves_in_its_own_form() {
    let replies = gtp(engine(), "play B F5\ngogui-rules_board\ngogui-rules_legal_moves\n");
    let rows = ["........", "........", "........", "...XXX..", "...OX...", "........", "........", "........"];
    assert_eq!(replies[1..], [format!("= {}", rows.join("\n")), "= F4 D6 F6".into()]);
    assert_eq!(gtp(engine(), plays(GAMES[2]) + "gogui-rules_legal_moves\n")[9], "=");
}

#[test]
fn the_board_that_gtp_shows_can_be_pasted() {
    for transcript in ["f5", BLOCKED, GAMES[2]] {
        let shown = gtp(engine(), plays(transcript) + "showboard\n").pop().unwrap();
        let (read, played) = (read(&shown)[0].game().start(), game(transcript).position());
        assert!(read == played || played.is_game_over() && read.discs(Color::Black) == played.discs(Color::Black));
    }
}

#[test]
fn nboard_survives_bad_lines_and_keeps_its_game() {
    let bad = format!(
        "what\n\nset\nset depth x\nset game (;GM[Othello]B[a1];)\nmove a1\nmove\nhint -1\n{}\n",
        "go ".repeat(MAX_RECORD_BYTES)
    );
    let replies =
        nboard(engine(), [set_game(&ending()).as_bytes(), bad.as_bytes(), b"\xff\0\r\ngo\r\nquit\nping 1\n"].concat());
    assert_eq!(replies.iter().filter(|line| line.starts_with("status error")).count(), 6, "{replies:?}");
    assert!(answers(&replies) == ["A7/-10.00"] && !replies.contains(&"pong 1".into()));
}

/// Starts a search that would never end, and sends `then` once it has begun. Returns what follows.
fn interrupt(then: &str) -> Vec<String> {
    let ((input, mut commands), (replies, output)) = (io::pipe().unwrap(), io::pipe().unwrap());
    let session = thread::spawn(|| Engine::new(searcher()).without_book().run_nboard(input, output));
    commands.write_all(b"set depth 60\ngo\n").unwrap();
    let mut lines = BufReader::new(replies).lines().map(Result::unwrap);
    lines.find(|line| line.starts_with("search")).unwrap();
    commands.write_all(then.as_bytes()).unwrap();
    // With `quit` the input stays open, so only the command can end the session.
    let _open = then.contains("quit").then_some(commands);
    let rest = lines.collect();
    session.join().unwrap().unwrap();
    rest
}

#[test]
fn ping_quit_and_the_end_of_input_stop_a_search() {
    assert_eq!(interrupt("ping 7\nquit\n").last().unwrap(), "pong 7");
    assert!(["quit\n", ""].iter().all(|then| answers(&interrupt(then)).len() == 1));
    let replies = gtp(engine().with_depth(60), "1 genmove b\n2 ping\n3 genmove w\n4 quit\n5 name\n");
    assert!(replies.len() == 4 && [&replies[1], &replies[3]] == ["=2 pong", "=4"], "{replies:?}");
}

#[test]
fn a_clock_ends_a_search_that_nothing_else_would() {
    for (is_gtp, script, answer) in [
        (true, "time_settings 60 0 0\ntime_left b 0.2 0\n9 genmove b\n", "=9 "),
        (false, "set depth 60\nset game (;GM[Othello]TI[99:00:00]B[f5//356400]W[d6];)\ngo\n", "=== "),
    ] {
        let ((input, mut commands), (replies, output)) = (io::pipe().unwrap(), io::pipe().unwrap());
        let mut engine = engine().with_depth(60);
        thread::spawn(move || if is_gtp { engine.run_gtp(input, output) } else { engine.run_nboard(input, output) });
        commands.write_all(script.as_bytes()).unwrap();
        assert!(BufReader::new(replies).lines().any(|line| line.unwrap().starts_with(answer)));
    }
}

#[test]
fn gtp_introduces_itself_as_an_othello_engine() {
    let script = "protocol_version\n 7\tlist_games # a comment\n\n# only a comment\nSET_GAME reversi\nset_game Go\nboardsize 8\n\
                  boardsize 19\nknown_command undo\nknown_command x\n8 fly\n9\nplay b\nplay b z9\nkomi nan\nundo\n";
    let expected = "= 2|=7 Othello|=|? unsupported game|=|? unacceptable size|= true|= false|?8 unknown command|\
                    ?9 unknown command|? syntax error|? syntax error|? syntax error|? cannot undo";
    assert_eq!(gtp(engine(), script).join("|"), expected);
    let listed = gtp(engine(), "list_commands\n")[0].replace("= ", "").replace("quit\n", "");
    assert!(gtp(engine().with_depth(1), listed).iter().all(|reply| reply != "? unknown command"));
}

#[test]
fn gtp_takes_written_and_implied_passes() {
    let after = |script: &str| gtp(engine(), plays(BLOCKED) + script)[8..].join("|");
    let side = "gogui-rules_side_to_move\n";
    assert_eq!(after(&format!("play B PASS\n{side}play W E3\n")), "=|= white|=");
    assert_eq!(after(&format!("play w e3\nundo\n{side}gogui-rules_legal_moves\n")), "=|=|= black|= pass");
    assert_eq!(after(&format!("reg_genmove b\n{side}genmove b\n{side}")), "= pass|= black|= pass|= white");
    assert_eq!(after("play w a1\nplay b e3\ngenmove b\n").matches("? illegal move").count(), 2);
    assert_eq!(
        gtp(engine(), "genmove w\nplay b pass\n").iter().filter(|reply| reply.starts_with("? illegal")).count(),
        2
    );
}

#[test]
fn gtp_plays_a_tiers_whole_game_and_scores_it() {
    let replies = gtp(engine().with_opponent(Tier::Casual, 5), "genmove b\ngenmove w\n".repeat(45) + "final_score\n");
    let mut game = Game::new();
    for reply in &replies[..90] {
        let mv =
            Tier::Casual.choose(game.position(), 5).inspect(|&mv| assert!(game.play(mv).is_ok())).unwrap_or(Move::Pass);
        assert_eq!(*reply, format!("= {mv}"));
    }
    let margin = game.position().outcome().unwrap().margin(Color::Black);
    assert_eq!(replies[90], format!("= {}+{}", if margin > 0 { 'B' } else { 'W' }, margin.abs()));
    assert_eq!(
        gtp(engine(), plays(GAMES[2]) + "komi 0.5\nfinal_score\nclear_board\nundo\n")[10..],
        ["= B+63.5", "=", "? cannot undo"]
    );
}

#[test]
fn gtp_plays_a_levels_moves_under_its_name() {
    let level = othello::Level::new(7).unwrap();
    for seed in 0..4 {
        let expected = ["= othello-Level7".into(), format!("= {}", level.choose(Position::START, seed).unwrap())];
        assert_eq!(gtp(engine().with_opponent(level, seed), "name\ngenmove b\n"), expected);
    }
}

#[test]
fn gtp_loads_a_game_up_to_a_move() {
    let replies = gtp(engine(), "loadsgf tests/records/fixtures/games.sgf 2\nshowboard\nloadsgf missing\nundo\nundo\n");
    assert!(replies[1].contains("5 - - - X X X - -\n") && replies[1].ends_with("white (O) to move"), "{replies:?}");
    assert_eq!(replies[2..], ["? cannot load file: there is no such file", "=", "? cannot undo"]);
}

#[cfg(feature = "book")]
#[test]
fn the_book_answers_until_it_ends_and_a_tier_ignores_it() {
    let with_book = || Engine::new(searcher()).with_depth(4);
    let replies = nboard(with_book(), format!("{}hint 3\ngo\n{}go\n", set_game(&game("f5")), set_game(&ending())));
    assert!(replies[..8].chunks(2).all(|pair| pair[0].replace("search", "book") == pair[1]), "{replies:?}");
    assert!(replies[5].starts_with("book F4 -") && !replies[8..].iter().any(|line| line.starts_with("book")));
    assert!(replies[9].starts_with("search ") && answers(&replies).len() == 2, "{replies:?}");

    let first_moves = gtp(with_book(), "reg_genmove b\n".repeat(30));
    assert_eq!(std::collections::HashSet::<&String>::from_iter(&first_moves).len(), 4);
    let script = "genmove b\ngenmove w\n".repeat(4);
    assert_eq!(
        gtp(with_book().with_opponent(Tier::Beginner, 5), &*script),
        gtp(engine().with_opponent(Tier::Beginner, 5), script)
    );
}
