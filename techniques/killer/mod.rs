//! Cages, and the rule of 45.
//!
//! A cage and the cells that some houses leave over are both an [`Equation`](crate::Equation), so
//! they share their reasoning: `narrowing` strikes what no filling uses, `pointing` follows the
//! digits that every filling has, and `subsets` sets several equations against each other.

pub(crate) mod account;
mod blocked;
pub(crate) mod fillings;
mod holder;
pub(crate) mod misfits;
mod narrowing;
mod pointing;
mod subsets;
#[cfg(test)]
mod tests;

use std::cell::LazyCell;
use std::cmp::Reverse;

use whydoku_core::grid::{Board, CandidateSet};

use self::holder::Holder;
use self::narrowing::Narrowing;
use super::view::totals;
use super::{CONTINUE, Equation, Flow, Sink, View};

/// Nobody adds up more houses than this for the sake of a small total.
const FEW_HOUSES: usize = 3;

pub(super) fn one_combination(view: &View, sink: &mut Sink) -> Flow {
    combinations(view.board, 1, sink)
}

pub(super) fn two_combinations(view: &View, sink: &mut Sink) -> Flow {
    combinations(view.board, 2, sink)
}

pub(super) fn any_combinations(view: &View, sink: &mut Sink) -> Flow {
    combinations(view.board, usize::MAX, sink)
}

/// A cage's last cell comes first, then any other placement, then the fewest combinations.
fn combinations(board: &Board, most: usize, sink: &mut Sink) -> Flow {
    let mut found = Vec::new();
    for cage in totals::cages(board) {
        let combinations = fillings::combinations(&cage, board.candidates());
        if combinations.len() <= most {
            let narrowings = Narrowing::all_of(cage, board).into_iter();
            found.extend(narrowings.map(|one| (combinations.len(), one)));
        }
    }
    found.sort_by_cached_key(|(count, one)| (one.rank(), *count, Reverse(one.victims.len())));
    found.into_iter().try_for_each(|(_, one)| one.offer(sink))
}

pub(super) fn pointing(view: &View, sink: &mut Sink) -> Flow {
    pointing::out_of_cages(view.board, sink)?;
    pointing::into_cages(view.board, sink)
}

/// One house leaves one cell.
pub(super) fn one_leftover(view: &View, sink: &mut Sink) -> Flow {
    leftovers(view.board, &totals::leftovers(view.board, 1, 1), sink)
}

pub(super) fn small_totals(view: &View, sink: &mut Sink) -> Flow {
    leftovers(view.board, &totals::leftovers(view.board, FEW_HOUSES, 2), sink)
}

pub(super) fn wide_totals(view: &View, sink: &mut Sink) -> Flow {
    leftovers(view.board, &totals::leftovers(view.board, usize::MAX, 4), sink)
}

pub(super) fn widest_totals(view: &View, sink: &mut Sink) -> Flow {
    let mut widest = totals::leftovers(view.board, usize::MAX, 7);
    // Differences are legion, and the wide ones say next to nothing.
    widest.retain(|one| one.minus.is_empty() || one.cells().len() <= 5);
    view.budget.charge(widest.len());
    leftovers(view.board, &widest, sink)
}

/// The fewest cells come first. Of those, a placement, then the fewest houses.
fn leftovers(board: &Board, equations: &[Equation], sink: &mut Sink) -> Flow {
    let mut concluded = CandidateSet::EMPTY;
    for alike in equations.chunk_by(|one, next| one.cells().len() == next.cells().len()) {
        let mut found: Vec<_> =
            alike.iter().flat_map(|&one| Narrowing::all_of(one, board)).collect();
        found.sort_by_cached_key(|one| {
            (one.rank(), one.equation.whole.len(), Reverse(one.victims.len()))
        });
        for one in found {
            // Many larger totals say the same, so they count only where they add something.
            let is_plain = one.equation.whole.len() == 1 && one.equation.cells().len() <= 2;
            if is_plain || !sink.cells().is_empty() || !one.victims.is_subset(&concluded) {
                concluded |= one.victims;
                one.offer(sink)?;
            }
        }
        for &equation in alike.iter().filter(|one| fillings::is_cage_like(one, board.rules())) {
            pointing::out_of(&Holder::of_sum(equation, board), board, sink)?;
        }
    }
    CONTINUE
}

/// Two facts come before three, and three before four.
pub(super) fn subset(view: &View, sink: &mut Sink) -> Flow {
    let holders = Holder::all(view.board);
    let targets = LazyCell::new(|| blocked::Target::all(&holders, view.board));
    let mut concluded = CandidateSet::EMPTY;
    for size in 2..=4 {
        subsets::find(view.board, &holders, size, &mut concluded, sink)?;
        blocked::find(view.board, &targets, size - 1, &mut concluded, sink)?;
    }
    CONTINUE
}
