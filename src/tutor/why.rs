//! `why`: the steps that one cell depends on.

use serde::Serialize;

use super::diagnosis::require_a_solution;
use super::evidence::Evidence;
use super::notes::clear;
use super::{Move, Notes, Reply};
use crate::engine::{Ladder, Puzzle};
use crate::error::Error;
use crate::grid::{Candidate, Cell, Digit, Position};
use crate::render::AnnotatedStep;
use crate::step::Message;
use crate::techniques::Technique;
use crate::wording::Voice;

/// The steps that settle one cell, and no others.
#[derive(Clone, Debug)]
pub struct Derivation {
    answer: Answer,
    pub(crate) reply: Reply,
}

#[derive(Clone, Debug, Serialize)]
struct Answer {
    cell: Cell,
    #[serde(skip_serializing_if = "Option::is_none")]
    digit: Option<Digit>,
}

/// Derives one cell's digit, by no technique harder than plain solving needs to get there.
/// An entry in that cell is taken back first.
///
/// # Errors
///
/// If the givens conflict or have no solution, or the position has a mistake in another cell.
pub fn why(
    position: &Position,
    ladder: &Ladder,
    notes: Notes,
    cell: Cell,
) -> Result<Derivation, Error> {
    let mut position = notes.read(position);
    let given = position.givens().get(cell);
    let entry = position.entries().find(|entry| entry.cell == cell);
    if entry.is_some() {
        clear(&mut position, cell);
    }
    let puzzle = Puzzle::examine(&position)?;
    require_a_solution(&puzzle)?;
    let mut reply = Reply::new(position, &puzzle);
    reply.note_taken_back(entry, &puzzle);
    reply.show_no_steps(&puzzle);
    let about = |key| Message::new(key).with("cell", cell);
    let fitting = puzzle.known.possible.digits_in(cell);
    let digit = match (given, fitting.only()) {
        (Some(digit), _) => {
            reply.say(about("tutor.why.given").with("digit", digit));
            given
        }
        (None, None) => {
            reply.say(about("tutor.why.open").with("digits", fitting));
            None
        }
        (None, Some(digit)) => derive(Candidate::new(cell, digit), &puzzle, ladder, &mut reply),
    };
    Ok(Derivation { answer: Answer { cell, digit }, reply })
}

/// The digit, if the ladder reaches it.
fn derive(truth: Candidate, puzzle: &Puzzle, ladder: &Ladder, reply: &mut Reply) -> Option<Digit> {
    let about = |key| Message::new(key).with("cell", truth.cell);
    match Evidence::for_move(Move::Place(truth), puzzle, ladder) {
        Evidence::Shown(trace) => {
            let count = trace.steps.len();
            let key = if count == 1 { "tutor.why.one-step" } else { "tutor.why.several-steps" };
            reply.say(about(key).with("digit", truth.digit).with("count", count));
            reply.trace = Some(trace);
            Some(truth.digit)
        }
        Evidence::Stalled(board) => {
            reply.say(about("tutor.why.out-of-reach"));
            reply.recommend(&board, puzzle, ladder);
            None
        }
    }
}

impl Derivation {
    /// The cell's digit, unless the allowed techniques cannot settle it.
    pub fn digit(&self) -> Option<Digit> {
        self.answer.digit
    }

    /// The steps, the last of which fills the cell. A given needs none.
    pub fn steps(&self, voice: Voice) -> Vec<AnnotatedStep> {
        self.reply.steps(voice)
    }

    /// The technique to learn next, if the allowed ones stall.
    pub fn learn(&self) -> Option<Technique> {
        self.reply.learn
    }

    /// The answer in words for the pupil, without the steps.
    pub fn text(&self, voice: Voice) -> String {
        self.reply.text(voice)
    }

    /// What `whydoku why` writes.
    pub fn to_text(&self, voice: Voice) -> String {
        self.reply.to_text(voice)
    }

    /// What `whydoku why --format json` writes, without the line break.
    pub fn to_json(&self, voice: Voice) -> String {
        self.reply.to_json(&self.answer, self.text(voice), voice)
    }
}
