//! ipuz: the givens are in `puzzle`, and the player's grid in `saved`. Its rules are in `kind`,
//! `zones` and `cages`.

use serde_json::Value;
use whydoku_core::error::Error;
use whydoku_core::grid::{Area, AreaKind, Cell, CellSet, ExtraRules, Position};

use super::cells::{self, items};
use crate::{areas, marks, refusal, rules};

const KNOWN: &str = "version kind puzzle saved solution charset displaycharset boxes zones cages \
    empty block dimensions title author editor copyright publisher publication url uniqueid date \
    difficulty origin intro explanation annotation notes styles checksum volatile showoperators \
    cageborder";
const KINDS: &str = "sudoku diagonalsudoku hypersudoku jigsawsudoku killersudoku";

pub(super) fn read(game: &Value) -> Result<Position, Error> {
    rules::only_known(game, KNOWN)?;
    let (size, kinds) = (cells::size(&game["puzzle"])?, kinds(game)?);
    check_symbols(game, size)?;
    let zones = items(&game["zones"]).iter().map(|zone| cells_of(zone, ""));
    let mut all: Vec<Area> =
        zones.map(|cells| Ok(areas::region(size, cells?))).collect::<Result<_, Error>>()?;
    // A jigsaw's regions are its first zones.
    let mut regions = Vec::new();
    if game["boxes"] == false || kinds.contains(&"jigsawsudoku") {
        let zones = all.extract_if(.., |zone| zone.kind != AreaKind::Diagonal);
        regions.extend(zones.take(size).map(|zone| zone.cells));
        if regions.is_empty() {
            return Err(refusal::rule("boxes"));
        }
    }
    let has_windows = all.iter().any(|zone| zone.kind == AreaKind::ExtraRegion);
    for cage in items(&game["cages"]) {
        if rules::is_set(&cage["operator"]) && cage["operator"] != "+" {
            return Err(refusal::rule("operator"));
        }
        all.push(areas::cage(cells_of(cage, "value operator")?, cells::sum(&cage["value"])?)?);
    }
    let mut puzzle = cells::read_strictly(&game["puzzle"], "style", &regions, all, false)?;
    for kind in kinds {
        puzzle = match kind {
            "diagonalsudoku" => ExtraRules::Diagonal.add_to(puzzle)?,
            "hypersudoku" if !has_windows => ExtraRules::Windoku.add_to(puzzle)?,
            "killersudoku" if !puzzle.rules().has_sums() => return Err(refusal::rule(kind)),
            _ => puzzle,
        };
    }
    match &game["saved"] {
        Value::Null => Ok(puzzle),
        saved => {
            marks::with_progress(puzzle, &cells::read_strictly(saved, "style", &[], vec![], false)?)
        }
    }
}

/// The last word of each, as in `http://ipuz.org/sudoku/killersudoku#1`.
fn kinds(game: &Value) -> Result<Vec<&str>, Error> {
    let addresses = items(&game["kind"]).iter().map(|kind| kind.as_str().unwrap_or("kind"));
    let names = addresses.filter_map(|address| address.split('#').next()?.rsplit('/').next());
    let known =
        |name| if rules::is_among(name, KINDS) { Ok(name) } else { Err(refusal::rule(name)) };
    names.map(known).collect()
}

/// With other symbols, a 0 may be a given and a digit a blank.
fn check_symbols(game: &Value, size: usize) -> Result<(), Error> {
    let charset = game["charset"].as_str().unwrap_or_default();
    let has_digits = ('1'..='9').take(size).all(|digit| charset.contains(digit));
    if charset.chars().count() == size && !has_digits {
        Err(refusal::rule("charset"))
    } else if marks::count(&game["empty"].to_string(), marks::is_digit) > 0 {
        Err(refusal::rule("empty"))
    } else {
        Ok(())
    }
}

/// A list of `cells`, each a column and a row from 1, or the two corners of a `rect`.
fn cells_of(group: &Value, known: &str) -> Result<CellSet, Error> {
    rules::only_known(group, &format!("cells rect style {known}"))?;
    let cell = |place: &[Value]| match place {
        [column, row] => areas::cell(cells::number(row)?, cells::number(column)?),
        _ => None,
    };
    if group["rect"].is_null() {
        return cells::listed(&group["cells"], "ipuz", |place| cell(items(place)));
    }
    let corners: Option<Vec<Cell>> = items(&group["rect"]).chunks(2).map(cell).collect();
    match corners.as_deref() {
        Some(&[first, last]) if group["cells"].is_null() => {
            let (rows, columns) = (first.row()..=last.row(), first.column()..=last.column());
            let is_inside =
                |cell: &Cell| rows.contains(&cell.row()) && columns.contains(&cell.column());
            Ok(Cell::all().filter(is_inside).collect())
        }
        _ => Err(refusal::damaged("ipuz", &group.to_string())),
    }
}
