use super::args::{Context, one_of};
use super::console::Console;
use super::failure::Failure;
use crate::api::{self, Format, Outcome};

#[derive(clap::Args)]
#[group(skip)]
pub(super) struct Learn {
    #[command(flatten)]
    request: api::Learn,
    /// The form of the list or lesson
    #[arg(long, short, default_value_t = Format::Text, value_parser = one_of(api::Learn::FORMATS))]
    format: Format,
}

impl Learn {
    pub(super) fn run(self, context: &Context) -> Result<Outcome, Failure> {
        let (settings, mut text) = (context.settings(self.format), String::new());
        self.request
            .answer(&settings, &mut text)
            .map_err(|error| Failure::Usage(error.message(settings.voice)))?;
        Console::new(self.format).print(&text).map(|()| Outcome::Done)
    }
}
