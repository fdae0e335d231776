//! Every technique from the easiest up.

use serde::Serialize;

use super::lesson::body;
use crate::render::Page;
use crate::step::Message;
use crate::techniques::{Level, Technique, Tier};
use crate::wording::Voice;

#[derive(Serialize)]
pub(crate) struct Entry {
    pub id: Technique,
    pub name: &'static str,
    pub level: Level,
    pub level_name: String,
    /// The smallest of `basic`, `default` and `all` that has it.
    set: Option<&'static str>,
    assumes_uniqueness: bool,
    pub summary: &'static str,
}

impl Entry {
    pub(crate) fn all(voice: Voice) -> Vec<Self> {
        Technique::ALL.iter().map(|&technique| Self::new(technique, voice)).collect()
    }

    pub(crate) fn new(technique: Technique, voice: Voice) -> Self {
        let text = body(technique, voice.language);
        let first_sentence = [". ", ".\n", "。"]
            .iter()
            .filter_map(|stop| Some(text.find(stop)? + stop.trim_end().len()))
            .min();
        Self {
            id: technique,
            name: voice.name(technique),
            level: technique.level(),
            level_name: voice.say(&technique.level().name()),
            set: match technique.tier() {
                Tier::Basic => Some("basic"),
                Tier::Default => Some("default"),
                Tier::All => Some("all"),
                Tier::None => None,
            },
            assumes_uniqueness: technique.assumes_uniqueness(),
            summary: &text[..first_sentence.unwrap_or(text.len())],
        }
    }
}

/// As plain text, or as Markdown.
pub(crate) fn write_syllabus(page: &mut Page, is_markdown: bool) {
    for entries in Entry::all(page.voice).chunk_by(|one, next| one.level == next.level) {
        page.out.push_str(if is_markdown { "## " } else { "" });
        page.heading(&entries[0].level.name());
        page.out.push_str(if is_markdown { "\n" } else { "" });
        for entry in entries {
            let key =
                if entry.id.tier() == Tier::All { "learn.entry-optional" } else { "learn.entry" };
            page.out.push_str("- ");
            page.line(
                &Message::new(key)
                    .with("id", entry.id.id())
                    .with("name", entry.id.name())
                    .with("summary", entry.summary),
            );
        }
        page.blank_line();
    }
    page.line(&Message::new("learn.list-footer"));
}
