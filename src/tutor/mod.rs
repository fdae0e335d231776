//! Help for a pupil in mid-game: hints, mistakes, verdicts on moves, and short ways to a goal.
//!
//! Every function is stateless: it takes the pupil's position as it stands, and the ladder of
//! techniques that this pupil knows.
//!
//! ```
//! use whydoku::tutor::{self, HintLevel, Notes, Verdict};
//! use whydoku::{Ladder, Position, Voice};
//!
//! let puzzle = "090060548403080900865479123056390401140050200000041000000820610000030004580910000";
//! let (position, ladder) = (Position::new(puzzle.parse()?), Ladder::basic());
//!
//! let hint = tutor::hint(&position, &ladder, Notes::Complete, HintLevel::Where)?;
//! assert!(hint.steps(Voice::default()).is_empty());
//!
//! let judgement = tutor::judge(&position, &ladder, Notes::Complete, "r1c1=9".parse()?)?;
//! assert_eq!(judgement.verdict(), Verdict::Wrong);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod diagnosis;
mod evidence;
mod hint;
mod judgement;
mod moves;
mod notes;
mod reply;
mod review;
mod route;
mod short;
mod why;

pub use diagnosis::{Mistake, MistakeKind};
pub use hint::{Hint, HintKind, HintLevel, hint};
pub use judgement::{Judgement, Verdict, judge};
pub use moves::Move;
pub use notes::Notes;
pub(crate) use reply::Reply;
pub use review::{Review, check};
pub use short::explain_short;
pub(crate) use short::write_short_path;
pub use why::{Derivation, why};
