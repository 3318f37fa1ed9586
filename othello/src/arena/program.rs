//! Drives another engine over the NBoard protocol.

use std::{
    ffi::OsStr,
    format, io,
    path::Path,
    process::Command,
    string::String,
    time::{Duration, Instant},
};

use super::process::{Process, quoted};
use crate::rules::{Move, Position};

/// A running program that speaks the NBoard protocol. It is stopped when this is dropped, and on Unix so is all that
/// it has started.
///
/// Each call waits for the program until its `should_stop` returns true, and then fails with the kind `Interrupted`.
/// It fails with `TimedOut` if an answer takes longer than the timeout.
#[derive(Debug)]
pub struct NBoardProgram {
    process: Process,
    timeout: Duration,
}

impl NBoardProgram {
    /// Starts a program, and sets its depth. One that is given with a folder runs in that folder,
    /// where engines keep their data.
    ///
    /// # Errors
    /// If it cannot be started, or quits.
    pub fn start(
        program: impl AsRef<Path>,
        arguments: impl IntoIterator<Item: AsRef<OsStr>>,
        depth: u32,
        timeout: Duration,
        should_stop: impl FnMut() -> bool,
    ) -> io::Result<NBoardProgram> {
        let program = program.as_ref();
        let folder = program.parent().filter(|folder| *folder != "");
        let mut command = Command::new(if folder.is_some() { std::path::absolute(program)? } else { program.into() });
        command.args(arguments).current_dir(folder.unwrap_or(Path::new(".")));
        let mut started = NBoardProgram { process: Process::start(command)?, timeout };
        started.ask(&format!("nboard 2\nset depth {depth}\nping 1"), "pong", should_stop)?;
        Ok(started)
    }

    /// Sets the position, and waits until the program has taken it.
    ///
    /// # Errors
    /// If the program has quit.
    pub fn set_position(&mut self, position: Position, should_stop: impl FnMut() -> bool) -> io::Result<()> {
        let board = format!("{position}").replace('X', "*");
        let game = format!("(;GM[Othello]PC[]PB[b]PW[w]RE[?]TI[0]TY[8]BO[8 {board}];)");
        self.ask(&format!("set game {game}\nping 1"), "pong", should_stop).map(drop)
    }

    /// The program's move in the position last set.
    ///
    /// # Errors
    /// If the program has quit, or its answer names no move.
    pub fn go(&mut self, should_stop: impl FnMut() -> bool) -> io::Result<Move> {
        let answer = self.ask("go", "=== ", should_stop)?;
        let unreadable = |_| self.process.fault(io::ErrorKind::InvalidData, &format!("answered {}", quoted(&answer)));
        answer.split(['/', ' ']).next().unwrap_or_default().parse().map_err(unreadable)
    }

    /// Sends commands, and gives the rest of the next line that starts with `prefix`.
    fn ask(&mut self, commands: &str, prefix: &str, mut should_stop: impl FnMut() -> bool) -> io::Result<String> {
        self.process.send(commands)?;
        let (asked, mut last_line) = (Instant::now(), None);
        while !should_stop() {
            if asked.elapsed() > self.timeout {
                let said = last_line.as_deref().map_or("nothing".into(), quoted);
                let what = format!("gave no answer within the timeout of {:?}, and last said {said}", self.timeout);
                return Err(self.process.fault(io::ErrorKind::TimedOut, &what));
            }
            let Some(line) = self.process.poll()? else { continue };
            if let Some(rest) = line.trim().strip_prefix(prefix) {
                return Ok(rest.into());
            }
            last_line = Some(line);
        }
        Err(io::ErrorKind::Interrupted.into())
    }
}
