//! The board, with the counts beside it.

use std::io;

use anstream::{AutoStream, ColorChoice};
use anstyle::Ansi256Color;
use othello::{Color, Match, Square, Symmetry};

use super::words;

// From the 256-colour palette, which terminal themes leave alone.
const FELT: [u8; 2] = [28, 29];
const LAST_MOVE_FELT: u8 = 136;
const BLACK: u8 = 16;
const WHITE: u8 = 231;
const LEGAL: u8 = 226;

pub struct Board {
    coloured: bool,
    view: Symmetry,
}

impl Board {
    pub fn for_standard_output() -> Board {
        Board { coloured: AutoStream::choice(&io::stdout()) != ColorChoice::Never, view: Symmetry::Identity }
    }

    pub fn flip(&mut self) {
        self.view = if self.view == Symmetry::Identity { Symmetry::Rotate180 } else { Symmetry::Identity };
    }

    pub fn draw(&self, game: &Match) -> String {
        let squares = Square::ALL.map(|square| square.transform(self.view));
        let letters = squares[..8].iter().map(|square| format!("  {}", char::from(b'a' + square.column())));
        let mut lines = vec![format!("  {}", String::from_iter(letters))];
        for (row, note) in squares.chunks(8).zip(self.notes(game)) {
            let cells: String = row.iter().map(|&square| self.cell(game, square)).collect();
            lines.push(format!(" {} {cells}  {note}", row[0].row() + 1).trim_end().to_owned());
        }
        lines.join("\n")
    }

    /// What stands beside each row.
    fn notes(&self, game: &Match) -> [String; 8] {
        let side = |color: Color| {
            let is_to_move = game.outcome().is_none() && game.position().turn() == color;
            format!(
                "{} {} {:8} discs {:2}  safe {:2}  {:>5}",
                if is_to_move { '>' } else { ' ' },
                self.disc(color, FELT[0], false),
                words::name(game, color),
                game.disc_count(color),
                game.safe_count(color),
                game.time_left(color).map(words::clock_face).unwrap_or_default()
            )
        };
        let mut notes: [String; 8] = Default::default();
        [notes[1], notes[2]] = Color::ALL.map(side);
        notes[4] = format!("   Moves {}", game.move_count());
        if game.is_scored() {
            notes[5] = format!("   Score {}", game.score());
        }
        notes
    }

    fn cell(&self, game: &Match, square: Square) -> String {
        let felt = FELT[usize::from((square.column() + square.row()) % 2)];
        match (game.position().color_at(square), game.playable_mask().contains(square), self.coloured) {
            (Some(color), ..) => self.disc(color, felt, game.last_square() == Some(square)),
            (None, true, true) => paint('·', LEGAL, felt),
            (None, false, true) => paint(' ', LEGAL, felt),
            (None, true, false) => " + ".to_owned(),
            (None, false, false) => " . ".to_owned(),
        }
    }

    fn disc(&self, color: Color, felt: u8, is_last_move: bool) -> String {
        let ink = if color == Color::Black { BLACK } else { WHITE };
        match (self.coloured, is_last_move) {
            (true, true) => paint('●', ink, LAST_MOVE_FELT),
            (true, false) => paint('●', ink, felt),
            (false, true) => format!("({})", color.symbol()),
            (false, false) => format!(" {} ", color.symbol()),
        }
    }
}

fn paint(symbol: char, ink: u8, felt: u8) -> String {
    let style = Ansi256Color(ink).on(Ansi256Color(felt)).bold();
    format!("{style} {symbol} {style:#}")
}
