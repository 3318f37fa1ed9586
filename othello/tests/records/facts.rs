//! Results and dates as people and spreadsheets write them.

use othello::records::Record;

use crate::support::*;

fn with_cell(heading: &str, cell: &str, moves: &str) -> Record {
    format!("Black;White;{heading};Moves\nAda;Bo Li;{cell};{moves}").parse().unwrap()
}

fn shown(record: &Record) -> String {
    let parts = [record.result().map(|result| result.to_string()), record.tag("Termination").map(String::from)];
    Vec::from_iter(parts.into_iter().flatten()).join(" ")
}

#[test]
fn a_labelled_result_is_read_in_words_points_or_discs() {
    for (expected, cells) in [
        (
            "B+",
            "1-0|1:0|2-0|1|Black|black won|B|Ada|ada wins|Noir|Victoire des noirs|黒|黒勝ち|先手勝ち|黑胜|黑方获胜|白負け",
        ),
        ("W+", "0-1|0 : 1|-1|Bo Li|Bo Liの勝ち|Les blancs gagnent|白の勝ち|白方胜|黑负"),
        ("32-32", "½-½|1/2-1/2|0.5-0.5|0,5-0,5|1-1|0|Draw|Nulle|Match nul|égalité|引き分け|和棋|平局"),
        (
            "30-34",
            "30-34|30:34|30 - 34|３０－３４|30対34|30比34|W+4|White wins by 4|White wins 34-30|White 34 Black 30|白4石勝ち|白胜4子",
        ),
        (
            "B+ resignation",
            "B+R|B+Resign|White resigned|Black wins by resignation|Abandon des blancs|白投了|黒中押し勝ち|白方认输",
        ),
        ("W+ time forfeit", "W+T|Black lost on time|Blanc gagne au temps|黒時間切れ負け|黑超时负"),
    ] {
        for cell in cells.split('|') {
            let record = with_cell("Result", cell, "f5d6");
            assert_eq!((&*shown(&record), record.note()), (expected, None), "{cell}");
        }
    }
}

#[test]
fn a_result_that_names_no_side_is_kept_as_text_with_one_note() {
    let records = read("result,moves\nwin,f5d6\n勝ち,f5d6\nWon 0-64,c4c5e6e3e2d6c6b4a4");
    assert_eq!(Vec::from_iter(records.iter().map(shown)), ["", "", "64-0"]);
    assert_eq!(records[0].tag("ResultText"), Some("win"));
    assert!(records[0].note().unwrap().contains("\"win\" is not understood") && records[1].note().is_none());
}

#[test]
fn without_a_label_only_the_board_makes_a_number_a_result() {
    let (finished, unfinished) = (GAMES[2], GAMES[0]);
    for (moves, text, expected) in [
        (finished, "1", "B+"),
        (finished, "13:0", "13-0"),
        (finished, "Black wins", "B+"),
        (finished, "-1", ""),
        (finished, "+12", ""),
        (finished, "18:05", ""),
        (finished, "03-05", ""),
        (unfinished, "18:46", ""),
        (unfinished, "0:01", ""),
        (unfinished, "-1", ""),
        (unfinished, "40-24", "40-24"),
        (unfinished, "White resigns", "B+ resignation"),
    ] {
        let record: Record = format!("{moves} {text}").parse().unwrap();
        assert_eq!(shown(&record), expected, "{text}");
        assert!(!expected.is_empty() || record.tags().any(|(_, value)| value == text), "{text}");
    }
    assert_eq!(shown(&with_cell("Score", "+6", unfinished)), "");
}

#[test]
fn a_date_that_hides_its_year_is_spelled_out_where_it_can_be_only_one_day() {
    for (cell, expected) in [
        ("45356", "2024-03-05"),
        ("45356,75", "2024-03-05 18:00:00"),
        ("1709661900", "2024-03-05 18:05:00"),
        ("1709661900000", "2024-03-05 18:05:00"),
        ("20240305", "2024-03-05"),
        ("5-Mar-24", "2024-03-05"),
        ("05-févr.-99", "1999-02-05"),
        ("24/3/5 18:05", "2024-03-05 18:05"),
        ("令和6年3月5日", "2024-03-05"),
        ("R6.3.5", "2024-03-05"),
        ("２０２４/３/５", "2024-03-05"),
        ("05/03/2024", "05/03/2024"),
        ("3/5/24", "3/5/24"),
        ("2024年3月5日", "2024年3月5日"),
    ] {
        let record = with_cell("Date", cell, "f5d6");
        assert_eq!((record.tag("Date"), record.note()), (Some(expected), None), "{cell}");
    }
    for cell in ["5-Mar", "3月5日", "05/03/24"] {
        assert!(with_cell("Date", cell, "f5d6").note().unwrap().contains("has no year, or could have two"), "{cell}");
    }
}
