//! Data sets: CSV with a puzzle in each record. Every record gets a reply.

use whydoku_core::step::message;

use super::csv::{self, Csv};
use super::data::{Field, Node, Role, Walker};
use super::item::{Finds, Found, ReadText, Standing};
use super::line::{self, SHORTEST_ATTEMPT};
use super::marks::{count, is_symbol};
use super::refusal;
use super::rules::is_among;

/// A quote that is still open after so much was never meant to be one.
const LONGEST_RECORD: usize = 1 << 15;

#[derive(Default)]
pub(super) struct Table {
    separator: u8,
    /// Each column's name and role. Without a header they have no names.
    columns: Vec<(String, Role)>,
    /// Where 81 columns begin that are a cell each.
    first_cell: Option<usize>,
    has_header: bool,
    has_records: bool,
    /// A record whose quote is open, with its line.
    unfinished: Option<(usize, String)>,
    /// Lines of bare separators, which are records only if another follows.
    empty: std::ops::Range<usize>,
}

impl Table {
    pub fn is_idle(&self) -> bool {
        self.unfinished.is_none()
    }

    /// Nothing, if the line is neither a header nor part of a record.
    pub fn take(
        &mut self,
        text: &str,
        line: usize,
        may_begin: bool,
        csv: &mut Csv,
        read: ReadText,
    ) -> Option<Finds> {
        if let Some((first, record)) = self.unfinished.take() {
            // A stray quote must not swallow the next record.
            let fields = csv.record(text, self.separator).fields;
            let before =
                fields.iter().position(|one| is_puzzle(one)).map(|at| fields[..at].concat());
            let is_next = fields.len() == self.columns.len()
                && before.is_some_and(|before| !before.contains('"'));
            if !is_next && record.len() < LONGEST_RECORD {
                return Some(self.gather(first, &format!("{record}\n{text}"), csv, read));
            }
            let mut finds = self.record(first, &csv.record(&record, self.separator).fields, read);
            finds.extend(self.gather(line, text, csv, read));
            return Some(finds);
        }
        if !may_begin || text.len() > LONGEST_RECORD {
            return None;
        }
        if text.starts_with(['{', '[']) || text.starts_with("# ") {
            return self.is_odd_record(text, csv).then(|| self.gather(line, text, csv, read));
        }
        if self.take_header(text, csv) {
            return Some(Finds::new());
        }
        if !self.columns.is_empty() && self.is_record(text, csv) {
            return Some(self.gather(line, text, csv, read));
        }
        let is_under_way = self.has_header && self.has_records;
        if !is_under_way && !text.trim().is_empty() {
            *self = Self::without_header(text, csv).unwrap_or_default();
        }
        None
    }

    pub fn finish(&mut self, csv: &mut Csv, read: ReadText) -> Finds {
        let Some((line, text)) = self.unfinished.take() else { return Finds::new() };
        self.record(line, &csv.record(&text, self.separator).fields, read)
    }

    fn take_header(&mut self, text: &str, csv: &mut Csv) -> bool {
        let is_data = self.has_records
            && count(text, is_symbol) >= SHORTEST_ATTEMPT
            && self.first_cell.is_none();
        let Some(separator) = (!is_data).then(|| csv::separator(text, b"\t;,")).flatten() else {
            return false;
        };
        let names = csv.record(text, separator).fields;
        if names.iter().any(|name| is_puzzle(name)) {
            return false;
        }
        let columns: Vec<_> =
            names.iter().map(|name| (name.trim().to_owned(), Role::of(name))).collect();
        let first_cell = columns.windows(81).take(20).position(name_cells);
        let has = |wanted| columns.iter().any(|&(_, role)| role == wanted);
        // A title may have a comma, and the word Sudoku.
        let is_prose = text.contains(", ") && !has(Role::Id) && !has(Role::Answer);
        let are_names = columns[1..].iter().any(|(name, _)| !name.is_empty())
            && columns.iter().all(|(name, _)| {
                name.len() < 60 && count(name, is_symbol) < 9 && name.parse::<f64>().is_err()
            });
        // A sheet pads its title to the width of the grid.
        let is_bare =
            |(name, _): &(String, _)| is_among(name, "puzzle quiz quizzes board 题目 題目");
        let is_padded = (columns.len() >= 9 || !columns.iter().any(is_bare))
            && columns.iter().filter(|(name, _)| name.is_empty()).count() > 1
            && columns
                .iter()
                .all(|(_, role)| matches!(role, Role::Puzzle | Role::Board | Role::Other));
        let is_header = are_names
            && !is_prose
            && !is_padded
            && [Role::Puzzle, Role::Board, Role::Id, Role::Answer].into_iter().any(has);
        // Among records, only the same header again is one.
        let is_new = !(self.has_header && self.has_records)
            || columns == self.columns
            || columns.len() != self.columns.len();
        let is_taken = first_cell.is_some() || is_header && is_new;
        if is_taken {
            *self = Self { separator, columns, first_cell, has_header: true, ..Self::default() };
        }
        is_taken
    }

    /// After a line with a puzzle as one of its fields, lines with as many fields are records.
    fn without_header(text: &str, csv: &mut Csv) -> Option<Self> {
        let separator = csv::separator(text, b"\t;,")?;
        let fields = csv.record(text, separator).fields;
        let columns = vec![(String::new(), Role::Other); fields.len()];
        (fields.len() < 9 && fields.iter().any(|field| is_puzzle(field))).then(|| Self {
            separator,
            columns,
            ..Self::default()
        })
    }

    fn is_record(&self, text: &str, csv: &mut Csv) -> bool {
        if !self.has_header && (count(text, is_symbol) >= SHORTEST_ATTEMPT || text.contains(", ")) {
            return false;
        }
        let record = csv.record(text, self.separator);
        match record.fields.len() {
            length if length == self.columns.len() => true,
            _ if !self.has_header => false,
            // Only its id is left.
            0 | 1 if !record.is_open => {
                self.has_records && self.columns[0].1 == Role::Id && text.parse::<u32>().is_ok()
            }
            length => {
                length < self.columns.len().max(9)
                    || self.first_cell.is_some()
                    || count(text, is_symbol) > 80
            }
        }
    }

    /// Whether a line that begins as a document or a comment does is a record all the same.
    fn is_odd_record(&self, text: &str, csv: &mut Csv) -> bool {
        if !self.has_header {
            return false;
        }
        let fields = csv.record(text, self.separator).fields;
        let is_id = |first: &str| match first.strip_prefix("# ") {
            Some(number) => number.parse::<u32>().is_ok(),
            None => first.contains([']', '}']),
        };
        fields.len() == self.columns.len() && is_id(&fields[0])
    }

    fn gather(&mut self, line: usize, text: &str, csv: &mut Csv, read: ReadText) -> Finds {
        let record = csv.record(text, self.separator);
        if record.is_open {
            self.unfinished = Some((line, text.to_owned()));
        } else if record.fields.iter().all(|field| field.trim().is_empty()) {
            let is_next = self.empty.end == line && self.empty.len() < refusal::MOST_PUZZLES;
            self.empty = if is_next { self.empty.start } else { line }..line + 1;
        } else {
            let empty = std::mem::take(&mut self.empty).filter(|_| self.has_records);
            let mut finds: Finds = empty.map(|line| self.refuse(line)).collect();
            finds.extend(self.record(line, &record.fields, read));
            return finds;
        }
        Finds::new()
    }

    fn record(&mut self, line: usize, values: &[String], read: ReadText) -> Finds {
        self.has_records = true;
        let cells = self.first_cell.map(|first| {
            let end = (values.len() + first + 81).saturating_sub(self.columns.len());
            values.get(first..end).unwrap_or_default().join(",")
        });
        let named = self.columns.iter().zip(values);
        let fields =
            named.map(|((name, role), value)| Field { name, role: *role, node: Node::Text(value) });
        let mut fields: Vec<Field> = fields.collect();
        fields.extend(cells.as_deref().map(|cells| Field {
            name: "",
            role: Role::Puzzle,
            node: Node::Text(cells),
        }));
        let walker = Walker::new("", line, read);
        let mut finds = walker.record(line, &fields);
        if finds.is_empty() {
            finds.push(self.refuse(line));
            finds[0].extras.id = Field::id(&fields);
        }
        finds.into_iter().map(|found| found.standing(Standing::Stated)).collect()
    }

    fn refuse(&self, line: usize) -> Found {
        let column =
            self.columns.iter().find(|(_, role)| matches!(role, Role::Puzzle | Role::Board));
        let message = match column {
            Some((name, _)) => message!("read.missing-field", name = refusal::excerpt(name)),
            None => message!("read.empty-record"),
        };
        Found::new(line, Err(refusal::malformed(message)))
    }
}

fn is_puzzle(field: &str) -> bool {
    field.as_bytes().as_array().and_then(line::clean).is_some()
}

/// Whether these are different names with a number in each, such as `r1c1` or `cell_0`.
fn name_cells(columns: &[(String, Role)]) -> bool {
    let has_number =
        |name: &str| name.len() < 12 && name.contains(|one: char| one.is_ascii_digit());
    columns.iter().enumerate().all(|(index, (name, _))| {
        has_number(name) && columns[..index].iter().all(|(earlier, _)| earlier != name)
    })
}
