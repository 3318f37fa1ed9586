//! The searcher.
//!
//! `searcher` is the public face. `deepening` takes a position through ever costlier stages,
//! `team` puts the threads on each, and `node` is the recursive search that they run.

/// `simulated!(|cores| body)` runs `body` only where a benchmark simulates the threads. Other builds lack it.
#[cfg(feature = "std")]
macro_rules! simulated {
    (|$cores:ident| $body:expr) => {
        #[cfg(feature = "unstable-tuning")]
        if let Some($cores) = $crate::search::simulation::CORES.get() {
            $body
        }
    };
}

mod budget;
mod children;
#[cfg(feature = "std")]
mod clock;
mod control;
mod deepening;
mod draft;
mod endgame;
mod entry;
mod error_bars;
mod estimates;
mod frontier;
#[cfg(feature = "std")]
mod helpers;
mod history;
mod limits;
mod move_loop;
mod node;
#[cfg(feature = "std")]
mod one_ply;
mod options;
mod ordering;
pub(crate) mod parameters;
mod probcut;
mod proof_size;
mod result;
mod root;
mod score;
mod searcher;
#[cfg(feature = "std")]
mod session;
mod shared_cell;
#[cfg(feature = "unstable-tuning")]
pub(crate) mod simulation;
mod slots;
#[cfg(feature = "std")]
mod split;
mod standing;
mod table;
mod task;
mod team;
#[cfg(feature = "std")]
mod timer;
mod wipe_out;
mod worker;

#[cfg(feature = "std")]
pub use control::CancelToken;
pub use control::Control;
pub(crate) use error_bars::error_of_estimate;
pub use limits::Limits;
#[cfg(feature = "std")]
pub(crate) use one_ply::favourite_move;
#[cfg(feature = "unstable-training")]
pub(crate) use one_ply::for_each_move;
pub(crate) use options::useful_hash_bytes;
pub use options::{SearcherError, SearcherOptions};
pub use result::{Accuracy, SearchResult};
pub use score::Score;
pub use searcher::Searcher;
#[cfg(feature = "std")]
pub(crate) use session::{Session, Trial};
#[cfg(feature = "std")]
pub(crate) use timer::Stopwatch;
