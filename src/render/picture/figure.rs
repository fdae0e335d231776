//! One step as pieces of HTML, for any page that shows steps.

use super::{Picture, escape};
use crate::engine::Step;
use crate::grid::Board;
use crate::render::annotated::Line;
use crate::render::{AnnotatedStep, needs_candidates};
use crate::wording::Voice;

pub(crate) struct Figure {
    pub svg: String,
    /// What the marks in the picture mean.
    pub legend: String,
    /// The sentence, then a chain's or net's lines.
    pub words: String,
}

impl Figure {
    /// A step on its own, citing no earlier one.
    pub(crate) fn alone(step: &Step, board: &Board, voice: Voice) -> Self {
        let annotated = AnnotatedStep::alone(step, board, voice);
        Self::new(step, &annotated, board, annotated.name(), voice)
    }

    pub(super) fn new(
        step: &Step,
        annotated: &AnnotatedStep,
        board: &Board,
        description: &str,
        voice: Voice,
    ) -> Self {
        let with_candidates = needs_candidates(step.technique, board);
        let picture =
            Picture { board, highlights: &annotated.highlights, with_candidates, description };
        // The rest of the text is the reasoning, which gets a list.
        let gist = annotated.text().lines().next().unwrap_or_default();
        let mut words = format!("<p>{}</p>{}", escape(gist), list(&annotated.reasoning));
        if let Some(eureka) = &annotated.eureka {
            words += &format!(r#"<p class="eureka">{}</p>"#, escape(eureka));
        }
        Self {
            svg: picture.to_svg(voice),
            legend: picture.legend(Some(step.technique), voice),
            words,
        }
    }
}

/// The lines of a chain or net, with each lemma folded.
fn list(lines: &[Line]) -> String {
    let item = |line: &Line| match (escape(&line.text), list(&line.lemma)) {
        (text, lemma) if lemma.is_empty() => format!("<li>{text}</li>"),
        (text, lemma) => format!("<li><details><summary>{text}</summary>{lemma}</details></li>"),
    };
    let items: String = lines.iter().map(item).collect();
    if items.is_empty() { items } else { format!(r#"<ol class="lines">{items}</ol>"#) }
}
