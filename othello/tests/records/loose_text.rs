//! Games and boards as people paste them.

use othello::{
    Color, Position,
    records::{GameResult, Record},
};

use crate::support::*;

const GAME: &str = "f5d6c3d3c4f4c5b3";

#[test]
fn a_game_is_found_in_the_text_round_it() {
    for form in [
        "- GAME",
        "* GAME",
        "> GAME",
        "•GAME",
        "`GAME`",
        "3) GAME",
        "Game #3: GAME",
        "棋譜GAMEです",
        "「GAME」",
        "GAME - Tiger",
        "GAME (Tiger, e6 variation)",
        "Tiger = GAME",
        "Ada vs Bo GAME 34-30",
        "Look at this one: GAME. I lost at g7!",
        "Hi Bo, look\nI think h8 or g7 was bad\nGAME\nCheers, Ada",
        "Table B2, round 3\n==========\nGAME\n---\nSent from my phone",
        "https://example.com/?id=a1b2c3d4\nGAME",
        "https://example.com/play?moves=GAME&x=a1",
        "Game ID: a1b2c3d4e5f6a7b8c1d2e3f4\nGAME\n--\nAda",
        "A1 league final\nGAME\nB3 was my mistake",
        "Notes: better was f5 f6 e6\nMoves:\nGAME",
        "B3 variation: GAME",
        "C4 GAME",
        "U18 final GAME R2 table C4",
        "GAME\tB4 line",
        "GAME (C2 next)",
        "Opening: f5d6c3\nGAME",
        "[18:05] Ada: GAME\n[18:06] Bo: h8 or g7 next?",
        "18:05\tAda\tこんにちは\n18:06\tAda\tGAME\n18:07\tBo\tg7が悪手でした",
        "Voici ma partie : GAME\nNoir : Ada\nLe coup b3 était mauvais",
        "黑方：Ada，白方：Bo\n棋谱：GAME\n我觉得b3不好",
        "2027-03-04 10:30\n\nGAME\n\n",
    ] {
        assert_eq!(outline(form.replace("GAME", GAME)), [GAME], "{form}");
    }
    assert_eq!(outline("We played F5 D6 C3 and stopped"), ["f5d6c3"]);
    assert_eq!(outline("1. f5! {Tiger} d6 *"), ["f5d6"]);
}

#[test]
fn moves_may_be_dressed_one_by_one() {
    for text in [
        "f5 → d6 → c3 → d3",
        "f5->d6-->c3=>d3",
        "f5! d6?! c3 (book) d3!!",
        "Black: f5\nWhite: d6\nBlack: c3\nWhite: d3",
        "1手目 黒 f5\n2手目 白 d6\n3手目 黒 c3\n4手目 白 d3",
        "第1手 黑方 F5，第2手 白方 D6，第3手 黑方 C3，第4手 白方 D3",
        "Coup 1 : Noir joue f5\nCoup 2 : Blanc joue d6\nCoup 3 : Noir joue c3\nCoup 4 : Blanc joue d3",
        "●f5 ○d6 ●c3 ○d3",
        "f5 (0:03) d6 (12s) c3 (+1.5) d3 (-2)",
        "1. f5 the usual start\n2. d6 not the diagonal\n3. c3 as in the book\n4. d3 forced, I think",
        "f5 then d6 then c3 then d3",
        "f5 d6\n\nc3 d3",
    ] {
        assert_eq!(outline(text), ["f5d6c3d3"], "{text}");
    }
    for pass in ["PP", " passe ", "パス", " 黑方跳过 ", " (pass) "] {
        assert_eq!(outline(format!("{BLOCKED}{pass}e3")), [GAMES[1]], "{pass}");
    }
}

#[test]
fn one_line_may_list_games() {
    let [first, second] = [1, 2].map(|seed| played_out(Position::START, seed).transcript().to_string());
    for form in ["[\"ONE\",\"TWO\"]", "ONE TWO", "ONE, TWO", "ONE;TWO", "Game one: ONE Game two: TWO", "['ONE', 'TWO']"]
    {
        assert_eq!(outline(form.replace("ONE", &first).replace("TWO", &second)), [&*first, &*second], "{form}");
    }
    assert_eq!(outline(format!("{:?}", ["f5d6", "e6f4", "f5f6"])), ["f5d6", "e6f4", "f5f6"]);
    assert_eq!(outline(format!("{:?}", [["f5", "d6"], ["e6", "f4"]])), ["f5d6", "e6f4"]);
    assert_eq!(outline(format!("{:?}", vec![&first; 3000])), vec![first; 3000]);
}

#[test]
fn where_two_readings_remain_a_note_names_both() {
    let whole = played_out(Position::START, 1).transcript().to_string();
    for (text, games, doubt) in [
        ("f5d6c3d3c4 B3 variation".into(), vec![GAMES[0]], "\"B3\" is read as a remark, but could be the rest"),
        ("f5 f6\ne6 f4".into(), vec!["f5f6", "e6f4"], "is read as a game of its own, but could be the rest"),
        (
            format!("{whole}\nI usually open f5 d6 c3"),
            vec![&*whole],
            "is read as a remark, but could be a game of its own",
        ),
    ] {
        assert_eq!(outline(&text), games);
        assert!(read(&text)[0].note().unwrap().contains(doubt), "{text}");
    }
}

#[test]
fn a_slip_never_cuts_a_game_short() {
    for text in [
        "f5 d6 c3 z9",
        "f5 d6 c",
        "f5d6c",
        "f5d6c3x",
        "f5d6c3oopsoopsoops",
        "f5 d6 oops c3",
        "f5d6 oops c3d3",
        "f5 d6 i3 Tiger",
        "f5 d6 cc d3",
        "Moves: x5d6c3d3",
        "Game 2: a1d6c3",
        "f5 d6\nc3 d3\nz9 f4",
    ] {
        assert!(outline(text).last().unwrap().contains("record"), "{text}: {:?}", outline(text));
    }
}

#[test]
fn wrapped_lines_are_joined_once_one_cannot_stand_alone() {
    assert_eq!(outline("f5 f6\ne6 f4\ne3 c5"), ["f5f6e6f4e3c5"]);
    assert_eq!(outline("f5 f6\ne6 f4"), ["f5f6", "e6f4"]);
    assert_eq!(outline("Final\nMoves: f5d6c3\nd3c4f4 resigned\n\nf5\nf6"), ["f5d6c3d3c4f4", "f5f6"]);
    assert_eq!(outline("1.f5d62.\nc3d3"), ["f5d6c3d3"]);
    assert_eq!(outline("1.\nf5\nd6\n2.\nc3"), ["f5d6c3"]);
    assert_eq!(outline("1. f5 d6 (book)\n2. c3 d3"), ["f5d6c3d3"]);
}

#[test]
fn a_result_may_follow_a_game_in_any_form() {
    let (wipe_out, counted) = (GameResult::from_discs(64, 0), GameResult::from_discs(13, 0));
    for (ending, result) in [
        (" +64", wipe_out),
        (": +13 10", counted),
        (" (64-0)", wipe_out),
        (" 64:0", wipe_out),
        ("\n64-0", wipe_out),
        (" Short B+64", wipe_out),
    ] {
        assert_eq!(read(format!("{}{ending}", GAMES[2]))[0].result(), result, "{ending}");
    }
    let records = read("f5d6 -2\nf5f6 Bow Tie");
    assert_eq!((records[0].result(), records[0].tag("Score")), (None, Some("-2")));
    assert_eq!((records[1].result(), records[1].tag("Name")), (None, Some("Bow Tie")));
}

#[test]
fn labels_go_to_their_own_game() {
    for form in [
        "f5d6\nBlack: Ada\nWhite: c4d3\ne6f4\nBlack: Cy\n",
        "My games\nf5d6\nBlack: Ada\nWhite: c4d3\n\ne6f4\n\nBlack: Cy\n",
        "Black: Ada\nWhite: c4d3\nf5d6\nResult: W+\nBlack: Cy\ne6f4\n",
        "Black: Ada, White: c4d3\n\nf5d6\n\nBlack: Cy\n\ne6f4\n",
    ] {
        let records = read(form);
        let players: Vec<_> = records.iter().map(|record| (record.black(), record.white())).collect();
        assert_eq!(players, [(Some("Ada"), Some("c4d3")), (Some("Cy"), None)], "{form}");
        assert_eq!(records[1].result(), None);
    }
    let record: Record = "f5d6\nTournament: Open\nYear: 2027\nBlack disks: 43\nNotes: close\nThanks".parse().unwrap();
    assert_eq!(record.result(), GameResult::from_discs(43, 21));
    assert!(record.tags().eq([("Event", "Open"), ("Date", "2027"), ("Comment", "close; Thanks")]));
}

/// The rows of [`ENDING`], each made into a line from its number and its squares.
fn rows(line: impl Fn(usize, Vec<String>) -> String) -> String {
    let squares = |row: &[u8]| row.iter().map(|&square| char::from(square).to_string()).collect();
    (1..).zip(ENDING.as_bytes()[..64].chunks(8)).map(|(number, row)| line(number, squares(row)) + "\n").collect()
}

#[test]
fn a_board_is_read_in_each_form_that_it_is_drawn_in() {
    let (letters, numbered) = ("  a b c d e f g h\n", rows(|number, row| format!("{number} {}", row.join(" "))));
    let flipped = rows(|number, row| {
        let note = ["", "", "   X Ada", " > O Bob"].get(number).unwrap_or(&"");
        format!(" {number}  {}  {note}", row.into_iter().rev().collect::<Vec<_>>().join("  "))
    });
    let ggs = rows(|number, row| format!("| {number} {} {number}", row.join(" "))).replace('X', "*");
    let framed = rows(|number, row| format!("{number} | {} |\n  +---+---+", row.join(" | ")));
    let white: Position = ENDING.replace(" X", " O").parse().unwrap();
    for text in [
        format!("{letters}{numbered}white (O) to move\n"),
        format!("White to play\n{letters}{numbered}"),
        format!("{numbered}\nO"),
        format!("{numbered}Side to move: O"),
        format!("{numbered}Black has just played.\nWhite to move."),
        format!("{numbered}Trait aux blancs"),
        format!("{numbered}白番です"),
        format!("轮到白方\n{numbered}"),
        format!("{} Black has played. White to move.", &ENDING[..64]),
        format!("{letters}{numbered}Turn: white\nYour move (d1 f1): "),
        rows(|_, row| row.concat()).replace('X', "●").replace('O', "○").replace('-', "・") + "White to move",
        rows(|_, row| row.concat()).replace('X', "⚫\u{fe0f}").replace('O', "⚪").replace('-', "🟩") + "White to move",
        format!("{letters}{framed}White's turn"),
        format!("|{letters}{ggs}|{letters}|\n|O to move"),
        format!(
            "  h g f e d c b a\n{}",
            flipped.lines().rev().collect::<Vec<_>>().join("\n").replacen('-', "+", 1).replacen(" O ", "(O)", 1)
        ),
        format!("BO[8 {}O]", rows(|_, row| row.concat()).replace('\n', " ").replace('X', "*")),
        format!("8 {white}"),
    ] {
        assert_eq!(text.parse(), Ok(white), "{text}");
        let twice = read(format!("Problem 1\n{text}\n\nProblem 2\n{text}"));
        assert_eq!(twice.iter().map(|record| record.game().start()).collect::<Vec<_>>(), [white; 2], "{text}");
    }
    for form in ["- BOARD", "Position: BOARD", "12 BOARD; an easy one", "7,BOARD,-10"] {
        assert_eq!(read(form.replace("BOARD", &white.to_string()))[0].game().start(), white, "{form}");
    }
    assert_eq!(read("8/8/8/3pP3/3Pp3/8/8/8 b - - 0 1")[0].game().start(), Position::START);
    let record: Record = format!("Start: {ENDING}\nMoves: a7").parse().unwrap();
    assert_eq!((record.game().moves().len(), record.game().position().turn()), (1, Color::White));
}

#[test]
fn a_form_that_is_not_read_is_named() {
    let numbered = rows(|number, row| format!("{number} {}", row.join(" ")));
    let diagram = |rows: &str| format!("  a b c d e f g h\n{rows}X to move");
    for (text, reason) in [
        ("37 43 18".into(), "as numbers"),
        ("56\n64\n33\n34".into(), "as numbers"),
        ("Moves: 37, 43, 18, 19, 26, 29, 34, 17".into(), "as numbers"),
        ("5664333443463532".repeat(2), "as numbers"),
        ("id,moves\n1,37 43 18".into(), "as numbers"),
        (ENDING[..64].into(), "side to move is missing"),
        (numbered.clone(), "side to move is missing"),
        (rows(|_, row| row.concat()), "side to move is missing"),
        (format!("X{}", ENDING.replace(' ', "X ")), "only the side to move"),
        (ENDING.replace(' ', "X "), "only the side to move"),
        (format!("name,board\nx,{}", &ENDING[..64]), "side to move is missing"),
        (diagram(&numbered.replace(['X', 'O', '-'], "●")), "without its colours"),
        (ENDING[..40].into(), "only 40 symbols"),
        (ENDING.replace('X', "0").replace('O', "1"), "is not X, O or -"),
        (diagram(&numbered.replace('O', "0")), "digit 0"),
        (diagram(&numbered.replace("5 O O O", "5 O O")), "8 rows of 8 squares"),
        (diagram(&numbered.replace("5 O O O", "5 O O O O")), "8 rows of 8 squares"),
        (diagram(&numbered.replace(['X', 'O'], "●").replace('-', " ")), "without its colours"),
    ] {
        assert!(matches!(&outline(&text)[..], [error] if error.contains(reason)), "{text}: {:?}", outline(&text));
    }
    assert_eq!(outline("f5d6\n37 43 18 19 26 29 34 17\ne6").len(), 3);
}
