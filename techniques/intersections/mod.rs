//! A digit confined to where two houses cross.

mod crossover;

pub(super) use self::crossover::crossover;

use whydoku_core::grid::{Board, CandidateSet, CellSet, Constraint, Digit, House, HouseSet};
use whydoku_core::step::{Fact, Highlights, Message, Pattern, Role, Scene, key, message};

use super::{CONTINUE, Flow, Sink, View};

/// From a box, or from a diagonal or a window.
pub(super) fn pointing(view: &View, sink: &mut Sink) -> Flow {
    let houses = view.rules().houses();
    confined(view.board, houses - houses.lines(), sink)
}

pub(super) fn claiming(view: &View, sink: &mut Sink) -> Flow {
    confined(view.board, view.rules().houses().lines(), sink)
}

fn confined(board: &Board, bases: HouseSet, sink: &mut Sink) -> Flow {
    let rules = board.rules();
    for digit in board.candidates().digits() & sink.changed().digits() {
        let places = board.places(digit);
        let suspects = rules.maybe_confined(places).iter();
        for base in bases & suspects.map(|cell| rules.houses_of(cell)).collect() {
            let inside = places & rules.cells_in(base);
            let mut rest = inside;
            // A digit with one place is a hidden single.
            let (Some(first), Some(last)) = (rest.pop_first(), rest.last()) else { continue };
            for cover in (rules.houses_of(first) & rules.houses_of(last)).without(base) {
                let victims = (places & rules.cells_in(cover)) - inside;
                if inside.is_subset(rules.cells_in(cover)) && !victims.is_empty() {
                    sink.eliminate(CandidateSet::of_digit(digit, victims), || Confined {
                        digit,
                        base,
                        cover,
                    })?;
                }
            }
        }
    }
    CONTINUE
}

/// In `base`, the digit can only go in cells of `cover`.
#[derive(Debug)]
struct Confined {
    digit: Digit,
    base: House,
    cover: House,
}

impl Confined {
    fn cells(&self, scene: Scene) -> CellSet {
        scene.board.places_in(self.base, self.digit)
    }
}

impl Pattern for Confined {
    fn proof(&self) -> Vec<Fact> {
        vec![Constraint::House(self.base, self.digit).into()]
    }

    fn highlight(&self, scene: Scene, highlights: &mut Highlights) {
        highlights.mark_houses(self.base, Role::Base);
        highlights.mark_houses(self.cover, Role::Cover);
        highlights.mark_cells(self.cells(scene), Role::Pattern);
        highlights
            .mark_candidates(CandidateSet::of_digit(self.digit, self.cells(scene)), Role::Pattern);
    }

    fn message(&self, scene: Scene) -> Message {
        let cells = self.cells(scene);
        message!(
            if cells.len() == 2 {
                key!("intersection.two-cells")
            } else {
                key!("intersection.three-cells")
            },
            base = self.base,
            digit = self.digit,
            cells,
            cover = self.cover,
            conclusion = scene.conclusion()
        )
    }

    fn question(&self, scene: Scene) -> Message {
        message!(
            "intersection.question",
            base = self.base,
            digit = self.digit,
            cells = self.cells(scene),
            cover = self.cover
        )
    }

    fn premises(&self, scene: Scene) -> CandidateSet {
        let rules = scene.rules();
        CandidateSet::of_digit(self.digit, rules.cells_in(self.base) - rules.cells_in(self.cover))
    }
}
