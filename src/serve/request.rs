//! A request's body: its input, and options that mean what they do on the command line.

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value, json};

use super::refusal::Refusal;
use crate::api::{Format, Settings, Shared};
use crate::wording::Language;

/// More than any command has. It bounds the work of finding the one at fault.
const MOST_FIELDS: usize = 32;

pub(super) struct Request(Map<String, Value>);

impl Request {
    pub(super) fn parse(body: &[u8]) -> Result<Self, Refusal> {
        let body = if body.trim_ascii().is_empty() { b"{}" } else { body };
        let mut fields: Map<String, Value> = serde_json::from_slice(body).map_err(|error| {
            Refusal::bad_request(format!(
                r#"The body must be a JSON object such as {{"input": "4.....8.5..."}}: {error}."#
            ))
        })?;
        // Clients in many languages write an option that was left out as null.
        fields.retain(|_, value| !value.is_null());
        if fields.len() > MOST_FIELDS {
            return Err(Refusal::bad_request("The body has more options than any command takes."));
        }
        Ok(Self(fields))
    }

    /// The input as the readers take it. It is never the name of a file.
    pub(super) fn take_input(&mut self) -> Result<String, Refusal> {
        match self.0.remove("input") {
            Some(Value::String(text)) => Ok(text),
            Some(json @ (Value::Object(_) | Value::Array(_))) => Ok(json.to_string()),
            Some(_) => Err(Refusal::bad_request(r#""input" must be text or a JSON position."#)),
            None => Err(Refusal::bad_request(r#""input" is missing."#)),
        }
    }

    /// The command's own options and the shared ones. Any other is refused.
    pub(super) fn into_options<T: DeserializeOwned>(
        self,
        formats: &[Format],
    ) -> Result<(T, Settings), Refusal> {
        #[derive(Deserialize)]
        struct Form {
            format: Option<Format>,
        }
        let (own, shared, Form { format }): (T, Shared, Form) =
            (self.read()?, self.read()?, self.read()?);
        let is_known = |name: &str| {
            self.is_read_by::<T>(name) || self.is_read_by::<Shared>(name) || name == "format"
        };
        if let Some(name) = self.0.keys().find(|name| !is_known(name)) {
            return Err(Refusal::bad_request(format!(
                "This command has no option {name:?}. /api/v1/openapi.json lists those it has."
            )));
        }
        let format = format.unwrap_or(Format::Json);
        if !formats.contains(&format) {
            let offered: Vec<&str> = formats.iter().map(|format| format.as_str()).collect();
            return Err(Refusal::bad_request(format!(
                r#"Option "format": this command writes {}, not {format}."#,
                offered.join(", ")
            )));
        }
        Ok((own, shared.settle(format, Language::English)))
    }

    /// Serde does not say which field it failed on, so that is found by leaving each out in turn.
    fn read<T: DeserializeOwned>(&self) -> Result<T, Refusal> {
        T::deserialize(&self.0).map_err(|error| {
            let complaint = error.to_string();
            let is_culprit = |name: &&String| {
                let mut others = self.0.clone();
                others.remove(*name);
                T::deserialize(&others).err().is_none_or(|other| other.to_string() != complaint)
            };
            Refusal::bad_request(match self.0.keys().find(is_culprit) {
                Some(name) => format!("Option {name:?}: {complaint}."),
                None => format!("The options do not make sense: {complaint}."),
            })
        })
    }

    /// A field that is read cannot hold nonsense. Unlike `deny_unknown_fields`, this test works
    /// for options that are spread over several structs.
    fn is_read_by<T: DeserializeOwned>(&self, name: &str) -> bool {
        let mut spoiled = self.0.clone();
        spoiled.insert(name.to_owned(), json!([[[0.5]]]));
        T::deserialize(&spoiled).is_err()
    }
}
