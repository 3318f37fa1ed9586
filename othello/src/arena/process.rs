//! Another program, as lines in and lines out. Nothing that it does can hang this one, fill its memory or outlive it.

use std::{
    format,
    io::{self, BufRead, BufReader, ErrorKind, Read, Write},
    process::{Child, ChildStdin, Command, Stdio},
    string::String,
    sync::{
        Arc, Mutex, PoisonError,
        mpsc::{self, Receiver, RecvTimeoutError},
    },
    thread,
    time::Duration,
    vec::Vec,
};

const POLL: Duration = Duration::from_millis(10);
const LONGEST_LINE: usize = 1 << 16;
/// The lines that may wait to be read. A program that writes more is held up.
const WAITING_LINES: usize = 64;
/// How many polls a program that has closed its output gets to exit and to finish its last message.
const POLLS_TO_EXIT: u32 = 50;

#[derive(Debug)]
pub(super) struct Process {
    child: Child,
    input: ChildStdin,
    lines: Receiver<String>,
    /// The last line of its standard error. The thread that reads those holds the other reference until they end.
    complaint: Arc<Mutex<String>>,
}

/// Each line, in pieces if it is too long.
fn lines(stream: impl Read) -> impl Iterator<Item = String> {
    let mut stream = BufReader::new(stream);
    std::iter::from_fn(move || {
        let mut line = Vec::new();
        let length = stream.by_ref().take(LONGEST_LINE as u64).read_until(b'\n', &mut line).ok()?;
        (length > 0).then(|| String::from_utf8_lossy(&line).into_owned())
    })
}

/// Another program's text, short and without control characters.
pub(super) fn quoted(line: &str) -> String {
    format!("{:?}", String::from_iter(line.trim().chars().take(200)))
}

impl Process {
    pub(super) fn start(mut command: Command) -> io::Result<Process> {
        // A group of its own, so that what a script starts can be stopped with it.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?;
        let pipes = child.stdin.take().zip(child.stdout.take()).zip(child.stderr.take());
        let ((input, output), errors) = pipes.ok_or(ErrorKind::BrokenPipe)?;
        let (sender, receiver) = mpsc::sync_channel(WAITING_LINES);
        let process = Process { child, input, lines: receiver, complaint: Arc::default() };
        let complaint = process.complaint.clone();
        thread::Builder::new().spawn(move || lines(output).try_for_each(|line| sender.send(line)))?;
        thread::Builder::new().spawn(move || {
            for line in lines(errors).filter(|line| !line.trim().is_empty()) {
                *complaint.lock().unwrap_or_else(PoisonError::into_inner) = line;
            }
        })?;
        Ok(process)
    }

    pub(super) fn send(&mut self, text: &str) -> io::Result<()> {
        self.input.write_all(format!("{text}\n").as_bytes()).map_err(|_| self.has_quit())
    }

    /// The next line, if one comes in a moment.
    pub(super) fn poll(&mut self) -> io::Result<Option<String>> {
        match self.lines.recv_timeout(POLL) {
            Ok(line) if line.len() >= LONGEST_LINE => {
                Err(self.fault(ErrorKind::InvalidData, &format!("wrote a line of over {LONGEST_LINE} bytes")))
            }
            Err(RecvTimeoutError::Disconnected) => Err(self.has_quit()),
            line => Ok(line.ok()),
        }
    }

    /// An error that says what the program did, and what it last wrote to standard error.
    pub(super) fn fault(&self, kind: ErrorKind, what: &str) -> io::Error {
        match self.complaint.lock().unwrap_or_else(PoisonError::into_inner).as_str() {
            "" => io::Error::new(kind, format!("the program {what}")),
            line => io::Error::new(kind, format!("the program {what}; its standard error ends {}", quoted(line))),
        }
    }

    fn has_quit(&mut self) -> io::Error {
        let mut status = None;
        for _ in 0..POLLS_TO_EXIT {
            status = self.child.try_wait().ok().flatten();
            if status.is_some() && Arc::strong_count(&self.complaint) == 1 {
                break;
            }
            thread::sleep(POLL);
        }
        self.fault(ErrorKind::UnexpectedEof, &status.map_or("has quit".into(), |status| format!("has quit ({status})")))
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        #[cfg(unix)]
        {
            use rustix::process::{Pid, Signal, kill_process_group};
            _ = kill_process_group(Pid::from_child(&self.child), Signal::KILL);
        }
        self.child.kill().and_then(|()| self.child.wait()).ok();
    }
}
