//! Explains a Sudoku step by step, with a reason and a checkable proof for every deduction.
//!
//! ```
//! use whydoku::{Ladder, Position, Technique, Voice};
//!
//! let puzzle = "4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......";
//! let explanation = whydoku::explain(&Position::new(puzzle.parse()?), &Ladder::default())?;
//!
//! for step in explanation.steps(Voice::default()) {
//!     assert_ne!(step.technique(), Technique::Search);
//!     println!("{}. {}: {}", step.number(), step.name(), step.text());
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The library does no I/O and reads no clock: its budgets count work, so the same question gets
//! the same answer on every machine. Use `default-features = false` to leave out the program and
//! the server.

// Much that the program uses has no other caller.
#![cfg_attr(not(feature = "serve"), allow(dead_code, unused_imports))]

// The layers, lowest first. Each imports only from those above it in this list.
mod grid;

mod choice;
mod search;
mod step;

mod generate;

#[path = "../techniques/mod.rs"]
mod techniques;
mod verify;

mod wording;

mod error;

mod engine;
pub mod read;

mod render;

#[cfg(feature = "learn")]
mod learn;
pub mod practice;
pub mod rate;
pub mod tutor;

mod api;

#[cfg(feature = "serve")]
mod serve;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;

#[cfg(test)]
mod properties;

pub use engine::{Explanation, Ladder, Status, explain, solve};
pub use error::{Error, ErrorCode};
pub use grid::{Candidate, Cell, Digit, Grid, ParseError, Position};
pub use render::AnnotatedStep;
pub use techniques::{Level, Technique};
pub use verify::{Fault, Verified, verify};
pub use wording::{Language, Notation, Voice};
