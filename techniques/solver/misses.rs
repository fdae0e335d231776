//! What is carried from one step to the next.
//!
//! A step changes a few digits and houses. A finder that found nothing before it has no need to
//! look at the others again.

use whydoku_core::grid::CandidateSet;

use super::{Step, first_offered, offered};
use crate::{Technique, View};

/// For each rung, the candidates that were left when it last found nothing.
///
/// Every board that it is shown must have come from the one before, under the same ladder.
#[derive(Default)]
pub struct Misses(Vec<Option<CandidateSet>>);

impl Misses {
    /// The list grows as rungs are tried, since most puzzles need only the lowest.
    #[inline]
    fn of(&mut self, technique: Technique) -> &mut Option<CandidateSet> {
        let rung = technique as usize;
        if self.0.len() <= rung {
            self.0.resize(rung + 1, None);
        }
        &mut self.0[rung]
    }

    /// The technique's best step on the whole board.
    #[inline]
    pub fn best_step(&mut self, technique: Technique, view: &View) -> Option<Step> {
        let (last, candidates) = (self.of(technique), view.board.candidates());
        let step = first_offered(technique, view, candidates, last.as_ref());
        if step.is_none() {
            *last = Some(*candidates);
        }
        step
    }

    /// All its steps.
    pub fn all_steps(&mut self, technique: Technique, view: &View) -> Vec<Step> {
        let (last, candidates) = (self.of(technique), view.board.candidates());
        let steps = offered(technique, view, candidates, Default::default(), last.as_ref());
        if steps.is_empty() {
            *last = Some(*candidates);
        }
        steps
    }
}

#[cfg(test)]
mod tests {
    use whydoku_core::budget::Budget;
    use whydoku_core::generate::Variant;
    use whydoku_core::grid::{Board, Random};

    use super::*;
    use crate::solver::best_step;
    use crate::testing::stalled_boards;
    use crate::{Known, Property};

    /// Goes down to the solution, by a stroke of luck where these techniques stall.
    fn assert_same_all_the_way(mut board: Board, known: &Known) {
        let (mut misses, budget) = (Misses::default(), Budget::default());
        let is_tried = |one: &&Technique| **one <= Technique::Aic && !one.has(Property::Cages);
        let summary = |step: &Option<Step>| format!("{step:?}");
        while !board.is_full() {
            let (carried, fresh) =
                (View::new(&board, known, &budget), View::new(&board, known, &budget));
            let next = Technique::ALL.iter().filter(is_tried).find_map(|&technique| {
                let step = misses.best_step(technique, &carried);
                let expected = best_step(technique, &fresh, board.candidates());
                assert_eq!(summary(&step), summary(&expected), "{board:?}");
                step
            });
            match next {
                Some(step) => step.apply(&mut board),
                None => board.eliminate(known.refutable(&board).first().unwrap()),
            }
        }
    }

    #[test]
    fn a_finder_that_skips_what_has_not_changed_finds_the_same() {
        stalled_boards(1)
            .take(60)
            .for_each(|(board, known)| assert_same_all_the_way(board, &known));
    }

    #[test]
    fn so_it_does_under_other_rules() {
        let mut random = Random::new(1);
        for _ in 0..8 {
            let (rules, solution) = Variant::random(&mut random).solved(&mut random).unwrap();
            let givens = solution.entries().filter(|_| random.below(4) == 0).collect();
            let known =
                Known { possible: solution.to_candidates(), swappable: CandidateSet::EMPTY };
            assert_same_all_the_way(Board::new(&givens, rules.into()), &known);
        }
    }
}
