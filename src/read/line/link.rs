//! Links and share codes that carry their puzzle. Nothing is ever fetched.

use std::borrow::Cow;

use percent_encoding::percent_decode_str;

use super::{Reads, coach, runs, separated, sudokuwiki};
use crate::error::{Error, ErrorCode};
use crate::grid::Position;
use crate::read::marks::{self, Mark};
use crate::read::refusal;
use crate::step::Message;

/// The puzzles in the line's links, and the line without its links.
pub(super) fn read(text: &str) -> (Reads, Cow<'_, str>) {
    if !text.bytes().any(|byte| matches!(byte, b'/' | b'=' | b'S')) {
        return (Reads::new(), Cow::Borrowed(text));
    }
    let (mut reads, mut rest) = (Reads::new(), String::new());
    for word in text.split([' ', '\t', '"', '<', '>', '(', ')', '[', ']']) {
        if let Some(read) = share_code(word) {
            reads.push(read);
        } else if is_link(word) {
            reads.extend(read_link(&percent_decode_str(word).decode_utf8_lossy()));
        } else {
            rest.extend([word, " "]);
        }
    }
    (reads, Cow::Owned(rest))
}

/// The refusal for a line whose link only names a puzzle that is kept on some site.
pub(in crate::read) fn without_puzzle(text: &str) -> Option<Error> {
    is_link(text).then(|| Error::new(ErrorCode::Empty, Message::new("read.bare-link")))
}

fn is_link(word: &str) -> bool {
    ["://", "www.", ".com/", ".org/", ".coach/", ".app/"].iter().any(|sign| word.contains(sign))
}

fn share_code(word: &str) -> Option<Result<Position, Error>> {
    let after = |prefix: &str| {
        let (before, code) = word.split_once(prefix)?;
        let code = code.split(|symbol: char| !symbol.is_ascii_alphanumeric()).next()?;
        (!before.ends_with(char::is_alphanumeric) && code.len() > 20).then_some(code)
    };
    after(sudokuwiki::PREFIX)
        .map(sudokuwiki::read)
        .or_else(|| after(coach::PREFIX).map(coach::read))
}

fn read_link(link: &str) -> Reads {
    let parameter = |name| {
        let value = link.split(['?', '&', '#']).find_map(|part| part.strip_prefix(name));
        value.filter(|value: &&str| !value.is_empty())
    };
    let board = parameter("bd=");
    let exchanged = parameter("s=").filter(|_| link.contains("sudokuexchange"));
    let is_packed = |value: &&str| value.contains(|symbol: char| symbol.is_ascii_alphabetic());
    if let Some(packed) = board.filter(|board| board.len() == 162).filter(is_packed) {
        return vec![sudokuwiki::read_unprefixed(packed)];
    }
    if let Some(packed) = exchanged.filter(is_packed) {
        return vec![read_shortened(packed)];
    }
    let reads = runs::read(link);
    match board.or(exchanged) {
        Some(cells) if reads.is_empty() => {
            vec![separated(cells).unwrap_or_else(|| Err(refusal::cell_count(cells.len())))]
        }
        _ => reads,
    }
}

/// Sudoku Exchange's short form: in base 62, the units are a cell and the tens the blanks after it.
fn read_shortened(packed: &str) -> Result<Position, Error> {
    let mut marks = Vec::new();
    for symbol in packed.chars() {
        let value =
            symbol.to_digit(36).ok_or_else(|| refusal::damaged("Sudoku Exchange", packed))?;
        let value = value as u8 + if symbol.is_ascii_lowercase() { 26 } else { 0 };
        marks.extend(Mark::from_symbol(char::from(b'0' + value % 10)));
        marks.extend((0..value / 10).map(|_| Mark::Empty));
    }
    marks::counted_position(&marks)
}
