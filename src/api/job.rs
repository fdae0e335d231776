//! What every command that takes puzzles has in common.

use serde::Serialize;

use super::{Format, Settings};
use crate::error::{Error, ErrorCode};
use crate::grid::Position;
use crate::render::write_json;
use crate::step::Message;

/// Whether a reply counts towards a failing exit status.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    Done,
    /// The reply says that the puzzle has no single solution, or that the trace is wrong.
    Failed,
}

/// A command that gives one reply to each position.
pub(crate) trait Job: Send + Sync + 'static {
    /// The formats that it can write, its default first.
    const FORMATS: &'static [Format] = &[Format::Text, Format::Json];

    /// Appends the reply, ending in a line break. It appends nothing if it refuses.
    fn answer(
        &self,
        position: &Position,
        settings: &Settings,
        out: &mut String,
    ) -> Result<Outcome, Error>;

    /// Appends a refusal in the reply's place.
    fn refuse(&self, error: &Error, settings: &Settings, out: &mut String) {
        write_refusal(error, settings, out);
    }

    /// Appends whatever precedes the first reply, such as a table's header.
    fn begin(&self, _settings: &Settings, _out: &mut String) {}

    /// Whether replies run to several lines, and so need a blank one between them.
    fn is_multiline(&self, format: Format) -> bool {
        format == Format::Text
    }
}

/// Appends the reply to what was read at `line`, or its refusal, which is also returned.
pub(crate) fn reply(
    job: &impl Job,
    read: Result<&Position, &Error>,
    line: usize,
    settings: &Settings,
    out: &mut String,
) -> Result<Outcome, Error> {
    let answered =
        read.map_err(Error::clone).and_then(|position| job.answer(position, settings, out));
    answered
        .map_err(|error| error.at_line(line))
        .inspect_err(|error| job.refuse(error, settings, out))
}

pub(crate) fn write_refusal(error: &Error, settings: &Settings, out: &mut String) {
    #[derive(Serialize)]
    struct Body {
        error: Details,
    }
    #[derive(Serialize)]
    struct Details {
        code: ErrorCode,
        message: String,
        line: Option<usize>,
    }
    if settings.format == Format::Json {
        let details = Details {
            code: error.code(),
            message: error.message(settings.voice),
            line: error.line(),
        };
        write_json(None, Body { error: details }, out);
    } else {
        settings.page(out).line(
            &Message::new("error.refusal").with("message", error.located_message(settings.voice)),
        );
    }
}
