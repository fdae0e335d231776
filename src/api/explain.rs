use serde::Deserialize;

use super::{Format, Job, Outcome, Settings};
use crate::choice::choice;
use crate::engine::{self, Explanation, Status};
use crate::error::{Error, ErrorCode};
use crate::grid::Position;
use crate::render::picture::{self, Picture};
use crate::render::{Page, needs_candidates};
use crate::step::Message;
use crate::tutor;
use crate::wording::Voice;

choice! {
    /// Which way through the puzzle to take.
    #[derive(Default)]
    pub(crate) enum Path {
        /// Always the simplest step there is.
        #[default]
        Simplest = "simplest",
        /// Few advanced steps, none harder than the simplest path needs.
        Short = "short",
    }
}

#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::Args))]
#[serde(default)]
pub(crate) struct Explain {
    /// Which way through the puzzle to take
    #[cfg_attr(feature = "cli", arg(long, default_value_t))]
    pub path: Path,
    /// Draw the board at each step, with the pattern marked
    #[cfg_attr(feature = "cli", arg(long))]
    pub grids: bool,
    /// The step that --format svg draws [default: 1]
    #[cfg_attr(feature = "cli", arg(long, value_name = "N"))]
    pub step: Option<usize>,
}

impl Job for Explain {
    const FORMATS: &'static [Format] = &[Format::Text, Format::Json, Format::Html, Format::Svg];

    fn answer(
        &self,
        position: &Position,
        settings: &Settings,
        out: &mut String,
    ) -> Result<Outcome, Error> {
        if self.step.is_some_and(|number| number != 1) && settings.format != Format::Svg {
            return Err(Error::new(ErrorCode::BadRequest, Message::new("error.step-needs-svg")));
        }
        let explanation = match self.path {
            Path::Simplest => engine::explain(position, &settings.ladder)?,
            Path::Short => tutor::explain_short(position, &settings.ladder)?,
        };
        match settings.format {
            Format::Json => out.extend([&explanation.to_json(settings.voice), "\n"]),
            Format::Html => out.push_str(&picture::trace_page(&explanation, settings.voice)),
            Format::Svg => out
                .extend([&draw_step(&explanation, self.step.unwrap_or(1), settings.voice)?, "\n"]),
            _ => {
                let mut page = Page { grids: self.grids, ..settings.page(out) };
                match self.path {
                    Path::Simplest => page.explanation(&explanation, Page::steps),
                    Path::Short => page.explanation(&explanation, tutor::write_short_path),
                }
            }
        }
        Ok(if explanation.status() == Status::Solved { Outcome::Done } else { Outcome::Failed })
    }
}

fn draw_step(explanation: &Explanation, number: usize, voice: Voice) -> Result<String, Error> {
    let trace = &explanation.trace;
    let Some(step) = number.checked_sub(1).and_then(|index| trace.steps.get(index)) else {
        let message = Message::new("error.no-such-step")
            .with("step", number)
            .with("steps", trace.steps.len());
        return Err(Error::new(ErrorCode::BadRequest, message));
    };
    let board = trace.board_after(number - 1);
    let (pattern, scene) = (&*step.deduction.pattern, step.deduction.on(&board));
    let picture = Picture {
        board: &board,
        highlights: &scene.highlights(pattern),
        with_candidates: needs_candidates(step.technique, &board),
        description: &voice.say(&pattern.message(scene)),
    };
    Ok(picture.to_svg(voice))
}
