//! What reading yields.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, de};
use serde_json::value::RawValue;
use serde_json::{Map, Value};
use whydoku_core::error::{self, Error};
use whydoku_core::grid::{CellSet, Position};
use whydoku_core::step::Message;

/// Whether a puzzle may wait for what follows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    /// The sender may be waiting for a reply, so a puzzle is given up as soon as it is complete.
    Live,
    /// The rest is there to be read. It may show that a grid has a tenth row, or add a notice.
    Whole,
}

/// What the grids of an input are for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Puzzles,
    /// They fill in a puzzle that is known, so they need no solution to show their size.
    Entries,
}

/// Something found in the input.
#[derive(Clone, Debug, PartialEq)]
#[allow(clippy::large_enum_variant, reason = "nearly every item is a puzzle")]
pub enum Item {
    /// A puzzle or its refusal, and the line on which it begins. Each gets one reply.
    Puzzle { line: usize, read: Result<Position, Error>, extras: Option<Box<Extras>> },
    /// A notice that came too late for the last reply of a live input.
    Notice(Notice),
}

impl Item {
    pub fn is_puzzle(&self) -> bool {
        matches!(self, Self::Puzzle { .. })
    }

    pub fn notices(&self) -> &[Notice] {
        match self {
            Self::Puzzle { extras, .. } => extras.as_ref().map_or(&[], |extras| &extras.notices),
            Self::Notice(notice) => std::slice::from_ref(notice),
        }
    }

    pub fn into_read(self) -> Option<Result<Position, Error>> {
        match self {
            Self::Puzzle { read, .. } => Some(read),
            Self::Notice(_) => None,
        }
    }
}

/// Something that the reader skipped or assumed.
#[derive(Clone, Debug, PartialEq)]
pub struct Notice {
    /// The line that it is about. A picture has none.
    pub line: Option<usize>,
    pub message: Message,
}

impl Notice {
    pub(super) fn at(line: usize, message: Message) -> Self {
        Self { line: Some(line), message }
    }

    /// Its kind, such as `answer-key`.
    pub fn code(&self) -> &'static str {
        self.message.key().rsplit('.').next().unwrap_or_default()
    }

    /// The message, led by the line's number.
    pub fn located(&self) -> Message {
        self.line.into_iter().fold(self.message.clone(), |text, line| error::at_line(line, text))
    }
}

/// What goes with a puzzle: its `id`, the `options` that apply to it alone, and its notices.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Extras {
    pub id: Option<Id>,
    pub options: Map<String, Value>,
    pub notices: Vec<Notice>,
    /// Set when the puzzle came from a picture and not from a line.
    pub pictured: Option<Pictured>,
}

/// What a reader hands on.
#[derive(Debug)]
pub(super) struct Found {
    pub line: usize,
    pub read: Result<Position, Error>,
    pub extras: Extras,
    pub standing: Standing,
}

pub(super) type Finds = Vec<Found>;

/// Reads text that stands inside another form.
#[derive(Clone, Copy)]
pub(super) struct ReadText {
    pub reader: fn(&str, Purpose) -> Finds,
    pub purpose: Purpose,
}

impl ReadText {
    pub fn read(self, text: &str) -> Finds {
        (self.reader)(text, self.purpose)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Standing {
    /// It may prove to be the answer key of the puzzle before it.
    Loose,
    /// Drawn as Simple Sudoku or HoDoKu does, so that more of the game may follow.
    Part,
    /// A JSON position or a record, which gets a reply whatever came before.
    Stated,
    /// Most likely a title, with so many digits. It is refused only if the input has nothing better.
    Scrap(usize),
}

impl Found {
    pub fn new(line: usize, read: Result<Position, Error>) -> Self {
        Self { line, read, extras: Extras::default(), standing: Standing::Loose }
    }

    pub fn standing(self, standing: Standing) -> Self {
        Self { standing, ..self }
    }

    pub fn noting(mut self, notices: impl IntoIterator<Item = Message>) -> Self {
        let line = self.line;
        self.extras.notices.extend(notices.into_iter().map(|message| Notice::at(line, message)));
        self
    }

    pub fn from_item(item: Item) -> Option<Self> {
        let Item::Puzzle { line, read, extras } = item else { return None };
        Some(Self {
            extras: extras.map(|extras| *extras).unwrap_or_default(),
            ..Self::new(line, read)
        })
    }

    /// For one whose lines were counted within a field.
    pub fn moved_to(mut self, line: usize) -> Self {
        self.extras.notices.iter_mut().for_each(|notice| notice.line = Some(line));
        Self { line, read: self.read.map_err(Error::without_line), ..self }
    }
}

/// What the reply to a picture adds.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Pictured {
    /// For a picture: the cells that a person should look over.
    #[serde(default, skip_serializing_if = "CellSet::has_none")]
    pub unsure: CellSet,
    /// If it was asked for: the picture's grid, square and upright, as a PNG in a `data:` URL.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub straightened: Option<String>,
}

// A JSON string or number, as it was written: no number is too long to come back whole.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(transparent)]
pub struct Id(
    #[cfg_attr(feature = "schema", schemars(with = "whydoku_core::schema::Id"))] Box<RawValue>,
);

impl Id {
    pub(super) fn text(text: &str) -> Self {
        Self(serde_json::value::to_raw_value(text).expect("every string is JSON"))
    }

    pub(super) fn from_json(json: &RawValue) -> Option<Self> {
        let is_id = matches!(json.get().as_bytes(), [b'"' | b'-' | b'0'..=b'9', ..]);
        is_id.then(|| Self(json.to_owned()))
    }
}

impl<'de> Deserialize<'de> for Id {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_json(&Box::<RawValue>::deserialize(deserializer)?)
            .ok_or_else(|| de::Error::custom("an id is a string or a number"))
    }
}

impl PartialEq for Id {
    fn eq(&self, other: &Self) -> bool {
        self.0.get() == other.0.get()
    }
}

/// Without quotes or escapes.
impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let json = self.0.get();
        f.write_str(serde_json::from_str::<String>(json).as_deref().unwrap_or(json))
    }
}
