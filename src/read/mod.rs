//! Text as people have it, turned into positions.

mod hodoku;

use crate::error::{Error, ErrorCode};
use crate::grid::Position;
use crate::step::Message;

/// Every puzzle of the input, or its refusal, in order.
pub fn puzzles(input: impl AsRef<[u8]>) -> Vec<Result<Position, Error>> {
    let reads = items(input.as_ref()).into_iter().filter_map(|item| match item {
        Item::Puzzle { read, .. } => Some(read),
        Item::Note(_) => None,
    });
    reads.collect()
}

/// The only puzzle of the input.
///
/// # Errors
///
/// If the input cannot be read, or holds no puzzle or several.
pub fn puzzle(input: impl AsRef<[u8]>) -> Result<Position, Error> {
    let only = <[_; 1]>::try_from(puzzles(input)).map(|[read]| read);
    only.unwrap_or(Err(Error::new(ErrorCode::Empty, Message::new("error.no-solution"))))
}

/// Everything in a whole input, with lines and notes.
pub(crate) fn items(bytes: &[u8]) -> Vec<Item> {
    let (mut reader, mut items) = (Reader::default(), Vec::new());
    reader.feed(bytes, &mut items);
    reader.finish(&mut items);
    items
}

/// Something found in the input.
#[derive(Clone, Debug)]
pub(crate) enum Item {
    /// A puzzle or its refusal, and the line on which it begins. Each gets one reply.
    Puzzle { line: usize, read: Result<Position, Error> },
    /// A remark for standard error, such as that an answer key was skipped.
    Note(Message),
}

/// Takes input in pieces of any size, and gives up each puzzle as soon as it is complete.
#[derive(Default)]
pub(crate) struct Reader {
    pending: Vec<u8>,
    line: usize,
}

impl Reader {
    pub(crate) fn feed(&mut self, bytes: &[u8], items: &mut Vec<Item>) {
        for piece in bytes.split_inclusive(|&byte| byte == b'\n') {
            self.pending.extend(piece);
            if piece.ends_with(b"\n") {
                self.line += 1;
                let text = String::from_utf8_lossy(&self.pending);
                let text = text.trim();
                if !text.is_empty() && text != "end" && !text.starts_with('#') {
                    let position = text
                        .split_whitespace()
                        .next()
                        .unwrap_or_default()
                        .parse()
                        .map(Position::new)
                        .ok()
                        .or_else(|| hodoku::read(text))
                        .or_else(|| serde_json::from_str(text).ok());
                    let read = position
                        .ok_or(Error::new(ErrorCode::CellCount, Message::new("error.no-solution")));
                    items.push(Item::Puzzle { line: self.line, read });
                }
                self.pending.clear();
            }
        }
    }

    /// Whether the input has said that it is over, as a judge does with `end`.
    pub(crate) fn has_ended(&self) -> bool {
        false
    }

    pub(crate) fn finish(mut self, items: &mut Vec<Item>) {
        self.feed(b"\n", items);
    }
}
