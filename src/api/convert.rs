use serde::{Deserialize, Serialize};

use super::{Format, Job, Outcome, Settings};
use crate::error::Error;
use crate::grid::Position;
use crate::read::write;
use crate::render::{write_grid, write_json};

#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::Args))]
#[serde(default)]
pub(crate) struct Convert {}

/// The reply is the position and nothing more.
#[derive(Serialize)]
struct Body {}

impl Job for Convert {
    const FORMATS: &'static [Format] = &[
        Format::Line,
        Format::Grid,
        Format::PencilMarks,
        Format::Hodoku,
        Format::Sudokuwiki,
        Format::Json,
        Format::Text,
    ];

    fn answer(
        &self,
        position: &Position,
        settings: &Settings,
        out: &mut String,
    ) -> Result<Outcome, Error> {
        if let Some(conflict) = position.givens().conflict() {
            return Err(conflict.into());
        }
        match settings.format {
            Format::Json => write_json(Some(position), Body {}, out),
            Format::Grid => write_grid(position.grid(), settings.voice, out),
            Format::PencilMarks => write::pencil_marks(position, out),
            Format::Hodoku => write::hodoku(position, out),
            Format::Sudokuwiki => write::sudokuwiki(position, out),
            _ => position.grid().write_line(out),
        }
        Ok(Outcome::Done)
    }

    fn is_multiline(&self, format: Format) -> bool {
        matches!(format, Format::Grid | Format::PencilMarks)
    }
}
