//! The board as a small bit set for each constraint, in which a placement shows its singles at once.
//!
//! Candidates and constraints are known by their indices here. Each constraint has a slot for each
//! of its nine candidates. Those of diagonals, windows and cages are in [`super::areas`].

use whydoku_core::grid::{
    Board, Candidate, CandidateSet, Cell, Constraint, DigitSet, Incidence, Part, Rules,
};

const SLOTS: u16 = DigitSet::ALL.bits();

/// Four bits beyond the slots, so that such a constraint never looks narrow.
pub(super) const SATISFIED: u16 = 0b1111 * (SLOTS + 1);

/// By a constraint's slots, how far it is from being settled: four times the logarithm of their
/// number. Adding 4 for every open constraint made no difference to the length of traces.
static OPENNESS: [u8; SLOTS as usize + 1] = {
    let (mut table, mut slots) = ([0; _], 0);
    while slots <= SLOTS {
        table[slots as usize] = [0, 0, 4, 6, 8, 9, 10, 11, 12, 13][slots.count_ones() as usize];
        slots += 1;
    }
    table
};

/// The number of ones in what a constraint has left. Not every processor can count them quickly.
static WIDTHS: [u8; (SATISFIED | SLOTS) as usize + 1] = {
    let (mut table, mut left) = ([0; _], 0);
    while left <= SATISFIED | SLOTS {
        table[left as usize] = left.count_ones() as u8;
        left += 1;
    }
    table
};

/// Constraints waiting to be looked at. None joins the same queue more than twice.
pub(super) struct Queue {
    constraints: [u16; Self::CAPACITY],
    front: usize,
    back: usize,
}

impl Queue {
    const CAPACITY: usize = (2 * Constraint::COUNT).next_power_of_two();
    const EMPTY: Self = Self { constraints: [0; _], front: 0, back: 0 };

    /// Without a branch, since the condition is never predictable.
    #[inline]
    fn push_if(&mut self, condition: bool, constraint: u16) {
        self.constraints[self.back % Self::CAPACITY] = constraint;
        self.back += usize::from(condition);
    }

    #[inline]
    pub(super) fn pop(&mut self) -> Option<u16> {
        (self.front < self.back).then(|| {
            self.front += 1;
            self.constraints[(self.front - 1) % Self::CAPACITY]
        })
    }
}

/// The digits of each cell: its candidates, or the one that a supposition has placed.
pub(super) type CellDigits = [DigitSet; Cell::COUNT];

/// What placing and striking have done.
pub(super) struct Changes {
    /// The constraints that have come down to one candidate or none.
    pub decided: Queue,
    /// Those that have come down to two or three.
    pub narrowed: Queue,
    /// Who is at work, as the caller numbers them.
    pub striker: u8,
    /// For each candidate that has been struck, who was at work.
    pub struck_by: [u8; Candidate::COUNT],
    /// The cells' digits when the areas were last looked at.
    pub cells_seen: CellDigits,
}

impl Changes {
    pub(super) const NONE: Self = Self {
        decided: Queue::EMPTY,
        narrowed: Queue::EMPTY,
        striker: 0,
        struck_by: [0; _],
        cells_seen: [DigitSet::EMPTY; _],
    };

    /// Forgets all that has led to this state.
    #[inline]
    pub(super) fn start_from(&mut self, state: &SlotBoard) {
        for queue in [&mut self.decided, &mut self.narrowed] {
            (queue.front, queue.back) = (0, 0);
        }
        if state.has_areas() {
            self.cells_seen = state.cells();
        }
    }

    pub(super) fn has_queued(&self) -> bool {
        [&self.decided, &self.narrowed].iter().any(|queue| queue.front < queue.back)
    }

    /// Queues a constraint that has lost a candidate, if few are `left`.
    #[inline(always)]
    pub(super) fn queue(&mut self, constraint: u16, left: u16) {
        let width = WIDTHS[usize::from(left & (SATISFIED | SLOTS))];
        self.decided.push_if(width < 2, constraint);
        self.narrowed.push_if((2..=3).contains(&width), constraint);
    }
}

/// Which candidates each constraint has left.
#[derive(Clone, Copy)]
pub(super) struct SlotBoard<'a> {
    pub rules: &'a Rules,
    pub incidence: &'a Incidence,
    left: [u16; Constraint::COUNT],
}

impl<'a> SlotBoard<'a> {
    pub(super) fn new(board: &'a Board) -> Self {
        let rules = board.rules();
        let mut state = Self { rules, incidence: rules.incidence(), left: [0; _] };
        board.candidates().for_each(|candidate| {
            for &Part { constraint, slots } in state.parts_of(candidate.index()) {
                state.left[usize::from(constraint)] |= slots;
            }
        });
        state
    }

    /// A candidate's slot in its cell, box, row and column.
    #[inline]
    pub(super) fn parts_of(&self, candidate: usize) -> &'a [Part; 4] {
        &self.incidence.parts[candidate]
    }

    #[inline]
    pub(super) fn has_areas(&self) -> bool {
        !self.incidence.area_parts.is_empty()
    }

    pub(super) fn cells(&self) -> CellDigits {
        let mut cells = [DigitSet::EMPTY; _];
        for (digits, &left) in cells.iter_mut().zip(&self.left) {
            *digits = DigitSet::from_bits(left);
        }
        cells
    }

    #[inline]
    pub(super) fn digits_in(&self, cell: Cell) -> DigitSet {
        DigitSet::from_bits(self.left[cell.index()])
    }

    /// The constraint's slots, with [`SATISFIED`] if it is.
    #[inline(always)]
    pub(super) fn left(&self, constraint: u16) -> u16 {
        match self.left.get(usize::from(constraint)) {
            Some(&left) => left,
            None => self.left_in_area(constraint),
        }
    }

    #[inline]
    pub(super) fn is_satisfied(&self, constraint: u16) -> bool {
        self.left(constraint) > SLOTS
    }

    /// The slots whose candidates have not been struck.
    #[inline]
    pub(super) fn slots(&self, constraint: u16) -> u16 {
        self.left(constraint) & SLOTS
    }

    #[inline]
    pub(super) fn members(
        &self,
        constraint: u16,
        slots: u16,
    ) -> impl Iterator<Item = usize> + use<'a> {
        let candidates = &self.incidence.candidates[usize::from(constraint)];
        DigitSet::from_bits(slots).iter().map(move |slot| usize::from(candidates[slot.index()]))
    }

    #[inline]
    pub(super) fn left_in(&self, constraint: u16) -> impl Iterator<Item = usize> + use<'a> {
        self.members(constraint, self.slots(constraint))
    }

    pub(super) fn is_struck(&self, candidate: usize) -> bool {
        let [in_cell, ..] = self.parts_of(candidate);
        self.slots(in_cell.constraint) & in_cell.slots == 0
    }

    pub(super) fn is_undecided(&self, candidate: usize) -> bool {
        !self.is_struck(candidate) && !self.is_satisfied(self.parts_of(candidate)[0].constraint)
    }

    /// Visits the candidates that share a strong link with a rival of this one, and so follow from it.
    pub(super) fn for_each_forced(&self, candidate: usize, mut visit: impl FnMut(usize)) {
        for own in self.parts_of(candidate) {
            for rival in self.members(own.constraint, self.slots(own.constraint) & !own.slots) {
                for &Part { constraint, slots } in self.parts_of(rival) {
                    let others = self.slots(constraint) & !slots;
                    if others & others.wrapping_sub(1) == 0 && constraint != own.constraint {
                        self.members(constraint, others).for_each(&mut visit);
                    }
                }
            }
        }
    }

    /// If at most one of the candidates is left and it has not been placed: that one, or none.
    pub(super) fn last_of(&self, candidates: &CandidateSet) -> Option<Option<usize>> {
        let mut left = candidates.iter().map(Candidate::index).filter(|&one| !self.is_struck(one));
        let last = left.next();
        (left.next().is_none() && last.is_none_or(|last| self.is_undecided(last))).then_some(last)
    }

    pub(super) fn undecided(&self) -> impl Iterator<Item = usize> {
        let cells = Cell::all().map(|cell| Constraint::Cell(cell).index() as u16);
        cells.filter(|&cell| !self.is_satisfied(cell)).flat_map(|cell| self.left_in(cell))
    }

    /// The undecided candidates, each after the size of its narrowest constraint, in that order.
    pub(super) fn narrowest_first(&self) -> Vec<(usize, usize)> {
        let widths = self.left.map(|left| usize::from(WIDTHS[usize::from(left)]));
        let with_width = |candidate| {
            let widths = self.parts_of(candidate).map(|part| widths[usize::from(part.constraint)]);
            (widths.into_iter().fold(usize::MAX, usize::min), candidate)
        };
        let mut all: Vec<_> = self.undecided().map(with_width).collect();
        all.sort_unstable();
        all
    }

    /// How much is still to be settled. Progress is the fall in this.
    pub(super) fn openness(&self) -> usize {
        self.left.iter().map(|&left| usize::from(OPENNESS[usize::from(left & SLOTS)])).sum()
    }

    #[inline]
    pub(super) fn place(&mut self, candidate: usize, changes: &mut Changes) {
        for &Part { constraint, slots } in self.parts_of(candidate) {
            let left =
                std::mem::replace(&mut self.left[usize::from(constraint)], SATISFIED | slots);
            self.members(constraint, left & !slots).for_each(|rival| self.strike(rival, changes));
        }
        if self.has_areas() {
            self.strike_in_areas(candidate, changes);
        }
    }

    #[inline(always)]
    pub(super) fn strike(&mut self, candidate: usize, changes: &mut Changes) {
        changes.struck_by[candidate] = changes.striker;
        for &Part { constraint, slots } in self.parts_of(candidate) {
            let left = &mut self.left[usize::from(constraint)];
            *left &= !slots;
            changes.queue(constraint, *left);
        }
    }
}
