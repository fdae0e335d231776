//! A field with a flag for each cell.

use whydoku_core::error::Error;
use whydoku_core::grid::{Grid, Position};

use super::LONGEST_GRID;
use super::node::Node;
use crate::flags::Flag;
use crate::{marks, refusal};

pub(super) struct Mask<'a> {
    pub name: &'a str,
    /// Present if it tells givens from entries.
    pub flag: Option<Flag>,
    values: Vec<bool>,
}

impl<'a> Mask<'a> {
    /// Under any other name, ones and zeros are a grid.
    pub fn of(name: &'a str, node: Node) -> Option<Self> {
        let values = (node.raw().len() <= LONGEST_GRID).then(|| node.flags())??;
        let flag = Flag::named(name);
        (flag.is_some() || node.raw().contains("true")).then_some(Self { name, flag, values })
    }

    /// Makes entries of the digits that are not flagged as given.
    pub fn apply_surest(masks: &[Self], game: Position) -> Result<Position, Error> {
        let telling = masks.iter().filter_map(|mask| Some((mask.flag?, mask)));
        let Some((flag, Self { name, values, .. })) = telling.min_by_key(|&(flag, _)| flag) else {
            return Ok(game);
        };
        let (cells, mut givens) = (game.rules().cells(), Grid::EMPTY);
        if values.len() != cells.len() {
            return Err(refusal::bad_field(name));
        }
        for (cell, _) in cells.iter().zip(values).filter(|&(_, &value)| flag.says_given(value)) {
            givens
                .set(cell, Some(game.givens().get(cell).ok_or_else(|| refusal::bad_field(name))?));
        }
        marks::with_progress(Position::under(game.shared_rules(), givens), &game)
    }
}
