use serde::Deserialize;

use super::written::Written;
use super::{
    Board, Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, Grid, HouseKind, Rules,
    SharedRules,
};
use crate::choice::choice;

/// The pencil marks of each cell, by index. An empty set is a cell without notes.
pub type DigitsByCell = [DigitSet; 81];

choice! {
    /// What a digit that is missing from a cell's notes means.
    pub enum NotesAre {
        /// They are candidates: a digit that is missing from a cell is ruled out.
        Complete = "complete",
        /// They are some of the candidates, as corner marks are.
        Partial = "partial",
    }
}

/// A puzzle, and what a player has written in it: entries and notes.
///
/// Three authors are kept apart: the puzzle (givens and marks), the player (entries and notes, right
/// or wrong), and a tutor (candidates proved false). Commands judge it. Saved with serde, it
/// comes back equal. One that is of a newer version, or states rules that are unknown, fails to load.
///
/// ```
/// # use whydoku_core::grid as whydoku;
/// use whydoku::{Digit, Position};
///
/// let mut position = Position::new(
///     "4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......".parse()?,
/// );
/// position.enter("r2c6".parse()?, Digit::new(8));
/// position.note("r1c2".parse()?, [1, 6].into_iter().filter_map(Digit::new));
/// assert_ne!(position.grid(), position.givens());
/// # Ok::<(), whydoku::ParseError>(())
/// ```
#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "Written")]
pub struct Position {
    rules: SharedRules,
    givens: Grid,
    marks: Option<Box<DigitsByCell>>,
    grid: Grid,
    notes: Option<Box<DigitsByCell>>,
    notes_are: Option<NotesAre>,
    /// How a tutor took notes of which nothing was said. It is no part of what the player wrote.
    guess: Option<NotesAre>,
    proved: Vec<Candidate>,
}

impl PartialEq for Position {
    fn eq(&self, other: &Self) -> bool {
        (&self.rules, &self.givens, &self.marks) == (&other.rules, &other.givens, &other.marks)
            && (&self.grid, &self.notes, &self.proved) == (&other.grid, &other.notes, &other.proved)
            && self.notes_are() == other.notes_are()
    }
}

impl Eq for Position {}

impl Position {
    /// A puzzle that nobody has started, with the usual boxes for its size and no other rule.
    pub fn new(givens: Grid) -> Self {
        Self::under(SharedRules::usual(givens.size()), givens)
    }

    /// A puzzle under other rules, whose grid the givens must fit.
    pub fn under(rules: impl Into<SharedRules>, givens: Grid) -> Self {
        let rules = rules.into();
        let (givens, proved) = (givens.resized(rules.size()), Vec::new());
        Self {
            rules,
            givens,
            marks: None,
            grid: givens,
            notes: None,
            notes_are: None,
            guess: None,
            proved,
        }
    }

    /// The same game under other rules, which must be of its size.
    #[must_use]
    pub fn with_rules(self, rules: impl Into<SharedRules>) -> Self {
        Self { rules: rules.into(), ..self }
    }

    /// What it is played under.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The same, for another position to carry.
    pub fn shared_rules(&self) -> SharedRules {
        self.rules.clone()
    }

    /// The board as the puzzle gave it, with nothing of the player's.
    pub fn starting_board(&self) -> Board {
        let mut board = Board::new(&self.givens, self.rules.clone());
        self.marks.iter().for_each(|marks| keep_only(marks, &mut board));
        board
    }

    /// The candidates that a pencil-mark puzzle gives, by cell. Like givens, they are not the player's.
    pub fn marks(&self) -> Option<&DigitsByCell> {
        self.marks.as_deref()
    }

    /// Makes it a pencil-mark puzzle. A cell with no marks may hold any digit.
    pub fn give_marks(&mut self, marks: DigitsByCell) {
        self.marks = Some(Box::new(marks));
    }

    /// What its form said of the notes, if anything. A guess is told only if their look now belies it.
    pub fn notes_are(&self) -> Option<NotesAre> {
        self.notes_are.or_else(|| self.guess.filter(|&guess| guess != self.look_of_notes()))
    }

    /// Records that.
    pub fn set_notes_are(&mut self, notes_are: Option<NotesAre>) {
        (self.notes_are, self.guess) = (notes_are, None);
    }

    /// How the notes are taken, if there are any. Unless their form has said, they are complete
    /// only if every empty cell has some and they are not Snyder's.
    pub fn notes_taken(&self) -> Option<NotesAre> {
        self.notes.as_ref()?;
        Some(self.notes_are.or(self.guess).unwrap_or_else(|| self.look_of_notes()))
    }

    /// Goes on taking the notes as it does now, whatever is then written or taken back.
    #[doc(hidden)]
    pub fn settle_notes(&mut self) {
        self.guess = self.notes_taken();
    }

    fn look_of_notes(&self) -> NotesAre {
        let are_everywhere = self.noted().cells() == self.empty_cells();
        if are_everywhere && !self.has_snyder_notes() {
            NotesAre::Complete
        } else {
            NotesAre::Partial
        }
    }

    /// Snyder notes a digit only in a box where it has two places, and so leaves some digits out.
    fn has_snyder_notes(&self) -> bool {
        let board = Board::new(&self.grid, self.rules.clone());
        let noted = self.noted() & *board.unblocked();
        let mut leaves_one_out = false;
        for house in self.rules.houses_of_kind(HouseKind::Box) {
            for digit in self.rules.digits() {
                match (noted[digit] & self.rules.cells_in(house)).len() {
                    0 => leaves_one_out |= !board.places_in(house, digit).is_empty(),
                    1 | 2 => {}
                    _ => return false,
                }
            }
        }
        leaves_one_out
    }

    /// Every digit that is noted in an empty cell.
    pub fn noted(&self) -> CandidateSet {
        let in_cell = |cell: Cell| CandidateSet::of_digits(self.notes_in(cell), cell.into());
        self.empty_cells().iter().map(in_cell).collect()
    }

    /// Whether a missing note rules its digit out.
    pub fn has_complete_notes(&self) -> bool {
        self.notes_taken() == Some(NotesAre::Complete)
    }

    /// Whether the player has candidates to read, and not just the placed digits.
    pub fn shows_candidates(&self) -> bool {
        self.marks.is_some() || self.has_complete_notes()
    }

    /// The candidates that a tutor has ruled out. They are gone, whatever the notes mean.
    pub fn proved(&self) -> &[Candidate] {
        &self.proved
    }

    /// Replaces those.
    pub fn set_proved(&mut self, proved: CandidateSet) {
        self.proved = proved.iter().collect();
    }

    /// Whether an entry repeats a digit, breaks a cage's sum, or is not among the puzzle's marks for its cell.
    pub fn breaks_rules(&self) -> bool {
        let is_unmarked = |marks: &DigitsByCell, Candidate { cell, digit }| {
            !marks[cell.index()].is_empty() && !marks[cell.index()].contains(digit)
        };
        !self.rules.allow(&self.grid)
            || self.marks().is_some_and(|marks| self.entries().any(|one| is_unmarked(marks, one)))
    }

    /// The clues.
    pub fn givens(&self) -> &Grid {
        &self.givens
    }

    /// The clues and the player's entries.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The cells that hold neither a given nor an entry.
    pub fn empty_cells(&self) -> CellSet {
        self.rules.cells() - self.grid.filled()
    }

    /// Writes or erases an entry. A given stays as it is.
    pub fn enter(&mut self, cell: Cell, digit: Option<Digit>) {
        if self.givens.get(cell).is_none() {
            self.grid.set(cell, digit);
        }
    }

    /// Replaces the notes of a cell. No digits means no notes, not no candidates.
    pub fn note(&mut self, cell: Cell, digits: impl IntoIterator<Item = Digit>) {
        let notes = self.notes.get_or_insert_with(|| Box::new([DigitSet::EMPTY; 81]));
        notes[cell.index()] = digits.into_iter().collect();
    }

    /// The notes of a cell as written, stale ones included.
    pub fn notes_in(&self, cell: Cell) -> DigitSet {
        self.notes().map_or(DigitSet::EMPTY, |notes| notes[cell.index()])
    }

    /// The notes as written, stale ones included; `None` for a player who keeps none.
    pub fn notes(&self) -> Option<&DigitsByCell> {
        self.notes.as_deref()
    }

    pub(super) fn with_notes(self, notes: DigitsByCell) -> Self {
        Self { notes: Some(Box::new(notes)), ..self }
    }

    pub fn without_notes(&self) -> Self {
        Self { notes: None, notes_are: None, guess: None, ..self.clone() }
    }

    /// The digits that the player wrote in.
    pub fn entries(&self) -> impl Iterator<Item = Candidate> + '_ {
        self.grid.entries().filter(|entry| self.givens.get(entry.cell).is_none())
    }

    pub fn has_begun(&self) -> bool {
        self.notes.is_some()
            || self.marks.is_some()
            || !self.proved.is_empty()
            || self.grid != self.givens
    }

    /// The board to reason on. Partial notes eliminate nothing from it.
    pub fn board(&self) -> Board {
        let mut board = self.starting_board();
        if self.grid != self.givens {
            self.entries().for_each(|entry| board.place(entry));
        }
        self.proved.iter().for_each(|&proved| board.eliminate(proved));
        if let Some(notes) = self.notes().filter(|_| self.has_complete_notes()) {
            keep_only(notes, &mut board);
        }
        board
    }
}

fn keep_only(notes: &DigitsByCell, board: &mut Board) {
    for (cell, &noted) in Cell::all().zip(notes).filter(|(_, noted)| !noted.is_empty()) {
        (!noted).iter().for_each(|digit| board.eliminate(Candidate::new(cell, digit)));
    }
}

/// The position of a player who has noted exactly the board's candidates.
impl From<&Board> for Position {
    fn from(board: &Board) -> Self {
        let givens = board.grid().entries().filter(|entry| board.givens().contains(entry.cell));
        let notes = std::array::from_fn(|index| board.digits_in(Cell::from_index(index)));
        Self {
            rules: board.shared_rules(),
            givens: givens.collect::<Grid>().resized(board.rules().size()),
            grid: *board.grid(),
            marks: None,
            notes: Some(Box::new(notes)),
            notes_are: Some(NotesAre::Complete),
            guess: None,
            proved: Vec::new(),
        }
    }
}
