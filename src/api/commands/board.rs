//! Two commands that spare a page from knowing the rules: `board` and `picture`.

use serde::{Deserialize, Serialize};
use whydoku_core::error::{Error, ErrorCode};
use whydoku_core::grid::{Board, Candidate, Cell, CellSet, Grid, Position, Rules};
use whydoku_core::step::{Highlights, Inference, message};
use whydoku_techniques::Technique;

use crate::api::{Command, Format, Job, Outcome, Settings};
use crate::engine::bounds::require_cells;
use crate::engine::sums::{self, Addition, Combinations};
use crate::render::needs_candidates;
use crate::render::picture::Picture;

/// As many as there are candidates. Routing them is the only work that a picture takes.
const MOST_LINKS: usize = 729;

/// Far more than any net has.
const MOST_LINES: usize = 2000;

/// What a step does to the board. A whole step of any reply reads as one.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
struct Change {
    place: Vec<Candidate>,
    eliminate: Vec<Candidate>,
}

fn board_after(position: &Position, changes: &[Change]) -> Board {
    let mut board = position.board();
    for Change { place, eliminate } in changes {
        board.change(&place.iter().copied().collect(), &eliminate.iter().copied().collect());
    }
    board
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Contents {
    grid: Grid,
    /// The candidates of each cell, such as `169`. A filled cell has none.
    candidates: Vec<String>,
    /// The cells whose digit is repeated in a house or cage, or keeps a cage from its sum.
    conflicts: CellSet,
}

impl Contents {
    fn of(board: &Board) -> Self {
        let candidates =
            board.rules().cells().iter().map(|cell| board.digits_in(cell).to_string()).collect();
        Self { grid: *board.grid(), candidates, conflicts: board.conflicts() }
    }
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct BoardReply {
    #[serde(flatten)]
    contents: Contents,
    /// For each cage that has a sum.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    combinations: Vec<Combinations>,
    /// What the request's `cells` add up to.
    #[serde(skip_serializing_if = "Option::is_none")]
    chosen: Option<Addition>,
}

/// Give a position's candidates, and the digits that break the rules
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::Args))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
pub(super) struct BoardCommand {
    /// Steps to apply first. Only their place and eliminate are read
    #[cfg_attr(feature = "cli", arg(skip))]
    after: Vec<Change>,
    /// Cells to add up
    #[cfg_attr(feature = "cli", arg(skip))]
    cells: Vec<Cell>,
}

impl Command for BoardCommand {
    const NAME: &str = "board";
    const FORMATS: &[Format] = &[Format::Json];
    const EXAMPLES: &[&str] = &["game.sdk"];

    #[cfg(feature = "schema")]
    fn describe(description: &mut crate::api::Description) {
        description.reply_about::<BoardReply>("board");
    }
}

impl Job for BoardCommand {
    fn answer(
        &self,
        position: &Position,
        settings: &Settings,
        out: &mut String,
    ) -> Result<Outcome, Error> {
        let board = &board_after(position, &self.after);
        let combinations = sums::combinations(board);
        let cells: CellSet = self.cells.iter().copied().collect();
        require_cells(cells, position.rules())?;
        let chosen = (!cells.is_empty()).then(|| Addition::of(cells, board));
        let survey = BoardReply { contents: Contents::of(board), combinations, chosen };
        settings.write_about(position, survey, out);
        Ok(Outcome::Done)
    }
}

/// Draw a position, with any highlights
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::Args))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
pub(super) struct PictureCommand {
    /// Steps to apply first. Only their place and eliminate are read
    #[cfg_attr(feature = "cli", arg(skip))]
    after: Vec<Change>,
    /// The marks: a step's, a hint's, or your own
    #[cfg_attr(feature = "cli", arg(skip))]
    highlights: Highlights,
    /// A step's reasoning, to draw one line of it
    #[cfg_attr(feature = "cli", arg(skip))]
    reasoning: Vec<Inference>,
    /// The line of `reasoning` that the argument is drawn as far as
    #[cfg_attr(feature = "cli", arg(skip))]
    line: Option<usize>,
    /// The technique that the marks are about. It decides what some of them mean
    #[cfg_attr(feature = "cli", arg(skip))]
    technique: Option<Technique>,
    /// Whether to draw the candidates [default: unless the technique needs none]
    #[cfg_attr(feature = "cli", arg(long, value_name = "BOOL"))]
    candidates: Option<bool>,
    /// The text alternative
    #[cfg_attr(feature = "cli", arg(long, value_name = "TEXT"))]
    description: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Drawing {
    #[serde(flatten)]
    contents: Contents,
    svg: String,
    /// An HTML list of the marks that are used, with their meanings.
    legend: String,
}

impl Command for PictureCommand {
    const NAME: &str = "picture";
    const FORMATS: &[Format] = &[Format::Svg, Format::Json];
    const EXAMPLES: &[&str] = &["game.sdk > game.svg"];

    #[cfg(feature = "schema")]
    fn describe(description: &mut crate::api::Description) {
        description.reply_about::<Drawing>("picture");
    }
}

impl PictureCommand {
    fn as_far_as(&self, line: usize, rules: &Rules) -> Result<Highlights, Error> {
        let count: usize = self.reasoning.iter().map(Inference::line_count).sum();
        if count > MOST_LINES {
            let message = message!("request.too-many-lines", most = MOST_LINES);
            return Err(Error::new(ErrorCode::TooLarge, message));
        }
        self.highlights.as_far_as(&self.reasoning, line, rules).ok_or_else(|| {
            let message = message!("request.no-such-line", line, lines = count);
            Error::new(ErrorCode::BadRequest, message)
        })
    }
}

impl Job for PictureCommand {
    fn answer(
        &self,
        position: &Position,
        settings: &Settings,
        out: &mut String,
    ) -> Result<Outcome, Error> {
        let of_line = self.line.map(|line| self.as_far_as(line, position.rules())).transpose()?;
        let highlights = of_line.as_ref().unwrap_or(&self.highlights);
        if highlights.links.len() > MOST_LINKS {
            let message = message!("request.too-many-links", most = MOST_LINKS);
            return Err(Error::new(ErrorCode::TooLarge, message));
        }
        let board = &board_after(position, &self.after);
        let needed = self.technique.map(|technique| needs_candidates(technique, board));
        let picture = Picture {
            board,
            highlights,
            with_candidates: self.candidates.or(needed).unwrap_or(true),
            description: self.description.as_deref().unwrap_or_default(),
        };
        let svg = picture.to_svg(settings.voice);
        if settings.format == Format::Svg {
            out.extend([&svg, "\n"]);
        } else {
            let legend = picture.legend(self.technique, settings.voice);
            let drawing = Drawing { contents: Contents::of(board), svg, legend };
            settings.write_about(position, drawing, out);
        }
        Ok(Outcome::Done)
    }
}
