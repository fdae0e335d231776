//! The JSON of f-puzzles, in which each rule is a field of its own.

use serde_json::{Value, json};
use whydoku_core::error::Error;
use whydoku_core::grid::{
    Area, AreaKind, Boxes, Cell, CellSet, Digit, DigitSet, NotesAre, Position,
};

use super::cells::{self, items};
use crate::{areas, refusal, rules};

const KNOWN: &str = "size grid diagonal+ diagonal- extraregion killercage title author ruleset \
    solution id name difficulty disabledlogic truecandidatesoptions highlightConflicts successMessage";
const HARMLESS_IN_CELLS: &str = "region c cArray highlight highlightArray";
/// The falling one and the rising one.
const DIAGONALS: [&str; 2] = ["diagonal-", "diagonal+"];

pub(super) fn read(game: &Value) -> Result<Position, Error> {
    rules::only_known(game, KNOWN)?;
    let size = cells::size(&game["grid"])?;
    let diagonals = Area::diagonals(size).into_iter().zip(DIAGONALS);
    let mut all: Vec<Area> =
        diagonals.filter(|(_, name)| rules::is_set(&game[name])).map(|(area, _)| area).collect();
    for region in list(game, "extraregion")? {
        rules::only_known(region, "cells")?;
        all.push(areas::region(size, cells_of(region)?));
    }
    for cage in list(game, "killercage")? {
        rules::only_known(cage, "cells value outlineC fontC")?;
        all.push(areas::cage(cells_of(cage)?, cells::sum(&cage["value"])?)?);
    }
    let position = cells::read_strictly(&game["grid"], HARMLESS_IN_CELLS, &[], all, true)?;
    rules::check_prose("ruleset", &game["ruleset"], position.rules()).map(|()| position)
}

fn list<'a>(game: &'a Value, name: &str) -> Result<&'a [Value], Error> {
    match &game[name] {
        value if rules::is_set(value) && !value.is_array() => Err(refusal::rule(name)),
        value => Ok(items(value)),
    }
}

fn cells_of(area: &Value) -> Result<CellSet, Error> {
    cells::listed(&area["cells"], "f-puzzles", |name| name.as_str()?.to_lowercase().parse().ok())
}

/// A link that keeps the rules, the givens, the entries, and every kind of mark.
pub fn write(position: &Position) -> String {
    let (rules, size) = (position.rules(), position.rules().size());
    let cells: Vec<Value> = rules.cells().iter().map(|cell| write_cell(position, cell)).collect();
    let mut game = json!({"size": size, "grid": cells.chunks(size).collect::<Vec<_>>()});
    for (_, area) in rules.areas() {
        if let Some(at) = Area::diagonals(size).iter().position(|diagonal| diagonal == area) {
            game[DIAGONALS[at]] = json!(true);
            continue;
        }
        let names = area.cells.iter().map(|cell| cell.to_string().to_uppercase());
        let mut written = json!({"cells": Value::from_iter(names)});
        area.sum.iter().for_each(|sum| written["value"] = json!(sum.to_string()));
        let name = if area.kind == AreaKind::Cage { "killercage" } else { "extraregion" };
        game[name] = items(&game[name]).iter().cloned().chain([written]).collect();
    }
    format!("https://www.f-puzzles.com/?load={}\n", lz_str::compress_to_base64(&game.to_string()))
}

fn write_cell(position: &Position, cell: Cell) -> Value {
    let (rules, mut written) = (position.rules(), json!({}));
    if let Some(digit) = position.grid().get(cell) {
        written["value"] = json!(digit.get());
    }
    if position.givens().get(cell).is_some() {
        written["given"] = json!(true);
    }
    if Ok(rules.boxes()) != Boxes::usual(rules.size()) {
        written["region"] = json!(rules.box_of(cell).ordinal());
    }
    let are_partial = position.notes_taken() == Some(NotesAre::Partial);
    let notes = match position.grid().get(cell) {
        Some(_) => DigitSet::EMPTY,
        // f-puzzles has no struck candidates, so what a tutor has left is written as notes.
        None if !position.proved().is_empty() && !are_partial => position.board().digits_in(cell),
        None => position.notes_in(cell),
    };
    let marks = position.marks().map_or(DigitSet::EMPTY, |marks| marks[cell.index()]);
    let kind = if are_partial { "cornerPencilMarks" } else { "centerPencilMarks" };
    for (name, digits) in [(kind, notes), ("givenPencilMarks", marks)] {
        if !digits.is_empty() {
            written[name] = digits.iter().map(Digit::get).collect();
        }
    }
    written
}
