//! Follows a supposition through the singles that it forces, remembering the reason for each.
//!
//! A probe runs the singles in any order and only learns whether they end in a contradiction.
//! A refutation always takes the single that rests on the fewest earlier ones, which keeps it short.

use std::sync::LazyLock;

use super::refutation::{Move, Refutation};
use crate::grid::{Board, Candidate, CandidateSet, Constraint, DigitSet};

/// Which of its nine candidates each constraint has left, or `SATISFIED`.
type Options = [u16; Constraint::COUNT];

/// Two bits beyond the nine, so that such a constraint never looks like a single or an empty one.
const SATISFIED: u16 = 0b11 << 9;

/// Candidates and constraints by index, in both directions.
struct Incidence {
    /// A constraint's nine candidates.
    candidates: [[u16; 9]; Constraint::COUNT],
    /// A candidate's four constraints, with its bit in each.
    constraints: [[(u16, u16); 4]; 729],
}

static INCIDENCE: LazyLock<Incidence> = LazyLock::new(|| {
    let mut incidence =
        Incidence { candidates: [[0; 9]; Constraint::COUNT], constraints: [[(0, 0); 4]; 729] };
    let mut filled = [0; Constraint::COUNT];
    for index in 0..729 {
        incidence.constraints[index] =
            Candidate::from_index(index).constraints().map(|constraint| {
                let slot = &mut filled[constraint.index()];
                incidence.candidates[constraint.index()][*slot] = index as u16;
                *slot += 1;
                (constraint.index() as u16, 1 << (*slot - 1))
            });
    }
    incidence
});

/// A set of places on the trail. It counts what an inference rests on.
#[derive(Clone, Copy, Default)]
struct Support([u128; 2]);

impl Support {
    /// Up to 81 placements, and lemmas for the rest.
    const CAPACITY: usize = 256;

    fn with(mut self, place: usize) -> Self {
        self.0[place / 128] |= 1 << (place % 128);
        self
    }

    fn union(self, other: Self) -> Self {
        Self([self.0[0] | other.0[0], self.0[1] | other.0[1]])
    }

    fn contains(self, place: usize) -> bool {
        self.0[place / 128] >> (place % 128) & 1 == 1
    }

    fn len(self) -> usize {
        self.0[0].count_ones() as usize
            + if self.0[1] == 0 { 0 } else { self.0[1].count_ones() as usize }
    }
}

/// Something that holds under the suppositions in force.
struct Entry {
    /// `None` for a supposition.
    step: Option<Move>,
    /// The entries that it rests on, itself included.
    support: Support,
}

/// A constraint with one candidate left, or none.
#[derive(Clone, Copy)]
struct Pending {
    constraint: usize,
    support: Support,
    cost: usize,
}

/// A constraint without a candidate, and the entries that it lost them to.
#[derive(Clone, Copy)]
pub(super) struct Contradiction(Pending);

/// A state to return to.
pub(super) struct Mark {
    options: Options,
    trail: usize,
}

pub(super) struct Propagator {
    incidence: &'static Incidence,
    start: Options,
    options: Options,
    trail: Vec<Entry>,
    /// For each candidate struck since the start, the place on the trail of what struck it.
    struck_by: [u8; 729],
    /// Constraints that have just come down to one candidate or none.
    narrowed: Vec<u16>,
    pending: Vec<Pending>,
}

impl Propagator {
    pub(super) fn new(board: &Board) -> Self {
        let incidence = &*INCIDENCE;
        let mut start = [0; Constraint::COUNT];
        for candidate in board.candidates().iter() {
            for (constraint, bit) in incidence.constraints[candidate.index()] {
                start[usize::from(constraint)] |= bit;
            }
        }
        let (trail, narrowed, pending) = Default::default();
        Self { incidence, start, options: start, trail, struck_by: [0; 729], narrowed, pending }
    }

    pub(super) fn mark(&self) -> Mark {
        Mark { options: self.options, trail: self.trail.len() }
    }

    pub(super) fn rewind(&mut self, mark: &Mark) {
        self.options = mark.options;
        self.trail.truncate(mark.trail);
    }

    /// Whether the trail can take another lemma and all the placements that might follow.
    pub(super) fn has_room(&self) -> bool {
        self.trail.len() + 82 < Support::CAPACITY
    }

    /// The undecided candidates, each with the size of its narrowest constraint.
    pub(super) fn undecided(&self) -> impl Iterator<Item = (Candidate, u32)> {
        (0..81).flat_map(|cell| self.members(cell, self.options[cell])).map(|index| {
            let sizes = self.incidence.constraints[index]
                .map(|(constraint, _)| self.options[usize::from(constraint)].count_ones());
            (Candidate::from_index(index), sizes.into_iter().min().unwrap_or_default())
        })
    }

    pub(super) fn is_undecided(&self, candidate: Candidate) -> bool {
        self.options[candidate.cell.index()] >> candidate.digit.index() & 1 == 1
    }

    /// How many candidates supposing this one decides.
    pub(super) fn reach(&mut self, supposed: Candidate) -> usize {
        self.decided_by(|state| state.place(supposed.index()))
    }

    /// How many candidates striking this one decides, itself included.
    pub(super) fn reach_of_striking(&mut self, victim: Candidate) -> usize {
        self.decided_by(|state| state.strike(victim.index()))
    }

    fn decided_by(&mut self, change: impl FnOnce(&mut Self)) -> usize {
        let mark = self.mark();
        let decided = match self.run_singles(change, |_| {}) {
            true => (0..81)
                .map(|cell| (mark.options[cell] & !self.options[cell]).count_ones() as usize)
                .sum(),
            false => 729,
        };
        self.rewind(&mark);
        decided
    }

    /// The candidates that supposing this one forces, or `None` if it leads to a contradiction.
    pub(super) fn probe(&mut self, supposed: Candidate) -> Option<CandidateSet> {
        let mark = self.mark();
        let mut forced = CandidateSet::EMPTY;
        let note = |index| forced.insert(Candidate::from_index(index));
        let survives = self.run_singles(|state| state.place(supposed.index()), note);
        self.rewind(&mark);
        survives.then_some(forced)
    }

    /// False on a contradiction.
    fn run_singles(
        &mut self,
        change: impl FnOnce(&mut Self),
        mut on_placed: impl FnMut(usize),
    ) -> bool {
        self.narrowed.clear();
        change(self);
        let mut next = 0;
        while let Some(&constraint) = self.narrowed.get(next) {
            next += 1;
            let options = self.options[usize::from(constraint)];
            if options == 0 {
                return false;
            }
            if let Some(last) = self.members(constraint.into(), options).next() {
                self.place(last);
                on_placed(last);
            }
        }
        true
    }

    /// A short refutation of at most `most_facts` new inferences, leaving the state as it was.
    pub(super) fn refute(&mut self, supposed: Candidate, most_facts: usize) -> Option<Refutation> {
        self.refute_using(supposed, most_facts, |_| true).map(|(refutation, _)| refutation)
    }

    /// Drops facts for as long as the rest still suffice.
    pub(super) fn tightened(&mut self, mut net: Refutation) -> Refutation {
        for spare in net.facts() {
            let facts = net.facts();
            let others = |constraint| constraint != spare && facts.contains(&constraint);
            if let Some((shorter, _)) = self.refute_using(net.supposed, facts.len(), others) {
                net = shorter;
            }
        }
        net
    }

    /// Also gives the entries from before the supposition that the refutation rests on.
    fn refute_using(
        &mut self,
        supposed: Candidate,
        most_facts: usize,
        is_allowed: impl Fn(Constraint) -> bool,
    ) -> Option<(Refutation, Support)> {
        let mark = self.mark();
        self.begin(None, Support::default());
        self.place(supposed.index());
        let found = self.settle(most_facts, is_allowed).map(|contradiction| {
            let outer = (0..mark.trail).filter(|&place| contradiction.0.support.contains(place));
            (
                self.read_back(supposed, &mark, contradiction),
                outer.fold(Support::default(), Support::with),
            )
        });
        self.rewind(&mark);
        found
    }

    /// Supposes a candidate and keeps its consequences.
    pub(super) fn suppose(&mut self, supposed: Candidate) -> Option<Contradiction> {
        self.begin(None, Support::default());
        self.place(supposed.index());
        self.settle(usize::MAX, |_| true)
    }

    /// Refutes a candidate, strikes it and keeps the consequences. Does nothing if it survives.
    pub(super) fn add_lemma(&mut self, victim: Candidate) -> Option<Contradiction> {
        let (lemma, support) = self.refute_using(victim, usize::MAX, |_| true)?;
        self.begin(Some(Move::Lemma(lemma)), support);
        self.strike(victim.index());
        self.settle(usize::MAX, |_| true)
    }

    /// The moves since `mark` that the contradiction rests on.
    pub(super) fn read_back(
        &self,
        supposed: Candidate,
        mark: &Mark,
        Contradiction(end): Contradiction,
    ) -> Refutation {
        let used = (mark.trail..self.trail.len()).filter(|&place| end.support.contains(place));
        let moves = used.filter_map(|place| self.trail[place].step.clone()).collect();
        Refutation { supposed, moves, broken: Constraint::from_index(end.constraint) }
    }

    fn begin(&mut self, step: Option<Move>, support: Support) {
        self.narrowed.clear();
        self.trail.push(Entry { step, support: support.with(self.trail.len()) });
    }

    /// Places singles, cheapest first, until a contradiction is the cheapest thing left.
    fn settle(
        &mut self,
        most_facts: usize,
        is_allowed: impl Fn(Constraint) -> bool,
    ) -> Option<Contradiction> {
        self.pending.clear();
        loop {
            for constraint in self.narrowed.iter().map(|&constraint| usize::from(constraint)) {
                if self.options[constraint] != SATISFIED
                    && is_allowed(Constraint::from_index(constraint))
                {
                    let support = self.support_of(constraint);
                    self.pending.retain(|pending| pending.constraint != constraint);
                    self.pending.push(Pending { constraint, support, cost: support.len() });
                }
            }
            let options = &self.options;
            self.pending.retain(|pending| {
                options[pending.constraint] != SATISFIED && pending.cost <= most_facts
            });
            // A single costs a line more than a contradiction, since one must still follow.
            let next = *self
                .pending
                .iter()
                .min_by_key(|one| 2 * one.cost + 3 * usize::from(options[one.constraint] != 0))?;
            let Some(last) = self.members(next.constraint, options[next.constraint]).next() else {
                return Some(Contradiction(next));
            };
            self.begin(
                Some(Move::Forced(
                    Candidate::from_index(last),
                    Constraint::from_index(next.constraint),
                )),
                next.support,
            );
            self.place(last);
        }
    }

    fn support_of(&self, constraint: usize) -> Support {
        let lost = self.members(constraint, self.start[constraint] & !self.options[constraint]);
        lost.fold(Support::default(), |all, index| {
            all.union(self.trail[usize::from(self.struck_by[index])].support)
        })
    }

    /// The indices of the constraint's candidates whose bits are set.
    fn members(&self, constraint: usize, bits: u16) -> impl Iterator<Item = usize> + use<> {
        let candidates = &self.incidence.candidates[constraint];
        DigitSet::from_bits(bits).map(move |slot| usize::from(candidates[slot.index()]))
    }

    fn place(&mut self, index: usize) {
        for (constraint, bit) in self.incidence.constraints[index] {
            let constraint = usize::from(constraint);
            let rivals = std::mem::replace(&mut self.options[constraint], SATISFIED) & !bit;
            self.members(constraint, rivals).for_each(|rival| self.strike(rival));
        }
    }

    #[inline]
    fn strike(&mut self, index: usize) {
        self.struck_by[index] = self.trail.len().wrapping_sub(1) as u8;
        for (constraint, bit) in self.incidence.constraints[index] {
            let options = &mut self.options[usize::from(constraint)];
            *options &= !bit;
            if *options & options.wrapping_sub(1) == 0 {
                self.narrowed.push(constraint);
            }
        }
    }
}
