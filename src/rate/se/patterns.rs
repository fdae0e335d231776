//! The rules that the project's finders supply.

use super::findings::{Findings, Tenths};
use crate::engine::{Step, all_steps};
use crate::grid::{CandidateSet, House};
use crate::step::Fact;
use crate::techniques::{Technique, View};

fn steps(technique: Technique, view: &View) -> Vec<Step> {
    all_steps(technique, view, view.board.candidates())
}

pub(super) fn plain(technique: Technique, view: &View, value: Tenths, found: &mut Findings) {
    for step in steps(technique, view) {
        found.eliminate(value, step.deduction.eliminate);
    }
}

/// The hidden singles that a step leaves in its own house or, for an intersection, in a parallel one.
pub(super) fn direct(technique: Technique, view: &View, value: Tenths, found: &mut Findings) {
    for step in steps(technique, view) {
        let Some(house) = house_of(&step) else { continue };
        let left = *view.board.candidates() - step.deduction.eliminate;
        let mut singles = CandidateSet::EMPTY;
        for digit in step.deduction.eliminate.digits() {
            singles[digit] = left[digit].alone_in(house.kind());
        }
        if !technique.is_basic() {
            singles &= CandidateSet::in_cells(house.cells());
        }
        found.place(value, singles);
    }
}

/// The house in which a step finds its digits confined.
fn house_of(step: &Step) -> Option<House> {
    match step.proof().first()? {
        Fact::House { house, .. } => Some(*house),
        _ => None,
    }
}

pub(super) fn unique_loops(view: &View, base: Tenths, found: &mut Findings) {
    plain(Technique::UniqueRectangle, view, base, found);
}

pub(super) fn bug(view: &View, base: Tenths, found: &mut Findings) {
    plain(Technique::Bug, view, base, found);
}
