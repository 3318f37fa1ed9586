use othello::{
    Color,
    records::{Format, GameResult, ReadErrorKind, Reader, Record},
};

use crate::support::*;

const TABLE: &str = "id,black,moves\n1,Club,f5d6c3\n2,Casual,e6f4\n";

#[test]
fn a_table_is_read_however_a_spreadsheet_saves_it() {
    for text in [
        TABLE.replace(',', ";"),
        TABLE.replace(',', "\t"),
        TABLE.replace(',', " , "),
        TABLE.replace('\n', ",,\n,,,,\n"),
        format!("sep=;\n{}", TABLE.replace(',', ";")),
        format!("Club games: moves, 2027\n\nTotal moves,5,\n{TABLE}"),
        format!("Moves\n{TABLE}"),
        TABLE.replace("\n2", "\nid,black,moves\n# second round\n2"),
        TABLE.replace("moves", " Game Moves "),
        TABLE.replace("moves", "coups"),
        TABLE.replace("f5d6c3", "\"F5, D6,\nC3\""),
        TABLE.replace("f5d6c3", "f5,d6,c3"),
        "\"id\",\"black\",\"moves\"\n\"1\",\"Club\",\"f5d6c3\"\n\"2\",\"Casual\",\"e6f4\"".into(),
        "moves,id,black\nf5d6c3,1,Club\ne6f4,2,Casual".into(),
        "id|black|moves\n--|---|---\n1|Club|f5d6c3\n2|Casual|e6f4".into(),
    ] {
        assert_eq!(read(&text), read(TABLE), "{text}");
    }
}

#[test]
fn a_table_needs_neither_a_heading_nor_a_second_column() {
    for text in ["1,Club,f5d6c3\n2,Casual,e6f4", "f5d6c3;Club\ne6f4;Casual", "My games\nMoves\nf5d6c3\ne6f4"] {
        assert_eq!(outline(text), ["f5d6c3", "e6f4"], "{text}");
    }
    assert_eq!(outline("id,black,moves\n"), [""; 0]);
}

#[test]
fn a_first_row_without_a_game_is_reported_and_is_no_heading() {
    for first in ["forfeit", "no show", "DNF", "no game", "disqualified", "x5d6c3", "f5d6z3", ""] {
        for heading in ["black,white,record\n", "first,second,line\n", "#,White,Game\n", ""] {
            let text = format!("{heading}Cy,Di,{first}\nAda,Bo,f5f6\n");
            let found = outline(&text);
            assert!(matches!(&found[..], [error, game] if error.starts_with("record 1") && game == "f5f6"), "{text}");
        }
    }
    assert!(outline("Player C,Player D,DNF\nPlayer A,Player B,f5f6")[0].contains("if it heads the column"));
    assert_eq!(outline("Ada,Cy,to be played\nAda,Bo,f5f6").len(), 2);
}

#[test]
fn a_heading_may_start_with_a_hash_or_stand_below_another() {
    for heading in [
        "#,Black,White,Game",
        "# no,black,white,line",
        "%;Black;White;Game",
        "a,players,players,game\nno,Black,White,line",
    ] {
        let row = if heading.contains(';') { "1;Ada;Bo;f5d6" } else { "1,Ada,Bo,f5d6" };
        let record: Record = format!("{heading}\n{row}").parse().unwrap();
        assert_eq!((record.black(), record.white()), (Some("Ada"), Some("Bo")), "{heading}");
    }
    for heading in ["Game,White,Black,#", "Game,White,,Black", "Verlauf,Er,Sie,Nr", "a,b,c,d"] {
        assert_eq!(outline(format!("{heading}\nf5d6,Bo,Ada,1")), ["f5d6"], "{heading}");
    }
    assert_eq!(outline("who,what\nAda,f5d6"), ["f5d6"]);
    assert_eq!(outline("noir,blanc,coups\nAda,Bo,f5d6"), ["f5d6"]);
    assert_eq!(outline("id，black，moves\n1，Ada，f5d6"), ["f5d6"]);
}

#[test]
fn a_count_of_moves_is_not_taken_for_the_moves() {
    let record: Record = "moves,line\n3,f5d6c3".parse().unwrap();
    assert_eq!((record.game(), record.tag("moves")), (&game("f5d6c3"), Some("3")));
}

#[test]
fn two_columns_of_moves_need_a_choice() {
    let text = "short,whole\nf5d6,f5d6c3\n";
    assert_eq!(outline(text), ["the columns \"short\" and \"whole\" both hold moves: name the one to read"]);
    assert_eq!(outline(text.replace("short", "opening")), ["f5d6c3"]);
    let first = |column| Reader::from_bytes(text.as_bytes()).with_column(column).next().unwrap();
    assert_eq!(first("Whole").unwrap().game(), &game("f5d6c3"));
    assert!(matches!(first("other").unwrap_err().kind(), ReadErrorKind::Column(why) if why.contains("other")));
}

#[test]
fn a_numbered_winner_counts_unless_the_board_contradicts_it() {
    let results: Vec<_> =
        read(format!("winner,moves\n1,{0}\n0,{0}\n-1,f5d6", GAMES[2])).iter().map(Record::result).collect();
    assert_eq!(results, [Some(GameResult::win(Color::Black)), None, Some(GameResult::win(Color::White))]);
}

#[test]
fn a_table_may_hold_positions() {
    let text = format!("obf,value\n{ENDING};,-10\n");
    assert_eq!(Reader::from_bytes(text.as_bytes()).format(), Some(Format::Csv));
    let record: Record = text.parse().unwrap();
    assert_eq!((record.game().start(), record.tag("value")), (ENDING.parse().unwrap(), Some("-10")));
    assert_eq!(read(format!("{ENDING};,-10"))[0].tag("Column2"), Some("-10"));
}

#[test]
fn a_column_may_give_the_side_to_move() {
    let record: Record = format!("id,position,to_move,best\n1,{},black,a7", &ENDING[..64]).parse().unwrap();
    assert_eq!((record.game().position(), record.tag("best")), (ENDING.parse().unwrap(), Some("a7")));
}

#[test]
fn bad_rows_are_reported_and_the_rest_is_read() {
    let found = outline(format!("{TABLE}3,\"Club,f5\n4,Club,\n5,\"Club\",f5,x\n6,Club,d3\n"));
    assert_eq!(
        found[2..],
        [
            "record 3, line 4: a quoted cell is not closed before the next separator",
            "record 4, line 5: expected moves such as f5d6c3, and found none",
            "record 5, line 6: the row has 4 cells, but the table has 3 columns",
            "d3"
        ]
    );
}

#[test]
fn headings_are_understood_in_four_languages() {
    for heading in [
        "Date,Tournament,Black player,White player,Black discs,White discs,Move list",
        "game_date,event_name,blackName,whiteName,black_score,white_score,game_moves",
        "Date,Tournoi,Joueur noir,Joueur blanc,Pions noirs,Pions blancs,Liste des coups",
        "Date de la partie,Compétition,Noirs,Blancs,Score noir,Score blanc,Partie",
        "対局日,大会名,黒番,白番,黒石数,白石数,棋譜",
        "日付,大会,先手（黒）,後手（白）,黒の石,白の石,手順",
        "日期,比赛名称,黑方,白方,黑子数,白子数,棋谱",
        "比賽日期,賽事,執黑,執白,黑方得分,白方得分,著法",
    ] {
        let record: Record = format!("{heading}\n2024-03-05,Open,Ada,Bo,40,24,f5d6c3").parse().unwrap();
        assert_eq!((record.black(), record.white(), record.note()), (Some("Ada"), Some("Bo"), None), "{heading}");
        assert_eq!(record.result(), GameResult::from_discs(40, 24), "{heading}");
        assert!(record.tags().eq([("Date", "2024-03-05"), ("Event", "Open")]), "{heading}");
    }
}

#[test]
fn numbers_under_a_colour_are_discs_only_where_something_confirms_it() {
    let read = |text: &str| {
        let record: Record = text.replace("WIPE", GAMES[2]).parse().unwrap();
        (record.black().map(String::from), record.result().map(|result| result.to_string()))
    };
    assert_eq!(read("black,white,moves\n13,0,WIPE"), (None, Some("13-0".into())));
    assert_eq!(
        read("black,white,black name,white name,moves\n30,20,Ada,Bo,f5d6"),
        (Some("Ada".into()), Some("30-20".into()))
    );
    assert_eq!(read("black,white,moves\n12,7,WIPE"), (Some("12".into()), None));
}

#[test]
fn a_game_may_run_along_its_row_or_down_its_column() {
    for text in [
        "Black,White,1,2,3,4,5\nAda,Bo,f5,d6,c3,d3,\nCy,Di,e6,f4,,,",
        "黒,白,1手目,2手目,3手目,4手目\nAda,Bo,F5,D6,C3,D3\nCy,Di,E6,F4,,",
        "black,white,m1,t1,m2,t2,m3,t3,m4,t4\nAda,Bo,f5,1,d6,2,c3,3,d3,4\nCy,Di,e6,5,f4,6,,,,",
        "game id,black,ply,move,best\n7,Ada,1,f5,f5\n7,Ada,2,d6,f6\n7,Ada,3,c3,c5\n7,Ada,4,d3,d3\n8,Cy,1,e6,e6\n8,Cy,2,f4,f4",
        "Noir;N°;Couleur;Coup\nAda;1;Noir;f5\n;2;Blanc;d6\n;3;Noir;c3\n;4;Blanc;d3\nCy;1;Noir;e6\n;2;Blanc;f4",
    ] {
        assert_eq!(outline(text), ["f5d6c3d3", "e6f4"], "{text}");
        assert_eq!([read(text)[0].black(), read(text)[1].black()], [Some("Ada"), Some("Cy")], "{text}");
    }
    for text in
        ["No,Black,White\n1,f5,d6\n2,c3,d3\n3,c4,", "1,B,f5\n2,W,d6\n3,B,c3\n4,W,d3\n5,B,c4", "Ada,Bo,f5,d6,c3,d3,c4"]
    {
        assert_eq!(outline(text), [GAMES[0]], "{text}");
    }
    let slip = outline("ply,move\n1,f5\n2,d6\n3,c9\n4,d3\n5,c4\n1,e6\n2,f4");
    assert_eq!(slip, ["record 1, line 4, move 3: \"c9\" is not a square from a1 to h8, or a pass", "e6f4"]);
}

#[test]
fn an_unused_column_is_named_once_and_the_caller_can_give_it_a_role() {
    let text = "id,me,them,how it went,line\n1,Ada,Bo,30-34,f5d6\n2,Ada,Cy,B+R,e6f4";
    let records = read(text);
    assert!(records[0].note().unwrap().contains("[\"me\", \"them\", \"how it went\"]") && records[1].note().is_none());
    let first = |text: &'static str, columns: &[&str]| {
        columns.iter().copied().fold(Reader::from_bytes(text.as_bytes()), Reader::with_column).next().unwrap().unwrap()
    };
    for record in [
        first(text, &["white=me,black=them,result=how it went"]),
        first(text, &["line", "白=2", "black=3", "result=4"]),
        first("1,Ada,Bo,30-34,f5d6", &["white=2,black=3,result=4,moves=5"]),
        first("white,black,x,result,moves\nAda,Cy,Bo,30-34,f5d6", &["black=x"]),
    ] {
        let found = (record.black(), record.white(), record.result());
        assert_eq!(found, (Some("Bo"), Some("Ada"), GameResult::from_discs(30, 34)));
    }
}
