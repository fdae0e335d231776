use crate::grid::Board;
use crate::step::{Deduction, Fact};
use crate::techniques::Technique;

/// A deduction under its technique's name.
#[derive(Clone, Debug)]
pub(crate) struct Step {
    pub technique: Technique,
    pub deduction: Deduction,
}

impl Step {
    pub(crate) fn apply(&self, board: &mut Board) {
        self.deduction.apply(board);
    }

    pub(crate) fn proof(&self) -> Vec<Fact> {
        self.deduction.pattern.proof()
    }
}

/// Steps taken one after another from a starting board. The boards between are replayed, not kept.
#[derive(Clone, Debug)]
pub(crate) struct Trace {
    pub start: Board,
    pub steps: Vec<Step>,
}

impl Trace {
    /// The board after the first `count` steps.
    pub(crate) fn board_after(&self, count: usize) -> Board {
        let mut board = self.start.clone();
        self.steps[..count].iter().for_each(|step| step.apply(&mut board));
        board
    }

    pub(crate) fn end(&self) -> Board {
        self.board_after(self.steps.len())
    }

    pub(crate) fn hardest(&self) -> Option<Technique> {
        self.steps.iter().map(|step| step.technique).max()
    }
}
