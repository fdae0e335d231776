//! What a reason that holds is worth, to someone who grades it.
//!
//! Whoever knows the solution can name a move and guess a reason. So a reason loses most of its
//! worth for each thing that makes a guess likelier to hold.

use whydoku_techniques::solver::{Puzzle, Trace};
use whydoku_techniques::{Level, Technique};

use super::{Name, Reason};
use crate::tutor::Move;

/// For each step after the first.
const FURTHER_STEP: f64 = 0.8;
/// For a general name, where the step has one of its own.
const GENERAL_NAME: f64 = 0.5;
/// For a step that could be anywhere, or that the move does not need.
const GUESSABLE: f64 = 0.1;

/// The worth of so many steps, if nothing else is wrong with them.
pub(in crate::tutor) fn of_steps(count: usize) -> f64 {
    (1..count).map(|_| FURTHER_STEP).product()
}

impl Reason<'_> {
    /// From 0 to 1, given its steps.
    pub(in crate::tutor) fn score(self, made: Move, trace: &Trace, puzzle: &Puzzle) -> f64 {
        let technique = self.technique_in(trace);
        let is_general = matches!(self.last, Name::Family(family) if family.is_broad())
            || !technique.is_single() && !self.last.members().contains(&technique.named());
        let is_advanced = |one: Technique| one.level() > Level::Medium;
        let mut earlier = self.earlier.iter().zip(&trace.steps);
        let faults = [
            (is_general, GENERAL_NAME),
            (!self.says_where(technique), GUESSABLE),
            (
                earlier.any(|(name, step)| name.is(is_advanced) || is_advanced(step.technique)),
                GUESSABLE,
            ),
            (self.is_padded(made, puzzle), GUESSABLE),
        ];
        let factors =
            faults.into_iter().filter(|&(is_there, _)| is_there).map(|(_, factor)| factor);
        of_steps(self.earlier.len() + 1) * factors.product::<f64>()
    }

    /// A naked single is in the move's own cell. A house will do for the techniques that lie in one.
    fn says_where(self, technique: Technique) -> bool {
        if technique.is_single() {
            return self.house.is_some() || self.last == Name::Technique(Technique::NakedSingle);
        }
        !self.cells.is_empty() || self.house.is_some() && technique.level() <= Level::Medium
    }

    /// Whether it still holds without one of its earlier steps.
    pub(super) fn is_padded(self, made: Move, puzzle: &Puzzle) -> bool {
        (0..self.earlier.len()).any(|left_out| {
            let earlier = [&self.earlier[..left_out], &self.earlier[left_out + 1..]].concat();
            Reason { earlier: &earlier, ..self }.steps(made, puzzle).is_some()
        })
    }
}
