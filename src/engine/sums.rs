//! The arithmetic that a killer's player would otherwise do in the margin. It rests on the board
//! alone, and never on the solution.

use serde::Serialize;
use whydoku_core::grid::{Board, CandidateSet, CellSet, DigitSet, House, HouseKind, HouseSet};
use whydoku_core::step::Total;

/// The sets of digits that could still fill a cage.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct Combinations {
    cage: House,
    /// Such as `159`, lowest first.
    sets: Vec<String>,
}

/// Those of each cage that has a sum.
pub(crate) fn combinations(board: &Board) -> Vec<Combinations> {
    let (rules, alive) = (board.rules(), board.alive());
    let of_cage = |cage: House| {
        let sum = Total::from(cage).worked_out(rules)?;
        let fits = |&&digits: &&DigitSet| {
            sum.support(rules, &(alive & CandidateSet::of_digits(digits, sum.cells()))).is_some()
        };
        let sets = rules.combinations(cage).iter().filter(fits).map(DigitSet::to_string).collect();
        Some(Combinations { cage, sets })
    };
    rules.cages().iter().filter_map(of_cage).collect()
}

/// What some cells add up to.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct Addition {
    /// The sum of those that are filled, or that complete a cage.
    known: i32,
    /// The others.
    open: CellSet,
    /// The sum of them all, if whole cages and houses fix it.
    #[serde(skip_serializing_if = "Option::is_none")]
    total: Option<i32>,
}

impl Addition {
    /// Nothing is subtracted to find an innie or an outie: that is the player's step to make.
    pub(crate) fn of(cells: CellSet, board: &Board) -> Self {
        let rules = board.rules();
        let with_cages =
            |houses: HouseSet| add_up(cells, houses.iter().chain(rules.cages()), board);
        let (known, open) = with_cages(HouseSet::EMPTY);
        let kinds = HouseKind::USUAL.into_iter().chain([HouseKind::Area]);
        let with_houses = kinds.map(|kind| with_cages(rules.houses_of_kind(kind)));
        let whole =
            [(known, open)].into_iter().chain(with_houses).find(|(_, open)| open.is_empty());
        Self { known, open, total: whole.map(|(total, _)| total) }
    }
}

/// The sum of the filled cells and of those that complete one of `groups`, and the cells left over.
fn add_up(cells: CellSet, groups: impl Iterator<Item = House>, board: &Board) -> (i32, CellSet) {
    let placed_in = |cells: CellSet| -> i32 {
        let digits = cells.iter().filter_map(|cell| board.grid().get(cell));
        digits.map(|digit| i32::from(digit.get())).sum()
    };
    let (mut sum, mut open) = (placed_in(cells), cells & board.empty_cells());
    for group in groups {
        let Some(whole) = board.rules().sum_of(group) else { continue };
        let members = board.rules().cells_in(group);
        let empty = members & board.empty_cells();
        if !empty.is_empty() && empty.is_subset(open) {
            sum += i32::from(whole) - placed_in(members);
            open -= empty;
        }
    }
    (sum, open)
}
