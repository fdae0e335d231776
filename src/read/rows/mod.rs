//! Grids, written a row to a line.
//!
//! Each line is read by itself as a [`Row`], a rule or text. A [`Block`] gathers the rows and
//! decides where a grid ends, and `sheet` then finds its nine columns.

mod bare;
mod block;
mod framed;
mod row;
mod sheet;
mod spacers;

pub(super) use self::block::Block;
pub(super) use self::row::Row;
pub(super) use self::sheet::read as read_sheets;
use super::marks::count;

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
    let whole = row(text);
    let row = match whole {
        Some(ref row) if row.is_exact() => whole,
        _ => {
            let parts = [before_margin(text), after_colon(text)].into_iter().flatten();
            parts.filter_map(row).find(Row::is_exact).or(whole)
        }
    };
    match row {
        Some(row) => Shape::Row(row.at_line(line)),
        None if is_gap(text) => Shape::Gap,
        None => Shape::Text,
    }
}

fn row(text: &str) -> Option<Row> {
    let barred = framed::with_plain_bars(text);
    let row = if barred.matches('|').count() >= 2 {
        framed::read(&barred)
    } else {
        bare::read(&barred.replace('|', " "))
    };
    row.filter(Row::is_plausible)
}

/// What stands before the line's widest gap, if words come after it, as in `27 givens`.
fn before_margin(text: &str) -> Option<&str> {
    let text = text.trim();
    let widest = text.split(|symbol| symbol != ' ').max_by_key(|gap| gap.len())?;
    let (cells, remark) = text.split_once(widest).filter(|_| widest.len() >= 2)?;
    let letters = remark.chars().filter(|&symbol| symbol.is_alphabetic() && !"xX".contains(symbol));
    (letters.count() >= 2).then_some(cells)
}

/// What follows a label such as `r1:`, which may touch the first cell.
fn after_colon(text: &str) -> Option<&str> {
    text.split_once(':').filter(|(label, _)| row::is_label(label)).map(|(_, cells)| cells)
}

/// Text may stand beside a rule as it does beside a row.
fn is_gap(text: &str) -> bool {
    let is_rule = |drawing: &str| {
        count(drawing, |byte| matches!(byte, b'-' | b'=')) >= 9
            && drawing.contains(['+', '|', '.', '*'])
    };
    !text.contains(char::is_alphanumeric) || text.split(char::is_alphanumeric).any(is_rule)
}
