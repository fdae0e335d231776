//! A whole puzzle, worked through simplest step first.

use whydoku_core::budget::Budget;
use whydoku_core::choice::choice;
use whydoku_core::error::Error;
use whydoku_core::grid::{Board, CandidateSet, Constraint, Grid, House, Position};
use whydoku_core::search::Solutions;
use whydoku_core::step::{Fact, Message, Total};
use whydoku_techniques::solver::{Ladder, Misses, Puzzle, Solver, Trace, suspects, unstated_rule};

use super::ambiguity::{count_solutions, mending_clues};

choice! {
    /// Where a list of steps ends.
    pub enum Status {
        /// In the only solution.
        Solved = "solved",
        /// In a contradiction.
        NoSolution = "no-solution",
        /// Where logic must stop, because the puzzle has several solutions.
        MultipleSolutions = "multiple-solutions",
        /// Part-way, having shown what was asked.
        Partial = "partial",
    }
}

/// What the steps leave no way to satisfy.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Broken {
    /// It has no candidate.
    Constraint(Constraint),
    /// Its digits so far cannot make its sum.
    Cage(House),
}

impl Broken {
    fn on(board: &Board) -> Option<Self> {
        let cage = || board.rules().broken_cages(board.grid()).first().map(Self::Cage);
        board.contradiction().map(Self::Constraint).or_else(cage)
    }

    pub(crate) fn fact(self) -> Fact {
        match self {
            Self::Constraint(constraint) => constraint.into(),
            Self::Cage(cage) => Total::from(cage).into(),
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) enum Ending {
    Solved(Grid),
    Contradiction {
        broken: Broken,
        /// Which givens to look at again.
        suspects: Vec<Message>,
    },
    Ambiguous {
        /// Two of the solutions.
        solutions: [Grid; 2],
        /// How many there are, unless they are too many to count.
        count: Option<usize>,
        /// Each further given that would leave just one.
        mending: Box<CandidateSet>,
        /// A rule that would leave just one, and that the input may have lost.
        unstated: Option<Message>,
    },
    /// Short of the only solution, since no more steps were wanted.
    Stopped,
}

/// The steps from a position to its solution, or to the reason that it has no single one.
#[derive(Clone, Debug)]
pub struct Explanation {
    pub(crate) position: Position,
    pub(crate) trace: Trace,
    pub(crate) ending: Ending,
    pub(crate) budget_spent: bool,
}

impl Explanation {
    /// The position that the steps start from.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// How the steps end.
    pub fn status(&self) -> Status {
        match self.ending {
            Ending::Solved(_) => Status::Solved,
            Ending::Contradiction { .. } => Status::NoSolution,
            Ending::Ambiguous { .. } => Status::MultipleSolutions,
            Ending::Stopped => Status::Partial,
        }
    }

    /// The solution, if there is exactly one.
    pub fn solution(&self) -> Option<&Grid> {
        match &self.ending {
            Ending::Solved(solution) => Some(solution),
            _ => None,
        }
    }

    /// The first steps of a solution. Any other ending is the answer itself, and is kept.
    pub(crate) fn stopped_after(mut self, count: usize) -> Self {
        if self.status() == Status::Solved && count < self.trace.steps.len() {
            self.trace.steps.truncate(count);
            self.ending = Ending::Stopped;
        }
        self
    }
}

/// Works through a position, always by the first technique of the ladder that applies.
/// Search steps in only when none does.
pub(crate) fn simplest_path(
    position: &Position,
    ladder: &Ladder,
    budget: &Budget,
) -> Result<Explanation, Error> {
    first_steps(position, ladder, budget, usize::MAX)
}

/// The simplest path, [stopped after](Explanation::stopped_after) so many steps without looking further.
pub(crate) fn first_steps(
    position: &Position,
    ladder: &Ladder,
    budget: &Budget,
    count: usize,
) -> Result<Explanation, Error> {
    let Puzzle { board: start, solutions, known, .. } = Puzzle::examine(position, budget)?;
    let solver = Solver { ladder, known: &known, budget };
    let mut board = start.clone();
    let (mut steps, mut misses) = (Vec::new(), Misses::default());
    let ending = loop {
        let next = match solutions {
            Solutions::One(solution) if board.is_full() => break Ending::Solved(solution),
            Solutions::One(_) if steps.len() == count => break Ending::Stopped,
            Solutions::None if let Some(broken) = Broken::on(&board) => {
                break Ending::Contradiction { broken, suspects: suspects(&start, budget) };
            }
            Solutions::Several(both) => match solver.next_step_after(&mut misses, &board) {
                None => {
                    let count = count_solutions(&start, budget.cancel())?;
                    let mending = mending_clues(&start, known.possible, budget.cancel())?.into();
                    let unstated = unstated_rule(position);
                    break Ending::Ambiguous { solutions: both, count, mending, unstated };
                }
                step => step,
            },
            _ => solver.next_step_after(&mut misses, &board).or_else(|| solver.search_step(&board)),
        };
        let step = next.expect("search always has a step while an empty cell has a candidate");
        step.apply(&mut board);
        steps.push(step);
    };
    Ok(Explanation {
        position: position.clone(),
        trace: Trace { start, steps },
        ending,
        budget_spent: budget.close()?,
    })
}
