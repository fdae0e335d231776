use crate::engine::{Puzzle, Step, all_steps, best_step};
use crate::generate::{self, Symmetry};
use crate::grid::{
    Board, Candidate, CandidateSet, Cell, Digit, Disguise, Grid, House, Position, Random,
};
use crate::techniques::{Known, Technique, View};
use crate::wording::{Language, Notation, Voice};

const NOTHING_KNOWN: Known =
    Known { possible: CandidateSet::EMPTY, swappable: CandidateSet::EMPTY };

/// An empty grid with some restrictions: `r1c1=12` leaves a cell those digits, and `r5=3:18`
/// leaves the 3 of row 5 its first and eighth cells.
pub(crate) fn sketch(restrictions: &str) -> Board {
    let mut board = Board::new(&Grid::EMPTY);
    for restriction in restrictions.split_whitespace() {
        let (subject, kept) = restriction.split_once('=').unwrap();
        let (options, kept): (Vec<Candidate>, _) = match kept.split_once(':') {
            Some((digit, places)) => {
                let digit = Digit::new(digit.parse().unwrap()).unwrap();
                let cells = subject.parse::<House>().unwrap().cells();
                (cells.map(|cell| Candidate::new(cell, digit)).collect(), places)
            }
            None => {
                let cell: Cell = subject.parse().unwrap();
                (Digit::all().map(|digit| Candidate::new(cell, digit)).collect(), kept)
            }
        };
        let struck = options.into_iter().zip('1'..='9').filter(|&(_, name)| !kept.contains(name));
        struck.for_each(|(candidate, _)| board.eliminate(candidate));
    }
    board
}

pub(crate) fn steps(technique: Technique, board: &Board) -> Vec<Step> {
    all_steps(technique, &View::new(board, &NOTHING_KNOWN), board.candidates())
}

/// Whether a single step eliminates each of `victims`, which are written `r1c2=5`.
pub(crate) fn eliminates(technique: Technique, restrictions: &str, victims: &str) -> bool {
    let candidate = |text: &str| {
        let (cell, digit) = text.split_once('=').unwrap();
        Candidate::new(cell.parse().unwrap(), Digit::new(digit.parse().unwrap()).unwrap())
    };
    let victims: CandidateSet = victims.split_whitespace().map(candidate).collect();
    let steps = steps(technique, &sketch(restrictions));
    steps.iter().any(|step| victims.is_subset(&step.deduction.eliminate))
}

/// Generated puzzles, played until singles and intersections run out.
fn stalled_boards(count: usize) -> impl Iterator<Item = (Board, Known)> {
    let mut random = Random::new(7);
    let stalled = std::iter::repeat_with(move || {
        let position = Position::new(generate::puzzle(&mut random, Symmetry::None));
        let Puzzle { mut board, known, .. } = Puzzle::examine(&position).unwrap();
        while let Some(step) = Technique::ALL
            .iter()
            .filter(|it| it.is_basic())
            .find_map(|&it| best_step(it, &View::new(&board, &known), board.candidates()))
        {
            step.apply(&mut board);
        }
        (board, known)
    });
    stalled.filter(|(board, _)| !board.is_full()).take(count)
}

fn struck(steps: &[Step], board: &Board) -> CandidateSet {
    let placed = steps.iter().flat_map(|step| step.deduction.place.iter()).map(Candidate::rivals);
    let eliminated = steps.iter().map(|step| step.deduction.eliminate);
    placed.chain(eliminated).collect::<CandidateSet>() & *board.candidates()
}

/// Knowing the solution must change nothing, nor must a disguise change whether a technique applies.
pub(crate) fn assert_sound_and_impartial(techniques: &[Technique]) {
    let mut random = Random::new(11);
    let mut unseen = techniques.to_vec();
    for (board, known) in stalled_boards(25) {
        let disguise = Disguise::random(&mut random);
        let disguised = disguise.position(&Position::from(&board)).board();
        for &technique in techniques {
            let blind = steps(technique, &board);
            let victims = struck(&blind, &board);
            assert!(!victims.intersects(&known.possible), "{technique}");
            let view = View::new(&board, &known);
            let guided = all_steps(technique, &view, board.candidates());
            assert_eq!(struck(&guided, &board), victims, "{technique}");
            assert_eq!(steps(technique, &disguised).is_empty(), blind.is_empty(), "{technique}");
            let eliminated: CandidateSet =
                blind.iter().map(|step| step.deduction.eliminate).collect();
            for target in eliminated.iter() {
                assert!(best_step(technique, &view, &target.into()).is_some(), "{technique}");
                unseen.retain(|&other| other != technique);
            }
            blind.iter().for_each(|step| assert_can_be_told(step, &board));
        }
    }
    assert_eq!(unseen, []);
}

fn assert_can_be_told(step: &Step, board: &Board) {
    let (pattern, scene) = (&step.deduction.pattern, step.deduction.on(board));
    let lines = pattern.reasoning(scene).into_iter().map(|line| line.message);
    let voice = Voice::new(Language::English, Notation::RowColumn);
    for message in lines.chain([pattern.message(scene), pattern.question(scene)]) {
        let said = voice.say(&message);
        assert!(said.ends_with(['.', '?']) && !said.contains("  "), "{said}");
    }
}

#[test]
fn a_remote_pair_needs_an_even_number_of_cells() {
    let three = "r1c1=28 r1c5=28 r3c6=28";
    assert!(eliminates(Technique::RemotePair, &format!("{three} r7c6=28"), "r7c1=2 r7c1=8"));
    assert!(!eliminates(Technique::RemotePair, &format!("{three} r9c9=28"), "r3c1=2"));
}

#[test]
fn an_x_chain_needs_every_other_link_to_be_strong() {
    assert!(eliminates(Technique::XChain, "r1=5:15 c6=5:37 c9=5:57", "r5c1=5"));
    assert!(!eliminates(Technique::XChain, "r1=5:15 c6=5:378 c9=5:57", "r5c1=5"));
}

#[test]
fn an_xy_chain_needs_the_same_digit_at_both_ends() {
    assert!(eliminates(Technique::XyChain, "r1c1=12 r1c5=23 r5c5=34 r5c8=14", "r1c8=1 r5c1=1"));
    assert!(steps(Technique::XyChain, &sketch("r1c1=12 r1c5=23 r5c5=34 r5c8=45")).is_empty());
}

#[test]
fn an_aic_is_written_in_eureka_notation() {
    let board = sketch("r1c1=12 c5=2:15 r5=3:58 r8c8=13");
    let deduction = &steps(Technique::Aic, &board)[0].deduction;
    let notation = deduction.pattern.eureka(deduction.on(&board)).unwrap();
    assert_eq!(
        Voice::default().say(&notation),
        "(1=2)r1c1 - (2)r1c5 = (2-3)r5c5 = (3)r5c8 - (3=1)r8c8"
    );
    assert_eq!(format!("{:?}", deduction.eliminate), "{r1c8=1, r8c1=1}");
    assert_eq!(deduction.pattern.proof().len(), 4);
}

#[test]
fn a_loop_eliminates_along_every_weak_link() {
    let victims = "r1c9=2 r5c5=9 r9c1=3 r9c1=1";
    assert!(eliminates(Technique::AicLoop, "r1c1=12 c5=2:15 r5=3:15 r8c1=13", victims));
    assert!(steps(Technique::AicLoop, &sketch("r1c1=12 c5=2:15 r5=3:58 r8c8=13")).is_empty());
}

#[test]
fn a_group_must_lie_within_one_box() {
    assert!(eliminates(Technique::GroupedAic, "r2=4:137 c2=4:138", "r8c7=4"));
    assert!(!eliminates(Technique::Aic, "r2=4:137 c2=4:138", "r8c7=4"));
    assert!(!eliminates(Technique::GroupedAic, "r2=4:147 c2=4:138", "r8c7=4"));
}

#[test]
fn a_victim_must_see_all_of_its_digit_in_a_set() {
    let restrictions = "r1c1=12 r1c2=123 r5=3:28 r8c8=13";
    assert!(eliminates(Technique::AlsAic, restrictions, "r1c8=1"));
    assert!(!eliminates(Technique::AlsAic, restrictions, "r8c1=1"));
}

#[test]
fn chains_are_sound_and_impartial() {
    use Technique::{Aic, AicLoop, AlsAic, GroupedAic, XChain, XyChain};
    assert_sound_and_impartial(&[XChain, XyChain, Aic, AicLoop, GroupedAic, AlsAic]);
}
