//! A mistake, disclosed by the same four levels as a step.

use whydoku_core::grid::{Board, CellSet, HouseKind, Rules};
use whydoku_core::step::{Role, key, message};
use whydoku_route::{self as route, Walk};
use whydoku_techniques::Level;
use whydoku_techniques::solver::Ladder;

use super::{Hint, HintKind, HintLevel};
use crate::tutor::check::blame;
use crate::tutor::diagnosis::Diagnosis;
use crate::tutor::{Mistake, MistakeKind};

impl Hint {
    pub(super) fn disclose_mistake(&mut self, diagnosis: &Diagnosis, ladder: &Ladder) {
        self.disclosed.kind = HintKind::Mistake;
        if self.disclosed.level == HintLevel::Where {
            return self.advice.say(message!("tutor.hint.mistake"));
        }
        let mistake = plainest(diagnosis, ladder);
        let cells = mistake.map_or(diagnosis.clash, |mistake| mistake.cell.into());
        match self.disclosed.level {
            HintLevel::Technique => self.point_at_boxes(cells, diagnosis.sound.rules()),
            HintLevel::Pattern => self.point_at_cells(cells, mistake),
            _ => self.explain_mistake(mistake, diagnosis, ladder),
        }
    }

    fn point_at_boxes(&mut self, cells: CellSet, rules: &Rules) {
        let boxes = rules.houses_with(cells, HouseKind::Box);
        self.advice.say(message!("tutor.hint.mistake-in-box", houses = boxes));
        self.marks().mark_houses(boxes, Role::Contradiction);
    }

    fn point_at_cells(&mut self, cells: CellSet, mistake: Option<Mistake>) {
        self.advice.say(message!(
            match mistake.map(|mistake| mistake.kind) {
                Some(MistakeKind::WrongEntry) => key!("tutor.hint.mistaken-entry"),
                Some(MistakeKind::ErasedCandidate) => key!("tutor.hint.mistaken-notes"),
                None => key!("tutor.hint.clash"),
            },
            cells
        ));
        self.marks().mark_cells(cells, Role::Contradiction);
    }

    fn explain_mistake(
        &mut self,
        mistake: Option<Mistake>,
        diagnosis: &Diagnosis,
        ladder: &Ladder,
    ) {
        self.advice.position = diagnosis.sound.clone();
        self.disclosed.mistake = mistake;
        let Some(mistake) = mistake else {
            self.marks().mark_cells(diagnosis.clash, Role::Contradiction);
            return self.advice.say(diagnosis.clash_message());
        };
        self.marks().mark_cells(mistake.cell, Role::Contradiction);
        if diagnosis.faulty_cells().len() > 1 {
            self.advice.say(message!("tutor.hint.more-mistakes"));
        }
        self.advice.say(blame(mistake));
        let (puzzle, cell) = (&diagnosis.puzzle, mistake.cell);
        let fitting = puzzle.known.possible.digits_in(cell);
        if mistake.kind == MistakeKind::ErasedCandidate && fitting.len() > 1 {
            self.advice.say(message!("tutor.why.open", cell, digits = fitting));
        } else {
            self.advice.refute(mistake.as_move(), puzzle, ladder);
        }
    }
}

/// The mistake that a placed digit or one easy step exposes, or else that plain solving does first.
/// It is the easiest to see, and the likeliest to have caused the others. Notes wait until the
/// entries are right.
fn plainest(diagnosis: &Diagnosis, ladder: &Ladder) -> Option<Mistake> {
    let first = *diagnosis.mistakes.first()?;
    let suspects = || diagnosis.mistakes.iter().copied().filter(|other| other.kind == first.kind);
    if suspects().count() == 1 {
        return Some(first);
    }
    let (puzzle, start) = (&diagnosis.puzzle, &diagnosis.puzzle.board);
    let goal = |mistake: Mistake| mistake.as_move().opposite().goal();
    let exposed = |board: &Board| suspects().find(|&one| goal(one).is_met(board));
    let in_one_step = || {
        let easy = ladder.only(|one| one.level() <= Level::Medium);
        let step = |one| route::in_one_step(puzzle.solver(&easy), start, goal(one));
        let refuted = suspects().filter_map(|one| Some((step(one)?.hardest(), one)));
        refuted.min_by_key(|&(technique, _)| technique).map(|(_, one)| one)
    };
    let by_solving = || {
        exposed(&Walk::until(puzzle.solver(ladder), start, |board| exposed(board).is_some()).end)
    };
    exposed(start).or_else(in_one_step).or_else(by_solving).or(Some(first))
}
