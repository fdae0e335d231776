use serde_json::{Value, json};

use crate::support::{ESCARGOT, NO_SOLUTION, SPARSE, TWO_SOLUTIONS, ask, run};

fn fault(trace: &Value) -> Option<(&'static str, Option<usize>)> {
    whydoku::verify(&trace.to_string()).err().map(|fault| (fault.code(), fault.step()))
}

fn damaged(trace: &Value, pointer: &str, value: Value) -> Value {
    let mut trace = trace.clone();
    *trace.pointer_mut(pointer).expect(pointer) = value;
    trace
}

#[test]
fn names_the_first_bad_step() {
    let trace = ask(&["explain"], SPARSE);
    assert_eq!(fault(&trace), None);
    for (pointer, value, expected) in [
        ("/steps/0/place/0/digit", json!(7), ("unproved", Some(1))),
        ("/steps/1/place/0/cell", json!("r1c1"), ("not-a-candidate", Some(2))),
        ("/steps/2/place", json!([]), ("malformed", Some(3))),
        ("/steps/3/proof/0/house", json!("b4"), ("unproved", Some(4))),
        ("/steps/4/proof", json!([]), ("unproved", Some(5))),
        ("/steps/5/eliminate/0/digit", json!(10), ("malformed", Some(6))),
        ("/solution", json!("1".repeat(81)), ("wrong-ending", None)),
        ("/status", json!("no-solution"), ("wrong-ending", None)),
        ("/version", json!(2), ("malformed", None)),
    ] {
        assert_eq!(fault(&damaged(&trace, pointer, value)), Some(expected), "{pointer}");
    }
}

#[test]
fn a_missing_step_is_missed_where_it_is_needed() {
    let mut trace = ask(&["explain"], SPARSE);
    trace["steps"].as_array_mut().unwrap().remove(3);
    assert_eq!(fault(&trace), Some(("unproved", Some(7))));
}

#[test]
fn a_missing_proof_is_neither_false_nor_sound() {
    let trace = ask(&["explain", "--omit", "proof"], SPARSE);
    let done = run(&["verify", "--format", "json"], trace.to_string());
    let verdict = &done.replies()[0];
    assert_eq!((done.status, verdict.get("valid")), (1, Some(&Value::Null)));
    assert_eq!(verdict["fault"], json!({"code": "no-proof", "step": 1}));
    crate::schema::assert_valid("verify", verdict);
}

#[test]
fn a_search_step_must_still_be_true() {
    let trace = ask(&["explain", "--techniques", "basic"], ESCARGOT);
    assert!(whydoku::verify(&trace.to_string()).unwrap().search_steps > 0);
    let guess = json!({"technique": "search", "place": [{"cell": "r1c2", "digit": 2}]});
    assert_eq!(fault(&damaged(&trace, "/steps/0", guess)), Some(("unproved", Some(1))));
}

#[test]
fn a_contradiction_must_be_one() {
    let trace = ask(&["explain"], NO_SOLUTION);
    assert_eq!(
        fault(&damaged(&trace, "/contradiction", json!({"cell": "r1c1"}))),
        Some(("wrong-ending", None))
    );
}

#[test]
fn two_solutions_must_differ_where_they_are_said_to() {
    let trace = ask(&["explain"], TWO_SOLUTIONS);
    assert_eq!(fault(&trace), None);
    let forgeries = [("/solutions/1", trace["solutions"][0].clone()), ("/differences", json!([]))];
    for (pointer, value) in forgeries {
        assert_eq!(fault(&damaged(&trace, pointer, value)), Some(("wrong-ending", None)));
    }
}

#[test]
fn a_deadly_pattern_needs_its_shape_and_a_single_solution() {
    let claim = |givens: &str, cells: [&str; 4]| {
        let deadly = cells.map(|cell| json!({"cell": cell, "digits": [1, 3]}));
        let step = json!({"technique": "unique-rectangle", "eliminate": [{"cell": "r1c4", "digit": 1}], "proof": [{"deadly": deadly}]});
        whydoku::verify(&json!({"givens": givens, "steps": [step]}).to_string())
            .unwrap_err()
            .to_string()
    };
    assert!(
        claim(TWO_SOLUTIONS, ["r1c2", "r1c4", "r2c2", "r2c4"])
            .contains("assumes a single solution")
    );
    assert!(claim(SPARSE, ["r1c2", "r1c4", "r5c2", "r5c4"]).contains("deadly pattern is not one"));
    assert!(claim(SPARSE, ["r1c2", "r1c4", "r2c2", "r2c4"]).contains("deadly pattern is not one"));
}

#[test]
fn one_damaged_trace_spoils_no_other() {
    let trace = ask(&["explain"], SPARSE);
    let input = format!(
        "{trace}\n{}\n\n{trace:#}\n{}\n",
        &trace.to_string()[..500],
        ask(&["steps"], SPARSE)
    );
    let done = run(&["verify", "--format", "json"], input);
    let verdicts: Vec<Value> = done.replies().iter().map(|reply| reply["valid"].clone()).collect();
    assert_eq!((done.status, json!(verdicts)), (1, json!([true, false, true, true])));
    assert_eq!(ask(&["verify"], "")["error"]["code"], "empty");
}
