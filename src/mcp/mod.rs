//! What `whydoku mcp` offers: the commands and the lessons.

mod caller;
mod drawing;

use std::io;

use serde_json::{Map, Value};
use whydoku_core::wording::Voice;
use whydoku_mcp::{Cancel, Outcome, Tutor};

use self::caller::{Arguments, Caller};
use crate::api::{self, Environment, Format, Refusal, Shared};
use crate::learn::{Entry, Lesson, syllabus};
use crate::render::HeavyField;
use crate::seed;

const SCHEMA: &str = include_str!("../../docs/schema.json");

/// Offer the commands to a language model, as an MCP server on standard input and output
#[derive(clap::Args)]
pub(crate) struct Mcp;

impl Mcp {
    /// Serves until the client hangs up. The shared options are the defaults of every tool.
    pub(crate) fn run(shared: &Shared) -> io::Result<()> {
        let mut defaults: Map<_, _> = serde_json::from_value(serde_json::to_value(shared)?)?;
        defaults.retain(|_, value| !matches!(value, Value::Null | Value::Bool(false)));
        let voice = shared.settle(Format::Json, Environment::default()).voice;
        whydoku_mcp::serve(Box::new(Whydoku { voice }), defaults)
    }
}

struct Whydoku {
    voice: Voice,
}

impl Tutor for Whydoku {
    fn commands(&self) -> Vec<(&'static str, Value)> {
        let mut schema: Value = serde_json::from_str(SCHEMA).expect("the schema is generated");
        let tool = |name| {
            let mut request = schema["$defs"][format!("{name}-request")].take();
            caller::describe_moves(name, &mut request["properties"]);
            drawing::describe(name, &mut request["properties"]);
            (name, request)
        };
        api::commands().map(tool).collect()
    }

    fn call(&self, command: &str, arguments: Arguments, is_cancelled: Cancel) -> Outcome {
        answer(&Caller::new(is_cancelled), command, arguments).unwrap_or_else(|refusal| {
            Outcome::Refused(serde_json::from_str(&refusal.to_json()).expect("it is JSON"))
        })
    }

    fn fresh_seed(&self) -> u64 {
        seed::fresh()
    }

    fn lessons(&self) -> Vec<whydoku_mcp::Lesson> {
        let listed =
            |Entry { id, name, summary, .. }| whydoku_mcp::Lesson { id: id.id(), name, summary };
        syllabus(self.voice).into_iter().map(listed).collect()
    }

    fn lesson(&self, id: &str, language: Option<&str>) -> Option<String> {
        let mut voice = self.voice;
        if let Some(language) = language {
            voice.language = language.parse().ok()?;
        }
        Some(Lesson::on(id.parse().ok()?).to_markdown(voice))
    }
}

/// The `omit` of a tool that is given none. A trace keeps its proofs, so that `verify` can check it.
fn usual_omissions(command: &str) -> Value {
    let kept: &[_] = if command == "explain" { &[HeavyField::All, HeavyField::Proof] } else { &[] };
    HeavyField::ALL.iter().filter(|field| !kept.contains(field)).map(|one| one.as_str()).collect()
}

fn answer(caller: &Caller, command: &str, mut arguments: Arguments) -> Result<Outcome, Refusal> {
    if command == "print" && !arguments.contains_key("omit") {
        // Its JSON would be empty, since a tool's reply leaves out HTML.
        arguments.entry("format").or_insert(Format::Html.as_str().into());
    }
    let drawn = drawing::take_step(&mut arguments)?;
    arguments.entry("omit").or_insert_with(|| usual_omissions(command));
    let response = caller.call(command, arguments.clone())?;
    if !response.is_json() {
        return Ok(Outcome::Text(response.into_body()));
    }
    let mut replies = response.replies();
    if let Some(step) = drawn {
        // The marks are among the fields that were left out.
        arguments.remove("omit");
        for (reply, whole) in
            replies.iter_mut().zip(caller.call(command, arguments.clone())?.replies())
        {
            if whole.get("givens").is_some() {
                reply["svg"] = drawing::svg(caller, whole, step, &arguments)?.into();
            }
        }
    }
    Ok(Outcome::Replies(replies))
}
