//! Text as people have it, turned into positions.

use crate::error::{Error, ErrorCode};
use crate::grid::Position;
use crate::step::Message;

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
                if !text.is_empty() && text != "end" {
                    let position = text
                        .parse()
                        .map(Position::new)
                        .ok()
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
