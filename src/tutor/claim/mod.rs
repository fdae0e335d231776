//! `check --because`: whether the pupil's reason for a move holds.

mod because;
mod objection;
pub(super) mod score;
mod spoiler;

use std::collections::HashSet;

use whydoku_core::choice::choice;
use whydoku_core::error::Error;
use whydoku_core::grid::{Board, CandidateSet, Cell, CellSet, House, HouseSet, Rules};
use whydoku_core::step::{Fact, Message, key, message};
use whydoku_techniques::solver::{Puzzle, Step, Trace, all_steps, best_step, steps_through};
use whydoku_techniques::{Level, Technique, View};

pub use self::because::Because;
use self::because::Name;
use super::Move;

/// How many boards are tried in the search for a reason's earlier steps.
const MOST_BOARDS: usize = 3000;

choice! {
    /// Whether a reason is the right one for a move.
    pub enum Claim {
        /// Steps of those techniques, or of special cases of them, make the move in that order.
        Holds = "holds",
        /// None were found that do, whether or not the move is right.
        Fails = "fails",
        /// It names a forcing chain or net without its cells, which would fit nearly any true move.
        TooGeneral = "too-general",
    }
}

/// What the pupil says made the move. The house and the cells are those of the last step.
#[derive(Clone, Copy)]
pub(super) struct Reason<'a> {
    earlier: &'a [Name],
    last: Name,
    house: Option<House>,
    cells: CellSet,
}

impl<'a> Reason<'a> {
    pub(super) fn new(
        because: Option<&'a Because>,
        house: Option<House>,
        cells: CellSet,
    ) -> Result<Option<Self>, Error> {
        let Some(Because { earlier, last }) = because else {
            let is_part = house.is_some() || !cells.is_empty();
            let refusal = || Error::bad_request(message!("tutor.claim.house-alone"));
            return if is_part { Err(refusal()) } else { Ok(None) };
        };
        let reason = Self { earlier, last: *last, house, cells };
        if reason.names().any(|name| name == Name::Technique(Technique::Search)) {
            return Err(Error::bad_request(message!("tutor.claim.search")));
        }
        Ok(Some(reason))
    }

    fn names(self) -> impl Iterator<Item = Name> {
        self.earlier.iter().copied().chain([self.last])
    }

    pub(super) fn is_too_general(self) -> bool {
        let is_forcing = |name: &Name| name.is(Technique::is_forcing);
        self.earlier.iter().any(is_forcing) || is_forcing(&self.last) && self.cells.is_empty()
    }

    /// How far the pupil's knowledge may be taken to go.
    pub(super) fn range(self) -> Level {
        let levels = self.names().flat_map(Name::techniques).map(|one| one.named().level());
        levels.fold(Level::Medium, Level::max)
    }

    /// The steps that the pupil means, under their most specific names. Only a finder can supply
    /// one, so no wording or proof of the pupil's own bears on it.
    pub(super) fn steps(self, made: Move, puzzle: &Puzzle) -> Option<Trace> {
        if self.earlier.iter().any(|name| name.is(Technique::is_forcing)) {
            return None;
        }
        let steps = self.steps_from(&puzzle.board, made, puzzle, &mut HashSet::new())?;
        Some(Trace { start: puzzle.board.clone(), steps })
    }

    /// `tried` has each board that has been reached, with how many names were then left.
    fn steps_from(
        self,
        board: &Board,
        made: Move,
        puzzle: &Puzzle,
        tried: &mut HashSet<(usize, CandidateSet)>,
    ) -> Option<Vec<Step>> {
        let view = View::new(board, &puzzle.known, &puzzle.budget);
        let Some((first, earlier)) = self.earlier.split_first() else {
            return self.last_steps(made, &view, puzzle);
        };
        let mut openings = first
            .techniques()
            .flat_map(|technique| all_steps(technique, &view, board.candidates()));
        openings.find_map(|step| {
            let mut next = board.clone();
            step.apply(&mut next);
            if tried.len() == MOST_BOARDS || !tried.insert((earlier.len(), *next.candidates())) {
                return None;
            }
            let rest = Self { earlier, ..self }.steps_from(&next, made, puzzle, tried)?;
            Some([vec![step], rest].concat())
        })
    }

    /// The step that makes the move. One that says what a cell must take is followed by that single.
    fn last_steps(self, made: Move, view: &View, puzzle: &Puzzle) -> Option<Vec<Step>> {
        let (board, goal, candidate) = (view.board, made.goal(), made.candidate());
        let targets = goal.aims(board)?;
        let will_do = |step: &Step| {
            let is_forced =
                made == Move::Place(candidate) && guardians(step, board) == candidate.into();
            (goal.is_met_by(step, board) || is_forced) && self.is_at(step, candidate.cell, board)
        };
        let step = self.last.techniques().find_map(|technique| {
            let first = Some(best_step(technique, view, &targets)?).filter(will_do);
            let through =
                |cells| steps_through(technique, view, &targets, cells).into_iter().find(will_do);
            // A finder offers the shortest chain for each conclusion, unless it is given cells.
            let named = Some(self.cells.without(candidate.cell) & board.empty_cells())
                .filter(|cells| !cells.is_empty());
            first.or_else(|| through(CellSet::EMPTY)).or_else(|| through(named?))
        })?;
        let mut end = board.clone();
        step.apply(&mut end);
        if goal.is_met(&end) {
            return Some(vec![step]);
        }
        let view = View::new(&end, &puzzle.known, &puzzle.budget);
        Some(vec![step, best_step(Technique::NakedSingle, &view, &candidate.into())?])
    }

    /// Whether the step works from the house and the cells that were named.
    fn is_at(self, step: &Step, cell: Cell, board: &Board) -> bool {
        self.house.is_none_or(|house| sources(step, cell, board.rules()).contains(house))
            && (self.cells.is_empty() || self.misfits(step, board) == [CellSet::EMPTY; 2])
    }

    /// The named cells that are no part of the step, and those of its pattern that are not named.
    /// The cells that it changes or cites may be named or not.
    fn misfits(self, step: &Step, board: &Board) -> [CellSet; 2] {
        let changed = (step.deduction.place | step.deduction.eliminate).cells();
        let (own, named) = (pattern_cells(step, board) - changed, self.cells - changed);
        [named - own - cited_cells(step, board), own - named]
    }

    /// The most specific name of its last step, given its steps.
    pub(super) fn technique_in(self, trace: &Trace) -> Technique {
        trace.steps[self.earlier.len()].technique
    }

    /// The sentence that accepts it, given its steps.
    pub(super) fn approval(self, trace: &Trace) -> Message {
        let technique = self.technique_in(trace).named();
        let is_as_named = self.last == Name::Technique(technique) || !self.earlier.is_empty();
        message!(
            if is_as_named { key!("tutor.claim.holds") } else { key!("tutor.claim.special-case") },
            reason = self.name(),
            name = technique.name()
        )
    }

    /// "Pointing, then Hidden single in box 5".
    pub(super) fn name(self) -> Message {
        let earlier = self.earlier.iter().map(|name| name.message());
        in_order(earlier, in_houses(self.last.message(), self.house.into_iter().collect()))
    }
}

/// The reason that these steps give for a move in `cell`.
pub(super) fn reason_given(earlier: &[Step], last: &Step, cell: Cell, rules: &Rules) -> Message {
    let house = chief_sources(last, cell, rules).only();
    let last = in_houses(last.technique.name(), house.into_iter().collect());
    in_order(earlier.iter().map(|step| step.technique.name()), last)
}

fn in_houses(name: Message, houses: HouseSet) -> Message {
    match houses.only() {
        Some(house) => message!("tutor.claim.in-house", name, house),
        None if houses.is_empty() => name,
        None => message!("tutor.claim.in-house", name, house = houses),
    }
}

fn in_order(earlier: impl DoubleEndedIterator<Item = Message>, last: Message) -> Message {
    earlier.rfold(last, |rest, name| message!("tutor.claim.then", name, rest))
}

/// The candidates that keep a deadly pattern from forming, if the step rests on nothing else.
fn guardians(step: &Step, board: &Board) -> CandidateSet {
    match &step.proof()[..] {
        [fact @ Fact::Deadly { .. }] => fact.candidates(board.rules()) & *board.candidates(),
        _ => CandidateSet::EMPTY,
    }
}

fn pattern_cells(step: &Step, board: &Board) -> CellSet {
    let cells = |fact: Fact| match fact {
        Fact::Deadly { deadly } => deadly.iter().map(|corner| corner.cell).collect(),
        _ => (fact.candidates(board.rules()) & *board.candidates()).cells(),
    };
    step.proof().into_iter().map(cells).collect()
}

/// The placed digits that leave a step's facts their candidates, the houses and cages that it adds
/// up and, for a single, its whole house.
fn cited_cells(step: &Step, board: &Board) -> CellSet {
    let rules = board.rules();
    let spoken_of: CandidateSet = step.proof().iter().map(|fact| fact.candidates(rules)).collect();
    let gone = (spoken_of & CandidateSet::in_cells(board.empty_cells())) - *board.candidates();
    let rivals: CandidateSet = gone.iter().map(|one| rules.rivals(one)).collect();
    let blockers = (rivals & *board.placed()).cells();
    let cited = blockers | rules.cells_in_any(step.proof().iter().map(terms_of).collect());
    if step.technique.is_single() { cited | spoken_of.cells() } else { cited }
}

/// The houses and cages that a fact adds up, if it is a total.
pub(super) fn terms_of(fact: &Fact) -> HouseSet {
    match fact {
        Fact::Total { total } => total.terms().map(|(house, _)| house).collect(),
        _ => HouseSet::EMPTY,
    }
}

/// Of a step's sources, those that players name it by: a total's houses, and not the cages in them.
fn chief_sources(step: &Step, cell: Cell, rules: &Rules) -> HouseSet {
    let all = sources(step, cell, rules);
    Some(all & rules.houses()).filter(|houses| !houses.is_empty()).unwrap_or(all)
}

/// The houses that a step works from, when it bears on `cell`: those in which it counts a digit's
/// places or adds up digits, the one that holds a subset, or those that link a chain's cells.
fn sources(step: &Step, cell: Cell, rules: &Rules) -> HouseSet {
    let (mut counted, mut cells) = (HouseSet::EMPTY, CellSet::EMPTY);
    for fact in step.proof() {
        match fact {
            Fact::House { house, .. } => counted.insert(house),
            Fact::Total { .. } => counted |= terms_of(&fact),
            _ => cells |= fact.candidates(rules).cells(),
        }
    }
    if cells.is_empty() {
        counted
    } else if rules.common_houses(cells).is_empty() {
        counted
            | rules
                .houses()
                .iter()
                .filter(|&house| (rules.cells_in(house) & cells).len() > 1)
                .collect()
    } else {
        counted | rules.common_houses(cells.with(cell))
    }
}
