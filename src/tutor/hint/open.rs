//! "Where can I go?": the cells that a single fills or, failing those, another easy step.

use serde::Serialize;
use whydoku_core::grid::{CandidateSet, Cell, CellSet};
use whydoku_core::step::{Message, Role, message};
use whydoku_techniques::solver::{Ladder, Puzzle, Trace, all_steps};
use whydoku_techniques::{Level, Technique};

use super::Hint;

/// A cell that one step fills.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct OpenCell {
    /// Where.
    pub cell: Cell,
    /// The simplest of the allowed techniques that fills it.
    pub technique: Technique,
}

impl Hint {
    pub(super) fn list_open_cells(&mut self, puzzle: &Puzzle, ladder: &Ladder) {
        let mut groups = by_technique(puzzle, &ladder.only(Technique::is_single));
        if groups.is_empty() {
            groups = by_technique(puzzle, &ladder.only(|one| one.level() <= Level::Medium));
        }
        if groups.is_empty() {
            let Some(route) = self.way_on(puzzle, ladder) else { return };
            match &route.steps[..] {
                [step] if !step.deduction.place.is_empty() => {
                    groups.push((step.technique, step.deduction.place.cells()));
                }
                _ => return self.say_what_comes_first(&route),
            }
        }
        let cells: CellSet = groups.iter().map(|&(_, cells)| cells).collect();
        let clause = |&(technique, cells): &(Technique, CellSet)| {
            message!("tutor.open.group", cells, name = technique.name())
        };
        let clauses: Vec<Message> = groups.iter().map(clause).collect();
        self.advice.say(message!("tutor.open.cells", count = cells.len(), groups = clauses));
        self.marks().mark_cells(cells, Role::Pattern);
        let open = groups.into_iter().flat_map(|(technique, cells)| {
            cells.iter().map(move |cell| OpenCell { cell, technique })
        });
        self.disclosed.open = Some(open.collect());
    }

    fn say_what_comes_first(&mut self, route: &Trace) {
        let cells: CellSet =
            route.steps.iter().map(|step| step.deduction.eliminate.cells()).collect();
        let name: Vec<Message> = route.hardest().into_iter().map(Technique::name).collect();
        self.advice.say(message!("tutor.open.first", cells, name));
        self.marks().mark_cells(cells, Role::Pattern);
    }
}

/// Each technique, from the simplest up, with the cells that it fills and no simpler one does.
fn by_technique(puzzle: &Puzzle, ladder: &Ladder) -> Vec<(Technique, CellSet)> {
    let view = puzzle.solver(ladder).view(&puzzle.board);
    let mut closed = puzzle.board.empty_cells();
    let filled_by = |technique: Technique| {
        let targets = *puzzle.board.candidates() & CandidateSet::in_cells(closed);
        let rungs = technique.rungs().filter(|rung| ladder.techniques().contains(rung));
        let steps = rungs.flat_map(|rung| all_steps(rung, &view, &targets));
        let cells = closed & steps.map(|step| step.deduction.place.cells()).collect();
        closed -= cells;
        (!cells.is_empty()).then_some((technique, cells))
    };
    Technique::ALL.iter().copied().filter_map(filled_by).collect()
}
