use whydoku::tutor::{CheckOptions, CheckReport, HintKind, check};

use super::*;
use crate::support::{BEGINNER, list, reply_to};

fn report(position: &Position) -> CheckReport {
    check(position, &CheckOptions::default()).unwrap()
}

fn blamed(position: &Position) -> Vec<String> {
    let mistakes = report(position).mistakes().to_vec();
    mistakes.iter().map(|one| format!("{} {} {}", one.kind, one.cell, one.digit)).collect()
}

fn disclosure(position: &Position, level: HintLevel) -> String {
    let hint = hint_at(position, &Ladder::default(), Notes::Complete, level);
    assert_eq!(hint.kind(), HintKind::Mistake);
    hint.to_json(voice())
}

#[test]
fn the_wrong_entry_is_blamed_and_not_the_right_one_that_it_clashes_with() {
    let position = with_entries(SPARSE, &["r1c2=1", "r1c3=1"]);
    assert_eq!(blamed(&position), ["wrong-entry r1c3 1"]);
    assert!(
        report(&position)
            .advice()
            .sentence(voice())
            .text()
            .contains("Row 1 already has a 1 (r1c2).")
    );
    assert_replays(&disclosure(&position, HintLevel::Answer));
}

#[test]
fn a_wrong_digit_is_refuted_by_a_few_singles_before_a_pattern() {
    // A locked triple would do it in one.
    let hint = json(&disclosure(&with_entries(BEGINNER, &["r1c4=2"]), HintLevel::Answer));
    let names: Vec<_> = list(&hint["steps"]).iter().map(|step| &step["name"]).collect();
    assert_eq!(names, ["Cross scan", "Single-direction scan"]);
}

#[test]
fn notes_struck_by_a_wrong_entry_are_no_second_mistake() {
    // The notes are made after the entry, so r1c5 lacks its true 6.
    let position = with_full_notes(&with_entries(SPARSE, &["r1c2=6"]));
    assert!(!notes_of(&position, cell("r1c5")).contains(&Digit::new(6).unwrap()));
    assert_eq!(blamed(&position), ["wrong-entry r1c2 6"]);
    assert!(report(&position).advice().sentence(voice()).text().contains("put back"));
    assert_replays(&disclosure(&position, HintLevel::Answer));
}

#[test]
fn an_erased_candidate_is_a_mistake_only_in_complete_notes() {
    let mut position = start(SPARSE);
    position.note(cell("r1c2"), digits("679"));
    assert!(blamed(&position).is_empty());
    position.set_notes_are(Some(whydoku::NotesAre::Complete));
    assert_eq!(blamed(&position), ["erased-candidate r1c2 1"]);
    let mut partial = CheckOptions::default();
    partial.notes = Notes::Partial;
    assert!(check(&position, &partial).unwrap().is_sound());
    let answer = disclosure(&position, HintLevel::Answer);
    assert_replays(&answer);
    let last = json(&answer)["steps"].as_array().unwrap().last().cloned().unwrap();
    assert_eq!(last["place"], json(r#"[{"cell":"r1c2","digit":1}]"#));
}

#[test]
fn stale_notes_are_only_tidying() {
    let mut position = with_entries(SPARSE, &["r1c3=9"]);
    position.note(cell("r1c2"), digits("149"));
    let stale: Vec<Digit> = report(&position).stale().map(|note| note.digit).collect();
    assert_eq!(stale, digits("4").collect::<Vec<_>>(), "the 9 is ruled out by a wrong entry only");
    position.enter(cell("r1c3"), None);
    assert!(report(&position).is_sound());
}

#[test]
fn a_mistake_is_disclosed_by_degrees() {
    let position = with_entries(SPARSE, &["r1c2=6"]);
    let [exists, block, place, refutation] =
        [0, 1, 2, 3].map(|index| disclosure(&position, HintLevel::ALL[index]));
    assert!(!exists.contains("box") && !exists.contains("b1") && !exists.contains("r1c2"));
    assert!(block.contains("box 1") && !block.contains("r1c2"));
    assert!(place.contains("r1c2") && !place.contains("steps"));
    let hint = hint_at(&position, &Ladder::default(), Notes::Complete, HintLevel::Answer);
    assert_eq!(report(&position).mistakes(), [hint.mistake().unwrap()]);
    assert!(refutation.contains(r#"{"cell":"r1c2","digit":6}"#));
    assert_replays(&refutation);
    for nudge in [exists, block, place] {
        assert_eq!(json(&nudge)["start"], json(&written(&position))["start"]);
    }
}

#[test]
fn of_several_mistakes_the_plainest_comes_first_at_every_level() {
    let position = with_entries(SPARSE, &["r1c2=6", "r9c9=4"]);
    assert!(disclosure(&position, HintLevel::Technique).contains("box 9"));
    assert_eq!(json(&disclosure(&position, HintLevel::Answer))["mistake"]["cell"], "r9c9");
}

#[test]
fn with_several_solutions_an_entry_is_wrong_only_if_none_holds_it() {
    let open = format!("1{}", ".".repeat(80));
    assert!(report(&with_entries(&open, &["r1c2=2", "r5c5=1"])).is_sound());
    assert_eq!(blamed(&with_entries(&open, &["r1c2=2", "r1c9=1"])), ["wrong-entry r1c9 1"]);

    let clashing = with_entries(&open, &["r1c2=2", "r1c9=2", "r5c5=1"]);
    assert!(blamed(&clashing).is_empty() && !report(&clashing).is_sound());
    assert_eq!(report(&clashing).clash().collect::<Vec<_>>(), [cell("r1c2"), cell("r1c9")]);
    assert_replays(&disclosure(&clashing, HintLevel::Answer));
}

#[test]
fn notes_may_be_what_makes_the_solution_unique() {
    let mut position = start(&SPARSE.replacen('4', ".", 1));
    position.note(cell("r1c1"), digits("4"));
    position.set_notes_are(Some(whydoku::NotesAre::Complete));
    let done = run(&["hint", "--level", "4", "--format", "json"], written(&position));
    assert_eq!((done.status, &done.replies()[0]["kind"]), (0, &"step".into()));
    assert_replays(&done.stdout);
}

#[test]
fn finding_a_mistake_is_a_job_done() {
    let faulty = written(&with_entries(SPARSE, &["r1c2=6"]));
    assert_eq!((run(&["check"], &faulty).status, run(&["hint"], &faulty).status), (0, 0));
    assert_eq!(run(&["why", "--cell", "r1c3"], &faulty).status, 1);
}

#[test]
fn a_guess_about_the_notes_does_not_outlive_them() {
    let check = |input: &serde_json::Value| reply_to("check", serde_json::json!({"input": input}));
    let givens = crate::support::SPARSE;
    let board = whydoku::Position::new(givens.parse().unwrap()).board();
    let full: Vec<String> =
        whydoku::Cell::all().map(|cell| board.digits_in(cell).to_string()).collect();
    let reply = check(&serde_json::json!({"givens": givens, "start": {"notes": full}}));
    assert_eq!(reply["start"]["notes_taken"], "complete");

    // The pupil rubs them out, and notes a 6 in r1c2, whose digit is 1.
    let mut start = reply["start"].clone();
    start["notes"] = (0..81).map(|index| if index == 1 { "6" } else { "" }).collect();
    start.as_object_mut().unwrap().remove("candidates");
    assert_eq!(check(&serde_json::json!({"givens": givens, "start": start}))["sound"], true);
}
