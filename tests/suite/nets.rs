//! Chains and nets, as a reader meets them.

use serde_json::{Value, json};
use whydoku::{ErrorCode, call};

use crate::support::{ESCARGOT, ask, list, run};

const LOKI: &str =
    "57....9..........8.1.........168..4......28.9..2.9416.....2.....6.9.82.4...41.6..";

const NETS_ALONE: &str = "basic,nested-forcing-net";

fn steps(puzzle: &str, techniques: &str) -> Vec<Value> {
    let trace = ask(&["explain", "--techniques", techniques], puzzle);
    whydoku::verify(&trace.to_string()).unwrap();
    list(&trace["steps"]).to_vec()
}

fn lemmas(lines: &Value) -> impl Iterator<Item = &Value> {
    list(lines).iter().filter(|line| line.get("lemma").is_some())
}

#[test]
fn a_third_supposition_takes_the_place_of_search() {
    let steps = steps(LOKI, NETS_ALONE);
    assert!(steps.iter().all(|step| step["technique"] != "search"));
    let is_deep =
        |step: &&Value| lemmas(&step["reasoning"]).any(|line| lemmas(&line["lemma"]).count() > 0);
    let deep = steps.iter().find(is_deep).expect("two suppositions do not solve it");

    let (text, lemma) =
        (deep["text"].as_str().unwrap(), lemmas(&deep["reasoning"]).next().unwrap());
    let end = list(&deep["reasoning"]).last().unwrap();
    let place = |words: String| text.find(&words).unwrap();
    assert!(
        place(format!("\n- {}. ", end["line"]))
            < place(format!("\n- Proof of line {}:", lemma["line"]))
    );
}

#[test]
fn a_line_about_a_house_names_every_place_and_the_line_that_took_it() {
    let steps = steps(ESCARGOT, "default");
    let nets = steps.iter().filter(|step| step["technique"] == "forcing-net");
    let lines = nets.flat_map(|step| list(&step["reasoning"]));
    let mut seen = 0;
    for line in
        lines.filter(|line| line["kind"] == "consequence" && line["fact"]["house"].is_string())
    {
        let text = line["text"].as_str().unwrap();
        for place in list(&line["on"]).iter().chain(list(&line["off"])) {
            assert!(text.contains(place["cell"].as_str().unwrap()), "{text}");
        }
        let numbers: Vec<&str> = text.split([' ', ',', ')']).collect();
        // The line just above needs no number.
        let is_above = |from: &Value| from.as_u64().map(|from| from + 1) == line["line"].as_u64();
        let is_cited = |from: &Value| numbers.contains(&&*from.to_string());
        assert!(list(&line["from"]).iter().all(|from| is_above(from) || is_cited(from)), "{text}");
        seen += 1;
    }
    assert!(seen > 20, "{seen}");
}

#[test]
fn links_have_the_number_of_a_line_and_are_not_repeated() {
    for step in steps(ESCARGOT, "default").iter().filter(|step| step.get("reasoning").is_some()) {
        let (links, lines) = (list(&step["highlights"]["links"]), list(&step["reasoning"]));
        for (index, link) in links.iter().enumerate() {
            let line = lines.iter().find(|line| line["line"] == link["line"]).unwrap();
            let side = if link["kind"] == "strong" { "on" } else { "off" };
            assert!(list(&link["to"]).iter().all(|end| list(&line[side]).contains(end)), "{link}");
            let is_same =
                |other: &Value| other["from"] == link["from"] && other["to"] == link["to"];
            assert!(!links[..index].iter().any(is_same), "{link}");
        }
    }
}

#[test]
fn a_picture_can_be_asked_for_line_by_line() {
    let steps = steps(ESCARGOT, "default");
    let at = steps.iter().position(|step| step["technique"] == "forcing-net").unwrap();
    let reasoning = &steps[at]["reasoning"];
    let draw = |line: usize| {
        call(
            "picture",
            json!({"input": ESCARGOT, "after": steps[..at], "reasoning": reasoning, "line": line}),
        )
    };
    let legend = |line| draw(line).unwrap().replies()[0]["legend"].as_str().unwrap().to_owned();
    assert!(legend(1).contains("supposed") && !legend(1).contains("if this, then not that"));
    assert!(legend(2).contains("if this, then not that") && !legend(2).contains("contradiction"));
    assert!(legend(list(reasoning).len()).contains("contradiction"));
    for missing in [0, list(reasoning).len() + 1] {
        assert_eq!(draw(missing).unwrap_err().code(), ErrorCode::BadRequest);
    }
}

#[test]
fn grids_show_the_supposed_digits_in_order() {
    let text = run(&["explain", "--grids"], ESCARGOT).stdout;
    assert!(["@1", "@2", "@3", "line 3 makes"].iter().all(|mark| text.contains(mark)), "{text}");
}
