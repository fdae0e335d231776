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
    /// What it means when a digit is missing from a cell's notes
    #[cfg_attr(feature = "cli", arg(long, default_value_t))]
    pub notes: Notes,
    /// Draw the board at each step, with the pattern marked
    #[cfg_attr(feature = "cli", arg(long))]
    pub grids: bool,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::Args))]
#[serde(default)]
pub(crate) struct Check {
    /// The move to judge: r4c5=7 places a digit, r4c5-7 strikes a candidate
    #[cfg_attr(feature = "cli", arg(long = "move", value_name = "MOVE"))]
    #[serde(rename = "move")]
    pub judged: Option<Move>,
    /// What it means when a digit is missing from a cell's notes
    #[cfg_attr(feature = "cli", arg(long, default_value_t))]
    pub notes: Notes,
    /// Draw the board at each step, with the pattern marked
    #[cfg_attr(feature = "cli", arg(long))]
    pub grids: bool,
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::Args))]
pub(crate) struct Why {
    /// The cell to settle, such as r4c5
    #[cfg_attr(feature = "cli", arg(long))]
    pub cell: Cell,
    /// What it means when a digit is missing from a cell's notes
    #[cfg_attr(feature = "cli", arg(long, default_value_t))]
    #[serde(default)]
    pub notes: Notes,
    /// Draw the board at each step, with the pattern marked
    #[cfg_attr(feature = "cli", arg(long))]
    #[serde(default)]
    pub grids: bool,
}

fn write(
    reply: &Reply,
    to_json: impl FnOnce() -> String,
    grids: bool,
    settings: &Settings,
    out: &mut String,
) -> Outcome {
    if settings.format == Format::Json {
        out.extend([&to_json(), "\n"]);
    } else {
        reply.write(&mut Page { grids, ..settings.page(out) });
    }
    if reply.has_one_solution() { Outcome::Done } else { Outcome::Failed }
}

impl Job for Hint {
    fn answer(
        &self,
        position: &Position,
        settings: &Settings,
        out: &mut String,
    ) -> Result<Outcome, Error> {
        let hint = tutor::hint(position, &settings.ladder, self.notes, self.level)?;
        let outcome =
            write(&hint.reply, || hint.to_json(settings.voice), self.grids, settings, out);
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
        let (grids, voice) = (self.grids, settings.voice);
        if let Some(judged) = self.judged {
            let judgement = tutor::judge(position, &settings.ladder, self.notes, judged)?;
            return Ok(write(&judgement.reply, || judgement.to_json(voice), grids, settings, out));
        }
        let review = tutor::check(position, self.notes)?;
        let outcome = write(&review.reply, || review.to_json(voice), grids, settings, out);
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
        let why = tutor::why(position, &settings.ladder, self.notes, self.cell)?;
        Ok(write(&why.reply, || why.to_json(settings.voice), self.grids, settings, out))
    }
}
