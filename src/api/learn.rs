use serde::{Deserialize, Serialize};

use super::{Format, Settings};
use crate::engine::Status;
use crate::error::{Error, ErrorCode};
use crate::learn::{Entry, Lesson, write_syllabus};
use crate::render::picture::Figure;
use crate::render::{AnnotatedStep, Page, write_json};
use crate::step::Message;
use crate::techniques::Technique;

#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::Args))]
#[serde(default)]
pub(crate) struct Learn {
    /// An id, or a name in any of the languages; nothing for the list
    pub technique: Option<Technique>,
}

#[derive(Serialize)]
struct Syllabus {
    techniques: Vec<Entry>,
}

/// The position and `steps` are the worked example.
#[derive(Serialize)]
struct LessonBody {
    technique: Technique,
    #[serde(flatten)]
    entry: Entry,
    aliases: Vec<&'static str>,
    markdown: String,
    html: String,
    status: Status,
    steps: [AnnotatedStep; 1],
}

impl Learn {
    pub(crate) const FORMATS: &[Format] =
        &[Format::Text, Format::Json, Format::Markdown, Format::Html, Format::Svg];

    pub(crate) fn answer(&self, settings: &Settings, out: &mut String) -> Result<(), Error> {
        match (self.technique, settings.format) {
            (Some(technique), _) => write_lesson(&Lesson::on(technique), settings, out),
            (None, Format::Json) => {
                write_json(None, Syllabus { techniques: Entry::all(settings.voice) }, out)
            }
            (None, Format::Text) => write_syllabus(&mut settings.page(out), false),
            (None, Format::Markdown) => {
                write_syllabus(&mut Page { colour: false, ..settings.page(out) }, true)
            }
            (None, format) => {
                let message = Message::new("learn.needs-technique").with("format", format.as_str());
                return Err(Error::new(ErrorCode::BadRequest, message));
            }
        }
        Ok(())
    }
}

fn write_lesson(lesson: &Lesson, settings: &Settings, out: &mut String) {
    let (technique, voice) = (lesson.technique, settings.voice);
    match settings.format {
        Format::Json => {
            let body = LessonBody {
                technique,
                entry: Entry::new(technique, voice),
                aliases: technique.aliases().collect(),
                markdown: lesson.to_markdown(voice),
                html: lesson.to_html(voice),
                status: Status::Partial,
                steps: [AnnotatedStep::alone(&lesson.step, &lesson.board, voice)],
            };
            write_json(Some(&lesson.position), body, out);
        }
        Format::Markdown => out.push_str(&lesson.to_markdown(voice)),
        Format::Html => out.push_str(&lesson.to_page(voice)),
        Format::Svg => out.extend([&Figure::alone(&lesson.step, &lesson.board, voice).svg, "\n"]),
        _ => lesson.write_text(&mut settings.page(out)),
    }
}
