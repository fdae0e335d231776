//! A reason as the pupil words it.

use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use whydoku_core::choice;
use whydoku_core::grid::ParseError;
use whydoku_core::step::Message;
use whydoku_techniques::naming::Term;
use whydoku_techniques::{Family, Technique};

/// More than any hint has.
const MOST_NAMES: usize = 32;

/// The reason for a move: a name for each step, in order. A name is a technique's, or that of a
/// family: `scanning`, `single`, `locked-candidates`, `subset`, `fish` or `wing`.
///
/// ```
/// use whydoku::{Technique, tutor::Because};
///
/// assert_eq!("x-wing".parse(), Ok(Because::from(Technique::XWing)));
/// assert!("locked candidates, naked single".parse::<Because>().is_ok());
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Because {
    pub(super) earlier: Vec<Name>,
    pub(super) last: Name,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Name {
    Technique(Technique),
    Family(Family),
}

impl Name {
    /// What it names outright.
    pub(super) fn members(&self) -> &[Technique] {
        match self {
            Self::Technique(technique) => std::slice::from_ref(technique),
            Self::Family(family) => family.members(),
        }
    }

    /// Those and their special cases, the most specific first.
    pub(super) fn techniques(self) -> impl Iterator<Item = Technique> {
        let is_covered = move |one: &Technique| self.members().iter().any(|own| own.includes(*one));
        Technique::RUNGS.iter().copied().filter(is_covered)
    }

    pub(super) fn is(self, kind: impl Fn(Technique) -> bool) -> bool {
        self.members().iter().copied().any(kind)
    }

    pub(super) fn message(self) -> Message {
        match self {
            Self::Technique(technique) => technique.name(),
            Self::Family(family) => family.name(),
        }
    }

    fn id(self) -> &'static str {
        match self {
            Self::Technique(technique) => technique.id(),
            Self::Family(family) => family.id(),
        }
    }
}

impl From<Technique> for Because {
    fn from(technique: Technique) -> Self {
        Self { earlier: Vec::new(), last: Name::Technique(technique.named()) }
    }
}

/// Reads names separated by commas.
impl FromStr for Because {
    type Err = ParseError;

    fn from_str(list: &str) -> Result<Self, ParseError> {
        let name = |text: &str| match Family::called(&Term::new(text)) {
            Some(family) => Ok(Name::Family(family)),
            None => text.trim().parse().map(Name::Technique),
        };
        let mut earlier = list.split([',', '，', '、']).map(name).collect::<Result<Vec<_>, _>>()?;
        match earlier.pop() {
            Some(last) if earlier.len() < MOST_NAMES => Ok(Self { earlier, last }),
            _ => Err(ParseError::new(list, format!("a list of at most {MOST_NAMES} techniques"))),
        }
    }
}

/// In JSON it is that same string, or an array of its parts.
impl<'de> Deserialize<'de> for Because {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        choice::list(deserializer)?.parse().map_err(de::Error::custom)
    }
}

impl Serialize for Because {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.earlier.iter().chain([&self.last]).map(|name| name.id()))
    }
}
