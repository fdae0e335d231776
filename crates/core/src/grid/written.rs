//! A position as JSON has it.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::value::RawValue;

use super::board::Board;
use super::position::DigitsByCell;
use super::{
    AreaKind, BadRules, Boxes, Candidate, Cell, Digit, DigitSet, Grid, NotesAre, Position, Rules,
    SharedRules, StatedRules, stated_rules,
};

/// The newest version of the JSON that can be read.
const VERSION: u32 = 1;

/// Why a position is none that this program can work on.
#[derive(Debug)]
pub enum Unsupported {
    Version(u32),
    /// The field that states them.
    Rules(&'static str),
    /// A size or a kind of constraint.
    Unknown(BadRules),
    /// What is wrong with the form of `rules`.
    Malformed(String),
}

impl fmt::Display for Unsupported {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Version(version) => write!(f, "version {version} is newer than this program"),
            Self::Rules(field) => write!(f, "`{field}` states rules that are not supported"),
            Self::Unknown(why) => why.fmt(f),
            Self::Malformed(detail) => write!(f, "in `rules`, {detail}"),
        }
    }
}

/// What a position says about how it is to be read. The rest may have any shape.
#[derive(Deserialize)]
pub struct Terms {
    version: Option<Version>,
    rules: Option<Box<RawValue>>,
    variant: Option<Box<RawValue>>,
    cages: Option<Box<RawValue>>,
    regions: Option<Box<RawValue>>,
}

/// Other programs write `"1.4.2"` too.
#[derive(Deserialize)]
#[serde(untagged)]
enum Version {
    Number(f64),
    Text(String),
}

impl Terms {
    /// The rules that it states, unless it has the usual ones.
    pub fn check(&self) -> Result<Option<StatedRules>, Unsupported> {
        let version = match &self.version {
            Some(Version::Number(number)) => Some(*number as u32),
            Some(Version::Text(text)) => text.split('.').next().and_then(|one| one.parse().ok()),
            None => None,
        };
        if let Some(newer) = version.filter(|&version| version > VERSION) {
            return Err(Unsupported::Version(newer));
        }
        let rules = self.rules.as_deref().map(RawValue::get);
        let stated = match rules.filter(|rules| rules.starts_with('{')) {
            Some(object) => match serde_json::from_str(object) {
                Ok(stated) => Some(stated),
                Err(_) if stated_rules::are_classic(object) => None,
                Err(why) => {
                    let malformed = || Unsupported::Malformed(why.to_string());
                    return Err(unknown_in(object).map_or_else(malformed, Unsupported::Unknown));
                }
            },
            None if rules.is_none_or(stated_rules::are_classic) => None,
            None => return Err(Unsupported::Rules("rules")),
        };
        let fields =
            [("variant", &self.variant), ("cages", &self.cages), ("regions", &self.regions)];
        let differs = |value: &RawValue| !stated_rules::are_classic(value.get());
        let other = fields.into_iter().find(|(_, value)| value.as_deref().is_some_and(differs));
        other.map_or(Ok(stated), |(field, _)| Err(Unsupported::Rules(field)))
    }
}

/// A larger grid has cells that do not parse, and a thermometer has fields that a cage lacks. The
/// size or the kind is then the cause to name.
fn unknown_in(rules: &str) -> Option<BadRules> {
    #[derive(Deserialize)]
    struct Outline {
        size: Option<usize>,
        #[serde(default)]
        constraints: Vec<Kind>,
    }
    #[derive(Deserialize)]
    struct Kind {
        kind: String,
    }
    let Outline { size, constraints } = serde_json::from_str(rules).ok()?;
    let unknown = constraints.into_iter().find(|one| one.kind.parse::<AreaKind>().is_err());
    Boxes::usual(size.unwrap_or(9)).err().or(unknown.map(|one| BadRules::Kind(one.kind)))
}

/// It repeats the fields of [`Terms`], because flattening would hold a whole trace in memory.
#[derive(Deserialize)]
pub(super) struct Written {
    givens: Grid,
    marks: Option<Vec<DigitList>>,
    start: Option<Start>,
    version: Option<Version>,
    rules: Option<Box<RawValue>>,
    variant: Option<Box<RawValue>>,
    cages: Option<Box<RawValue>>,
    regions: Option<Box<RawValue>>,
}

#[derive(Serialize, Deserialize)]
struct Start {
    grid: Option<Grid>,
    /// What the board really has, so that steps can be replayed from it.
    candidates: Option<Vec<DigitList>>,
    /// What the player wrote.
    notes: Option<Vec<DigitList>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    notes_are: Option<NotesAre>,
    /// How they were taken. It is never read, so notes that are added later are looked at afresh.
    #[serde(skip_serializing_if = "Option::is_none")]
    notes_taken: Option<NotesAre>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    proved: Vec<Candidate>,
    /// Tells a player who has no notes yet from one who keeps none.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    keeps_notes: bool,
}

/// A string such as `"169"`, or `None` if it holds anything but digits.
#[derive(Clone, Copy)]
struct DigitList(Option<DigitSet>);

impl Serialize for DigitList {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0.unwrap_or(DigitSet::EMPTY))
    }
}

impl<'de> Deserialize<'de> for DigitList {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Self(String::deserialize(deserializer)?.chars().map(Digit::from_char).collect()))
    }
}

impl Serialize for Position {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Fields<'a> {
            givens: &'a Grid,
            #[serde(skip_serializing_if = "Option::is_none")]
            rules: Option<&'a Rules>,
            #[serde(skip_serializing_if = "Option::is_none")]
            marks: Option<Vec<DigitList>>,
            #[serde(skip_serializing_if = "Option::is_none")]
            start: Option<Start>,
        }
        let rules = self.rules();
        let lists = |notes: &DigitsByCell| {
            rules.cells().iter().map(|cell| DigitList(Some(notes[cell.index()]))).collect()
        };
        let start = self.has_begun().then(|| {
            let alive = self.board().alive();
            let notes = self.notes().unwrap_or(&NO_NOTES);
            let candidates =
                rules.cells().iter().map(|cell| DigitList(Some(alive.digits_in(cell))));
            Start {
                grid: Some(*self.grid()),
                candidates: Some(candidates.collect()),
                notes: Some(lists(notes)),
                notes_are: self.notes_are(),
                notes_taken: self.notes_taken(),
                proved: self.proved().to_vec(),
                keeps_notes: self.notes() == Some(&NO_NOTES),
            }
        });
        let rules = Some(rules).filter(|rules| !rules.is_classic());
        Fields { givens: self.givens(), rules, marks: self.marks().map(lists), start }
            .serialize(serializer)
    }
}

const NO_NOTES: DigitsByCell = [DigitSet::EMPTY; 81];

impl TryFrom<Written> for Position {
    type Error = String;

    fn try_from(written: Written) -> Result<Self, String> {
        let start = written.start.as_ref().filter(|start| start.notes.is_some());
        let beside_notes = start.and_then(|start| start.candidates.as_ref());
        let beside_notes = beside_notes.cloned();
        let position = Self::from_written(written)?;
        let by_cell = |lists: Vec<_>| by_cell("start.candidates", &lists, position.rules());
        let candidates = beside_notes.map(by_cell).transpose()?;
        if candidates.is_some_and(|candidates| !position.agrees_with(&candidates)) {
            return Err("start.candidates and start.notes disagree".to_owned());
        }
        Ok(position)
    }
}

impl Position {
    /// Whether these are its candidates, with its notes taken in a way that they may be. Digits
    /// that an entry rules out do not matter, so a program may add one to a reply and send it back.
    #[doc(hidden)]
    pub fn agrees_with(&self, candidates: &DigitsByCell) -> bool {
        let open = Board::new(self.grid(), self.shared_rules());
        let are_those_of = |board: Board| {
            self.empty_cells().iter().all(|cell| {
                let listed = candidates[cell.index()];
                listed & open.digits_in(cell) == board.digits_in(cell)
                    || (listed | self.notes_in(cell)).is_empty()
            })
        };
        are_those_of(self.board())
            || self.notes_are() != Some(NotesAre::Complete)
                && are_those_of(self.without_notes().board())
    }

    fn from_written(written: Written) -> Result<Self, String> {
        let Written { givens, marks, start, version, rules, variant, cages, regions } = written;
        let terms = Terms { version, rules, variant, cages, regions };
        let rules = match terms.check().map_err(|why| why.to_string())? {
            Some(stated) => stated.build(givens.size()).map_err(|why| why.to_string())?.into(),
            None => SharedRules::usual(givens.size()),
        };
        let grid = start.as_ref().and_then(|start| start.grid).unwrap_or(givens);
        for (field, grid) in [("givens", givens), ("start.grid", grid)] {
            if grid.size() != rules.size() {
                let (found, expected) = (grid.size().pow(2), rules.cells().len());
                return Err(format!("{field} has {found} cells, not {expected}"));
            }
        }
        let by_cell = |field, lists: &[DigitList]| by_cell(field, lists, &rules);
        let mut position = Self::under(rules.clone(), givens);
        if let Some(marks) = marks {
            position.give_marks(by_cell("marks", &marks)?);
        }
        let Some(start) = start else { return Ok(position) };
        position.set_notes_are(start.notes_are);
        position.set_proved(rules.candidates() & start.proved.iter().copied().collect());
        for entry in start.grid.iter().flat_map(Grid::entries) {
            if let Some(given) = givens.get(entry.cell).filter(|&given| given != entry.digit) {
                return Err(format!(
                    "start.grid has {} in {}, where {given} is given",
                    entry.digit, entry.cell
                ));
            }
            position.enter(entry.cell, Some(entry.digit));
        }
        let notes = match (&start.notes, &start.candidates) {
            (Some(notes), _) => by_cell("start.notes", notes)?,
            (None, Some(candidates)) => {
                let mut notes = by_cell("start.candidates", candidates)?;
                let is_full =
                    position.empty_cells().iter().all(|cell| !notes[cell.index()].is_empty());
                position.set_notes_are(start.notes_are.or(is_full.then_some(NotesAre::Complete)));
                position
                    .grid()
                    .filled()
                    .iter()
                    .for_each(|cell| notes[cell.index()] = DigitSet::EMPTY);
                notes
            }
            (None, None) => NO_NOTES,
        };
        let keeps_notes = start.keeps_notes || notes != NO_NOTES;
        if !keeps_notes {
            return Ok(position);
        }
        let mut position = position.with_notes(notes);
        if let Some(candidates) = start.candidates.filter(|_| position.notes_are().is_none())
            && rules_out_more(&by_cell("start.candidates", &candidates)?, &position)
        {
            position.set_notes_are(Some(NotesAre::Complete));
        }
        Ok(position)
    }
}

/// Whether a full list of candidates lacks some of the board's. Earlier releases wrote such lists
/// beside notes that they took as complete.
fn rules_out_more(candidates: &DigitsByCell, position: &Position) -> bool {
    let (board, listed) = (position.board(), |cell: Cell| candidates[cell.index()]);
    let empty = board.empty_cells();
    empty.iter().all(|cell| !listed(cell).is_empty())
        && empty.iter().any(|cell| !(board.digits_in(cell) - listed(cell)).is_empty())
}

fn by_cell(field: &str, lists: &[DigitList], rules: &Rules) -> Result<DigitsByCell, String> {
    let (mut notes, size) = (NO_NOTES, rules.size());
    if lists.len() != size * size {
        return Err(format!("{field} has {} strings, not {}", lists.len(), size * size));
    }
    for (cell, list) in rules.cells().iter().zip(lists) {
        let digits = list.0.filter(|digits| digits.is_subset(rules.digits()));
        notes[cell.index()] = digits
            .ok_or_else(|| format!("{field} has more than the digits 1 to {size} for {cell}"))?;
    }
    Ok(notes)
}
