//! Lines of input, read on a thread of their own so that a search can see what is waiting.

use std::{
    collections::VecDeque,
    io::{self, BufRead, BufReader, Read},
    string::String,
    sync::mpsc::{self, Receiver, TryRecvError},
    thread,
    time::{Duration, Instant},
    vec::Vec,
};

use crate::records::MAX_RECORD_BYTES;

/// A script sends `quit`, or ends, long before its searches start. This lets the quick ones finish.
const GRACE: Duration = Duration::from_millis(500);
/// How many lines a search looks through for one that stops it.
const LOOK_AHEAD: usize = 1024;

pub(super) struct Line {
    pub(super) text: String,
    /// Whether it went on past [`MAX_RECORD_BYTES`], so that `text` is only its start.
    pub(super) is_cut: bool,
}

impl Line {
    /// Whether this is the command `name`, with or without a GTP id.
    fn is(&self, name: &str) -> bool {
        let words = self.text.split('#').next().unwrap_or_default().split_whitespace();
        let is_id = |word: &str| word.bytes().all(|byte| byte.is_ascii_digit());
        !self.is_cut && words.take(2).find(|word| !is_id(word)).is_some_and(|word| word.eq_ignore_ascii_case(name))
    }
}

pub(super) struct Inbox {
    lines: Receiver<io::Result<Line>>,
    waiting: VecDeque<io::Result<Line>>,
}

impl Inbox {
    pub(super) fn new(input: impl Read + Send + 'static) -> io::Result<Inbox> {
        let (sender, lines) = mpsc::sync_channel(LOOK_AHEAD);
        let mut input = BufReader::new(input);
        thread::Builder::new().name("othello-input".into()).spawn(move || {
            while let Some(line) = read_line(&mut input).transpose() {
                let is_last = line.as_ref().map_or(true, |line| line.is("quit"));
                if sender.send(line).is_err() || is_last {
                    break;
                }
            }
        })?;
        Ok(Inbox { lines, waiting: VecDeque::new() })
    }

    /// Waits for the next line. `None` after `quit` and at the end of the input.
    pub(super) fn next(&mut self) -> io::Result<Option<Line>> {
        self.waiting.pop_front().or_else(|| self.lines.recv().ok()).transpose()
    }

    /// A condition for one search, which holds once a `ping` is waiting, and soon after the input's end.
    pub(super) fn interruption(&mut self) -> impl FnMut() -> bool {
        let is_ping = |line: &io::Result<Line>| line.as_ref().is_ok_and(|line| line.is("ping"));
        let mut has_ping = self.waiting.iter().any(is_ping);
        let mut ended_at = None;
        move || {
            while ended_at.is_none() && self.waiting.len() < LOOK_AHEAD {
                match self.lines.try_recv() {
                    Ok(line) => {
                        has_ping |= is_ping(&line);
                        self.waiting.push_back(line);
                    }
                    Err(TryRecvError::Disconnected) => ended_at = Some(Instant::now()),
                    Err(TryRecvError::Empty) => break,
                }
            }
            has_ping || ended_at.is_some_and(|ended_at| ended_at.elapsed() >= GRACE)
        }
    }
}

fn read_line(input: &mut impl BufRead) -> io::Result<Option<Line>> {
    let mut bytes = Vec::new();
    if input.by_ref().take(MAX_RECORD_BYTES as u64).read_until(b'\n', &mut bytes)? == 0 {
        return Ok(None);
    }
    let is_cut = !bytes.ends_with(b"\n") && input.skip_until(b'\n')? > 0;
    let text =
        String::from_utf8_lossy(&bytes).replace('\t', " ").replace(|c: char| c.is_control() || c == '\u{feff}', "");
    Ok(Some(Line { text, is_cut }))
}
