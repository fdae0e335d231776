//! Sets of cells with the digits that they have between them.

use crate::grid::{Board, CellSet, DigitSet, House, HouseKind};

/// Some empty cells of one house.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Subset {
    pub cells: CellSet,
    /// Every digit that is a candidate in one of them.
    pub digits: DigitSet,
    /// The number of cells.
    pub size: usize,
}

impl Subset {
    pub(crate) fn new(board: &Board, cells: CellSet) -> Self {
        Self { cells, digits: cells.map(|cell| board.digits_in(cell)).collect(), size: cells.len() }
    }

    /// Fills `subsets` with every subset of `cells`, the empty one first.
    pub(crate) fn list(board: &Board, cells: CellSet, subsets: &mut Vec<Self>) {
        subsets.clear();
        subsets.push(Self::default());
        for cell in cells {
            let (added, digits) = (CellSet::of(cell), board.digits_in(cell));
            let smaller = subsets.len();
            subsets.extend_from_within(..);
            for subset in &mut subsets[smaller..] {
                subset.cells |= added;
                subset.digits |= digits;
                subset.size += 1;
            }
        }
    }
}

/// Each almost locked set once, the smallest first.
pub(super) fn almost_locked(board: &Board) -> Vec<Subset> {
    let (mut found, mut subsets) = (Vec::with_capacity(256), Vec::new());
    for house in House::all() {
        Subset::list(board, board.empty_cells() & house.cells(), &mut subsets);
        let is_listed_under_a_box = |set: &Subset| {
            house.kind() != HouseKind::Box
                && set.cells.first().is_some_and(|cell| set.cells.is_subset(cell.block().cells()))
        };
        let almost_locked = subsets.iter().filter(|set| set.digits.len() == set.size + 1);
        found.extend(almost_locked.filter(|set| !is_listed_under_a_box(set)));
    }
    found.sort_by_key(|set: &Subset| set.size);
    found
}
