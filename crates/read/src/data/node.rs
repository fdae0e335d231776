//! A value that stays text until it is needed: a tree of values can take a hundred times the room.

use std::borrow::Cow;
use std::fmt;

use serde::de::{Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;
use whydoku_core::grid::{Digit, DigitSet};

#[derive(Clone, Copy)]
pub(crate) enum Node<'a> {
    Json(&'a RawValue),
    /// A field of a data set.
    Text(&'a str),
}

impl<'a> Node<'a> {
    pub fn raw(self) -> &'a str {
        match self {
            Self::Json(json) => json.get(),
            Self::Text(text) => text,
        }
    }

    /// What a string holds, or how a number is written.
    pub fn text(self) -> Option<Cow<'a, str>> {
        match (self, self.raw().as_bytes()) {
            (Self::Json(_), [b'[' | b'{', ..]) => None,
            (Self::Json(json), [b'"', ..]) => {
                serde_json::from_str::<String>(json.get()).ok().map(Cow::Owned)
            }
            _ => Some(self.raw().into()),
        }
    }

    pub fn is_blank(self) -> bool {
        ["", "null", "\"\"", "[]"].contains(&self.raw().trim())
    }

    pub fn items(self) -> Option<Vec<Self>> {
        let items: Vec<&RawValue> =
            self.raw().starts_with('[').then(|| serde_json::from_str(self.raw()).ok())??;
        Some(items.into_iter().map(Self::Json).collect())
    }

    /// In their order, repeats included.
    pub fn fields(self) -> Option<Vec<(String, Self)>> {
        let read = || serde_json::Deserializer::from_str(self.raw()).deserialize_map(Fields).ok();
        self.raw().starts_with('{').then(read)?
    }

    /// From `"169"`, `[1, 6, 9]` or `6`. A larger number may as well be a bit mask.
    pub fn digits(self) -> Option<DigitSet> {
        let digit = |node: Self| Digit::new(node.text()?.parse().ok()?);
        match self.items() {
            _ if self.is_blank() || self.raw() == "0" => Some(DigitSet::EMPTY),
            Some(items) => items.into_iter().map(digit).collect(),
            None if self.raw().starts_with('"') => {
                self.text()?.chars().map(Digit::from_char).collect()
            }
            None => digit(self).map(DigitSet::from),
        }
    }

    /// The items of a flat list, or of as many rows as each has items.
    pub fn cells(self) -> Option<Vec<Self>> {
        let items = self.items()?;
        if items.len() > 9 {
            return Some(items);
        }
        let row = |row: &Self| row.items().filter(|cells| cells.len() == items.len());
        Some(items.iter().map(row).collect::<Option<Vec<_>>>()?.concat())
    }

    /// A truth for each cell: from `true` and `false`, or from 1 and 0.
    pub fn flags(self) -> Option<Vec<bool>> {
        let flag = |word: &str| {
            ["0", "false", "1", "true"].iter().position(|one| *one == word).map(|at| at > 1)
        };
        let flags: Vec<bool> = match self.cells() {
            Some(cells) => cells.iter().map(|cell| flag(cell.raw())).collect::<Option<_>>()?,
            None => self
                .raw()
                .trim_matches('"')
                .split_inclusive(|_| true)
                .map(flag)
                .collect::<Option<_>>()?,
        };
        ([16, 36, 81].contains(&flags.len()) && flags.contains(&true)).then_some(flags)
    }

    /// The digits of each cell, in a grid of this size.
    pub fn notes(self, size: usize) -> Option<Vec<DigitSet>> {
        let cells = self.cells().filter(|cells| cells.len() == size * size)?;
        let fits = |digits: &DigitSet| digits.iter().all(|digit| usize::from(digit.get()) <= size);
        cells.into_iter().map(|cell| cell.digits().filter(fits)).collect()
    }
}

struct Fields;

impl<'de> Visitor<'de> for Fields {
    type Value = Vec<(String, Node<'de>)>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
        let field = |(name, value)| (name, Node::Json(value));
        std::iter::from_fn(|| map.next_entry().transpose()).map(|entry| entry.map(field)).collect()
    }
}
