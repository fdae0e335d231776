//! Grids of four or six rows. They have no margins or spacers within them, so that no 9×9 can pass for one.

use whydoku_core::error::Error;
use whydoku_core::grid::{Boxes, Position, Rules};
use whydoku_core::step::message;

use super::layout::usual;
use super::row::{Row, is_cell, is_letter};
use crate::marks::{self, is_symbol};
use crate::refusal;
use crate::rules::is_among;

/// A row's cells, and how many boxes they are drawn in.
struct Cells {
    words: Vec<String>,
    boxes: usize,
}

/// Nothing, unless the rows are four or six wide, and about as many or without a larger digit.
pub(super) fn read(rows: &[&Row]) -> Option<Result<Position, Error>> {
    let is_narrow = rows.len() < 9 || rows.iter().all(|row| row.fields.len() <= 6);
    let rows = &without_spare_column(without_bullets(is_narrow.then_some(rows)?));
    let size = [4, 6].into_iter().find(|&size| {
        let widths = || rows.iter().map(|row| cells(row, size).words.len()).collect::<Vec<_>>();
        let has_large_digit =
            |row: &Row| row.text.chars().any(|one| "123456789"[size..].contains(one));
        rows.len() + 1 >= size
            && (rows.len() <= size + 2 || !rows.iter().any(has_large_digit))
            && usual(&widths()) == size
    })?;
    let has_header = rows.len() > size && is_header(&rows[0], &rows[1], size);
    let read = position(&rows[usize::from(has_header)..], size);
    // Rows whose blanks are spaces may have four or six digits each.
    (read.is_ok() || rows.iter().any(|row| row.fields.len() != 9)).then_some(read)
}

/// Dashes down the left are bullets, unless the grid has such blanks elsewhere too.
fn without_bullets(rows: &[&Row]) -> Vec<Row> {
    let item = |&row: &&Row| {
        let text = row.text.trim_start().strip_prefix("- ").filter(|text| !text.contains('-'))?;
        Some(Row { text: text.to_owned(), ..row.clone() })
    };
    let items: Option<Vec<Row>> = rows.iter().map(item).collect();
    items.unwrap_or_else(|| rows.iter().copied().cloned().collect())
}

/// A sheet may have one column more, which numbers or letters its rows, or comes of a separator
/// at the end of each.
fn without_spare_column(mut rows: Vec<Row>) -> Vec<Row> {
    let labels: String = rows.iter().filter_map(|row| row.fields.first()).cloned().collect();
    let is_wider =
        |size: usize| rows.iter().all(|row| row.is_sheet && row.fields.len() == size + 1);
    let ends_empty = |row: &Row| row.fields.last().is_some_and(String::is_empty);
    if is_among(&labels, "1234 123456 ABCD ABCDEF") && is_wider(labels.len()) {
        rows.iter_mut().for_each(|row| _ = row.fields.remove(0));
    } else if [4, 6].contains(&rows.len()) && is_wider(rows.len()) && rows.iter().all(ends_empty) {
        rows.iter_mut().for_each(|row| _ = row.fields.pop());
    }
    rows
}

fn position(rows: &[Row], size: usize) -> Result<Position, Error> {
    if rows.len() != size {
        return Err(refusal::malformed(message!("read.small-rows", count = rows.len(), size)));
    }
    let all: Vec<Cells> = rows.iter().map(|row| cells(row, size)).collect();
    if let Some(at) = all.iter().position(|cells| cells.words.len() != size) {
        let message = message!("read.small-row", row = at + 1, count = all[at].words.len(), size);
        return Err(refusal::malformed(message).at_line(rows[at].line));
    }
    let words: Vec<&String> = all.iter().flat_map(|cells| &cells.words).collect();
    let game = marks::from_words(size, &words)?;
    let has_tall_boxes = size == 6 && (all[0].boxes == 3 || rows[3].gap > rows[2].gap);
    match all[0].boxes {
        _ if !has_tall_boxes => Ok(game),
        // With two bands and two stacks, it is a corner of a 9×9 grid.
        2 => Err(refusal::row_count(size)),
        _ => Ok(game.with_rules(Rules::new(Boxes::Shape([3, 2]), Vec::new())?)),
    }
}

/// Column labels, or the empty header that a Markdown table must have.
fn is_header(row: &Row, next: &Row, size: usize) -> bool {
    let words = cells(row, size).words;
    let counts = words.concat() == "123456"[..size];
    counts || row.text.contains('|') && words.concat().is_empty() && next.gap > 0
}

fn cells(row: &Row, size: usize) -> Cells {
    if row.is_sheet {
        return Cells { words: row.fields.clone(), boxes: 1 };
    }
    let text = row.text.trim();
    // A closed frame has only labels outside it.
    let framed = text.strip_suffix('|').and_then(|text| text.split_once('|'));
    let inside = framed.filter(|(label, _)| label.trim().len() < 2).map_or(text, |(_, one)| one);
    let mut words: Vec<&str> = inside.split([' ', '|', '"', '\'', '`', ',']).collect();
    words.retain(|word| !word.is_empty());
    if words.first().is_some_and(|first| is_label(first)) {
        words.remove(0);
    }
    let boxes = inside.trim_matches('|').split('|').count();
    let is_run = |word: &&str| word.len() == words[0].len() && word.bytes().all(is_symbol);
    if words.len() < size && words.iter().all(is_run) {
        let boxes = if words.len() < 4 { words.len() } else { boxes };
        return Cells { words: words.concat().chars().map(String::from).collect(), boxes };
    }
    Cells { words: words.into_iter().map(String::from).collect(), boxes }
}

/// `A`, `r1` or `1:`.
fn is_label(word: &str) -> bool {
    is_letter(word) && !is_cell(word) || word.starts_with(['r', 'R']) || word.ends_with(':')
}
