//! Notices of fields that are not read, though their writer may think so.

use whydoku_core::error::ErrorCode;
use whydoku_core::grid::Position;
use whydoku_core::step::{Message, message};

use super::Walker;
use super::field::{Field, Role};
use crate::item::Found;
use crate::rules::is_among;
use crate::{line, marks, refusal};

/// The options that put a question to one position.
pub(super) const QUESTIONS: &str = "move moves cell because chain";
/// Others that a request has beside its `input`. A data set may have them as labels.
const SETTINGS: &str = "level techniques lang notation path";

impl Walker {
    /// The notice for an answer that is not the puzzle's solution, and so may be a pupil's.
    pub(super) fn wrong_answer(&self, field: &Field, puzzle: &Position) -> Option<Message> {
        let finds = (field.role == Role::Answer).then(|| self.read_entries(field.node))?;
        let is_wrong = |found: &Found| match &found.read {
            Ok(answer) if marks::solves(answer.grid(), puzzle) => false,
            // A key may leave out the givens, or be blank throughout.
            Ok(answer) => {
                let whole = marks::with_progress(puzzle.clone(), answer);
                !answer.grid().filled().is_empty()
                    && !whole.is_ok_and(|whole| marks::solves(whole.grid(), puzzle))
            }
            // What a spreadsheet has rounded was hardly typed by a pupil.
            Err(error) => {
                error.code() == ErrorCode::CellCount && line::lost(field.node.raw()).is_none()
            }
        };
        (!finds.is_empty() && finds.iter().all(is_wrong))
            .then(|| message!("read.note.answer", name = refusal::excerpt(field.name)))
    }
}

/// Another program's `options` are its own affair, so only a position's are obeyed.
pub(super) fn unread_options<'a>(fields: &'a [Field]) -> impl Iterator<Item = Message> + 'a {
    let is_request = fields.iter().any(|field| field.name == "input")
        && fields.iter().all(|field| field.role != Role::Answer);
    let is_option = move |field: &&Field| {
        let is_count = field.node.raw().parse::<f64>().is_ok();
        field.name == "options"
            || is_among(field.name, QUESTIONS) && !is_count
            || is_among(field.name, SETTINGS) && is_request
    };
    let options = fields.iter().filter(is_option).filter(|field| !field.node.is_blank());
    options.map(|field| unread_option(field.name))
}

pub(super) fn unread_option(name: &str) -> Message {
    message!("read.note.option", name = refusal::excerpt(name))
}
