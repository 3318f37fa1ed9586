//! The flags that limit a search.

use std::time::Duration;

use othello::Limits;

#[derive(clap::Args)]
pub struct LimitOptions {
    /// Look this many moves ahead
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    pub depth: Option<u32>,
    /// Stop each search after this many positions
    #[arg(long, value_name = "N")]
    pub nodes: Option<u64>,
    /// Stop each search after this long
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub time: Option<Duration>,
}

pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.ok_or("expected seconds, such as 0.5")
}

impl LimitOptions {
    /// `None` if no flag was given.
    pub fn limits(&self) -> Option<Limits> {
        let limits = Limits::new();
        let limits = self.depth.map_or(limits, |depth| limits.depth(depth));
        let limits = self.nodes.map_or(limits, |nodes| limits.nodes(nodes));
        let limits = self.time.map_or(limits, |time| limits.time(time));
        (limits != Limits::new()).then_some(limits)
    }
}
