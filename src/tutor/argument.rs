//! `check --chain`: whether an argument in Eureka holds.

use serde::Serialize;
use whydoku_core::budget::Budget;
use whydoku_core::error::Error;
use whydoku_core::grid::{Candidate, CandidateSet, Position, Rules};
use whydoku_core::step::message;
use whydoku_core::wording::Voice;
use whydoku_techniques::Technique;
use whydoku_techniques::argument::{Argument, Link, Proved, Verdict};
use whydoku_techniques::solver::{Puzzle, Trace};

use super::advice::AdviceBody;
use super::diagnosis::Diagnosis;
use super::{Advice, CheckOptions, Claim, Mistake};
use crate::engine::bounds::{require_candidate, require_house};
use crate::render::{About, Detail, to_json};

/// The verdict on an argument, with its step if it holds.
#[derive(Clone, Debug)]
pub struct ChainReport {
    findings: ChainFindings,
    advice: Advice,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct ChainFindings {
    /// Whether every link holds, and any conclusion follows.
    claim: Claim,
    /// When it holds and decides something: its most specific technique.
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<Technique>,
    #[serde(flatten)]
    links: Links,
    mistakes: Vec<Mistake>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(super) struct Links {
    /// The links of the argument in order, as far as the first that breaks.
    links: Vec<Link>,
    /// The number of that link, counted from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    broken_link: Option<usize>,
    /// What else the argument eliminates, besides its author's conclusion.
    #[serde(skip_serializing_if = "CandidateSet::is_empty")]
    missed: CandidateSet,
}

/// Checks each link of an argument, and then its conclusion. Mistakes in the position are set aside.
///
/// ```
/// use whydoku::tutor::{self, Argument, Claim};
///
/// let puzzle = "4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......";
/// let position = whydoku::read::puzzle(puzzle)?;
/// let pair = Argument::parse("(6)r8c2 = r9c2 => -6 r1c2", Default::default(), position.rules())?;
/// let report = tutor::check_chain(&position, &pair, &Default::default())?;
/// assert_eq!((report.claim(), report.broken_link()), (Claim::Fails, Some(1)));
/// # Ok::<(), whydoku::Error>(())
/// ```
///
/// # Errors
///
/// If the givens conflict or have no solution, or the argument names what the puzzle lacks.
pub fn check_chain(
    position: &Position,
    argument: &Argument,
    options: &CheckOptions,
) -> Result<ChainReport, Error> {
    require_on_grid(argument, position.rules())?;
    let budget = Budget::new(&options.limits);
    let pupil = options.notes.read(position);
    let diagnosis = Diagnosis::of(&pupil, &budget)?;
    let mut advice = Advice::new(pupil, diagnosis.sound.clone(), &diagnosis.puzzle);
    if !diagnosis.is_sound() {
        advice.say(message!("tutor.chain.set-aside", cells = diagnosis.faulty_cells()));
    }
    let (links, trace) = hear(argument, &diagnosis.puzzle, &mut advice);
    let claim = if trace.is_some() { Claim::Holds } else { Claim::Fails };
    let reason = trace.as_ref().and_then(|trace| Some(trace.steps.first()?.technique));
    advice.trace = trace;
    advice.close(&budget)?;
    let findings = ChainFindings { claim, reason, links, mistakes: diagnosis.mistakes };
    Ok(ChainReport { findings, advice })
}

pub(super) fn require_on_grid(argument: &Argument, rules: &Rules) -> Result<(), Error> {
    let (candidates, houses) = argument.mentions();
    candidates.iter().try_for_each(|candidate| require_candidate(candidate, rules))?;
    houses.iter().try_for_each(|house| require_house(house, rules))
}

/// Says what becomes of the argument, and gives its steps if it holds.
pub(super) fn hear(
    argument: &Argument,
    puzzle: &Puzzle,
    advice: &mut Advice,
) -> (Links, Option<Trace>) {
    let Verdict { links, outcome } = argument.check(&puzzle.view());
    let Proved { steps, missed } = match outcome {
        Ok(proved) => proved,
        Err(broken) => {
            advice.say(broken.why);
            let broken_link = broken.is_in_link.then_some(links.len());
            return (Links { links, broken_link, missed: CandidateSet::EMPTY }, None);
        }
    };
    advice.say(match steps.first() {
        Some(step) => message!("tutor.chain.holds", name = step.name(&puzzle.board)),
        None => message!("tutor.chain.idle"),
    });
    if !missed.is_empty() {
        advice.say(message!("tutor.chain.missed", missed));
    }
    (Links { links, broken_link: None, missed }, Some(Trace { start: puzzle.board.clone(), steps }))
}

impl ChainReport {
    /// Whether every link holds, and any conclusion follows.
    pub fn claim(&self) -> Claim {
        self.findings.claim
    }

    /// The number of the first link that breaks, counted from 1.
    pub fn broken_link(&self) -> Option<usize> {
        self.findings.links.broken_link
    }

    /// What else the argument eliminates, besides its author's conclusion.
    pub fn missed(&self) -> impl Iterator<Item = Candidate> + '_ {
        self.findings.links.missed.iter()
    }

    /// What `whydoku check --chain --format json` writes, without the line break.
    pub fn to_json(&self, voice: Voice) -> String {
        to_json(self.body(voice.into()))
    }

    /// The verdict in words, and the argument as a step if it holds.
    pub fn advice(&self) -> &Advice {
        &self.advice
    }

    pub(crate) fn body(&self, detail: Detail) -> About<'_, AdviceBody<'_, ChainFindings>> {
        self.advice.body(&self.findings, self.advice.sentence(detail.voice), detail)
    }
}
