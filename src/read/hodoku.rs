//! HoDoKu's library line.

use crate::grid::{Candidate, Cell, Digit, Grid, Position};

pub(super) fn read(text: &str) -> Option<Position> {
    let mut fields = text.strip_prefix(':')?.split(':').skip(2);
    let cells = fields.next()?;
    let grid: Grid = cells.replace('+', "").parse().ok()?;
    let mut givens = grid;
    for (before, (at, _)) in cells.match_indices('+').enumerate() {
        givens.set(Cell::all().nth(at - before)?, None);
    }
    let mut position = Position::new(givens);
    grid.entries().for_each(|entry| position.enter(entry.cell, Some(entry.digit)));
    let mut board = position.board();
    for removal in fields.next().unwrap_or_default().split_whitespace() {
        let [digit, row, column] = <[u8; 3]>::try_from(removal.as_bytes()).ok()?.map(|b| b ^ b'0');
        board.eliminate(Candidate::new(Cell::new(row, column)?, Digit::new(digit)?));
    }
    Some(if board.eliminated().is_empty() { position } else { Position::from(&board) })
}
