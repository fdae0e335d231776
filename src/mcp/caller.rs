//! The commands that one use of a tool runs.

use std::sync::Arc;

use serde::de::DeserializeOwned;
use serde_json::{Map, Value, json};
use whydoku_core::error::Error;
use whydoku_core::step::message;
use whydoku_mcp::Cancel;

use crate::api::{self, Refusal, Request, Response};

pub(super) type Arguments = Map<String, Value>;

/// It has `moves` of its own, and judges them.
const REVIEW: &str = "review";

pub(super) fn describe_moves(command: &str, options: &mut Value) {
    // Only a command that takes puzzles takes an image.
    if command != REVIEW && options.get("image").is_some() {
        let description = "Played since input: r4c5=7 places, r4c5-7 strikes, r4c5=0 erases";
        options["moves"] = json!({"type": "string", "description": description});
    }
}

/// Holds each command to the HTTP API's limits, and stops it if the client cancels.
pub(super) struct Caller(Arc<Cancel>);

impl Caller {
    pub(super) fn new(is_cancelled: Cancel) -> Self {
        Self(Arc::new(is_cancelled))
    }

    pub(super) fn call(&self, command: &str, arguments: Arguments) -> Result<Response, Refusal> {
        let (mut request, is_cancelled) = (Request::from(Value::Object(arguments)), self.0.clone());
        request.plays_moves = command != REVIEW;
        api::call(command, request.limited().cancel_when(move || is_cancelled()))
    }
}

/// Removes an argument that the tool has and its command does not.
pub(super) fn take<T: DeserializeOwned>(
    arguments: &mut Arguments,
    name: &str,
) -> Result<Option<T>, Error> {
    let taken = arguments.remove(name).map(serde_json::from_value).transpose();
    taken.map_err(|error| {
        Error::bad_request(message!("request.bad-option", name, detail = error.to_string()))
    })
}

/// A copy of those arguments that have one of the names.
pub(super) fn only(arguments: &Arguments, names: &[&str]) -> Arguments {
    let named = arguments.iter().filter(|(name, _)| names.contains(&name.as_str()));
    named.map(|(name, value)| (name.clone(), value.clone())).collect()
}
