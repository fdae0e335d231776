//! The saved games and share codes of particular programs.

mod cells;
pub(super) mod coach;
pub(super) mod exchange;
pub(super) mod fpuzzles;
pub(super) mod hodoku;
mod ipuz;
pub(super) mod killer_forum;
mod libresudoku;
pub(super) mod opensudoku;
mod scl;
pub(super) mod share;
pub(super) mod solo;
pub(super) mod sudokupad;
pub(super) mod sudokuwiki;
pub(super) mod sukaku;

use serde_json::Value;

use crate::item::{Finds, Found};

/// A game is read as a tree, which takes many times the room of its text.
const LONGEST_GAME: usize = 1 << 18;

/// Nothing, unless the JSON is one of these programs', or a list of cells that are objects.
pub(super) fn read_json(json: &str, line: usize) -> Option<Finds> {
    if json.starts_with('{') && json.contains("\"initialBoard\"") {
        return Some(
            libresudoku::read(json)?.into_iter().map(|read| Found::new(line, read)).collect(),
        );
    }
    let signs = ["ipuz.org", "\"value\"", "\"digit\"", "\"number\"", "\"size\""];
    let may_be_game = json.len() <= LONGEST_GAME && signs.iter().any(|sign| json.contains(sign));
    let game: Value = may_be_game.then(|| serde_json::from_str(json).ok())??;
    let read = if game["version"].as_str().is_some_and(|version| version.contains("ipuz.org")) {
        ipuz::read(&game)
    } else if game["size"].is_number() && game["grid"][0][0].is_object() {
        fpuzzles::read(&game)
    } else {
        return cells::are_listed(&game).then(|| vec![cells::read_loosely(&game, line)]);
    };
    Some(vec![Found::new(line, read)])
}
