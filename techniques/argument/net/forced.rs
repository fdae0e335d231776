//! Whether a strong link of a net holds, where earlier lines may have taken candidates from it.

use whydoku_core::grid::{CandidateSet, CellSet, Constraint, Sum};
use whydoku_core::step::{Fact, Message, Total, message};

use crate::View;
use crate::argument::link;
use crate::argument::pattern::grounds;
use crate::argument::statement::{Statement, can_choose};

/// That if all of `off` are false, all of `on` are true. With no `on`, that they cannot all be false.
pub(super) struct Claim<'a> {
    pub off: &'a [Statement],
    pub on: &'a [Statement],
    /// All that the lines so far rule out. Authors often leave some of it unsaid.
    pub dead: CandidateSet,
}

pub(super) struct Forced {
    pub facts: Vec<Fact>,
    pub why: Vec<Message>,
    /// The candidates that must be false.
    pub needs: CandidateSet,
}

impl Claim<'_> {
    /// By cells, houses and cages, or by the `pattern` that the title names.
    pub fn by_rules(&self, pattern: CellSet, view: &View) -> Result<Forced, Message> {
        let (mut needs, mut all) = (self.written(view), Vec::new());
        let options = |fact: &Fact| fact.candidates(view.rules()) & *view.board.candidates();
        for place in 0..self.on.len().max(1) {
            let ends = [self.off, self.on.get(place..=place).unwrap_or_default()].concat();
            let facts = link::strong(&ends, pattern, CandidateSet::EMPTY, view).or_else(|why| {
                let facts = link::strong(&ends, pattern, self.dead, view).map_err(|_| why)?;
                needs |= self.dead & facts.iter().map(options).collect();
                Ok::<_, Message>(facts)
            })?;
            all.extend(facts);
        }
        Ok(Forced { why: grounds(&all), facts: all, needs })
    }

    pub fn by_total(&self, total: &Total, view: &View) -> Result<Forced, Message> {
        let (board, rules) = (view.board, view.rules());
        let open = |sum: &Sum| sum.cells() & board.empty_cells();
        let sum = total.worked_out(rules).filter(|sum| open(sum).len() <= Sum::MOST_EMPTY_CELLS);
        let sum = sum.ok_or_else(|| message!("argument.no-sum", most = Sum::MOST_EMPTY_CELLS))?;
        let cells = open(&sum);
        let mut clauses: Vec<_> = self.on.iter().flat_map(Statement::clauses).collect();
        clauses.extend(self.on.is_empty().then_some(CandidateSet::EMPTY));
        let suffices = |&needs: &CandidateSet| {
            clauses.iter().all(|&clause| {
                view.budget.charge(4 << cells.len());
                let alive = board.alive() - (needs & self.dead) - clause;
                !view.budget.is_spent() && sum.support(rules, &alive).is_none()
            })
        };
        let ways = [self.written(view), self.dead & CandidateSet::in_cells(cells)];
        let needs = ways.into_iter().find(suffices);
        let needs = needs.ok_or_else(|| message!("argument.other-filling", cells))?;
        let filled = self.on.iter().filter_map(|one| one.cells.only()).map(Constraint::Cell);
        Ok(Forced {
            facts: [total.clone().into()].into_iter().chain(filled.map(Fact::from)).collect(),
            why: vec![message!("argument.no-other-sum", cells)],
            needs,
        })
    }

    /// The candidates whose loss makes `off` false. If none do, it was supposed, and all are needed.
    fn written(&self, view: &View) -> CandidateSet {
        let alive = *view.board.candidates() - self.dead;
        let lost = |one: &Statement| match can_choose(&one.clauses(), alive, view) {
            true => CandidateSet::ALL,
            false => one.candidates & self.dead,
        };
        self.off.iter().map(lost).collect()
    }
}
