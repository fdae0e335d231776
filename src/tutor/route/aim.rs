//! Steps that plain solving passed by, and that may lead to the goal sooner.

use super::{Course, Goal, Leg};
use crate::engine::{Trace, all_steps};
use crate::grid::{Board, CandidateSet};
use crate::techniques::{Family, Level, View};

/// How many boards along the plain route are searched.
const MOST_BOARDS: usize = 6;

pub(super) fn alternatives(course: &Course, plain: &Trace) -> Vec<Leg> {
    let solver = course.solver;
    let possible = solver.known.possible;
    let forced =
        possible & CandidateSet::in_cells(possible.lone_cells() & course.start.empty_cells());
    let mut legs: Vec<Leg> =
        forced.iter().flat_map(|placed| Leg::singles(placed, solver.ladder)).collect();
    for board in vantage_points(plain) {
        let view = View::new(&board, solver.known);
        let targets = in_the_way(course.goal) & *board.candidates();
        for &technique in solver.ladder.techniques().iter().filter(|one| !one.is_single()) {
            let targets = match technique.level() {
                level if level <= Level::Medium => board.candidates(),
                _ if technique.family() == Family::Forcing => continue,
                _ => &targets,
            };
            legs.extend(
                all_steps(technique, &view, targets).iter().map(|step| Leg::new(step, &board)),
            );
        }
    }
    legs
}

fn in_the_way(goal: Goal) -> CandidateSet {
    match goal {
        Goal::Place(candidate) => candidate.rivals() | candidate.into(),
        Goal::Strike(candidates) => candidates,
        Goal::Finish => CandidateSet::ALL,
    }
}

/// The start, and some of the boards on which the singles ran out, evenly spaced.
fn vantage_points(plain: &Trace) -> impl Iterator<Item = Board> {
    let stalls: Vec<usize> =
        (1..plain.steps.len()).filter(|&index| !plain.steps[index].technique.is_single()).collect();
    let stride = stalls.len().div_ceil(MOST_BOARDS - 1).max(1);
    [0].into_iter().chain(stalls.into_iter().step_by(stride)).map(|count| plain.board_after(count))
}
