//! A grid in a frame. Frames are ASCII, since box-drawing characters are double width in many
//! Chinese terminals.

use crate::grid::Grid;
use crate::wording::Voice;

/// The digits, framed, with the rows and columns labelled.
pub(crate) fn write_grid(grid: &Grid, voice: Voice, out: &mut String) {
    const RULE: &str = "  +-------+-------+-------+\n";
    let write_row = |label: char, symbols: [char; 9], bar: char, out: &mut String| {
        out.push(label);
        for triple in symbols.chunks(3) {
            out.extend([' ', bar, ' ', triple[0], ' ', triple[1], ' ', triple[2]]);
        }
    };
    write_row(' ', voice.column_labels(), ' ', out);
    out.push('\n');
    let symbols = grid.to_ascii().map(char::from);
    for ((index, label), row) in ('1'..='9').enumerate().zip(symbols.as_chunks().0) {
        if index % 3 == 0 {
            out.push_str(RULE);
        }
        write_row(label, *row, '|', out);
        out.push_str(" |\n");
    }
    out.push_str(RULE);
}
