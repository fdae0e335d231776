//! Runs input through the stages: from bytes to text, to lines, and to puzzles.

use encoding_rs::{Decoder, UTF_8};
use whydoku_core::grid::Position;

use crate::dispatch::Dispatcher;
use crate::item::{Finds, Found, Item, Pace, Purpose, ReadText};
use crate::lines::Lines;
use crate::{line, refusal};

/// How many bytes are taken at a time.
const PIECE: usize = 1 << 16;

/// Everything in a whole input, with lines and notices.
pub fn items(bytes: &[u8]) -> Vec<Item> {
    let (mut reader, mut items) = (Reader::new(Pace::Whole), Vec::new());
    reader.feed(bytes, &mut items);
    reader.finish(&mut items);
    items
}

/// The same for what is text already. A program that calls only this links no decoder, whose tables
/// are a tenth of the WebAssembly module.
pub fn items_in_text(text: &str) -> Vec<Item> {
    let (mut reader, mut items) = (TextReader::new(Pace::Whole, Purpose::Puzzles), Vec::new());
    reader.read_whole(text, &mut items);
    reader.dispatcher.finish(&mut items);
    items
}

/// Takes input in pieces of any size, which make no difference to what is read.
pub struct Reader {
    decoder: Decoder,
    text: Vec<u8>,
    reader: TextReader,
}

impl Reader {
    pub fn new(pace: Pace) -> Self {
        Self::of(Purpose::Puzzles, pace)
    }

    pub fn of(purpose: Purpose, pace: Pace) -> Self {
        // It follows a byte-order mark into UTF-16.
        Self {
            decoder: UTF_8.new_decoder(),
            text: Vec::new(),
            reader: TextReader::new(pace, purpose),
        }
    }

    pub fn feed(&mut self, bytes: &[u8], items: &mut Vec<Item>) {
        bytes.chunks(PIECE).for_each(|piece| self.decode(piece, false, items));
    }

    /// Whether the input has said that it is over, as a judge does with `end`, or is past reading.
    pub fn has_ended(&self) -> bool {
        self.reader.has_ended()
    }

    pub fn finish(mut self, items: &mut Vec<Item>) {
        self.decode(&[], true, items);
        self.reader.read(b"\n", items);
        self.reader.dispatcher.finish(items);
    }

    fn decode(&mut self, bytes: &[u8], is_last: bool, items: &mut Vec<Item>) {
        let room = self.decoder.max_utf8_buffer_length(bytes.len()).expect("a piece is small");
        self.text.resize(self.text.len().max(room), 0);
        let (_, _, length, _) = self.decoder.decode_to_utf8(bytes, &mut self.text, is_last);
        self.reader.read(&self.text[..length], items);
    }
}

/// Takes UTF-8, cut anywhere.
struct TextReader {
    lines: Lines,
    dispatcher: Dispatcher,
}

impl TextReader {
    fn new(pace: Pace, purpose: Purpose) -> Self {
        // Forms stand inside each other two deep at most.
        fn inner(text: &str, purpose: Purpose) -> Finds {
            field(text, ReadText { reader: |_, _| Finds::new(), purpose })
        }
        let reader = |text: &str, purpose| field(text, ReadText { reader: inner, purpose });
        Self::reading_fields(pace, ReadText { reader, purpose })
    }

    fn reading_fields(pace: Pace, read_field: ReadText) -> Self {
        Self { lines: Lines::default(), dispatcher: Dispatcher::new(pace, read_field) }
    }

    fn has_ended(&self) -> bool {
        self.dispatcher.has_ended() || self.lines.is_endless()
    }

    fn read_whole(&mut self, text: &str, items: &mut Vec<Item>) {
        let pieces = text.as_bytes().chunks(PIECE);
        pieces.chain([&b"\n"[..]]).for_each(|piece| self.read(piece, items));
    }

    fn read(&mut self, mut text: &[u8], items: &mut Vec<Item>) {
        while !text.is_empty() && !self.has_ended() {
            if self.dispatcher.is_idle()
                && let Some((number, grid)) = self.lines.take_if(&mut text, line::clean)
            {
                self.dispatcher.clean_line(number, grid, items);
            } else if let Some((number, line)) = self.lines.take(&mut text) {
                self.dispatcher.line(number, line, items);
            }
        }
        if !text.trim_ascii().is_empty() {
            self.dispatcher.left_over();
        }
    }
}

/// The puzzles in a field of a data set or in a string, which may hold any form.
fn field(text: &str, read_field: ReadText) -> Finds {
    if let Some(grid) = text.as_bytes().as_array().and_then(line::clean) {
        return vec![Found::new(1, Ok(Position::new(grid)))];
    }
    if text.len() > refusal::LONGEST_LINE_MB << 20 {
        return vec![Found::new(1, Err(refusal::long_line()))];
    }
    let (mut reader, mut items) = (TextReader::reading_fields(Pace::Whole, read_field), Vec::new());
    reader.read_whole(text, &mut items);
    reader.dispatcher.close_all(&mut items);
    items.into_iter().filter_map(Found::from_item).collect()
}
