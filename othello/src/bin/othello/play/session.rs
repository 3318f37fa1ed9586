//! The loop of showing, asking and doing.

use std::{
    fmt::Display,
    io::{self, BufRead, IsTerminal, Write},
    path::PathBuf,
    time::Duration,
};

use anyhow::{Context, Result};
use othello::{Daily, Date, Events, Match, Request, Thinking};

use super::{
    board::Board,
    command::{Command, HELP},
    store::{self, Store},
    words,
};
use crate::{input::printable, terminal::tell};

const LONG_SEARCH: Duration = Duration::from_secs(1);

/// How the game is kept after each move.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Keeping {
    /// For `--resume`.
    LastGame,
    /// For `--daily`, with its result going to the streak.
    Daily,
}

pub struct Session {
    game: Match,
    store: Store,
    keeping: Keeping,
    /// Where a bare `save` goes.
    file: Option<PathBuf>,
    board: Board,
    is_board_stale: bool,
    /// Until the player moves, the game kept earlier is left alone.
    has_played: bool,
    /// Whether the last try at keeping the game failed, so that a run of failures is told once.
    is_unkept: bool,
}

impl Session {
    pub fn new(game: Match, store: Store, keeping: Keeping, file: Option<PathBuf>) -> Session {
        let board = Board::for_standard_output();
        Session { game, store, keeping, file, board, is_board_stale: true, has_played: false, is_unkept: false }
    }

    pub fn run(mut self) -> Result<()> {
        self.welcome()?;
        say("Type a square such as f5, or help.")?;
        loop {
            while let Some(request) = self.game.request() {
                self.let_computer_move(request)?;
            }
            if std::mem::take(&mut self.is_board_stale) {
                self.show_board()?;
            }
            match ask(&words::prompt(&self.game))?.map_or(Ok(Command::Quit), |line| line.parse()) {
                Ok(Command::Quit) => return self.say_goodbye(),
                command => command.and_then(|command| self.obey(command)).or_else(|refusal| say_refusal(&refusal))?,
            }
        }
    }

    fn obey(&mut self, command: Command) -> Result<()> {
        match command {
            Command::Play(mv) => {
                let events = self.game.play(mv)?;
                self.has_played = true;
                self.tell(&events)?;
            }
            Command::Undo => {
                self.game.take_back()?;
                self.has_played = true;
                self.changed();
            }
            Command::Redo => {
                let events = self.game.redo()?;
                self.has_played = true;
                self.tell(&events)?;
            }
            Command::Hint => say(format_args!("Hint: {}", self.game.hint()?))?,
            Command::Flip => {
                self.board.flip();
                self.is_board_stale = true;
            }
            Command::Moves => say(words::moves(&self.game))?,
            Command::Save(file) => {
                let file = file.or(self.file.clone()).context("name a file, as in: save game.txt")?;
                store::save(&self.game, &file)?;
                say(format_args!("Saved to {}.", file.display()))?;
                self.file = Some(file);
            }
            Command::New => self.start_again()?,
            Command::Board => self.is_board_stale = true,
            Command::Help => say(HELP)?,
            Command::Quit => {}
        }
        Ok(())
    }

    fn welcome(&self) -> Result<()> {
        say(words::welcome(&self.game))?;
        match (self.keeping, self.game.daily()) {
            (Keeping::Daily, Some(daily)) => {
                let today = Date::today()?;
                if daily.date() != today {
                    say("It still counts for that day. Type new for today's game.")?;
                }
                say(words::streak(&self.store.streak()?, today))
            }
            (Keeping::LastGame, Some(_)) => say("This is practice: only a plain --daily counts for the streak."),
            (_, None) => Ok(()),
        }
    }

    fn start_again(&mut self) -> Result<()> {
        self.game = match self.keeping {
            Keeping::Daily => Daily::new(Date::today()?).start(self.game.passes()),
            Keeping::LastGame => self.game.rematch(),
        };
        (self.file, self.has_played, self.is_board_stale) = (None, false, true);
        self.welcome()
    }

    fn let_computer_move(&mut self, request: Request) -> Result<()> {
        let thinking = Thinking::start(request).context("cannot start the computer's thinking")?;
        if thinking.wait_timeout(LONG_SEARCH).is_none() {
            say(format_args!("{} is thinking...", request.tier()))?;
        }
        let events = self.game.accept(thinking.wait()?)?;
        self.tell(&events)
    }

    fn tell(&mut self, events: &Events) -> Result<()> {
        // The streak comes before the game is kept as finished, so that a crash between them loses no win.
        let streak_news =
            self.record_result().unwrap_or_else(|error| Some(format!("The streak is unchanged: {error:#}")));
        self.changed();
        say(words::events(&self.game, events))?;
        if let Some(news) = streak_news {
            self.show_board()?;
            self.is_board_stale = false;
            say(news)?;
        }
        Ok(())
    }

    fn record_result(&self) -> Result<Option<String>> {
        let Some(result) = self.game.daily_result().filter(|_| self.keeping == Keeping::Daily) else { return Ok(None) };
        let mut streak = self.store.streak()?;
        let change = streak.record(result);
        self.store.keep_streak(&streak)?;
        Ok(Some(format!("{} {}", words::streak_change(change), words::streak(&streak, Date::today()?))))
    }

    /// Keeps the game. Play goes on if that fails.
    fn changed(&mut self) {
        self.is_board_stale = true;
        let kept = match self.keeping {
            _ if !self.has_played => Ok(()),
            Keeping::LastGame => self.store.keep_last_game(&self.game),
            Keeping::Daily => self.store.keep_daily_game(&self.game),
        };
        if let (Err(error), false) = (&kept, self.is_unkept) {
            tell(format_args!("warning: the game is not being kept: {error:#}"));
        }
        self.is_unkept = kept.is_err();
    }

    fn show_board(&self) -> Result<()> {
        say(format_args!("\n{}\n", self.board.draw(&self.game)))?;
        self.game.outcome().map_or(Ok(()), |outcome| say(words::result(&self.game, outcome)))
    }

    fn say_goodbye(&self) -> Result<()> {
        if !self.has_played || self.is_unkept || self.game.outcome().is_some() {
            return Ok(());
        }
        let flag = if self.keeping == Keeping::Daily { "--daily" } else { "--resume" };
        say(format_args!("The game is kept. Carry on with: othello play {flag}"))
    }
}

fn say(text: impl Display) -> Result<()> {
    Ok(writeln!(anstream::stdout(), "{text}")?)
}

fn say_refusal(refusal: &anyhow::Error) -> Result<()> {
    say(format_args!("Sorry, {refusal:#}."))
}

/// The next line, or `None` at the end of the input.
fn ask(prompt: &str) -> Result<Option<String>> {
    write!(io::stdout(), "{prompt}: ")?;
    io::stdout().flush()?;
    let mut bytes = Vec::new();
    let is_end = io::stdin().lock().read_until(b'\n', &mut bytes)? == 0;
    let line = String::from_utf8_lossy(&bytes).into_owned();
    // Where no terminal shows what was typed, this does.
    if is_end || !io::stdin().is_terminal() || !io::stdout().is_terminal() {
        say(printable(line.trim()))?;
    }
    Ok((!is_end).then_some(line))
}
