//! Counts a set's cells in every house of one kind at once.

use super::Rules;
use crate::grid::{CellSet, HouseKind};

impl Rules {
    /// Those of the cells that are alone in their house of this kind.
    #[inline(always)]
    pub fn alone_in(&self, cells: CellSet, kind: HouseKind) -> CellSet {
        match kind {
            HouseKind::Row => cells & Rows::with_one(cells.bits()),
            HouseKind::Column => cells & Columns::with_one(cells.bits()),
            HouseKind::Box if self.has_classic_boxes() => cells & Boxes::with_one(cells.bits()),
            HouseKind::Area if self.areas.is_empty() => CellSet::EMPTY,
            _ => self.alone_house_by_house(cells, kind),
        }
    }

    #[cold]
    fn alone_house_by_house(&self, cells: CellSet, kind: HouseKind) -> CellSet {
        let houses = self.houses_of_kind(kind).iter();
        houses.filter_map(|house| (cells & self.cells_in(house)).only()).collect()
    }

    /// Those of the cells that may be all that one house has of them, within another that has more.
    /// Only under the classic rules does it leave any out.
    #[inline]
    pub fn maybe_confined(&self, cells: CellSet) -> CellSet {
        if !self.is_classic() {
            return cells;
        }
        let bits = cells.bits();
        let in_rows = Boxes::with_one_group(bits) ^ Rows::with_one_group(bits);
        let in_columns = BoxesByColumn::with_one_group(bits) ^ Columns::with_one_group(bits);
        cells & CellSet::from_bits(in_rows | in_columns)
    }

    /// Every cell of the houses of this kind that the cells reach into.
    #[inline]
    pub fn spread(&self, cells: CellSet, kind: HouseKind) -> CellSet {
        match kind {
            HouseKind::Row => self.cells & Rows::with_some(cells.bits()),
            HouseKind::Column => self.cells & Columns::with_some(cells.bits()),
            HouseKind::Box if self.has_classic_boxes() => Boxes::with_some(cells.bits()),
            _ => self.cells_in_any(self.houses_with(cells, kind)),
        }
    }
}

/// The houses of one kind, each three groups of three cells, so that two folds count all nine.
/// The cells of a group are `NEAR` apart, the groups are `FAR` apart, and `FIRST` has the first
/// cell of each house.
struct Houses<const NEAR: u32, const FAR: u32, const FIRST: u128>;

type Boxes = Houses<1, 9, 0o111_000_000_111_000_000_111>;
type BoxesByColumn = Houses<9, 1, 0o111_000_000_111_000_000_111>;
type Rows = Houses<1, 3, 0o001_001_001_001_001_001_001_001_001>;
type Columns = Houses<9, 27, 0o777>;

impl<const NEAR: u32, const FAR: u32, const FIRST: u128> Houses<NEAR, FAR, FIRST> {
    #[inline]
    fn with_some(cells: u128) -> CellSet {
        Self::whole(any_of_three(any_of_three(cells, NEAR), FAR))
    }

    #[inline]
    fn with_one(cells: u128) -> CellSet {
        let groups = any_of_three(cells, NEAR);
        let several = two_of_three(groups, FAR) | any_of_three(two_of_three(cells, NEAR), FAR);
        Self::whole(any_of_three(groups, FAR) & !several)
    }

    /// The houses in which the cells lie within one group.
    #[inline]
    fn with_one_group(cells: u128) -> u128 {
        let groups = any_of_three(cells, NEAR);
        Self::whole(any_of_three(groups, FAR) & !two_of_three(groups, FAR)).bits()
    }

    /// The houses whose first cell is marked.
    #[inline(always)]
    fn whole(marks: u128) -> CellSet {
        let first = marks & FIRST;
        let group = first | first << NEAR | first << (2 * NEAR);
        CellSet::from_bits(group | group << FAR | group << (2 * FAR))
    }
}

#[inline(always)]
fn any_of_three(bits: u128, stride: u32) -> u128 {
    bits | bits >> stride | bits >> (2 * stride)
}

#[inline(always)]
fn two_of_three(bits: u128, stride: u32) -> u128 {
    let (second, third) = (bits >> stride, bits >> (2 * stride));
    bits & second | (bits | second) & third
}
