//! The tutor under other rules.

use crate::support::reply_to;
use serde_json::{Value, json};
use whydoku::{ErrorCode, Position, call};
use whydoku_core::generate::Variant;
use whydoku_core::grid::{Random, StatedRules};

/// A reply, whose steps have been verified.
pub(super) fn ask(command: &str, position: &Position, mut request: Value) -> Value {
    request["input"] = json!(position);
    let reply = reply_to(command, request);
    assert!(!reply.to_string().contains("area k"), "{reply}");
    if reply["steps"].is_array() {
        call("verify", json!({"input": reply})).unwrap();
    }
    reply
}

/// A 4×4 with no givens, whose first cage is r1c1 and r1c2, adding up to 3.
pub(super) fn killer() -> Position {
    let word = "2x2-k1112.3-k131424.9-k2131.5-k22.4-k2333.5-k324142.8-k344344.6";
    let rules = word.parse::<StatedRules>().unwrap().build(4).unwrap();
    Position::under(rules, ".".repeat(16).parse().unwrap())
}

#[test]
fn a_pupil_who_follows_the_hints_finishes_under_any_rules_and_is_believed() {
    let mut random = Random::new(27);
    for _ in 0..10 {
        let variant = Variant::random(&mut random);
        let (mut position, solution) = variant.puzzle(&mut random).unwrap();
        // With half of it filled in, it is quick.
        let given = solution.entries().filter(|_| variant.size == 9 && random.below(2) == 0);
        given.for_each(|one| position.enter(one.cell, Some(one.digit)));
        let (start, mut moves) = (position.clone(), Vec::new());
        while !position.empty_cells().is_empty() {
            let level = 1 + random.below(3);
            assert_eq!(ask("hint", &position, json!({"level": level}))["kind"], "step");
            let hint = ask("hint", &position, json!({"level": 4}));
            let placed = &hint["steps"].as_array().unwrap().last().unwrap()["place"][0];
            let cell = placed["cell"].as_str().unwrap().parse().unwrap();
            ask("hint", &position, json!({"level": level, "cell": cell}));
            let made = format!("{cell}={}", placed["digit"]);
            assert_eq!(ask("check", &position, json!({"move": made}))["verdict"], "follows");
            position.enter(cell, solution.get(cell));
            moves.push(made);
        }
        let review = ask("review", &start, json!({"moves": moves.join(" ")}));
        assert!(review["solved"] == true && review["first_mistake"].is_null(), "{review}");
    }
}

#[test]
fn an_entry_that_breaks_its_cage_is_told_so_and_the_notes_that_it_took_are_no_mistake() {
    let mut position = killer();
    position.enter(super::cell("r1c1"), "4".chars().find_map(whydoku::Digit::from_char));
    let text = ask("check", &position, json!({}))["text"].to_string();
    assert!(text.contains("No combination for the 3-cage at r1c1 has 4."), "{text}");

    // With 1 in r2c1, r3c1 would be 4. It is 2.
    let mut position = killer();
    position.enter(super::cell("r2c1"), whydoku::Digit::new(1));
    position.note(super::cell("r3c1"), super::digits("4"));
    let reply = ask("check", &position, json!({"notes": "complete"}));
    assert_eq!(reply["mistakes"], json!([{"kind": "wrong-entry", "cell": "r2c1", "digit": 1}]));
}

#[test]
fn what_the_grid_lacks_is_refused() {
    for (command, mut request) in [
        ("check", json!({"move": "r5c1=1"})),
        ("check", json!({"move": "r1c1-7"})),
        ("check", json!({"move": "r1c1=1", "because": "hidden-single", "house": "k9"})),
        ("check", json!({"chain": "(1)r5c1 = r1c2"})),
        ("check", json!({"chain": "(1)r1c1 = r1c2 => r1c5<>1"})),
        ("check", json!({"chain": "(1=7)r1c1"})),
        ("check", json!({"move": "r1c3-1", "chain": "(1)r1c1 = r1c6"})),
        ("check", json!({"chain": "(1*)r1c3 - (1)r1c1 = {k9}(1)r1c2"})),
        ("steps", json!({"cells": ["r8c8"]})),
        ("board", json!({"cells": ["r8c8"]})),
        ("why", json!({"cell": "r1c9"})),
        ("hint", json!({"cell": "r9c1"})),
        ("review", json!({"moves": "r1c1=1 r6c6=0"})),
    ] {
        request["input"] = json!(killer());
        assert_eq!(call(command, request).unwrap_err().code(), ErrorCode::BadRequest, "{command}");
    }
}
