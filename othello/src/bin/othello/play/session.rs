//! The loop of showing, asking and doing.

use std::{
    fmt::Display,
    io::Write,
    path::PathBuf,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, ensure};
use othello::{Daily, Date, DealtOpening, Events, Game, Level, Match, Opponent, Request, Thinking, Verdict};

use super::{
    board::Board,
    coach,
    command::{Command, HELP},
    keyboard::{Keyboard, Typed},
    store::{self, Keeping, Store},
    words,
};
use crate::terminal::tell;

const LONG_SEARCH: Duration = Duration::from_secs(1);

pub struct Session {
    game: Match,
    store: Store,
    keeping: Keeping,
    /// Where a bare `save` goes.
    file: Option<PathBuf>,
    /// What a new game begins with.
    start: Game,
    board: Board,
    keyboard: Keyboard,
    /// The moment that the match's times count from.
    began: Instant,
    /// This sitting's games before the present one, for advice on the next level.
    results: Vec<(Opponent, Verdict)>,
    is_board_stale: bool,
    /// Until the player moves, the game kept earlier is left alone.
    has_played: bool,
    /// Whether the last try at keeping the game failed, so that a run of failures is told once.
    is_unkept: bool,
}

impl Session {
    pub fn new(game: Match, store: Store, keeping: Keeping, file: Option<PathBuf>, start: Game) -> Session {
        let board = Board::for_standard_output();
        Session {
            game,
            store,
            keeping,
            file,
            start,
            board,
            keyboard: Keyboard::default(),
            began: Instant::now(),
            results: Vec::new(),
            is_board_stale: true,
            has_played: false,
            is_unkept: false,
        }
    }

    pub fn run(mut self) -> Result<()> {
        self.welcome()?;
        say("Type a square such as f5, or help.")?;
        self.game.resume(self.began.elapsed());
        loop {
            while let Some(request) = self.game.request() {
                self.let_computer_move(request)?;
            }
            if std::mem::take(&mut self.is_board_stale) {
                self.show_board()?;
            }
            let is_running = self.game.outcome().is_none() && !self.game.is_paused();
            let time_left = self.game.time_left(self.game.position().turn()).filter(|_| is_running);
            let command = match self.keyboard.ask(&words::prompt(&self.game), time_left)? {
                Typed::Line(line) => line.parse(),
                Typed::Nothing => Ok(Command::Board),
                Typed::End => Ok(Command::Quit),
            };
            let is_in_time = self.tick()?;
            match command {
                Ok(Command::Quit) => return self.say_goodbye(),
                Ok(Command::Play(_)) if !is_in_time => {}
                command => command.and_then(|command| self.obey(command)).or_else(|refusal| say_refusal(&refusal))?,
            }
        }
    }

    /// Runs the clocks up to now. False if that has ended the game.
    fn tick(&mut self) -> Result<bool> {
        let is_in_time = self.game.tick(self.began.elapsed())?.is_empty();
        if !is_in_time {
            self.changed();
        }
        Ok(is_in_time)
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
            Command::Hint => say(coach::hint(&self.game)?)?,
            Command::Review => say(coach::review(&self.game)?)?,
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
            Command::Pause => {
                self.game.pause(self.began.elapsed())?;
                self.changed();
            }
            Command::Resign => {
                let events = self.game.resign(self.game.person().unwrap_or(self.game.position().turn()))?;
                self.has_played = true;
                self.tell(&events)?;
            }
            Command::New if self.keeping == Keeping::Daily => {
                self.start_again(Daily::new(Date::today()?).start(self.game.passes()))?;
            }
            Command::New => self.start_again(self.rematch()?)?,
            Command::Deal => {
                ensure!(self.game.daily().is_none(), "the daily game has no dealt opening");
                let next = self.game.rematch();
                self.start_again(Match::with_options(next.options().dealt_opening(DealtOpening::new(next.seed()))))?;
            }
            Command::Board => {
                if self.game.is_paused() {
                    self.game.resume(self.began.elapsed());
                }
                self.is_board_stale = true;
            }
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

    fn rematch(&self) -> Result<Match> {
        let next = self.game.rematch();
        let is_usual = self.start == Game::new() || next.dealt_opening().is_some();
        Ok(if is_usual { next } else { Match::from_game(self.start.clone(), next.options())? })
    }

    fn start_again(&mut self, game: Match) -> Result<()> {
        self.results.extend(self.result_against_level());
        self.game = game;
        self.game.resume(self.began.elapsed());
        (self.file, self.has_played, self.is_board_stale) = (None, false, true);
        self.welcome()
    }

    fn let_computer_move(&mut self, request: Request) -> Result<()> {
        let thinking = Thinking::start(request).context("cannot start the computer's thinking")?;
        if thinking.wait_timeout(LONG_SEARCH).is_none() {
            say(format_args!("{} is thinking...", request.opponent()))?;
        }
        let answer = thinking.wait()?;
        if !self.tick()? {
            return Ok(());
        }
        let events = self.game.accept(answer)?;
        self.tell(&events)
    }

    fn tell(&mut self, events: &Events) -> Result<()> {
        // The streak comes before the game is kept as finished, so that a crash between them loses no win.
        let streak_news =
            self.record_result().unwrap_or_else(|error| Some(format!("The streak is unchanged: {error:#}")));
        self.changed();
        words::events(&self.game, events).try_for_each(say)?;
        if let Some(news) = streak_news {
            self.show_board()?;
            self.is_board_stale = false;
            say(news)?;
        }
        Ok(())
    }

    fn record_result(&self) -> Result<Option<String>> {
        let Some(result) = self.game.daily_result().filter(|_| self.keeping == Keeping::Daily) else { return Ok(None) };
        let (streak, change) = self.store.change_streak(|streak| streak.record(result))?;
        Ok(Some(format!("{} {}", words::streak_change(change), words::streak(&streak, Date::today()?))))
    }

    /// Keeps the game. Play goes on if that fails.
    fn changed(&mut self) {
        self.is_board_stale = true;
        let kept = if self.has_played { self.store.keep_game(&self.game) } else { Ok(()) };
        if let (Err(error), false) = (&kept, self.is_unkept) {
            tell(format_args!("warning: the game is not being kept: {error:#}"));
        }
        self.is_unkept = kept.is_err();
    }

    fn show_board(&self) -> Result<()> {
        say(format_args!("\n{}\n", self.board.draw(&self.game)))?;
        self.game.outcome().map_or(Ok(()), |outcome| say(words::result(&self.game, outcome)))?;
        let Some(latest) = self.result_against_level() else { return Ok(()) };
        let level = Level::suggest(self.results.iter().copied().chain([latest]));
        say(format_args!("For an even game, try --level {}.", level.number()))
    }

    /// A game with a handicap says little about which level suits the player.
    fn result_against_level(&self) -> Option<(Opponent, Verdict)> {
        let opponent = self.game.computer(!self.game.person()?)?;
        let counts = matches!(opponent, Opponent::Level(_)) && self.game.handicap().is_none();
        self.game.verdict().filter(|_| counts).map(|verdict| (opponent, verdict))
    }

    fn say_goodbye(&mut self) -> Result<()> {
        if self.game.time_control().is_some() {
            self.game.pause(self.began.elapsed())?;
            self.changed();
        }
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
