//! Seeded properties of every finder under random mixtures of other rules.

use std::collections::BTreeSet;

use whydoku_core::budget::Budget;
use whydoku_core::generate::Variant;
use whydoku_core::grid::{Board, CandidateSet, Grid, Random, Rules};
use whydoku_core::search::{self, Limit, Solutions};
use whydoku_core::wording::Voice;

use super::{assert_accepted, assert_proved};
use crate::solver::{Ladder, Step, all_steps, best_step};
use crate::{Known, Technique, View};

/// The patterns. The forcing family has such tests of its own.
fn patterns() -> Vec<Technique> {
    Ladder::all().techniques().iter().copied().filter(|one| !one.is_forcing()).collect()
}

/// Whether the technique has a step. None may go against the solution, and the best is proved.
fn fires_soundly(technique: Technique, view: &View, solution: &CandidateSet) -> bool {
    let board = view.board;
    // A wrong step strikes a true candidate, or places a rival of one.
    for step in all_steps(technique, view, &(*solution & *board.candidates())) {
        let is_true = step.deduction.place.is_subset(solution)
            && !step.deduction.eliminate.intersects(solution);
        assert!(is_true, "{step:?} on {board:?}");
    }
    let best = best_step(technique, view, board.candidates());
    best.iter().for_each(|step| assert_worded_for_its_rules(step, board));
    assert_accepted(board, best.as_slice());
    best.map(|step| assert_proved(board, &[step])).is_some()
}

/// Its houses have their proper names, and cells that it takes to see each other do.
fn assert_worded_for_its_rules(step: &Step, board: &Board) {
    let (pattern, scene, rules) =
        (&step.deduction.pattern, step.deduction.on(board), board.rules());
    let lines = pattern.reasoning(scene).into_iter().map(|line| line.message);
    let own = [pattern.message(scene), pattern.question(scene), step.technique.how_to_look()];
    for message in lines.chain(own) {
        let said = Voice::default().say(&message.under(rules)).to_lowercase();
        let is_misnamed = said.contains("area") || said.contains("box") && rules.is_jigsaw();
        assert!(!is_misnamed && !said.contains("  ") && !said.contains(" ."), "{said}");
    }
    for [cells, seen] in pattern.sights(scene) {
        let sees_all = |cell| seen.without(cell).is_subset(rules.peers(cell));
        assert!(cells.iter().all(sees_all), "{step:?} on {board:?}");
    }
}

/// The board without so many ninths of its false candidates.
fn thinned(mut board: Board, solution: &CandidateSet, ninths: usize, random: &mut Random) -> Board {
    let wrong = *board.candidates() - *solution;
    wrong.iter().filter(|_| random.below(9) < ninths).for_each(|one| board.eliminate(one));
    board
}

/// With no solution to steer by, a finder offers whatever it believes.
#[test]
fn no_step_contradicts_a_solution_on_thinned_boards() {
    let (mut random, mut seen) = (Random::new(1), BTreeSet::new());
    for _ in 0..30 {
        let (rules, solution) = Variant::random(&mut random).solved(&mut random).unwrap();
        let (board, solution) = (puzzle(rules, &solution, &mut random), solution.to_candidates());
        let board = thinned(board, &solution, 3, &mut random);
        let known = Known { possible: CandidateSet::EMPTY, swappable: CandidateSet::ALL };
        let budget = Budget::default();
        let view = View::new(&board, &known, &budget);
        seen.extend(patterns().into_iter().filter(|&one| fires_soundly(one, &view, &solution)));
    }
    assert!(seen.len() >= 40, "only {seen:?}");
}

/// The start of a puzzle with this solution alone. Fewer givens would be slow to prove enough.
fn puzzle(rules: Rules, solution: &Grid, random: &mut Random) -> Board {
    let mut cells: Vec<_> = rules.cells().iter().collect();
    random.shuffle(&mut cells);
    let mut givens = *solution;
    for cell in cells.into_iter().take(60) {
        givens.set(cell, None);
        if search::solve_grid(&rules, &givens, Limit::Second) != Solutions::One(*solution) {
            givens.set(cell, solution.get(cell));
        }
    }
    Board::new(&givens, rules.into())
}

#[test]
fn uniqueness_steps_fire_and_are_sound_under_every_kind_of_rule() {
    let (mut random, mut seen, mut kinds) = (Random::new(2), BTreeSet::new(), BTreeSet::new());
    let techniques: Vec<_> =
        patterns().into_iter().filter(|one| one.assumes_uniqueness()).collect();
    for _ in 0..150 {
        let variant = Variant::random(&mut random);
        let (rules, solution) = variant.solved(&mut random).unwrap();
        let (mut board, solution) =
            (puzzle(rules, &solution, &mut random), solution.to_candidates());
        let (known, budget) =
            (Known { possible: solution, swappable: CandidateSet::ALL }, Budget::default());
        let mut entries: Vec<_> = (solution & *board.candidates()).iter().collect();
        random.shuffle(&mut entries);
        for entry in entries {
            let sparser = thinned(board.clone(), &solution, random.below(5), &mut random);
            let view = View::new(&sparser, &known, &budget);
            for &technique in techniques.iter().filter(|&&one| fires_soundly(one, &view, &solution))
            {
                let Variant { size, jigsaw, diagonal, windoku, killer } = variant;
                let has = [size < 9, jigsaw, diagonal, windoku, killer];
                kinds.extend((0..has.len()).filter(|&kind| has[kind]));
                seen.insert(technique);
            }
            board.place(entry);
        }
    }
    assert!(seen.len() >= 4 && kinds.len() == 5, "only {seen:?}, under {kinds:?}");
}
