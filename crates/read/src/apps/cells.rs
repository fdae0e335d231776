//! Grids whose cells are JSON objects, as in f-puzzles, SudokuPad, ipuz and GNOME Sudoku.

use serde_json::Value;
use whydoku_core::error::Error;
use whydoku_core::grid::{Area, Cell, CellSet, Digit, DigitSet, NotesAre, Position, Rules};
use whydoku_core::step::message;

use crate::flags::Flag;
use crate::item::Found;
use crate::marks::{self, Mark};
use crate::{areas, refusal, rules};

// What these programs call the parts of a cell.
const DIGIT: &str = "value v digit number guess given";
const PLACE: &str = "position row col column region";
const NOTES: &str = "centerPencilMarks centremarks earmarks hints notes candidates marks";
const CORNER_NOTES: &str = "cornerPencilMarks pencilMarks";
/// The candidates that the setter allows.
const MARKS: &str = "givenPencilMarks";

/// Whether a value is rows of such cells, or a list of them.
pub(super) fn are_listed(grid: &Value) -> bool {
    let cells = all(grid);
    let has_digit = |cell: &&Value| {
        field(cell, "value digit number")
            .is_some_and(|digit| !digit.is_array() && digit.to_string().len() < 5)
    };
    let is_flat = |cell: &&Value| field(cell, "grid cells puzzle board givens").is_none();
    cells.iter().any(has_digit)
        && cells.iter().all(is_flat)
        && (cells.len() >= 16 || cells.iter().all(|cell| place(cell).is_some()))
}

/// The game in the cells. Unless `regions` are listed, they are those that the cells name.
/// `flags_givens` is for a program that flags every given, and nothing else.
pub(super) fn read(
    grid: &Value,
    regions: &[CellSet],
    areas: Vec<Area>,
    flags_givens: bool,
) -> Result<Position, Error> {
    let (size, cells) = match all(grid).iter().map(|cell| place(cell)).collect::<Option<Vec<_>>>() {
        Some(places) if !places.is_empty() => (9, in_order(&all(grid), &places)?),
        _ => (size(grid)?, all(grid)),
    };
    if cells.len() != size * size {
        return Err(refusal::cells_for(size, cells.len()));
    }
    let plain = areas::plain(size)?;
    let boxes = match regions {
        [] => areas::boxes(&plain, &named_regions(&plain, &cells)?)?,
        listed => areas::boxes(&plain, listed)?,
    };
    let rules = Rules::new(boxes, areas)?;
    // Where no cell says that it is given, every digit is, unless the puzzle may need none.
    let may_need_none = !rules.is_classic() || cells.iter().any(|cell| rules::is_set(&cell[MARKS]));
    let flagged = flagged_as_given(&cells, flags_givens);
    let has_flags = flags_givens && may_need_none || flagged.contains(&true);
    let mark = |((cell, is_given), place): ((&&Value, bool), _)| {
        let stray = || refusal::stray(&text(field(cell, DIGIT).unwrap_or(cell)), place);
        mark(cell, !has_flags || is_given).ok_or_else(stray)
    };
    let marks: Vec<Mark> =
        cells.iter().zip(flagged).zip(1..).map(mark).collect::<Result<_, _>>()?;
    let mut game = marks::under(rules, &marks)?;
    let by_cell = |names| {
        let lists: Vec<_> = cells.iter().map(|cell| digits(cell, names) & plain.digits()).collect();
        marks::by_cell(plain.cells(), &lists)
    };
    let (corners, given) = (by_cell(CORNER_NOTES), by_cell(MARKS));
    if game.empty_cells().iter().any(|cell| !corners[cell.index()].is_empty()) {
        game.set_notes_are(Some(NotesAre::Partial));
    }
    if given.iter().any(|marks| !marks.is_empty()) {
        game.give_marks(given);
    }
    Ok(game)
}

/// The same, for a program that may keep rules in its cells.
pub(super) fn read_strictly(
    grid: &Value,
    harmless: &str,
    regions: &[CellSet],
    areas: Vec<Area>,
    flags_givens: bool,
) -> Result<Position, Error> {
    let known = [DIGIT, harmless].join(" ");
    match unread(grid).find(|(name, _)| !rules::is_among(name, &known)) {
        Some((name, _)) => Err(refusal::rule(name)),
        None => read(grid, regions, areas, flags_givens),
    }
}

/// The same, for a program that is not known. Its other fields are named, or refused if they are rules.
pub(super) fn read_loosely(grid: &Value, line: usize) -> Found {
    let mut stated = unread(grid).filter(|(name, _)| rules::may_state(&rules::squeezed(name)));
    let checked = stated.try_for_each(|(name, value)| rules::check(name, &value.to_string()));
    let mut names = Vec::new();
    for (name, _) in
        unread(grid).filter(|(name, _)| checked.is_ok() && !rules::is_among(name, PLACE))
    {
        if names.len() < 8 && !names.contains(&name) {
            names.push(name);
        }
    }
    let notice = |name| message!("read.note.field", name = refusal::excerpt(name));
    let read = checked.and_then(|()| read(grid, &[], Vec::new(), false));
    Found::new(line, read).noting(names.into_iter().map(notice))
}

/// The fields that are set, and are not a cell's digit, its flag or its notes.
fn unread(grid: &Value) -> impl Iterator<Item = (&str, &Value)> {
    all(grid).into_iter().flat_map(|cell| {
        let digit = DIGIT.split(' ').find(|name| !cell[name].is_null());
        let is_read = move |name: &str, value| {
            digit == Some(name)
                || flag(name, value).is_some()
                || [NOTES, CORNER_NOTES, MARKS]
                    .iter()
                    .any(|list| list.split(' ').any(|one| one == name))
        };
        let fields = cell.as_object().into_iter().flatten().map(|(name, value)| (&**name, value));
        fields.filter(move |&(name, value)| rules::is_set(value) && !is_read(name, value))
    })
}

fn flag(name: &str, value: &Value) -> Option<(Flag, bool)> {
    Some((Flag::named(name)?, value.as_bool()?))
}

fn flags(cell: &Value) -> impl Iterator<Item = (Flag, bool)> {
    cell.as_object().into_iter().flatten().filter_map(|(name, value)| flag(name, value))
}

/// For each cell, by the surest flag in the grid. Programs often write it on one kind of cell alone.
fn flagged_as_given(cells: &[&Value], flags_givens: bool) -> Vec<bool> {
    let surest = cells.iter().flat_map(|cell| flags(cell)).map(|(flag, _)| flag).min();
    let says = |cell: &&Value| {
        let (flag, value) = flags(cell).find(|&(flag, _)| Some(flag) == surest)?;
        Some(flag.says_given(value))
    };
    let flags_entries = !flags_givens && !cells.iter().any(|cell| says(cell) == Some(true));
    let has_digit = |cell: &Value| matches!(mark(cell, true), Some(Mark::Given(_)));
    cells.iter().map(|cell| says(cell).unwrap_or(flags_entries && has_digit(cell))).collect()
}

/// A cell that names no `region` is in its usual box, counted from 0.
fn named_regions(plain: &Rules, cells: &[&Value]) -> Result<Vec<CellSet>, Error> {
    let region = |(cell, value): (Cell, &&Value)| match value.get("region") {
        Some(region) => number(region).ok_or_else(|| refusal::rule("region")),
        None => Ok(plain.box_of(cell).ordinal()),
    };
    let labels: Vec<usize> =
        plain.cells().iter().zip(cells).map(region).collect::<Result<_, _>>()?;
    Ok(areas::labelled(plain.cells(), labels.into_iter()))
}

/// The cells of a cage or a region, each named once.
pub(super) fn listed(
    list: &Value,
    form: &str,
    cell: impl Fn(&Value) -> Option<Cell>,
) -> Result<CellSet, Error> {
    let cells: Option<CellSet> = items(list).iter().map(cell).collect();
    let cells = cells.filter(|cells| cells.len() == items(list).len());
    cells.ok_or_else(|| refusal::damaged(form, &list.to_string()))
}

/// A cage's sum, if it shows anything. A label such as `>10` is some other rule.
pub(super) fn sum(label: &Value) -> Result<Option<usize>, Error> {
    let sum = || number(label).ok_or_else(|| refusal::rule(&text(label)));
    rules::is_set(label).then(sum).transpose()
}

/// These programs write a number with or without quotes.
pub(super) fn number(value: &Value) -> Option<usize> {
    text(value).trim().parse().ok()
}

pub(super) fn text(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}

pub(super) fn field<'a>(object: &'a Value, names: &str) -> Option<&'a Value> {
    names.split(' ').find_map(|name| object.get(name).filter(|value| !value.is_null()))
}

pub(super) fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

fn all(grid: &Value) -> Vec<&Value> {
    let is_nested = items(grid).iter().all(Value::is_array);
    if is_nested {
        items(grid).iter().flat_map(items).collect()
    } else {
        items(grid).iter().collect()
    }
}

/// The row and column that a cell gives as its own.
fn place(cell: &Value) -> Option<[u64; 2]> {
    let row = cell["position"].get(0).or(cell.get("row"))?;
    let column = cell["position"].get(1).or(field(cell, "col column"))?;
    Some([row.as_u64()?, column.as_u64()?])
}

/// How many rows and columns the grid has. A flat list is taken for a 9×9.
pub(super) fn size(grid: &Value) -> Result<usize, Error> {
    let rows = items(grid);
    match rows.iter().position(|row| row.is_array() && items(row).len() != rows.len()) {
        None if rows.first().is_some_and(Value::is_array) => Ok(areas::plain(rows.len())?.size()),
        None => Ok(9),
        Some(_) if rows.len() != 9 => Err(refusal::row_count(rows.len())),
        Some(row) => Err(refusal::row_length(row + 1, items(&rows[row]).len())),
    }
}

/// A list of cells with places may leave out the empty ones.
fn in_order<'a>(cells: &[&'a Value], places: &[[u64; 2]]) -> Result<Vec<&'a Value>, Error> {
    let numbers = places.as_flattened();
    let first = u64::from(numbers.contains(&9) && !numbers.contains(&0));
    let mut ordered = vec![&Value::Null; 81];
    for (&value, place) in cells.iter().zip(places) {
        let [row, column] =
            place.map(|number| u8::try_from(number - first).map_or(0, |one| one.saturating_add(1)));
        let cell = Cell::new(row, column).filter(|cell| ordered[cell.index()].is_null());
        ordered[cell.ok_or_else(|| refusal::damaged("JSON", &value.to_string()))?.index()] = value;
    }
    Ok(ordered)
}

/// Both kinds of note are joined.
fn mark(cell: &Value, is_given: bool) -> Option<Mark> {
    let written = match field(cell, DIGIT).unwrap_or(cell) {
        Value::String(text) => Mark::from_word(text.trim())?,
        Value::Number(number) => Mark::from_number(&number.to_string())?,
        _ => Mark::Blank,
    };
    Some(match written {
        Mark::Given(digit) if !is_given => Mark::Entry(digit),
        Mark::Blank => Mark::Notes(digits(cell, NOTES) | digits(cell, CORNER_NOTES)),
        _ => written,
    })
}

/// From `[1, 6]`, `["1", "6"]` or `"16"`, under any of these names.
fn digits(cell: &Value, names: &str) -> DigitSet {
    let lists =
        names.split(' ').map(|name| &cell[name]).filter(|list| list.is_array() || list.is_string());
    lists.map(Value::to_string).collect::<String>().chars().filter_map(Digit::from_char).collect()
}
