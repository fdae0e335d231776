//! A reason is judged apart from its move.

use serde_json::{Value, json};
use whydoku::learn::Lesson;
use whydoku::tutor::{self, Claim, JudgeOptions, Move, Verdict};
use whydoku::{Cell, Digit, ErrorCode, House, Ladder, Technique, call};
use whydoku_core::grid::Rules;

use super::{start, voice};
use crate::support::{EASY, ESCARGOT, SPARSE, reply_to};

fn check(made: &str, because: &str, house: Option<&str>) -> Value {
    let request = json!({"input": SPARSE, "move": made, "because": because, "house": house});
    reply_to("check", request)
}

#[test]
fn a_single_holds_exactly_where_counting_says_so() {
    let rules = Rules::classic();
    let (position, solution) = (start(EASY), whydoku::solve(&start(EASY)).unwrap());
    let (board, mut options) = (position.board(), JudgeOptions::default());
    options.ladder = "naked-single,hidden-single".parse().unwrap();
    for cell in Cell::all().filter(|&cell| board.grid().get(cell).is_none()) {
        let digit: Digit = solution.get(cell).unwrap();
        let is_alone_in = |house: House| (rules.cells_in(house) & board.places(digit)).len() == 1;
        let hidden = rules
            .houses_of(cell)
            .iter()
            .map(|house| (Technique::HiddenSingle, Some(house), is_alone_in(house)));
        let others = [
            (Technique::NakedSingle, None, board.digits_in(cell).len() == 1),
            (Technique::HiddenSingle, None, rules.houses_of(cell).into_iter().any(is_alone_in)),
            (Technique::XWing, None, false),
            (Technique::Pointing, None, false),
        ];
        for (because, house, holds) in hidden.into_iter().chain(others) {
            (options.because, options.house) = (Some(because.into()), house);
            let made = format!("{cell}={digit}").parse().unwrap();
            let judgement = tutor::judge(&position, made, &options).unwrap();
            let claim = if holds { Claim::Holds } else { Claim::Fails };
            assert_eq!(judgement.claim(), Some(claim), "{made} {because} {house:?}");
            assert!(!holds || judgement.verdict() == Verdict::Follows);
        }
    }
}

#[test]
fn every_technique_earns_its_own_conclusions_and_so_does_a_general_name() {
    for &technique in Technique::ALL.iter().filter(|&&one| one != Technique::Search) {
        let lesson = Lesson::on(technique);
        let step = lesson.example(voice());
        let moves = step.placed().map(Move::Place).chain(step.eliminated().map(Move::Strike));
        let general =
            Technique::ALL.iter().find(|one| **one != technique && one.includes(technique));
        let mut options = JudgeOptions::default();
        options.ladder = Ladder::all();
        for (made, &because) in moves.zip([&technique].into_iter().chain(general).cycle()) {
            options.because = Some(because.into());
            if because.is_forcing() {
                let judgement = tutor::judge(lesson.position(), made, &options).unwrap();
                assert_eq!(judgement.claim(), Some(Claim::TooGeneral), "{made} by {because}");
                continue;
            }
            let judgement = tutor::judge(lesson.position(), made, &options).unwrap();
            assert_eq!(judgement.claim(), Some(Claim::Holds), "{technique}: {made} by {because}");
            assert!(because.includes(judgement.advice().steps(voice())[0].technique()));
            assert_eq!(whydoku::verify(&judgement.to_json(voice())).unwrap().steps, 1);
        }
    }
}

#[test]
fn a_forcing_chain_holds_with_just_its_cells() {
    let lesson = Lesson::on(Technique::ForcingChain);
    let (board, made) = (lesson.position().board(), lesson.example(voice()).eliminated().next());
    let mut options = JudgeOptions::default();
    options.because = Some(Technique::ForcingChain.into());
    for fact in lesson.example(voice()).proof() {
        options.cells |= (fact.candidates(board.rules()) & *board.candidates()).cells();
    }
    let claim = |options: &JudgeOptions| {
        tutor::judge(lesson.position(), Move::Strike(made.unwrap()), options).unwrap().claim()
    };
    assert_eq!(claim(&options), Some(Claim::Holds));
    options.cells = board.empty_cells();
    assert_eq!(claim(&options), Some(Claim::Fails));
}

#[test]
fn a_reason_that_fails_is_told_what_breaks_it() {
    for (made, because, house, objection) in [
        ("r8c6=1", "naked-single", None, "r8c6 could also be 4, 7, 8 or 9"),
        ("r8c6=1", "hidden-single", Some("r8"), "in row 8, r8c7, r8c8 and r8c9 could take a 1 too"),
        ("r8c6=1", "hidden-single", Some("b5"), "r8c6 is not in box 5"),
        ("r8c6=1", "full-house", Some("b8"), "r9c6 are empty too"),
        ("r8c6=1", "single-direction-scan", None, "neither the rows alone nor the columns alone"),
        ("r8c6=1", "cross-scan", Some("r8"), "not in a row or column"),
        ("r8c6=1", "swordfish", None, "decides nothing anywhere"),
        (
            "r1c2-6",
            "pointing",
            Some("b7"),
            "box 7 could have its 6 in r8c3, which does not see r1c2",
        ),
        ("r1c6-2", "pointing", Some("r5"), "though Pointing in box 5 does"),
        ("r1c6=9", "pointing", None, "and none shows that r1c6 is 9"),
        ("r1c2-4", "pointing", None, "4 has already been ruled out of r1c2"),
    ] {
        let reply = check(made, because, house);
        assert_eq!([&reply["claim"], &reply["verdict"]], ["fails", "follows"], "{made} {because}");
        assert!(reply["text"].as_str().unwrap().contains(objection), "{}", reply["text"]);
    }
    let text = check("r8c6=1", "naked-single", None)["text"].take();
    assert!(
        text.as_str().unwrap().ends_with("A reason that holds is Cross scan in box 8."),
        "{text}"
    );
}

#[test]
fn no_name_holds_for_a_wrong_move_or_for_a_placement_that_it_only_prepares() {
    for technique in Technique::ALL.iter().filter(|&&one| one.level() <= whydoku::Level::Expert) {
        let wrong = check("r1c2=6", technique.id(), None);
        assert_eq!([&wrong["claim"], &wrong["verdict"]], ["fails", "wrong"], "{technique}");
    }
    assert_eq!(check("r1c6=9", "naked-single", None)["claim"], "fails");
}

#[test]
fn a_single_is_asked_for_just_where_naming_it_would_help() {
    let (mut position, solution) = (start(EASY), whydoku::solve(&start(EASY)).unwrap());
    let mut helped = 0;
    while !position.empty_cells().is_empty() && helped == 0 {
        let mut singles = Vec::new();
        for cell in position.empty_cells() {
            let made = format!("{cell}={}", solution.get(cell).unwrap());
            let judge = |because: &str| {
                let mut options = JudgeOptions::default();
                (options.ladder, options.because) = (Ladder::basic(), because.parse().ok());
                tutor::judge(&position, made.parse().unwrap(), &options).unwrap()
            };
            let holds = |because| judge(because).claim() == Some(Claim::Holds);
            let helps = holds("pointing,single") && !holds("single");
            let text = judge("pointing").advice().to_text(voice());
            assert_eq!(text.contains("name the single"), helps, "{made}");
            helped += usize::from(helps);
            singles.extend(holds("single").then_some(cell));
        }
        assert!(helped > 0 || !singles.is_empty());
        singles.into_iter().for_each(|cell| position.enter(cell, solution.get(cell)));
    }
    assert!(helped > 0);
    assert!(!check("r1c2=6", "pointing", None)["text"].to_string().contains("name the single"));
}

#[test]
fn the_cells_that_a_step_cites_may_be_named() {
    for (made, because, cells, claim) in [
        ("r8c6=1", "scanning", "r6c5,r9c1,r8c6", "holds"),
        ("r8c6=1", "hidden-single", "r6c5,r9c1,r7c5,r9c4", "holds"),
        ("r8c6=1", "scanning", "r6c5,r1c1", "fails"),
        ("r1c6-2", "pointing", "r5c6,r6c6,r8c4,r4c2", "holds"),
        ("r1c6-2", "pointing", "r8c4,r4c2", "fails"),
    ] {
        let request = json!({"input": SPARSE, "move": made, "because": because, "cells": cells});
        assert_eq!(call("check", request).unwrap().replies()[0]["claim"], claim, "{cells}");
    }
}

#[test]
fn the_right_house_is_not_blamed_for_the_wrong_cells() {
    let request = json!({"input": SPARSE, "move": "r1c6-2", "because": "locked-candidates", "house": "b5", "cells": "r1c2,r1c3,r2c1"});
    let text = call("check", request).unwrap().replies()[0]["text"].to_string();
    assert!(text.contains("in just those cells"), "{text}");
}

#[test]
fn the_claim_does_not_depend_on_the_ladder_and_the_verdict_does() {
    let request = json!({"input": SPARSE, "move": "r1c6-2", "because": "pointing", "techniques": "full-house"});
    let reply = reply_to("check", request);
    assert_eq!([&reply["claim"], &reply["verdict"]], ["holds", "not-deducible"]);
    assert_eq!(check("r8c6=1", "hidden-single", Some("b8"))["reason"], "cross-scan");
}

#[test]
fn half_a_claim_is_refused() {
    for options in [
        json!({"because": "pointing"}),
        json!({"move": "r8c6=1", "house": "b8"}),
        json!({"move": "r8c6=1", "because": "search"}),
    ] {
        let mut request = options;
        request["input"] = SPARSE.into();
        assert_eq!(call("check", request).unwrap_err().code(), ErrorCode::BadRequest);
    }
}

#[test]
fn a_true_guess_is_not_praised() {
    let solution = whydoku::solve(&start(ESCARGOT)).unwrap().to_string();
    let request = json!({"input": ESCARGOT, "move": format!("r1c2={}", &solution[1..2])});
    let reply = reply_to("check", request);
    assert_eq!([&reply["verdict"], &reply["reach"]], ["follows", "leap"]);
    let (steps, text) = (reply["steps"].as_array().unwrap(), reply["text"].as_str().unwrap());
    assert_eq!(reply["length"], steps.len());
    assert!(steps.iter().any(|step| step["technique"] == reply["hardest"]));
    assert!(text.contains("no short route") && !text.contains("Right"), "{text}");
}

#[test]
fn naming_a_net_does_not_turn_a_guess_into_a_deduction() {
    let request = json!({"input": ESCARGOT, "move": "r8c6-9", "because": "nested-forcing-net"});
    let reply = reply_to("check", request);
    assert_eq!((&reply["claim"], &reply["reach"]), (&json!("too-general"), &json!("leap")));
    let text = reply["text"].as_str().unwrap();
    assert!(text.contains("is too general") && !text.contains("Right"), "{text}");
}

#[test]
fn a_reason_that_fails_is_never_followed_by_a_bare_right() {
    for made in ["r1c2-4", "r8c6=1", "r1c6=9"] {
        let reply = check(made, "x-wing", None);
        assert_eq!((&reply["claim"], &reply["verdict"]), (&json!("fails"), &json!("follows")));
        assert!(reply["text"].as_str().unwrap().contains("The move itself is right"), "{reply}");
    }
}

#[test]
fn a_house_may_be_named_as_replies_name_it() {
    for (house, claim) in
        [("box 8", "holds"), ("B8", "holds"), ("Row 8", "fails"), ("col6", "fails")]
    {
        assert_eq!(check("r8c6=1", "hidden-single", Some(house))["claim"], claim, "{house}");
    }
    assert!(["8", "bar 8", "box 10"].iter().all(|name| name.parse::<House>().is_err()));
}

#[test]
fn the_verdict_on_a_leap_is_said_again_after_its_long_proof() {
    let text = crate::support::run(&["check", "--move", "r1c2=6"], ESCARGOT).stdout;
    assert!(text.lines().count() > 100 && text.lines().next() == text.lines().last(), "{text}");
}

#[test]
fn no_single_is_objected_to_in_one_sentence() {
    let text = check("r1c2=1", "single", None)["text"].to_string();
    assert!(text.contains("r1c2 could also be 6, 7 or 9; in "), "{text}");
}

#[test]
fn a_single_that_holds_is_spoiled_by_its_cells_and_not_by_another_house() {
    let request =
        json!({"input": SPARSE, "move": "r8c6=1", "because": "hidden-single", "cells": "r1c2"});
    let reply = reply_to("check", request);
    assert_eq!(reply["claim"], "fails");
    assert!(!reply["text"].to_string().contains("could take"), "{}", reply["text"]);
}

#[test]
fn the_right_cells_in_the_wrong_house_are_not_blamed() {
    let request = json!({
        "input": SPARSE, "move": "r1c6-2", "because": "pointing", "cells": "r5c6,r6c6", "house": "c6"
    });
    let text = reply_to("check", request)["text"].to_string();
    assert!(text.contains("though Pointing in box 5 does"), "{text}");
}
