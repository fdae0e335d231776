//! SudokuPad's own JSON. Only regions and cages are data: any other rule is drawn, or told in words.

use serde_json::Value;
use whydoku_core::error::Error;
use whydoku_core::grid::{Area, AreaKind, CellSet, Position, Rules};

use super::cells::{self, field, items};
use crate::{areas, refusal, rules};

// The very short names are those of its shortened JSON.
const KNOWN: &str = "id cellSize cs cells ce regions re cages ca lines l underlays u metadata \
    settings title t author rules solution duration";
const KNOWN_IN_CAGES: &str = "cells ce value v sum unique hidden style type fontC outlineC \
    textColor borderColor c1";
const CAGE_STYLES: &str = "killer extraregion hidden box rowcol";
/// What its metadata may say, in fields or in cages without cells.
const CAPTIONS: &str =
    "title t author rules solution source msgcorrect msgincorrect msgvalid msginvalid";

pub(super) fn read(game: &Value) -> Result<Position, Error> {
    rules::only_known(game, KNOWN)?;
    rules::only_known(&game["metadata"], CAPTIONS)?;
    let size = cells::size(part(game, "cells ce"))?;
    let plain = areas::plain(size)?;
    if part(game, "regions re").as_array().is_some_and(|all| !all.iter().any(rules::is_set)) {
        return Err(refusal::rule("regions"));
    }
    let regions: Vec<CellSet> = list(game, "regions re").map(cells_of).collect::<Result<_, _>>()?;
    let (cages, captions): (Vec<&Value>, Vec<&Value>) =
        list(game, "cages ca").partition(|cage| list(cage, "cells ce").next().is_some());
    let mut all = Vec::new();
    for cage in cages {
        all.extend(area(cage, &plain, &regions)?);
    }
    let position = cells::read_strictly(part(game, "cells ce"), "", &regions, all, false)?;
    for prose in [&game["rules"], &game["metadata"]["rules"]] {
        rules::check_prose("rules", prose, position.rules())?;
    }
    captions.into_iter().try_for_each(|caption| check_caption(caption, position.rules()))?;
    check_drawings(game, position.rules()).map(|()| position)
}

fn part<'a>(object: &'a Value, names: &str) -> &'a Value {
    field(object, names).unwrap_or(&Value::Null)
}

fn list<'a>(object: &'a Value, names: &str) -> impl Iterator<Item = &'a Value> + use<'a> {
    items(part(object, names)).iter().filter(|item| rules::is_set(item))
}

/// Each is a row and a column, from 0.
fn cells_of(places: &Value) -> Result<CellSet, Error> {
    let number = |value: &Value| cells::number(value)?.checked_add(1);
    cells::listed(places, "SudokuPad", |place| areas::cell(number(&place[0])?, number(&place[1])?))
}

/// Nothing, for a hidden cage that only repeats a row, a column or a region.
fn area(cage: &Value, plain: &Rules, regions: &[CellSet]) -> Result<Option<Area>, Error> {
    rules::only_known(cage, KNOWN_IN_CAGES)?;
    let (cells, style) = (cells_of(part(cage, "cells ce"))?, cage["style"].as_str());
    let (shown, checked) = (cells::sum(part(cage, "value v"))?, cells::sum(&cage["sum"])?);
    let is_hidden = rules::is_set(&cage["hidden"]) || style == Some("hidden");
    let is_house = [cells.rows(), cells.columns()].iter().any(|lines| lines.len() == 1)
        || regions.contains(&cells)
        || regions.is_empty() && !plain.common_houses(cells).is_empty();
    if is_hidden && is_house && cells.len() == plain.size() {
        return Ok(None);
    }
    if let Some(style) =
        style.filter(|style| !style.is_empty() && !rules::is_among(style, CAGE_STYLES))
    {
        return Err(refusal::rule(style));
    }
    let may_repeat = cage.get("unique").map_or(is_hidden, |unique| !rules::is_set(unique));
    if may_repeat || shown.zip(checked).is_some_and(|(shown, checked)| shown != checked) {
        return Err(refusal::rule("cages"));
    }
    let is_full = cells.len() == plain.size() && shown.is_none();
    Ok(Some(if style == Some("extraregion") || is_full && (is_hidden || style == Some("box")) {
        areas::region(plain.size(), cells)
    } else {
        areas::cage(cells, shown.or(checked))?
    }))
}

fn check_caption(cage: &Value, rules: &Rules) -> Result<(), Error> {
    let text = part(cage, "value v").as_str().unwrap_or_default();
    match text.split_once(':').unwrap_or((text, "")) {
        ("rules", prose) => rules::check_prose("rules", &prose.into(), rules),
        (name, _) if name.is_empty() || rules::is_among(name, CAPTIONS) => Ok(()),
        (name, _) => Err(refusal::rule(name)),
    }
}

/// A drawing may only show what the data says: the grid, a diagonal, or the cells of extra regions.
fn check_drawings(game: &Value, rules: &Rules) -> Result<(), Error> {
    let (size, all) = (rules.size(), || rules.areas().map(|(_, area)| area));
    let [falling, rising] = Area::diagonals(size).map(|one| all().any(|area| *area == one));
    let is_known_line = |line: &Value| {
        let corners =
            list(line, "wayPoints wp").map(|at| [0, 1].map(|axis| cells::number(&at[axis])));
        let mut corners: Vec<_> = corners.collect();
        corners.sort_unstable();
        let (start, end) = (Some(0), Some(size));
        line["target"] == "cell-grids"
            || falling && corners == [[start, start], [end, end]]
            || rising && corners == [[start, end], [end, start]]
    };
    if !list(game, "lines l").all(is_known_line) {
        return Err(refusal::rule("lines"));
    }
    let shaded_cell = |square: &Value| {
        let centre = |axis: usize| cells::text(&part(square, "center ct")[axis]);
        let number = |axis| centre(axis).strip_suffix(".5")?.parse::<u8>().ok().map(usize::from);
        let is_plain =
            !rules::is_set(part(square, "text te")) && !rules::is_set(part(square, "rounded r"));
        let is_whole =
            ["width w", "height h"].map(|side| cells::number(part(square, side))) == [Some(1); 2];
        areas::cell(number(0)? + 1, number(1)? + 1).filter(|_| is_plain && is_whole)
    };
    let shaded: Option<CellSet> = list(game, "underlays u").map(shaded_cell).collect();
    let regions = all().filter(|area| area.kind == AreaKind::ExtraRegion).map(|area| area.cells);
    match shaded {
        Some(cells) if cells.is_empty() || cells == regions.collect() => Ok(()),
        _ => Err(refusal::rule("underlays")),
    }
}
