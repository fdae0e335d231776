//! Whether what a file says of its rules is only the classic game.

use super::{Cell, CellSet, House, HouseKind, Rules};

/// All that it takes to say "nothing special".
const PLAIN_WORDS: [&str; 20] = [
    "null",
    "none",
    "false",
    "否",
    "0",
    "classic",
    "classical",
    "standard",
    "normal",
    "regular",
    "default",
    "vanilla",
    "traditional",
    "sudoku",
    "rules",
    "apply",
    "9x9",
    "3x3",
    "9",
    "n",
];

/// Whether a value, as written in JSON or code, is empty, says "classic", or draws the usual boxes.
pub fn are_classic(value: &str) -> bool {
    let is_plain = |word: &str| PLAIN_WORDS.iter().any(|plain| plain.eq_ignore_ascii_case(word));
    let words = value.split(|symbol: char| !symbol.is_alphanumeric() || symbol == '×');
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).take(MOST_WORDS).collect();
    match words[..] {
        [labels] if labels.len() == Cell::all().count() => label_boxes(labels.as_bytes()),
        _ if words.len() < Cell::all().count() => words.into_iter().all(is_plain),
        _ => label_boxes(&words) || list_boxes(&words),
    }
}

/// More than it takes to list each cell by row and column.
const MOST_WORDS: usize = 200;

/// Whether a label for each cell groups the cells into the usual boxes.
pub fn label_boxes<T: PartialEq>(labels: &[T]) -> bool {
    let rules = Rules::classic();
    let alike = |cell: Cell| -> CellSet {
        Cell::all().filter(|other| labels[other.index()] == labels[cell.index()]).collect()
    };
    labels.len() == Cell::all().count()
        && Cell::all().all(|cell| alike(cell) == rules.cells_in(rules.box_of(cell)))
}

/// Whether the usual boxes are listed cell by cell: by index, or by row and column, from 0 or 1.
fn list_boxes(words: &[&str]) -> bool {
    let rules = Rules::classic();
    let runs = words.iter().flat_map(|word| word.split(|symbol: char| !symbol.is_ascii_digit()));
    let numbers: Vec<u8> = runs.filter_map(|run| run.parse::<u8>().ok()).take(MOST_WORDS).collect();
    let least = numbers.iter().copied().min().unwrap_or_default();
    let cell = |numbers: &[u8]| match *numbers {
        [index] => Cell::all().nth(usize::from(index - least)),
        [row, column] => Cell::new((row - least).checked_add(1)?, (column - least).checked_add(1)?),
        _ => None,
    };
    let per_cell = (numbers.len() / Cell::all().count()).max(1);
    let cells: Vec<Cell> = numbers.chunks(per_cell).map_while(cell).collect();
    let is_listed = |block: House| {
        let mut regions = cells.chunks(rules.cells_in(block).len());
        regions.any(|region| region.iter().copied().collect::<CellSet>() == rules.cells_in(block))
    };
    cells.len() == Cell::all().count() && rules.houses_of_kind(HouseKind::Box).iter().all(is_listed)
}
