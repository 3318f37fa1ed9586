//! `othello perft`

use std::{
    io::{self, Write},
    time::Instant,
};

use anyhow::Result;
use othello::{Kernel, Position};

use crate::terminal::tell;

#[derive(clap::Args)]
pub struct Arguments {
    /// Plies to count; a pass is a ply
    depth: u32,
    /// Count from this position: 64 of X, O and -, then the side to move
    #[arg(long, allow_hyphen_values = true)]
    position: Option<Position>,
    /// Force a kernel: portable, avx2, avx512 or neon [default: the fastest here]
    #[arg(long)]
    kernel: Option<Kernel>,
}

pub fn run(arguments: Arguments) -> Result<()> {
    let kernel = arguments.kernel.unwrap_or_else(Kernel::active);
    let started = Instant::now();
    let count = arguments.position.unwrap_or_default().perft_on(kernel, arguments.depth)?;
    tell(format_args!("{:.3} s on the {kernel} kernel", started.elapsed().as_secs_f64()));
    Ok(writeln!(io::stdout(), "{count}")?)
}
