//! Every exercise is what it says it is.

use whydoku::practice::{Drill, Symmetry, Variant};
use whydoku::verify;
use whydoku::{AnnotatedStep, ExplainOptions, Status};
use whydoku_core::grid::{Cell, Position};
use whydoku_core::wording::Voice;
use whydoku_techniques::solver::Ladder;
use whydoku_techniques::{Level, Technique};

fn techniques_used(position: &Position, ladder: Ladder) -> Vec<Technique> {
    let mut options = ExplainOptions::default();
    options.ladder = ladder;
    let explanation = whydoku::explain(position, &options).unwrap();
    assert_eq!(explanation.status(), Status::Solved);
    explanation.steps(Voice::default()).iter().map(AnnotatedStep::technique).collect()
}

#[test]
fn in_every_exercise_the_technique_is_the_next_step_of_a_proper_puzzle() {
    for &technique in Technique::ALL.iter().filter(|&&one| one != Technique::Search) {
        for index in 0..2 {
            let exercise = Drill::on(technique)
                .seeded(5)
                .exercise(index)
                .unwrap_or_else(|error| panic!("{error}"));
            let start = exercise.position();
            assert!(
                whydoku::solve(&Position::under(start.shared_rules(), *start.givens())).is_ok()
            );
            assert!(verify(&exercise.to_json(Voice::default())).is_ok(), "{technique}");

            let ladder =
                Ladder::for_teaching(technique).only(|other| other.is_no_harder_than(technique));
            let used = techniques_used(exercise.position(), ladder);
            assert_eq!(used[0], technique, "{:?}", exercise.position());
            assert_eq!(
                used.iter().max() > Some(&technique),
                exercise.needs_harder(),
                "{technique}"
            );
        }
    }
}

#[test]
fn a_whole_puzzle_leads_up_to_the_technique() {
    for technique in [Technique::NakedPair, Technique::Swordfish] {
        let exercise = Drill::on(technique).whole_puzzles().exercise(0).unwrap();
        assert!(!exercise.position().has_begun());
        assert_eq!(exercise.steps(Voice::default()).last().unwrap().technique(), technique);
        assert_eq!(
            techniques_used(exercise.position(), Ladder::default()).into_iter().max(),
            Some(technique)
        );
    }
}

#[test]
fn a_puzzle_of_a_level_has_that_level_and_its_symmetry() {
    for &level in Level::ALL {
        let exercise = Drill::at(level).symmetric(Symmetry::Rotational).exercise(0).unwrap();
        let hardest = techniques_used(exercise.position(), Ladder::default()).into_iter().max();
        assert_eq!(hardest.map(Technique::level), Some(level));
        let givens = exercise.position().givens().filled();
        assert!(
            givens.into_iter().all(|cell| givens.contains(Cell::from_index(80 - cell.index())))
        );
    }
}

#[test]
fn every_kind_of_puzzle_is_made_with_its_rules() {
    for variant in Variant::all() {
        let (list, level) = (variant.to_string(), variant.levels()[0]);
        assert_eq!(list.parse(), Ok(variant));
        let exercise = Drill::at(level).under(variant).exercise(0).unwrap();
        let (position, rules) = (exercise.position(), exercise.position().rules());
        let extra_houses = rules.houses().len() - 3 * rules.size();
        let expected = [("diagonal", 2), ("windoku", 4)]
            .map(|(word, count)| if list.contains(word) { count } else { 0 });
        assert!(extra_houses >= expected.iter().sum(), "{list}");
        assert_eq!(rules.has_sums(), list.contains("killer"), "{list}");
        let hardest = techniques_used(position, Ladder::default()).into_iter().max();
        assert_eq!(hardest.map(Technique::level), Some(level), "{list}");
        assert!(verify(&exercise.to_json(Voice::default())).is_ok(), "{list}");
    }
}

#[test]
fn a_killer_that_is_split_down_to_its_level_keeps_its_shape() {
    let drill = Drill::at(Level::Expert).under("killer".parse().unwrap());
    for exercise in (0..3).map(|index| drill.exercise(index).unwrap()) {
        let position = exercise.position();
        let hardest = techniques_used(position, Ladder::default()).into_iter().max();
        assert_eq!(hardest.map(Technique::level), Some(Level::Expert));
        let cages = Vec::from_iter(position.rules().areas().map(|(_, cage)| cage.cells));
        assert_eq!(cages.iter().map(|cage| cage.len()).sum::<usize>(), 81);
        for &cage in &cages {
            assert!(cage.is_connected() && cages.contains(&Symmetry::Rotational.image(cage, 9)));
        }
    }
}

#[test]
fn small_grids_come_in_every_level_that_they_are_said_to() {
    for variant in Variant::all().filter(|one| one.to_string().contains('x')) {
        for &level in variant.levels() {
            let exercise = Drill::at(level).under(variant).exercise(0);
            assert_eq!(exercise.map(|one| one.technique().level()), Ok(level), "{variant}");
        }
    }
}
