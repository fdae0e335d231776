//! The position of one trace as its steps are checked and applied.

use super::Flaw;
use super::claim::{ClaimedEnding, ClaimedMove, ClaimedStatus, ClaimedStep, ClaimedVerdict};
use super::selection::{Facts, Selector};
use crate::cancel::Cancel;
use crate::grid::{
    Candidate, CandidateSet, Cell, CellSet, Digit, Grid, House, Position, Rules, Sum,
};
use crate::search::{Limit, Searcher, Solutions};
use crate::step::{DeadlyCell, Fact, Total};

pub(super) struct Replay<'a> {
    rules: &'a Rules,
    cancel: &'a Cancel,
    givens: Grid,
    /// Candidates and placed digits, at the start and now.
    first: CandidateSet,
    alive: CandidateSet,
    filled: CellSet,
    selector: Selector<'a>,
    /// The solutions, counted to two, of each set of candidates that has been asked about.
    solved: Vec<(CandidateSet, Vec<CandidateSet>)>,
}

impl<'a> Replay<'a> {
    pub(super) fn new(position: &'a Position, cancel: &'a Cancel) -> Result<Self, Flaw> {
        if position.breaks_rules() {
            return Err(Flaw::ConflictingStart);
        }
        let alive = position.board().alive();
        let (givens, filled) = (*position.givens(), position.grid().filled());
        Ok(Self {
            rules: position.rules(),
            cancel,
            givens,
            first: alive,
            alive,
            filled,
            selector: Selector::new(position.rules(), cancel.clone()),
            solved: Vec::new(),
        })
    }

    /// A step is sound when the opposite of each conclusion leaves no way to satisfy its facts.
    pub(super) fn check(&mut self, step: &ClaimedStep) -> Result<(), Flaw> {
        let mut conclusions = step.place.iter().chain(&step.eliminate).peekable();
        conclusions.peek().ok_or(Flaw::ChangesNothing)?;
        if let Some(&absent) =
            conclusions.find(|one| self.filled.contains(one.cell) || !self.alive.contains(**one))
        {
            return Err(Flaw::NotACandidate(absent));
        }
        let facts = match &step.proof {
            _ if step.is_search() => None,
            Some(proof) => Some(self.facts(proof)?),
            None => return Err(Flaw::NoProof),
        };
        let alive = self.alive;
        let unplaced =
            step.place.iter().map(|&one| (alive - one.into(), Flaw::PlacementUnproved(one)));
        let kept = step
            .eliminate
            .iter()
            .map(|&one| (alive - self.rules.rivals(one), Flaw::EliminationUnproved(one)));
        for (opposite, flaw) in unplaced.chain(kept) {
            let is_possible = match &facts {
                Some(facts) => !self.selector.selections(facts, opposite, 1)?.is_empty(),
                None => self.has_solution_without(self.first - opposite)?,
            };
            if is_possible {
                return Err(flaw);
            }
        }
        Ok(())
    }

    pub(super) fn apply(&mut self, step: &ClaimedStep) {
        for &placed in &step.place {
            self.alive -= self.rules.rivals(placed);
            self.filled.insert(placed.cell);
        }
        self.alive -= step.eliminate.iter().copied().collect();
    }

    pub(super) fn check_ending(&mut self, ending: &ClaimedEnding) -> Result<(), Flaw> {
        self.check_status(ending)?;
        let mut grids = ending.solution.iter().chain(&ending.solutions);
        require(grids.all(|grid| self.is_solution(grid)), Flaw::WrongSolution)?;
        if let [first, second] = &ending.solutions[..] {
            let differences = first.differences(second);
            let are_as_said = |said: &Vec<Cell>| differences == said.iter().copied().collect();
            let holds = !differences.is_empty() && ending.differences.iter().all(are_as_said);
            require(holds, Flaw::WrongSolution)?;
        }
        if let (Some(cell), Some(digit)) = (ending.cell, ending.digit) {
            require(self.is_placed(Candidate::new(cell, digit)), Flaw::WrongDigit)?;
        }
        if let (Some(judged), Some(verdict)) = (ending.judged, ending.verdict) {
            require(self.deserves(judged, verdict)?, Flaw::WrongVerdict)?;
        }
        Ok(())
    }

    fn is_placed(&self, candidate: Candidate) -> bool {
        self.filled.contains(candidate.cell) && self.alive.contains(candidate)
    }

    /// Whether some technique could have shown a move is not asked: no technique is known here.
    fn deserves(&mut self, judged: ClaimedMove, verdict: ClaimedVerdict) -> Result<bool, Flaw> {
        let ClaimedMove { candidate, places } = judged;
        let lost = if places { self.rules.rivals(candidate) } else { candidate.into() };
        Ok(match verdict {
            ClaimedVerdict::Follows if places => self.is_placed(candidate),
            ClaimedVerdict::Follows => !self.alive.contains(candidate),
            ClaimedVerdict::NotDeducible => self.has_solution_without(lost)?,
            ClaimedVerdict::Wrong => !self.has_solution_without(lost)?,
        })
    }

    fn has_solution_without(&mut self, lost: CandidateSet) -> Result<bool, Flaw> {
        match &self.solutions(self.first)?[..] {
            [] => Ok(false),
            [only] => Ok(!only.intersects(&lost)),
            _ => Ok(!self.solutions(self.first - lost)?.is_empty()),
        }
    }

    fn check_status(&mut self, ending: &ClaimedEnding) -> Result<(), Flaw> {
        let Some(status) = ending.status else { return Ok(()) };
        match (status, &self.solutions(self.first)?[..]) {
            (ClaimedStatus::Solved, &[only]) => require(
                self.filled == self.rules.cells()
                    && ending.solution.map(Grid::to_candidates) == Some(only),
                Flaw::WrongSolution,
            ),
            (ClaimedStatus::NoSolution, []) => {
                let facts = self.facts(ending.contradiction.as_slice())?;
                let is_impossible = self.selector.selections(&facts, self.alive, 1)?.is_empty();
                require(is_impossible, Flaw::NoContradiction)
            }
            (ClaimedStatus::MultipleSolutions, [_, _]) | (ClaimedStatus::Partial, [_, ..]) => {
                Ok(())
            }
            _ => Err(Flaw::WrongStatus),
        }
    }

    fn is_solution(&self, grid: &Grid) -> bool {
        grid.filled() == self.rules.cells()
            && self.rules.allow(grid)
            && grid.to_candidates().is_subset(&self.first)
    }

    fn facts(&mut self, proof: &[Fact]) -> Result<Facts, Flaw> {
        let (rules, mut facts) = (self.rules, Facts::default());
        for fact in proof {
            match fact {
                Fact::Deadly { deadly } => self.check_deadly(deadly)?,
                &Fact::House { house, .. } if !rules.houses().contains(house) => {
                    return Err(Flaw::NoSuchHouse(house));
                }
                Fact::Total { total } => {
                    let sum = self.worked_out(total)?;
                    let cells = sum.cells().iter().map(|cell| CandidateSet::in_cells(cell.into()));
                    facts.choices.extend(cells);
                    facts.sums.push(sum);
                    continue;
                }
                _ => {}
            }
            // A cell or a digit that a small grid lacks would pass for a contradiction.
            let candidates = fact.candidates(rules);
            require(candidates.is_subset(&rules.candidates()), Flaw::OutsideGrid)?;
            facts.choices.push(candidates);
        }
        Ok(facts)
    }

    fn worked_out(&self, total: &Total) -> Result<Sum, Flaw> {
        let mut houses = total.terms().map(|(house, _)| house);
        if let Some(house) = houses.find(|&house| self.rules.sum_of(house).is_none()) {
            return Err(Flaw::NoSuchHouse(house));
        }
        let is_narrow = |sum: &Sum| (sum.cells() - self.filled).len() <= Sum::MOST_EMPTY_CELLS;
        total.worked_out(self.rules).filter(is_narrow).ok_or(Flaw::WideTotal)
    }

    /// If every cell held a digit of its pair, swapping them all would give a second solution.
    fn check_deadly(&mut self, pattern: &[DeadlyCell]) -> Result<(), Flaw> {
        let pairs: CandidateSet = pattern.iter().map(|part| part.pair()).collect();
        let twice_or_never = |house: House| {
            Digit::all()
                .all(|digit| matches!((pairs[digit] & self.rules.cells_in(house)).len(), 0 | 2))
        };
        let is_deadly = pattern.len() >= 4
            && pairs.cells().len() == pattern.len()
            && pairs.len() == 2 * pattern.len()
            && !pairs.cells().intersects(self.givens.filled())
            && pairs.is_subset(&self.rules.candidates())
            && self.rules.houses_and_cages().iter().all(twice_or_never);
        if !is_deadly {
            return Err(Flaw::NotDeadly);
        }
        // The swapped grid is a second solution of the givens, and of the notes if they allow it.
        let from_givens = self
            .givens
            .entries()
            .fold(self.rules.candidates(), |alive, given| alive - self.rules.rivals(given));
        let forbids_swap = self.solutions(self.first)?.len() == 1
            && (pairs.is_subset(&self.first) || self.solutions(from_givens)?.len() == 1);
        if forbids_swap { Ok(()) } else { Err(Flaw::NotUnique) }
    }

    fn solutions(&mut self, alive: CandidateSet) -> Result<Vec<CandidateSet>, Flaw> {
        if let Some((_, known)) = self.solved.iter().find(|(asked, _)| *asked == alive) {
            return Ok(known.clone());
        }
        let solutions = self.search(alive)?;
        self.solved.push((alive, solutions.clone()));
        Ok(solutions)
    }

    /// Hard killers and jigsaws are far beyond the selector, so other rules borrow the solver's search.
    fn search(&mut self, alive: CandidateSet) -> Result<Vec<CandidateSet>, Flaw> {
        let rules = self.rules;
        if rules.is_classic() {
            let choices = rules.constraints().map(|one| rules.candidates_of(one)).collect();
            return self.selector.selections(&Facts { choices, sums: Vec::new() }, alive, 2);
        }
        let found = Searcher::new(rules, self.cancel).solutions(&alive, Limit::Second);
        Ok(match found.map_err(|_| Flaw::TooMuchWork)? {
            Solutions::None => Vec::new(),
            Solutions::One(only) => vec![only.to_candidates()],
            Solutions::Several(both) => both.map(Grid::to_candidates).into(),
        })
    }
}

fn require(holds: bool, flaw: Flaw) -> Result<(), Flaw> {
    if holds { Ok(()) } else { Err(flaw) }
}
