//! Finds the puzzles in JSON values and in the records of a data set.

mod field;
mod mask;
mod node;
mod position;
mod record;
mod unread;

use std::rc::Rc;

use whydoku_core::error::{Error, ErrorCode};
use whydoku_core::grid::Position;
use whydoku_core::step::message;

pub(super) use self::field::{Field, Role};
pub(super) use self::node::Node;
use super::apps;
use super::item::{Finds, Found, Purpose, ReadText, Standing};
use super::line::{self, SHORTEST_ATTEMPT};
use super::marks::{self, Mark};
use super::refusal::{self, MOST_PUZZLES};
use super::text;

/// Room for one grid, however it is laid out.
const LONGEST_GRID: usize = 1 << 16;

pub(super) struct Walker {
    /// The address of each line break in the document.
    breaks: Rc<[usize]>,
    first_line: usize,
    read_text: ReadText,
}

impl Walker {
    pub fn new(document: &str, first_line: usize, read_text: ReadText) -> Self {
        let breaks = document.matches('\n').map(|line_break| line_break.as_ptr().addr()).collect();
        Self { breaks, first_line, read_text }
    }

    pub fn read(&self, node: Node) -> Finds {
        let line = self.line_of(node);
        if let Some(text) = node.text() {
            return self.text(line, &text);
        }
        if let Some(games) = apps::read_json(node.raw(), line) {
            return games;
        }
        if let Some(items) = node.items() {
            return self.list(line, &items);
        }
        let fields = node.fields().unwrap_or_default();
        // Other programs' `givens` may be how many there are.
        if fields.iter().any(|(name, value)| name == "givens" && value.raw().parse::<u8>().is_err())
        {
            return vec![self.position(line, node, &fields)];
        }
        self.record(line, &Field::all(&fields))
    }

    /// The refusal of an object that holds no puzzle, with its id.
    pub fn refuse_empty(line: usize, object: Node) -> Found {
        let mut found =
            Found::new(line, Err(Error::new(ErrorCode::Empty, message!("read.no-field"))));
        found.extras.id = Field::id(&Field::all(&object.fields().unwrap_or_default()));
        found
    }

    /// Reads a grid that goes with a puzzle.
    fn read_entries(&self, node: Node) -> Finds {
        if node.raw().len() > LONGEST_GRID {
            return Finds::new();
        }
        let read_text = ReadText { purpose: Purpose::Entries, ..self.read_text };
        Self { breaks: Rc::clone(&self.breaks), read_text, ..*self }.read(node)
    }

    fn line_of(&self, node: Node) -> usize {
        self.first_line + self.breaks.partition_point(|&at| at < node.raw().as_ptr().addr())
    }

    fn text(&self, line: usize, text: &str) -> Finds {
        let finds = if text.len() < 15 { Finds::new() } else { self.read_text.read(text) };
        finds.into_iter().map(|found| found.moved_to(line)).collect()
    }

    /// The one grid that a field must hold.
    fn grid(&self, name: &str, node: Node) -> Result<Position, Error> {
        let only = <[Found; 1]>::try_from(self.read(node));
        only.map_or_else(|_| Err(refusal::bad_field(name)), |[found]| found.read)
    }

    fn list(&self, line: usize, items: &[Node]) -> Finds {
        if let Some(read) = array(items, self.read_text.purpose) {
            return vec![Found::new(line, read)];
        }
        // Each row may be a string.
        let rows = items.iter().map(|item| item.text().filter(|row| (4..70).contains(&row.len())));
        if let Some(rows) =
            rows.collect::<Option<Vec<_>>>().filter(|rows| rows.len() < SHORTEST_ATTEMPT)
        {
            return self.text(line, &rows.join("\n"));
        }
        self.collection(items)
    }

    /// A list of puzzles, in which one that is missing keeps its place.
    fn collection(&self, items: &[Node]) -> Finds {
        let (mut reads, mut total) = (Vec::new(), 0);
        for (at, &item) in items.iter().enumerate() {
            let finds = self.read(item);
            total += finds.len();
            if total > MOST_PUZZLES || !finds.is_empty() && items.len() > MOST_PUZZLES {
                return vec![Found::new(self.line_of(item), Err(refusal::many_puzzles()))];
            }
            reads.extend((!finds.is_empty()).then_some((at, finds)));
        }
        let Some(sample) = reads.first().map(|&(at, _)| items[at].raw()) else {
            return Finds::new();
        };
        let gap = |item: Node| {
            let line = self.line_of(item);
            if item.raw().starts_with('{') {
                return sample.starts_with('{').then(|| Self::refuse_empty(line, item));
            }
            let is_alike = item.is_blank()
                || sample.starts_with('"') && item.raw().starts_with('"') && items.len() > 2;
            let empty = is_alike.then(|| refusal::malformed(message!("read.empty-record")));
            let error = item.text().and_then(|text| line::lost(&text)).or(empty)?;
            Some(Found::new(line, Err(error)).standing(Standing::Stated))
        };
        let mut reads = reads.into_iter().peekable();
        let finds = |(at, &item)| match reads.next_if(|&(own, _)| own == at) {
            Some((_, finds)) => finds,
            None => Vec::from_iter(gap(item)),
        };
        items.iter().enumerate().flat_map(finds).collect()
    }
}

/// Nothing, unless the items are the cells of a grid, or its rows of cells.
fn array(items: &[Node], purpose: Purpose) -> Option<Result<Position, Error>> {
    if let Some(words) = words(items) {
        let is_grid = words.len() >= SHORTEST_ATTEMPT || words.len() == 16;
        return is_grid.then(|| marks::from_list(&words, purpose));
    }
    let row = |item: &Node| words(&item.items().filter(|cells| cells.len() < SHORTEST_ATTEMPT)?);
    let rows: Vec<Vec<String>> = items.iter().take(1000).map(row).collect::<Option<_>>()?;
    if rows.len() < 4 || rows.iter().filter(|row| row.len() >= 4).count() * 2 < rows.len() {
        return None;
    }
    let odd = rows.iter().position(|row| row.len() != rows.len());
    Some(match odd {
        None if [4, 6, 9].contains(&rows.len()) => marks::from_words(rows.len(), &rows.concat()),
        None => Err(refusal::size(rows.len())),
        Some(row) if rows.len() == 9 => Err(refusal::row_length(row + 1, rows[row].len())),
        Some(_) => Err(refusal::row_count(items.len())),
    })
}

/// The text of each item, if most are cells. Among digits, a list is a cell's notes.
fn words(items: &[Node]) -> Option<Vec<String>> {
    let word = |item: &Node| match item.text() {
        Some(word) => (word.len() <= 12).then(|| text::plain(&word)),
        None => item
            .digits()
            .map(|digits| digits.only().map_or(digits.to_string(), |last| format!("{last}?"))),
    };
    let words: Vec<String> = items.iter().take(1000).map(word).collect::<Option<_>>()?;
    let is_cell = |word: &&String| Mark::from_word(word.trim()).is_some() || word.len() <= 2;
    let has_digits = items.is_empty() || items.iter().any(|item| !item.raw().starts_with('['));
    (has_digits
        && words.iter().filter(is_cell).count() * 4 >= words.len() * 3
        && items.len() <= 1000)
        .then_some(words)
}
