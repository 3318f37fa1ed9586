//! Squares, colours, bitboards and the kernels that move discs.

mod bitboard;
mod color;
mod discs;
pub(crate) mod kernel;
pub(crate) mod masks;
pub(crate) mod safe;
mod square;
mod symmetry;

pub use bitboard::{Bitboard, Squares};
pub use color::{Color, ParseColorError};
pub(crate) use discs::Discs;
pub use kernel::{Kernel, KernelError};
pub use square::{ParseSquareError, Square};
pub use symmetry::Symmetry;
