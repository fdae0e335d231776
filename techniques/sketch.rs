//! For tests: a pattern sketched on an otherwise empty board, and checks on real puzzles.

use crate::engine::{Ladder, Puzzle, Solver, Step, all_steps};
use crate::generate::{self, Symmetry};
use crate::grid::{
    Board, Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, Disguise, Grid, House,
    Position, Random,
};
use crate::techniques::{Known, Technique, View};

/// Reads clauses such as `5 r2 r2c3 r2c7` (the 5 of row 2 has only these places) and `r3c2 38`
/// (the cell has only these candidates), separated by commas.
fn sketch(clauses: &str) -> Board {
    let mut board = Board::new(&Grid::EMPTY);
    let digit = |character| Digit::from_char(character).unwrap();
    for clause in clauses.split(',') {
        let gone = match clause.split_whitespace().collect::<Vec<_>>()[..] {
            [cell, digits] => {
                let cell: Cell = cell.parse().unwrap();
                CandidateSet::of_digits(
                    !digits.chars().map(digit).collect::<DigitSet>(),
                    cell.into(),
                )
            }
            [digits, house, ref cells @ ..] => {
                let kept: CellSet =
                    cells.iter().map(|cell| cell.parse::<Cell>().unwrap()).collect();
                let house: House = house.parse().unwrap();
                CandidateSet::of_digits(digits.chars().map(digit).collect(), house.cells() - kept)
            }
            _ => panic!("cannot read {clause:?}"),
        };
        gone.iter().for_each(|candidate| board.eliminate(candidate));
    }
    board
}

/// The steps of a technique, with no solution to steer by.
fn steps_on(board: &Board, technique: Technique) -> Vec<Step> {
    let known = Known { possible: CandidateSet::EMPTY, swappable: CandidateSet::EMPTY };
    all_steps(technique, &View::new(board, &known), board.candidates())
}

/// Each step on the sketched board: its conclusions, then the number of facts in its proof, as in
/// `r1c1=4 r2c5-17 (3)`.
pub(in crate::techniques) fn found(technique: Technique, clauses: &str) -> Vec<String> {
    let summary = |step: &Step| {
        let (place, eliminate) = (&step.deduction.place, &step.deduction.eliminate);
        let placed = place.cells().map(|cell| format!("{cell}={} ", place.digits_in(cell)));
        let struck = eliminate.cells().map(|cell| format!("{cell}-{} ", eliminate.digits_in(cell)));
        format!("{}({})", placed.chain(struck).collect::<String>(), step.proof().len())
    };
    steps_on(&sketch(clauses), technique).iter().map(summary).collect()
}

/// On puzzles where the basic techniques stall, each technique must turn up, agree with the
/// solution, and conclude the same when the puzzle is disguised.
pub(in crate::techniques) fn assert_sound_in_any_disguise(techniques: &[Technique]) {
    let mut random = Random::new(4);
    let mut unseen = techniques.to_vec();
    for _ in 0..300 {
        let position = Position::new(generate::puzzle(&mut random, Symmetry::None));
        let Puzzle { mut board, known, .. } = Puzzle::examine(&position).unwrap();
        let solver = Solver { ladder: &Ladder::basic(), known: &known };
        while let Some(step) = solver.next_step(&board) {
            step.apply(&mut board);
        }
        let disguise = Disguise::random(&mut random);
        let disguised = disguise.position(&Position::from(&board)).board();
        for &technique in techniques {
            let struck = struck_by(technique, &board);
            assert!(!struck.intersects(&known.possible), "{technique:?} on {position:?}");
            let expected: CandidateSet = struck.iter().map(|one| disguise.candidate(one)).collect();
            assert_eq!(struck_by(technique, &disguised), expected, "{technique:?} on {position:?}");
            unseen.retain(|&other| other != technique || struck.is_empty());
        }
    }
    assert_eq!(unseen, []);
}

/// The candidates that the technique's steps eliminate or displace.
fn struck_by(technique: Technique, board: &Board) -> CandidateSet {
    let struck = steps_on(board, technique).into_iter().map(|Step { deduction, .. }| {
        deduction.eliminate | deduction.place.iter().map(Candidate::rivals).collect()
    });
    struck.collect::<CandidateSet>() & *board.candidates()
}
