//! Finds the nine rows and nine columns among labels, margins and separators.

use super::row::{Row, counts_up};
use crate::error::Error;
use crate::read::found::{Finds, Found, Sheet};
use crate::read::marks::Mark;
use crate::read::refusal::{self, OTHER_SIZES, malformed};
use crate::step::Message;

/// The commonest width among the first rows.
pub(super) fn usual_width(rows: &[Row]) -> usize {
    let widths = rows.iter().take(9).map(Row::width);
    let frequency =
        |&width: &usize| (widths.clone().filter(|&other| other == width).count(), width == 9);
    widths.clone().max_by_key(frequency).unwrap_or(0)
}

/// Reads rows of which the empty ones may be separators.
pub(super) fn read_among_fillers(rows: &[Row], finds: &mut Finds) {
    let is_empty: Vec<bool> = rows.iter().map(Row::is_filler).collect();
    let (line, empty) = (rows[0].line, is_empty.iter().filter(|&&is_empty| is_empty).count());
    if empty == 0 || rows.len() <= 9 || other_size(rows).is_some() {
        return read(rows, finds);
    }
    let Some(kept) = pick_nine(&is_empty).or_else(|| pick_nines(&is_empty)) else {
        let message = Message::new("read.empty-rows").with("count", rows.len());
        return finds.push((line, malformed(message.with("empty", empty)).into()));
    };
    if kept.len() < rows.len() && kept.iter().any(|&index| is_empty[index]) {
        finds.push((line, Found::Note(Message::new("read.note.empty-rows"))));
    }
    for nine in kept.chunks(9).filter(|nine| nine.iter().any(|&index| !is_empty[index])) {
        read(&nine.iter().map(|&index| rows[index].clone()).collect::<Vec<_>>(), finds);
    }
}

/// Reads the rows as a grid, or as several side by side.
pub(in crate::read) fn read(rows: &[Row], finds: &mut Finds) {
    let Some(first) = rows.first() else { return };
    let columns = match rows.len() {
        9 => columns(&rows.iter().collect::<Vec<_>>()),
        _ => Err(wrong_height(rows)),
    };
    let is_simple_sudoku = rows.iter().all(|row| row.is_framed && row.is_compact);
    let sheet = |columns: &[usize]| {
        let cell = |index: usize| rows[index / 9].cells.get(columns[index % 9]).copied();
        let marks = Box::new(std::array::from_fn(|index| cell(index).unwrap_or(Mark::Empty)));
        (first.line, Found::Sheet(Sheet { marks, is_simple_sudoku }))
    };
    match columns {
        Ok(columns) => finds.extend(columns.chunks(9).map(sheet)),
        Err(error) => finds.push((first.line, error.into())),
    }
}

fn other_size(rows: &[Row]) -> Option<usize> {
    let width = usual_width(rows);
    let is_small = |mark: &Mark| mark.digits().all(|digit| digit.get() <= 4);
    if width == 16 && rows.iter().all(|row| row.strays.is_empty() && row.cells.iter().all(is_small))
    {
        return Some(4);
    }
    // Labels may add a row and a column, and the small sizes often come several at a time.
    OTHER_SIZES.into_iter().find(|&side| match side {
        8 | 10 => {
            width == side
                && rows.len() == side
                && (side == 8 || rows.iter().all(|row| !row.is_filler()))
        }
        _ => (width == side || width == side + 1) && (rows.len() == side || rows.len() == side + 1),
    })
}

fn wrong_height(rows: &[Row]) -> Error {
    match (other_size(rows), rows) {
        (Some(side), _) => refusal::size(side),
        (None, [only]) => malformed(Message::new("read.lone-row").with("count", only.width())),
        (None, _) => malformed(Message::new("read.row-count").with("count", rows.len())),
    }
}

/// Which cells of the nine rows are the grid's: nine, or a multiple of nine.
pub(super) fn columns(rows: &[&Row]) -> Result<Vec<usize>, Error> {
    let width = rows[0].width();
    let column = |index: usize| {
        rows.iter().map(move |row| row.cells.get(index).copied().unwrap_or(Mark::Empty))
    };
    let is_void = |index| column(index).all(|mark| mark == Mark::Empty);
    // In source code, every row but the last ends in a comma.
    let is_even = rows[..8].iter().all(|row| row.width() == width)
        && (rows[8].width() == width
            || width == 10
                && rows[8].is_exact()
                && is_void(9)
                && !rows[8].cells.contains(&Mark::Empty));
    let mut columns: Vec<usize> = (0..width).collect();
    if is_even && width > 9 {
        let is_label = |&index: &usize| counts_up(column(index)) || counts_up(column(index).rev());
        let used = || (0..width).filter(|&index| !is_void(index));
        if let Some(first) = used().next().filter(is_label).filter(|_| width != 18) {
            let has_stop = width == 11 && column(first + 1).all(|mark| mark == Mark::Blank(b'.'));
            columns.drain(..=first + usize::from(has_stop));
        }
        if let Some(last) = used().next_back().filter(is_label).filter(|_| columns.len() == 10) {
            columns.retain(|&index| index < last);
        }
        let voids: Vec<bool> = columns.iter().map(|&index| is_void(index)).collect();
        match pick_nine(&voids).or_else(|| pick_nines(&voids)) {
            Some(kept) => columns = kept.into_iter().map(|index| columns[index]).collect(),
            None if voids.iter().filter(|&&is_void| !is_void).count() < 9 && columns.len() > 9 => {
                return Err(malformed(Message::new("read.empty-columns").with("count", width)));
            }
            None => {}
        }
    }
    let is_sound = is_even && !columns.is_empty() && columns.len().is_multiple_of(9);
    flaw(rows, is_sound).map_or(Ok(columns), Err)
}

/// What is wrong with the first row that has something wrong.
fn flaw(rows: &[&Row], are_widths_sound: bool) -> Option<Error> {
    let has_symbols =
        rows.iter().any(|row| row.cells.iter().any(|mark| matches!(mark, Mark::Blank(_))));
    let box_width = rows.iter().find_map(|row| row.box_width);
    // If most rows share another width, as with labels, the odd one out is the one to mend.
    let shared = |width| rows.iter().filter(|row| row.width() == width).count();
    let usual =
        [10, 11, 18].into_iter().find(|&width| (5..9).contains(&shared(width))).unwrap_or(9);
    rows.iter().zip(1..).find_map(|(row, number): (_, usize)| {
        let message = if let Some(stray) = row.strays.first() {
            Message::new("read.row-stray").with("text", refusal::excerpt(stray))
        } else if !are_widths_sound && row.width() != usual {
            let labels = if usual < 18 { usual - 9 } else { 0 };
            Message::new("read.row-length").with("count", row.width().saturating_sub(labels))
        } else if row.box_width.is_some() && has_symbols {
            let written = row.cells.iter().filter(|&&mark| mark != Mark::Empty).count();
            Message::new("read.row-length").with("count", written)
        } else if row.is_uneven || row.box_width.is_some_and(|width| Some(width) != box_width) {
            Message::new("read.row-uneven")
        } else {
            return None;
        };
        Some(malformed(message.with("row", number)).at_line(row.line))
    })
}

fn indices(is_empty: &[bool], keep: impl Fn(usize) -> bool) -> Option<Vec<usize>> {
    let (kept, dropped): (Vec<usize>, Vec<usize>) =
        (0..is_empty.len()).partition(|&index| keep(index));
    dropped.into_iter().all(|index| is_empty[index]).then_some(kept)
}

/// Which nine of these rows or columns are a grid's, if only one choice of empty ones is likely.
fn pick_nine(is_empty: &[bool]) -> Option<Vec<usize>> {
    let length = is_empty.len();
    let first = is_empty.iter().position(|is_empty| !is_empty)?;
    let last = is_empty.iter().rposition(|is_empty| !is_empty)?;
    let choices: [&dyn Fn(usize) -> bool; 6] = [
        &|index| !is_empty[index],
        &|index| (first..=last).contains(&index),
        // Between the bands, or around them too.
        &|index| length == 11 && index % 4 != 3,
        &|index| length == 13 && index % 4 != 0,
        &|index| (first == 0 || length == 9) && index < 9,
        &|index| last + 1 == length && index + 9 >= length,
    ];
    choices.into_iter().filter_map(|keep| indices(is_empty, keep)).find(|kept| kept.len() == 9)
}

/// The same for several grids: with one separator after or before each, with none, or with any.
fn pick_nines(is_empty: &[bool]) -> Option<Vec<usize>> {
    let choices: [&dyn Fn(usize) -> bool; 4] =
        [&|index| index % 10 != 9, &|index| index % 10 != 0, &|_| true, &|index| !is_empty[index]];
    let used = is_empty.iter().filter(|is_empty| !**is_empty).count();
    let mut picks = choices.into_iter().filter_map(|keep| indices(is_empty, keep));
    picks.find(|kept| used > 9 && kept.len().is_multiple_of(9))
}
