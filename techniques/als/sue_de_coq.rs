//! Cells where a line meets a box, which share out their digits with partners in each.

use std::cmp::Reverse;

use super::facts_about;
use crate::grid::{Board, CandidateSet, CellSet, DigitSet, House, HouseKind};
use crate::step::{Fact, Highlights, Message, Pattern, Role, Scene};
use crate::techniques::view::Subset;
use crate::techniques::{CONTINUE, Flow, Sink, View};

pub(crate) fn sue_de_coq(view: &View, sink: &mut Sink) -> Flow {
    let board = view.board;
    let mut search = Search { board, found: Vec::new(), partners: Default::default() };
    let mut cores = Vec::new();
    for block in HouseKind::Box.houses() {
        for line in !HouseKind::Box.houses() {
            let crossing = block.cells() & line.cells() & board.empty_cells();
            if crossing.is_empty() {
                continue;
            }
            Subset::list(board, crossing, &mut cores);
            for &core in cores.iter().filter(|core| core.size >= 2) {
                if core.digits.len() >= core.size + 2 {
                    search.around(core, [line, block]);
                }
            }
        }
    }
    let mut found = search.found;
    found.sort_by_key(|(victims, pattern)| (pattern.cells().len(), Reverse(victims.len())));
    let mut offered: Vec<CandidateSet> = Vec::new();
    for (victims, pattern) in found {
        // Most patterns can be padded with cells that add nothing.
        if !offered.iter().any(|earlier| victims.is_subset(earlier)) {
            offered.push(victims);
            sink.eliminate(victims, || pattern)?;
        }
    }
    CONTINUE
}

struct Search<'a> {
    board: &'a Board,
    found: Vec<(CandidateSet, SueDeCoq)>,
    /// The possible partners in the line and in the box, kept here to be allocated once.
    partners: [Vec<Subset>; 2],
}

impl Search<'_> {
    fn around(&mut self, core: Subset, houses: [House; 2]) {
        // How far a partner brings down the core's excess of digits over cells.
        let relief =
            |partner: &Subset| partner.size.saturating_sub((partner.digits - core.digits).len());
        for (partners, house) in self.partners.iter_mut().zip(houses) {
            let others = (house.cells() & self.board.empty_cells()) - core.cells;
            Subset::list(self.board, others, partners);
            // The other partner needs two of the core's digits.
            partners.retain(|partner| {
                let left_over = core.digits - partner.digits;
                left_over.only().is_none() && !left_over.is_empty() && relief(partner) > 0
            });
            if partners.is_empty() {
                return;
            }
        }
        let excess = core.digits.len() - core.size;
        for &in_line in &self.partners[0] {
            for &in_box in &self.partners[1] {
                if !core.digits.intersects(in_line.digits & in_box.digits)
                    && !in_line.cells.intersects(in_box.cells)
                    && relief(&in_line) + relief(&in_box) == excess
                {
                    let pattern = SueDeCoq::new(core, houses, [in_line, in_box]);
                    let victims = pattern.rivals() & *self.board.candidates();
                    if !victims.is_empty() {
                        self.found.push((victims, pattern));
                    }
                }
            }
        }
    }
}

#[derive(Debug)]
struct SueDeCoq {
    core: Subset,
    /// The line, then the box.
    sides: [Side; 2],
}

#[derive(Clone, Copy, Debug)]
struct Side {
    house: House,
    partner: Subset,
    /// The digits that this house must have within the core and its partner.
    confined: DigitSet,
}

impl SueDeCoq {
    fn new(core: Subset, houses: [House; 2], partners: [Subset; 2]) -> Self {
        let sides = [0, 1].map(|side| Side {
            house: houses[side],
            partner: partners[side],
            confined: partners[side].digits | (core.digits - partners[1 - side].digits),
        });
        Self { core, sides }
    }

    fn cells(&self) -> CellSet {
        self.core.cells | self.sides[0].partner.cells | self.sides[1].partner.cells
    }

    fn rivals(&self) -> CandidateSet {
        let rivals = self.sides.iter().map(|side| {
            let others = side.house.cells() - self.core.cells - side.partner.cells;
            CandidateSet::of_digits(side.confined, others)
        });
        rivals.collect()
    }

    fn layout(&self) -> Message {
        let [line, block] = self.sides;
        Message::new("als.sue-de-coq.layout")
            .with("core", self.core.cells)
            .with("digits", self.core.digits)
            .with("line", line.house)
            .with("line_cells", line.partner.cells)
            .with("line_digits", line.partner.digits)
            .with("box", block.house)
            .with("box_cells", block.partner.cells)
            .with("box_digits", block.partner.digits)
    }
}

impl Pattern for SueDeCoq {
    fn proof(&self) -> Vec<Fact> {
        facts_about(self.cells())
    }

    fn highlight(&self, scene: Scene, highlights: &mut Highlights) {
        highlights.mark_cells(self.core.cells, Role::Pivot);
        for (side, role) in self.sides.iter().zip([Role::SetA, Role::SetB]) {
            let Subset { cells, digits, .. } = side.partner;
            let shared = CandidateSet::of_digits(digits, cells | self.core.cells);
            highlights.mark_houses(side.house, Role::Cover);
            highlights.mark_cells(cells, role);
            highlights.mark_candidates(shared & *scene.board.candidates(), role);
        }
        let in_core = CandidateSet::in_cells(self.core.cells) & *scene.board.candidates();
        highlights.mark_candidates(in_core, Role::Pattern);
    }

    fn message(&self, scene: Scene) -> Message {
        let [line, block] = self.sides;
        let repeated = line.partner.digits & block.partner.digits;
        let count = if repeated.is_empty() {
            Message::new("als.sue-de-coq.count")
        } else {
            Message::new("als.sue-de-coq.count-repeated").with("repeated", repeated)
        };
        Message::new("als.sue-de-coq")
            .with("layout", self.layout())
            .with("count", count.with("cells", self.cells().len()))
            .with("line", line.house)
            .with("line_digits", line.confined)
            .with("box", block.house)
            .with("box_digits", block.confined)
            .with("conclusion", scene.conclusion())
    }

    fn question(&self, _: Scene) -> Message {
        Message::new("als.sue-de-coq.question").with("layout", self.layout())
    }
}
