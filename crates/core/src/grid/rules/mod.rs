//! The rules of a puzzle: its cells, digits, houses and cages, and which cells see each other.

mod area;
mod blocks;
mod build;
mod cages;
mod candidates;
mod extra;
mod folding;
mod incidence;
mod shared;
mod stated;
#[cfg(test)]
mod tests;

use std::fmt;
use std::sync::{LazyLock, OnceLock};

pub use self::area::{Area, AreaKind};
pub use self::build::{BadRules, Boxes};
pub use self::extra::ExtraRules;
pub use self::incidence::{Incidence, Part};
pub use self::shared::SharedRules;
pub use self::stated::{StatedArea, StatedRules};
use super::{Cell, CellSet, DigitSet, House, HouseKind, HouseSet};

/// What a position or a board is played under. Ask it, never a cell, for houses and peers.
///
/// ```
/// # use whydoku_core::grid as whydoku;
/// let rules = whydoku::Rules::classic();
/// assert!(rules.cells_in("b6".parse()?).contains("r4c7".parse()?));
/// assert_eq!(rules.peers("r4c7".parse()?).len(), 20);
/// # Ok::<(), whydoku::ParseError>(())
/// ```
pub struct Rules {
    size: usize,
    box_shape: Option<[usize; 2]>,
    cells: CellSet,
    digits: DigitSet,
    houses: HouseSet,
    house_cells: [CellSet; House::COUNT],
    boxes: [House; Cell::COUNT],
    cell_houses: [HouseSet; Cell::COUNT],
    /// The houses and the cages of each cell.
    around: [HouseSet; Cell::COUNT],
    peers: [CellSet; Cell::COUNT],
    /// For each two cells, every digit if they are peers and none if not.
    all_if_peer: Box<[[DigitSet; Cell::COUNT]; Cell::COUNT]>,
    areas: Vec<Area>,
    /// For each area, the sets of digits that could fill it.
    combinations: Vec<Vec<DigitSet>>,
    incidence: OnceLock<Box<Incidence>>,
}

impl Rules {
    /// Nine rows, nine columns and nine 3×3 boxes.
    pub fn classic() -> &'static Self {
        static CLASSIC: LazyLock<Rules> = LazyLock::new(|| {
            Rules::new(Boxes::Shape([3, 3]), Vec::new()).expect("the classic rules are sound")
        });
        &CLASSIC
    }

    /// Whether they are those, and no more.
    #[inline]
    pub fn is_classic(&self) -> bool {
        self.has_classic_boxes() && self.areas.is_empty()
    }

    /// How many rows, columns and digits there are.
    pub fn size(&self) -> usize {
        self.size
    }

    /// The rows and columns of a box, unless the boxes are a jigsaw's regions.
    pub fn box_shape(&self) -> Option<[usize; 2]> {
        self.box_shape
    }

    /// Whether it has irregular regions in place of boxes.
    pub fn is_jigsaw(&self) -> bool {
        self.box_shape.is_none()
    }

    /// Whether the boxes are 3×3, and so line up in bands and stacks of three.
    #[inline]
    pub fn has_classic_boxes(&self) -> bool {
        self.box_shape == Some([3, 3])
    }

    /// Every cell of the grid.
    #[inline]
    pub fn cells(&self) -> CellSet {
        self.cells
    }

    /// The digits that fill each house.
    #[inline]
    pub fn digits(&self) -> DigitSet {
        self.digits
    }

    /// Every house: the boxes, the rows, the columns, then the areas that hold every digit.
    #[inline]
    pub fn houses(&self) -> HouseSet {
        self.houses
    }

    /// The houses of one kind.
    #[inline]
    pub fn houses_of_kind(&self, kind: HouseKind) -> HouseSet {
        self.houses & HouseSet::of_kind(kind)
    }

    /// The cells of a house or a cage.
    #[inline]
    pub fn cells_in(&self, house: House) -> CellSet {
        self.house_cells[house.index()]
    }

    /// Every cell in one of the houses.
    #[inline]
    pub fn cells_in_any(&self, houses: HouseSet) -> CellSet {
        houses.iter().map(|house| self.cells_in(house)).collect()
    }

    /// The cell's box, or its region in a jigsaw.
    #[inline]
    pub fn box_of(&self, cell: Cell) -> House {
        self.boxes[cell.index()]
    }

    /// The cell's box, row or column.
    ///
    /// # Panics
    ///
    /// If the kind is not one of [`HouseKind::USUAL`].
    #[inline]
    pub fn house_of(&self, cell: Cell, kind: HouseKind) -> House {
        match kind {
            HouseKind::Box => self.box_of(cell),
            HouseKind::Row => cell.row(),
            HouseKind::Column => cell.column(),
            HouseKind::Area => panic!("a cell may be in any number of areas"),
        }
    }

    /// Every house that holds the cell.
    #[inline]
    pub fn houses_of(&self, cell: Cell) -> HouseSet {
        self.cell_houses[cell.index()]
    }

    /// The houses of this kind that the cells reach into.
    #[inline]
    pub fn houses_with(&self, cells: CellSet, kind: HouseKind) -> HouseSet {
        cells.iter().map(|cell| self.houses_of(cell)).collect::<HouseSet>()
            & HouseSet::of_kind(kind)
    }

    /// The houses that hold all of the cells, if there is a cell.
    #[inline]
    pub fn common_houses(&self, cells: CellSet) -> HouseSet {
        let Some(first) = cells.first() else { return HouseSet::EMPTY };
        self.houses_of(first)
            .iter()
            .filter(|&house| cells.is_subset(self.cells_in(house)))
            .collect()
    }

    /// Why two cells see each other: a line rather than a box, and either rather than an area.
    /// That may be a cage.
    pub fn shared_house(&self, one: Cell, other: Cell) -> Option<House> {
        (self.houses_and_cages_of(one) & self.houses_and_cages_of(other)).lines_first().next()
    }

    /// The other cells that cannot hold the same digit as this one.
    #[inline]
    pub fn peers(&self, cell: Cell) -> CellSet {
        self.peers[cell.index()]
    }

    /// Whether the cells are peers.
    #[inline]
    pub fn sees(&self, one: Cell, other: Cell) -> bool {
        self.peers(one).contains(other)
    }

    /// The cells that see every one of these.
    #[inline]
    pub fn common_peers(&self, cells: CellSet) -> CellSet {
        cells.iter().fold(self.cells, |common, cell| common & self.peers(cell))
    }

    #[inline]
    pub(super) fn all_if_peer(&self, cell: Cell) -> &[DigitSet; Cell::COUNT] {
        &self.all_if_peer[cell.index()]
    }
}

/// All else derives from the houses and areas.
impl PartialEq for Rules {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
            || (&self.house_cells, &self.areas) == (&other.house_cells, &other.areas)
    }
}

impl Eq for Rules {}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Rules({self})")
    }
}
