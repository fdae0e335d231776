//! Grids in rows, whether drawn in text, saved by a spreadsheet or taken from an HTML table.

mod cells;
mod delimited;
mod drawn;
mod keypad;
mod layout;
mod row;
mod small;

use whydoku_core::error::Error;
use whydoku_core::grid::Position;
use whydoku_core::step::message;

pub(super) use self::keypad::Keypads;
use self::layout::{Kind, Layout};
pub(super) use self::row::{Row, is_rule};
use super::apps::sukaku;
use super::csv::Csv;
use super::item::{Finds, Found, Pace, Standing};
use super::marks::{self, count, is_digit};
use super::refusal::{self, OTHER_SIZES};

/// Room for a grid with all its spacers, and for the start of the next.
const MOST_WAITING: usize = 48;

/// Nothing, if the line is no row.
pub(super) fn row(text: &str, line: usize, is_in_sheet: bool, csv: &mut Csv) -> Option<Row> {
    // No space follows the colon of a Chinese label.
    let label = text.split_once(':').filter(|(label, _)| !label.is_ascii() && label.len() < 20);
    let text = label.map_or(text, |(_, cells)| cells);
    let row = (sukaku::row(text).map(|fields| Row { fields, ..Row::default() }))
        .or_else(|| delimited::read(text, is_in_sheet, csv))
        .or_else(|| drawn::read(text))?;
    Some(Row { line, text: text.to_owned(), ..row })
}

/// The rows that have not yet been divided into grids.
#[derive(Default)]
pub(super) struct Rows {
    rows: Vec<(Row, Kind)>,
    /// The rules and blank lines since the last row.
    gap: usize,
    /// The line of the last rule that was drawn as HoDoKu draws the top of a grid.
    hodoku_rule: Option<usize>,
}

impl Rows {
    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    /// Whether they hold too little to be the start of a grid.
    pub fn may_be_titles(&self) -> bool {
        let fields = self.rows.iter().flat_map(|(row, _)| &row.fields);
        fields.filter(|field| !field.is_empty()).nth(2).is_none()
    }

    pub fn is_in_sheet(&self) -> bool {
        self.rows.len() < 9 && self.rows.last().is_some_and(|(row, _)| row.is_sheet)
    }

    pub fn push(&mut self, mut row: Row, pace: Pace) -> Finds {
        row.gap = std::mem::take(&mut self.gap);
        let kind = Kind::of(row.fields.iter().map(String::as_str));
        let small = if kind.is_void() { None } else { self.take_spaced_small() };
        self.rows.push((row, kind));
        if self.rows.len() >= 9 {
            self.drop_rules();
        }
        let is_due =
            pace == Pace::Live && self.is_plainly_a_grid() || self.rows.len() > MOST_WAITING;
        if is_due { self.take_grid() } else { Finds::from_iter(small) }
    }

    /// A rule or a blank line. A blank one ends the grid, unless it may be between two bands.
    pub fn gap(&mut self, text: &str, line: usize) -> Finds {
        let solid = self.rows.iter().filter(|(_, kind)| *kind == Kind::Solid).count();
        let is_single_spaced = self.rows.last().is_some_and(|(row, _)| row.gap == 0);
        let has_enough = || solid >= 7 || self.rows.len() >= 9 || self.small().is_some();
        let is_over = text.trim().is_empty() && is_single_spaced && has_enough();
        let finds = if is_over && !self.is_larger() { self.finish() } else { Finds::new() };
        self.gap += 1;
        if text.trim_start().starts_with(".---") && self.rows.is_empty() {
            self.hodoku_rule = Some(line);
        }
        finds
    }

    pub fn finish(&mut self) -> Finds {
        let mut finds = Finds::new();
        self.drop_rules();
        if let Some(read) = self.small() {
            finds.push(Found::new(self.rows[0].0.line, read));
            self.rows.clear();
        }
        while !self.rows.is_empty() {
            finds.extend(self.take_grid());
        }
        finds
    }

    /// Gives the rows back as they were written, for they are some other form.
    pub fn take_lines(&mut self) -> impl Iterator<Item = (usize, String)> {
        self.rows.drain(..).map(|(row, _)| (row.line, row.text))
    }

    /// What all the rows make, if they are about a 4×4 or a 6×6 grid.
    fn small(&self) -> Option<Result<Position, Error>> {
        let rows = self.rows.iter().filter(|(_, kind)| !self.is_rule(*kind));
        small::read(&rows.map(|(row, _)| row).collect::<Vec<_>>())
    }

    /// A sheet has an empty row between two small grids, where text has a blank line.
    fn take_spaced_small(&mut self) -> Option<Found> {
        let is_empty = |(row, kind): &&(Row, Kind)| row.is_sheet && *kind == Kind::Void(None);
        let first = self.rows.len() - self.rows.iter().rev().take_while(is_empty).count();
        let (end, puzzle) = (first..self.rows.len().min(8)).find_map(|end| {
            let rows = Vec::from_iter(self.rows[..end].iter().map(|(row, _)| row));
            Some((end, small::read(&rows)?.ok().filter(marks::is_proper)?))
        })?;
        let line = self.rows[0].0.line;
        self.rows.drain(..=end);
        Some(Found::new(line, Ok(puzzle)))
    }

    /// A row of dashes is a rule, and an empty one a spacer, unless the other rows have such blanks.
    fn is_rule(&self, kind: Kind) -> bool {
        let Kind::Void(filler) = kind else { return false };
        let solid = self.rows.iter().filter(|(_, kind)| *kind == Kind::Solid);
        let mut fields = solid.flat_map(|(row, _)| &row.fields).peekable();
        fields.peek().is_some() && fields.all(|field| field.as_bytes() != filler.as_slice())
    }

    fn drop_rules(&mut self) {
        while let Some(at) = self.rows.iter().rposition(|(_, kind)| self.is_rule(*kind)) {
            let above = self.rows.remove(at).0.gap;
            *self.rows.get_mut(at).map_or(&mut self.gap, |(below, _)| &mut below.gap) += above + 1;
        }
    }

    /// Each row's kind beside the others.
    fn kinds(&self) -> Vec<Kind> {
        let lengths: Vec<usize> = self.rows.iter().map(|(row, _)| row.cells().len()).collect();
        let usual = layout::usual(&lengths[..lengths.len().min(9)]);
        let kind = |((row, kind), &length): (&(Row, Kind), &usize)| {
            let has = |blank: &str| row.fields.iter().any(|field| field == blank);
            let is_date = has("0") && (has("-") || has(".")) && row.fields[0] != "-";
            let is_odd = !row.is_sheet && (length != usual || is_date || row.follows_words);
            if is_odd && *kind == Kind::Solid { Kind::Odd } else { *kind }
        };
        self.rows.iter().zip(&lengths).map(kind).collect()
    }

    /// Whether there are nine rows that nothing can add to, but for a tenth that would be an error.
    fn is_plainly_a_grid(&self) -> bool {
        self.rows.len() == 9
            && !self.is_larger()
            && self.is_evenly_spaced(&std::array::from_fn(|at| at))
            && {
                let spare = self.kinds().into_iter().filter(|&kind| kind != Kind::Solid).count();
                spare == 0 || spare <= 3 && self.rows[3].0.gap > self.rows[1].0.gap
            }
    }

    /// Whether the rows are those of a 10×10 grid or more.
    pub fn is_larger(&self) -> bool {
        let width = self.rows.first().map_or(0, |(row, _)| row.fields.len());
        let is_as_wide = |(row, _): &(Row, Kind)| {
            row.fields.len() == width && row.fields[9..].iter().any(|field| !field.is_empty())
        };
        width > 10
            && OTHER_SIZES.contains(&width)
            && self.rows.len() < width
            && self.rows.iter().all(is_as_wide)
    }

    /// Whether the gaps are those of one grid: alike between the bands, and alike within them.
    fn is_evenly_spaced(&self, places: &[usize; 9]) -> bool {
        let gaps = places.map(|at| self.rows[at].0.gap);
        gaps[3] == gaps[6] && [2, 4, 5, 7, 8].iter().all(|&at| gaps[at] == gaps[1])
    }

    /// Reads or refuses the first grid, and takes its rows away.
    fn take_grid(&mut self) -> Finds {
        let kinds = self.kinds();
        if self.side().is_some() {
            return self.take_refused(&kinds);
        }
        let fits = |layout: &Layout| {
            let (rest, gap) = (&kinds[layout.end()..], |at: usize| self.rows[at].0.gap);
            let is_apart = || gap(layout.end()) > gap(layout.places[3]);
            !rest.contains(&Kind::Solid)
                || self.is_evenly_spaced(&layout.places) && (layout::may_follow(rest) || is_apart())
        };
        let mut layouts: Vec<Layout> = layout::layouts(&kinds).into_iter().filter(fits).collect();
        // An odd row is the grid's only if the grid is not whole without it.
        let is_whole = |layout: &Layout| layout.places.iter().all(|&at| kinds[at] != Kind::Odd);
        if layouts.iter().any(is_whole) && kinds.len() < 18 {
            layouts.retain(is_whole);
        }
        let read = |layout: &Layout| cells::read(layout.places.map(|at| &self.rows[at].0));
        let Some((layout, read)) = cells::settle(&layouts, read) else {
            return self.take_refused(&kinds);
        };
        let rows: Vec<(Row, Kind)> = self.rows.drain(..layout.end()).collect();
        let first = &rows[layout.places[0]].0;
        let is_part = self.hodoku_rule.is_some_and(|line| line + 1 == first.line)
            || first.text.trim().trim_matches('|').split('|').map(str::len).eq([3, 3, 3]);
        let standing = if is_part { Standing::Part } else { Standing::Loose };
        let found = |read| Found::new(first.line, read).standing(standing);
        let skipped = (rows.iter().zip(&kinds).take(layout.places[0]))
            .filter(|(_, kind)| **kind == Kind::Odd);
        let titles = skipped.map(|((row, _), _)| scrap(row).noting([message!("read.note.title")]));
        let reads = read.map_or_else(
            |error| vec![found(Err(error))],
            |readings| {
                let notice = |is_doubtful: bool| is_doubtful.then(|| message!("read.note.reading"));
                readings
                    .into_iter()
                    .map(|(puzzle, doubt)| found(Ok(puzzle)).noting(notice(doubt)))
                    .collect()
            },
        );
        titles.chain(reads).collect()
    }

    /// The side of the first grid, if it is a square of another size.
    fn side(&self) -> Option<usize> {
        let side = self.rows[0].0.fields.len();
        let is_as_wide = |(row, _): &&(Row, Kind)| row.fields.len() == side;
        // These are likelier to be a 9×9 grid with its edges lost, or with margins or labels.
        let is_doubtful = [8, 10].contains(&side)
            || side > 9
                && self.rows.iter().take(side).filter(|(_, kind)| *kind == Kind::Solid).count()
                    <= 9;
        (!is_doubtful
            && OTHER_SIZES.contains(&side)
            && self.rows.iter().take_while(is_as_wide).count() == side)
            .then_some(side)
    }

    /// Refuses rows that make no grid, up to where another may begin.
    fn take_refused(&mut self, kinds: &[Kind]) -> Finds {
        let starts =
            (1..self.rows.len().saturating_sub(8)).take(10).filter(|&at| self.rows[at].0.gap > 0);
        let next = starts.max_by_key(|&at| self.rows[at].0.gap);
        let side = self.side();
        let rows: Vec<Row> =
            self.rows.drain(..side.or(next).unwrap_or(kinds.len())).map(|(row, _)| row).collect();
        if let Some(side) = side {
            return vec![Found::new(rows[0].line, Err(refusal::size(side)))];
        }
        let first =
            kinds.iter().position(|&kind| kind == Kind::Solid).filter(|&at| at < rows.len());
        let Some(first) = first.filter(|&at| rows.len() > 2 || rows[at].cells().len() == 9) else {
            return rows.iter().map(scrap).collect();
        };
        // By itself, a ninth of a candidate string is a puzzle.
        if let [only] = &rows[..]
            && let Ok(puzzle) = marks::from_run(&only.text)
        {
            return vec![Found::new(only.line, Ok(puzzle))];
        }
        let count = rows.len() - kinds[..first].iter().filter(|kind| !kind.is_void()).count();
        let error = match count {
            1 => lone(&rows[first]),
            ..9 if rows[first].is_sheet => refusal::malformed(message!("read.sheet-rows", count)),
            _ => refusal::row_count(count),
        };
        vec![Found::new(rows[first].line, Err(error))]
    }
}

fn lone(row: &Row) -> Error {
    match row.fields.len() {
        16 if !row.is_sheet => refusal::cell_count(16),
        count => refusal::malformed(message!("read.lone-row", count)),
    }
}

fn scrap(row: &Row) -> Found {
    Found::new(row.line, Err(lone(row))).standing(Standing::Scrap(count(&row.text, is_digit)))
}
