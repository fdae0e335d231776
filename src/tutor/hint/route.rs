//! A way of one step or several, disclosed by degrees: its key step, or the one that is asked for.

use std::cmp::Reverse;
use std::num::NonZeroUsize;

use whydoku_core::error::Error;
use whydoku_core::grid::{Board, Candidate, CandidateSet};
use whydoku_core::step::{Arg, Fact, Highlights, Message, Role, key, message};
use whydoku_route::Leg;
use whydoku_techniques::solver::{Step, Trace};
use whydoku_techniques::{Level, Property, Technique};

use super::focus::{Focus, where_to_look};
use super::{Hint, HintAim, HintLevel};

impl Hint {
    pub(super) fn lead_along(
        &mut self,
        route: Trace,
        aim: HintAim,
        step: Option<NonZeroUsize>,
    ) -> Result<(), Error> {
        let (count, number) = (route.steps.len(), step.map_or(1, NonZeroUsize::get));
        if number > count {
            return Err(Error::bad_request(message!("tutor.hint.no-such-step", number, count)));
        }
        self.disclosed.length = Some(count);
        if self.disclosed.level >= HintLevel::Technique {
            self.disclosed.technique = Some(route.steps[number - 1].technique);
            self.disclosed.crux = route.hardest();
        }
        if count == 1 || step.is_some() {
            self.disclose_one(&route, number - 1, aim);
            return Ok(());
        }
        self.advice.tips.push(message!("tutor.tip.steps", count));
        if self.disclosed.level == HintLevel::Answer {
            self.disclose_all(route, aim);
        } else {
            self.nudge(&route, aim);
        }
        Ok(())
    }

    /// The reply's position has the earlier steps written in, so this one stands alone.
    fn disclose_one(&mut self, route: &Trace, index: usize, aim: HintAim) {
        let (step, board) = (&route.steps[index], route.board_after(index));
        let (number, count) = (index + 1, route.steps.len());
        let is_answer = self.disclosed.level == HintLevel::Answer;
        let is_marked = self.has_marked(route, index);
        if count > 1 {
            self.advice.say(message!("tutor.hint.step-of", number, count));
        }
        if self.disclosed.level >= HintLevel::Pattern {
            self.advice.sentences.extend(groundwork(route, index));
        }
        if number < count && (is_answer || is_marked) {
            self.advice.tips.push(message!("tutor.tip.next-step", number = number + 1));
        }
        self.write_in(&route.steps[..index]);
        match aim {
            _ if is_answer => {
                self.advice.lacks_notes &= !is_marked;
                self.advice.steps_before = index;
                self.advice.trace = Some(Trace { start: board, steps: vec![step.clone()] });
            }
            _ if is_marked => self.advice.say(what_it_gives(route, index)),
            HintAim::Cell(cell) if number == count => self.point_without_digit(step, cell, &board),
            _ => {
                self.point_at(step, &board, where_to_look(step, &board));
                self.name_technique(step.technique, None);
                self.ask_about(step, &board);
            }
        }
    }

    fn write_in(&mut self, steps: &[Step]) {
        let position = &mut self.advice.position;
        let mut proved: CandidateSet = position.proved().iter().copied().collect();
        for Step { deduction, .. } in steps {
            proved |= deduction.eliminate;
            deduction.place.for_each(|placed| position.enter(placed.cell, Some(placed.digit)));
        }
        position.set_proved(proved);
    }

    fn disclose_all(&mut self, route: Trace, aim: HintAim) {
        self.advice.say(preamble(&route, aim));
        let crux = hardest_of(&route, 0..route.steps.len()).unwrap_or_default();
        if crux > 0 && !route.steps[crux].technique.is_single() {
            let name = route.steps[crux].technique.name();
            self.advice.say(message!("tutor.hint.key-step", number = crux + 1, name));
        }
        self.advice.lacks_notes &= !(0..route.steps.len()).any(|one| self.has_marked(&route, one));
        self.advice.trace = Some(route);
    }

    /// Levels 1 to 3 speak of the hardest step that the pupil has yet to find.
    fn nudge(&mut self, route: &Trace, aim: HintAim) {
        let steps = &route.steps;
        let (marked, unfound): (Vec<_>, Vec<_>) =
            (0..steps.len()).partition(|&index| self.has_marked(route, index));
        // Past a placement the board is no longer the one that the pupil sees.
        let placing = steps.iter().position(|step| !step.deduction.place.is_empty());
        let in_sight = unfound.iter().copied().filter(|&one| placing.is_none_or(|at| one <= at));
        let key = hardest_of(route, in_sight).unwrap_or_default();
        let first = unfound.first().copied().unwrap_or(key);
        let (step, board) = (&steps[key], route.board_after(key));

        if unfound.len() > 1 {
            self.advice.say(preamble(route, aim));
        }
        // A noted combination is its own conclusion.
        let is_news = |index: usize| steps[index].technique.named() != Technique::CageCombination;
        let told = marked.iter().filter(|&&index| index < key && is_news(index));
        self.advice.sentences.extend(told.map(|&index| what_it_gives(route, index)));
        if let HintAim::Cell(cell) = aim
            && key + 1 == steps.len()
        {
            return self.point_without_digit(step, cell, &board);
        }
        let look = Focus::of(step, &board).message();
        let look = message!(
            if key == first { key!("tutor.hint.look") } else { key!("tutor.hint.look-for-key") },
            look
        );
        self.point_at(step, &board, look);
        self.name_technique(step.technique, Some(steps[first].technique));
        if self.disclosed.level == HintLevel::Pattern {
            self.advice.sentences.extend(groundwork(route, key).filter(|_| key != first));
            self.ask_about(step, &board);
            self.advice.sentences.extend(sequel(route, key));
        } else if let Some(crux) = self.disclosed.crux.filter(|_| marked.is_empty())
            && crux > step.technique
            && crux.named() != step.technique.named()
        {
            self.advice.say(message!("tutor.hint.crux-later", name = crux.name()));
        }
    }

    /// Whether partial notes show just the candidates of a pair, a triple, an intersection or a sum.
    fn has_marked(&self, route: &Trace, index: usize) -> bool {
        let (position, step) = (&self.advice.position, &route.steps[index]);
        let is_easy_strike =
            step.technique.level() <= Level::Medium && step.deduction.place.is_empty();
        if position.has_complete_notes() || !is_easy_strike {
            return false;
        }
        let board = route.board_after(index);
        let noted = position.noted() & *board.unblocked();
        let is_noted =
            |fact: &Fact| fact.candidates(board.rules()) & noted == left_by(fact, &board);
        step.proof().iter().all(is_noted)
    }

    /// Levels 1 and 2.
    fn point_at(&mut self, step: &Step, board: &Board, look: Message) {
        if self.disclosed.level < HintLevel::Pattern {
            self.advice.say(look);
            self.disclosed.highlights = Some(Focus::of(step, board).highlights(board));
        }
    }

    /// From level 2. `first` is the technique of a step that must come before.
    pub(super) fn name_technique(&mut self, technique: Technique, first: Option<Technique>) {
        let (level, name) = (self.disclosed.level, technique.name());
        if level >= HintLevel::Technique {
            self.advice.say(match first.filter(|first| first.named() != technique.named()) {
                Some(first) => message!("tutor.hint.crux", first = first.name(), name),
                None => message!("tutor.hint.technique", name),
            });
        }
        if level == HintLevel::Technique {
            self.advice.say(technique.how_to_look());
        }
    }

    /// Level 3.
    fn ask_about(&mut self, step: &Step, board: &Board) {
        if self.disclosed.level == HintLevel::Pattern {
            let question = step.deduction.pattern.question(step.deduction.on(board));
            self.disclosed.highlights = Some(bare_pattern(step, board, &question));
            self.advice.say(question);
        }
    }
}

/// Which of these steps is the first to use the hardest technique among them.
fn hardest_of(route: &Trace, indices: impl Iterator<Item = usize>) -> Option<usize> {
    indices.min_by_key(|&index| Reverse(route.steps[index].technique))
}

/// Warns that there is more than one step to take.
fn preamble(route: &Trace, aim: HintAim) -> Message {
    let count = route.steps.len();
    if let HintAim::Cell(cell) = aim {
        return message!("tutor.hint.cell.far", cell, count);
    }
    let places = route.steps.iter().any(|step| !step.deduction.place.is_empty());
    message!(
        if places { key!("tutor.hint.before-placing") } else { key!("tutor.hint.before-striking") },
        count = count - 1
    )
}

/// What a pupil would note for a fact: its candidates, and of a total's only those that can make it.
fn left_by(fact: &Fact, board: &Board) -> CandidateSet {
    let rules = board.rules();
    let possible = match fact {
        Fact::Total { total } => {
            total.worked_out(rules).and_then(|sum| sum.support(rules, &board.alive()))
        }
        _ => None,
    };
    possible.unwrap_or_else(|| fact.candidates(rules)) & *board.candidates()
}

/// The conclusion of a pattern that the pupil has marked.
fn what_it_gives(route: &Trace, index: usize) -> Message {
    let (step, board) = (&route.steps[index], route.board_after(index));
    let pattern: CandidateSet = step.proof().iter().map(|fact| left_by(fact, &board)).collect();
    let (digits, cells) = (pattern.digits(), pattern.cells());
    let conclusion = step.deduction.on(&board).conclusion();
    message!("tutor.hint.marked", digits, cells, name = step.technique.name(), conclusion)
}

/// What the earlier steps rule out that this one needs gone.
fn groundwork(route: &Trace, index: usize) -> Option<Message> {
    let board = route.board_after(index);
    let struck = board.eliminated() & *route.start.candidates();
    let needed = Leg::new(&route.steps[index], &board).needs & struck;
    let part = |(digits, cells)| message!("tutor.hint.gone", digits, cells);
    let parts: Vec<Message> = needed.by_shared_digits().map(part).collect();
    (!parts.is_empty()).then(|| message!("tutor.hint.groundwork", parts))
}

/// Says where the last step is, for a pupil who has no notes to record the key step in.
fn sequel(route: &Trace, key: usize) -> Option<Message> {
    let last = Some(route.steps.len() - 1).filter(|&last| last > key)?;
    let step = &route.steps[last];
    Some(message!(
        if last == key + 1 { key!("tutor.hint.then") } else { key!("tutor.hint.finally") },
        name = step.technique.name(),
        look = Focus::of(step, &route.board_after(last)).message()
    ))
}

/// The step's highlights, less whatever points at its conclusions.
fn bare_pattern(step: &Step, board: &Board, question: &Message) -> Highlights {
    let mut highlights = Highlights::default();
    // A net's marks are its whole argument, and a BUG's single out the digit to place.
    if !step.technique.is_forcing() && !step.technique.has(Property::WholeBoard) {
        step.deduction.pattern.highlight(step.deduction.on(board), &mut highlights);
    }
    let is_shown = |role| !matches!(role, Role::Place | Role::Eliminate | Role::Contradiction);
    highlights.cells.retain(|marked| is_shown(marked.role));
    highlights.houses.retain(|marked| is_shown(marked.role));
    highlights.candidates.retain(|marked| is_shown(marked.role));
    let marked = highlights.candidates.iter().map(|one| Candidate::new(one.cell, one.digit));
    let marked: CandidateSet = marked.collect();
    highlights.links.retain(|link| (link.from | link.to).is_subset(&marked));
    if let Some(&Arg::Cell(asked_about)) = question.arg("cell") {
        highlights.mark_cells(asked_about, Role::Pattern);
    }
    if let Some(&Arg::Cells(cases)) = question.arg("cases") {
        highlights.mark_cells(cases, Role::Pattern);
    }
    highlights
}
