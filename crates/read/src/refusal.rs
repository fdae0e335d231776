//! The limits, and the refusals that several readers give.

use whydoku_core::error::{Error, ErrorCode};
use whydoku_core::grid::{BadRules, Cell, Digit};
use whydoku_core::step::{Message, message};

/// The longest line of ordinary text.
pub(super) const LONGEST_LINE_MB: usize = 1;
/// The longest array, JSON value or XML file, on one line or many. These are read whole.
pub(super) const LONGEST_DOCUMENT_MB: usize = 16;
/// How many puzzles such a document may hold.
pub(super) const MOST_PUZZLES: usize = 200_000;

/// The sides of the other grids that people play on.
pub(super) const OTHER_SIZES: [usize; 5] = [8, 10, 12, 16, 25];

/// Something is nearly a puzzle, but does not read as one.
pub(super) fn malformed(message: Message) -> Error {
    Error::new(ErrorCode::CellCount, message)
}

pub(super) fn cell_count(count: usize) -> Error {
    // 64 and 100 are likelier to be a cut or a slip than an 8×8 or a 10×10.
    match OTHER_SIZES.into_iter().find(|side| side * side == count && ![8, 10].contains(side)) {
        Some(side) => size(side),
        None if [16, 36].contains(&count) => {
            malformed(message!("read.small-or-cut", count, size = count.isqrt()))
        }
        None if count.abs_diff(16) <= 4 || count.abs_diff(36) <= 4 => {
            let size: usize = if count < 25 { 4 } else { 6 };
            malformed(message!("read.nearly-small", count, size, needed = size * size))
        }
        None if count == 81 => malformed(message!("read.uneven")),
        None => malformed(message!("read.cell-count", count)),
    }
}

/// The same, where the size is known.
pub(super) fn cells_for(size: usize, count: usize) -> Error {
    match size {
        9 => cell_count(count),
        _ => malformed(message!("read.small-count", count, size, needed = size * size)),
    }
}

pub(super) fn large_digit(cell: Cell, digit: Digit, size: usize) -> Error {
    malformed(message!("read.large-digit", cell, digit, size))
}

pub(super) fn row_count(count: usize) -> Error {
    malformed(if count == 9 { message!("read.doubt") } else { message!("read.row-count", count) })
}

/// A row of nine cells is wrong only beside the others.
pub(super) fn row_length(row: usize, count: usize) -> Error {
    malformed(match count {
        9 => message!("read.row-unlike", row),
        _ => message!("read.row-length", row, count),
    })
}

pub(super) fn size(side: usize) -> Error {
    BadRules::Size(side).into()
}

/// A rule, or something that may be one.
pub(super) fn rule(name: &str) -> Error {
    Error::new(ErrorCode::UnsupportedSize, message!("read.rule", name = excerpt(name)))
}

pub(super) fn newer(version: u32) -> Error {
    Error::bad_request(message!("read.version", version = version as usize))
}

/// A field that is known, and holds something else than it should.
pub(super) fn bad_field(name: &str) -> Error {
    malformed(message!("read.bad-field", name = excerpt(name)))
}

pub(super) fn disagreement(name: &str, other: &str) -> Error {
    Error::bad_request(message!("read.disagree", name = excerpt(name), other = excerpt(other)))
}

/// Something that is no cell, among cells counted from 1.
pub(super) fn stray(text: &str, place: usize) -> Error {
    malformed(message!("read.stray", text = excerpt(text), place))
}

/// A part of another program's form that does not decode.
pub(super) fn damaged(form: &str, text: &str) -> Error {
    malformed(message!("read.damaged", form, text = excerpt(text)))
}

pub(super) fn long_line() -> Error {
    Error::new(ErrorCode::TooLarge, message!("read.limit.line", limit = LONGEST_LINE_MB))
}

pub(super) fn many_puzzles() -> Error {
    Error::new(ErrorCode::TooLarge, message!("read.limit.puzzles"))
}

pub(super) fn long_document() -> Error {
    Error::new(ErrorCode::TooLarge, message!("read.limit.document", limit = LONGEST_DOCUMENT_MB))
}

/// The start of some input, fit to be echoed.
pub(super) fn excerpt(text: &str) -> String {
    printable(text, 24)
}

pub(super) fn printable(text: &str, most: usize) -> String {
    let mut shown: String = text.chars().take(most).collect();
    if shown.len() < text.len() {
        shown.push('…');
    }
    shown.replace(char::is_control, "\u{FFFD}")
}
