//! Depth-first search: how many solutions there are, and which.

use crate::grid::{CandidateSet, Constraint, Grid};

/// What a search found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Solutions {
    None,
    One(Grid),
    /// Two of them. There may be more.
    Several([Grid; 2]),
}

/// When a search may stop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Limit {
    /// At the first solution, which is reported as [`Solutions::One`].
    First,
    /// At the second, which settles uniqueness.
    Second,
}

/// The solutions made of `alive` candidates only. A filled cell is one with a single candidate.
pub(crate) fn solutions(alive: &CandidateSet, limit: Limit) -> Solutions {
    let mut found = Vec::new();
    extend(*alive, CandidateSet::EMPTY, if limit == Limit::First { 1 } else { 2 }, &mut found);
    match found[..] {
        [] => Solutions::None,
        [only] => Solutions::One(only),
        [first, second, ..] => Solutions::Several([first, second]),
    }
}

/// The solutions of a grid of givens, which may conflict.
pub(crate) fn solve_grid(givens: &Grid, limit: Limit) -> Solutions {
    solutions(
        &givens.entries().fold(CandidateSet::ALL, |alive, given| alive - given.rivals()),
        limit,
    )
}

fn extend(alive: CandidateSet, chosen: CandidateSet, wanted: usize, found: &mut Vec<Grid>) {
    let open = Constraint::all().map(Constraint::candidates).filter(|all| !all.intersects(&chosen));
    let Some(options) = open.map(|all| all & alive).min_by_key(CandidateSet::len) else {
        return found.push(chosen.iter().collect());
    };
    for option in options.iter() {
        if found.len() < wanted {
            extend(alive - option.rivals(), chosen | option.into(), wanted, found);
        }
    }
}
