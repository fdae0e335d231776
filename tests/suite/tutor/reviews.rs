//! A game, looked back on.

use serde_json::{Value, json};
use whydoku::tutor::{self, Move, Play, PlayVerdict, Reach};
use whydoku::{ErrorCode, Ladder, Technique, call};

use super::{plain_steps, start};
use crate::support::{SPARSE, TWO_SOLUTIONS, reply_to};

fn review(moves: &str) -> Value {
    reply_to("review", json!({"input": SPARSE, "moves": moves}))
}

fn column(reply: &Value, field: &str) -> Value {
    reply["moves"].as_array().unwrap().iter().map(|one| one[field].clone()).collect()
}

#[test]
fn a_game_that_follows_the_trace_is_flawless() {
    let steps = plain_steps(&start(SPARSE), &Ladder::default());
    let moves = steps
        .iter()
        .flat_map(|step| step.placed().map(Move::Place).chain(step.eliminated().map(Move::Strike)));
    let plays: Vec<Play> = moves.map(Play::Move).collect();
    let review = tutor::review(&start(SPARSE), &plays, &Default::default()).unwrap();
    for turn in review.turns() {
        assert_eq!(
            (turn.verdict(), turn.reach(), turn.easier()),
            (PlayVerdict::Follows, Some(Reach::OneStep), None)
        );
    }
    assert!(review.is_solved() && review.first_mistake().is_none() && review.retries().is_empty());
    assert!(review.shown().iter().any(|shown| shown.technique == Technique::Pointing));
}

#[test]
fn each_move_is_judged_as_the_position_then_was() {
    let reply = review("r8c6=1, r1c2=6 r1c2-4 r8c3=3 r1c2=0 r1c6=9 r6c2-4 r6c2=4");
    let verdicts =
        json!(["follows", "wrong", "follows", "follows", "erased", "follows", "wrong", "follows"]);
    assert_eq!(column(&reply, "verdict"), verdicts);
    let reaches =
        json!(["one-step", null, "glance", "one-step", null, "several", null, "one-step"]);
    assert_eq!(column(&reply, "reach"), reaches);
    assert_eq!((&reply["first_mistake"], &reply["solved"]), (&json!(2), &json!(false)));
    assert_eq!(
        reply["moves"][1]["easier"],
        json!({"move": "r8c3=3", "technique": "cross-scan", "length": 1})
    );
    assert_eq!(
        [&reply["moves"][5]["hardest"], &reply["moves"][5]["easier"]["move"]],
        ["pointing", "r6c2=4"]
    );
}

#[test]
fn what_was_missed_comes_back_as_a_position_that_needs_it() {
    let reply = review("r1c2=6 r1c2=0 r8c6=1 r8c3=3 r6c2=4 r9c9=3");
    assert_eq!(reply["moves"][5]["reach"], "leap");
    assert_eq!(reply["practice"], json!(["cross-scan", "pointing"]));
    assert_eq!(reply["shown"], json!([{"technique": "cross-scan", "count": 3}]));
    for retry in reply["retries"].as_array().unwrap() {
        let request = json!({"input": retry["position"], "techniques": retry["technique"]});
        assert_ne!(call("steps", request).unwrap().replies()[0]["available"], json!([]));
    }
}

#[test]
fn a_strike_outlives_the_wrong_entry_that_was_there_when_it_was_made() {
    // The 9 in r1c2 blocks r1c6's true digit while its 2 and 6 are struck.
    let reply = review("r8c6=1 r1c2=9 r1c6-2 r1c6-6 r1c2=0 r1c6=9");
    assert_eq!(
        [&reply["moves"][5]["hardest"], &reply["moves"][5]["reach"]],
        ["naked-single", "one-step"]
    );
}

#[test]
fn a_choice_between_solutions_is_a_guess_and_settles_the_rest() {
    let request = json!({"input": TWO_SOLUTIONS, "moves": "r1c2=1 r1c4=3"});
    let reply = reply_to("review", request);
    assert_eq!(column(&reply, "verdict"), json!(["not-deducible", "follows"]));
    assert!(reply["warning"].is_string());
}

#[test]
fn a_bad_list_of_moves_is_refused_by_its_place() {
    let long = "r1c2=0 ".repeat(2001);
    for (moves, code, mention) in [
        ("r8c6=1 r1c1=4", ErrorCode::BadRequest, "Move 2 is in r1c1"),
        ("r8c6=1 r8c6", ErrorCode::BadRequest, "\"r8c6\" is not a move"),
        (&long, ErrorCode::TooLarge, "2001"),
    ] {
        let refusal = call("review", json!({"input": SPARSE, "moves": moves})).unwrap_err();
        assert!(refusal.code() == code && refusal.message().contains(mention), "{refusal}");
    }
    assert_eq!(review("")["moves"], json!([]));
}

#[test]
fn a_move_made_again_shows_its_technique_once() {
    let reply = review("r8c6=1 r8c6=0 r8c6=1");
    assert_eq!(reply["shown"], json!([{"technique": "cross-scan", "count": 1}]));
}

#[test]
fn what_the_tutor_showed_stays_its_work_after_an_erasure() {
    let plays = Play::parse_list("tutor:r8c6=1 r8c6=0 r8c6=1").unwrap();
    let review = tutor::review(&start(SPARSE), &plays, &Default::default()).unwrap();
    assert!(review.shown().is_empty());
    assert!(!review.to_text(Default::default()).contains("on your own, and"));
}

#[test]
fn a_false_move_is_wrong_whoever_is_said_to_have_made_it() {
    assert_eq!(column(&review("tutor:r1c2=6 tutor:r8c6=1"), "verdict"), json!(["wrong", "tutor"]));
}

#[test]
fn the_tutors_wrong_digit_is_not_the_pupils_slip() {
    let reply = review("tutor:r1c2=6 r8c6=1");
    assert_eq!((&reply["practice"], &reply["moves"][0]["easier"]), (&json!([]), &Value::Null));
    let summary =
        "You made 1 move on your own, and it has a clear reason. The tutor wrote in 1 digit.";
    assert!(reply["text"].as_str().unwrap().starts_with(summary), "{}", reply["text"]);
    assert!(review("hinted:r1c2=6")["text"].as_str().unwrap().contains("on your own: 1 wrong"));
}

#[test]
fn a_strike_beside_a_right_entry_shows_no_technique() {
    let reply = review("tutor:r8c6=1 r8c6-4 r8c6-7 tutor:r8c6=0");
    assert_eq!(column(&reply, "reach"), json!([null, "glance", "glance", null]));
    assert_eq!((&reply["shown"], &reply["moves"][3]["verdict"]), (&json!([]), &json!("erased")));
}

#[test]
fn a_strike_beside_a_wrong_entry_shows_no_technique() {
    assert_ne!(review("r8c6-4")["shown"], json!([]));
    let reply = review("r8c6=7 r8c6-4");
    assert_eq!(column(&reply, "verdict"), json!(["wrong", "follows"]));
    assert_eq!(reply["shown"], json!([]));
}
