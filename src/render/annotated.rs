//! A step with everything that a tutor program needs to show it.

use serde::Serialize;

use crate::engine::{History, Step, Trace};
use crate::grid::{Board, Candidate, CandidateSet};
use crate::step::{Fact, Highlights, Inference, InferenceKind, Message, Role};
use crate::techniques::Technique;
use crate::wording::Voice;

use super::text::{citation, write_account};

/// A step put into words. It serialises to the `step` object of the JSON replies.
#[derive(Clone, Debug, Serialize)]
pub struct AnnotatedStep {
    number: usize,
    technique: Technique,
    name: &'static str,
    text: String,
    #[serde(skip_serializing_if = "CandidateSet::is_empty")]
    place: CandidateSet,
    #[serde(skip_serializing_if = "CandidateSet::is_empty")]
    eliminate: CandidateSet,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    proof: Vec<Fact>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    depends_on: Vec<usize>,
    pub(crate) highlights: Highlights,
    message: Message,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(super) reasoning: Vec<Line>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) eureka: Option<String>,
}

/// An [`Inference`] with its number and its sentence.
#[derive(Clone, Debug, Serialize)]
pub(super) struct Line {
    line: usize,
    kind: InferenceKind,
    pub(super) text: String,
    #[serde(skip_serializing_if = "CandidateSet::is_empty")]
    on: CandidateSet,
    #[serde(skip_serializing_if = "CandidateSet::is_empty")]
    off: CandidateSet,
    #[serde(skip_serializing_if = "Option::is_none")]
    fact: Option<Fact>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    from: Vec<usize>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(super) lemma: Vec<Line>,
}

impl AnnotatedStep {
    /// The place in its list, counted from 1.
    pub fn number(&self) -> usize {
        self.number
    }

    /// The technique.
    pub fn technique(&self) -> Technique {
        self.technique
    }

    /// The technique's display name.
    pub fn name(&self) -> &str {
        self.name
    }

    /// The whole explanation. Each inference of a chain or net has a line of its own.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The digits that the step places.
    pub fn placed(&self) -> impl Iterator<Item = Candidate> + '_ {
        self.place.iter()
    }

    /// The candidates that it eliminates, not counting the rivals of what it places.
    pub fn eliminated(&self) -> impl Iterator<Item = Candidate> + '_ {
        self.eliminate.iter()
    }

    /// The numbers of the earlier steps that made it possible.
    pub fn depends_on(&self) -> &[usize] {
        &self.depends_on
    }

    /// A step that follows no other.
    pub(crate) fn alone(step: &Step, board: &Board, voice: Voice) -> Self {
        Self::new(step, &History::new(board), voice)
    }

    /// Steps that are alternatives to each other on one board.
    pub(crate) fn alternatives(board: &Board, steps: &[Step], voice: Voice) -> Vec<Self> {
        let history = History::new(board);
        (1..)
            .zip(steps)
            .map(|(number, step)| Self { number, ..Self::new(step, &history, voice) })
            .collect()
    }

    fn new(step: &Step, history: &History, voice: Voice) -> Self {
        let (pattern, scene) = (&*step.deduction.pattern, step.deduction.on(history.board()));
        let (message, reasoning, eureka) =
            (pattern.message(scene), pattern.reasoning(scene), pattern.eureka(scene));
        let mut text = String::with_capacity(256);
        write_account(&message, citation(step, history), &reasoning, "", voice, &mut text);
        let highlights = scene.highlights(pattern);
        Self {
            number: history.next_number(),
            technique: step.technique,
            name: voice.name(step.technique),
            text,
            place: step.deduction.place,
            eliminate: step.deduction.eliminate,
            proof: step.proof(),
            depends_on: history.dependencies(step, highlights.cells_in_role(Role::Blocker)),
            highlights,
            message,
            reasoning: lines(reasoning, &mut 0, voice),
            eureka: eureka.map(|notation| voice.say(&notation)),
        }
    }
}

fn lines(inferences: Vec<Inference>, numbered: &mut usize, voice: Voice) -> Vec<Line> {
    let line = |Inference { kind, on, off, constraint, from, message, lemma }| {
        *numbered += 1;
        let (line, text, fact) =
            (*numbered, voice.say(&message), Option::map(constraint, Fact::from));
        Line { line, kind, text, on, off, fact, from, lemma: lines(lemma, numbered, voice) }
    };
    inferences.into_iter().map(line).collect()
}

impl Trace {
    pub(crate) fn annotated(&self, voice: Voice) -> Vec<AnnotatedStep> {
        let mut history = History::new(&self.start);
        let annotate = |step| {
            let annotated = AnnotatedStep::new(step, &history, voice);
            history.apply(step);
            annotated
        };
        self.steps.iter().map(annotate).collect()
    }
}
