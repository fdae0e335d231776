//! Decides what each line is, and hands it to the reader of that form.
//!
//! A line is a data set's record, or part of a document in brackets or tags. If not, it loses its
//! markup, and is a puzzle, a row of a grid, a part of a saved game, or a title.

use whydoku_core::error::{Error, ErrorCode};
use whydoku_core::grid::{Grid, Position};
use whydoku_core::step::message;

use super::apps::sukaku;
use super::csv::Csv;
use super::document::Document;
use super::game::{Directive, Game};
use super::grid::{self, Keypads, Row, Rows};
use super::item::{Finds, Found, Item, Notice, Pace, ReadText, Standing};
use super::line::{self, Reads, Wrapped};
use super::refusal::{self, LONGEST_LINE_MB};
use super::replies::Replies;
use super::table::Table;
use super::text;

/// The forms of several lines that have begun and not ended.
#[derive(Default)]
struct Open {
    table: Table,
    document: Option<Document>,
    wrapped: Option<Wrapped>,
    keypads: Option<Keypads>,
    rows: Rows,
    game: Option<Game>,
    /// Whether `[Puzzle]` has said that a game follows.
    awaits_game: bool,
}

pub(super) struct Dispatcher {
    pace: Pace,
    read_field: ReadText,
    csv: Csv,
    open: Open,
    replies: Replies,
    /// What is ready to be given up.
    ready: Vec<Item>,
    has_ended: bool,
    /// The line that said `end`.
    end: Option<usize>,
}

impl Dispatcher {
    pub fn new(pace: Pace, read_field: ReadText) -> Self {
        let (csv, open, ready) = Default::default();
        Self {
            pace,
            read_field,
            csv,
            open,
            replies: Replies::new(pace),
            ready,
            has_ended: false,
            end: None,
        }
    }

    pub fn has_ended(&self) -> bool {
        self.has_ended
    }

    /// Whether nothing that has been read waits for what follows.
    #[inline]
    pub fn is_idle(&self) -> bool {
        let Open { table, document, wrapped, keypads, rows, game, awaits_game } = &self.open;
        let has_lines = document.is_some() || wrapped.is_some() || keypads.is_some();
        table.is_idle() && rows.is_empty() && game.is_none() && !has_lines && !awaits_game
    }

    /// The short way for a line of 81 plain cells, when idle.
    #[inline]
    pub fn clean_line(&mut self, number: usize, grid: Grid, items: &mut Vec<Item>) {
        self.replies.puzzle(number, Position::new(grid), items);
    }

    pub fn line(&mut self, number: usize, line: Result<&str, Error>, items: &mut Vec<Item>) {
        match line {
            Ok(text) => {
                // The decoder leaves this for bytes that are not UTF-8.
                if text.contains(char::REPLACEMENT_CHARACTER) {
                    self.replies.note(Notice::at(number, message!("read.note.encoding")));
                }
                self.raw(number, text);
            }
            Err(error) => {
                self.close_document();
                self.found(vec![]);
                // One refusal is enough for a file that is no text at all.
                self.has_ended |= error.code() == ErrorCode::NotText && !self.replies.has_any;
                self.found(vec![Found::new(number, Err(error))]);
            }
        }
        items.append(&mut self.ready);
    }

    /// Takes word that some of the input is left over, since it has ended.
    pub fn left_over(&mut self) {
        if let Some(line) = self.end.take() {
            self.replies.note(Notice::at(line, message!("read.note.end")));
        }
    }

    /// Reads whatever is open, complete or not.
    pub fn close_all(&mut self, items: &mut Vec<Item>) {
        self.close_forms();
        items.append(&mut self.ready);
        self.replies.release(items);
    }

    /// The same, for an input that must have at least one reply.
    pub fn finish(mut self, items: &mut Vec<Item>) {
        self.close_forms();
        self.replies.refuse_if_empty(&mut self.ready);
        self.close_all(items);
    }

    fn close_forms(&mut self) {
        let records = self.open.table.finish(&mut self.csv, self.read_field);
        self.found(records);
        self.close_document();
        self.found(Finds::new());
        self.close_game();
    }

    /// A line as it was written.
    fn raw(&mut self, number: usize, text: &str) {
        if self.open.document.as_ref().is_some_and(|open| open.is_interrupted_by(text)) {
            self.close_document();
        }
        if self.open.document.is_none() {
            let may_begin = self.open.rows.may_be_titles();
            if let Some(records) =
                self.open.table.take(text, number, may_begin, &mut self.csv, self.read_field)
            {
                return self.found(records);
            }
            self.open.document = Document::opened_by(text, number).filter(|_| !is_comment(text));
        }
        match self.open.document.as_mut().map(|open| open.push(text)) {
            None => self.marked_up(number, text),
            Some(Ok(false)) => {}
            Some(Ok(true)) => self.close_document(),
            Some(Err(error)) => {
                // In the middle of a document there is no telling where the next one starts.
                self.has_ended = self.open.document.take().is_some_and(|open| open.line < number);
                self.found(vec![Found::new(number, Err(error))]);
            }
        }
    }

    fn close_document(&mut self) {
        let Some(document) = self.open.document.take() else { return };
        match document.read(self.read_field) {
            Some(finds) => self.found(finds),
            None => document.lines().for_each(|(number, text)| self.marked_up(number, text)),
        }
    }

    fn marked_up(&mut self, number: usize, text: &str) {
        if text.len() > LONGEST_LINE_MB << 20 {
            return self.found(vec![Found::new(number, Err(refusal::long_line()))]);
        }
        let shown = text::shown(text);
        let is_broken = shown.contains('\n');
        for text in shown.split('\n').filter(|part| !is_broken || !part.trim().is_empty()) {
            if self.has_ended {
                self.left_over();
            } else if !self.continues(number, text) {
                self.plain(number, text);
            }
        }
    }

    /// Whether the line belongs to a form that is open.
    fn continues(&mut self, number: usize, text: &str) -> bool {
        let Open { wrapped, keypads, game, .. } = &mut self.open;
        let is_taken = wrapped.as_mut().is_some_and(|open| open.take(text, number))
            || keypads.as_mut().is_some_and(|open| open.take(text))
            || game.as_mut().is_some_and(|open| open.take_line(text, number));
        if !is_taken || wrapped.as_ref().is_some_and(Wrapped::is_complete) {
            self.close_lines();
        }
        is_taken
    }

    /// A line without its markup.
    fn plain(&mut self, number: usize, text: &str) {
        if matches!(text.trim_end(), "end" | "END" | "End") {
            (self.has_ended, self.end) = (true, Some(number));
        } else if let Some(error) = line::lost(text) {
            self.puzzles(number, vec![Err(error)]);
        } else if is_comment(text) {
            let finds = self.open.rows.gap("#", number);
            self.pass_on(finds.into_iter().chain([scrap(number, text)]));
        } else if let Some(directive) = Directive::read(text.trim()) {
            self.obey(number, directive);
        } else if Keypads::is_shown_by(text) {
            let earlier: Vec<_> =
                self.open.rows.take_lines().chain([(number, text.to_owned())]).collect();
            let keypads = self.open.keypads.insert(Keypads::new(earlier[0].0));
            earlier.iter().for_each(|(_, text)| _ = keypads.take(text));
        } else if let Some(reads) = self.small(text) {
            self.puzzles(number, reads);
        } else if let Some(wrapped) = Wrapped::opened_by(text, number, self.pace) {
            self.found(Finds::new());
            self.open.wrapped = Some(wrapped);
        } else {
            self.cells(number, text);
        }
    }

    /// Among the rows of a 16×16 grid, one with few digits is no damaged 4×4.
    fn small(&self, text: &str) -> Option<Reads> {
        let reads = line::small(text, self.read_field.purpose)?;
        (reads.iter().any(Result::is_ok) || !self.open.rows.is_larger()).then_some(reads)
    }

    /// A line that is a puzzle, a row or a rule, or else a title.
    fn cells(&mut self, number: usize, text: &str) {
        let reads = line::unbroken(text);
        let may_be_row = reads.is_empty() || text.contains('|') || sukaku::row(text).is_some();
        let row = may_be_row
            .then(|| grid::row(text, number, self.open.rows.is_in_sheet(), &mut self.csv))
            .flatten();
        // A ninth of a candidate string is a row, and so is one with a puzzle as a remark.
        let is_whole_row = |row: &Row| row.fields.len() == 9 && !row.is_sheet;
        if !reads.is_empty() && !row.as_ref().is_some_and(is_whole_row) {
            return self.puzzles(number, reads);
        }
        let finds = match row {
            _ if grid::is_rule(text) => self.open.rows.gap(text, number),
            Some(row) => self.open.rows.push(row, self.pace),
            None => match line::separated(text) {
                reads if reads.is_empty() => return self.title(number, text),
                reads => return self.puzzles(number, reads),
            },
        };
        self.pass_on(finds);
    }

    fn title(&mut self, number: usize, text: &str) {
        self.found(vec![line::unread(text, number).unwrap_or_else(|| scrap(number, text))]);
        if self.open.game.as_ref().is_some_and(|game| !game.has_sections) {
            self.close_game();
        }
    }

    fn puzzles(&mut self, number: usize, mut reads: Reads) {
        let wrong = line::drop_solutions(&mut reads);
        let several = (reads.len() > 1).then(|| message!("read.note.several", count = reads.len()));
        let mut notices = several.into_iter().chain(wrong);
        let found = |read| Found::new(number, read).noting(notices.by_ref());
        self.found(reads.into_iter().map(found).collect());
    }

    fn obey(&mut self, number: usize, directive: Directive) {
        self.found(Finds::new());
        if directive == Directive::Puzzle {
            self.close_game();
            self.open.awaits_game = true;
            return;
        }
        // The puzzle gave no sign that a game would follow, so the game gets a reply of its own.
        if let Some(last) = self.replies.last.clone().filter(|_| self.open.game.is_none()) {
            let found = Found::new(number, Ok(last)).noting([message!("read.note.late-game")]);
            self.open.game = Some(Game::new(found, false));
        }
        self.open.game.iter_mut().for_each(|game| game.obey(directive));
    }

    /// Takes what a reader has found, which ends any grid that has begun.
    fn found(&mut self, finds: Finds) {
        self.close_lines();
        let grids = self.open.rows.finish();
        self.pass_on(grids.into_iter().chain(finds));
    }

    fn close_lines(&mut self) {
        let wrapped = self.open.wrapped.take().into_iter().flat_map(Wrapped::read);
        let keypads = self.open.keypads.take().map(Keypads::read);
        self.pass_on(wrapped.chain(keypads));
    }

    fn pass_on(&mut self, finds: impl IntoIterator<Item = Found>) {
        for found in finds {
            if matches!(found.standing, Standing::Scrap(_)) {
                self.replies.take(found, &mut self.ready);
                continue;
            }
            let unclaimed = match &mut self.open.game {
                Some(game) => game.take(found),
                None => Some(found),
            };
            if let Some(found) = unclaimed {
                self.close_game();
                let has_sections = std::mem::take(&mut self.open.awaits_game);
                if has_sections || found.standing == Standing::Part {
                    self.open.game = Some(Game::new(found, has_sections));
                } else {
                    self.replies.take(found, &mut self.ready);
                }
            }
            if self.open.game.as_ref().is_some_and(Game::is_complete) {
                self.close_game();
            }
        }
    }

    fn close_game(&mut self) {
        if let Some(game) = self.open.game.take() {
            self.replies.take(game.finish(), &mut self.ready);
        }
    }
}

fn scrap(number: usize, text: &str) -> Found {
    let digits = text.chars().filter(|&symbol| symbol.is_numeric() && symbol != '0').count();
    let error = Error::new(ErrorCode::Empty, message!("read.no-puzzle"));
    Found::new(number, Err(error)).standing(Standing::Scrap(digits))
}

/// `#12` before a puzzle is its number.
fn is_comment(text: &str) -> bool {
    let text = text.trim();
    let Some(rest) = text.strip_prefix('#') else { return text.starts_with("//") };
    let digits = rest.bytes().take_while(u8::is_ascii_digit).count();
    let is_number = (1..=8).contains(&digits) && rest[digits..].starts_with([' ', '\t', ':', ',']);
    !is_number && !rest.starts_with("share/")
}
