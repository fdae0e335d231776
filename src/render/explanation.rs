//! A whole explanation, as text and as JSON.

use serde::Serialize;
use whydoku_core::budget;
use whydoku_core::grid::{Board, Candidate, CandidateSet, CellSet, Grid, Rules};
use whydoku_core::step::{
    Fact, Highlights, Inference, InferenceKind, Message, Role, contradiction, key, message,
};
use whydoku_core::wording::{Sentence, Voice};
use whydoku_techniques::Technique;
use whydoku_techniques::solver::{Step, Trace};

use super::rules::{notation, terms};
use super::{
    About, AnnotatedStep, Annotations, Detail, Page, to_json, write_digits, write_marked_board,
};
use crate::engine::{Broken, Ending, Explanation, History, MOST_COUNTED, Status};

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct ExplanationBody<'a> {
    status: Status,
    #[cfg_attr(feature = "schema", schemars(with = "Vec<AnnotatedStep>"))]
    steps: Annotations<'a>,
    /// With `solved`.
    #[serde(skip_serializing_if = "Option::is_none")]
    solution: Option<&'a Grid>,
    /// With `no-solution`: a fact that the steps leave without a candidate.
    #[serde(skip_serializing_if = "Option::is_none")]
    contradiction: Option<Fact>,
    /// With `multiple-solutions`: two of them.
    #[serde(skip_serializing_if = "Option::is_none")]
    solutions: Option<&'a [Grid; 2]>,
    /// The cells in which those two differ.
    #[serde(skip_serializing_if = "Option::is_none")]
    differences: Option<CellSet>,
    /// With `multiple-solutions`: how many there are, unless there are more than 1,000.
    #[serde(skip_serializing_if = "Option::is_none")]
    solution_count: Option<usize>,
    /// Whether the budget of work ran out.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    budget_spent: bool,
    #[serde(flatten)]
    closing: Sentence,
}

impl Explanation {
    /// The steps, in words.
    pub fn steps(&self, voice: Voice) -> Vec<AnnotatedStep> {
        self.annotations(voice.into()).collect()
    }

    fn annotations(&self, detail: Detail) -> Annotations<'_> {
        Annotations::in_sequence(&self.trace.steps, self.history(), detail)
    }

    /// The closing words: the verdict, and the techniques that it took.
    pub fn summary(&self, voice: Voice) -> Sentence {
        voice.sentence(self.closing())
    }

    /// What `whydoku explain --format json` writes, without the line break.
    pub fn to_json(&self, voice: Voice) -> String {
        to_json(self.body(voice.into()))
    }

    /// What `whydoku explain` writes.
    pub fn to_text(&self, voice: Voice) -> String {
        Page::plain(voice, |page| page.explanation(self, Page::steps_offering_fold))
    }

    pub(crate) fn body(&self, detail: Detail) -> About<'_, ExplanationBody<'_>> {
        let (contradiction, solutions, solution_count) = match &self.ending {
            Ending::Solved(_) | Ending::Stopped => (None, None, None),
            Ending::Contradiction { broken, .. } => (Some(broken.fact()), None, None),
            Ending::Ambiguous { solutions, count, .. } => (None, Some(solutions), *count),
        };
        let body = ExplanationBody {
            status: self.status(),
            steps: self.annotations(detail),
            solution: self.solution(),
            contradiction,
            solutions,
            differences: solutions.map(|[first, second]| first.differences(second)),
            solution_count,
            budget_spent: self.budget_spent,
            closing: detail.sentence(self.closing()),
        };
        About { position: &self.position, body }
    }

    /// The verdict, and the techniques that it took.
    pub(crate) fn closing(&self) -> Message {
        let verdict = match &self.ending {
            Ending::Solved(_) if self.trace.steps.is_empty() => {
                message!("trace.already-solved")
            }
            Ending::Solved(_) => {
                let searches = self
                    .trace
                    .steps
                    .iter()
                    .filter(|step| step.technique == Technique::Search)
                    .count();
                message!(
                    if searches == 0 {
                        key!("trace.solved-by-logic")
                    } else {
                        key!("trace.solved-with-search")
                    },
                    steps = self.trace.steps.len(),
                    searches
                )
            }
            Ending::Contradiction { broken, .. } => no_solution(*broken, self.position.rules()),
            Ending::Ambiguous { count, mending, .. } => ambiguity(*count, mending),
            Ending::Stopped => message!("trace.stopped", steps = self.trace.steps.len()),
        };
        let mut sentences = vec![verdict];
        sentences.extend(budget::notice(self.budget_spent));
        match &self.ending {
            Ending::Contradiction { suspects, .. } => sentences.extend_from_slice(suspects),
            Ending::Ambiguous { unstated, .. } => sentences.extend(unstated.clone()),
            Ending::Solved(_) | Ending::Stopped => {}
        }
        if !self.trace.steps.is_empty() {
            let uses = tally(&self.trace.steps);
            sentences.push(message!("trace.techniques-used", uses));
        }
        Message::sentences(sentences).under(self.trace.start.rules())
    }
}

fn heading(start: &Board) -> Message {
    let (givens, cages) = (start.givens().len(), start.rules().cages().len());
    match (start.placed().len() - givens, cages, givens) {
        (0, 0, _) => message!("trace.puzzle", givens),
        (0, _, 0) => message!("trace.cages", cages),
        (0, ..) => message!("trace.cages-and-givens", cages, givens),
        (entries, ..) => message!("trace.position", givens, entries),
    }
}

fn no_solution(broken: Broken, rules: &Rules) -> Message {
    let contradiction = match broken {
        Broken::Constraint(constraint) => contradiction(constraint),
        Broken::Cage(cage) => message!("trace.broken-cage", cage),
    };
    let verdict = message!(
        if rules.has_sums() { key!("trace.no-solution-sums") } else { key!("trace.no-solution") },
        contradiction
    );
    verdict.under(rules)
}

fn ambiguity(count: Option<usize>, mending: &CandidateSet) -> Message {
    let advice = match mending.first() {
        Some(Candidate { cell, digit }) => {
            message!("trace.mending-clue", cells = mending.cells(), cell, digit)
        }
        None => message!("trace.no-mending-clue"),
    };
    message!(
        if count.is_some() { key!("trace.solution-count") } else { key!("trace.countless") },
        count = count.unwrap_or(MOST_COUNTED),
        advice
    )
}

fn has_eureka(trace: &Trace) -> bool {
    let mut advanced =
        trace.steps.iter().enumerate().filter(|(_, step)| !step.technique.is_basic());
    advanced.any(|(index, Step { deduction, .. })| {
        let board = trace.board_after(index);
        let (pattern, scene) = (&deduction.pattern, deduction.on(&board));
        let is_shown = |line: &Inference| line.kind != InferenceKind::Contradiction;
        pattern.reasoning(scene).iter().all(is_shown) && !scene.eureka(pattern).is_empty()
    })
}

/// How many of the steps are of each technique, from the easiest up.
pub(super) fn tally(steps: &[Step]) -> Vec<Message> {
    let mut counts = [0; Technique::ALL.len()];
    steps.iter().for_each(|step| counts[step.technique.index()] += 1);
    let used = Technique::ALL.iter().zip(counts).filter(|&(_, count)| count > 0);
    used.map(|(technique, count)| message!("trace.use", name = technique.name(), count)).collect()
}

impl Page<'_> {
    /// The puzzle, the steps as `write_steps` lays them out, and the outcome.
    pub(crate) fn explanation(
        &mut self,
        explanation: &Explanation,
        write_steps: impl FnOnce(&mut Self, &Trace, &mut History),
    ) {
        let trace = &explanation.trace;
        let rules = trace.start.rules();
        self.heading(&heading(&trace.start));
        self.board(&trace.start);
        if !trace.steps.is_empty() {
            self.line(&notation(self.voice.notation, &[rules]));
            if trace.steps.iter().any(|step| !step.technique.is_single()) {
                self.line(&terms(rules));
            }
            if has_eureka(trace) {
                self.line(&message!("trace.eureka-lines"));
            }
            let mut history = explanation.history();
            if !history.unused.is_empty() {
                self.line(&message!("trace.unused-steps", count = history.unused.len()));
            }
            if self.grids {
                self.line(&message!("trace.marks"));
                if trace.longest() > 0 {
                    self.line(&message!("trace.line-marks"));
                }
            }
            self.blank_line();
            write_steps(self, trace, &mut history);
        }
        self.blank_line();
        self.outcome(explanation);
        self.line(&explanation.closing());
    }

    fn outcome(&mut self, Explanation { trace, ending, .. }: &Explanation) {
        if let Ending::Solved(solution) = ending {
            self.heading(&message!("trace.solution"));
            return write_digits(solution, trace.start.rules(), self.voice, self.out);
        }
        if !trace.steps.is_empty() {
            self.heading(&message!("trace.reached"));
            self.board(&trace.end());
            self.blank_line();
        }
        if let Ending::Ambiguous { solutions, .. } = ending {
            let mut highlights = Highlights::default();
            highlights.mark_cells(solutions[0].differences(&solutions[1]), Role::Pattern);
            let headings = [message!("trace.one-solution"), message!("trace.another-solution")];
            for (heading, solution) in headings.iter().zip(solutions) {
                self.heading(heading);
                write_marked_board(
                    &Board::new(solution, trace.start.shared_rules()),
                    &highlights,
                    false,
                    self,
                );
                self.blank_line();
            }
        }
    }
}
