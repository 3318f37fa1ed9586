//! Drives another engine over the NBoard protocol.

use std::{
    io::{BufRead, BufReader, Lines, Write},
    path::Path,
    process::{Child, ChildStdin, ChildStdout, Command, Stdio},
};

use anyhow::{Context, Result};
use othello::{Move, Position};

/// A running engine. It is stopped when this is dropped.
pub struct Engine {
    process: Child,
    input: ChildStdin,
    output: Lines<BufReader<ChildStdout>>,
}

impl Engine {
    /// Starts `command`, a program and its arguments, in the program's own folder, where engines keep their data.
    pub fn start(command: &str, depth: u32) -> Result<Engine> {
        let mut words = command.split_whitespace();
        let program = words.next().context("the engine's command is empty")?;
        let path = Path::new(program).canonicalize().with_context(|| format!("cannot find {program}"))?;
        let mut process = Command::new(&path)
            .args(words)
            .current_dir(path.parent().unwrap_or(&path))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .with_context(|| format!("cannot start {program}"))?;
        let (input, output) = process.stdin.take().zip(process.stdout.take()).context("the engine has no pipes")?;
        let mut engine = Engine { process, input, output: BufReader::new(output).lines() };
        engine.send_and_wait(&format!("nboard 2\nset depth {depth}"))?;
        Ok(engine)
    }

    /// Sets the position, and waits until the engine has taken it.
    pub fn set_position(&mut self, position: Position) -> Result<()> {
        let board = position.to_string().replace('X', "*");
        self.send_and_wait(&format!("set game (;GM[Othello]PC[]PB[b]PW[w]RE[?]TI[0]TY[8]BO[8 {board}];)"))
    }

    /// The engine's move in the position last set.
    pub fn go(&mut self) -> Result<Move> {
        self.input.write_all(b"go\n")?;
        let answer = self.read_until("=== ")?;
        let name = answer.split(['/', ' ']).next().unwrap_or_default();
        name.parse().with_context(|| format!("the engine answered {answer:?}"))
    }

    fn send_and_wait(&mut self, commands: &str) -> Result<()> {
        self.input.write_all(format!("{commands}\nping 1\n").as_bytes())?;
        self.read_until("pong").map(drop)
    }

    /// The rest of the next line that starts with `prefix`.
    fn read_until(&mut self, prefix: &str) -> Result<String> {
        loop {
            let line = self.output.next().context("the engine has quit")??;
            if let Some(rest) = line.trim().strip_prefix(prefix) {
                return Ok(rest.to_owned());
            }
        }
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
