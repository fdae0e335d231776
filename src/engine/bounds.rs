//! Refuses a cell, digit or house that the puzzle does not have.

use whydoku_core::error::Error;
use whydoku_core::grid::{Candidate, CellSet, House, Rules};
use whydoku_core::step::message;

pub(crate) fn require_cells(cells: CellSet, rules: &Rules) -> Result<(), Error> {
    match (cells - rules.cells()).first() {
        Some(cell) => Err(Error::bad_request(message!("tutor.no-cell", cell, size = rules.size()))),
        None => Ok(()),
    }
}

pub(crate) fn require_candidate(
    Candidate { cell, digit }: Candidate,
    rules: &Rules,
) -> Result<(), Error> {
    if !rules.digits().contains(digit) {
        return Err(Error::bad_request(message!("tutor.no-digit", digit, size = rules.size())));
    }
    require_cells(cell.into(), rules)
}

pub(crate) fn require_house(house: House, rules: &Rules) -> Result<(), Error> {
    if rules.houses_and_cages().contains(house) {
        return Ok(());
    }
    Err(Error::bad_request(message!("tutor.no-house", name = house.to_string())))
}
