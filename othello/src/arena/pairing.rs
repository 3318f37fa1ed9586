//! Who plays which colour from which opening.

use std::collections::HashSet;

use crate::{board::Color, dice::Dice, matches::DealtOpening, rules::Game};

/// One game to be played between a first and a second player, who are numbered 0 and 1.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Pairing {
    opening: Game,
    color: Color,
    seed: u64,
}

impl Pairing {
    /// The two games from one opening: the first player has Black, and then White.
    pub fn both(opening: &Game, seed: u64) -> [Pairing; 2] {
        Color::ALL.map(|color| Pairing { opening: opening.clone(), color, seed })
    }

    /// Endless pairs from [dealt openings](DealtOpening). None comes again until all 2,000 have been played.
    pub fn dealt(seed: u64) -> impl Iterator<Item = [Pairing; 2]> {
        let (mut dice, mut played) = (Dice::new(seed), HashSet::new());
        std::iter::repeat_with(move || dice.seed()).filter_map(move |seed| {
            let mut opening = Game::new();
            DealtOpening::new(seed).moves().iter().try_for_each(|&mv| opening.play(mv).map(drop)).ok()?;
            if played.len() == DealtOpening::COUNT as usize {
                played.clear();
            }
            played.insert(opening.position().canonical()).then(|| Pairing::both(&opening, seed))
        })
    }

    /// The moves that neither player chooses.
    pub const fn opening(&self) -> &Game {
        &self.opening
    }

    /// The first player's colour.
    pub const fn color(&self) -> Color {
        self.color
    }

    /// The seed for a tier, a level or a book in this game.
    pub const fn seed(&self) -> u64 {
        self.seed
    }
}

#[cfg(test)]
mod tests {
    use std::vec::Vec;

    use super::*;
    use crate::rules::Position;

    #[test]
    fn every_opening_is_dealt_before_any_comes_again() {
        let openings =
            Vec::from_iter(Pairing::dealt(1).take(2001).map(|[black, _]| black.opening.position().canonical()));
        assert_eq!(HashSet::<&Position>::from_iter(&openings[..2000]).len(), 2000);
    }
}
