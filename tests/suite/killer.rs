//! Killers from start to finish: the order of steps, shorter paths, and sums that cannot be made.

use serde_json::{Value, json};
use whydoku::Technique;

use crate::support::ask;

/// A puzzle that needs every killer technique.
fn hard_killer() -> Value {
    let line = Technique::KillerSubset.cases("puzzle").next().unwrap();
    json!(whydoku_techniques::case_line::read(line))
}

fn steps(reply: &Value) -> &[Value] {
    reply["steps"].as_array().unwrap()
}

#[track_caller]
fn verified(args: &[&str], position: &Value) -> Value {
    let reply = ask(args, position);
    assert_eq!(whydoku::verify(&reply.to_string()).err(), None, "{args:?}");
    reply
}

#[test]
fn every_path_solves_a_killer_by_logic_and_the_others_are_shorter() {
    let not_singles = ["simplest", "needed", "short"].map(|path| {
        let trace = verified(&["explain", "--path", path], &hard_killer());
        let used = steps(&trace).iter().map(|step| step["technique"].as_str().unwrap());
        let used = Vec::from_iter(used.map(|id| id.parse::<Technique>().unwrap()));
        assert!(trace["status"] == "solved" && !used.contains(&Technique::Search), "{path}");
        used.iter().filter(|technique| !technique.is_single()).count()
    });
    assert!(not_singles[1] < not_singles[0] && not_singles[2] < not_singles[0], "{not_singles:?}");
}

#[test]
fn why_takes_fewer_steps_than_solving_as_far_as_the_cell() {
    let trace = ask(&["explain"], hard_killer());
    let mut placing = (1..).zip(steps(&trace)).filter(|(_, step)| step.get("place").is_some());
    let (count, step) = placing.nth(15).unwrap();
    let cell = step["place"][0]["cell"].as_str().unwrap();
    let why = verified(&["why", "--cell", cell], &hard_killer());
    assert_eq!(steps(&why).last().unwrap()["place"], step["place"]);
    assert!(steps(&why).len() < count);
}

#[test]
fn the_set_basic_has_no_sums_until_they_are_named() {
    let hint = |list| ask(&["hint", "--techniques", list], hard_killer());
    assert_eq!([&hint("basic")["kind"], &hint("basic")["learn"]], ["stuck", "cage-combination"]);
    assert_eq!(hint("basic,cage-combination,innies-outies,cage-pointing")["kind"], "step");
}

#[test]
fn a_cage_is_filled_before_it_lists_combinations() {
    let cage = |sum, cells| json!({"kind": "cage", "sum": sum, "cells": cells});
    let cages = [cage(17, ["r1c1", "r1c2"]), cage(12, ["r9c8", "r9c9"])];
    let position = json!({"givens": format!("{:.>81}", 5), "rules": {"constraints": cages}});
    let trace = ask(
        &["explain", "--techniques", "cage-combination,innies-outies,cage-pointing,basic"],
        position,
    );
    assert_eq!(steps(&trace)[0]["place"], json!([{"cell": "r9c8", "digit": 7}]));
    assert!(steps(&trace)[1]["text"].as_str().unwrap().ends_with("can only be 8 or 9."));
}

#[test]
fn a_sum_that_singles_break_is_the_contradiction() {
    let cage = json!({"kind": "cage", "sum": 4, "cells": ["r1c1", "r1c2"]});
    let position =
        json!({"givens": "..34341221434321", "rules": {"size": 4, "constraints": [cage]}});
    for path in ["simplest", "needed", "short"] {
        let trace = verified(&["explain", "--path", path], &position);
        assert_eq!(trace["contradiction"], json!({"total": {"k1": 1}}));
        assert!(trace["text"].as_str().unwrap().contains("the 4-cage at r1c1 cannot make its sum"));
    }
}

#[test]
fn a_mistyped_sum_ends_in_a_contradiction_that_holds() {
    let mut refuted = 0;
    for first in 0..8 {
        let mut position = hard_killer();
        for (cage, change) in [(first, 1), (first + 10, -1)] {
            let sum = &mut position["rules"]["constraints"][cage]["sum"];
            *sum = json!(sum.as_i64().unwrap() + change);
        }
        let trace = ask(&["explain"], &position);
        if trace["status"] == "no-solution" {
            assert_eq!(whydoku::verify(&trace.to_string()).err(), None, "{position}");
            refuted += 1;
        }
    }
    assert!(refuted >= 4, "{refuted}");
}
