use serde::{Deserialize, Serialize};

use super::{Format, Job, Outcome, Settings};
use crate::engine::{History, Puzzle, Solver};
use crate::error::Error;
use crate::grid::Position;
use crate::render::{AnnotatedStep, Page, write_json};
use crate::search::Solutions;
use crate::step::Message;

#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::Args))]
#[serde(default)]
pub(crate) struct Steps {
    /// Draw the board for each step, with the pattern marked
    #[cfg_attr(feature = "cli", arg(long))]
    pub grids: bool,
}

#[derive(Serialize)]
struct Body {
    available: Vec<AnnotatedStep>,
    /// Why the list should be taken with care: the puzzle has no single solution.
    #[serde(skip_serializing_if = "Option::is_none")]
    warning: Option<String>,
}

impl Job for Steps {
    fn answer(
        &self,
        position: &Position,
        settings: &Settings,
        out: &mut String,
    ) -> Result<Outcome, Error> {
        let puzzle = Puzzle::examine(position)?;
        let steps =
            Solver { ladder: &settings.ladder, known: &puzzle.known }.available(&puzzle.board);
        let warning = puzzle.only_solution().err().map(|error| error.message(settings.voice));
        if settings.format == Format::Json {
            let available = AnnotatedStep::alternatives(&puzzle.board, &steps, settings.voice);
            write_json(Some(position), Body { available, warning }, out);
        } else {
            out.extend(warning.map(|warning| warning + "\n"));
            let mut page = Page { grids: self.grids, ..settings.page(out) };
            page.board(&puzzle.board);
            let key = match steps.len() {
                0 if puzzle.board.is_full() => "trace.already-solved",
                0 => "steps.none",
                _ => "steps.count",
            };
            page.line(&Message::new(key).with("count", steps.len()));
            let history = History::new(&puzzle.board);
            (1..).zip(&steps).for_each(|(number, step)| page.step(number, step, &history));
        }
        Ok(if matches!(puzzle.solutions, Solutions::One(_)) {
            Outcome::Done
        } else {
            Outcome::Failed
        })
    }
}
