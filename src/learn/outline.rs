//! The structure of each lesson's Markdown, as `build.rs` has parsed it.

use crate::wording::Language;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Element {
    Title,
    Heading,
    Paragraph,
    Bullets,
    Numbers,
    Item,
    Diagram,
    Strong,
    Code,
    Link,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Event<'a> {
    Open(Element),
    /// Opens a link to the lesson with this id.
    LinkTo(&'a str),
    Close(Element),
    Text(&'a str),
}

/// An event whose words stay in the Markdown: how many bytes they lie beyond the last text, and
/// how many they take.
enum Token {
    Open(Element),
    LinkTo(u16, u16),
    Close(Element),
    Text(u16, u16),
}

/// By the lesson's file name, without `.md`.
static OUTLINES: &[(&str, &[Token])] = {
    use Element::*;
    use Token::*;
    include!(concat!(env!("OUT_DIR"), "/outlines.rs"))
};

/// The events of a lesson, which has this id, language and Markdown.
pub(super) fn events(
    id: &str,
    language: Language,
    mut markdown: &'static str,
) -> Vec<Event<'static>> {
    let name = format!("{id}.{language}");
    let outline = OUTLINES.iter().find(|(known, _)| *known == name);
    let (_, tokens) = outline.expect("every lesson's file is outlined");
    let event = |token: &Token| match *token {
        Token::Open(element) => Event::Open(element),
        Token::Close(element) => Event::Close(element),
        Token::LinkTo(beyond, length) => Event::LinkTo(&markdown[beyond.into()..][..length.into()]),
        Token::Text(beyond, length) => {
            let (text, rest) = markdown[beyond.into()..].split_at(length.into());
            markdown = rest;
            Event::Text(text)
        }
    };
    tokens.iter().map(event).collect()
}
