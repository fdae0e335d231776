//! Makes a killer easier, by splitting its cages, until a given level is enough to solve it.
//!
//! Where the easier techniques run out, one of the level seldom goes on. But a killer that is too
//! hard has many easier forms, and each runs out in another place.

use whydoku_core::budget::{Budget, Limits};
use whydoku_core::grid::{Area, Board, CandidateSet, CellSet, Grid, Position, Random, Rules};
use whydoku_rate::hardest;
use whydoku_techniques::Level;
use whydoku_techniques::solver::{Ladder, Puzzle};

use super::Symmetry;

/// The killer, or the same with more cages, if it seems to need the level and nothing harder.
pub(super) fn eased(
    killer: &Position,
    level: Level,
    symmetry: Symmetry,
    random: &mut Random,
    limits: &Limits,
) -> Option<Position> {
    let puzzle = Puzzle::examine(killer, &Budget::new(limits)).ok()?;
    let solution = puzzle.only_solution().ok()?;
    let allowed = Ladder::default().only(|one| one.level() <= level);
    let easier = allowed.only(|one| one.level() < level);
    let stall = |board: Board, ladder: &Ladder| {
        Some(hardest::stall(board, &puzzle.known, ladder.techniques(), &puzzle.budget))
            .filter(|end| !end.is_full())
    };
    let mut board = stall(puzzle.board.clone(), &easier)?;
    let mut untried = halves(killer.rules());
    random.shuffle(&mut untried);
    while stall(board.clone(), &allowed).is_some() {
        board = std::iter::from_fn(|| untried.pop()).find_map(|half| {
            let rules = split(board.rules(), half, symmetry, &solution)?;
            let mut next = Board::new(board.grid(), rules.into());
            next.change(&CandidateSet::EMPTY, &board.eliminated());
            stall(next, &easier)
        })?;
    }
    Some(Position::under(board.shared_rules(), Grid::EMPTY))
}

/// Each two neighbours that can leave a cage, and leave a cage of two or more behind.
fn halves(rules: &Rules) -> Vec<CellSet> {
    let mut halves = Vec::new();
    for cage in rules.cages().iter().map(|cage| rules.cells_in(cage)).filter(|it| it.len() > 3) {
        for cell in cage {
            let later = (CellSet::of(cell).neighbours() & cage).iter().filter(|&next| next > cell);
            let pairs = later.map(|next| CellSet::of(cell).with(next));
            halves.extend(pairs.filter(|&pair| (cage - pair).is_connected()));
        }
    }
    halves
}

/// The rules with the half and its image as cages of their own, unless that would leave a lone cell.
fn split(rules: &Rules, half: CellSet, symmetry: Symmetry, solution: &Grid) -> Option<Rules> {
    let cage = |cells: CellSet| {
        let sum = cells.iter().filter_map(|cell| solution.get(cell)).map(|digit| digit.get()).sum();
        Area::cage(cells, Some(sum))
    };
    let mut areas: Vec<Area> = rules.areas().map(|(_, &area)| area).collect();
    for part in [half, symmetry.image(half, rules.size())] {
        let whole = areas.iter_mut().find(|one| one.sum.is_some() && part.is_subset(one.cells))?;
        let rest = whole.cells - part;
        if !rest.is_empty() {
            *whole = (rest.len() > 1 && rest.is_connected()).then(|| cage(rest))?;
            areas.push(cage(part));
        }
    }
    (areas.len() > rules.areas().count()).then(|| Rules::new(rules.boxes(), areas).ok())?
}
