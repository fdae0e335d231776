use crate::grid::Candidate;
use crate::step::Message;

/// The first thing wrong with a trace.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    step: Option<usize>,
    pub(crate) flaw: Flaw,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Flaw {
    Malformed(String),
    NoSteps,
    ConflictingStart,
    ChangesNothing,
    NotACandidate(Candidate),
    PlacementUnproved(Candidate),
    EliminationUnproved(Candidate),
    NotDeadly,
    NotUnique,
    WrongStatus,
    WrongSolution,
    NoContradiction,
    TooMuchWork,
}

impl Fault {
    pub(super) fn in_step(number: usize, flaw: Flaw) -> Self {
        Self { step: Some(number), flaw }
    }

    /// The number of the bad step, counted from 1; `None` if the fault lies elsewhere.
    pub fn step(&self) -> Option<usize> {
        self.step
    }

    /// The kind of fault: `malformed`, `not-a-candidate`, `unproved`, `wrong-ending` or `too-large`.
    pub fn code(&self) -> &'static str {
        match self.flaw {
            Flaw::Malformed(_) | Flaw::NoSteps | Flaw::ConflictingStart | Flaw::ChangesNothing => {
                "malformed"
            }
            Flaw::NotACandidate(_) => "not-a-candidate",
            Flaw::PlacementUnproved(_)
            | Flaw::EliminationUnproved(_)
            | Flaw::NotDeadly
            | Flaw::NotUnique => "unproved",
            Flaw::WrongStatus | Flaw::WrongSolution | Flaw::NoContradiction => "wrong-ending",
            Flaw::TooMuchWork => "too-large",
        }
    }

    pub(crate) fn message(&self) -> Message {
        let about = |key, candidate: &Candidate| {
            Message::new(key).with("cell", candidate.cell).with("digit", candidate.digit)
        };
        let reason = match &self.flaw {
            Flaw::Malformed(detail) => {
                Message::new("verify.malformed").with("detail", detail.as_str())
            }
            Flaw::NoSteps => Message::new("verify.no-steps"),
            Flaw::ConflictingStart => Message::new("verify.conflicting-start"),
            Flaw::ChangesNothing => Message::new("verify.changes-nothing"),
            Flaw::NotACandidate(candidate) => about("verify.not-a-candidate", candidate),
            Flaw::PlacementUnproved(candidate) => about("verify.placement-unproved", candidate),
            Flaw::EliminationUnproved(candidate) => about("verify.elimination-unproved", candidate),
            Flaw::NotDeadly => Message::new("verify.not-deadly"),
            Flaw::NotUnique => Message::new("verify.not-unique"),
            Flaw::WrongStatus => Message::new("verify.wrong-status"),
            Flaw::WrongSolution => Message::new("verify.wrong-solution"),
            Flaw::NoContradiction => Message::new("verify.no-contradiction"),
            Flaw::TooMuchWork => Message::new("verify.too-much-work"),
        };
        match self.step {
            Some(number) => Message::new("verify.bad-step").with("step", number),
            None => Message::new("verify.bad-trace"),
        }
        .with("reason", reason)
    }
}

impl From<Flaw> for Fault {
    fn from(flaw: Flaw) -> Self {
        Self { step: None, flaw }
    }
}
