use whydoku_core::grid::{CandidateSet, CellSet, Constraint, Digit, HouseKind, HouseSet, Rules};
use whydoku_core::step::{Fact, Highlights, Message, Pattern, Role, Scene, key, message};

use crate::counts::how_many;
use crate::{Flow, Sink};

/// A message whose first arguments describe a fish without its fins.
macro_rules! about {
    ($fish:ident, $key:expr $(, $($more:tt)*)?) => {
        message!(
            $key,
            digit = $fish.digit,
            count = how_many($fish.base),
            base = $fish.base,
            cover = $fish.cover,
            cells = $fish.body,
            $($($more)*)?
        )
    };
}

/// Unless a fin is true, the base puts as many copies of the digit in the cover as it can take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Fish {
    pub digit: Digit,
    base: HouseSet,
    cover: HouseSet,
    /// The places of the base that are not fins.
    body: CellSet,
    /// The places of the base that lie outside the cover, or in two base houses (endo fins).
    pub fins: CellSet,
    pub victims: CellSet,
}

impl Fish {
    pub(super) fn new(
        digit: Digit,
        places: CellSet,
        base: HouseSet,
        cover: HouseSet,
        rules: &Rules,
    ) -> Self {
        let body =
            places & rules.cells_in_any(base) & (rules.cells_in_any(cover) - overlap(base, rules));
        let fins = (places & rules.cells_in_any(base)) - body;
        // A digit in two cover houses would use up both, so even the body can lose one there.
        let surplus =
            (rules.cells_in_any(cover) - rules.cells_in_any(base)) | overlap(cover, rules);
        Self {
            digit,
            base,
            cover,
            body,
            fins,
            victims: places & surplus & rules.common_peers(fins),
        }
    }

    /// Whether, without the fins, a base house would have fewer than two places.
    pub(super) fn is_sashimi(&self, rules: &Rules) -> bool {
        self.base.into_iter().any(|house| (self.body & rules.cells_in(house)).len() < 2)
    }

    /// What tells one fish from another, in an order that puts lines before boxes.
    pub(super) fn identity(&self) -> impl Ord + use<> {
        (self.boxes().len(), self.digit, self.base.bits(), self.cover.bits())
    }

    pub(super) fn offer(self, sink: &mut Sink) -> Flow {
        sink.eliminate(self.candidates(self.victims), || self)
    }

    fn candidates(&self, cells: CellSet) -> CandidateSet {
        CandidateSet::of_digit(self.digit, cells)
    }

    /// Whether a side has both rows and columns.
    fn is_mutant(&self) -> bool {
        let has = |side: HouseSet, kind: HouseKind| side.intersects(HouseSet::of_kind(kind));
        let is_mixed = |side| has(side, HouseKind::Row) && has(side, HouseKind::Column);
        is_mixed(self.base) || is_mixed(self.cover)
    }

    /// Its houses that are no lines. A diagonal, a window or a cage plays the part of a box.
    fn boxes(&self) -> HouseSet {
        let houses = self.base | self.cover;
        houses - houses.lines()
    }

    fn has_boxes(&self) -> bool {
        !self.boxes().is_empty()
    }

    /// Why the base needs a copy of the digit for each house, which parallel lines plainly do.
    fn apartness(&self, rules: &Rules) -> Option<Message> {
        let shared = self.fins & overlap(self.base, rules);
        (self.has_boxes() || self.is_mutant()).then(|| {
            message!(
                if shared.is_empty() { key!("fish.apart") } else { key!("fish.apart-but") },
                base = self.base,
                digit = self.digit,
                cells = shared
            )
        })
    }

    /// What must be said of the cells in which two houses of one side cross.
    fn remarks(&self, rules: &Rules) -> Vec<Message> {
        let (digit, endo_fins, eaten) =
            (self.digit, self.fins & overlap(self.base, rules), self.victims & self.body);
        [
            (!endo_fins.is_empty()).then(|| message!("fish.endo-fins", cells = endo_fins, digit)),
            (!eaten.is_empty()).then(|| message!("fish.cannibal", cells = eaten, digit)),
        ]
        .into_iter()
        .flatten()
        .collect()
    }
}

/// The cells that lie in more than one of the houses.
fn overlap(houses: HouseSet, rules: &Rules) -> CellSet {
    let (mut some, mut several) = (CellSet::EMPTY, CellSet::EMPTY);
    for house in houses {
        several |= some & rules.cells_in(house);
        some |= rules.cells_in(house);
    }
    several
}

impl Pattern for Fish {
    fn proof(&self) -> Vec<Fact> {
        self.base.iter().map(|house| Constraint::House(house, self.digit).into()).collect()
    }

    fn highlight(&self, _: Scene, highlights: &mut Highlights) {
        highlights.mark_houses(self.base, Role::Base);
        highlights.mark_houses(self.cover, Role::Cover);
        for (cells, role) in [(self.fins, Role::Fin), (self.body, Role::Pattern)] {
            highlights.mark_cells(cells, role);
            highlights.mark_candidates(self.candidates(cells), role);
        }
    }

    fn name(&self, scene: Scene) -> Option<Message> {
        let (size, english) = match self.base.len() {
            2 => (message!("fish.size.two"), "X-Wing"),
            3 => (message!("fish.size.three"), "Swordfish"),
            4 => (message!("fish.size.four"), "Jellyfish"),
            5 => (message!("fish.size.five"), "Squirmbag"),
            _ => (message!("fish.size.six"), "Whale"),
        };
        Some(message!(
            match !self.fins.is_empty() {
                true if self.is_mutant() => key!("fish.name.finned-mutant"),
                false if self.is_mutant() => key!("fish.name.mutant"),
                true if self.has_boxes() => key!("fish.name.finned-franken"),
                false if self.has_boxes() => key!("fish.name.franken"),
                true if self.is_sashimi(scene.rules()) => key!("fish.name.sashimi"),
                true => key!("fish.name.finned"),
                false => return None,
            },
            size,
            english
        ))
    }

    fn message(&self, scene: Scene) -> Message {
        let rules = scene.rules();
        let struck: HouseSet = self
            .cover
            .iter()
            .filter(|&house| scene.rules().cells_in(house).intersects(self.victims))
            .collect();
        let (fins, victims, conclusion) = (self.fins, self.victims, scene.conclusion());
        let [count, verdict] = if fins.is_empty() {
            [about!(self, "fish.count"), about!(self, "fish.used-up", victims, struck, conclusion)]
        } else {
            [
                about!(self, "fish.finned.count", fins),
                about!(self, "fish.finned.verdict", fins, victims, struck, conclusion),
            ]
        };
        let mut sentences: Vec<Message> = self.apartness(rules).into_iter().collect();
        sentences.push(count);
        sentences.extend(self.remarks(rules));
        sentences.push(verdict);
        message!("fish.argument", sentences)
    }

    fn sights(&self, scene: Scene) -> Vec<[CellSet; 2]> {
        vec![[scene.eliminate.cells(), self.fins]]
    }

    fn question(&self, _: Scene) -> Message {
        if self.fins.is_empty() {
            about!(self, "fish.question")
        } else {
            about!(self, "fish.finned.question", fins = self.fins)
        }
    }

    fn premises(&self, scene: Scene) -> CandidateSet {
        let rules = scene.rules();
        let accounted_for =
            (rules.cells_in_any(self.cover) - overlap(self.base, rules)) | self.fins;
        self.candidates(
            rules.cells_in_any(self.base) - accounted_for - rules.common_peers(self.victims),
        )
    }
}
