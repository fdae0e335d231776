use super::bit_set::bit_set;

/// A row, a column or a box, written `r4`, `c7` or `b6`. Boxes are numbered in reading order.
///
/// `k1`, `k2` and so on name the areas that other rules add. Those are houses only if they have a
/// cell for every digit, as a diagonal has and most cages have not: ask [`Rules::houses`](super::Rules::houses).
///
/// ```
/// # use whydoku_core::grid as whydoku;
/// use whydoku::{House, HouseKind};
///
/// let house: House = "b6".parse()?;
/// assert_eq!((house.kind(), house.number()), (HouseKind::Box, 6));
/// # Ok::<(), whydoku::ParseError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct House(u8);

/// The kinds of house.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum HouseKind {
    /// A box, or a jigsaw's region.
    Box,
    /// A row.
    Row,
    /// A column.
    Column,
    /// A diagonal, a window or a cage. A cell may be in any number of them.
    Area,
}

impl HouseKind {
    /// Those of which each cell is in just one. Boxes come first because people spot things in them most easily.
    pub const USUAL: [Self; 3] = [Self::Box, Self::Row, Self::Column];

    /// Whether it is a row or a column.
    pub const fn is_line(self) -> bool {
        matches!(self, Self::Row | Self::Column)
    }
}

impl House {
    /// How many areas the rules may have.
    pub const MOST_AREAS: usize = 100;
    pub const COUNT: usize = Self::FIRST_AREA + Self::MOST_AREAS;
    const FIRST_AREA: usize = 27;

    /// Houses are indexed boxes, rows, columns, areas.
    pub const fn from_index(index: usize) -> Self {
        debug_assert!(index < Self::COUNT);
        Self(index as u8)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub const fn of_kind(kind: HouseKind, ordinal: usize) -> Self {
        Self::from_index(kind as usize * 9 + ordinal)
    }

    /// Whether it is a box, a row, a column or an area.
    #[inline]
    pub const fn kind(self) -> HouseKind {
        match self.index() / 9 {
            kind @ 0..3 => HouseKind::USUAL[kind],
            _ => HouseKind::Area,
        }
    }

    /// The place among the houses of its kind, from 0.
    pub const fn ordinal(self) -> usize {
        self.index() - self.kind() as usize * 9
    }

    /// Its number among the houses of its kind, from 1.
    pub const fn number(self) -> u8 {
        self.ordinal() as u8 + 1
    }
}

bit_set! {
    /// A set of houses.
    HouseSet(u128) of 127 House, HouseIter
}

impl HouseSet {
    /// The rows and columns among them.
    #[inline]
    pub fn lines(self) -> Self {
        self & (Self::of_kind(HouseKind::Row) | Self::of_kind(HouseKind::Column))
    }

    /// The diagonals, windows and cages among them.
    #[inline]
    pub fn areas(self) -> Self {
        self & Self::of_kind(HouseKind::Area)
    }

    /// The rows, the columns, and then the rest.
    #[inline]
    pub fn lines_first(self) -> impl Iterator<Item = House> {
        self.lines().iter().chain(self - self.lines())
    }

    /// Every box, row, column or area that a grid may have.
    #[inline]
    pub const fn of_kind(kind: HouseKind) -> Self {
        let count = if matches!(kind, HouseKind::Area) { House::MOST_AREAS } else { 9 };
        Self::from_bits(((1 << count) - 1) << (kind as usize * 9))
    }
}
