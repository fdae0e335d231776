//! How a pupil's notes are read, and how a move is taken back.

use whydoku_core::choice::choice;
use whydoku_core::error::Error;
use whydoku_core::grid::{Candidate, Cell, Digit, DigitSet, NotesAre, Position};
use whydoku_core::step::message;
use whydoku_techniques::solver::with_marks_recognised;

use crate::engine::bounds::require_cells;

choice! {
    /// What it means when a digit is missing from a cell's notes.
    #[derive(Default)]
    pub enum Notes {
        /// As the position's form says. Otherwise complete if every empty cell has notes and they are not Snyder's.
        #[default]
        Auto = "auto",
        /// The pupil has ruled it out.
        Complete = "complete",
        /// Nothing: the pupil notes only some candidates.
        Partial = "partial",
        /// It is ruled out, but the pupil has no such notes to strike: a program keeps them.
        Unwritten = "unwritten",
    }
}

impl Notes {
    /// The position with the meaning of its notes settled, so that taking a move back cannot change it.
    pub(crate) fn read(self, position: &Position) -> Position {
        let mut position = with_marks_recognised(position).into_owned();
        match self {
            _ if position.notes().is_none() => position.set_notes_are(None),
            Self::Auto => position.settle_notes(),
            Self::Complete | Self::Unwritten => position.set_notes_are(Some(NotesAre::Complete)),
            Self::Partial => position.set_notes_are(Some(NotesAre::Partial)),
        }
        position
    }
}

/// A cell's notes if they rule the other digits out, and otherwise none.
fn binding(position: &Position, cell: Cell) -> DigitSet {
    if position.has_complete_notes() { position.notes_in(cell) } else { DigitSet::EMPTY }
}

/// The digits that neither the pupil nor a tutor has ruled out of a cell.
pub(super) fn left_in(position: &Position, cell: Cell) -> DigitSet {
    let noted = Some(binding(position, cell)).filter(|notes| !notes.is_empty());
    let proved = position.proved().iter().filter(|one| one.cell == cell);
    noted.unwrap_or(position.rules().digits()) - proved.map(|one| one.digit).collect()
}

/// A given leaves nothing for a pupil to do in its cell.
pub(super) fn refuse_given(position: &Position, cell: Cell) -> Result<(), Error> {
    require_cells(cell.into(), position.rules())?;
    let refusal = |given| message!("tutor.move.given", cell, digit = given);
    position
        .givens()
        .get(cell)
        .map_or(Ok(()), |given: Digit| Err(Error::bad_request(refusal(given))))
}

/// Forgets all that was written in a cell. An entry's digit returns to the notes of the cells that
/// see it, since the entry is why it was struck there.
pub(super) fn clear(position: &mut Position, cell: Cell) {
    if let Some(digit) = position.grid().get(cell) {
        position.enter(cell, None);
        position
            .rules()
            .peers(cell)
            .iter()
            .for_each(|peer| restore(position, Candidate::new(peer, digit)));
    }
    if !position.notes_in(cell).is_empty() {
        position.note(cell, DigitSet::EMPTY);
    }
    position.set_proved(position.proved().iter().copied().filter(|one| one.cell != cell).collect());
}

/// Undoes the striking of a note. A cell without notes has every candidate already.
pub(super) fn restore(position: &mut Position, Candidate { cell, digit }: Candidate) {
    let notes = binding(position, cell);
    if !notes.is_empty() {
        position.note(cell, notes.with(digit));
    }
}
