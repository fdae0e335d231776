//! What the rule of 45 says of a killer, worked out once before the search.
//!
//! Take some houses, and subtract the cages that lie mostly within them. The cells that are left
//! inside, less those that stick out, make a known sum.

use std::ops::Range;

use crate::grid::{Cell, CellSet, DigitSet, HouseSet, Rules};

/// A total of more cells seldom rules anything out.
const MOST_CELLS: usize = 6;
const MOST_TOTALS: usize = 30;
const MOST_BOXES: usize = 4;

/// Groups of cells that add up. A digit that is subtracted counts as 10 less that digit.
pub(super) struct Total {
    groups: Vec<Group>,
    value: usize,
}

/// Cells that share a house or a cage, and so hold different digits.
struct Group {
    /// Where they are among the total's cells.
    places: Range<usize>,
    is_subtracted: bool,
}

/// The totals of the fewest cells, each with those cells.
pub(super) fn derive(rules: &Rules) -> impl Iterator<Item = (Vec<Cell>, Total)> {
    let blocks =
        if rules.has_sums() { rules.blocks(MOST_BOXES, rules.size() - 1) } else { Vec::new() };
    let mut found: Vec<_> = blocks.into_iter().filter_map(|one| leftover(one, rules)).collect();
    found.sort_by_key(|one| (one.cells().len(), one.cells().bits()));
    found.dedup_by_key(|one| one.cells());
    found.into_iter().take(MOST_TOTALS).map(|one| one.grouped(rules))
}

/// The innies make `value` more than the outies.
struct Leftover {
    innies: CellSet,
    outies: CellSet,
    value: isize,
}

fn leftover(houses: HouseSet, rules: &Rules) -> Option<Leftover> {
    let (inside, mut caged) = (rules.cells_in_any(houses), CellSet::EMPTY);
    let mut value = houses.len() as isize * isize::from(rules.digits().sum());
    for (_, area) in rules.areas() {
        if let Some(sum) = area.sum.filter(|_| 2 * (area.cells & inside).len() > area.cells.len()) {
            caged |= area.cells;
            value -= isize::from(sum);
        }
    }
    let found = Leftover { innies: inside - caged, outies: caged - inside, value };
    // Cages that fill the houses exactly leave nothing to know, unless their sums are wrong.
    let is_telling = !caged.is_empty() && (!found.cells().is_empty() || value != 0);
    (is_telling && found.cells().len() <= MOST_CELLS).then_some(found)
}

impl Leftover {
    fn cells(&self) -> CellSet {
        self.innies | self.outies
    }

    fn grouped(&self, rules: &Rules) -> (Vec<Cell>, Total) {
        let (mut cells, mut groups) = (Vec::new(), Vec::new());
        for (mut left, is_subtracted) in [(self.innies, false), (self.outies, true)] {
            while let Some(group) = largest_group(left, rules) {
                left -= group;
                groups
                    .push(Group { places: cells.len()..cells.len() + group.len(), is_subtracted });
                cells.extend(group);
            }
        }
        // A negative value is as far out of reach as the greatest.
        let value = (10 * self.outies.len()).checked_add_signed(self.value).unwrap_or(usize::MAX);
        (cells, Total { groups, value })
    }
}

fn largest_group(cells: CellSet, rules: &Rules) -> Option<CellSet> {
    let around: HouseSet = cells.iter().map(|cell| rules.houses_and_cages_of(cell)).collect();
    around.iter().map(|house| rules.cells_in(house) & cells).max_by_key(|group| group.len())
}

impl Total {
    /// Strikes the digits that are too high or too low. Says whether the sum may still be made.
    pub(super) fn fit(&self, options: &mut [DigitSet]) -> bool {
        let mut extremes = [[Lowest::default(); 2]; MOST_CELLS];
        let (mut least, mut most) = (0, 0);
        for (group, extremes) in self.groups.iter().zip(&mut extremes) {
            let own = &options[group.places.clone()];
            *extremes =
                [group.is_subtracted, !group.is_subtracted].map(|flip| Lowest::of(own, flip));
            least += extremes[0].sum;
            most += (10 * own.len()).saturating_sub(extremes[1].sum);
        }
        if !(least..=most).contains(&self.value) {
            return false;
        }
        for (group, [low, high]) in self.groups.iter().zip(extremes) {
            let allowed = flipped(low.raised(self.value - least), group.is_subtracted)
                & flipped(high.raised(most - self.value), !group.is_subtracted);
            options[group.places.clone()].iter_mut().for_each(|own| *own &= allowed);
        }
        options.iter().all(|own| !own.is_empty())
    }
}

/// The lowest different digits that some cells could hold, going by the lowest option of each.
#[derive(Clone, Copy, Default)]
struct Lowest {
    /// A bit for each digit, which may be past 9 if the cells cannot be filled.
    digits: u32,
    sum: usize,
}

impl Lowest {
    fn of(options: &[DigitSet], flip: bool) -> Self {
        options.iter().fold(Self::default(), |Self { digits, sum }, &own| {
            let from_lowest = u32::MAX << flipped(own, flip).bits().trailing_zeros();
            let index = (from_lowest & !digits).trailing_zeros();
            Self { digits: digits | 1 << index, sum: sum + index as usize + 1 }
        })
    }

    /// The digits that the cells may hold if together they make up to `slack` more.
    fn raised(self, slack: usize) -> DigitSet {
        let raised = (0..slack.min(8)).fold(self.digits, |digits, _| digits | digits << 1);
        DigitSet::from_bits(raised as u16)
    }
}

/// If `flip`, 10 less each digit.
fn flipped(digits: DigitSet, flip: bool) -> DigitSet {
    if flip { DigitSet::from_bits(digits.bits().reverse_bits() >> 7) } else { digits }
}
