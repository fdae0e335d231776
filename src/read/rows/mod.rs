//! Grids, written a row to a line.
//!
//! Each line is read by itself as a [`Row`], a rule or text. A [`Block`] gathers the rows and
//! decides where a grid ends, and `sheet` then finds its nine columns.

mod bare;
mod block;
mod framed;
mod row;
mod sheet;

pub(super) use self::block::Block;
pub(super) use self::row::Row;
pub(super) use self::sheet::read as read_sheets;
use super::marks::{count, is_digit};

/// Room for the widest frame and a long remark beside it.
const LONGEST_ROW: usize = 2000;

/// What a line is, as far as grids go.
pub(super) enum Shape {
    Row(Row),
    /// A blank line or a line of the frame.
    Gap,
    Text,
}

pub(super) fn shape(text: &str, line: usize) -> Shape {
    if text.len() > LONGEST_ROW {
        return Shape::Text;
    }
    let barred = framed::with_plain_bars(text);
    let row = if barred.matches('|').count() >= 2 {
        framed::read(&barred)
    } else {
        bare::read(&barred.replace('|', " "))
    };
    match row.filter(Row::is_plausible) {
        Some(row) => Shape::Row(row.at_line(line)),
        None if is_gap(text) => Shape::Gap,
        None => Shape::Text,
    }
}

/// Text may stand beside a rule as it does beside a row.
fn is_gap(text: &str) -> bool {
    let drawing = text.split(char::is_alphanumeric).next().unwrap_or_default();
    let is_long = count(drawing, |byte| matches!(byte, b'-' | b'=')) >= 9;
    is_long && drawing.contains(['+', '|', '.', '*'])
        || count(text, is_digit) == 0 && drawing.len() == text.len()
}
