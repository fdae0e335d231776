//! What breaks a reason that does not hold.

use whydoku_core::grid::{
    Board, Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, House, HouseKind, Rules,
};
use whydoku_core::step::{Message, conclusion, message};
use whydoku_techniques::solver::{Puzzle, best_step};
use whydoku_techniques::{Family, Technique};

use super::{Name, Reason, chief_sources, in_houses};
use crate::tutor::Move;

impl Reason<'_> {
    /// The sentence that rejects it, and says why.
    pub(in crate::tutor) fn objection(self, made: Move, puzzle: &Puzzle) -> Message {
        let (board, candidate @ Candidate { cell, digit }) = (&puzzle.board, made.candidate());
        let particular = match made {
            _ if !board.has(candidate) => {
                Some(message!("tutor.objection.no-candidate", cell, digit))
            }
            _ if !self.earlier.is_empty() => Some(self.against_list(made, puzzle)),
            _ if self.last.is(is_rectangle) => self.against_rectangle(made, board),
            _ if self.holds_without_cells(made, puzzle) => None,
            _ if self.holds_after_cage(made, puzzle) => Some(message!(
                "tutor.objection.cage-first",
                name = Technique::CageCombination.name()
            )),
            Move::Place(_) if self.last.is(Technique::is_single) => {
                self.against_single(candidate, board)
            }
            Move::Strike(_) => self.against_intersection(candidate, board),
            _ => None,
        };
        let spoiler = || {
            let are_suspect = !self.cells.is_empty()
                && !self.last.is(Technique::is_forcing)
                && Self { house: None, ..self }.steps(made, puzzle).is_none();
            are_suspect.then(|| self.spoiler(made, puzzle))?
        };
        let objection =
            particular.or_else(spoiler).unwrap_or_else(|| self.against_any(made, puzzle));
        message!("tutor.claim.fails", reason = self.name(), objection)
    }

    /// Killer players note a cage's combination without thinking of it as a step.
    fn holds_after_cage(self, made: Move, puzzle: &Puzzle) -> bool {
        let earlier = &[Name::Technique(Technique::CageCombination)];
        !self.last.is(Technique::is_forcing)
            && Reason { earlier, ..self }.steps(made, puzzle).is_some()
    }

    /// Then the cells that were named are to blame.
    fn holds_without_cells(self, made: Move, puzzle: &Puzzle) -> bool {
        !self.cells.is_empty()
            && Self { cells: CellSet::EMPTY, ..self }.steps(made, puzzle).is_some()
    }

    fn against_list(self, made: Move, puzzle: &Puzzle) -> Message {
        let (first, view) = (self.earlier[0], puzzle.view());
        let applies = |technique| best_step(technique, &view, puzzle.board.candidates()).is_some();
        if first.techniques().any(applies) {
            message!("tutor.objection.no-sequence", claim = made.claim())
        } else {
            message!("tutor.objection.no-opening", name = first.message())
        }
    }

    /// The cells that were named or, failing those, any around the move that look the part.
    fn against_rectangle(self, made: Move, board: &Board) -> Option<Message> {
        let rules = board.rules();
        let forbids_swap = |cells: CellSet| {
            if rules.is_classic() {
                let is_spread = rules.houses_with(cells, HouseKind::Box).len() == 4;
                return is_spread.then(|| message!("tutor.objection.four-boxes", cells));
            }
            let has_odd_corner = |&house: &House| (rules.cells_in(house) & cells).len() % 2 == 1;
            let house = rules.houses_and_cages().iter().find(has_odd_corner)?;
            Some(message!("tutor.objection.no-swap", cells, house))
        };
        let cells = self.cells;
        if cells.is_empty() {
            look_alikes(made, board).find_map(forbids_swap)
        } else if [cells.len(), cells.rows().len(), cells.columns().len()] == [4, 2, 2] {
            forbids_swap(cells)
        } else {
            Some(message!("tutor.objection.no-rectangle", cells))
        }
    }

    fn against_single(self, placed: Candidate, board: &Board) -> Option<Message> {
        let rules = board.rules();
        let Candidate { cell, digit } = placed;
        if let Some(house) = self.house.filter(|&house| !rules.cells_in(house).contains(cell)) {
            return Some(message!("tutor.objection.outside", cell, digit, house));
        }
        if let Some(house) = self.house.filter(|&house| !rules.houses().contains(house)) {
            return Some(message!("tutor.objection.not-a-house", house, digit));
        }
        let houses = self.house.map_or(Vec::from_iter(rules.houses_of(cell)), |house| vec![house]);
        match self.last {
            Name::Technique(Technique::NakedSingle) => {
                let others = board.digits_in(cell).without(digit);
                Some(message!("tutor.objection.other-digits", cell, digit, digits = others))
            }
            Name::Technique(Technique::HiddenSingle) => in_each(
                &houses,
                board.places(digit).without(cell),
                |house, cells| message!("tutor.objection.other-places", cell, digit, house, cells),
                rules,
            ),
            Name::Family(Family::Singles) => {
                let [naked, hidden] =
                    [Technique::NakedSingle, Technique::HiddenSingle].map(|one| {
                        Self { last: Name::Technique(one), ..self }.against_single(placed, board)
                    });
                Some(conclusion::several(vec![naked?, hidden?]))
            }
            Name::Technique(Technique::FullHouse) => in_each(
                &houses,
                board.empty_cells().without(cell),
                |house, cells| message!("tutor.objection.other-cells", cell, digit, house, cells),
                rules,
            ),
            _ if !houses.contains(&rules.box_of(cell)) => {
                Some(message!("tutor.objection.not-a-box"))
            }
            // A scan sees only what the placed digits block.
            _ => in_each(
                &[rules.box_of(cell)],
                board.unblocked()[digit].without(cell),
                |house, cells| {
                    message!("tutor.objection.not-crossed-out", cell, digit, house, cells)
                },
                rules,
            )
            .or(match self.last {
                Name::Technique(Technique::CrossScan) => {
                    Some(message!("tutor.objection.one-direction"))
                }
                Name::Technique(_) => Some(message!("tutor.objection.both-directions")),
                Name::Family(_) => None,
            }),
        }
    }

    /// In the house that comes nearest to doing it, the places that would leave the candidate be.
    fn against_intersection(self, struck: Candidate, board: &Board) -> Option<Message> {
        let rules = board.rules();
        let is_base = |house: &House| {
            let is_box = house.kind() == HouseKind::Box;
            self.last.members().contains(if is_box {
                &Technique::Pointing
            } else {
                &Technique::Claiming
            })
        };
        let (places, peers) = (board.places(struck.digit), rules.peers(struck.cell));
        let could_serve = |&house: &House| {
            !rules.cells_in(house).contains(struck.cell)
                && rules.cells_in(house).intersects(places & peers)
        };
        let escapes = |house: House| (places & rules.cells_in(house)) - peers;
        let houses =
            rules.houses().iter().filter(|&house| self.house.is_none_or(|named| named == house));
        let nearest =
            houses.filter(is_base).filter(could_serve).min_by_key(|&house| escapes(house).len())?;
        let (Candidate { cell, digit }, cells) = (struck, escapes(nearest));
        (!cells.is_empty())
            .then(|| message!("tutor.objection.escapes", cell, digit, house = nearest, cells))
    }

    /// What the technique does instead, as near to the move as it comes.
    fn against_any(self, made: Move, puzzle: &Puzzle) -> Message {
        let (board, cell) = (&puzzle.board, made.candidate().cell);
        let anywhere = Self { house: None, cells: CellSet::EMPTY, ..self };
        let is_placed = self.house.is_some() || !self.cells.is_empty();
        if self.last.is(Technique::is_forcing) || self.holds_without_cells(made, puzzle) {
            return message!("tutor.objection.none-there", claim = made.claim());
        }
        if let Some(trace) = is_placed.then(|| anywhere.steps(made, puzzle)).flatten() {
            let step = &trace.steps[0];
            let reason = in_houses(step.technique.name(), chief_sources(step, cell, board.rules()));
            return message!("tutor.objection.other-house", reason);
        }
        let then_single =
            Reason { earlier: &[self.last], last: Name::Family(Family::Singles), ..anywhere };
        if matches!(made, Move::Place(_))
            && !then_single.is_padded(made, puzzle)
            && then_single.steps(made, puzzle).is_some()
        {
            return message!("tutor.objection.only-prepares");
        }
        let nearby = (puzzle.board.rules().rivals(made.candidate()) | made.candidate().into())
            & *board.candidates();
        let in_cell = nearby & CandidateSet::in_cells(cell.into());
        let (view, aims) = (puzzle.view(), [in_cell, nearby, *board.candidates()]);
        let nearest = aims.iter().find_map(|targets| {
            self.last.techniques().find_map(|technique| best_step(technique, &view, targets))
        });
        match nearest {
            Some(step) => {
                let conclusion = step.deduction.on(board).conclusion();
                message!("tutor.objection.other-conclusion", conclusion, claim = made.claim())
            }
            None if puzzle.budget.is_spent() => {
                message!("tutor.objection.none-found", claim = made.claim())
            }
            None => message!("tutor.objection.none"),
        }
    }
}

fn is_rectangle(technique: Technique) -> bool {
    use Technique::{AvoidableRectangle, HiddenRectangle, UniqueRectangle};
    matches!(technique, UniqueRectangle | HiddenRectangle | AvoidableRectangle)
}

/// The rectangles on the move's cell whose corners share two candidates, two of them having no others.
fn look_alikes(made: Move, board: &Board) -> impl Iterator<Item = CellSet> {
    let (rules, Candidate { cell, digit }) = (board.rules(), made.candidate());
    let lines = move |cells, kind| rules.cells_in_any(rules.houses_with(cells, kind));
    let rectangle = move |opposite: Cell| {
        let diagonal = CellSet::from(cell).with(opposite);
        lines(diagonal, HouseKind::Row) & lines(diagonal, HouseKind::Column)
    };
    board.empty_cells().iter().map(rectangle).filter(move |&corners| {
        let has_all = |&one: &Digit| (corners - board.places(one)).is_empty();
        let shared: DigitSet = rules.digits().iter().filter(has_all).collect();
        shared.len() == 2
            && shared.contains(digit) == matches!(made, Move::Strike(_))
            && (corners & board.cells_with(2)).len() >= 2
    })
}

/// A clause for each house that has some of `others`, made from the house and those cells.
fn in_each(
    houses: &[House],
    others: CellSet,
    clause: impl Fn(House, CellSet) -> Message,
    rules: &Rules,
) -> Option<Message> {
    let having_some = houses.iter().filter(|&&house| rules.cells_in(house).intersects(others));
    let clauses: Vec<Message> =
        having_some.map(|&house| clause(house, others & rules.cells_in(house))).collect();
    (!clauses.is_empty()).then(|| conclusion::several(clauses))
}
