use super::{
    Candidate, CandidateSet, Cell, CellSet, Constraint, Digit, DigitSet, Grid, House, HouseKind,
    Rules, SharedRules,
};

/// The state of play: what is filled in, and which candidates remain in the empty cells.
///
/// Nothing cascades. Placing a digit strikes its rivals and does no more.
///
/// ```
/// # use whydoku_core::grid as whydoku;
/// let puzzle = "4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......";
/// let position = whydoku::Position::new(puzzle.parse()?);
/// let board = position.board();
/// assert_eq!(board.digits_in("r1c2".parse()?).to_string(), "1679");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    rules: SharedRules,
    grid: Grid,
    givens: CellSet,
    empty: CellSet,
    placed: CandidateSet,
    unblocked: CandidateSet,
    candidates: CandidateSet,
    /// `candidates` again, by cell.
    digits: [DigitSet; Cell::COUNT],
}

/// A step, as far as a board is concerned.
pub trait Change {
    /// The digits that it places, and the candidates that it eliminates.
    fn placed_and_eliminated(&self) -> (&CandidateSet, &CandidateSet);
}

impl<T: Change> Change for &T {
    fn placed_and_eliminated(&self) -> (&CandidateSet, &CandidateSet) {
        T::placed_and_eliminated(self)
    }
}

impl Board {
    pub fn new(givens: &Grid, rules: SharedRules) -> Self {
        let placed = givens.to_candidates();
        let empty = rules.cells() - placed.cells();
        let blocked = |digit| placed[digit].iter().map(|cell| rules.peers(cell)).collect();
        let unblocked =
            CandidateSet::of_digits(rules.digits(), empty) - CandidateSet::from_fn(blocked);
        let mut digits = [DigitSet::EMPTY; 81];
        unblocked.for_each(|candidate| digits[candidate.cell.index()].insert(candidate.digit));
        Self {
            grid: givens.resized(rules.size()),
            givens: placed.cells(),
            empty,
            placed,
            unblocked,
            candidates: unblocked,
            digits,
            rules,
        }
    }

    /// What it is played under.
    #[inline]
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The same, for another board or position to carry.
    pub fn shared_rules(&self) -> SharedRules {
        self.rules.clone()
    }

    /// The givens and the digits placed since.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The cells that hold a given.
    pub fn givens(&self) -> CellSet {
        self.givens
    }

    pub fn empty_cells(&self) -> CellSet {
        self.empty
    }

    /// Whether every cell has a digit.
    pub fn is_full(&self) -> bool {
        self.empty.is_empty()
    }

    /// The givens and entries.
    pub fn placed(&self) -> &CandidateSet {
        &self.placed
    }

    /// The remaining candidates. A filled cell has none.
    pub fn candidates(&self) -> &CandidateSet {
        &self.candidates
    }

    /// What the placed digits alone allow: the candidates, as if nothing had been eliminated.
    pub fn unblocked(&self) -> &CandidateSet {
        &self.unblocked
    }

    /// The candidates that are gone although no placed digit blocks them.
    pub fn eliminated(&self) -> CandidateSet {
        self.unblocked - self.candidates
    }

    /// Everything that may yet be true: the candidates and the placed digits.
    pub fn alive(&self) -> CandidateSet {
        self.candidates | self.placed
    }

    #[inline]
    pub fn has(&self, candidate: Candidate) -> bool {
        self.digits_in(candidate.cell).contains(candidate.digit)
    }

    /// The candidates of a cell.
    #[inline]
    pub fn digits_in(&self, cell: Cell) -> DigitSet {
        self.digits[cell.index()]
    }

    /// The cells in which a digit is a candidate.
    #[inline]
    pub fn places(&self, digit: Digit) -> CellSet {
        self.candidates[digit]
    }

    #[inline]
    pub fn places_in(&self, house: House, digit: Digit) -> CellSet {
        self.places(digit) & self.rules.cells_in(house)
    }

    /// The remaining candidates of a constraint. A satisfied one has none.
    pub fn options(&self, constraint: Constraint) -> CandidateSet {
        self.candidates & self.rules.candidates_of(constraint)
    }

    /// The cells that have exactly `count` candidates.
    pub fn cells_with(&self, count: usize) -> CellSet {
        self.empty & self.candidates.cells_with(count)
    }

    /// The cell's houses and cages, in the order that a person looks along them for digits: the
    /// fullest first, but a diagonal, a window or a cage after the usual three.
    pub fn fullest_first(&self, cell: Cell) -> impl Iterator<Item = House> + use<> {
        let mut houses = Vec::from_iter(self.rules.houses_and_cages_of(cell));
        houses.sort_by_key(|&house| {
            (house.kind() == HouseKind::Area, (self.rules.cells_in(house) & self.empty).len())
        });
        houses.into_iter()
    }

    /// A constraint that is not satisfied and has no candidate left.
    pub fn contradiction(&self) -> Option<Constraint> {
        if let Some(cell) = (self.empty - self.candidates.cells()).first() {
            return Some(Constraint::Cell(cell));
        }
        let rules = self.rules();
        rules.digits().iter().find_map(|digit| {
            let alive = self.candidates[digit] | self.placed[digit];
            let house = HouseKind::USUAL.into_iter().find_map(|kind| {
                Some(rules.house_of((rules.cells() - rules.spread(alive, kind)).first()?, kind))
            });
            let mut areas = rules.houses_of_kind(HouseKind::Area).iter();
            let house =
                house.or_else(|| areas.find(|&area| !alive.intersects(rules.cells_in(area))));
            Some(Constraint::House(house?, digit))
        })
    }

    /// The cells whose digit is repeated in a house or cage, or keeps a cage from making its sum.
    pub fn conflicts(&self) -> CellSet {
        let clashes =
            |one: &Candidate| self.placed[one.digit].intersects(self.rules.peers(one.cell));
        let repeated: CellSet = self.placed.iter().filter(clashes).map(|one| one.cell).collect();
        repeated | (self.rules.cells_in_any(self.rules.broken_cages(&self.grid)) - self.empty)
    }

    /// Makes the step's placements and eliminations. It does not check that they are sound here,
    /// and a filled cell stays as it is.
    pub fn apply(&mut self, step: &impl Change) {
        let (place, eliminate) = step.placed_and_eliminated();
        self.change(place, eliminate);
    }

    pub fn change(&mut self, place: &CandidateSet, eliminate: &CandidateSet) {
        eliminate.for_each(|candidate| self.eliminate(candidate));
        for candidate in place.iter() {
            if self.empty.contains(candidate.cell) {
                self.place(candidate);
            }
        }
    }

    pub fn place(&mut self, Candidate { cell, digit }: Candidate) {
        // Loops of a fixed length, over every cell and digit, beat skipping ahead: they never mispredict.
        for (digits, &if_peer) in self.digits.iter_mut().zip(self.rules.all_if_peer(cell)) {
            *digits -= if_peer & digit.into();
        }
        self.digits[cell.index()] = DigitSet::EMPTY;
        for set in [&mut self.candidates, &mut self.unblocked] {
            *set -= CandidateSet::in_cells(cell.into());
            set[digit] -= self.rules.peers(cell);
        }
        self.grid.set(cell, Some(digit));
        self.placed[digit].insert(cell);
        self.empty.remove(cell);
    }

    pub fn eliminate(&mut self, candidate: Candidate) {
        self.candidates.remove(candidate);
        self.digits[candidate.cell.index()].remove(candidate.digit);
    }
}
