//! The case for a true move, and the words that introduce it.

use whydoku_core::grid::{Board, Candidate, Rules};
use whydoku_core::step::{Message, key, message};
use whydoku_route::{self as route, Walk};
use whydoku_techniques::solver::{Ladder, Puzzle, Trace};
use whydoku_techniques::{Level, Technique};

use super::reach::Effort;
use super::{Advice, Move};

pub(super) enum Evidence {
    /// These steps establish the move. There are none if a placed digit does.
    Shown(Trace),
    /// The ladder stalls on this board first.
    Stalled(Board),
}

impl Evidence {
    /// One step if that is what the pupil is likely to have seen: a fixed pattern, and not a long
    /// chain where easier steps will do. Otherwise the simplest route.
    pub(super) fn as_seen(truth: Move, puzzle: &Puzzle, ladder: &Ladder) -> Self {
        let in_one_step = |ladder: Ladder| {
            route::in_one_step(puzzle.solver(&ladder), &puzzle.board, truth.goal())
        };
        let easiest = ladder.techniques().iter().copied().min();
        let patterns = ladder.only(|one| one.level() <= Level::Hard || Some(one) == easiest);
        match in_one_step(patterns)
            .map_or_else(|| Self::for_move(truth, puzzle, ladder), Self::Shown)
        {
            Self::Shown(trace) if trace.steps.len() > 1 => {
                Self::Shown(in_one_step(route::capped(ladder, &trace)).unwrap_or(trace))
            }
            evidence => evidence,
        }
    }

    /// The same, by techniques up to `range` if those bring the move within reach.
    pub(super) fn keeping_to(range: Level, truth: Move, puzzle: &Puzzle, ladder: &Ladder) -> Self {
        let in_range = ladder.only(|one| one.level() <= range);
        (in_range != *ladder)
            .then(|| Self::as_seen(truth, puzzle, &in_range).within_reach())
            .flatten()
            .map_or_else(|| Self::as_seen(truth, puzzle, ladder), Self::Shown)
    }

    /// The steps, if a person could hold them in mind.
    pub(super) fn within_reach(self) -> Option<Trace> {
        match self {
            Self::Shown(trace) if Effort::of(&trace).is_within_reach() => Some(trace),
            _ => None,
        }
    }

    /// What it takes to see the move, this being the evidence for it on the pupil's ladder.
    pub(super) fn effort(&self, truth: Move, puzzle: &Puzzle, ladder: &Ladder) -> Effort {
        let effort = match self {
            Self::Shown(trace) => Effort::of(trace),
            Self::Stalled(_) => Effort::default(),
        };
        if effort.is_within_reach() {
            return effort;
        }
        Effort { beyond: easy_beyond(truth, puzzle, ladder), ..effort }
    }

    /// The fewest, simplest steps that can be found.
    pub(super) fn for_move(truth: Move, puzzle: &Puzzle, ladder: &Ladder) -> Self {
        let (solver, goal) = (puzzle.solver(ladder), truth.goal());
        let walk = Walk::until(solver, &puzzle.board, |board| goal.is_met(board));
        if walk.has_arrived {
            return Self::Shown(route::shortest(solver, walk.trace, goal));
        }
        // Solving can destroy a pattern, such as a unique rectangle, that would have done.
        route::in_one_step(solver, &puzzle.board, goal).map_or(Self::Stalled(walk.end), Self::Shown)
    }
}

/// For a move that the ladder does not bring within reach: an easy technique off it that does.
fn easy_beyond(truth: Move, puzzle: &Puzzle, ladder: &Ladder) -> Option<Technique> {
    let easy = Ladder::default().only(|one| one.level() <= Level::Medium);
    let is_new = |one: &Technique| !ladder.techniques().contains(one);
    if !easy.techniques().iter().any(is_new) {
        return None;
    }
    let trace = Evidence::as_seen(truth, puzzle, &easy).within_reach()?;
    trace.steps.iter().map(|step| step.technique).filter(is_new).max()
}

impl Advice {
    /// Adds the case against a false move: its refutation, or what that would take.
    pub(super) fn refute(&mut self, wrong: Move, puzzle: &Puzzle, ladder: &Ladder) {
        let truth = wrong.opposite();
        // Whoever made the move saw no pattern against it, and may know none.
        match Evidence::keeping_to(Level::Easy, truth, puzzle, ladder) {
            Evidence::Shown(trace) => {
                self.say(grounds(truth, &trace));
                self.trace = Some(trace);
                self.refuted = matches!(wrong, Move::Place(_)).then(|| wrong.candidate());
            }
            Evidence::Stalled(board) => {
                self.say(message!("tutor.refutation-out-of-reach"));
                self.recommend(&board, puzzle, ladder);
                self.show_no_steps(puzzle);
            }
        }
    }

    /// Names the simplest technique that makes progress where the ladder stalls.
    pub(super) fn recommend(&mut self, stalled: &Board, puzzle: &Puzzle, ladder: &Ladder) {
        // Then it may have stalled for want of work, and not of a technique.
        if puzzle.budget.is_spent() {
            return;
        }
        let unlearned = unlearned(ladder);
        let step = puzzle.solver(&unlearned).next_step(stalled);
        self.learn = step.map(|step| step.technique);
        self.say(match self.learn {
            Some(next) => message!("tutor.learn-next", name = next.name()),
            None => message!("tutor.nothing-to-learn"),
        });
    }

    pub(super) fn show_no_steps(&mut self, puzzle: &Puzzle) {
        self.trace = Some(Trace { start: puzzle.board.clone(), steps: Vec::new() });
    }
}

/// The techniques that are not on the ladder, the exotic ones last. A pupil who has gone past the
/// uniqueness techniques without any of them is taken to shun them.
fn unlearned(ladder: &Ladder) -> Ladder {
    let learned = ladder.techniques();
    let last_uniqueness = Technique::ALL.iter().rfind(|technique| technique.assumes_uniqueness());
    let shuns_uniqueness = !learned.iter().any(|technique| technique.assumes_uniqueness())
        && learned.iter().max() > last_uniqueness;
    let (usual, all) = (Ladder::default(), Ladder::all());
    (usual.techniques().iter().chain(all.techniques()).copied())
        .filter(|technique| !learned.contains(technique))
        .filter(|technique| !(shuns_uniqueness && technique.assumes_uniqueness()))
        .collect()
}

/// The sentence that ties the steps to the move, which the last of them need not mention.
pub(super) fn grounds(truth: Move, trace: &Trace) -> Message {
    let count = trace.steps.len();
    let shown = match rival_placed(truth, &trace.end()) {
        Some(rival) if count == 0 => {
            return already_there(truth.candidate(), rival, trace.start.rules());
        }
        Some(rival) => Move::Place(rival).claim(),
        None if count == 0 => {
            let Candidate { cell, digit } = truth.candidate();
            return message!("tutor.already-out", cell, digit);
        }
        None if count == 1 => return message!("tutor.step-shows-why", count),
        None => return message!("tutor.steps-show-why", count),
    };
    message!(
        if count == 1 { key!("tutor.step-shows") } else { key!("tutor.steps-show") },
        count,
        claim = shown,
        strike = truth.claim()
    )
}

/// The digit on the board that accounts for a strike.
pub(super) fn rival_placed(truth: Move, board: &Board) -> Option<Candidate> {
    let Move::Strike(struck) = truth else { return None };
    let rivals = board.rules().rivals(struck) & *board.placed();
    rivals.iter().min_by_key(|rival| rival.cell != struck.cell)
}

/// "Row 4 already has a 7 (r4c2)."
pub(super) fn already_there(struck: Candidate, rival: Candidate, rules: &Rules) -> Message {
    let house = rules.shared_house(struck.cell, rival.cell).expect("rivals share a house");
    message!("tutor.already-there", house, digit = rival.digit, cell = rival.cell)
}
