//! Lessons laid out for a terminal.

use anstyle::Style;
use unicode_width::UnicodeWidthStr;

use super::outline::{Element, Event};
use crate::render::Page;

pub(super) fn write_plain(events: &[Event], page: &mut Page) {
    let bold = if page.colour { Style::new().bold() } else { Style::new() };
    let out = &mut *page.out;
    let (mut next_number, mut start) = (None, 0);
    for &event in events {
        match event {
            Event::Open(Element::Title | Element::Heading) => {
                out.push_str(&bold.to_string());
                start = out.len();
            }
            Event::Close(Element::Title | Element::Heading) => {
                let underline = "-".repeat(out[start..].width());
                out.push_str(&format!("{bold:#}\n{underline}\n"));
            }
            Event::Open(Element::Strong) => out.push_str(&bold.to_string()),
            Event::Close(Element::Strong) => out.push_str(&format!("{bold:#}")),
            Event::Open(Element::Bullets) => next_number = None,
            Event::Open(Element::Numbers) => next_number = Some(1),
            Event::Open(Element::Item) => {
                out.push_str(&next_number.map_or("- ".to_owned(), |number| format!("{number}. ")));
                next_number = next_number.map(|number| number + 1);
            }
            Event::Open(Element::Diagram) => start = out.len(),
            Event::Close(Element::Diagram) => {
                let diagram = out.split_off(start);
                out.extend(diagram.lines().flat_map(|line| ["    ", line, "\n"]));
                out.push('\n');
            }
            Event::Text(text) => out.push_str(text),
            Event::Close(Element::Paragraph) => out.push_str("\n\n"),
            Event::Close(Element::Item | Element::Bullets | Element::Numbers) => out.push('\n'),
            _ => {}
        }
    }
}
