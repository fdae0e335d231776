//! The tutor in a killer, where one technique has several rungs and a cage may make a link.

use std::collections::HashSet;

use serde_json::{Value, json};
use whydoku::Position;
use whydoku_core::grid::StatedRules;

use super::other_rules::{ask, killer as small_killer};
use super::{cell, digits};

const SOLUTION: &str = "561234243561124356356142432615615423";

/// A 6×6 with no givens. Its eleventh cage is r5c6 and r6c6, adding up to 8.
fn killer() -> Position {
    let word = "2x3-k1121.7-k121314.9-k151625.13-k222324.12-k26353646.14-k31414251.13-k323334.9\
                -k434445.11-k526162.10-k535455.9-k5666.8-k636465.11";
    let rules = word.parse::<StatedRules>().unwrap().build(6).unwrap();
    Position::under(rules, ".".repeat(36).parse().unwrap())
}

fn check(request: Value) -> Value {
    ask("check", &killer(), request)
}

#[track_caller]
fn assert_says(reply: &Value, words: &str) {
    assert!(reply["text"].as_str().unwrap().contains(words), "{}", reply["text"]);
}

#[test]
fn a_wrong_digit_is_refuted_as_its_strike_is_shown() {
    for (placed, struck) in [("r5c6=4", "r5c6-4"), ("r2c1=4", "r2c1-4"), ("r4c5=6", "r4c5-6")] {
        let [wrong, right] = [placed, struck].map(|made| check(json!({"move": made})));
        assert_says(&wrong, "One step shows");
        assert_eq!(wrong["steps"][0]["text"], right["steps"][0]["text"]);
    }
}

#[test]
fn of_two_mistakes_a_hint_takes_the_one_that_an_easy_step_refutes() {
    let mut position = killer();
    // Solving comes to r6c5 sooner, but by several steps.
    position.enter(cell("r6c5"), digits("5").next());
    position.enter(cell("r3c4"), digits("5").next());
    let hint = ask("hint", &position, json!({"level": 4}));
    assert_eq!(hint["mistake"]["cell"], "r3c4");
    assert_says(&hint, "One step shows");
}

#[test]
fn a_harder_use_of_a_technique_is_that_technique() {
    for (made, because, house) in
        [("r5c6-4", "cage-combination", "k11"), ("r2c6=1", "innies-outies", "b1")]
    {
        let reply = check(json!({"move": made, "because": because, "house": house}));
        assert_eq!((&reply["reason"], &reply["score"]), (&json!(because), &json!(1.0)));
        assert!(!reply["text"].as_str().unwrap().contains("name of its own"), "{}", reply["text"]);
    }
    let reply = check(json!({"move": "r5c6=5", "because": "cage-combination"}));
    assert_says(&reply, "the nearest step of that kind shows that r5c6 and r6c6 cannot be 1 or 4");
}

#[test]
fn a_total_in_the_wrong_house_is_told_its_houses() {
    let reply = check(json!({"move": "r2c6=1", "because": "innies-outies", "house": "c6"}));
    assert_says(&reply, "though Innies and outies in boxes 1 and 2 does");
    let reply = check(json!({"move": "r5c2-1", "because": "innies-outies", "house": "r1"}));
    assert_says(&reply, "though Innies and outies in row 6 does");
}

#[test]
fn without_singles_the_open_cells_are_those_that_an_easy_step_fills() {
    let open = ["r2c6", "r5c1"].map(|cell| json!({"cell": cell, "technique": "innies-outies"}));
    assert_eq!(ask("hint", &killer(), json!({"open": true}))["open"], json!(open));
}

#[test]
fn a_review_names_each_technique_once() {
    let trace = ask("explain", &killer(), json!({}));
    let mut moves = Vec::new();
    for step in trace["steps"].as_array().unwrap() {
        for (field, sign) in [("place", '='), ("eliminate", '-')] {
            for one in step[field].as_array().into_iter().flatten() {
                moves.push(format!("{}{sign}{}", one["cell"].as_str().unwrap(), one["digit"]));
            }
        }
    }
    let review = ask("review", &killer(), json!({"moves": moves.join(" ")}));
    let shown = review["shown"].as_array().unwrap();
    let ids: HashSet<_> = shown.iter().map(|one| one["technique"].as_str().unwrap()).collect();
    assert!(ids.contains("cage-combination") && ids.len() == shown.len(), "{shown:?}");
}

#[test]
fn a_cage_that_must_make_its_sum_is_a_strong_link() {
    for chain in [
        "(6)r1c56 = (6)r2c5 => r2c6<>6",
        "(6)r1c5 || (6)r1c6 || (6)r2c5 => r2c6<>6",
        "(6*)r2c6 - (6)r1c56 = (6)r2c5 - (6)r2c4 => r2c6<>6",
    ] {
        let reply = check(json!({"chain": chain}));
        assert_eq!(reply["claim"], "holds", "{}", reply["text"]);
        assert_eq!(reply["steps"][0]["proof"], json!([{"total": {"k3": 1}}]), "{chain}");
    }
    assert_eq!(check(json!({"chain": "(6)r1c56 = (6)r2c5"}))["reason"], "cage-pointing");
    let ring = check(json!({"chain": "(2|6)r5c6 = (3|5)r6c6 - (2|6)r6c6 = (3|5)r5c6 - loop"}));
    assert_eq!(ring["steps"][0]["eliminate"].as_array().unwrap().len(), 4, "{}", ring["text"]);
    // The cage may be 3+4+6, and its 6 has three places.
    for chain in ["(5)r1c56 = (5)r2c5", "(6)r1c5 = (6)r2c5"] {
        assert_eq!(check(json!({"chain": chain}))["broken_link"], 1, "{chain}");
    }
}

#[test]
fn a_weak_link_that_needs_a_sum_is_told_so() {
    let reply = check(json!({"chain": "(2)r5c6 - (3)r6c6"}));
    assert_says(&reply, "only through the whole of the 8-cage at r5c6");
    assert_says(&check(json!({"chain": "(2)r5c6 - (6)r6c6"})), "it can be that");
}

#[test]
fn a_total_may_be_named_by_all_the_cells_of_its_houses() {
    let cells = "r1c1,r1c2,r1c3,r1c4,r1c5,r1c6,r2c1,r2c2,r2c3,r2c4,r2c5";
    let reply = check(json!({"move": "r2c6=1", "because": "innies-outies", "cells": cells}));
    assert_eq!(reply["claim"], "holds", "{}", reply["text"]);
}

#[test]
fn a_pair_that_a_cage_makes_is_told_to_name_the_cage() {
    let check =
        |because| ask("check", &small_killer(), json!({"move": "r1c3-1", "because": because}));
    assert_says(&check("naked-pair"), "so name Cage combination before it");
    assert_eq!(check("cage-combination,naked-pair")["claim"], "holds");
}

#[test]
fn a_hint_goes_on_from_a_combination_that_the_pupil_has_noted() {
    let mut position = small_killer();
    for entry in ["r2c2", "r4c1"] {
        position.enter(cell(entry), digits("4").next());
    }
    let hint = |position: &Position| {
        ask("hint", position, json!({"level": 2, "notes": "partial"}))["text"].to_string()
    };
    assert!(hint(&position).contains("9-cage"), "{}", hint(&position));
    for noted in ["r1c3", "r1c4", "r2c4"] {
        position.note(cell(noted), digits("234"));
    }
    assert!(hint(&position).contains("Hidden single"), "{}", hint(&position));
}

#[test]
fn a_cage_pointing_is_marked_by_the_digits_that_make_the_sum() {
    let is_told = |noted: &str| {
        let mut position = small_killer();
        ["r1c1", "r1c2"].into_iter().for_each(|one| position.note(cell(one), digits(noted)));
        position.enter(cell("r2c2"), digits("4").next());
        let request = json!({"notes": "partial", "techniques": "cage-pointing,naked-single"});
        let text = ask("hint", &position, request)["text"].to_string();
        text.contains("You have already marked")
    };
    assert!(is_told("12") && !is_told("123"));
}

#[test]
fn a_stray_cell_is_blamed_and_not_the_cage_or_its_filled_cells() {
    let mut position = killer();
    position.enter(cell("r1c2"), digits("6").next());
    let cells = "r1c2,r1c3,r1c4,r6c1";
    let request = json!({"move": "r1c3-3", "because": "cage-combination", "cells": cells});
    assert_says(&ask("check", &position, request), "r6c1 is no part of it");
}

#[test]
fn a_post_names_the_cage_or_the_houses_that_a_step_adds_up() {
    let request = json!({"input": killer(), "format": "forum"});
    let post = whydoku::call("explain", request).unwrap().into_body();
    assert!(post.contains("Cage combination: [the "), "{post}");
    assert!(
        post.contains("Innies and outies: [") && post.contains(": r5c1 is 4] => r5c1=4"),
        "{post}"
    );
}

#[test]
fn no_link_within_a_cage_holds_if_the_solution_has_neither_end() {
    let lacks =
        |index: usize| (1..=6).filter(move |one| SOLUTION[index..=index] != one.to_string());
    let others = |index| lacks(index).map(|one| one.to_string()).collect::<Vec<_>>().join("|");
    for (one, other) in [(0, 6), (29, 35), (4, 10), (25, 31)] {
        let term =
            |index: usize| format!("({})r{}c{}", others(index), index / 6 + 1, index % 6 + 1);
        let chain = format!("{} = {}", term(one), term(other));
        assert_eq!(check(json!({"chain": chain}))["claim"], "fails", "{chain}");
    }
}

#[test]
fn chinese_spaces_both_ends_of_a_count() {
    for (lang, words) in [("zh-Hans", "从 1 数到 4"), ("zh-Hant", "從 1 數到 4")] {
        let request = json!({"input": "123.\n3412\n2143\n4321", "level": 2, "lang": lang});
        assert_says(&whydoku::call("hint", request).unwrap().replies()[0], words);
    }
}
