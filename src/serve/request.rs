//! A request's body: its input, and options that mean what they do on the command line.

use std::collections::BTreeSet;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use super::refusal::Refusal;
use crate::api::{Format, Settings, Shared};
use crate::wording::Language;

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

    pub(super) fn number(&self, option: &str) -> Option<u64> {
        self.0.get(option)?.as_u64()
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
        let fields = Value::Object(self.0);
        let (own, not_own) = read::<T>(&fields)?;
        let (shared, not_shared) = read::<Shared>(&fields)?;
        let (Form { format }, not_form) = read(&fields)?;
        if let Some(name) = not_own.intersection(&not_shared).find(|name| not_form.contains(*name))
        {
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
}

/// What `T` makes of the fields, and the names of those that it has no use for.
fn read<T: DeserializeOwned>(fields: &Value) -> Result<(T, BTreeSet<String>), Refusal> {
    let mut unused = BTreeSet::new();
    let mut note = |path: serde_ignored::Path| drop(unused.insert(path.to_string()));
    let read =
        serde_path_to_error::deserialize(serde_ignored::Deserializer::new(fields, &mut note));
    let value = read.map_err(|error| {
        Refusal::bad_request(match error.path().iter().next() {
            Some(_) => format!(r#"Option "{}": {}."#, error.path(), error.inner()),
            None => format!("The options are incomplete: {}.", error.inner()),
        })
    })?;
    Ok((value, unused))
}
