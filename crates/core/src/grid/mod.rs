//! The vocabulary: cells, digits and houses, their bit sets, the rules, and the board.

mod bit_set;
mod board;
mod candidate;
mod candidate_set;
mod cell;
mod cell_set;
mod constraint;
mod digit;
mod digits;
mod disguise;
mod house;
mod names;
mod position;
mod random;
mod rules;
mod singles;
pub mod stated_rules;
mod sum;
mod written;

pub use board::{Board, Change};
pub use candidate::Candidate;
pub use candidate_set::CandidateSet;
pub use cell::Cell;
pub use cell_set::CellSet;
pub use constraint::Constraint;
pub use digit::{Digit, DigitSet};
pub use digits::Grid;
pub use digits::{Conflict, FEWEST_GIVENS};
pub use disguise::Disguise;
pub use house::HouseSet;
pub use house::{House, HouseKind};
pub use names::ParseError;
pub use position::{DigitsByCell, NotesAre, Position};
pub use random::Random;
pub use rules::{
    Area, AreaKind, BadRules, Boxes, ExtraRules, Incidence, Part, Rules, SharedRules, StatedArea,
    StatedRules,
};
pub use sum::Sum;
pub use written::{Terms, Unsupported};
