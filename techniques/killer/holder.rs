//! Cells that hold one of a few sets of digits: a cage, leftovers that act as one, or a single cell.

use whydoku_core::grid::{Board, CandidateSet, CellSet, Constraint, DigitSet, House};
use whydoku_core::step::{Fact, Highlights, Message, Role, message};

use super::{account, fillings};
use crate::Equation;
use crate::view::totals;

/// With more sets of digits than this, nobody would compare a holder with another.
const MOST_COMBINATIONS: usize = 8;
/// The most candidates of a cell, and the most leftover cells.
const MOST_CANDIDATES: usize = 4;
const MOST_LEFTOVERS: usize = 4;

#[derive(Clone)]
pub(super) struct Holder {
    /// `None` for a single cell.
    pub equation: Option<Equation>,
    pub cells: CellSet,
    pub combinations: Vec<DigitSet>,
}

impl Holder {
    /// The equation must be like a cage.
    pub fn of_sum(equation: Equation, board: &Board) -> Self {
        let combinations = fillings::combinations(&equation, board.candidates());
        Self { equation: Some(equation), cells: equation.plus, combinations }
    }

    /// Those worth comparing: the cells, the cages, then the leftovers.
    pub fn all(board: &Board) -> Vec<Self> {
        let narrow = (2..=MOST_CANDIDATES).flat_map(|count| board.cells_with(count));
        let cells = narrow.map(|cell| {
            let combinations = board.digits_in(cell).iter().map(DigitSet::of).collect();
            Self { equation: None, cells: cell.into(), combinations }
        });
        let mut equations = totals::all(board, MOST_LEFTOVERS);
        equations.retain(|one| one.plus.len() > 1 && fillings::is_cage_like(one, board.rules()));
        equations.sort_by_cached_key(|one| one.cage().is_none());
        let sums = equations.into_iter().map(|equation| Self::of_sum(equation, board));
        let is_narrow = |one: &Self| (1..=MOST_COMBINATIONS).contains(&one.combinations.len());
        cells.chain(sums.filter(is_narrow)).collect()
    }

    /// The digits of which it has some combination.
    pub fn digits(&self) -> DigitSet {
        self.combinations.iter().copied().collect()
    }

    /// The digits of every combination.
    pub fn sure_digits(&self) -> DigitSet {
        self.combinations.iter().copied().reduce(|all, one| all & one).unwrap_or_default()
    }

    /// Those of its digits that it can put nowhere but in the house.
    pub fn digits_within(&self, house: House, board: &Board) -> DigitSet {
        let outside = self.cells - board.rules().cells_in(house);
        self.digits() - outside.iter().map(|cell| board.digits_in(cell)).collect()
    }

    pub fn fact(&self) -> Fact {
        match self.equation {
            Some(equation) => equation.total().into(),
            None => Constraint::Cell(self.cells.first().expect("a holder has a cell")).into(),
        }
    }

    /// Its combinations rest on all that its cells have lost.
    pub fn premises(&self, board: &Board) -> CandidateSet {
        self.fact().candidates(board.rules()) - board.alive()
    }

    /// The sentences that say what it can be.
    pub fn account(&self, board: &Board) -> Message {
        match self.equation {
            Some(equation) => message!(
                "killer.holder",
                account = equation.account(board),
                combinations = account::listed(&self.combinations)
            ),
            None => message!("killer.holder-cell", cells = self.cells, digits = self.digits()),
        }
    }

    /// Several totals' houses and cages would hide each other, so leftovers show only their cells.
    pub fn highlight(&self, highlights: &mut Highlights) {
        let cage = self.equation.and_then(|equation| equation.cage());
        cage.inspect(|&cage| highlights.mark_houses(cage, Role::Base));
        highlights.mark_cells(self.cells, Role::Pattern);
    }
}
