//! The `othello` command.

mod analyse;
mod book;
mod convert;
mod engine_options;
mod explore;
mod input;
mod limit_options;
mod output;
mod perft;
mod play;
mod protocol;
mod puzzles;
mod repertoire;
mod report;
mod review;
mod solve;
mod terminal;

use std::{io, process::ExitCode};

use clap::{Parser, Subcommand};

/// An Othello engine: play, review, solve and convert.
#[derive(Parser)]
#[command(name = "othello", version)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Play a game in the terminal
    Play(Box<play::Arguments>),
    /// Grade each move of a game, and say where and why it turned
    Review(review::Arguments),
    /// Show where a player loses discs, across their games
    Report(Box<report::Arguments>),
    /// Find positions in which one move is right
    Puzzles(puzzles::Arguments),
    /// Show what was played in a position of many games, and how it turned out
    Explore(Box<explore::Arguments>),
    /// Score every move of a position, live
    #[command(alias = "analyze")]
    Analyse(analyse::Arguments),
    /// Build, deepen, merge or convert an opening book
    Book(book::Arguments),
    /// Find the gaps and the doubtful moves of your opening lines
    Repertoire(Box<repertoire::Arguments>),
    /// Practise your opening lines
    Drill(play::drill::Arguments),
    /// Find the exact score and a best move of each position
    Solve(solve::Arguments),
    /// Count the move sequences of a given length
    Perft(perft::Arguments),
    /// Write games or positions in another format
    Convert(convert::Arguments),
    /// Be the engine of a program that speaks the NBoard protocol
    Nboard(protocol::Arguments),
    /// Be the engine of a program that speaks GTP
    Gtp(protocol::Arguments),
}

fn main() -> ExitCode {
    let command = Arguments::parse_from(std::env::args_os().map(solve::shield_position)).command;
    let outcome = engine_options::check_forced_kernel().and_then(|()| match command {
        Command::Play(arguments) => play::run(*arguments),
        Command::Review(arguments) => review::run(arguments),
        Command::Report(arguments) => report::run(*arguments),
        Command::Puzzles(arguments) => puzzles::run(arguments),
        Command::Explore(arguments) => explore::run(*arguments),
        Command::Analyse(arguments) => analyse::run(arguments),
        Command::Repertoire(arguments) => repertoire::run(*arguments),
        Command::Drill(arguments) => play::drill::run(arguments),
        Command::Book(arguments) => book::run(arguments),
        Command::Convert(arguments) => convert::run(arguments),
        Command::Nboard(arguments) => protocol::run_nboard(arguments),
        Command::Gtp(arguments) => protocol::run_gtp(arguments),
        Command::Solve(arguments) => solve::run(arguments),
        Command::Perft(arguments) => perft::run(arguments),
    });
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if reader_has_left(&error) => ExitCode::SUCCESS,
        Err(error) => {
            terminal::tell(format_args!("error: {error:#}"));
            ExitCode::FAILURE
        }
    }
}

/// As with `othello solve FILE | head -1`.
fn reader_has_left(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
