//! Reading game files.

fn main() {}
