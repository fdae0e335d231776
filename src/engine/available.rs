//! Every step that a position offers.

use whydoku_core::budget::{Budget, Limits};
use whydoku_core::error::Error;
use whydoku_core::grid::{Board, CellSet, Position};
use whydoku_techniques::Level;
use whydoku_techniques::solver::{Ladder, Puzzle, Step};

use super::bounds::require_cells;

/// What [`steps`] looks for. Start from the default and set the fields that differ.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct StepsOptions {
    /// The techniques to look for, in the order in which they are listed.
    pub ladder: Ladder,
    /// Only steps whose pattern has all these cells, including chains that are not the shortest.
    pub cells: CellSet,
    /// Only steps after which singles solve the puzzle: "singles to the end", as the forums say.
    pub stte: bool,
    /// The budget of work, and a way to cancel it.
    pub limits: Limits,
}

/// Steps that each hold in one position, by themselves.
#[derive(Clone, Debug)]
pub struct AvailableSteps {
    pub(crate) position: Position,
    pub(crate) board: Board,
    pub(crate) steps: Vec<Step>,
    /// Those that the steps were asked to have.
    pub(crate) cells: CellSet,
    /// Whether they were asked to leave only singles.
    pub(crate) stte: bool,
    /// Whether a single, an intersection or a subset was found, be it listed or not.
    pub(crate) has_basics: bool,
    pub(crate) warning: Option<Error>,
    pub(crate) budget_spent: bool,
}

impl AvailableSteps {
    /// Why the steps should be taken with care: the puzzle has no single solution.
    pub fn warning(&self) -> Option<&Error> {
        self.warning.as_ref()
    }
}

/// Every step in a position. Of chains and nets, the shortest for each conclusion.
///
/// ```
/// use whydoku::{Ladder, Position, StepsOptions, Technique};
///
/// let puzzle = "4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......";
/// let mut options = StepsOptions::default();
/// options.ladder = Ladder::basic();
/// let available = whydoku::steps(&Position::new(puzzle.parse()?), &options)?;
/// assert_eq!(available.steps(Default::default())[0].technique(), Technique::CrossScan);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// As for [`explain`](crate::explain), and if one of the cells is outside the grid.
pub fn steps(position: &Position, options: &StepsOptions) -> Result<AvailableSteps, Error> {
    require_cells(options.cells, position.rules())?;
    let budget = Budget::new(&options.limits);
    let puzzle = Puzzle::examine(position, &budget)?;
    let mut steps = puzzle.solver(&options.ladder).available_through(&puzzle.board, options.cells);
    let warning = puzzle.only_solution().err();
    let has_basics = steps.iter().any(|step| step.technique.level() <= Level::Medium);
    if options.stte {
        steps.retain(|step| warning.is_none() && leaves_only_singles(step, &puzzle.board));
    }
    Ok(AvailableSteps {
        position: position.clone(),
        board: puzzle.board,
        steps,
        cells: options.cells,
        stte: options.stte,
        has_basics,
        warning,
        budget_spent: budget.close()?,
    })
}

/// Every kind of single counts, whether or not it is among the techniques to list.
fn leaves_only_singles(step: &Step, board: &Board) -> bool {
    let mut end = board.clone();
    step.apply(&mut end);
    end.place_singles(Board::singles);
    end.is_full()
}
