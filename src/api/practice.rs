use serde::Deserialize;

use super::{Format, Settings};
use crate::error::{Error, ErrorCode};
use crate::practice::{Drill, Exercise, Symmetry, worksheet};
use crate::step::Message;
use crate::techniques::{Level, Technique};

/// Text and worksheets put the answers last, so they hold every exercise in memory.
const MOST_ON_A_SHEET: usize = 1000;

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::Args))]
#[serde(default)]
pub(crate) struct Practice {
    /// Positions in which this technique is the next step
    #[cfg_attr(feature = "cli", arg(long, value_name = "ID"))]
    pub technique: Option<Technique>,
    /// Fresh puzzles of this level
    #[cfg_attr(feature = "cli", arg(long, value_name = "NAME", ignore_case = true))]
    pub level: Option<Level>,
    /// How many
    #[cfg_attr(feature = "cli", arg(long, value_name = "N", default_value_t = 1))]
    pub count: usize,
    /// The same seed gives the same exercises [default: a new one each time]
    #[cfg_attr(feature = "cli", arg(long, value_name = "N"))]
    pub seed: Option<u64>,
    /// How the givens of fresh puzzles are arranged
    #[cfg_attr(feature = "cli", arg(long, default_value_t, default_missing_value = "rotational", num_args = 0..=1))]
    pub symmetry: Symmetry,
    /// Give the whole puzzle, not just the position that needs the technique
    #[cfg_attr(feature = "cli", arg(long))]
    #[serde(alias = "from-start")]
    pub from_start: bool,
}

impl Default for Practice {
    fn default() -> Self {
        Self {
            technique: None,
            level: None,
            count: 1,
            seed: None,
            symmetry: Symmetry::None,
            from_start: false,
        }
    }
}

impl Practice {
    pub(crate) const FORMATS: &[Format] = &[Format::Text, Format::Json, Format::Html, Format::Line];

    /// Whether the exercises can be written one by one as they are made.
    pub(crate) fn streams(format: Format) -> bool {
        matches!(format, Format::Json | Format::Line)
    }

    pub(crate) fn drill(&self, format: Format) -> Result<Drill, Error> {
        let refuse = |message| Err(Error::new(ErrorCode::BadRequest, message));
        let drill = match (self.technique, self.level) {
            _ if self.count == 0 => return refuse(Message::new("practice.none-asked")),
            _ if self.count > MOST_ON_A_SHEET && !Self::streams(format) => {
                return refuse(Message::new("practice.too-many").with("most", MOST_ON_A_SHEET));
            }
            (Some(technique), None) => Drill::on(technique),
            (None, Some(level)) => Drill::at(level),
            _ => return refuse(Message::new("practice.technique-or-level")),
        };
        let drill = drill.seeded(self.seed.unwrap_or_default()).symmetric(self.symmetry);
        Ok(if self.from_start { drill.whole_puzzles() } else { drill })
    }

    pub(crate) fn write(&self, exercises: &[Exercise], settings: &Settings, out: &mut String) {
        let seed =
            Message::new("practice.seed").with("seed", self.seed.unwrap_or_default().to_string());
        match settings.format {
            Format::Json => {
                out.extend(exercises.iter().map(|exercise| exercise.to_json(settings.voice) + "\n"))
            }
            Format::Line => out.extend(
                exercises.iter().map(|exercise| format!("{}\n", exercise.position().givens())),
            ),
            Format::Html => {
                out.push_str(&worksheet(exercises, &self.title(), &seed, settings.voice))
            }
            _ => {
                let mut page = settings.page(out);
                for (number, exercise) in (1..).zip(exercises) {
                    exercise.write_task(number, &mut page);
                    page.blank_line();
                }
                page.heading(&Message::new("practice.answers"));
                (1..)
                    .zip(exercises)
                    .for_each(|(number, exercise)| exercise.write_answer(number, &mut page));
                page.blank_line();
                page.line(&seed);
            }
        }
    }

    fn title(&self) -> Message {
        let topic = self.technique.map(Technique::name).or(self.level.map(Level::name));
        Message::new("practice.sheet.title").with("topic", Vec::from_iter(topic))
    }
}
