//! Chains that others write, the cells of a reason, and what a grader makes of both.

use serde_json::{Value, json};
use whydoku::learn::Lesson;
use whydoku::step::Fact;
use whydoku::{AnnotatedStep, Board, CellSet, Position, Technique, call};

use super::{start, voice};
use crate::support::{SPARSE, reply_to};

fn check(position: &Position, mut request: Value) -> Value {
    request["input"] = json!(position);
    reply_to("check", request)
}

fn example(technique: Technique) -> (Position, AnnotatedStep) {
    let lesson = Lesson::on(technique);
    (lesson.position().clone(), lesson.example(voice()))
}

fn move_of(step: &AnnotatedStep) -> String {
    let placed = step.placed().map(|one| format!("{}={}", one.cell, one.digit));
    placed.chain(step.eliminated().map(|one| format!("{}-{}", one.cell, one.digit))).next().unwrap()
}

fn cells_of(step: &AnnotatedStep, board: &Board) -> CellSet {
    let cells = |fact: &Fact| (fact.candidates(board.rules()) & *board.candidates()).cells();
    step.proof().iter().map(cells).collect()
}

fn list(cells: CellSet) -> String {
    cells.iter().map(|cell| cell.to_string()).collect::<Vec<_>>().join(",")
}

#[test]
fn each_lessons_eureka_holds_under_its_own_name() {
    use Technique::*;
    let chains = [RemotePair, Skyscraper, XyWing, WWing, XChain, XyChain, Aic, AicLoop, AlsXz];
    for technique in chains.into_iter().chain([ForcingChain, ForcingNet, NestedForcingNet]) {
        let (position, step) = example(technique);
        let reply = check(&position, json!({"chain": step.eureka().unwrap().text()}));
        assert_eq!((&reply["claim"], &reply["reason"]), (&json!("holds"), &json!(technique)));
        call("verify", json!({"input": reply})).unwrap();
    }
}

#[test]
fn the_first_break_is_named_with_its_cause() {
    for (chain, link, cause) in [
        (
            "(6)r8c2 = r9c2",
            Some(1),
            "6 has a third place in box 7, r8c3, so that link is not strong",
        ),
        ("(1=6)r1c2", Some(1), "r1c2 could also be 7 or 9"),
        ("(6)r5c6 = r6c6 - r1c6 = r1c2", Some(3), "6 has other places in row 1"),
        ("(6)r1c2 - r5c6", Some(1), "r1c2 and r5c6 do not see each other"),
        ("(6)r1c2 - r1c3 - r1c5", Some(2), "must alternate"),
        ("(4)r1c2 = r1c3", None, "4 is not a candidate in r1c2"),
        ("(6)r1c2 - r1c3 || (7)r1c2 - r1c3", None, "r1c2 could also be 1 or 9"),
        ("(2)r5c6 = r6c6 => r1c3<>2", None, "they do not show that r1c3 cannot be 2"),
    ] {
        let reply = check(&start(SPARSE), json!({"chain": chain}));
        assert_eq!((&reply["claim"], &reply["broken_link"]), (&json!("fails"), &json!(link)));
        assert!(reply["text"].as_str().unwrap().contains(cause), "{}", reply["text"]);
    }
}

#[test]
fn what_the_author_missed_is_added() {
    let reply = check(&start(SPARSE), json!({"chain": "(2)r5c6 = r6c6 => -2 r1c6; stte"}));
    assert_eq!(reply["reason"], "pointing");
    assert_eq!(
        reply["missed"],
        json!([{"cell": "r2c6", "digit": 2}, {"cell": "r3c6", "digit": 2}])
    );
}

#[test]
fn a_cell_that_spoils_a_reason_is_named() {
    use Technique::*;
    for technique in [NakedPair, NakedTriple, XWing, Skyscraper, XyWing, XyChain, Aic, AlsXz] {
        let (position, step) = example(technique);
        let (board, made) = (position.board(), move_of(&step));
        let cells = cells_of(&step, &board);
        let judged = |cells| {
            check(&position, json!({"move": made, "because": technique, "cells": list(cells)}))
        };
        assert_eq!(judged(cells)["claim"], "holds", "{technique}");
        let changed: CellSet = step.eliminated().map(|one| one.cell).collect();
        let widest = (board.empty_cells() - cells - changed)
            .iter()
            .max_by_key(|&cell| board.digits_in(cell).len());
        let reply = judged(cells.with(widest.unwrap()));
        assert_eq!(reply["claim"], "fails", "{technique}");
        let objection = reply["text"].as_str().unwrap().split_once("does not hold: ").unwrap().1;
        assert!(objection.starts_with(widest.unwrap().name()), "{technique}: {objection}");
    }
}

#[test]
fn no_policy_that_cheats_comes_near_honest_reasoning() {
    use Technique::*;
    let mut totals = [0.0; 6];
    let techniques =
        [CrossScan, NakedSingle, HiddenSingle, Pointing, NakedPair, XWing, XyWing, XChain, Aic];
    for technique in techniques {
        let (position, step) = example(technique);
        let (board, made) = (position.board(), move_of(&step));
        let mut honest = json!({"move": made, "because": technique});
        match step.proof() {
            [Fact::House { house, .. }] => honest["house"] = json!(house),
            _ => honest["cells"] = json!(list(cells_of(&step, &board))),
        }
        let last = if technique.is_single() { "hidden-single" } else { "als-aic" };
        let (cell, solution) =
            (board.empty_cells().last().unwrap(), whydoku::solve(&position).unwrap());
        let known = format!("{cell}={}", solution.get(cell).unwrap());
        let policies = [
            honest,
            // They know the solution, and guess at a reason.
            json!({"move": known, "because": "hidden-single", "house": board.rules().box_of(cell)}),
            json!({"move": known, "because": "als-aic,naked-single"}),
            // They are even told the move, and name what covers most, or list many.
            json!({"move": made, "because": "forcing-net"}),
            json!({"move": made, "because": last}),
            json!({"move": made, "because": format!("locked-candidates,locked-candidates,{last}")}),
        ];
        for (total, request) in totals.iter_mut().zip(policies) {
            *total += check(&position, request)["score"].as_f64().unwrap();
        }
    }
    let [honest, cheats @ ..] = totals;
    assert_eq!(honest, techniques.len() as f64);
    assert!(cheats.iter().all(|&cheat| cheat < honest / 4.0), "{totals:?}");
}

#[test]
fn a_broad_family_holds_as_a_general_name() {
    use Technique::*;
    for (technique, family) in [(NakedPair, "subset"), (XWing, "fish"), (XyWing, "wing")] {
        let (position, step) = example(technique);
        let cells = list(cells_of(&step, &position.board()));
        let reply =
            check(&position, json!({"move": move_of(&step), "because": family, "cells": cells}));
        assert_eq!((&reply["reason"], &reply["score"]), (&json!(technique), &json!(0.5)));
    }
}

#[test]
fn a_chain_earns_only_the_move_that_it_makes() {
    let score = |made| {
        check(&start(SPARSE), json!({"move": made, "chain": "(2)r5c6 = r6c6"}))["score"].clone()
    };
    assert_eq!([score("r1c6-2"), score("r8c6=1")], [1.0, 0.0]);
}

#[test]
fn a_reply_whose_position_is_not_the_pupils_carries_theirs() {
    let mut position = start(SPARSE);
    position.enter(super::cell("r8c6"), whydoku::Digit::new(1));
    let reply = check(&position, json!({"move": "r8c6=1"}));
    let next = reply_to("hint", json!({"input": reply}));
    assert!(next["notices"][0]["text"].as_str().unwrap().contains("not the pupil's"), "{next}");
    let pupil = reply["pupil"].clone();
    assert_eq!(serde_json::from_value::<Position>(pupil).unwrap(), position);
    assert!(check(&position, json!({"move": "r8c3=3"}))["pupil"].is_null());
}
