//! OpenSudoku's XML: a `data` attribute on each `game` element.

use super::found::{Finds, Found};
use super::marks::{self, Mark, digit};
use super::refusal::{self, LONGEST_DOCUMENT_MB};
use crate::error::Error;
use crate::grid::{DigitSet, Position};
use crate::step::Message;

/// The file so far.
pub(super) struct Xml {
    line: usize,
    text: String,
}

impl Xml {
    pub(super) fn opened_by(text: &str, line: usize) -> Option<Self> {
        (text.trim_start().starts_with('<') && text.contains("<opensudoku"))
            .then(|| Self { line, text: String::new() })
    }

    /// Whether the line completes the file.
    pub(super) fn push(&mut self, text: &str) -> Result<bool, Error> {
        self.text.extend([text, "\n"]);
        if self.text.len() > LONGEST_DOCUMENT_MB << 20 {
            return Err(refusal::long_document().at_line(self.line));
        }
        Ok(text.contains("</opensudoku"))
    }

    pub(super) fn read(self, finds: &mut Finds) {
        let (mut line, mut in_comment) = (self.line, false);
        // A `<` cannot occur in an attribute, so each piece starts with a tag.
        for piece in self.text.split('<') {
            in_comment |= piece.starts_with("!--");
            let attributes = piece.strip_prefix("game").filter(|_| !in_comment);
            if let Some(attributes) =
                attributes.filter(|rest| rest.starts_with(char::is_whitespace))
            {
                let data = data(attributes).ok_or_else(|| damaged(piece.trim()));
                finds.push((line, Found::Puzzle(data.and_then(game))));
            }
            in_comment &= !piece.contains("-->");
            line += piece.matches('\n').count();
        }
        if !self.text.contains("</opensudoku") {
            finds.push((self.line, refusal::malformed(Message::new("read.unclosed")).into()));
        }
    }
}

fn data(mut attributes: &str) -> Option<&str> {
    loop {
        let (name, rest) = attributes.split_once('=')?;
        let rest = rest.trim_start();
        let quote = rest.chars().next().filter(|quote| matches!(quote, '"' | '\''))?;
        let (value, rest) = rest[1..].split_once(quote)?;
        if name.trim() == "data" {
            return Some(value.trim());
        }
        attributes = rest;
    }
}

/// 81 digits or, for a saved game, `version: 3` and then `digit|notes|editable|` for each cell.
fn game(data: &str) -> Result<Position, Error> {
    let Some(saved) = data.strip_prefix("version:") else {
        return super::line::hodoku::read_cells(data);
    };
    let saved = ["&#10;", "&#xA;", "&#xa;", "&#13;", "\\n"]
        .iter()
        .fold(saved.to_owned(), |text, line_break| text.replace(line_break, " "));
    let (version, cells) =
        saved.trim().split_once(char::is_whitespace).ok_or_else(|| damaged(data))?;
    // Version 4 adds a second kind of note, and version 5 a colour.
    let (width, kinds_of_note) = match version {
        "1" | "2" | "3" => (3, 1),
        "4" => (4, 2),
        "5" => (5, 2),
        _ => return Err(damaged(data)),
    };
    let notes = |field: &&str| match version {
        "1" => Some(field.bytes().filter_map(digit).collect()),
        _ => field.parse().ok().map(DigitSet::from_bits),
    };
    let cell = |fields: &[&str]| {
        let notes: DigitSet =
            fields.get(1..=kinds_of_note)?.iter().map(notes).collect::<Option<_>>()?;
        match (Mark::from_word(fields[0])?, *fields.get(width - 1)?) {
            (Mark::Given(given), "0") => Some(Mark::Given(given)),
            (Mark::Given(entry), "1") => Some(Mark::Entry(entry)),
            (Mark::Blank(_), "0" | "1") => Some(Mark::Notes(notes)),
            _ => None,
        }
    };
    let fields: Vec<&str> = cells.trim().split('|').filter(|field| !field.is_empty()).collect();
    let marks = fields.chunks(width).map(|one| cell(one).ok_or_else(|| damaged(&one.join("|"))));
    marks::counted_position(&marks.collect::<Result<Vec<_>, _>>()?)
}

fn damaged(text: &str) -> Error {
    refusal::damaged("OpenSudoku", text)
}
