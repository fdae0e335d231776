//! Hints, mistakes, verdicts, `why` and short paths, as a pupil meets them.

mod aims;
mod arguments;
mod claims;
mod hints;
mod killers;
mod mistakes;
mod other_rules;
mod pupils;
mod reviews;
mod routes;
mod verdicts;

#[path = "../../examples/tutor.rs"]
#[allow(dead_code, reason = "the test calls what `main` calls")]
mod example;

use serde_json::Value;
use whydoku::tutor::{Hint, HintLevel, HintOptions, Notes};
use whydoku::{
    AnnotatedStep, Candidate, Cell, Digit, ExplainOptions, Explanation, Grid, Ladder, Position,
    SolvingPath, Voice,
};

use crate::support::{EASY, SPARSE, TWO_SOLUTIONS, run};

fn voice() -> Voice {
    Voice::default()
}

fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

fn cells() -> impl Iterator<Item = Cell> {
    (0..81).filter_map(|index| Cell::new(index / 9 + 1, index % 9 + 1))
}

fn digits(list: &str) -> impl Iterator<Item = Digit> {
    list.bytes().filter_map(|digit| Digit::new(digit - b'0'))
}

fn start(puzzle: &str) -> Position {
    Position::new(puzzle.parse().unwrap())
}

/// The puzzle with entries such as `r1c2=6`.
fn with_entries(puzzle: &str, entries: &[&str]) -> Position {
    let mut position = start(puzzle);
    for entry in entries {
        position.enter(cell(&entry[..4]), digits(&entry[5..]).next());
    }
    position
}

fn json(reply: &str) -> Value {
    serde_json::from_str(reply).unwrap()
}

fn written(position: &Position) -> String {
    serde_json::to_string(position).unwrap()
}

/// The position with every candidate noted.
fn with_full_notes(position: &Position) -> Position {
    let mut begun = position.clone();
    begun.note(cell("r1c1"), []);
    let mut saved = json(&written(&begun));
    saved["start"]["notes"].take();
    serde_json::from_value(saved).unwrap()
}

fn notes_of(position: &Position, cell: Cell) -> Vec<Digit> {
    let index = cells().position(|other| other == cell).unwrap();
    digits(json(&written(position))["start"]["candidates"][index].as_str().unwrap()).collect()
}

fn strike(position: &mut Position, Candidate { cell, digit, .. }: Candidate) {
    let kept = notes_of(position, cell).into_iter().filter(|&other| other != digit);
    position.note(cell, kept);
}

/// Plays a step on a position with full notes.
fn play(position: &mut Position, step: &AnnotatedStep) {
    step.eliminated().for_each(|candidate| strike(position, candidate));
    step.placed().for_each(|placed| position.enter(placed.cell, Some(placed.digit)));
}

fn hint_at(position: &Position, ladder: &Ladder, notes: Notes, level: HintLevel) -> Hint {
    let mut options = HintOptions::default();
    (options.ladder, options.notes, options.level) = (ladder.clone(), notes, level);
    whydoku::tutor::hint(position, &options).unwrap()
}

fn explain(position: &Position, ladder: &Ladder, path: SolvingPath) -> Explanation {
    let mut options = ExplainOptions::default();
    (options.ladder, options.path) = (ladder.clone(), path);
    whydoku::explain(position, &options).unwrap()
}

fn plain_steps(position: &Position, ladder: &Ladder) -> Vec<AnnotatedStep> {
    explain(position, ladder, SolvingPath::Simplest).steps(voice())
}

/// Minimal puzzles of mixed difficulty, made by blanking a solution's cells in different orders.
fn puzzles() -> impl Iterator<Item = Position> {
    let solutions = [EASY, SPARSE].map(|puzzle| whydoku::solve(&start(puzzle)).unwrap());
    let all: Vec<Cell> = cells().collect();
    (1..25).filter(|stride| stride % 3 != 0).map(move |stride: usize| {
        let mut givens: Grid = solutions[stride % 2];
        for cell in (0..81).map(|turn| all[(turn * stride + stride * stride) % 81]) {
            let mut sparser = givens;
            sparser.set(cell, None);
            if whydoku::solve(&Position::new(sparser)).is_ok() {
                givens = sparser;
            }
        }
        Position::new(givens)
    })
}

/// The steps of a reply must hold on the position that it echoes.
#[track_caller]
fn assert_replays(reply: &str) {
    let verified = whydoku::verify(reply).unwrap_or_else(|fault| panic!("{fault}\n{reply}"));
    assert_eq!(verified.search_steps, 0, "{reply}");
}

#[test]
fn the_guide_shows_what_the_example_prints() {
    let mut printed = Vec::new();
    example::converse(&mut printed).unwrap();
    let printed = String::from_utf8(printed).unwrap();
    let guide = include_str!("../../docs/tutor.md").replace('\r', "");
    assert!(guide.contains(&printed), "docs/tutor.md should show:\n{printed}");
}

#[test]
fn bad_options_are_bad_usage() {
    for (args, complaint) in [
        (&["hint", "--level", "5"][..], "1 to 4"),
        (&["hint", "--notes", "some"], "partial"),
        (&["check", "--move", "r4c5"], "r4c5=7"),
        (&["check", "--move", "r4c5=0"], "r4c5=7"),
        (&["why", "--cell", "r0c1"], "r1c1 to r9c9"),
        (&["why"], "option \"cell\""),
    ] {
        let done = run(args, EASY);
        assert_eq!(done.status, 2, "{args:?}");
        assert!(done.stderr.contains(complaint), "{}", done.stderr);
    }
}

#[test]
fn every_command_speaks_every_language() {
    let faulty = written(&with_entries(SPARSE, &["r1c2=6", "r1c3=4"]));
    for (args, input) in [
        (&["hint", "--level", "3"][..], SPARSE),
        (&["hint", "--level", "4"], &faulty),
        (&["check"], &faulty),
        (&["check", "--move", "r1c2-6"], SPARSE),
        (&["why", "--cell", "b1", "--techniques", "cross-scan"], SPARSE),
        (&["explain", "--path", "short"], SPARSE),
    ] {
        let said = ["en", "zh-Hans", "zh-Hant"].map(|language| {
            let done = run(&[args, &["--lang", language]].concat(), input);
            assert_eq!(done.status, 0, "{args:?}: {}", done.stderr);
            assert!(
                !done.stdout.contains("tutor.") && !done.stdout.contains('{'),
                "{}",
                done.stdout
            );
            done.stdout
        });
        assert!(said[0] != said[1] && said[1] != said[2], "{args:?}");
    }
}

#[test]
fn a_wrong_entry_that_is_taken_back_is_mentioned() {
    let entries = SPARSE.replacen("4.", "46", 1);
    for question in [["check", "--move", "r1c2=1"], ["why", "--cell", "r1c2"]] {
        let said = run(&[&question[..], &["--entries", &entries]].concat(), SPARSE).stdout;
        assert!(said.starts_with("The 6 in r1c2 is wrong."), "{said}");
    }
}

#[test]
fn a_repeated_digit_is_named_even_if_each_fits_some_solution() {
    let said =
        run(&["check", "--entries", &TWO_SOLUTIONS.replacen("4.7.", "4171", 1)], TWO_SOLUTIONS)
            .stdout;
    assert!(said.contains("You have written 1 twice in row 1, in r1c2 and r1c4."), "{said}");
}
