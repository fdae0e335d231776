//! The totals worth looking at: each cage, and what the rule of 45 leaves over.

use std::collections::HashSet;

use whydoku_core::grid::{Board, CellSet, House, HouseKind, HouseSet, Rules, Sum};
use whydoku_core::step::Total;

/// A total as it stands on one board: the empty cells `plus` make `value` more than those of `minus`.
///
/// If its empty cells are all on one side, that side is `plus`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Equation {
    /// One cage, or houses that do not overlap.
    pub whole: HouseSet,
    /// The cages that are taken from those houses.
    pub less: HouseSet,
    pub plus: CellSet,
    pub minus: CellSet,
    pub value: i32,
}

impl Equation {
    pub fn new(whole: HouseSet, less: HouseSet, board: &Board) -> Self {
        let rules = board.rules();
        let (inside, caged) = (rules.cells_in_any(whole), rules.cells_in_any(less));
        let (innies, outies) = (inside - caged, caged - inside);
        let sum_of = |houses: HouseSet| -> i32 {
            houses.iter().filter_map(|house| rules.sum_of(house)).map(i32::from).sum()
        };
        let placed_in = |cells: CellSet| -> i32 {
            let digits = cells.iter().filter_map(|cell| board.grid().get(cell));
            digits.map(|digit| i32::from(digit.get())).sum()
        };
        let value = sum_of(whole) - sum_of(less) - placed_in(innies) + placed_in(outies);
        let (plus, minus) = (innies & board.empty_cells(), outies & board.empty_cells());
        if plus.is_empty() || !minus.is_empty() && value < 0 {
            Self { whole, less, plus: minus, minus: plus, value: -value }
        } else {
            Self { whole, less, plus, minus, value }
        }
    }

    /// The cage, if it is a cage by itself.
    pub fn cage(&self) -> Option<House> {
        self.whole.only().filter(|_| self.less.is_empty())
    }

    /// Its empty cells.
    pub fn cells(&self) -> CellSet {
        self.plus | self.minus
    }

    /// As a proof has it.
    pub fn total(&self) -> Total {
        let (whole, less) = (self.whole.iter(), self.less.iter());
        whole.map(|house| (house, 1)).chain(less.map(|cage| (cage, -1))).collect()
    }

    /// What its empty cells make.
    pub fn sum(&self) -> Sum {
        let weight = |cell| (cell, if self.plus.contains(cell) { 1 } else { -1 });
        Sum { weights: self.cells().iter().map(weight).collect(), value: self.value }
    }
}

/// The cages with a sum and an empty cell.
pub fn cages(board: &Board) -> impl Iterator<Item = Equation> {
    let is_open = |&cage: &House| board.rules().cells_in(cage).intersects(board.empty_cells());
    let open = summed_cages(board.rules()).iter().filter(is_open);
    open.map(|cage| Equation::new(cage.into(), HouseSet::EMPTY, board))
}

/// The innies, outies and differences of up to so many houses, with one to so many empty cells.
/// The fewest cells come first, then the fewest houses.
pub fn leftovers(board: &Board, most_houses: usize, most_cells: usize) -> Vec<Equation> {
    let (rules, mut found) = (board.rules(), Vec::new());
    if !rules.has_sums() {
        return found;
    }
    let cages = summed_cages(rules);
    let uncaged = board.empty_cells() - rules.cells_in_any(cages);
    // Where cages cover the grid, the other houses leave over the same cells.
    let most_houses = most_houses.min(rules.size() / if uncaged.is_empty() { 2 } else { 1 });
    let others = (rules.houses_of_kind(HouseKind::Area) - rules.cages()).iter().map(HouseSet::of);
    for houses in rules.blocks(most_houses, most_houses).into_iter().chain(others) {
        let block = Block { board, houses, cells: rules.cells_in_any(houses) };
        if let Some(room) = most_cells.checked_sub((block.cells & uncaged).len()) {
            block.subtract(cages, room, &mut found);
        }
    }
    found.sort_by_cached_key(|one| {
        let (inside, caged) = (rules.cells_in_any(one.whole), rules.cells_in_any(one.less));
        let (innies, outies) = (inside - caged, caged - inside);
        let is_difference = !innies.is_empty() && !outies.is_empty();
        (one.cells().len(), one.whole.len(), is_difference, (innies | outies).len())
    });
    // A pupil may have seen it in any single house, so all of those stay.
    let mut seen = HashSet::new();
    found.retain(|one| seen.insert((one.plus, one.minus)) || one.whole.len() == 1);
    found
}

/// Every cage, and the leftovers with up to so many empty cells, each once, the smallest first.
pub fn all(board: &Board, most_cells: usize) -> Vec<Equation> {
    let mut all: Vec<_> = cages(board).chain(leftovers(board, usize::MAX, most_cells)).collect();
    let mut seen = HashSet::new();
    all.retain(|one| seen.insert((one.plus, one.minus)));
    all.sort_by_cached_key(|one| one.cells().len());
    all
}

fn summed_cages(rules: &Rules) -> HouseSet {
    rules.areas().filter(|(_, area)| area.sum.is_some()).map(|(cage, _)| cage).collect()
}

/// Houses that are added up.
struct Block<'a> {
    board: &'a Board,
    houses: HouseSet,
    cells: CellSet,
}

/// A cage with empty cells on both sides of a block's edge. Taken away, it leaves its outies, and
/// otherwise its innies. Each costs so many more cells than the smaller side has.
struct Crossing {
    cage: House,
    cost_if_taken: usize,
    cost_if_left: usize,
}

impl Block<'_> {
    /// Finds each way to take cages away that leaves no more than `room` of their cells empty.
    fn subtract(&self, cages: HouseSet, mut room: usize, found: &mut Vec<Equation>) {
        let (rules, empty) = (self.board.rules(), self.board.empty_cells());
        let (mut taken, mut crossings) = (HouseSet::EMPTY, Vec::new());
        for cage in cages.iter().filter(|&cage| rules.cells_in(cage).intersects(self.cells)) {
            let cells = rules.cells_in(cage);
            let (inside, outside) = (cells & self.cells, cells - self.cells);
            match (inside.intersects(empty), outside.intersects(empty)) {
                (true, true) => {
                    let (innies, outies) = ((inside & empty).len(), (outside & empty).len());
                    let least = innies.min(outies);
                    let Some(left) = room.checked_sub(least) else { return };
                    room = left;
                    let (cost_if_taken, cost_if_left) = (outies - least, innies - least);
                    crossings.push(Crossing { cage, cost_if_taken, cost_if_left });
                }
                (true, false) => taken.insert(cage),
                (false, false) if outside.len() < inside.len() => taken.insert(cage),
                (false, _) => {}
            }
        }
        self.choose(&crossings, taken, room, found);
    }

    fn choose(&self, open: &[Crossing], taken: HouseSet, room: usize, found: &mut Vec<Equation>) {
        if let Some((first, others)) = open.split_first() {
            let with_it = taken.with(first.cage);
            for (taken, cost) in [(taken, first.cost_if_left), (with_it, first.cost_if_taken)] {
                if let Some(room) = room.checked_sub(cost) {
                    self.choose(others, taken, room, found);
                }
            }
        // With only full cages taken away, it would say no more than that a house has every digit.
        } else if self.board.rules().cells_in_any(taken).intersects(self.board.empty_cells()) {
            let equation = Equation::new(self.houses, taken, self.board);
            found.extend(Some(equation).filter(|one| !one.cells().is_empty()));
        }
    }
}
