//! The lessons on what lies beneath the techniques.

use serde::Serialize;
use whydoku_core::choice::choice;
use whydoku_core::wording::Voice;
use whydoku_techniques::{Translated, ideas, naming};

use super::markdown::{self, Links};
use super::plain::write_plain;
use crate::render::Page;

choice! {
    /// Something that steps take for granted, with a lesson of its own.
    pub enum Idea {
        /// The rules, and the names of cells.
        Rules = "rules",
        /// Candidates, and taking notes.
        Candidates = "candidates",
        /// What to do when stuck.
        Stuck = "stuck",
        /// Strong and weak links.
        Links = "links",
        /// Reading Eureka notation.
        Eureka = "eureka",
        /// Reading a net.
        Nets = "nets",
        /// Killer, jigsaw and other rules.
        Variants = "variants",
    }
}

/// An idea as the list of lessons has it.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct IdeaEntry {
    /// The idea.
    pub id: Idea,
    /// The lesson's title.
    pub name: &'static str,
    /// Its first sentence.
    pub summary: &'static str,
}

impl Idea {
    pub(super) fn lesson(self) -> Translated {
        match self {
            Self::Rules => ideas::RULES,
            Self::Candidates => ideas::CANDIDATES,
            Self::Stuck => ideas::STUCK,
            Self::Links => ideas::LINKS,
            Self::Eureka => ideas::EUREKA,
            Self::Variants => ideas::VARIANTS,
            Self::Nets => ideas::NETS,
        }
    }

    /// The lesson's title and summary.
    pub fn entry(self, voice: Voice) -> IdeaEntry {
        let lesson = self.to_markdown(voice);
        IdeaEntry { id: self, name: naming::title(lesson), summary: naming::first_sentence(lesson) }
    }

    /// The other terms that find the lesson, in every language.
    pub fn aliases(self) -> impl Iterator<Item = &'static str> {
        naming::aliases(self.lesson())
    }

    /// The lesson as Markdown. Its links work from its own folder in the repository.
    pub fn to_markdown(self, voice: Voice) -> &'static str {
        naming::split_keywords(self.lesson()[voice.language as usize]).0
    }

    /// What `whydoku learn` writes.
    pub fn to_text(self, voice: Voice) -> String {
        Page::plain(voice, |page| self.write_text(page))
    }

    pub(crate) fn write_text(self, page: &mut Page) {
        write_plain(self.to_markdown(page.voice), page);
        page.out.truncate(page.out.trim_end().len());
        page.blank_line();
    }

    /// A fragment of a page, whose links to other lessons are `#learn/ID`.
    pub fn to_html(self, voice: Voice) -> String {
        markdown::to_html(self.to_markdown(voice), Links::Followed)
    }

    /// A page that stands alone.
    pub fn to_page(self, voice: Voice) -> String {
        let html = markdown::to_html(self.to_markdown(voice), Links::Plain);
        markdown::page(self.entry(voice).name, &html, voice.language)
    }
}
