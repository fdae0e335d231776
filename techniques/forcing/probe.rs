//! Runs singles in any order, only to learn how far they go. It is much quicker than a refutation.

use super::options::{Observer, Options};
use crate::grid::{Candidate, CandidateSet};

/// The constraints waiting to be looked at. A constraint narrows at most twice.
struct Queue {
    constraints: [u16; 2 * 324],
    length: usize,
}

impl Observer for Queue {
    fn struck(&mut self, _: usize) {}

    fn narrowed(&mut self, constraint: u16) {
        self.constraints[self.length] = constraint;
        self.length += 1;
    }
}

impl Options {
    /// The candidates that supposing this one forces, or `None` if it leads to a contradiction.
    pub(super) fn probe(&self, supposed: Candidate) -> Option<CandidateSet> {
        let mut forced = CandidateSet::EMPTY;
        let note = |index| forced.insert(Candidate::from_index(index));
        self.after(|options, queue| options.place(supposed.index(), queue), note).map(|_| forced)
    }

    /// How many candidates supposing this one decides; all, if it leads to a contradiction.
    pub(super) fn reach(&self, supposed: Candidate) -> usize {
        self.decided_by(|options, queue| options.place(supposed.index(), queue))
    }

    /// The same for striking it.
    pub(super) fn reach_of_striking(&self, victim: Candidate) -> usize {
        self.decided_by(|options, queue| options.strike(victim.index(), queue))
    }

    fn decided_by(&self, change: impl FnOnce(&mut Self, &mut Queue)) -> usize {
        self.after(change, |_| {}).map_or(729, |after| after.decided_since(self))
    }

    #[inline]
    fn after(
        &self,
        change: impl FnOnce(&mut Self, &mut Queue),
        mut on_placed: impl FnMut(usize),
    ) -> Option<Self> {
        let (mut options, mut queue) = (*self, Queue { constraints: [0; _], length: 0 });
        change(&mut options, &mut queue);
        let mut next = 0;
        while next < queue.length {
            let constraint = usize::from(queue.constraints[next]);
            next += 1;
            if !options.is_satisfied(constraint) {
                let last = options.first_left(constraint)?;
                options.place(last, &mut queue);
                on_placed(last);
            }
        }
        Some(options)
    }
}
