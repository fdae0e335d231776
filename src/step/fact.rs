use serde::{Deserialize, Serialize};

use crate::grid::{CandidateSet, Cell, Constraint, Digit, House};

/// One line of a proof. Each says that at least one of some candidates is true.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged, expecting = "a fact: a cell, a house with a digit, or a deadly pattern")]
pub(crate) enum Fact {
    /// One of these cells holds a digit outside its pair, or the puzzle would have two solutions.
    Deadly { deadly: Vec<DeadlyCell> },
    /// The digit is in one of its remaining places in the house.
    House { house: House, digit: Digit },
    /// The cell holds one of its remaining candidates.
    Cell { cell: Cell },
}

/// A cell of a deadly pattern, and the two digits that could be swapped in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct DeadlyCell {
    pub cell: Cell,
    pub digits: [Digit; 2],
}

impl DeadlyCell {
    pub(crate) fn pair(self) -> CandidateSet {
        CandidateSet::of_digits(self.digits.into_iter().collect(), self.cell.into())
    }
}

impl Fact {
    /// The candidates that it speaks of, alive or not.
    pub(crate) fn candidates(&self) -> CandidateSet {
        match *self {
            Self::Cell { cell } => Constraint::Cell(cell).candidates(),
            Self::House { house, digit } => Constraint::House(house, digit).candidates(),
            Self::Deadly { ref deadly } => deadly
                .iter()
                .map(|part| Constraint::Cell(part.cell).candidates() - part.pair())
                .collect(),
        }
    }
}

impl From<Constraint> for Fact {
    fn from(constraint: Constraint) -> Self {
        match constraint {
            Constraint::Cell(cell) => Self::Cell { cell },
            Constraint::House(house, digit) => Self::House { house, digit },
        }
    }
}
