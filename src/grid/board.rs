use super::{
    Candidate, CandidateSet, Cell, CellSet, Constraint, Digit, DigitSet, Grid, House, HouseKind,
};

/// The state of play: what is filled in, and which candidates remain in the empty cells.
///
/// Nothing cascades. Placing a digit strikes its rivals and does no more.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Board {
    grid: Grid,
    givens: CellSet,
    empty: CellSet,
    placed: CandidateSet,
    unblocked: CandidateSet,
    candidates: CandidateSet,
    /// `candidates` again, by cell.
    digits: [DigitSet; 81],
}

/// For each two cells, every digit if they are peers and none if not.
static ALL_IF_PEER: [[DigitSet; 81]; 81] = {
    let mut table = [[DigitSet::EMPTY; 81]; 81];
    let mut pair = 0;
    while pair < 81 * 81 {
        if Cell::from_index(pair / 81).sees(Cell::from_index(pair % 81)) {
            table[pair / 81][pair % 81] = DigitSet::ALL;
        }
        pair += 1;
    }
    table
};

impl Board {
    pub(crate) fn new(givens: &Grid) -> Self {
        let placed = givens.to_candidates();
        let empty = !placed.cells();
        let unblocked =
            CandidateSet::from_fn(|digit| empty - placed[digit].map(Cell::peers).collect());
        let mut digits = [DigitSet::EMPTY; 81];
        unblocked.for_each(|candidate| digits[candidate.cell.index()].insert(candidate.digit));
        Self {
            grid: *givens,
            givens: !empty,
            empty,
            placed,
            unblocked,
            candidates: unblocked,
            digits,
        }
    }

    pub(crate) fn grid(&self) -> &Grid {
        &self.grid
    }

    pub(crate) fn givens(&self) -> CellSet {
        self.givens
    }

    pub(crate) fn empty_cells(&self) -> CellSet {
        self.empty
    }

    pub(crate) fn is_full(&self) -> bool {
        self.empty.is_empty()
    }

    /// The givens and entries.
    pub(crate) fn placed(&self) -> &CandidateSet {
        &self.placed
    }

    /// The remaining candidates. A filled cell has none.
    pub(crate) fn candidates(&self) -> &CandidateSet {
        &self.candidates
    }

    /// What the placed digits alone allow: the candidates, as if nothing had been eliminated.
    pub(crate) fn unblocked(&self) -> &CandidateSet {
        &self.unblocked
    }

    /// The candidates that are gone although no placed digit blocks them.
    pub(crate) fn eliminated(&self) -> CandidateSet {
        self.unblocked - self.candidates
    }

    /// Everything that may yet be true: the candidates and the placed digits.
    pub(crate) fn alive(&self) -> CandidateSet {
        self.candidates | self.placed
    }

    pub(crate) fn has(&self, candidate: Candidate) -> bool {
        self.digits_in(candidate.cell).contains(candidate.digit)
    }

    /// The candidates of a cell.
    pub(crate) fn digits_in(&self, cell: Cell) -> DigitSet {
        self.digits[cell.index()]
    }

    /// The cells in which a digit is a candidate.
    pub(crate) fn places(&self, digit: Digit) -> CellSet {
        self.candidates[digit]
    }

    pub(crate) fn places_in(&self, house: House, digit: Digit) -> CellSet {
        self.places(digit) & house.cells()
    }

    /// The remaining candidates of a constraint. A satisfied one has none.
    pub(crate) fn options(&self, constraint: Constraint) -> CandidateSet {
        self.candidates & constraint.candidates()
    }

    /// The cells that have exactly `count` candidates.
    pub(crate) fn cells_with(&self, count: usize) -> CellSet {
        self.empty.filter(|&cell| self.digits_in(cell).len() == count).collect()
    }

    /// A constraint that is not satisfied and has no candidate left.
    pub(crate) fn contradiction(&self) -> Option<Constraint> {
        if let Some(cell) = (self.empty - self.candidates.cells()).first() {
            return Some(Constraint::Cell(cell));
        }
        Digit::all().find_map(|digit| {
            let alive = self.candidates[digit] | self.placed[digit];
            let house = HouseKind::ALL
                .into_iter()
                .find_map(|kind| Some((!alive.spread(kind)).first()?.house(kind)));
            Some(Constraint::House(house?, digit))
        })
    }

    pub(crate) fn place(&mut self, Candidate { cell, digit }: Candidate) {
        // Loops of a fixed length, over every cell and digit, beat skipping ahead: they never mispredict.
        for (digits, &if_peer) in self.digits.iter_mut().zip(&ALL_IF_PEER[cell.index()]) {
            *digits -= if_peer & digit.into();
        }
        self.digits[cell.index()] = DigitSet::EMPTY;
        for set in [&mut self.candidates, &mut self.unblocked] {
            *set -= CandidateSet::in_cells(cell.into());
            set[digit] -= cell.peers();
        }
        self.grid.set(cell, Some(digit));
        self.placed[digit].insert(cell);
        self.empty.remove(cell);
    }

    pub(crate) fn eliminate(&mut self, candidate: Candidate) {
        self.candidates.remove(candidate);
        self.digits[candidate.cell.index()].remove(candidate.digit);
    }
}
