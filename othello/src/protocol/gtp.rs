//! The Go Text Protocol, as Othello programs speak it.

use std::{
    format,
    io::{self, Read, Write},
    path::Path,
    string::{String, ToString},
    time::{Duration, Instant},
    vec::Vec,
};

use super::{
    Engine,
    clock::{Clock, seconds},
    inbox::Inbox,
};
use crate::{
    board::{Color, Square},
    records::{Reader, short_name},
    rules::{Game, Move},
    search::Control,
};

const COMMANDS: &str = "protocol_version name version known_command list_commands quit ping list_games set_game \
    boardsize clear_board komi play genmove reg_genmove undo showboard final_score time_settings time_left loadsgf \
    gogui-rules_game_id gogui-rules_board gogui-rules_board_size gogui-rules_legal_moves gogui-rules_side_to_move \
    gogui-rules_final_result";

type Reply = Result<String, String>;

impl Engine {
    /// Speaks version 2 of the Go Text Protocol, as [`run_nboard`](Self::run_nboard) does NBoard's.
    ///
    /// # Errors
    /// As for `run_nboard`.
    pub fn run_gtp(&mut self, input: impl Read + Send + 'static, mut output: impl Write) -> io::Result<()> {
        self.asked_depth = None;
        run(self, Inbox::new(input)?, &mut output)
    }
}

fn run(engine: &mut Engine, inbox: Inbox, output: &mut dyn Write) -> io::Result<()> {
    let mut session = Session {
        engine,
        inbox,
        game: Game::new(),
        undo_to: Vec::new(),
        komi: 0.0,
        allowance: None,
        clocks: [None; 2],
    };
    while let Some(line) = session.inbox.next()? {
        let words: Vec<&str> = line.text.split('#').next().unwrap_or_default().split_whitespace().collect();
        let (id, words) = match words.split_first() {
            None => continue,
            Some((id, rest)) if id.bytes().all(|byte| byte.is_ascii_digit()) => (*id, rest),
            Some(_) => ("", &words[..]),
        };
        let command = words.first().map(|command| command.to_ascii_lowercase()).unwrap_or_default();
        let reply = match line.is_cut {
            true => Err("the line is too long".into()),
            false => session.obey(&command, words.get(1..).unwrap_or_default()),
        };
        match reply {
            Ok(text) => write!(output, "={id} {text}\n\n")?,
            Err(text) => write!(output, "?{id} {text}\n\n")?,
        }
        output.flush()?;
    }
    Ok(())
}

/// What `time_settings` gives each side: main time, and then periods for so many moves.
#[derive(Clone, Copy)]
struct Allowance {
    main: Duration,
    period: Duration,
    moves: u32,
}

impl Allowance {
    fn new_period(self) -> Clock {
        Clock { left: self.period, moves: self.moves, ..Clock::default() }
    }

    /// The clock with this much main time left, when the periods are still to come.
    fn in_main_time(self, left: Duration) -> Clock {
        Clock { left, overtime: self.period.checked_div(self.moves).unwrap_or_default(), ..Clock::default() }
    }
}

struct Session<'a> {
    engine: &'a mut Engine,
    inbox: Inbox,
    game: Game,
    /// The game's length before each move command, which may have brought a pass with it.
    undo_to: Vec<usize>,
    komi: f64,
    allowance: Option<Allowance>,
    clocks: [Option<Clock>; 2],
}

fn parse<T: core::str::FromStr>(word: &str) -> Result<T, String> {
    word.parse().map_err(|_| "syntax error".into())
}

fn parse_seconds(word: &str) -> Result<Duration, String> {
    seconds(word).ok_or_else(|| "syntax error".into())
}

fn is_known(command: &str) -> bool {
    COMMANDS.split(' ').any(|known| known.eq_ignore_ascii_case(command))
}

impl Session<'_> {
    fn obey(&mut self, command: &str, arguments: &[&str]) -> Reply {
        let position = self.game.position();
        Ok(match (command, arguments) {
            ("protocol_version", _) => "2".into(),
            ("name", _) => self.engine.name(),
            ("version", _) => env!("CARGO_PKG_VERSION").into(),
            ("known_command", [name]) => is_known(name).to_string(),
            ("list_commands", _) => COMMANDS.replace(' ', "\n"),
            ("ping", _) => "pong".into(),
            ("list_games" | "gogui-rules_game_id", _) => "Othello".into(),
            ("genmove", [color]) => self.generate(parse(color)?, true)?,
            ("reg_genmove", [color]) => self.generate(parse(color)?, false)?,
            ("showboard", _) => self.board(),
            ("gogui-rules_board", _) => self.gogui_board(),
            ("final_score", _) => self.final_score().ok_or("cannot score: the game is not over")?,
            ("gogui-rules_board_size", _) => "8".into(),
            ("gogui-rules_legal_moves", _) => {
                // GoGui looks for a square in upper case, and for a pass in lower case.
                let name = |mv: Move| if mv.is_pass() { mv.to_string() } else { short_name(mv) };
                position.legal_moves().map(name).collect::<Vec<_>>().join(" ")
            }
            ("gogui-rules_side_to_move", _) => position.turn().to_string(),
            ("gogui-rules_final_result", _) => {
                position.outcome().map_or("the game is not over".into(), |outcome| outcome.to_string())
            }
            _ => self.change(command, arguments).map(|()| String::new())?,
        })
    }

    /// The commands whose reply is empty.
    fn change(&mut self, command: &str, arguments: &[&str]) -> Result<(), String> {
        match (command, arguments) {
            // The inbox ends after it.
            ("quit", _) => {}
            ("set_game", [name]) if ["othello", "reversi"].iter().any(|known| name.eq_ignore_ascii_case(known)) => {}
            ("set_game", [_, ..]) => return Err("unsupported game".into()),
            ("boardsize", [size]) if parse::<u32>(size)? != 8 => return Err("unacceptable size".into()),
            ("boardsize", [_]) | ("clear_board", _) => self.set_game(Game::new()),
            ("komi", [komi]) => {
                self.komi = Some(parse::<f64>(komi)?).filter(|komi| komi.is_finite()).ok_or("syntax error")?
            }
            ("play", [color, mv]) => self.play(parse(color)?, parse(mv)?)?,
            ("undo", _) => {
                let length = self.undo_to.pop().ok_or("cannot undo")?;
                rewind(&mut self.game, length);
            }
            ("time_settings", [main, period, moves]) => {
                let allowance =
                    Allowance { main: parse_seconds(main)?, period: parse_seconds(period)?, moves: parse(moves)? };
                let is_unlimited =
                    if allowance.period.is_zero() { allowance.main.is_zero() } else { allowance.moves == 0 };
                self.allowance = Some(allowance).filter(|_| !is_unlimited);
                self.reset_clocks();
            }
            ("time_left", [color, left, moves]) => {
                let clock = Clock { left: parse_seconds(left)?, moves: parse(moves)?, ..Clock::default() };
                let in_main_time =
                    self.allowance.filter(|_| clock.moves == 0).map(|allowance| allowance.in_main_time(clock.left));
                // Some controllers report zeros when there is no clock.
                let is_clock = self.allowance.is_some() || clock != Clock::default();
                self.clocks[parse::<Color>(color)? as usize] = in_main_time.or(is_clock.then_some(clock));
            }
            ("loadsgf", [file]) => self.load(file, usize::MAX)?,
            ("loadsgf", [file, number]) => self.load(file, parse(number)?)?,
            _ if is_known(command) => return Err("syntax error".into()),
            _ => return Err("unknown command".into()),
        }
        Ok(())
    }

    fn set_game(&mut self, game: Game) {
        let moves = game.moves();
        self.undo_to = (0..moves.len()).filter(|&ply| ply == 0 || !moves[ply - 1].is_pass()).collect();
        self.game = game;
        self.reset_clocks();
    }

    fn reset_clocks(&mut self) {
        self.clocks = [self.allowance.map(|allowance| allowance.in_main_time(allowance.main)); 2];
    }

    /// Loads the first game of a file in any format, up to just before the move with this number.
    fn load(&mut self, file: &str, number: usize) -> Result<(), String> {
        let failed = |reason: &dyn ToString| format!("cannot load file: {}", reason.to_string());
        if !Path::new(file).is_file() {
            return Err(failed(&"there is no such file"));
        }
        let record =
            Reader::open(file).map_err(|error| failed(&error))?.next().ok_or_else(|| failed(&"it is empty"))?;
        let mut game = record.map_err(|error| failed(&error))?.into_game();
        let mut placings = game.moves().iter().enumerate().filter(|(_, mv)| !mv.is_pass());
        let length = placings.nth(number.saturating_sub(1)).map_or(usize::MAX, |(ply, _)| ply);
        rewind(&mut game, length);
        self.set_game(game);
        Ok(())
    }

    /// The game with `color` to move, after the pass that some controllers leave out.
    fn game_for(&self, color: Color) -> Result<Game, String> {
        let (mut game, position) = (self.game.clone(), self.game.position());
        if position.turn() != color && !position.is_game_over() {
            game.play(Move::Pass).map_err(|_| format!("illegal move: it is {}'s turn", position.turn()))?;
        }
        Ok(game)
    }

    fn play(&mut self, color: Color, mv: Move) -> Result<(), String> {
        let mut game = self.game_for(color)?;
        // Controllers that come from Go end a game with two passes.
        if !(mv.is_pass() && game.position().is_game_over()) {
            game.play(mv).map_err(|reason| format!("illegal move: {reason}"))?;
        }
        self.undo_to.push(self.game.moves().len());
        self.game = game;
        Ok(())
    }

    fn generate(&mut self, color: Color, is_played: bool) -> Reply {
        let (position, started) = (self.game_for(color)?.position(), Instant::now());
        let clock = self.clocks[color as usize];
        let (mv, _) = self.engine.choose(position, clock, &mut Control::new().stop_when(self.inbox.interruption()));
        if is_played {
            self.play(color, mv)?;
            self.clocks[color as usize] = clock.map(|clock| self.after_move(clock, started.elapsed()));
        }
        Ok(mv.to_string())
    }

    /// Keeps the time for a controller that sends no `time_left`.
    fn after_move(&self, clock: Clock, spent: Duration) -> Clock {
        let left = clock.left.saturating_sub(spent);
        let is_used_up = clock.moves == 1 || clock.moves == 0 && left.is_zero();
        match self.allowance.filter(|allowance| is_used_up && !allowance.period.is_zero()) {
            Some(allowance) => allowance.new_period(),
            None => Clock { left, moves: clock.moves.saturating_sub(1), ..clock },
        }
    }

    fn final_score(&self) -> Option<String> {
        let margin = f64::from(self.game.position().outcome()?.margin(Color::Black)) - self.komi;
        Some(if margin == 0.0 {
            "0".into()
        } else {
            format!("{}+{}", if margin > 0.0 { 'B' } else { 'W' }, margin.abs())
        })
    }

    /// GoGui counts rows from the bottom, and takes only `X`, `O` and `.` for squares.
    fn gogui_board(&self) -> String {
        let symbol = |&square| self.game.position().color_at(square).map_or('.', Color::symbol);
        Square::ALL.rchunks(8).map(|row| String::from_iter(row.iter().map(symbol))).collect::<Vec<_>>().join("\n")
    }

    fn board(&self) -> String {
        let position = self.game.position();
        let mut text = String::from("\n  a b c d e f g h");
        for (number, row) in (1..).zip(Square::ALL.chunks(8)) {
            text += &format!("\n{number}");
            text.extend(row.iter().flat_map(|&square| [' ', position.color_at(square).map_or('-', Color::symbol)]));
        }
        let to_move = || format!("{} ({}) to move", position.turn(), position.turn().symbol());
        text + "\n" + &position.outcome().map_or_else(to_move, |outcome| outcome.to_string())
    }
}

fn rewind(game: &mut Game, length: usize) {
    while game.moves().len() > length {
        game.undo();
    }
}
