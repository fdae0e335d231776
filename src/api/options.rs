//! The fields of a request, handed out to the structs that know them.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use serde::de::value::MapDeserializer;
use serde::de::{self, DeserializeOwned, MapAccess};
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::value::RawValue;
use whydoku_core::error::Error;
use whydoku_core::step::message;

/// More than any command has.
const MOST_FIELDS: usize = 64;

/// Each value stays as JSON text until its type is known: a tree of values can take a hundred
/// times the room.
#[derive(Clone, Default)]
pub(super) struct Options(BTreeMap<String, Box<RawValue>>);

impl Options {
    pub(super) fn parse(json: &[u8]) -> Result<Self, Error> {
        let json = json.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(json);
        if json.trim_ascii().is_empty() {
            return Ok(Self::default());
        }
        serde_json::from_slice(json).map_err(|error| {
            Error::bad_request(message!("request.not-json", detail = excerpt(error)))
        })
    }

    /// Adds the fields of a struct or map, in place of any with the same names.
    pub(super) fn overlay(&mut self, fields: &impl Serialize) -> Result<(), Error> {
        let json = serde_json::to_vec(fields).expect("options have only string keys");
        self.0.extend(Self::parse(&json)?.0);
        Ok(())
    }

    pub(super) fn remove(&mut self, name: &str) -> Option<Box<RawValue>> {
        self.0.remove(name)
    }

    fn fields(&self) -> impl Iterator<Item = (&str, &RawValue)> {
        self.0.iter().map(|(name, value)| (name.as_str(), &**value))
    }

    /// Fills a struct, and leaves the fields that it does not know.
    pub(super) fn take<T: DeserializeOwned>(&mut self) -> Result<T, Error> {
        let mut unknown = BTreeSet::new();
        // A closure's own type would differ for each `T`, and so would all the code that reads fields.
        let mut leave: &mut dyn FnMut(serde_ignored::Path) =
            &mut |name| unknown.extend([name.to_string()]);
        let fields =
            serde_ignored::Deserializer::new(MapDeserializer::new(self.fields()), &mut leave);
        let taken = serde_path_to_error::deserialize(fields).map_err(bad_option)?;
        self.0.retain(|name, _| unknown.contains(name));
        Ok(taken)
    }

    /// Refuses any field that nothing took.
    pub(super) fn finish(self) -> Result<(), Error> {
        let unknown = |name| message!("request.unknown-option", name = excerpt(name));
        self.0.into_keys().next().map_or(Ok(()), |name| Err(Error::bad_request(unknown(name))))
    }
}

fn bad_option(error: serde_path_to_error::Error<serde_json::Error>) -> Error {
    let (name, error) = (error.path().to_string(), error.into_inner());
    // The line and column are within the one value, and would only mislead.
    let place = format!(" at line {} column {}", error.line(), error.column());
    let detail = excerpt(error.to_string().trim_end_matches(&place));
    Error::bad_request(message!("request.bad-option", name = excerpt(name), detail))
}

/// A request's `input` as the readers take it. It is never the name of a file.
pub(super) fn text_of(input: Option<&RawValue>) -> Result<String, Error> {
    let json = input.ok_or_else(|| Error::bad_request(message!("request.no-input")))?.get();
    if json.starts_with(['{', '[']) {
        // Line breaks are the request's layout, and must not be taken for the input's.
        return Ok(json.replace(['\r', '\n'], " "));
    }
    serde_json::from_str(json).map_err(|_| Error::bad_request(message!("request.bad-input")))
}

/// An error may quote the request, which must not reach a terminal raw or at length.
pub(super) fn excerpt(text: impl ToString) -> String {
    text.to_string().chars().filter(|character| !character.is_control()).take(300).collect()
}

/// By hand, so that a request with a million fields is refused before they are all in memory.
impl<'de> Deserialize<'de> for Options {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self::default())
    }
}

impl<'de> de::Visitor<'de> for Options {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut fields: A) -> Result<Self, A::Error> {
        while let Some((name, value)) = fields.next_entry::<String, Option<_>>()? {
            // Clients in many languages write an option that was left out as null.
            self.0.extend(value.map(|value| (name.replace('-', "_"), value)));
            if self.0.len() > MOST_FIELDS {
                return Err(de::Error::custom("it has more options than any command takes"));
            }
        }
        Ok(self)
    }
}
