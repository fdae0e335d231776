//! `whydoku verify`, whose input is traces rather than puzzles.

use std::ffi::OsString;
use std::io::{self, BufRead, BufReader, Read};

use super::args::{Context, one_of};
use super::console::Console;
use super::failure::Failure;
use super::input::Source;
use super::pipeline;
use crate::api::{self, Format, Outcome};
use crate::error::{Error, ErrorCode};
use crate::step::Message;

const LONGEST_TRACE_MB: usize = 64;

#[derive(clap::Args)]
pub(super) struct Verify {
    /// A file of JSON traces, one a line or pretty-printed; - or nothing for standard input
    input: Option<OsString>,
    /// The form of the verdicts
    #[arg(long, short, default_value_t = Format::Text, value_parser = one_of(&[Format::Text, Format::Json]))]
    format: Format,
}

impl Verify {
    pub(super) fn run(self, context: &Context) -> Result<Outcome, Failure> {
        let Source { name, bytes, .. } = Source::open(self.input.as_deref())?;
        let mut traces = Traces { bytes: BufReader::new(bytes), line: 0, any: false };
        let runs = std::iter::from_fn(move || traces.next().transpose()).map(move |read| {
            read.map(|trace| vec![trace])
                .map_err(|error| Failure::Read { name: name.clone(), error })
        });
        let settings = context.settings(self.format);
        let work = move |traces: &[Result<String, Error>]| {
            let mut text = String::new();
            let judge = |trace: &Result<String, Error>| match trace {
                Ok(json) => api::write_verdict(json, &settings, &mut text),
                Err(error) => {
                    api::write_refusal(error, &settings, &mut text);
                    Outcome::Failed
                }
            };
            let outcomes: Vec<Outcome> = traces.iter().map(judge).collect();
            (text, outcomes)
        };
        let (mut console, mut overall) = (Console::new(self.format), Outcome::Done);
        pipeline::run(runs, context.jobs(), work, |(text, outcomes)| {
            if outcomes.contains(&Outcome::Failed) {
                overall = Outcome::Failed;
            }
            console.advance(outcomes.len());
            console.print(&text)
        })?;
        Ok(overall)
    }
}

/// Splits the input by lines rather than by syntax, so that one damaged trace spoils no other.
struct Traces<R> {
    bytes: R,
    line: usize,
    any: bool,
}

impl<R: BufRead> Traces<R> {
    fn next(&mut self) -> io::Result<Option<Result<String, Error>>> {
        let mut trace = Vec::new();
        while trace.trim_ascii().is_empty() {
            trace.clear();
            if !self.read_line(&mut trace)? {
                let empty = Error::new(ErrorCode::Empty, Message::new("verify.empty")).at_line(1);
                return Ok((!std::mem::replace(&mut self.any, true)).then_some(Err(empty)));
            }
        }
        self.any = true;
        let first_line = self.line;
        if self.line == 1 && trace.starts_with("\u{FEFF}".as_bytes()) {
            trace.drain(..3);
        }
        if trace.trim_ascii() == b"{" {
            while !trace.trim_ascii_end().ends_with(b"\n}") && self.read_line(&mut trace)? {}
        }
        if trace.len() > LONGEST_TRACE_MB << 20 {
            if !trace.ends_with(b"\n") {
                self.bytes.skip_until(b'\n')?;
            }
            let message = Message::new("verify.too-long").with("megabytes", LONGEST_TRACE_MB);
            return Ok(Some(Err(Error::new(ErrorCode::TooLarge, message).at_line(first_line))));
        }
        Ok(Some(Ok(String::from_utf8_lossy(&trace).into_owned())))
    }

    /// False at the end of the input, and once the trace is past its limit.
    fn read_line(&mut self, trace: &mut Vec<u8>) -> io::Result<bool> {
        let room = ((LONGEST_TRACE_MB << 20) + 1).saturating_sub(trace.len());
        self.line += 1;
        Ok((&mut self.bytes).take(room as u64).read_until(b'\n', trace)? > 0)
    }
}
