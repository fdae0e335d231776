//! A grid in text whose walls follow its cages or, if it has none, a jigsaw's regions.

use whydoku_core::grid::{Cell, HouseSet, Rules};
use whydoku_core::wording::Voice;

/// What is written in a cell, and how wide that is without its colour codes.
#[derive(Default)]
pub(super) struct Label {
    pub text: String,
    pub width: usize,
}

impl Label {
    /// Text after a space.
    pub(super) fn spaced(text: &str) -> Self {
        Self { text: format!(" {text}"), width: text.len() + 1 }
    }
}

/// Whether a frame of boxes would not show the rules.
pub(super) fn has_walls(rules: &Rules) -> bool {
    rules.is_jigsaw() || !rules.cages().is_empty()
}

/// The labels of the cells, with each cage's sum or region's number in its top wall.
pub(super) fn write_walled(labels: &[Label], rules: &Rules, voice: Voice, out: &mut String) {
    let (size, walls) = (rules.size(), Walls { rules, cages: rules.cages() });
    let width = |column| {
        labels.iter().skip(column).step_by(size).map(|label| label.width).fold(2, usize::max) + 1
    };
    let widths: Vec<usize> = (0..size).map(width).collect();
    let names = voice.column_labels().into_iter().zip(&widths);
    let header: String = names.map(|(name, &width)| format!("  {name:0$}", width - 1)).collect();
    out.extend(["  ", header.trim_end(), "\n"]);
    for row in 0..=size {
        out.push_str("  ");
        for (column, &width) in widths.iter().enumerate() {
            let stroke = if walls.is_above(row, column) { "-" } else { " " };
            let caption = walls.caption(row, column).unwrap_or_default();
            out.push(walls.junction(row, column));
            out.extend([caption.as_str(), &stroke.repeat(width - caption.len())]);
        }
        out.extend([walls.junction(row, size), '\n']);
        let Some(labels) = labels.chunks(size).nth(row) else { break };
        out.extend([voice.row_labels()[row], ' ']);
        for (column, (label, width)) in labels.iter().zip(&widths).enumerate() {
            out.push(if walls.is_left_of(row, column) { '|' } else { ' ' });
            out.extend([label.text.as_str(), &" ".repeat(width - label.width)]);
        }
        out.push_str("|\n");
    }
}

/// Rows and columns count from 0, and may lie outside the grid.
struct Walls<'a> {
    rules: &'a Rules,
    cages: HouseSet,
}

impl Walls<'_> {
    fn cell(&self, row: usize, column: usize) -> Option<Cell> {
        (row.max(column) < self.rules.size()).then(|| Cell::from_index(9 * row + column))
    }

    /// What walls a cell in. Cells in no cage lie open to each other.
    fn room(&self, row: usize, column: usize) -> Option<HouseSet> {
        let cell = self.cell(row, column)?;
        Some(if self.cages.is_empty() {
            self.rules.box_of(cell).into()
        } else {
            self.rules.houses_and_cages_of(cell) & self.cages
        })
    }

    fn is_above(&self, row: usize, column: usize) -> bool {
        self.room(row, column) != row.checked_sub(1).and_then(|row| self.room(row, column))
    }

    fn is_left_of(&self, row: usize, column: usize) -> bool {
        self.room(row, column) != column.checked_sub(1).and_then(|column| self.room(row, column))
    }

    fn caption(&self, row: usize, column: usize) -> Option<String> {
        let room = self.room(row, column)?.first()?;
        let number = self.rules.area(room).map_or(Some(room.number()), |cage| cage.sum)?;
        (self.rules.cells_in(room).first() == self.cell(row, column)).then(|| number.to_string())
    }

    /// What stands at a cell's top left corner.
    fn junction(&self, row: usize, column: usize) -> char {
        let is_level = self.is_above(row, column) || column > 0 && self.is_above(row, column - 1);
        let is_upright =
            self.is_left_of(row, column) || row > 0 && self.is_left_of(row - 1, column);
        match (self.rules.box_shape(), is_level, is_upright) {
            (Some([rows, columns]), ..)
                if row.is_multiple_of(rows) && column.is_multiple_of(columns) =>
            {
                '#'
            }
            (_, true, true) => '+',
            (_, true, false) => '-',
            (_, false, true) => '|',
            (_, false, false) => ' ',
        }
    }
}
