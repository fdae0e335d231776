//! Rows without a frame: run together, spaced, or the fields of a spreadsheet.

use super::row::{Row, is_label};
use crate::read::marks::{Mark, is_symbol};
use crate::read::table::fields;

pub(super) fn read(text: &str) -> Option<Row> {
    if is_date(text.trim()) {
        return None;
    }
    let row = from_fields(text).or_else(|| from_string(text)).or_else(|| from_words(text));
    match row {
        Some(row) if row.is_exact() => Some(row),
        _ => with_spaces(text).or(row),
    }
}

/// A date has only digits, dots and dashes, like a row.
fn is_date(text: &str) -> bool {
    let is_number = |part: &str| part.bytes().all(|byte| byte.is_ascii_digit());
    let lengths =
        text.split(['-', '.', '/']).map(|part| if is_number(part) { part.len() } else { 0 });
    matches!(lengths.take(4).collect::<Vec<_>>()[..], [4, 2, 2] | [2, 2, 4])
}

fn from_fields(text: &str) -> Option<Row> {
    let text = [" #", " //"].iter().fold(text, |text, sign| match text.split_once(sign) {
        Some((cells, comment)) if !comment.contains([',', ';']) => cells,
        _ => text,
    });
    let separator =
        [';', '\t', ',', '&'].into_iter().find(|&one| text.matches(one).count() >= 3)?;
    let trim = |field| str::trim_matches(field, [' ', '\t', '\'', '\\']);
    let mut words: Vec<&str> = fields(text, separator).map(trim).collect();
    if words.len() > 9 && words.len() != 16 && is_label(words[0]) {
        words.remove(0);
    }
    let first = words.iter().find(|word| !word.is_empty()).copied().unwrap_or_default();
    let filled = words.iter().filter(|word| !word.is_empty()).count();
    let is_name = first.len() > 1
        && first.starts_with(char::is_alphabetic)
        && (filled <= 2 || words[0] == first && words.len() != 9);
    let row = Row::of_fields(words);
    match row.strays.first() {
        Some(stray) if is_name && stray == first => Some(Row::default()),
        Some(stray) if separator == '\t' && stray.contains(' ') => None,
        _ => Some(row),
    }
}

/// One row of a string in source code.
fn from_string(text: &str) -> Option<Row> {
    if let Some((last, first)) =
        ["'''", "\"\"\"", "`"].iter().find_map(|quotes| text.split_once(quotes))
    {
        return [first, last].into_iter().filter_map(from_words).find(Row::is_exact);
    }
    let [_, string, _] = text.split(['"', '\'']).take(4).collect::<Vec<_>>()[..] else {
        return None;
    };
    read(string.trim_end_matches("\\n")).filter(Row::is_exact)
}

fn from_words(text: &str) -> Option<Row> {
    let text = text.trim_end().trim_end_matches([',', ';', '\\']).replace(", ", " ");
    let words: Vec<&str> = text
        .split_whitespace()
        .filter(|&word| word != "+" || !text.contains(|one: char| one.is_ascii_digit()))
        .collect();
    let cells = before_remark(after_label(&words));
    let row = of_words(cells);
    if row.is_exact() {
        return Some(row);
    }
    // A name and a number, such as `A0000012`.
    let is_id = matches!(words[..], [word] if word.starts_with(char::is_alphabetic) && word.len() < 12 && !word.contains('.'));
    Some(of_words(&words)).filter(|row| row.strays.len() != 1 || !is_id)
}

fn of_words(words: &[&str]) -> Row {
    match words {
        [first, second, third] => Row::of_boxes(&[vec![first], vec![second], vec![third]]),
        _ => Row::of_boxes(&[words.to_vec()]),
    }
}

pub(super) fn after_label<'a, 'b>(words: &'a [&'b str]) -> &'a [&'b str] {
    match words {
        [first, second, rest @ ..] if first.eq_ignore_ascii_case("row") && second.len() <= 2 => {
            rest
        }
        ["-", row] if row.len() == 9 => &words[1..],
        // `(1)` and `a` are also how a pattern's cells are marked, so a label must be one too many.
        [first, rest @ ..] if is_label(first) && words.len() != 9 => rest,
        _ => words,
    }
}

/// The words before a comment or a label on the right.
pub(super) fn before_remark<'a, 'b>(words: &'a [&'b str]) -> &'a [&'b str] {
    let is_cells = |word: &&&str| word.bytes().all(is_symbol) || Mark::from_word(word).is_some();
    let (cells, remark) = words.split_at(words.iter().take_while(is_cells).count());
    match remark {
        // These are the digits of a larger grid.
        [first, _, ..]
            if first.len() <= 2 && first.bytes().all(|byte| byte.is_ascii_alphanumeric()) =>
        {
            words
        }
        [first, ..] if first.starts_with(|symbol: char| symbol.is_ascii_digit()) => words,
        _ => cells,
    }
}

/// Spaces for blanks, in a line that has kept its full width.
fn with_spaces(text: &str) -> Option<Row> {
    let symbols: String = match text.len() {
        9 => text.to_owned(),
        17 | 18 if text.bytes().skip(1).step_by(2).all(|byte| byte == b' ') => {
            text.chars().step_by(2).collect()
        }
        _ => return None,
    };
    Row::of_spaced_boxes(&[symbols.get(..3)?, symbols.get(3..6)?, symbols.get(6..)?])
}
