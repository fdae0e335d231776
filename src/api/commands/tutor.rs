use std::num::NonZeroUsize;

use serde::{Deserialize, Serialize};
use whydoku_core::error::Error;
use whydoku_core::grid::{Cell, CellSet, House, ParseError, Position};
use whydoku_core::step::message;

use crate::api::image::proviso;
use crate::api::{Command, Format, Job, Outcome, Settings, Spelled};
use crate::render::Page;
use crate::tutor::{
    self, Advice, Argument, Because, CheckOptions, HintAim, HintKind, HintLevel, HintOptions,
    JudgeOptions, Move, WhyOptions,
};

/// Disclose the next step, a little or a lot
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::Args))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
pub(super) struct HintCommand {
    /// How much to disclose: 1 where to look, 2 the technique, 3 the pattern, 4 the whole step
    #[cfg_attr(feature = "cli", arg(long, default_value = "1", value_name = "1-4"))]
    level: HintLevel,
    /// Lead to this cell's digit, such as r4c5, instead of the simplest step
    #[cfg_attr(feature = "cli", arg(long))]
    cell: Option<Spelled<Cell>>,
    /// Where the way on takes several steps: speak of this one, instead of the key step
    #[cfg_attr(feature = "cli", arg(long, value_name = "N"))]
    step: Option<NonZeroUsize>,
    /// List the cells that a single fills, without their digits
    #[cfg_attr(feature = "cli", arg(long))]
    open: bool,
    /// In text, draw the board at each step, with the pattern marked
    #[cfg_attr(feature = "cli", arg(long))]
    grids: bool,
}

impl Command for HintCommand {
    const NAME: &str = "hint";
    const EXAMPLES: &[&str] = &[
        "game.sdk",
        "game.sdk --level 4 --techniques basic",
        "game.sdk --step 1 --level 3",
        "game.sdk --open",
        "game.sdk --cell r4c5 --level 2",
    ];

    #[cfg(feature = "schema")]
    fn describe(description: &mut crate::api::Description) {
        description.reply_about::<tutor::AdviceBody<tutor::Disclosed>>("hint");
        description.example(serde_json::json!({"level": 2}));
    }
}

impl HintCommand {
    fn aim(&self, settings: &Settings) -> HintAim {
        match &self.cell {
            Some(cell) => HintAim::Cell(cell.read(settings)),
            None if self.open => HintAim::OpenCells,
            None => HintAim::NextStep,
        }
    }
}

impl Job for HintCommand {
    fn validate(&self) -> Result<(), Error> {
        match self.cell {
            Some(_) if self.open => Err(Error::bad_request(message!("request.cell-and-open"))),
            _ => Ok(()),
        }
    }

    fn answer(
        &self,
        position: &Position,
        settings: &Settings,
        out: &mut String,
    ) -> Result<Outcome, Error> {
        let Self { level, step, grids, .. } = *self;
        let options = HintOptions {
            ladder: settings.ladder.clone(),
            notes: settings.notes,
            level,
            step,
            aim: self.aim(settings),
            limits: settings.limits.clone(),
        };
        let hint = tutor::hint(position, &options)?;
        self.cell.iter().for_each(|cell| cell.say_how_read(settings, out));
        let outcome = write(hint.advice(), || hint.body(settings.detail()), grids, settings, out);
        Ok(if hint.kind() == HintKind::Mistake { Outcome::Done } else { outcome })
    }
}

/// Find mistakes in a position, or judge a move or a chain
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::Args))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
pub(super) struct CheckCommand {
    /// The move to judge: r4c5=7 places a digit, r4c5-7 strikes a candidate
    #[cfg_attr(feature = "cli", arg(long = "move", value_name = "MOVE"))]
    #[serde(rename = "move")]
    judged: Option<Spelled<Move>>,
    /// The reason for that move, to be judged apart from it: a technique, a family such as scanning
    /// or subset, or several of those in order, separated by commas
    #[cfg_attr(feature = "cli", arg(long, value_name = "LIST"))]
    because: Option<Because>,
    /// The house that the reason works from, such as r4, c5 or b5
    #[cfg_attr(feature = "cli", arg(long))]
    house: Option<House>,
    /// The cells of the reason's pattern, separated by commas. A forcing chain or net needs them
    #[cfg_attr(feature = "cli", arg(long, value_name = "LIST"))]
    cells: Option<Spelled<String>>,
    /// An argument in Eureka notation, to be checked link by link: a chain, a loop or a kraken
    #[cfg_attr(feature = "cli", arg(long, value_name = "EUREKA", allow_hyphen_values = true))]
    chain: Option<String>,
    /// In text, draw the board at each step, with the pattern marked
    #[cfg_attr(feature = "cli", arg(long))]
    grids: bool,
}

impl Command for CheckCommand {
    const NAME: &str = "check";
    const EXAMPLES: &[&str] = &[
        "newspaper.txt --entries my-answers.txt",
        "game.sdk --move r4c5=7",
        "game.sdk --move r4c5=7 --because hidden-single --house b5",
        "game.sdk --move r8c2=8 --because claiming,naked-single",
        "game.sdk --chain '(1=2)r1c1 - r1c5 = (2-1)r5c5 = r5c8 => r1c8<>1'",
    ];

    #[cfg(feature = "schema")]
    fn describe(description: &mut crate::api::Description) {
        description.reply_about::<tutor::AdviceBody<tutor::Findings>>("check");
        description.reply_about::<tutor::AdviceBody<tutor::Ruling>>("check-move");
        description.reply_about::<tutor::AdviceBody<tutor::ChainFindings>>("check-chain");
    }
}

fn cells(list: &str) -> Result<CellSet, Error> {
    let names = list.split([',', '，', '、', ' ']).filter(|name| !name.is_empty());
    names.map(str::parse::<Cell>).collect::<Result<_, ParseError>>().map_err(|error| {
        let message = message!("request.bad-option", name = "cells", detail = error.to_string());
        Error::bad_request(message)
    })
}

impl Job for CheckCommand {
    fn validate(&self) -> Result<(), Error> {
        let has_reason = self.because.is_some() || self.house.is_some() || self.cells.is_some();
        if has_reason && self.judged.is_none() {
            return Err(Error::bad_request(message!("request.no-move")));
        }
        self.cells.iter().try_for_each(|list| cells(list.as_typed()).map(drop))
    }

    fn answer(
        &self,
        position: &Position,
        settings: &Settings,
        out: &mut String,
    ) -> Result<Outcome, Error> {
        let (notes, grids, detail) = (settings.notes, self.grids, settings.detail());
        let parse = |text| Argument::parse(text, settings.voice.notation, position.rules());
        let chain = self.chain.as_deref().map(parse).transpose()?;
        if let Some(judged) = &self.judged {
            let named = self.cells.as_ref().map(|list| list.read(settings));
            let options = JudgeOptions {
                ladder: settings.ladder.clone(),
                notes,
                because: self.because.clone(),
                house: self.house,
                cells: cells(&named.unwrap_or_default())?,
                chain,
                limits: settings.limits.clone(),
            };
            let judgement = tutor::judge(position, judged.read(settings), &options)?;
            judged.say_how_read(settings, out);
            return Ok(write(judgement.advice(), || judgement.body(detail), grids, settings, out));
        }
        let options = CheckOptions { notes, limits: settings.limits.clone() };
        if let Some(chain) = chain {
            let report = tutor::check_chain(position, &chain, &options)?;
            return Ok(write(report.advice(), || report.body(detail), grids, settings, out));
        }
        let report = tutor::check(position, &options)?;
        let outcome = write(report.advice(), || report.body(detail), grids, settings, out);
        Ok(if report.is_sound() { outcome } else { Outcome::Done })
    }
}

/// Show just the steps that settle one cell
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::Args))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
pub(super) struct WhyCommand {
    /// The cell to settle, such as r4c5. It is needed unless each line's options give one
    #[cfg_attr(feature = "cli", arg(long))]
    cell: Option<Spelled<Cell>>,
    /// In text, draw the board at each step, with the pattern marked
    #[cfg_attr(feature = "cli", arg(long))]
    grids: bool,
}

impl WhyCommand {
    fn cell(&self) -> Result<&Spelled<Cell>, Error> {
        self.cell.as_ref().ok_or_else(|| Error::bad_request(message!("request.no-cell")))
    }
}

impl Command for WhyCommand {
    const NAME: &str = "why";
    const EXAMPLES: &[&str] = &["puzzle.txt --cell r4c5"];

    #[cfg(feature = "schema")]
    fn describe(description: &mut crate::api::Description) {
        description.reply_about::<tutor::AdviceBody<tutor::Answer>>("why");
        description.example(serde_json::json!({"cell": "r1c6"}));
    }
}

impl Job for WhyCommand {
    fn validate(&self) -> Result<(), Error> {
        self.cell().map(drop)
    }

    fn answer(
        &self,
        position: &Position,
        settings: &Settings,
        out: &mut String,
    ) -> Result<Outcome, Error> {
        let cell = self.cell()?;
        let options = WhyOptions {
            ladder: settings.ladder.clone(),
            notes: settings.notes,
            limits: settings.limits.clone(),
        };
        let why = tutor::why(position, cell.read(settings), &options)?;
        cell.say_how_read(settings, out);
        Ok(write(why.advice(), || why.body(settings.detail()), self.grids, settings, out))
    }
}

fn write<T: Serialize>(
    advice: &Advice,
    body: impl FnOnce() -> T,
    grids: bool,
    settings: &Settings,
    out: &mut String,
) -> Outcome {
    match settings.format {
        Format::Json => settings.write_json(body(), out),
        _ => {
            let mut page = Page { grids, ..settings.page(out) };
            advice.write(&mut page);
            proviso(settings.pictured.as_ref()).iter().for_each(|line| page.line(line));
        }
    }
    Outcome::done_if(advice.warning().is_none())
}
