//! A digit with one place left in a house.

use whydoku_core::grid::{
    Board, Candidate, Cell, CellSet, Constraint, House, HouseKind, HouseSet, Rules,
};
use whydoku_core::step::{Fact, Highlights, Message, Pattern, Role, Scene, key, message};

/// How the other cells of the house are seen to be ruled out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Sight {
    /// They are all filled.
    LastCell,
    /// Lines of this kind that have the digit cross them all.
    OneWay(HouseKind),
    /// Rows and columns that have the digit cross them all.
    BothWays,
    CellByCell,
}

#[derive(Debug)]
pub(super) struct HiddenSingle {
    pub candidate: Candidate,
    pub house: House,
    pub sight: Sight,
}

impl HiddenSingle {
    fn other_empty_cells(&self, board: &Board) -> CellSet {
        (board.empty_cells() & board.rules().cells_in(self.house)).without(self.candidate.cell)
    }

    /// Crossing houses that have the digit and rule out other cells, with none to spare.
    fn blocking_houses(&self, board: &Board) -> HouseSet {
        let rules = board.rules();
        let (others, placed) =
            (self.other_empty_cells(board), board.placed()[self.candidate.digit]);
        let crossing = rules.houses_and_cages_with(others) & rules.houses_and_cages_with(placed);
        let mut houses = match self.sight {
            Sight::LastCell => return HouseSet::EMPTY,
            Sight::OneWay(kind) => return crossing & HouseSet::of_kind(kind),
            Sight::BothWays => crossing.lines(),
            Sight::CellByCell => crossing,
        };
        if rules.is_jigsaw() {
            return fewest(houses, others & rules.cells_in_any(houses), rules);
        }
        // Lines are dropped before boxes, since a box clears up to three cells of a line.
        for kind in [HouseKind::Area, HouseKind::Column, HouseKind::Row, HouseKind::Box] {
            for house in houses & HouseSet::of_kind(kind) {
                if (others & rules.cells_in(house))
                    .is_subset(rules.cells_in_any(houses.without(house)))
                {
                    houses.remove(house);
                }
            }
        }
        houses
    }

    /// Where the digit is placed in those houses.
    fn blockers(&self, board: &Board, houses: HouseSet) -> CellSet {
        board.placed()[self.candidate.digit] & board.rules().cells_in_any(houses)
    }

    /// Says of each other empty cell what rules it out.
    fn reasons(&self, board: &Board) -> Vec<Message> {
        let rules = board.rules();
        let digit = self.candidate.digit;
        let mut unexplained = self.other_empty_cells(board);
        let mut reasons = Vec::new();
        for house in self.blocking_houses(board) {
            let cells = unexplained & rules.cells_in(house);
            let blocker = self.blockers(board, house.into());
            reasons.push(message!("single.blocked", cells, house, digit, blocker));
            unexplained -= rules.cells_in(house);
        }
        if !unexplained.is_empty() {
            reasons.push(message!("single.struck", cells = unexplained, digit));
        }
        reasons
    }
}

/// The fewest of the houses that hold all the cells. In a jigsaw, one line may do the work of five.
fn fewest(houses: HouseSet, cells: CellSet, rules: &Rules) -> HouseSet {
    let Some(first) = cells.first() else { return HouseSet::EMPTY };
    let with = |house| fewest(houses, cells - rules.cells_in(house), rules).with(house);
    let covers = (houses & rules.houses_and_cages_of(first)).iter().map(with);
    covers.min_by_key(|cover| (cover.len(), cover.areas().len())).unwrap_or_default()
}

impl Pattern for HiddenSingle {
    fn proof(&self) -> Vec<Fact> {
        vec![Constraint::House(self.house, self.candidate.digit).into()]
    }

    fn highlight(&self, Scene { board, .. }: Scene, highlights: &mut Highlights) {
        highlights.mark_houses(self.house, Role::Base);
        for house in self.blocking_houses(board) {
            self.blockers(board, house.into())
                .iter()
                .for_each(|blocker| highlights.block(blocker, house));
        }
    }

    fn message(&self, Scene { board, .. }: Scene) -> Message {
        let (house, Candidate { cell, digit }) = (self.house, self.candidate);
        if self.other_empty_cells(board).is_empty() {
            return message!("single.full-house", house, digit, cell);
        }
        if matches!(self.sight, Sight::LastCell | Sight::CellByCell) {
            return message!("single.hidden", house, digit, cell, reasons = self.reasons(board));
        }
        let lines = self.blocking_houses(board);
        // One digit may cross a jigsaw's region along both its row and its column.
        let mut unnamed = self.blockers(board, lines);
        let name = |line| {
            let blocker = (unnamed & board.rules().cells_in(line)).first()?;
            unnamed.remove(blocker);
            Some(blocker)
        };
        let blockers: Vec<Cell> = lines.iter().filter_map(name).collect();
        message!(
            match self.sight {
                Sight::OneWay(HouseKind::Row) => key!("single.scan-rows"),
                Sight::OneWay(_) => key!("single.scan-columns"),
                _ => key!("single.cross-scan"),
            },
            house,
            digit,
            cell,
            lines,
            blockers
        )
    }

    fn question(&self, Scene { board, .. }: Scene) -> Message {
        let (house, digit) = (self.house, self.candidate.digit);
        if self.other_empty_cells(board).is_empty() {
            return message!("single.full-house.question", house);
        }
        match self.sight {
            Sight::LastCell | Sight::CellByCell => message!("single.hidden.question", house, digit),
            _ => {
                let blockers = self.blockers(board, self.blocking_houses(board));
                message!("single.scan.question", house, blockers, digit)
            }
        }
    }
}
