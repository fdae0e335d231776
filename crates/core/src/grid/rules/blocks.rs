//! The houses that are added up together under the rule of 45.

use super::Rules;
use crate::grid::{HouseKind, HouseSet};

impl Rules {
    /// Up to so many boxes that touch, and up to so many rows or columns side by side.
    pub fn blocks(&self, most_boxes: usize, most_lines: usize) -> Vec<HouseSet> {
        let boxes = self.houses_of_kind(HouseKind::Box);
        let mut blocks: Vec<HouseSet> = boxes.iter().map(HouseSet::of).collect();
        let (mut next, mut is_listed) = (0, [false; 1 << 9]);
        while let Some(&block) = blocks.get(next).filter(|block| block.len() < most_boxes) {
            let around = self.cells_in_any(block).neighbours();
            for other in (boxes - block).iter().filter(|&one| self.cells_in(one).intersects(around))
            {
                let larger = block.with(other);
                if !std::mem::replace(&mut is_listed[larger.bits() as usize], true) {
                    blocks.push(larger);
                }
            }
            next += 1;
        }
        for kind in [HouseKind::Row, HouseKind::Column] {
            let lines = Vec::from_iter(self.houses_of_kind(kind));
            let runs = (1..=most_lines).flat_map(|count| lines.windows(count));
            blocks.extend(runs.map(|run| run.iter().copied().collect::<HouseSet>()));
        }
        blocks
    }
}
