//! One puzzle, written in every way that is read and spoilt in every way that is refused.

mod apps;
mod beside;
mod damage;
mod forms;
mod games;
mod losses;
mod pasted;
mod records;
mod refusals;
mod sheets;
mod small;
mod stated;
mod streams;
mod variant_forms;
mod variants;

use whydoku_core::error::ErrorCode;
use whydoku_core::grid::Position;

use super::{Item, Pace, Reader, items, puzzles};

const PUZZLE: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const SOLUTION: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
/// Its first row and its first column are empty.
const HOLLOW: &str =
    "..............3985..1.2..4....5.76....4...1...95............473..2.19.....3.45..9";

const RULE: &str = "+-------+-------+-------+";

/// The nine rows, each poured into a template that has `@` for a cell, `§` for the row's number
/// and `¶` for its letter.
fn rows(grid: &str, template: &str, blank: &str) -> Vec<String> {
    let row = |index: u8| {
        let mut cells = grid.chars().skip(usize::from(index) * 9);
        let pour = |symbol| match symbol {
            '@' => cells.next().unwrap().to_string().replace('.', blank),
            '§' => (index + 1).to_string(),
            '¶' => char::from(b'A' + index).to_string(),
            _ => symbol.to_string(),
        };
        template.chars().map(pour).collect()
    };
    (0..9).map(row).collect()
}

fn plain(grid: &str, template: &str, blank: &str) -> String {
    rows(grid, template, blank).join("\n") + "\n"
}

/// With a rule between the bands.
fn banded(grid: &str, template: &str, blank: &str, rule: &str) -> String {
    let bands: Vec<String> =
        rows(grid, template, blank).chunks(3).map(|band| band.join("\n")).collect();
    bands.join(&format!("\n{rule}\n")) + "\n"
}

/// With rules above and below too.
fn framed(grid: &str, template: &str, blank: &str, rule: &str) -> String {
    format!("{rule}\n{}{rule}\n", banded(grid, template, blank, rule))
}

fn cells(grid: &str, separator: &str, blank: &str) -> String {
    let cells: Vec<String> =
        grid.chars().map(|cell| cell.to_string().replace('.', blank)).collect();
    cells.join(separator)
}

fn nested(grid: &str, blank: &str) -> String {
    format!("[{}]", rows(grid, "[@,@,@,@,@,@,@,@,@]", blank).join(","))
}

fn fresh(grid: &str) -> Position {
    Position::new(grid.parse().unwrap())
}

/// The givens of each puzzle, or the code and line of its refusal.
fn summary(input: impl AsRef<[u8]>) -> Vec<String> {
    let summarise = |read: Result<Position, whydoku_core::error::Error>| match read {
        Ok(position) => position.givens().to_string(),
        Err(error) => format!("{} on line {}", error.code(), error.line().unwrap()),
    };
    puzzles(input).into_iter().map(summarise).collect()
}

/// Reports every input that is misread, not just the first.
#[track_caller]
fn assert_all<T: AsRef<[u8]>>(inputs: impl IntoIterator<Item = T>, expected: &[&str]) {
    let mut wrong = String::new();
    for input in inputs {
        let read = summary(&input);
        if read != expected {
            let text = String::from_utf8_lossy(input.as_ref());
            wrong += &format!(
                "{text:.900}\n=> {read:?} {:?}\n\n",
                puzzles(&input)
                    .into_iter()
                    .filter_map(Result::err)
                    .map(|error| error.to_string())
                    .next()
            );
        }
    }
    assert!(wrong.is_empty(), "expected {expected:?}\n{wrong}");
}

#[track_caller]
fn assert_refused(inputs: impl IntoIterator<Item = String>, code: ErrorCode, line: usize) {
    assert_all(inputs, &[&format!("{code} on line {line}")]);
}

fn notice_count(input: &str) -> usize {
    items(input.as_bytes()).iter().flat_map(Item::notices).count()
}

/// The code of each notice, and the field that it names, if any.
fn notices(input: impl AsRef<[u8]>) -> Vec<String> {
    let describe = |notice: &crate::Notice| {
        let text = whydoku_core::error::Error::bad_request(notice.message.clone()).to_string();
        let name = text.strip_prefix("The field “").and_then(|rest| rest.split_once('”'));
        name.map_or(notice.code().to_owned(), |(name, _)| format!("{} {name}", notice.code()))
    };
    items(input.as_ref()).iter().flat_map(Item::notices).map(describe).collect()
}

/// What is given up before the input ends.
fn early(input: impl AsRef<[u8]>) -> Vec<Item> {
    let mut items = Vec::new();
    Reader::new(Pace::Live).feed(input.as_ref(), &mut items);
    items
}
