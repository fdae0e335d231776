//! Honest pupils play whole games. None is accused, and none is credited with the tutor's work.

use serde_json::{Value, json};
use whydoku::course::UNITS;
use whydoku::tutor::{self, HintKind, HintLevel, Notes, Play, PlayVerdict, Reach, ReviewOptions};
use whydoku::{CandidateSet, Digit, HouseKind, Ladder, Position, Technique, call};
use whydoku_core::grid::Random;

use super::{assert_replays, cell, digits, hint_at, puzzles, start, voice, written};
use crate::support::{SPARSE, reply_about, run};

const P: &str = ".......23.68.45....5.3....8....783.2..1.......9...4..7....6..8....7..2.1.1......4";
const G: &str = ".7...6523368245..9.5.3.7..8.4..783.27.1.....6.9...4..7...461.85...7..2.1.1......4";
const WING: [&str; 2] = [
    "8.6..19.2.5.4...6......6...6...9..78....4....74..1...9...7......8...3.2.4.29..7.1",
    "876531942253489167194276.8.6..39.478..9847.1.74861...9...72489.9871.3.244.29.87.1",
];

#[derive(Clone, Copy, Debug)]
enum Habit {
    NoNotes,
    Snyder,
    SomeCells,
    FullNotes,
}

/// The game as a pupil of this habit has it on paper, knowing these candidates.
fn on_paper(game: &Position, habit: Habit, known: CandidateSet) -> Position {
    let (mut paper, rules) = (game.clone(), game.rules());
    for cell in game.empty_cells() {
        let (digits, in_box) = (known.digits_in(cell), rules.house_of(cell, HouseKind::Box));
        let has_two_places = |&digit: &Digit| (known[digit] & rules.cells_in(in_box)).len() == 2;
        match habit {
            Habit::NoNotes => {}
            Habit::Snyder => paper.note(cell, digits.iter().filter(has_two_places)),
            Habit::SomeCells => paper.note(cell, digits.iter().filter(|_| digits.len() == 2)),
            Habit::FullNotes => paper.note(cell, digits),
        }
    }
    paper
}

/// Plays by every technique up to the hard level, whatever the lessons have reached.
fn play_and_review(
    puzzle: &Position,
    habit: Habit,
    lessons: &Ladder,
    help: bool,
    random: &mut Random,
) {
    let skill = Ladder::default().only(|one| one <= Technique::Jellyfish);
    let (mut game, mut board, mut plays) = (puzzle.clone(), puzzle.board(), Vec::new());
    // The plays that the pupil saw unaided, with no elimination kept in mind.
    let mut plain = Vec::new();
    for step in super::plain_steps(puzzle, &skill) {
        if step.technique() == Technique::Search {
            break;
        }
        let paper = on_paper(&game, habit, *board.candidates());
        let report = tutor::check(&paper, &Default::default()).unwrap();
        assert!(report.is_sound() && whydoku::solve(&paper).is_ok(), "{habit:?} {paper:?}");
        if random.below(8) == 0 {
            let hint = hint_at(&paper, lessons, Notes::Auto, HintLevel::Technique);
            assert_ne!(hint.kind(), HintKind::Mistake, "{habit:?} {paper:?}");
        }
        let author = if help { ["", "", "hinted:", "tutor:"][random.below(4)] } else { "" };
        let records_strikes = matches!(habit, Habit::FullNotes) || author == "tutor:";
        let strikes = step.eliminated().filter(|_| records_strikes).map(|one| (one, '-'));
        for (one, sign) in strikes.chain(step.placed().map(|one| (one, '='))) {
            if author.is_empty() && sign == '=' && board.eliminated().is_empty() {
                plain.push(plays.len());
            }
            plays.push(format!("{author}{}{sign}{}", one.cell, one.digit).parse::<Play>().unwrap());
        }
        step.placed().for_each(|placed| game.enter(placed.cell, Some(placed.digit)));
        board.apply(&step);
    }

    let mut options = ReviewOptions::default();
    options.ladder = lessons.clone();
    let review = tutor::review(puzzle, &plays, &options).unwrap();
    let (turns, text) = (review.turns(), review.to_text(voice()));
    assert!(review.first_mistake().is_none() && !text.contains("guess"), "{text}");
    for turn in plain.into_iter().map(|index| &turns[index]) {
        let is_in_reach = turn.reach().is_some_and(|reach| reach != Reach::Leap);
        assert!(is_in_reach || turn.beyond().is_some(), "{}\n{text}", turn.play());
    }
    for turn in turns {
        let is_tutors = matches!(turn.play(), Play::Tutor(_));
        assert_eq!(turn.verdict() == PlayVerdict::Tutor, is_tutors, "{text}");
        assert!(matches!(turn.play(), Play::Move(_)) || turn.easier().is_none(), "{text}");
    }
    let own = plays.iter().filter(|play| matches!(play, Play::Move(_))).count();
    assert!(review.shown().iter().map(|shown| shown.count).sum::<usize>() <= own, "{text}");
    assert_eq!(text.contains("The tutor "), own < plays.len(), "{text}");
}

#[test]
fn no_honest_pupil_is_accused_or_credited_with_help() {
    let (puzzles, mut random) = (Vec::from_iter(puzzles()), Random::new(24));
    let habits = [Habit::NoNotes, Habit::Snyder, Habit::SomeCells, Habit::FullNotes];
    for stage in 0..UNITS.len() {
        let lessons: Ladder = UNITS[..=stage].iter().map(|unit| unit.technique).collect();
        for help in [false, true] {
            let puzzle = &puzzles[random.below(puzzles.len())];
            play_and_review(puzzle, habits[stage % habits.len()], &lessons, help, &mut random);
        }
    }
}

fn begun([givens, grid]: [&str; 2]) -> Value {
    json!({"givens": givens, "start": {"grid": grid}})
}

#[track_caller]
fn assert_says(reply: &Value, words: &str) {
    assert!(reply["text"].as_str().unwrap().contains(words), "{}", reply["text"]);
}

#[test]
fn a_game_that_the_tutor_played_shows_nothing() {
    let moves = "tutor:r2c1=3 r2c1=0 r2c1=3";
    let review = reply_about("review", &json!(P), json!({"moves": moves}));
    assert_eq!((&review["moves"][0]["verdict"], &review["shown"]), (&json!("tutor"), &json!([])));
    assert_says(&review, "The tutor hinted at 1 move and wrote in 1 digit.");
}

#[test]
fn partial_notes_are_not_judged_but_built_on() {
    let game: Position = serde_json::from_value(begun([P, G])).unwrap();
    let first = reply_about("hint", &json!(game), json!({"level": 4}))["steps"][0].clone();
    let fact = &first["proof"][0];
    let (house, digit) = (fact["house"].as_str().unwrap(), fact["digit"].as_u64().unwrap());
    let digit = Digit::new(digit as u8).unwrap();
    let mut marked = game.clone();
    for cell in game.board().places_in(house.parse().unwrap(), digit) {
        marked.note(cell, [digit]);
    }
    assert_says(&reply_about("hint", &json!(marked), json!({})), "You have already marked");
    let checked = reply_about("check", &json!(marked), json!({}));
    assert_eq!(
        (&checked["sound"], &checked["start"]["notes_taken"]),
        (&json!(true), &json!("partial"))
    );
    assert_says(&checked, "was not judged");
    assert_eq!(reply_about("check", &json!(marked), json!({"notes": "complete"}))["sound"], false);
}

#[test]
fn a_pencil_mark_puzzle_keeps_its_marks_even_as_earlier_releases_stored_it() {
    let solution = whydoku::solve(&super::start(P)).unwrap().to_string();
    let notes: Vec<String> = solution.chars().map(String::from).collect();
    let swapped = solution.replace('1', "x").replace('2', "1").replace('x', "2");
    let stored =
        |grid: &str| json!({"givens": ".".repeat(81), "start": {"grid": grid, "notes": notes}});
    assert_eq!(
        reply_about("check", &stored(&swapped), json!({}))["mistakes"].as_array().unwrap().len(),
        18
    );
    let entered = format!("{:.<81}", &solution[..1]);
    let reply = reply_about(
        "check",
        &stored(&entered),
        json!({"move": format!("r1c1={}", &solution[..1])}),
    );
    assert_eq!(reply["verdict"], "follows");
}

#[test]
fn a_hint_names_the_crux_and_can_be_taken_step_by_step() {
    let nudge = reply_about("hint", &begun(WING), json!({"level": 2}));
    assert_eq!(nudge["crux"], "xy-wing");
    assert_says(&nudge, "the key is XY-Wing. Mark the cells with just two candidates");
    let whole = reply_about("hint", &begun(WING), json!({"level": 4}));
    for (index, step) in whole["steps"].as_array().unwrap().iter().enumerate() {
        let one = reply_about("hint", &begun(WING), json!({"level": 4, "step": index + 1}));
        assert_eq!(one["steps"][0]["proof"], step["proof"]);
        assert_replays(&one.to_string());
    }
    assert!(call("hint", json!({"input": begun(WING), "step": 99})).is_err());
    let open = reply_about("hint", &begun(WING), json!({"open": true}));
    assert_eq!(open["open"], json!([]));
    assert_says(&open, "First rule out some candidates");
}

#[test]
fn a_step_taken_alone_keeps_its_number_in_text() {
    let text = run(&["hint", "--level", "4", "--step", "2"], begun(WING).to_string()).stdout;
    assert!(text.starts_with("Step 2 of 3.") && text.contains("  2. XY-Wing"), "{text}");
}

#[test]
fn a_step_is_not_credited_with_what_the_pupil_struck() {
    let mut position = start(SPARSE);
    position.note(cell("r1c6"), digits("29"));
    let text = run(&["why", "--cell", "r1c6", "--notes", "complete"], written(&position)).stdout;
    assert!(text.contains("So r1c6 is 9. Recall that r1c6 lost 2 in step 1."), "{text}");
}

#[test]
fn a_lettered_cell_is_explained_without_a_flag() {
    let text = run(&["hint", "--cell", "f8"], SPARSE).stdout;
    assert!(text.contains(r#"set the option "notation" to sudokuwiki"#), "{text}");
}

#[test]
fn a_wing_cites_placed_digits_only_on_request() {
    let wing = |cite: bool| {
        let reply = reply_about("hint", &begun(WING), json!({"level": 4, "cite": cite}));
        let steps = reply["steps"].as_array().unwrap();
        steps.iter().find(|step| step["technique"] == "xy-wing").unwrap().to_string()
    };
    assert!(!wing(false).contains("blocker") && wing(false).contains("citable"));
    assert!(wing(true).contains("blocker") && !wing(true).contains("without notes"));
}

#[test]
fn families_and_lists_hold() {
    for (grid, made, because, claim) in [
        (P, "r2c1=3", "scanning", "holds"),
        (P, "r2c1=3", "single", "holds"),
        (G, "r8c2=8", "single", "fails"),
        (G, "r8c2=8", "subsets", "fails"),
        (G, "r3c7-1", "locked candidates", "holds"),
        (G, "r8c2=8", "claiming,naked-single", "holds"),
        (G, "r8c2=8", "naked-single,claiming", "fails"),
        (G, "r8c2=8", "naked-single", "fails"),
        (G, "r3c7-1", "forcing-net", "too-general"),
    ] {
        let reply =
            reply_about("check", &begun([P, grid]), json!({"move": made, "because": because}));
        assert_eq!(reply["claim"], claim, "{made} {because}");
        assert!(reply.get("shortcut").is_none(), "{}", reply["text"]);
        assert_replays(&reply.to_string());
    }
}

#[test]
fn a_rectangle_holds_for_the_digit_that_it_forces_and_not_in_four_boxes() {
    let drills = json!({"technique": "unique-rectangle", "count": 12, "seed": 1});
    let mut forced = 0;
    for drill in call("practice", drills).unwrap().replies() {
        let step = drill["steps"].as_array().unwrap().last().unwrap();
        let Some((_, rest)) = step["text"].as_str().unwrap().split_once("it must take ") else {
            continue;
        };
        if rest[1..].starts_with(", so") {
            let made = format!("{}={}", step["eliminate"][0]["cell"].as_str().unwrap(), &rest[..1]);
            let reply =
                reply_about("check", &drill, json!({"move": made, "because": "unique-rectangle"}));
            assert_eq!(reply["claim"], "holds", "{}", reply["text"]);
            assert_replays(&reply.to_string());
            forced += 1;
        }
    }
    assert!(forced > 0);
    let reason =
        json!({"move": "r1c1-1", "because": "unique-rectangle", "cells": "r1c1,r1c4,r4c1,r4c4"});
    assert_says(&reply_about("check", &json!(P), reason), "lie in four boxes");
}

#[test]
fn a_review_agrees_with_check() {
    let input =
        json!("7..2..6..91..768.2....3..54.6.3....81.96473.5...819..7..15649..69378..4.5.....27.");
    let alone = reply_about("check", &input, json!({"move": "r3c2=2"}));
    let game = reply_about("review", &input, json!({"moves": "r3c2=2"}));
    assert_eq!(
        (&alone["length"], &alone["reach"]),
        (&game["moves"][0]["length"], &json!("several"))
    );
}

#[test]
fn solutions_are_counted_and_only_mending_cells_are_named() {
    let reply = reply_about("explain", &json!(crate::support::TWO_SOLUTIONS), json!({}));
    assert_eq!(reply["solution_count"], 2);
    assert_says(&reply, "it was in r1c2, r1c4, r2c2 or r2c4");
    assert_says(
        &reply_about("explain", &json!(".".repeat(81)), json!({"techniques": "basic"})),
        "more than 1000",
    );
}

#[test]
fn verify_checks_digits_verdicts_and_solutions() {
    let why = reply_about("why", &json!(P), json!({"cell": "r2c1"}));
    let right = reply_about("check", &json!(P), json!({"move": "r2c1=3"}));
    let wrong = reply_about("check", &json!(P), json!({"move": "r2c1=1"}));
    let other = whydoku::solve(&super::start(WING[0])).unwrap();
    for (reply, field, lie) in [
        (&why, "digit", json!(1)),
        (&why, "solution", json!(other)),
        (&right, "verdict", json!("wrong")),
        (&wrong, "verdict", json!("follows")),
        (&wrong, "verdict", json!("not-deducible")),
    ] {
        assert_replays(&reply.to_string());
        let mut forged = reply.clone();
        forged[field] = lie;
        assert_eq!(whydoku::verify(&forged.to_string()).unwrap_err().code(), "wrong-ending");
    }
}
