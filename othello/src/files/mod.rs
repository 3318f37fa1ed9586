//! Writing a file so that neither a failure nor another run damages what is there.

mod claim;
mod draft;

pub use claim::FileClaim;
pub(crate) use draft::Draft;
pub use draft::write_atomically;
