//! Help for a pupil in mid-game: hints, mistakes, verdicts on moves, and short ways to a goal.

use crate::engine::{Explanation, Ladder, Trace};
use crate::error::Error;
use crate::grid::Position;
use crate::render::Page;

/// Like [`explain`](crate::explain), by a short path.
pub fn explain_short(_position: &Position, _ladder: &Ladder) -> Result<Explanation, Error> {
    todo!()
}

pub(crate) fn write_short_path(_page: &mut Page, _trace: &Trace) {
    todo!()
}
