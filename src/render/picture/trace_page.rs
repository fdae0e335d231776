//! One self-contained page that steps through an explanation.

use super::{Picture, escape};
use crate::engine::{Ending, Explanation, Step};
use crate::grid::{Board, Cell, CellSet};
use crate::render::annotated::Line;
use crate::render::{AnnotatedStep, needs_candidates};
use crate::step::{Highlights, Message, Role};
use crate::wording::Voice;

/// Colours for both themes, and the look of pictures and steps, for any page that shows them.
pub(crate) const THEME: &str = include_str!("page/theme.css");
/// The module that lights up cells as their names are pointed at.
pub(crate) const NAMES: &str = include_str!("page/names.js");

/// Without scripts, and in print, the page shows every step in turn.
pub(crate) fn trace_page(explanation: &Explanation, voice: Voice) -> String {
    let mut slides = vec![opening(&explanation.trace.start, voice)];
    let mut board = explanation.trace.start.clone();
    for (step, annotated) in explanation.trace.steps.iter().zip(explanation.steps(voice)) {
        slides.push(step_slide(step, &annotated, &board, voice));
        step.apply(&mut board);
    }
    slides.push(closing(explanation, &board, voice));

    let say = |key| escape(&voice.say(&Message::new(key)));
    // The two modules become one, so the import between them goes.
    let viewer = include_str!("page/viewer.js").lines().filter(|line| !line.starts_with("import "));
    format!(
        include_str!("page/trace.html"),
        language = voice.language,
        notation = voice.notation,
        title = say("picture.page.title"),
        previous = say("picture.page.previous"),
        next = say("picture.page.next"),
        step = say("picture.page.step"),
        style = [THEME, include_str!("page/viewer.css")].concat(),
        slides = slides.concat(),
        script = [NAMES].into_iter().chain(viewer).collect::<Vec<_>>().join("\n"),
    )
}

fn opening(board: &Board, voice: Voice) -> String {
    let text = [voice.notation.legend(), "picture.page.guide"].map(Message::new);
    let text = Message::new("trace.closing").with("sentences", text.to_vec());
    plain_slide(board, CellSet::EMPTY, "picture.page.start", &text, voice)
}

fn closing(explanation: &Explanation, board: &Board, voice: Voice) -> String {
    let (title, undecided) = match &explanation.ending {
        Ending::Solved(_) => ("trace.solution", CellSet::EMPTY),
        Ending::Contradiction(_) => ("trace.reached", CellSet::EMPTY),
        Ending::Ambiguous([one, other]) => (
            "trace.reached",
            Cell::all().filter(|&cell| one.get(cell) != other.get(cell)).collect(),
        ),
    };
    plain_slide(board, undecided, title, &explanation.closing(), voice)
}

fn plain_slide(
    board: &Board,
    marked: CellSet,
    title: &'static str,
    text: &Message,
    voice: Voice,
) -> String {
    let (mut highlights, title) = (Highlights::default(), voice.say(&Message::new(title)));
    highlights.mark_cells(marked, Role::Pattern);
    let with_candidates = !board.eliminated().is_empty() || board.contradiction().is_some();
    let picture = Picture { board, highlights: &highlights, with_candidates, description: &title };
    slide(&picture.to_svg(voice), "", &title, &paragraph(&voice.say(text)))
}

fn step_slide(step: &Step, annotated: &AnnotatedStep, board: &Board, voice: Voice) -> String {
    let title = format!("{}. {}", annotated.number(), annotated.name());
    let picture = Picture {
        board,
        highlights: &annotated.highlights,
        with_candidates: needs_candidates(step, board),
        description: &title,
    };
    // The rest of the text is the reasoning, which gets a list.
    let gist = annotated.text().lines().next().unwrap_or_default();
    let mut words = paragraph(gist) + &list(&annotated.reasoning);
    if let Some(eureka) = &annotated.eureka {
        words += &format!(r#"<p class="eureka">{}</p>"#, escape(eureka));
    }
    slide(&picture.to_svg(voice), &picture.legend(Some(step.technique), voice), &title, &words)
}

fn slide(svg: &str, legend: &str, title: &str, words: &str) -> String {
    format!(
        r#"<section><figure><div class="frame">{svg}</div>{legend}</figure><div class="words"><h2>{}</h2>{words}</div></section>
"#,
        escape(title)
    )
}

fn paragraph(text: &str) -> String {
    format!("<p>{}</p>", escape(text))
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
