//! Sentences as data: messages, leads and spans, and leaving them out.

use serde_json::{Value, json};
use whydoku::{Cell, House, Language, Notation, Technique, Voice};

use crate::support::{SPARSE, TWO_SOLUTIONS, reply_to};

/// Every object within `value`, itself included.
fn objects(value: &Value) -> Vec<&Value> {
    match value {
        Value::Object(fields) => {
            let inner = fields.iter().filter(|(name, _)| *name != "args");
            [value].into_iter().chain(inner.flat_map(|(_, field)| objects(field))).collect()
        }
        Value::Array(items) => items.iter().flat_map(objects).collect(),
        _ => Vec::new(),
    }
}

/// A reply of each kind that has sentences, and every technique's example.
fn replies(voice: Voice) -> impl Iterator<Item = Value> {
    let slip = json!({"givens": SPARSE, "start": {"grid": SPARSE.replacen("4.", "46", 1)}});
    let requests = [
        ("explain", json!({"input": SPARSE})),
        ("steps", json!({"input": TWO_SOLUTIONS})),
        ("hint", json!({"input": SPARSE, "level": 3})),
        ("hint", json!({"input": slip, "level": 4})),
        ("check", json!({"input": slip})),
        ("check", json!({"input": SPARSE, "move": "r1c6=9"})),
        (
            "check",
            json!({"input": SPARSE, "move": "r8c6=1", "because": "hidden-single", "house": "r8"}),
        ),
        ("hint", json!({"input": SPARSE, "open": true})),
        ("review", json!({"input": SPARSE, "moves": "r8c6=1 r1c2=6 r1c2=0 r1c2-4 r1c6=9 r9c9=3"})),
        ("why", json!({"input": SPARSE, "cell": "r1c6"})),
        ("practice", json!({"technique": "pointing"})),
        ("course", json!({})),
        ("verify", json!({"input": {}})),
    ];
    let lessons = Technique::ALL.iter().map(|id| ("learn", json!({"technique": id})));
    requests.into_iter().chain(lessons).map(move |(command, mut request)| {
        (request["lang"], request["notation"]) = (json!(voice.language), json!(voice.notation));
        reply_to(command, request)
    })
}

#[track_caller]
fn assert_spans_name_their_cells(text: &str, spans: &Value, voice: Voice) {
    let mut rest: Vec<char> = text.chars().collect();
    for span in spans.as_array().into_iter().flatten() {
        let [start, end] = ["start", "end"].map(|key| span[key].as_u64().unwrap() as usize);
        let name = rest[start..end].iter().collect::<String>().to_lowercase();
        if let Some([cell]) = span["cells"].as_array().map(Vec::as_slice) {
            let cell: Cell = cell.as_str().unwrap().parse().unwrap();
            assert_eq!(name, cell.display_name(voice), "{text}");
        }
        if let Some([house]) = span["houses"].as_array().map(Vec::as_slice) {
            let house: House = house.as_str().unwrap().parse().unwrap();
            // Only the rules know what a cage is called.
            let is_area = house.kind() == whydoku::HouseKind::Area;
            assert!(is_area || name == house.display_name(voice), "{name} in {text}");
        }
        rest[start..end].fill('_');
    }
    let is_cell = |name: &[char]| matches!(name, ['r', '1'..='9', 'c', '1'..='9']);
    assert!(!rest.windows(4).any(is_cell), "a cell has no span: {}", String::from_iter(rest));
}

#[test]
fn every_sentence_has_its_message_and_a_span_for_each_name() {
    let notations = [Notation::RowColumn, Notation::Chess, Notation::RowColumn];
    for (&language, notation) in Language::ALL.iter().zip(notations) {
        let voice = Voice::new(language, notation);
        for reply in replies(voice) {
            for object in objects(&reply) {
                for (field, prefix) in [
                    ("text", ""),
                    ("hint", "hint_"),
                    ("warning", "warning_"),
                    ("eureka", "eureka_"),
                ] {
                    let Some(text) = object[field].as_str() else { continue };
                    assert!(object[format!("{prefix}message")]["key"].is_string(), "{text}");
                    assert_spans_name_their_cells(text, &object[format!("{prefix}spans")], voice);
                }
                if let Some(lead) = object["lead"].as_str() {
                    let text = object["text"].as_str().unwrap();
                    assert!(text.starts_with(lead) && !lead.contains('\n'), "{lead}");
                }
            }
        }
    }
}

#[test]
fn heavy_fields_can_be_left_out() {
    let fields = |omit: Value| {
        let trace = reply_to("explain", json!({"input": SPARSE, "omit": omit}));
        let mut names: Vec<String> = (trace["steps"].as_array().unwrap().iter())
            .flat_map(|step| step.as_object().unwrap().keys().cloned())
            .collect();
        names.sort();
        names.dedup();
        names.join(" ")
    };
    assert_eq!(fields(json!("all")), "eliminate name number place technique text unused");
    assert_eq!(
        fields(json!(["highlights", "spans", "message"])),
        "citation depends_on eliminate lead name number place proof technique text unused"
    );
    let hint = reply_to("hint", json!({"input": SPARSE, "level": 4, "omit": "spans,message"}));
    assert!(objects(&hint).iter().all(|one| one.get("spans").or(one.get("message")).is_none()));
}

#[test]
fn each_step_can_bring_the_board_that_it_is_made_on() {
    let trace = reply_to("explain", json!({"input": SPARSE, "boards": true}));
    for step in trace["steps"].as_array().unwrap().iter().take(12) {
        let alone = json!({"givens": SPARSE, "start": step["board"], "steps": [step]});
        assert_eq!(whydoku::verify(&alone.to_string()).map(|sound| sound.steps), Ok(1));
    }
    assert_eq!(trace["steps"][0]["board"]["grid"], SPARSE);
    assert!(reply_to("explain", json!({"input": SPARSE}))["steps"][0].get("board").is_none());
}
