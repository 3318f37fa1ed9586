//! Game files, review and the protocols, through the public interface.
#![cfg(feature = "std")]

#[cfg(all(feature = "encodings", feature = "json"))]
mod cases;
#[cfg(feature = "cli")]
mod command_line;
#[cfg(feature = "encodings")]
mod encodings;
mod faults;
mod findings;
mod folders;
mod loose_text;
mod other_programs;
mod protocols;
#[cfg(feature = "json")]
mod quest;
mod reading;
mod review;
mod support;
mod tables;
mod writing;
