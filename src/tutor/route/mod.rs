//! Short ways to a goal.
//!
//! Plain solving gives a first route, and sets the hardest technique allowed. Its steps, and others
//! aimed at the goal, become [`Leg`]s that know what they need. [`plan`] picks the cheapest set that
//! is enough, and [`Course::retrace`] finds each step again on the board that it now meets, so that
//! its name and its sentences are true there.

mod aim;
mod course;
mod leg;
mod plan;
mod walk;

pub(super) use self::course::{Course, Singles};
pub(super) use self::leg::Leg;
pub(super) use self::walk::{Goal, Walk};
use crate::engine::{Ladder, Solver, Trace};
use crate::grid::{Board, CandidateSet};
use crate::techniques::Family;

/// `plain`, less the steps that the goal does not depend on.
pub(super) fn pruned(solver: Solver, plain: Trace, goal: Goal) -> Trace {
    improve(solver, plain, goal, |_, _| Vec::new())
}

/// The cheapest route found, with no more steps than `plain` and no harder technique.
pub(super) fn shortest(solver: Solver, plain: Trace, goal: Goal) -> Trace {
    improve(solver, plain, goal, aim::alternatives)
}

/// The simplest single step that meets the goal. Forcing is left out: it can reach nearly anything
/// in one step, of any length.
pub(super) fn in_one_step(solver: Solver, start: &Board, goal: Goal) -> Option<Trace> {
    let ladder = solver.ladder.only(|technique| technique.family() != Family::Forcing);
    let targets = match goal {
        Goal::Place(candidate) => candidate.into(),
        Goal::Strike(candidates) => candidates,
        Goal::Finish => CandidateSet::EMPTY,
    } & *start.candidates();
    if targets.is_empty() {
        return None;
    }
    let step = Solver { ladder: &ladder, ..solver }.next_step_against(start, &targets)?;
    Some(Trace { start: start.clone(), steps: vec![step] }).filter(|one| goal.is_met(&one.end()))
}

/// The techniques that are no harder than the hardest of a trace.
pub(super) fn capped(ladder: &Ladder, trace: &Trace) -> Ladder {
    let hardest = trace.hardest();
    ladder.only(|technique| Some(technique) <= hardest)
}

fn improve(
    solver: Solver,
    plain: Trace,
    goal: Goal,
    alternatives: impl FnOnce(&Course, &Trace) -> Vec<Leg>,
) -> Trace {
    if plain.steps.len() <= 1 {
        return plain;
    }
    let ladder = capped(solver.ladder, &plain);
    let course =
        Course::new(Solver { ladder: &ladder, ..solver }, &plain.start, goal, Singles::Listed);
    let mut legs = Leg::all_of(&plain);
    let placed: CandidateSet = plain.steps.iter().map(|step| step.deduction.place).collect();
    legs.extend(placed.iter().flat_map(|placed| Leg::singles(placed, &ladder)));
    legs.extend(alternatives(&course, &plain));
    let planned = plan::cheapest(&legs, &plain.start, goal).and_then(|legs| course.retrace(&legs));
    let is_better = |route: &Trace| {
        route.steps.len() <= plain.steps.len() && leg::cost_of(route) <= leg::cost_of(&plain)
    };
    let planned = planned.map(|route| course.trim(route)).filter(is_better);
    planned.or_else(|| Some(course.trim(plain.clone())).filter(is_better)).unwrap_or(plain)
}
