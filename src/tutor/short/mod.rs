//! `explain --path short`: few advanced steps, none harder than the simplest path needs.

mod text;

pub(crate) use self::text::write_short_path;
use super::route::{self, Course, Goal, Singles};
use crate::engine::{self, Ending, Explanation, Ladder, Puzzle, Solver, Trace};
use crate::error::Error;
use crate::grid::Position;
use crate::techniques::Technique;

/// Like [`explain`](crate::explain), by a path with few steps besides singles. It uses no technique
/// harder than the simplest path's hardest, and its proofs are no longer in all.
///
/// # Errors
///
/// As for [`explain`](crate::explain).
pub fn explain_short(position: &Position, ladder: &Ladder) -> Result<Explanation, Error> {
    let mut explanation = engine::explain(position, ladder)?;
    let known = Puzzle::examine(position)?.known;
    let solver = Solver { ladder, known: &known };
    // A search step says that nothing else applies, which is so only after every step before it.
    let trace = &mut explanation.trace;
    let last_search = trace.steps.iter().rposition(|step| step.technique == Technique::Search);
    let kept = last_search.map_or(0, |index| index + 1);
    let plain = Trace { start: trace.board_after(kept), steps: trace.steps.split_off(kept) };
    let short = match explanation.ending {
        Ending::Solved(_) => shorten(solver, plain),
        Ending::Contradiction(broken) => {
            route::pruned(solver, plain, Goal::Strike(broken.candidates()))
        }
        // Likewise, to show that logic must stop takes every step there is.
        Ending::Ambiguous(_) => plain,
    };
    trace.steps.extend(short.steps);
    Ok(explanation)
}

fn shorten(solver: Solver, plain: Trace) -> Trace {
    let (ladder, start) = (route::capped(solver.ladder, &plain), plain.start.clone());
    let course =
        Course::new(Solver { ladder: &ladder, ..solver }, &start, Goal::Finish, Singles::All);
    course.trim(plain)
}
