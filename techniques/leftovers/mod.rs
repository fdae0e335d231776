//! What is left over when some houses are taken away from others that cover nearly the same cells.
//!
//! [`jigsaw`] and [`windows`] know which houses to compare. Either way the proof is a [`Count`].

mod jigsaw;
mod windows;

pub(super) use self::jigsaw::law_of_leftovers;
pub(super) use self::windows::implied_window;

use whydoku_core::grid::{Board, Candidate, CandidateSet, CellSet, Constraint, Digit, HouseSet};
use whydoku_core::step::{Fact, Highlights, Message, Pattern, Role, Scene, message};

use crate::{Flow, Sink};

/// Each base house needs the digit, and each cover house can take it only once. Houses that have it
/// already are left out.
#[derive(Clone, Copy)]
struct Count {
    digit: Digit,
    base: HouseSet,
    cover: HouseSet,
}

impl Count {
    fn new(digit: Digit, base: HouseSet, cover: HouseSet, board: &Board) -> Self {
        let served = board.rules().houses_and_cages_with(board.placed()[digit]);
        Self { digit, base: base - served, cover: cover - served }
    }
}

/// Why some cells must hold certain digits, and what that shows.
struct Leftovers<L> {
    layout: L,
    argument: Argument,
    counts: Vec<Count>,
}

/// How the cells that are left over lie.
trait Layout: Send + Sync + 'static {
    /// The sentences that say what they must hold.
    fn statement(&self) -> Message;

    fn mark(&self, highlights: &mut Highlights);
}

/// The step from a layout's statement to the conclusions.
struct Argument {
    /// The clause that leads to them.
    reason: Message,
    question: Message,
    /// The placed digits that it turns on.
    placed: CellSet,
    /// The candidates of which it shows one to be true, if any.
    places: CandidateSet,
}

impl<L: Layout> Leftovers<L> {
    /// Places the digit if it has one place. If it has more, strikes it wherever they are all seen.
    fn offer_places(
        digit: Digit,
        places: CellSet,
        board: &Board,
        sink: &mut Sink,
        pattern: impl FnOnce() -> Self,
    ) -> Flow {
        let seeing = if places.is_empty() { places } else { board.rules().common_peers(places) };
        match places.only() {
            Some(cell) => sink.place(Candidate::new(cell, digit), pattern),
            None => sink.eliminate(CandidateSet::of_digit(digit, seeing), pattern),
        }
    }
}

impl<L: Layout> Pattern for Leftovers<L> {
    fn proof(&self) -> Vec<Fact> {
        let needs = |&Count { digit, base, .. }: &Count| {
            base.iter().map(move |house| Constraint::House(house, digit).into())
        };
        self.counts.iter().flat_map(needs).collect()
    }

    fn highlight(&self, scene: Scene, highlights: &mut Highlights) {
        highlights.mark_cells(self.argument.placed, Role::Blocker);
        self.layout.mark(highlights);
        // A hint shows the pattern alone, and must not single out the digit to place.
        highlights.mark_candidates(self.argument.places - *scene.place, Role::Pattern);
    }

    fn message(&self, scene: Scene) -> Message {
        message!(
            "leftovers.step",
            statement = self.layout.statement(),
            reason = self.argument.reason.clone(),
            conclusion = scene.conclusion()
        )
    }

    fn question(&self, _: Scene) -> Message {
        Message::sentences(vec![self.layout.statement(), self.argument.question.clone()])
    }

    fn sights(&self, scene: Scene) -> Vec<[CellSet; 2]> {
        let places = self.argument.places.cells();
        vec![[scene.eliminate.cells() & scene.rules().common_peers(places), places]]
    }

    fn premises(&self, scene: Scene) -> CandidateSet {
        let rules = scene.rules();
        let uncovered = |&Count { digit, base, cover }: &Count| {
            CandidateSet::of_digit(digit, rules.cells_in_any(base) - rules.cells_in_any(cover))
        };
        self.counts.iter().map(uncovered).collect::<CandidateSet>() - self.argument.places
    }
}
