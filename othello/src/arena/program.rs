//! Drives another engine over the NBoard protocol.

use std::{
    ffi::OsStr,
    format,
    io::{self, BufRead, BufReader, Write},
    path::Path,
    process::{Child, ChildStdin, Command, Stdio},
    string::String,
    sync::mpsc::{self, Receiver, RecvTimeoutError},
    thread,
    time::Duration,
};

use crate::rules::{Move, Position};

const POLL: Duration = Duration::from_millis(10);

/// A running program that speaks the NBoard protocol. It is stopped when this is dropped.
///
/// Each call waits for the program until its `should_stop` returns true, and then fails with the kind `Interrupted`.
#[derive(Debug)]
pub struct NBoardProgram {
    process: Child,
    input: ChildStdin,
    lines: Receiver<String>,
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
        should_stop: impl FnMut() -> bool,
    ) -> io::Result<NBoardProgram> {
        let program = program.as_ref();
        let folder = program.parent().filter(|folder| *folder != "");
        let mut command = Command::new(if folder.is_some() { std::path::absolute(program)? } else { program.into() });
        command.args(arguments).current_dir(folder.unwrap_or(Path::new(".")));
        let mut process = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?;
        let (input, output) = process.stdin.take().zip(process.stdout.take()).ok_or(io::ErrorKind::BrokenPipe)?;
        let (sender, lines) = mpsc::channel();
        let mut started = NBoardProgram { process, input, lines };
        thread::Builder::new().spawn(move || {
            let mut lines = BufReader::new(output).split(b'\n').map_while(Result::ok);
            lines.try_for_each(|line| sender.send(String::from_utf8_lossy(&line).into_owned()))
        })?;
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
        let unreadable = |_| io::Error::new(io::ErrorKind::InvalidData, format!("the program answered {answer:?}"));
        answer.split(['/', ' ']).next().unwrap_or_default().parse().map_err(unreadable)
    }

    /// Sends commands, and gives the rest of the next line that starts with `prefix`.
    fn ask(&mut self, commands: &str, prefix: &str, mut should_stop: impl FnMut() -> bool) -> io::Result<String> {
        let has_quit = || io::Error::new(io::ErrorKind::UnexpectedEof, "the program has quit");
        self.input.write_all(format!("{commands}\n").as_bytes()).map_err(|_| has_quit())?;
        while !should_stop() {
            let line = match self.lines.recv_timeout(POLL) {
                Err(RecvTimeoutError::Disconnected) => return Err(has_quit()),
                line => line.unwrap_or_default(),
            };
            if let Some(rest) = line.trim().strip_prefix(prefix) {
                return Ok(rest.into());
            }
        }
        Err(io::ErrorKind::Interrupted.into())
    }
}

impl Drop for NBoardProgram {
    fn drop(&mut self) {
        self.process.kill().and_then(|()| self.process.wait()).ok();
    }
}
