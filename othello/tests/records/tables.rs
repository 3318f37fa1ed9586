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
    let text = "opening,whole\nf5d6,f5d6c3\n";
    assert_eq!(outline(text), ["the columns \"opening\" and \"whole\" both hold moves: name the one to read"]);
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
