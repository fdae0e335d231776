use std::time::{SystemTime, UNIX_EPOCH};

use super::args::{Context, one_of};
use super::console::Console;
use super::failure::Failure;
use super::pipeline;
use crate::api::{self, Format, Outcome};
use crate::error::Error;
use crate::practice::Exercise;

#[derive(clap::Args)]
#[group(skip)]
pub(super) struct Practice {
    #[command(flatten)]
    request: api::Practice,
    /// The form of the exercises: html is a worksheet to print, line gives just each puzzle's givens
    #[arg(long, short, default_value_t = Format::Text, value_parser = one_of(api::Practice::FORMATS))]
    format: Format,
}

impl Practice {
    pub(super) fn run(self, context: &Context) -> Result<Outcome, Failure> {
        let Self { mut request, format } = self;
        request.seed.get_or_insert_with(new_seed);
        let settings = context.settings(format);
        let refusal = |error: Error| Failure::Usage(error.message(settings.voice));
        let drill = request.drill(format).map_err(refusal)?;
        let mut console = Console::new(format);
        let mut waiting: Vec<Exercise> = Vec::new();
        let flush = |console: &mut Console, exercises: Vec<Exercise>| {
            let mut text = String::new();
            request.write(&exercises, &settings, &mut text);
            console.print(&text)
        };
        let indices = (0..request.count).map(|index| Ok(vec![index]));
        let work =
            move |indices: &[usize]| indices.iter().map(|&index| drill.exercise(index)).collect();
        pipeline::run(indices, context.jobs(), work, |made: Result<Vec<Exercise>, Error>| {
            let made = made.map_err(refusal)?;
            console.advance(made.len());
            if api::Practice::streams(format) {
                return flush(&mut console, made);
            }
            waiting.extend(made);
            Ok(())
        })?;
        flush(&mut console, waiting).map(|()| Outcome::Done)
    }
}

/// Short enough to copy from a printed sheet.
fn new_seed() -> u64 {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |elapsed| elapsed.subsec_micros().into())
}
