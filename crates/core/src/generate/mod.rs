//! Random puzzles with one solution.

mod cages;
mod regions;
#[cfg(test)]
mod tests;
mod variant;

pub use self::variant::{Style, Variant};
use crate::choice::choice;
use crate::grid::{
    Candidate, Cell, CellSet, Digit, Disguise, Grid, House, HouseKind, Random, Rules,
};
use crate::search::{self, Limit, Solutions};

choice! {
    /// How the givens are arranged.
    #[derive(Default)]
    pub enum Symmetry {
        /// Anyhow.
        #[default]
        None = "none",
        /// The same after a half turn, as in most newspapers.
        Rotational = "rotational",
        /// The same from left to right as from right to left.
        Mirror = "mirror",
        /// The same on both sides of the main diagonal.
        Diagonal = "diagonal",
    }
}

impl Symmetry {
    /// Where the cells go, on a grid of this size.
    pub fn image(self, cells: CellSet, size: usize) -> CellSet {
        let image = |cell: Cell| {
            let (row, column, last) = (cell.row().ordinal(), cell.column().ordinal(), size - 1);
            let (row, column) = match self {
                Self::None => (row, column),
                Self::Rotational => (last - row, last - column),
                Self::Mirror => (row, last - column),
                Self::Diagonal => (column, row),
            };
            Cell::from_index(row * 9 + column)
        };
        cells.iter().map(image).collect()
    }
}

/// A puzzle from which no given can be removed without losing uniqueness or the symmetry.
pub fn puzzle(random: &mut Random, symmetry: Symmetry) -> Grid {
    puzzle_with(0, random, symmetry)
}

/// A puzzle from which givens are removed for as long as more than `enough` remain.
pub fn puzzle_with(enough: usize, random: &mut Random, symmetry: Symmetry) -> Grid {
    let full = full_grid(random);
    let order = random.permutation::<81>().map(Cell::from_index);
    thin_out(full, &order, enough, symmetry, |sparser| {
        matches!(search::solve_grid(Rules::classic(), sparser, Limit::Second), Solutions::One(_))
    })
}

/// Empties the cells of a full grid in turn, each with its image, if that leaves a proper puzzle.
fn thin_out(
    mut givens: Grid,
    order: &[Cell],
    enough: usize,
    symmetry: Symmetry,
    mut is_proper: impl FnMut(&Grid) -> bool,
) -> Grid {
    let (mut untried, mut count) = (CellSet::ALL, order.len());
    for &cell in order {
        if untried.contains(cell) && count > enough {
            let orbit = symmetry.image(cell.into(), givens.size()).with(cell);
            untried -= orbit;
            let mut sparser = givens;
            orbit.iter().for_each(|cell| sparser.set(cell, None));
            if is_proper(&sparser) {
                givens = sparser;
                count -= orbit.len();
            }
        }
    }
    givens
}

fn shuffled(cells: CellSet, random: &mut Random) -> Vec<Cell> {
    let mut cells: Vec<Cell> = cells.iter().collect();
    random.shuffle(&mut cells);
    cells
}

/// The boxes on a diagonal constrain each other in no way, and any filling of them can be completed.
fn full_grid(random: &mut Random) -> Grid {
    let diagonal = [0, 4, 8].into_iter().flat_map(|ordinal| {
        let digits = random.permutation::<9>().map(Digit::from_index);
        Rules::classic()
            .cells_in(House::of_kind(HouseKind::Box, ordinal))
            .iter()
            .zip(digits)
            .map(|(cell, digit)| Candidate::new(cell, digit))
    });
    match search::solve_grid(Rules::classic(), &diagonal.collect(), Limit::First) {
        // The disguise hides the order in which the search tries digits.
        Solutions::One(grid) => Disguise::random(random).grid(&grid),
        _ => full_grid(random),
    }
}
