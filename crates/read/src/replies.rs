//! The last stage: skips answer keys, and gives each notice to a reply.

use whydoku_core::error::{Error, ErrorCode};
use whydoku_core::grid::{FEWEST_GIVENS, Position};
use whydoku_core::search::{Limit, Searcher, Solutions};
use whydoku_core::step::message;

use super::item::{Extras, Found, Item, Notice, Pace, Standing};
use super::marks::{extends, is_full};

pub(super) struct Replies {
    pace: Pace,
    /// The puzzle whose answer key may come next.
    pub last: Option<Position>,
    /// The last item of a whole input, which takes the notices that no later one does.
    held: Option<Item>,
    pub has_any: bool,
    /// The best refusal to give if no puzzle comes.
    scrap: Option<Error>,
    /// Where the text since the last puzzle has its first digit, and how many it has.
    skipped: (usize, usize),
    /// One of each kind, for the next reply.
    notices: Vec<Notice>,
}

impl Replies {
    pub fn new(pace: Pace) -> Self {
        let (last, held, scrap, notices) = (None, None, None, Vec::new());
        Self { pace, last, held, has_any: false, scrap, skipped: (0, 0), notices }
    }

    pub fn take(&mut self, found: Found, items: &mut Vec<Item>) {
        let Found { line, read, mut extras, standing } = found;
        std::mem::take(&mut extras.notices).into_iter().for_each(|notice| self.note(notice));
        match (standing, read) {
            (Standing::Scrap(digits), read) => self.skip(line, digits, read.err()),
            (Standing::Loose | Standing::Part, Ok(position)) if extras == Extras::default() => {
                self.puzzle(line, position, items)
            }
            (_, read) => {
                let extras = (extras != Extras::default()).then(|| Box::new(extras));
                self.give(line, read.map_err(|error| error.at_line(line)), extras, items)
            }
        }
    }

    #[inline]
    pub fn puzzle(&mut self, line: usize, position: Position, items: &mut Vec<Item>) {
        if is_full(position.givens())
            && self.last.take().is_some_and(|last| is_key(&position, &last))
        {
            self.note(Notice::at(line, message!("read.note.answer-key")));
            self.add_to_held();
        } else {
            self.give(line, Ok(position), None, items);
        }
    }

    #[inline]
    fn give(
        &mut self,
        line: usize,
        read: Result<Position, Error>,
        mut extras: Option<Box<Extras>>,
        items: &mut Vec<Item>,
    ) {
        if !self.notices.is_empty() {
            extras.get_or_insert_default().notices = std::mem::take(&mut self.notices);
        }
        (self.last, self.has_any, self.skipped.1) = (read.as_ref().ok().cloned(), true, 0);
        let item = Item::Puzzle { line, read, extras };
        if self.pace == Pace::Live {
            items.push(item);
        } else if let Some(earlier) = self.held.replace(item) {
            items.push(earlier);
        }
    }

    /// Text that is no puzzle in any form that is read, though it may be one in some other.
    fn skip(&mut self, line: usize, digits: usize, error: Option<Error>) {
        let (first, before) = self.skipped;
        self.skipped = (if before == 0 { line } else { first }, before + digits);
        if self.skipped.1 >= FEWEST_GIVENS {
            self.note(Notice::at(self.skipped.0, message!("read.note.skipped")));
        }
        self.scrap = self.scrap.take().or(error.map(|error| error.at_line(line)));
    }

    pub fn note(&mut self, notice: Notice) {
        let is_same = |other: &Notice| {
            other.message.key() == notice.message.key()
                && (other.line != notice.line || *other == notice)
        };
        if !self.notices.iter().any(is_same) {
            self.notices.push(notice);
        }
    }

    fn add_to_held(&mut self) {
        if let Some(Item::Puzzle { extras, .. }) =
            self.held.as_mut().filter(|_| !self.notices.is_empty())
        {
            extras.get_or_insert_default().notices.append(&mut self.notices);
        }
    }

    /// Gives up what is left.
    pub fn release(&mut self, items: &mut Vec<Item>) {
        self.add_to_held();
        items.extend(self.held.take());
        items.extend(self.notices.drain(..).map(Item::Notice));
    }

    /// Refuses an input that has had no reply. That says more than most notices would.
    pub fn refuse_if_empty(&mut self, items: &mut Vec<Item>) {
        if !self.has_any {
            let empty = || Error::new(ErrorCode::Empty, message!("read.empty")).at_line(1);
            let undecoded = self.notices.drain(..).find(|notice| notice.code() == "encoding");
            let undecoded = undecoded.map(|Notice { line, message }| {
                Error::new(ErrorCode::Empty, message).at_line(line.unwrap_or(1))
            });
            let error = undecoded.or(self.scrap.take()).unwrap_or_else(empty);
            self.give(error.line().unwrap_or(1), Err(error), None, items);
        }
    }
}

fn is_key(full: &Position, puzzle: &Position) -> bool {
    let solves = |solutions| solutions == Ok(Solutions::One(*full.givens()));
    let searcher = || Searcher::brief(puzzle.rules());
    !is_full(puzzle.givens())
        && extends(full.givens(), puzzle.givens())
        && (solves(searcher().solve_grid(puzzle.givens(), Limit::Second))
            || puzzle.has_begun()
                && solves(searcher().solutions(&puzzle.board().alive(), Limit::Second)))
}
