//! Our own JSON position, or any reply that has one.

use serde_json::{Value, json};
use whydoku_core::error::{Error, ErrorCode};
use whydoku_core::grid::{
    Candidate, CandidateSet, DigitSet, Position, SharedRules, StatedRules, Terms, Unsupported,
};
use whydoku_core::step::message;

use super::unread::{QUESTIONS, unread_option};
use super::{Node, Walker};
use crate::item::{Found, Id, Standing};
use crate::rules::is_among;
use crate::{marks, refusal};

/// Every field of a position or of a reply about one. The `describe` tool writes it from the schema.
const FIELDS: &str = include_str!("fields.txt");

/// Options are a few words. A bound keeps them from filling memory as a tree.
const LONGEST_OPTIONS: usize = 1 << 13;

type Fields<'a> = [(String, Node<'a>)];

impl Walker {
    pub(super) fn position(&self, line: usize, object: Node, fields: &Fields) -> Found {
        let stated = check_terms(object).and_then(|rules| self.stated(fields, rules));
        let later = stated.clone().and_then(|stated| self.with_board(stated, fields));
        let is_later = later.is_ok() && later != stated && get(fields, "start").is_some();
        let mut found = Found::new(line, later).standing(Standing::Stated);
        if let Some(Node::Json(id)) = get(fields, "id") {
            found.extras.id = Id::from_json(id);
        }
        let options = get(fields, "options").map_or("{}", Node::raw);
        match (options.len() <= LONGEST_OPTIONS).then(|| serde_json::from_str(options)) {
            Some(Ok(options)) => found.extras.options = options,
            _ => found.read = found.read.and(Err(Error::bad_request(message!("read.options")))),
        }
        let pupil = get(fields, "pupil").map(|_| message!("read.note.pupil"));
        // A reply repeats the question that it answers.
        let is_reply = fields.iter().any(|(name, _)| is_among(name, "text message steps summary"));
        let asked = fields.iter().filter(|(name, _)| !is_reply && is_among(name, QUESTIONS));
        let asked = asked.map(|(name, _)| unread_option(name));
        found.noting(is_later.then(|| message!("read.note.board"))).noting(pupil).noting(asked)
    }

    fn stated(&self, fields: &Fields, rules: Option<StatedRules>) -> Result<Position, Error> {
        let givens = get(fields, "givens").ok_or_else(|| refusal::bad_field("givens"))?;
        let size = match &rules {
            Some(rules) => {
                let small = words(givens).and_then(|words| marks::small_size(words.len()));
                rules.build(small.unwrap_or(9))?.size()
            }
            None => self.grid("givens", givens)?.rules().size(),
        };
        let read = |left_out| -> Result<_, Error> {
            let mut members = self.canonical(fields, "", size, left_out)?;
            members.extend(rules.iter().map(|rules| format!("\"rules\":{}", json!(rules))));
            Ok(serde_json::from_str::<Position>(&object(&members)))
        };
        read("")?.or_else(|error| match read("start.candidates")? {
            Ok(_) => Err(refusal::disagreement("start.candidates", "start.notes")),
            Err(_) => Err(malformed(&error)),
        })
    }

    /// The members of the object as `Position` reads them, with grids and lists as strings.
    fn canonical(
        &self,
        fields: &Fields,
        prefix: &str,
        size: usize,
        left_out: &str,
    ) -> Result<Vec<String>, Error> {
        let mut members = Vec::new();
        for (name, node) in fields.iter().filter(|(_, node)| node.raw() != "null") {
            let path = format!("{prefix}{name}");
            let value = match &*path {
                _ if path == left_out => continue,
                "givens" | "start.grid" => match self.digits(&path, *node, size)? {
                    grid if grid.has_begun() => return Err(refusal::bad_field(&path)),
                    grid => format!("\"{}\"", grid.givens()),
                },
                "marks" | "start.notes" | "start.candidates" => {
                    let notes = notes(&path, *node, size)?;
                    Value::from_iter(notes.iter().map(DigitSet::to_string)).to_string()
                }
                "start" => {
                    let start = node.fields().ok_or_else(|| refusal::bad_field(name))?;
                    object(&self.canonical(&start, "start.", size, left_out)?)
                }
                _ if is_among(&path, "rules variant cages regions") => continue,
                _ if FIELDS.lines().any(|known| known == path) => node.raw().to_owned(),
                _ => {
                    let message = message!("read.unknown-field", name = refusal::excerpt(&path));
                    return Err(Error::bad_request(message));
                }
            };
            members.push(format!("{}:{value}", Value::from(&**name)));
        }
        Ok(members)
    }

    /// A field's grid, which must have this size and bring no rules of its own.
    fn digits(&self, name: &str, node: Node, size: usize) -> Result<Position, Error> {
        let grid = match words(node).filter(|_| size < 9) {
            Some(words) => marks::from_words(size, &words)?,
            None => self.grid(name, node)?,
        };
        match grid.rules().size() {
            own if own != size => Err(refusal::cells_for(size, own * own)),
            _ if grid.shared_rules() != SharedRules::usual(size) => Err(refusal::bad_field(name)),
            _ => Ok(grid),
        }
    }

    /// A reply of `board` has a `grid` and `candidates` of its own. They may go on from `start`.
    fn with_board(&self, mut game: Position, fields: &Fields) -> Result<Position, Error> {
        let (size, cells) = (game.rules().size(), game.rules().cells());
        if let Some(grid) = get(fields, "grid") {
            let grid = self.digits("grid", grid, size)?;
            if get(fields, "start").is_some() && !marks::extends(grid.grid(), game.grid()) {
                return Err(refusal::disagreement("grid", "start.grid"));
            }
            game = marks::with_progress(game, &grid)?;
        }
        let Some(candidates) = get(fields, "candidates") else { return Ok(game) };
        let candidates = notes("candidates", candidates, size)?;
        let listed: CandidateSet = (cells.iter().zip(&candidates))
            .flat_map(|(cell, digits)| digits.iter().map(move |digit| Candidate::new(cell, digit)))
            .collect();
        if game.agrees_with(&marks::by_cell(cells, &candidates)) {
            return Ok(game);
        }
        if listed.intersects(&game.board().eliminated()) {
            return Err(refusal::disagreement("candidates", "start.notes"));
        }
        Ok(marks::as_candidates(marks::with_notes(game, candidates.into_iter())))
    }
}

fn object(members: &[String]) -> String {
    format!("{{{}}}", members.join(","))
}

/// The text of each cell, from a string or an array.
fn words(grid: Node) -> Option<Vec<String>> {
    match grid.text() {
        Some(text) => Some(
            text.split_whitespace().flat_map(str::chars).take(1000).map(String::from).collect(),
        ),
        None => grid.cells()?.into_iter().map(|cell| Some(cell.text()?.into_owned())).collect(),
    }
}

fn get<'a>(fields: &Fields<'a>, name: &str) -> Option<Node<'a>> {
    fields.iter().find(|(own, node)| own == name && node.raw() != "null").map(|&(_, node)| node)
}

fn notes(name: &str, node: Node, size: usize) -> Result<Vec<DigitSet>, Error> {
    node.notes(size).ok_or_else(|| refusal::bad_field(name))
}

/// These come first, as a newer version may have any fields.
fn check_terms(object: Node) -> Result<Option<StatedRules>, Error> {
    let terms = serde_json::from_str::<Terms>(object.raw()).map_err(|error| malformed(&error))?;
    terms.check().map_err(|why| match why {
        Unsupported::Version(version) => refusal::newer(version),
        Unsupported::Rules(name) => {
            Error::new(ErrorCode::UnsupportedSize, message!("read.rules-field", name))
        }
        Unsupported::Unknown(why) => why.into(),
        Unsupported::Malformed(why) => {
            let message = message!("read.bad-rules", detail = detail(&why));
            Error::new(ErrorCode::UnsupportedSize, message)
        }
    })
}

fn malformed(error: &serde_json::Error) -> Error {
    refusal::malformed(message!("read.position", detail = detail(&error.to_string())))
}

/// The line and column are within a part of the input, and would only mislead.
fn detail(error: &str) -> String {
    refusal::printable(error.split(" at line ").next().unwrap_or_default(), 200)
}
