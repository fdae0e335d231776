//! A solution as people post it: a grid of pencil marks, then each step beyond singles that the
//! solution needs.

use whydoku_core::grid::{Board, CellSet, DigitSet, HouseKind, HouseSet};
use whydoku_core::step::{Arg, Fact, Message, Role, Total, message};
use whydoku_core::wording::{Voice, write_number};
use whydoku_techniques::solver::Step;
use whydoku_techniques::{Equation, Property, locked_set_in_brief};

use super::Page;
use super::pencil_marks::write_candidates;
use super::rules::write_rules;
use crate::engine::{Explanation, Status};

impl Explanation {
    /// What `whydoku explain --format forum` writes.
    pub fn to_forum_post(&self, voice: Voice) -> String {
        Page::plain(voice, |page| page.forum_post(&self.clone().without_unused()))
    }
}

impl Page<'_> {
    /// Every step beyond singles is written, so leave out the unused ones first.
    pub(crate) fn forum_post(&mut self, explanation: &Explanation) {
        let trace = &explanation.trace;
        let is_solved = explanation.status() == Status::Solved;
        let opening = trace.steps.iter().take_while(|step| step.technique.is_single()).count();
        let rest = &trace.steps[opening..];
        let mut board = trace.board_after(if rest.is_empty() { 0 } else { opening });
        if opening > 0 && !rest.is_empty() {
            self.line(&message!("forum.opening", count = opening));
        }
        self.out.push_str("[code]\n");
        write_candidates(&board, |cell| board.unblocked().digits_in(cell), self.out);
        self.out.push_str("[/code]\n");
        write_rules(board.rules(), self.voice, self.out);
        let mut moves =
            (1_usize..).zip(rest.chunk_by(|_, next| next.technique.is_single())).peekable();
        while let Some((number, steps)) = moves.next() {
            let lines = notation(&steps[0], &board).into_iter();
            let mut lines: Vec<Message> = lines.map(|line| line.under(board.rules())).collect();
            let name = steps[0].name(&board);
            let heading = match lines.len() {
                1 => message!("forum.step", number, name, notation = lines.remove(0)),
                _ => message!("forum.heading", number, name),
            };
            self.voice.write(&heading, self.out);
            for line in lines {
                self.out.push_str("\n   ");
                self.voice.write(&line, self.out);
            }
            match steps.len() - 1 {
                _ if is_solved && moves.peek().is_none() => self.line(&message!("forum.stte")),
                0 => self.blank_line(),
                count => self.line(&message!("forum.singles", count)),
            }
            // Most singles come after the last move, where nobody needs the board.
            if moves.peek().is_some() {
                steps.iter().for_each(|step| step.apply(&mut board));
            }
        }
        if !is_solved || rest.is_empty() {
            self.line(&explanation.closing());
        }
    }
}

/// The step's Eureka, or else its pattern in brief. Either ends in the conclusions.
fn notation(step: &Step, board: &Board) -> Vec<Message> {
    let (pattern, scene) = (&step.deduction.pattern, step.deduction.on(board));
    let eureka = scene.eureka(pattern);
    if !eureka.is_empty() {
        return eureka;
    }
    let terms = locked_set_in_brief(step).map_or_else(|| terms(step, board), |brief| vec![brief]);
    if terms.is_empty() {
        return vec![scene.shorthand()];
    }
    vec![message!("forum.pattern", terms, conclusion = scene.shorthand())]
}

/// The proof's cells and houses with their digits: `(46)r7c1,r9c2`, `(5)r14 \ c27`.
fn terms(step: &Step, board: &Board) -> Vec<Message> {
    let in_cells = |digits: DigitSet, cells: CellSet| message!("forum.cells", digits, cells);
    let (mut terms, mut cells, mut bases) = (Vec::new(), CellSet::EMPTY, Vec::new());
    let proof = step.proof();
    for fact in &proof {
        match fact {
            Fact::Deadly { .. } if step.technique.has(Property::WholeBoard) => {
                let extras = fact.candidates(board.rules()) & *board.candidates();
                terms.extend(
                    extras.by_shared_digits().map(|(digits, cells)| in_cells(digits, cells)),
                );
            }
            Fact::Deadly { deadly } => terms.push(in_cells(
                deadly.iter().flat_map(|corner| corner.digits).collect(),
                deadly.iter().map(|corner| corner.cell).collect(),
            )),
            Fact::Cell { cell } => cells.insert(*cell),
            Fact::House { house, digit } => bases.push((*digit, *house)),
            Fact::Total { total } => terms.push(total_in_brief(total, board)),
            _ => {}
        }
    }
    if !cells.is_empty() {
        terms.push(in_cells(cells.iter().map(|cell| board.digits_in(cell)).collect(), cells));
    }
    let houses_of =
        |digit| bases.iter().filter(|base| base.0 == digit).map(|base| base.1).collect();
    let mut digits: DigitSet = bases.iter().map(|base| base.0).collect();
    while let Some(first) = digits.first() {
        let houses: HouseSet = houses_of(first);
        let alike: DigitSet = digits.iter().filter(|&digit| houses_of(digit) == houses).collect();
        terms.push(message!("forum.houses", digits = alike, houses = brief(houses)));
        digits -= alike;
    }
    if bases.len() == proof.len() {
        terms.extend(cover_and_fins(step, board));
    }
    terms
}

/// A cage by its name, or houses and what they leave over.
fn total_in_brief(total: &Total, board: &Board) -> Message {
    let [houses, less] = [1, -1].map(|sign| -> HouseSet {
        total.terms().filter(|&(_, times)| times == sign).map(|(house, _)| house).collect()
    });
    if less.is_empty() {
        return message!("forum.total", houses);
    }
    message!("forum.leftover", houses, statement = Equation::new(houses, less, board).statement())
}

/// The rest of a fish, or of a digit confined to where two houses cross.
fn cover_and_fins(step: &Step, board: &Board) -> Vec<Message> {
    let highlights = step.deduction.on(board).highlights(&step.deduction.pattern);
    let cover = highlights.houses.iter().filter(|marked| marked.role == Role::Cover);
    let cover: HouseSet = cover.map(|marked| marked.house).collect();
    let fins = highlights.cells_in_role(Role::Fin);
    let cover = (!cover.is_empty()).then(|| message!("forum.cover", houses = brief(cover)));
    let fins = (!fins.is_empty()).then(|| message!("forum.fins", cells = fins));
    cover.into_iter().chain(fins).collect()
}

/// `r14,b2`. Without the comma, rows and columns would read as cells. Areas have no short names.
fn brief(houses: HouseSet) -> Arg {
    if houses.intersects(HouseSet::of_kind(HouseKind::Area)) {
        return message!("forum.named", houses).into();
    }
    let mut text = String::new();
    for (kind, letter) in [(HouseKind::Row, 'r'), (HouseKind::Column, 'c'), (HouseKind::Box, 'b')] {
        let alike = houses & HouseSet::of_kind(kind);
        if !alike.is_empty() {
            text.extend((!text.is_empty()).then_some(','));
            text.push(letter);
            alike.iter().for_each(|house| write_number(house.number().into(), &mut text));
        }
    }
    text.into()
}
