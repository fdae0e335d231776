use serde::{Deserialize, Serialize};
use whydoku_core::error::Error;
use whydoku_core::grid::Position;
use whydoku_core::step::message;
use whydoku_core::wording::Voice;

use crate::api::{Command, Format, Job, Outcome, Settings};
use crate::engine::{Explanation, Status};
use crate::render::Page;
use crate::tutor;
use crate::tutor::explain::{ExplainOptions, SolvingPath, explain};

/// Work through a puzzle, simplest step first
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::Args))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
pub(super) struct ExplainCommand {
    /// Which way through the puzzle to take
    #[cfg_attr(feature = "cli", arg(long, default_value_t))]
    path: SolvingPath,
    /// Give only the first N steps of a solution
    #[cfg_attr(feature = "cli", arg(long, value_name = "N"))]
    stop_after: Option<usize>,
    /// In text, draw the board at each step, with the pattern marked
    #[cfg_attr(feature = "cli", arg(long))]
    grids: bool,
    /// In text, list the singles at the end as placements only
    #[cfg_attr(feature = "cli", arg(long))]
    fold: bool,
    /// The step that the format svg draws [default: 1]
    #[cfg_attr(feature = "cli", arg(long, value_name = "N"))]
    step: Option<usize>,
}

impl Command for ExplainCommand {
    const NAME: &str = "explain";
    const FORMATS: &[Format] =
        &[Format::Text, Format::Json, Format::Html, Format::Svg, Format::Forum];
    const EXAMPLES: &[&str] = &[
        "puzzle.txt --grids",
        "puzzle.txt --path needed --fold",
        "puzzle.txt --path short --lang zh-Hant",
        "puzzle.txt --techniques naked-single",
        "puzzle.txt --path short --format forum",
        "puzzle.txt --format html > trace.html",
    ];

    #[cfg(feature = "schema")]
    fn describe(description: &mut crate::api::Description) {
        description.reply_about::<crate::render::ExplanationBody>("explain");
    }
}

impl Job for ExplainCommand {
    fn answer(
        &self,
        position: &Position,
        settings: &Settings,
        out: &mut String,
    ) -> Result<Outcome, Error> {
        if self.step.is_some_and(|number| number != 1) && settings.format != Format::Svg {
            return Err(Error::bad_request(message!("error.step-needs-svg")));
        }
        let options = ExplainOptions {
            ladder: settings.ladder.clone(),
            path: self.path,
            stop_after: self.stop_after,
            limits: settings.limits.clone(),
        };
        let explanation = explain(position, &options)?;
        let is_done = matches!(explanation.status(), Status::Solved | Status::Partial);
        match settings.format {
            Format::Json => settings.write_json(explanation.body(settings.detail()), out),
            Format::Html => out.push_str(&explanation.to_html(settings.voice)),
            Format::Forum => settings.page(out).forum_post(&explanation.without_unused()),
            Format::Svg => out
                .extend([&draw_step(&explanation, self.step.unwrap_or(1), settings.voice)?, "\n"]),
            _ => {
                let mut page = Page { grids: self.grids, ..settings.page(out) };
                match self.path {
                    SolvingPath::Short => page.explanation(&explanation, tutor::write_short_path),
                    _ if self.fold => page.explanation(&explanation, Page::steps_folding_end),
                    _ => page.explanation(&explanation, Page::steps_offering_fold),
                }
            }
        }
        Ok(Outcome::done_if(is_done))
    }
}

fn draw_step(explanation: &Explanation, number: usize, voice: Voice) -> Result<String, Error> {
    let steps = explanation.steps(voice);
    let Some(step) = number.checked_sub(1).and_then(|index| steps.get(index)) else {
        let message = message!("error.no-such-step", step = number, steps = steps.len());
        return Err(Error::bad_request(message));
    };
    Ok(step.to_svg(&explanation.trace.board_after(number - 1), voice))
}
