//! What the tutor's replies have in common: a position, some sentences, and perhaps steps.

use serde::Serialize;

use crate::engine::{Puzzle, Status, Trace};
use crate::error::Error;
use crate::grid::{Candidate, Position};
use crate::render::{AnnotatedStep, Page, to_json};
use crate::step::Message;
use crate::techniques::Technique;
use crate::wording::Voice;

#[derive(Clone, Debug)]
pub(crate) struct Reply {
    /// The position that JSON echoes. The steps replay from it.
    pub(super) position: Position,
    pub(super) sentences: Vec<Message>,
    pub(super) trace: Option<Trace>,
    /// The technique to learn next, when the ladder stalls.
    pub(super) learn: Option<Technique>,
    /// Says that the position has several solutions.
    pub(super) warning: Option<Error>,
    /// What to type next. It is for the terminal, so JSON leaves it out.
    pub(super) tip: Option<Message>,
}

#[derive(Serialize)]
struct Body<T> {
    #[serde(flatten)]
    particulars: T,
    text: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    learn: Option<Technique>,
    #[serde(skip_serializing_if = "Option::is_none")]
    warning: Option<String>,
    #[serde(flatten)]
    steps: Option<Steps>,
}

#[derive(Serialize)]
struct Steps {
    status: Status,
    steps: Vec<AnnotatedStep>,
}

impl Reply {
    pub(super) fn new(position: Position, puzzle: &Puzzle) -> Self {
        let warning = puzzle.only_solution().err();
        Self { position, sentences: Vec::new(), trace: None, learn: None, warning, tip: None }
    }

    pub(super) fn say(&mut self, sentence: Message) {
        self.sentences.push(sentence);
    }

    /// Tells the pupil if the entry that was taken back, to reason about its cell, fits no solution.
    pub(super) fn note_taken_back(&mut self, entry: Option<Candidate>, puzzle: &Puzzle) {
        if let Some(wrong) = entry.filter(|&entry| !puzzle.known.possible.contains(entry)) {
            self.say(
                Message::new("tutor.mistake.entry")
                    .with("digit", wrong.digit)
                    .with("cell", wrong.cell),
            );
        }
    }

    pub(crate) fn has_one_solution(&self) -> bool {
        self.warning.is_none()
    }

    /// The sentences, without the steps.
    pub(super) fn text(&self, voice: Voice) -> String {
        voice.say(&Message::sentences(self.sentences.clone()))
    }

    pub(super) fn steps(&self, voice: Voice) -> Vec<AnnotatedStep> {
        self.trace.as_ref().map_or_else(Vec::new, |trace| trace.annotated(voice))
    }

    pub(super) fn to_json(
        &self,
        particulars: impl Serialize,
        text: String,
        voice: Voice,
    ) -> String {
        let warning = self.warning.as_ref().map(|warning| warning.message(voice));
        let steps = (self.trace.as_ref())
            .map(|trace| Steps { status: Status::Partial, steps: trace.annotated(voice) });
        to_json(Some(&self.position), Body { particulars, text, learn: self.learn, warning, steps })
    }

    pub(super) fn to_text(&self, voice: Voice) -> String {
        let mut text = String::new();
        self.write(&mut Page { out: &mut text, voice, colour: false, grids: false });
        text
    }

    pub(crate) fn write(&self, page: &mut Page) {
        if let Some(warning) = &self.warning {
            page.out.extend([&warning.message(page.voice), "\n"]);
        }
        if !self.sentences.is_empty() {
            page.out.extend([&self.text(page.voice), "\n"]);
        }
        if let Some(trace) = self.trace.as_ref().filter(|trace| !trace.steps.is_empty()) {
            if page.grids {
                page.line(&Message::new("trace.marks"));
            }
            page.steps(trace);
        }
        let lesson = self.learn.map(|next| Message::new("tutor.tip.learn").with("id", next.id()));
        self.tip.iter().chain(&lesson).for_each(|tip| page.line(tip));
    }
}
