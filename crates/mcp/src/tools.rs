//! A tool for each command.

use rmcp::ErrorData;
use rmcp::model::{CallToolResult, JsonObject, Tool, ToolAnnotations};
use serde_json::{Value, json};

use super::results::{self, Paging};
use super::{Cancel, Outcome, Tutor, schema};

/// What a tutor should know beyond a command's own description. A command needs no row.
const ADVICE: &[(&str, &str)] = &[
    (
        "check",
        "Call this first, whenever a pupil shows you a position. With `move`, say whether the \
         move follows, is right but cannot be deduced yet, or is wrong. Never judge one yourself",
    ),
    (
        "hint",
        "For a pupil who is stuck. Check the position first. Start at level 1, pass the hint on \
         and wait; disclose one level at a time, when the pupil asks. Never invent a step, nor \
         add a cell or digit that the reply does not name",
    ),
    ("why", "It gives the cell's digit away, so use it when the pupil asks about that cell"),
    (
        "explain",
        "The reply is long and gives everything away. For a pupil who is still solving, use hint",
    ),
    ("solve", "It teaches nothing, so show a solution only to someone who asks for it"),
    ("steps", "Use it to see whether a pattern that the pupil names is really there"),
    ("practice", "Show the pupil the position, and keep `steps` and `solution` to yourself"),
    ("print", "It gives HTML. Save the pages as one file"),
    ("learn", "Teach from the lesson and its worked example, rather than from memory"),
    ("convert", "With the format `grid` or `pencil-marks`, it draws a board to show the pupil"),
    ("board", "Use it rather than work out candidates yourself"),
    ("picture", "To mark a step or a hint on the board, give `draw` to the tool that finds it"),
    ("verify", "It needs each step's `proof`, which `explain` gives"),
];

/// The bytes on a page. A result holds it twice, and must stay under the 25,000 tokens that
/// clients usually allow.
const PAGE: usize = 24_000;

/// The same for `steps`, whose first few are the ones that a pupil can use.
const PAGE_OF_STEPS: usize = 8_000;

pub(super) fn list(tutor: &dyn Tutor) -> Vec<Tool> {
    tutor.commands().iter().map(|(name, request)| tool(name, request)).collect()
}

fn tool(name: &'static str, request: &Value) -> Tool {
    let advice = ADVICE.iter().find(|(command, _)| *command == name).map(|(_, advice)| *advice);
    let sentences: Vec<&str> = request["description"].as_str().into_iter().chain(advice).collect();
    Tool::new(name, sentences.join(". ") + ".", schema::arguments(request))
        .with_annotations(ToolAnnotations::new().read_only(true).open_world(false))
}

/// A refusal is a result, which the model reads and can mend.
pub(super) fn call(
    tutor: &dyn Tutor,
    tool: &Tool,
    mut arguments: JsonObject,
    is_cancelled: Cancel,
) -> Result<CallToolResult, ErrorData> {
    let Some(number) = arguments.remove("page").map_or(Some(1), |page| page_number(&page)) else {
        return Ok(results::bad_request("`page` is a number, counted from 1."));
    };
    // The next page must be of the same exercises, so the seed is chosen here and passed on.
    let seed = (tool.input_schema["properties"].get("seed"))
        .map(|_| arguments.entry("seed").or_insert_with(|| tutor.fresh_seed().into()).clone());
    let is_whole = arguments.get("omit").is_some_and(|omit| *omit == "" || *omit == json!([]));
    let size = if tool.name == "steps" { PAGE_OF_STEPS } else { PAGE };
    let paging = (!is_whole).then_some(Paging { number, size, seed });
    match tutor.call(&tool.name, arguments, is_cancelled) {
        Outcome::Replies(replies) => results::of_replies(replies, paging),
        Outcome::Text(text) => Ok(results::of_text(text, paging)),
        Outcome::Refused(error) => Ok(CallToolResult::structured_error(error)),
    }
}

fn page_number(page: &Value) -> Option<usize> {
    page.as_u64()?.try_into().ok().filter(|&number| number > 0)
}
