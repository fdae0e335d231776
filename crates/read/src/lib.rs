//! Text as people have it, turned into positions. Programs use it as `whydoku::read`.
//!
//! Bytes become `lines`. `dispatch` decides what each line is, and hands it to one reader. A reader
//! gives what is written or a refusal, and never a repair. `game` joins the parts of a saved game,
//! and `replies` puts everything in order, with its notices.

// What the readers share.
mod areas;
mod csv;
mod item;
mod marks;
mod refusal;
mod rules;
mod text;

// The readers.
mod apps;
mod data;
mod document;
mod grid;
mod line;
mod table;

// The stages.
mod dispatch;
mod flags;
mod game;
mod lines;
mod reader;
mod replies;

pub mod write;

#[cfg(test)]
mod tests;

whydoku_core::include_catalogue!();

use whydoku_core::error::{Error, ErrorCode};
use whydoku_core::grid::{ExtraRules, Position};
use whydoku_core::step::message;

pub use self::item::{Extras, Id, Item, Notice, Pace, Pictured, Purpose};
pub use self::marks::with_progress;
pub use self::reader::{Reader, items, items_in_text};

/// Every puzzle of the input, or the refusal in its place. The list is never empty.
pub fn puzzles(input: impl AsRef<[u8]>) -> Vec<Result<Position, Error>> {
    items(input.as_ref()).into_iter().filter_map(Item::into_read).collect()
}

/// The only puzzle of the input.
///
/// # Errors
///
/// If any of the input is refused, or it holds several puzzles.
pub fn puzzle(input: impl AsRef<[u8]>) -> Result<Position, Error> {
    only(puzzles(input))
}

pub fn only(reads: Vec<Result<Position, Error>>) -> Result<Position, Error> {
    let positions = reads.into_iter().collect::<Result<Vec<_>, _>>()?;
    <[Position; 1]>::try_from(positions)
        .map(|[only]| only)
        .map_err(|_| Error::new(ErrorCode::BadRequest, message!("read.several")))
}

/// Puts each puzzle under these rules too, which its form did not state.
pub fn add_rules(rules: ExtraRules, items: &mut [Item]) {
    for item in items {
        if let Item::Puzzle { read, .. } = item {
            *read = read.clone().and_then(|puzzle| Ok(rules.add_to(puzzle)?));
        }
    }
}
