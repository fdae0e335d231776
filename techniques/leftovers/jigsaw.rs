//! The law of leftovers: N neighbouring lines and N regions hold the same digits, and so do the cells
//! that only one of the two has.

use std::cmp::Reverse;

use whydoku_core::grid::{
    Board, CandidateSet, CellSet, DigitSet, House, HouseKind, HouseSet, Rules,
};
use whydoku_core::step::{Highlights, Message, Role, conclusion, key, message};

use super::{Argument, Count, Layout, Leftovers};
use crate::counts::how_many;
use crate::{CONTINUE, Flow, Sink, View};

pub(crate) fn law_of_leftovers(view: &View, sink: &mut Sink) -> Flow {
    for overlap in Overlap::all(view.rules()) {
        let Overlap { lines, regions } = overlap;
        for [known, other] in [[lines, regions], [regions, lines]] {
            overlap.carry_over(known, other, view.board, sink)?;
            overlap.rule_out(known, other, view.board, sink)?;
        }
    }
    CONTINUE
}

/// Some lines, and as many regions that nearly cover them.
#[derive(Clone, Copy)]
struct Overlap {
    lines: Side,
    regions: Side,
}

#[derive(Clone, Copy)]
struct Side {
    houses: HouseSet,
    /// Their cells that the other side lacks.
    leftovers: CellSet,
}

impl Overlap {
    /// Those with the fewest leftovers first. One line is pointing or claiming, and more than half
    /// the grid leaves over the same cells as the rest of it.
    fn all(rules: &Rules) -> Vec<Self> {
        let mut all = Vec::new();
        for count in 2..=rules.size() / 2 {
            for kind in [HouseKind::Row, HouseKind::Column] {
                let lines = Vec::from_iter(rules.houses_of_kind(kind));
                all.extend(lines.windows(count).map(|band| Self::of(band, rules)));
            }
        }
        all.retain(|overlap| (1..rules.size()).contains(&overlap.lines.leftovers.len()));
        all.sort_by_cached_key(|overlap| overlap.lines.leftovers.len());
        all
    }

    /// The band with the regions that lie most within it.
    fn of(band: &[House], rules: &Rules) -> Self {
        let lines: HouseSet = band.iter().copied().collect();
        let in_lines = rules.cells_in_any(lines);
        let mut regions = Vec::from_iter(rules.houses_of_kind(HouseKind::Box));
        regions.sort_by_cached_key(|&region| Reverse((rules.cells_in(region) & in_lines).len()));
        let regions: HouseSet = regions.into_iter().take(band.len()).collect();
        let in_regions = rules.cells_in_any(regions);
        Self {
            lines: Side { houses: lines, leftovers: in_lines - in_regions },
            regions: Side { houses: regions, leftovers: in_regions - in_lines },
        }
    }

    /// A digit that is placed on the known side must be on the other too.
    fn carry_over(self, known: Side, other: Side, board: &Board, sink: &mut Sink) -> Flow {
        for digit in board.candidates().digits() {
            let placed = board.placed()[digit];
            let Some(source) = (placed & known.leftovers).first() else { continue };
            if placed.intersects(other.leftovers) {
                continue;
            }
            let cells = board.places(digit) & other.leftovers;
            Leftovers::offer_places(digit, cells, board, sink, || Leftovers {
                layout: self,
                argument: Argument {
                    reason: message!(
                        if cells.len() == 1 {
                            key!("leftovers.carried")
                        } else {
                            key!("leftovers.carried-among")
                        },
                        source,
                        digit,
                        cells
                    ),
                    question: message!("leftovers.carried.question", source),
                    placed: source.into(),
                    places: CandidateSet::of_digit(digit, cells),
                },
                counts: vec![Count::new(digit, other.houses, known.houses, board)],
            })?;
        }
        CONTINUE
    }

    /// A digit that the known side cannot have is not on the other either.
    fn rule_out(self, known: Side, other: Side, board: &Board, sink: &mut Sink) -> Flow {
        let digits_in = |set: CandidateSet, cells| (set & CandidateSet::in_cells(cells)).digits();
        let digits: DigitSet = digits_in(*board.candidates(), other.leftovers)
            - digits_in(board.alive(), known.leftovers);
        let count = |digit| Count::new(digit, known.houses, other.houses, board);
        sink.eliminate(CandidateSet::of_digits(digits, other.leftovers), || Leftovers {
            layout: self,
            argument: Argument {
                reason: conclusion::cannot_be(known.leftovers, digits),
                question: message!("leftovers.lacking.question", cells = known.leftovers),
                placed: CellSet::EMPTY,
                places: CandidateSet::EMPTY,
            },
            counts: digits.iter().map(count).collect(),
        })
    }
}

impl Layout for Overlap {
    fn statement(&self) -> Message {
        message!(
            "leftovers.law",
            lines = self.lines.houses,
            regions = self.regions.houses,
            count = how_many(self.lines.houses),
            innies = self.lines.leftovers,
            outies = self.regions.leftovers
        )
    }

    fn mark(&self, highlights: &mut Highlights) {
        highlights.mark_houses(self.lines.houses, Role::Base);
        highlights.mark_cells(self.lines.leftovers, Role::SetA);
        highlights.mark_cells(self.regions.leftovers, Role::SetB);
    }
}
