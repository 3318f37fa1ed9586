//! Where matches and benchmarks start from.

use std::{fs, path::Path};

use anyhow::{Context, Result};
use othello::{Color, Game, Limits, Position, Searcher, SearcherOptions};
use rand::{
    SeedableRng,
    rngs::Xoshiro256PlusPlus,
    seq::{IteratorRandom, SliceRandom},
};

/// The transcripts in a file, one to a line, shuffled by `seed`.
pub fn from_file(path: &Path, seed: u64) -> Result<Vec<Game>> {
    let text = fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))?;
    let lines = (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty());
    let read =
        |(number, line): (usize, &str)| line.parse().with_context(|| format!("{}, line {number}", path.display()));
    let mut games: Vec<Game> = lines.map(read).collect::<Result<_>>()?;
    games.shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(seed));
    Ok(games)
}

/// Endless openings of eight random moves that a short search finds about level.
pub fn balanced(seed: u64) -> impl Iterator<Item = Game> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut searcher = Searcher::with_options(SearcherOptions::new().hash_mb(1)).unwrap_or_default();
    let random_opening = move || {
        let mut game = Game::new();
        for _ in 0..8 {
            game.play(game.position().legal_moves().choose(&mut rng)?).ok()?;
        }
        Some(game)
    };
    let is_level =
        move |game: &Game| searcher.search(game.position(), Limits::new().depth(6)).score().discs().abs() <= 3.0;
    std::iter::repeat_with(random_opening).flatten().filter(is_level)
}

/// Endless positions with `empties` empty squares, from balanced openings played on by a short search.
pub fn positions(empties: u32, seed: u64) -> impl Iterator<Item = Position> {
    let mut searcher = Searcher::with_options(SearcherOptions::new().hash_mb(1)).unwrap_or_default();
    balanced(seed).filter_map(move |game| {
        let mut position = game.position();
        while position.empty_mask().count() > empties {
            position = position.play(searcher.search(position, Limits::new().depth(4)).best_move()?).ok()?;
        }
        Some(position)
    })
}

/// Endless positions with `empties` empty squares, from games of a short search against random moves, in which
/// it leads by at least `lead` discs.
pub fn one_sided(empties: u32, lead: f32, seed: u64) -> impl Iterator<Item = Position> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut searcher = Searcher::with_options(SearcherOptions::new().hash_mb(1)).unwrap_or_default();
    let play = move |random_side| {
        let mut position = Position::START;
        while position.empty_mask().count() > empties {
            let mv = match position.turn() == random_side {
                true => position.legal_moves().choose(&mut rng),
                false => searcher.search(position, Limits::new().depth(4)).best_move(),
            };
            position = position.play(mv?).ok()?;
        }
        (searcher.search(position, Limits::new().depth(6)).score().discs().abs() >= lead).then_some(position)
    };
    Color::ALL.into_iter().cycle().filter_map(play)
}
