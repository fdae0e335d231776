use super::chain::Implications;
use super::nesting;
use super::propagation::Propagator;
use crate::engine::{Ladder, Puzzle, Solver};
use crate::grid::{Board, Candidate, Position};
use crate::step::{InferenceKind, Pattern, Scene};
use crate::techniques::View;

const ESCARGOT: &str =
    "1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3..";

/// How many in a million of the false candidates no plain net refutes: a measure of hardness.
pub(crate) fn unrefuted_share(view: &View) -> usize {
    let (propagator, suspects) = (Propagator::new(view.board), view.known.refutable(view.board));
    let survivors =
        suspects.iter().filter(|&suspect| propagator.options().probe(suspect).is_some()).count();
    survivors * 1_000_000 / (suspects.len() + 10)
}

/// The board where the basic techniques stall, and its false candidates.
fn stalled() -> (Board, Vec<Candidate>) {
    let Puzzle { mut board, known, .. } =
        Puzzle::examine(&Position::new(ESCARGOT.parse().unwrap())).unwrap();
    while let Some(step) = (Solver { ladder: &Ladder::basic(), known: &known }).next_step(&board) {
        step.apply(&mut board);
    }
    let suspects = known.refutable(&board).iter().collect();
    (board, suspects)
}

#[test]
fn a_net_is_found_exactly_when_the_singles_fail_and_whenever_there_is_a_chain() {
    let (board, suspects) = stalled();
    let (mut propagator, mut implications) = (Propagator::new(&board), Implications::new(&board));
    let mut chains = 0;
    for suspect in suspects {
        let has_net = propagator.refute(suspect, usize::MAX).is_some();
        assert_eq!(has_net, propagator.options().probe(suspect).is_none(), "{suspect:?}");
        if implications.refute(suspect, 40).is_some() {
            assert!(has_net, "{suspect:?}");
            chains += 1;
        }
    }
    assert!(chains > 0);
}

#[test]
fn true_candidates_are_never_refuted() {
    let (board, suspects) = stalled();
    let mut propagator = Propagator::new(&board);
    for truth in
        board.candidates().iter().filter(|candidate| !suspects.contains(candidate)).take(12)
    {
        assert!(nesting::refute(&mut propagator, truth).is_none(), "{truth:?}");
    }
}

#[test]
fn every_line_of_a_nested_net_rests_on_earlier_ones_and_is_used() {
    let (board, suspects) = stalled();
    let mut propagator = Propagator::new(&board);
    let mut nets =
        suspects.into_iter().filter_map(|suspect| nesting::refute(&mut propagator, suspect));
    let net = nets.find(|net| net.lemmas().count() > 1).unwrap().pruned(&board);
    let eliminate = net.supposed.into();
    let reasoning =
        net.reasoning(Scene { board: &board, place: &Default::default(), eliminate: &eliminate });
    let lines: Vec<_> =
        reasoning.iter().flat_map(|line| [line].into_iter().chain(&line.lemma)).collect();
    for (number, line) in (1..).zip(&lines) {
        assert!(line.from.iter().all(|&earlier| earlier < number));
        let is_used = lines.iter().any(|later| later.from.contains(&number));
        assert!(
            is_used || line.kind == InferenceKind::Contradiction,
            "line {number} is never used"
        );
    }
}
