//! Exercises for a technique, and fresh puzzles of a level.
//!
//! ```
//! use whydoku::Technique;
//! use whydoku::practice::Drill;
//!
//! let exercise = Drill::on(Technique::XyWing).seeded(7).exercise(0)?;
//! assert_eq!(exercise.steps(Default::default())[0].technique(), Technique::XyWing);
//! # Ok::<(), whydoku::Error>(())
//! ```

mod drill;
mod easing;
mod exercise;
mod reply;
mod series;
mod shape;
mod source;
mod splitting;
mod supply;
mod variant;
mod worksheet;

pub use drill::Drill;
pub use exercise::Exercise;
#[cfg(feature = "schema")]
pub(crate) use reply::ExerciseBody;
pub(crate) use series::Series;
pub use source::{Source, Split};
#[doc(hidden)]
pub use supply::Supply;
pub use variant::Variant;
pub use whydoku_core::generate::Symmetry;
pub use worksheet::{WorksheetOptions, worksheet};
