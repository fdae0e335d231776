//! A line that an editor or a mail program has broken into several.

use whydoku_core::step::message;

use crate::item::{Finds, Found, Pace, Purpose};
use crate::marks::{self, count, is_digit, is_symbol};
use crate::refusal;

/// Pieces that come to within so many cells of a puzzle are one puzzle, right or wrong.
const SLACK: usize = 4;

/// A sound small puzzle is no piece of the line before it.
fn is_small(cells: &str) -> bool {
    super::small(cells, Purpose::Puzzles).is_some_and(|reads| reads.iter().any(Result::is_ok))
}

/// The pieces so far, each with its line.
pub(crate) struct Wrapped(Vec<(usize, String)>);

impl Wrapped {
    pub fn opened_by(text: &str, line: usize, pace: Pace) -> Option<Self> {
        // Whoever sends a line that is a cell short is waiting to be told so.
        let longest = if pace == Pace::Live { 81 - SLACK } else { 80 };
        let (before, cells) = text.trim().rsplit_once(' ').unwrap_or(("", text.trim()));
        let is_piece = (20..=longest).contains(&cells.len()) && cells.bytes().all(is_symbol);
        (is_piece && count(cells, is_digit) > 0 && count(before, is_symbol) < 9)
            .then(|| Self(vec![(line, cells.to_owned())]))
    }

    /// Whether the line is the next piece.
    pub fn take(&mut self, text: &str, line: usize) -> bool {
        let (cells, before) = (text.trim(), self.cells().len());
        let is_last = (before + cells.len()).abs_diff(81) <= SLACK;
        let is_middle = cells.len() >= 20 && before + cells.len() < 81 && !is_small(cells);
        let fits = !cells.is_empty() && cells.bytes().all(is_symbol) && (is_last || is_middle);
        self.0.extend(fits.then(|| (line, cells.to_owned())));
        fits
    }

    pub fn is_complete(&self) -> bool {
        self.0.len() > 1 && self.cells().len() + SLACK >= 81
    }

    pub fn read(self) -> Finds {
        if self.is_complete() {
            let read = marks::from_run(&self.cells());
            let notice = read.is_ok().then(|| message!("read.note.wrapped", count = self.0.len()));
            return vec![Found::new(self.0[0].0, read).noting(notice)];
        }
        let refuse =
            |(line, cells): (_, String)| Found::new(line, Err(refusal::cell_count(cells.len())));
        self.0.into_iter().map(refuse).collect()
    }

    fn cells(&self) -> String {
        self.0.iter().map(|(_, cells)| cells.as_str()).collect()
    }
}
