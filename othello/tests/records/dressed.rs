//! Played games dressed in names, times, scores and remarks, with and without a slip.

use othello::{
    Color, Game, Position, Square,
    records::{ReadError, Reader, Record},
};
use proptest::{prelude::*, sample::select};

use crate::{strategies::seeded, support::*};

/// `MOVES` stands for the game, `SQ` for any square and `SCORE` for the discs on the board.
const BEFORE: &[&str] = &[
    "",
    "",
    "3) ",
    "Ada vs Bo ",
    "SQ variation = ",
    "SQの変化：",
    "[18:05] Ada: ",
    "Black: Ada\nWhite: SQ\nOpening: f5d6\nMoves: ",
    "Table SQ, 2024-03-05 18:05\n",
    "Noir : Ada\nBlanc : Bo\nCoups :\n",
    "Regarde, j'ai raté SQ hier\n",
    "黑方：Ada\n棋谱：",
];
const AFTER: &[&str] = &[
    "",
    "",
    " 18:05",
    " SCORE",
    " (SCORE)",
    " -1",
    " 2024/3/5",
    " Ada vs Bo",
    ". I should have played SQ there",
    "\nSQ was where it went wrong",
    "\nSQが悪手でした",
    "\nResult: SCORE\nNotes: try SQ next time",
];
const STYLES: &[(&str, usize)] = &[
    ("", 60),
    ("", 20),
    ("", 8),
    (" ", 60),
    (" ", 10),
    (" ", 2),
    (" ", 1),
    (", ", 60),
    ("→", 60),
    ("N", 60),
    ("N", 1),
];

/// Between the moves stands `gap`, or a number for `N`, and a line has `width` of them.
fn written(words: &[String], (gap, width): (&str, usize), is_upper_case: bool) -> String {
    let word = |(index, word): (usize, &String)| {
        let number = if gap == "N" { format!("{}. ", index + 1) } else { String::new() };
        let gap = if index == 0 {
            ""
        } else if index % width == 0 {
            "\n"
        } else {
            &gap.replace('N', " ")
        };
        format!("{gap}{number}{}", if is_upper_case { word.to_uppercase() } else { word.clone() })
    };
    words.iter().enumerate().map(word).collect()
}

#[derive(Clone, Debug)]
struct Dress {
    seed: u64,
    length: usize,
    around: (&'static str, &'static str),
    style: (&'static str, usize),
    is_upper_case: bool,
    square: Square,
}

fn any_dress() -> impl Strategy<Value = Dress> {
    let around = (select(BEFORE), select(AFTER));
    (0..40u64, 20..90usize, around, select(STYLES), any::<bool>(), select(&Square::ALL[..])).prop_map(
        |(seed, length, around, style, is_upper_case, square)| Dress {
            seed,
            length,
            around,
            style,
            is_upper_case,
            square,
        },
    )
}

impl Dress {
    fn words(&self) -> Vec<String> {
        let game = played_out(Position::START, self.seed);
        game.moves().iter().filter_map(|mv| Some(mv.square()?.to_string())).take(self.length).collect()
    }

    fn read(&self, words: &[String]) -> (String, Vec<Result<Record, ReadError>>) {
        let position = game(&self.words().concat()).position();
        let [black, white] = Color::ALL.map(|color| position.discs(color).count());
        let text = [self.around.0, &written(words, self.style, self.is_upper_case), self.around.1].concat();
        let text = text.replace("SQ", &self.square.to_string()).replace("SCORE", &format!("{black}-{white}"));
        let items = Reader::from_bytes(text.as_bytes()).collect();
        (text, items)
    }
}

/// A last move or two with words after them could be a name, so they may be left out with a note that quotes them.
fn doubts_the_last_line(record: &Record, words: &[String]) -> bool {
    let read = record.game().transcript().to_string();
    let rest = words.concat().strip_prefix(&read).filter(|rest| (2..=4).contains(&rest.len())).map(String::from);
    let note = record.note().unwrap_or_default().to_lowercase();
    rest.is_some_and(|rest| note.contains(&format!("\"{}", &rest[..2])))
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn a_dressed_game_is_read_as_it_was_played(dress in any_dress()) {
        let (text, items) = dress.read(&dress.words());
        let [Ok(record)] = &items[..] else { panic!("{text}\n{:#?}", outline(&text)) };
        let words = dress.words();
        prop_assert!(record.game() == &game(&words.concat()) || doubts_the_last_line(record, &words), "{}", text);
        // A time or a date is no result, and a score is the board's.
        let [black, white] = Color::ALL.map(|color| record.game().position().discs(color).count());
        let winner = [(black > white, Color::Black), (white > black, Color::White)].into_iter().find(|&(leads, _)| leads);
        prop_assert!(record.result().is_none_or(|result| result.winner() == winner.map(|(_, color)| color)), "{}", text);
    }

    #[test]
    fn a_slip_is_reported_at_its_own_move(dress in any_dress(), place in 0..60usize, slip in select(&["i5", "g9", "z0", "d4", "a1", "h8"][..])) {
        let mut words = dress.words();
        let place = place % words.len();
        words[place] = slip.into();
        let Err(expected) = words.join(" ").parse::<Game>() else { return Ok(()) };
        let (text, items) = dress.read(&words);
        match &items[..] {
            [Err(error)] => prop_assert_eq!(error.move_number(), Some(expected.move_number()), "{}\n{}", text, error),
            [Ok(record)] => prop_assert!(doubts_the_last_line(record, &words), "{}", text),
            _ => panic!("{text}\n{:#?}", outline(&text)),
        }
    }
}
