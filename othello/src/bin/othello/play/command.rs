//! What a player can type.

use std::{path::PathBuf, str::FromStr};

use anyhow::{Error, Result, anyhow};
use othello::Move;

pub const HELP: &str = "\
In a game, type:
  f5         place a disc on that square
  pass       pass when you are blocked
  undo       take back your last move and the reply (u)
  redo       play it again (r)
  hint       suggest a move, and say why (h)
  review     grade the moves so far, and explain the bad ones
  flip       see the board from the other side (f)
  moves      list the moves so far (m)
  save FILE  save the game, for --resume FILE (s)
  pause      stop the clocks (p)
  resign     give up the game
  new        start another game (n)
  deal       start another game from a newly dealt opening
  help       show this list (?)
  quit       leave; the game is kept (q)";

pub enum Command {
    Play(Move),
    Undo,
    Redo,
    Hint,
    Review,
    Flip,
    Moves,
    Save(Option<PathBuf>),
    Pause,
    Resign,
    New,
    Deal,
    Board,
    Help,
    Quit,
}

impl FromStr for Command {
    type Err = Error;

    fn from_str(line: &str) -> Result<Command> {
        let line = line.trim_start_matches('\u{feff}').trim();
        let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        Ok(match (word.to_lowercase().as_str(), rest.trim()) {
            ("", _) => Command::Board,
            ("undo" | "u", "") => Command::Undo,
            ("redo" | "r", "") => Command::Redo,
            ("hint" | "h", "") => Command::Hint,
            ("review", "") => Command::Review,
            ("flip" | "f", "") => Command::Flip,
            ("moves" | "m", "") => Command::Moves,
            ("save" | "s", "") => Command::Save(None),
            ("save" | "s", file) => Command::Save(Some(typed_path(file))),
            ("pause" | "p", "") => Command::Pause,
            ("resign", "") => Command::Resign,
            ("new" | "n", "") => Command::New,
            ("deal", "") => Command::Deal,
            ("help" | "?", "") => Command::Help,
            ("quit" | "q" | "exit", "") => Command::Quit,
            _ => Command::Play(
                (line.replace(' ', "").parse())
                    .map_err(|_| anyhow!("{line:?} is not a square from a1 to h8 or a command; help lists them"))?,
            ),
        })
    }
}

/// No shell has seen the name, so its quotes and its `~` are still there.
fn typed_path(text: &str) -> PathBuf {
    let unquoted = ['"', '\''].into_iter().find_map(|quote| text.strip_prefix(quote)?.strip_suffix(quote));
    let text = unquoted.unwrap_or(text);
    let in_home = text.strip_prefix("~/").and_then(|rest| Some(std::env::home_dir()?.join(rest)));
    in_home.unwrap_or_else(|| text.into())
}
