//! A request's JSON Schema, cut down to what every vendor's models accept.
//!
//! Each value has one `type`. There are no references, alternatives, nulls or defaults.

use rmcp::model::JsonObject;
use serde_json::{Value, json};

const KEPT: [&str; 5] = ["type", "enum", "required", "minimum", "maximum"];

/// A longer list, such as that of the techniques, would cost a model more than a refusal does.
const LONGEST_ENUM: usize = 12;

/// Options that a model has no use for. A program may still send them.
const UNLISTED: &[&str] = &[
    "after",
    "all",
    "boards",
    "description",
    "fold",
    "grids",
    "highlights",
    "image",
    "line",
    "merge",
    "no_uniqueness",
    "reasoning",
    "straightened",
];

/// Every tool has these, so their descriptions are brief. The instructions say more.
const SHARED: &[(&str, &str)] = &[
    ("cite", "Name the placed digits behind patterns"),
    ("format", ""),
    ("input", "A puzzle as text, or a position or reply as JSON"),
    ("lang", ""),
    ("notation", ""),
    ("notes", "Whether unnoted digits are ruled out"),
    ("omit", "Leave it unset. Empty gives every field, unpaged"),
    ("techniques", "Ids, basic, default or all, with commas"),
];

/// The arguments of the tool for this request.
pub(super) fn arguments(request: &Value) -> JsonObject {
    let options = properties(request).filter(|(name, _)| !UNLISTED.contains(&name.as_str()));
    let mut listed: JsonObject =
        options.map(|(name, option)| (name.clone(), described(name, option))).collect();
    listed.insert("page".to_owned(), json!({"type": "integer", "minimum": 1}));
    let mut schema = JsonObject::from_iter([
        ("type".to_owned(), "object".into()),
        ("properties".to_owned(), listed.into()),
    ]);
    schema.extend(request.get("required").map(|names| ("required".to_owned(), names.clone())));
    schema
}

fn described(name: &str, option: &Value) -> Value {
    let brief = SHARED.iter().find(|(shared, _)| *shared == name).map(|(_, brief)| *brief);
    // The lines after the first give the meaning of each value of an `enum`.
    let own = option["description"].as_str().and_then(|text| text.lines().next());
    let mut schema = plain(option);
    if let Some(description) = brief.or(own).filter(|text| !text.is_empty()) {
        schema["description"] = description.into();
    }
    schema
}

/// Of several forms that a value may have, it keeps the first, which is the simplest.
fn plain(schema: &Value) -> Value {
    if let Some(first) = schema["anyOf"].get(0) {
        return plain(first);
    }
    let is_long = |value: &Value| value.as_array().is_some_and(|list| list.len() > LONGEST_ENUM);
    let kept = KEPT.into_iter().filter_map(|keyword| Some((keyword, schema.get(keyword)?.clone())));
    let mut kept: Value = kept.filter(|(name, value)| *name != "enum" || !is_long(value)).collect();
    if let Some(first) = schema["type"].get(0) {
        kept["type"] = first.clone();
    }
    if let Some(items) = schema.get("items") {
        kept["items"] = plain(items);
    }
    for (name, property) in properties(schema) {
        kept["properties"][name] = plain(property);
    }
    kept
}

fn properties(schema: &Value) -> impl Iterator<Item = (&String, &Value)> {
    schema["properties"].as_object().into_iter().flatten()
}
