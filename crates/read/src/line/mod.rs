//! The forms that fit a puzzle on one line.

mod link;
mod wrapped;

use whydoku_core::error::Error;
use whydoku_core::grid::{FEWEST_GIVENS, Grid, Position};
use whydoku_core::step::{Message, message};

pub(super) use self::link::unread;
pub(super) use self::wrapped::Wrapped;
use super::apps::{hodoku, sukaku};
use super::item::Purpose;
use super::marks::{
    self, Mark, count, is_blank, is_digit, is_full, is_meant_as_cell, is_proper, is_symbol,
};
use super::refusal;
use super::rules::is_among;

/// The puzzles or refusals of one line.
pub(super) type Reads = Vec<Result<Position, Error>>;

/// Anything shorter may be a row, an id or a rating.
pub(super) const SHORTEST_ATTEMPT: usize = 28;

/// A line of digits with `.` or `0` for blanks. Nearly all bulk input is this, so it has no branch
/// that would keep the compiler from working on many bytes at once.
#[inline]
pub(super) fn clean(line: &[u8; 81]) -> Option<Grid> {
    let is_clean =
        line.iter().fold(true, |all, &byte| all & (byte.is_ascii_digit() | (byte == b'.')));
    if !is_clean || sukaku::is_row(line) {
        return None;
    }
    Some(Grid::from_values(line.map(|byte| byte.saturating_sub(b'0'))))
}

/// The refusal of what a spreadsheet or a program leaves where a puzzle was lost.
pub(super) fn lost(text: &str) -> Option<Error> {
    let text = text.trim();
    let number = text.trim_matches('"').replace(',', ".").parse::<f64>();
    if text.contains(['e', 'E']) && number.is_ok_and(|number| number.is_finite() && number > 1e30) {
        return Some(refusal::malformed(message!("read.rounded", text = refusal::excerpt(text))));
    }
    is_among(text, "#N/A #REF! #VALUE! #NAME? #NULL! #NUM! null NaN \"\"")
        .then(|| refusal::malformed(message!("read.empty-record")))
}

/// The puzzles written without a break, whatever else is on the line.
pub(super) fn unbroken(text: &str) -> Reads {
    if let Some(read) = hodoku::read(text) {
        return vec![read];
    }
    let (mut reads, rest) = link::read(text);
    reads.extend(runs(&rest));
    reads
}

/// The 4×4 and 6×6 grids of a line, if it has one that is sound, or too short for any other reader.
pub(super) fn small(text: &str, purpose: Purpose) -> Option<Reads> {
    let text = text.split(" #").next().filter(|text| (12..81).contains(&count(text, is_symbol)))?;
    let words = text.split([' ', '\t', ',', ';', '/', '|', '"', '\'', '`', ':', '=']);
    let words: Vec<&str> =
        words.filter(|one| !one.is_empty() && one.bytes().all(is_meant_as_cell)).collect();
    // Its cells may be separated, or grouped in rows. In a long line, they may be a 9×9's digits.
    let joined = words.concat();
    let is_grouped = words.iter().all(|word| word.len() == words[0].len() && word.len() < 12)
        && (text.len() < 80 || count(&joined, is_blank) > 0 || purpose == Purpose::Puzzles);
    let runs = if is_grouped { vec![&*joined] } else { words };
    let list =
        |run: &str| marks::from_list(&Vec::from_iter(run.chars().map(String::from)), purpose);
    let is_small = |run: &&str| marks::small_size(run.len()).is_some() && has_cells(run);
    // Groups between bars may be pencil marks. Among words, groups and plain numbers may be anything.
    let is_attempt = |run: &str| {
        let is_number = run.bytes().all(|byte| byte.is_ascii_digit());
        !(is_grouped && text.contains('|') || (is_grouped || is_number) && is_sentence(text))
            && is_4x4_attempt(run, is_grouped)
    };
    let read = |run: &str| {
        let stopped = run.strip_suffix('.').filter(|cells| is_sentence(text) && is_small(cells));
        let read = stopped.map(list).filter(Result::is_ok);
        read.or_else(|| (is_small(&run) || is_attempt(run)).then(|| list(run)))
    };
    let reads: Reads = runs.iter().copied().filter_map(read).collect();
    let is_meant =
        reads.iter().any(|read| read.is_ok() || purpose == Purpose::Entries && !is_grouped)
            || runs.iter().any(|run| is_attempt(run));
    is_meant.then_some(reads)
}

/// Whether a run is nearly a 4×4 puzzle, and so no date, id or row.
fn is_4x4_attempt(run: &str, is_grouped: bool) -> bool {
    let blank = run.bytes().find(|&byte| is_blank(byte));
    let blanks = count(run, |byte| Some(byte) == blank);
    let slack = if is_grouped || blank == Some(b'0') { 1 } else { 4 };
    let is_sparse = blanks >= 4 && blanks == count(run, is_blank) && count(run, is_digit) >= 3;
    let is_exact = run.len() == 16
        && !is_grouped
        && count(run, |byte| b".01234".contains(&byte)) == 16
        && count(run, is_digit) > 0;
    let large = count(run, |byte| matches!(byte, b'5'..=b'9'));
    is_exact || is_sparse && large <= 1 && run.len().abs_diff(16) <= slack
}

/// Leaves out repeats, and the full grids beside a puzzle. It says so if one is not the solution.
pub(super) fn drop_solutions(reads: &mut Reads) -> Option<Message> {
    let is_filled =
        |read: &Result<Position, _>| read.as_ref().is_ok_and(|one| is_full(one.givens()));
    let has_puzzle = !reads.iter().all(is_filled);
    let full: Reads = reads.extract_if(.., |read| has_puzzle && is_filled(read)).collect();
    reads.dedup();
    let is_wrong = |full: &Position| {
        reads.iter().all(|read| read.as_ref().is_ok_and(|one| !marks::solves(full.givens(), one)))
    };
    full.iter().flatten().any(is_wrong).then(|| message!("read.note.not-solution"))
}

fn is_sentence(text: &str) -> bool {
    text.contains(|one: char| one.is_alphabetic() && !"xX".contains(one))
}

/// A run of dashes or stars alone is a rule.
fn has_cells(word: &str) -> bool {
    count(word, is_digit) > 0 || word.bytes().all(|byte| b".0".contains(&byte))
}

fn runs(text: &str) -> Reads {
    let is_sentence = is_sentence(text);
    let is_inside = |one: char| one.is_ascii_alphanumeric() || "+.*_-?".contains(one);
    let words = text.split(|one| !is_inside(one)).filter(|word| is_attempt(word));
    let mut attempts: Vec<_> = words.map(|word| (word, run(word, is_sentence))).collect();
    // Beside a puzzle, a short run is an id, and one without blanks is its solution.
    if attempts.iter().any(|(_, read)| read.as_ref().is_ok_and(|one| !is_full(one.givens()))) {
        attempts
            .retain(|(word, read)| read.is_ok() || word.len() > 70 && count(word, is_blank) > 0);
    } else if let Some(first) = attempts.iter().position(|(_, read)| read.is_err()) {
        return vec![attempts.swap_remove(first).1];
    }
    attempts.into_iter().map(|(_, read)| read).collect()
}

fn is_attempt(word: &str) -> bool {
    let (symbols, is_rule) = (count(word, is_meant_as_cell), word.contains("-+-"));
    let is_mostly_cells = symbols >= SHORTEST_ATTEMPT && symbols * 10 >= word.len() * 7;
    let is_larger = [144, 256, 625].contains(&word.len()) && symbols * 3 > word.len();
    (is_mostly_cells || is_larger) && has_cells(word) && !is_rule
}

fn run(word: &str, is_sentence: bool) -> Result<Position, Error> {
    let parts = word.split(|one: char| one.is_ascii_alphabetic() && !"xX".contains(one));
    let whole = parts.map(trimmed).find(|part| (81..=84).contains(&part.len()));
    let cells = whole.unwrap_or_else(|| trimmed(word));
    match cells.split_at_checked(81) {
        _ if [144, 256, 625].contains(&word.len()) => Err(refusal::cell_count(word.len())),
        _ if cells.len() == 729 => sukaku::read(cells).ok_or_else(|| refusal::cell_count(729)),
        Some((puzzle, "." | "..." | "?")) if is_sentence => {
            let read = marks::from_run(puzzle).ok().filter(is_proper);
            read.map_or_else(|| marks::from_run(cells), Ok)
        }
        _ => marks::from_run(cells),
    }
}

/// Without punctuation, which is any symbol at the ends that is not the run's own blank.
fn trimmed(run: &str) -> &str {
    let blanks = ".0*_xX-?".chars().rev();
    let blank = blanks.max_by_key(|&blank| run.matches(blank).count()).unwrap_or('.');
    let has_blanks = run.len() <= 81 || count(run, is_digit) < 81;
    let inside = run.trim_matches(|one: char| !one.is_ascii_digit());
    run.trim_matches(|one: char| {
        ".*_-?".contains(one) && !(has_blanks && one == blank) && !inside.contains(one)
    })
}

/// The puzzles whose cells are separated, are grouped in rows or threes, or have spaces as blanks.
pub(super) fn separated(text: &str) -> Reads {
    let spaced = text.split('"').find(|part| is_spaced(part));
    if let Some(cells) = spaced {
        let wrong = refusal::malformed(message!("read.spaces", count = cells.len()));
        let is_whole = cells.len() == 81;
        return vec![if is_whole { marks::from_run(&cells.replace(' ', ".")) } else { Err(wrong) }];
    }
    let text = text.split(" # ").next().unwrap_or(text).replace("\\n", " ");
    let fields: Vec<&str> = text.split([',', ';', '\t']).map(str::trim).collect();
    let words = text.split([' ', '\t', ',', ';', '/', '|', '"', '\'', '[', ']']);
    let words = words.filter(|word| !word.is_empty() && !word.contains("-+"));
    let has_fields = fields.len() >= SHORTEST_ATTEMPT;
    let words: Vec<&str> = if has_fields { fields } else { words.collect() };
    let is_run = |word: &&str| word.bytes().all(is_symbol);
    let is_cells =
        |word: &&str| is_run(word) || !word.ends_with(':') && Mark::from_word(word).is_some();
    let length = |words: &&[&str]| words.iter().map(|word| word.len().max(1)).sum::<usize>();
    let words = words.split(|word| !is_cells(word)).max_by_key(length).unwrap_or_default();
    let cells = words.concat();
    if length(&words) < SHORTEST_ATTEMPT || count(&cells, is_digit) == 0 && words.len() != 81 {
        return Reads::new();
    }
    let is_even = words.iter().all(|word| word.len() == words[0].len() && is_run(word));
    match words.len() {
        _ if is_even && words[0].len() > 1 => vec![run(&cells, false)],
        81 | 162 => words.chunks(81).map(|words| marks::from_words(9, words)).collect(),
        SHORTEST_ATTEMPT.. => vec![Err(refusal::cell_count(words.len()))],
        _ if cells.len() >= 60 => vec![Err(refusal::cell_count(cells.len()))],
        _ => Reads::new(),
    }
}

/// Whether the text is about a line of digits with spaces as its blanks.
pub(super) fn is_spaced(text: &str) -> bool {
    let (digits, words) = (count(text, is_digit), text.split_whitespace());
    let is_row =
        [9, 10].contains(&words.clone().count()) && words.clone().all(|word| word.len() <= 9);
    (60..100).contains(&text.len())
        && digits >= FEWEST_GIVENS
        && digits + count(text, |byte| byte == b' ') == text.len()
        && !is_row
        && (text.len() == 81 || words.count() < digits)
}
