//! The classic techniques, and their words, under other rules.

use crate::support::reply_about;
use serde_json::{Value, json};
use whydoku::Technique;
use whydoku_core::generate::Variant;
use whydoku_core::grid::Random;
use whydoku_techniques::case_line;

const DIAGONALS: &str = "3x3-d112233445566778899-d192837465564738291";
const JIGSAW: &str = "j111222113222133444333444555666555666";

fn texts(steps: &Value) -> Vec<&str> {
    steps.as_array().unwrap().iter().map(|step| step["text"].as_str().unwrap()).collect()
}

/// The words of the technique's steps, on a board whose other cells are empty.
fn available(technique: &str, rules: &str, cells: &str, struck: &str) -> String {
    let count = case_line::split_rules(&format!("{rules}:")).0.cells().len();
    let position = case_line::read(&format!("{rules}:{cells:.<count$}:{struck}"));
    texts(&reply_about("steps", &position, json!({"techniques": technique}))["available"])
        .join("\n")
}

#[test]
fn explanations_verify_and_use_the_words_of_their_rules() {
    let mut random = Random::new(3);
    let small = (0..12).map(|_| {
        let variant = Variant { size: 6, windoku: false, ..Variant::random(&mut random) };
        variant.puzzle(&mut random).unwrap().0
    });
    let own = [Technique::Crossover, Technique::ImpliedWindow, Technique::LawOfLeftovers];
    let banked = own.into_iter().flat_map(|one| one.cases("puzzle").take(2)).map(case_line::read);
    for (position, path) in small.chain(banked).zip(["simplest", "needed", "short"].iter().cycle())
    {
        let trace = reply_about("explain", &position, json!({"path": path, "cite": true}));
        assert_eq!(whydoku::verify(&trace.to_string()).err(), None, "{trace}");
        let rules = position.rules();
        for text in texts(&trace["steps"]) {
            let is_misnamed = text.contains("box") && rules.is_jigsaw();
            assert!(!text.contains("area k") && !is_misnamed, "{text}");
        }
    }
}

#[test]
fn a_sentence_says_why_cells_see_each_other_through_an_area() {
    // Row 2 has its 5 in r2c2 or r2c7.
    let said = available("crossover", DIAGONALS, "", "521 523 524 525 526 528 529");
    assert!(said.contains("Here r7c7 sees r2c2 through the falling diagonal"), "{said}");

    // Row 1 has its 1 in r1c1 or r1c4, and r2c3 shares a box with one and a cage with the other.
    let said = available("crossover", "2x3-k142324", "", "112 113 115 116");
    assert!(said.contains("r2c3 cannot be 1"), "{said}");
    assert!(said.contains("Here r2c3 sees r1c4 through the cage at r1c4."), "{said}");
}

#[test]
fn a_scan_in_a_jigsaw_names_each_blocker_once() {
    // The 1 in r2c3 crosses region 1 along both its lines.
    let said = available("cross-scan", JIGSAW, "23......1", "");
    let expected = "Region 1 needs a 1. Row 2 and column 3 already have theirs (r2c3), \
                    and the region's only empty cell outside those lines is r3c1.";
    assert!(said.contains(expected), "{said}");
}

#[test]
fn a_hint_counts_to_the_size_of_the_grid_and_names_its_houses() {
    let position = case_line::read("2x2-d11223344-d14233241:123.3....3......");
    let hint = reply_about("hint", &position, json!({"level": 2}));
    let expected =
        "a row, column, box or diagonal with just one empty cell, and count through 1 to 4.";
    assert!(hint["text"].as_str().unwrap().ends_with(expected), "{hint}");
}
