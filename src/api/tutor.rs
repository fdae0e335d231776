use serde::Deserialize;

use super::{Format, Job, Outcome, Settings};
use crate::error::Error;
use crate::grid::{Cell, Position};
use crate::render::Page;
use crate::tutor::{self, HintKind, HintLevel, Move, Notes, Reply};

#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::Args))]
#[serde(default)]
pub(crate) struct Hint {
    /// How much to disclose: 1 where to look, 2 the technique, 3 the pattern, 4 the whole step
    #[cfg_attr(feature = "cli", arg(long, default_value = "1", value_name = "1-4"))]
    pub level: HintLevel,
    #[cfg_attr(feature = "cli", command(flatten))]
    #[serde(flatten)]
    pub options: TutorOptions,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::Args))]
#[serde(default)]
pub(crate) struct Check {
    /// The move to judge: r4c5=7 places a digit, r4c5-7 strikes a candidate
    #[cfg_attr(feature = "cli", arg(long = "move", value_name = "MOVE"))]
    #[serde(rename = "move")]
    pub judged: Option<Move>,
    #[cfg_attr(feature = "cli", command(flatten))]
    #[serde(flatten)]
    pub options: TutorOptions,
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::Args))]
pub(crate) struct Why {
    /// The cell to settle, such as r4c5
    #[cfg_attr(feature = "cli", arg(long))]
    pub cell: Cell,
    #[cfg_attr(feature = "cli", command(flatten))]
    #[serde(flatten)]
    pub options: TutorOptions,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::Args))]
#[serde(default)]
pub(crate) struct TutorOptions {
    /// What it means when a digit is missing from a cell's notes
    #[cfg_attr(feature = "cli", arg(long, default_value_t))]
    pub notes: Notes,
    /// Draw the board at each step, with the pattern marked
    #[cfg_attr(feature = "cli", arg(long))]
    pub grids: bool,
}

impl TutorOptions {
    fn write(
        &self,
        reply: &Reply,
        to_json: impl FnOnce() -> String,
        settings: &Settings,
        out: &mut String,
    ) -> Outcome {
        if settings.format == Format::Json {
            out.extend([&to_json(), "\n"]);
        } else {
            reply.write(&mut Page { grids: self.grids, ..settings.page(out) });
        }
        if reply.has_one_solution() { Outcome::Done } else { Outcome::Failed }
    }
}

impl Job for Hint {
    fn answer(
        &self,
        position: &Position,
        settings: &Settings,
        out: &mut String,
    ) -> Result<Outcome, Error> {
        let hint = tutor::hint(position, &settings.ladder, self.options.notes, self.level)?;
        let outcome =
            self.options.write(&hint.reply, || hint.to_json(settings.voice), settings, out);
        Ok(if hint.kind() == HintKind::Mistake { Outcome::Done } else { outcome })
    }
}

impl Job for Check {
    fn answer(
        &self,
        position: &Position,
        settings: &Settings,
        out: &mut String,
    ) -> Result<Outcome, Error> {
        let (options, voice) = (&self.options, settings.voice);
        if let Some(judged) = self.judged {
            let judgement = tutor::judge(position, &settings.ladder, options.notes, judged)?;
            return Ok(options.write(&judgement.reply, || judgement.to_json(voice), settings, out));
        }
        let review = tutor::check(position, options.notes)?;
        let outcome = options.write(&review.reply, || review.to_json(voice), settings, out);
        Ok(if review.is_sound() { outcome } else { Outcome::Done })
    }
}

impl Job for Why {
    fn answer(
        &self,
        position: &Position,
        settings: &Settings,
        out: &mut String,
    ) -> Result<Outcome, Error> {
        let why = tutor::why(position, &settings.ladder, self.options.notes, self.cell)?;
        Ok(self.options.write(&why.reply, || why.to_json(settings.voice), settings, out))
    }
}
