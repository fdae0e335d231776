//! The W-Wing: two cells with the same two candidates, which cannot both take one of them.

use crate::grid::{Board, Candidate, CandidateSet, Cell, CellSet, Constraint, Digit, House};
use crate::step::{Fact, Highlights, LinkKind, Message, Pattern, Role, Scene};
use crate::techniques::{CONTINUE, Flow, Sink};

pub(super) fn find(board: &Board, sink: &mut Sink) -> Flow {
    let mut wings = Vec::new();
    let mut later = board.cells_with(2);
    while let Some(first) = later.next() {
        let Some([low, high]) = board.digits_in(first).pair() else { continue };
        for second in (later & board.places(low) & board.places(high)) - first.peers() {
            for (link, digit) in [(low, high), (high, low)] {
                if sink.targets()[digit].intersects(first.peers() & second.peers()) {
                    let twins = [first, second];
                    let bridges = House::all().filter(|&house| bridges(board, house, link, twins));
                    wings.extend(bridges.map(|bridge| Twins { twins, digit, link, bridge }));
                }
            }
        }
    }
    // A bridge with two places is the easiest to see.
    wings.sort_by_key(|wing| wing.piers(board).len());
    for wing in wings {
        let [first, second] = wing.twins;
        sink.eliminate(CandidateSet::of_digit(wing.digit, first.peers() & second.peers()), || {
            wing
        })?;
    }
    CONTINUE
}

/// Whether it takes both twins, holding `link`, to leave the house no place for it.
fn bridges(board: &Board, house: House, link: Digit, twins: [Cell; 2]) -> bool {
    let places = board.places_in(house, link);
    let [first, second] = twins.map(Cell::peers);
    // A box and a line with the same places are one bridge.
    let is_repeat = |other: House| other > house && board.places_in(other, link) == places;
    places.is_subset(first | second)
        && !places.is_subset(first)
        && !places.is_subset(second)
        && !places.common_houses().any(is_repeat)
}

/// Every place for `link` in `bridge` sees a twin, so a twin holds `digit`.
#[derive(Debug)]
struct Twins {
    twins: [Cell; 2],
    digit: Digit,
    link: Digit,
    bridge: House,
}

impl Twins {
    fn piers(&self, board: &Board) -> CellSet {
        board.places_in(self.bridge, self.link)
    }

    /// The places in the bridge that see the first twin, and the rest, which see the second.
    fn sides(&self, board: &Board) -> [CellSet; 2] {
        let near = self.twins[0].peers();
        [self.piers(board) & near, self.piers(board) - near]
    }

    fn describe(&self, key: &'static str, board: &Board) -> Message {
        let [first_side, second_side] = self.sides(board);
        Message::new(key)
            .with("first", self.twins[0])
            .with("second", self.twins[1])
            .with("digit", self.digit)
            .with("link", self.link)
            .with("bridge", self.bridge)
            .with("first_side", first_side)
            .with("second_side", second_side)
    }
}

impl Pattern for Twins {
    fn proof(&self) -> Vec<Fact> {
        let [first, second] = self.twins.map(Constraint::Cell);
        [first, Constraint::House(self.bridge, self.link), second].map(Fact::from).into()
    }

    fn highlight(&self, Scene { board, .. }: Scene, highlights: &mut Highlights) {
        let twins: CellSet = self.twins.into_iter().collect();
        highlights.mark_houses(self.bridge, Role::Base);
        highlights.mark_cells(twins, Role::Pattern);
        highlights.mark_candidates(CandidateSet::of_digit(self.digit, twins), Role::Pattern);
        let linked = CandidateSet::of_digit(self.link, twins | self.piers(board));
        highlights.mark_candidates(linked, Role::Pivot);
        let [first, second] = self.twins.map(|twin| Candidate::new(twin, self.link));
        let [near, far] = self.sides(board).map(|side| CandidateSet::of_digit(self.link, side));
        highlights.link(LinkKind::Weak, first, near);
        highlights.link(LinkKind::Strong, near, far);
        highlights.link(LinkKind::Weak, far, second);
    }

    fn message(&self, scene: Scene) -> Message {
        self.describe("wing.w", scene.board)
            .with("pair", scene.board.digits_in(self.twins[0]))
            .with("piers", self.piers(scene.board))
            .with("conclusion", scene.conclusion())
    }

    fn question(&self, scene: Scene) -> Message {
        Message::new("wing.w-question")
            .with("twins", self.twins.into_iter().collect::<CellSet>())
            .with("pair", scene.board.digits_in(self.twins[0]))
            .with("link", self.link)
            .with("bridge", self.bridge)
    }

    fn eureka(&self, scene: Scene) -> Option<Message> {
        Some(self.describe("wing.w-eureka", scene.board))
    }
}
