//! `why`: the steps that one cell depends on.

use serde::Serialize;
use whydoku_core::budget::{Budget, Limits};
use whydoku_core::error::Error;
use whydoku_core::grid::{Candidate, Cell, Digit, Position};
use whydoku_core::step::{key, message};
use whydoku_core::wording::Voice;
use whydoku_techniques::solver::{Ladder, Puzzle};

use super::advice::AdviceBody;
use super::diagnosis::require_a_solution;
use super::evidence::Evidence;
use super::notes::clear;
use super::{Advice, Move, Notes};
use crate::engine::bounds::require_cells;
use crate::render::{About, Detail, to_json};

/// The steps that settle one cell, and no others.
#[derive(Clone, Debug)]
pub struct Derivation {
    answer: Answer,
    advice: Advice,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct Answer {
    cell: Cell,
    #[serde(skip_serializing_if = "Option::is_none")]
    digit: Option<Digit>,
}

/// How [`why`] derives. Start from the default and set the fields that differ.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct WhyOptions {
    /// The techniques that the pupil knows.
    pub ladder: Ladder,
    /// What it means when a digit is missing from a cell's notes.
    pub notes: Notes,
    /// The budget of work, and a way to cancel it.
    pub limits: Limits,
}

/// Derives one cell's digit, by no technique harder than plain solving needs to get there.
/// An entry in that cell is taken back first.
///
/// # Errors
///
/// If the givens conflict or have no solution, or the position has a mistake in another cell.
pub fn why(position: &Position, cell: Cell, options: &WhyOptions) -> Result<Derivation, Error> {
    let &WhyOptions { ref ladder, notes, ref limits } = options;
    require_cells(cell.into(), position.rules())?;
    let budget = Budget::new(limits);
    let pupil = notes.read(position);
    let mut position = pupil.clone();
    let given = position.givens().get(cell);
    let entry = position.entries().find(|entry| entry.cell == cell);
    if entry.is_some() {
        clear(&mut position, cell);
    }
    let puzzle = Puzzle::examine(&position, &budget)?;
    require_a_solution(&puzzle)?;
    let mut advice = Advice::new(pupil, position, &puzzle);
    advice.mention_taken_back(entry, &puzzle);
    advice.show_no_steps(&puzzle);
    let fitting = puzzle.known.possible.digits_in(cell);
    let digit = match (given, fitting.only()) {
        (Some(digit), _) => {
            advice.say(message!("tutor.why.given", cell, digit));
            given
        }
        (None, None) => {
            advice.say(message!("tutor.why.open", cell, digits = fitting));
            None
        }
        (None, Some(digit)) => derive(Candidate::new(cell, digit), &puzzle, ladder, &mut advice),
    };
    advice.close(&budget)?;
    Ok(Derivation { answer: Answer { cell, digit }, advice })
}

/// The digit, if the ladder reaches it.
fn derive(
    truth: Candidate,
    puzzle: &Puzzle,
    ladder: &Ladder,
    advice: &mut Advice,
) -> Option<Digit> {
    let Candidate { cell, digit } = truth;
    match Evidence::for_move(Move::Place(truth), puzzle, ladder) {
        Evidence::Shown(trace) => {
            let count = trace.steps.len();
            advice.say(message!(
                if count == 1 {
                    key!("tutor.why.one-step")
                } else {
                    key!("tutor.why.several-steps")
                },
                cell,
                digit,
                count
            ));
            advice.trace = Some(trace);
            Some(digit)
        }
        Evidence::Stalled(board) => {
            advice.say(message!("tutor.why.out-of-reach", cell));
            advice.recommend(&board, puzzle, ladder);
            None
        }
    }
}

impl Derivation {
    /// The cell's digit, unless the allowed techniques cannot settle it.
    pub fn digit(&self) -> Option<Digit> {
        self.answer.digit
    }

    /// What `whydoku why --format json` writes, without the line break.
    pub fn to_json(&self, voice: Voice) -> String {
        to_json(self.body(voice.into()))
    }

    /// The answer in words, and the steps, the last of which fills the cell. A given needs none.
    pub fn advice(&self) -> &Advice {
        &self.advice
    }

    pub(crate) fn body(&self, detail: Detail) -> About<'_, AdviceBody<'_, Answer>> {
        self.advice.body(&self.answer, self.advice.sentence(detail.voice), detail)
    }
}
