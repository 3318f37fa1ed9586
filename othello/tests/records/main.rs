//! Game files, review and the protocols, through the public interface.
#![cfg(feature = "std")]

mod analysis;
mod annotations;
#[cfg(all(feature = "database", feature = "encodings", feature = "json"))]
mod cases;
#[cfg(all(feature = "languages", feature = "database", feature = "weights"))]
mod coach;
#[cfg(feature = "cli")]
mod command_line;
#[cfg(feature = "database")]
mod database;
mod dressed;
mod edax;
#[cfg(feature = "encodings")]
mod encodings;
mod facts;
mod faults;
mod findings;
mod folders;
mod grades;
mod loose_text;
mod openings;
mod other_programs;
mod protocols;
mod puzzles;
#[cfg(feature = "json")]
mod quest;
mod reading;
mod reasons;
mod repertoires;
#[cfg(feature = "cli")]
mod replacing;
mod review;
#[cfg(feature = "cli")]
mod review_command;
#[path = "../common/strategies.rs"]
#[allow(dead_code, reason = "each suite uses some of them")]
mod strategies;
mod support;
mod tables;
mod terms;
mod trees;
mod writing;
