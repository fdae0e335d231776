//! What is written in a cell, and the position that a grid of such marks makes.

use whydoku_core::error::{Error, ErrorCode};
use whydoku_core::grid::{
    Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, DigitsByCell, Grid, NotesAre,
    Position, SharedRules,
};
use whydoku_core::search::{Limit, Searcher, Solutions};
use whydoku_core::step::message;

use super::item::Purpose;
use super::refusal;
use super::rules::is_among;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mark {
    Blank,
    Given(Digit),
    Entry(Digit),
    Notes(DigitSet),
}

/// What programs write for a missing number.
const BLANK_WORDS: &str = "-1 null none nil nan na n/a undefined";

/// What people add to pencil marks to point out a pattern, besides a letter or two.
const DECORATIONS: &[u8] = b"*#^@%&~!$+-=:,/\\()[]{}<>'\"`";

pub(super) const fn is_blank(byte: u8) -> bool {
    matches!(byte, b'.' | b'0' | b'*' | b'_' | b'x' | b'X' | b'-' | b'?')
}

pub(super) const fn is_digit(byte: u8) -> bool {
    matches!(byte, b'1'..=b'9')
}

/// Whether the byte can be a cell by itself.
pub(super) const fn is_symbol(byte: u8) -> bool {
    is_digit(byte) || is_blank(byte)
}

/// The letter O is often typed for a zero. It is refused, but it must be seen as a cell to be named.
pub(super) const fn is_meant_as_cell(byte: u8) -> bool {
    is_symbol(byte) || matches!(byte, b'o' | b'O')
}

pub(super) fn count(text: &str, test: impl Fn(u8) -> bool) -> usize {
    text.bytes().filter(|&byte| test(byte)).count()
}

pub(super) fn digit(byte: u8) -> Option<Digit> {
    Digit::new(byte.wrapping_sub(b'0'))
}

impl Mark {
    pub(super) fn from_symbol(symbol: char) -> Option<Self> {
        let byte = u8::try_from(symbol).ok()?;
        digit(byte).map(Self::Given).or(is_blank(byte).then_some(Self::Blank))
    }

    /// A cell that stands apart from its neighbours: `5`, `.`, `-1`, `u5`, `*136`.
    pub(super) fn from_word(word: &str) -> Option<Self> {
        match *word.as_bytes() {
            [] => Some(Self::Blank),
            [only] => Self::from_symbol(char::from(only)),
            [b'u' | b'+', entry] | [b'*', entry, b'*'] => digit(entry).map(Self::Entry),
            [last, b'?'] if is_digit(last) => digit(last).map(|last| Self::Notes(last.into())),
            [first, ..] if is_blank(first) && word.bytes().all(|byte| byte == first) => {
                (word.len() <= 3).then_some(Self::Blank)
            }
            [_, b'.'] | [b'0', b'0'..=b'9', ..] => None,
            _ => Self::from_number(word).or_else(|| Self::from_pencil_marks(word)),
        }
    }

    /// A cell as a program writes it: `5`, `5.0`, `0`, `-1`, `null`.
    pub(super) fn from_number(word: &str) -> Option<Self> {
        if is_among(word, BLANK_WORDS) {
            return Some(Self::Blank);
        }
        let value: f64 = word.parse().ok()?;
        let whole = (-1..=9).find(|&whole| f64::from(whole) == value)?;
        Some(u8::try_from(whole).ok().and_then(Digit::new).map_or(Self::Blank, Self::Given))
    }

    fn from_pencil_marks(word: &str) -> Option<Self> {
        let core = word.trim_matches(|symbol: char| !symbol.is_ascii_digit());
        let digits: DigitSet = core.bytes().filter_map(digit).collect();
        let is_allowed =
            |byte: u8| is_digit(byte) || byte.is_ascii_alphabetic() || DECORATIONS.contains(&byte);
        // A post letters a cell once for each branch that passes through it. `row1` is no such cell.
        let most_letters = if digits.len() > 1 { 4 } else { 2 };
        let is_plausible = word.bytes().all(is_allowed)
            && count(word, |byte| byte.is_ascii_alphabetic()) <= most_letters
            && count(core, |byte| byte.is_ascii_alphabetic()) == 0
            && count(core, is_digit) == digits.len()
            // Nine digits out of order are a solved row.
            && (digits.len() < 9 || core.len() > 9 || core == "123456789");
        match digits.only() {
            _ if !is_plausible || digits.is_empty() => None,
            Some(only) if !word.contains('-') => Some(Self::Given(only)),
            _ => Some(Self::Notes(digits)),
        }
    }

    /// A cell of a form that knows only candidates, where a single one means a solved cell.
    pub(super) fn from_candidates(digits: DigitSet) -> Self {
        digits.only().map_or(Self::Notes(digits), Self::Given)
    }

    pub(super) fn digits(self) -> DigitSet {
        match self {
            Self::Blank => DigitSet::EMPTY,
            Self::Given(digit) | Self::Entry(digit) => digit.into(),
            Self::Notes(digits) => digits,
        }
    }
}

/// The classic position that the marks spell out.
pub(super) fn position(marks: &[Mark]) -> Result<Position, Error> {
    under(SharedRules::default(), marks)
}

/// The position that the marks spell out, with any notes as the player's own. Every reader ends here.
pub(super) fn under(rules: impl Into<SharedRules>, marks: &[Mark]) -> Result<Position, Error> {
    let rules = rules.into();
    let (size, marked) = (rules.size(), rules.cells().iter().zip(marks.iter().copied()));
    if marks.len() != size * size {
        return Err(refusal::cells_for(size, marks.len()));
    }
    let mut givens = Grid::EMPTY;
    for (cell, mark) in marked {
        if let Some(digit) = (mark.digits() - rules.digits()).first() {
            return Err(refusal::large_digit(cell, digit, size));
        }
        if let Mark::Given(digit) = mark {
            givens.set(cell, Some(digit));
        }
    }
    let mut position = Position::under(rules, givens);
    for (cell, &mark) in position.rules().cells().iter().zip(marks) {
        match mark {
            Mark::Entry(digit) => position.enter(cell, Some(digit)),
            Mark::Notes(digits) if !digits.is_empty() => position.note(cell, digits),
            _ => {}
        }
    }
    Ok(position)
}

/// The marks of cells that are run together, with `+` before each entry.
pub(super) fn of_run(cells: &str) -> Result<Vec<Mark>, Error> {
    let (mut marks, mut symbols) = (Vec::new(), cells.chars());
    while let Some(symbol) = symbols.next() {
        let mark = match symbol {
            '+' => symbols.next().and_then(Digit::from_char).map(Mark::Entry),
            _ => Mark::from_symbol(symbol),
        };
        marks.push(mark.ok_or_else(|| refusal::stray(&symbol.to_string(), marks.len() + 1))?);
    }
    Ok(marks)
}

/// The classic position of such a run.
pub(super) fn from_run(cells: &str) -> Result<Position, Error> {
    position(&of_run(cells)?)
}

/// The position of marks that someone may have typed, where a lone `12` among blanks is a slip.
pub(super) fn typed(size: usize, marks: &[Mark]) -> Result<Position, Error> {
    let position = under(SharedRules::usual(size), marks)?;
    let noted: Vec<_> = Cell::all().filter(|&cell| !position.notes_in(cell).is_empty()).collect();
    match noted[..] {
        [cell] | [cell, _] if marks.contains(&Mark::Blank) => {
            Err(refusal::malformed(message!("read.slip", cell, digits = position.notes_in(cell))))
        }
        _ => Ok(as_candidates(position)),
    }
}

/// The same, from the word for each cell.
pub(super) fn from_words(size: usize, words: &[impl AsRef<str>]) -> Result<Position, Error> {
    let mark = |(word, place): (&str, _)| {
        Mark::from_word(word.trim()).ok_or_else(|| refusal::stray(word, place))
    };
    let marks: Result<Vec<_>, _> = words.iter().map(AsRef::as_ref).zip(1..).map(mark).collect();
    typed(size, &marks?)
}

/// The same, for cells that are not set out in rows. 16 or 36 of them may be the start of a 9×9 grid,
/// so they are a small puzzle only if they have one solution.
pub(super) fn from_list(words: &[impl AsRef<str>], purpose: Purpose) -> Result<Position, Error> {
    match small_size(words.len()).map(|size| from_words(size, words)) {
        Some(read) if purpose == Purpose::Entries || read.as_ref().is_ok_and(is_proper) => read,
        _ => from_words(9, words),
    }
}

/// The size of a small grid with so many cells.
pub(super) fn small_size(count: usize) -> Option<usize> {
    [4, 6].into_iter().find(|size| size * size == count)
}

/// From a list with an entry for each of these cells.
pub(super) fn by_cell(cells: CellSet, lists: &[DigitSet]) -> DigitsByCell {
    let mut notes = [DigitSet::EMPTY; 81];
    cells.iter().zip(lists).for_each(|(cell, &digits)| notes[cell.index()] = digits);
    notes
}

/// For a form that lists candidates: notes in every empty cell are all of them. If the givens are
/// too few to be the puzzle, the candidates are part of it.
pub(super) fn as_candidates(mut game: Position) -> Position {
    let is_noted = |cell| !game.notes_in(cell).is_empty();
    let Some(&notes) = game.notes().filter(|_| game.empty_cells().iter().all(is_noted)) else {
        return game;
    };
    if game.grid() == game.givens()
        && game.rules().is_classic()
        && matches!(
            Searcher::brief(game.rules()).solve_grid(game.givens(), Limit::Second),
            Ok(Solutions::Several(_))
        )
    {
        game = game.without_notes();
        game.give_marks(notes);
    } else {
        game.set_notes_are(Some(NotesAre::Complete));
    }
    game
}

pub(super) fn is_full(grid: &Grid) -> bool {
    let filled = grid.values().iter().fold(0, |count, &value| count + u8::from(value > 0));
    usize::from(filled) == grid.size().pow(2)
}

/// Whether the givens have one solution, by themselves or with the candidates.
pub(super) fn is_proper(position: &Position) -> bool {
    let is_one = |solutions| matches!(solutions, Ok(Solutions::One(_)));
    let mut searcher = Searcher::brief(position.rules());
    is_one(searcher.solve_grid(position.givens(), Limit::Second))
        || position.has_begun()
            && is_one(searcher.solutions(&position.board().alive(), Limit::Second))
}

/// Whether `later` has every digit of `earlier`.
pub(super) fn extends(later: &Grid, earlier: &Grid) -> bool {
    let pairs = later.values().iter().zip(earlier.values());
    pairs.fold(true, |all, (&later, &earlier)| all & (earlier == 0 || earlier == later))
}

/// Whether the grid is full, and keeps to the puzzle's givens and rules.
pub(super) fn solves(grid: &Grid, puzzle: &Position) -> bool {
    // A data set asks this of every record, and `Rules::allow` walks every house of every cell.
    let (rules, mut placed) = (puzzle.rules(), [CellSet::EMPTY; 10]);
    let is_apart = |cell: Cell| {
        let alike = &mut placed[usize::from(grid.values()[cell.index()])];
        alike.insert(cell);
        !alike.intersects(rules.peers(cell))
    };
    grid.size() == rules.size()
        && is_full(grid)
        && extends(grid, puzzle.givens())
        && rules.cells().iter().all(is_apart)
        && rules.broken_cages(grid).is_empty()
}

/// Adds the digits and notes of a second grid, which may repeat the givens or leave them out.
pub fn with_progress(mut game: Position, progress: &Position) -> Result<Position, Error> {
    let (own, other) = (game.rules(), progress.rules());
    if own != other && *other != *SharedRules::usual(own.size()) {
        return Err(Error::new(ErrorCode::Mistake, message!("read.other-rules")));
    }
    for Candidate { cell, digit } in progress.grid().entries() {
        if let Some(given) = game.givens().get(cell).filter(|&given| given != digit) {
            let message = message!("read.overwritten", cell, digit, given);
            return Err(Error::new(ErrorCode::Mistake, message));
        }
        game.enter(cell, Some(digit));
    }
    let stated = progress.marks().map(|_| NotesAre::Complete);
    game.set_notes_are(progress.notes_are().or(stated).or(game.notes_are()));
    let Some(notes) = progress.notes().or(progress.marks()) else { return Ok(game) };
    Ok(with_notes(game, progress.rules().cells().iter().map(|cell| notes[cell.index()])))
}

/// Writes notes, given cell by cell, in the cells that are still empty.
pub(super) fn with_notes(mut game: Position, notes: impl Iterator<Item = DigitSet>) -> Position {
    for (cell, digits) in game.rules().cells().iter().zip(notes) {
        if game.grid().get(cell).is_none() && !digits.is_empty() {
            game.note(cell, digits);
        }
    }
    game
}

/// Notes every candidate but the struck ones, as programs that keep candidates themselves do.
pub(super) fn with_struck(game: Position, struck: CandidateSet) -> Result<Position, Error> {
    let board = game.board();
    if (*board.candidates() & struck).is_empty() {
        return Ok(game);
    }
    let mut notes = [DigitSet::EMPTY; 81];
    for cell in board.empty_cells() {
        let unstruck = game.rules().digits() - struck.digits_in(cell);
        let left = board.digits_in(cell) & unstruck;
        // No notes would mean any digit, so an emptied cell keeps those that its peers block.
        notes[cell.index()] = if left.is_empty() { unstruck } else { left };
        if unstruck.is_empty() {
            let message = message!("read.no-candidate", cell);
            return Err(Error::new(ErrorCode::Mistake, message));
        }
    }
    let notes = game.rules().cells().iter().map(|cell| notes[cell.index()]);
    Ok(as_candidates(with_notes(game, notes)))
}

/// The candidates to write out for each empty cell: those left or, failing any, its stale notes.
pub(super) fn of_position(position: &Position) -> [Mark; 81] {
    let board = position.board();
    std::array::from_fn(|index| {
        let cell = Cell::from_index(index);
        let noted = position.notes().map(|notes| notes[index]);
        let shown = [Some(board.digits_in(cell)), noted].into_iter().flatten();
        match (position.givens().get(cell), position.grid().get(cell)) {
            (Some(given), _) => Mark::Given(given),
            (None, Some(entry)) => Mark::Entry(entry),
            (None, None) => {
                shown.into_iter().find(|set| !set.is_empty()).map_or(Mark::Blank, Mark::Notes)
            }
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn letters_beside_pencil_marks_are_passed_over() {
        let plain = Mark::from_word("26");
        assert!(
            ["a26", "26Bc", "Abc26", "aBcd26*"].iter().all(|one| Mark::from_word(one) == plain)
        );
        assert!(["row1", "level26"].iter().all(|one| Mark::from_word(one).is_none()));
    }
}
