//! Plays games between two players.

use std::slice;

use anyhow::{Result, anyhow};
use othello::arena::{self, Pairing};

use crate::player::Player;

/// Plays both games of a pair, one after the other since a player has one clock and one table, and gives the first player's margins.
pub fn play_pair(players: &mut [Player; 2], [black, white]: &[Pairing; 2]) -> Result<[i32; 2]> {
    Ok([play(players, black)?, play(players, white)?])
}

fn play(players: &mut [Player; 2], pairing: &Pairing) -> Result<i32> {
    let [first, second] = players.each_ref().map(Player::time_a_game);
    players[0].start_game(second);
    players[1].start_game(first);
    let played = arena::play(slice::from_ref(pairing), |player, turns| {
        turns.iter().map(|turn| players[player].choose(turn.position, turn.seed)).collect()
    });
    Ok(played.map_err(|error| anyhow!("{error}"))?[0].margin())
}

#[cfg(test)]
mod tests {
    use othello::Game;

    use super::*;

    #[test]
    fn earlier_games_do_not_change_a_later_one() {
        let mut players = ["search:nodes=2000", "search:nodes=500"].map(|player| Player::new(player).unwrap());
        let pair = Pairing::both(&Game::new(), 0);
        let margins = [(); 3].map(|()| play_pair(&mut players, &pair).unwrap());
        assert_eq!(margins, [margins[0]; 3]);
    }
}
