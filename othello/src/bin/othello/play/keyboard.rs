//! The lines that the player types.

use std::{
    io::{self, BufRead, IsTerminal, Write},
    sync::mpsc::{self, Receiver},
    thread,
    time::Duration,
};

use anyhow::Result;

use crate::terminal::printable;

pub enum Typed {
    Line(String),
    /// The wait is over, and no line is complete.
    Nothing,
    End,
}

#[derive(Default)]
pub struct Keyboard {
    /// A read that outlasted its wait. The next question takes its line.
    unfinished: Option<Receiver<io::Result<Vec<u8>>>>,
}

impl Keyboard {
    pub fn ask(&mut self, prompt: &str, longest_wait: Option<Duration>) -> Result<Typed> {
        write!(io::stdout(), "{prompt}: ")?;
        io::stdout().flush()?;
        let reading = self.unfinished.take().map_or_else(start_reading, Ok)?;
        let Ok(bytes) = reading.recv_timeout(longest_wait.unwrap_or(Duration::MAX)) else {
            self.unfinished = Some(reading);
            writeln!(io::stdout())?;
            return Ok(Typed::Nothing);
        };
        let line = String::from_utf8_lossy(&bytes?).into_owned();
        // Where no terminal shows what was typed, this does.
        if line.is_empty() || !io::stdin().is_terminal() || !io::stdout().is_terminal() {
            writeln!(io::stdout(), "{}", printable(line.trim()))?;
        }
        Ok(if line.is_empty() { Typed::End } else { Typed::Line(line) })
    }
}

fn start_reading() -> io::Result<Receiver<io::Result<Vec<u8>>>> {
    let (sender, receiver) = mpsc::channel();
    thread::Builder::new().spawn(move || {
        let mut bytes = Vec::new();
        sender.send(io::stdin().lock().read_until(b'\n', &mut bytes).map(|_| bytes))
    })?;
    Ok(receiver)
}
