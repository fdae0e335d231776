//! An object or a record of another program, whose fields are known by their names.

use whydoku_core::error::{Error, ErrorCode};
use whydoku_core::grid::Position;
use whydoku_core::step::message;

use super::Walker;
use super::field::{Field, Role};
use super::mask::Mask;
use super::unread::unread_options;
use crate::item::{Finds, Found, Purpose, Standing};
use crate::line;
use crate::marks::{self, count, is_digit};
use crate::refusal::{self, MOST_PUZZLES};
use crate::rules;

impl Walker {
    /// Nothing, if no field holds a puzzle or has plainly lost one.
    pub fn record(&self, line: usize, fields: &[Field]) -> Finds {
        let masks: Vec<_> =
            fields.iter().filter_map(|field| Mask::of(field.name, field.node)).collect();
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
            // A timestamp is as long as a 4×4, so only a field that is named for a grid can hold a damaged one.
            let is_number = field.role == Role::Other
                && field.node.raw().len() < 36
                && finds.iter().all(|found| found.read.is_err());
            has_grid(finds) && !is_number || field.role == Role::Puzzle && !finds.is_empty()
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
        let unused = masks.iter().filter(|mask| mask.flag.is_none() || finds.len() > 1);
        let names = unread.map(|(field, _)| field.name).chain(unused.map(|mask| mask.name));
        notices
            .extend(names.map(|name| message!("read.note.field", name = refusal::excerpt(name))));
        let mut notices = notices.into_iter().take(8);
        finds.into_iter().map(|found| found.noting(notices.by_ref())).collect()
    }
}

/// A link or a word that only mentions a puzzle is no grid.
fn has_grid(finds: &[Found]) -> bool {
    finds
        .iter()
        .any(|found| !found.read.as_ref().is_err_and(|error| error.code() == ErrorCode::Empty))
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
    // Where the player's grid is apart, the puzzle has its givens alone.
    let mut game = if progress.is_empty() { Mask::apply_surest(masks, game)? } else { game };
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
