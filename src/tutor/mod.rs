//! Help for a pupil in mid-game: hints, mistakes, verdicts on moves, and short ways to a goal.
//!
//! Every function is stateless: it takes the pupil's position as it stands, and the ladder of
//! techniques that this pupil knows.
//!
//! ```
//! use whydoku::tutor::{self, HintLevel, HintOptions, Verdict};
//! use whydoku::{Position, Voice};
//!
//! let puzzle = "090060548403080900865479123056390401140050200000041000000820610000030004580910000";
//! let position = Position::new(puzzle.parse()?);
//!
//! let mut options = HintOptions::default();
//! options.level = HintLevel::Answer;
//! let hint = tutor::hint(&position, &options)?;
//! assert_eq!(hint.advice().steps(Voice::default()).len(), 1);
//!
//! let judgement = tutor::judge(&position, "r1c1=9".parse()?, &Default::default())?;
//! assert_eq!(judgement.verdict(), Verdict::Wrong);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod advice;
mod argument;
mod check;
mod claim;
mod diagnosis;
mod evidence;
pub(crate) mod explain;
mod hint;
mod judgement;
mod moves;
mod notes;
mod reach;
mod review;
mod short;
mod why;

pub use advice::Advice;
pub use argument::{ChainReport, check_chain};
pub use check::{CheckOptions, CheckReport, check};
pub use claim::{Because, Claim};
pub use diagnosis::{Mistake, MistakeKind};
pub(crate) use hint::where_to_look;
pub use hint::{Hint, HintAim, HintKind, HintLevel, HintOptions, OpenCell, hint};
pub use judgement::{JudgeOptions, Judgement, Verdict, judge};
pub use moves::Move;
pub use notes::Notes;
pub use reach::Reach;
pub use review::{
    EasierMove, GameReview, Play, PlayVerdict, Retry, ReviewOptions, Shown, Turn, review,
};
pub(crate) use short::write_short_path;
pub use why::{Derivation, WhyOptions, why};
pub use whydoku_techniques::argument::Argument;
#[cfg(feature = "schema")]
pub(crate) use {
    advice::AdviceBody, argument::ChainFindings, check::Findings, hint::Disclosed,
    judgement::Ruling, review::ReviewBody, why::Answer,
};
