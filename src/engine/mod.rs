//! Whole explanations and lists of steps, which step depends on which, and what a request may name.

mod ambiguity;
mod available;
pub(crate) mod bounds;
mod explanation;
mod history;
pub(crate) mod sums;
mod unused;

pub(crate) use ambiguity::MOST_COUNTED;
pub use available::{AvailableSteps, StepsOptions, steps};
pub(crate) use explanation::{Broken, Ending, first_steps, simplest_path};
pub use explanation::{Explanation, Status};
pub(crate) use history::History;
pub(crate) use unused::needed_steps;
