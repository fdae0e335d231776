//! Random puzzles under other rules.

use std::ops::RangeInclusive;

use super::{Symmetry, cages, regions, shuffled};
use crate::grid::{Area, BadRules, Boxes, Candidate, Digit, Grid, Position, Random, Rules};
use crate::search::{Limit, Searcher, Solutions};

/// A search that takes more guesses than this is dropped, since trying again is quicker.
const PATIENCE: usize = 1000;

/// Some kinds of killer hardly ever take the guesses that a style asks for. After so many, any will do.
const MOST_KILLERS: usize = 150;

/// The kind of rules that a puzzle is to have. They combine freely, but windows need a 9×9 grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Variant {
    pub size: usize,
    pub jigsaw: bool,
    pub diagonal: bool,
    pub windoku: bool,
    pub killer: bool,
}

/// What a puzzle is to look like, which also bears on how hard it is.
#[derive(Clone, Debug)]
pub struct Style {
    /// Of the givens, or of a killer's cages.
    pub symmetry: Symmetry,
    /// Givens are removed for as long as more than this many remain.
    pub enough_givens: usize,
    /// Each cage aims at one of these sizes.
    pub cage_sizes: &'static [usize],
    /// How many guesses the search should take on a killer, which says roughly how hard it is.
    pub guesses: RangeInclusive<usize>,
}

impl Style {
    pub const PLAIN: Self = Self {
        symmetry: Symmetry::None,
        enough_givens: 0,
        cage_sizes: &[2, 2, 2, 3, 3, 4, 5],
        guesses: 0..=PATIENCE,
    };
}

impl Variant {
    pub const CLASSIC: Self =
        Self { size: 9, jigsaw: false, diagonal: false, windoku: false, killer: false };

    /// Any mixture, for tests of what must hold under all rules.
    pub fn random(random: &mut Random) -> Self {
        let size = [4, 6, 9, 9][random.below(4)];
        let [jigsaw, diagonal, windoku, killer] = [3, 3, 4, 2].map(|odds| random.below(odds) == 0);
        Self { size, jigsaw, diagonal, windoku: windoku && size == 9, killer }
    }

    /// A puzzle with few givens, and its solution. A killer has any that its cages need.
    pub fn puzzle(self, random: &mut Random) -> Result<(Position, Grid), BadRules> {
        let (rules, solution) = self.solved(random)?;
        let givens = givens(&rules, &solution, &Style::PLAIN, random);
        Ok((Position::under(rules, givens), solution))
    }

    /// A puzzle with one solution, as a newspaper would print it: a killer has no givens.
    pub fn styled(self, style: &Style, random: &mut Random) -> Result<Position, BadRules> {
        let mut tried = 0;
        loop {
            let (rules, solution) = self.solved_in(style, random)?;
            if !self.killer {
                let givens = givens(&rules, &solution, style, random);
                return Ok(Position::under(rules, givens));
            }
            let wanted = if tried < MOST_KILLERS { &style.guesses } else { &Style::PLAIN.guesses };
            let mut searcher = Searcher::brief(&rules).within(*wanted.end());
            let found = searcher.solve_grid(&Grid::EMPTY, Limit::Second);
            let guesses = wanted.end() - searcher.guesses_left();
            if matches!(found, Ok(Solutions::One(_))) && wanted.contains(&guesses) {
                return Ok(Position::under(rules, Grid::EMPTY));
            }
            tried += 1;
        }
    }

    /// Rules of this kind, and a full grid that keeps them.
    pub fn solved(self, random: &mut Random) -> Result<(Rules, Grid), BadRules> {
        self.solved_in(&Style::PLAIN, random)
    }

    fn solved_in(self, style: &Style, random: &mut Random) -> Result<(Rules, Grid), BadRules> {
        let (usual, mut areas) = (Boxes::usual(self.size)?, Vec::new());
        areas.extend(Area::diagonals(self.size).into_iter().filter(|_| self.diagonal));
        areas.extend(Area::windows().into_iter().filter(|_| self.windoku));
        let plain = Rules::new(usual.clone(), areas.clone())?;
        let (boxes, solution) = loop {
            let solution = full_grid(&plain, random);
            if !self.jigsaw {
                break (usual, solution);
            } else if let Some(regions) = regions::draw(&plain, &solution, random) {
                break (regions, solution);
            }
        };
        if self.killer {
            areas.extend(self.cages(&solution, style, random));
        }
        Ok((Rules::new(boxes, areas)?, solution))
    }

    /// A cage of one cell is a given in all but name, so there are few.
    fn cages(self, solution: &Grid, style: &Style, random: &mut Random) -> Vec<Area> {
        const DRAWINGS: usize = 4;
        let singles = |cages: &Vec<Area>| cages.iter().filter(|one| one.cells.len() == 1).count();
        let draw = |_| cages::draw(solution, style.cage_sizes, style.symmetry, random);
        (0..DRAWINGS).map(draw).min_by_key(singles).unwrap_or_default()
    }
}

/// Puts each digit in a random cell, and lets the search do the rest.
fn full_grid(rules: &Rules, random: &mut Random) -> Grid {
    if rules.is_classic() {
        return super::full_grid(random);
    }
    loop {
        let seeds = shuffled(rules.cells(), random).into_iter().zip(rules.digits());
        let seeds: Grid = seeds.map(|(cell, digit)| Candidate::new(cell, digit)).collect();
        let found = Searcher::brief(rules).within(PATIENCE).solve_grid(&seeds, Limit::First);
        if let Ok(Solutions::One(grid)) = found {
            // New names hide the order in which the search tries digits.
            let mut names: Vec<Digit> = rules.digits().iter().collect();
            random.shuffle(&mut names);
            let renamed = |one: Candidate| Candidate::new(one.cell, names[one.digit.index()]);
            return grid.entries().map(renamed).collect::<Grid>().resized(rules.size());
        }
    }
}

/// Removes givens from the full grid, for as long as the search shows that it is the only solution.
fn givens(rules: &Rules, solution: &Grid, style: &Style, random: &mut Random) -> Grid {
    let mut searcher = Searcher::brief(rules);
    let is_proper = |sparser: &Grid| {
        searcher.allow(PATIENCE);
        matches!(searcher.solve_grid(sparser, Limit::Second), Ok(Solutions::One(_)))
    };
    let order = shuffled(rules.cells(), random);
    super::thin_out(*solution, &order, style.enough_givens, style.symmetry, is_proper)
}
