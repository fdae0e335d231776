use std::fmt::Write;

use serde::{Deserialize, Serialize};

use super::{Format, Job, Outcome, Settings, write_refusal};
use crate::error::Error;
use crate::grid::Position;
use crate::rate::{Rating, rate};
use crate::render::write_json;
use crate::step::Message;
use crate::techniques::{Level, Technique};

#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::Args))]
#[serde(default)]
pub(crate) struct Rate {}

#[derive(Serialize)]
struct Body {
    level: Level,
    level_name: String,
    hardest: Option<Technique>,
    hardest_name: Option<&'static str>,
    se: f64,
    effort: u32,
}

impl Job for Rate {
    const FORMATS: &'static [Format] = &[Format::Text, Format::Json, Format::Csv];

    fn answer(
        &self,
        position: &Position,
        settings: &Settings,
        out: &mut String,
    ) -> Result<Outcome, Error> {
        let rating = rate(position, &settings.ladder)?;
        let Rating { hardest, level, se, effort } = rating;
        match settings.format {
            Format::Json => {
                let level_name = settings.voice.say(&level.name());
                let hardest_name = hardest.map(|technique| settings.voice.name(technique));
                let body = Body { level, level_name, hardest, hardest_name, se, effort };
                write_json(Some(position), body, out);
            }
            Format::Csv => {
                let hardest = hardest.map_or("", Technique::id);
                let _ = writeln!(out, "{},{level},{hardest},{se:.1},{effort},", position.grid());
            }
            _ => {
                let _ = write!(out, "{}  ", position.grid());
                settings.page(out).line(&summary(&rating));
            }
        }
        Ok(Outcome::Done)
    }

    fn begin(&self, settings: &Settings, out: &mut String) {
        if settings.format == Format::Csv {
            out.push_str("puzzle,level,hardest,se,effort,error\n");
        }
    }

    fn refuse(&self, error: &Error, settings: &Settings, out: &mut String) {
        if settings.format == Format::Csv {
            let message = error.located_message(settings.voice).replace('"', "\"\"");
            let _ = writeln!(out, ",,,,,\"{message}\"");
        } else {
            write_refusal(error, settings, out);
        }
    }

    fn is_multiline(&self, _: Format) -> bool {
        false
    }
}

fn summary(rating: &Rating) -> Message {
    let Some(hardest) = rating.hardest else { return Message::new("rate.solved") };
    Message::new("rate.summary")
        .with("level", rating.level.name())
        .with("hardest", hardest.name())
        .with("se", format!("{:.1}", rating.se))
        .with("minutes", ((rating.effort as usize + 30) / 60).max(1))
}
