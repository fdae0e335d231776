//! Lessons as HTML.

use super::outline::{Element, Event};
use crate::render::picture::{THEME, escape};
use crate::wording::Language;

/// Where a link to another lesson leads.
#[derive(Clone, Copy)]
pub(super) enum Links {
    /// To `#learn/ID`.
    Followed,
    /// Nowhere, in a page that stands alone.
    Plain,
}

pub(super) fn fragment(events: &[Event], links: Links) -> String {
    let mut html = String::new();
    for &event in events {
        match (event, links) {
            (Event::Open(element), _) => html += tags(element).0,
            (Event::LinkTo(id), Links::Followed) => html += &format!(r##"<a href="#learn/{id}">"##),
            (Event::LinkTo(id), Links::Plain) => html += &format!(r#"<a data-lesson="{id}">"#),
            (Event::Close(element), _) => html += tags(element).1,
            (Event::Text(text), _) => html += &escape(text),
        }
    }
    html
}

fn tags(element: Element) -> (&'static str, &'static str) {
    match element {
        Element::Title => ("<h1>", "</h1>\n"),
        Element::Heading => ("<h2>", "</h2>\n"),
        Element::Paragraph => ("<p>", "</p>\n"),
        Element::Bullets => ("<ul>\n", "</ul>\n"),
        Element::Numbers => ("<ol>\n", "</ol>\n"),
        Element::Item => ("<li>", "</li>\n"),
        Element::Diagram => (r#"<pre><code class="language-text">"#, "</code></pre>\n"),
        Element::Strong => ("<strong>", "</strong>"),
        Element::Code => ("<code>", "</code>"),
        Element::Link => ("<a>", "</a>"),
    }
}

pub(super) fn page(title: &str, lesson: &str, language: Language) -> String {
    let title = escape(title);
    format!(
        include_str!("lesson.html"),
        language = language,
        title = title,
        theme = THEME,
        lesson = lesson
    )
}
