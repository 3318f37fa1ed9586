//! Plays games between two players.

use anyhow::{Context, Result};
use othello::{Color, Game};

use crate::player::Player;

/// Plays `opening` once with each colour, and gives the first player's margins.
pub fn play_pair(players: &mut [Player; 2], opening: &Game, seed: u64) -> Result<[i32; 2]> {
    Ok([play(players, Color::Black, opening.clone(), seed)?, play(players, Color::White, opening.clone(), seed)?])
}

fn play(players: &mut [Player; 2], first_players_color: Color, mut game: Game, seed: u64) -> Result<i32> {
    let [first, second] = players.each_ref().map(Player::time_a_game);
    players[0].start_game(second);
    players[1].start_game(first);
    loop {
        let position = game.position();
        if let Some(outcome) = position.outcome() {
            return Ok(outcome.margin(first_players_color));
        }
        let mover = usize::from(position.turn() != first_players_color);
        let mv = match position.legal_moves().collect::<Vec<_>>()[..] {
            [forced] => forced,
            _ => players[mover].choose(position, seed)?,
        };
        game.play(mv).with_context(|| format!("player {} answered {mv} after {}", mover + 1, game.transcript()))?;
    }
}
