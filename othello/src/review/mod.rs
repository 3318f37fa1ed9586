//! Where a game was won and lost.
