//! `check --move`: whether a move is justified.

use serde::Serialize;
use whydoku_core::budget::{Budget, Limits};
use whydoku_core::choice::choice;
use whydoku_core::error::Error;
use whydoku_core::grid::{Candidate, CellSet, House, Position};
use whydoku_core::step::{Message, key, message};
use whydoku_core::wording::Voice;
use whydoku_route as route;
use whydoku_techniques::solver::{Ladder, Puzzle, Trace};
use whydoku_techniques::{Level, Technique};

use super::advice::AdviceBody;
use super::argument::{self, Links};
use super::claim::{Because, Claim, Reason, reason_given, score};
use super::diagnosis::Diagnosis;
use super::evidence::{Evidence, grounds, rival_placed};
use super::notes::{clear, refuse_given, restore};
use super::reach::{Effort, Reach};
use super::{Advice, Argument, Mistake, Move, Notes};
use crate::engine::bounds::{require_candidate, require_cells, require_house};
use crate::render::{About, Detail, to_json};

choice! {
    /// Whether a move is justified.
    pub enum Verdict {
        /// The allowed techniques establish it.
        Follows = "follows",
        /// It leaves a solution, but no route to it was found with the allowed techniques.
        NotDeducible = "not-deducible",
        /// It leaves no solution.
        Wrong = "wrong",
    }
}

/// The verdict on a move, with the steps that establish or refute it.
#[derive(Clone, Debug)]
pub struct Judgement {
    ruling: Ruling,
    advice: Advice,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct Ruling {
    #[serde(rename = "move")]
    judged: Move,
    verdict: Verdict,
    #[serde(flatten)]
    effort: Effort,
    /// With `because` or `chain`: whether that reason holds.
    #[serde(skip_serializing_if = "Option::is_none")]
    claim: Option<Claim>,
    /// When it holds: the most specific name of the step that makes the move.
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<Technique>,
    /// With `because` or `chain`: what the move and its argument are worth to a grader, from 0 to 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    score: Option<f64>,
    #[serde(flatten)]
    links: Option<Links>,
    /// A technique that does in one hard step what the reply does in several easier ones.
    #[serde(skip_serializing_if = "Option::is_none")]
    shortcut: Option<Technique>,
    mistakes: Vec<Mistake>,
    /// In a puzzle with several solutions: cells that each fit one, but not the same one.
    #[serde(skip_serializing_if = "CellSet::has_none")]
    clash: CellSet,
}

/// How [`judge`] judges. Start from the default and set the fields that differ.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct JudgeOptions {
    /// The techniques that the pupil knows.
    pub ladder: Ladder,
    /// What it means when a digit is missing from a cell's notes.
    pub notes: Notes,
    /// The pupil's reason, to be judged apart from the move. It need not be on the ladder.
    pub because: Option<Because>,
    /// The house that the reason works from.
    pub house: Option<House>,
    /// The cells of its pattern, if any are named. Both are about the reason's last step.
    pub cells: CellSet,
    /// The pupil's argument for the move, in place of a reason.
    pub chain: Option<Argument>,
    /// The budget of work, and a way to cancel it.
    pub limits: Limits,
}

/// Judges a move. If the position already shows it, it is taken back first; and mistakes elsewhere
/// are reported and set aside.
///
/// # Errors
///
/// If the givens conflict or have no solution, the move is in a given's cell, or the reason is
/// search, has no technique, or comes with a chain.
pub fn judge(
    position: &Position,
    judged: Move,
    options: &JudgeOptions,
) -> Result<Judgement, Error> {
    let &JudgeOptions { ref ladder, notes, ref because, house, cells, ref chain, ref limits } =
        options;
    if chain.is_some() && because.is_some() {
        return Err(Error::bad_request(message!("tutor.chain.and-reason")));
    }
    require_cells(cells, position.rules())?;
    house.map(|house| require_house(house, position.rules())).transpose()?;
    chain.iter().try_for_each(|chain| argument::require_on_grid(chain, position.rules()))?;
    let reason = Reason::new(because.as_ref(), house, cells)?;
    let budget = Budget::new(limits);
    let pupil = notes.read(position);
    let diagnosis = Diagnosis::of(&before(judged, pupil.clone())?, &budget)?;
    let puzzle = &diagnosis.puzzle;
    let mut advice = Advice::new(pupil, diagnosis.sound.clone(), puzzle);
    let other_entry = position
        .entries()
        .find(|&entry| entry.cell == judged.candidate().cell && entry != judged.candidate());
    advice.mention_taken_back(other_entry, puzzle);
    if !diagnosis.is_sound() {
        advice.say(message!("tutor.move.set-aside", cells = diagnosis.faulty_cells()));
    }
    let mut ruling = Ruling {
        judged,
        verdict: Verdict::NotDeducible,
        effort: Effort::default(),
        claim: None,
        reason: None,
        score: None,
        links: None,
        shortcut: None,
        mistakes: diagnosis.mistakes.clone(),
        clash: diagnosis.clash,
    };
    match (reason, chain) {
        (Some(reason), _) => ruling.hear(reason, puzzle, ladder, &mut advice),
        (None, Some(chain)) => ruling.hear_chain(chain.clone(), puzzle, ladder, &mut advice),
        (None, None) => ruling.decide(Level::Extreme, puzzle, ladder, &mut advice),
    }
    // An argument that does not hold earns nothing, however right its move.
    let score = ruling.claim.map(|_| ruling.score.unwrap_or_default());
    ruling.score = score.map(|score| (score * 1000.0).round() / 1000.0);
    advice.close(&budget)?;
    Ok(Judgement { ruling, advice })
}

/// The position with the move still to be made.
pub(super) fn before(judged: Move, mut position: Position) -> Result<Position, Error> {
    let candidate = judged.candidate();
    require_candidate(candidate, position.rules())?;
    refuse_given(&position, candidate.cell)?;
    if position.grid().get(candidate.cell).is_some() {
        clear(&mut position, candidate.cell);
    }
    restore(&mut position, candidate);
    position
        .set_proved(position.proved().iter().copied().filter(|&one| one != candidate).collect());
    Ok(position)
}

fn is_known(trace: &Trace, ladder: &Ladder) -> bool {
    let knows = |used| ladder.techniques().iter().any(|known| known.includes(used));
    trace.steps.iter().all(|step| knows(step.technique))
}

impl Ruling {
    /// The verdicts on a reason, and on its move.
    fn hear(&mut self, reason: Reason, puzzle: &Puzzle, ladder: &Ladder, advice: &mut Advice) {
        let meant = reason.steps(self.judged, puzzle);
        match meant {
            _ if reason.is_too_general() => {
                self.claim = Some(Claim::TooGeneral);
                advice.say(message!("tutor.claim.too-general", reason = reason.name()));
                // A net may borrow a pattern that is not allowed, and so reach further than the ladder.
                let is_stalled = || {
                    matches!(Evidence::as_seen(self.judged, puzzle, ladder), Evidence::Stalled(_))
                };
                match meant.filter(|trace| is_known(trace, ladder) && is_stalled()) {
                    Some(trace) => self.follow(Effort::of(&trace), trace, advice),
                    None => self.decide(Level::Medium, puzzle, ladder, advice),
                }
            }
            Some(trace) => {
                (self.claim, self.reason) = (Some(Claim::Holds), Some(reason.technique_in(&trace)));
                advice.say(message!("tutor.move.at-a-glance", claim = self.judged.claim()));
                advice.say(reason.approval(&trace));
                self.score = Some(reason.score(self.judged, &trace, puzzle));
                self.uphold(trace, puzzle, ladder, advice);
            }
            None => {
                self.claim = Some(Claim::Fails);
                advice.say(reason.objection(self.judged, puzzle));
                self.decide(reason.range(), puzzle, ladder, advice);
            }
        }
    }

    /// The verdicts on an argument that is to end in the move, and on the move.
    fn hear_chain(
        &mut self,
        mut chain: Argument,
        puzzle: &Puzzle,
        ladder: &Ladder,
        advice: &mut Advice,
    ) {
        chain.conclude(self.judged.candidate(), matches!(self.judged, Move::Place(_)));
        let (links, trace) = argument::hear(&chain, puzzle, advice);
        self.links = Some(links);
        let Some(trace) = trace.filter(|trace| !trace.steps.is_empty()) else {
            self.claim = Some(Claim::Fails);
            return self.decide(Level::Extreme, puzzle, ladder, advice);
        };
        (self.claim, self.reason) = (Some(Claim::Holds), Some(trace.steps[0].technique));
        self.score = Some(score::of_steps(trace.steps.len()));
        self.uphold(trace, puzzle, ladder, advice);
    }

    /// The verdict on a move that these steps of the pupil's own make.
    fn uphold(&mut self, trace: Trace, puzzle: &Puzzle, ladder: &Ladder, advice: &mut Advice) {
        if is_known(&trace, ladder) {
            self.follow(Effort::of_named(&trace), trace, advice);
        } else if let Evidence::Shown(trace) = Evidence::as_seen(self.judged, puzzle, ladder) {
            advice.say(message!("tutor.claim.allowed-route", count = trace.steps.len()));
            self.follow(Effort::of(&trace), trace, advice);
        } else {
            advice.say(message!("tutor.claim.not-allowed"));
            advice.show_no_steps(puzzle);
        }
    }

    fn follow(&mut self, effort: Effort, trace: Trace, advice: &mut Advice) {
        (self.verdict, self.effort) = (Verdict::Follows, effort);
        advice.trace = Some(trace);
    }

    /// The verdict on the move alone. It keeps to techniques up to `range`, if those will do.
    fn decide(&mut self, range: Level, puzzle: &Puzzle, ladder: &Ladder, advice: &mut Advice) {
        let (judged, Candidate { cell, digit }) = (self.judged, self.judged.candidate());
        if !judged.leaves_a_solution(puzzle) {
            self.verdict = Verdict::Wrong;
            advice.say(message!("tutor.move.wrong", claim = judged.opposite().claim()));
            advice.refute(judged, puzzle, ladder);
        } else if judged.opposite().leaves_a_solution(puzzle) {
            advice.say(message!("tutor.move.open", cell, digit));
            advice.show_no_steps(puzzle);
        } else {
            self.justify(range, puzzle, ladder, advice);
        }
    }

    /// The verdict on a move that every solution agrees with.
    fn justify(&mut self, range: Level, puzzle: &Puzzle, ladder: &Ladder, advice: &mut Advice) {
        let truth = self.judged;
        let evidence = Evidence::keeping_to(range, truth, puzzle, ladder);
        self.effort = evidence.effort(truth, puzzle, ladder);
        let (claim, beyond) = (truth.claim(), self.effort.beyond);
        if let Some(technique) = beyond {
            advice.say(message!(
                "tutor.move.beyond",
                claim = claim.clone(),
                name = technique.name()
            ));
            advice.learn = beyond;
        }
        let trace = match evidence {
            Evidence::Shown(trace) => trace,
            Evidence::Stalled(board) => {
                if beyond.is_none() {
                    advice.say(message!("tutor.move.guess", claim));
                    advice.recommend(&board, puzzle, ladder);
                }
                return advice.show_no_steps(puzzle);
            }
        };
        if trace.steps.len() > 1 {
            // Forcing reaches nearly anything in one step, which is no news.
            let patterns = ladder.only(|one| one.level() <= range && !one.is_forcing());
            let step = route::in_one_step(puzzle.solver(&patterns), &puzzle.board, truth.goal());
            self.shortcut = step.as_ref().and_then(Trace::hardest);
        }
        advice.say(match beyond {
            Some(_) => message!("tutor.move.long-way", count = trace.steps.len()),
            None => self.approval(&trace),
        });
        let is_ruled_out = trace.steps.is_empty() || rival_placed(truth, &trace.end()).is_some();
        advice.sentences.extend(is_ruled_out.then(|| grounds(truth, &trace)));
        self.follow(self.effort, trace, advice);
    }

    fn approval(&self, trace: &Trace) -> Message {
        let (claim, count) = (self.judged.claim(), trace.steps.len());
        match (&trace.steps[..], self.shortcut, self.effort.hardest) {
            (_, None, Some(hardest)) if self.effort.reach == Some(Reach::Leap) => {
                message!(
                    if count == 1 {
                        key!("tutor.move.leap-in-one")
                    } else {
                        key!("tutor.move.leap")
                    },
                    claim,
                    count,
                    name = hardest.name()
                )
            }
            ([], ..) if self.claim.is_some() => message!("tutor.move.itself", claim),
            ([], ..) => message!("tutor.move.at-a-glance", claim),
            ([earlier @ .., last], None, _) if self.claim.is_some() => {
                let reason =
                    reason_given(earlier, last, self.judged.candidate().cell, trace.start.rules());
                message!("tutor.move.other-reason", claim, reason)
            }
            ([_], ..) => message!("tutor.move.one-step", claim),
            (_, None, _) => message!("tutor.move.several-steps", claim, count),
            (_, Some(harder), _) if self.effort.reach == Some(Reach::Leap) => {
                message!("tutor.move.leap-or-shortcut", claim, count, name = harder.name())
            }
            (_, Some(harder), _) if self.claim.is_some() => {
                message!("tutor.move.other-shortcut", claim, count, name = harder.name())
            }
            (_, Some(harder), _) => {
                message!("tutor.move.shortcut", claim, count, name = harder.name())
            }
        }
    }
}

impl Judgement {
    /// Whether the pupil's reason holds, if one was given.
    pub fn claim(&self) -> Option<Claim> {
        self.ruling.claim
    }

    /// What the move and its reason or chain are worth to a grader, from 0 to 1.
    pub fn score(&self) -> f64 {
        self.ruling.score.unwrap_or_default()
    }

    /// For a move that follows: what it takes to see that.
    pub fn reach(&self) -> Option<Reach> {
        self.ruling.effort.reach
    }

    /// For a move that follows: the hardest technique among its steps.
    pub fn hardest(&self) -> Option<Technique> {
        self.ruling.effort.hardest
    }

    /// An easy technique, not on the ladder, that brings the move within reach.
    pub fn beyond(&self) -> Option<Technique> {
        self.ruling.effort.beyond
    }

    /// Whether the move is justified.
    pub fn verdict(&self) -> Verdict {
        self.ruling.verdict
    }

    /// The mistakes elsewhere in the position, which the steps do not build on.
    pub fn mistakes(&self) -> &[Mistake] {
        &self.ruling.mistakes
    }

    /// What `whydoku check --move --format json` writes, without the line break.
    pub fn to_json(&self, voice: Voice) -> String {
        to_json(self.body(voice.into()))
    }

    /// The verdict in words, and the steps that establish the move or refute a wrong one. There are
    /// no steps when a placed digit settles the matter, or when the allowed techniques cannot.
    pub fn advice(&self) -> &Advice {
        &self.advice
    }

    pub(crate) fn body(&self, detail: Detail) -> About<'_, AdviceBody<'_, Ruling>> {
        self.advice.body(&self.ruling, self.advice.sentence(detail.voice), detail)
    }
}
