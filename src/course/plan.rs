//! The choice of what comes next.

use serde::Serialize;
use whydoku_core::choice::choice;
use whydoku_core::grid::Random;
use whydoku_techniques::Technique;
use whydoku_techniques::solver::Ladder;

use super::{Date, Progress, Stage, UNITS, Unit};

/// The exercises in a round of mixed practice.
const ROUND: usize = 6;

choice! {
    /// Something to do today.
    pub enum Task {
        /// A round of mixed practice, since something is due.
        Practice = "practice",
        /// The next stage of the course.
        Unit = "unit",
        /// Placement, which is begun or may spare a newcomer some units.
        Placement = "placement",
        /// A game, since nothing else is left.
        Play = "play",
    }
}

/// What a pupil knows, and what to set them.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Plan {
    /// What to do today, the most pressing first. There is always something.
    pub tasks: Vec<Task>,
    /// The first unfinished unit, and the stage that it has come to.
    pub next: Option<(Technique, Stage)>,
    /// What hints and verdicts may use: the course so far, and any lesson that has been read.
    pub known: Ladder,
    /// The techniques to practise today, the longest overdue first.
    pub due: Vec<Technique>,
    /// A round of exercises to set without naming them: what is due, and then what soon will be.
    pub mixed: Vec<Technique>,
    /// What placement would ask next.
    pub placement: Option<Question>,
}

/// A question of placement: one exercise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Question {
    /// What to set an exercise on.
    pub technique: Technique,
    /// The most questions that can be left, counting this one.
    pub left: usize,
    /// Whether it goes on from an earlier question. If not, the last placement is over.
    pub begun: bool,
}

/// What to set a pupil on a day. The same progress and date always give the same plan.
pub fn plan(progress: &Progress, today: Date) -> Plan {
    let mut learned: Vec<(Date, Technique)> =
        teachable().filter_map(|technique| Some((progress.due(technique)?, technique))).collect();
    learned.sort();
    let due: Vec<Technique> =
        learned.iter().filter(|&&(due, _)| due <= today).map(|&(_, one)| one).collect();
    let mut mixed: Vec<Technique> = learned.iter().take(ROUND).map(|&(_, one)| one).collect();
    Random::new(today.seed()).shuffle(&mut mixed);

    let next =
        UNITS.iter().find_map(|unit| Some((unit.technique, progress.next_stage(unit.technique)?)));
    let placement = question(progress);
    let is_placing = placement.is_some_and(|question| question.begun);
    let is_newcomer = UNITS.iter().all(|unit| progress.due(unit.technique).is_none());
    let tasks = [
        (Task::Placement, is_placing),
        (Task::Practice, !due.is_empty()),
        (Task::Unit, next.is_some()),
        (Task::Placement, !is_placing && is_newcomer),
        (Task::Play, next.is_none()),
    ];
    let tasks = tasks.into_iter().filter_map(|(task, is_set)| is_set.then_some(task)).collect();
    Plan { tasks, next, known: known(progress), due, mixed, placement }
}

fn teachable() -> impl Iterator<Item = Technique> {
    Technique::ALL.iter().copied().filter(|&technique| technique != Technique::Search)
}

/// Whoever can spot a unit's pattern is credited with the units before it, which its puzzle needs.
/// The first unit is no more than the rules, so everyone knows it.
fn known(progress: &Progress) -> Ladder {
    let is_spotted = |unit: &Unit| progress.times_done(unit.technique, Stage::Spot) > 0;
    let reached = Unit::all().filter(is_spotted).chain([UNITS[0]]);
    let credited: Vec<Technique> = reached.flat_map(Unit::taught).collect();
    let is_known = |&technique: &Technique| {
        credited.contains(&technique) || progress.times_done(technique, Stage::Lesson) > 0
    };
    teachable().filter(is_known).collect()
}

/// Each question halves the units that are left.
fn question(progress: &Progress) -> Option<Question> {
    let units = progress.unplaced();
    let left = units.len().checked_ilog2()? as usize + 1;
    Some(Question { technique: units[(units.len() - 1) / 2], left, begun: progress.is_placing() })
}
