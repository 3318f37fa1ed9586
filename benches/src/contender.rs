//! Our searcher, set up from a line such as `depth=8,aspiration_reach=64`.

use std::{str::FromStr, time::Duration};

use anyhow::{Context, Result};
use othello::{Book, Limits, Position, SearchResult, Searcher, SearcherOptions};

use crate::tuning::Tuning;

/// A game clock.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Clock {
    /// The same time for each game.
    Fixed(Duration),
    /// The mean time that the opponent has taken for a game so far.
    Opponents,
}

/// A searcher with its limits.
pub struct Contender {
    searcher: Searcher,
    tuning: Tuning,
    /// The limits on each search.
    pub limits: Limits,
    /// Only matches use it.
    pub clock: Option<Clock>,
    /// The book that it plays from in a match.
    pub book: Option<Book>,
}

impl Contender {
    /// Searches within `limits`, and not the contender's own.
    pub fn search(&mut self, position: Position, limits: Limits) -> SearchResult {
        self.searcher().search(position, limits)
    }

    /// The searcher, with this contender's parameters in force until another's are.
    pub fn searcher(&mut self) -> &mut Searcher {
        self.tuning.apply(&mut self.searcher);
        &mut self.searcher
    }
}

impl FromStr for Contender {
    type Err = anyhow::Error;

    fn from_str(description: &str) -> Result<Contender> {
        let (mut limits, mut options) = (Limits::new(), SearcherOptions::new());
        let (mut tuning, mut clock, mut book) = (Tuning::default(), None, None);
        for setting in description.split(',').filter(|setting| !setting.is_empty()) {
            let (name, value) = setting.split_once('=').unwrap_or((setting, ""));
            let number = || value.parse::<u32>().with_context(|| format!("{name} needs a whole number"));
            match name {
                "depth" => limits = limits.depth(number()?),
                "nodes" => limits = limits.nodes(number()?.into()),
                "ms" => limits = limits.time(Duration::from_millis(number()?.into())),
                "hash-mb" => options = options.hash_mb(number()? as usize),
                "threads" => options = options.threads(number()? as usize),
                "kernel" => options = options.kernel(value.parse()?),
                "clock-ms" => clock = Some(Clock::Fixed(Duration::from_millis(number()?.into()))),
                "equal-time" => clock = Some(Clock::Opponents),
                "book" if value.is_empty() => book = Some(Book::embedded()),
                "book" => book = Some(Book::load(value).with_context(|| format!("cannot read {value}"))?),
                _ => tuning.set(name, value)?,
            }
        }
        Ok(Contender { searcher: Searcher::with_options(options)?, tuning, limits, clock, book })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn settings_are_read_and_a_wrong_one_is_named() {
        let contender: Contender = "depth=3,clock-ms=50,hash-mb=1".parse().unwrap();
        assert_eq!(contender.limits, Limits::new().depth(3));
        assert_eq!(contender.clock, Some(Clock::Fixed(Duration::from_millis(50))));
        for (wrong, name) in [("depth=deep", "depth"), ("dept=3", "dept")] {
            assert!(wrong.parse::<Contender>().err().unwrap().to_string().contains(name));
        }
    }
}
