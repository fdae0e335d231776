//! Deadly patterns of six or more cells with one pair.

use whydoku_core::grid::{Board, Cell, CellSet, DigitSet, HouseKind, Rules};

use super::deadly::{Deadly, DeadlyKind};

/// Each loop is grown from its first cell that has just the pair.
pub(super) fn find(board: &Board, visit: &mut dyn FnMut(Deadly)) {
    let mut passed = CellSet::EMPTY;
    for anchor in board.cells_with(2) {
        let pair = board.digits_in(anchor);
        let members = pair
            .iter()
            .fold(board.empty_cells() - passed, |cells, digit| cells & board.places(digit));
        if members.len() >= SHORTEST {
            let start = Partial {
                halves: [anchor.into(), CellSet::EMPTY],
                open: [
                    members.without(anchor) - board.rules().peers(anchor),
                    members.without(anchor),
                ],
                guarded: CellSet::EMPTY,
                extras: DigitSet::EMPTY,
            };
            grow(board, pair, start, visit);
        }
        passed.insert(anchor);
    }
}

const SHORTEST: usize = 6;

/// Some cells of a loop.
#[derive(Clone, Copy)]
struct Partial {
    /// The cells that would take one digit of the pair, and those that would take the other.
    halves: [CellSet; 2],
    /// The cells that may still join each half.
    open: [CellSet; 2],
    guarded: CellSet,
    extras: DigitSet,
}

impl Partial {
    /// The half that some house or cage lacks a cell of, and the cells that could supply it.
    fn gap(&self, rules: &Rules) -> Option<(usize, CellSet)> {
        let cells = self.halves[0] | self.halves[1];
        let house = HouseKind::USUAL.into_iter().find_map(|kind| {
            Some(rules.cells_in(rules.house_of(rules.alone_in(cells, kind).first()?, kind)))
        });
        let mut areas = rules.areas().map(|(_, area)| area.cells);
        let lacking = house.or_else(|| areas.find(|&area| (area & cells).only().is_some()))?;
        let half = usize::from(self.halves[0].intersects(lacking));
        Some((half, self.open[half] & lacking))
    }

    fn with(mut self, half: usize, cell: Cell, extras: DigitSet, rules: &Rules) -> Self {
        self.halves[half].insert(cell);
        self.open = self.open.map(|open| open.without(cell));
        self.open[half] -= rules.peers(cell);
        if !extras.is_empty() {
            self.guarded.insert(cell);
            self.extras |= extras;
        }
        self
    }

    /// Every argument needs the guardians to be one digit, or to lie in one house.
    fn is_promising(&self, rules: &Rules) -> bool {
        self.extras.len() <= 1 || !rules.common_houses(self.guarded).is_empty()
    }
}

/// Fills the first gap in every way. As the gap is never a choice, no loop is reached twice.
fn grow(board: &Board, pair: DigitSet, partial: Partial, visit: &mut dyn FnMut(Deadly)) {
    let rules = board.rules();
    let Some((half, choices)) = partial.gap(rules) else {
        let cells = partial.halves[0] | partial.halves[1];
        if cells.len() >= SHORTEST {
            visit(Deadly::of_pair(board, DeadlyKind::Loop, pair, cells));
        }
        return;
    };
    for cell in choices {
        let longer = partial.with(half, cell, board.digits_in(cell) - pair, rules);
        if longer.is_promising(rules) {
            grow(board, pair, longer, visit);
        }
    }
}
