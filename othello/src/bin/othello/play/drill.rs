//! `othello drill`

use std::{io::Write, path::PathBuf};

use anyhow::{Result, anyhow, ensure};
use othello::{Color, Drill, Match, MatchOptions, Player, Response};

use super::{
    board::Board,
    command::Command,
    keyboard::{Keyboard, Typed},
};
use crate::{
    input::{InputOptions, count, random_seed},
    repertoire,
};

#[derive(clap::Args)]
#[command(after_help = "Type each of your moves, or quit. A line with a miss comes again.")]
pub struct Arguments {
    /// Your lines, such as a PGN file with variations
    #[arg(value_name = "FILE")]
    lines: PathBuf,
    /// The side that you play them with
    #[arg(long, alias = "colour")]
    color: Color,
    /// The same seed gives the same order of lines [default: random]
    #[arg(long)]
    seed: Option<u64>,
    #[command(flatten)]
    reading: InputOptions,
}

pub fn run(arguments: Arguments) -> Result<()> {
    let repertoire = repertoire::read(&arguments.reading, &arguments.lines, arguments.color)?;
    let mut drill = repertoire.drill(arguments.seed.unwrap_or_else(random_seed));
    ensure!(drill.lines_left() > 0, "the lines have no move for {}", arguments.color);
    let (board, mut keyboard, mut out) = (Board::for_standard_output(), Keyboard::default(), anstream::stdout());
    let (mut asked, mut missed) = (0, 0);
    while let Some(game) = drill.question() {
        if drill.is_new_line() {
            writeln!(out, "\n{} to go.", count(drill.lines_left() as u64, "line"))?;
        }
        let prompt =
            if game.moves().is_empty() { "Your move".into() } else { format!("Your move after {}", game.transcript()) };
        writeln!(
            out,
            "\n{}\n",
            board.draw(&Match::from_game(game, MatchOptions::new(Player::Person, Player::Person))?)
        )?;
        let Some(response) = ask(&mut keyboard, &prompt, &mut drill)? else { break };
        (asked, missed) = (asked + 1, missed + u64::from(matches!(response, Response::Wrong(_))));
        match response {
            Response::Right => writeln!(out, "Right."),
            Response::OtherLine(mv) => writeln!(out, "You play that too, but this line goes on with {mv}."),
            Response::Wrong(mv) => writeln!(out, "No, your line has {mv}. It will come again."),
        }?;
    }
    Ok(writeln!(out, "You knew {} of {}.", asked - missed, count(asked, "move"))?)
}

/// `None` if the player quits. A slip of the keyboard is no miss.
fn ask(keyboard: &mut Keyboard, prompt: &str, drill: &mut Drill<'_>) -> Result<Option<Response>> {
    while let Typed::Line(line) = keyboard.ask(prompt, None)? {
        let answer = match line.parse() {
            Ok(Command::Quit) => break,
            Ok(Command::Play(mv)) => drill.answer(mv).map_err(Into::into),
            _ => Err(anyhow!("type a square, or quit")),
        };
        match answer {
            Ok(response) => return Ok(Some(response)),
            Err(refusal) => writeln!(anstream::stdout(), "Sorry, {refusal}.")?,
        }
    }
    Ok(None)
}
