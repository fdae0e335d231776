//! HoDoKu's library line: `:technique:digit:cells:struck candidates:` and then the step.

use std::fmt::Write;

use crate::error::Error;
use crate::grid::{Candidate, CandidateSet, Cell, Digit, Position};
use crate::read::marks::{self, Mark, digit};
use crate::read::refusal;

pub(super) fn read(text: &str) -> Option<Result<Position, Error>> {
    let mut fields = text.split(':');
    let (before, technique) = (fields.next()?, fields.next()?);
    let is_code = technique.get(..4)?.bytes().all(|byte| byte.is_ascii_digit());
    let cells = fields.nth(1)?.trim();
    if !is_code || technique.len() > 8 || before.ends_with(char::is_alphanumeric) || cells.len() < 9
    {
        return None;
    }
    let struck = fields.next().unwrap_or_default().split_whitespace().map(candidate);
    let struck: Result<CandidateSet, Error> = struck.collect();
    Some(read_cells(cells).and_then(|position| marks::with_struck(position, struck?)))
}

/// 81 cells, with `+` before each entry.
pub(in crate::read) fn read_cells(cells: &str) -> Result<Position, Error> {
    let (mut marks, mut symbols) = (Vec::new(), cells.chars());
    while let Some(symbol) = symbols.next() {
        let mark = match symbol {
            '+' => symbols.next().and_then(Digit::from_char).map(Mark::Entry),
            _ => Mark::from_symbol(symbol),
        };
        marks.push(mark.ok_or_else(|| refusal::stray(&symbol.to_string(), marks.len() + 1))?);
    }
    marks::counted_position(&marks)
}

/// Three digits: the candidate, its row and its column.
fn candidate(word: &str) -> Result<Candidate, Error> {
    let read = || {
        let [value, row, column] = word.as_bytes().as_array()?.map(digit);
        Some(Candidate::new(Cell::new(row?.get(), column?.get())?, value?))
    };
    read().ok_or_else(|| refusal::damaged("HoDoKu", word))
}

pub(crate) fn write(position: &Position, out: &mut String) {
    out.push_str(":0000:x:");
    for mark in marks::of_position(position) {
        match mark {
            Mark::Given(digit) => out.push(digit.to_char()),
            Mark::Entry(digit) => out.extend(['+', digit.to_char()]),
            _ => out.push('.'),
        }
    }
    out.push(':');
    for (index, Candidate { cell, digit }) in position.board().eliminated().iter().enumerate() {
        let gap = if index == 0 { "" } else { " " };
        let _ = write!(out, "{gap}{digit}{}{}", cell.row_number(), cell.column_number());
    }
    out.push_str("::\n");
}
