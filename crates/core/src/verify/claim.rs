//! The parts of a reply that can be right or wrong.

use std::fmt;

use serde::{Deserialize, Deserializer, de};
use serde_json::value::RawValue;

use super::{Fault, Flaw};
use crate::grid::{Candidate, Cell, Digit, Grid, Position};
use crate::step::Fact;

const LONGEST_LIST: usize = 100_000;

pub(super) struct Claim {
    pub position: Position,
    pub steps: Vec<ClaimedStep>,
    /// False for `available`, where each step starts from the position itself.
    pub steps_follow_each_other: bool,
    pub ending: ClaimedEnding,
}

#[derive(Deserialize)]
pub(super) struct ClaimedStep {
    technique: String,
    #[serde(default)]
    pub place: Vec<Candidate>,
    #[serde(default)]
    pub eliminate: Vec<Candidate>,
    /// `None` if it was left out.
    pub proof: Option<Vec<Fact>>,
}

impl ClaimedStep {
    pub(super) fn is_search(&self) -> bool {
        self.technique == "search"
    }
}

#[derive(Deserialize)]
pub(super) struct ClaimedEnding {
    pub status: Option<ClaimedStatus>,
    pub solution: Option<Grid>,
    #[serde(default)]
    pub solutions: Vec<Grid>,
    pub differences: Option<Vec<Cell>>,
    pub contradiction: Option<Fact>,
    /// `why` says that this cell holds `digit`.
    pub cell: Option<Cell>,
    pub digit: Option<Digit>,
    /// `check --move` gives this move its `verdict`.
    #[serde(rename = "move")]
    pub judged: Option<ClaimedMove>,
    pub verdict: Option<ClaimedVerdict>,
}

/// `r4c5=7` or `r4c5-7`.
#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "String")]
pub(super) struct ClaimedMove {
    pub candidate: Candidate,
    pub places: bool,
}

impl TryFrom<String> for ClaimedMove {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let candidate = text.split_once(['=', '-']).and_then(|(cell, digit)| {
            Some(Candidate::new(cell.parse().ok()?, Digit::new(digit.parse().ok()?)?))
        });
        let candidate = candidate.ok_or("`move` is neither like r4c5=7 nor like r4c5-7")?;
        Ok(Self { candidate, places: text.contains('=') })
    }
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum ClaimedVerdict {
    Follows,
    NotDeducible,
    Wrong,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum ClaimedStatus {
    Solved,
    NoSolution,
    MultipleSolutions,
    Partial,
}

/// Steps are read one by one, so that a malformed one can be named.
#[derive(Deserialize)]
struct Outline<'a> {
    version: Option<u64>,
    #[serde(borrow)]
    steps: Option<Bounded<&'a RawValue>>,
    #[serde(borrow)]
    available: Option<Bounded<&'a RawValue>>,
}

/// A list that is refused while it is still small, if it is longer than any reply's.
struct Bounded<T>(Vec<T>);

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Bounded<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(Self(Vec::new()))
    }
}

impl<'de, T: Deserialize<'de>> de::Visitor<'de> for Bounded<T> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a list of at most {LONGEST_LIST} items")
    }

    fn visit_seq<A: de::SeqAccess<'de>>(mut self, mut items: A) -> Result<Self, A::Error> {
        while let Some(item) = items.next_element()? {
            if self.0.len() == LONGEST_LIST {
                return Err(de::Error::invalid_length(LONGEST_LIST + 1, &self));
            }
            self.0.push(item);
        }
        Ok(self)
    }
}

impl Claim {
    pub(super) fn parse(json: &str) -> Result<Self, Fault> {
        let outline: Outline = read(json)?;
        if let Some(version) = outline.version.filter(|&version| version != 1) {
            return Err(Flaw::Malformed(format!("unknown version {version}")).into());
        }
        let steps_follow_each_other = outline.steps.is_some();
        let raw_steps = outline.steps.or(outline.available).ok_or(Flaw::NoSteps)?;
        let steps = (1..)
            .zip(raw_steps.0)
            .map(|(number, raw)| read(raw.get()).map_err(|flaw| Fault::in_step(number, flaw)));
        Ok(Self {
            position: read(json)?,
            steps: steps.collect::<Result<_, _>>()?,
            steps_follow_each_other,
            ending: read(json)?,
        })
    }
}

fn read<'a, T: Deserialize<'a>>(json: &'a str) -> Result<T, Flaw> {
    // The parser's message may quote the input, which must not reach a terminal raw or at length.
    let printable =
        |text: String| text.chars().filter(|character| !character.is_control()).take(300).collect();
    serde_json::from_str(json).map_err(|error| Flaw::Malformed(printable(error.to_string())))
}
