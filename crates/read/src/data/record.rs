//! An object or a record of another program, whose fields are known by their names.

use whydoku_core::error::{Error, ErrorCode};
use whydoku_core::grid::{Grid, Position};
use whydoku_core::step::{Message, message};

use super::{LONGEST_GRID, Node, Walker};
use crate::item::{Finds, Found, Id, Purpose, Standing};
use crate::line;
use crate::marks::{self, count, is_digit};
use crate::refusal::{self, MOST_PUZZLES};
use crate::rules::{self, is_among};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Puzzle,
    /// The puzzle, unless another field is. Then it is the player's grid.
    Board,
    Entries,
    Notes,
    Answer,
    Id,
    Rule,
    /// 81 of something that is no puzzle.
    Overlay,
    Other,
}

/// The words that give a name its role, surest first.
const NAMES: [(Role, &str); 6] = [
    (Role::Answer, "solution answer solved target output result 答案"),
    (Role::Notes, "candidate note pencil"),
    (Role::Overlay, "mask fixed editable colo move history"),
    (Role::Entries, "saved current state progress entries user player 当前 當前 作答"),
    (
        Role::Puzzle,
        "puzzle quiz question given clue problem initial original starting startboard startgrid 题目 題目 题面",
    ),
    (Role::Board, "sudoku board grid cells values input 数独 數獨"),
];

/// Whose answer is no answer key.
const PLAYERS: &str = "user player student pupil 学生 學生 玩家";

/// The options that put a question to one position, and that no data set has as a label.
pub(super) const QUESTIONS: &str = "move moves cell because";

impl Role {
    pub fn of(name: &str) -> Self {
        let squeezed = rules::squeezed(name).replace("unsolved", "puzzle");
        let has_word =
            |list| name.split(|one: char| !one.is_alphabetic()).any(|word| is_among(word, list));
        match NAMES.iter().find(|(_, words)| words.split(' ').any(|word| squeezed.contains(word))) {
            _ if has_word("id uid uuid puzzleid 编号 編號") => Self::Id,
            _ if rules::may_state(&squeezed) => Self::Rule,
            _ if has_word("marks") => Self::Notes,
            Some((Self::Answer, _)) if PLAYERS.split(' ').any(|word| squeezed.contains(word)) => {
                Self::Entries
            }
            Some(&(role, _)) if !has_word("no number name size type index count") => role,
            _ => Self::Other,
        }
    }
}

pub(crate) struct Field<'a> {
    pub name: &'a str,
    pub role: Role,
    pub node: Node<'a>,
}

impl<'a> Field<'a> {
    pub fn all(fields: &'a [(String, Node)]) -> Vec<Self> {
        fields.iter().map(|(name, node)| Self { name, role: Role::of(name), node: *node }).collect()
    }

    pub fn id(fields: &[Self]) -> Option<Id> {
        let ids = fields.iter().filter(|field| field.role == Role::Id);
        match ids.min_by_key(|field| field.name.len())?.node {
            Node::Json(json) => Id::from_json(json),
            Node::Text(text) => Some(Id::text(text)),
        }
    }
}

impl Walker {
    /// Nothing, if no field holds a puzzle or has plainly lost one.
    pub fn record(&self, line: usize, fields: &[Field]) -> Finds {
        let masks: Vec<_> = fields.iter().filter_map(Mask::of).collect();
        let is_grid = |field: &&Field| {
            !matches!(field.role, Role::Notes | Role::Answer | Role::Id | Role::Rule)
                && masks.iter().all(|mask| mask.name != field.name)
        };
        let mut total = 0;
        let read = |field| {
            let Field { name, node, .. }: &Field = field;
            // A map may lead from each puzzle to its solution.
            let finds = if name.len() >= 81 { self.text(line, name) } else { self.read(*node) };
            total += finds.len();
            (total - finds.len() <= MOST_PUZZLES).then_some((field, finds))
        };
        let mut grids: Vec<_> = fields.iter().filter(is_grid).map_while(read).collect();
        grids.retain(|(field, finds)| {
            has_grid(finds) || field.role == Role::Puzzle && !finds.is_empty()
        });
        let has = |&role: &Role| grids.iter().any(|(field, _)| field.role == role);
        let source = [Role::Puzzle, Role::Board, Role::Other, Role::Entries].into_iter().find(has);
        let (puzzles, mut others): (Vec<_>, Vec<_>) =
            grids.into_iter().partition(|(field, _)| Some(field.role) == source);
        let mut finds: Finds = puzzles.into_iter().flat_map(|(_, finds)| finds).collect();
        if source != Some(Role::Puzzle)
            && let Some(error) = lost(fields)
        {
            finds = vec![Found::new(line, Err(error))];
        }
        let mut notices = Vec::from_iter(unread_options(fields));
        if let [Found { read: Ok(puzzle), .. }] = &finds[..] {
            notices.extend(fields.iter().filter_map(|field| self.wrong_answer(field, puzzle)));
            if puzzle.rules().size() < 9 && self.read_text.purpose == Purpose::Puzzles {
                let beside =
                    fields.iter().filter(is_grid).filter(|field| Some(field.role) != source);
                let read = beside.map(|field| (field, self.read_entries(field.node)));
                others = read.filter(|(_, finds)| has_grid(finds)).take(8).collect();
            }
        }
        let (progress, unread): (Vec<_>, Vec<_>) = others
            .into_iter()
            .partition(|(field, _)| matches!(field.role, Role::Board | Role::Entries));
        if let [only] = &mut finds[..] {
            only.read =
                only.read.clone().and_then(|puzzle| game(puzzle, &progress, &masks, fields));
            if let Some(id) = Field::id(fields) {
                (only.extras.id, only.standing) =
                    (only.extras.id.take().or(Some(id)), Standing::Stated);
            }
        }
        if let Err(error) = fields.iter().try_for_each(check_rules) {
            finds.resize_with(finds.len().max(1), || Found::new(line, Err(error.clone())));
            finds.iter_mut().for_each(|found| found.read = Err(error.clone()));
        }
        let unread = unread.iter().chain(progress.iter().filter(|_| finds.len() > 1));
        let unread = unread.filter(|(_, finds)| finds.iter().any(|found| found.read.is_ok()));
        let unused = masks.iter().filter(|mask| mask.for_givens.is_none() || finds.len() > 1);
        let names = unread.map(|(field, _)| field.name).chain(unused.map(|mask| mask.name));
        notices
            .extend(names.map(|name| message!("read.note.field", name = refusal::excerpt(name))));
        let mut notices = notices.into_iter().take(8);
        finds.into_iter().map(|found| found.noting(notices.by_ref())).collect()
    }

    /// The notice for an answer that is not the puzzle's solution, and so may be a pupil's.
    fn wrong_answer(&self, field: &Field, puzzle: &Position) -> Option<Message> {
        let finds = (field.role == Role::Answer).then(|| self.read_entries(field.node))?;
        let solves =
            |found: &Found| found.read.as_ref().is_ok_and(|one| marks::solves(one.grid(), puzzle));
        (has_grid(&finds) && !finds.iter().any(solves))
            .then(|| message!("read.note.answer", name = refusal::excerpt(field.name)))
    }
}

/// A field with a flag for each cell.
struct Mask<'a> {
    name: &'a str,
    flags: Vec<bool>,
    /// The flag of a given, if the name says.
    for_givens: Option<bool>,
}

impl<'a> Mask<'a> {
    fn of(&Field { name, role, node }: &Field<'a>) -> Option<Self> {
        let flags = (node.raw().len() <= LONGEST_GRID).then(|| node.flags())??;
        let for_givens = marks::given_flag(name);
        (for_givens.is_some()
            || matches!(role, Role::Overlay | Role::Other) && node.raw().contains("true"))
        .then_some(Self { name, flags, for_givens })
    }

    /// Makes entries of the digits that are not flagged as given.
    fn apply(&self, game: Position) -> Result<Position, Error> {
        let Some(for_givens) = self.for_givens else { return Ok(game) };
        let (cells, mut givens) = (game.rules().cells(), Grid::EMPTY);
        if self.flags.len() != cells.len() {
            return Err(refusal::bad_field(self.name));
        }
        for (cell, _) in cells.iter().zip(&self.flags).filter(|&(_, &flag)| flag == for_givens) {
            let digit = game.givens().get(cell).ok_or_else(|| refusal::bad_field(self.name))?;
            givens.set(cell, Some(digit));
        }
        marks::with_progress(Position::under(game.shared_rules(), givens), &game)
    }
}

/// A link or a word that only mentions a puzzle is no grid.
fn has_grid(finds: &[Found]) -> bool {
    finds
        .iter()
        .any(|found| !found.read.as_ref().is_err_and(|error| error.code() == ErrorCode::Empty))
}

/// Another program's `options` are its own affair, so only a position's are obeyed.
fn unread_options<'a>(fields: &'a [Field]) -> impl Iterator<Item = Message> + 'a {
    // A request has options beside its `input`, where a data set has an answer.
    let is_request =
        fields.iter().any(|field| field.name == "input" && matches!(field.node, Node::Json(_)))
            && fields.iter().all(|field| field.role != Role::Answer);
    let is_option = move |field: &&Field| {
        field.name == "options"
            || is_among(field.name, QUESTIONS)
            || is_request && field.role == Role::Other
    };
    fields
        .iter()
        .filter(is_option)
        .filter(|field| !field.node.is_blank())
        .map(|field| unread_option(field.name))
}

pub(super) fn unread_option(name: &str) -> Message {
    message!("read.note.option", name = refusal::excerpt(name))
}

/// The refusal of a field that should hold the puzzle, and holds what is left of one.
fn lost(fields: &[Field]) -> Option<Error> {
    let named = || fields.iter().filter(|field| field.role == Role::Puzzle);
    let rounded = named()
        .filter(|field| !field.node.is_blank())
        .find_map(|field| line::lost(&field.node.text()?));
    let missing = |field: &Field| {
        refusal::malformed(message!("read.missing-field", name = refusal::excerpt(field.name)))
    };
    rounded.or_else(|| named().find(|field| field.node.is_blank()).map(missing))
}

/// The puzzle with the player's entries and notes.
fn game(
    game: Position,
    progress: &[(&Field, Finds)],
    masks: &[Mask],
    fields: &[Field],
) -> Result<Position, Error> {
    let mut game = masks.iter().try_fold(game, |game, mask| mask.apply(game))?;
    let puzzle = game.clone();
    for (index, (field, finds)) in progress.iter().enumerate() {
        let [found] = &finds[..] else { return Err(refusal::bad_field(field.name)) };
        let played =
            marks::with_progress(puzzle.clone(), found.read.as_ref().map_err(Error::clone)?)?;
        if index > 0 && played != game {
            return Err(refusal::disagreement(field.name, progress[0].0.name));
        }
        game = played;
    }
    let mut noted = None;
    for Field { name, node, .. } in fields.iter().filter(|field| field.role == Role::Notes) {
        match (node.notes(game.rules().size()), &noted) {
            (Some(notes), &Some((first, ref own))) if notes != *own => {
                return Err(refusal::disagreement(name, first));
            }
            (Some(notes), _) => noted = Some((*name, notes)),
            // A note may also be a remark.
            (None, _)
                if node.text().is_some_and(|text| count(&text, is_digit) < 40)
                    || count(node.raw(), is_digit) == 0 => {}
            (None, _) => return Err(refusal::bad_field(name)),
        }
    }
    let Some((name, notes)) = noted else { return Ok(game) };
    let game = marks::with_notes(game, notes.into_iter());
    Ok(if rules::squeezed(name).contains("candidate") { marks::as_candidates(game) } else { game })
}

/// Rules may also stand among settings.
fn check_rules(field: &Field) -> Result<(), Error> {
    match field.role {
        Role::Rule => rules::check(field.name, field.node.raw()),
        Role::Other => {
            let settings = field.node.fields().unwrap_or_default();
            let mut stated = settings.iter().filter(|(name, _)| Role::of(name) == Role::Rule);
            stated.try_for_each(|(name, node)| rules::check(name, node.raw()))
        }
        _ => Ok(()),
    }
}
