use serde::{Deserialize, Serialize};
use whydoku_core::error::Error;
use whydoku_core::step::message;
use whydoku_techniques::{Level, Technique};

use crate::api::{Command, Format, Outcome, Query, Settings};
use crate::course::{self, Date, Event, Progress, Report};
use crate::render::write_grid;

/// Say what a pupil should learn or practise next
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::Args))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
pub(super) struct CourseCommand {
    /// The pupil's date, such as 2026-03-02. It is needed with progress or events
    #[cfg_attr(feature = "cli", arg(long, value_name = "DATE"))]
    today: Option<Date>,
    /// The `progress` of the last JSON reply [default: a newcomer's]
    #[cfg_attr(feature = "cli", arg(long, value_name = "JSON", value_parser = parse_progress))]
    progress: Option<Progress>,
    /// What has happened since, in order. On the command line: x-wing=solved,pointing=hinted
    #[cfg_attr(
        feature = "cli",
        arg(long, value_name = "LIST", value_delimiter = ',', value_parser = parse_record)
    )]
    events: Vec<Record>,
    /// The same pupil's `progress` from another device, to be joined to theirs
    #[cfg_attr(feature = "cli", arg(long, value_name = "JSON", value_parser = parse_progress))]
    merge: Option<Progress>,
    /// Instead of a plan, make the whole puzzle that ends this technique's unit
    #[cfg_attr(feature = "cli", arg(long, value_name = "ID"))]
    puzzle: Option<Technique>,
    /// The same seed gives the same puzzle [default: a new one each time]
    #[cfg_attr(feature = "cli", arg(long, value_name = "N"))]
    seed: Option<u64>,
}

/// An event, with what it was about.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
struct Record {
    technique: Technique,
    event: Event,
    /// When it happened [default: today]
    date: Option<Date>,
}

#[cfg(feature = "cli")]
fn parse_progress(json: &str) -> serde_json::Result<Progress> {
    serde_json::from_str(json)
}

#[cfg(feature = "cli")]
fn parse_record(text: &str) -> Result<Record, whydoku_core::grid::ParseError> {
    let malformed = || whydoku_core::grid::ParseError::new(text, "an event such as x-wing=solved");
    let (technique, event) = text.split_once('=').ok_or_else(malformed)?;
    Ok(Record { technique: technique.parse()?, event: event.parse()?, date: None })
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct UnitPuzzle {
    /// The hardest technique that it needs.
    technique: Technique,
    level: Level,
}

impl Command for CourseCommand {
    const NAME: &str = "course";
    const EXAMPLES: &[&str] =
        &["", "--today 2026-03-02 --events hidden-single=passed", "--puzzle pointing --seed 7"];

    #[cfg(feature = "schema")]
    fn describe(description: &mut crate::api::Description) {
        description.reply::<course::PlanBody>("course");
        description.reply_about::<UnitPuzzle>("course-puzzle");
        let events = serde_json::json!([{"technique": "hidden-single", "event": "passed"}]);
        description.example(serde_json::json!({"today": "2026-03-02", "events": events}));
    }
}

impl Query for CourseCommand {
    fn answer(&self, settings: &Settings, out: &mut String) -> Result<Outcome, Error> {
        match (self.puzzle, settings.format) {
            (Some(technique), _) => self.write_puzzle(technique, settings, out)?,
            (None, Format::Json) => {
                settings.write_json(self.report()?.body(settings.detail()), out)
            }
            (None, _) => self.report()?.write(&mut settings.page(out)),
        }
        Ok(Outcome::Done)
    }
}

impl CourseCommand {
    fn is_about_a_pupil(&self) -> bool {
        self.progress.is_some() || self.merge.is_some() || !self.events.is_empty()
    }

    fn report(&self) -> Result<Report, Error> {
        if self.today.is_none() && self.is_about_a_pupil() {
            return Err(Error::bad_request(message!("course.no-date")));
        }
        // A newcomer's plan is the same on every day.
        let today = self.today.unwrap_or(Date::FIRST);
        let mut progress = self.progress.clone().unwrap_or_default();
        for &Record { technique, event, date } in &self.events {
            progress.record(technique, event, date.unwrap_or(today));
        }
        if let Some(other) = &self.merge {
            progress.merge(other, today);
        }
        Ok(Report::new(progress, today))
    }

    fn write_puzzle(
        &self,
        technique: Technique,
        settings: &Settings,
        out: &mut String,
    ) -> Result<(), Error> {
        if self.is_about_a_pupil() {
            return Err(Error::bad_request(message!("course.puzzle-alone")));
        }
        let position = course::puzzle_within(
            technique,
            self.seed.unwrap_or(settings.environment.seed),
            &settings.limits,
        )?;
        match settings.format {
            Format::Json => {
                let body = UnitPuzzle { technique, level: technique.level() };
                settings.write_about(&position, body, out)
            }
            _ => write_grid(position.givens(), position.rules(), settings.voice, out),
        }
        Ok(())
    }
}
