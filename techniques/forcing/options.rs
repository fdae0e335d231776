//! The board as 324 small bit sets, in which a placement shows its singles at once.

use std::sync::LazyLock;

use crate::grid::{Board, Candidate, Constraint, DigitSet};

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

/// Which candidates each constraint has left. Both are known by their indices here.
#[derive(Clone, Copy)]
pub(super) struct Options {
    incidence: &'static Incidence,
    left: [u16; Constraint::COUNT],
}

/// Hears of what a change does.
pub(super) trait Observer {
    fn struck(&mut self, candidate: usize);
    /// The constraint has come down to one candidate or none.
    fn narrowed(&mut self, constraint: u16);
}

impl Options {
    pub(super) fn new(board: &Board) -> Self {
        let mut options = Self { incidence: &INCIDENCE, left: [0; Constraint::COUNT] };
        for candidate in board.candidates().iter() {
            for (constraint, bit) in options.incidence.constraints[candidate.index()] {
                options.left[usize::from(constraint)] |= bit;
            }
        }
        options
    }

    pub(super) fn is_satisfied(&self, constraint: usize) -> bool {
        self.left[constraint] == SATISFIED
    }

    pub(super) fn is_broken(&self, constraint: usize) -> bool {
        self.left[constraint] == 0
    }

    pub(super) fn first_left(&self, constraint: usize) -> Option<usize> {
        self.members(constraint, self.left[constraint]).next()
    }

    pub(super) fn lost_since(
        &self,
        earlier: &Self,
        constraint: usize,
    ) -> impl Iterator<Item = usize> {
        self.members(constraint, earlier.left[constraint] & !self.left[constraint])
    }

    /// How many candidates have been placed or struck.
    pub(super) fn decided_since(&self, earlier: &Self) -> usize {
        (0..81).map(|cell| (earlier.left[cell] & !self.left[cell]).count_ones() as usize).sum()
    }

    pub(super) fn is_undecided(&self, candidate: Candidate) -> bool {
        self.left[candidate.cell.index()] >> candidate.digit.index() & 1 == 1
    }

    /// The undecided candidates, each with the size of its narrowest constraint.
    pub(super) fn undecided(&self) -> impl Iterator<Item = (Candidate, u32)> {
        (0..81).flat_map(|cell| self.members(cell, self.left[cell])).map(|index| {
            let sizes = self.incidence.constraints[index]
                .map(|(constraint, _)| self.left[usize::from(constraint)].count_ones());
            (Candidate::from_index(index), sizes.into_iter().min().unwrap_or_default())
        })
    }

    pub(super) fn place(&mut self, candidate: usize, observer: &mut impl Observer) {
        for (constraint, bit) in self.incidence.constraints[candidate] {
            let constraint = usize::from(constraint);
            let rivals = std::mem::replace(&mut self.left[constraint], SATISFIED) & !bit;
            self.members(constraint, rivals).for_each(|rival| self.strike(rival, observer));
        }
    }

    #[inline]
    pub(super) fn strike(&mut self, candidate: usize, observer: &mut impl Observer) {
        observer.struck(candidate);
        for (constraint, bit) in self.incidence.constraints[candidate] {
            let left = &mut self.left[usize::from(constraint)];
            *left &= !bit;
            if *left & left.wrapping_sub(1) == 0 {
                observer.narrowed(constraint);
            }
        }
    }

    fn members(&self, constraint: usize, bits: u16) -> impl Iterator<Item = usize> + use<> {
        let candidates = &self.incidence.candidates[constraint];
        DigitSet::from_bits(bits).map(move |slot| usize::from(candidates[slot.index()]))
    }
}
