//! Game files, review and the protocols, through the public interface.
#![cfg(feature = "std")]

#[cfg(feature = "cli")]
mod command_line;
mod faults;
mod findings;
mod protocols;
mod reading;
mod review;
mod support;
mod tables;
mod writing;
