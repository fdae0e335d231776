use std::fmt;

use serde::Serialize;

use super::{Format, Outcome, Settings};
use crate::render::write_json;
use crate::step::Message;
use crate::verify::{Fault, Verified, verify};
use crate::wording::Voice;

#[derive(Serialize)]
struct Body {
    valid: bool,
    text: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    checked: Option<Verified>,
    #[serde(skip_serializing_if = "Option::is_none")]
    fault: Option<Details>,
}

#[derive(Serialize)]
struct Details {
    code: &'static str,
    step: Option<usize>,
}

/// Appends the verdict on one trace.
pub(crate) fn write_verdict(trace: &str, settings: &Settings, out: &mut String) -> Outcome {
    let verdict = verify(trace);
    let text = settings.voice.say(&match &verdict {
        Ok(sound) => Message::new("verify.sound")
            .with("steps", sound.steps)
            .with("searches", sound.search_steps),
        Err(fault) => fault.message(),
    });
    let valid = verdict.is_ok();
    if settings.format == Format::Json {
        let fault =
            verdict.as_ref().err().map(|fault| Details { code: fault.code(), step: fault.step() });
        write_json(None, Body { valid, text, checked: verdict.ok(), fault }, out);
    } else {
        out.extend([&text, "\n"]);
    }
    if valid { Outcome::Done } else { Outcome::Failed }
}

// Here, so that the checker itself depends on no wording.
impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Voice::default().say(&self.message()))
    }
}

impl std::error::Error for Fault {}
