//! `othello play`

use std::io::{self, BufRead, Write};

use anyhow::Result;
use othello::{Color, Game, Move, Tier};

#[derive(clap::Args)]
pub struct Arguments {
    /// The opponent: beginner, casual, club, strong or master
    #[arg(long, default_value_t = Tier::Club)]
    tier: Tier,
    /// Your colour: black or white
    #[arg(long, default_value_t = Color::Black)]
    color: Color,
    /// The same seed gives the same replies
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

pub fn run(arguments: Arguments) -> Result<()> {
    let (mut lines, mut out) = (io::stdin().lock().lines(), io::stdout());
    let mut game = Game::new();
    loop {
        let position = game.position();
        if let Some(outcome) = position.outcome() {
            return Ok(writeln!(out, "{position:#}\n{outcome}: {}", game.transcript())?);
        }
        if position.turn() != arguments.color || position.must_pass() {
            let mv = arguments.tier.choose(position, arguments.seed)?;
            game.play(mv)?;
            writeln!(out, "{}: {mv}", position.turn())?;
            continue;
        }
        writeln!(out, "{position:#} to play one of {:?}", position.legal_mask())?;
        let Some(line) = lines.next() else { return Ok(()) };
        if let Err(reason) = line?.trim().parse::<Move>().map_err(anyhow::Error::from).and_then(|mv| Ok(game.play(mv)?))
        {
            writeln!(out, "{reason}")?;
        }
    }
}
